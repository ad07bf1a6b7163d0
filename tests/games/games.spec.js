// The games page: what needs a real pointer, a real address or a real clock.

import {
  MOTION,
  PHONE,
  addressOf,
  button,
  cellAt,
  drag,
  expect,
  open,
  ready,
  result,
  swipe,
  test,
} from "../support/site.js";

test("a wall changes every board, marks the prose, survives a reload and opens in the sandbox", async ({
  page,
}) => {
  const figure = await open(page, "games.html", "guesses");
  const before = await result(figure);
  await drag(page, figure, ["3,8", "3,10"]);
  const after = await result(figure);
  expect(after.cost).not.toBe(before.cost);
  await expect(page.locator("[data-about=guesses]")).toHaveClass(/stale/);

  await expect.poll(() => addressOf(page)).toContain("#guesses=");
  await page.reload();
  expect(await result(await ready(page, "guesses"))).toEqual(after);

  await figure.getByRole("link", { name: "Open in the sandbox" }).click();
  const sandbox = await ready(page, "sandbox");
  expect(await result(sandbox)).toEqual(after);
  await expect(sandbox.locator(".readout:visible")).toHaveText([/Manhattan/, /octile/]);
  await expect(sandbox.getByText("Manhattan can overestimate")).toBeVisible();
});

test.describe(() => {
  test.use(MOTION);
  test("the crowd walks while a wall is being drawn, and stops when paused", async ({ page }) => {
    const crowd = await open(page, "games.html", "crowd");
    const picture = () => crowd.locator("canvas.over").evaluate((canvas) => canvas.toDataURL());
    await drag(page, crowd, ["13,0", "13,20"], { release: false });
    await expect(crowd.locator(".narration")).toContainText("cannot get there");
    const held = await picture();
    await expect.poll(picture).not.toBe(held);
    await page.mouse.up();
    await button(crowd, "Pause").click();
    await expect(button(crowd, "Play")).toBeVisible();
  });
});

test.describe(() => {
  test.use(PHONE);
  test("a finger scrolls past a figure until Draw is pressed", async ({ page }) => {
    const figure = await open(page, "games.html", "routes");
    const stroke = async (ending) =>
      swipe(page, await Promise.all([5, 4, 3, 2].map((y) => cellAt(figure, 6, y))), ending);
    // Lifted, the finger would fling the page, which would still be moving under the next.
    await stroke("touchCancel");
    await expect(figure.locator(".narration")).toContainText("126 routes");
    await figure.getByRole("checkbox", { name: "Draw" }).check();
    await stroke();
    await expect(figure.locator(".narration")).not.toContainText("126 routes");
  });
});
