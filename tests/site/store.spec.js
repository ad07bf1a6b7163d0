// The one store: whatever a reader makes comes back, or the page says that it will not.

import { readFileSync } from "node:fs";
import {
  LEVELS,
  bigMap,
  choose,
  download,
  gridText,
  openSandbox,
  openText,
} from "../support/sandbox.js";
import { recent, reopen } from "../support/work.js";
import {
  PHONE,
  addressOf,
  button,
  drag,
  expect,
  open,
  ready,
  result,
  test,
} from "../support/site.js";

async function draw(page, column) {
  const figure = await openSandbox(page);
  await figure.locator(".board").first().scrollIntoViewIfNeeded();
  await drag(page, figure, [`${column},1`, `${column},4`]);
  return { figure, text: await gridText(figure) };
}

async function leaveAndReturn(page, name) {
  for (const link of ["Lesson", name])
    await page.getByRole("navigation").getByRole("link", { name: link }).click();
}

test("a second tab cannot overwrite a drawing, and both tabs' drawings are kept", async ({
  page,
  context,
}) => {
  await draw(page, 3);
  const [other, third] = [await context.newPage(), await context.newPage()];
  const idle = await openSandbox(other);
  await drag(page, await ready(page, "sandbox"), ["5,1", "5,4"]);
  const text = await gridText(await ready(page, "sandbox"));
  await choose(idle, "Dijkstra");
  expect(await gridText(await openSandbox(third))).toBe(text);

  await drag(other, idle, ["7,1", "7,4"]);
  const figure = await ready(third, "sandbox");
  const entries = await recent(figure);
  // The first stroke, which the other tab took up, and what each tab made of it.
  await expect(entries).toHaveCount(3);
  await reopen(figure, entries.first());
  expect(await gridText(figure)).toBe(await gridText(idle));
});

test("an example does not replace the reader's drawing", async ({ page }) => {
  const { figure, text } = await draw(page, 3);
  await button(page, "Send all four").click();
  await expect(button(figure, "Back to my drawing")).toBeVisible();
  await leaveAndReturn(page, "Sandbox");
  expect(await gridText(await ready(page, figure))).toBe(text);
});

test("a grid of 1300×1300 comes back with its last stroke", async ({ page }) => {
  const { figure } = await draw(page, 3);
  await openText(figure, bigMap(1300));
  await expect(figure.locator("canvas[data-cols='1300']")).toBeVisible();
  await drag(page, figure, ["600,100", "600,900"]);
  const text = await gridText(figure);
  await page.reload();
  expect((await gridText(await ready(page, figure))) === text).toBe(true);
});

for (const [name, id, text] of [
  ["Homework", "homework", "A B 4\nB C -2\nA C 3"],
  ["Homework", "homework", "  A B C\nA 0 1 4\nB 1 0 2\nC 4 2 0"],
]) {
  test(`typing comes back as it was: ${JSON.stringify(text)}`, async ({ page }) => {
    const figure = await open(page, `${name.toLowerCase()}.html`, page.locator(`#${id}`));
    await figure.locator("[data-typed]").fill(text);
    await leaveAndReturn(page, name);
    await expect((await ready(page, figure)).locator("[data-typed]")).toHaveValue(text);
  });
}

test("drawings stored by version 1 move into the store", async ({ page }) => {
  const stored = readFileSync(
    new URL("../../crates/figures/tests/fixtures/sandbox-1.txt", import.meta.url),
    "utf8",
  );
  const [first, second, third] = stored.trim().split("\n");
  // They keep their order however slowly they are moved.
  await page.addInitScript(
    "{ const { now } = Date; let lag = 0; Date.now = () => now() + (lag += 2); }",
  );
  await page.goto("lesson.html");
  await page.evaluate((old) => Object.assign(localStorage, old), {
    "fourways.sandbox": `${first}\n${second}`,
    "fourways.article": third,
  });
  expect((await result(await open(page, "index.html", "sandbox"))).cost).toBe(12);
  const figure = await openSandbox(page);
  const costs = [(await result(figure)).cost];
  for (let turn = 0; turn < 3; turn++) {
    await reopen(figure, (await recent(figure)).last());
    costs.push((await result(figure)).cost);
  }
  expect([costs[0], costs.slice(1).sort()]).toEqual([32.31, [12, 32.31, 4.75]]);
});

for (const [reason, script] of Object.entries({
  "not letting the page store": `Object.defineProperty(window, "indexedDB", { get() { throw new Error("denied"); } })`,
  "storage is full": `IDBObjectStore.prototype.put = () => { throw new DOMException("", "QuotaExceededError"); }`,
})) {
  test(`the first stroke says so, and offers the file: ${reason}`, async ({ page }) => {
    await page.addInitScript(script);
    const { figure, text } = await draw(page, 3);
    await expect(figure.getByRole("alert")).toContainText(reason);
    expect(String(await download(page, button(figure, "Save as a file")))).toBe(text);
    const all = String(await download(page, button(figure, "Save all my work")));
    expect(all).toContain(await figure.evaluate(({ model }) => model.link()));
    await page.reload();
    expect(await gridText(await ready(page, figure))).toBe(text);
  });
}

test("a drawing on the games page outlasts a phrase, and is listed in the sandbox", async ({
  page,
}) => {
  const figure = await open(page, "games.html", "contours");
  await drag(page, figure, ["1,1", "1,3"]);
  const drawn = await figure.evaluate(({ model }) => model.link());
  await button(page, "circles").click();
  await page.reload();
  await button(await ready(page, figure), "Your drawing").click();
  await expect.poll(() => figure.evaluate(({ model }) => model.link())).toBe(drawn);
  await expect(await recent(await openSandbox(page))).toHaveText([/From the games page/]);
});

test("broken walls outlast the phrases, Reset and a reload", async ({ page }) => {
  const figure = await open(page, "maze.html", "loops");
  await drag(page, figure, ["4,4"]);
  const link = () => figure.evaluate(({ model }) => model.link());
  const broken = await link();
  expect(broken).toBeDefined();
  for (const name of ["Weight 1.5", "Take the loops away"]) await button(page, name).click();
  await button(figure, "Reset").click();
  await page.reload();
  await button(await ready(page, figure), "Your maze").click();
  await expect.poll(link).toBe(broken);
});

test("a picture leaves a typed maze alone, and refused text has no solution to copy", async ({
  page,
}) => {
  const figure = await open(page, "maze.html", "text");
  const box = figure.locator("[data-typed]");
  await box.fill("S.#\n..G");
  await box.blur();
  await figure.locator("[type=file]").setInputFiles(`${LEVELS}drawn-large.png`);
  await expect(figure.getByRole("alert")).toContainText("drawn-large.png is not text");
  await page.goto("maze.html");
  await expect((await ready(page, figure)).locator("[data-typed]")).toHaveValue("S.#\n..G");
  await box.fill("no maze");
  await box.blur();
  await button(figure, "Copy the solved maze").click();
  await expect(figure.getByRole("alert")).toContainText("no solved maze");
});

test("a shared trip outlasts a phrase and a reload", async ({ page }) => {
  const race = await open(page, "index.html", "race");
  await button(race, "Reverse").click();
  const [shared, trip] = [await addressOf(page), await result(race)];
  await page.goto("about:blank");
  await open(page, shared, "race");
  await button(page, "Put Lake Michigan").click();
  await expect.poll(() => addressOf(page)).not.toBe(shared);
  await page.reload();
  await button(await ready(page, race), "Your trip").click();
  expect(await result(race)).toEqual(trip);
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("the way back to a drawing is on the first screen", async ({ page }) => {
    const { figure } = await draw(page, 3);
    await button(figure, "Swamp").click();
    await page.evaluate(() => scrollTo(0, 0));
    await expect(button(figure, "Back to my drawing")).toBeInViewport();
  });
});
