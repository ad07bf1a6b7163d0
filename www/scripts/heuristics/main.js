// The figures of the page on heuristics.

import "../kit/atlas/element.js";
import { FigureElement } from "../kit/figure.js";
import "./tiles.js";

customElements.define("fw-heuristic", class extends FigureElement {});
