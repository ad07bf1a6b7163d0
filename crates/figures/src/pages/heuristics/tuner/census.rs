//! Every setting of a graph's sliders, tried under every form of A\*.

use pathcore::{Cost, Verdict};
use serde::Serialize;

use super::{Example, Form, search};

#[derive(Clone, Copy, Debug, Default, Serialize)]
pub struct Tally {
    pub tried: usize,
    /// For each form, under how many settings its route is not a cheapest one.
    pub wrong: [usize; 3],
}

/// `census(example)`: the settings that are consistent, those that are only admissible, and the rest.
pub fn census((example,): (Example,)) -> Result<[Tally; 3], String> {
    let (row, mut tallies) = (example.row(), [Tally::default(); 3]);
    let notches = row.highest + 1;
    for setting in 0..notches.pow(row.goal()) {
        // The setting's digits. The goal's is past the last, and so is 0.
        let heuristic: Vec<Cost> =
            row.nodes().map(|node| setting / notches.pow(node) % notches).collect();
        let results = Form::ALL.map(|form| search(row, &heuristic, form));
        let audit = results[0].1;
        let tally =
            &mut tallies[usize::from(!audit.is_consistent()) + usize::from(!audit.is_admissible())];
        tally.tried += 1;
        for (wrong, (solution, _)) in tally.wrong.iter_mut().zip(results) {
            *wrong += usize::from(solution.verdict() != Verdict::Cheapest);
        }
    }
    Ok(tallies)
}
