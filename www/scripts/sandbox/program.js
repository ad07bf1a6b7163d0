// The panel that Code opens: the search on show, as a program in the chosen language.

import { save } from "../kit/download.js";
import { copyText } from "../kit/sharing.js";

/** A string, which may hold a `#`, a comment, or a word that steers the program. */
const NOTABLE =
  /("""[^]*?"""|(?<=^|\t| {2})# .*|(?<=^|^ +|; +)\/\/ .*|".*?"|\b(?:def|func|function|if|else|for|foreach|while|continue|return|yield)\b)/m;

/**
 * @param {import("../kit/figure.js").FigureElement} figure
 * @returns {() => void} call it when the drawing has changed
 */
export function offerProgram(figure) {
  const part = (/** @type {string} */ selector) =>
    /** @type {HTMLElement} */ (figure.querySelector(selector));
  const [panel, opener, code] = ["#code", "[aria-controls=code]", "[data-code]"].map(part);
  if (!panel) return () => {};
  const chosen = () => part("#code [aria-pressed=true]");

  function refresh() {
    if (panel.hidden) return;
    const kind = { program: chosen().dataset.language };
    const text = figure.guard((model) => model.exportAs(kind)) ?? "";
    if (text !== code.textContent) code.replaceChildren(...text.split(NOTABLE).map(coloured));
  }

  /** @param {boolean} isOpen */
  async function show(isOpen) {
    await figure.start();
    [panel.hidden, opener.ariaExpanded] = [!isOpen, String(isOpen)];
    refresh();
    if (isOpen) panel.scrollIntoView({ block: "nearest" });
  }

  /** @param {Event} event */
  function onClick({ target }) {
    const button = /** @type {Element} */ (target).closest("button");
    const text = code.textContent ?? "";
    if (button === opener) show(Boolean(panel.hidden));
    else if (button?.matches("#code .copy")) copyText(text, button);
    else if (button?.matches("#code .save")) save(chosen().dataset.file ?? "", new Blob([text]));
    else if (button?.dataset.language) {
      chosen().ariaPressed = "false";
      button.ariaPressed = "true";
      refresh();
    }
  }

  /** @param {string} address */
  function follow(address) {
    const { pathname, hash } = new URL(address);
    if (pathname === location.pathname && new URLSearchParams(hash.slice(1)).has("code"))
      show(true);
  }

  const options = { signal: figure.signal };
  figure.addEventListener("click", onClick, options);
  // By now the figure may have put its drawing back in the address.
  addEventListener("hashchange", ({ newURL }) => follow(newURL), options);
  // A link to where the reader already is changes no address.
  /** @param {Event} event */
  const onLink = ({ target }) => target instanceof HTMLAnchorElement && follow(target.href);
  document.addEventListener("click", onLink, options);
  follow(location.href);
  return refresh;
}

/**
 * @param {string} piece
 * @param {number} place the odd ones are notable
 */
function coloured(piece, place) {
  const isPlain = place % 2 === 0 || /^"(?!"")/.test(piece);
  const tag = /^\w/.test(piece) ? "b" : "i";
  return isPlain ? piece : Object.assign(document.createElement(tag), { textContent: piece });
}
