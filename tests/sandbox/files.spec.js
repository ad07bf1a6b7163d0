// The reader's own files, in the sandbox.

import { readFileSync } from "node:fs";
import { INPUTS, bigMap, choose, gridText, openSandbox, openText } from "../support/sandbox.js";
import {
  MOTION,
  button,
  cellAt,
  drag,
  expect,
  ready,
  result,
  stepOf,
  test,
} from "../support/site.js";

const MAZE = "#####\n#S#G#\n#...#\n#####\n";
const pick = (figure, ...names) =>
  figure.locator("[type=file]").setInputFiles(names.map((name) => INPUTS + name));

test("every sample file gives its answer, and a refusal leaves the drawing", async ({ page }) => {
  const figure = await openSandbox(page);
  const table = readFileSync(`${INPUTS}expected.tsv`, "utf8").trim().split("\n").slice(1);
  for (const [name, outcome, , cost] of table.map((row) => row.split("\t"))) {
    const before = await gridText(figure);
    await pick(figure, name);
    await expect(figure.locator(".summary")).toContainText(name);
    if (outcome === "refuse") {
      await expect(figure.getByRole("alert")).toContainText(name);
      expect(await gridText(figure)).toBe(before);
    } else if (outcome === "ambiguous") {
      await expect(figure.locator(".doubts button").first()).toBeVisible();
    } else if (name !== "glade.map") {
      expect((await result(figure)).cost, name).toBe(cost === "-" ? null : Number(cost));
    }
  }
  await openText(figure, MAZE);
  await expect(figure.getByRole("alert")).toBeHidden();
});

test("a drop, a paste, typed text and UTF-16 all open", async ({ page }) => {
  const figure = await openSandbox(page);
  const deliver = (kind) =>
    figure.evaluate(
      (figure, [kind, text]) => {
        const data = new DataTransfer();
        if (kind === "drop") data.items.add(new File([text], "dropped.txt"));
        else data.setData("text/plain", text);
        const Kind = kind === "drop" ? DragEvent : ClipboardEvent;
        figure.dispatchEvent(
          new Kind(kind, {
            dataTransfer: data,
            clipboardData: data,
            bubbles: true,
          }),
        );
      },
      [kind, MAZE],
    );
  const type = async () => {
    await figure.getByText("Type or paste a grid").click();
    await figure.getByRole("textbox", { name: "A grid as text" }).fill(MAZE);
    await button(figure, "Open this text").click();
  };
  const wide = () => openText(figure, Buffer.from(`\ufeff${MAZE}`, "utf16le"));
  for (const open of [() => deliver("drop"), () => deliver("paste"), type, wide]) {
    await button(figure, "Trap").click();
    await open();
    await expect.poll(() => result(figure)).toMatchObject({ from: "1,1", to: "3,1", cost: 4 });
  }
});

test("the manual's samples open in the sandbox", async ({ page }) => {
  const samples = {
    "A character maze": 6,
    "A box maze": 5,
    "A 0/1 matrix": 6,
    "A grid of costs": 9,
  };
  for (const [name, cost] of Object.entries(samples)) {
    await page.goto("manual.html");
    await page.getByRole("link", { name }).click();
    expect((await result(await ready(page, "sandbox"))).cost, name).toBe(cost);
  }
});

test("a reading can be overruled, and a file's name stays text", async ({ page }) => {
  const figure = await openSandbox(page);
  await pick(figure, "binary-which-is-wall.txt");
  await expect(figure.locator(".summary")).toContainText("“1” as wall");
  await button(figure, "Make “0” the wall").click();
  await expect(figure.locator(".summary")).toContainText("“0” as wall");

  await openText(figure, "#####\n#S.k#\n#G.q#\n#####", "<img src=x>.txt");
  await expect(figure.locator(".summary")).toContainText("<img src=x>.txt");
  await figure.getByText("Read it differently").click();
  await figure.getByLabel("Symbol for goal").fill("q");
  await expect.poll(async () => (await result(figure)).to).toBe("3,2");
});

test("a scenario file picks the trips, whichever file comes first", async ({ page }) => {
  const figure = await openSandbox(page);
  await pick(figure, "glade.map.scen", "glade.map");
  await expect(figure.locator(".summary")).toContainText("glade.map:");
  const lines = readFileSync(`${INPUTS}glade.map.scen`, "utf8").trim().split("\n").slice(1);
  for (const [index, line] of lines.entries()) {
    const [x, y, toX, toY, cost] = line.trim().split(/\s+/).slice(4);
    await figure.getByLabel("Trip").fill(String(index + 1));
    await page.keyboard.press("Enter");
    const expected = {
      from: `${x},${y}`,
      to: `${toX},${toY}`,
      cost: Number(Number(cost).toFixed(2)),
    };
    expect(await result(figure)).toMatchObject(expected);
    await expect(figure.getByText("The search agrees.")).toBeVisible();
  }
});

test("a field keeps what is pasted into it, and gives up a number that is refused", async ({
  page,
}) => {
  const figure = await openSandbox(page);
  await openText(figure, MAZE);
  await figure.getByText("Read it differently").click();
  const isLeftAlone = await figure.getByLabel("Symbol for wall").evaluate((input) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", "#");
    input.focus();
    return input.dispatchEvent(
      new ClipboardEvent("paste", {
        clipboardData,
        bubbles: true,
        cancelable: true,
      }),
    );
  });
  expect(isLeftAlone).toBe(true);
  await figure.getByLabel("Width").fill("5000");
  await page.keyboard.press("Enter");
  await expect(figure.getByLabel("Width")).toHaveValue("5");
});

test("files past the limits are refused", async ({ page }) => {
  const figure = await openSandbox(page);
  await openText(figure, "type octile\nheight 5000\nwidth 5000\nmap\n...");
  await expect(figure.getByRole("alert")).toContainText("4096");
  await figure.evaluate((figure) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([new Uint8Array(65 << 20)], "huge.txt"));
    figure.dispatchEvent(new DragEvent("drop", { dataTransfer }));
  });
  await expect(figure.getByRole("alert")).toContainText("64 MB");
  expect((await result(figure)).cost).toBe(25.14);
});

test.describe(() => {
  test.use(MOTION);

  test("a 1024×1024 map can be zoomed, panned and played", async ({ page }) => {
    const figure = await openSandbox(page);
    await choose(figure, "Dijkstra");
    await openText(figure, bigMap(1024));
    const canvas = figure.locator("canvas.over").first();
    await expect(canvas).toHaveAttribute("data-cols", "1024");
    await expect(figure.locator("[data-run]")).toHaveCount(1);
    for (let turn = 0; turn < 6; turn++) await button(figure, "Zoom in").click();
    await expect(canvas).toHaveAttribute("data-cols", "16");

    await choose(figure, "Pan");
    await drag(page, figure, ["12,8", "2,8"]);
    await page.mouse.move(...(await cellAt(figure, 0, 0)));
    await expect(figure.locator(".inspector")).toContainText("Cell 514,504");
    await button(figure, "Play").click();
    await expect.poll(() => stepOf(figure)).toBeGreaterThan(10_000);
  });

  test("replacing the grid mid-play adds no listeners", async ({ page }) => {
    await page.addInitScript(() => {
      const add = EventTarget.prototype.addEventListener;
      window.listeners = 0;
      EventTarget.prototype.addEventListener = function (...details) {
        window.listeners++;
        add.apply(this, details);
      };
    });
    const figure = await openSandbox(page);
    const added = await figure.evaluate(async (figure) => {
      const before = window.listeners;
      for (let turn = 0; turn < 100; turn++) {
        figure.send({ preset: turn % 2 ? "maze" : "swamp" });
        figure.control("restart");
        await new Promise(requestAnimationFrame);
      }
      return window.listeners - before;
    });
    expect(added).toBe(0);
    await page.setViewportSize({ width: 700, height: 700 });
    await page.mouse.wheel(0, 200);
    await expect(figure.locator(".verdict").first()).toHaveText("cheapest", {
      timeout: 30_000,
    });
  });
});
