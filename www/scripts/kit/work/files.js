// The reader's files: by the picker, a drop or a paste.

/** @typedef {import("../figure.js").FigureElement} FigureElement */

/** The reader's own limit. It is checked here too, so that a huge file is never loaded. */
const MAX_MEGABYTES = { usual: 64, exportedGrid: 256 };
/** How the files that this site saves begin. */
const [BACKUP, EXPORTED_GRID] = ['{"format":"fourways work"', "fourways grid"];

/**
 * Takes text from the figure's file input, from a drop on it, and from a paste while it has the
 * focus or is on screen.
 * @param {FigureElement} figure
 * @param {(text: string, name: string, file?: File) => unknown} onText
 * @param {(reason: string) => void} onRefusal
 * @param {object} [more]
 * @param {(file: File) => unknown} [more.onBinary] for a file that is not text, which is else refused
 * @param {(files: File[]) => Promise<boolean>} [more.onAll] may take files that belong together
 */
export function acceptFiles(figure, onText, onRefusal, { onBinary, onAll } = {}) {
  // Whatever a figure with a box of text is given, it shows in that box.
  const takesOnlyText = figure.querySelector("[data-typed]") !== null;

  /** @param {File[]} files */
  async function open(files) {
    if (await onAll?.(files)) return;
    for (const file of files) {
      const head = (await textOf(file.slice(0, 40))) ?? "";
      if (figure.keeper && head.startsWith(BACKUP)) return figure.keeper.showShelf(file);
      const isExport = !takesOnlyText && head.startsWith(EXPORTED_GRID);
      const limit = MAX_MEGABYTES[isExport ? "exportedGrid" : "usual"];
      if (file.size > limit * 2 ** 20)
        return onRefusal(`${file.name} is larger than the limit of ${limit} MB.`);
      if (await isBinary(file)) {
        if (!onBinary)
          return onRefusal(`${file.name} is not text, so what is in the box is unchanged.`);
        await onBinary(file);
        continue;
      }
      const text = await textOf(file);
      if (text === undefined) return onRefusal(`${file.name} could not be read. Is it a folder?`);
      await onText(text, file.name, file);
    }
  }

  watchForFiles(figure, open, onText);
}

/**
 * The same for files of any kind and size, which are left unread.
 * @param {FigureElement} figure
 * @param {(files: File[]) => unknown} open
 * @param {(text: string, name: string) => unknown} [onText] for text that is dropped or pasted
 */
export function watchForFiles(figure, open, onText) {
  const options = { signal: figure.signal };

  /**
   * @param {Event} event
   * @param {DataTransfer | null} data
   */
  function receive(event, data) {
    if (
      !data ||
      /** @type {Element} */ (event.target).closest?.(
        "textarea, [type=number], [type=text], [contenteditable]",
      )
    )
      return;
    // A spreadsheet puts a picture of the cells on the clipboard beside their text.
    const text = data.getData("text/plain");
    const files = [...data.files].filter((file) => !(text && file.type.startsWith("image/")));
    if (files.length === 0 && !text) return;
    event.preventDefault();
    if (files.length > 0) open(files);
    else onText?.(text, "Pasted text");
  }

  const picker = /** @type {HTMLInputElement | null} */ (figure.querySelector("[type=file]"));
  const onPick = () => {
    if (!picker?.files) return;
    open([...picker.files]);
    // Otherwise choosing the same file again, after mending it, would do nothing.
    picker.value = "";
  };
  picker?.addEventListener("change", onPick, options);

  /** @param {DragEvent} event */
  const onDrag = (event) => {
    figure.classList.toggle("dropping", event.type === "dragover");
    if (event.type === "dragover") event.preventDefault();
    if (event.type === "drop") receive(event, event.dataTransfer);
  };
  figure.addEventListener("dragover", onDrag, options);
  figure.addEventListener("dragleave", onDrag, options);
  figure.addEventListener("drop", onDrag, options);

  /** @param {ClipboardEvent} event */
  const onPaste = (event) => {
    // Text that misses a figure's box is a slip, and must not replace what was typed there.
    if (figure.querySelector("[data-typed]") && !event.clipboardData?.files.length) return;
    const focused = document.activeElement?.closest("[data-figure]");
    if (focused ? focused === figure : figure.isVisible) receive(event, event.clipboardData);
  };
  document.addEventListener("paste", onPaste, options);
}

/**
 * Text has no zero byte, unless it is UTF-16 and says so.
 * @param {Blob} file
 */
async function isBinary(file) {
  const buffer = file.slice(0, 4096).arrayBuffer();
  const head = new Uint8Array(await buffer.catch(() => new ArrayBuffer(0)));
  return head.includes(0) && head[0] + head[1] !== 0xff + 0xfe;
}

/**
 * Unlike `file.text()`, a FileReader honours the byte-order mark of UTF-16.
 * @param {Blob} file
 * @returns {Promise<string | undefined>}
 */
export function textOf(file) {
  return new Promise((resolve) => {
    const reader = new FileReader();
    reader.onloadend = () => resolve(reader.error ? undefined : String(reader.result));
    reader.readAsText(file);
  });
}
