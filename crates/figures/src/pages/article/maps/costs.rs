//! The map as the searches see it: a price for each cell. The cheapest route lies over it.

use pathcore::Algorithm;

use crate::kit::{
    atlas::{Facts, Frame, Map, Subject, Trip, marks::THEME},
    picture::{Colour, Pen, Scene},
    run::{Run, paint},
};

#[derive(Default)]
pub struct Costs {
    runs: Vec<Run>,
}

/// From flat ground to the roughest, darkening steadily so that it reads in grey too.
const RAMP: [u32; 4] = [0xf6f1dc, 0xe3bd7f, 0xa9683c, 0x45261c];

const NAMES: [(&str, (i8, i8)); 6] = [
    ("Columbia River Gorge", (1, -1)),
    ("Donner Pass", (1, 1)),
    ("South Pass", (1, 1)),
    ("Raton Pass", (1, 0)),
    ("Charleston", (-1, 0)),
    ("Everglades", (-1, 0)),
];

fn colour(tenths: u32) -> Colour {
    let along = (tenths.saturating_sub(10) as f32 / 30.0).min(2.999);
    let stop = along as usize;
    Colour::hex(RAMP[stop]).mix(Colour::hex(RAMP[stop + 1]), along.fract())
}

impl Subject for Costs {
    fn search(&mut self, trip: Trip) {
        self.runs = trip.on(Map::Main).run(&[Algorithm::AStar]);
    }

    fn runs(&self) -> &[Run] {
        &self.runs
    }

    fn draw(&self, frame: &Frame, scene: &mut Scene) {
        let grid = Map::Main.grid();
        scene.raster =
            Some(frame.lens.raster(|node| grid.terrain(node).map_or(Colour::CLEAR, colour).0));
        frame.corridors(scene);
        let pen = Pen::new(THEME.ink, paint::route_width(&frame.lens) * 0.8);
        scene.cased_line(frame.lens.trail(self.runs[0].route()), pen, THEME.floor);
    }

    fn inspects_on_tap(&self) -> bool {
        true
    }

    fn run_on(&self, _: usize) -> Option<&Run> {
        None
    }

    fn label(&self, frame: &Frame, scene: &mut Scene, trip: Trip) {
        for (name, side) in NAMES {
            frame.place(scene, name, side);
        }
        frame.ends(scene, trip);
    }

    fn describe(&self, _: usize, _: Trip) -> String {
        "The cost of each cell. The western third of the country is dark with mountains, broken \
         by a few pale gaps. The plains and the South are pale, and West Virginia stands out."
            .into()
    }

    fn facts(&self) -> Facts {
        let swatch = |cost: u32| vec![cost.to_string(), colour(cost * 10).to_string()];
        let run = &self.runs[0];
        let caption = format!(
            "The cheapest route between these ends costs {}.",
            run.cost_text(run.cost().unwrap_or(0))
        );
        Facts { caption, table: (1..=10).map(swatch).collect(), ..Facts::default() }
    }

    fn seconds(&self) -> f64 {
        0.0
    }

    fn needs_fine(&self, _: Trip) -> bool {
        false
    }
}
