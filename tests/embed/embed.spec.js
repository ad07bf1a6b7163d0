// The figures in somebody else's page, which is served from a second origin.

import AxeBuilder from "@axe-core/playwright";
import { ROOT, serve } from "../support/servers.js";
import * as site from "../support/site.js";

const { expect, button, result, stepOf } = site;

const test = site.test.extend({
  /** Opens a page of this markup. It returns the first embedded figure. */
  host: async ({ page, baseURL }, use) => {
    let body = "";
    const server = await serve(undefined, {
      intercept: (path) => ({ body: path === "index.html" ? body : "" }),
    });
    await use(async (markup, script = `${baseURL}embed.js`) => {
      body = `<!doctype html><html lang="en"><meta name="viewport" content="width=device-width">
        <title>Class</title><script src="${script}" async></script><main><h1>Class</h1>${markup}</main>`;
      await page.goto(`${server.url}?week=3`);
      return figureIn(page);
    });
    server.close();
  },
});

const frameIn = (page, index = 0) => page.locator("four-ways iframe").nth(index).contentFrame();
const figureIn = (page, index = 0) => frameIn(page, index).locator("[data-figure][data-set-up]");
const element = (attributes) => `<four-ways ${attributes}></four-ways>`;

async function clickCell(figure, x, y) {
  const canvas = figure.locator("canvas[data-cols]").first();
  const { width, height } = await canvas.boundingBox();
  const { cols, rows } = await canvas.evaluate((it) => ({ ...it.dataset }));
  await canvas.click({
    position: { x: ((x + 0.5) * width) / cols, y: ((y + 0.5) * height) / rows },
  });
}

test("the race runs between the cities named, on the map named", async ({ host }) => {
  let race = await host(element('figure="race"'));
  expect((await result(race, "astar")).searched).toBe(1932);
  race = await host(element('figure="race" from="new york" to="Denver" map="us-fine"'));
  await expect(race.locator(".trip")).toHaveText("New York to Denver, on fine terrain");
  await expect(race.getByRole("combobox", { name: "Map" })).toHaveValue("us-fine");
  await expect.poll(async () => (await result(race, "dijkstra")).searched).toBeGreaterThan(50_000);
});

test("the drive runs between the cities named", async ({ host }) => {
  const drive = await host(element('figure="drive" from="dallas" to="Houston"'));
  await expect(drive.locator(".heading")).toHaveText(/^Dallas to Houston 3 h/);
});

test("the sandbox opens on a preset, with a search", async ({ host }) => {
  const sandbox = await host(element('figure="sandbox" preset="trap" algorithm="greedy"'));
  expect((await result(sandbox, "greedy")).cost).toBeCloseTo(32.3, 1);
  await expect(sandbox.locator(".readout:visible")).toHaveCount(1);
  for (const preset of ["swamp", "maze", "empty"]) {
    const four = await host(element(`figure="sandbox" preset="${preset}" algorithm="all"`));
    await expect(four.locator(".readout:visible")).toHaveCount(4);
  }
});

test("the homework opens on an example, with a search", async ({ host }) => {
  const homework = await host(element('figure="homework" example="romania" algorithm="greedy"'));
  expect((await result(homework, "greedy")).cost).toBe(450);
});

test("two mazes keep their own settings, and follow a change", async ({ host, page }) => {
  await host(
    element('figure="maze" size="18" seed="315" loops="10" weight="3" class="wide" data-x="1"') +
      element('figure="maze" size="18" seed="6" id="second" tabindex="-1"'),
  );
  expect(await result(figureIn(page, 0))).toMatchObject({ searched: 86, cost: 64 });
  await page.locator("#second").scrollIntoViewIfNeeded();
  expect(await result(figureIn(page, 1))).toMatchObject({ searched: 180, cost: 112 });
  const entries = await page.evaluate(() => history.length);
  await page.locator("#second").evaluate((it) => it.setAttribute("weight", "0"));
  await expect(figureIn(page, 1).locator("[data-run]")).toHaveAttribute("data-searched", "215");
  expect(await page.evaluate(() => history.length)).toBe(entries);
});

test("a share link sets up the sandbox, which leaves no trace", async ({ host, page, baseURL }) => {
  const own = await site.open(page, "sandbox.html", "sandbox");
  await button(own, "Swamp").click();
  await clickCell(own, 0, 0);
  await expect(page).toHaveURL(/#grid=/);
  const [link, swamp] = [page.url(), await result(own)];
  const stored = async () => {
    await page.goto(`${baseURL}maze.html`);
    return page.evaluate(async () => {
      const { list } = await import("assets/scripts/kit/work/store.js");
      return JSON.stringify(await list(() => true));
    });
  };
  const before = await stored();
  expect(before).toContain("Drawing");

  const sandbox = await host(element(`figure="sandbox" link="${link}"`));
  expect(await result(sandbox)).toEqual(swamp);
  const place = () => page.evaluate(() => [location.href, history.length, localStorage.length]);
  const was = await place();
  await button(sandbox, "Empty").click();
  await clickCell(sandbox, 10, 7);
  const drawn = await result(sandbox);
  expect(drawn.cost).not.toBe(swamp.cost);
  expect(await place()).toEqual(was);

  const home = frameIn(page).getByRole("link", { name: "Open in Four ways" });
  await home.focus();
  const carried = await home.evaluate((it) => it.href);
  expect(await stored()).toBe(before);
  expect(await result(await site.open(page, carried, "sandbox"))).toEqual(drawn);
});

test("styles leak neither way, and links open in a new tab", async ({ host, page, context }) => {
  const maze = await host(`<style>button, iframe, p, canvas { display: none !important }
    * { color: rgb(255, 0, 255); font-size: 50px }</style>
    <input id="theirs" class="figure unseen">${element('figure="maze"')}`);
  await expect(button(maze, "Copy as text")).toHaveCSS("color", "rgb(43, 41, 38)");
  await expect(button(maze, "Copy as text")).toBeVisible();
  await expect(page.locator("#theirs")).toHaveCSS("position", "static");
  await expect(page.locator("body")).toHaveCSS("margin", "8px");

  const opened = context.waitForEvent("page");
  await maze.getByRole("link", { name: "Open in the sandbox" }).click();
  await expect(await opened).toHaveURL(/\/sandbox\.html#grid=/);
});

for (const name of ["homework", "race", "drive", "sandbox", "maze"]) {
  test(`the ${name} gets the height that it needs, and has no axe findings`, async ({
    host,
    page,
  }) => {
    const figure = await host(element(`figure="${name}"`));
    for (const width of [1280, 320, 700]) {
      await page.setViewportSize({ width, height: 800 });
      const slack = () =>
        figure.evaluate(() => [
          innerWidth,
          document.documentElement.scrollWidth - innerWidth,
          innerHeight - Math.ceil(document.body.getBoundingClientRect().height),
        ]);
      await expect.poll(slack).toEqual([Math.min(900, width - 16), 0, 0]);
    }
    const { violations } = await new AxeBuilder({ page }).analyze();
    expect(violations.map(({ id, nodes }) => [id, nodes[0].html])).toEqual([]);
  });
}

test("a figure can fill the screen, and come back to its place", async ({ host, page }) => {
  const maze = await host(element('figure="maze"'));
  await button(maze, "Step back").click();
  // The frame learns its height by message.
  const slack = () => innerHeight - Math.ceil(document.body.getBoundingClientRect().height);
  await expect.poll(() => maze.evaluate(slack)).toBe(0);
  const before = await page.locator("four-ways").boundingBox();
  await button(maze, "Full screen").click();
  await expect.poll(() => maze.evaluate(() => innerWidth)).toBe(1280);
  await button(maze, "Full screen").click();
  await expect.poll(() => maze.evaluate(() => innerWidth)).toBe(900);
  await expect.poll(() => page.locator("four-ways").boundingBox()).toEqual(before);
});

test("a wrong attribute is named, in place of the figure", async ({ host, page }) => {
  for (const [attributes, words] of [
    ["", "It needs the attribute “figure”: race, drive, sandbox, maze or homework."],
    ['figure="graph"', 'figure="graph" is not race, drive, sandbox, maze or homework.'],
    ['figure="maze" theme="<i>pink</i>"', 'theme="<i>pink</i>" is not light, dark or auto.'],
  ]) {
    await host(element(attributes));
    await expect(page.getByRole("alert")).toContainText(words);
  }
  for (const [attributes, words] of [
    [
      'figure="maze" sead="7"',
      "no attribute “sead”. Use size, seed, loops, weight, link or theme.",
    ],
    ['figure="race" to="<i>Paris</i>"', 'to="<i>Paris</i>" is not a city on the map.'],
  ]) {
    await host(element(attributes));
    await expect(frameIn(page).getByRole("alert")).toContainText(words);
    await expect(frameIn(page).locator("[data-figure]")).toBeHidden();
  }
  const maze = await host(element('figure="maze" link="#maze=1.12-8-10"'));
  await expect(maze.getByRole("alert")).toContainText("This link is damaged");
});

test("a copy of embed.js without the site says what is missing", async ({ host, page }) => {
  const intercept = (path) => (path === "embed.js" ? {} : { body: "Not here" });
  const stray = await serve(`${ROOT}www/root`, { intercept });
  await host(element('figure="maze"'), `${stray.url}embed.js`);
  await expect(page.getByRole("alert")).toContainText("embed-maze.html could not be loaded");
  stray.close();
});

test("the theme can be fixed against the browser's, and dashed names and flex rows work", async ({
  host,
  page,
}) => {
  const maze = await host(
    `<div style="display: flex"><p>Beside</p>${element('figure="maze" theme="dark" maze-size="12"')}</div>`,
  );
  await expect(frameIn(page).locator("body")).toHaveCSS("background-color", "rgb(25, 26, 29)");
  await expect(maze.locator("canvas[data-cols='12']")).toBeVisible();
  expect((await page.locator("four-ways").boundingBox()).width).toBe(900);
});

test("a frame that may not fill the screen or copy offers what it can", async ({
  host,
  page,
  baseURL,
}) => {
  await host(`<iframe src="${baseURL}embed-maze.html#size=72" width="900" height="800"></iframe>`);
  const maze = page.locator("iframe").contentFrame().locator("[data-set-up]");
  await maze.evaluate(() => void (navigator.clipboard.writeText = () => Promise.reject()));
  await button(maze, "Copy as text").click();
  expect(await maze.getByRole("dialog").getByRole("textbox").inputValue()).toHaveLength(146 * 97);
  await expect(button(maze, "Full screen")).toHaveCount(0);
});

test.describe("in motion", () => {
  test.use(site.MOTION);

  test("a figure waits until it is scrolled to", async ({ host, page }) => {
    const maze = await host(`<div style="height: 1000px"></div>${element('figure="maze"')}`);
    await expect(maze).toBeAttached();
    await page.waitForTimeout(500);
    expect(await stepOf(maze)).toBe(0);
    await page.mouse.wheel(0, 1000);
    await expect.poll(() => stepOf(maze)).toBeGreaterThan(5);
  });
});
