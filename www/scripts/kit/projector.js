// Full screen, where space and the arrow keys drive the figure, and N and P go to the others.

/** @typedef {import("./figure.js").FigureElement} FigureElement */

/** @type {Record<string, unknown>} */
const KEYS = {
  " ": "toggle",
  ArrowRight: "forward",
  ArrowLeft: "back",
  ArrowDown: "forward",
  ArrowUp: "back",
  // What presenters' remote controls send.
  PageDown: "forward",
  PageUp: "back",
  Home: "restart",
  End: { seekShare: 1 },
};

/** @type {Record<string, number>} */
const WAYS = { n: 1, p: -1 };

const hint = Object.assign(document.createElement("p"), {
  className: "key-hint",
});

// An iPhone has no full screen, and in a frame the figure could fill only the frame.
document.documentElement.classList.toggle(
  "confined",
  parent !== window && !document.fullscreenEnabled,
);

/** @type {FigureElement | undefined} */
let projected;
/** @type {{ figure: FigureElement, top: number } | undefined} Where the reader came in. */
let entered;

/** The figures that can be projected, in the order of the page. */
function figures() {
  const all = /** @type {NodeListOf<FigureElement>} */ (
    document.querySelectorAll("[data-figure]:has([data-project])")
  );
  return [...all].filter((figure) => figure.offsetWidth > 0);
}

/** @param {FigureElement} figure */
function show(figure) {
  projected?.classList.remove("projected");
  projected = figure;
  // The class does the layout, so that it also works on phones with no full-screen mode.
  figure.classList.add("projected");
  const all = figures();
  const hints = [
    figure.querySelector(".player") && "Space plays and pauses · ← → step · Home and End jump",
    all.length > 1 && `Figure ${all.indexOf(figure) + 1} of ${all.length}: N next, P previous`,
    "Esc leaves",
  ];
  hint.textContent = hints.filter(Boolean).join(" · ");
  figure.append(hint);
  figure.tabIndex = -1;
  figure.focus();
}

/** @param {FigureElement} figure */
function enter(figure) {
  entered = { figure, top: scrollY };
  // The whole page goes full screen, so that it stays so from one figure to the next.
  document.documentElement.requestFullscreen?.().catch(() => {});
  show(figure);
}

function leave() {
  if (!projected) return;
  projected.classList.remove("projected");
  hint.remove();
  if (projected === entered?.figure) scrollTo({ top: entered.top, behavior: "instant" });
  else projected.scrollIntoView({ block: "center", behavior: "instant" });
  /** @type {HTMLElement | null} */ (projected.querySelector("[data-project]"))?.focus();
  projected = undefined;
  if (document.fullscreenElement) document.exitFullscreen();
}

/** @param {number} way 1 for the next figure, and -1 for the previous */
function moveOn(way) {
  const all = figures();
  show(all[all.findIndex((figure) => figure === projected) + way] ?? projected);
}

document.addEventListener("fullscreenchange", () => document.fullscreenElement || leave());

document.addEventListener("click", (event) => {
  const button = /** @type {Element} */ (event.target).closest("[data-project]");
  if (button && projected) leave();
  else if (button) enter(/** @type {FigureElement} */ (button.closest("[data-figure]")));
  // Otherwise space would press the clicked button again, and not pause.
  else if (event.detail > 0 && document.activeElement?.matches("button")) projected?.focus();
});

// The same goes for a list, once a choice is made.
document.addEventListener("change", ({ target }) => {
  if (target instanceof HTMLSelectElement && target.matches(":hover")) projected?.focus();
});

/** @param {KeyboardEvent} event */
function drive(event) {
  const { key } = event;
  const target = /** @type {Element} */ (event.target);
  const owners =
    key === " "
      ? "input:not([type=range]), select, textarea, button, summary"
      : "input, select, textarea";
  // A remote has no other keys, so its two drive the player wherever the focus is.
  const isRemote = key.startsWith("Page");
  if (
    !projected ||
    event.defaultPrevented ||
    (event.eventPhase === Event.CAPTURING_PHASE && !isRemote)
  )
    return;
  const way = WAYS[key.toLowerCase()];
  const isTyping = target.matches(
    "input:not([type=range], [type=radio], [type=checkbox]), select, textarea, [contenteditable]",
  );
  if (key === "Escape") leave();
  else if (way && !isTyping && !event.ctrlKey && !event.metaKey && !event.altKey) moveOn(way);
  else if (KEYS[key] && (isRemote || !target.matches(owners))) {
    event.preventDefault();
    if (isRemote) event.stopPropagation();
    projected.control(KEYS[key]);
  }
}

for (const capture of [true, false]) document.addEventListener("keydown", drive, { capture });
