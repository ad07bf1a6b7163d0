use figures::{kit::atlas::Atlas, pages::heuristics::HeuristicsMap};

web::export_figure!(HeuristicsMapFigure, Atlas<HeuristicsMap>);

fn main() {
    web::report_panics();
}
