// A level and the files beside it, joined end to end, since the store keeps one file for each piece.
// The first of the level's commands then lists the others: `{ beside: [[name, bytes], …] }`.

/**
 * A file, and all that was picked in it to make one grid.
 * @typedef {{ file: File, commands: any[] }} Bundle
 */

/**
 * Of two files with one name, the later is kept.
 * @param {File} level
 * @param {File[]} others
 * @param {unknown[]} picks
 * @returns {Bundle}
 */
export function bundle(level, others, picks) {
  const files = [...new Map(others.map((file) => [file.name, file])).values()];
  if (files.length === 0) return { file: level, commands: picks };
  const beside = files.map(({ name, size }) => [name, size]);
  return { file: new File([level, ...files], level.name), commands: [{ beside }, ...picks] };
}

/** @param {Bundle} bundle */
export function unbundle({ file, commands }) {
  /** @type {[string, number][] | undefined} */
  const beside = commands[0]?.beside;
  if (!beside) return { level: file, others: [], picks: commands };
  let at = beside.reduce((rest, [, size]) => rest - size, file.size);
  const level = new File([file.slice(0, at)], file.name);
  const others = beside.map(([name, size]) => new File([file.slice(at, (at += size))], name));
  return { level, others, picks: commands.slice(1) };
}
