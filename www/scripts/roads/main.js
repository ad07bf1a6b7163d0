// The roads page's ties to the browser: fetching its maps, the wheel, and the reader's own file.

import { fetchAsset, loadModule, reportFailure } from "../kit/engine.js";
import { FigureElement } from "../kit/figure.js";
import { pause } from "../kit/frames.js";
import { watchForFiles } from "../kit/work/files.js";

/** A wheel that turns this far doubles the zoom. */
const WHEEL_PER_DOUBLING = 200;
/** `osm::MAX_BYTES`. It is checked here too, so that a huge file is never loaded. */
const MAX_BYTES = 500_000_000;

/** The map that each module needs before its figures can start. @type {Record<string, string>} */
const MAPS = { roads: "maps/us-roads.bin", town: "maps/helsinki.osm.bin" };
/** @type {Record<string, Promise<void>>} */
const loading = {};

/** @param {string} name */
async function loadMap(name) {
  const [module, bytes] = await Promise.all([loadModule(name), fetchAsset(MAPS[name])]);
  if (!module.load(bytes)) throw new Error(`${MAPS[name]} did not arrive whole.`);
  for (let percent = module.prepare ? 0 : undefined; percent !== undefined;) {
    for (const notice of document.querySelectorAll("fw-roads .loading")) {
      notice.textContent = `Adding shortcuts… ${percent}%`;
    }
    await pause();
    percent = module.prepare();
  }
  await pause();
}

class RoadsElement extends FigureElement {
  /** @override */
  connectedCallback() {
    super.connectedCallback();
    const options = { signal: this.signal, passive: false };
    this.addEventListener("wheel", (event) => this.#onWheel(event), options);
  }

  /** @override */
  start() {
    const [module] = (this.dataset.engine ?? "").split(".");
    return (loading[module] ??= loadMap(module)).then(
      () => super.start(),
      (error) => reportFailure("start", error),
    );
  }

  /**
   * A race runs one of its searches in each of its first ticks.
   * @override
   * @type {FigureElement["beforeDrawing"]}
   */
  async beforeDrawing(model) {
    do await pause();
    while (model.tick(0));
  }

  /**
   * @override
   * @type {FigureElement["prepare"]}
   */
  prepare(model, link) {
    model.apply({ density: devicePixelRatio });
    super.prepare(model, link);
  }

  /**
   * A plain wheel scrolls the page. With Ctrl, which a trackpad's pinch also sends, it zooms.
   * @param {WheelEvent} event
   */
  #onWheel(event) {
    const board = this.boards.find(({ over }) => over.canvas === event.target);
    if (!board?.element.matches("[role=application]") || !(event.ctrlKey || event.metaKey)) return;
    event.preventDefault();
    const { x, y, width, height } = board.locate(event);
    this.send({ zoom: [2 ** (-event.deltaY / WHEEL_PER_DOUBLING), x / width, y / height] });
  }
}

class TownElement extends RoadsElement {
  /** @override */
  connectedCallback() {
    super.connectedCallback();
    watchForFiles(this, ([file]) => file && this.#open(file));
  }

  /** @param {File} file */
  async #open(file) {
    const bytes = file.size <= MAX_BYTES && (await file.arrayBuffer().catch(() => false));
    if (!(bytes instanceof ArrayBuffer)) return this.send({ unread: [file.name, file.size] });
    this.change((model) => {
      model.apply({ name: file.name });
      model.load(new Uint8Array(bytes));
    });
  }
}

customElements.define("fw-roads", RoadsElement);
customElements.define("fw-town", TownElement);
customElements.define("fw-sketch", class extends FigureElement {});
