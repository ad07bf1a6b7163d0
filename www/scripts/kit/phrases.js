// Phrases in the prose that set a figure: pressing one, and finding the way back to it.

const back = Object.assign(document.createElement("button"), {
  className: "back-to-text primary",
  textContent: "Back to the text",
});
/** The phrase that was pressed last. @type {HTMLElement | undefined} */
let pressed;
/** A reader who scrolls this far from the figure has moved on, and wants no way back. */
const MOVED_ON = 160;
/** A scroll that has paused this long is over. */
const REST_MS = 150;
const PLACES = ["foot", "head", "side"];

/** Where the page came to rest after the press. @type {number | undefined} */
let landing;
let timer = 0;

function retire() {
  clearTimeout(timer);
  removeEventListener("scroll", onScroll);
  back.remove();
}

/** @param {Element | null | undefined} element */
function isOnScreen(element) {
  const { top, bottom } = element?.getBoundingClientRect() ?? new DOMRect();
  return bottom > 0 && top < innerHeight;
}

function onRest() {
  // A busy page stalls on its way to the figure.
  if (!isOnScreen(document.getElementById(pressed?.dataset.for ?? ""))) return;
  if (isOnScreen(pressed)) return retire();
  landing = scrollY;
  document.querySelector("main")?.append(back);
  keepClear();
}

/** Puts the way back wherever it covers the fewest of a figure's controls. */
function keepClear() {
  const controls = [...document.querySelectorAll(".figure :is(button, input, select, label, a)")];
  const boxes = controls.map((control) => control.getBoundingClientRect());
  const covered = PLACES.map((place) => {
    back.dataset.place = place;
    const { left, top, right, bottom } = back.getBoundingClientRect();
    return boxes.filter(
      (it) => it.right > left && it.left < right && it.bottom > top && it.top < bottom,
    ).length;
  });
  back.dataset.place = PLACES[covered.indexOf(Math.min(...covered))];
}

function onScroll() {
  clearTimeout(timer);
  if (landing === undefined) timer = setTimeout(onRest, REST_MS);
  else if (Math.abs(scrollY - landing) > MOVED_ON) retire();
  else keepClear();
}

back.addEventListener("click", () => {
  retire();
  pressed?.scrollIntoView({ block: "center" });
  pressed?.focus();
});

document.addEventListener("click", ({ target }) => {
  if (!(target instanceof HTMLElement) || !target.matches(".phrase")) return;
  retire();
  [pressed, landing] = [target, undefined];
  addEventListener("scroll", onScroll, { passive: true });
  // A smooth scroll may take some frames to begin.
  timer = setTimeout(onRest, 4 * REST_MS);
});

document.addEventListener("keydown", (event) => {
  const phrase = /** @type {HTMLElement} */ (event.target);
  if (!phrase.matches(".phrase") || ![" ", "Enter"].includes(event.key)) return;
  event.preventDefault();
  phrase.click();
});
