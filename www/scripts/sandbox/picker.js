// The picker of a level's layers, walls and costs. It and its module are loaded only for such a file.

import { artOf, underlay } from "./art.js";
import { bundle, unbundle } from "./bundle.js";
import { descriptionIn, openBundle, roleOf } from "./decode.js";
import { Panel } from "./panel.js";

/** @typedef {import("../kit/engine.js").View} View */
/** @typedef {import("./art.js").Art} Art */
/**
 * The sandbox knows a level by its `ticket`, whatever is picked in it or added to it.
 * @typedef {import("./bundle.js").Bundle & { ticket: number, art?: Art }} Picks
 */

const MAX_MEGABYTES = 64;

export class Picker {
  #figure;
  #panel;
  /** Undo can bring back any grid of this visit. The view's `picks` counts these from 1. @type {Picks[]} */
  #history = [];
  #tickets = 0;
  /** The `picks` that the view last had. @type {number | null | undefined} */
  #seen;
  /** @type {Picks & { opened: import("./decode.js").Opened } | undefined} */
  #held;
  /** The art that was last put together, and what from. @type {{ file: File, level: unknown, art?: Art } | undefined} */
  #painted;
  /** The text of each robot's YAML file, by the name of its picture. @type {Map<string, string>} */
  #descriptions = new Map();
  /** Tilesets that came before their map. @type {File[]} */
  #waiting = [];
  /** The sandbox's piece of work when the picker last spoke. With any other, it closes. */
  #piece = -1;

  /** @param {import("../kit/figure.js").FigureElement} figure */
  constructor(figure) {
    this.#figure = figure;
    const opener = /** @type {HTMLElement} */ (figure.querySelector(".repick"));
    const close = () => {
      this.#panel.element.hidden = true;
      opener.focus();
    };
    this.#panel = new Panel(figure, (command) => this.#pick(command), close);
    opener.addEventListener("click", () => this.#reopen(), { signal: figure.signal });
  }

  get #isOpen() {
    return !this.#panel.element.hidden;
  }

  /** @returns {Picks | undefined} those that made the drawing on show */
  get #shown() {
    return this.#history[this.#figure.view.picks - 1];
  }

  /** @param {File} file */
  async open(file) {
    const description = await this.#orRefusal(file, descriptionIn(file));
    if (description === null) return;
    if (description) return this.#describe(file, description);
    if ((await roleOf(file)) === "tileset") {
      this.#waiting.push(file);
      this.#figure.send({ refuse: `${file.name} belongs to a Tiled map. Now open that map.` });
      return;
    }
    const describe = this.#descriptions.get(file.name);
    this.#descriptions.delete(file.name);
    await this.#begin(file, [], describe ? [{ describe }] : []);
  }

  /**
   * Takes a map with its tilesets and pictures, or more of those for the level on show.
   * @param {File[]} files
   * @returns {Promise<boolean>} false if they are neither
   */
  async openTogether(files) {
    const current = this.#isOpen ? this.#held : this.#shown;
    if (current && (await this.#hold(current))) {
      const { level, others, picks } = unbundle(current);
      const known = others.map(({ name }) => name).concat(this.#held?.opened.model.view().wanted);
      const isNewMap = files.some(({ name }) => /\.(tmx|tmj|ldtk)$/i.test(name));
      if (!isNewMap && files.some(({ name }) => known.includes(name))) {
        await this.#take({
          ...bundle(level, [...others, ...files], picks),
          ticket: current.ticket,
        });
        return true;
      }
    }
    // A level's own file, from LDtk, is a map too, and must not be taken for its project.
    const isPart = (/** @type {File} */ file) => Number(file.name.endsWith(".ldtkl"));
    const candidates = files.filter(({ size }) => files.length > 1 && size <= MAX_MEGABYTES << 20);
    for (const file of candidates.sort((one, other) => isPart(one) - isPart(other))) {
      if ((await roleOf(file)) !== "map") continue;
      await this.#begin(
        file,
        files.filter((other) => other !== file),
        [],
      );
      return true;
    }
    return false;
  }

  /**
   * Takes up the level that stored work was made from, and leaves the drawing as it is.
   * @param {File} file
   * @param {unknown[]} commands
   * @param {number} piece the sandbox's number for that work
   */
  async recall(file, commands, piece) {
    await this.#figure.start();
    const isReady = await this.#hold({ file, commands, ticket: ++this.#tickets });
    const grid = isReady && piece === this.#figure.view.stamp.piece && this.#grid();
    if (!grid) return;
    this.#seen = this.#history.length;
    await this.#figure.send({ recallLevel: grid });
  }

  /** @param {View} view the sandbox's */
  follow(view) {
    if (view.stamp.piece !== this.#piece) this.#panel.element.hidden = true;
    for (const { element, index } of this.#figure.boards) {
      underlay(element, view.art && view.boards[index] && this.#shown?.art, view.art);
    }
  }

  /** After a pick or an undo, stores the picks on show with the drawing, and shows them here. */
  async settle() {
    const [{ picks }, shown] = [this.#figure.view, this.#shown];
    if (picks === this.#seen) return;
    this.#seen = picks;
    if (!shown) return;
    this.#figure.keeper?.attach(shown.file, shown.commands);
    if (!this.#isOpen || shown.commands === this.#held?.commands) return;
    if ((await this.#hold(shown, () => picks === this.#seen)) && this.#isOpen) this.#show();
  }

  /**
   * A map that is opened again, after an edit, keeps the files that were beside it.
   * @param {File} file
   * @param {File[]} others
   * @param {unknown[]} picks
   */
  #begin(file, others, picks) {
    const kept = this.#shown?.file.name === file.name ? unbundle(this.#shown).others : [];
    const beside = [...kept, ...this.#waiting.splice(0), ...others];
    return this.#take({ ...bundle(file, beside, picks), ticket: ++this.#tickets });
  }

  /** @param {Picks} picks */
  async #take(picks) {
    if (picks.file.size > MAX_MEGABYTES << 20) {
      const limit = `the limit of ${MAX_MEGABYTES} MB`;
      this.#figure.send({ refuse: `${picks.file.name} and its files are larger than ${limit}.` });
    } else if (await this.#hold(picks)) {
      this.#figure.send("dismiss");
      this.#handOver();
    }
  }

  /**
   * A robot's map is two files, which may come in either order.
   * @param {File} file
   * @param {{ picture: string, text: string }} description
   */
  async #describe(file, { picture, text }) {
    if (this.#shown?.file.name === picture) {
      if (await this.#hold(this.#shown)) this.#pick({ describe: text });
      return;
    }
    this.#descriptions.set(picture, text);
    this.#figure.send({ refuse: `${file.name} describes a robot’s map. Now open ${picture}.` });
  }

  /**
   * @template T
   * @param {File} file
   * @param {Promise<T>} reading
   * @returns {Promise<T | null>} null once the reader has been told why it failed
   */
  #orRefusal(file, reading) {
    return reading.catch((cause) => {
      if (typeof cause !== "string") throw cause;
      this.#figure.send({ refuse: `${file.name}: ${cause}. Your drawing is unchanged.` });
      return null;
    });
  }

  /**
   * @param {Picks} picks
   * @returns {Promise<boolean>} whether they are now held
   */
  async #hold(picks, isStillWanted = () => true) {
    if (picks.commands === this.#held?.commands) return true;
    const opened = await this.#orRefusal(picks.file, openBundle(picks));
    if (!opened || !isStillWanted()) {
      opened?.model.free();
      return false;
    }
    this.#held?.opened.model.free();
    this.#held = { ...picks, opened };
    return true;
  }

  async #reopen() {
    if (!this.#shown || !(await this.#hold(this.#shown))) return;
    this.#show();
    this.#panel.part("done").focus();
  }

  /** @param {unknown} command */
  #pick(command) {
    if (!this.#held) return;
    this.#held.opened.model.apply(command);
    this.#held.commands = [...this.#held.commands, command];
    this.#handOver();
  }

  #handOver() {
    const grid = this.#grid();
    if (grid) this.#figure.send({ openLevel: grid });
    this.#show();
  }

  /** The grid of the picks held, as the sandbox takes it. They join the history. */
  #grid() {
    const grid = this.#held?.opened.model.grid();
    if (!this.#held || !grid) return;
    const [{ file, commands, ticket, opened }, [text, sentence]] = [this.#held, grid];
    const { showsArt, level, width, height } = opened.model.view();
    if (showsArt && (this.#painted?.file !== file || this.#painted.level !== level))
      this.#painted = { file, level, art: artOf(opened, [width, height]) };
    const art = showsArt ? this.#painted?.art : undefined;
    const picks = this.#history.push({ file, commands, ticket, art });
    return [file.name, text, { ticket, picks, sentence, hasArt: Boolean(art) }];
  }

  #show() {
    if (!this.#held) return;
    this.#piece = this.#figure.view.stamp.piece;
    this.#panel.show(this.#held.file.name, this.#held.opened);
  }
}
