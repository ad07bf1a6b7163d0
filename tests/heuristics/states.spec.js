// The puzzles, and the maze with a key.

import { PHONE, button, expect, open, ready, result, swipe, test } from "../support/site.js";

const tile = (figure, number) => figure.getByRole("button", { name: `${number}`, exact: true });
const boardOf = async (figure) => (await result(figure)).from;

async function middleOf(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return [x + width / 2, y + height / 2];
}

test("a tile slides once by a click, a drag or an arrow key, and a reload keeps the board", async ({
  page,
}) => {
  const figure = await open(page, "heuristics.html", "puzzle");
  expect(await result(figure)).toMatchObject({ cost: 26 });
  await tile(figure, 5).click();
  expect(await boardOf(figure)).toBe("7 2 4 0 5 6 8 3 1");

  for (const [pull, board] of [
    [12, "7 2 4 0 5 6 8 3 1"],
    [60, "0 2 4 7 5 6 8 3 1"],
  ]) {
    const [x, y] = await middleOf(tile(figure, 7));
    await page.mouse.move(x, y);
    await page.mouse.down();
    await page.mouse.move(x, y + pull, { steps: 3 });
    await page.mouse.up();
    expect(await boardOf(figure)).toBe(board);
  }
  await page.keyboard.press("ArrowLeft");
  const own = await result(figure);
  expect(own.from).toBe("2 0 4 7 5 6 8 3 1");
  await page.reload();
  expect(await result(await ready(page, "puzzle"))).toEqual(own);
});

test("a typed board is solved, refused by its tile, or told that it has no solution", async ({
  page,
}) => {
  const figure = await open(page, "heuristics.html", "puzzle");
  await figure.getByText("Type or share a board").click();
  const start = figure.getByRole("textbox", { name: "Start" });
  await start.fill("1 1 2 3 4 5 6 7 0");
  await expect(figure).toContainText("tile 1 is there twice");
  await start.fill("102345687");
  await expect(figure.getByText("No solution", { exact: true })).toBeVisible();
  await button(figure, "Swap two tiles").first().click();
  expect(await result(figure)).toMatchObject({ cost: 1 });
});

test("the race on the 15-puzzle stops, goes on, and ends with A* out of memory", async ({
  page,
}) => {
  test.slow();
  const figure = await open(page, "heuristics.html", "fifteen");
  await button(figure, "Race").click();
  await expect(figure).toContainText(/bound \d+/, { timeout: 120_000 });
  await figure.getByRole("button", { name: "Stop", exact: true }).click();
  await expect(figure).toContainText("stopped");
  await button(figure, "Go on").click();
  await expect(figure).toContainText("which is why IDA* exists", { timeout: 120_000 });
  await expect(figure.locator("[data-run=idastar]").last()).toHaveAttribute("data-cost", "56");
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a finger slides a tile, and drags the goal to where the key is not needed", async ({
    page,
  }) => {
    const puzzle = await open(page, "heuristics.html", "puzzle");
    const [x, y] = await middleOf(tile(puzzle, 2));
    await swipe(
      page,
      [0, 20, 45].map((down) => [x, y + down]),
    );
    await expect.poll(() => boardOf(puzzle)).toBe("7 0 4 5 2 6 8 3 1");

    const floors = await ready(page, "floors");
    // Not a tap, which Chromium may take for the end of the flick before it.
    await floors.getByRole("radio", { name: "Via key" }).check();
    await expect(floors).toContainText("Admissible.");
    const box = await floors.locator("canvas.over").boundingBox();
    const cell = box.width / 10;
    await swipe(
      page,
      [9.5, 8, 6.5].map((column) => [box.x + column * cell, box.y + 2.3 * cell]),
    );
    await expect(floors).toContainText("Not admissible.");
    expect((await result(floors)).to).toBe("6,1");
  });
});
