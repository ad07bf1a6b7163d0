// The Recent list: naming, deleting, saving all to a file, and what earlier releases stored.

import { readFileSync } from "node:fs";
import AxeBuilder from "@axe-core/playwright";
import { download, gridText, openSandbox, openText } from "../support/sandbox.js";
import { PHONE, button, expect, open, result, test } from "../support/site.js";
import { recent, storeAsVersion1 } from "../support/work.js";

const fixture = (name) =>
  readFileSync(new URL(`../../crates/figures/tests/fixtures/${name}`, import.meta.url), "utf8");

async function withFiles(page, names) {
  const figure = await openSandbox(page);
  for (const [index, name] of names.entries()) {
    await openText(figure, `S${".".repeat(index + 2)}\n${".".repeat(index + 2)}G\n`, name);
    await expect(figure.locator(".summary")).toContainText(name);
  }
  return figure;
}

async function restore(page, figure, text) {
  const [chooser] = await Promise.all([
    page.waitForEvent("filechooser"),
    button(figure, "Restore from").click(),
  ]);
  await chooser.setFiles({ name: "work.jsonl", mimeType: "text/plain", buffer: Buffer.from(text) });
}

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a double tap deletes one piece, and that can be undone after a reload", async ({
    page,
  }) => {
    const figure = await withFiles(page, ["a.txt", "b.txt", "c.txt"]);
    const entries = await recent(figure);
    const { x, y } = await button(figure, "Delete b.txt").boundingBox();
    for (let tap = 0; tap < 2; tap++) await page.touchscreen.tap(x + 20, y + 20);
    await expect(entries).toHaveText([/c\.txt/, /a\.txt/]);
    expect((await new AxeBuilder({ page }).include(".shelf").analyze()).violations).toEqual([]);

    await expect(await recent(await openSandbox(page))).toHaveCount(2);
    await figure.getByText("Deleted (1)").click();
    await button(figure, "Undo deleting b.txt").click();
    await expect(entries).toHaveCount(3);
  });
});

test("deleted work is removed for good only when the reader says so twice", async ({ page }) => {
  const figure = await withFiles(page, ["a.txt", "b.txt"]);
  await recent(figure);
  await button(figure, "Delete a.txt").click();
  await page.keyboard.press("Escape");
  const entries = await recent(figure);
  await figure.getByText("Deleted (1)").click();
  await button(figure, "Remove these").click();
  await expect(figure.getByText("Deleted (1)")).toBeVisible();
  page.once("dialog", (dialog) => dialog.accept());
  await button(figure, "Remove these").click();
  await expect(figure.locator(".shelf details")).toBeHidden();
  await expect(entries).toHaveText([/b\.txt/]);
});

test("a name is text, follows the edits, and goes through a file to another browser", async ({
  page,
  browser,
  baseURL,
}) => {
  await page.addInitScript(`navigator.storage.persist = async () => (window.asked = true)`);
  const figure = await withFiles(page, ["a.txt", "b.txt"]);
  expect(await page.evaluate(() => window.asked)).toBe(true);
  const name = "<b>Zürich</b>";
  await recent(figure);
  await button(figure, "Name b.txt").click();
  await page.keyboard.type(`${name}\n`);
  await page.keyboard.press("Escape");
  await figure.evaluate((it) => it.send({ width: 9 }));
  await expect(await recent(figure)).toContainText([name, "a.txt"]);
  const backup = String(await download(page, button(figure, "Save all to")));

  const other = await (await browser.newContext({ baseURL })).newPage();
  const elsewhere = await openSandbox(other);
  const entries = await recent(elsewhere);
  await restore(other, elsewhere, backup.slice(0, -30));
  await expect(elsewhere.locator(".shelf .caption")).toHaveText(/1 piece .* damaged: 3/);
  await openText(elsewhere, backup, "work.jsonl");
  await expect(entries).toContainText([name, "a.txt"]);
  await entries.first().click();
  await expect.poll(() => gridText(elsewhere)).toBe(await gridText(figure));
  await other.context().close();
});

test("version 1 of the file of all work still opens", async ({ page }) => {
  const figure = await openSandbox(page);
  const entries = await recent(figure);
  await restore(page, figure, "S..G");
  await expect(figure.locator(".shelf .caption")).toContainText("not made by");
  await restore(page, figure, fixture("all-work-1.jsonl"));
  await expect(entries).toHaveText([/My trap/]);
  await entries.click();
  await expect.poll(async () => (await result(figure)).cost).toBe(32.31);
});

test("version 1 of the database opens whole, with a thousand pieces", async ({ page }) => {
  const released = JSON.parse(fixture("database-1.json"));
  const [title, place] = ["Drawing, 24×15", "sandbox"];
  const more = Array.from({ length: 1000 }, (_, time) => {
    return { id: `${time}`, place, title, time, code: `1.filler.${String(time).padStart(8, "0")}` };
  });
  await storeAsVersion1(page, [...released.map(({ record }) => record), ...more]);
  const drawn = released.find(({ record }) => record.place === "graph");
  for (const { address, figure, file } of released.filter((piece) => piece !== drawn)) {
    const today = file.replace("fourways grid 1", "fourways grid 2");
    expect(await gridText(await open(page, address, page.locator(figure)))).toBe(today);
  }
  const homework = await open(page, "homework.html", "homework");
  await (await recent(homework)).filter({ hasText: drawn.record.title }).click();
  await expect.poll(() => gridText(homework)).toContain(`${drawn.file}h(A) = 8\n`);
  expect(await result(homework, "astar")).toEqual({ searched: 6, cost: 11, from: "S", to: "G" });
  const figure = await openSandbox(page);
  const entries = await recent(figure);
  await expect(entries).toHaveCount(1002);
  await figure.getByRole("textbox", { name: "Find" }).fill("(777)");
  await expect(entries.locator("visible=true")).toHaveText([/24×15 \(777\)/]);
});
