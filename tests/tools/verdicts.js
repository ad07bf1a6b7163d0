// Times the code page from a press of Check to its verdict, on every search that the command line's
// tests use. `docs/performance.md` has the figures.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { openCode } from "../support/code.js";
import { ROOT } from "../support/servers.js";
import { withPage } from "./browser.js";

/** Each program and variant, as `crates/fourways/tests/check/mod.rs` reads them. */
function* programs(name) {
  const text = readFileSync(join(ROOT, `crates/fourways/tests/check/programs/${name}.txt`), "utf8");
  for (const block of text.split(/^=== /m).slice(1)) {
    const [first, ...variants] = block.split(/^--- /m).map((part) => part.split("\n"));
    const source = first.slice(1).join("\n");
    yield [first[0], source];
    for (const [heading, ...edits] of variants) {
      const edit = (text, line) => {
        const [, old, fresh] = line.match(/(.*) => ?(.*)/);
        return text.replace(old, () => fresh.replaceAll("\\n", "\n"));
      };
      yield [heading, edits.filter(Boolean).reduce(edit, source)];
    }
  }
}

async function verdict(figure, [source, algorithm]) {
  await figure.send({ open: [source, "a file"] });
  await figure.send({ algorithm });
  const began = performance.now();
  figure.querySelector("[data-check]").click();
  while (!figure.view.grade) await new Promise((resolve) => setTimeout(resolve, 5));
  return { seconds: (performance.now() - began) / 1000, fault: figure.view.fault || "pass" };
}

await withPage({}, async (page) => {
  const figure = await openCode(page);
  const first = await figure.evaluate(verdict, [
    await figure.locator("textarea").inputValue(),
    "astar",
  ]);
  console.log(`The first verdict, with Python's start: ${first.seconds.toFixed(2)} s`);
  for (const name of ["python-graphs", "python-grids", "javascript"]) {
    const times = [];
    for (const [heading, source] of programs(name)) {
      const [algorithm, expected] = heading.split(/:? /);
      if (algorithm === "any") continue;
      const { seconds, fault } = await figure.evaluate(verdict, [source, algorithm]);
      if (fault !== expected) throw new Error(`${name}: “${heading}” got ${fault}`);
      times.push([seconds, heading]);
    }
    times.sort(([one], [other]) => one - other);
    const [[median], [worst, which]] = [times[times.length >> 1], times.at(-1)];
    const figures = `median ${median.toFixed(2)} s, worst ${worst.toFixed(2)} s (${which})`;
    console.log(`${name}: ${times.length} searches, ${figures}`);
  }
});
