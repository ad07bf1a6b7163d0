// Drawing and playing in the sandbox: the faults that other tools ship.

import { cellsOf, choose, colourOf, gridText, openEmpty, openSandbox } from "../support/sandbox.js";
import { MOTION, PHONE, button, cellAt, drag, expect, open } from "../support/site.js";
import { result, stepOf, swipe, test } from "../support/site.js";

const run = (from, to, y) => Array.from({ length: to - from + 1 }, (_, n) => `${from + n},${y}`);

test("a fast stroke leaves no gaps, whatever the brush", async ({ page }) => {
  const figure = await openEmpty(page);
  const stroke = () => drag(page, figure, ["2,2", "12,2"]);
  await stroke();
  expect(await cellsOf(figure, "#")).toEqual(run(2, 12, 2));
  await choose(figure, "Mud");
  await stroke();
  expect(await cellsOf(figure, "~")).toEqual(run(2, 12, 2));
  await choose(figure, "Erase");
  await stroke();
  expect(await cellsOf(figure, ".")).toHaveLength(24 * 15);

  await choose(figure, "Wall");
  await drag(page, figure, ["6,0", "17,14"]);
  for (const moves of ["4 moves", "8 moves"]) {
    await choose(figure, moves);
    expect((await result(figure)).cost).toBeNull();
    await expect(figure.locator(".verdict").first()).toHaveText("no route");
  }
});

test("the brush does not stick, and the right button does not paint", async ({ page }) => {
  const figure = await openEmpty(page);
  await drag(page, figure, ["0,3"], { release: false });
  await page.mouse.move(3, (await cellAt(figure, 0, 3))[1]);
  await page.mouse.up();
  await page.mouse.move(...(await cellAt(figure, 8, 8)));
  await page.mouse.click(...(await cellAt(figure, 9, 9)), { button: "right" });
  expect(await cellsOf(figure, "#")).toEqual(["0,3"]);
});

test("a pen draws", async ({ page }) => {
  const figure = await openEmpty(page);
  const session = await page.context().newCDPSession(page);
  for (const [type, column] of Object.entries({
    mousePressed: 4,
    mouseMoved: 7,
    mouseReleased: 7,
  })) {
    const [x, y] = await cellAt(figure, column, 1);
    const pen = { type, x, y, pointerType: "pen", button: "left", clickCount: 1 };
    await session.send("Input.dispatchMouseEvent", pen);
  }
  expect(await cellsOf(figure, "#")).toEqual(run(4, 7, 1));
});

test("an edit during or after a run redoes the search", async ({ page }) => {
  const figure = await openEmpty(page);
  await figure.getByRole("slider", { name: "Position" }).fill("10");
  await drag(page, figure, ["12,7"]);
  expect([await stepOf(figure), (await result(figure)).cost]).toEqual([10, 19.83]);
  await figure.getByRole("slider", { name: "Position" }).press("End");
  await drag(page, figure, ["12,6", "12,8"]);
  const { searched, cost } = await result(figure);
  expect([await stepOf(figure), cost]).toEqual([searched, 20.66]);
  await expect(figure.locator(".readout").first()).toContainText(`${searched} cells cost 20.7`);
  await button(figure, "Empty").click();
  expect(await result(figure)).toMatchObject({ searched: 20, cost: 19 });
});

test("a dragged end answers at once, and eats no wall", async ({ page }) => {
  const figure = await openSandbox(page);
  const walls = await cellsOf(figure, "#");
  await drag(page, figure, ["2,7", "18,7"], { release: false });
  expect(await result(figure)).toMatchObject({ from: "18,7", cost: 3 });
  await page.mouse.move(...(await cellAt(figure, 16, 7)));
  await page.mouse.up();
  await drag(page, figure, ["18,7", "21,7"]);
  await drag(page, figure, ["21,6", "21,8"]);
  expect(await result(figure)).toMatchObject({ from: "18,7", to: "21,7", cost: 3 });
  await button(figure, "Undo").click();
  expect(await cellsOf(figure, "#")).toEqual(walls);
});

test("the keyboard does everything", async ({ page }) => {
  const figure = await openEmpty(page);
  await figure.getByRole("application").first().focus();
  const keys = "ArrowUp s ArrowRight Shift+ArrowRight m ArrowDown Enter ArrowDown g";
  for (const key of keys.split(" ")) await page.keyboard.press(key);
  expect([await cellsOf(figure, "#"), await cellsOf(figure, "~")]).toEqual([run(3, 4, 6), ["4,7"]]);
  expect(await result(figure)).toMatchObject({ from: "2,6", to: "4,8" });
  await expect(figure.locator(".inspector")).toContainText("Cell 4,8");
  await page.keyboard.press("Control+z");
  expect((await result(figure)).to).toBe("21,7");
  await page.keyboard.press("Control+Shift+z");
  expect((await result(figure)).to).toBe("4,8");
});

test("all four run side by side, and any of them can be drawn on", async ({ page }) => {
  const figure = await openSandbox(page);
  await expect(figure.locator("[data-run]")).toHaveCount(1);
  await choose(figure, "All four");
  expect((await result(figure, "greedy")).cost).toBe(32.31);
  await drag(page, figure, ["4,0", "4,14"], { board: 3 });
  await expect(figure.locator(".verdict")).toHaveText(Array(4).fill("no route"));
});

test("a resize keeps the walls and the step", async ({ page }) => {
  const figure = await openEmpty(page);
  await drag(page, figure, ["9,3", "9,11"]);
  await figure.getByRole("slider", { name: "Position" }).fill("20");
  const [drawn, wall] = [await gridText(figure), await colourOf(figure, 9, 3)];
  for (const [width, height] of [
    [390, 800],
    [390, 740],
    [1280, 800],
  ]) {
    await page.setViewportSize({ width, height });
    const fits = (canvas) => Math.abs(canvas.width - canvas.clientWidth) <= 1;
    await expect.poll(() => figure.locator("canvas.over").first().evaluate(fits)).toBe(true);
    expect([await gridText(figure), await stepOf(figure)]).toEqual([drawn, 20]);
    expect(await colourOf(figure, 9, 3)).toEqual(wall);
  }
  const top = await page.evaluate(() => scrollY);
  await page.setViewportSize({ width: 1280, height: 860 });
  expect(await page.evaluate(() => scrollY)).toBe(top);
});

for (const deviceScaleFactor of [1, 1.25, 2, 3]) {
  test.describe(() => {
    test.use({ deviceScaleFactor });
    test(`clicks land on the corner cells at pixel ratio ${deviceScaleFactor}`, async ({
      page,
    }) => {
      const figure = await openEmpty(page);
      await page.evaluate(() => scrollTo(0, 77));
      const corners = ["0,0", "23,0", "0,14", "23,14"];
      for (const corner of corners) await drag(page, figure, [corner]);
      expect(await cellsOf(figure, "#")).toEqual(corners);

      const canvas = figure.locator("canvas.over").first();
      const ratio = () => canvas.evaluate((it) => it.width / it.clientWidth);
      expect(await ratio()).toBeCloseTo(deviceScaleFactor, 1);
      const zoomed = { width: 1100, height: 800, deviceScaleFactor: 1.5, mobile: false };
      const session = await page.context().newCDPSession(page);
      await session.send("Emulation.setDeviceMetricsOverride", zoomed);
      await expect.poll(ratio).toBeCloseTo(1.5, 1);
    });
  });
}

test("memory is flat over a thousand drags and strokes, and undo has a cap", async ({ page }) => {
  const figure = await openEmpty(page);
  const [warm, after, undone] = await figure.evaluate(async (figure) => {
    const { wasm } = await (await import("assets/scripts/kit/engine.js")).loadModule("sandbox");
    const at = { board: 0, width: 720, height: 450, touch: false, id: 1 };
    const stroke = (from, to) =>
      figure.point(
        [
          ["down", from],
          ["move", to],
          ["up", to],
        ].map(([phase, [x, y]]) => ({ ...at, phase, x: x * 30 + 15, y: y * 30 + 15 })),
      );
    const work = (count) => {
      for (let turn = 0; turn < count; turn++) {
        stroke([21, 7 + (turn % 2)], [21, 8 - (turn % 2)]);
        figure.send({ brush: turn % 2 ? "erase" : "wall" });
        stroke([10, 1], [10, 12]);
      }
      return wasm.memory.buffer.byteLength;
    };
    const sizes = [work(1000), work(1000)];
    let undone = 0;
    for (; figure.view.canUndo; undone++) figure.send("undo");
    return [...sizes, undone];
  });
  expect(after).toBe(warm);
  expect(undone).toBe(200);
});

test.describe("in motion", () => {
  test.use(MOTION);

  test("hammering Play starts no second clock, and a long gap no burst", async ({ page }) => {
    await page.clock.install();
    const figure = await openSandbox(page);
    await page.clock.pauseAt(Date.now() + 600_000);
    const pace = async () => {
      const before = await stepOf(figure);
      await page.clock.runFor(2000);
      return (await stepOf(figure)) - before;
    };
    await button(figure, "Play").click();
    const normal = await pace();
    expect(normal).toBeGreaterThan(20);
    for (let turn = 0; turn < 10; turn++) {
      for (const name of ["Restart", "Pause", "Play"]) await button(figure, name).click();
    }
    expect(Math.abs((await pace()) - normal)).toBeLessThanOrEqual(1);

    const left = await stepOf(figure);
    await page.clock.fastForward(60_000);
    expect((await stepOf(figure)) - left).toBeLessThanOrEqual(3);
    await button(figure, "Pause").click();
    expect(await pace()).toBe(0);
  });
});

test.describe("on a phone", () => {
  test.use(PHONE);
  const path = (figure, cells) => Promise.all(cells.map(([x, y]) => cellAt(figure, x, y)));

  test("a finger draws without scrolling, and a cancel ends the stroke", async ({ page }) => {
    const figure = await openEmpty(page);
    const top = await page.evaluate(() => scrollY);
    await swipe(
      page,
      await path(
        figure,
        [9, 8, 7, 6, 5].map((y) => [2, y]),
      ),
    );
    expect(await cellsOf(figure, "#")).toHaveLength(5);
    expect(await page.evaluate(() => scrollY)).toBe(top);

    await swipe(
      page,
      await path(figure, [
        [8, 3],
        [8, 4],
      ]),
      "touchCancel",
    );
    await swipe(page, await path(figure, [[8, 9]]));
    expect(await cellsOf(figure, "#")).toHaveLength(8);
  });

  test("cells suit a thumb, and a wall from edge to edge leaves no way round", async ({ page }) => {
    const figure = await openEmpty(page);
    const [left, next, right] = await path(figure, [
      [0, 6],
      [1, 6],
      [10, 6],
    ]);
    expect(next[0] - left[0]).toBeGreaterThan(30);
    await swipe(page, [left, right]);
    expect((await result(figure)).cost).toBeNull();
  });

  test("with Inspect on, a tap asks and does not paint", async ({ page }) => {
    const figure = await openEmpty(page);
    await figure.getByRole("checkbox", { name: "Inspect" }).check();
    await page.touchscreen.tap(...(await cellAt(figure, 4, 9)));
    await expect(figure.locator(".inspector")).toContainText("9so far+4heuristic=13sum");
    expect(await cellsOf(figure, "#")).toEqual([]);
  });

  test("the page scrolls under a swipe over a race map", async ({ page }) => {
    const race = await open(page, "index.html", "race");
    const [top, [x, y]] = [await page.evaluate(() => scrollY), await cellAt(race, 80, 50, 3)];
    await swipe(
      page,
      [0, 30, 60, 120].map((up) => [x, y - up]),
    );
    await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(top + 50);
    expect((await result(race)).to).toBe("128,79");
  });
});
