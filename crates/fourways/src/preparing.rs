//! Prepares a hierarchy, with a progress bar if standard error is a terminal.

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use pathcore::{Graph, Hierarchy, Node, Preparation, Space};

const EFFORT_BETWEEN_UPDATES: usize = 100_000;

/// The engine chooses the order, after any nodes that `order` lists.
pub fn hierarchy(network: &Graph, order: &[Node]) -> Hierarchy {
    let style = ProgressStyle::with_template("Adding shortcuts {wide_bar} {pos}/{len}, {elapsed}");
    let bar = ProgressBar::new(network.node_count() as u64)
        .with_style(style.expect("the template is well formed"))
        .with_finish(ProgressFinish::AndClear);
    let mut preparation = Preparation::in_order(network, order);
    while !preparation.advance(EFFORT_BETWEEN_UPDATES) {
        bar.set_position(preparation.removed() as u64);
    }
    preparation.finish()
}
