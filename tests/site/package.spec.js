// What `cargo xtask package` writes.

import { copyFile, readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import extract from "extract-zip";
import { openCode, showFailure } from "../support/code.js";
import { LEVELS } from "../support/sandbox.js";
import { serve, TARGET } from "../support/servers.js";
import * as site from "../support/site.js";

const { expect, open, ready, button, result, PAGES } = site;

const PACKAGE = join(TARGET, "package-site/four-ways-to-florida");

const test = site.test.extend({
  /** The address of the one file, alone in a folder under a new name, with no network. */
  file: async ({ context }, use, testInfo) => {
    const path = testInfo.outputPath("my copy (2).html");
    await copyFile(`${PACKAGE}.html`, path);
    await context.setOffline(true);
    await use(pathToFileURL(path).href);
  },
});

test("the unpacked archive runs the race", async ({ page }, testInfo) => {
  await extract(`${PACKAGE}.zip`, { dir: testInfo.outputDir });
  const server = await serve(testInfo.outputDir);
  const race = await open(page, `${server.url}four-ways-to-florida/index.html`, "race");
  expect((await result(race, "astar")).searched).toBe(1932);
  await button(race, "Reverse").click();
  await expect(race.locator(".trip")).toHaveText("Jacksonville to Corvallis");
  await page.goto(`${server.url}four-ways-to-florida/manual.html`);
  const [offline] = await Promise.all([
    page.waitForEvent("download"),
    page.getByRole("link", { name: "as one file" }).click(),
  ]);
  expect((await readFile(await offline.path())).equals(await readFile(`${PACKAGE}.html`))).toBe(
    true,
  );
  expect(server.missing).toEqual([]);
  server.close();
});

test("the one file runs the race, on the fine map too, with its picture and fonts", async ({
  page,
  file,
}) => {
  const race = await open(page, file, "race");
  expect((await result(race, "astar")).searched).toBe(1932);
  await expect(race.locator("img.base").first()).toHaveJSProperty("complete", true);
  expect(
    await race
      .locator("img.base")
      .first()
      .evaluate((it) => it.naturalWidth),
  ).toBeGreaterThan(0);
  await expect
    .poll(() =>
      page.evaluate(() =>
        [...document.fonts]
          .filter((font) => font.display === "optional")
          .map((font) => font.status),
      ),
    )
    .toEqual(Array(4).fill("loaded"));
  await race.getByRole("combobox", { name: "Map" }).selectOption("us-fine");
  await expect.poll(async () => (await result(race, "dijkstra")).searched).toBeGreaterThan(100_000);
});

for (const [index, address] of PAGES.entries()) {
  test(`in the one file, the header leads to ${address} and its figures start`, async ({
    page,
    file,
  }) => {
    const name = address.replace(".html", "");
    await page.goto(file);
    await page.getByRole("navigation", { name: "Pages" }).getByRole("link").nth(index).click();
    await expect(page).toHaveURL(`${file}?page=${name}`);
    await expect(page.locator("nav [aria-current=page]")).toHaveAttribute("href", `?page=${name}`);
    await site.readyAll(page);
    await expect(page.locator("a[href*='.html']:not([href^=http])")).toHaveCount(0);
  });
}

test("in the one file, links carry what was made, and Back returns to it", async ({
  page,
  file,
}) => {
  const maze = await open(page, `${file}?page=maze`, "loops");
  await button(maze, "New maze").click();
  const made = await result(maze);
  await maze.getByRole("link", { name: "Open in the sandbox" }).click();
  await expect(page).toHaveURL(/\?page=sandbox#grid=/);
  expect(await result(await ready(page, "sandbox"), "astar")).toEqual(made);
  await page.goBack();
  await expect(maze).toBeInViewport();
  await expect(maze).toHaveAttribute("data-ready");
  expect(await result(maze)).toEqual(made);
});

test("the one file opens a picture in the sandbox", async ({ page, file }) => {
  const sandbox = await open(page, `${file}?page=sandbox`, "sandbox");
  await sandbox.locator("[type=file]").setInputFiles(`${LEVELS}drawn-large.png`);
  await expect(sandbox.locator(".summary")).toContainText("9×6 cells");
});

test("the one file checks JavaScript, and says that it has no Python", async ({ page, file }) => {
  const figure = await openCode(page, `${file}?page=code`);
  await expect(figure.locator(".cm-content")).toBeVisible();
  await button(figure, "Check").click();
  await expect(figure.locator(".refusal:visible")).toContainText("leaves Python out");
  await showFailure(figure);
  await expect(figure).toHaveAttribute("data-fault", "never-improves");
});

test("the one file's footer leads to the licences", async ({ page, file }) => {
  await page.goto(file);
  await page.getByRole("link", { name: "licences" }).click();
  await expect(page.locator("body")).toContainText(/Open Font License[^]*wasm-bindgen/);
});

test("the one file says so when it is cut short, or lacks a page", async ({ page, file }) => {
  await page.goto(`${file}?page=florida`);
  await expect(page.getByRole("alert")).toContainText("no such page");
  await writeFile(new URL(file), (await readFile(new URL(file))).subarray(0, 500_000));
  await page.goto(file);
  await expect(page.locator("body")).toContainText("cut short");
});
