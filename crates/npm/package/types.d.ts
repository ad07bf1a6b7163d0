/** A column and a row, counted from 0 at the top left. */
export type Cell = [x: number, y: number];

/** What entering a cell costs, from 0 to 1,000,000 and kept to three decimals. `null` is a wall. */
export type Cost = number | null;

export interface GridOptions {
  /** 8 adds diagonals, which are √2 long, and 6 makes the cells hexagons. The default is 4. */
  moves?: 4 | 6 | 8;
  /** With 8 moves, whether a diagonal may pass no wall (the default), one, or between two. */
  corners?: "never" | "one" | "always";
  /** With 6 moves, which lines are shifted by half a cell, as in Tiled. The default is odd rows. */
  stagger?: "odd-rows" | "even-rows" | "odd-columns" | "even-columns";
  /** Whether a step pays for the cell entered (the default), or the mean of its two cells. */
  charge?: "enter" | "mean";
}

export interface UnitOptions {
  /** The unit covers this many cells each way, and is placed by the top left one. */
  size?: number;
}

export interface PathOptions extends UnitOptions {
  /** The default is `astar`. `jps`, `theta` and `tight` need square cells that all cost the same. */
  algorithm?: "astar" | "dijkstra" | "bfs" | "dfs" | "greedy" | "bidirectional" | "jps" | "theta" | "tight" | "flow";
  /** For `astar` and `greedy`. The default fits the moves, and never overestimates. */
  heuristic?: "manhattan" | "octile" | "euclidean" | "chebyshev";
  /** For `astar`, from 0 to 1,000. Above 1 is usually faster, and the route may cost more. */
  weight?: number;
  /** The most that the route may cost. */
  range?: number;
  /** If the goal cannot be reached, go to the cell that is nearest to it in a straight line. */
  nearest?: boolean;
}

export interface Path {
  /** Every cell, with both ends. `theta` and `tight` give only the ends of their straight legs. */
  path: Cell[];
  cost: number;
  /** How many cells were expanded. */
  searched: number;
  /** Present if `nearest` was asked for, and the path stops short of the goal. */
  partial?: true;
}

/** A search that works only when it is told to. If its grid changes first, it starts again. */
export interface Search {
  /** Expands at most this many more cells, and says whether the search is over. */
  step(cells: number): boolean;
  readonly done: boolean;
  /** How many cells it has expanded so far. */
  readonly searched: number;
  /** What `findPath` would give. It is `undefined` until the search is over. */
  readonly result: Path | null | undefined;
}

/** The way to one goal from everywhere, on the grid as it was when the field was made. */
export interface FlowField {
  /** The next cell of a cheapest route. `null` at the goal, and where there is no route. */
  next(cell: Readonly<Cell>): Cell | null;
  /** What that route costs, or `null` if there is none. */
  cost(cell: Readonly<Cell>): number | null;
}

/** A bad argument throws a `TypeError` or a `RangeError`, and changes nothing. */
export class Grid {
  /** @param rows from the top, up to 4,096 each way. They are copied. */
  constructor(rows: readonly ArrayLike<Cost>[], options?: GridOptions);
  readonly width: number;
  readonly height: number;
  getCost(x: number, y: number): Cost;
  setCost(x: number, y: number, cost: Cost): void;
  /** `null` if there is no route, as when an end is in a wall. */
  findPath(start: Readonly<Cell>, goal: Readonly<Cell>, options?: PathOptions): Path | null;
  /** The same search, to be spread over frames. */
  startSearch(start: Readonly<Cell>, goal: Readonly<Cell>, options?: PathOptions): Search;
  /** The start, and every cell that costs `range` or less to reach, the cheapest first. */
  reachable(start: Readonly<Cell>, range: number, options?: UnitOptions): [x: number, y: number, cost: number][];
  /** One search for any number of units with the same goal. */
  flowField(goal: Readonly<Cell>, options?: UnitOptions): FlowField;
}
