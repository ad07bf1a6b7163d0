// Loads the WebAssembly modules, and says so when one cannot start or has crashed.

/**
 * A figure's state in Rust: `export_figure!` in the `web` crate.
 * @typedef {object} Model
 * @property {(command: unknown) => void} apply
 * @property {() => void} reset
 * @property {(control: unknown) => void} control
 * @property {(pointer: object) => boolean} point
 * @property {(key: object) => boolean} press
 * @property {(elapsed: number) => boolean} tick
 * @property {() => View} view
 * @property {(board: number, surface: object, under: CanvasRenderingContext2D,
 *   over: CanvasRenderingContext2D, wiped: boolean) => void} paint
 * @property {(board: number, surface: object, under: CanvasRenderingContext2D) => string} trace
 * @property {() => string | undefined} link
 * @property {(link: string) => void} openLink
 * @property {() => string | undefined} pose
 * @property {(pose: string) => void} openPose
 * @property {(bytes: Uint8Array) => void} load
 * @property {(kind: string | object) => string | undefined} exportAs
 * @property {() => void} free
 */

/**
 * Each figure has fields of its own, which the markup's bindings name by path.
 * @typedef {Record<string, any>} View
 */

/** @type {Map<string, Promise<Record<string, any>>>} */
const modules = new Map();

/** @param {string} path below the assets' folder */
export function assetAddress(path) {
  return import.meta.resolve(`assets/${path}`);
}

/** @param {string} path below the assets' folder */
export async function fetchAsset(path) {
  const response = await fetch(assetAddress(path));
  return new Uint8Array(await response.arrayBuffer());
}

/**
 * @param {string} name a file in `crates/web/src/bin`
 * @returns {Promise<Record<string, any>>} its classes, and its `wasm` exports
 */
export function loadModule(name) {
  const module = modules.get(name) ?? instantiate(name);
  modules.set(name, module);
  return module;
}

/** @param {string} name */
async function instantiate(name) {
  const bindings = await import(`assets/wasm/${name}.js`);
  const length = bindings.unpackedLength;
  const source = length ? await unpacked(name, length) : assetAddress(`wasm/${name}_bg.wasm`);
  return { ...bindings, wasm: await bindings.default({ module_or_path: source }) };
}

/**
 * @param {string} name of a module that the build has packed
 * @param {number} length
 * @returns {Promise<Uint8Array>}
 */
async function unpacked(name, length) {
  const fetching = fetchAsset(`wasm/${name}.bin`);
  const [{ unpack }, packed] = await Promise.all([loadModule("unpack"), fetching]);
  const module = unpack(packed, length);
  if (!module) throw new Error(`${name}.bin is missing or damaged`);
  return module;
}

/**
 * @param {"start" | "part" | "crash"} kind
 * @param {unknown} error
 */
export function reportFailure(kind, error) {
  console.error(error);
  dispatchEvent(new CustomEvent("figurefailure", { detail: kind }));
}
