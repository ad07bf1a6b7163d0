// The IndexedDB database behind the store: its tables, its upgrades, and a connection that mends itself.

/** @typedef {import("./store.js").Work} Work */
/** @typedef {{ work: IDBObjectStore, codes: IDBObjectStore, files: IDBObjectStore }} Tables */

const [NAME, VERSION] = ["fourways", 2];
/** A browser that has not opened the database by now is taken to be refusing. */
const OPEN_TIMEOUT_MS = 4000;

/** @type {IDBDatabase | undefined} */
let connection;
/** @type {Promise<IDBDatabase> | undefined} */
let connecting;

/**
 * Runs `body` as one transaction. With a connection open it is under way when this returns, so it
 * outlasts a page that is closing. Safari drops the connection of a tab in the background, so a
 * failure is tried once more on a new one.
 * @template T
 * @param {IDBTransactionMode} mode
 * @param {(tables: Tables) => T | Promise<T>} body
 * @returns {Promise<T>}
 */
export async function transact(mode, body) {
  const database = connection ?? (await connect());
  try {
    return await attempt(database, mode, body);
  } catch (error) {
    if (isFull(error)) throw error;
    drop(database);
    return attempt(connection ?? (await connect()), mode, body);
  }
}

/** @param {unknown} error */
export function isFull(error) {
  return error instanceof DOMException && error.name === "QuotaExceededError";
}

/**
 * @template T
 * @param {IDBRequest<T>} request
 * @returns {Promise<T>}
 */
export function resultOf(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

/**
 * Equal work has an equal key. Each line of a code ends in its own checksum.
 * @param {string} place
 * @param {string} code
 */
export function keyOf(place, code) {
  return [place, ...code.split("\n").map((line) => line.length + line.slice(-9))].join(" ");
}

/**
 * @template T
 * @param {IDBDatabase} database
 * @param {IDBTransactionMode} mode
 * @param {(tables: Tables) => T | Promise<T>} body
 */
async function attempt(database, mode, body) {
  const names = ["work", "codes", "files"];
  const transaction = database.transaction(names, mode);
  const [work, codes, files] = names.map((name) => transaction.objectStore(name));
  const end = new Promise((resolve, reject) => {
    transaction.oncomplete = resolve;
    transaction.onabort = () => reject(transaction.error);
  });
  const run = async () => body({ work, codes, files });
  return (await Promise.all([run(), end]))[0];
}

function connect() {
  return (connecting ??= open().finally(() => (connecting = undefined)));
}

async function open() {
  const request = indexedDB.open(NAME, VERSION);
  request.onupgradeneeded = ({ oldVersion }) => upgrade(request, oldVersion);
  const opening = resultOf(request).then((database) => {
    database.onversionchange = database.onclose = () => drop(database);
    return (connection = database);
  });
  /** @type {Promise<never>} */
  const late = new Promise((_, reject) =>
    setTimeout(reject, OPEN_TIMEOUT_MS, new Error("no answer")),
  );
  return Promise.race([opening, late]);
}

/** @param {IDBDatabase} database */
function drop(database) {
  database.close();
  if (connection === database) connection = undefined;
}

/**
 * Version 1 had only `work`, with each piece's code inside it.
 * @param {IDBOpenDBRequest} request
 * @param {number} oldVersion
 */
function upgrade({ result: database, transaction }, oldVersion) {
  const work =
    oldVersion > 0 && transaction
      ? transaction.objectStore("work")
      : database.createObjectStore("work", { keyPath: "id" });
  const codes = database.createObjectStore("codes");
  database.createObjectStore("files");
  work.createIndex("key", "key");
  work.createIndex("writer", "writer");
  work.createIndex("age", ["place", "time"]);
  work.createIndex("file", "source.file");

  const all = work.getAll();
  all.onsuccess = () => {
    for (const { code, ...piece } of all.result) {
      const key = keyOf(piece.place, code);
      codes.put(code, key);
      work.put({ ...piece, key });
    }
  };
}
