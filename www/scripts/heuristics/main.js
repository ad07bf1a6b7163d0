// The figures of the page on heuristics.

import "../kit/atlas/element.js";
