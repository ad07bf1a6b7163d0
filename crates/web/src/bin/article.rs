use figures::{kit::atlas::Atlas, pages::article::ArticleMap};

web::export_figure!(ArticleMapFigure, Atlas<ArticleMap>);
web::export_figure!(CloseUpFigure, figures::pages::article::close_up::CloseUp);

fn main() {
    web::report_panics();
}
