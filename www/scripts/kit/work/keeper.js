// Keeps one figure's work in the store. The view's `stamp` says what is on show: see `stamp.rs`.

import { recall, remember } from "../address.js";
import { reportFailure } from "../engine.js";
import { isFull } from "./database.js";
import * as store from "./store.js";
import { thumbnailOf } from "./thumbnail.js";

/** @typedef {import("../figure.js").FigureElement} FigureElement */
/** @typedef {import("../engine.js").Model} Model */
/** @typedef {import("./store.js").Piece} Piece */
/** @typedef {import("./store.js").Work} Work */

/** Whether the browser has been asked not to clear the store when it is short of room. */
let hasAskedToPersist = false;

export class Keeper {
  #figure;
  #root;
  /** The stored work that the figure is to start on. @type {Piece | undefined} */
  #first;
  /** The latest work that the reader made here. @type {Work | undefined} */
  #own;
  /** The stored form of each piece that has one. @type {Map<number, Work>} */
  #kept = new Map();
  /** The ids of the files that pieces were made from. @type {WeakMap<Blob, string>} */
  #files = new WeakMap();
  #seen = { piece: 0, edits: 0, changes: 0 };
  #isReceiving = false;
  /** @type {Promise<import("./shelf.js").Shelf> | undefined} */
  #shelf;

  /**
   * A reload shows what this tab showed. Otherwise, without a link, a tool opens on the latest work.
   * @param {FigureElement} figure
   * @param {string | undefined} link in the address
   */
  static async for(figure, link) {
    const keeper = new Keeper(figure);
    const [place, shown] = [keeper.place, recall(keeper.place)];
    const resumes = link === undefined && shown !== "" && "resumes" in keeper.#root.dataset;
    keeper.#isReceiving = link !== undefined && shown === undefined;
    try {
      keeper.#own = await store.latest(place, ({ isReceived }) => !isReceived);
      keeper.#first = shown ? await store.open(shown) : undefined;
      const latest = resumes && !keeper.#first && (await store.latest(place));
      if (latest) keeper.#first = await store.open(latest.key);
    } catch {
      // The first edit says that nothing can be kept.
    }
    return keeper;
  }

  /** @param {FigureElement} figure */
  constructor(figure) {
    this.#figure = figure;
    this.#root = /** @type {HTMLElement} */ (figure.querySelector(".recent"));
    this.#root.addEventListener("click", (event) => this.#onClick(event), {
      signal: figure.signal,
    });
  }

  get place() {
    return this.#figure.dataset.keep ?? "";
  }

  /** The code of the stored work that the figure is to start on. */
  get firstCode() {
    return this.#first?.code;
  }

  /** Call it after the figure's first drawing. */
  arrive() {
    if (this.#first) this.#adopt(this.#first.work, this.#figure.view.stamp);
    this.#first = undefined;
    this.settle();
    this.#offerWayBack();
  }

  /** The change that comes next is someone's link, which is kept as it is. */
  receive() {
    this.#isReceiving = true;
  }

  /** Call it after each change. */
  settle() {
    const [{ stamp }, before, isReceived] = [this.#figure.view, this.#seen, this.#isReceiving];
    this.#isReceiving = false;
    if (stamp.changes === before.changes) return;
    this.#seen = stamp;
    const earlier = this.#kept.get(stamp.piece);
    if (stamp.edits !== before.edits) this.#keep({ time: Date.now(), isReceived: false });
    // A setting does not make work the newest, or an idle tab could bury a busy one's.
    else if (earlier) this.#keep({ time: earlier.time + 1 });
    else if (isReceived) this.#keep({ time: Date.now(), isReceived, writer: undefined });
    this.#noteWhatIsShown();
  }

  /**
   * Keeps the file that the piece on show was made from. When that piece is opened again, the
   * figure's `reattach` gets the file and the notes back.
   * @param {File} file
   * @param {unknown} notes anything that JSON can hold
   */
  attach(file, notes) {
    const known = this.#files.get(file);
    const id = known ?? store.newId();
    this.#files.set(file, id);
    this.#keep({ time: Date.now(), source: { file: id, notes } });
    if (known) return;
    const { name, type } = file;
    this.#report(file.arrayBuffer().then((bytes) => store.keepFile(id, { name, type, bytes })));
  }

  /** @param {Work} work */
  async reopen(work) {
    const piece = await store.open(work.key, { time: Date.now() }).catch(() => undefined);
    // Its own tab may have edited it since it was listed.
    if (!piece) return this.showShelf();
    await this.#figure.change((model) => {
      model.openLink(piece.code);
      this.#adopt(piece.work, model.view().stamp);
    });
  }

  /**
   * Changes a stored piece's details, here and in the store.
   * @param {Work} work
   * @param {Partial<Work>} changes
   */
  async amend({ key }, changes) {
    for (const work of this.#kept.values()) if (work.key === key) Object.assign(work, changes);
    await store.amend(key, changes);
    await this.refresh();
  }

  /** Call it when the store has changed by some other hand. */
  async refresh() {
    await this.#report(store.keepTheRest());
    this.#own = await store
      .latest(this.place, ({ isReceived }) => !isReceived)
      .catch(() => undefined);
    this.#offerWayBack();
  }

  /** @param {File} [backup] to restore first */
  async showShelf(backup) {
    await (await this.#loadShelf())?.show(backup);
  }

  /** @param {Pick<Work, "time"> & Partial<Work>} changes */
  #keep(changes) {
    const { piece, title } = this.#figure.view.stamp;
    const [place, earlier] = [this.place, this.#kept.get(piece)];
    const code = this.#figure.guard((model) => model.exportAs("work"));
    if (code === "") return;
    if (!code) return this.#warn("it is too large for the browser’s storage");
    const writer = `${store.VISIT} ${place} ${piece}`;
    const next = store.pieceOf({ ...earlier, place, title, writer, ...changes }, code);
    if (next.work.key === earlier?.key && !changes.source) return;
    Object.assign(next.work, { picture: thumbnailOf(this.#figure), isDeleted: false });
    this.#kept.set(piece, next.work);
    if (!next.work.isReceived) this.#own = next.work;
    this.#report(store.keep(next).then((known) => this.#learn(piece, next.work, known)));
    if (!hasAskedToPersist && !next.work.isReceived) {
      hasAskedToPersist = true;
      navigator.storage?.persist?.().catch(() => {});
    }
  }

  /**
   * A link may turn out to be the reader's own work, with a name and a file.
   * @param {number} piece
   * @param {Work} work
   * @param {Work} known
   */
  #learn(piece, work, known) {
    const hasNewSource = known.source && !work.source && piece === this.#seen.piece;
    Object.assign(work, known);
    if (hasNewSource) this.#reattach(work);
    this.#offerWayBack();
  }

  /** @param {Promise<unknown>} writing */
  async #report(writing) {
    try {
      await writing;
      if (!this.#part(".refusal").hidden) await store.keepTheRest();
      this.#warn(undefined);
    } catch (error) {
      this.#warn(
        isFull(error)
          ? "the browser’s storage is full"
          : "this browser is not letting the page store anything",
      );
    }
  }

  /**
   * Notes that the piece just opened is this stored work, unless it would not open.
   * @param {Work} work
   * @param {{ piece: number, edits: number, changes: number, title: string }} stamp
   */
  #adopt(work, stamp) {
    if (stamp.changes === this.#seen.changes) return;
    this.#seen = stamp;
    // A figure does not know the name of the file that stored work came from.
    const name = work.name ?? (work.title === stamp.title ? undefined : work.title);
    this.#kept.set(stamp.piece, { ...work, name });
    if (!work.isReceived && work.place === this.place) this.#own = work;
    this.#noteWhatIsShown();
    this.#reattach(work);
  }

  /** @param {Work} work */
  async #reattach({ source }) {
    const { piece } = this.#seen;
    const stored = source && (await store.fileOf(source.file).catch(() => undefined));
    if (!source || !stored || piece !== this.#seen.piece) return;
    const file = new File([stored.bytes], stored.name, { type: stored.type });
    this.#files.set(file, source.file);
    this.#figure.reattach(file, source.notes);
  }

  #noteWhatIsShown() {
    remember(this.place, this.#kept.get(this.#seen.piece)?.key ?? "");
    this.#offerWayBack();
  }

  /** While a sample or someone else's link is on show. */
  #offerWayBack() {
    const shown = this.#kept.get(this.#seen.piece);
    this.#part(".back").hidden = !this.#own || Boolean(shown && !shown.isReceived);
  }

  /** @param {string | undefined} reason */
  #warn(reason) {
    const words = reason ? `This ${this.#root.dataset.noun} has not been kept: ${reason}.` : "";
    const alert = this.#part(".refusal [role=alert]");
    this.#part(".refusal").hidden = !reason;
    if (alert.textContent !== words) alert.textContent = words;
  }

  /** @param {MouseEvent} event */
  async #onClick({ target }) {
    const button = /** @type {Element} */ (target).closest("button");
    if (button?.matches(".back") && this.#own) {
      // Another tab may have carried on with it.
      const { key } = this.#own;
      if (!(await store.codeOf(key).catch(() => undefined))) await this.refresh();
      this.#part(".opener, .back").focus({ preventScroll: true });
      if (this.#own) await this.reopen(this.#own);
    }
    if (button?.matches(".opener")) (await this.#loadShelf())?.toggle();
    if (button?.matches(".save-all")) (await this.#loadShelf())?.saveAll();
  }

  async #loadShelf() {
    try {
      const loading = () => import("./shelf.js");
      this.#shelf ??= loading().then(
        ({ Shelf }) => new Shelf(this.#root, this, this.#figure.signal),
      );
      return await this.#shelf;
    } catch (error) {
      reportFailure("part", error);
      return (this.#shelf = undefined);
    }
  }

  /** @param {string} selector */
  #part(selector) {
    return /** @type {HTMLElement} */ (this.#root.querySelector(selector));
  }
}
