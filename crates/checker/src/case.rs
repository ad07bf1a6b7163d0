//! One input for a search. A grid is held as its graph too, so that most code need not tell them apart.

use pathcore::{Algorithm, Cost, Graph, NoHeuristic, Node, Query, Search};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Case {
    /// On a grid, `row,column`.
    pub names: Vec<String>,
    /// Consistent. On a grid, Manhattan distance.
    pub heuristic: Vec<Cost>,
    /// A vertex lists its successors in this order.
    pub arcs: Vec<Arc>,
    pub start: Node,
    pub goal: Node,
    pub walls: Option<Walls>,
}

/// An edge, in one direction.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Arc {
    pub from: Node,
    pub to: Node,
    pub cost: Cost,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Walls {
    pub rows: u32,
    pub cols: u32,
    /// Row by row, and true for a wall.
    pub cells: Vec<bool>,
}

impl Walls {
    pub fn from_fn(rows: u32, cols: u32, mut is_wall: impl FnMut(u32, u32) -> bool) -> Self {
        let cells = (0..rows * cols).map(|node| is_wall(node / cols, node % cols)).collect();
        Self { rows, cols, cells }
    }

    /// Its row and column.
    pub fn cell(&self, node: Node) -> (u32, u32) {
        (node / self.cols, node % self.cols)
    }

    pub fn is_wall(&self, row: u32, col: u32) -> bool {
        self.cells[(row * self.cols + col) as usize]
    }

    /// How many rows and how many columns lie between two cells.
    pub fn offset(&self, one: Node, other: Node) -> (u32, u32) {
        let (one, other) = (self.cell(one), self.cell(other));
        (one.0.abs_diff(other.0), one.1.abs_diff(other.1))
    }

    /// Walls included.
    pub fn neighbours(&self, node: Node) -> impl Iterator<Item = Node> + use<> {
        let ((row, col), cols) = (self.cell(node), self.cols);
        let sides = [
            (col + 1 < cols).then(|| node + 1),
            (row + 1 < self.rows).then(|| node + cols),
            (col > 0).then(|| node - 1),
            (row > 0).then(|| node - cols),
        ];
        sides.into_iter().flatten()
    }

    /// Whether a wall runs all the way round.
    pub fn is_enclosed(&self) -> bool {
        (0..).zip(&self.cells).all(|(node, &is_wall)| is_wall || self.neighbours(node).count() == 4)
    }

    pub fn transposed(&self) -> Self {
        Self::from_fn(self.cols, self.rows, |row, col| self.is_wall(col, row))
    }
}

impl Case {
    /// The ends are `(row, column)`.
    pub fn grid(walls: Walls, start: (u32, u32), goal: (u32, u32)) -> Self {
        let [start, goal] = [start, goal].map(|(row, col)| row * walls.cols + col);
        let (mut names, mut heuristic, mut arcs) = (Vec::new(), Vec::new(), Vec::new());
        for from in 0..walls.rows * walls.cols {
            let ((row, col), (down, across)) = (walls.cell(from), walls.offset(from, goal));
            names.push(format!("{row},{col}"));
            heuristic.push(Cost::from(down + across));
            for to in walls.neighbours(from) {
                if !walls.cells[from as usize] && !walls.cells[to as usize] {
                    arcs.push(Arc { from, to, cost: 1 });
                }
            }
        }
        Self { names, heuristic, arcs, start, goal, walls: Some(walls) }
    }

    pub fn nodes(&self) -> std::ops::Range<Node> {
        0..self.names.len() as Node
    }

    pub fn name(&self, node: Node) -> &str {
        &self.names[node as usize]
    }

    pub fn node(&self, name: &str) -> Option<Node> {
        self.nodes().find(|&node| self.name(node) == name)
    }

    /// A name as a sentence writes it.
    pub fn label(&self, name: &str) -> String {
        if self.walls.is_some() { format!("({})", name.replace(',', ", ")) } else { name.into() }
    }

    pub fn arcs_from(&self, node: Node) -> impl Iterator<Item = &Arc> {
        self.arcs.iter().filter(move |arc| arc.from == node)
    }

    pub fn cost(&self, from: Node, to: Node) -> Option<Cost> {
        self.arcs_from(from).find(|arc| arc.to == to).map(|arc| arc.cost)
    }

    /// `None` unless every step is an edge.
    pub fn cost_of(&self, route: &[Node]) -> Option<Cost> {
        route.windows(2).map(|step| self.cost(step[0], step[1])).sum()
    }

    /// The engine's search of all that the start reaches: by steps for breadth-first, or else by cost.
    pub(crate) fn survey(&self, algorithm: Algorithm) -> Search {
        let by_steps = algorithm == Algorithm::BreadthFirst;
        let arcs =
            self.arcs.iter().map(|arc| (arc.from, arc.to, if by_steps { 1 } else { arc.cost }));
        let graph = Graph::from_arcs(self.names.len(), arcs);
        let mut search = Search::new();
        let query = Query::new(Algorithm::Dijkstra, self.start, []);
        search.run(&graph, &NoHeuristic, &query).expect("no cost is negative");
        search
    }

    /// Whether no vertex can be reached in two ways, short of turning back. The order of a search
    /// then depends on nothing but how it ranks its frontier.
    pub fn is_tree(&self) -> bool {
        let mut is_seen = vec![false; self.names.len()];
        let mut waiting = vec![(self.start, self.start)];
        while let Some((node, parent)) = waiting.pop() {
            if std::mem::replace(&mut is_seen[node as usize], true) {
                return false;
            }
            let onward = self.arcs_from(node).filter(|arc| arc.to != parent);
            waiting.extend(onward.map(|arc| (arc.to, node)));
        }
        true
    }

    /// Lowers the heuristic until it is consistent.
    pub(crate) fn made_consistent(mut self) -> Self {
        self.heuristic[self.goal as usize] = 0;
        for _ in self.nodes() {
            for arc in &self.arcs {
                let bound = arc.cost + self.heuristic[arc.to as usize];
                let value = &mut self.heuristic[arc.from as usize];
                *value = bound.min(*value);
            }
        }
        self
    }

    /// For putting the simplest cases first.
    pub(crate) fn size(&self) -> usize {
        1000 * self.names.len() + self.arcs.len()
    }
}
