//! The cheapest route laid over the Oregon Trail.

use pathcore::Algorithm;

use crate::kit::{
    atlas::{Command, Facts, Frame, Map, Role, Subject, Trip, places, terrain},
    gazetteer,
    picture::{Colour, Pen, Scene, Window},
    run::Run,
    words,
};

const WAGON: Colour = Colour::hex(0x4a3418);

const STOPS: [(&str, (i8, i8)); 8] = [
    ("Portland", (-1, -1)),
    ("Columbia River Gorge", (1, -1)),
    ("Vale", (1, 0)),
    ("Twin Falls", (0, 1)),
    ("Fort Hall", (-1, -1)),
    ("South Pass", (1, 1)),
    ("Casper", (0, -1)),
    ("Scottsbluff", (0, 1)),
];

/// A route this near a place is in its cell or the next.
const PASSING_MILES: f32 = 1.5 * terrain::MILES_PER_CELL;

#[derive(Default)]
pub struct Trail {
    elevation_only: bool,
    runs: Vec<Run>,
}

impl Trail {
    fn miles_from(&self, stop: &str) -> f32 {
        let run = &self.runs[0];
        places::named(stop)
            .map_or(0.0, |place| terrain::miles_from(&run.grid, run.route(), place.at))
    }
}

impl Subject for Trail {
    fn search(&mut self, _: Trip) {
        let map = if self.elevation_only { Map::Elevation } else { Map::Main };
        self.runs = Trip::default().on(map).run(&[Algorithm::AStar]);
    }

    fn runs(&self) -> &[Run] {
        &self.runs
    }

    fn draw(&self, frame: &Frame, scene: &mut Scene) {
        let along =
            |name| gazetteer::trail(name).into_iter().map(|at| frame.lens.project(at)).collect();
        let width = frame.lens.cell_size();
        if !self.elevation_only {
            frame.corridors(scene);
        }
        scene.line(along("Oregon Trail"), Pen::new(WAGON.opacity(0.22), width * 1.3));
        scene.line(along("Oregon Trail"), Pen::new(WAGON, 1.5).dashed(5.0, 4.0));
        scene.line(along("Meek Cutoff"), Pen::new(WAGON, 2.0).dashed(0.1, 4.5));
        frame.painter(&self.runs[0]).route(scene);
    }

    fn role(&self, _: usize) -> Role {
        Role::Fixed
    }

    fn label(&self, frame: &Frame, scene: &mut Scene, _: Trip) {
        for (name, side) in STOPS {
            frame.place(scene, name, side);
        }
        if !self.elevation_only {
            frame.place(scene, "Donner Pass", (1, 1));
        }
        frame.ends(scene, Trip::default());
    }

    fn describe(&self, _: usize, _: Trip) -> String {
        format!("The cheapest route over the Oregon Trail. {}", self.facts().caption)
    }

    /// For each stop: its name, how far off the route passes, and whether that is near.
    fn facts(&self) -> Facts {
        let passes = |stop: &str| self.miles_from(stop) <= PASSING_MILES;
        let row = |(stop, _): (&str, _)| {
            let miles = words::counted(self.miles_from(stop).round() as usize, "mile");
            vec![stop.into(), miles, if passes(stop) { "near" } else { "far" }.into()]
        };
        let passed = STOPS.iter().filter(|stop| passes(stop.0)).count();
        Facts {
            caption: format!(
                "The route passes within {PASSING_MILES} miles of {passed} of the {} places named.",
                STOPS.len()
            ),
            setting: if self.elevation_only { "us-elevation" } else { "us" }.into(),
            table: STOPS.map(row).into(),
            ..Facts::default()
        }
    }

    fn window(&self) -> Window {
        Window { left: 1, top: 7, cols: 66, rows: 38 }
    }

    fn seconds(&self) -> f64 {
        0.0
    }

    fn needs_fine(&self, _: Trip) -> bool {
        false
    }

    fn apply(&mut self, command: &Command) -> bool {
        let Command::Map(map) = *command else { return false };
        self.elevation_only = map == Map::Elevation;
        true
    }
}
