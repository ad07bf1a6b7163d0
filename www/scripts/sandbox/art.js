// A level's own art: put together once from its tilesets' pictures, and then shown under each board.

/** The most pixels each way. A larger level's art is scaled down. */
const MAX_SIDE = 4096;
/** In cells, for the hexagons that stick out of their rows and columns. */
const MARGIN = 1;
/** How many numbers describe a sprite: see `Art` in the `pathfiles` crate. */
const STRIDE = 12;

/** @typedef {{ canvas: HTMLCanvasElement, pitch: number[] }} Art `pitch` is a cell's size on it */

/**
 * @param {import("./decode.js").Opened} level
 * @param {number[]} size in cells
 * @returns {Art | undefined}
 */
export function artOf({ model, pictures }, size) {
  const [art, sprites] = model.art() ?? [];
  if (!art || !sprites) return;
  const spans = size.map((cells) => cells + 2 * MARGIN);
  const scale = Math.min(1, ...spans.map((cells, axis) => MAX_SIDE / (cells * art.pitch[axis])));
  const pitch = art.pitch.map((pixels) => Math.max(1, Math.floor(pixels * scale)));
  const context = blank(spans[0] * pitch[0], spans[1] * pitch[1]);
  context.imageSmoothingEnabled = scale < 1;
  for (const [index, key] of art.colourKeys) pictures[index] = without(key, pictures[index]);
  for (let at = 0; at < sprites.length; at += STRIDE) {
    const [index, left, top, width, height, opacity, a, b, c, d, x, y] = sprites.subarray(
      at,
      at + STRIDE,
    );
    context.globalAlpha = opacity;
    context.setTransform(pitch[0], 0, 0, pitch[1], MARGIN * pitch[0], MARGIN * pitch[1]);
    context.transform(a, b, c, d, x, y);
    context.drawImage(pictures[index], left, top, width, height, -0.5, -0.5, 1, 1);
  }
  return { canvas: context.canvas, pitch };
}

/** What each board's canvas shows. @type {WeakMap<Element, { art: Art, frame: string }>} */
const shown = new WeakMap();

/**
 * @param {HTMLElement} board
 * @param {Art | undefined} art none takes it away
 * @param {number[]} frame the left, top, width and height of the part on show, in cells
 */
export function underlay(board, art, frame) {
  const old = board.querySelector("canvas.base");
  if (!art) return old?.remove();
  if (old && shown.get(old)?.art === art && shown.get(old)?.frame === String(frame)) return;
  const [left, top, width, height] = frame.map(
    (cells, at) => (cells + (at < 2 ? MARGIN : 0)) * art.pitch[at % 2],
  );
  const scale = Math.min(1, MAX_SIDE / 2 / Math.max(width, height));
  const context = blank(Math.ceil(width * scale), Math.ceil(height * scale));
  const { canvas } = context;
  context.imageSmoothingEnabled = scale < 1;
  context.drawImage(art.canvas, left, top, width, height, 0, 0, canvas.width, canvas.height);
  canvas.className = canvas.width < board.clientWidth * devicePixelRatio ? "base coarse" : "base";
  canvas.ariaHidden = "true";
  shown.set(canvas, { art, frame: String(frame) });
  old?.remove();
  board.querySelector("canvas.over")?.after(canvas);
}

/**
 * @param {number} key a colour, as `0xRRGGBB`, that becomes transparent
 * @param {import("./decode.js").Picture} picture
 */
function without(key, picture) {
  const context = blank(picture.width, picture.height);
  context.drawImage(picture, 0, 0);
  const image = context.getImageData(0, 0, picture.width, picture.height);
  for (let at = 0, { data } = image; at < data.length; at += 4) {
    if (((data[at] << 16) | (data[at + 1] << 8) | data[at + 2]) === key) data[at + 3] = 0;
  }
  context.putImageData(image, 0, 0);
  return context.canvas;
}

/**
 * @param {number} width
 * @param {number} height
 */
export function blank(width, height) {
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  return /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
}
