use figures::pages::roads::{self, country};
use wasm_bindgen::prelude::*;

web::export_figure!(TourFigure, roads::Tour, roads::Tour::unhurried);
web::export_figure!(MeetingFigure, roads::Meeting);
web::export_figure!(RemovalFigure, roads::Removal);
web::export_figure!(TurningFigure, roads::Turning);

/// Returns whether the bytes were the highways.
#[wasm_bindgen]
pub fn load(bytes: &[u8]) -> bool {
    country::load(bytes)
}

/// Returns the percentage done, or nothing once the figures can start.
#[wasm_bindgen]
pub fn prepare() -> Option<usize> {
    country::prepare()
}

fn main() {
    web::report_panics();
}
