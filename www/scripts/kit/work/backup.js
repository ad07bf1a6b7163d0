// All of a reader's work as one file, with a line of JSON for each thing in it. `docs/links.md`
// describes it.

import * as store from "./store.js";

const [FORMAT, VERSION] = ["fourways work", 1];
const NEWLINE = 10;

/** @returns {Promise<{ file: Blob, count: number, isWhole: boolean }>} */
export async function backUp() {
  const { all, isWhole } = await store.list(() => true);
  /** @type {Blob[]} */
  const lines = [];
  const add = (/** @type {object} */ entry) => lines.push(new Blob([JSON.stringify(entry), "\n"]));
  const kept = all.filter(({ isDeleted }) => !isDeleted);

  for (const id of new Set(kept.flatMap(({ source }) => source?.file ?? []))) {
    const file = await store.fileOf(id).catch(() => undefined);
    if (file) add({ file: id, name: file.name, type: file.type, data: await encoded(file.bytes) });
  }
  const files = lines.length;
  for (const { key, place, title, name, time, picture, isReceived, source } of kept) {
    const code = await store.codeOf(key);
    if (code) add({ place, title, name, time, picture, isReceived, source, code });
  }
  const head = JSON.stringify({ format: FORMAT, version: VERSION, lines: lines.length });
  return { file: new Blob([head, "\n", ...lines]), count: lines.length - files, isWhole };
}

/**
 * Adds what is in the file to the store, and replaces nothing.
 * @param {File} file
 * @returns {Promise<string>} how that went, for the reader
 */
export async function restore(file) {
  const entries = entriesOf(new Uint8Array(await file.arrayBuffer()));
  const head = entries.next().value?.entry;
  if (head?.format !== FORMAT) return `${file.name} was not made by “Save all”.`;
  if (head.version > VERSION) return `${file.name} is from a newer version of the site.`;

  let [count, lines] = [0, 1];
  /** @type {number[]} */
  const damaged = [];
  for (const { entry, line } of entries) {
    lines++;
    if (isFile(entry)) await restoreFile(entry);
    else if (isPiece(entry)) await restorePiece(entry).then(() => count++);
    else damaged.push(line);
  }
  const words = [`Restored ${count} ${count === 1 ? "piece" : "pieces"} of work.`];
  if (damaged.length > 0) words.push(`These lines are damaged: ${damaged.slice(0, 9).join(", ")}.`);
  if (lines <= head.lines) words.push(`${file.name} is cut off after line ${lines}.`);
  return words.join(" ");
}

/**
 * A line at a time, since the whole may be longer than a string can be.
 * @param {Uint8Array} bytes
 * @returns {Generator<{ entry: any, line: number }, undefined>}
 */
function* entriesOf(bytes) {
  for (let [start, line] = [0, 1]; start < bytes.length; line++) {
    const end = bytes.indexOf(NEWLINE, start) + 1 || bytes.length;
    const text = new TextDecoder().decode(bytes.subarray(start, end)).trim();
    start = end;
    if (text) yield { entry: parsed(text), line };
  }
}

/** @param {string} text */
function parsed(text) {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** @param {unknown[]} values */
function areText(...values) {
  return values.every((value) => typeof value === "string");
}

/** @param {any} entry */
function isFile(entry) {
  return (
    areText(entry?.file, entry?.name, entry?.type, entry?.data) && !/[^\w+/=]/.test(entry.data)
  );
}

/** @param {any} entry */
function isPiece(entry) {
  return areText(entry?.place, entry?.title, entry?.code, entry?.name ?? "") && entry.time > 0;
}

/** @param {any} entry */
async function restoreFile({ file, name, type, data }) {
  const bytes = await (await fetch(`data:;base64,${data}`)).arrayBuffer();
  await store.keepFile(file, { name, type, bytes });
}

/** @param {any} entry */
function restorePiece({ place, title, name, time, picture, isReceived, source, code }) {
  const details = {
    ...{ place, title, name, time: Number(time), isReceived: isReceived === true },
    // Any other address would be fetched from someone's server.
    picture: String(picture).startsWith("data:image/png;") ? picture : undefined,
    source: areText(source?.file) ? source : undefined,
  };
  return store.keep(store.pieceOf(details, code));
}

/**
 * @param {ArrayBuffer} bytes
 * @returns {Promise<string>} in base 64
 */
function encoded(bytes) {
  return new Promise((resolve) => {
    const reader = new FileReader();
    reader.onloadend = () => resolve(String(reader.result).split(",")[1] ?? "");
    reader.readAsDataURL(new Blob([bytes]));
  });
}
