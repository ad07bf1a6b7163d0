// Opens a file in the reader of levels. The browser decodes the pictures that the reader cannot.

import { loadModule } from "../kit/engine.js";
import { textOf } from "../kit/work/files.js";

/** The longest side of a grid. A camera's picture may be longer, and is scaled to fit. */
const MAX_SIDE = 4096;

/**
 * Throws the cause, as a string, if the file is refused.
 * @param {File} file
 * @returns {Promise<import("./picker.js").Model>}
 */
export async function modelOf(file) {
  const [{ LevelPicker }, buffer] = await Promise.all([loadModule("levels"), file.arrayBuffer()]);
  const bytes = new Uint8Array(buffer);
  if (!LevelPicker.needsDecoding(bytes.subarray(0, 4096))) return new LevelPicker(bytes);
  const { width, height, data } = await pixelsOf(file);
  return LevelPicker.ofRgba(width, height, new Uint8Array(data.buffer));
}

/**
 * Throws as `modelOf` does.
 * @param {File} file
 * @returns {Promise<{ picture: string, text: string } | undefined>} if it is a robot's YAML file
 */
export async function descriptionIn(file) {
  const head = textOf(file.slice(0, 2 ** 16));
  const [{ LevelPicker }, text = ""] = await Promise.all([loadModule("levels"), head]);
  const picture = LevelPicker.pictureOf(text);
  return picture && { picture, text };
}

/** @param {File} file */
async function pixelsOf(file) {
  const bitmap = await createImageBitmap(file).catch(() => {
    throw "this picture is damaged, or of a kind that this browser cannot decode";
  });
  const scale = Math.min(1, MAX_SIDE / Math.max(bitmap.width, bitmap.height));
  const [width, height] = [bitmap.width, bitmap.height].map((side) =>
    Math.max(1, Math.round(side * scale)),
  );
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  context.imageSmoothingQuality = "high";
  context.drawImage(bitmap, 0, 0, width, height);
  bitmap.close();
  return context.getImageData(0, 0, width, height);
}
