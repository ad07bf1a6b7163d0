// The prose never contradicts a figure: a claim holds, or its paragraph says what it is about.

import { button, drag, expect, open, ready, result, test } from "../support/site.js";

/** The claims about a figure that a reader would take to be about what it shows now. */
const unmarked = (page, id) =>
  page
    .locator(`[data-about="${id}"]`)
    .evaluateAll(
      (blocks) =>
        blocks
          .filter((block) => !block.querySelector(".aside-note").checkVisibility())
          .flatMap((block) => [...block.querySelectorAll("[data-claim]")]).length,
    );

function* seeded(seed, count, limit) {
  while (count--) yield (seed = (seed * 48271) % 2147483647) % limit;
}

test("on any other trip, by hand or by link, every claim about Florida says so", async ({
  page,
}) => {
  const race = await open(page, "index.html", "race");
  const all = await unmarked(page, "race");
  expect(all).toBeGreaterThan(12);
  for (const cell of seeded(7, 5, 80 * 40)) {
    await drag(page, race, [[30 + (cell % 80), 25 + Math.floor(cell / 80)]]);
    expect(await unmarked(page, "race")).toBe(0);
  }
  const own = await result(race, "bfs");
  await page.reload();
  await ready(page, race);
  expect(await unmarked(page, "race")).toBe(0);

  const figure = await ready(page, "bfs");
  expect(await result(figure)).toEqual(own);
  await button(page, "Show it").nth(1).click();
  expect(await unmarked(page, "race")).toBe(all);
  await button(figure, "Your trip").click();
  expect(await result(figure)).toEqual(own);

  // A phrase shows the trip that its sentence is about, and the reader's own is not lost.
  await button(page, "Stop it halfway").click();
  await expect(figure).toHaveAttribute("data-step", String(8372 / 2));
  await button(figure, "Your trip").click();
  expect(await result(figure)).toEqual(own);
});

for (const id of ["perfect-figure", "loops-figure"]) {
  test(`in any other maze, every claim about the ${id} says so`, async ({ page }) => {
    const figure = await open(page, "maze.html", page.locator(`#${id}`));
    const all = await unmarked(page, id);
    expect(all).toBeGreaterThan(3);
    for (const seed of seeded(3, 3, 1000)) {
      await figure.evaluate((element, seed) => element.send({ seed }), seed);
      expect(await unmarked(page, id)).toBe(0);
    }
    // What is placed by hand makes a maze the reader's own.
    await figure.getByRole("application").first().press("ArrowLeft");
    await page.keyboard.press("ArrowLeft");
    await page.keyboard.press("Enter");
    const own = await result(figure);
    await page.locator(`[data-about="${id}"] .aside-note .phrase`).first().click();
    expect(await unmarked(page, id)).toBe(all);
    await button(figure, "Your maze").click();
    await expect.poll(() => result(figure)).toEqual(own);
  });
}
