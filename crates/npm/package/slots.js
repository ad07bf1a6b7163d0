// Why there is nothing to free by hand.
//
// The module's memory is only a cache: a grid keeps its costs in JavaScript, and a search its
// question. A slot is released when its owner is collected. A loop that never yields gives no
// chance for that, so a pool also drops its stalest slots when it is full, and their owners refill them.

import { wasm } from "./engine.js";

/** However large they are, this many slots of a pool can be in use together. */
const ALWAYS_KEPT = 4;

/** @typedef {{ number: number, bytes: number, usedAt: number, pool: Pool }} Lease */

/** @type {number[]} */
const freeNumbers = [];
let [numbersMade, clock] = [0, 0];

export class Pool {
  /** @type {Set<Lease>} */
  #leases = new Set();
  #room;

  /** @param {number} megabytes */
  constructor(megabytes) {
    this.#room = megabytes * 2 ** 20;
  }

  /** @param {Lease} lease */
  admit(lease) {
    while (this.#room < lease.bytes && this.#leases.size >= ALWAYS_KEPT) {
      this.release(
        [...this.#leases].reduce((one, other) => (one.usedAt < other.usedAt ? one : other)),
      );
    }
    lease.number = freeNumbers.pop() ?? numbersMade++;
    this.#leases.add(lease);
    this.#room -= lease.bytes;
  }

  /** @param {Lease} lease */
  release(lease) {
    if (!this.#leases.delete(lease)) return;
    wasm.release(lease.number);
    freeNumbers.push(lease.number);
    lease.number = -1;
    this.#room += lease.bytes;
  }
}

/** @type {FinalizationRegistry<Lease>} */
const collected = new FinalizationRegistry((lease) => lease.pool.release(lease));

export class Slot {
  #lease;

  /**
   * @param {Pool} pool
   * @param {number} bytes about how much it will hold
   */
  constructor(pool, bytes) {
    this.#lease = { number: -1, bytes, usedAt: 0, pool };
    collected.register(this, this.#lease);
  }

  /** What the module calls it, until the next `claim` of any slot. */
  get number() {
    return this.#lease.number;
  }

  /** @returns {boolean} whether it still holds what was put in it */
  claim() {
    const lease = this.#lease;
    lease.usedAt = ++clock;
    if (lease.number >= 0) return true;
    lease.pool.admit(lease);
    return false;
  }

  release() {
    this.#lease.pool.release(this.#lease);
  }
}
