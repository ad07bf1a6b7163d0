// The maps of the United States. Whichever one the reader steers, the others follow its trip.

import { recall, remember } from "../address.js";
import { fetchAsset, loadModule } from "../engine.js";
import { FigureElement } from "../figure.js";

/** @typedef {import("../engine.js").View} View */

/** How far apart the figures that are out of sight catch up, so that none delays a frame. */
const CATCH_UP_MS = 40;
/** The reader's trip outlasts a reload, even when the address holds one from the prose. */
const OWN_TRIP = "own trip";

/** @type {Set<AtlasElement>} */
const figures = new Set();
/** The trip that the maps are to show: `Journey` in Rust. @type {{ dragging: boolean } | undefined} */
let latest;
/** The module, once a map has started. @type {Record<string, any> | undefined} */
let classes;

class AtlasElement extends FigureElement {
  /** The trip that this figure last showed, as JSON. */
  #shown = "";
  #isBehind = false;
  #isFollowing = false;
  #isFetching = false;
  #timer = 0;

  /** @override */
  connectedCallback() {
    super.connectedCallback();
    figures.add(this);
    addEventListener("beforeprint", () => this.#finishForPaper(), { signal: this.signal });
    // This one speaks for the trip in the address, so it must be there when the trip changes.
    if (this.dataset.link === "trip") this.start();
  }

  /** @override */
  disconnectedCallback() {
    figures.delete(this);
    super.disconnectedCallback();
  }

  /**
   * @override
   * @type {FigureElement["prepare"]}
   */
  prepare(model, link) {
    if (latest) model.apply({ follow: { ...latest, dragging: false } });
    this.#shown = JSON.stringify(model.view().journey);
    super.prepare(model, link);
    const own = this.dataset.link === "trip" && recall(OWN_TRIP);
    if (own) model.apply({ remember: own });
    loadModule(this.engine[0]).then((loaded) => (classes = loaded));
  }

  /**
   * @override
   * @param {View} view
   */
  draw(view) {
    const shown = JSON.stringify(view.journey);
    if (shown !== this.#shown && !this.#isFollowing) this.#lead(view.journey);
    this.#shown = shown;
    if (view.wants && !this.#isFetching) this.#fetch(view.wants);
  }

  /** @override */
  onVisible() {
    this.#catchUp();
    super.onVisible();
  }

  /** @override */
  onSettled() {
    if (latest?.dragging) return;
    super.onSettled();
    const own = this.dataset.link === "trip" && this.guard((model) => model.exportAs("work"));
    if (own) remember(OWN_TRIP, own);
  }

  /**
   * @override
   * @type {FigureElement["change"]}
   */
  change(action) {
    this.#catchUp();
    return super.change(action);
  }

  /** @param {{ dragging: boolean }} journey */
  #lead(journey) {
    latest = journey;
    const others = [...figures].filter((figure) => figure !== this && figure.model);
    others.forEach((figure, turn) => {
      figure.#isBehind = true;
      clearTimeout(figure.#timer);
      if (figure.isVisible || (!journey.dragging && figure.dataset.link === "trip"))
        figure.#catchUp();
      else if (!journey.dragging)
        figure.#timer = setTimeout(() => figure.#catchUp(), ++turn * CATCH_UP_MS);
    });
  }

  /** A map that has not started would print its still, which is of the original trip. */
  #finishForPaper() {
    if (!latest || !classes) return;
    this.startAtOnce(classes);
    this.#catchUp();
    this.control({ seekShare: 1 });
    this.paint(false);
  }

  #catchUp() {
    if (!this.#isBehind) return;
    this.#isBehind = false;
    this.#isFollowing = true;
    this.send({ follow: latest });
    this.#isFollowing = false;
  }

  /** @param {string} path */
  async #fetch(path) {
    this.#isFetching = true;
    // A failed download arrives as no bytes, which the model refuses in words.
    const bytes = await fetchAsset(path).catch(() => new Uint8Array());
    this.change((model) => model.load(bytes));
    this.#isFetching = false;
  }
}

customElements.define("fw-atlas", AtlasElement);
