// A graph that the reader can change: by dragging, or through its controls.

import { DiagramElement } from "../kit/diagram/element.js";
import { forwardPointers } from "../kit/pointers.js";

export class GraphElement extends DiagramElement {
  #isPressed = false;
  /** @type {Element | null} */
  #focused = null;

  /** @override */
  connectedCallback() {
    super.connectedCallback();
    const [{ signal }, [picture]] = [this, this.pictures];
    forwardPointers(picture, this, ({ clientX, clientY }) => {
      const { left, top, width, height } = picture.getBoundingClientRect();
      return { board: 0, x: clientX - left, y: clientY - top, width, height };
    });
    this.addEventListener("keydown", (event) => this.#onKey(event), { signal });
  }

  /**
   * The picture follows a hovering mouse by itself.
   * @override
   * @type {DiagramElement["point"]}
   */
  point(pointers) {
    const { phase } = /** @type {{ phase: string }} */ (pointers[0]);
    if (phase === "down") this.#isPressed = true;
    const isHeld = this.#isPressed && super.point(pointers);
    if (phase !== "down" && phase !== "move") this.#isPressed = isHeld;
    return isHeld;
  }

  /**
   * A pointer's picks come through `point`. Only assistive software clicks without one.
   * @override
   * @type {DiagramElement["onClick"]}
   */
  onClick(event, board) {
    if (event.detail === 0) super.onClick(event, board);
  }

  /** @param {KeyboardEvent} event */
  #onKey({ target, key }) {
    if (key === "Enter" && /** @type {Element} */ (target).matches(".bench [type=text]"))
      this.focusCursor();
  }

  /** @override */
  render() {
    this.#focused = this.contains(document.activeElement) ? document.activeElement : null;
    super.render();
  }

  /**
   * @override
   * @type {DiagramElement["draw"]}
   */
  draw(_view) {
    // The control in use may have gone with the thing that it changed.
    if (this.#focused?.getClientRects().length === 0) this.focusCursor();
    this.#focused = null;
  }
}
