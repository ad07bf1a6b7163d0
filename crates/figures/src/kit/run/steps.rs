//! Every step of the searches as CSV, for checking homework.

use std::fmt::Write;

use pathcore::{Expansion, Side};

use super::Run;

/// About what a spreadsheet can hold.
pub const MOST_ROWS: usize = 1_000_000;

/// A cell's column and row get a field each, since a spreadsheet may take `3,4` for a number.
/// The side and the round get theirs only where there is more than one.
pub fn csv(runs: &[Run]) -> String {
    let is_plain =
        |expansion: Expansion| (expansion.of.side, expansion.round) == (Side::Forward, 1);
    let is_plain = runs.iter().all(|run| run.replay.expansions(usize::MAX).all(is_plain));
    let more = if is_plain { "" } else { ",side,round" };
    let mut text = format!("search,step,x,y,cost so far,guess,sum,parent x,parent y{more}\r\n");
    for run in runs {
        let (grid, heuristic) = (&run.grid, run.heuristic());
        let places = 10_f64.powi(grid.decimals().max(6) as i32);
        let real = |cost| (grid.real_cost(cost) * places).round() / places;
        for (Expansion { of: held, round }, step) in run.replay.expansions(usize::MAX).zip(1..) {
            let heuristic = if run.order().reads_heuristic() { heuristic(held.node) } else { 0 };
            let [cost, heuristic, sum] =
                [held.cost, heuristic, held.cost.saturating_add(heuristic)].map(real);
            let parent = held.from.map_or(",".into(), |from| grid.cell(from).to_string());
            let (search, cell) = (run.algorithm().id(), grid.cell(held.node));
            let _ = write!(text, "{search},{step},{cell},{cost},{heuristic},{sum},{parent}");
            if !is_plain {
                let side = if held.side == Side::Forward { "start" } else { "goal" };
                let _ = write!(text, ",{side},{round}");
            }
            text += "\r\n";
        }
    }
    text
}
