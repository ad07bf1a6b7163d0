// Runs the heuristics page's longest searches, and measures their frames.
// `docs/performance.md` has the figures. `SLOWDOWN=4` slows the processor, as of a cheap phone.

import { PHONE, open, ready } from "../support/site.js";
import { withPage } from "./browser.js";

/** Sends commands, and times each frame until the figure is at rest. */
async function watch(figure, commands) {
  const [frames, began] = [[], performance.now()];
  const isWorking = ({ busy, action, player }) => busy || action === "Stop" || player?.playing;
  for (let turn = 0; turn < commands.length || isWorking(figure.view); turn++) {
    const start = performance.now();
    if (commands[turn] === "restart") figure.control("toggle");
    else if (commands[turn]) await figure.send(commands[turn]);
    await new Promise(requestAnimationFrame);
    await new Promise((resolve) => setTimeout(resolve));
    frames.push(performance.now() - start);
  }
  frames.sort((one, other) => one - other);
  const [median, longest] = [frames[frames.length >> 1], frames.at(-1)].map(Math.round);
  const seconds = ((performance.now() - began) / 1000).toFixed(1);
  return `${seconds} s, median frame ${median} ms, longest ${longest} ms`;
}

await withPage({ ...PHONE, deviceScaleFactor: 3, reducedMotion: "reduce" }, async (page) => {
  const eight = await open(page, "heuristics.html", "puzzle");
  const session = await page.context().newCDPSession(page);
  await session.send("Emulation.setCPUThrottlingRate", { rate: Number(process.env.SLOWDOWN ?? 1) });
  console.log(`Breadth-first: ${await eight.evaluate(watch, [{ method: "bfs" }])}`);
  console.log(`Its tree growing: ${await eight.evaluate(watch, ["restart"])}`);
  const fifteen = await ready(page, "fifteen");
  console.log(`The race, with its tables: ${await fifteen.evaluate(watch, ["toggle"])}`);
});
