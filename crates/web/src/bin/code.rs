web::export_figure!(CodeFigure, figures::pages::code::Code);

fn main() {
    web::report_panics();
}
