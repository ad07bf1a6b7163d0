//! A trip through the hierarchy: two upward searches meet, and then the shortcuts unfold.

use pathcore::{Algorithm, Node};

use super::Subject;
use crate::{
    kit::{
        picture::{Align, Colour, Label, Pen, Point},
        solution::Solution,
        words,
    },
    pages::roads::{
        map::{HALO, MapPainter, NIGHT, UNLIT, bow},
        stage::Stage,
        view::View,
    },
};

/// The second board is the route from the side, with rank for height.
const PROFILE: [u32; 2] = [160, 36];

#[derive(Default)]
pub struct Upward {
    searched: usize,
    /// The route after each round of unfolding, as places in the whole route.
    rounds: Vec<Vec<usize>>,
    /// How far along the route each of its nodes is, from 0 to 1.
    shares: Vec<f32>,
}

impl Upward {
    /// The round on show, once the search is over.
    fn round(&self, step: usize) -> Option<&[usize]> {
        let round = step.checked_sub(self.searched)?;
        self.rounds.get(round).or(self.rounds.last()).map(Vec::as_slice)
    }

    fn draw_map(&self, painter: &mut MapPainter) {
        let (stage, colour) = (painter.stage, NIGHT.fill(Algorithm::Hierarchy));
        let (solution, round) = (&stage.quickest.solution, self.round(painter.step));
        painter.roads(|_| UNLIT.opacity(0.5));
        painter.upward(
            solution,
            painter.step,
            if round.is_some() { colour.opacity(0.3) } else { colour },
        );
        let point = |place: &usize| painter.frame.point(stage.spot_of(solution.route()[*place]));
        match (round, &stage.quickest.drive) {
            (Some(_), Some(drive)) if painter.step >= self.steps() => {
                painter.route(drive, Colour::WHITE)
            }
            (Some(round), _) => {
                let points: Vec<Point> = round.iter().map(point).collect();
                let line = points.windows(2).flat_map(|pair| bow(pair[0], pair[1])).collect();
                let width = painter.line_width();
                painter.scene.cased_line(line, Pen::new(colour, width), HALO);
                painter.scene.dots(
                    points,
                    width * (24.0 / round.len() as f32).powf(0.3).clamp(0.4, 1.3),
                    Colour::WHITE,
                );
            }
            (None, _) => {}
        }
        painter.ends();
    }

    fn draw_profile(&self, painter: &mut MapPainter) {
        let (stage, surface, size) =
            (painter.stage, painter.frame.surface, painter.text_size() * 0.85);
        let (solution, all) = (&stage.quickest.solution, stage.map().junctions().len());
        // On a scale of how many junctions rank higher, each tenfold as tall as the last.
        let level = |above: f32| {
            surface.height - 9.0 - (surface.height - 18.0) * (1.0 - above.ln() / (all as f32).ln())
        };
        let left = size * 5.2;
        for above in [10, 1000] {
            let y = level(above as f32);
            painter.scene.segments(
                vec![[Point::new(left, y), Point::new(surface.width - 12.0, y)]],
                Pen::new(UNLIT.opacity(0.35), 1.0),
            );
            let name = Label::new(
                format!("top {}", words::count(above)),
                Point::new(left - 6.0, y),
                size,
                UNLIT.opacity(1.0),
            );
            painter.scene.label(name.align(Align::Right));
        }
        let point = |&place: &usize| {
            let node = solution.route()[place];
            let rank = if (node as usize) < all { stage.prepared.hierarchy.rank(node) } else { 0 };
            Point::new(
                left + self.shares[place] * (surface.width - left - 12.0),
                level((all - rank) as f32),
            )
        };
        let Some(found) = self.rounds.first() else { return };
        if let Some(round) = self.round(painter.step) {
            painter.scene.line(
                round.iter().map(point).collect(),
                Pen::new(Colour::WHITE.opacity(0.75), 1.0),
            );
        }
        let is_taken = |place: &usize| {
            painter.step >= self.searched
                || solution.replay.last_expanded(solution.route()[*place], painter.step).is_some()
        };
        let arcs = found
            .windows(2)
            .filter(|pair| pair.iter().all(is_taken))
            .map(|pair| [point(&pair[0]), point(&pair[1])])
            .collect();
        let dots = found.iter().filter(|place| is_taken(place)).map(point).collect();
        let (colour, width) = (NIGHT.fill(Algorithm::Hierarchy), painter.line_width());
        painter.scene.segments(arcs, Pen::new(colour, width * 0.8));
        painter.scene.dots(dots, width * 1.1, colour);
    }
}

impl Subject for Upward {
    fn search(&mut self, stage: &Stage) {
        let (solution, all) = (&stage.quickest.solution, stage.map().junctions().len() as Node);
        let route = solution.route();
        let rank = |place: usize| {
            (route[place] < all).then(|| stage.prepared.hierarchy.rank(route[place]))
        };
        // The search saw the junctions that outrank everything between them and one end.
        let records = |places: &mut dyn Iterator<Item = usize>| {
            let mut highest = None;
            places
                .filter(|&place| {
                    rank(place) >= highest && {
                        highest = rank(place);
                        true
                    }
                })
                .collect::<Vec<_>>()
        };
        let mut round =
            [records(&mut (0..route.len())), records(&mut (0..route.len()).rev())].concat();
        tiny_sort::stable::sort(&mut round);
        round.dedup();

        // A shortcut was made by the removal of the highest junction that it skips.
        self.rounds.clear();
        while !round.is_empty() && self.rounds.last() != Some(&round) {
            self.rounds.push(round.clone());
            let vias: Vec<_> = round
                .windows(2)
                .filter_map(|pair| (pair[0] + 1..pair[1]).max_by_key(|&place| rank(place)))
                .collect();
            round.extend(vias);
            tiny_sort::stable::sort(&mut round);
        }
        let mut along = 0.0;
        let onward = |pair: &[Node]| {
            along += stage.spot_of(pair[0]).distance(stage.spot_of(pair[1])) as f32;
            along
        };
        let metres: Vec<f32> = [0.0].into_iter().chain(route.windows(2).map(onward)).collect();
        self.shares = metres.iter().map(|metres| metres / along.max(1.0)).collect();
        self.searched = solution.steps();
    }

    fn draw(&self, painter: &mut MapPainter) {
        if painter.board == 0 { self.draw_map(painter) } else { self.draw_profile(painter) }
    }

    /// The numbers are the arcs of the route as it was found, its roads, and the step that found it.
    fn report(&self, stage: &Stage, step: usize, view: &mut View) -> Vec<String> {
        let [found, roads] = [self.rounds.first(), self.rounds.last()]
            .map(|round| round.map_or(0, |round| round.len() - 1));
        let (hops, roads_in_words) = (words::counted(found, "hop"), words::counted(roads, "road"));
        view.runs = vec![stage.readout(&stage.quickest.solution, step)];
        view.numbers = vec![found as f64, roads as f64, self.searched as f64];
        view.caption = match self.round(step).map(|round| round.len() - 1) {
            None => "Each end searches, but only towards junctions of higher rank.".into(),
            Some(now) if now == roads => {
                format!("The route’s {hops} have unfolded into {roads_in_words}.")
            }
            Some(now) if now == found => format!("They have met, and the best route is {hops}."),
            Some(now) => format!(
                "Each shortcut splits into its two halves: {} now.",
                words::counted(now, "hop")
            ),
        };
        vec![
            format!(
                "The hierarchy’s search from {}: {hops}, which unfold into {roads_in_words}.",
                view.title
            ),
            "The route from the side, with rank for height: it rises to one peak and falls again."
                .into(),
        ]
    }

    fn steps(&self) -> usize {
        self.searched + self.rounds.len().saturating_sub(1)
    }

    fn steps_a_second(&self, step: usize) -> f64 {
        match step.checked_sub(self.searched) {
            None => (self.searched as f64 / 4.0).max(5.0),
            Some(0) => 0.6,
            Some(round) => 1.0 + round as f64 * 0.4,
        }
    }

    fn solution<'a>(&'a self, stage: &'a Stage, _: usize) -> Option<&'a Solution> {
        Some(&stage.quickest.solution)
    }

    fn shape(&self, stage: &Stage, board: usize) -> [u32; 2] {
        if board == 0 { stage.shape } else { PROFILE }
    }
}
