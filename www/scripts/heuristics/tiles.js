// A figure with a sliding puzzle. Its tiles are buttons, which can also be dragged, or moved by the
// arrow keys. One that can move has `data-across` or `data-down`: how far it is from the gap.

import { FigureElement } from "../kit/figure.js";

/** A press that moves fewer pixels is a click. */
const WOBBLE = 6;
/** A tile that is let go past this share of the way carries on. */
const ENOUGH = 0.25;

/**
 * Has a tile, and those that it pushes, follow the pointer until it is let go.
 * @param {HTMLElement} tile
 * @param {PointerEvent} press
 */
function drag(tile, press) {
  const axis = "across" in tile.dataset ? "across" : "down";
  const way = Number(tile.dataset[axis]);
  const tiles = /** @type {HTMLElement[]} */ ([...(tile.parentElement?.children ?? [])]);
  const pushed = tiles.filter((other) => {
    const share = Number(other.dataset[axis]) / way;
    return share > 0 && share <= 1;
  });
  const stop = new AbortController();
  let [pulled, hasMoved] = [0, false];

  /** @param {PointerEvent} event */
  function follow({ clientX, clientY }) {
    const travel = axis === "across" ? clientX - press.clientX : clientY - press.clientY;
    hasMoved ||= Math.abs(travel) > WOBBLE;
    if (!hasMoved) return;
    pulled = Math.max(0, Math.min(1, (travel * Math.sign(way)) / tile.offsetWidth));
    for (const each of pushed) {
      each.classList.add("held");
      each.style.setProperty(`--${axis}`, String(pulled * Math.sign(way)));
    }
  }

  /** @param {PointerEvent} event */
  function release({ type }) {
    stop.abort();
    for (const each of pushed) {
      each.classList.remove("held");
      each.style.removeProperty(`--${axis}`);
    }
    if (!hasMoved) return;
    if (type === "pointerup" && pulled > ENOUGH) tile.click();
    // A mouse ends even a drag with a click, which would slide the tile again.
    const signal = AbortSignal.timeout(50);
    tile.addEventListener("click", (event) => event.stopPropagation(), { signal, once: true });
  }

  if (press.isTrusted) tile.setPointerCapture(press.pointerId);
  tile.addEventListener("pointermove", follow, stop);
  tile.addEventListener("pointerup", release, stop);
  tile.addEventListener("pointercancel", release, stop);
}

class TilesElement extends FigureElement {
  /** @override */
  connectedCallback() {
    super.connectedCallback();
    const { signal } = this;
    const tray = /** @type {HTMLElement} */ (this.querySelector(".tiles"));
    /** @param {PointerEvent} event */
    const onPress = (event) => {
      const tile = /** @type {Element} */ (event.target).closest("[data-across], [data-down]");
      if (tile instanceof HTMLElement && event.button === 0) drag(tile, event);
    };
    /** @param {KeyboardEvent} event */
    const onKey = (event) => {
      if (!event.key.startsWith("Arrow") || event.ctrlKey || event.metaKey || event.altKey) return;
      if (this.press({ board: 0, name: event.key, shift: false })) event.preventDefault();
    };
    tray.addEventListener("pointerdown", onPress, { signal });
    tray.addEventListener("keydown", onKey, { signal });
  }
}

customElements.define("fw-tiles", TilesElement);
