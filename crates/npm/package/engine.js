// The WebAssembly module, and what it leaves in its tray.

import spelling from "./wasm.js";

/** How a call went. The module's `Status` has the same numbers. */
export const [DONE, REFUSED, PAUSED, NO_ROUTE, PARTIAL] = [0, 1, 2, 3, 4];
/** In place of a cost or a cell. It is also the most steps that the module can be asked for. */
export const NONE = 0xffffffff;

/** A byte is a digit from "(" up, with "~" for the backslash. "#" before it adds 86, and "$" 172. */
function bytes() {
  const read = new Uint8Array(spelling.length);
  let length = 0;
  for (let at = 0; at < spelling.length; at++) {
    const code = spelling.charCodeAt(at);
    if (code < 40) read[length] = (code - 34) * 86;
    else read[length++] += (code === 126 ? 92 : code) - 40;
  }
  return read.subarray(0, length);
}

const { exports } = new WebAssembly.Instance(new WebAssembly.Module(bytes()));
const memory = /** @type {WebAssembly.Memory} */ (exports.memory);

export const wasm = /** @type {Record<string, (...numbers: number[]) => number>} */ (exports);

// A view dies when the memory grows, and addresses past 2 GB arrive negative.
let view = new Uint32Array(0);

/** All of the memory, as 32-bit words. */
export const words = () => (view.length ? view : (view = new Uint32Array(memory.buffer)));

/** The tray's cells. The next call overwrites them. */
export const nodes = () => new Uint32Array(memory.buffer, wasm.nodes() >>> 0, wasm.node_count());

/** Likewise, a cost for each of them. */
export const costs = () => new Float64Array(memory.buffer, wasm.costs() >>> 0, wasm.node_count());

const text = () =>
  new TextDecoder().decode(new Uint8Array(memory.buffer, wasm.text() >>> 0, wasm.text_length()));

/** @param {number} status */
export function unlessRefused(status) {
  if (status === REFUSED) throw new RangeError(text());
  return status;
}

wasm.list_names();
/** The module takes each of these by its place in the list. */
export const [ALGORITHMS, HEURISTICS, MOVES, CORNERS] = text()
  .split("\n")
  .map((line) => line.trim().split(" "));
