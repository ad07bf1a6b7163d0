// The article's figures. The sandbox is far down the page, so its script waits for the reader.

import "./moved.js";
import "../kit/atlas/element.js";
import { reportFailure } from "../kit/engine.js";
import { FigureElement } from "../kit/figure.js";

const approach = new IntersectionObserver(
  (entries) => {
    if (!entries.some((entry) => entry.isIntersecting)) return;
    approach.disconnect();
    import("../sandbox/main.js").catch((error) => reportFailure("start", error));
  },
  { rootMargin: "2000px" },
);
document.querySelectorAll("fw-sandbox").forEach((sandbox) => approach.observe(sandbox));

customElements.define("fw-close-up", class extends FigureElement {});
