// The picker's panel. It shows a level's view, and turns what the reader does into picks.

/** @typedef {import("../kit/engine.js").View} View */

export class Panel {
  /**
   * @param {import("../kit/figure.js").FigureElement} figure
   * @param {(command: unknown) => void} pick
   * @param {() => void} onDone
   */
  constructor(figure, pick, onDone) {
    const markup = /** @type {HTMLTemplateElement} */ (figure.querySelector("#picker"));
    markup.replaceWith(markup.content);
    this.element = /** @type {HTMLElement} */ (figure.querySelector(".picker"));
    /** @param {Event} event @param {unknown} command */
    const send = (event, command) => {
      if (event.target === this.part("done")) return onDone();
      if (command === undefined) return;
      const { top } = this.element.getBoundingClientRect();
      pick(command);
      // The account above may gain or lose a line, and the buttons must stay under the finger.
      scrollBy({ top: this.element.getBoundingClientRect().top - top, behavior: "instant" });
    };
    const options = { signal: figure.signal };
    this.element.addEventListener("click", (event) => send(event, this.#clicked(event)), options);
    this.element.addEventListener("change", (event) => send(event, changed(event)), options);
  }

  /** @param {string} name */
  part(name) {
    return /** @type {HTMLElement} */ (this.element.querySelector(`.${name}`));
  }

  /**
   * @param {string} name the file's
   * @param {import("./decode.js").Opened} level
   */
  show(name, { model, pictures, unused }) {
    const view = model.view();
    const spare = unused.length > 0 ? [`${name} does not ask for ${unused.join(", ")}.`] : [];
    this.element.hidden = false;
    this.part("noun").textContent = view.isPicture ? "colours" : "tiles";
    this.part("problem").textContent = view.problem && `${name}: ${view.problem}`;
    this.part("notes").textContent = [...view.notes, ...spare].join(" ");
    this.part("choosing").hidden = view.width === 0;

    const optionOf = (/** @type {string} */ name) => new Option(name, name);
    const levels = this.#control("level", view.levels.length > 1);
    levels.replaceChildren(...view.levels.map(optionOf));
    levels.value = view.level;
    const layers = this.#control("layer", view.layers.length > 1);
    layers.replaceChildren(new Option("as the file says", ""), ...view.layers.map(optionOf));
    layers.value = view.layer ?? "";
    this.#control("pixels", view.isPicture).value = view.pixels;
    this.#control("crop", view.isCropped !== null).checked = view.isCropped;
    this.#control("art", view.showsArt !== null).checked = view.showsArt;
    this.#showOtherLayers(view);
    this.#fill("swatches", view.swatches, (item, swatch) => showSwatch(item, swatch, pictures));
    if (view.width > 0) this.#showPreview(model.preview(), view.width, view.height);
  }

  /** @param {MouseEvent} event */
  #clicked(event) {
    const target = /** @type {HTMLElement} */ (event.target);
    const swatch = target.closest(".swatch");
    if (swatch instanceof HTMLButtonElement) return { toggle: Number(swatch.value) };
    if (target === this.part("swap")) return "swap";
    if (target !== this.part("preview")) return;
    const { left, top, width, height } = target.getBoundingClientRect();
    return { toggleAt: [(event.clientX - left) / width, (event.clientY - top) / height] };
  }

  /**
   * Shows or hides a control, with its label.
   * @param {string} name
   * @param {boolean} isOffered
   */
  #control(name, isOffered) {
    const control = /** @type {HTMLInputElement} */ (this.element.querySelector(`[name=${name}]`));
    control.closest("label")?.toggleAttribute("hidden", !isOffered);
    return control;
  }

  /**
   * A list's elements are reused, so that the one that was pressed keeps the focus.
   * @template T
   * @param {string} name of the list, whose template follows it
   * @param {T[]} items
   * @param {(element: Element, item: T) => void} show
   */
  #fill(name, items, show) {
    const list = this.part(name);
    const { content } = /** @type {HTMLTemplateElement} */ (list.nextElementSibling);
    while (list.children.length > items.length) list.lastElementChild?.remove();
    while (list.children.length < items.length) list.append(content.cloneNode(true));
    items.forEach((item, index) => show(list.children[index], item));
  }

  /** @param {View} view */
  #showOtherLayers({ layers, layer, joined }) {
    this.part("joining").hidden = layers.length < 2;
    this.#fill("layers", layers, ({ children: [box, words] }, /** @type {string} */ name) => {
      Object.assign(box, { value: name, checked: name === layer || joined.includes(name) });
      words.textContent = name;
    });
  }

  /**
   * @param {Uint8Array<ArrayBuffer>} pixels
   * @param {number} width
   * @param {number} height
   */
  #showPreview(pixels, width, height) {
    const canvas = /** @type {HTMLCanvasElement} */ (this.part("preview"));
    Object.assign(canvas, { width, height });
    canvas.style.setProperty("--aspect", String(width / height));
    canvas.classList.toggle("coarse", width < canvas.clientWidth * devicePixelRatio);
    const image = new ImageData(new Uint8ClampedArray(pixels.buffer), width, height);
    canvas.getContext("2d")?.putImageData(image, 0, 0);
  }
}

/** @param {Event} event */
function changed(event) {
  const input = /** @type {HTMLInputElement} */ (event.target);
  if (!input.reportValidity()) return;
  const { name, value, checked } = input;
  const number = value ? Number(value) : null;
  if (name === "cost") return { cost: [Number(input.dataset.tile), String(number ?? "")] };
  if (name === "join") return { join: [value, checked] };
  if (name === "pixels") return { pixels: number };
  return { [name]: input.type === "checkbox" ? checked : value };
}

/**
 * @param {Element} item
 * @param {View} swatch
 * @param {import("./decode.js").Picture[]} pictures
 */
function showSwatch(item, { value, label, colour, art, share, isWall, cost }, pictures) {
  const [button, price] = /** @type {HTMLInputElement[]} */ ([...item.children]);
  const [sample, name, role] = button.children;
  button.value = price.dataset.tile = value;
  button.setAttribute("aria-pressed", isWall);
  button.style.setProperty("--colour", colour);
  name.textContent = label;
  role.textContent = `${isWall ? "wall" : "floor"} · ${share}`;
  Object.assign(price, { value: cost, disabled: cost === null, placeholder: isWall ? "–" : "1" });
  price.ariaLabel = `Cost of ${label}`;

  const { width, height } = /** @type {HTMLCanvasElement} */ (sample);
  const context = /** @type {HTMLCanvasElement} */ (sample).getContext("2d");
  context?.clearRect(0, 0, width, height);
  if (!context || !art) return;
  const [index, [left, top, across, down]] = art;
  context.imageSmoothingEnabled = across > width;
  context.drawImage(pictures[index], left, top, across, down, 0, 0, width, height);
}
