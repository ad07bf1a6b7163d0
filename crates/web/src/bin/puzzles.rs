//! The second half of the heuristics page, which is fetched when the reader comes near it.

web::export_figure!(EightFigure, figures::pages::heuristics::Eight);
web::export_figure!(GrowthFigure, figures::pages::heuristics::Growth);
web::export_figure!(FifteenFigure, figures::pages::heuristics::Fifteen);
web::export_figure!(FloorsFigure, figures::pages::heuristics::Floors);

fn main() {
    web::report_panics();
}
