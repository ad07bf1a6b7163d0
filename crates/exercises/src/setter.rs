//! Picks exercises of one difficulty from among the candidates.

use std::{ops::RangeInclusive, slice};

use course::{CourseRules, Problem, Record};
use pathcore::{Algorithm, Dice, Node};
use pathfiles::graphs::GraphFile;

use crate::{
    Code, MOST_EXERCISES, Place, Refusal, Request, Variant,
    lesson::Trial,
    sketch::{self, Sketch},
};

/// A longer table is a chore.
const MOST_STEPS: usize = 20;
/// How many exercises are looked at, to learn what is usual.
const SAMPLE: usize = 7;
const MOST_TRIES: usize = 100_000;

#[derive(Clone, Debug)]
pub struct Exercise {
    pub code: Code,
    pub reading: GraphFile,
    /// For each vertex. No two straight edges cross.
    pub places: Vec<Place>,
    pub extent: Place,
    pub start: Node,
    pub goal: Node,
    pub rules: CourseRules,
}

/// Sets the exercises of one request. Each depends on its number, and not on how many are wanted.
pub struct Setter {
    request: Request,
    steps: RangeInclusive<usize>,
}

impl Setter {
    pub fn new(request: Request) -> Result<Self, Refusal> {
        request.check()?;
        let fewest = match request.algorithm {
            Algorithm::HillClimbing => 2 + usize::from(request.vertices > 7),
            _ => 3 + usize::from(request.vertices > 6),
        };
        // The sample is the same for every seed, so that sets are as hard as each other too.
        let (any, mut dice) = (Self { request, steps: fewest..=MOST_STEPS }, Dice(0));
        let mut steps = [0; SAMPLE];
        for count in &mut steps {
            *count = any.find(&mut dice, 0)?.key().steps();
        }
        tiny_sort::stable::sort(&mut steps);
        let usual = steps[SAMPLE / 2];
        Ok(Self { request, steps: fewest.max(usual - 1)..=usual + 1 })
    }

    /// `number` counts from 1.
    pub fn exercise(&self, number: u32) -> Result<Exercise, Refusal> {
        if !(1..=MOST_EXERCISES).contains(&number) {
            return Err(Refusal::Count(number));
        }
        // Each number rolls dice of its own, whose seed the set's dice give.
        let mut dice = Dice(self.request.seed);
        let halves = (0..2 * number).map(|_| dice.below(u32::MAX as usize) as u64);
        let seed = halves.fold(0, |seed, half| seed << 32 | half);
        self.find(&mut Dice(seed), number)
    }

    /// The first `count`.
    pub fn set(&self, count: u32) -> Result<Vec<Exercise>, Refusal> {
        if !(1..=MOST_EXERCISES).contains(&count) {
            return Err(Refusal::Count(count));
        }
        (1..=count).map(|number| self.exercise(number)).collect()
    }

    fn find(&self, dice: &mut Dice, number: u32) -> Result<Exercise, Refusal> {
        let request = self.request;
        let mut candidate = || {
            let Sketch { graph, places, extent, start, goal } = sketch::draw(&request, dice)?;
            let (code, rules) = (Code { request, number }, request.rules());
            let reading = GraphFile { graph, ..GraphFile::default() };
            let mut exercise = Exercise { code, reading, places, extent, start, goal, rules };
            if request.algorithm == Algorithm::DepthLimited {
                let fewest = Problem { algorithm: Algorithm::BreadthFirst, ..exercise.problem() };
                exercise.rules.depth = fewest.solve().ok()?.route().len() as u32 - 1;
            }
            let (problem, record) = (exercise.problem(), exercise.problem().solve().ok()?);
            let is_fit = self.steps.contains(&record.steps())
                && Trial { problem, record: &record, variant: request.variant }.teaches();
            is_fit.then_some(exercise)
        };
        (0..MOST_TRIES).find_map(|_| candidate()).ok_or(Refusal::Rare)
    }
}

impl Exercise {
    pub fn problem(&self) -> Problem<'_> {
        let (algorithm, goals) = (self.code.request.algorithm, slice::from_ref(&self.goal));
        let usual = Problem::new(&self.reading, algorithm, self.start, goals);
        Problem { rules: self.rules, limit: 2 * MOST_STEPS, keeps_rejections: true, ..usual }
    }

    pub fn key(&self) -> Record {
        self.problem().solve().expect("it was solved when it was set")
    }

    /// On a grid, the centre of each cell and whether it is a wall. Otherwise, none.
    pub fn cells(&self) -> impl Iterator<Item = (Place, bool)> {
        let cells = sketch::cells().filter(|_| self.code.request.variant == Variant::Grid);
        cells.map(|at| (at, !self.places.contains(&at)))
    }

    /// The address that opens it, given that of the homework page.
    pub fn link(&self, page: &str) -> String {
        format!("{page}#exercise={}", self.code)
    }
}
