// The store against a model: whatever a reader does over several tabs, all their work still opens.
//
// The model is a set of texts. An edit replaces the text that it was made on only if this visit
// made that text, and nobody has taken it up since. Nothing else ever leaves the set.

import { download, gridText, openSandbox, openText } from "../support/sandbox.js";
import { addressOf, button, expect, open, ready, test } from "../support/site.js";
import { allowDrops, recent, reopen } from "../support/work.js";

const [TABS, MOVES] = [3, 36];

/** How each kind of work is edited and read back. Every edit makes a text not seen before. */
const KINDS = {
  drawings: {
    open: (page, hash) => openSandbox(page, hash),
    file: (number) => `S${".".repeat(number + 8)}\n${".".repeat(number + 8)}G\n`,
    edit: (figure, number) => figure.evaluate((it, width) => it.send({ width }), 60 + number),
    sample: (figure) => button(figure, "Swamp").click(),
  },
  "typed mazes": {
    open: (page, hash = "") => open(page, `maze.html${hash}`, "text"),
    file: (number) => `S${".".repeat(number + 1)}\n#${".".repeat(number)}G`,
    async edit(figure, number) {
      const box = figure.locator("[data-typed]");
      await box.fill(`${await box.inputValue()}\n${"#".repeat(number + 1)}`);
      await box.blur();
    },
    sample: (figure) => button(figure, "Boxes").click(),
  },
};

for (const [name, seed] of [
  ["drawings", 1],
  ["drawings", 2],
  ["typed mazes", 3],
]) {
  test(`nothing is lost of ${name}, with seed ${seed}`, async ({ context }) => {
    test.slow();
    const kind = KINDS[name];
    let state = seed * 7919;
    const pick = (list) => list[(state = (state * 48271) % 2147483647) % list.length];
    await allowDrops(context);

    const owed = new Set();
    const tabs = [];
    for (let count = 0; count < TABS; count++) {
      const page = await context.newPage();
      tabs.push({ page, figure: await kind.open(page), made: undefined });
    }

    const takeUp = async (tab) => {
      const text = await gridText(tab.figure);
      for (const each of tabs) if (each === tab || each.made === text) each.made = undefined;
      return text;
    };
    const moves = {
      async edit(tab, number) {
        await kind.edit(tab.figure, number);
        owed.delete(tab.made);
        owed.add((tab.made = await gridText(tab.figure)));
      },
      async file(tab, number) {
        const before = await gridText(tab.figure);
        await openText(tab.figure, kind.file(number));
        await expect.poll(() => gridText(tab.figure)).not.toBe(before);
        owed.add((tab.made = await gridText(tab.figure)));
      },
      async sample(tab) {
        await kind.sample(tab.figure);
        tab.made = undefined;
      },
      async link(tab) {
        const sender = pick(tabs.filter((other) => other !== tab));
        const link = await sender.figure.evaluate((it) => it.model.link());
        if (!link) return;
        await tab.page.goto("about:blank");
        await kind.open(tab.page, `#${await sender.figure.getAttribute("data-link")}=${link}`);
        owed.add(await takeUp(tab));
      },
      async reload(tab) {
        const [before, address] = [await gridText(tab.figure), await addressOf(tab.page)];
        const hasShownNothing = await tab.page.evaluate(() => history.state === null);
        await tab.page.reload();
        await ready(tab.page, tab.figure);
        const after = await takeUp(tab);
        if (!hasShownNothing) expect(after, address).toBe(before);
      },
      async visit(tab) {
        await tab.page.goto("about:blank");
        await kind.open(tab.page);
        await takeUp(tab);
      },
      drop: (tab) => tab.page.evaluate(() => window.dropConnections()),
    };
    const names = ["edit", "edit", "edit", "file", ...Object.keys(moves)];
    for (let number = 0; number < MOVES; number++) {
      const tab = pick(tabs);
      await tab.page.bringToFront();
      await moves[pick(names)](tab, number);
      // Listing waits its turn behind the writes, and must mend a dropped connection too.
      if (number % 3 === 0) await recent(tab.figure).then(() => tab.page.keyboard.press("Escape"));
    }

    const { page, figure } = tabs[0];
    await page.bringToFront();
    const count = await (await recent(figure)).count();
    const backup = String(await download(page, button(figure, "Save all to")));
    expect(backup.trim().split("\n")).toHaveLength(count + 1);
    const found = new Set();
    for (let turn = 0; turn < count; turn++) {
      if (turn > 0) await recent(figure);
      // What is opened becomes the newest, so the oldest is always another.
      await reopen(figure, figure.locator("[data-recent]").last());
      found.add(await gridText(figure));
    }
    expect(owed.size).toBeGreaterThan(8);
    expect([...owed].filter((text) => !found.has(text))).toEqual([]);
    expect(count).toBeLessThan(owed.size + 4);
  });
}
