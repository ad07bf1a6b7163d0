// The code page. Its two figures each ask for code to be run, and the sandbox answers.

import { DiagramElement } from "../kit/diagram/element.js";
import { FigureElement } from "../kit/figure.js";
import { acceptFiles } from "../kit/work/files.js";
import { readTyping } from "../kit/work/typing.js";
import { isOneFile, Sandbox, Unavailable } from "./sandbox.js";

/** @typedef {import("../../vendor/editor.js").Editor} Editor */

class CodeElement extends DiagramElement {
  #showText = () => {};
  /** @type {Editor | undefined} */
  #editor;
  #sandbox = new Sandbox(this.dataset.python ?? "", (words, share) => this.#tell(words, share));
  /** The figure whose requests are being answered. @type {{ figure: FigureElement } | undefined} */
  #job;

  get #box() {
    return /** @type {HTMLTextAreaElement} */ (this.#part("[data-typed]"));
  }

  get #rivals() {
    return /** @type {FigureElement} */ (document.getElementById("rivals"));
  }

  /** @override */
  connectedCallback() {
    super.connectedCallback();
    this.#showText = readTyping(this);
    acceptFiles(
      this,
      (text, name) => this.send({ open: [text, name] }),
      (reason) => this.send({ refuse: reason }),
    );
    const { signal } = this;
    this.#part("[data-check]").addEventListener("click", () => this.#check(), { signal });
    this.#part("[data-stop]").addEventListener("click", () => this.#stop(), { signal });
    this.#part("[data-race]").addEventListener("click", () => this.#race(), { signal });
    this.#part("[data-one-file]").hidden = !isOneFile;
    this.#loadEditor();
  }

  async #loadEditor() {
    try {
      const path = "assets/editor/editor.js";
      this.#editor = new (await import(path)).Editor(this.#box, () => this.#check());
      if (this.model) this.render();
    } catch {
      this.#part("[data-no-editor]").hidden = false;
    }
  }

  /**
   * @override
   * @type {DiagramElement["draw"]}
   */
  draw(view) {
    this.#showText();
    // Without its grammar, code is only not coloured.
    this.#editor?.show(this.#box.value, view.language, view.line ?? undefined).catch(() => {});
    if (!view.racer) this.#rivals.hidden = true;
    const job = this.#job?.figure;
    if (job === this ? !view.request : job && !view.racer) this.#stop();
  }

  async #check() {
    this.#stop();
    this.#box.dispatchEvent(new Event("change"));
    await this.send("check");
    if (await this.#serve(this)) this.#part(".outcome").scrollIntoView({ block: "nearest" });
  }

  async #race() {
    this.#stop();
    const { racer: form, algorithm } = this.view;
    this.#rivals.hidden = false;
    await this.#rivals.send({ enter: { source: this.exported("file"), form, algorithm } });
    this.#rivals.reveal();
    if (await this.#serve(this.#rivals)) this.#rivals.reveal();
  }

  /**
   * Answers a figure's requests until it has no more, and only then shows it again.
   * @param {FigureElement} figure
   * @returns {Promise<boolean>} whether that came to its end
   */
  async #serve(figure) {
    const [job, { language }] = [(this.#job = { figure }), this.view];
    this.#tell("Checking…");
    try {
      for (let { request } = figure.view; request;) {
        const reply = await this.#sandbox.ask(language, request);
        if (job !== this.#job) return false;
        request = nextRequest(figure, reply);
      }
    } catch (error) {
      if (!(error instanceof Unavailable)) throw error;
      if (job === this.#job) this.#stop(error.message);
      return false;
    }
    this.#job = undefined;
    this.#tell("");
    this.#sandbox.release();
    await figure.change(() => {});
    return true;
  }

  /** @param {string} [reason] */
  #stop(reason) {
    const figure = this.#job?.figure;
    if (!figure) return;
    this.#job = undefined;
    this.#sandbox.stop();
    this.#tell("");
    figure.send({ stop: reason ?? null });
  }

  /**
   * @param {string} words empty when nothing is running
   * @param {number} [share] that is done, if it is known
   */
  #tell(words, share) {
    const bar = /** @type {HTMLProgressElement} */ (this.#part("progress"));
    this.#part(".running").hidden = !words;
    this.#part(".running [role=status]").textContent = words;
    if (share === undefined) bar.removeAttribute("value");
    else bar.value = share;
  }

  /** @param {string} selector */
  #part(selector) {
    return /** @type {HTMLElement} */ (this.querySelector(selector));
  }
}

/**
 * This closure must stay out of the loop that awaits the replies: `eslint.config.js` says why.
 * @param {FigureElement} figure
 * @param {unknown} reply
 */
function nextRequest(figure, reply) {
  return figure.guard((model) => {
    // The code shares a worker with the harness, so a reply may be anything.
    try {
      model.apply({ reply });
    } catch {
      model.apply({ reply: {} });
    }
    return model.view().request;
  });
}

customElements.define("fw-rivals", class extends FigureElement {});
customElements.define("fw-code", CodeElement);
