// Reads a workload on standard input, and prints each contestant's seconds for it.

import { readFileSync } from "node:fs";
import { json } from "node:stream/consumers";
import createGraph from "ngraph.graph";
import ngraph from "ngraph.path";
import PF from "pathfinding";

const ROUNDS = 3;
/** On a small map, three rounds end before Node has optimised any contestant. */
const LEAST_MILLISECONDS = 2000;
/** The wasm engine is quick, so it can afford as many tries as the native one has. */
const WASM_TRIES_A_ROUND = 3;

/**
 * Sets up a trip, untimed, and returns the search to time and a way to price what it found.
 * @typedef {(from: number, to: number) => [() => any, (found: any) => number]} Contestant
 */

const { width, height, decimals, costs, uniform, trips, contest } = await json(process.stdin);
const [column, row] = [(node) => node % width, (node) => Math.floor(node / width)];
const isOpen = (x, y) => x >= 0 && x < width && y < height && costs[y * width + x] >= 0;

/**
 * @param {number} from
 * @param {number} to a neighbour
 */
function stepCost(from, to) {
  const length = column(from) !== column(to) && row(from) !== row(to) ? Math.SQRT2 : 1;
  return (length * (costs[from] + costs[to])) / 2 / 10 ** decimals;
}

/** @param {number[]} nodes */
const routeCost = (nodes) =>
  nodes.slice(1).reduce((sum, it, at) => sum + stepCost(nodes[at], it), 0);

const { exports } = (await WebAssembly.instantiate(readFileSync(process.argv[2]))).instance;
costs.forEach((cost) => exports.add_cell(cost));
exports.make_grid(width, height, decimals);

/**
 * @param {(from: number, to: number) => number} search an export, which gives the cost
 * @returns {Contestant}
 */
const inWasm = (search) => (from, to) => [() => search(from, to), (cost) => cost];

/** @param {number} number */
const jumper = (number) => inWasm((from, to) => exports.jump(number, from, to));

/** @returns {Record<string, Contestant>} */
function ngraphFinders() {
  const graph = createGraph();
  costs.forEach(
    (cost, node) => cost >= 0 && graph.addNode(node, { x: column(node), y: row(node) }),
  );
  graph.forEachNode(({ id, data: { x, y } }) => {
    for (const [dx, dy] of [
      [1, 0],
      [0, 1],
      [1, 1],
      [-1, 1],
    ]) {
      const next = id + dx + dy * width;
      const isLegal = isOpen(x + dx, y + dy) && isOpen(x + dx, y) && isOpen(x, y + dy);
      if (isLegal) graph.addLink(id, next, stepCost(id, next));
    }
  });
  const cheapest = costs.reduce((low, it) => (it >= 0 && it < low ? it : low), Infinity);
  const price = cheapest / 10 ** decimals;
  const options = {
    distance: (_from, _to, link) => link.data,
    heuristic({ data: from }, { data: to }) {
      const dx = Math.abs(from.x - to.x);
      const dy = Math.abs(from.y - to.y);
      return price * (Math.max(dx, dy) + (Math.SQRT2 - 1) * Math.min(dx, dy));
    },
  };
  const priced = (nodes) => routeCost(nodes.map((node) => node.id));
  const enter = (finder) => (from, to) => [() => finder.find(from, to), priced];
  return { aStar: enter(ngraph.aStar(graph, options)), nba: enter(ngraph.nba(graph, options)) };
}

/** @returns {Contestant} */
function pathfinding() {
  const grid = new PF.Grid(width, height);
  costs.forEach((cost, node) => grid.setWalkableAt(column(node), row(node), cost >= 0));
  const finder = new PF.AStarFinder({
    diagonalMovement: PF.DiagonalMovement.OnlyWhenNoObstacles,
    heuristic: PF.Heuristic.octile,
  });
  return (from, to) => {
    // It writes its state into the grid, so each search needs a copy.
    const copy = grid.clone();
    return [
      () => finder.findPath(column(from), row(from), column(to), row(to), copy),
      (cells) => routeCost(cells.map(([x, y]) => y * width + x)),
    ];
  };
}

const contestants =
  contest === "jumps"
    ? { ours: jumper(0), astar: jumper(1), cutting: jumper(2) }
    : {
        wasm: inWasm(exports.astar),
        ...ngraphFinders(),
        ...(uniform && { pathfinding: pathfinding() }),
      };

const names = Object.keys(contestants);
const turns =
  contest === "jumps" ? names : [...Array(WASM_TRIES_A_ROUND - 1).fill("wasm"), ...names];
const rounds = contest === "jumps" ? ROUNDS * WASM_TRIES_A_ROUND : ROUNDS;
const fastest = Object.fromEntries(
  Object.keys(contestants).map((name) => [name, trips.map(() => Infinity)]),
);
const warmAt = performance.now() + LEAST_MILLISECONDS;
for (let round = 0; round < rounds || performance.now() < warmAt; round++) {
  trips.forEach(([from, to], trip) => {
    let agreed;
    for (const name of turns) {
      const [search, price] = contestants[name](from, to);
      const start = performance.now();
      const found = search();
      fastest[name][trip] = Math.min(fastest[name][trip], performance.now() - start);
      const cost = price(found);
      agreed ??= cost;
      // One that cuts corners may pay less.
      const isRight =
        name === "cutting" ? cost <= agreed * 1.001 : Math.abs(cost - agreed) <= 1e-6 * agreed;
      if (!isRight) {
        throw new Error(`${name} paid ${cost} from ${from} to ${to}, not ${agreed}`);
      }
    }
  });
}
const seconds = ([name, times]) => [name, times.reduce((sum, it) => sum + it) / 1000];
console.log(JSON.stringify(Object.fromEntries(Object.entries(fastest).map(seconds))));
