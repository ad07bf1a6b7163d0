//! The one call to `pathcore`. Its search is compiled again for each type of listener and
//! heuristic, so having only one of each keeps the homework page's module small.

use pathcore::{Algorithm, Cost, Graph, Node, Outcome, Query, Search, SearchError, Space, Trace};

/// A node with no estimate has 0.
pub(crate) fn run(
    search: &mut Search<Trace>,
    graph: &Graph,
    estimates: &[Cost],
    query: &Query,
) -> Result<Outcome, SearchError> {
    search.run(graph, &|node: Node| estimates.get(node as usize).copied().unwrap_or(0), query)
}

/// The lowest cost of each node from the nearest of `starts`. With `goals`, it is known only for
/// the nodes up to the first of them. No weight may be negative.
pub fn lowest_costs(graph: &Graph, starts: &[Node], goals: &[Node]) -> Vec<Option<Cost>> {
    let query = Query::from_starts(Algorithm::Dijkstra, starts.to_vec(), goals.to_vec());
    let mut search = Search::traced();
    run(&mut search, graph, &[], &query).expect("no weight is negative");
    (0..graph.node_count() as Node).map(|node| search.cost_to(node)).collect()
}
