import { button, expect, open, readyAll, stepOf, test } from "../support/site.js";

const SCREENS = [
  { width: 1280, height: 720, smallestText: 16 },
  { width: 1920, height: 1080, smallestText: 24 },
];

for (const address of ["lesson.html", "graphs.html", "maze.html"]) {
  for (const { width, height, smallestText } of SCREENS) {
    test(`every figure of ${address} fits a screen ${width} wide`, async ({ page }) => {
      await page.setViewportSize({ width, height });
      await page.goto(address);
      for (const figure of await readyAll(page)) {
        const { id, spill, text } = await figure.evaluate((element) => {
          element.classList.add("projected");
          const { id, scrollHeight, clientHeight, scrollWidth, clientWidth } = element;
          const words = element.querySelector(".narration, .feedback, .caption:not(.shelf *)");
          const text = parseFloat(getComputedStyle(words).fontSize) * words.currentCSSZoom;
          element.classList.remove("projected");
          return {
            id,
            spill: [scrollWidth - clientWidth, scrollHeight - clientHeight],
            text,
          };
        });
        expect.soft(spill, id).toEqual([0, 0]);
        expect.soft(text, id).toBeGreaterThanOrEqual(smallestText);
      }
    });
  }
}

for (const [width, height, least] of [
  [844, 390, 235],
  [1024, 768, 480],
  [1920, 1080, 700],
]) {
  test(`the race fills a screen of ${width}×${height}, with all its buttons`, async ({ page }) => {
    await page.setViewportSize({ width, height });
    const race = await open(page, "index.html", "race");
    await race.evaluate((figure) => figure.classList.add("projected"));
    for (const part of await race.locator(".board, button:visible, select").all())
      await expect(part).toBeInViewport({ ratio: 0.99 });
    expect((await race.locator(".board").first().boundingBox()).width).toBeGreaterThan(least);
  });
}

test("the keys are hinted, and work wherever the focus is", async ({ page }) => {
  const race = await open(page, "index.html", "race");
  await button(race, "Full screen").click();
  await expect(race.getByText("Space plays and pauses")).toBeVisible();
  await page.keyboard.press("Home");
  await race.getByLabel("Map").press("PageDown");
  expect([await stepOf(race), await race.getByLabel("Map").inputValue()]).toEqual([1, "us"]);
  const scrubber = race.getByRole("slider");
  for (const action of ["Pause", "Play"]) {
    await scrubber.press("Space");
    await expect(button(race, action)).toBeVisible();
  }
  await race.press("End");
  expect(await stepOf(race)).toBe(8736);
});

test("N and P go from figure to figure, and Esc leaves at the last one shown", async ({ page }) => {
  const first = await open(page, "graphs.html", page.locator("[data-figure]").first());
  const [second, third] = [1, 2].map((index) => page.locator("[data-figure]").nth(index));
  await button(first, "Full screen").click();
  for (const [key, figure] of [
    ["p", first],
    ["n", second],
    ["n", third],
    ["p", second],
  ]) {
    await page.keyboard.press(key);
    await expect(figure).toHaveClass(/projected/);
    await expect(figure).toHaveAttribute("data-ready");
    await expect(page.locator(".projected")).toHaveCount(1);
  }
  await page.keyboard.press("Home");
  await page.keyboard.press("ArrowRight");
  await expect(second).toHaveAttribute("data-step", "1");
  await page.keyboard.press("Escape");
  await expect(second).toBeInViewport();
});
