// Lays a figure out afresh for a 16:9 slide, whatever the size of the reader's screen.

import { diagramOf } from "./diagram.js";
import { column } from "./legend.js";
import { tag, text, widthOf } from "./markup.js";

/** @typedef {import("../figure.js").FigureElement} FigureElement */
/** @typedef {{ x: number, y: number, width: number, height: number }} Box */
/** @typedef {{ source: HTMLImageElement | HTMLCanvasElement, box: Box, isPhoto: boolean }} Bitmap */
/** @typedef {{ fill: string, box: Box }} Ground */
/** @typedef {{ grounds: Ground[], bitmaps: Bitmap[], vectors: string }} Slide back to front */
/**
 * @typedef {object} Picture
 * @property {Element} element
 * @property {number} shape its width over its height
 * @property {(box: Box) => Slide} draw
 *   Its vectors have the box's corner for their origin.
 */

export const [WIDTH, HEIGHT] = [1280, 720];
const COLUMN = { x: 32, y: 28, width: 224, height: 664 };
const ROOM = { x: 280, y: 24, width: 976, height: 672 };
const [GAP, CAPTION] = [14, 28];

/**
 * @param {FigureElement} figure
 * @param {DOMStringMap} said what its Export button says of it
 * @returns {Slide}
 */
export function compose(figure, said) {
  const style = getComputedStyle(figure);
  const colour = (/** @type {string} */ name) => opaque(style.getPropertyValue(`--${name}`));
  const diagrams = /** @type {NodeListOf<SVGSVGElement>} */ (
    figure.querySelectorAll(".picture > svg")
  );
  const pictures = [...boardsOf(figure), ...[...diagrams].map(diagramOf)].slice(
    Number(said.firstBoard ?? 0),
  );
  const boxes = arrange(pictures.length, pictures[0].shape);
  const readouts = pictures.map(({ element }) =>
    element.closest(":has(.readout)")?.querySelector(".readout"),
  );
  const tints = new Set(readouts.map((readout) => colourOf(readout?.querySelector("b"))));
  const tint = (tints.size === 1 && [...tints][0]) || colour("faint");

  /** @type {Slide} */
  const slide = {
    grounds: [{ fill: colour("paper"), box: { x: 0, y: 0, width: WIDTH, height: HEIGHT } }],
    bitmaps: [],
    vectors: column(said, COLUMN, colour, tint),
  };
  pictures.forEach((picture, index) => {
    const [box, readout] = [boxes[index], readouts[index]];
    const { grounds, bitmaps, vectors } = picture.draw(box);
    slide.grounds.push(...grounds);
    slide.bitmaps.push(...bitmaps);
    slide.vectors += tag("svg", box, vectors) + (readout ? caption(readout, box) : "");
  });
  return slide;
}

/**
 * @param {FigureElement} figure
 * @returns {Picture[]}
 */
function boardsOf(figure) {
  const dark = document.documentElement.dataset.theme === "dark";
  const shown = figure.boards.filter(({ element }) => element.offsetParent);
  return shown.map(({ element, index }) => ({
    element,
    shape: element.clientWidth / element.clientHeight,
    draw(box) {
      const raster = document.createElement("canvas");
      const under = /** @type {CanvasRenderingContext2D} */ (raster.getContext("2d"));
      const surface = { width: box.width, height: box.height, dark };
      const shapes = figure.guard((model) => model.trace(index, surface, under)) ?? "";
      const vectors = shapes + border(element, box);
      const base = /** @type {HTMLImageElement | null} */ (element.querySelector("img.base"));
      const photos = base?.naturalWidth ? [{ source: base, box, isPhoto: true }] : [];
      const art = /** @type {HTMLCanvasElement | null} */ (element.querySelector("canvas.base"));
      const tiles = art ? [{ source: art, box, isPhoto: false }] : [];
      const cells = { source: raster, box, isPhoto: false };
      const grounds = [{ fill: getComputedStyle(element).backgroundColor, box }];
      return { grounds, bitmaps: [...photos, ...tiles, cells], vectors };
    },
  }));
}

/**
 * The line that the page draws round a board, such as a maze's outer wall.
 * @param {Element} board
 * @param {Box} box
 */
function border(board, { width, height }) {
  const [, stroke, spread] =
    getComputedStyle(board).boxShadow.match(/^(.+?\)) .*?([\d.]+)px$/) ?? [];
  // Half of it is cut off by the edge of the picture.
  const pen = { fill: "none", stroke, "stroke-width": 2 * Number(spread) };
  return stroke ? tag("rect", { width, height, ...pen }) : "";
}

/**
 * Boxes of one shape, in as many columns as make them largest.
 * @param {number} count
 * @param {number} shape
 * @returns {Box[]}
 */
function arrange(count, shape) {
  const plans = Array.from({ length: count }, (_, fewer) => {
    const [across, down] = [fewer + 1, Math.ceil(count / (fewer + 1))];
    const tallest = (ROOM.height + GAP) / down - GAP - CAPTION;
    return { across, down, width: Math.min((ROOM.width + GAP) / across - GAP, tallest * shape) };
  });
  const best = plans.reduce((one, other) => (other.width > one.width ? other : one));
  const [width, height] = [best.width, best.width / shape].map((side) =>
    Math.max(2, Math.floor(side)),
  );
  const [stepX, stepY] = [width + GAP, height + CAPTION + GAP];
  const left = ROOM.x + Math.round((ROOM.width + GAP - best.across * stepX) / 2);
  const top = ROOM.y + Math.round((ROOM.height + GAP - best.down * stepY) / 2) + CAPTION;
  return plans.map((_, index) => {
    const [column, row] = [index % best.across, Math.floor(index / best.across)];
    return { x: left + column * stepX, y: top + row * stepY, width, height };
  });
}

/**
 * A readout's name, tally and verdict on one line over its picture.
 * @param {Element} readout
 * @param {Box} box
 */
function caption(readout, { x, y, width }) {
  const parts = ["b", ".tally", ".verdict"].map((selector) => {
    const part = readout.querySelector(selector);
    const pieces = [...(part?.children.length ? part.childNodes : [part])];
    const words = pieces.map((piece) => piece?.textContent?.trim()).filter(Boolean);
    const type = { size: 20, fill: colourOf(part), weight: selector === ".tally" ? 400 : 600 };
    return { words: words.join(selector === "b" ? " " : " · "), type };
  });
  const needed = parts.reduce((sum, { words, type }) => sum + widthOf(words, type) + type.size, 0);
  // One size for every frame of a film, unless the words would not fit.
  const size = Math.min(width > 700 ? 20 : 15.5, (20 * width) / needed);
  const [name, tally, verdict] = parts.map(({ words, type }) => ({
    words,
    type: { ...type, size },
  }));
  return (
    text(name.words, x, y - 8, name.type) +
    text(tally.words, x + widthOf(name.words, name.type) + size * 0.7, y - 8, tally.type) +
    text(verdict.words, x + width, y - 8, verdict.type, "end")
  );
}

/** @param {Element | null | undefined} element */
function colourOf(element) {
  return element ? getComputedStyle(element).color : "";
}

/** @param {string} colour such as `#2b2926ff`, whose last two digits only browsers read */
function opaque(colour) {
  return colour.trim().slice(0, 7);
}
