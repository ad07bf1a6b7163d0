// The homework figure.

import { loadLater } from "../kit/engine.js";
import { acceptFiles } from "../kit/work/files.js";
import { readTyping } from "../kit/work/typing.js";
import { followPicture, followTable } from "./following.js";
import { GraphElement } from "./graph.js";

class HomeworkElement extends GraphElement {
  #showText = () => {};
  /** The step and the work that the boxes were last scrolled for. */
  #followed = "";
  #hasReader = false;

  /** @override */
  connectedCallback() {
    super.connectedCallback();
    this.#showText = readTyping(this);
    this.#lockText(!this.#hasReader);
    this.addEventListener("click", (event) => this.#onClick(event), { signal: this.signal });
    acceptFiles(
      this,
      (text, name) => this.send({ open: [text, name] }),
      (reason) => this.send({ refuse: reason }),
    );
  }

  /**
   * @override
   * @param {string} module
   */
  async beforeOpening(module) {
    await loadLater(module);
    this.#hasReader = true;
  }

  /**
   * The rest of the code is fetched as soon as the first drawing is done.
   * @override
   */
  async start() {
    await super.start();
    const fetching = this.model ? this.beforeOpening("homework") : Promise.resolve();
    fetching.catch(() => {}).then(() => this.#lockText(false));
  }

  /**
   * Nothing can be stored until it can be read, so typing waits for the reader.
   * @param {boolean} isLocked
   */
  #lockText(isLocked) {
    this.querySelector("[data-typed]")?.toggleAttribute("readonly", isLocked);
  }

  /**
   * Any command or link may bring a new text.
   * @override
   * @type {GraphElement["change"]}
   */
  async change(action) {
    if (!this.#hasReader) this.#hasReader = await this.completed();
    if (this.#hasReader) await super.change(action);
  }

  /** @param {MouseEvent} event */
  async #onClick(event) {
    const target = /** @type {Element} */ (event.target);
    if (target.matches(".zoom input")) this.querySelectorAll(".frame").forEach(followPicture);
    if (!target.closest("[data-print]")) return;
    await this.send("handout");
    print();
  }

  /**
   * @override
   * @type {GraphElement["draw"]}
   */
  draw(view) {
    super.draw(view);
    for (const select of this.querySelectorAll("select")) {
      const marked = [...select.options].findIndex((option) => option.defaultSelected);
      if (select.closest("[data-markup]")) select.selectedIndex = Math.max(marked, 0);
    }
    for (const result of this.querySelectorAll("[data-result]")) {
      result.toggleAttribute("inert", Boolean(view.refusal));
    }
    this.#showText();

    const now = `${view.player.step} ${view.stamp.changes}`;
    if (now === this.#followed) return;
    const isStep = !this.#followed.startsWith(`${view.player.step} `);
    this.#followed = now;
    this.querySelectorAll(".working.steps").forEach(followTable);
    // A vertex that has just been dragged must not be scrolled away.
    this.querySelectorAll(isStep ? ".frame" : ".frame.branches").forEach(followPicture);
  }
}

customElements.define("fw-homework", HomeworkElement);
