// Where the reader's code runs: a worker, so that it cannot hold up the page, inside a frame with no
// origin, so that it cannot reach the page or its store, under a policy that allows no network.

import { assetAddress } from "../kit/engine.js";

/** @typedef {"python" | "javascript"} Language */

/** How long the code may overrun before it is stopped from outside. */
const GRACE_MS = 1500;
const START_MS = 120_000;
const POLICY =
  "default-src 'none'; script-src 'unsafe-inline' 'unsafe-eval' data:; worker-src data:";
const FRAME = `<meta http-equiv="Content-Security-Policy" content="${POLICY}"><script>
onmessage = ({ data: { script, ...rest }, ports }) => {
  self.worker = new Worker("data:text/javascript," + encodeURIComponent(script), { type: "module" });
  worker.postMessage(rest, ports);
};
</${"script"}>`;

export const isOneFile = assetAddress("harness/harness.js").startsWith("blob:");

/** A reason for the reader, and no fault of ours. */
export class Unavailable extends Error {}

/**
 * Gives plain bytes, since WebKit lets no other origin read a blob.
 * @param {string} address
 * @param {(bytes: number) => void} [onBytes]
 */
async function download(address, onBytes) {
  const response = await fetch(address).catch(() => undefined);
  if (response?.status === 404 && address.endsWith("sizes.json")) {
    throw new Unavailable(
      "This copy of the site was built without npm, so it has no Python. JavaScript still runs.",
    );
  }
  const lost = new Unavailable("A download failed. Check your connection, and try again.");
  if (!response?.ok || !response.body) throw lost;
  const reader = response.body.getReader();
  const read = () => reader.read().catch(() => Promise.reject(lost));
  const chunks = [];
  for (;;) {
    const { value } = await read();
    if (!value) return new Blob(chunks).arrayBuffer();
    chunks.push(value);
    onBytes?.(value.length);
  }
}

/** @param {string} address */
const downloadText = async (address) => new TextDecoder().decode(await download(address));

export class Sandbox {
  /** Python's folder. */
  #folder;
  #onProgress;
  /** @type {Record<string, ArrayBuffer> | undefined} */
  #python;
  /** @type {{ language: Language, frame: HTMLElement, port: MessagePort } | undefined} */
  #running;
  /** Ends the wait for a reply. @type {((reply: object) => void) | undefined} */
  #settle;
  /** Rises with each stop, so that a start that was under way can tell. */
  #stops = 0;
  #isWorthKeeping = false;

  /**
   * @param {string} folder
   * @param {(words: string, share?: number) => void} onProgress
   */
  constructor(folder, onProgress) {
    this.#folder = folder;
    this.#onProgress = onProgress;
  }

  /**
   * Answers one of the checker's requests.
   * @param {Language} language
   * @param {{ milliseconds: number }} request
   */
  async ask(language, request) {
    if (this.#running?.language !== language) await this.#start(language);
    if (!this.#running) return {};
    this.#running.port.postMessage(request);
    const reply = await this.#reply(request.milliseconds + GRACE_MS);
    if (["stalled", "died"].includes(reply?.ending)) this.stop();
    this.#isWorthKeeping = reply?.isLean === true;
    return reply;
  }

  /** Call it when a job is done. Python is slow to start, so it stays, unless it has grown large. */
  release() {
    if (!this.#isWorthKeeping) this.stop();
  }

  stop() {
    this.#stops++;
    this.#settle?.({});
    this.#running?.port.close();
    this.#running?.frame.remove();
    this.#running = undefined;
  }

  /**
   * @param {number} milliseconds
   * @returns {Promise<any>}
   */
  #reply(milliseconds) {
    return new Promise((resolve) => {
      const timer = setTimeout(() => this.#settle?.({ ending: "stalled" }), milliseconds);
      this.#settle = (reply) => (clearTimeout(timer), resolve(reply));
    });
  }

  /** @param {Language} language */
  async #start(language) {
    this.stop();
    const [stops, isPython] = [this.#stops, language === "python"];
    const [script, harness, python] = await Promise.all([
      downloadText(assetAddress("scripts/code/worker.js")),
      download(assetAddress(`harness/harness.${isPython ? "py" : "js"}`)),
      isPython ? this.#fetchPython() : {},
    ]);
    if (stops !== this.#stops) return;
    if (isPython) this.#onProgress("Starting Python…");

    const frame = Object.assign(document.createElement("iframe"), { hidden: true, srcdoc: FRAME });
    frame.setAttribute("sandbox", "allow-scripts");
    const { port1: port, port2 } = new MessageChannel();
    const message = { script, language, files: { harness, ...python } };
    frame.onload = () => frame.contentWindow?.postMessage(message, "*", [port2]);
    port.onmessage = ({ data }) => this.#settle?.(data);
    this.#running = { language, frame, port };
    document.body.append(frame);
    const { failure, ending } = await this.#reply(START_MS);
    if (failure || ending) {
      this.stop();
      throw new Unavailable(`This browser could not start the code: ${failure ?? "no answer"}`);
    }
    if (stops === this.#stops) this.#onProgress("Checking…");
  }

  async #fetchPython() {
    if (isOneFile) {
      throw new Unavailable("The one-file edition leaves Python out. JavaScript still runs.");
    }
    if (this.#python) return this.#python;
    this.#onProgress("Fetching Python…", 0);
    /** @type {Record<string, number>} */
    const sizes = JSON.parse(await downloadText(`${this.#folder}/sizes.json`));
    const [total, stops] = [Object.values(sizes).reduce((sum, size) => sum + size), this.#stops];
    let got = 0;
    const count = (/** @type {number} */ bytes) => {
      const [some, all] = [(got += bytes), total].map((size) => Math.round(size / 1e6));
      if (stops === this.#stops)
        this.#onProgress(`Fetching Python: ${some} of ${all} MB`, got / total);
    };
    const files = Object.keys(sizes).map(async (name) => [
      name,
      await download(`${this.#folder}/${name}`, count),
    ]);
    return (this.#python = Object.fromEntries(await Promise.all(files)));
  }
}
