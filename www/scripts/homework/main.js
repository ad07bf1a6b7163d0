// The homework figure.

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
