// Nothing lost: the sandbox's links, storage and exports.

import { bigMap, cellsOf, choose, download, gridText } from "../support/sandbox.js";
import { openEmpty, openSandbox, openText } from "../support/sandbox.js";
import { addressOf, button, drag, expect, open, ready, result, test } from "../support/site.js";

/** Draws a wall in a column, and returns the link's fragment and the grid. */
async function drawing(page, column) {
  const figure = await openEmpty(page);
  await drag(page, figure, [`${column},2`, `${column},12`]);
  return { figure, hash: new URL(await addressOf(page)).hash, text: await gridText(figure) };
}

async function strangersDrawing(browser, baseURL) {
  const context = await browser.newContext({ baseURL });
  const { hash, text } = await drawing(await context.newPage(), 15);
  await context.close();
  return { hash, text };
}

test("the link holds the drawing and its settings, and Copy link copies it", async ({ page }) => {
  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  const { figure } = await drawing(page, 9);
  await choose(figure, "4 moves");
  await figure.getByRole("slider", { name: "Weight of the guess" }).fill("2.5");
  const [text, found] = [await gridText(figure), await result(figure)];
  await button(figure, "Copy link").click();
  const link = await page.evaluate(() => navigator.clipboard.readText());
  expect(link).toBe(await addressOf(page));

  await page.goto("index.html");
  await page.evaluate(() => void indexedDB.deleteDatabase("fourways"));
  await open(page, link, "sandbox");
  expect([await gridText(figure), await result(figure)]).toEqual([text, found]);
});

test("a link pasted into the open tab loads, and yours waits", async ({
  page,
  browser,
  baseURL,
}) => {
  const theirs = await strangersDrawing(browser, baseURL);
  const { figure, text } = await drawing(page, 9);
  await page.evaluate((hash) => (location.hash = hash), theirs.hash);
  await expect.poll(() => gridText(figure)).toBe(theirs.text);
  await page.reload();
  await ready(page, figure);
  expect(await gridText(figure)).toBe(theirs.text);
  await button(figure, "Back to my drawing").click();
  await expect.poll(() => gridText(figure)).toBe(text);
  await button(figure, "Undo").click();
  await page.reload();
  await button(await ready(page, figure), "Back to my drawing").click();
  await expect.poll(() => gridText(figure)).toBe(text);
});

test("a cut link says so, and one with a stray full stop opens", async ({
  page,
  browser,
  baseURL,
}) => {
  const { hash, text } = await strangersDrawing(browser, baseURL);
  for (const cut of [1, 10, hash.length >> 1, hash.length - 3]) {
    await page.goto("about:blank");
    const figure = await openSandbox(page, hash.slice(0, -cut));
    await expect(figure.getByRole("alert")).toContainText("This link is damaged");
  }
  const figure = await ready(page, "sandbox");
  await button(figure, "Start a fresh grid").click();
  expect(await cellsOf(figure, "#")).toEqual([]);
  for (const stray of ".)") {
    await page.goto("about:blank");
    expect(await gridText(await openSandbox(page, hash + stray))).toBe(text);
  }
});

test("a drawing too big for a link offers the file, and survives a reload", async ({ page }) => {
  const { figure } = await drawing(page, 9);
  let seed = 1;
  const digit = () => ((seed = (seed * 48271) % 2147483647) % 9) + 1;
  const row = () => Array.from({ length: 200 }, digit).join("");
  await openText(figure, Array.from({ length: 200 }, row).join("\n"));
  await expect(figure.getByText("too big for a link. To share")).toBeVisible();
  expect(await addressOf(page)).not.toContain("grid=");
  await button(figure, "Copy link").click();
  await expect(figure.getByRole("alert")).toContainText("too big for a link");
  const saved = await download(page, button(figure, "Save as a file").first());
  await page.reload();
  expect(await gridText(await ready(page, figure))).toBe(String(saved));
});

test("half a minute of drawing stays within Safari's history limit", async ({ page }) => {
  await page.clock.install();
  const figure = await openEmpty(page);
  const entries = await page.evaluate(() => {
    const replace = history.replaceState.bind(history);
    window.calls = 0;
    history.replaceState = (...state) => (window.calls++, replace(...state));
    return history.length;
  });
  await page.clock.pauseAt(Date.now() + 600_000);
  for (let turn = 0; turn < 150; turn++) {
    await figure.evaluate((it, weight) => it.send({ weight }), turn / 50);
    await page.clock.runFor(200);
  }
  expect(await page.evaluate(() => window.calls)).toBeLessThan(100);
  await page.clock.runFor(1000);
  expect(await addressOf(page)).toContain(await figure.evaluate((it) => it.model.link()));
  expect(await page.evaluate(() => history.length)).toBe(entries);
});

test("drawing and Copy link go on when history always throws", async ({ page }) => {
  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.addInitScript(`history.replaceState = () => { throw new Error("too often"); }`);
  const { figure, text } = await drawing(page, 9);
  await button(figure, "Copy link").click();
  const link = await page.evaluate(() => navigator.clipboard.readText());
  await button(figure, "Trap").click();
  await page.goto(link);
  await expect.poll(() => gridText(figure)).toBe(text);
});

test("the grid and the steps can be saved", async ({ page }) => {
  const { figure, text } = await drawing(page, 9);
  const found = await result(figure);
  const steps = String(await download(page, button(figure, "Steps")));
  expect(steps.trim().split("\r\n")).toHaveLength(found.searched + 1);
  expect(steps).toContain("\r\nastar,1,2,7,0,19,19,,\r\n");

  const saved = await download(page, button(figure, "Save grid"));
  await button(figure, "Swamp").click();
  await openText(figure, saved);
  await expect.poll(() => gridText(figure)).toBe(text);
});

test("the article's sandbox carries its drawing to the full one", async ({ page }) => {
  const figure = await open(page, "index.html", "sandbox");
  await drag(page, figure, ["4,3", "4,9"]);
  const text = await gridText(figure);
  await figure.getByRole("link", { name: "Open in the full sandbox" }).click();
  await page.waitForURL(/sandbox\.html#grid=/);
  expect(await gridText(await ready(page, "sandbox"))).toBe(text);
});

test("a link to the article's sandbox arrives at it", async ({ page, browser, baseURL }) => {
  const { hash, text } = await strangersDrawing(browser, baseURL);
  await page.goto(`index.html${hash}`);
  const figure = page.locator("[data-figure=sandbox][data-ready]");
  await expect(figure).toBeInViewport();
  expect(await gridText(figure)).toBe(text);
});

test("a panic says so, and a reload brings the drawing back", async ({ page, errors }) => {
  const { figure, text } = await drawing(page, 9);
  // Rust panics when it is asked to make room for this many boards.
  await figure.evaluate((figure) => {
    figure.boards[0].index = 2 ** 30;
    figure.paint();
  });
  await expect(page.locator("#failure")).toContainText("crashed");
  expect(errors.splice(0).join()).toContain("panicked at");
  await page.reload();
  expect(await gridText(await ready(page, figure))).toBe(text);
});

test("a huge map leaves the next small one drawn correctly", async ({ page }) => {
  const { figure } = await drawing(page, 9);
  await page.mouse.move(0, 0);
  const picture = () =>
    figure
      .locator("canvas.under")
      .first()
      .evaluate((it) => it.toDataURL());
  const before = await picture();
  await openText(figure, bigMap(2048));
  await expect(figure.locator("canvas[data-cols='2048']")).toBeVisible({ timeout: 60_000 });
  await expect(figure.locator("[data-run]")).toHaveCount(1, { timeout: 60_000 });
  await button(figure, "Undo").click();
  await expect.poll(picture).toBe(before);
});
