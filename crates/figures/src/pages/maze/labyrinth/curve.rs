//! What every weight does in one maze, as two small plots.

use pathcore::{Algorithm, EdgesOnly, Grid, Node, Search};

use crate::{
    kit::{
        figure::BoardView,
        picture::{
            Align, Face, Label, Pen, Point, Scene, Surface,
            palette::Theme,
            plot::{Axis, Plot},
        },
        words,
    },
    pages::maze::recipe::{self, BOLDEST, PLAIN, Recipe},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Measure {
    Searched,
    Moves,
}

impl Measure {
    /// The plots are the boards after the maze.
    pub fn on(board: usize) -> Self {
        if board == 1 { Self::Searched } else { Self::Moves }
    }

    fn title(self) -> &'static str {
        ["Cells searched", "Route length"][self as usize]
    }
}

#[derive(Debug)]
pub struct Curve {
    /// Both measures, for each tenth of weight.
    samples: Vec<[usize; 2]>,
    pub shortest: Vec<Node>,
}

impl Curve {
    pub fn new(rooms: &Grid, recipe: &Recipe) -> Self {
        let (mut search, guess) = (Search::new(), rooms.heuristic(&[recipe.goal]));
        let mut curve = Self { samples: Vec::new(), shortest: Vec::new() };
        for tenths in 0..=BOLDEST {
            let answer = search
                .run(&EdgesOnly(rooms), &guess, &recipe.query(tenths))
                .expect("A* suits a grid");
            curve.samples.push([answer.searched, answer.path().len().saturating_sub(1)]);
            if tenths == PLAIN {
                curve.shortest = answer.path().into();
            }
        }
        curve
    }

    fn value(&self, measure: Measure, tenths: u32) -> usize {
        self.samples[tenths as usize][measure as usize]
    }

    fn plot(&self, measure: Measure, surface: Surface) -> Plot {
        let most =
            (0..=BOLDEST).map(|tenths| self.value(measure, tenths)).max().unwrap_or(0) as f64;
        let least = self.value(measure, 0) as f64;
        let up = match measure {
            Measure::Searched => Axis::spanning(0.0, most.max(3.0)),
            // Not from zero, since a few moves are the whole point, but never so close that a
            // flat line has nothing to be flat against.
            Measure::Moves => Axis::spanning(least * 0.9, most.max(least * 1.1).max(least + 3.0)),
        };
        Plot { across: Axis::spanning(0.0, recipe::weight(BOLDEST).get()), up, surface }
    }

    fn point(&self, plot: &Plot, measure: Measure, tenths: u32) -> Point {
        plot.point(recipe::weight(tenths).get(), self.value(measure, tenths) as f64)
    }

    /// The weight, in tenths, that is plotted `x` pixels from the left.
    pub fn tenths_at(&self, surface: Surface, x: f32) -> u32 {
        let plot = self.plot(Measure::Searched, surface);
        let gap =
            |&tenths: &u32| (self.point(&plot, Measure::Searched, tenths).x - x).abs().to_bits();
        (0..=BOLDEST).min_by_key(gap).unwrap_or(PLAIN)
    }

    pub fn draw(&self, scene: &mut Scene, measure: Measure, tenths: u32) {
        let (plot, theme) = (self.plot(measure, scene.surface), Theme::new(scene.surface.dark));
        let (colour, ink) = (theme.fill(Algorithm::AStar), theme.text(Algorithm::AStar));
        plot.draw_axes(scene, "weight", measure.title());

        let points: Vec<_> =
            (0..=BOLDEST).map(|tenths| self.point(&plot, measure, tenths)).collect();
        let now = points[tenths as usize];
        if measure == Measure::Moves {
            let shortest = [points[0], Point::new(points[BOLDEST as usize].x, points[0].y)];
            scene.segments(vec![shortest], Pen::new(theme.ink, 1.5).dashed(4.0, 3.0));
        }
        scene.line(points, Pen::new(colour, 2.0));
        scene.dot(now, 7.5, theme.paper);
        scene.dot(now, 5.5, ink);
        let corner = Point::new(scene.surface.width - 16.0, 9.0);
        let value = Label::new(words::count(self.value(measure, tenths)), corner, 15.0, ink);
        scene.label(value.face(Face::Bold).align(Align::Right));
    }

    pub fn board(&self, measure: Measure) -> BoardView {
        let stated = [0, PLAIN, 2 * PLAIN, BOLDEST].map(|tenths| {
            format!("{} at weight {}", words::count(self.value(measure, tenths)), tenths / PLAIN)
        });
        let label = format!("{}: {}.", measure.title(), stated.join(", "));
        BoardView { cols: 6, rows: 5, cursor: "ew-resize", label }
    }
}
