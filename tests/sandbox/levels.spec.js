// Levels and pictures, in the sandbox.

import { AxeBuilder } from "@axe-core/playwright";
import { readFileSync } from "node:fs";
import { LEVELS, cellsOf, gridText, openSandbox, openText } from "../support/sandbox.js";
import { button, expect, open, ready, result, test } from "../support/site.js";

async function pick(figure, name) {
  await figure.locator("[type=file]").setInputFiles(LEVELS + name);
  await expect(figure.locator(".summary")).toContainText(name);
}

const countOfWalls = async (figure) => (await cellsOf(figure, "#")).length;

test("the reader of levels is fetched only for a level, and its grid is kept", async ({ page }) => {
  const fetched = [];
  page.on("request", (request) => /levels|picker/.test(request.url()) && fetched.push(request));
  const figure = await openSandbox(page);
  await openText(figure, "S.#\n#.G\n");
  await expect(figure.locator(".summary")).toContainText("grid.txt");
  expect(fetched).toEqual([]);

  await pick(figure, "two-layers-packed.tmx");
  const grid = await gridText(figure);
  for (const name of ["two-layers.tmj", "drawn-large.png"]) {
    await pick(figure, name);
    expect(await gridText(figure), name).toBe(grid);
  }
  expect(await result(figure)).toMatchObject({ from: "0,0", to: "8,5", cost: 13 });
  await page.reload();
  expect(await gridText(await ready(page, "sandbox"))).toBe(grid);
});

test("a layer and its walls are picked, undone and picked again", async ({ page }) => {
  const figure = await openSandbox(page);
  await pick(figure, "two-layers.tmj");
  const [picker, walls] = [figure.locator(".picker"), await countOfWalls(figure)];
  await button(picker, "Tile 33").click();
  await expect(button(picker, "Tile 33")).toHaveAttribute("aria-pressed", "false");
  expect(await countOfWalls(figure)).toBe(walls - 3);
  await button(picker, "Done").click();

  await pick(figure, "robot-map.pgm");
  await button(figure, "Undo").click();
  await expect(picker).toBeHidden();
  await button(figure, "Pick the walls").click();
  const preview = picker.getByRole("img");
  await expect(preview).toHaveAttribute("width", "9");
  const { width, height } = await preview.boundingBox();
  await preview.click({ position: { x: (width * 3.5) / 9, y: height / 12 } });
  expect(await countOfWalls(figure)).toBe(walls);

  await picker.getByRole("combobox", { name: "Layer" }).selectOption("Ground");
  await expect(figure.locator(".summary")).toContainText("“Ground”");
  await button(picker, "Tile 1 ").click();
  await expect(picker.getByRole("alert")).toContainText("every cell is a wall");
});

test("the picker follows undo, and comes back with its file after a reload", async ({ page }) => {
  const figure = await openSandbox(page);
  await pick(figure, "two-layers.tmj");
  const [tile, walls] = [button(figure, "Tile 33"), await countOfWalls(figure)];
  await tile.click();
  await button(figure, "Undo").click();
  await expect(tile).toHaveAttribute("aria-pressed", "true");
  await button(figure, "Redo").click();
  await expect(tile).toHaveAttribute("aria-pressed", "false");

  await page.reload();
  await expect((await ready(page, "sandbox")).locator(".summary")).toContainText("two-layers.tmj");
  expect(await countOfWalls(figure)).toBe(walls - 3);
  await button(figure, "Pick the walls").click();
  await expect(tile).toHaveAttribute("aria-pressed", "false");
  await tile.click();
  expect(await countOfWalls(figure)).toBe(walls);
});

const MARSH = ["marsh.png", "marsh.tmx", "marsh.tsx"];
const costOf = async (figure) => (await result(figure)).cost;

/** The colour of the art at the middle of a cell, and of the tile's own picture. */
const artAt = (figure, x, y) =>
  figure
    .locator("canvas.base")
    .evaluate(
      (art, at) => [...art.getContext("2d").getImageData(...at, 1, 1).data],
      [8 * x + 4, 8 * y + 4],
    );

test("a map opens with its tileset and art, takes a cost, and comes back whole", async ({
  page,
}) => {
  const figure = await openSandbox(page);
  await figure.locator("[type=file]").setInputFiles(MARSH.map((name) => LEVELS + name));
  await expect.poll(() => result(figure)).toMatchObject({ from: "0,0", to: "6,0", cost: 13 });
  const [grass, marsh] = [await artAt(figure, 0, 3), await artAt(figure, 3, 0)];
  expect([grass[3], marsh[3], String(grass) === String(marsh)]).toEqual([255, 255, false]);

  await figure.getByLabel("Cost of Tile 2").fill("1.5");
  await page.keyboard.press("Enter");
  await expect.poll(() => costOf(figure)).toBe(7.5);
  await page.reload();
  await expect((await ready(page, "sandbox")).locator("canvas.base")).toBeVisible();
  expect([await costOf(figure), await artAt(figure, 3, 0)]).toEqual([7.5, marsh]);
  await button(figure, "Empty").click();
  await expect(figure.locator("canvas.base")).toHaveCount(0);
});

test("a missing tileset is named, a damaged one refused, and a late one taken", async ({
  page,
}) => {
  const figure = await openSandbox(page);
  await pick(figure, "marsh.tmx");
  await expect(figure.locator(".notes")).toContainText("“marsh.tsx” is missing");
  const before = await gridText(figure);
  await openText(figure, '<tileset name="cut', "marsh.tsx");
  await expect(figure.getByRole("alert").first()).toContainText(/marsh.tsx: .*not sound XML/);
  expect(await gridText(figure)).toBe(before);
  await figure.locator("[type=file]").setInputFiles(`${LEVELS}marsh.tsx`);
  await expect.poll(() => costOf(figure)).toBe(13);
  await figure.locator("[type=file]").setInputFiles(`${LEVELS}marsh.png`);
  await expect(figure.locator("canvas.base")).toBeVisible();
});

test("a JPEG is read as its PNG is, and a damaged one is refused", async ({ page }) => {
  const figure = await openSandbox(page);
  const asJpeg = async (bytes) => {
    const bitmap = await createImageBitmap(new Blob([new Uint8Array(bytes)]));
    const canvas = new OffscreenCanvas(bitmap.width, bitmap.height);
    canvas.getContext("2d").drawImage(bitmap, 0, 0);
    const jpeg = await canvas.convertToBlob({ type: "image/jpeg", quality: 0.7 });
    return [...new Uint8Array(await jpeg.arrayBuffer())];
  };
  const jpeg = await page.evaluate(asJpeg, [...readFileSync(`${LEVELS}drawn-large.png`)]);
  await pick(figure, "drawn-large.png");
  const grid = await gridText(figure);
  await openText(figure, jpeg, "photo.jpg");
  await expect(figure.locator(".summary")).toContainText("photo.jpg");
  expect(await gridText(figure)).toBe(grid);
  await openText(figure, jpeg.slice(0, 30), "cut.jpg");
  await expect(figure.getByRole("alert")).toContainText("cut.jpg: this picture is damaged");
});

test("a robot's map is read by its YAML file, whichever comes first", async ({ page }) => {
  const figure = await openSandbox(page);
  const files = ["negated.pgm", "negated.yaml"].map((name) => LEVELS + name);
  for (const order of [files, files.toReversed()]) {
    await button(figure, "Empty").click();
    await figure.locator("[type=file]").setInputFiles(order);
    await expect.poll(() => cellsOf(figure, "#")).toEqual(["1,0", "1,1"]);
  }
});

test("on a phone the picker fits, and holds still under the finger", async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 640 });
  const figure = await openSandbox(page);
  await pick(figure, "robot-map.pgm");
  const unknown = button(figure, "#cdcdcd");
  await unknown.scrollIntoViewIfNeeded();
  const before = await unknown.boundingBox();
  await unknown.click();
  expect(Math.abs((await unknown.boundingBox()).y - before.y)).toBeLessThan(1);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
  expect((await new AxeBuilder({ page }).include(".picker").analyze()).violations).toEqual([]);
});

test("a layer in CSV is offered as tiles, whether or not it passes for costs", async ({ page }) => {
  const figure = await openSandbox(page);
  for (const [name, walls] of [
    ["tiled-layer.csv", "tile 211 as wall"],
    ["empty-is-minus-one.csv", "every tile as wall"],
  ]) {
    await pick(figure, name);
    await button(figure, "Read as tiles").click();
    await expect(figure.locator(".summary")).toContainText(walls);
  }
});

test("what cannot be read is refused by name, here and on the maze page", async ({ page }) => {
  const map = readFileSync(`${LEVELS}tiled-two-tiles.tmx`, "utf8");
  const figure = await openSandbox(page);
  const before = await gridText(figure);
  await openText(figure, map.replace("orthogonal", "staggered"), "hive.tmx");
  await expect(figure.getByRole("alert")).toContainText(/hive.tmx.*staggered/);
  expect(await gridText(figure)).toBe(before);

  await open(page, "maze.html", "maze");
  await page.locator("[type=file]").setInputFiles(`${LEVELS}tiled-two-tiles.tmx`);
  await expect(page.getByRole("alert")).toContainText(/a Tiled map.*sandbox/);
});
