// A slide as an SVG file that stands alone, or on a canvas.

import { fetchAsset } from "../engine.js";
import { tag } from "./markup.js";
import { HEIGHT, WIDTH } from "./slide.js";

/** @typedef {import("./slide.js").Slide} Slide */
/** @typedef {import("./slide.js").Bitmap} Bitmap */

const FONTS = ["Sans 400 normal", "Sans 600 normal", "Serif 400 normal", "Serif 400 italic"];
/** The pixels that an SVG file keeps of a bitmap, for each unit of the slide. */
const DENSITY = 1.5;

/** @type {Promise<string> | undefined} */
let fontRules;

/** @param {Slide} slide */
export async function toSvg({ grounds, bitmaps, vectors }) {
  const images = bitmaps.map((bitmap) => {
    const { width, height } = bitmap.box;
    // Enlarged here, since few programs can be told to keep cells square.
    const context = blank(width * DENSITY, height * DENSITY);
    draw(context, bitmap, {
      x: 0,
      y: 0,
      width: context.canvas.width,
      height: context.canvas.height,
    });
    const address = context.canvas.toDataURL(bitmap.isPhoto ? "image/jpeg" : "image/png");
    return tag("image", { ...bitmap.box, preserveAspectRatio: "none", "xlink:href": address });
  });
  const boxes = grounds.map(({ fill, box }) => tag("rect", { ...box, fill }));
  return svgFile([...boxes, ...images, vectors].join(""), 1);
}

/**
 * Bitmaps go straight on the canvas, since Safari may leave out those inside an SVG.
 * @param {Slide} slide
 * @param {number} scale
 */
export async function toCanvas({ grounds, bitmaps, vectors }, scale) {
  const context = blank(WIDTH * scale, HEIGHT * scale);
  context.scale(scale, scale);
  for (const { fill, box } of grounds) {
    context.fillStyle = fill;
    context.fillRect(box.x, box.y, box.width, box.height);
  }
  for (const bitmap of bitmaps) draw(context, bitmap, bitmap.box);

  const image = new Image();
  image.src = URL.createObjectURL(await svgFile(vectors, scale));
  await image.decode();
  context.drawImage(image, 0, 0, WIDTH, HEIGHT);
  URL.revokeObjectURL(image.src);
  return context.canvas;
}

/**
 * @param {number} width
 * @param {number} height
 */
export function blank(width, height) {
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  return /** @type {CanvasRenderingContext2D} */ (
    canvas.getContext("2d", { willReadFrequently: true })
  );
}

/**
 * @param {CanvasRenderingContext2D} context
 * @param {Bitmap} bitmap
 * @param {import("./slide.js").Box} box
 */
function draw(context, { source, isPhoto }, { x, y, width, height }) {
  context.imageSmoothingEnabled = isPhoto || source.width > width / 2;
  context.drawImage(source, x, y, width, height);
}

/**
 * @param {string} content
 * @param {number} scale
 */
async function svgFile(content, scale) {
  const fonts = await (fontRules ??= Promise.all(FONTS.map(fontRule)).then((all) => all.join("")));
  const root = {
    xmlns: "http://www.w3.org/2000/svg",
    "xmlns:xlink": "http://www.w3.org/1999/xlink",
    viewBox: `0 0 ${WIDTH} ${HEIGHT}`,
    width: WIDTH * scale,
    height: HEIGHT * scale,
  };
  return new Blob([tag("svg", root, tag("style", {}, fonts) + content)], { type: "image/svg+xml" });
}

/** @param {string} font */
async function fontRule(font) {
  const [kind, weight, style] = font.split(" ");
  const file = await fetchAsset(`fonts/${kind.toLowerCase()}-${weight}-${style}.woff2`);
  const bytes = btoa(String.fromCharCode(...file));
  return `@font-face{font-family:"Four Ways ${kind}";font-weight:${weight};font-style:${style};src:url(data:font/woff2;base64,${bytes})}`;
}
