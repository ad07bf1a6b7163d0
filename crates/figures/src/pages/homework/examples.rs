//! The graphs that come with the page. Their places are model-labelled.

use pathcore::Algorithm;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{draft::Draft, layout::Layout};
use crate::kit::{network::USUAL_EXTENT, picture::Point};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Serialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum Example {
    /// A* meets a tie at its second step.
    Tie,
    Distances,
    Romania,
    /// The heuristic is admissible, but keeps B open until A has been closed at too high a cost.
    Inconsistent,
    Negative,
    Cycle,
    Blank,
}

type Places = &'static [(&'static str, u16, u16)];

const TIE: &str = "S A 2\nS B 3\nA C 4\nA D 5\nB D 3\nB E 6\nC D 1\nC G 6\nD G 4\nE G 3
h(S) = 8, h(A) = 7\nh(B) = 6, h(C) = 4\nh(D) = 3, h(E) = 2\nh(G) = 0\n";
const DISTANCES: &str = "S A 7\nS B 2\nA B 3\nA C 1\nB C 8\nB D 5\nC D 4\nC E 2\nD E 6\n";
const INCONSISTENT: &str =
    "S -> A 4\nS -> B 1\nB -> A 1\nA -> G 4\nh(S) = 0\nh(A) = 0\nh(B) = 4\nh(G) = 0\n";
const NEGATIVE: &str =
    "S -> A 3\nS -> B 4\nB -> A -3\nA -> C 3\nB -> D 5\nC -> D -2\nC -> G 5\nD -> G 2\n";
const CYCLE: &str =
    "S -> A 6\nS -> B 4\nB -> A -3\nA -> C 3\nD -> B 1\nC -> D -2\nC -> G 5\nD -> G 2\n";
/// The distances are those of chapter 3 of Russell and Norvig's *Artificial Intelligence: A Modern
/// Approach*. Each town has its neighbours in the order of the 3rd edition's code.
const ROMANIA: &str = "\
Arad, Zerind, 75\nArad, Sibiu, 140\nArad, Timisoara, 118\nZerind, Oradea, 71\nSibiu, Fagaras, 99
Oradea, Sibiu, 151\nSibiu, Rimnicu Vilcea, 80\nTimisoara, Lugoj, 111\nMehadia, Drobeta, 75
Lugoj, Mehadia, 70\nDrobeta, Craiova, 120\nRimnicu Vilcea, Craiova, 146
Rimnicu Vilcea, Pitesti, 97\nVaslui, Iasi, 92\nUrziceni, Vaslui, 142\nBucharest, Urziceni, 85
Pitesti, Bucharest, 101\nCraiova, Pitesti, 138\nBucharest, Giurgiu, 90\nFagaras, Bucharest, 211
Urziceni, Hirsova, 98\nHirsova, Eforie, 86\nIasi, Neamt, 87
# Straight lines to Bucharest
h(Arad) = 366\nh(Bucharest) = 0\nh(Craiova) = 160\nh(Drobeta) = 242\nh(Eforie) = 161
h(Fagaras) = 176\nh(Giurgiu) = 77\nh(Hirsova) = 151\nh(Iasi) = 226\nh(Lugoj) = 244
h(Mehadia) = 241\nh(Neamt) = 234\nh(Oradea) = 380\nh(Pitesti) = 100\nh(Rimnicu Vilcea) = 193
h(Sibiu) = 253\nh(Timisoara) = 329\nh(Urziceni) = 80\nh(Vaslui) = 199\nh(Zerind) = 374\n";

#[rustfmt::skip]
const TOWNS: Places = &[
    ("Oradea", 190, 50), ("Zerind", 115, 130), ("Arad", 66, 220), ("Timisoara", 72, 325),
    ("Lugoj", 180, 385), ("Mehadia", 180, 466), ("Drobeta", 165, 546), ("Craiova", 365, 540),
    ("Sibiu", 280, 215), ("Rimnicu Vilcea", 320, 325), ("Fagaras", 460, 225), ("Pitesti", 465, 410),
    ("Bucharest", 605, 455), ("Giurgiu", 555, 546), ("Urziceni", 680, 360), ("Hirsova", 800, 425),
    ("Eforie", 790, 535), ("Vaslui", 770, 240), ("Iasi", 705, 135), ("Neamt", 570, 75),
];
#[rustfmt::skip]
const SEVEN: Places = &[
    ("S", 50, 165), ("A", 150, 62), ("B", 150, 262), ("C", 325, 56), ("D", 272, 170),
    ("E", 325, 274), ("G", 430, 165),
];
#[rustfmt::skip]
const SIX: Places = &[
    ("S", 50, 165), ("A", 160, 65), ("B", 160, 265), ("C", 320, 65), ("D", 320, 265),
    ("G", 430, 165), ("E", 430, 165),
];
const FOUR: Places = &[("S", 60, 120), ("B", 160, 250), ("A", 260, 120), ("G", 420, 120)];

impl Example {
    const ALL: [Self; 7] = [
        Self::Tie,
        Self::Distances,
        Self::Romania,
        Self::Inconsistent,
        Self::Negative,
        Self::Cycle,
        Self::Blank,
    ];

    /// The one that has this text.
    pub(super) fn with_text(text: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|example| example.parts().0 == text)
    }

    /// The text, the search, the goal and the places.
    fn parts(self) -> (&'static str, Algorithm, Option<&'static str>, Places) {
        match self {
            Self::Tie => (TIE, Algorithm::AStar, None, SEVEN),
            Self::Distances => (DISTANCES, Algorithm::Dijkstra, None, SIX),
            Self::Romania => (ROMANIA, Algorithm::AStar, None, TOWNS),
            Self::Inconsistent => (INCONSISTENT, Algorithm::AStar, Some("G"), FOUR),
            Self::Negative => (NEGATIVE, Algorithm::BellmanFord, Some("G"), SIX),
            Self::Cycle => (CYCLE, Algorithm::BellmanFord, Some("G"), SIX),
            Self::Blank => ("S:\nG:\n", Algorithm::Dijkstra, Some("G"), SIX),
        }
    }

    pub(super) fn draft(self) -> Draft {
        let (text, algorithm, goal, places) = self.parts();
        let place =
            |&(name, x, y): &(&str, u16, u16)| (name.into(), Point::new(x.into(), y.into()));
        let extent = if self == Self::Romania { Point::new(864.0, 594.0) } else { USUAL_EXTENT };
        Draft {
            goals: goal.map(|goal| vec![goal.into()]),
            layout: Layout { extent, places: places.iter().map(place).collect(), is_tidied: true },
            ..Draft::new(text.into(), algorithm)
        }
    }
}
