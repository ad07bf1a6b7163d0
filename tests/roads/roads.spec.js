// What only a browser can show of the roads page. `crates/figures/tests/roads` has the rules.

import { gzipSync } from "node:zlib";

import * as site from "../support/site.js";

const { PHONE, addressOf, button, cellAt, drag, expect, open, ready, result, test } = site;

const JACKSONVILLE = [126, 78];
const STREET = `<osm><node id="1" lat="0" lon="0"/><node id="2" lat="0" lon="0.009"/>
<way id="1"><nd ref="1"/><nd ref="2"/><tag k="highway" v="road"/><tag k="name" v="&lt;i>Long Lane"/></way></osm>`;

test("a dragged end is followed, marks the prose, and survives a reload", async ({ page }) => {
  const race = await open(page, "roads.html", "drive");
  const florida = await result(race, "hierarchy");
  expect(florida.cost / 3600).toBeCloseTo(43.6, 0);
  await drag(page, race, [JACKSONVILLE, [80, 55]], { release: false });
  const dragged = await result(race, "hierarchy");
  expect(dragged.cost).toBeLessThan(florida.cost * 0.8);
  await page.mouse.up();
  expect((await result(race, "dijkstra")).cost).toBe(dragged.cost);
  await expect(page.locator("[data-about=drive] .aside-note")).toBeVisible();

  await expect.poll(() => addressOf(page)).toContain("#drive=2.");
  await page.reload();
  expect(await result(await ready(page, "drive"), "hierarchy")).toEqual(dragged);
});

test("the shortcuts are wrong until they are repaired", async ({ page }) => {
  const traffic = await open(page, "roads.html", "traffic");
  const verdict = traffic.locator("[data-run=hierarchy] .verdict");
  await expect(verdict).toHaveText("wrong");
  await button(traffic, "Repair").click();
  await expect(verdict).toHaveText("fastest");
  expect((await result(traffic, "hierarchy")).cost).toBe((await result(traffic, "dijkstra")).cost);
  await expect(page.locator("[data-about=traffic] .aside-note")).toBeVisible();

  await expect.poll(() => addressOf(page)).toContain("traffic=2.");
  await page.reload();
  await ready(page, "traffic");
  await expect(verdict).toHaveText("fastest");
});

test("a search over roads goes round the block", async ({ page }) => {
  const turning = await open(page, "roads.html", "turning");
  await turning.getByRole("radio", { name: "Roads" }).check();
  await turning.getByRole("slider", { name: "Position" }).press("End");
  await expect(turning.locator(".narration")).toContainText("S–X–A–B–C–X–G takes 10");
});

test("the reader's town opens without a request, and a cut file loses nothing", async ({
  page,
}) => {
  const town = await open(page, "roads.html", "town");
  await page.waitForLoadState("networkidle");
  await page.context().setOffline(true);
  const pick = (name, buffer) =>
    town.locator("[type=file]").setInputFiles({ name, mimeType: "", buffer });
  await pick("map.osm.gz", gzipSync(STREET));
  await expect(town.locator(".legs")).toHaveText("<i>Long Lane 1.0 km");
  await pick("half.osm", Buffer.from(STREET.slice(0, -12)));
  await expect(town.getByRole("alert")).toContainText("half.osm: the file is cut off");
  await expect(town.locator(".legs")).toContainText("Long Lane");
  await button(town, "Back to Helsinki").click();
  await expect(town.locator(".caption")).toContainText("Central Helsinki");
});

test.describe("on a phone", () => {
  test.use({ ...PHONE, deviceScaleFactor: 3 });

  test("two fingers zoom the map, not the page", async ({ page }) => {
    const race = await open(page, "roads.html", "drive");
    const [x, y] = await cellAt(race, 80, 52);
    const session = await page.context().newCDPSession(page);
    const touch = (type, ...gaps) =>
      session.send("Input.dispatchTouchEvent", {
        type,
        touchPoints: gaps.map((gap, id) => ({ x: x + gap, y, id })),
      });
    await touch("touchStart", -20);
    await touch("touchStart", -20, 20);
    for (const gap of [40, 60, 80]) await touch("touchMove", -gap, gap);
    await touch("touchEnd");
    await expect(button(race, "Zoom out")).toHaveAttribute("aria-disabled", "false");
    expect(await page.evaluate(() => visualViewport.scale)).toBe(1);
  });
});

test.describe(() => {
  test.use({ javaScriptEnabled: false });
  test("without scripts, every figure has its picture", async ({ page }) => {
    await page.goto("roads.html");
    const figures = await page.locator("[data-figure]").all();
    expect(figures.length).toBeGreaterThan(9);
    for (const figure of figures) {
      const still = figure.locator(".still").first();
      await still.scrollIntoViewIfNeeded();
      await expect(still).toHaveJSProperty("complete", true);
      expect(await still.evaluate((image) => image.naturalWidth)).toBeGreaterThan(100);
    }
  });
});
