// A grid's cells, and the calls that search them. Arguments have been checked by now.

import { NO_ROUTE, NONE, PARTIAL, PAUSED, unlessRefused, wasm, words } from "./engine.js";
import { Pool, Slot } from "./slots.js";

/** @import { Request } from "./checks.js" */
/** @import { Cell, Path } from "./types.js" */

const grids = new Pool(128);
const searches = new Pool(512);
/** A search's queues, before it has any cells. */
const LEAST_BYTES = 100_000;

export class Ground {
  /** Counts the changes to its cells. */
  revision = 0;
  /** Counts the times that the module has been given them all. */
  loads = 0;
  /** @type {Slot | undefined} The last search's, since fresh tables take time to clear. */
  spare;
  #slot;
  #rules;

  /**
   * @param {{ width: number, height: number, costs: Uint32Array }} cells
   * @param {number[]} rules
   */
  constructor({ width, height, costs }, rules) {
    this.width = width;
    this.height = height;
    this.costs = costs;
    this.#rules = rules;
    this.#slot = new Slot(grids, LEAST_BYTES + 20 * costs.length);
    this.load();
  }

  /** Makes sure that the module has it, and returns its number there. */
  load() {
    const slot = this.#slot;
    if (!slot.claim()) {
      const at = wasm.reserve(this.costs.length) >>> 2;
      words().set(this.costs, at);
      this.loads++;
      const status = wasm.load(slot.number, this.width, this.height, ...this.#rules);
      if (status) slot.release();
      unlessRefused(status);
    }
    return slot.number;
  }

  /**
   * @param {number} node
   * @param {number} cost as it is stored
   */
  repaint(node, cost) {
    if (cost === this.costs[node]) return;
    unlessRefused(wasm.set_cost(this.load(), node, cost));
    this.costs[node] = cost;
    this.revision++;
  }

  /** A slot for a search that will pause. */
  searchSlot() {
    const slot = this.spare ?? new Slot(searches, LEAST_BYTES + 13 * this.costs.length);
    this.spare = undefined;
    return slot;
  }

  /**
   * @param {Request} request
   * @param {number} trip the number of the slot to search in
   */
  begin({ start, goal, algorithm, heuristic, weight, size, range, nearest }, trip = this.load()) {
    unlessRefused(
      wasm.begin(
        this.load(),
        trip,
        start,
        goal,
        algorithm,
        heuristic,
        weight,
        size,
        range,
        nearest,
      ),
    );
  }

  /** @returns {Path | null | undefined} the last, if it has paused */
  advance(steps = NONE, trip = this.load()) {
    const status = unlessRefused(wasm.advance(this.load(), trip, Math.min(steps, NONE)));
    if (status === PAUSED) return undefined;
    if (status === NO_ROUTE) return null;
    const [memory, first, count] = [words(), wasm.nodes() >>> 2, wasm.node_count()];
    const path = new Array(count);
    for (let at = 0; at < count; at++) path[at] = this.cell(memory[first + at]);
    const found = { path, cost: wasm.cost(0), searched: wasm.searched() };
    return status === PARTIAL ? { ...found, partial: true } : found;
  }

  /**
   * @param {number} node
   * @returns {Cell}
   */
  cell(node) {
    const y = (node / this.width) | 0;
    return [(node - y * this.width) | 0, y];
  }
}
