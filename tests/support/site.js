// What every browser test needs: a page that fails on errors, and ways to work a figure.

import { readFileSync } from "node:fs";
import { test as base, expect } from "@playwright/test";
import { addLag } from "./lag.js";

export { expect };

/** Every page in the header of the built site. */
export const PAGES = [
  ...readFileSync(new URL("../../dist/index.html", import.meta.url), "utf8")
    .match(/<nav.*?<\/nav>/s)[0]
    .matchAll(/[\w-]+\.html/g),
].map(String);
export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };
export const MOTION = { contextOptions: { reducedMotion: "no-preference" } };

export const test = base.extend({
  context: async ({ context }, use) => {
    if (process.env.LAG) await addLag(context, Number(process.env.LAG));
    await use(context);
  },
  /** What the console said. A test that expects errors checks this and empties it. */
  errors: [
    async ({ page }, use) => {
      const errors = [];
      page.on("pageerror", (error) => errors.push(error.message));
      page.on("console", (message) => message.type() === "error" && errors.push(message.text()));
      await use(errors);
      expect(errors).toEqual([]);
    },
    { auto: true },
  ],
});

/** Scrolls to the first figure of that name, or to a locator, and waits for its first drawing. */
export async function ready(page, name) {
  const figure = typeof name === "string" ? page.locator(`[data-figure="${name}"]`).first() : name;
  await figure.evaluate((element) => element.scrollIntoView({ block: "center" }));
  await expect(figure).toHaveAttribute("data-ready");
  return figure;
}

/** Starts every figure that is on show, and returns them. */
export async function readyAll(page) {
  const figures = await page.locator("[data-figure]:visible").all();
  for (const figure of figures) await ready(page, figure);
  return figures;
}

export async function open(page, address, name) {
  await page.goto(address);
  return ready(page, name);
}

export const button = (figure, name) =>
  figure.getByRole("button", { name: new RegExp(`^${name}`) });

/** Unlike `page.url()`, this never lags behind the page. */
export const addressOf = (page) => page.evaluate(() => location.href);

export const stepOf = async (figure) => Number(await figure.getAttribute("data-step"));

/** A readout's public attributes. */
export function result(figure, algorithm) {
  const readout = figure.locator(algorithm ? `[data-run="${algorithm}"]` : "[data-run]").first();
  return readout.evaluate(({ dataset: { searched, cost, from, to } }) => ({
    searched: Number(searched),
    cost: cost === "" ? null : Number(Number(cost).toFixed(2)),
    from,
    to,
  }));
}

/** The different heights that a figure takes as it plays: at every step, or at evenly spaced stops. */
export function heightsOf(figure, mostStops = Infinity) {
  return figure.evaluate((element, mostStops) => {
    const { length } = element.view.player;
    const stops = Math.min(length, mostStops);
    const heights = Array.from({ length: stops + 1 }, (_, stop) => {
      element.control({ seek: Math.round((length * stop) / (stops || 1)) });
      return element.offsetHeight;
    });
    return [...new Set(heights)];
  }, mostStops);
}

/** Where a cell's centre is in the window. */
export function cellAt(figure, x, y, board = 0) {
  return figure
    .locator("canvas[data-cols]")
    .nth(board)
    .evaluate(
      (canvas, [x, y]) => {
        const { left, top, width, height } = canvas.getBoundingClientRect();
        const { cols, rows } = canvas.dataset;
        return [left + ((x + 0.5) * width) / cols, top + ((y + 0.5) * height) / rows];
      },
      [x, y],
    );
}

/** Presses on the first cell (`"x,y"` or `[x, y]`), jumps to each of the others in one move, and lets go. */
export async function drag(page, figure, cells, { board = 0, release = true } = {}) {
  for (const [index, cell] of cells.entries()) {
    const [x, y] = String(cell).split(",").map(Number);
    await page.mouse.move(...(await cellAt(figure, x, y, board)));
    if (index === 0) await page.mouse.down();
  }
  if (release) await page.mouse.up();
}

/** A real finger, which the browser may take for scrolling. */
export async function swipe(page, points, ending = "touchEnd") {
  const session = await page.context().newCDPSession(page);
  for (const [index, [x, y]] of points.entries()) {
    const type = index === 0 ? "touchStart" : "touchMove";
    await session.send("Input.dispatchTouchEvent", { type, touchPoints: [{ x, y }] });
  }
  await session.send("Input.dispatchTouchEvent", { type: ending, touchPoints: [] });
  await session.detach();
}
