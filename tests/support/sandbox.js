// Ways to work the sandbox, and to see what it holds.

import { readFile } from "node:fs/promises";
import { button, open } from "./site.js";

export const INPUTS = new URL("../../crates/pathfiles/tests/inputs/", import.meta.url).pathname;

export const LEVELS = new URL("../../crates/fourways/tests/levels/fixtures/", import.meta.url)
  .pathname;

export const openSandbox = (page, hash = "") => open(page, `sandbox.html${hash}`, "sandbox");

export async function openEmpty(page) {
  const figure = await openSandbox(page);
  await button(figure, "Empty").click();
  await figure.locator(".board").first().scrollIntoViewIfNeeded();
  return figure;
}

export const choose = (figure, name) => figure.getByRole("radio", { name }).check();

export const gridText = (figure) => figure.evaluate(({ model }) => model.exportAs("file"));

/** The cells that the saved grid shows with this symbol, as `x,y`. */
export async function cellsOf(figure, symbol) {
  const rows = (await gridText(figure)).split("\n").filter((row) => /^[#.~]+$/.test(row));
  return rows.flatMap((row, y) => [...row].flatMap((it, x) => (it === symbol ? `${x},${y}` : [])));
}

export function openText(figure, text, name = "grid.txt") {
  const file = { name, mimeType: "text/plain", buffer: Buffer.from(text) };
  return figure.locator("[type=file]").setInputFiles(file);
}

/** A Moving AI map with scattered walls. */
export function bigMap(side) {
  const cell = (x, y) => (x % 4 === 2 && (x * 7 + y * y * 13 + x * y) % 11 < 4 ? "@" : ".");
  const row = (_, y) => Array.from({ length: side }, (_, x) => cell(x, y)).join("");
  const rows = Array.from({ length: side }, row).join("\n");
  return `type octile\nheight ${side}\nwidth ${side}\nmap\n${rows}\n`;
}

export async function download(page, trigger) {
  const [file] = await Promise.all([page.waitForEvent("download"), trigger.click()]);
  return readFile(await file.path());
}

/** The colour of a cell beneath the route and the numbers. */
export function colourOf(figure, x, y) {
  const read = (canvas, [x, y]) => [...canvas.getContext("2d").getImageData(x, y, 1, 1).data];
  return figure.locator("canvas.under").first().evaluate(read, [x, y]);
}
