//! The code page's links and stored work. `tests/code` has the page run real code.

use figures::{
    kit::figure::{Export, Figure},
    pages::code::{Code, Command},
};

fn opened(link: &str) -> Code {
    let mut code = Code::new(());
    code.open_link(link);
    assert_eq!(code.view().alert, None);
    code
}

#[test]
fn links_and_work_of_version_1_open_whole() {
    let [graph, grid, work] = Vec::from_iter(include_str!("fixtures/code-1.txt").lines())[..]
    else {
        panic!("three lines")
    };
    for (link, fault, returns, page) in [
        (graph, "never-improves", "Returns S → G", "homework.html#"),
        (grid, "path-reversed", "Returns (0,\u{a0}1) → (0,\u{a0}0)", "sandbox.html#"),
    ] {
        let mut code = opened(link);
        code.player().finish();
        let view = code.view();
        let failure = view.failure.unwrap();
        assert_eq!(view.fault.as_deref(), Some(fault));
        assert_eq!(failure.panes[0].returns, returns);
        assert!(failure.elsewhere.unwrap().0.starts_with(page));
    }
    let code = opened(work);
    assert_eq!(code.export(Export::File).unwrap(), "// mine\n\nfunction search() {}\n");
    assert_eq!((code.view().language, code.view().algorithm), ("javascript", "bfs"));
}

#[test]
fn the_code_is_kept_and_never_linked() {
    let mut code = Code::new(());
    let secret = "def search(graph, start, goal, h):\n\n\treturn 'é'\n";
    code.apply(Command::Text(secret.into()));
    let text_of = |kind| opened(&code.export(kind).unwrap()).export(Export::File).unwrap();
    assert_eq!(text_of(Export::Work), secret);
    assert_eq!(Some(text_of(Export::Link)), Code::new(()).export(Export::File));
    assert_eq!(code.link(), None);
}

#[test]
fn a_file_past_the_limit_is_refused_and_the_code_stays() {
    let mut code = Code::new(());
    code.apply(Command::Text("def mine(): pass".into()));
    code.apply(Command::Open("x".repeat(1_000_001), "big.py".into()));
    assert!(code.view().alert.unwrap().starts_with("big.py is larger"));
    assert_eq!(code.export(Export::File).unwrap(), "def mine(): pass");
}
