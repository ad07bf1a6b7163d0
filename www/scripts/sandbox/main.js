// The sandbox's ties to the browser: files, the wheel and the program to take home.

import { FigureElement } from "../kit/figure.js";
import { acceptFiles } from "../kit/work/files.js";
import { offerProgram } from "./program.js";

/** A wheel that turns this far doubles the zoom. */
const WHEEL_PER_DOUBLING = 200;
const MAP_NAME = /\.(tmx|tmj|xml|json|ldtkl?)$/i;
const phone = matchMedia("(max-width: 560px)");

class SandboxElement extends FigureElement {
  /** @override */
  followsEveryBend = true;
  /** @type {import("./picker.js").Picker | undefined} */
  #picker;
  #refreshProgram = () => {};

  /** @override */
  connectedCallback() {
    const spec = JSON.parse(this.dataset.spec ?? "{}");
    this.dataset.spec = JSON.stringify({ ...spec, upright: phone.matches });
    super.connectedCallback();

    this.#refreshProgram = offerProgram(this);
    const options = { signal: this.signal };
    this.addEventListener("click", (event) => this.#onClick(event), options);
    this.addEventListener("wheel", (event) => this.#onWheel(event), { ...options, passive: false });
    if (this.querySelector("[type=file]")) {
      acceptFiles(
        this,
        (text, name, file) => this.#open(name, text, file),
        (reason) => this.send({ refuse: reason }),
        {
          onBinary: async (file) => {
            await this.#withPicker(file.name, (picker) => picker.open(file));
            this.reveal();
          },
          onAll: (files) => this.#openAsLevel(files),
        },
      );
    }
  }

  /**
   * @param {File[]} files
   * @returns {Promise<boolean>} whether they were a level's: a map and its tilesets, say
   */
  async #openAsLevel(files) {
    const mayHoldMap = files.length > 1 && files.some(({ name }) => MAP_NAME.test(name));
    if (!mayHoldMap && !this.#picker) return false;
    await this.start();
    let isTaken = false;
    await this.#withPicker(files[0].name, async (picker) => {
      isTaken = await picker.openTogether(files);
    });
    if (isTaken) this.reveal();
    return isTaken;
  }

  /**
   * @param {string} name
   * @param {File} [file]
   */
  async #open(name, text = "", file) {
    await this.send({ open: [name, text] });
    await this.#passToPicker(text, file);
    this.reveal();
  }

  /**
   * Loads the reader of levels, if the sandbox has left a file to it.
   * @param {File} [file]
   */
  async #passToPicker(given = "", file) {
    if (!this.view.forPicker) return;
    const { name, text } = this.view.forPicker;
    await this.#withPicker(name, (picker) => picker.open(file ?? new File([text ?? given], name)));
  }

  /**
   * @override
   * @param {File} file the level that the drawing on show was made from
   * @param {unknown[]} commands the picks that made it
   */
  reattach(file, commands) {
    const { piece } = this.view.stamp;
    this.#withPicker(file.name, (picker) => picker.recall(file, commands, piece));
  }

  /**
   * @param {string} name the file's
   * @param {(picker: import("./picker.js").Picker) => Promise<void>} action
   */
  async #withPicker(name, action) {
    try {
      const { Picker } = await import("./picker.js");
      await action((this.#picker ??= new Picker(this)));
    } catch (error) {
      console.error(error);
      this.send({ refuse: `${name} was not opened: the reader of levels could not be run.` });
    }
  }

  /**
   * @override
   * @param {import("../kit/engine.js").View} view
   */
  draw(view) {
    this.#picker?.follow(view);
  }

  /** @param {MouseEvent} event */
  #onClick(event) {
    const button = /** @type {Element} */ (event.target).closest("button, a");
    if (button?.matches("[data-as-tiles]")) {
      this.send("readAsTiles");
      this.#passToPicker();
    }
    if (button?.matches("[data-open-text]"))
      this.#open("Your text", this.querySelector("textarea")?.value);
    if (button instanceof HTMLAnchorElement) {
      const link = this.guard((model) => model.link());
      button.hash = link ? `grid=${link}` : "";
    }
  }

  /** @override */
  onSettled() {
    super.onSettled();
    this.#refreshProgram();
    this.#picker?.settle();
  }

  /**
   * A plain wheel scrolls the page. With Ctrl, which a trackpad's pinch also sends, it zooms.
   * @param {WheelEvent} event
   */
  #onWheel(event) {
    const board = this.boards.find(({ over }) => over.canvas === event.target);
    if (!board || !(event.ctrlKey || event.metaKey)) return;
    event.preventDefault();
    const { x, y, width, height } = board.locate(event);
    this.send({ zoom: [2 ** (-event.deltaY / WHEEL_PER_DOUBLING), x / width, y / height] });
  }
}

customElements.define("fw-sandbox", SandboxElement);
