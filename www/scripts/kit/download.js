/**
 * Hands the reader a file.
 * @param {string} name
 * @param {Blob} contents
 */
export function save(name, contents) {
  const href = URL.createObjectURL(contents);
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
