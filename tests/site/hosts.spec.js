// The built site on careless hosts, in folders, from disk and behind stale caches.

import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { gzipSync } from "node:zlib";
import { DIST, serve } from "../support/servers.js";
import { PAGES, PHONE, addressOf, drag, expect, open, readyAll, result } from "../support/site.js";
import { ready, test as base } from "../support/site.js";

const test = base.extend({
  host: async ({ page }, use) => {
    const servers = [];
    await use(async (options) => servers[servers.push(await serve(DIST, options)) - 1]);
    await page.close();
    servers.forEach((server) => server.close());
  },
});
const forWasm = (answer) => ({ intercept: (path) => path.endsWith(".wasm") && answer });

test("wasm served under the wrong type still runs", async ({ page, host }) => {
  const { url } = await host(forWasm({ headers: { "content-type": "application/octet-stream" } }));
  expect((await result(await open(page, url, "race"), "astar")).searched).toBe(1932);
});

for (const [fault, options] of Object.entries({
  "the wasm is missing": forWasm({ status: 404, body: "<h1>Not found</h1>" }),
  "a page comes in its place": forWasm({ headers: { "content-type": "text/html" }, body: "<p>" }),
  "a script is missing": { intercept: (path) => path.endsWith("board.js") && { status: 404 } },
})) {
  test(`when ${fault}, the page asks for a reload and still reads`, async ({
    page,
    host,
    errors,
  }) => {
    await page.goto((await host(options)).url);
    await expect(page.locator("#failure[role=alert]")).toContainText("reload the page");
    await expect(page.locator("#race .still").first()).toBeVisible();
    await expect(page.locator("#race .readout").first()).toContainText("8,372 cells");
    await page.close();
    errors.length = 0;
  });
}

test("a packed module that is cut off asks for a reload", async ({ page, host, errors }) => {
  const intercept = (path) =>
    path.endsWith("homework.bin") && { body: readFileSync(join(DIST, path)).subarray(0, 100_000) };
  await page.goto(`${(await host({ intercept })).url}homework.html`);
  await expect(page.locator("#failure[role=alert]")).toContainText("reload the page");
  expect(errors.splice(0).join()).toContain("homework.bin is missing or damaged");
});

test("from disk, the page says how to serve it", async ({ page, errors }) => {
  await page.goto(pathToFileURL(join(DIST, "index.html")).href);
  await expect(page.locator("#failure")).toContainText("cargo xtask serve");
  await expect(page.locator("#race .still").first()).toBeVisible();
  await page.close();
  errors.length = 0;
});

test("every page, the fine map and a share link work in a folder", async ({ page, host }) => {
  test.slow();
  const { url, missing } = await host({ prefix: "/a/b/" });
  for (const address of PAGES) {
    await page.goto(url + address);
    await readyAll(page);
  }
  const race = await open(page, url, "race");
  await drag(page, race, ["80,50"]);
  await race.getByLabel("Map").selectOption("us-fine");
  await expect(race.locator("canvas.over").first()).toHaveAttribute("data-cols", "640");
  const [link, found] = [await addressOf(page), await result(race)];
  await page.goto("about:blank");
  await open(page, link, "race");
  await expect.poll(() => result(race)).toEqual(found);
  expect(missing).toEqual([]);
});

// That a changed asset renames the folder is tested in `tools/xtask/src/site/rules.rs`.
test("all the code comes from the folder that a deploy renames", async ({ page, host }) => {
  const asked = [];
  await open(page, (await host({ intercept: (path) => void asked.push(path) })).url, "sandbox");
  const folder = readdirSync(DIST).find((name) => name.startsWith("assets-"));
  expect(asked).toContain(`${folder}/wasm/sandbox_bg.wasm`);
  const others = asked.filter((path) => !path.startsWith(`${folder}/`) && path !== "icon.svg");
  expect(others).toEqual(["index.html"]);
});

// Everything that a page fetches until its first figure is ready and the network is idle.
const MOST_KB_TO_READ = 300;
const MOST_KB = { "sandbox.html": 420, "homework.html": 420, "code.html": 420, "roads.html": 900 };

for (const [screen, settings] of Object.entries({
  desktop: { deviceScaleFactor: 2 },
  phone: { ...PHONE, deviceScaleFactor: 3 },
})) {
  test.describe(() => {
    test.use(settings);
    // Only the article has pictures that depend on the screen.
    for (const address of screen === "phone" ? PAGES : ["index.html"]) {
      const limit = MOST_KB[address] ?? MOST_KB_TO_READ;
      test(`a dense ${screen} needs at most ${limit} kB gzipped to use ${address}`, async ({
        page,
        host,
      }) => {
        const sizes = new Map();
        const intercept = (path) =>
          void sizes.set(path, gzipSync(readFileSync(join(DIST, path))).length);
        await page.goto((await host({ intercept })).url + address);
        await ready(page, page.locator("[data-figure]").first());
        await page.waitForLoadState("networkidle");
        const total = [...sizes.values()].reduce((sum, size) => sum + size) / 1000;
        console.log(`${address} on a ${screen}: ${Math.round(total)} kB`);
        expect(total, [...sizes].join("\n")).toBeLessThanOrEqual(limit);
      });
    }
  });
}
