// Reads a workload on standard input, and prints what the npm package and PathFinding.js take for it.
// Both are timed as a game calls them, from the two cells to the list of cells.

import { json } from "node:stream/consumers";
import { pathToFileURL } from "node:url";
import PF from "pathfinding";

const ROUNDS = 5;
const LEAST_MILLISECONDS = 1500;
/** Further than the search for a ten-cell trip can spread. */
const NEAR = 16;

const { Grid } = await import(pathToFileURL(process.argv[2]).href);
const { width, height, costs, trips } = await json(process.stdin);
const cell = (node) => [node % width, Math.floor(node / width)];
const rows = Array.from({ length: height }, (_, y) => costs.slice(y * width, (y + 1) * width));

const ours = new Grid(
  rows.map((row) => row.map((cost) => (cost < 0 ? null : 1))),
  { moves: 8 },
);
const theirs = new PF.Grid(rows.map((row) => row.map((cost) => Number(cost < 0))));
const finder = new PF.AStarFinder({
  diagonalMovement: PF.DiagonalMovement.OnlyWhenNoObstacles,
  heuristic: PF.Heuristic.octile,
});

/** It writes its state into the grid, so each search needs a copy. Making one empties the caches. */
const copy = () => theirs.clone();

/** One grid, with the marks near a short trip rubbed out, which leaves the caches warm. */
const scratch = copy();
function rubbed([x, y]) {
  for (const row of scratch.nodes.slice(Math.max(y - NEAR, 0), y + NEAR)) {
    for (const node of row.slice(Math.max(x - NEAR, 0), x + NEAR)) {
      if (node.opened) Object.assign(node, { opened: false, closed: false, h: 0, parent: null });
    }
  }
  return scratch;
}

/** Each one's milliseconds for each trip, at its fastest. `fresh` readies the peer's grid. */
function race(ends, fresh) {
  const fastest = ends.map(() => ({
    astar: Infinity,
    jps: Infinity,
    peer: Infinity,
    copying: Infinity,
  }));
  const warmAt = performance.now() + LEAST_MILLISECONDS;
  for (let round = 0; round < ROUNDS || performance.now() < warmAt; round++) {
    ends.forEach(([from, to], trip) => {
      const timed = (who, work) => {
        const start = performance.now();
        const result = work();
        fastest[trip][who] = Math.min(fastest[trip][who], performance.now() - start);
        return result;
      };
      const grid = timed("copying", () => fresh(from));
      const cost = PF.Util.pathLength(timed("peer", () => finder.findPath(...from, ...to, grid)));
      for (const algorithm of ["astar", "jps"]) {
        const found = timed(algorithm, () => ours.findPath(from, to, { algorithm }));
        if (Math.abs(found.cost - cost) > 1e-6 * cost)
          throw new Error(`${found.cost} is not ${cost}`);
      }
    });
  }
  return fastest;
}

const long = trips.map((trip) => trip.map(cell));
const beginnings = long
  .map(([from, to]) => ours.findPath(from, to).path)
  .filter((path) => path.length >= 10);
const tens = beginnings.map((path) => [path[0], path[9]]);
// The cold race comes before the warm one has had our scripts optimised.
const [whole, cold, short] = [race(long, copy), race(tens, copy), race(tens, rubbed)];
const total = (times, who) => times.reduce((sum, it) => sum + it[who], 0);
const peer = total(whole, "peer");
console.log(
  JSON.stringify([
    peer / total(whole, "astar"),
    (peer + total(whole, "copying")) / total(whole, "astar"),
    peer / total(whole, "jps"),
    (total(short, "astar") * 1000) / short.length,
    Math.min(...short.map((times) => times.peer / times.astar)),
    total(cold, "peer") / total(cold, "astar"),
  ]),
);
