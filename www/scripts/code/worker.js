// Runs the reader's code. It lives in a frame with no origin and no network (see `sandbox.js`), so
// all that it needs arrives by message: first a port and its files, and then requests on the port.

const MOST_PYTHON_BYTES = 768 * 2 ** 20;
const LEAN_PYTHON_BYTES = 128 * 2 ** 20;

/** @param {ArrayBuffer} file */
const textOf = (file) => new TextDecoder().decode(file);

/** @param {ArrayBuffer} script */
function importFile(script) {
  return import(`data:text/javascript,${encodeURIComponent(textOf(script))}`);
}

/** @param {Record<string, ArrayBuffer>} files */
async function startJavaScript(files) {
  const { answer } = await importFile(files.harness);
  const host = {
    /** A syntax error gives its line only to a handler of uncaught errors. @param {string} source */
    lineOfSyntaxError(source) {
      let line;
      try {
        (0, eval)(`throw 0; ${source}`);
      } catch (error) {
        onerror = (_message, _file, number) => ((line = number), true);
        if (error instanceof SyntaxError) reportError(error);
        line = /** @type {any} */ (error).lineNumber ?? line;
      }
      return line;
    },
    /** @param {string} name */
    require(name) {
      throw new Error(`“${name}” cannot be imported in a page`);
    },
  };
  // What the code leaves for later is no part of its search.
  onerror = () => true;
  onunhandledrejection = (event) => event.preventDefault();
  return (/** @type {unknown} */ request) => answer(request, host);
}

/** @param {Record<string, ArrayBuffer>} files */
async function startPython(files) {
  const fromFiles = async (/** @type {unknown} */ address) => {
    const name = String(address).split("/").pop() ?? "";
    const type = name.endsWith(".wasm") ? "application/wasm" : "";
    if (!files[name]) throw new TypeError("there is no network here");
    return new Response(files[name], { headers: { "content-type": type } });
  };
  globalThis.fetch = fromFiles;
  // Python then raises MemoryError, well before the tab is lost.
  const { grow } = WebAssembly.Memory.prototype;
  let isLean = true;
  WebAssembly.Memory.prototype.grow = function (/** @type {number} */ pages) {
    const bytes = this.buffer.byteLength + pages * 2 ** 16;
    if (bytes > MOST_PYTHON_BYTES) throw new RangeError();
    isLean = bytes <= LEAN_PYTHON_BYTES;
    return grow.call(this, pages);
  };
  const { loadPyodide } = await importFile(files["pyodide.mjs"]);
  const { info } = JSON.parse(textOf(files["pyodide-lock.json"]));
  const python = await loadPyodide({
    // Only `fromFiles` ever sees this address.
    indexURL: "https://python.invalid/",
    lockFileContents: { info, packages: {} },
    createPyodideModule: (await importFile(files["pyodide.asm.mjs"])).default,
    env: { PYTHONHASHSEED: "0" },
  });
  python.runPython(textOf(files.harness));
  const answer = python.globals.get("answer");
  return (/** @type {unknown} */ request) => {
    const reply = JSON.parse(answer(JSON.stringify(request)));
    const { raised } = reply.ending;
    if (raised?.[0] === "ModuleNotFoundError")
      raised[1] += ". A page has only the standard library";
    return { ...reply, isLean };
  };
}

onmessage = async ({ data: { language, files }, ports: [port] }) => {
  try {
    const answer = await (language === "python" ? startPython : startJavaScript)(files);
    port.onmessage = ({ data }) => {
      try {
        port.postMessage(answer(data));
      } catch {
        port.postMessage({ ending: "died" });
      }
    };
    port.postMessage({});
  } catch (error) {
    port.postMessage({ failure: String(error) });
  }
};
