// Turns a figure's buttons and inputs into commands. The markup says what each one sends:
//   data-send='{"preset":"trap"}'    a button's command, as JSON
//   data-send='{"all":["a","b"]}'    several commands in turn
//   data-input="weight"              an input's command, which carries its value
//   data-input="overrule.wall"       the same, one inside another
//   data-finished                    the input sends nothing until it is left, or Enter is pressed
//   data-enter                       Enter in this input presses the button after it
//   data-player                      the command, or the last of several, goes to the player
//   data-for="race"                  outside a figure: the id of the one to send to
//   data-afresh                      that figure is reset first
//   data-stay                        the page does not scroll to that figure

import { lookUp } from "./bindings.js";

/** @typedef {import("./figure.js").FigureElement} FigureElement */

/**
 * @param {HTMLElement} control
 * @param {any} command
 */
async function deliver(control, command) {
  const id = control.dataset.for;
  const target = id ? document.getElementById(id) : control.closest("[data-figure]");
  const figure = /** @type {FigureElement | null} */ (target);
  if (!figure) return;
  if (!customElements.get(figure.localName)) {
    // Its script may be waiting for the reader to come near.
    figure.scrollIntoView({ block: "nearest" });
    await customElements.whenDefined(figure.localName);
  }
  if (id && !("stay" in control.dataset)) figure.reveal();
  if ("afresh" in control.dataset) await figure.change((model) => model.reset());
  const commands = [...(command.all ?? [command])];
  const forPlayer = "player" in control.dataset && commands.pop();
  for (const each of commands) await figure.send(each);
  if (forPlayer) figure.control(forPlayer);
}

/** @param {HTMLInputElement} input */
function valueOf(input) {
  if (input.type === "checkbox") return input.checked;
  const isNumber = ["range", "number"].includes(input.type) || "number" in input.dataset;
  return isNumber ? Number(input.value) : input.value;
}

/** @param {Event} event */
function onInput(event) {
  const input = /** @type {HTMLInputElement} */ (event.target);
  const name = input.dataset?.input;
  if (!name) return;
  if (input.type === "number") input.setCustomValidity("");
  // A number counts once it is finished: on the way to 30, nobody wants 3.
  if (event.type !== (input.matches("[type=number], [data-finished]") ? "change" : "input")) return;
  const command = name
    .split(".")
    .reduceRight((inner, key) => ({ [key]: inner }), /** @type {unknown} */ (valueOf(input)));
  if (input.checkValidity()) deliver(input, command);
  if (input.type === "number") showNumberInForce(input);
}

/**
 * A number that was refused leaves its box, and the reason is shown beside it.
 * @param {HTMLInputElement} input
 */
function showNumberInForce(input) {
  const figure = /** @type {FigureElement} */ (input.closest("[data-figure]"));
  input.setCustomValidity(input.validationMessage);
  if (figure.model) input.value = lookUp(figure.view, input.dataset.value ?? "");
  input.reportValidity();
}

document.addEventListener("input", onInput);
document.addEventListener("change", onInput);
document.addEventListener("click", (event) => {
  const button = /** @type {Element} */ (event.target).closest("[data-send]");
  if (button instanceof HTMLElement) deliver(button, JSON.parse(button.dataset.send ?? ""));
});

document.addEventListener("keydown", (event) => {
  const [input, key] = [/** @type {HTMLElement} */ (event.target), event.key];
  if (key === " " && input.matches(".scrubber")) {
    event.preventDefault();
    deliver(input, "toggle");
  }
  if (key === "Enter" && input.matches("[data-enter]"))
    /** @type {HTMLElement} */ (input.nextElementSibling).click();
});

// Undo and redo go to the figure that has the focus or, if none has, to the one on screen.
document.addEventListener("keydown", (event) => {
  const [target, key] = [/** @type {Element} */ (event.target), event.key?.toLowerCase()];
  const isTyping = target.matches("textarea, [type=text], [type=number]");
  if (!(event.ctrlKey || event.metaKey) || isTyping || !["z", "y"].includes(key)) return;
  const figures = /** @type {FigureElement[]} */ ([...document.querySelectorAll("[data-ready]")]);
  const editors = figures.filter((figure) => "canUndo" in figure.view);
  const editor =
    editors.find((figure) => figure.contains(target)) ?? editors.find((figure) => figure.isVisible);
  if (!editor) return;
  event.preventDefault();
  editor.send(key === "y" || event.shiftKey ? "redo" : "undo");
});
