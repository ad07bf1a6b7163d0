// The package's one export. `types.d.ts` documents it.

import * as check from "./checks.js";
import { costs, nodes, NONE, unlessRefused, wasm } from "./engine.js";
import { Ground } from "./ground.js";
import { Search } from "./search.js";

/** @import * as Public from "./types.js" */
/** @typedef {Readonly<Public.Cell>} Cell */

/** @implements {Public.Grid} */
export class Grid {
  #ground;

  /**
   * @param {readonly ArrayLike<Public.Cost>[]} rows
   * @param {Public.GridOptions} options
   */
  constructor(rows, options = {}) {
    this.#ground = new Ground(check.cells(rows), check.rules(options));
  }

  get width() {
    return this.#ground.width;
  }

  get height() {
    return this.#ground.height;
  }

  /**
   * @param {number} x
   * @param {number} y
   */
  getCost(x, y) {
    const cost = this.#ground.costs[check.node("the cell", [x, y], this.#ground)];
    return cost === NONE ? null : cost / check.SCALE;
  }

  /**
   * @param {number} x
   * @param {number} y
   * @param {Public.Cost} cost
   */
  setCost(x, y, cost) {
    this.#ground.repaint(
      check.node("the cell", [x, y], this.#ground),
      check.storedCost(cost, x, y),
    );
  }

  /**
   * @param {Cell} start
   * @param {Cell} goal
   * @param {Public.PathOptions} options
   */
  findPath(start, goal, options = {}) {
    this.#ground.begin(check.request(this.#ground, start, goal, options));
    return this.#ground.advance() ?? null;
  }

  /**
   * @param {Cell} start
   * @param {Cell} goal
   * @param {Public.PathOptions} options
   */
  startSearch(start, goal, options = {}) {
    return new Search(this.#ground, check.request(this.#ground, start, goal, options));
  }

  /**
   * @param {Cell} start
   * @param {number} range
   * @param {Public.UnitOptions} options
   * @returns {[number, number, number][]}
   */
  reachable(start, range, options = {}) {
    const ground = this.#ground;
    const asked = [check.node("the start", start, ground), check.size(options), check.range(range)];
    unlessRefused(wasm.reach(ground.load(), ...asked));
    const prices = costs();
    return Array.from(nodes(), (node, at) => [...ground.cell(node), prices[at]]);
  }

  /**
   * @param {Cell} goal
   * @param {Public.UnitOptions} options
   * @returns {Public.FlowField}
   */
  flowField(goal, options = {}) {
    const ground = this.#ground;
    const asked = [check.node("the goal", goal, ground), check.size(options)];
    unlessRefused(wasm.flow(ground.load(), ...asked));
    const [moves, prices] = [nodes().slice(), costs().slice()];
    return {
      next(cell) {
        const next = moves[check.node("the cell", cell, ground)];
        return next === NONE ? null : ground.cell(next);
      },
      cost(cell) {
        const cost = prices[check.node("the cell", cell, ground)];
        return cost === Infinity ? null : cost;
      },
    };
  }
}
