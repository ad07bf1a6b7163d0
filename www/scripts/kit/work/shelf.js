// The list that Recent opens: to reopen, name, delete and bring back work, and to save it all.

import { save } from "../download.js";
import { backUp, restore } from "./backup.js";
import { isFull } from "./database.js";
import * as store from "./store.js";

/** @typedef {import("./keeper.js").Keeper} Keeper */
/** @typedef {import("./store.js").Work} Work */

/** Places whose work opens in each other's figures, by the first word of their names. @type {Record<string, string>} */
const KINDS = { article: "sandbox", games: "sandbox", graph: "homework" };
/** A shorter list needs no box for finding things in it. */
const FEWEST_TO_FIND = 9;
const LONGEST_NAME = 80;
const WHEN = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "medium" });

const MARKUP = `<input type="text" class="find" placeholder="Find by name or date" aria-label="Find" autocomplete="off">
<div class="rows"><ol class="kept"></ol>
<details><summary></summary><ol class="deleted"></ol><button type="button" class="purge"></button></details></div>
<p class="caption" role="status"></p>
<div class="tools"><button type="button" class="save-all">Save all to a file</button><button type="button" class="restore">Restore from a file</button></div>`;

export class Shelf {
  #opener;
  #keeper;
  #panel = make("div", { className: "shelf", hidden: true, innerHTML: MARKUP });

  /**
   * @param {HTMLElement} root
   * @param {Keeper} keeper
   * @param {AbortSignal} signal
   */
  constructor(root, keeper, signal) {
    this.#keeper = keeper;
    this.#opener = /** @type {HTMLElement} */ (root.querySelector(".opener, .back"));
    root.append(this.#panel);
    /** @param {Event} event */
    const leave = (event) => event.composedPath().includes(root) || this.#close();
    addEventListener("pointerdown", leave, { signal });
    root.addEventListener("keydown", ({ key }) => key === "Escape" && this.#close(true), {
      signal,
    });
    signal.addEventListener("abort", () => this.#panel.remove());
    this.#part(".find").oninput = () => this.#find();
    this.#part(".restore").onclick = () => {
      const picker = make("input", { type: "file" });
      picker.onchange = () => this.show(picker.files?.[0]);
      picker.click();
    };
  }

  toggle() {
    return this.#panel.hidden ? this.show() : this.#close();
  }

  /** @param {File} [backup] to restore first */
  async show(backup) {
    const news = backup && (await restore(backup).catch(failure));
    if (backup) await this.#keeper.refresh();
    const kind = kindOf(this.#keeper.place);
    const { all, isWhole } = await store.list((place) => kindOf(place) === kind);
    const labels = labelsOf(all);
    const rows = (/** @type {Work[]} */ some) =>
      some.map((work) => this.#row(work, labels.get(work) ?? ""));
    const [kept, deleted] = [false, true].map((is) => all.filter((it) => !!it.isDeleted === is));
    this.#part(".kept").replaceChildren(...rows(kept));
    this.#part(".deleted").replaceChildren(...rows(deleted));
    this.#offerPurge(deleted);
    Object.assign(this.#part(".find"), { value: "", hidden: kept.length < FEWEST_TO_FIND });
    this.#say(news ?? note(kept.length, isWhole));
    this.#panel.hidden = false;
    this.#opener.ariaExpanded = "true";
    this.#keepInWindow();
  }

  async saveAll() {
    try {
      const { file, count, isWhole } = await backUp();
      save(`fourways-work-${new Date().toISOString().slice(0, 10)}.jsonl`, file);
      const pieces = `${count} ${count === 1 ? "piece" : "pieces"}`;
      this.#say(`Saved ${pieces} of work, from ${isWhole ? "every page" : "this visit alone"}.`);
    } catch (error) {
      this.#say(failure(error));
    }
  }

  #close(returnsFocus = false) {
    if (this.#panel.hidden) return;
    if (returnsFocus) this.#opener.focus({ preventScroll: true });
    this.#panel.hidden = true;
    this.#panel.querySelectorAll("ol").forEach((list) => list.replaceChildren());
    this.#opener.ariaExpanded = "false";
  }

  #keepInWindow() {
    this.#panel.style.left = "0";
    const { left, right } = this.#panel.getBoundingClientRect();
    const over = right + 8 - document.documentElement.clientWidth;
    this.#panel.style.left = `${-Math.max(0, Math.min(over, left))}px`;
    this.#panel.scrollIntoView({ block: "nearest" });
  }

  /**
   * A row keeps its place and height when it is deleted, so a second tap finds nothing under it.
   * @param {Work} work
   * @param {string} label
   */
  #row(work, label) {
    const row = make("li", {});
    /** @param {Partial<Work>} changes */
    const amend = async (changes) => {
      const before = { name: work.name, isDeleted: work.isDeleted };
      fill(Object.assign(work, changes));
      row.querySelector("button")?.focus({ preventScroll: true });
      await this.#keeper.amend(work, changes).catch((error) => {
        fill(Object.assign(work, before));
        this.#say(failure(error));
      });
    };
    /** @param {Work} work */
    const fill = ({ name, isDeleted }) => {
      const called = name ?? label;
      if (isDeleted) {
        const undo = button("Undo", `Undo deleting ${called}`, () => amend({ isDeleted: false }));
        return row.replaceChildren(undo, make("s", { textContent: called }));
      }
      row.replaceChildren(
        this.#entry(work, called),
        button("Name", `Name ${called}`, () => askName(row, called, amend)),
        button("×", `Delete ${called}`, () => amend({ isDeleted: true, writer: undefined })),
      );
    };
    fill(work);
    return row;
  }

  /**
   * @param {Work} work
   * @param {string} called
   */
  #entry(work, called) {
    const entry = make("button", { type: "button" });
    entry.dataset.recent = "";
    entry.onclick = () => (this.#close(true), this.#keeper.reopen(work));
    if (work.picture) entry.append(make("img", { loading: "lazy", src: work.picture, alt: "" }));
    const when = `${work.isReceived ? "Link, " : ""}${WHEN.format(work.time)}`;
    entry.append(make("b", { textContent: called }), " ", make("small", { textContent: when }));
    return entry;
  }

  /** @param {Work[]} deleted */
  #offerPurge(deleted) {
    this.#part("details").hidden = deleted.length === 0;
    this.#part("summary").textContent = `Deleted (${deleted.length})`;
    this.#part(".purge").textContent = "Remove these for good";
    this.#part(".purge").onclick = async () => {
      if (!confirm("Remove the deleted work for good? This cannot be undone.")) return;
      const news = await store.purge(deleted.map(({ key }) => key)).catch(failure);
      await this.#keeper.refresh();
      await this.show();
      if (news) this.#say(news);
    };
  }

  #find() {
    const wanted = /** @type {HTMLInputElement} */ (this.#part(".find")).value.toLowerCase();
    for (const row of /** @type {Iterable<HTMLElement>} */ (this.#part(".kept").children)) {
      row.hidden = !row.firstChild?.textContent?.toLowerCase().includes(wanted);
    }
  }

  /** @param {string} words */
  #say(words) {
    this.#part(".caption").textContent = words;
  }

  /** @param {string} selector */
  #part(selector) {
    return /** @type {HTMLElement} */ (this.#panel.querySelector(selector));
  }
}

/**
 * @param {HTMLElement} row
 * @param {string} called
 * @param {(changes: Partial<Work>) => unknown} amend
 */
function askName(row, called, amend) {
  const box = make("input", { type: "text", value: called, maxLength: LONGEST_NAME });
  box.ariaLabel = "Its name";
  const finish = (isTaken = true) => {
    box.onblur = null;
    amend(isTaken && box.value !== called ? { name: box.value.trim() || undefined } : {});
  };
  box.onblur = () => finish();
  box.onkeydown = (event) => {
    if (!["Enter", "Escape"].includes(event.key) || event.isComposing) return;
    event.preventDefault();
    event.stopPropagation();
    finish(event.key === "Enter");
  };
  row.replaceChildren(box);
  box.focus();
  box.select();
}

/**
 * Titles that repeat are numbered, from the oldest.
 * @param {Work[]} all the newest first
 */
function labelsOf(all) {
  /** @type {Map<string, number>} */
  const counts = new Map();
  const labelled = [...all].reverse().map((work) => {
    const number = (counts.get(work.title) ?? 0) + 1;
    counts.set(work.title, number);
    return /** @type {const} */ ([work, number > 1 ? `${work.title} (${number})` : work.title]);
  });
  return new Map(labelled);
}

/** @param {string} place */
function kindOf(place) {
  const [word] = place.split("-");
  return KINDS[word] ?? word;
}

/**
 * @param {number} count
 * @param {boolean} isWhole
 */
function note(count, isWhole) {
  if (!isWhole) return "This browser is not letting the page see its stored work.";
  return `${count ? "" : "Nothing yet. "}This browser keeps your work until you delete it.`;
}

/** @param {unknown} error */
function failure(error) {
  return `That failed: the browser’s storage ${isFull(error) ? "is full" : "did not answer"}.`;
}

/**
 * @param {string} textContent
 * @param {string} ariaLabel
 * @param {() => unknown} onclick
 */
function button(textContent, ariaLabel, onclick) {
  return make("button", { type: "button", textContent, ariaLabel, onclick });
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {object} properties
 * @returns {HTMLElementTagNameMap[Tag]}
 */
function make(tag, properties) {
  return Object.assign(document.createElement(tag), properties);
}
