// Loads a reader's search, calls it, and tells what it looked at and returned.
//
// `answer` takes a request and gives a reply: see `src/protocol.rs`. The command line and the page
// run this same file.

const FILE = "your-code.js";
const MOST_PRINTED = 4000;
const MOST_ITEMS = 100_000;
/** A file that takes longer than this to load is loaded once, and not for every case. */
const QUICK_LOAD_MS = 10;

/**
 * What only the place where this runs can do.
 * @typedef {object} Host
 * @property {(script: string) => number | undefined} lineOfSyntaxError
 * @property {(name: string) => unknown} require
 * @property {() => boolean} [isShortOfMemory]
 */

class Stopped extends Error {}

const clock = performance.now.bind(performance);
const newRun = (fuel = 0, milliseconds = 0) => ({
  fuel,
  deadline: clock() + milliseconds,
  /** @type {number[]} */
  looks: [],
  readHeuristic: false,
  printed: "",
  isPrinting: false,
  /** Kept, since the reader's code may catch it. @type {Error | undefined} */
  stop: undefined,
});
let run = newRun();
/** @type {Host} */
let host;
/** Runs the file afresh, and gives a way to look up its names. @type {() => (name: string) => any} */
let execute;
/** From the latest run of the file. @type {(name: string) => any} */
let names;
let isQuick = true;
let lineCount = 0;

function tick() {
  if (--run.fuel < 0) run.stop ??= new Stopped("outOfFuel");
  else if (clock() > run.deadline) run.stop ??= new Stopped("outOfTime");
  else if (host.isShortOfMemory?.()) run.stop ??= new RangeError("allocation failed");
  if (run.stop) throw run.stop;
  return true;
}

/** @param {number} place */
function look(place) {
  if (run.isPrinting) return;
  tick();
  if (run.looks.at(-1) !== place) run.looks.push(place);
}

/** @param {string} text */
export function write(text) {
  run.printed = (run.printed + text.slice(0, MOST_PRINTED)).slice(0, MOST_PRINTED);
}

/** @param {unknown[]} values */
function print(...values) {
  if (run.printed.length >= MOST_PRINTED) return;
  /** @type {(key: string, value: unknown) => unknown} */
  const listed = (_, value) => (value instanceof Map || value instanceof Set ? [...value] : value);
  const shown = (/** @type {unknown} */ value) => {
    try {
      return typeof value === "object" ? JSON.stringify(value, listed) : String(value);
    } catch {
      return "[object]";
    }
  };
  run.isPrinting = true;
  write(`${values.map(shown).join(" ")}\n`);
  run.isPrinting = false;
}

for (const name of ["log", "info", "warn", "error", "debug", "table", "dir", "trace"]) {
  Object.assign(console, { [name]: print });
}
// What is watched is a proxy, which the real one refuses.
const clone = structuredClone;
globalThis.structuredClone = (value) => {
  try {
    return clone(value);
  } catch {
    return JSON.parse(JSON.stringify(value));
  }
};

/**
 * Makes `while` and `for(;;)` spend fuel, so that an endless one can be stopped at its line. Any
 * that this misses is stopped by the host.
 * @param {string} source
 */
function withTicks(source) {
  const skipped = /\/\/.*|\/\*[^]*?\*\/|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'/;
  const loop = /(?<![.\w$])(while\s*\(|for\s*\((?:[^;(){}]|\([^;()]*\))*;)(\s*;)?/;
  return source.replace(RegExp(`${skipped.source}|${loop.source}`, "g"), (all, head, empty) =>
    head ? `${head}__tick__()${empty ?? ","}` : all,
  );
}

/**
 * Turns a module's own words into a script's, on the same lines.
 * @param {string} source
 */
function asScript(source) {
  const imports = /^import\s+(?:\*\s+as\s+)?([\w$]+|\{[^}]*\})\s+from\s+(["'].*?["'])/gm;
  return source
    .replace(/^#!.*/, "")
    .replace(/^export\s*\{[^}]*\}/gm, (list) => list.replace(/.+/g, ""))
    .replace(/^export\s+(default\s+)?/gm, "")
    .replace(imports, (_, list, from) => `const ${list.replace(/ as /g, ": ")} = require(${from})`)
    .replaceAll("import.meta", "({})");
}

/** @param {string} source */
function compile(source) {
  const wrapped = (/** @type {string} */ body) =>
    `(function (__tick__, require, module, exports, util) { return function () { ${body}
;return (__name__) => eval(__name__); }; })\n//# sourceURL=${FILE}`;
  try {
    return (0, eval)(wrapped(withTicks(source)));
  } catch {
    try {
      return (0, eval)(wrapped(source));
    } catch (error) {
      // Alone, the source gives a message that does not speak of what we put round it.
      const found = host.lineOfSyntaxError(source);
      throw Object.assign(/** @type {Error} */ (error), { ownLine: found });
    }
  }
}

/** @param {string} source */
function load(source) {
  lineCount = source.trimEnd().split("\n").length;
  const compiled = compile(asScript(source));
  execute = () => {
    const module = { exports: /** @type {any} */ ({}) };
    const inside = compiled(tick, host.require, module, module.exports, util)();
    return (name) => {
      try {
        return inside(name);
      } catch {
        return module.exports?.name === name ? module.exports : module.exports?.[name];
      }
    };
  };
  const began = clock();
  names = execute();
  isQuick = clock() - began < QUICK_LOAD_MS;
  const words = new Set(source.match(/(?<![\w$])[A-Za-z_$][\w$]*(?=\s*[(=:,}])/g));
  const functions = [...words].flatMap((name) => {
    const value = ["function", "require"].includes(name) ? undefined : names(name);
    const text = typeof value === "function" ? String(value) : "";
    if (!text || text.includes("[native code]")) return [];
    const list = text.match(/\(([^)]*)\)/)?.[1] ?? "";
    return { name, parameters: list.split(",").flatMap((each) => each.match(/[\w$]+/) ?? []) };
  });
  return { loaded: functions };
}

/** @param {any} input */
function graphArguments({ graph, start, goal, h }) {
  for (const [vertex, name] of Object.keys(graph).entries()) {
    graph[name] = new Proxy(graph[name], {
      ownKeys: (edges) => (look(vertex), Reflect.ownKeys(edges)),
      has: (edges, key) => (look(vertex), key in edges),
      // Code that treats the graph as a matrix asks for edges that are not there.
      get: (edges, key) => (key in graph && !(key in edges) && look(vertex), edges[key]),
    });
  }
  const heuristic = new Proxy(h, { get: (_, key) => ((run.readHeuristic = true), h[key]) });
  return [graph, start, goal, heuristic];
}

/** @param {{ grid: number[][], start: number[], goal: number[] }} input */
function gridArguments({ grid, start, goal }) {
  /** @type {(list: any, report: (index: number, isInside: boolean) => void) => any} */
  const watched = (list, report) =>
    new Proxy(list, {
      get(_, key) {
        const index = typeof key === "string" ? Number(key) : NaN;
        if (Number.isInteger(index)) report(index, index in list);
        // A method such as `map` reads every cell, which is no part of the search.
        const isMethod = typeof list[key] === "function" && key !== "constructor";
        return isMethod ? list[key].bind(list) : list[key];
      },
    });
  const rows = grid.map((row, number) =>
    watched(row, (column, isInside) => look(isInside ? number * row.length + column : -1)),
  );
  return [watched(rows, (_, isInside) => isInside || look(-1)), start, goal];
}

/** @param {any} input */
function problemArguments(input) {
  const [graph, start, goal, h] = graphArguments(input);
  const costOf = (/** @type {string} */ action) =>
    action.split("->").reduce((at, to) => at[to], graph);
  const problem = {
    getStartState: () => start,
    isGoalState: (/** @type {string} */ state) => state === goal,
    getSuccessors: (/** @type {string} */ state) =>
      Object.entries(graph[state]).map(([to, cost]) => [to, `${state}->${to}`, cost]),
    getCostOfActions: (/** @type {string[]} */ actions) =>
      actions.reduce((sum, action) => sum + costOf(action), 0),
  };
  return [problem, (/** @type {string} */ state) => h[state]];
}

class PriorityQueue {
  /** @type {{ item: unknown, priority: number }[]} */
  entries = [];
  /** @type {(item: unknown, priority: number) => void} */
  push(item, priority) {
    const after = this.entries.findLastIndex((entry) => entry.priority <= priority);
    this.entries.splice(after + 1, 0, { item, priority });
  }
  /** @type {(item: unknown, priority: number) => void} */
  update(item, priority) {
    const old = this.entries.find((entry) => entry.item === item);
    if (old && old.priority <= priority) return;
    this.entries = this.entries.filter((entry) => entry !== old);
    this.push(item, priority);
  }
  pop() {
    return this.entries.shift()?.item;
  }
  isEmpty() {
    return this.entries.length === 0;
  }
}

/** @param {number} step how each item's priority differs from the last one's */
const inTurn = (step) =>
  class extends PriorityQueue {
    #priority = 0;
    /** @param {unknown} item */
    push(item) {
      super.push(item, (this.#priority += step));
    }
  };

const util = { Stack: inTurn(-1), Queue: inTurn(1), PriorityQueue };

/** @param {{ function: string, form: "graph" | "grid" | "problem", input: any, afresh: boolean }} request */
function call({ function: name, form, input, afresh }) {
  const { fuel } = run;
  run.fuel = Infinity;
  if (isQuick && afresh) names = execute();
  const search = names(name);
  Object.assign(run, { fuel, printed: "" });
  const make = { graph: graphArguments, grid: gridArguments, problem: problemArguments }[form];
  const result = search(...make(input));
  if (run.stop) throw run.stop;

  if (result === undefined || result === null || result === false) return "returnedNothing";
  if (!Array.isArray(result)) return { returnedOther: described(result) };
  const items = Array.from(result.slice(0, MOST_ITEMS));
  const isCell = (/** @type {unknown} */ item) =>
    Array.isArray(item) && item.length === 2 && item.every(Number.isInteger);
  if (items.every(form === "grid" ? isCell : (item) => typeof item === "string")) {
    return { returned: items.map((item) => String(item).slice(0, 40)) };
  }
  const kinds = [...new Set(items.map(described))].slice(0, 3);
  return { returnedOther: `an array that holds ${kinds.join(" and ")}` };
}

/** @param {any} value */
function described(value) {
  if (value === undefined || value === null || typeof value === "boolean") return String(value);
  const name = typeof value === "object" ? (value.constructor?.name ?? "Object") : typeof value;
  const noun = ["Object", "Array"].includes(name) ? name.toLowerCase() : name;
  return `${/^[aeiou]/i.test(noun) ? "an" : "a"} ${noun}`;
}

/**
 * The innermost line of the reader's that it passed through.
 * @param {any} error
 */
function lineOf(error) {
  const line = error?.ownLine ?? String(error?.stack).match(/your-code\.js:(\d+)/)?.[1];
  return line ? Math.min(Number(line), lineCount) : undefined;
}

/**
 * @param {any} request
 * @param {Host} surroundings
 */
export function answer(request, surroundings) {
  [run, host] = [newRun(request.fuel, request.milliseconds), surroundings];
  let ending, line;
  try {
    ending = request.call ? call(request.call) : load(request.source);
  } catch (thrown) {
    const error = /** @type {any} */ (run.stop ?? thrown);
    const message = String(error?.message ?? error).slice(0, 300);
    const isMemory = /allocation failed|out of memory|Invalid string length/i.test(message);
    const kind = isMemory ? "MemoryError" : String(error?.name ?? "an exception");
    ending = error instanceof Stopped ? message : { raised: [kind, message] };
    line = lineOf(error);
    run.looks.splice(300);
  }
  const { looks, readHeuristic, printed } = run;
  // Half of a character may be left where the text was cut.
  const whole = printed.replace(/\p{Surrogate}/gu, "");
  return { ending, line, looks: looks.slice(0, MOST_ITEMS), readHeuristic, printed: whole };
}
