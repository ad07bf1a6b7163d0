import { readFileSync } from "node:fs";
import { PHONE, button, expect, heightsOf, ready, result, test } from "../support/site.js";

const FIXTURES = new URL("../../crates/figures/tests/fixtures/", import.meta.url);
const fixture = (name) => readFileSync(new URL(name, FIXTURES), "utf8").trim();

async function openFigure(page, id) {
  await page.goto("graphs.html");
  return ready(page, page.locator(`#${id}`));
}

const vertex = (figure, name) => button(figure, `Vertex ${name}\\b`);

test("the list and the matrix follow the chosen vertex", async ({ page }) => {
  const figure = await openFigure(page, "storage");
  await button(figure, "From G").click();
  await expect(figure.locator("tr.chosen")).toHaveText([/^GD 9 F 3 H 3/, "G933"]);
  await figure.getByLabel("One-way edges").check();
  await expect(figure.getByRole("status")).toContainText("No edge leads out of G.");
});

test("a stack and a queue hold the same vertices in different orders", async ({ page }) => {
  await page.goto("graphs.html");
  for (const id of ["dfs", "bfs"]) {
    const figure = await ready(page, page.locator(`#${id}`));
    await figure.getByRole("slider").fill("8");
  }
  await expect(page.locator("#dfs .container li")).toHaveText(["D", "F", "E"]);
  await expect(page.locator("#bfs .container li")).toHaveText(["D", "E", "F"]);
  await expect(page.locator("#dfs .calls li")).toHaveText(["S", "A", "C"]);
});

test("breadth-first answers 10 and Dijkstra 3", async ({ page }) => {
  const figure = await openFigure(page, "triangle");
  expect(await result(figure, "bfs")).toMatchObject({ cost: 10, from: "S", to: "D" });
  expect(await result(figure, "dijkstra")).toMatchObject({ cost: 3 });
  await vertex(figure, "D").last().hover();
  await expect(figure.locator(".inspector")).toContainText("The way back: D → M → S.");
});

test("a phrase in the prose seeks to a relaxation that improves", async ({ page }) => {
  const figure = await openFigure(page, "dijkstra");
  await button(page, "C lowers it to 6").click();
  await expect(figure.locator(".narration p")).toContainText("which beats the 8 it held");
  await expect(figure.locator(".pill.lost")).toHaveText(["7", "8"]);
});

test("the heap pushes and pops, and refuses what is not a number", async ({ page }) => {
  const figure = await openFigure(page, "heap");
  await figure.getByLabel("Number to push").fill("1");
  await button(figure, "Push").click();
  const picture = figure.locator(".picture svg");
  await expect(picture).toHaveAccessibleName(/\[1, 3, 8, 9, 5, 12, 10, 14, 11, 6\]/);
  await button(figure, "Pop").click();
  await expect(picture).toHaveAccessibleName(/\[3, 5, 8, 9, 6, 12, 10, 14, 11\]/);
  await figure.getByLabel("Number to push").fill("x");
  await button(figure, "Push").click();
  await expect(figure.getByRole("alert")).toContainText("whole number");
});

const DRAWN = fixture("graph-link-1.txt");
const TYPED = fixture("homework-link-2.txt");

test("the page sends its graph to the homework page, where A* does the same", async ({ page }) => {
  const here = await result(await openFigure(page, "astar"));
  await page.getByRole("link", { name: "Change our graph" }).click();
  await page.waitForURL(/homework\.html/);
  expect(await result(await ready(page, "homework"), "astar")).toEqual(here);
});

test("a link to either of its old editors opens on the homework page", async ({ page }) => {
  await page.goto("graphs.html");
  await page.goto(`graphs.html#graph=${DRAWN}`);
  await page.waitForURL(/homework\.html/);
  const figure = await ready(page, "homework");
  expect(await result(figure, "dijkstra")).toMatchObject({ cost: 10, from: "S", to: "G" });
  await expect(figure.locator("textarea")).toHaveValue(/^S A 5\n[^]*h\(S\) = 6\n/);

  await page.goto(`graphs.html#homework=${TYPED}`);
  await expect(figure.locator("textarea")).toHaveValue(/^# week 3/);
  await page.goto(`graphs.html#graph=${DRAWN.slice(0, -10)}`);
  await expect(figure.getByRole("alert")).toContainText("damaged");
});

test("an old link with two graphs offers both", async ({ page }) => {
  await page.goto(`graphs.html#graph=${DRAWN}&homework=${TYPED}`);
  const link = (name) => page.getByRole("link", { name });
  await expect(link("was drawn")).toHaveAttribute("href", `homework.html#homework=graph-${DRAWN}`);
  await link("was typed").click();
  await expect(page.locator("textarea")).toHaveValue(/^# week 3/);
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("no figure changes height as it plays", async ({ page }) => {
    await page.goto("graphs.html");
    for (const figure of await page.locator("[data-figure]:has(.player)").all()) {
      await ready(page, figure);
      expect(await heightsOf(figure), await figure.getAttribute("id")).toHaveLength(1);
    }
  });
});

test("Enter pushes on the heap", async ({ page }) => {
  const heap = await openFigure(page, "heap");
  await heap.getByLabel("Number to push").fill("42");
  await page.keyboard.press("Enter");
  await expect(heap.locator("svg[role=group]")).toHaveAttribute("aria-label", /42/);
});
