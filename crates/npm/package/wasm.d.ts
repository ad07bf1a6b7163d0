// `cargo xtask package` writes `wasm.js`: the compiled module, as text.

declare const module: string;
export default module;
