// The figures of the games page: levels to draw on, and navigation meshes.

import { FigureElement } from "../kit/figure.js";

class LevelElement extends FigureElement {
  /** @override */
  followsEveryBend = true;
}

customElements.define("fw-level", LevelElement);
customElements.define("fw-mesh", class extends FigureElement {});
