import { execFileSync } from "node:child_process";
import { PHONE, button, expect, open, ready, test } from "../support/site.js";

const openSheet = (page, code) => open(page, `homework.html#exercise=${code}`, "homework");

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a sheet's link opens a table that is marked and kept", async ({ page }) => {
    const figure = await openSheet(page, "1.42.3.7.astar");
    const cell = (name) => figure.getByLabel(`Row 1: ${name}`, { exact: true });
    await cell("Expanded").selectOption("S");
    await cell("g").pressSequentially("12");
    await expect(cell("g")).toBeFocused();
    await button(figure, "Check$").click();
    await expect(cell("g")).toHaveAttribute("aria-invalid");
    await expect(figure.locator(".attempt .marking")).toContainText("so its g is 0");
    await button(figure, "Recent").click();
    await expect(figure.locator("[data-recent]").first()).toBeVisible();
    await page.reload();
    await ready(page, figure);
    await expect(cell("g")).toHaveValue("12");
    const text = await figure.locator("textarea").inputValue();
    await button(figure, "Another one").click();
    await expect(figure.locator("textarea")).not.toHaveValue(text);
    await expect(cell("g")).toHaveValue("");
  });
});

test("a printed class set has a page for each student, and then the keys", async ({ page }) => {
  await page.addInitScript(() => (window.print = () => (document.title = "printing")));
  const figure = await openSheet(page, "1.5.1.12.dijkstra");
  await figure.getByLabel("Students").fill("3");
  await button(figure, "Print the class set").click();
  await expect(page).toHaveTitle("printing");
  const input = await page.pdf({ format: "Letter" });
  const read = (...flags) => execFileSync("pdftotext", [...flags, "-", "-"], { input }).toString();
  const pages = read().split("\f");
  for (const number of [1, 2, 3]) {
    expect(pages[number - 1]).toMatch(
      new RegExp(`^Exercise ${number}[^]*exercise=1.5.${number}.12.dijkstra`),
    );
  }
  expect(pages[3]).toMatch(/^Key 1/);
  const boxes = [...read("-bbox").matchAll(/yMin="([\d.]+)" xMax="([\d.]+)" yMax="([\d.]+)"/g)];
  expect(Math.min(...boxes.map(([, top, , bottom]) => bottom - top))).toBeGreaterThanOrEqual(9);
  expect(Math.max(...boxes.map(([, , right]) => right))).toBeLessThan(612 - 30);
});
