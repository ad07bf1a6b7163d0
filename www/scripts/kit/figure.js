// What every figure's element does: start late, play while seen, and pass everything to Rust.

import { poseKey, readAddress, writeAddress } from "./address.js";
import { bind } from "./bindings.js";
import { Board } from "./board.js";
import "./controls.js";
import { loadModule, reportFailure } from "./engine.js";
import { pause, requestFrame } from "./frames.js";
import { placeCard } from "./inspector.js";
import "./phrases.js";
import "./print.js";
import "./projector.js";
import "./sharing.js";

/** @typedef {import("./engine.js").Model} Model */
/** @typedef {import("./engine.js").View} View */

const paper = matchMedia("print");
const calm = matchMedia("(prefers-reduced-motion: reduce)");

/**
 * Enhances markup that the build has already filled in. Its attributes:
 * `data-engine` (`module.Class`), `data-spec` (JSON), `data-link` (its key in the address),
 * `data-keep` (what the store calls its work) and `data-autoplay`.
 */
export class FigureElement extends HTMLElement {
  /** @type {Model | undefined} */
  model;
  /** @type {View} */
  view = {};
  /** @type {Board[]} */
  boards = [];
  isVisible = false;
  /** Whether the model needs every position of a dragged pointer, not only the last. */
  followsEveryBend = false;

  #stop = new AbortController();
  /** @type {Promise<void> | undefined} */
  #started;
  /** @type {(view: View) => void} */
  #update = () => {};
  /** @type {string | undefined} */
  #link;
  /** @type {import("./work/keeper.js").Keeper | undefined} */
  keeper;
  /** Where the sender of the link was looking, until the figure is ready to show that. */
  #pose = "";
  /** The same, as it stands in the address for as long as it is true. */
  #shownPose = "";
  #held = false;
  #running = false;

  /** Aborts when the element leaves the page. Give it to every listener. */
  get signal() {
    return this.#stop.signal;
  }

  /** The names of its module and its class. */
  get engine() {
    return (this.dataset.engine ?? "").split(".");
  }

  connectedCallback() {
    this.#stop = new AbortController();
    this.#watch({ rootMargin: "400px" }, (near) => near && this.start());
    // A figure counts as seen once it reaches the middle two thirds of the window.
    this.#watch({ rootMargin: "-16% 0px" }, (visible) => {
      this.isVisible = visible;
      if (visible) this.onVisible();
    });
    addEventListener("hashchange", () => this.#followAddress(), { signal: this.signal });
    if (this.#linkInAddress() !== undefined) this.start();
  }

  disconnectedCallback() {
    this.#stop.abort();
    this.guard((model) => model.free());
    this.model = this.#started = undefined;
    this.querySelectorAll("canvas.under").forEach((canvas) => canvas.remove());
  }

  start() {
    this.#started ??= this.#create().catch((error) => reportFailure("start", error));
    return this.#started;
  }

  async #create() {
    const [module] = this.engine;
    const keeping = this.dataset.keep
      ? import("./work/keeper.js").then(({ Keeper }) => Keeper.for(this, this.#linkInAddress()))
      : undefined;
    const [classes, keeper] = await Promise.all([loadModule(module), keeping]);
    const model = this.#newModel(classes);
    await this.beforeDrawing(model);
    if (this.model) return model.free();
    this.keeper = keeper;
    this.#begin(model);
  }

  /**
   * Starts a figure that keeps no work without a pause, for a page that is about to be printed.
   * @param {Record<string, any>} classes of its module
   */
  startAtOnce(classes) {
    this.#started ??= Promise.resolve();
    if (!this.model) this.#begin(this.#newModel(classes));
  }

  /**
   * @param {Record<string, any>} classes
   * @returns {Model}
   */
  #newModel(classes) {
    return new classes[this.engine[1]](JSON.parse(this.dataset.spec ?? "null"));
  }

  /** @param {Model} model */
  #begin(model) {
    this.model = model;
    this.#update = bind(this);
    const boards = /** @type {NodeListOf<HTMLElement>} */ (this.querySelectorAll("[data-board]"));
    this.boards = [...boards].map((board) => new Board(board, this));
    this.#watchSurroundings();

    model.control({ calm: calm.matches });
    this.prepare(model, this.keeper?.firstCode ?? this.#linkInAddress());
    if ("autoplay" in this.dataset) model.control("autoplay");
    this.#link = model.link();
    this.#pose = this.#poseInAddress();
    this.render();
    this.paint();
    this.keeper?.arrive();
    this.dataset.ready = "";
  }

  /**
   * Searching and the first drawing are separate tasks, so that neither holds up a scroll.
   * @param {Model} _model
   */
  async beforeDrawing(_model) {
    await pause();
  }

  /**
   * Sets a new model up before its first drawing.
   * @param {Model} model
   * @param {string | undefined} link
   */
  prepare(model, link) {
    if (link !== undefined) model.openLink(link);
  }

  /**
   * Called after each new view, for whatever the bindings cannot express.
   * @param {View} _view
   */
  draw(_view) {}

  /** Called when a change is complete: after a command, a key, or the end of a drag. */
  onSettled() {
    const key = this.dataset.link;
    const link = key && this.guard((model) => model.link());
    if (key && this.model && link !== this.#link) writeAddress(key, (this.#link = link));
    if (key && this.#shownPose && this.#shownPose !== this.guard((model) => model.pose())) {
      this.#shownPose = "";
      writeAddress(poseKey(key), undefined);
    }
    this.keeper?.settle();
  }

  /**
   * Called when stored work is opened that was given a file with the keeper's `attach`.
   * @param {File} _file
   * @param {any} _notes
   */
  reattach(_file, _notes) {}

  onVisible() {
    requestFrame(this);
  }

  /**
   * Runs `action` on the model, if there is one. After a panic there is none.
   * @template T
   * @param {(model: Model) => T} action
   * @returns {T | undefined}
   */
  guard(action) {
    try {
      return this.model && action(this.model);
    } catch (error) {
      this.model = undefined;
      reportFailure("crash", error);
      return undefined;
    }
  }

  /**
   * Changes the model, starting the figure first if need be, and shows the result.
   * @param {(model: Model) => void} action
   */
  async change(action) {
    if (!this.model) await this.start();
    this.#change(action);
  }

  /** @param {(model: Model) => void} action */
  #change(action) {
    if (!this.model) return;
    this.guard(action);
    this.render();
    if (!this.#held) this.onSettled();
  }

  /** @param {unknown} command */
  send(command) {
    return this.change((model) => model.apply(command));
  }

  /** @param {unknown} control */
  control(control) {
    if (this.model) this.#change((model) => model.control(control));
    else this.start().then(() => this.model && this.control(control));
  }

  /**
   * @param {object[]} pointers
   * @returns {boolean} whether the figure holds the pointer
   */
  point(pointers) {
    this.#change((model) => pointers.forEach((pointer) => (this.#held = model.point(pointer))));
    return this.#held;
  }

  /**
   * @param {{ board: number, name: string, shift: boolean }} key
   * @returns {boolean} whether it meant something
   */
  press(key) {
    let used = false;
    this.#change((model) => (used = model.press(key)));
    if (used || key.name !== " " || !this.querySelector(".player")) return used;
    this.control("toggle");
    return true;
  }

  /**
   * The model's text of this kind, to copy or save. If it has none, it says why.
   * @param {string} kind
   */
  exported(kind) {
    const text = this.guard((model) => model.exportAs(kind));
    if (text === undefined) this.send({ explain: kind });
    return text;
  }

  /** @returns {string | undefined} the page's address with this figure in it, and no other */
  address() {
    // What a reader can make may outgrow a link, and a phone's samples differ, so those always ask.
    const isOwn = "tooBigToLink" in this.view;
    const link = isOwn ? this.exported("link") : this.guard((model) => model.link());
    if (isOwn && !link) return undefined;
    const [key = "", pose] = [this.dataset.link, this.guard((model) => model.pose())];
    const parts = [link && `${key}=${link}`, pose && `${poseKey(key)}=${pose}`];
    const hash = parts.filter(Boolean).join("&") || this.id;
    return Object.assign(new URL(location.href), { hash }).href;
  }

  /**
   * The element that a board's card is placed over.
   * @param {number} board
   */
  frameOf(board) {
    return this.boards[board].element;
  }

  /** Scrolls the figure into view, for a phrase in the prose that is about to change it. */
  reveal() {
    // Of a figure taller than the window, the top is what matters.
    const block = this.offsetHeight > innerHeight ? "start" : "nearest";
    this.scrollIntoView({ block, behavior: calm.matches ? "instant" : "smooth" });
  }

  /** Updates the markup now, and the canvases in the next frame. */
  render() {
    this.#show();
    requestFrame(this);
  }

  /** @returns {void} */
  #show() {
    const view = this.guard((model) => model.view());
    if (!view) return;
    if (this.#pose && !view.busy && !view.wants) {
      [this.#shownPose, this.#pose] = [this.#pose, ""];
      this.guard((model) => model.openPose(this.#shownPose));
      return this.#show();
    }
    this.view = view;
    if (view.player) this.dataset.step = view.player.step;
    this.#update(view);
    this.draw(view);
    const card = view.inspection && this.querySelector(".inspector");
    if (card) placeCard(card, this.frameOf(view.inspection.board), view.inspection);
  }

  /** @param {number} elapsed */
  frame(elapsed) {
    const wasRunning = this.#running;
    const awake = this.isVisible || this.view.busy || this.#isWhollyOnScreen();
    this.#running = awake && Boolean(this.guard((model) => model.tick(elapsed)));
    if (this.#running || wasRunning || (awake && this.view.player?.playing) || this.view.busy) {
      this.#show();
    }
    this.paint();
    if (this.#running) requestFrame(this);
  }

  paint(isDark = document.documentElement.dataset.theme === "dark" && !paper.matches) {
    this.guard((model) => this.boards.forEach((board) => board.paint(model, isDark)));
  }

  /** A short figure at the very top or bottom of a page can never reach the middle. */
  #isWhollyOnScreen() {
    const { top, bottom } = this.getBoundingClientRect();
    // A frame is as tall as its figure, wherever the page round it has scrolled to.
    return parent === window && top >= 0 && bottom <= innerHeight;
  }

  #linkInAddress() {
    return this.dataset.link ? readAddress(this.dataset.link) : undefined;
  }

  #poseInAddress() {
    return (this.dataset.link && readAddress(poseKey(this.dataset.link))) ?? "";
  }

  #followAddress() {
    const [key, link, pose] = [this.dataset.link, this.#linkInAddress(), this.#poseInAddress()];
    if (!key || (link === this.#link && !pose)) return;
    if (link === undefined && !pose) return writeAddress(key, this.#link);
    this.change((model) => {
      // A pose with no link is of the figure as the page made it.
      if (link === undefined) model.reset();
      else if (link !== this.#link) this.openLink(model, link);
      this.#pose = pose;
    });
  }

  /**
   * Opens a link that was pasted into the open page.
   * @param {Model} model
   * @param {string} link
   */
  openLink(model, link) {
    model.openLink(link);
    this.#link = model.link();
    this.keeper?.receive();
  }

  /**
   * @param {IntersectionObserverInit} options
   * @param {(inside: boolean) => void} report
   */
  #watch(options, report) {
    const observer = new IntersectionObserver(
      (entries) => entries.forEach((entry) => report(entry.isIntersecting)),
      options,
    );
    observer.observe(this);
    this.signal.addEventListener("abort", () => observer.disconnect());
  }

  #watchSurroundings() {
    const { signal } = this;
    const repaint = () => {
      for (const board of this.boards) {
        board.measure();
        board.wipe();
      }
      this.paint();
    };
    const sizes = new ResizeObserver(repaint);
    this.boards.forEach((board) => sizes.observe(board.over.canvas));
    signal.addEventListener("abort", () => sizes.disconnect());

    const watchZoom = () => {
      const zoom = matchMedia(`(resolution: ${devicePixelRatio}dppx)`);
      zoom.addEventListener("change", () => (repaint(), watchZoom()), { signal, once: true });
    };
    watchZoom();
    document.fonts.addEventListener("loadingdone", repaint, { signal });
    addEventListener("themechange", repaint, { signal });
    calm.addEventListener("change", () => this.control({ calm: calm.matches }), { signal });

    // A tapped cell's card stays while the reader uses the figure, and no longer.
    /** @param {Event} event */
    const dismiss = ({ target }) => {
      if (this.view.inspection && !this.contains(/** @type {Node} */ (target)))
        this.press({ board: 0, name: "Escape", shift: false });
    };
    addEventListener("click", dismiss, { signal, capture: true });

    const finish = () => {
      if (this.view.player?.playing) this.control({ seek: this.view.player.length });
      this.paint(false);
    };
    addEventListener("beforeprint", finish, { signal });
    addEventListener("afterprint", repaint, { signal });
  }
}
