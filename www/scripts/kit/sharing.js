// The buttons that hand a figure's work out. The markup says what each one gives:
//   data-copy-link                          a link to this figure alone
//   data-share                              with that: on a phone, its own sheet for sharing
//   data-export="race"                      pictures of the figure, as files of this name
//   data-copy="solved"                      the model's text of that kind, on the clipboard
//   data-save="steps" data-name="a.csv"     the same, as a file

import { save } from "./download.js";
import { reportFailure } from "./engine.js";

/** @typedef {import("./figure.js").FigureElement} FigureElement */

const CONFIRMATION_MS = 1800;

/**
 * Copies `text`, and has the button say so. Without a clipboard, shows it to be copied by hand.
 * @param {string} text
 * @param {HTMLElement} button
 */
export async function copyText(text, button) {
  try {
    await navigator.clipboard.writeText(text);
    button.classList.add("copied");
    setTimeout(() => button.classList.remove("copied"), CONFIRMATION_MS);
  } catch {
    showToCopy(text, button);
  }
}

/**
 * @param {string} text
 * @param {HTMLElement} button
 */
function showToCopy(text, button) {
  const dialog = Object.assign(document.createElement("dialog"), {
    className: "copying",
    ariaLabel: "Copy",
  });
  dialog.innerHTML =
    '<form method="dialog"><label>The browser did not let the page copy this. It is selected, so you can copy it yourself.<textarea readonly rows="5"></textarea></label><button>Close</button></form>';
  const area = /** @type {HTMLTextAreaElement} */ (dialog.querySelector("textarea"));
  area.value = text;
  dialog.onclose = () => dialog.remove();
  button.closest("[data-figure]")?.append(dialog);
  dialog.showModal();
  area.select();
}

/**
 * @param {string} url
 * @param {HTMLElement} button
 */
function share(url, button) {
  if (!navigator.share || !matchMedia("(pointer: coarse)").matches) return copyText(url, button);
  const refused = (/** @type {Error} */ { name }) =>
    void (name === "AbortError" || copyText(url, button));
  return navigator.share({ title: document.title, url }).catch(refused);
}

document.addEventListener("click", (event) => {
  const button = /** @type {Element} */ (event.target).closest("[data-export]");
  if (!(button instanceof HTMLElement)) return;
  import("./export/panel.js").then(
    ({ openPanel }) => openPanel(button),
    (error) => reportFailure("part", error),
  );
});

document.addEventListener("click", (event) => {
  const selector = "[data-copy-link], [data-copy], [data-save]";
  const button = /** @type {Element} */ (event.target).closest(selector);
  if (!(button instanceof HTMLElement)) return;
  const figure = /** @type {FigureElement} */ (button.closest("[data-figure]"));
  const { copy, save: kind = copy, name } = button.dataset;
  const text = kind ? figure.exported(kind) : figure.address();
  if (text === undefined) return;
  if (name) save(name, new Blob([text]));
  else if ("share" in button.dataset) share(text, button);
  else copyText(text, button);
});
