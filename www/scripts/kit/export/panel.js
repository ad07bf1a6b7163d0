// The panel that Export opens: a preview, a button for each kind of file, and the progress.

import { save } from "../download.js";
import { toGif } from "./film.js";
import { toCanvas, toSvg } from "./files.js";
import { compose } from "./slide.js";

/** @typedef {import("../figure.js").FigureElement} FigureElement */

const MARKUP = `<img alt="The picture that will be saved" width="160" height="90">
<div><p role="status"></p><progress max="1" aria-label="Progress" hidden></progress></div>
<div class="tools"><button type="button">SVG</button><button type="button">PNG</button><button type="button">GIF</button><button type="button" class="last">Close</button></div>`;
const ADVICE = "SVG and PNG save this moment, and GIF the whole run. Each fits a 16:9 slide.";

/** @type {Panel | undefined} */
let open;

/** @param {HTMLElement} opener */
export async function openPanel(opener) {
  const figure = /** @type {FigureElement} */ (opener.closest("[data-figure]"));
  await figure.start();
  open?.close();
  open = new Panel(figure, opener);
}

class Panel {
  #figure;
  #opener;
  #dialog = Object.assign(document.createElement("dialog"), { innerHTML: MARKUP });
  #stop = new AbortController();
  #isBusy = false;

  /**
   * @param {FigureElement} figure
   * @param {HTMLElement} opener
   */
  constructor(figure, opener) {
    this.#figure = figure;
    this.#opener = opener;
    const [dialog, { signal }] = [this.#dialog, this.#stop];
    Object.assign(dialog, { className: "exporting live-only", ariaLabel: "Save a picture" });
    figure.control("pause");
    figure.append(dialog);
    this.#say(ADVICE);
    dialog.show();
    opener.ariaExpanded = "true";

    for (const button of dialog.querySelectorAll("button")) {
      const kind = String(button.textContent);
      button.onclick = () => (kind === "Close" ? this.close() : this.#save(kind));
    }
    dialog.onkeydown = ({ key }) => key === "Escape" && this.close();
    // Anything else that the reader does may change the figure under the camera.
    /** @param {Event} event */
    const leave = (event) => event.composedPath().includes(dialog) || this.close();
    for (const type of ["pointerdown", "keydown"]) addEventListener(type, leave, { signal });
    this.#preview().catch((error) => this.#fail(error));
  }

  close() {
    if (this.#dialog.contains(document.activeElement)) this.#opener.focus({ preventScroll: true });
    this.#stop.abort();
    this.#dialog.remove();
    this.#opener.ariaExpanded = "false";
  }

  #slide() {
    return compose(this.#figure, this.#opener.dataset);
  }

  /** A phone has fetched only a small copy of a map's ground. */
  async #sharpen() {
    const photos = /** @type {NodeListOf<HTMLImageElement>} */ (
      this.#figure.querySelectorAll("img.base")
    );
    await Promise.allSettled(
      [...photos].map((photo) => Object.assign(photo, { sizes: "1100px" }).decode()),
    );
  }

  async #preview() {
    await this.#sharpen();
    const canvas = await toCanvas(this.#slide(), 0.375);
    this.#dialog.querySelector("img")?.setAttribute("src", canvas.toDataURL());
  }

  /** @param {string} kind */
  async #save(kind) {
    if (this.#isBusy) return;
    const name = `${this.#opener.dataset.export}.${kind.toLowerCase()}`;
    this.#isBusy = true;
    this.#say(`Making ${name}…`);
    try {
      save(name, await this.#make(kind));
      this.#say(`Saved ${name}. ${ADVICE}`);
    } catch (error) {
      this.#fail(error);
    }
    this.#isBusy = false;
    this.#dialog.querySelector("progress")?.setAttribute("hidden", "");
  }

  /**
   * @param {string} kind
   * @returns {Promise<Blob>}
   */
  async #make(kind) {
    await this.#sharpen();
    if (kind === "SVG") return toSvg(this.#slide());
    if (kind === "GIF") {
      const bar = /** @type {HTMLProgressElement} */ (this.#dialog.querySelector("progress"));
      const report = (/** @type {number} */ value) => Object.assign(bar, { value, hidden: false });
      return toGif(this.#figure, () => this.#slide(), report, this.#stop.signal);
    }
    const canvas = await toCanvas(this.#slide(), 1.5);
    return new Promise((resolve, reject) =>
      canvas.toBlob((file) => (file ? resolve(file) : reject(new Error("it is too large")))),
    );
  }

  /** @param {unknown} error */
  #fail(error) {
    this.#say(`The picture could not be made: ${error instanceof Error ? error.message : error}`);
  }

  /** @param {string} words */
  #say(words) {
    /** @type {HTMLElement} */ (this.#dialog.querySelector("p")).textContent = words;
  }
}
