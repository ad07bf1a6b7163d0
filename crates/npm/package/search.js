// A search spread over frames.

import * as check from "./checks.js";
import { wasm } from "./engine.js";

/** @import { Ground } from "./ground.js" */
/** @import { Slot } from "./slots.js" */
/** @import * as Public from "./types.js" */

/** @implements {Public.Search} */
export class Search {
  #ground;
  #request;
  /** @type {Slot | undefined} */
  #slot;
  /** The ground's counts, when the module last began this search. */
  #began = { revision: -1, loads: -1 };
  #searched = 0;
  /** @type {Public.Path | null | undefined} */
  #result;

  /**
   * @param {Ground} ground
   * @param {check.Request} request
   */
  constructor(ground, request) {
    // A search that does not suit the grid is refused now, and not a frame later.
    ground.begin(request);
    this.#ground = ground;
    this.#request = request;
  }

  get done() {
    return this.#result !== undefined;
  }

  get searched() {
    return this.#searched;
  }

  get result() {
    return this.#result;
  }

  /** @param {number} cells */
  step(cells) {
    let steps = check.number("the number of cells", cells, 1, Infinity, true);
    if (this.done) return true;
    const ground = this.#ground;
    ground.load();
    const { revision, loads } = ground;
    const slot = (this.#slot ??= ground.searchSlot());
    if (!slot.claim() || revision !== this.#began.revision || loads !== this.#began.loads) {
      ground.begin(this.#request, slot.number);
      // If it only lost its slot, it catches up, and so gains ground with every step.
      if (revision === this.#began.revision) steps += this.#searched;
      this.#began = { revision, loads };
    }
    this.#result = ground.advance(steps, slot.number);
    this.#searched = wasm.searched();
    if (this.done) {
      ground.spare?.release();
      [ground.spare, this.#slot] = [slot, undefined];
    }
    return this.done;
  }
}
