// Turns a caller's arguments into the module's numbers, or says what is wrong with them.

import { ALGORITHMS, CORNERS, HEURISTICS, MOVES, NONE } from "./engine.js";

/** @import { Cell, Cost, GridOptions, PathOptions, UnitOptions } from "./types.js" */

/** A cost is stored as this many times itself. */
export const SCALE = 1000;
const MOST_SIDE = 4096;
const MOST_COST = 1_000_000;
const STAGGERS = ["odd-rows", "even-rows", "odd-columns", "even-columns"];
const GRID_OPTIONS = ["moves", "corners", "stagger", "charge"];
const UNIT_OPTIONS = ["size"];
const PATH_OPTIONS = ["algorithm", "heuristic", "weight", "size", "range", "nearest"];

/**
 * @param {unknown} value
 * @returns {string}
 */
function shown(value) {
  if (Array.isArray(value)) {
    const isShort = value.length <= 4 && !value.some(Array.isArray);
    return isShort ? `[${value.map(shown).join(", ")}]` : `an array of ${value.length}`;
  }
  if (typeof value === "string") return JSON.stringify(value);
  if (typeof value === "bigint") return `${value}n`;
  return Object(value) === value ? `this ${typeof value}` : String(value);
}

/**
 * @param {string} name
 * @param {string} wanted
 * @param {unknown} value
 * @param {boolean} hasRightType
 */
const fault = (name, wanted, value, hasRightType) =>
  new (hasRightType ? RangeError : TypeError)(`${name} must be ${wanted}, not ${shown(value)}`);

/**
 * @param {string} name
 * @param {unknown} value
 * @param {number} least
 * @param {number} most
 */
export function number(name, value, least, most, isWhole = false) {
  const isNumber = typeof value === "number";
  if (isNumber && value >= least && value <= most && (!isWhole || Math.floor(value) === value)) {
    return value;
  }
  const limits = most === Infinity ? `of at least ${least}` : `from ${least} to ${most}`;
  throw fault(name, `a ${isWhole ? "whole " : ""}number ${limits}`, value, isNumber);
}

/**
 * @param {string} name
 * @param {unknown} value
 * @param {unknown[]} choices
 */
function choice(name, value, choices) {
  const index = choices.indexOf(value);
  if (index >= 0) return index;
  throw fault(
    name,
    `one of ${choices.map(shown).join(", ")}`,
    value,
    typeof value === typeof choices[0],
  );
}

/**
 * A misspelt option would otherwise be ignored, and the answer quietly wrong.
 * @template {object} T
 * @param {T} options
 * @param {string[]} names
 */
function known(options, names) {
  if (typeof options !== "object" || !options)
    throw fault("the options", "an object", options, false);
  for (const name in options) {
    if (!names.includes(name)) {
      throw new TypeError(`there is no option ${shown(name)} here, only ${names.join(", ")}`);
    }
  }
  return options;
}

/**
 * @param {Cost} cost
 * @param {number} x
 * @param {number} y
 */
export function storedCost(cost, x, y) {
  if (cost === null) return NONE;
  const isNumber = typeof cost === "number";
  if (isNumber && (cost === 0 || (cost >= 1 / SCALE && cost <= MOST_COST)))
    return Math.round(cost * SCALE);
  const wanted = `null for a wall, 0, or a number from ${1 / SCALE} to ${MOST_COST}`;
  throw fault(`the cost at [${x}, ${y}]`, wanted, cost, isNumber);
}

/** @param {readonly ArrayLike<Cost>[]} rows */
export function cells(rows) {
  if (!Array.isArray(rows)) throw fault("the rows", "an array of arrays of costs", rows, false);
  /** @param {number} y */
  const lengthOf = (y) => {
    const row = /** @type {unknown} */ (rows[y]);
    if (Array.isArray(row) || ArrayBuffer.isView(row)) return rows[y].length;
    throw fault(`row ${y}`, "an array of costs", rows[y], false);
  };
  const height = number("the number of rows", rows.length, 1, MOST_SIDE, true);
  const width = number("the length of a row", lengthOf(0), 1, MOST_SIDE, true);
  const costs = new Uint32Array(width * height);
  for (let y = 0; y < height; y++) {
    if (lengthOf(y) !== width)
      throw fault(`the length of row ${y}`, `${width}, like the first`, lengthOf(y), true);
    for (let x = 0; x < width; x++) costs[y * width + x] = storedCost(rows[y][x], x, y);
  }
  return { width, height, costs };
}

/** @param {GridOptions} options */
export function rules(options) {
  const { moves = 4, corners, stagger, charge = "enter" } = known(options, GRID_OPTIONS);
  choice("moves", moves, [4, 6, 8]);
  if (corners !== undefined && moves !== 8) throw new RangeError("corners needs moves: 8");
  if (stagger !== undefined && moves !== 6) throw new RangeError("stagger needs moves: 6");
  const isStaggered = stagger !== undefined && choice("stagger", stagger, STAGGERS) > 0;
  return [
    MOVES.indexOf(isStaggered ? `6-${stagger}` : String(moves)),
    corners === undefined ? 0 : choice("corners", corners, CORNERS),
    choice("charge", charge, ["enter", "mean"]),
  ];
}

/**
 * A cell's number, in reading order.
 * @param {string} name
 * @param {Readonly<Cell>} cell
 * @param {{ width: number, height: number }} grid
 */
export function node(name, cell, { width, height }) {
  if (
    !Array.isArray(cell) ||
    cell.length !== 2 ||
    typeof cell[0] !== "number" ||
    typeof cell[1] !== "number"
  ) {
    throw fault(name, "[x, y]", cell, false);
  }
  const [x, y] = [cell[0], cell[1]];
  if (x >>> 0 === x && y >>> 0 === y && x < width && y < height) return y * width + x;
  throw fault(name, `whole numbers from [0, 0] to [${width - 1}, ${height - 1}]`, cell, true);
}

/** @param {unknown} size */
const unitSize = (size = 1) => number("size", size, 1, MOST_SIDE, true);

/** @param {UnitOptions} options */
export const size = (options) => unitSize(known(options, UNIT_OPTIONS).size);

/** @param {unknown} value */
export const range = (value) => number("range", value, 0, Infinity);

/** @typedef {ReturnType<typeof request>} Request */

/**
 * What was not given is -1.
 * @param {{ width: number, height: number }} grid
 * @param {Readonly<Cell>} start
 * @param {Readonly<Cell>} goal
 * @param {PathOptions} options
 */
export function request(grid, start, goal, options) {
  const { algorithm = "astar", heuristic, weight, nearest = false } = known(options, PATH_OPTIONS);
  return {
    start: node("the start", start, grid),
    goal: node("the goal", goal, grid),
    algorithm: choice("algorithm", algorithm, ALGORITHMS),
    heuristic: heuristic === undefined ? -1 : choice("heuristic", heuristic, HEURISTICS),
    weight: weight === undefined ? -1 : number("weight", weight, 0, 1000),
    size: unitSize(options.size),
    range: options.range === undefined ? -1 : range(options.range),
    nearest: choice("nearest", nearest, [false, true]),
  };
}
