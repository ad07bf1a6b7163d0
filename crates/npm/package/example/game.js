// A small game: costs, a wide unit, the nearest cell, doors, and a search spread over frames.

import { Grid } from "pathcore";

const LEVEL = `
  ........#.........
  ........#...~~~...
  ..###.#.....~~~...
  ..#...#.....~~....
  ..#...#.#.........
  ..##D##.#..###D#..
  ........#..#...#..
  ~~~.....#......#..
  ~~~~....D..#...#..
  .~~~....#..##.##..
  ..................
  ..................`;
const COINS = [
  [4, 3],
  [13, 7],
  [0, 11],
  [17, 0],
  [13, 2],
  [0, 0],
];
const COLOURS = { ".": "#fffefb", "~": "#d9c3a0", "#": "#3d3a36", D: "#1f83d6" };
const COSTS = { ".": 1, "~": 3, "#": null, D: null };
const SIDE = 80;

const tiles = LEVEL.trim()
  .split(/\s+/)
  .map((row) => [...row]);
const grid = new Grid(
  tiles.map((row) => row.map((tile) => COSTS[tile])),
  { moves: 8 },
);
const canvas = document.querySelector("canvas");
const pen = canvas.getContext("2d");
const say = (words) => (document.querySelector("[role=status]").textContent = words);

let hero, ogres, coins, isPlaying, lastFrame;

function reset() {
  // `pace` is in cells a second, and `shown` is where a unit is drawn.
  const unit = (cell, size, pace) => ({ cell, shown: [...cell], size, pace, path: [] });
  hero = unit([0, 0], 1, 7);
  ogres = [unit([16, 10], 2, 2), unit([16, 0], 2, 2.6)];
  [coins, isPlaying] = [0, false];
}

canvas.addEventListener("click", ({ offsetX, offsetY }) => {
  const scale = grid.width / canvas.clientWidth;
  const x = Math.min(Math.floor(offsetX * scale), grid.width - 1);
  const y = Math.min(Math.floor(offsetY * scale), grid.height - 1);
  if (tiles[y][x] !== "D") hero.goal = [x, y];
  else if (String(hero.cell) !== String([x, y])) grid.setCost(x, y, grid.getCost(x, y) ? null : 1);
  hero.path = grid.findPath(hero.cell, hero.goal ?? hero.cell, { nearest: true }).path.slice(1);
  isPlaying = true;
  say(`Coins: ${coins}`);
});

// An ogre thinks a little in each frame, and keeps to its old path until it has a new one.
function hunt(ogre) {
  ogre.search ??= grid.startSearch(ogre.cell, hero.cell, { size: ogre.size, nearest: true });
  if (!ogre.search.step(100)) return;
  const path = ogre.search.result?.path ?? [];
  const here = path.findIndex((cell) => String(cell) === String(ogre.cell));
  if (here >= 0) ogre.path = path.slice(here + 1);
  ogre.search = undefined;
}

function walk(unit, seconds) {
  const gap = unit.cell.map((to, axis) => to - unit.shown[axis]);
  const share = (seconds * unit.pace) / (grid.getCost(...unit.cell) ?? 1) / Math.hypot(...gap);
  unit.shown = share < 1 ? unit.shown.map((at, axis) => at + gap[axis] * share) : unit.cell;
  if (!(share < 1)) unit.cell = unit.path.shift() ?? unit.cell;
}

const centre = (cell, size = 1) => cell.map((at) => (at + size / 2) * SIDE);
const coin = () => COINS[coins % COINS.length];

function isTouching(cell, size) {
  const [[x, y], [heroX, heroY]] = [centre(cell, size), centre(hero.shown)];
  return Math.hypot(x - heroX, y - heroY) < size * SIDE * 0.5;
}

function disc(cell, size, radius, colour) {
  pen.fillStyle = colour;
  pen.beginPath();
  pen.arc(...centre(cell, size), radius * SIDE, 0, 2 * Math.PI);
  pen.fill();
}

function face({ shown: [x, y], size }, colour) {
  disc([x, y], size, size * 0.42, colour);
  for (const side of [-0.15, 0.15]) {
    const eye = [x + side * size, y - 0.08 * size];
    disc(eye, size, size * 0.11, "#fff");
    disc(eye, size, size * 0.05, "#000");
  }
}

function draw() {
  tiles.forEach((row, y) =>
    row.forEach((tile, x) => {
      pen.fillStyle = tile === "D" && grid.getCost(x, y) ? "#d2e6f7" : COLOURS[tile];
      pen.fillRect(x * SIDE, y * SIDE, SIDE, SIDE);
    }),
  );
  for (const cell of hero.path) disc(cell, 1, 0.07, "#d92b3f");
  disc(coin(), 1, 0.26, "#f09400");
  for (const ogre of ogres) face(ogre, "#5f8f1f");
  face(hero, "#d92b3f");
}

function frame(now) {
  const seconds = Math.min(now - (lastFrame ?? now), 50) / 1000;
  lastFrame = now;
  if (isPlaying) {
    ogres.forEach(hunt);
    for (const unit of [hero, ...ogres]) walk(unit, seconds);
    if (isTouching(coin(), 1)) say(`Coins: ${++coins}`);
    if (ogres.some((ogre) => isTouching(ogre.shown, ogre.size))) {
      say(`Caught. Coins: ${coins}. Click to try again.`);
      reset();
    }
  }
  draw();
  requestAnimationFrame(frame);
}

reset();
requestAnimationFrame(frame);
