// The navigation meshes: their module, a real pointer and a real address.

import { addressOf, drag, expect, ready, result, test } from "../support/site.js";

test("the meshes are fetched late, follow a dragged obstacle, and survive a reload", async ({
  page,
}) => {
  const fetched = [];
  page.on("request", (request) => request.url().includes("meshes_bg") && fetched.push(request));
  await page.goto("games.html");
  await ready(page, "opening");
  expect(fetched).toHaveLength(0);

  const yard = await ready(page, "yard");
  expect(fetched).toHaveLength(1);
  await yard.getByRole("radio", { name: "Polyanya" }).check();
  await expect(yard.locator(".verdict")).toHaveText("shortest");
  const before = await result(yard);
  await drag(page, yard, ["31,51", "33,45"]);
  const after = await result(yard);
  expect(after.cost).not.toBe(before.cost);
  await expect(page.locator("[data-about=yard]")).toHaveClass(/stale/);

  await expect.poll(() => addressOf(page)).toMatch(/#yard=1\.2-.*-33-45-/);
  await page.reload();
  expect(await result(await ready(page, "yard"))).toEqual(after);

  await page.getByRole("button", { name: "Move the goal" }).click();
  await expect(yard.locator(".verdict")).toContainText("too long");
});
