// The page on heuristics, as far as its landmarks.

import { readFileSync } from "node:fs";
import { PHONE, addressOf, button, drag, expect, open, ready } from "../support/site.js";
import { result, swipe, test } from "../support/site.js";

const OLD_LINK = readFileSync(
  new URL("../../crates/figures/tests/fixtures/article-1.txt", import.meta.url),
  "utf8",
).trim();

test("the article's links to its weight and landmarks open here, on their trip", async ({
  page,
}) => {
  await page.goto(`index.html#${OLD_LINK}`);
  await expect(page).toHaveURL(/heuristics\.html/);
  await expect(page.locator("#weight")).toBeInViewport();
  await expect(page.locator("#weight .trip")).toContainText("Denver to San Francisco");
  await expect(page.locator("#weight .slider input")).toHaveValue("1.5");
  await expect(await ready(page, "landmarks")).toContainText("with 3 landmarks");

  await page.goto(`index.html#${OLD_LINK.replace(/&weight=[^&]+/, "")}`);
  await expect(page.locator("#landmarks")).toBeInViewport();
});

test("an address that also holds a drawing stays with it, and offers the rest", async ({
  page,
}) => {
  await page.goto(`index.html#grid-at=1.0.00000000&${OLD_LINK}`);
  await page.getByRole("link", { name: "See them on the heuristics page" }).click();
  await expect(page.locator("#weight .slider input")).toHaveValue("1.5");
});

test("the weight runs from Dijkstra to a dearer, quicker route", async ({ page }) => {
  const figure = await open(page, "heuristics.html", "weight");
  const slider = figure.getByRole("slider", { name: "Weight of the guess" });
  await slider.fill("0");
  expect(await result(figure)).toMatchObject({ searched: 8736, cost: 169.24 });
  await slider.fill("3");
  expect((await result(figure)).searched).toBeLessThan(300);
  await expect(figure.locator(".verdict")).toContainText("over the cheapest");
});

test("landmarks can be added, moved and removed, at no change in cost", async ({ page }) => {
  const figure = await open(page, "heuristics.html", "landmarks");
  const surveyed = async () => {
    const { searched, cost } = await result(figure.locator(".panel").last());
    expect(cost).toBe(169.24);
    return searched;
  };
  await button(figure, "Clear").click();
  expect(await surveyed()).toBe(6494);
  await drag(page, figure, ["75,75"], { board: 1 });
  const aside = await surveyed();
  await drag(page, figure, ["75,75", "40,30", "14,8"], { board: 1 });
  expect(await surveyed()).toBeLessThan(aside - 1000);
  await drag(page, figure, ["14,8"], { board: 1 });
  expect(await surveyed()).toBe(6494);
});

test("reopening mends an inconsistent heuristic, and the link keeps the choice", async ({
  page,
}) => {
  const figure = await open(page, "heuristics.html", page.locator("#consistent-graph"));
  expect((await result(figure)).cost).toBe(6);
  await figure.getByRole("radio", { name: "Reopening" }).check();
  const link = await addressOf(page);
  await page.goto("about:blank");
  await page.goto(link);
  await expect(figure).toBeInViewport();
  await expect(figure.locator("[data-run]")).toHaveAttribute("data-cost", "5");
  await expect(page.locator("[data-about=consistent-graph] .aside-note")).toBeVisible();
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a finger drags a knob, and the page stays still", async ({ page }) => {
    const figure = await open(page, "heuristics.html", page.locator("#admissible-graph"));
    const board = figure.locator(".board");
    const before = await board.boundingBox();
    const at = (share) => [before.x + before.width / 2, before.y + before.height * share];
    await swipe(page, [at(0.6), at(0.7), at(0.83)]);
    await expect(figure.locator(".property")).toContainText(/^Admissible/);
    expect((await result(figure)).cost).toBe(4);
    expect(await board.boundingBox()).toEqual(before);
  });
});
