//! The race that the code page offers after a pass, and loads only then.

web::export_figure!(RivalsFigure, figures::pages::code::rivals::Rivals);

fn main() {
    web::report_panics();
}
