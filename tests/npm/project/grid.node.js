// The package as a program in Node uses it. `npm.spec.js` runs this where the package is installed.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { Grid } from "pathcore";

const EXACT = ["astar", "dijkstra", "bidirectional", "flow"];
const SHAPES = [{ moves: 4 }, { moves: 8 }, { moves: 6 }, { moves: 6, stagger: "even-columns" }];

const field = (side) => Array.from({ length: side }, () => new Array(side).fill(1));
const dice = (seed) => (faces) => ((seed = (seed * 48271 + 1) % 2147483647) >> 8) % faces;
const isClose = (one, other) => one === other || Math.abs(one - other) < 1e-6;

/** The cost of one move of a unit, or infinity, worked out from the README's rules alone. */
function moveCost(rows, { moves, stagger }, size, [x, y], [toX, toY]) {
  const place = (left, top) => {
    const covered = Array.from(
      { length: size ** 2 },
      (_, at) => rows[top + Math.floor(at / size)]?.[left + (at % size)],
    );
    return Math.max(...covered.map((cost) => cost ?? Infinity));
  };
  const centre = (x, y) => {
    if (moves !== 6) return [x, y];
    return stagger
      ? [x * Math.sqrt(0.75), y - (x % 2) / 2]
      : [x + (y % 2) / 2, y * Math.sqrt(0.75)];
  };
  const [from, to] = [centre(x, y), centre(toX, toY)];
  const length = Math.hypot(to[0] - from[0], to[1] - from[1]);
  const isDiagonal =
    moves === 8 && isClose(length, Math.SQRT2) && place(x, toY) + place(toX, y) < Infinity;
  return place(x, y) < Infinity && (isDiagonal || isClose(length, 1))
    ? length * place(toX, toY)
    : Infinity;
}

/** Every cell's cost from `start`, by relaxing moves until nothing changes. */
function costsFrom(rows, shape, size, start) {
  const costs = rows.map((row) => row.map(() => Infinity));
  costs[start[1]][start[0]] = 0;
  for (const waiting = [start]; waiting.length;) {
    const [x, y] = waiting.shift();
    for (let at = 0; at < 9; at++) {
      const next = [x - 1 + (at % 3), y - 1 + Math.floor(at / 3)];
      const cost = costs[y][x] + moveCost(rows, shape, size, [x, y], next);
      if (cost < costs[next[1]]?.[next[0]] - 1e-9) {
        costs[next[1]][next[0]] = cost;
        waiting.push(next);
      }
    }
  }
  return costs;
}

/** Seeded trips on grids that are changed between them. The unit always fits at its start. */
function* trips() {
  for (let seed = 1; seed <= 60; seed++) {
    const roll = dice(seed * 7919);
    const terrain = () => [null, 1, 1, 1, 1, 1, 2.5, 9][roll(8)];
    const rows = field(9).map((row) => row.slice(2).map(terrain));
    const [shape, size] = [SHAPES[seed % 4], seed % 4 < 2 ? 1 + roll(2) : 1];
    const grid = new Grid(rows, shape);
    const paint = (x, y, cost) => grid.setCost(x, y, (rows[y][x] = cost));
    for (let turn = 0; turn < 4; turn++) {
      const [start, goal] = [
        [roll(6), roll(8)],
        [roll(7), roll(9)],
      ];
      paint(roll(7), roll(9), terrain());
      for (let at = 0; at < 4; at++) paint(start[0] + (at & 1), start[1] + (at >> 1), 1);
      const costs = costsFrom(rows, shape, size, start);
      const price = (path) =>
        path.slice(1).reduce((sum, to, at) => sum + moveCost(rows, shape, size, path[at], to), 0);
      yield { grid, shape, size, start, goal, costs, price, least: costs[goal[1]][goal[0]] };
    }
  }
}

test("the README's examples give what they say", () => {
  const readme = readFileSync("node_modules/pathcore/README.md", "utf8");
  const code = [...readme.matchAll(/```js\n(.*?)```/gs)].map((block) => block[1]).join("");
  const checked = code.replace(/^(.*); \/\/ (\d+|[[{].*)(, .*)?$/gm, "same($1, $2);");
  assert.equal(checked.match(/^same/gm).length, 5);
  new Function("Grid", "same", checked.replace(/^import.*/, ""))(Grid, assert.deepEqual);
});

test("every search walks legal moves at the cost that it gives, and the exact ones at the least", () => {
  for (const { grid, size, start, goal, least, price } of trips()) {
    for (const algorithm of [...EXACT, "bfs", "dfs", "greedy"]) {
      const found = grid.findPath(start, goal, { algorithm, size });
      assert.equal(found === null, least === Infinity);
      if (!found) continue;
      assert.deepEqual([found.path[0], found.path.at(-1)], [start, goal]);
      assert.ok(isClose(found.cost, price(found.path)));
      assert.ok(isClose(found.cost, least) || !EXACT.includes(algorithm));
    }
  }
});

test("jump points and the searches at any angle run on even ground, and are refused on mud", () => {
  const grid = new Grid(field(9), { moves: 8 });
  assert.equal(grid.findPath([0, 0], [8, 3], { algorithm: "jps" }).path.length, 9);
  for (const algorithm of ["theta", "tight"]) {
    const { path, cost } = grid.findPath([0, 0], [4, 3], { algorithm });
    assert.deepEqual([path.flat(), cost], [[0, 0, 4, 3], 5]);
  }
  grid.setCost(5, 5, 2);
  assert.throws(
    () => grid.startSearch([0, 0], [8, 3], { algorithm: "jps" }),
    /jump point.*cost the same/,
  );
});

test("a range lists its cells, and bounds a route", () => {
  for (const { grid, size, start, goal, costs, least } of trips()) {
    const listed = grid.reachable(start, 6, { size });
    assert.equal(listed.length, costs.flat().filter((cost) => cost <= 6 + 1e-9).length);
    assert.ok(listed.every(([x, y, cost]) => isClose(cost, costs[y][x])));
    const found = grid.findPath(start, goal, { size, range: 6 });
    assert.ok(least > 6 + 1e-9 ? found === null : isClose(found.cost, least));
  }
});

test("a unit that cannot arrive gets as near as it can, by the cheapest way", () => {
  for (const { grid, shape, size, start, goal, costs } of trips()) {
    for (const range of shape.moves === 6 ? [] : [undefined, 4.1]) {
      const gap = ([x, y]) => (x - goal[0]) ** 2 + (y - goal[1]) ** 2;
      const cells = costs.flatMap((row, y) => row.map((cost, x) => [gap([x, y]), cost]));
      const [best] = cells
        .filter((it) => it[1] < (range ?? Infinity))
        .sort((one, other) => one[0] - other[0] || one[1] - other[1]);
      const { path, cost, partial } = grid.findPath(start, goal, { size, range, nearest: true });
      assert.deepEqual([gap(path.at(-1)), partial], [best[0], best[0] > 0 || undefined]);
      assert.ok(isClose(cost, best[1]));
    }
  }
});

test("a flow field leads to its goal at the least cost", () => {
  for (const { grid, size, start, goal, least, price } of trips()) {
    const [flow, path] = [grid.flowField(goal, { size }), [start]];
    while (flow.next(path.at(-1))) path.push(flow.next(path.at(-1)));
    assert.ok(isClose(flow.cost(start) ?? Infinity, least));
    assert.ok(isClose(price(path), least === Infinity ? 0 : least));
  }
});

test("searches in slices keep to their steps, and end as whole ones do", () => {
  for (const { grid, size, start, goal } of trips()) {
    const asked = [
      { size },
      { size, nearest: true },
      { size, range: 5 },
      { algorithm: "bidirectional" },
    ];
    const searches = asked.map((options) => grid.startSearch(start, goal, options));
    for (let frame = 1; searches.some((search) => !search.done); frame++) {
      for (const search of searches) {
        assert.equal(search.step(3), search.result !== undefined);
        assert.ok(search.searched <= 3 * frame);
      }
    }
    asked.forEach((options, at) =>
      assert.deepEqual(searches[at].result, grid.findPath(start, goal, options)),
    );
  }
});

test("a paused search starts again when a door shuts", () => {
  const grid = new Grid(field(9));
  const search = grid.startSearch([0, 0], [8, 0]);
  assert.equal(search.step(5), false);
  grid.setCost(2, 0, null);
  search.step(Infinity);
  assert.equal(search.result.cost, 10);
});

test("dropped grids and searches cost bounded memory, and those that are kept still work", () => {
  const [rows, kept] = [field(300), new Grid(field(9))];
  kept.setCost(4, 0, null);
  const paused = kept.startSearch([0, 0], [8, 0]);
  paused.step(3);
  const memoryAfter = (rounds) => {
    for (let round = 0; round < rounds; round++) new Grid(rows).startSearch([0, 0], [9, 9]).step(1);
    return process.memoryUsage().rss;
  };
  const [full, later] = [memoryAfter(450), memoryAfter(300)];
  assert.ok(later - full < 200e6, `${full} grew to ${later}`);
  paused.step(1);
  assert.equal(paused.searched, 4);
  paused.step(Infinity);
  assert.deepEqual(paused.result, kept.findPath([0, 0], [8, 0]));
  assert.equal(paused.result.cost, 10);
});

test("a bad argument is named, and changes nothing", () => {
  const [grid, from, to] = [new Grid(field(3)), [0, 0], [2, 2]];
  const find = (options) => () => grid.findPath(from, to, options);
  for (const [call, name, message] of [
    [() => new Grid(), "TypeError", /rows must be an array/],
    [() => new Grid([1, 1]), "TypeError", /row 0 must be an array/],
    [() => new Grid([]), "RangeError", /number of rows/],
    [() => new Grid([new Array(4097)]), "RangeError", /from 1 to 4096, not 4097/],
    [() => new Grid([[1, 1], [1]]), "RangeError", /row 1 must be 2, like the first, not 1/],
    [() => new Grid([[1, "#"]]), "TypeError", /cost at \[1, 0\] must be null for a wall.*not "#"/],
    [() => new Grid([[1]], { moves: 5 }), "RangeError", /moves must be one of 4, 6, 8/],
    [() => new Grid([[1]], { corners: "one" }), "RangeError", /needs moves: 8/],
    [() => new Grid([[1]], { diagonal: true }), "TypeError", /no option "diagonal"/],
    ...[-1, NaN, Infinity, 1e-9].map((cost) => [
      () => grid.setCost(1, 1, cost),
      "RangeError",
      /cost at \[1, 1\]/,
    ]),
    [() => grid.setCost(1, 1), "TypeError", /not undefined/],
    [() => grid.setCost(3, 0, 1), "RangeError", /to \[2, 2\], not \[3, 0\]/],
    [() => grid.findPath({ x: 0, y: 0 }, to), "TypeError", /start must be \[x, y\]/],
    [() => grid.findPath(from, [0.5, 1]), "RangeError", /goal must be whole/],
    [find({ algorithm: "a*" }), "RangeError", /one of .*"astar"/],
    [find({ size: 0 }), "RangeError", /size must be a whole number from 1/],
    [find({ algorithm: "bfs", weight: 2 }), "RangeError", /breadth-first takes no weight/],
    [find({ algorithm: "greedy", range: 2 }), "RangeError", /greedy cannot keep to a range/],
    [find({ algorithm: "theta", nearest: true }), "RangeError", /Theta\* cannot settle/],
    [() => grid.reachable(from), "TypeError", /range must be a number/],
    [() => grid.startSearch(from, to).step(0), "RangeError", /number of cells/],
  ]) {
    assert.throws(call, { name, message });
  }
  assert.deepEqual([grid.getCost(1, 1), grid.findPath(from, to).cost], [1, 4]);
});
