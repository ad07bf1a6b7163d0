//! Searches on one clock, lighting the roads as they reach them.

use pathcore::{Algorithm, Node};
use roads::Spot;

use super::Subject;
use crate::{
    kit::{
        link::LinkError,
        picture::{Colour, Pen},
        solution::Solution,
        words,
    },
    pages::roads::{
        Command,
        map::{Camera, MapPainter, NIGHT, UNLIT},
        numbers::Numbers,
        stage::{Journey, Stage},
        view::View,
    },
};

/// How many shades a road passes through as it cools.
const SHADES: usize = 16;
const CAPTION: &str = "Roads light up as they are searched. The white line is the route.";
const NEVER: u32 = u32::MAX;

/// With more than two searches, one of them also has a large board.
pub struct Race {
    algorithms: Vec<Algorithm>,
    /// Empty while an end is being dragged.
    lanes: Vec<Lane>,
    shown: usize,
}

struct Lane {
    journey: Journey,
    /// For each road, the step at which one of its ends was first expanded.
    lit_at: Vec<u32>,
}

impl Race {
    pub fn new(algorithms: Vec<Algorithm>) -> Self {
        Self { algorithms, lanes: Vec::new(), shown: 0 }
    }

    fn lane_on(&self, board: usize) -> usize {
        if self.has_thumbnails() { board.checked_sub(1).unwrap_or(self.shown) } else { board }
    }

    fn journey<'a>(&'a self, stage: &'a Stage, lane: usize) -> Option<&'a Journey> {
        let live = (self.algorithms[lane] == Algorithm::Hierarchy).then_some(&stage.quickest);
        self.lanes.get(lane).map(|lane| &lane.journey).or(live)
    }
}

impl Lane {
    fn new(stage: &Stage, algorithm: Algorithm) -> Self {
        let (journey, map) = (stage.search(algorithm), stage.map());
        let first_taken = |node: Node| {
            journey.solution.replay.next_expanded(node, 0).map_or(NEVER, |step| step as u32)
        };
        // A hierarchy follows shortcuts, not roads.
        let lit_at = if algorithm == Algorithm::Hierarchy {
            Vec::new()
        } else {
            let (turns, mut expanded) =
                (stage.prepared.router.turns(), vec![NEVER; map.junctions().len()]);
            for (node, junction) in
                (0..).map_while(|node| Some((node, turns.junction(node)? as usize)))
            {
                expanded[junction] = expanded[junction].min(first_taken(node));
            }
            map.roads()
                .iter()
                .map(|road| expanded[road.ends[0] as usize].min(expanded[road.ends[1] as usize]))
                .collect()
        };
        Self { journey, lit_at }
    }

    fn light(&self, painter: &mut MapPainter) {
        let solution = &self.journey.solution;
        let (colour, step) =
            (NIGHT.fill(solution.algorithm()), painter.step.min(solution.steps()) as u32);
        let shades: [Colour; SHADES] =
            std::array::from_fn(|age| Colour::WHITE.mix(colour, age as f32 / (SHADES - 1) as f32));
        // The frontier is about as many junctions as the root of all those searched.
        let cooling =
            if painter.step >= solution.steps() { 0.0 } else { 9.0 * (step as f32).sqrt() };
        let (hot, shades_a_step) = (cooling as u32, SHADES as f32 / cooling.max(1.0));
        painter.roads(|road| match step.checked_sub(self.lit_at[road]) {
            None => UNLIT,
            Some(age) if age >= hot => colour,
            Some(age) => shades[((age as f32 * shades_a_step) as usize).min(SHADES - 1)],
        });
    }
}

/// Every search finds as good a route, so the race goes to the one that searched least.
fn judge(view: &mut View) {
    let least = view.runs.iter().map(|run| run.searched).min().unwrap_or(0);
    let winners = view.runs.iter().filter(|run| run.searched == least).count();
    for run in view.runs.iter_mut().filter(|run| run.grade == "cheapest") {
        let ratio = run.searched as f64 / least as f64;
        (run.verdict, run.grade) = match ratio {
            ..=1.0 => (if winners == 1 { "wins" } else { "ties" }.into(), "cheapest"),
            ..2.0 => (format!("{} more work", words::percent((ratio - 1.0).max(0.01))), "beaten"),
            _ => {
                (format!("{}× the work", words::number(ratio, usize::from(ratio < 10.0))), "beaten")
            }
        };
        if run.verdict == "wins" {
            let searched = words::counted(least, "junction");
            view.caption +=
                &format!(" {} wins: it is sure of the fastest route after {searched}.", run.name);
        }
    }
}

impl Subject for Race {
    fn search(&mut self, stage: &Stage) {
        let algorithms = self.algorithms.iter().filter(|_| !stage.is_dragging);
        self.lanes = algorithms.map(|&algorithm| Lane::new(stage, algorithm)).collect();
    }

    fn work(&mut self, stage: &Stage) -> bool {
        let next = self.algorithms.get(self.lanes.len()).filter(|_| !stage.is_dragging);
        self.lanes.extend(next.map(|&algorithm| Lane::new(stage, algorithm)));
        next.is_some()
    }

    fn draw(&self, painter: &mut MapPainter) {
        let (stage, index) = (painter.stage, self.lane_on(painter.board));
        let step = if stage.is_dragging { usize::MAX } else { painter.step };
        match self.lanes.get(index).filter(|lane| !lane.lit_at.is_empty()) {
            Some(lane) => lane.light(painter),
            None => painter.roads(|_| UNLIT),
        }
        if !painter.is_small() && stage.is_town {
            painter.one_way_signs();
        }
        if self.algorithms == [Algorithm::AStar] {
            let crow =
                [stage.trip.start, stage.trip.goal].map(|stop| painter.frame.point(stop.spot));
            painter.scene.line(crow.into(), Pen::new(Colour::WHITE, 1.5).dashed(5.0, 6.0));
        }

        // The large board always shows the hierarchy too, to set the other search against it.
        let is_large = painter.board == 0 && self.has_thumbnails();
        let own = self.journey(stage, index);
        let quickest = &stage.quickest;
        if self.algorithms[index] == Algorithm::Hierarchy
            || is_large && (stage.is_dragging || step < quickest.solution.steps())
        {
            painter.upward(&quickest.solution, step, NIGHT.fill(Algorithm::Hierarchy));
        }
        let is_done = |journey: &&Journey| step >= journey.solution.steps();
        let stand_in =
            Some(quickest).filter(|_| is_large || stage.is_dragging && !painter.is_small());
        if let Some(drive) = own
            .filter(is_done)
            .or(stand_in.filter(is_done))
            .and_then(|journey| journey.drive.as_ref())
        {
            let is_own = own.is_some_and(|own| is_done(&own));
            painter.route(
                drive,
                if is_own { Colour::WHITE } else { NIGHT.fill(Algorithm::Hierarchy) },
            );
        }
        painter.ends();
        if is_large && is_done(&quickest) && !own.is_some_and(|own| is_done(&own)) {
            let searched = words::counted(quickest.solution.steps(), "junction");
            let news = format!("The hierarchy is done, after {searched}");
            painter.banner(news, NIGHT.fill(Algorithm::Hierarchy));
        }
        painter.cities();
        painter.road_signs();
    }

    fn report(&self, stage: &Stage, step: usize, view: &mut View) -> Vec<String> {
        let step = if stage.is_dragging { usize::MAX } else { step };
        let readout = |(lane, &algorithm): (usize, &Algorithm)| match self.journey(stage, lane) {
            Some(journey) => stage.readout(&journey.solution, step),
            None => stage.waiting_readout(algorithm),
        };
        view.runs = self.algorithms.iter().enumerate().map(readout).collect();
        view.caption = CAPTION.into();
        if self.lanes.len() == self.algorithms.len() && self.algorithms.len() > 1 {
            judge(view);
        }
        view.setting = self.algorithms[self.shown].id().into();
        let label = |board| {
            let run = &view.runs[self.lane_on(board)];
            let searched = words::counted(run.searched, "junction");
            format!("{}, from {}: {searched} searched, and {}.", run.name, view.title, view.summary)
        };
        (0..self.algorithms.len() + usize::from(self.has_thumbnails())).map(label).collect()
    }

    fn apply(&mut self, _: &Stage, command: &Command) {
        if let Command::Show(algorithm) = command {
            self.shown = self.algorithms.iter().position(|listed| listed == algorithm).unwrap_or(0);
        }
    }

    fn steps(&self) -> usize {
        self.lanes.iter().map(|lane| lane.journey.solution.steps()).max().unwrap_or(0)
    }

    /// The clock starts slowly, or the hierarchy would be done within a frame.
    fn steps_a_second(&self, step: usize) -> f64 {
        (self.steps() as f64 / 5.5).min(70.0 + step as f64 * 1.7).max(20.0)
    }

    fn solution<'a>(&'a self, stage: &'a Stage, board: usize) -> Option<&'a Solution> {
        self.journey(stage, self.lane_on(board)).map(|journey| &journey.solution)
    }

    /// A pair of searches is shown with room for the larger one's circle, and a short trip on the
    /// highways from near enough to see it.
    fn camera(&self, stage: &Stage) -> Camera {
        let [start, goal] = stage.asked;
        let route = stage.quickest.drive.iter().flat_map(|drive| &drive.line).chain(&stage.asked);
        let near = Camera::fitting(Spot::bounds(route.copied()), stage.shape, 2.6);
        match self.algorithms.len() {
            _ if stage.is_town => stage.whole,
            2 => Camera {
                centre: start.towards(goal, 0.3),
                span: start.distance(goal).max(1e5) * 4.0,
            },
            _ if near.span < stage.whole.span * 0.7 => Camera { span: near.span.max(4e5), ..near },
            _ => stage.whole,
        }
    }

    fn settings(&self) -> Vec<u64> {
        vec![self.shown as u64]
    }

    fn restore(&mut self, _: &Stage, numbers: &mut Numbers) -> Result<(), LinkError> {
        self.shown =
            if numbers.is_first_version { 0 } else { numbers.below(self.algorithms.len())? };
        Ok(())
    }

    fn is_steered_on(&self, board: usize) -> bool {
        board == 0 || !self.has_thumbnails()
    }

    fn has_thumbnails(&self) -> bool {
        self.algorithms.len() > 2
    }
}
