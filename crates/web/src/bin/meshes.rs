//! The games page's navigation meshes, which are fetched when the reader comes near them.

web::export_figure!(MeshesFigure, figures::pages::games::meshes::Meshes);

fn main() {
    web::report_panics();
}
