//! Which neighbours of the middle of a 3×3 are worth a look, for a route that came from the start.

use pathcore::{Algorithm, Cost, Grid, NoHeuristic, Node, Query, Search, Space};

use crate::kit::{
    board::{Board, arrow},
    drawing::Drawing,
    picture::{Face, Label, Pen},
    words,
};

pub const MIDDLE: Node = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fate {
    /// A way round the middle is as good.
    Pruned,
    Kept,
    /// Kept only because a wall is in the way round.
    Forced,
}

pub struct Pruning {
    /// Each neighbour that the middle can step to, and its best way round. `None` if the start
    /// cannot step to the middle.
    pub neighbours: Option<Vec<(Node, Fate, Vec<Node>)>>,
}

/// The 3×3, with no step into its middle.
struct Round<'a>(&'a Grid);

impl Space for Round<'_> {
    fn node_count(&self) -> usize {
        self.0.node_count()
    }

    fn for_each_successor(&self, from: Node, mut visit: impl FnMut(Node, Cost)) {
        self.0.for_each_successor(from, |next, cost| {
            if next != MIDDLE {
                visit(next, cost);
            }
        });
    }

    fn max_edge_cost(&self) -> Cost {
        self.0.max_edge_cost()
    }
}

/// Each neighbour of the middle, whether it is pruned, and the way round to it.
fn prune(grid: &Grid, start: Node) -> Option<Vec<(Node, bool, Vec<Node>)>> {
    let mut steps = Vec::new();
    grid.for_each_successor(MIDDLE, |next, cost| steps.push((next, cost)));
    let (_, way_in) = steps.remove(steps.iter().position(|&(next, _)| next == start)?);
    let mut search = Search::new();
    search.run(&Round(grid), &NoHeuristic, &Query::new(Algorithm::Dijkstra, start, [])).ok()?;
    // A tie goes to whichever route makes its diagonal move first.
    let came_straight = start % 2 == 1;
    let judge = |(next, way_out): (Node, Cost)| {
        let (through, round) = (way_in + way_out, search.route_to(next));
        let is_pruned =
            round.as_ref().is_some_and(|round| round.cost < through + Cost::from(came_straight));
        (next, is_pruned, round.map(|round| round.nodes).unwrap_or_default())
    };
    Some(steps.into_iter().map(judge).collect())
}

impl Pruning {
    pub fn of(Drawing { grid, setup, .. }: &Drawing) -> Self {
        let bare = Grid::new(3, 3, [Some(1); 9], grid.rules()).expect("nine open cells");
        let usual = prune(&bare, setup.start).unwrap_or_default();
        let fate = |(node, is_pruned, round): (Node, bool, _)| match is_pruned {
            true => (node, Fate::Pruned, round),
            false if usual.iter().any(|&(other, was_pruned, _)| other == node && was_pruned) => {
                (node, Fate::Forced, round)
            }
            false => (node, Fate::Kept, round),
        };
        Self {
            neighbours: prune(grid, setup.start).map(|found| found.into_iter().map(fate).collect()),
        }
    }

    pub fn count(&self, fate: Fate) -> usize {
        self.neighbours.iter().flatten().filter(|neighbour| neighbour.1 == fate).count()
    }

    pub fn caption(&self) -> String {
        let [pruned, kept, forced] =
            [Fate::Pruned, Fate::Kept, Fate::Forced].map(|fate| self.count(fate));
        let tally =
            format!("{} pruned, and {} kept.", words::counted(pruned, "neighbour"), kept + forced);
        match (&self.neighbours, forced) {
            (None, _) => "S cannot step to the middle without cutting a corner.".into(),
            (_, 0) => format!("{tally} None is forced, so there is no need to stop here."),
            _ => format!(
                "{tally} Walls have forced {forced} of those, so the middle is a jump point."
            ),
        }
    }

    pub fn draw(&self, Board { scene, lens, theme, drawing, .. }: &mut Board) {
        let (size, middle, colour) =
            (lens.cell_size(), lens.centre(MIDDLE), theme.text(Algorithm::JumpPoints));
        let neighbours = || self.neighbours.iter().flatten();
        if let Some(raster) = &mut scene.raster {
            for &(node, fate, _) in neighbours().filter(|neighbour| neighbour.1 != Fate::Pruned) {
                let strength = if fate == Fate::Forced { 0.4 } else { 0.16 };
                raster.pixels[node as usize] =
                    theme.floor.mix(theme.fill(Algorithm::JumpPoints), strength).0;
            }
        }
        let mut stride = |from, to, [first, last]: [f32; 2], pen| {
            let [from, to] = [from, to].map(|node| lens.centre(node));
            let [tail, tip] = [first, last].map(|share| from.towards(to, share));
            arrow(tail, tip, size * 0.1)
                .into_iter()
                .for_each(|stroke| scene.line(stroke.into(), pen));
        };
        for (node, fate, round) in neighbours() {
            match (fate, &round[..]) {
                (Fate::Pruned, &[.., before, _]) => {
                    stride(before, *node, [0.33, 0.7], Pen::new(theme.faint.opacity(0.6), 1.5))
                }
                _ => stride(MIDDLE, *node, [0.0, 0.68], Pen::new(colour, 3.5)),
            }
        }
        if self.neighbours.is_some() {
            stride(drawing.setup.start, MIDDLE, [0.0, 0.85], Pen::new(theme.ink, 3.5));
        }
        scene.dot(middle, size * 0.09, colour);
        for &(node, fate, _) in neighbours() {
            let label = |text, colour| Label::new(text, lens.centre(node), size * 0.16, colour);
            scene.label(match fate {
                Fate::Pruned => label("pruned", theme.faint),
                Fate::Kept => label("kept", theme.ink).face(Face::Bold),
                Fate::Forced => label("forced", theme.ink).face(Face::Bold),
            });
        }
    }
}
