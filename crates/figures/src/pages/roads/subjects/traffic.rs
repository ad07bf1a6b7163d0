//! Roads close and jam, the shortcuts go stale, and they are repaired.

use std::rc::Rc;

use pathcore::{Algorithm, Cost};
use roads::{Drive, Grade, METRES_IN_A_MILE, Measure, RoadId, Router, Spot};
use serde::Deserialize;

use super::Subject;
use crate::{
    kit::{
        link::LinkError,
        picture::{Colour, Face, Label, Pen},
    },
    pages::roads::{
        Command,
        country::{Prepared, Preparing},
        map::{HALO, MapPainter, NIGHT, UNLIT},
        numbers::{self, Numbers},
        places,
        stage::{Journey, Stage, time, to_the_metre},
        view::View,
    },
};

/// Trouble spreads this far each way along a numbered road.
const SPREAD_METRES: f64 = 60.0 * METRES_IN_A_MILE;
const JAM_SLOWS_BY: Cost = 5;
const MOST_TROUBLES: usize = 40;
const DANGER: Colour = Colour::hex(0xff5c69);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Blockage {
    Close,
    Jam,
}

impl Blockage {
    const BOTH: [Self; 2] = [Self::Close, Self::Jam];
}

#[derive(Clone, Debug, PartialEq)]
struct Trouble {
    spot: Spot,
    blockage: Blockage,
    roads: Vec<RoadId>,
}

pub struct Traffic {
    tool: Blockage,
    troubles: Vec<Trouble>,
    usual: Vec<Trouble>,
    /// The troubles that there were at the last repair.
    known: Vec<Trouble>,
    /// The roads as they are now, and as the shortcuts remember them.
    today: Rc<Router>,
    remembered: Prepared,
    repair: Option<Preparing>,
    /// What the shortcuts say, and, unless an end is being dragged, what Dijkstra does.
    claim: Journey,
    truth: Option<Journey>,
}

impl Trouble {
    fn new(stage: &Stage, spot: Spot, blockage: Blockage) -> Option<Self> {
        let (map, spot) = (stage.map(), to_the_metre(spot));
        let hit = map.nearest(spot, |_| true)?.road;
        let is_affected = |&road: &RoadId| {
            let is_namesake =
                map.roads()[road].name == map.roads()[hit].name && !map.name(hit).is_empty();
            road == hit
                || is_namesake
                    && map.shape(road).iter().all(|point| point.distance(spot) < SPREAD_METRES)
        };
        Some(Self { spot, blockage, roads: (0..map.roads().len()).filter(is_affected).collect() })
    }
}

impl Traffic {
    /// It opens with the route shut where it passes south of South Pass, as snow often shuts it.
    pub fn new(stage: &Stage) -> Self {
        let spot = places::named("South Pass")
            .and_then(|pass| nearest_on(stage.quickest.drive.as_ref()?, pass));
        let usual: Vec<_> =
            spot.and_then(|spot| Trouble::new(stage, spot, Blockage::Close)).into_iter().collect();
        let (remembered, claim) = (stage.prepared.clone(), stage.quickest.clone());
        let today = remembered.router.clone();
        let mut traffic = Self {
            tool: Blockage::Close,
            troubles: usual.clone(),
            usual,
            known: Vec::new(),
            today,
            remembered,
            repair: None,
            claim,
            truth: None,
        };
        traffic.reprice(stage);
        traffic
    }

    fn reprice(&mut self, stage: &Stage) {
        (self.today, self.repair) = (priced(stage, &self.troubles), None);
    }

    fn is_stale(&self) -> bool {
        self.troubles != self.known
    }

    /// What the shortcuts' route takes today, or `None` if it is shut. A driver may leave a closed
    /// road, and so the first and last stretches do not count as shut.
    fn real_cost(&self, stage: &Stage, drive: &Drive) -> Option<Cost> {
        let cost = |stretch: &roads::Stretch| {
            let is_an_end = [stage.trip.start.road, stage.trip.goal.road].contains(&stretch.road)
                && stretch.share() < 1.0;
            let whole = self
                .today
                .turns()
                .cost(stretch.heading())
                .or(is_an_end.then(|| stage.map().milliseconds(stretch.heading())))?;
            Some((whole as f64 * stretch.share()).ceil() as Cost)
        };
        drive.stretches.iter().map(cost).sum()
    }

    fn is_wrong(&self, stage: &Stage) -> bool {
        let claimed = self.claim.solution.cost();
        let real = self.claim.drive.as_ref().and_then(|drive| self.real_cost(stage, drive));
        self.is_stale()
            && (real != claimed
                || self.truth.as_ref().is_some_and(|truth| truth.solution.cost() != claimed))
    }

    fn verdict(&self, stage: &Stage) -> String {
        let real = self.claim.drive.as_ref().map(|drive| self.real_cost(stage, drive));
        match (self.is_stale(), self.is_wrong(stage), real) {
            (false, ..) if self.troubles.is_empty() => {
                "Every road is clear, and the shortcuts know it.".into()
            }
            (false, ..) => "Repaired. The shortcuts agree with Dijkstra again.".into(),
            (true, false, _) => {
                "The shortcuts are out of date, though on this trip they get away with it.".into()
            }
            (true, true, Some(None)) => {
                "The shortcuts have not heard, and send you down a closed road.".into()
            }
            (true, true, Some(real @ Some(cost))) if real != self.claim.solution.cost() => {
                format!("The shortcuts have not heard. Today their route takes {}.", time(cost))
            }
            (true, true, _) => "The shortcuts are avoiding trouble that has gone.".into(),
        }
    }
}

fn priced(stage: &Stage, troubles: &[Trouble]) -> Rc<Router> {
    let mut factors = vec![Some(1); stage.map().roads().len()];
    for Trouble { blockage, roads, .. } in troubles {
        for &road in roads {
            factors[road] = factors[road].and((*blockage == Blockage::Jam).then_some(JAM_SLOWS_BY));
        }
    }
    let map = stage.prepared.router.map().clone();
    Rc::new(Router::with_traffic(map, Measure::Time, |road, cost| Some(cost * factors[road]?)))
}

/// The middle of a piece of the drive, since at a junction it is not clear which road is meant.
fn nearest_on(drive: &Drive, spot: Spot) -> Option<Spot> {
    let middles = drive.line.windows(2).map(|piece| piece[0].towards(piece[1], 0.5));
    middles.min_by_key(|middle| middle.distance(spot) as u64)
}

fn written(troubles: &[Trouble]) -> impl Iterator<Item = u64> {
    let one = |trouble: &Trouble| {
        numbers::spot(trouble.spot).into_iter().chain([trouble.blockage as u64])
    };
    [troubles.len() as u64].into_iter().chain(troubles.iter().flat_map(one))
}

fn read(stage: &Stage, numbers: &mut Numbers) -> Result<Vec<Trouble>, LinkError> {
    let count =
        if numbers.is_first_version { None } else { Some(numbers.below(MOST_TROUBLES + 1)?) };
    let mut troubles = Vec::new();
    while count.map_or(!numbers.is_empty(), |count| troubles.len() < count) {
        if troubles.len() == MOST_TROUBLES {
            return Err(LinkError::TooBig);
        }
        let (spot, blockage) = (numbers.spot()?, Blockage::BOTH[numbers.below(2)?]);
        troubles.push(Trouble::new(stage, spot, blockage).ok_or(LinkError::Damaged)?);
    }
    Ok(troubles)
}

impl Subject for Traffic {
    fn search(&mut self, stage: &Stage) {
        self.claim = Journey::by_hierarchy(&self.remembered, &stage.trip);
        self.truth = (!stage.is_dragging)
            .then(|| Journey::new(&self.today, None, &stage.trip, Algorithm::Dijkstra));
    }

    fn draw(&self, painter: &mut MapPainter) {
        let (stage, frame, width) = (painter.stage, painter.frame, painter.line_width());
        painter.roads(|_| UNLIT.opacity(0.6));
        if let Some(drive) = self.truth.as_ref().and_then(|truth| truth.drive.as_ref()) {
            painter.scene.cased_line(
                frame.line(&drive.line),
                Pen::new(NIGHT.fill(Algorithm::Dijkstra), width * 1.9),
                HALO,
            );
        }
        if let Some(drive) = &self.claim.drive {
            painter.scene.cased_line(
                frame.line(&drive.line),
                Pen::new(NIGHT.fill(Algorithm::Hierarchy), width * 0.7),
                HALO,
            );
        }
        for Trouble { spot, blockage, roads } in &self.troubles {
            let pieces = roads.iter().flat_map(|&road| stage.map().shape(road).windows(2));
            let pieces =
                pieces.map(|piece| [frame.point(piece[0]), frame.point(piece[1])]).collect();
            painter.scene.segments(pieces, Pen::new(DANGER, width * 1.5));
            let (at, radius, size) = (frame.point(*spot), 3.5 + width * 1.4, painter.text_size());
            painter.scene.dot(at, radius + 1.5, HALO);
            painter.scene.dot(at, radius, DANGER);
            let (bar, word) = if *blockage == Blockage::Close {
                ((0.62, 0.0), "closed")
            } else {
                ((0.0, 0.62), "jammed")
            };
            let bar = [-radius, radius].map(|reach| at.shifted(reach * bar.0, reach * bar.1));
            painter.scene.segments(vec![bar], Pen::new(Colour::WHITE, radius * 0.42));
            let words = format!("{} {word}", stage.map().name(roads[0]));
            let label = |side: f32| {
                Label::new(
                    words.trim(),
                    at.shifted(0.0, side * (radius + size * 0.8)),
                    size,
                    DANGER.mix(Colour::WHITE, 0.4),
                )
            };
            if frame.shows(at) {
                painter.write_first([-1.0, 1.0].map(|side| label(side).face(Face::Bold)));
            }
        }
        painter.ends();
        painter.road_signs();
    }

    fn report(&self, stage: &Stage, _: usize, view: &mut View) -> Vec<String> {
        let mut claim = stage.readout(&self.claim.solution, usize::MAX);
        if self.is_wrong(stage) {
            (claim.verdict, claim.grade) = ("wrong".into(), "wrong");
        }
        let truth = self.truth.as_ref().map(|truth| stage.readout(&truth.solution, usize::MAX));
        view.runs =
            vec![claim, truth.unwrap_or_else(|| stage.waiting_readout(Algorithm::Dijkstra))];
        view.setting = if self.tool == Blockage::Close { "close" } else { "jam" }.into();
        (view.busy, view.is_stale) =
            (self.repair.is_some(), self.is_stale() && self.repair.is_none());
        view.status = self
            .repair
            .as_ref()
            .map(|repair| format!("Repairing the shortcuts… {}%", repair.percent()))
            .unwrap_or_default();
        view.caption = self.verdict(stage);
        view.spoken = view.caption.clone();
        vec![format!("The drive from {}, with traffic. {}", view.title, view.caption)]
    }

    fn apply(&mut self, stage: &Stage, command: &Command) {
        match command {
            Command::Tool(blockage) => self.tool = *blockage,
            Command::Repair if self.is_stale() && self.repair.is_none() => {
                self.repair =
                    Some(Preparing::new(self.today.clone(), stage.prepared.hierarchy.order()));
            }
            Command::Reopen => {
                self.troubles.clear();
                self.known.clear();
                (self.remembered, self.today, self.repair) =
                    (stage.prepared.clone(), stage.prepared.router.clone(), None);
                self.search(stage);
            }
            Command::Reset => {
                (self.troubles, self.remembered) = (self.usual.clone(), stage.prepared.clone());
                self.known.clear();
                self.reprice(stage);
            }
            _ => {}
        }
    }

    /// A tap means a sign that is there, or else the nearer route, or else a freeway, or any road.
    fn tap(&mut self, stage: &Stage, spot: Spot, reach: f64) -> bool {
        let is_near = |other: &Spot| other.distance(spot) <= reach;
        let drives =
            self.truth.iter().chain([&self.claim]).filter_map(|journey| journey.drive.as_ref());
        let on_routes = drives.filter_map(|drive| nearest_on(drive, spot)).filter(is_near);
        let on_route = on_routes.min_by_key(|other| other.distance(spot) as u64);
        // A sign stands on a route, so it is given a head start.
        let sign_reach =
            on_route.map_or(reach, |other| reach.min(other.distance(spot) + reach / 2.0));
        let gaps = self.troubles.iter().map(|trouble| trouble.spot.distance(spot)).enumerate();
        if let Some((place, _)) =
            gaps.filter(|sign| sign.1 <= sign_reach).min_by_key(|sign| sign.1 as u64)
        {
            self.troubles.remove(place);
        } else {
            let on_road = |grade: Grade| {
                stage
                    .map()
                    .nearest(spot, |road| road.grade <= grade)
                    .map(|stop| stop.spot)
                    .filter(is_near)
            };
            let Some(meant) =
                on_route.or_else(|| on_road(Grade::Freeway)).or_else(|| on_road(Grade::Ferry))
            else {
                return true;
            };
            self.troubles.extend(Trouble::new(stage, meant, self.tool));
            self.troubles.drain(..self.troubles.len().saturating_sub(MOST_TROUBLES));
        }
        self.reprice(stage);
        self.search(stage);
        true
    }

    fn work(&mut self, stage: &Stage) -> bool {
        let was_working = self.repair.is_some();
        if let Some(repair) = self.repair.take_if(|repair| repair.advance()) {
            (self.remembered, self.known) = (repair.finish(), self.troubles.clone());
            self.claim = Journey::by_hierarchy(&self.remembered, &stage.trip);
        }
        was_working
    }

    /// The prose is about the moment before the repair.
    fn is_usual(&self) -> bool {
        self.troubles == self.usual && self.known.is_empty()
    }

    /// A repair that is under way will be over by the time that anyone opens the link.
    fn settings(&self) -> Vec<u64> {
        let known = if self.repair.is_some() { &self.troubles } else { &self.known };
        [self.tool as u64]
            .into_iter()
            .chain(written(&self.troubles))
            .chain(written(known))
            .collect()
    }

    fn restore(&mut self, stage: &Stage, numbers: &mut Numbers) -> Result<(), LinkError> {
        let tool = if numbers.is_first_version { 0 } else { numbers.below(2)? };
        (self.troubles, self.known) = (read(stage, numbers)?, read(stage, numbers)?);
        self.tool = Blockage::BOTH[tool];
        self.remembered = match self.known[..] {
            [] => stage.prepared.clone(),
            _ => Preparing::new(priced(stage, &self.known), stage.prepared.hierarchy.order())
                .finish(),
        };
        self.reprice(stage);
        Ok(())
    }
}
