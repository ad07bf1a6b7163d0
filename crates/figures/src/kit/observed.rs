//! The replay of a search that ran elsewhere, of which only the order of expansion is known.

use std::collections::BTreeMap;

use pathcore::{Cost, Effect, Event, Listener, Node, Side, Trace};

/// The frontier is whatever lies next to an expansion, and a cost is the lowest seen so far.
pub fn trace_of(
    start: Node,
    goal: Node,
    expansions: &[Node],
    successors: impl Fn(Node) -> Vec<(Node, Cost)>,
) -> Trace {
    let (mut trace, side, from_parent) = (Trace::new(), Side::Forward, false);
    // For each node that has been reached, its cost and whether it is closed.
    let mut labels = BTreeMap::from([(start, (0, false))]);
    trace.hear(Event::Start { node: start, side });
    for &node in expansions {
        let label = labels.entry(node).or_insert_with(|| {
            // A faulty search may expand what it has never reached.
            trace.hear(Event::Start { node, side });
            (0, false)
        });
        let so_far = std::mem::replace(label, (label.0, true)).0;
        trace.hear(Event::Expand { node, side, path: None });
        for (node, edge) in if node == goal { Vec::new() } else { successors(node) } {
            let cost = so_far + edge;
            let effect = match labels.get(&node) {
                None => Effect::Discovered,
                Some(&(old, false)) if cost < old => Effect::Improved,
                Some(_) => continue,
            };
            labels.insert(node, (cost, false));
            trace.hear(Event::Relax { node, cost, effect, from_parent });
        }
    }
    trace
}
