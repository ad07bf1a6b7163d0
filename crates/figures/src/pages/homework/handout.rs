//! The question in words, and the handout that a teacher prints: the problem, and overleaf its key.

use course::table::Shape;

use super::{
    case::{Case, Search},
    picture,
    stage::Stage,
    table,
};
use crate::kit::{
    markup::{Element, element},
    words,
};

/// The same for every problem, so that the table does not give away its length.
const BLANK_ROWS: usize = 15;
const MOST_KEY_ROWS: usize = 200;

pub fn handout(case: &Case, search: &Search, shape: Shape) -> Element {
    let (problem, end) = (case.problem(), Stage::new(case, search, search.length()));
    let paragraph = |text: &str| element("p").text(text);
    let drawn = |stage| {
        element("div").class("picture").child(picture::diagram(case, stage, None).draw("The graph"))
    };
    let working = problem.working(&search.record, shape, 0..MOST_KEY_ROWS);
    let unprinted = search.record.row_steps(shape).len().saturating_sub(MOST_KEY_ROWS);
    // A crowded picture lacks its weights.
    let edges = case.is_crowded().then(|| {
        let listed = problem.graph.edges.iter().map(|edge| {
            format!("{}\u{a0}{}", case.network.edge_name(edge), problem.graph.text(edge.weight))
        });
        paragraph(&format!("Edges: {}.", listed.collect::<Vec<_>>().join(", ")))
    });
    let front = element("section")
        .child(element("h2").text("Problem").child(element("span").text("Name")))
        .child(paragraph(&problem.question()))
        .child(paragraph(&format!("Rules: {}", problem.rules_sentence())))
        .child(drawn(None))
        .children(edges)
        .child(paragraph("Use as many rows as you need, and more paper if they run out."))
        .child(table::blank(&working, shape, BLANK_ROWS));
    let key = element("section")
        .child(element("h2").text(format_args!("Key: {}", problem.title())))
        .child(paragraph(&search.conclusion))
        .children(problem.heuristic_report().as_deref().map(paragraph))
        .child(drawn(Some(&end)))
        .child(table::printed(&working))
        .children((unprinted > 0).then(|| {
            paragraph(&format!("The table goes on for {}.", words::counted(unprinted, "more row")))
        }))
        .child(table::printed(&problem.results(&search.record)));
    element("div").child(front).child(key)
}
