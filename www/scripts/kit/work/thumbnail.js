// The small picture by which a piece of work is known in a list.

const SIZE = { width: 120, height: 80 };
/** A larger grid takes too long to paint twice. */
const MOST_CELLS = 300 * 300;

/**
 * @param {import("../figure.js").FigureElement} figure
 * @returns {string | undefined} a data address
 */
export function thumbnailOf(figure) {
  const { boards: [shown] = [], refusal, isRefused, busy } = figure.view;
  if (!shown || refusal || isRefused || busy || shown.cols * shown.rows > MOST_CELLS) return;
  figure.paint();
  const scale = Math.min(SIZE.width / shown.cols, SIZE.height / shown.rows);
  const [width, height] = [shown.cols, shown.rows].map((side) => Math.ceil(side * scale));
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  const context = canvas.getContext("2d");
  if (!context) return;
  const { under, over } = figure.boards[0];
  const art = figure.boards[0].element.querySelector("canvas.base");
  if (art instanceof HTMLCanvasElement) context.drawImage(art, 0, 0, width, height);
  context.imageSmoothingEnabled = false;
  context.drawImage(under.canvas, 0, 0, width, height);
  // Thin walls and the route are lines, on the canvas above.
  Object.assign(context, { imageSmoothingEnabled: true, imageSmoothingQuality: "medium" });
  if (over.canvas.width > 0) context.drawImage(over.canvas, 0, 0, width, height);
  return canvas.toDataURL();
}
