import {
  MOTION,
  PHONE,
  button,
  expect,
  heightsOf,
  open,
  result,
  stepOf,
  test,
} from "../support/site.js";

/** What the narration says in each chapter. */
const CHAPTERS = [
  /The search has not begun/,
  /c3, b4, a3 and b2 are reached at 0\s\+\s1\s=\s1/,
  /d3 is reached at 1\s\+\s4\s=\s5/,
  /d4 is reached at 4\s\+\s4\s=\s8 but keeps the 6/,
  /d3 ties for the lowest cost so far/,
  /Dijkstra searched 31 cells/,
];

const narration = (figure) => figure.locator(".narration p");
const cell = (figure, name) => figure.getByRole("button", { name: new RegExp(`^${name}:`) });

function read(page, chapter) {
  const section = page.locator("[data-chapter]").nth(chapter);
  return section.evaluate((element) => element.scrollIntoView());
}

for (const [device, options] of Object.entries({ desktop: {}, phone: PHONE })) {
  test.describe(`on a ${device}`, () => {
    test.use(options);

    test("scrolling down and up moves the figure, which stays in view", async ({ page }) => {
      const figure = await open(page, "lesson.html", "lesson");
      for (const chapter of [0, 1, 2, 3, 4, 5, 4, 3, 2, 1, 0]) {
        await read(page, chapter);
        await expect(narration(figure)).toHaveText(CHAPTERS[chapter]);
        await expect(figure).toBeInViewport({ ratio: 0.99 });
      }
      expect(await result(figure)).toEqual({
        searched: 31,
        cost: 9,
        from: "1,2",
        to: "6,2",
      });
    });

    test("the figure keeps its height through the whole search", async ({ page }) => {
      expect(await heightsOf(await open(page, "lesson.html", "lesson"))).toHaveLength(1);
    });
  });
}

test("B12: the frame follows the chapter through a resize, a jump and a reload", async ({
  page,
}) => {
  const figure = await open(page, "lesson.html", "lesson");
  await read(page, 2);
  await page.setViewportSize({ width: 390, height: 844 });
  await expect(async () => {
    // The chapter halfway down the part of the window that the figure leaves free.
    const inView = await page.evaluate(() => {
      const chapter = document.elementFromPoint(200, 630).closest("[data-chapter]");
      return [...document.querySelectorAll("[data-chapter]")].indexOf(chapter);
    });
    expect(await narration(figure).textContent()).toMatch(CHAPTERS[inView]);
  }).toPass();
  await page.evaluate(() => scrollTo(0, document.body.scrollHeight));
  await expect(narration(figure)).toHaveText(CHAPTERS[5]);
  await read(page, 2);
  await expect(narration(figure)).toHaveText(CHAPTERS[2]);
  await page.reload();
  await expect(narration(figure)).toHaveText(CHAPTERS[2]);
});

test("a step moves the queue, the pseudocode and the spoken narration", async ({ page }) => {
  const figure = await open(page, "lesson.html", "lesson");
  await read(page, 1);
  await expect(figure.locator(".container li")).toHaveText(["b2 1", "a3 1", "c3 1", "b4 1"]);
  await button(figure, "Step forward").click();
  await expect(figure.locator(".container li")).toHaveText(["a3 1", "c3 1", "b4 1"]);
  await expect(figure.locator(".code [aria-current]")).toHaveText(/^expand the cell/);
  await expect(narration(figure)).toHaveText(/^b2 ties for the lowest/);
  await expect(narration(figure)).toHaveAttribute("aria-live", "polite");
});

test("a cell says what the search knows of it", async ({ page }) => {
  const figure = await open(page, "lesson.html", "lesson");
  await read(page, 5);
  await cell(figure, "d3").hover();
  await expect(figure.locator(".inspector")).toContainText("rough ground, costs 4");
  await expect(figure.locator(".inspector")).toContainText("The way back: d3 → c3 → S.");
});

test.describe("with motion", () => {
  test.use(MOTION);

  test("Play takes over from the chapter's moment", async ({ page }) => {
    const figure = await open(page, "lesson.html", "lesson");
    await read(page, 3);
    await expect(narration(figure)).toHaveText(CHAPTERS[3]);
    const from = await stepOf(figure);
    await button(figure, "Play").click();
    await expect.poll(() => stepOf(figure)).toBeGreaterThan(from);
    await expect(narration(figure)).toHaveAttribute("aria-live", "off");
  });
});

test("the tour is only offered, and works by keyboard", async ({ page }) => {
  const figure = await open(page, "lesson.html", "lesson");
  await read(page, 1);
  const [tour, opener] = [figure.getByRole("dialog"), button(figure, "Tour")];
  await expect(tour).toBeHidden();
  await opener.press("Enter");
  for (const stop of [1, 2, 3, 4, 5]) {
    await expect(tour).toContainText(`${stop} of 5`);
    await page.keyboard.press("Enter");
  }
  await expect(tour).toBeHidden();
  await expect(opener).toBeFocused();
  await page.keyboard.press("Enter");
  await expect(tour).toBeVisible();
  await page.keyboard.press("Escape");
  await expect(tour).toBeHidden();
  await expect(narration(figure)).toHaveText(CHAPTERS[1]);
});

test("terms open in place, and the glossary says the same", async ({ page }) => {
  await page.goto("lesson.html");
  await page.getByRole("button", { name: "relaxation" }).click();
  await expect(page.locator("#meaning-relaxation")).toBeVisible();
  const meaning = await page.locator("#meaning-relaxation").textContent();
  await page.getByRole("link", { name: "Glossary" }).click();
  expect(meaning).toContain(await page.locator("#relaxation dd").textContent());
});

test("on the small graph a cheaper path replaces a costlier one", async ({ page }) => {
  const figure = await open(page, "lesson.html", "graph");
  await button(page, "lowers that to 5").click();
  await expect(narration(figure)).toContainText("which beats the 7 it held");
});

test("Your turn explains wrong answers and accepts any tied cell", async ({ page }) => {
  const quiz = await open(page, "lesson.html", "quiz");
  const feedback = quiz.getByRole("status");
  await cell(quiz, "a3").click();
  await expect(feedback).toContainText("Yes. a3 ties with b2 at 1");
  await cell(quiz, "a4").click();
  await expect(feedback).toContainText("No. a4 holds 2, but b2 holds only 1.");
  for (const key of ["ArrowUp", "ArrowUp", "ArrowRight", "Enter"]) await page.keyboard.press(key);
  await expect(feedback).toContainText("Yes. b2 is the cheapest, at 1.");
  await expect(quiz.locator(".score")).toHaveText("2 right, 1 slip");
});

test("the tour opens wholly in the window, and scrolling on ends it and the way back", async ({
  page,
}) => {
  await page.goto("lesson.html");
  const figure = page.locator("#lesson[data-ready]");
  await figure.waitFor();
  await button(page, "a short tour").click();
  await expect(figure.getByRole("dialog")).toBeVisible();
  await expect(figure).toBeInViewport({ ratio: 0.99 });
  await expect(button(page, "Back to the text")).toBeVisible();
  await read(page, 3);
  await expect(narration(figure)).toHaveText(CHAPTERS[3]);
  await expect(figure.getByRole("dialog")).toBeHidden();
  await expect(button(page, "Back to the text")).toBeHidden();
});

for (const [width, height] of [
  [375, 553],
  [667, 375],
  [568, 320],
]) {
  test(`at ${width}×${height} the whole figure leaves room for the text`, async ({ page }) => {
    await page.setViewportSize({ width, height });
    const figure = await open(page, "lesson.html", "lesson");
    await read(page, 2);
    await expect(figure).toBeInViewport({ ratio: 0.99 });
    const box = await figure.boundingBox();
    expect(Math.max(box.x / width, 1 - box.height / height)).toBeGreaterThan(0.38);
  });
}
