import { type Cell, Grid, type Path } from "pathcore";

const grid = new Grid([[1, null], new Uint8Array(2)], { moves: 8, corners: "one" });
const start: Cell = [0, 0];
const found: Path | null = grid.findPath(start, [1, 1] as const, { algorithm: "jps", size: 1 });
const next: Cell | null | undefined = found?.path[1] ?? grid.flowField(start).next(start);
const isOver: boolean = grid.startSearch(start, next ?? start).step(10);
grid.setCost(0, 0, isOver ? null : grid.reachable(start, 3)[0][2]);

// @ts-expect-error There may be no route.
found.cost;
// @ts-expect-error There is no such search.
grid.findPath(start, start, { algorithm: "a-star" });
// @ts-expect-error Nor such moves.
new Grid([[1]], { moves: 5 });
