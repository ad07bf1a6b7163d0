//! A short tour of the lesson's controls.

use schemars::JsonSchema;
use serde::Serialize;

use super::Moment;

pub struct Stop {
    /// The part of the figure to light up.
    part: &'static str,
    pub moment: Moment,
    words: &'static str,
}

pub const STOPS: [Stop; 5] = [
    Stop {
        part: "grid",
        moment: Moment::RoughReached,
        words: "This is the grid. Point at a cell, tap it, or reach it with the arrow keys, and it \
                tells you all that the search knows about it.",
    },
    Stop {
        part: "queue",
        moment: Moment::NoImprovement,
        words: "These cells are waiting their turn, cheapest first. The first in the list is \
                always the next to be expanded.",
    },
    Stop {
        part: "words",
        moment: Moment::RoughExpanded,
        words: "The sentence says what has just happened, and the marked line is the part of the \
                program that did it.",
    },
    Stop {
        part: "transport",
        moment: Moment::GoalExpanded,
        words: "Start again, step back, play, step forward. Each cell has two steps: it is expanded, \
                and then its edges are relaxed.",
    },
    Stop {
        part: "scrubber",
        moment: Moment::End,
        words: "Drag this to go anywhere in the search. You cannot get lost: the next chapter puts \
                the figure back where the text needs it.",
    },
];

#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct TourView {
    part: &'static str,
    words: &'static str,
    progress: String,
    onward: &'static str,
    first: bool,
}

pub fn view(stop: usize) -> TourView {
    TourView {
        part: STOPS[stop].part,
        words: STOPS[stop].words,
        progress: format!("{} of {}", stop + 1, STOPS.len()),
        onward: if stop + 1 == STOPS.len() { "Done" } else { "Next" },
        first: stop == 0,
    }
}
