//! What the walkers tell the page.

use pathcore::Verdict;
use schemars::JsonSchema;
use serde::Serialize;

use super::{LONGEST_LINK, Walkers, source};
use crate::{
    kit::{
        figure::BoardView, inspection::Inspection, overrule::ReadingView, player::PlayerView,
        readout::Readout, stamp::Stamp, words,
    },
    pages::maze::{solving, strip},
};

#[derive(Clone, Debug, Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct View {
    pub player: PlayerView,
    pub runs: [Readout; 1],
    pub boards: [BoardView; 2],
    pub inspection: Option<Inspection>,
    pub narration: String,
    pub stamp: Stamp,
    pub reading: ReadingView,
    /// Whether the board shows an earlier text than the box does.
    pub is_refused: bool,
    /// A heading for the text that comes back.
    pub answer: String,
    pub max_side: u32,
    pub max_bytes: usize,
    pub alert: Option<String>,
    /// For screen readers.
    pub spoken: String,
}

impl Walkers {
    pub(super) fn describe(&self) -> View {
        let (grid, solving, reading) = (&self.run.grid, self.solving(), &self.reading);
        let (cols, rows) = (grid.width(), grid.height());
        let label = format!("A maze of {cols}×{rows} cells. {}", self.run.summary());
        let waiting = words::counted(self.run.replay.frontier(solving.step).len(), "walker");
        let inspection = self.probe.node(grid).map(|node| solving.inspect(node));
        let narration = self.narrate();
        let news = if self.player.is_playing() { "" } else { &narration };

        let doubts = if self.is_refused { &[][..] } else { &reading.doubts };
        View {
            player: self.player.view(),
            runs: [solving.readout()],
            boards: [
                BoardView { cols, rows, cursor: "crosshair", label },
                strip::board(format!("The queue holds {waiting}.")),
            ],
            spoken: self.probe.spoken(inspection.as_ref()).unwrap_or_else(|| news.into()),
            inspection,
            narration,
            stamp: self.tally.stamp(self.piece, self.title()),
            reading: ReadingView::new(self.account(), doubts, &self.written.options),
            is_refused: self.is_refused,
            answer: match self.run.cost() {
                _ if self.is_refused => "Not solved".into(),
                Some(_) => format!("Solved, with {} for the route", reading.route_symbol()),
                None => "No route to mark".into(),
            },
            max_side: source::MAX_SIDE,
            max_bytes: source::MAX_BYTES,
            alert: self.alert.clone(),
        }
    }

    fn title(&self) -> String {
        if self.is_refused {
            return words::opening_of(&self.written.text);
        }
        format!("A maze of {}×{}", self.run.grid.width(), self.run.grid.height())
    }

    fn account(&self) -> String {
        if self.is_refused {
            return "This text could not be read as a maze.".into();
        }
        let mut account = self.reading.summary();
        account.extend(self.caveat.into_iter().flat_map(|caveat| [" ", caveat]));
        if let verdict @ Verdict::Over(_) = self.run.verdict() {
            account += &format!(
                " Walkers count moves and never read costs, so this route has the fewest moves but is {}. \
                 Dijkstra, in the sandbox, finds that one.",
                words::verdict(verdict)
            );
        }
        if self.link.as_ref().is_none_or(|link| link.len() > LONGEST_LINK) {
            account += " It is too long for a link, so to share it, save the text.";
        }
        account
    }

    fn narrate(&self) -> String {
        let (solving, replay) = (self.solving(), &self.run.replay);
        let moves = |count: usize| words::counted(count, "move");
        let Some(expanded) =
            replay.expansion(solving.step.min(self.run.steps())).map(|expansion| expansion.of.node)
        else {
            return "One walker waits at the start, and is the whole queue.".into();
        };
        let distance = self.distance(expanded) as usize;
        match solving.walked().len() {
            // Turns go by too quickly to be read one at a time.
            _ if solving.is_searching() && self.player.is_playing() => {
                format!("Every walker is {distance} or {} from the start.", moves(distance + 1))
            }
            _ if solving.is_searching() => {
                let fate = match replay.relaxations(solving.step).len() {
                    0 => "finds nowhere new, and retires".into(),
                    1 => "moves on, and joins the back of the queue".into(),
                    ways => format!("splits {ways} ways, and all join the back of the queue"),
                };
                format!("The walker at {} {fate}.", self.run.grid.cell(expanded))
            }
            0 => "The queue is empty and nobody reached the goal, so there is no route.".into(),
            _ if solving.is_done() => {
                let route = moves(solving::moves(&self.run));
                format!("The arrows led back to the start in {route}. No route has fewer.")
            }
            _ => {
                format!("The first to arrive took {}. Now follow the arrows back.", moves(distance))
            }
        }
    }
}
