// The picker of a level's layer and walls. It and its module are loaded only for such a file.

import { descriptionIn, modelOf } from "./decode.js";

/** @typedef {import("../kit/engine.js").View} View */

/**
 * `LevelPicker` in the `web` crate.
 * @typedef {object} Model
 * @property {(command: unknown) => void} apply
 * @property {() => View} view
 * @property {() => Uint8Array<ArrayBuffer>} preview
 * @property {() => [text: string, sentence: string] | null} grid
 * @property {() => void} free
 */

/**
 * A file, and all that was picked in it to make one grid.
 * @typedef {{ file: File, commands: unknown[] }} Picks
 */

export class Picker {
  #figure;
  #panel;
  /** Undo can bring back any grid of this visit. The view's `picks` counts these from 1. @type {Picks[]} */
  #history = [];
  /** The `picks` that the view last had. @type {number | null | undefined} */
  #seen;
  /** @type {Picks & { model: Model } | undefined} */
  #held;
  /** The text of each robot's YAML file, by the name of its picture. @type {Map<string, string>} */
  #descriptions = new Map();
  /** The sandbox's piece of work when the picker last spoke. With any other, it closes. */
  #piece = -1;

  /** @param {import("../kit/figure.js").FigureElement} figure */
  constructor(figure) {
    this.#figure = figure;
    const markup = /** @type {HTMLTemplateElement} */ (figure.querySelector("#picker"));
    markup.replaceWith(markup.content);
    this.#panel = /** @type {HTMLElement} */ (figure.querySelector(".picker"));
    const options = { signal: figure.signal };
    this.#panel.addEventListener("click", (event) => this.#onClick(event), options);
    this.#panel.addEventListener("change", (event) => this.#onChange(event), options);
    this.#opener.addEventListener("click", () => this.#reopen(), options);
  }

  get #opener() {
    return /** @type {HTMLElement} */ (this.#figure.querySelector(".repick"));
  }

  /** @param {File} file */
  async open(file) {
    const description = await this.#orRefusal(file, descriptionIn(file));
    if (description === null) return;
    if (description) return this.#describe(file, description);
    const describe = this.#descriptions.get(file.name);
    this.#descriptions.delete(file.name);
    if (!(await this.#hold({ file, commands: describe ? [{ describe }] : [] }))) return;
    this.#figure.send("dismiss");
    this.#handOver();
  }

  /**
   * Takes up the level that stored work was made from, and leaves the drawing as it is.
   * @param {File} file
   * @param {unknown[]} commands
   * @param {number} piece the sandbox's number for that work
   */
  async recall(file, commands, piece) {
    await this.#figure.start();
    const isReady = await this.#hold({ file, commands });
    const grid = isReady && piece === this.#figure.view.stamp.piece && this.#grid();
    if (!grid) return;
    this.#seen = this.#history.length;
    await this.#figure.send({ recallLevel: grid });
  }

  /** @param {View} view the sandbox's */
  follow(view) {
    if (view.stamp.piece !== this.#piece) this.#panel.hidden = true;
  }

  /** After a pick or an undo, stores the picks on show with the drawing, and shows them here. */
  async settle() {
    const { picks } = this.#figure.view;
    if (picks === this.#seen) return;
    this.#seen = picks;
    if (!picks) return;
    const shown = this.#history[picks - 1];
    this.#figure.keeper?.attach(shown.file, shown.commands);
    if (this.#panel.hidden || shown.commands === this.#held?.commands) return;
    if ((await this.#hold(shown, () => picks === this.#seen)) && !this.#panel.hidden) this.#show();
  }

  /**
   * A robot's map is two files, which may come in either order.
   * @param {File} file
   * @param {{ picture: string, text: string }} description
   */
  async #describe(file, { picture, text }) {
    const shown = this.#history[this.#figure.view.picks - 1];
    if (shown?.file.name === picture) {
      if (await this.#hold(shown)) this.#pick({ describe: text });
      return;
    }
    this.#descriptions.set(picture, text);
    this.#figure.send({ refuse: `${file.name} describes a robot’s map. Now open ${picture}.` });
  }

  /**
   * @template T
   * @param {File} file
   * @param {Promise<T>} reading
   * @returns {Promise<T | null>} null once the reader has been told why it failed
   */
  #orRefusal(file, reading) {
    return reading.catch((cause) => {
      if (typeof cause !== "string") throw cause;
      this.#figure.send({ refuse: `${file.name}: ${cause}. Your drawing is unchanged.` });
      return null;
    });
  }

  /**
   * @param {Picks} picks
   * @returns {Promise<boolean>} whether they are now held
   */
  async #hold(picks, isStillWanted = () => true) {
    if (picks.commands === this.#held?.commands) return true;
    const model = await this.#orRefusal(picks.file, modelOf(picks.file));
    if (!model || !isStillWanted()) {
      model?.free();
      return false;
    }
    picks.commands.forEach((command) => model.apply(command));
    this.#held?.model.free();
    this.#held = { ...picks, model };
    return true;
  }

  async #reopen() {
    if (!(await this.#hold(this.#history[this.#figure.view.picks - 1]))) return;
    this.#show();
    this.#part("done").focus();
  }

  /** @param {unknown} command */
  #pick(command) {
    if (!this.#held) return;
    const { top } = this.#panel.getBoundingClientRect();
    this.#held.model.apply(command);
    this.#held.commands = [...this.#held.commands, command];
    this.#handOver();
    // The account above may gain or lose a line, and the buttons must stay under the finger.
    scrollBy({ top: this.#panel.getBoundingClientRect().top - top, behavior: "instant" });
  }

  #handOver() {
    const grid = this.#grid();
    if (grid) this.#figure.send({ openLevel: grid });
    this.#show();
  }

  /** The grid of the picks held, as the sandbox takes it. They join the history. */
  #grid() {
    const grid = this.#held?.model.grid();
    if (!this.#held || !grid) return;
    const [{ file, commands }, [text, sentence]] = [this.#held, grid];
    const picks = this.#history.push({ file, commands });
    const ticket = this.#history.findIndex((earlier) => earlier.file === file) + 1;
    return [file.name, text, { ticket, picks, sentence }];
  }

  /** @param {MouseEvent} event */
  #onClick(event) {
    const target = /** @type {HTMLElement} */ (event.target);
    const swatch = target.closest(".swatch");
    if (swatch instanceof HTMLButtonElement) this.#pick({ toggle: Number(swatch.value) });
    if (target === this.#part("swap")) this.#pick("swap");
    if (target === this.#part("preview")) {
      const { left, top, width, height } = target.getBoundingClientRect();
      this.#pick({ toggleAt: [(event.clientX - left) / width, (event.clientY - top) / height] });
    }
    if (target === this.#part("done")) {
      this.#panel.hidden = true;
      this.#opener.focus();
    }
  }

  /** @param {Event} event */
  #onChange(event) {
    const input = /** @type {HTMLInputElement} */ (event.target);
    if (!input.reportValidity()) return;
    if (input.name === "layer") this.#pick({ layer: input.value });
    if (input.name === "pixels") this.#pick({ pixels: input.value ? input.valueAsNumber : null });
    if (input.name === "crop") this.#pick({ crop: input.checked });
  }

  /** @param {string} name */
  #part(name) {
    return /** @type {HTMLElement} */ (this.#panel.querySelector(`.${name}`));
  }

  /**
   * Shows or hides a control, with its label.
   * @param {string} name
   * @param {boolean} isOffered
   */
  #control(name, isOffered) {
    const control = /** @type {HTMLInputElement} */ (this.#panel.querySelector(`[name=${name}]`));
    control.closest("label")?.toggleAttribute("hidden", !isOffered);
    return control;
  }

  #show() {
    if (!this.#held) return;
    const { file, model } = this.#held;
    const view = model.view();
    this.#piece = this.#figure.view.stamp.piece;
    this.#panel.hidden = false;
    this.#part("noun").textContent = view.isPicture ? "colours" : "tiles";
    this.#part("problem").textContent = view.problem && `${file.name}: ${view.problem}`;
    this.#part("notes").textContent = view.notes.join(" ");
    this.#part("choosing").hidden = view.width === 0;

    const layers = this.#control("layer", view.layers.length > 1);
    layers.replaceChildren(
      ...view.layers.map((/** @type {string} */ name) => new Option(name, name)),
    );
    layers.value = view.layer;
    this.#control("pixels", view.isPicture).value = view.pixels;
    this.#control("crop", view.isCropped !== null).checked = view.isCropped;
    this.#showSwatches(view.swatches);
    if (view.width > 0) this.#showPreview(model.preview(), view.width, view.height);
  }

  /**
   * The buttons are reused, so that the one that was pressed keeps the focus.
   * @param {View[]} swatches
   */
  #showSwatches(swatches) {
    const list = this.#part("swatches");
    const blank = /** @type {HTMLTemplateElement} */ (this.#panel.querySelector("template"));
    while (list.children.length > swatches.length) list.lastElementChild?.remove();
    while (list.children.length < swatches.length) list.append(blank.content.cloneNode(true));
    swatches.forEach(({ value, label, colour, share, isWall }, index) => {
      const button = /** @type {HTMLButtonElement} */ (list.children[index]);
      const [, name, role] = button.children;
      button.value = value;
      button.setAttribute("aria-pressed", isWall);
      button.style.setProperty("--colour", colour);
      name.textContent = label;
      role.textContent = `${isWall ? "wall" : "floor"} · ${share}`;
    });
  }

  /**
   * @param {Uint8Array<ArrayBuffer>} pixels
   * @param {number} width
   * @param {number} height
   */
  #showPreview(pixels, width, height) {
    const canvas = /** @type {HTMLCanvasElement} */ (this.#part("preview"));
    Object.assign(canvas, { width, height });
    canvas.style.setProperty("--aspect", String(width / height));
    canvas.classList.toggle("coarse", width < canvas.clientWidth * devicePixelRatio);
    const image = new ImageData(new Uint8ClampedArray(pixels.buffer), width, height);
    canvas.getContext("2d")?.putImageData(image, 0, 0);
  }
}
