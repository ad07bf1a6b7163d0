//! The search on show as a program to take home, or what is offered in its place.

use pathcore::Query;
use schemars::JsonSchema;
use serde::Serialize;
use takehome::{LONGEST_SIDE, Language, Obstacle};

use super::Sandbox;

#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct ProgramView {
    pub exists: bool,
    pub note: String,
}

impl Sandbox {
    fn programmed(&self) -> &Query {
        &self.job.boards[0].0
    }

    /// A search that the sandbox refuses has no result for a program to match.
    fn runs(&self) -> bool {
        self.job.boards[0].1.is_none()
    }

    pub(super) fn program(&self, language: Language) -> Option<String> {
        let (grid, unit) = (&self.drawing.grid, self.drawing.setup.unit);
        takehome::write(grid, self.programmed(), unit, language).ok().filter(|_| self.runs())
    }

    pub(super) fn program_view(&self) -> ProgramView {
        let (query, checked) = (
            self.programmed(),
            takehome::check(&self.drawing.grid, self.programmed(), self.drawing.setup.unit),
        );
        let search = query.algorithm.in_prose();
        let cause = match checked {
            Ok(()) if !self.runs() => {
                let note = "There is no program, since this search cannot run as it is set.".into();
                return ProgramView { exists: false, note };
            }
            Ok(()) => {
                let which =
                    if self.job.boards.len() > 1 { ", the first search on show," } else { "" };
                let note = format!(
                    "This is {search}{which} under your rules, as a function to import. It needs no \
                     library. Its example is your grid, and prints the same cost and count as the sandbox."
                );
                return ProgramView { exists: true, note };
            }
            Err(Obstacle::Search) => format!(
                "There are programs for breadth-first, depth-first, Dijkstra, A*, greedy and the flow field, but not for {search}."
            ),
            Err(Obstacle::Rule(rule)) => format!("There is no program for {rule}."),
            Err(Obstacle::Size) => {
                format!(
                    "A grid of more than {LONGEST_SIDE} cells either way is too large to put in a program."
                )
            }
            Err(Obstacle::Costs) => {
                "These costs are too large for a short program to add up exactly.".into()
            }
        };
        let instead = "Save the grid instead: “fourways solve grid.txt” runs this very search on it, and the \
                       Rust crate pathcore holds the code.";
        ProgramView { exists: false, note: format!("{cause} {instead}") }
    }
}
