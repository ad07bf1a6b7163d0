// The one store for a reader's work. `docs/links.md` describes it.
//
// A record's content never changes. An edit adds a record, and the one before it goes only if the
// same writer made it and no one has opened it since. Nothing else is removed but by the reader.

import { keyOf, resultOf, transact } from "./database.js";

/** @typedef {import("./database.js").Tables} Tables */
/**
 * @typedef {object} Work
 * @property {string} id
 * @property {string} key of its code, which is what its figure's `openLink` opens
 * @property {string} place the `data-keep` of the figure that made it
 * @property {string} title
 * @property {number} time of the last edit
 * @property {string} [name] that the reader gave it
 * @property {string} [picture] a thumbnail, as a data address
 * @property {boolean} [isReceived] it came in a link, and has not been edited
 * @property {boolean} [isDeleted]
 * @property {string} [writer] the one piece of one visit whose next edit replaces it
 * @property {{ file: string, notes: unknown }} [source] the file that it was made from
 */
/** @typedef {{ work: Work, code: string }} Piece */
/** @typedef {{ name: string, type: string, bytes: ArrayBuffer }} StoredFile */

export const VISIT = Math.random().toString(36).slice(2);
/** Where drawings were kept before this store, as `fourways.PLACE` in localStorage. */
const OLD_PLACES = ["sandbox", "article"];

let serial = 0;
/** Each writer's latest piece, until it is safely stored. @type {Map<string, Piece>} */
const unkept = new Map();
/** Whatever cannot be moved now stays where it is, for the next visit. */
const migrated = Promise.allSettled(OLD_PLACES.map(migrate));

export function newId() {
  return `${VISIT} ${serial++}`;
}

/**
 * @param {Omit<Work, "id" | "key">} details
 * @param {string} code
 * @returns {Piece}
 */
export function pieceOf(details, code) {
  return { work: { ...details, id: newId(), key: keyOf(details.place, code) }, code };
}

/**
 * Stores a piece. If that fails, it is still listed and opened until the page is left.
 * @param {Piece} piece
 * @returns {Promise<Work>} what the store now knows of it
 */
export async function keep(piece) {
  const { work, code } = piece;
  const slot = work.writer ?? work.id;
  unkept.set(slot, piece);
  // This reads nothing, so it can be committed before a closing page is gone.
  await transact("readwrite", (tables) => {
    tables.codes.put(code, work.key);
    tables.work.put(work);
    tables.work.transaction.commit();
  });
  const isLatest = () => unkept.get(slot) === piece;
  const known = await transact("readwrite", (tables) => (isLatest() ? tidy(tables, work) : work));
  if (isLatest()) unkept.delete(slot);
  return known;
}

/** Tries again whatever could not be stored. */
export function keepTheRest() {
  return Promise.all([...unkept.values()].map(keep));
}

/**
 * @param {(place: string) => boolean} isWanted
 * @returns {Promise<{ all: Work[], isWhole: boolean }>} the newest first, and each content once
 */
export async function list(isWanted) {
  await migrated;
  /** @type {Work[] | undefined} */
  const stored = await transact("readonly", ({ work }) => resultOf(work.getAll())).catch(
    () => undefined,
  );
  const all = [...(stored ?? []), ...[...unkept.values()].map(({ work }) => work)]
    .filter(({ place }) => isWanted(place))
    .sort((one, other) => one.time - other.time);
  const distinct = [...new Map(all.map((work) => [work.key, work])).values()];
  return { all: distinct.sort((one, other) => other.time - one.time), isWhole: Boolean(stored) };
}

/**
 * @param {string} place
 * @param {(work: Work) => boolean} [isWanted]
 * @returns {Promise<Work | undefined>}
 */
export async function latest(place, isWanted = () => true) {
  await migrated;
  return transact("readonly", async ({ work }) => {
    const times = IDBKeyRange.bound([place, -Infinity], [place, Infinity]);
    const request = work.index("age").openCursor(times, "prev");
    for (let cursor; (cursor = await resultOf(request)); cursor.continue()) {
      if (!cursor.value.isDeleted && isWanted(cursor.value)) return cursor.value;
    }
    return undefined;
  });
}

/**
 * Takes a piece up. From now on it is no writer's to replace.
 * @param {string} key
 * @param {Partial<Work>} [changes]
 * @returns {Promise<Piece | undefined>}
 */
export async function open(key, changes) {
  const [work] = await amend(key, { ...changes, writer: undefined });
  const code = work && !work.isDeleted && (await codeOf(key));
  // Homework opens what the graphs page's editor kept, and must be told that it is drawn to scale.
  return code ? { work, code: work.place === "graph" ? `graph-${code}` : code } : undefined;
}

/**
 * @param {string} key
 * @returns {Promise<string | undefined>}
 */
export async function codeOf(key) {
  const held = [...unkept.values()].find(({ work }) => work.key === key);
  return held?.code ?? transact("readonly", ({ codes }) => resultOf(codes.get(key)));
}

/**
 * @param {string} key
 * @param {Partial<Work>} changes
 * @returns {Promise<Work[]>} every record of that content
 */
export async function amend(key, changes) {
  const held = [...unkept.values()].map(({ work }) => work).filter((work) => work.key === key);
  held.forEach((work) => Object.assign(work, changes));
  const writing = transact("readwrite", async ({ work }) => {
    const all = (await recordsOf(work, "key", key)).map((each) => ({ ...each, ...changes }));
    all.forEach((each) => work.put(each));
    return all;
  });
  if (held.length === 0) return writing;
  await writing.catch(() => {});
  return held;
}

/**
 * Removes for good what the reader has deleted, and has not brought back since.
 * @param {string[]} keys
 */
export function purge(keys) {
  for (const [slot, { work }] of unkept) if (work.isDeleted) unkept.delete(slot);
  return transact("readwrite", async (tables) => {
    const all = await Promise.all(keys.map((key) => recordsOf(tables.work, "key", key)));
    const deleted = all.flat().filter(({ isDeleted }) => isDeleted);
    await Promise.all(deleted.map((work) => remove(tables, work)));
  });
}

/**
 * @param {string} id
 * @param {StoredFile} file
 */
export function keepFile(id, file) {
  return transact("readwrite", ({ files }) => void files.put(file, id));
}

/**
 * @param {string} id
 * @returns {Promise<StoredFile | undefined>}
 */
export function fileOf(id) {
  return transact("readonly", ({ files }) => resultOf(files.get(id)));
}

/**
 * Makes one record of `work` and any others with its content, and removes the one that it replaces.
 * @param {Tables} tables
 * @param {Work} work
 */
async function tidy(tables, work) {
  const isOther = (/** @type {Work} */ { id }) => id !== work.id;
  const twins = (await recordsOf(tables.work, "key", work.key)).filter(isOther);
  const earlier = work.writer ? await recordsOf(tables.work, "writer", work.writer) : [];
  const replaced = earlier.filter(({ key }) => key !== work.key);
  const [mine] = await recordsOf(tables.work, undefined, work.id);
  // Another tab has made it one with its own.
  const kept = mine ? merged(mine, twins, replaced) : work;
  if (mine) {
    twins.forEach(({ id }) => tables.work.delete(id));
    tables.work.put(kept);
  }
  await Promise.all(replaced.map((each) => remove(tables, each)));
  return kept;
}

/**
 * @param {Work} work
 * @param {Work[]} twins
 * @param {Work[]} replaced
 * @returns {Work}
 */
function merged(work, twins, replaced) {
  const alike = [work, ...twins];
  return {
    ...work,
    time: Math.max(...alike.map(({ time }) => time)),
    name: [...twins, ...replaced, work].find(({ name }) => name)?.name,
    title: (work.isReceived && twins[0]?.title) || work.title,
    source: alike.find(({ source }) => source)?.source,
    isReceived: alike.every(({ isReceived }) => isReceived),
    writer: alike.every(({ writer }) => writer === work.writer) ? work.writer : undefined,
  };
}

/**
 * Its code and its file go with it, unless another record needs them.
 * @param {Tables} tables
 * @param {Work} record
 */
async function remove({ work, codes, files }, { id, key, source }) {
  work.delete(id);
  if (!(await resultOf(work.index("key").count(key)))) codes.delete(key);
  if (source && !(await resultOf(work.index("file").count(source.file)))) files.delete(source.file);
}

/**
 * @param {IDBObjectStore} table
 * @param {string | undefined} index
 * @param {string} value
 * @returns {Promise<Work[]>}
 */
function recordsOf(table, index, value) {
  return resultOf((index ? table.index(index) : table).getAll(value));
}

/** @param {string} place */
async function migrate(place) {
  const key = `fourways.${place}`;
  const codes = localStorage.getItem(key)?.split("\n").filter(Boolean) ?? [];
  const [title, now] = ["An earlier drawing", Date.now()];
  const pieces = codes.map((code, age) => pieceOf({ place, title, time: now - age }, code));
  await Promise.all(pieces.map(keep));
  localStorage.removeItem(key);
}
