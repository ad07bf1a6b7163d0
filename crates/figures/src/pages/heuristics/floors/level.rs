//! A maze with a key and a door, as a graph of states, and the heuristics offered for it.

use pathcore::{Algorithm, Cost, Graph, NoHeuristic, Node, Query, Search};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

pub const COLS: u32 = 10;
pub const ROWS: u32 = 6;
/// A state is a cell in reading order, plus this many if the key is held.
pub const FLOOR: Node = COLS * ROWS;

const USUAL: &str = "\
    .......#..\
    K......D.G\
    .####..#..\
    ....S..#..\
    .....###..\
    .......#..";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Level {
    /// The cell of each [`Piece`]. They differ, and none is a wall.
    pub cells: [Node; 4],
    /// A bit for each cell.
    pub walls: u64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Piece {
    Start,
    Goal,
    Key,
    Door,
}

impl Piece {
    pub const ALL: [Self; 4] = [Self::Start, Self::Goal, Self::Key, Self::Door];

    pub fn letter(self) -> &'static str {
        ["S", "G", "K", "D"][self as usize]
    }
}

/// Each measures in Manhattan distance. With the key in hand, all but the first measure to the goal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub enum Heuristic {
    Zero,
    Goal,
    /// To the key, and from there to the goal.
    ByKey,
    /// To the key, and from here to the goal.
    Sum,
}

impl Heuristic {
    /// A link names one by its place here.
    pub const ALL: [Self; 4] = [Self::Zero, Self::Goal, Self::ByKey, Self::Sum];
}

/// A heuristic, held against the true cost of every state that can be reached.
#[derive(Clone, Debug)]
pub struct Audit {
    pub states: Vec<Node>,
    pub overestimated: Vec<Node>,
    /// A shortest route from one of those: if possible, one that hides a cheapest route from A*.
    pub proof: Option<Vec<Node>>,
}

impl Default for Level {
    fn default() -> Self {
        let cell = |piece: Piece| USUAL.find(piece.letter()).unwrap_or(0) as Node;
        let walls = USUAL.match_indices('#').map(|(cell, _)| 1 << cell).sum();
        Self { cells: Piece::ALL.map(cell), walls }
    }
}

impl Level {
    pub fn cell(&self, piece: Piece) -> Node {
        self.cells[piece as usize]
    }

    pub fn piece_at(&self, cell: Node) -> Option<Piece> {
        Piece::ALL.into_iter().find(|&piece| self.cell(piece) == cell)
    }

    pub fn is_wall(&self, cell: Node) -> bool {
        self.walls >> cell & 1 == 1
    }

    pub fn is_sound(&self) -> bool {
        let is_placed = |piece| {
            let cell = self.cell(piece);
            cell < FLOOR && !self.is_wall(cell) && self.piece_at(cell) == Some(piece)
        };
        self.walls >> FLOOR == 0 && Piece::ALL.into_iter().all(is_placed)
    }

    /// It may not be [sound](Self::is_sound).
    pub fn with_wall_toggled(self, cell: Node) -> Self {
        Self { walls: self.walls ^ 1 << (cell % FLOOR), ..self }
    }

    /// It may not be sound. A door that moves into a wall leaves a wall behind.
    pub fn with_piece(mut self, piece: Piece, cell: Node) -> Self {
        if piece == Piece::Door && self.is_wall(cell) {
            self = self.with_wall_toggled(cell).with_wall_toggled(self.cell(piece));
        }
        self.cells[piece as usize] = cell;
        self
    }

    pub fn query(&self) -> Query {
        let goal = self.cell(Piece::Goal);
        Query::new(Algorithm::AStar, self.cell(Piece::Start), [goal, goal + FLOOR])
    }

    pub fn graph(&self) -> Graph {
        let moves = |state: Node| {
            let (cell, has_key) = (state % FLOOR, state >= FLOOR);
            let beside = [cell + 1, cell + COLS, cell.wrapping_sub(1), cell.wrapping_sub(COLS)];
            let open = beside.into_iter().filter(move |&next| {
                next < FLOOR
                    && distance(cell, next) == 1
                    && !self.is_wall(next)
                    && !self.is_wall(cell)
            });
            open.filter(move |&next| has_key || next != self.cell(Piece::Door)).map(move |next| {
                let has_key = has_key || next == self.cell(Piece::Key);
                (state, next + Node::from(has_key) * FLOOR, 1)
            })
        };
        Graph::from_arcs(2 * FLOOR as usize, (0..2 * FLOOR).flat_map(moves))
    }

    pub fn estimate(&self, heuristic: Heuristic, state: Node) -> Cost {
        let (cell, key, goal) = (state % FLOOR, self.cell(Piece::Key), self.cell(Piece::Goal));
        match heuristic {
            Heuristic::Zero => 0,
            Heuristic::ByKey if state < FLOOR => distance(cell, key) + distance(key, goal),
            Heuristic::Sum if state < FLOOR => distance(cell, key) + distance(cell, goal),
            _ => distance(cell, goal),
        }
    }

    pub fn audit(&self, heuristic: Heuristic) -> Audit {
        let (graph, Query { starts, goals, .. }) = (self.graph(), self.query());
        let spread = |graph: &Graph, from| {
            let mut search = Search::traced();
            let query = Query::from_starts(Algorithm::BreadthFirst, from, []);
            search.run(graph, &NoHeuristic, &query).expect("breadth-first suits any graph");
            search
        };
        let reversed = graph.arcs().iter().map(|&(from, to, cost)| (to, from, cost));
        let to_goal = spread(&Graph::from_arcs(2 * FLOOR as usize, reversed), goals);
        let (cheapest, from_start) = (to_goal.cost_to(starts[0]), spread(&graph, starts));
        let states = Vec::from_iter(from_start.listener().order());

        let excess = |state: Node| Some(self.estimate(heuristic, state) - to_goal.cost_to(state)?);
        let overestimated =
            Vec::from_iter(states.iter().copied().filter(|&it| excess(it) > Some(0)));
        let worst = overestimated.iter().rev().max_by_key(|&&state| {
            let (before, after) = (from_start.cost_to(state), to_goal.cost_to(state));
            let is_on_the_way = before.zip(after).map(|(before, after)| before + after) == cheapest;
            // A goal would have no route to show.
            (after > Some(0), is_on_the_way, excess(state))
        });
        let proof = worst.and_then(|&state| to_goal.route_to(state));
        let proof = proof.map(|route| route.nodes.into_iter().rev().collect());
        Audit { states, overestimated, proof }
    }
}

fn distance(one: Node, other: Node) -> Cost {
    ((one % COLS).abs_diff(other % COLS) + (one / COLS).abs_diff(other / COLS)).into()
}
