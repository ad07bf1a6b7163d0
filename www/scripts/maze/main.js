// The maze page's figures: the carved mazes, and the one that the reader writes.

import { FigureElement } from "../kit/figure.js";
import { acceptFiles } from "../kit/work/files.js";
import { readTyping } from "../kit/work/typing.js";

class TextMazeElement extends FigureElement {
  #changes = 0;
  #showText = () => {};

  /** @override */
  connectedCallback() {
    super.connectedCallback();
    acceptFiles(
      this,
      (text, name) => this.send({ open: [text, name] }),
      (reason) => this.send({ refuse: reason }),
    );
    this.#showText = readTyping(this);
  }

  /**
   * @override
   * @type {FigureElement["draw"]}
   */
  draw({ stamp }) {
    if (stamp.changes === this.#changes) return;
    this.#changes = stamp.changes;
    this.#showText();
    const answer = /** @type {HTMLTextAreaElement} */ (this.querySelector(".answer textarea"));
    answer.value = this.guard((model) => model.exportAs("solved")) ?? "";
  }
}

customElements.define("fw-maze", FigureElement);
customElements.define("fw-text-maze", TextMazeElement);
