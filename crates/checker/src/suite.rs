//! The cases that every search is tried on. They are the same every time.

use fastrand::Rng;
use pathcore::{Cost, Node};

use crate::{Arc, Case, Form, Walls};

const SEED: u64 = 1968;
const LETTERS: [&str; 8] = ["A", "B", "C", "D", "E", "F", "G", "H"];
/// Code that takes a name for a list of letters gets by on the others.
const WORDS: [&str; 8] = ["Ash", "Birch", "Cedar", "Damson", "Elm", "Fir", "Gum", "Hazel"];
/// Grids on which a slightly wrong A\* goes astray, which few random ones are. `/` ends a row.
const TRAPS: &[&str] = &[
    "....#G/S#..#./....../....#.",
    "......./S#...../..##.#G/......#",
    "....#.G/.#....#/.S#..../#......",
    "...#G/S..#./#....",
    "...../S#.#G/...##",
    "S..../...#./#.#G.",
    "##..##/....#./.#..../S#..#./.#..#./...#.G",
];

/// The smallest first.
pub fn cases(form: Form) -> Vec<Case> {
    let mut random = Rng::with_seed(SEED);
    let mut cases = if form == Form::Grid { grids(&mut random) } else { graphs(&mut random) };
    tiny_sort::stable::sort_by_key(&mut cases, Case::size);
    cases
}

/// What the cases hold, for a pass to tell.
pub fn features(form: Form) -> &'static str {
    match form {
        Form::Grid => {
            "mazes, ties, grids that are not square, no route and a start that is the goal"
        }
        _ => "ties, zero costs, one-way edges, no route and a start that is the goal",
    }
}

/// By 32-bit numbers only, which fall the same way in WebAssembly.
fn shuffled<T>(random: &mut Rng, mut items: Vec<T>) -> Vec<T> {
    for last in (1..items.len()).rev() {
        items.swap(last, random.u32(..=last as u32) as usize);
    }
    items
}

fn graphs(random: &mut Rng) -> Vec<Case> {
    let mut cases = Vec::new();
    let mut add = |count, edges: &[(Node, Node, Cost)], goal| {
        let arcs = edges.iter().map(|&(from, to, cost)| Arc { from, to, cost }).collect();
        cases.push(dressed(random, count, arcs, goal, &LETTERS));
    };
    add(1, &[], 0);
    add(2, &[], 1);
    add(2, &[(0, 1, 1)], 1);
    add(2, &[(1, 0, 1)], 1);
    add(2, &[(0, 1, 1), (1, 0, 1)], 0);
    add(3, &[(0, 1, 1), (1, 0, 1)], 2);
    add(3, &[(0, 1, 0), (1, 0, 0), (1, 2, 1)], 2);
    add(4, &[(0, 1, 1), (1, 2, 1), (2, 0, 1)], 3);
    add(4, &[(0, 1, 1), (0, 2, 1), (1, 3, 1), (2, 3, 1)], 3);
    add(4, &[(0, 1, 900), (0, 2, 5000), (1, 2, 1100), (2, 3, 100_000)], 3);
    // Here a search that ignores the cheaper way to 1 returns another route than one that keeps its old parent.
    for _ in 0..4 {
        add(4, &[(0, 1, 40), (0, 2, 3), (2, 1, 4), (1, 3, 9), (0, 3, 27)], 3);
    }
    cases.extend((0..24).map(|round| tree(random, round % 3 > 0)));
    cases.extend((0..120).map(|round| tangle(random, round)));
    cases.extend((0..30).map(|round| detour(random, round)));
    cases.extend((0..30).map(|_| fork(random)));
    cases
}

/// Gives arcs from vertex 0 a heuristic, and names and an order that hint at nothing.
fn dressed(random: &mut Rng, count: u32, arcs: Vec<Arc>, goal: Node, names: &[&str]) -> Case {
    let places = shuffled(random, Vec::from_iter(0..count));
    let place = |node: Node| places[node as usize];
    let highest = arcs.iter().map(|arc| arc.cost).max().unwrap_or(0) * random.i64(0..=3);
    let arcs = arcs.iter().map(|arc| Arc { from: place(arc.from), to: place(arc.to), ..*arc });
    let case = Case {
        names: shuffled(random, names[..count as usize].iter().map(|&name| name.into()).collect()),
        heuristic: (0..count).map(|_| random.i64(0..=highest)).collect(),
        arcs: shuffled(random, arcs.collect()),
        start: place(0),
        goal: place(goal),
        walls: None,
    };
    case.made_consistent()
}

/// Without a route, a search shows its whole order.
fn tree(random: &mut Rng, has_route: bool) -> Case {
    let arcs = (1..if has_route { 8 } else { 7 })
        .map(|to| Arc { from: random.u32(..to.min(4)), to, cost: random.i64(1..=12) })
        .collect();
    dressed(random, 8, arcs, 7, &LETTERS)
}

fn tangle(random: &mut Rng, round: u32) -> Case {
    let count = 3 + round % 6;
    let costs = [1..=20, 1..=3, 0..=2, 1..=9, 1..=1][round as usize % 5].clone();
    let (density, one_way) = (random.u32(25..70), [0, 50, 100][random.u32(..3) as usize]);
    let mut arcs = Vec::new();
    for (one, other) in (0..count).flat_map(|one| (0..one).map(move |other| (one, other))) {
        // An edge from the start to the goal would leave little to search.
        let odds = if (one, other) == (count - 1, 0) { density / 4 } else { density };
        if random.u32(..100) < odds {
            let (from, to) = if random.u32(..4) == 0 { (one, other) } else { (other, one) };
            let cost = random.i64(costs.clone());
            arcs.push(Arc { from, to, cost });
            if random.u32(..100) >= one_way {
                arcs.push(Arc { from: to, to: from, cost });
            }
        }
    }
    dressed(random, count, arcs, count - 1, if round % 7 == 6 { &WORDS } else { &LETTERS })
}

/// A chain of cheap edges, with short cuts that cost a little more than what they skip.
fn detour(random: &mut Rng, round: u32) -> Case {
    let count = 4 + round % 3;
    let steps = Vec::from_iter((1..count).map(|_| random.i64(1..=6)));
    let mut arcs = Vec::new();
    for (from, to) in (0..count).flat_map(|to| (0..to).map(move |from| (from, to))) {
        let cost: Cost = steps[from as usize..to as usize].iter().sum();
        if to == from + 1 {
            arcs.push(Arc { from, to, cost });
        } else if random.u32(..3) > 0 {
            arcs.push(Arc { from, to, cost: cost + random.i64(1..=7) });
        }
    }
    dressed(random, count, arcs, count - 1, &LETTERS)
}

/// Two ways to the goal that differ by 1, with a heuristic that is exact in places and 0 in others.
fn fork(random: &mut Rng) -> Case {
    let total = random.i64(4..=12);
    let [one, other] = [(); 2].map(|()| random.i64(1..total));
    let edges = [(0, 1, one), (1, 3, total - one), (0, 2, other), (2, 3, total + 1 - other)];
    let arcs = edges.map(|(from, to, cost)| Arc { from, to, cost });
    let case = dressed(random, 4, arcs.into(), 3, &LETTERS);
    let heuristic = case.nodes().map(|_| total * random.i64(0..=1)).collect();
    Case { heuristic, ..case }.made_consistent()
}

fn grids(random: &mut Rng) -> Vec<Case> {
    let mut cases = Vec::new();
    let plain = ["S", "SG", "S#G", "S..G", "S./.G", "S#/#G", "S../..G", "S.#G/..#.", "S#G/.#./..."];
    for text in plain.into_iter().chain(["....S...G", "S./..", "S.#G", "S.#../..#.G/..#.."]) {
        cases.extend([0, 3, 4, 7].map(|turn| turned(&drawn(text), turn)));
        cases.push(enclosed(&drawn(text)));
    }
    for text in TRAPS {
        cases.extend((0..8).map(|turn| turned(&drawn(text), turn)));
    }
    for round in 0..72 {
        let rows = random.u32(2..=6);
        let cols = if round % 2 == 0 { rows } else { random.u32(2..=7) };
        let case = scattered(random, rows, cols, [0, 20, 30, 35][round % 4]);
        cases.extend((round % 5 == 0).then(|| enclosed(&case)));
        cases.push(case);
    }
    cases.extend((0..12).map(|round| maze(random, round % 2 == 0)));
    cases
}

/// Without a `G`, the start is the goal.
fn drawn(text: &str) -> Case {
    let rows = Vec::from_iter(text.split('/').map(str::as_bytes));
    let symbol = |row: u32, col: u32| rows[row as usize][col as usize];
    let walls =
        Walls::from_fn(rows.len() as u32, rows[0].len() as u32, |r, c| symbol(r, c) == b'#');
    let cells = (0..walls.rows * walls.cols).map(|node| walls.cell(node));
    let find = |wanted| cells.clone().find(|&(row, col)| symbol(row, col) == wanted);
    let start = find(b'S').expect("every grid has a start");
    Case::grid(walls.clone(), start, find(b'G').unwrap_or(start))
}

/// One of the eight ways to turn and flip it.
fn turned(case: &Case, turn: u32) -> Case {
    let walls = case.walls.as_ref().expect("it is a grid");
    let flip = |(row, col): (u32, u32)| {
        let row = if turn & 1 > 0 { walls.rows - 1 - row } else { row };
        (row, if turn & 2 > 0 { walls.cols - 1 - col } else { col })
    };
    let is_wall = |(row, col)| walls.is_wall(row, col);
    let flipped = Walls::from_fn(walls.rows, walls.cols, |row, col| is_wall(flip((row, col))));
    let [start, goal] = [case.start, case.goal].map(|node| flip(walls.cell(node)));
    match turn & 4 {
        0 => Case::grid(flipped, start, goal),
        _ => Case::grid(flipped.transposed(), (start.1, start.0), (goal.1, goal.0)),
    }
}

/// With a wall all round, which hides any mistake about the edges.
fn enclosed(case: &Case) -> Case {
    let inner = case.walls.as_ref().expect("it is a grid");
    let walls = Walls::from_fn(inner.rows + 2, inner.cols + 2, |row, col| {
        let is_inside = (1..=inner.rows).contains(&row) && (1..=inner.cols).contains(&col);
        !is_inside || inner.is_wall(row - 1, col - 1)
    });
    let [start, goal] = [case.start, case.goal].map(|node| inner.cell(node));
    Case::grid(walls, (start.0 + 1, start.1 + 1), (goal.0 + 1, goal.1 + 1))
}

fn scattered(random: &mut Rng, rows: u32, cols: u32, percent: u32) -> Case {
    let [start, goal] = [(); 2].map(|()| (random.u32(..rows), random.u32(..cols)));
    let walls = Walls::from_fn(rows, cols, |row, col| {
        random.u32(..100) < percent && ![start, goal].contains(&(row, col))
    });
    Case::grid(walls, start, goal)
}

/// A tree of corridors that branches often. The goal is the last cell dug or, if there is to be no
/// route, one that is walled in.
fn maze(random: &mut Rng, has_route: bool) -> Case {
    let (start, sealed) = ((random.u32(2..6), 1), random.u32(2..6) * 9 + 5);
    let mut walls = Walls::from_fn(8, 9, |row, col| (row, col) != start);
    let mut last = 0;
    for _ in 0..900 {
        let node = random.u32(..8 * 9);
        let open = walls.neighbours(node).filter(|&next| !walls.cells[next as usize]).count();
        let is_seal = !has_route && walls.neighbours(node).any(|next| next == sealed);
        if open == 1 && walls.cells[node as usize] && !is_seal {
            (walls.cells[node as usize], last) = (false, node);
        }
    }
    if !has_route {
        (walls.cells[sealed as usize], last) = (false, sealed);
    }
    let goal = walls.cell(last);
    Case::grid(walls, start, goal)
}
