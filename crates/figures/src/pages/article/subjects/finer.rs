//! The cheapest route on the main map against the cheapest on the fine one.

use pathcore::Algorithm;

use super::{Command, Facts, Map, Sheet, Subject, Trip};
use crate::{
    kit::{
        picture::{Pen, Point, Scene},
        run::{Run, paint},
        words,
    },
    pages::article::{marks::THEME, terrain},
};

#[derive(Default)]
pub struct Finer {
    asked: bool,
    /// On the main map, then on the fine one once it has arrived.
    runs: Vec<Run>,
}

impl Subject for Finer {
    fn search(&mut self, trip: Trip) {
        let maps = [Map::Main, Map::Fine].into_iter().filter(|map| map.is_loaded());
        self.runs =
            maps.flat_map(|map| super::run_all(trip.on(map), &[Algorithm::AStar])).collect();
    }

    fn runs(&self) -> &[Run] {
        &self.runs
    }

    fn draw(&self, sheet: &Sheet, scene: &mut Scene) {
        let width = paint::route_width(&sheet.lens);
        if let Some(fine) = self.runs.get(1) {
            sheet.painter(fine).wash(scene);
        }
        let coarse = Pen::new(THEME.ink, width * 0.6).dashed(width * 1.4, width * 1.4);
        scene.cased_line(sheet.lens.trail(self.runs[0].route()), coarse, THEME.floor.opacity(0.7));
        if let Some(fine) = self.runs.get(1) {
            sheet.painter(fine).route(scene);
        }
    }

    fn run_on(&self, _: usize) -> Option<&Run> {
        self.runs.last()
    }

    fn describe(&self, _: usize, trip: Trip) -> String {
        format!("{}. {}", trip.title(), self.facts().caption)
    }

    fn facts(&self) -> Facts {
        let [coarse, fine] = &self.runs[..] else {
            let caption = "The cheapest route on the main map. The fine map has not been fetched.";
            return Facts { caption: caption.into(), ..Facts::default() };
        };
        let gap = |&node| {
            let (at, scale) =
                (terrain::centre(fine.grid.cell(node)), terrain::fineness(&fine.grid));
            terrain::miles_from(
                &coarse.grid,
                coarse.route(),
                Point::new(at.x / scale, at.y / scale),
            )
        };
        let caption = format!(
            "The two cheapest routes stray up to {} miles apart. A* searched {} cells of the main \
             map and {} of the fine one.",
            words::count(fine.route().iter().map(gap).fold(0.0, f32::max) as usize),
            words::count(coarse.steps()),
            words::count(fine.steps()),
        );
        Facts { caption, setting: "fine".into(), ..Facts::default() }
    }

    fn seconds(&self) -> f64 {
        0.0
    }

    fn needs_fine(&self, _: Trip) -> bool {
        self.asked
    }

    fn apply(&mut self, command: &Command) -> bool {
        match command {
            Command::Refine => self.asked = true,
            Command::Dismiss if self.asked => self.asked = false,
            _ => return false,
        }
        true
    }
}
