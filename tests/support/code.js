// Ways to work the code page.

import { button, expect, open } from "./site.js";

export const openCode = (page, address = "code.html") => open(page, address, "code");

/** Puts the text in the editor, as a paste over all that was there would. */
export async function paste(figure, text) {
  await figure.locator(".cm-content").press("ControlOrMeta+a");
  await figure.page().keyboard.insertText(text);
}

/** Presses Check, and returns once there is a verdict. */
export async function check(figure, text) {
  if (text !== undefined) await paste(figure, text);
  await button(figure, "Check").click();
  await expect(figure.locator(".says")).toBeVisible({ timeout: 60_000 });
}

/** The page has no picture and no player until a search has failed, so this has its sample fail. */
export async function showFailure(figure) {
  await figure.getByRole("radio", { name: "JavaScript" }).check();
  await check(figure);
}

/** The sample in the editor, with its mistake mended. */
export async function mended(figure) {
  const sample = await figure.locator("textarea").inputValue();
  return sample
    .replace(/if \(!seen\.has\(there\)\) \{\s*seen\.add\(there\);/, "if (!seen.has(there)) {")
    .replace("new Set([start])", "new Set()")
    .replace(
      "return route;",
      "return route;\n    if (seen.has(here)) continue;\n    seen.add(here);",
    )
    .replace(/ *seen\.add\(there\)\n/, "")
    .replace("seen = {start}", "seen = set()")
    .replace(
      "return route\n",
      "$&        if here in seen:\n            continue\n        seen.add(here)\n",
    );
}
