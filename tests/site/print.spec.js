// What comes out of a printer, read back from the PDF.

import { execFileSync } from "node:child_process";
import { find } from "../support/programs.js";
import { expect, open, test } from "../support/site.js";

const poppler = (program, input, ...flags) =>
  execFileSync(find([program], "poppler-utils"), flags, { input, maxBuffer: 1 << 26 });

/** The share of the first page's pixels that pass the test. */
async function shareOf(page, isWanted) {
  const pixels = poppler("pdftoppm", await page.pdf({ pageRanges: "1" }), "-r", "40", "-");
  const colours = pixels.subarray(pixels.indexOf("255\n") + 4);
  let count = 0;
  for (let at = 0; at < colours.length; at += 3) count += isWanted(...colours.subarray(at, at + 3));
  return (3 * count) / colours.length;
}

test("a figure that has started prints with its ground", async ({ page }) => {
  const sandbox = await open(page, "sandbox.html", "sandbox");
  await sandbox.evaluate((figure) => figure.send({ preset: "swamp" }));
  const isMud = (red, green, blue) => Math.hypot(red - 208, green - 190, blue - 157) < 20;
  expect(await shareOf(page, isMud)).toBeGreaterThan(0.02);
  await open(page, "index.html", "race");
  const isSea = (red, green, blue) => blue > red + 10 && green > 200 && red > 190;
  expect(await shareOf(page, isSea)).toBeGreaterThan(0.02);
});

test("a tall maze prints whole", async ({ page }) => {
  const figure = await open(page, "maze.html", "text");
  const rows = [
    "#".repeat(150),
    `#S${".".repeat(147)}#`,
    ...Array(40).fill(`#${".".repeat(148)}#`),
    `#${".".repeat(147)}G#`,
    "#".repeat(150),
  ];
  await figure.getByLabel("Your maze").fill(rows.join("\n"));
  await expect(figure.locator("[data-cols='150']")).toBeVisible();
  const text = String(poppler("pdftotext", await page.pdf(), "-", "-"));
  expect(text.match(/^#[.*]{147}G#$/gm)).toHaveLength(2);
});

test("a wide table prints whole, in parts", async ({ page }) => {
  const figure = await open(page, "homework.html", "homework");
  await figure.getByLabel("Example").selectOption("distances");
  await figure
    .locator("[data-typed]")
    .fill(Array.from({ length: 25 }, (_, at) => `v${at} v${at + 1} 1001`).join("\n"));
  await expect(figure.locator(".working.steps")).toContainText("25025");
  expect(String(poppler("pdftotext", await page.pdf(), "-layout", "-", "-"))).toMatch(
    /Step +Expanded +v0 [^]*Step +Expanded .* v25/,
  );
});

test("a problem sheet prints alone, with its key overleaf", async ({ page }) => {
  const figure = await open(page, "homework.html", "homework");
  await page.evaluate(() => (window.print = () => {}));
  await figure.getByRole("button", { name: "Hide the answer" }).click();
  await figure.getByRole("button", { name: "Print sheet" }).click();
  const [problem, key, rest] = String(poppler("pdftotext", await page.pdf(), "-", "-")).split("\f");
  expect(problem).toMatch(/Run A\* from S to G[^]*Rules: Ties go to[^]*Frontier/);
  expect([problem.includes("costs"), key.includes("costs 10"), rest]).toEqual([false, true, ""]);
});
