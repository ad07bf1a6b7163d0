//! How the work on an 8-puzzle grows with the length of its solution.

use std::sync::LazyLock;

use fastrand::Rng;
use puzzles::{Board, Puzzle, Solver};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::Method;
use crate::kit::{
    figure::{BoardView, Figure},
    picture::{
        Align, Face, Label, Pen, Point, Scene, Surface,
        palette::Theme,
        plot::{Axis, Plot},
    },
    player::Player,
    pointer::{Gesture, Pointer, Tracker},
    words::{count, fixed},
};

const BOARDS: usize = 10;
const DEEPEST: usize = 24;
const NAMES: [&str; 3] = ["Breadth-first", "A*, misplaced", "A*, Manhattan"];

/// For each even depth from 2, and each method, the mean number of boards expanded.
type Means = Vec<[usize; 3]>;

#[derive(Clone, Debug, Serialize)]
pub struct Measurements {
    means: Means,
    boards: usize,
}

/// Run as the site is built, since it is millions of expansions.
pub fn measure(_: [(); 0]) -> Result<Measurements, String> {
    static MEANS: LazyLock<Means> = LazyLock::new(|| {
        let (goal, mut random) = (Board::ordered(3), Rng::with_seed(1));
        let solved = |method: Method, start| {
            let puzzle = Puzzle::new(start, goal).expect("it was scrambled from the goal");
            let mut solver = Solver::new(method.algorithm(), puzzle, usize::MAX);
            solver.advance(usize::MAX, &method.estimator(goal));
            solver
        };
        // A shortest solution passes a board of every smaller depth.
        let solutions =
            std::iter::repeat_with(|| solved(Method::Manhattan, goal.scrambled(&mut random)));
        let solutions =
            Vec::from_iter(solutions.filter(|it| it.cost() >= Some(DEEPEST)).take(BOARDS));
        let mean = |method, depth| {
            let starts = solutions.iter().flat_map(|it| it.route().iter().nth_back(depth));
            let total: usize = starts.map(|&start| solved(method, start).searched()).sum();
            (total + BOARDS / 2) / BOARDS
        };
        (2..=DEEPEST)
            .step_by(2)
            .map(|depth| Method::ALL.map(|method| mean(method, depth)))
            .collect()
    });
    Ok(Measurements { means: MEANS.clone(), boards: BOARDS })
}

/// The branching that would give an even tree of this depth this many nodes.
fn effective_branching(nodes: usize, depth: usize) -> f64 {
    let size = |branching: f64| (0..=depth).fold(0.0, |below, _| 1.0 + branching * below);
    let halve = |[low, high]: [f64; 2], _| {
        let middle = (low + high) / 2.0;
        if size(middle) < nodes as f64 { [middle, high] } else { [low, middle] }
    };
    (0..30).fold([1.0, 4.0], halve)[0]
}

#[derive(Debug)]
pub struct Growth {
    means: Means,
    depth: usize,
    hand: Tracker<()>,
    player: Player,
}

#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Command {
    Depth(usize),
}

#[derive(Debug, Serialize, JsonSchema)]
pub struct View {
    depth: usize,
    rows: [Row; 3],
    boards: [BoardView; 1],
}

#[derive(Debug, Serialize, JsonSchema)]
struct Row {
    name: &'static str,
    run: &'static str,
    expanded: String,
    branching: String,
}

impl Growth {
    fn plot(surface: Surface) -> Plot {
        Plot { across: Axis::spanning(0.0, DEEPEST as f64), up: Axis::powers_of_ten(6), surface }
    }

    fn chosen(&self) -> [usize; 3] {
        self.means[self.depth / 2 - 1]
    }
}

impl Figure for Growth {
    type Spec = Means;
    type Command = Command;
    type View = View;

    fn new(means: Means) -> Self {
        Self { depth: 2 * means.len(), means, hand: Tracker::default(), player: Player::default() }
    }

    fn reset(&mut self) {
        self.depth = 2 * self.means.len();
    }

    fn apply(&mut self, Command::Depth(depth): Command) {
        self.depth = 2 * (depth / 2).clamp(1, self.means.len());
    }

    fn point(&mut self, pointer: Pointer) -> bool {
        if let Some(Gesture::Hover | Gesture::Tap(_)) = self.hand.follow(pointer, || None) {
            let [left, next] = [0.0, 1.0].map(|x| Self::plot(pointer.surface()).point(x, 1.0).x);
            self.apply(Command::Depth(((pointer.x - left) / (next - left) + 1.0) as usize));
        }
        false
    }

    fn view(&self) -> View {
        let rows: [Row; 3] = std::array::from_fn(|at| Row {
            name: NAMES[at],
            run: Method::ALL[at].algorithm().id(),
            expanded: count(self.chosen()[at]),
            branching: fixed(effective_branching(self.chosen()[at], self.depth), 2),
        });
        let label = format!(
            "A plot of boards expanded against moves needed. All three lines climb exponentially: \
             breadth-first the fastest, and Manhattan distance the slowest. At {} moves they stand \
             at {}, {} and {}.",
            self.depth, rows[0].expanded, rows[1].expanded, rows[2].expanded
        );
        View {
            depth: self.depth,
            rows,
            boards: [BoardView { cols: 7, rows: 5, cursor: "crosshair", label }],
        }
    }

    fn scene(&self, _board: usize, surface: Surface) -> Scene {
        let (mut scene, theme, plot) =
            (Scene::new(surface), Theme::new(surface.dark), Self::plot(surface));
        plot.draw_axes(&mut scene, "moves in the solution", "boards expanded");
        let rule = [1.0, 1e6].map(|height| plot.point(self.depth as f64, height));
        scene.segments(vec![rule], Pen::new(theme.faint, 1.0));
        for (at, method) in Method::ALL.into_iter().enumerate() {
            let point =
                |(means, row): (&[usize; 3], u32)| plot.point(f64::from(2 * row), means[at] as f64);
            let points: Vec<Point> = self.means.iter().zip(1..).map(point).collect();
            let (colour, is_dashed) = (theme.text(method.algorithm()), method == Method::Misplaced);
            let pen = Pen::new(theme.fill(method.algorithm()), 2.5);
            scene.line(points.clone(), if is_dashed { pen.dashed(4.0, 6.0) } else { pen });
            scene.dots(points.clone(), 3.0, pen.colour);
            let chosen = points[self.depth / 2 - 1];
            scene.dot(chosen, 6.5, colour);
            scene.dot(chosen, 3.5, theme.paper);
            // Above the top line, below the bottom one, and between the others where they have parted.
            let (row, align, dx, dy) = match method {
                Method::Bfs => (7, Align::Right, -6.0, -12.0),
                Method::Misplaced => (points.len() - 1, Align::Right, -10.0, -6.0),
                Method::Manhattan => (7, Align::Left, 4.0, 15.0),
            };
            let name = NAMES[at].trim_start_matches("A*, ");
            let label = Label::new(name, points[row].shifted(dx, dy), 14.0, colour);
            scene.label(label.align(align).face(Face::Bold).halo(theme.paper));
        }
        scene
    }

    fn player(&mut self) -> &mut Player {
        &mut self.player
    }
}

#[test]
fn the_effective_branching_of_an_even_tree_is_its_branching() {
    assert_eq!(
        [(5, 4), (31, 4), (13, 2)].map(|it| fixed(effective_branching(it.0, it.1), 2)),
        ["1.00", "2.00", "3.00"]
    );
}
