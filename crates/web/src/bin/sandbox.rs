web::export_figure!(SandboxFigure, figures::pages::sandbox::Sandbox);

fn main() {
    web::report_panics();
}
