//! What the figure tells the page.

use pathcore::{Cost, Node};
use schemars::JsonSchema;
use serde::Serialize;

use super::{COLS, Dominance, FORMULAS, Field, ROWS};
use crate::kit::{
    figure::BoardView,
    inspection::{Inspection, Question},
    named::Nameable,
    picture::Window,
    player::PlayerView,
    readout::Readout,
    run::ground_card,
    words,
};

#[derive(Clone, Debug, Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct View {
    pub player: PlayerView,
    pub runs: Vec<Readout>,
    pub boards: Vec<BoardView>,
    pub inspection: Option<Inspection>,
    pub inspecting: bool,
    pub moves: &'static str,
    /// How many cells the larger expands, and one of the two heuristics does not.
    pub extra: usize,
    pub caption: String,
    /// Whether the walls and the ends are where the page put them.
    pub is_usual: bool,
    pub is_changed: bool,
    pub alert: Option<String>,
    /// For screen readers.
    pub spoken: String,
}

impl Dominance {
    pub(super) fn describe(&self) -> View {
        let step = self.player.step();
        let named = || self.runs.iter().zip(FORMULAS.map(|formula| formula.0));
        let cursor = if self.hand.is_holding() { "grabbing" } else { "pointer" };
        let boards = Vec::from_iter(named().map(|(run, name)| BoardView {
            cols: COLS,
            rows: ROWS,
            cursor,
            label: format!("{name}. {}", run.summary()),
        }));
        let expands =
            |board: usize, node| self.runs[board].replay.last_expanded(node, usize::MAX).is_some();
        let extra = (0..COLS * ROWS)
            .filter(|&node| expands(2, node) && !(expands(0, node) && expands(1, node)))
            .count();
        let caption = match extra {
            0 => "The larger expands only cells that columns and rows both expand.".into(),
            ties => format!(
                "The larger expands only what columns and rows both do, but for {}.",
                words::counted(ties, "tie")
            ),
        };
        let inspection = self.probe.focus.zip(self.probe.node(self.grid()));
        let inspection = inspection.map(|(focus, node)| self.card(focus.board, node));
        let usual = Field::default();
        View {
            player: self.player.view(),
            runs: named().map(|(run, name)| Readout { name, ..run.readout(step) }).collect(),
            boards,
            spoken: self.probe.spoken(inspection.as_ref()).unwrap_or_default(),
            inspection,
            inspecting: self.probe.inspecting,
            moves: self.field.moves.name(),
            extra,
            caption,
            is_changed: self.field != usual,
            is_usual: self.field == Field { moves: self.field.moves, ..usual },
            alert: self.alert.clone(),
        }
    }

    fn card(&self, board: usize, node: Node) -> Inspection {
        let (run, step) = (&self.runs[board], self.player.step());
        let ground = ground_card(&run.grid, node, board, Window::whole(&run.grid));
        if self.field.walls.contains(&node) {
            return ground;
        }
        ground.answering(&Question {
            solution: run,
            node,
            expanded: step,
            relaxed: step,
            heuristic: Cost::from(self.field.heuristic(board, node)) * run.grid.unit(),
            cost_text: &|cost| run.cost_text(cost),
            way_text: &|way| {
                format!("{} back to the start.", words::counted(way.len() - 1, "move"))
            },
        })
    }
}
