// The part of the address after `#`, shared among the figures as `key=value&key=value`, and what
// this tab remembers beside it for a reload.

// Safari throws after about 100 history updates in 30 seconds. A reserve lets single edits show
// at once, and its slow refill keeps any 30 seconds under 80.
const RESERVE = 25;
const REFILL_MS = 600;

let reserve = RESERVE;
/** Values not written yet. @type {Map<string, string | undefined>} */
const pending = new Map();
/** @type {Record<string, string>} */
const memory = { ...history.state };

function parts() {
  return new URLSearchParams(location.hash.slice(1));
}

/**
 * A link cut off inside its key comes back as an empty value, which no figure accepts.
 * @param {string} key
 * @returns {string | undefined}
 */
export function readAddress(key) {
  const all = parts();
  const cut = [...all].some(([name, value]) => name && !value && key.startsWith(name));
  return all.get(key) ?? (cut ? "" : undefined);
}

/**
 * @param {string} key
 * @param {string | undefined} value
 */
export function writeAddress(key, value) {
  pending.set(key, value);
  queueMicrotask(flushSparingly);
}

/**
 * @param {string} key
 * @returns {string | undefined} nothing on a fresh visit, even to the same address
 */
export function recall(key) {
  return memory[key];
}

/**
 * @param {string} key
 * @param {string} value
 */
export function remember(key, value) {
  memory[key] = value;
  queueMicrotask(flushSparingly);
}

/** The page's address with every change in it. */
function currentAddress() {
  const all = parts();
  for (const [key, value] of pending) {
    if (value === undefined) all.delete(key);
    else all.set(key, value);
  }
  const address = new URL(location.href);
  address.hash = [...all].flatMap(([key, value]) => (value ? `${key}=${value}` : [])).join("&");
  return address.href;
}

function flushSparingly() {
  if (reserve > 0) flush();
}

function flush() {
  const address = pending.size > 0 ? currentAddress() : location.href;
  const isRemembered = JSON.stringify(memory) === JSON.stringify(history.state ?? {});
  try {
    if (address !== location.href || !isRemembered) {
      if (reserve-- === RESERVE) setTimeout(refill, REFILL_MS);
      history.replaceState(memory, "", address);
    }
    pending.clear();
  } catch {
    // The change stays pending, for the next try.
  }
}

function refill() {
  if (++reserve < RESERVE) setTimeout(refill, REFILL_MS);
  if (reserve === 1) flush();
}

/**
 * The key for where a link's sender was looking: `pose.rs` in the figures crate.
 * @param {string} key the figure's
 */
export function poseKey(key) {
  return `${key}-at`;
}

/** Whoever follows a link wants the figure that it changed. A reload keeps its own place. */
function showLinkedFigure() {
  const isFresh = performance.getEntriesByType("navigation")[0]?.toJSON().type === "navigate";
  const linked = [...document.querySelectorAll("[data-link]")].filter((figure) => {
    const key = figure.getAttribute("data-link") ?? "";
    return readAddress(key) !== undefined || readAddress(poseKey(key));
  });
  if (!isFresh || linked[0] === document.querySelector("[data-figure]")) return;
  // All the maps on a page share its trip, so any other key says more.
  (
    linked.find((figure) => figure.getAttribute("data-link") !== "trip") ?? linked[0]
  )?.scrollIntoView();
}

showLinkedFigure();
addEventListener("hashchange", () => {
  pending.clear();
  // The browser has begun a new entry in its history, with no memory. The figures speak first.
  setTimeout(flushSparingly);
});
addEventListener("beforeunload", flush);
