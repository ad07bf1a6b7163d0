// SVG as text. A reader's words can only go in escaped.

/** @typedef {{ size: number, fill: string, weight?: number, isSerif?: boolean }} Type */

const ruler = document.createElement("canvas").getContext("2d");

/** @param {unknown} text */
export function escaped(text) {
  return String(text).replace(/[&<"]/g, (sign) => `&#${sign.charCodeAt(0)};`);
}

/**
 * @param {string} name
 * @param {Record<string, unknown>} attributes
 * @param {string} content markup
 */
export function tag(name, attributes, content = "") {
  const pairs = Object.entries(attributes).map(([key, value]) => ` ${key}="${escaped(value)}"`);
  return `<${name}${pairs.join("")}>${content}</${name}>`;
}

/** @param {Type} type */
function familyOf({ isSerif }) {
  return isSerif ? "'Four Ways Serif', serif" : "'Four Ways Sans', sans-serif";
}

/**
 * @param {string} words
 * @param {number} x
 * @param {number} y the baseline
 * @param {Type} type
 */
export function text(words, x, y, type, anchor = "start") {
  const { size, fill, weight = 400 } = type;
  const font = { "font-family": familyOf(type), "font-size": size, "font-weight": weight };
  return tag("text", { x, y, fill, "text-anchor": anchor, ...font }, escaped(words));
}

/**
 * @param {string} words
 * @param {Type} type
 */
export function widthOf(words, type) {
  if (ruler) ruler.font = `${type.weight ?? 400} ${type.size}px ${familyOf(type)}`;
  return ruler?.measureText(words).width ?? 0;
}

/**
 * @param {string} words
 * @param {number} width
 * @param {Type} type
 */
export function wrapped(words, width, type) {
  /** @type {string[]} */
  const lines = [];
  for (const word of words.split(/\s+/).filter(Boolean)) {
    const longer = `${lines.at(-1)} ${word}`;
    if (lines.length > 0 && widthOf(longer, type) <= width) lines[lines.length - 1] = longer;
    else lines.push(...broken(word, width, type));
  }
  return lines;
}

/**
 * A file's name may be wider than a line.
 * @param {string} word
 * @param {number} width
 * @param {Type} type
 */
function broken(word, width, type) {
  const pieces = [""];
  for (const letter of word) {
    if (widthOf(pieces.at(-1) + letter, type) > width) pieces.push("");
    pieces[pieces.length - 1] += letter;
  }
  return pieces;
}
