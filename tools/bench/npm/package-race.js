// Reads a workload on standard input, and prints what the npm package and PathFinding.js take for it.
// Both are timed as a game calls them, from the two cells to the list of cells.

import { json } from "node:stream/consumers";
import { pathToFileURL } from "node:url";
import PF from "pathfinding";

const ROUNDS = 5;
const LEAST_MILLISECONDS = 1500;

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

/** Each one's milliseconds for all the trips, each at its fastest. */
function race(ends) {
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
      // It writes its state into the grid, so each search needs a copy.
      const copy = timed("copying", () => theirs.clone());
      const cost = PF.Util.pathLength(timed("peer", () => finder.findPath(...from, ...to, copy)));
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
const [whole, short] = [long, beginnings.map((path) => [path[0], path[9]])].map(race);
const total = (times, who) => times.reduce((sum, it) => sum + it[who], 0);
const peer = total(whole, "peer");
console.log(
  JSON.stringify([
    peer / total(whole, "astar"),
    (peer + total(whole, "copying")) / total(whole, "astar"),
    peer / total(whole, "jps"),
    (total(short, "astar") * 1000) / short.length,
    total(short, "peer") / total(short, "astar"),
    Math.min(...short.map((times) => times.peer / times.astar)),
  ]),
);
