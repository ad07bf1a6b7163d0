//! What is asked for, whether it can be had, and the short code that names one exercise.

use std::{fmt, ops::RangeInclusive, str::FromStr};

use course::{CourseRules, Neighbours, Preset};
use pathcore::{Algorithm, Revisit};

pub const VERTICES: RangeInclusive<u32> = 5..=12;
pub const MOST_EXERCISES: u32 = 500;
const VERSION: &str = "1";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Request {
    pub algorithm: Algorithm,
    pub seed: u64,
    pub vertices: u32,
    pub variant: Variant,
    /// The id of the preset whose rules are followed.
    pub course: Option<&'static str>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Variant {
    /// One right answer, under any tie rule.
    Plain,
    /// The order depends on the tie rule.
    Ties,
    /// An admissible heuristic that is not consistent, and that costs A\* the cheapest route unless
    /// it reopens a vertex.
    Inconsistent,
    Negative,
    /// Four moves that each cost 1, round some walls. It has ties.
    Grid,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    #[error("There are no exercises for {}.", .0.in_prose())]
    Search(Algorithm),
    #[error("An exercise has from 5 to 12 vertices, and not {0}.")]
    Vertices(u32),
    #[error("A set has from 1 to {MOST_EXERCISES} exercises, and not {0}.")]
    Count(u32),
    #[error("{0}")]
    Variant(&'static str),
    #[error("This exercise needs at least {0} vertices to make its point.")]
    TooSmall(u32),
    #[error("Hardly any graph of this size makes this exercise’s point. Try another size.")]
    Rare,
    #[error("“{0}” is not the whole code of an exercise, such as 1.42.3.7.astar.")]
    Code(String),
}

impl Variant {
    pub const ALL: [Self; 5] =
        [Self::Plain, Self::Ties, Self::Inconsistent, Self::Negative, Self::Grid];

    /// Its id, and its name in a menu.
    pub fn names(self) -> (&'static str, &'static str) {
        match self {
            Self::Plain => ("plain", "One right answer"),
            Self::Ties => ("ties", "With ties"),
            Self::Inconsistent => ("inconsistent", "An inconsistent heuristic"),
            Self::Negative => ("negative", "A negative edge"),
            Self::Grid => ("grid", "A small grid"),
        }
    }

    /// Why this search cannot have it, if it cannot.
    pub fn objection(self, algorithm: Algorithm) -> Option<&'static str> {
        use Algorithm::*;
        let (searches, reason): (&[_], _) = match self {
            Self::Plain => return None,
            Self::Ties => (
                &[Dijkstra, AStar, Greedy, Beam],
                "Ties need one frontier that is sorted: Dijkstra, A*, greedy or beam search.",
            ),
            Self::Inconsistent => {
                (&[AStar], "Only A* is hurt by a heuristic that is not consistent.")
            }
            Self::Negative => (
                &[Dijkstra, BellmanFord, Topological],
                "A negative edge is for Bellman–Ford, for topological order, or to see Dijkstra fail.",
            ),
            Self::Grid => (
                Algorithm::CLASSIC,
                "A grid is for breadth-first, depth-first, Dijkstra, A* or greedy.",
            ),
        };
        (!searches.contains(&algorithm)).then_some(reason)
    }
}

impl FromStr for Variant {
    type Err = Refusal;

    fn from_str(id: &str) -> Result<Self, Refusal> {
        let known = Self::ALL.into_iter().find(|variant| variant.names().0 == id);
        known.ok_or(Refusal::Variant("There is no such variant."))
    }
}

impl Request {
    /// Seven vertices, and no course.
    pub fn new(algorithm: Algorithm, seed: u64) -> Self {
        Self { algorithm, seed, vertices: 7, variant: Variant::Plain, course: None }
    }

    /// With its usual size, if that is another.
    #[must_use]
    pub fn with_variant(self, variant: Variant) -> Self {
        let vertices = if variant == Variant::Grid { *VERTICES.end() } else { self.vertices };
        Self { variant, vertices, ..self }
    }

    /// The fewest vertices that leave room for its lesson.
    pub fn fewest_vertices(&self) -> u32 {
        match (self.algorithm, self.variant) {
            (_, Variant::Grid) => 10,
            // Marking as it pushes, it finds every near vertex at once, and has no way to go round.
            (Algorithm::DepthFirst, _) if self.rules().revisit == Revisit::Pushed => 7,
            _ => *VERTICES.start(),
        }
    }

    pub(crate) fn check(&self) -> Result<(), Refusal> {
        if !course::ALGORITHMS.contains(&self.algorithm) {
            Err(Refusal::Search(self.algorithm))
        } else if !VERTICES.contains(&self.vertices) {
            Err(Refusal::Vertices(self.vertices))
        } else if let Some(reason) = self.variant.objection(self.algorithm) {
            Err(Refusal::Variant(reason))
        } else if self.vertices < self.fewest_vertices() {
            Err(Refusal::TooSmall(self.fewest_vertices()))
        } else {
            Ok(())
        }
    }

    pub(crate) fn rules(&self) -> CourseRules {
        let course = self.course.and_then(Preset::find);
        let mut rules = course.and_then(|it| it.rules(self.algorithm)).unwrap_or_default();
        // A drawing lists nothing. The edges are written in name order, so these are the same.
        rules.neighbours = match rules.neighbours {
            Neighbours::Name | Neighbours::Listed => Neighbours::Name,
            Neighbours::Reverse | Neighbours::ReverseListed => Neighbours::Reverse,
        };
        rules.allows_negative = self.variant == Variant::Negative;
        rules.in_force(self.algorithm)
    }
}

/// Names one exercise: `VERSION.SEED.NUMBER.VERTICES[.VARIANT][.COURSE].SEARCH`. It is short enough
/// to type from paper. The search comes last, so that a code that is cut off names no exercise.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Code {
    pub request: Request,
    /// Its place in the seed's set, from 1.
    pub number: u32,
}

impl fmt::Display for Code {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let Request { algorithm, seed, vertices, variant, course } = self.request;
        write!(out, "{VERSION}.{seed}.{}.{vertices}", self.number)?;
        let variant = (variant != Variant::Plain).then(|| variant.names().0);
        let mut words = [variant, course, Some(algorithm.id())].into_iter().flatten();
        words.try_for_each(|word| write!(out, ".{word}"))
    }
}

impl FromStr for Code {
    type Err = Refusal;

    fn from_str(text: &str) -> Result<Self, Refusal> {
        let typed = text.trim().trim_end_matches(['.', ',', ')']).to_ascii_lowercase();
        let read = || {
            let parts = Vec::from_iter(typed.split('.'));
            let [VERSION, seed, number, vertices, ref words @ .., search] = parts[..] else {
                return None;
            };
            let mut request = Request::new(search.parse().ok()?, seed.parse().ok()?);
            request.vertices = vertices.parse().ok()?;
            for word in words {
                match word.parse() {
                    Ok(variant) => request.variant = variant,
                    Err(_) => request.course = Some(Preset::find(word)?.id),
                }
            }
            Some(Self { request, number: number.parse().ok()? })
        };
        read().ok_or_else(|| Refusal::Code(pathfiles::text::shortened(text, 60)))
    }
}
