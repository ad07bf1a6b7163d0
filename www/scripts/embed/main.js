// Sets up a figure that is alone in a frame, from the attributes that follow the `#`.

import { loadModule, reportFailure } from "../kit/engine.js";

/** @typedef {import("../kit/figure.js").FigureElement} FigureElement */

const figure = /** @type {FigureElement} */ (document.querySelector("[data-figure]"));
const home = /** @type {HTMLAnchorElement} */ (document.getElementById("home"));

async function setUp() {
  const [{ setup }] = await Promise.all([loadModule("embed"), figure.start()]);
  const attributes = [...new URLSearchParams(location.hash.slice(1))];
  /** @type {{ link: string | null, pose: string | null, commands: [string, unknown][] }} */
  const { link, pose, commands } = setup(figure.dataset.figure, attributes);
  await figure.change((model) => {
    if (link !== null) model.openLink(link);
    for (const [name, value] of commands) model.apply({ [name]: value });
    if ("autoplay" in figure.dataset) model.control("autoplay");
    if (pose !== null) model.openPose(pose);
  });
  figure.dataset.setUp = "";
}

/** @param {unknown} reason a sentence about an attribute, or a real error */
function refuse(reason) {
  if (typeof reason !== "string") return reportFailure("start", reason);
  const notice = /** @type {HTMLElement} */ (document.getElementById("misuse"));
  notice.hidden = false;
  notice.children[0].textContent = `This <four-ways> figure cannot be shown. ${reason}`;
}

function carryFigureHome() {
  const link = figure.guard((model) => model.link());
  home.hash = link ? `${home.dataset.key}=${link}` : "";
}

/** Any page may be the host, and a height is no secret. */
function reportHeight() {
  if (figure.matches(".projected")) return;
  parent.postMessage(
    { fourWaysHeight: Math.ceil(document.body.getBoundingClientRect().height) },
    "*",
  );
}

// The page round the frame has a main part too, so this one needs a name.
document.querySelector("main")?.setAttribute("aria-label", document.title);
document.head.append(Object.assign(document.createElement("base"), { target: "_blank" }));
for (const type of ["focus", "pointerdown", "click"]) home.addEventListener(type, carryFigureHome);
new ResizeObserver(reportHeight).observe(document.body);
// Browsers hold back observers in a frame that is out of sight.
reportHeight();
setUp().catch(refuse).finally(reportHeight);
