// Follows the harness, and serves it on standard input and output. The argument is the code's folder.
/* global answer, write */
import { createRequire } from "node:module";
import { createInterface } from "node:readline";
import { Script } from "node:vm";

const MOST_MEMORY = 2 ** 30;

const send = process.stdout.write.bind(process.stdout);
process.stdout.write = process.stderr.write = (text) => (write(String(text)), true);
process.exit = () => {
  throw new Error("it calls process.exit");
};

let weighed = 0;
const node = {
  require: createRequire(`${process.argv.pop()}/`),
  lineOfSyntaxError(source) {
    try {
      new Script(source, { filename: "source" });
    } catch (error) {
      return Number(error.stack.match(/^source:(\d+)/)?.[1]);
    }
  },
  // The limit on the heap does not cover typed arrays.
  isShortOfMemory() {
    if (Date.now() < weighed + 20) return false;
    weighed = Date.now();
    return process.memoryUsage.rss() > MOST_MEMORY;
  },
};

// If `fourways` is killed while the code is stuck, the time limit lets this process end.
const guarded = new Script("__answer__()");
const quit = process.reallyExit.bind(process);
for await (const request of createInterface({ input: process.stdin })) {
  globalThis.__answer__ = () => answer(JSON.parse(request), node);
  send(`\n\x1e${JSON.stringify(guarded.runInThisContext({ timeout: 6000 }))}\n`);
}
quit(0);
