// Opens a file in the reader of levels. The browser decodes the pictures that the reader cannot.

import { loadModule } from "../kit/engine.js";
import { textOf } from "../kit/work/files.js";
import { blank } from "./art.js";
import { unbundle } from "./bundle.js";

/** The longest side of a grid. A camera's picture may be longer, and is scaled to fit. */
const MAX_SIDE = 4096;
/** The same for a tileset's picture, which cannot be scaled. */
const MAX_TILESET_SIDE = 8192;
const PICTURE = /\.(png|jpe?g|gif|webp|bmp)$/i;

/**
 * `LevelPicker` in the `web` crate.
 * @typedef {object} Model
 * @property {(name: string, text: string) => boolean} supply
 * @property {(name: string, width: number, height: number) => void} addPicture
 * @property {(command: unknown) => void} apply
 * @property {() => import("../kit/engine.js").View} view
 * @property {() => Uint8Array<ArrayBuffer>} preview
 * @property {() => [text: string, sentence: string] | null} grid
 * @property {() => [{ pitch: number[], colourKeys: number[][] }, Float32Array] | undefined} art
 * @property {() => void} free
 */

/** @typedef {ImageBitmap | HTMLCanvasElement} Picture */
/** @typedef {{ model: Model, pictures: Picture[], unused: string[] }} Opened */

/**
 * Throws the cause, as a string, if any of its files is refused.
 * @param {import("./bundle.js").Bundle} bundle
 * @returns {Promise<Opened>}
 */
export async function openBundle(bundle) {
  const { level, others, picks } = unbundle(bundle);
  /** @type {Opened} */
  const opened = { model: await modelOf(level), pictures: [], unused: [] };
  try {
    for (const file of others) await add(file, opened);
  } catch (cause) {
    opened.model.free();
    throw cause;
  }
  picks.forEach((pick) => opened.model.apply(pick));
  return opened;
}

/**
 * @param {File} file
 * @param {Opened} opened
 */
async function add(file, { model, pictures, unused }) {
  if (!PICTURE.test(file.name)) {
    if (!model.supply(file.name, (await textOf(file)) ?? "")) unused.push(file.name);
    return;
  }
  const picture = await bitmapOf(file, `${file.name}: `);
  if (Math.max(picture.width, picture.height) > MAX_TILESET_SIDE)
    throw `${file.name} has more pixels across or down than the limit of ${MAX_TILESET_SIDE}`;
  model.addPicture(file.name, picture.width, picture.height);
  pictures.push(picture);
}

/**
 * @param {File} file
 * @returns {Promise<"map" | "tileset" | undefined>}
 */
export async function roleOf(file) {
  if (PICTURE.test(file.name)) return;
  const [{ LevelPicker }, text = ""] = await Promise.all([loadModule("levels"), textOf(file)]);
  return LevelPicker.roleOf(text);
}

/**
 * @param {File} file
 * @returns {Promise<Model>}
 */
async function modelOf(file) {
  const [{ LevelPicker }, buffer] = await Promise.all([loadModule("levels"), file.arrayBuffer()]);
  const bytes = new Uint8Array(buffer);
  if (!LevelPicker.needsDecoding(bytes.subarray(0, 4096))) return new LevelPicker(bytes);
  const { width, height, data } = await pixelsOf(file);
  return LevelPicker.ofRgba(width, height, new Uint8Array(data.buffer));
}

/**
 * Throws as `openBundle` does.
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
function bitmapOf(file, prefix = "") {
  return createImageBitmap(file).catch(() => {
    throw `${prefix}this picture is damaged, or of a kind that this browser cannot decode`;
  });
}

/** @param {File} file */
async function pixelsOf(file) {
  const bitmap = await bitmapOf(file);
  const scale = Math.min(1, MAX_SIDE / Math.max(bitmap.width, bitmap.height));
  const [width, height] = [bitmap.width, bitmap.height].map((side) =>
    Math.max(1, Math.round(side * scale)),
  );
  const context = blank(width, height);
  context.imageSmoothingQuality = "high";
  context.drawImage(bitmap, 0, 0, width, height);
  bitmap.close();
  return context.getImageData(0, 0, width, height);
}
