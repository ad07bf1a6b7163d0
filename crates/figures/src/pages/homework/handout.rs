//! The question in words, and the sheet that a teacher prints: the problem, and overleaf its key.

use course::{Task, table::Shape};

use super::{
    case::{Case, Search},
    picture::Picture,
    stage::Stage,
    table,
};
use crate::kit::{
    markup::{Element, element},
    words,
};
use pathcore::Algorithm;

/// The same for every problem, so that the table does not give away its length.
const BLANK_ROWS: usize = 15;
const MOST_KEY_ROWS: usize = 200;

pub fn question(task: &Task) -> String {
    let to = task
        .goal
        .map_or(" to every vertex".into(), |goal| format!(" to {}", task.graph.name(goal)));
    let wanted = match task.algorithm {
        Algorithm::BellmanFord => "the cost of each vertex after each pass",
        _ => "the order in which the vertices are taken",
    };
    let route = if task.goal.is_some() {
        ", and the route that it finds, if any, with its cost"
    } else {
        ""
    };
    let comma = if task.algorithm == Algorithm::Bidirectional { "," } else { "" };
    format!(
        "Run {}{comma} from {}{to}. Give {wanted}{route}.",
        task.algorithm.in_prose(),
        task.graph.name(task.start)
    )
}

pub fn handout(case: &Case, search: &Search, shape: Shape) -> Element {
    let (task, end) = (case.task(), Stage::new(case, search, search.length()));
    let paragraph = |text: &str| element("p").text(text);
    let drawn = |stage| {
        element("div").class("picture").child(Picture::new(case, stage, None).markup(
            "The graph",
            0,
            false,
        ))
    };
    let working = task.working(&search.record, shape, 0..MOST_KEY_ROWS);
    let unprinted = search.record.row_steps(shape).len().saturating_sub(MOST_KEY_ROWS);
    // A crowded picture lacks its weights.
    let edges = case.is_crowded().then(|| {
        let listed = task.graph.edges.iter().zip(&case.network.edges);
        let listed = listed.map(|(edge, drawn)| {
            format!("{}\u{a0}{}", case.network.edge_name(drawn), task.graph.text(edge.weight))
        });
        paragraph(&format!("Edges: {}.", listed.collect::<Vec<_>>().join(", ")))
    });
    let problem = element("section")
        .child(element("h2").text("Problem").child(element("span").text("Name")))
        .child(paragraph(&question(&task)))
        .child(paragraph(&format!("Rules: {}", task.rules_sentence())))
        .child(drawn(None))
        .children(edges)
        .child(paragraph("Use as many rows as you need, and more paper if they run out."))
        .child(table::blank(&working, shape, BLANK_ROWS));
    let key = element("section")
        .child(element("h2").text(format_args!("Key: {}", task.title())))
        .child(paragraph(&search.conclusion))
        .children(task.guess_report().as_deref().map(paragraph))
        .child(drawn(Some(&end)))
        .child(table::printed(&working))
        .children((unprinted > 0).then(|| {
            paragraph(&format!("The table goes on for {}.", words::counted(unprinted, "more row")))
        }))
        .child(table::printed(&task.results(&search.record)));
    element("div").child(problem).child(key)
}
