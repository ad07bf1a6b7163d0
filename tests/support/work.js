// Ways to see and fill the store of a reader's work.

import { button, expect } from "./site.js";

/** Opens the Recent list, and returns its entries. */
export async function recent(figure) {
  await button(figure, "Recent").click();
  await expect(figure.locator(".shelf")).toBeVisible();
  return figure.locator("[data-recent]");
}

/** Presses an entry of that list, and waits until the store has handed it to the figure. */
export async function reopen(figure, entry) {
  const changes = () => figure.evaluate(({ view }) => view.stamp.changes);
  const before = await changes();
  await entry.click();
  await expect.poll(changes).not.toBe(before);
}

/** Makes the database as version 1 of it was, with these records. */
export async function storeAsVersion1(page, records) {
  await page.goto("lesson.html");
  await page.evaluate(async (records) => {
    const request = indexedDB.open("fourways", 1);
    request.onupgradeneeded = () => {
      const table = request.result.createObjectStore("work", { keyPath: "id" });
      records.forEach((record) => table.put(record));
    };
    await new Promise((resolve) => (request.onsuccess = resolve));
    request.result.close();
  }, records);
}

/** Lets a test close the page's connections to the database, as Safari does in the background. */
export function allowDrops(context) {
  return context.addInitScript(() => {
    const [open, requests] = [IDBFactory.prototype.open, []];
    IDBFactory.prototype.open = function (...names) {
      requests.push(open.apply(this, names));
      return requests.at(-1);
    };
    window.dropConnections = () =>
      requests.forEach((request) => request.readyState === "done" && request.result?.close());
  });
}
