web::export_figure!(HomeworkFigure, figures::pages::homework::Homework);

fn main() {
    web::report_panics();
}
