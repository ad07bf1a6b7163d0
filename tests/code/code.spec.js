// The code page. `crates/fourways/tests/check` has the many right and wrong searches.

import { spawnSync } from "node:child_process";
import { check, mended, openCode, paste, showFailure } from "../support/code.js";
import { download } from "../support/sandbox.js";
import { DIST, serve } from "../support/servers.js";
import { PHONE, button, expect, ready, result, test } from "../support/site.js";
import { recent } from "../support/work.js";

const BACKWARDS_ON_A_GRID = `function search_grid(grid, start, goal) {
  const [queue, seen] = [[[start]], new Set([String(start)])];
  for (const route of queue) {
    const [row, col] = route[0];
    if (row === goal[0] && col === goal[1]) return route;
    for (const next of [[row, col + 1], [row + 1, col], [row, col - 1], [row - 1, col]]) {
      if (grid[next[0]]?.[next[1]] !== 0 || seen.has(String(next))) continue;
      seen.add(String(next));
      queue.push([next, ...route]);
    }
  }
}`;

test("Python is fetched on the first press, names the sample's mistake, and passes it mended", async ({
  page,
}) => {
  const fetched = [];
  page.on("request", (request) => /\/python-[\d.]+\//.test(request.url()) && fetched.push(request));
  const figure = await openCode(page);
  expect(fetched).toHaveLength(0);
  await check(figure);
  await expect(figure).toHaveAttribute("data-fault", "never-improves");
  await expect(figure.locator(".told")).toContainText("Here they part");

  await check(figure, "x = 1\ndef search(graph)\n  pass");
  await expect(figure.getByRole("alert")).toContainText(["syntax error on line 2"]);
  await expect(figure.locator(".at-fault")).toHaveText("def search(graph)");
  await button(figure, "Example").click();
  await check(figure, await mended(figure));
  await expect(figure).toHaveAttribute("data-fault", "");
  await check(figure, "def search(*_):\n  kept = []\n  while True: kept.append(bytes(10**9))");
  await expect(figure.locator(".says")).toContainText("runs out of memory");
  expect(fetched).toHaveLength(6);
});

test("a failure is shared without its code, opens in homework, and is saved as a test", async ({
  page,
  context,
}) => {
  const figure = await openCode(page);
  await figure.getByRole("radio", { name: "JavaScript" }).check();
  await check(figure, `// my secret\n${await figure.locator("textarea").inputValue()}`);
  const saved = await download(page, button(figure, "Save as a test"));
  const run = spawnSync(process.execPath, ["--input-type=module"], { input: saved });
  expect([run.status, String(run.stderr + run.stdout)]).toEqual([
    1,
    expect.stringMatching(/the cheapest costs 2/),
  ]);

  const [link, evidence] = [await figure.evaluate((it) => it.address()), ".sides"];
  const theirs = await openCode(await (await context.browser().newContext()).newPage(), link);
  await expect(theirs).toHaveAttribute("data-fault", "never-improves");
  await expect(theirs.locator(evidence)).toHaveText(await figure.locator(evidence).textContent());
  await expect(theirs.locator(".cm-content")).not.toContainText("secret");
  await theirs.page().context().close();

  const best = (await figure.locator(".evidence > p").first().textContent()).match(/(\d+)\.$/)[1];
  await figure.getByRole("link", { name: "Open in homework" }).click();
  expect((await result(await ready(page, "homework"), "astar")).cost).toBe(Number(best));
  await page.goto("code.html");
  await expect(figure.locator(".cm-content")).toContainText("my secret");
  await expect(figure).not.toHaveAttribute("data-fault");
  await expect(await recent(figure)).toHaveCount(1);
});

test.describe(() => {
  test.use(PHONE);
  test("on a phone, a failure on a grid fits and opens in the sandbox", async ({ page }) => {
    const figure = await openCode(page);
    await figure.getByRole("radio", { name: "Breadth-first" }).check();
    await check(figure, `console.log("wide ".repeat(50));\n${BACKWARDS_ON_A_GRID}`);
    await expect(figure).toHaveAttribute("data-fault", "path-reversed");
    await expect(figure.locator(".says")).toBeInViewport();
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);
    await figure.getByRole("link", { name: "Open in the sandbox" }).click();
    expect((await result(await ready(page, "sandbox"), "bfs")).cost).toBe(1);
  });
});

test("a pass is raced to Florida, and pays what Dijkstra pays", async ({ page }) => {
  const figure = await openCode(page);
  await figure.getByRole("radio", { name: "JavaScript" }).check();
  await check(figure, await mended(figure));
  await button(figure, "Race").click();
  const race = await ready(page, "rivals");
  await expect(race.locator(".lanes")).toBeVisible({ timeout: 60_000 });
  expect(await result(race)).toMatchObject({ cost: (await result(race, "dijkstra")).cost });
});

test("the code cannot reach the page, its store or the network", async ({ page, errors }) => {
  const asked = [];
  const server = await serve(DIST, { intercept: (path) => void asked.push(path) });
  const figure = await openCode(page, `${server.url}code.html`);
  const source = `const attempt = (action) => { try { action(); return "reached"; } catch { return "refused"; } };
const get = new XMLHttpRequest();
console.log(typeof document, typeof parent, origin, attempt(() => indexedDB.open("fourways")),
  attempt(() => (get.open("GET", "${server.url}leak", false), get.send())));
function search() {}`;
  await check(figure, source);
  await expect(figure.locator(".output")).toContainText("undefined undefined null refused refused");
  expect(asked).not.toContain("leak");
  await page.close();
  server.close();
  errors.length = 0;
});

test("endless loops and floods are stopped, and the page goes on", async ({ page }) => {
  const figure = await openCode(page);
  await check(figure, "function search() {\n  while (true) console.log('x'.repeat(9999));\n}");
  await expect(figure).toHaveAttribute("data-fault", "never-ends");
  await expect(figure.locator(".at-fault")).toContainText("while (true)");
  expect((await figure.locator(".output pre").textContent()).length).toBeLessThanOrEqual(8000);

  // No fuel is spent in this one, so it has to be stopped from outside.
  await paste(
    figure,
    "function search() { const all = [0]; for (const _ of all) all[1] ??= /(a+)+b/.test('a'.repeat(99)); }",
  );
  await button(figure, "Check").click();
  await button(figure, "Stop").click();
  await expect(page.locator("iframe")).toHaveCount(0);
  await check(figure);
  await expect(figure).toHaveAttribute("data-fault", "never-ends");
  await check(figure, "const solve = (maze, a, b) => [];");
  await expect(figure.locator(".wrapper")).toContainText("return solve(grid, start, goal);");
});

test("built without npm, the page says what is missing and still checks JavaScript", async ({
  page,
  errors,
}) => {
  const intercept = (path) => /^python-|\/editor\//.test(path) && { status: 404 };
  const server = await serve(DIST, { intercept });
  const figure = await openCode(page, `${server.url}code.html`);
  await expect(figure.locator("[data-no-editor]")).toBeVisible();
  await button(figure, "Check").click();
  await expect(figure.locator(".refusal:visible")).toContainText("built without npm");
  await showFailure(figure);
  await expect(figure).toHaveAttribute("data-fault", "never-improves");
  await page.close();
  server.close();
  errors.length = 0;
});
