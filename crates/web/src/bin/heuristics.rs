use figures::{
    kit::atlas::Atlas,
    pages::heuristics::{HeuristicsMap, dominance::Dominance, tuner::Tuner},
};

web::export_figure!(TunerFigure, Tuner);
web::export_figure!(DominanceFigure, Dominance);
web::export_figure!(HeuristicsMapFigure, Atlas<HeuristicsMap>);

fn main() {
    web::report_panics();
}
