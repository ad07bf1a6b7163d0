// The homework figure.

import { readAddress, writeAddress } from "../kit/address.js";
import { acceptFiles } from "../kit/work/files.js";
import { readTyping } from "../kit/work/typing.js";
import { followPicture, followTable } from "./following.js";
import { GraphElement } from "./graph.js";

class HomeworkElement extends GraphElement {
  #showText = () => {};
  /** The step and the work that the boxes were last scrolled for. */
  #followed = "";

  /** @override */
  connectedCallback() {
    super.connectedCallback();
    this.#showText = readTyping(this);
    this.addEventListener("click", (event) => this.#onClick(event), { signal: this.signal });
    this.addEventListener("input", (event) => this.#onInput(event), { signal: this.signal });
    addEventListener("hashchange", () => this.#openExercise(), { signal: this.signal });
    this.#openExercise();
    acceptFiles(
      this,
      (text, name) => this.send({ open: [text, name] }),
      (reason) => this.send({ refuse: reason }),
    );
  }

  /** @param {MouseEvent} event */
  async #onClick(event) {
    const target = /** @type {Element} */ (event.target);
    if (target.matches(".zoom input")) this.querySelectorAll(".frame").forEach(followPicture);
    if (!target.matches("[data-print], [data-save]")) return;
    const page = document.querySelector("#home") ?? location;
    this.send({ page: /** @type {Location} */ (page).href.split("#")[0] });
    if (!target.matches("[data-print]")) return;
    await this.send(target.getAttribute("data-print"));
    print();
  }

  /** @param {Event} event */
  #onInput(event) {
    const { dataset, value } = /** @type {HTMLInputElement} */ (event.target);
    if (dataset.cell) this.send({ cell: [...JSON.parse(dataset.cell), value] });
  }

  /** A sheet's short link gives way to the ordinary one, which also holds what is done to it. */
  async #openExercise() {
    const code = readAddress("exercise");
    if (code === undefined) return;
    await this.send({ exercise: { code } });
    writeAddress("exercise", undefined);
  }

  /**
   * Rust has no source of chance.
   * @override
   * @type {GraphElement["send"]}
   */
  send(command) {
    const isRolled = command instanceof Object && "another" in command;
    return super.send(isRolled ? { another: Math.floor(Math.random() * 1e5) } : command);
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
    for (const input of this.querySelectorAll("input")) {
      if (input.dataset.cell && input.value !== input.defaultValue)
        input.value = input.defaultValue;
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
