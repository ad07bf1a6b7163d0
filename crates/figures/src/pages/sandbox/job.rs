//! Runs a drawing's searches a slice at a time, so that a huge grid never freezes the page.

use std::{mem::take, rc::Rc};

use pathcore::{
    Algorithm, Grid, Heuristic, Node, Outcome, Query, Replay, Search, Space, Trace, Unit,
};

use crate::kit::{
    drawing::Drawing,
    run::{
        self, Run, Scope,
        outline::{MOST_CELLS_TRACED, Outline, Tables},
    },
    solution::Solution,
    words,
};

/// How many cells are searched in one frame: some ten milliseconds' worth.
pub const SLICE: usize = 100_000;

const CHECKED: &str = "only queries that suit the grid are run";

/// The longest side of a square grid for a search that an outline cannot replay.
const TRACED_SIDE: usize = MOST_CELLS_TRACED.isqrt();

#[derive(Default)]
pub struct Job {
    /// Each board's query, and why it cannot be run, if it cannot.
    pub boards: Vec<(Query, Option<String>)>,
    /// Those that can.
    pub queries: Vec<Query>,
    unit: Unit,
    /// The grid that they search.
    places: Option<Rc<Grid>>,
    progress: Progress,
    finished: Vec<Solution>,
    /// Empty until every search is over and can be judged.
    runs: Vec<Run>,
    /// The search for the cheapest route goes first, so that on a huge grid it can share tables.
    reference: Option<Outcome>,
    tables: Tables,
    /// The replay that has the tables for now.
    outline: Option<Rc<Outline>>,
    pub stopped: bool,
}

#[derive(Default)]
enum Progress {
    #[default]
    Over,
    Starting,
    FindingCheapest,
    Between,
    Tracing(Box<Search<Trace>>),
    Outlining,
}

impl Job {
    /// Lets go of the grid, so that it can be changed in place, and keeps the tables.
    pub fn clear(&mut self) {
        (self.runs, self.finished, self.reference, self.progress) = Default::default();
        self.places = None;
        if let Some(outline) = self.outline.take().and_then(Rc::into_inner) {
            self.tables = outline.tables;
        }
    }

    pub fn restart(&mut self, drawing: &Drawing) {
        self.clear();
        let (unit, places) = (drawing.setup.unit, places(drawing));
        let judged = |query| {
            let refusal =
                places.as_ref().map_or_else(|it| Some(it.clone()), |it| refusal(&query, unit, it));
            (query, refusal)
        };
        self.boards = drawing.queries().into_iter().map(judged).collect();
        let fit = self.boards.iter().filter(|(_, refusal)| refusal.is_none());
        self.queries = fit.map(|(query, _)| query.clone()).collect();
        self.progress = if self.queries.is_empty() { Progress::Over } else { Progress::Starting };
        (self.unit, self.places, self.stopped) = (unit, places.ok(), false);
    }

    pub fn is_busy(&self) -> bool {
        !matches!(self.progress, Progress::Over) && !self.stopped
    }

    pub fn runs(&self) -> &[Run] {
        &self.runs
    }

    pub fn run(&self, board: usize) -> Option<&Run> {
        self.runs.get(self.place(board)?)
    }

    pub fn refusals(&self) -> impl Iterator<Item = String> {
        self.boards.iter().filter_map(|(_, refusal)| refusal.clone())
    }

    /// Where a board's query stands among those that can be run.
    fn place(&self, board: usize) -> Option<usize> {
        let is_fit = |(_, refusal): &&(Query, Option<String>)| refusal.is_none();
        self.boards.get(board).filter(is_fit)?;
        Some(self.boards[..board].iter().filter(is_fit).count())
    }

    pub fn cheapest_route(&self) -> &[Node] {
        self.best().map_or(&[], Outcome::path)
    }

    fn best(&self) -> Option<&Outcome> {
        let solutions = self.finished.iter().chain(self.runs.iter().map(|run| &**run));
        let outcomes = self.reference.iter().chain(solutions.map(|solution| &solution.outcome));
        outcomes.into_iter().find(|outcome| outcome.is_conclusive())
    }

    /// How many cells one of the searches has expanded so far.
    pub fn progress(&self, board: usize) -> usize {
        let Some(index) = self.place(board) else { return 0 };
        match (&self.progress, self.finished.get(index)) {
            (_, Some(solution)) => solution.steps(),
            _ if index > self.finished.len() => 0,
            (Progress::Tracing(search), _) => search.searched(),
            (Progress::Outlining, _) => self.tables.searched(),
            _ => 0,
        }
    }

    /// Does a frame's work. On a large grid, setting a search up is enough for one.
    pub fn advance(&mut self) {
        let Some(grid) = &self.places.clone() else { return };
        while !matches!(self.progress, Progress::Over) {
            self.progress = self.next_stage(grid);
            if grid.node_count() > SLICE {
                return;
            }
        }
    }

    fn next_stage(&mut self, grid: &Rc<Grid>) -> Progress {
        let query = self.queries[self.finished.len().min(self.queries.len() - 1)].clone();
        let (space, usual) = (&**grid, grid.heuristic(&query.goals));
        let heuristic = grid.heuristic_for(&query);
        let is_sure =
            |query: &Query| query.guarantees_cheapest(grid.heuristic_for(query).is_consistent());
        // A slice of no steps sets a search up, which on a large grid is a frame's work.
        let progress = take(&mut self.progress);
        let steps = if matches!(progress, Progress::Starting | Progress::Between) {
            0
        } else {
            slice(&query)
        };
        match progress {
            Progress::Over => Progress::Over,
            Progress::Starting if self.queries.iter().any(is_sure) => Progress::Between,
            Progress::Starting | Progress::FindingCheapest => {
                if steps == 0 {
                    self.tables.begin(&query.reference(&usual));
                }
                self.reference = self.tables.advance(space, &usual, steps).expect(CHECKED);
                if self.reference.is_some() { Progress::Between } else { Progress::FindingCheapest }
            }
            Progress::Between if grid.node_count() > MOST_CELLS_TRACED => {
                self.tables.begin(&query);
                self.tables.advance(space, &heuristic, steps).expect(CHECKED);
                Progress::Outlining
            }
            Progress::Between => {
                let mut search = Box::new(Search::traced());
                search.begin(&query);
                search.advance(space, &heuristic, steps).expect(CHECKED);
                Progress::Tracing(search)
            }
            Progress::Tracing(mut search) => match search
                .advance(space, &heuristic, steps)
                .expect(CHECKED)
            {
                Some(outcome) => self.finish(grid, query, outcome, Rc::new(search.into_listener())),
                None => Progress::Tracing(search),
            },
            Progress::Outlining => {
                match self.tables.advance(space, &heuristic, steps).expect(CHECKED) {
                    Some(outcome) => {
                        let tables = take(&mut self.tables);
                        let outline = Outline { grid: grid.clone(), query: query.clone(), tables };
                        let outline = self.outline.insert(outline.into()).clone();
                        self.finish(grid, query, outcome, outline)
                    }
                    None => Progress::Outlining,
                }
            }
        }
    }

    fn finish(
        &mut self,
        grid: &Rc<Grid>,
        query: Query,
        outcome: Outcome,
        replay: Rc<dyn Replay>,
    ) -> Progress {
        self.finished.push(Solution { query, outcome, replay, cheapest: None });
        if self.finished.len() < self.queries.len() {
            return Progress::Between;
        }
        let cheapest = self.best().and_then(Outcome::cost);
        let scope = Scope::of(self.unit, grid, &self.finished[0]);
        let judged = self.finished.drain(..).map(|solution| Solution { cheapest, ..solution });
        self.runs = judged.map(|solution| Run::of(grid, solution).within(scope.clone())).collect();
        Progress::Over
    }
}

/// Theta\* looks along a line for each cell, and a jump point along several.
fn slice(query: &Query) -> usize {
    match query.algorithm {
        Algorithm::ThetaStar | Algorithm::JumpPoints => SLICE / 8,
        _ => SLICE,
    }
}

fn places(drawing: &Drawing) -> Result<Rc<Grid>, String> {
    if drawing.setup.unit != Unit::default() && drawing.cells() as usize > MOST_CELLS_TRACED {
        return Err(too_large("a unit’s size, range and nearest cell"));
    }
    drawing.places().map_err(|error| words::sentence(&error.to_string()))
}

fn refusal(query: &Query, unit: Unit, grid: &Grid) -> Option<String> {
    let needs_trace = !Algorithm::CLASSIC.contains(&query.algorithm);
    let too_large = (needs_trace && grid.node_count() > MOST_CELLS_TRACED)
        .then(|| too_large(query.algorithm.in_prose()));
    unit.check(query.algorithm).and(query.check(grid)).err().map(run::refusal).or(too_large)
}

fn too_large(what: &str) -> String {
    let side = words::count(TRACED_SIDE);
    format!(
        "The sandbox runs {what} on up to {side}×{side} cells. The command line takes any size."
    )
}
