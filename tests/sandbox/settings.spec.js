// What waits behind "More searches and settings".

import { AxeBuilder } from "@axe-core/playwright";
import { choose, gridText, openSandbox } from "../support/sandbox.js";
import { addressOf, button, expect, ready, result, test } from "../support/site.js";

test("two searches are set up behind one control, and travel in the link and the file", async ({
  page,
}) => {
  const figure = await openSandbox(page);
  await expect(figure.getByRole("radio", { name: "Jump points" })).toBeHidden();
  await figure.getByText("More searches and settings").click();
  await choose(figure, "Jump points");
  await figure.getByRole("checkbox", { name: "Compare" }).check();
  await figure.getByRole("combobox", { name: "Second" }).selectOption("astar");
  await figure.getByLabel("Its heuristic").selectOption("chebyshev");
  await figure.getByRole("checkbox", { name: "Show what only one searched" }).check();
  await expect(figure.locator(".dock")).toContainText("only the second");
  const [jumps, astar] = [await result(figure, "jps"), await result(figure, "astar")];
  expect(jumps.cost).toBe(astar.cost);
  expect(await gridText(figure)).toContain("versus astar\nweight 1\nguess chebyshev\n");
  const { violations } = await new AxeBuilder({ page }).include(".more").analyze();
  expect(violations).toEqual([]);

  await expect.poll(() => addressOf(page)).toContain("#grid=4.");
  await page.reload();
  expect(await result(await ready(page, "sandbox"), "astar")).toEqual(astar);
  await button(figure, "Swamp").click();
  await expect(figure.locator(".warning")).toContainText("cost the same");
});

test("a unit's rules and hexagons wait behind the settings, and survive a reload", async ({
  page,
}) => {
  const figure = await openSandbox(page);
  await expect(figure.getByLabel("Unit size")).toBeHidden();
  await figure.getByText("More searches and settings").click();
  await figure.getByLabel("Unit size").fill("2");
  await figure.getByLabel("Limit its range").check();
  await figure.getByRole("combobox", { name: "Cells" }).selectOption("6");
  await expect(figure.locator(".verdict").first()).toHaveText("out of range");
  const grid = await gridText(figure);
  expect(grid).toMatch(/moves 6\n[^]*unit 2\nrange 8\n/);
  await page.reload();
  expect(await gridText(await ready(page, "sandbox"))).toBe(grid);
});
