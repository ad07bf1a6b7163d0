web::export_figure!(StorageFigure, figures::pages::graphs::Storage);
web::export_figure!(DemoFigure, figures::kit::network::Demo);
web::export_figure!(HeapFigure, figures::pages::graphs::Heap);

fn main() {
    web::report_panics();
}
