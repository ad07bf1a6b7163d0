//! What every figure on a road map has: the map, a trip on it, and a camera.

use pathcore::{Algorithm, Cost, End, Node, Search};
use roads::{Drive, Obstacle, RoadMap, Router, Spot, Stop, Trip, Units};

use super::{
    country::Prepared,
    map::{Camera, Frame, Rasters},
    numbers::{rounded, to_the_centimetre},
    places::{self, CELL_METRES},
};
use crate::kit::{picture::Surface, readout::Readout, solution::Solution, words};

pub struct Stage {
    pub prepared: Prepared,
    pub is_town: bool,
    /// Where the reader put the ends.
    pub asked: [Spot; 2],
    pub trip: Trip,
    /// The hierarchy's answer, which is quick enough to find in every frame of a drag.
    pub quickest: Journey,
    pub is_dragging: bool,

    /// The large board's columns and rows.
    pub shape: [u32; 2],
    pub camera: Camera,
    /// The camera that sees the whole map.
    pub whole: Camera,
    pub rasters: Rasters,
}

/// One search of a trip, and the drive that it found.
#[derive(Clone, Debug)]
pub struct Journey {
    pub solution: Solution,
    pub drive: Option<Drive>,
    /// Why there is none.
    pub obstacle: Option<Obstacle>,
}

impl Journey {
    /// Every search on roads is sure of the cheapest route, so none needs a reference.
    pub fn new(
        router: &Router,
        prepared: Option<&Prepared>,
        trip: &Trip,
        algorithm: Algorithm,
    ) -> Self {
        let (space, mut search) = (router.space(trip), Search::traced());
        let hierarchy = prepared.map(|prepared| &*prepared.hierarchy);
        let outcome = space.search(algorithm, hierarchy, &mut search).expect("it suits roads");
        let drive = outcome.route.as_ref().map(|route| router.drive(trip, &route.nodes));
        let (query, cheapest) = (space.query(algorithm), outcome.cost());
        Self {
            solution: Solution {
                query,
                outcome,
                replay: std::rc::Rc::new(search.into_listener()),
                cheapest,
            },
            obstacle: drive.is_none().then(|| router.obstacle(trip)),
            drive,
        }
    }

    pub fn by_hierarchy(prepared: &Prepared, trip: &Trip) -> Self {
        Self::new(&prepared.router, Some(prepared), trip, Algorithm::Hierarchy)
    }
}

impl Stage {
    pub fn country(prepared: Prepared, ends: [Spot; 2]) -> Self {
        let atlas = [Spot::new(0.0, 0.0), Spot::new(160.0 * CELL_METRES, 104.0 * CELL_METRES)];
        Self::new(prepared, ends, false, [160, 104], Camera::fitting(atlas, [160, 104], 1.05))
    }

    pub fn town(prepared: Prepared) -> Self {
        let map = prepared.router.map().clone();
        Self::new(
            prepared,
            map.far_apart().map(to_the_centimetre),
            true,
            [1, 1],
            Camera::fitting(map.bounds(), [1, 1], 1.14),
        )
    }

    fn new(
        prepared: Prepared,
        ends: [Spot; 2],
        is_town: bool,
        shape: [u32; 2],
        whole: Camera,
    ) -> Self {
        let trip = prepared.router.trip(ends[0], ends[1]);
        let quickest = Journey::by_hierarchy(&prepared, &trip);
        let (rasters, whole) = (Rasters::default(), as_linked(whole));
        Self {
            prepared,
            is_town,
            asked: ends,
            trip,
            quickest,
            is_dragging: false,
            shape,
            camera: whole,
            whole,
            rasters,
        }
    }

    pub fn set_ends(&mut self, ends: [Spot; 2]) {
        self.asked = ends;
        self.trip = self.prepared.router.trip(ends[0], ends[1]);
        self.quickest = Journey::by_hierarchy(&self.prepared, &self.trip);
    }

    pub fn look(&mut self, camera: Camera) {
        self.camera = self.allowed(camera);
    }

    /// The nearest view that stays on the map, and that a link can hold exactly.
    pub fn allowed(&self, camera: Camera) -> Camera {
        as_linked(as_linked(camera).within(self.whole, self.shape))
    }

    /// It goes no closer than a few roads across.
    pub fn zoom(&mut self, factor: f64, fixed: Spot) {
        let closest = (self.map().mean_metres() * 6.0).min(self.whole.span);
        self.look(
            self.camera.zoomed(factor.clamp(0.01, (self.camera.span / closest).max(1.0)), fixed),
        );
    }

    /// The large board at a nominal size, for whatever is given in shares of it.
    pub fn unit_frame(&self) -> Frame {
        let [width, height] = self.shape.map(|side| side as f32 * 800.0 / self.shape[0] as f32);
        Frame {
            camera: self.camera,
            surface: Surface { width, height, dark: false },
            is_moving: false,
        }
    }

    pub fn search(&self, algorithm: Algorithm) -> Journey {
        Journey::new(&self.prepared.router, Some(&self.prepared), &self.trip, algorithm)
    }

    pub fn map(&self) -> &RoadMap {
        self.prepared.router.map()
    }

    pub fn stop(&self, end: End) -> Stop {
        if end == End::Start { self.trip.start } else { self.trip.goal }
    }

    /// One of the router's nodes, or of the two that stand for the ends.
    pub fn spot_of(&self, node: Node) -> Spot {
        let turns = self.prepared.router.turns();
        match turns.junction(node) {
            Some(junction) => self.map().junction(junction),
            None if node as usize == turns.node_count() => self.trip.start.spot,
            None => self.trip.goal.spot,
        }
    }

    pub fn units(&self) -> Units {
        if self.is_town { Units::Kilometres } else { Units::Miles }
    }

    pub fn name(&self, end: End) -> String {
        let stop = self.stop(end);
        match (self.is_town, self.map().name(stop.road), end) {
            (false, ..) => places::describe(stop.spot),
            (true, "", End::Start) => "the start".into(),
            (true, "", End::Goal) => "the goal".into(),
            (true, street, _) => words::opening_of(street),
        }
    }

    /// `LAT,LON`
    pub fn coordinates(&self, spot: Spot) -> String {
        let place = self.map().projection().place(spot);
        format!("{:.6},{:.6}", place.lat, place.lon)
    }

    /// `43 h 39 min, 3,023 mi`
    pub fn summary(&self, drive: &Drive) -> String {
        format!("{} · {}", roads::duration(drive.seconds), self.units().distance(drive.metres))
    }

    pub fn readout(&self, solution: &Solution, step: usize) -> Readout {
        let is_done = step >= solution.steps();
        let cost = solution.cost().map(|cost| (seconds(cost), time(cost)));
        let plain = Readout::new(solution, cost, is_done);
        Readout {
            from: self.coordinates(self.trip.start.spot),
            to: self.coordinates(self.trip.goal.spot),
            count: words::counted(step.min(solution.steps()), "junction"),
            cost_text: solution.cost().filter(|_| is_done).map(time).unwrap_or_default(),
            verdict: plain.verdict.replace("cheapest", "fastest"),
            ..plain
        }
    }

    /// For a search that is too slow to follow a drag.
    pub fn waiting_readout(&self, algorithm: Algorithm) -> Readout {
        Readout {
            run: algorithm.id(),
            name: algorithm.name(),
            count: "waiting".into(),
            verdict: "until you let go".into(),
            grade: "searching",
            ..Readout::default()
        }
    }
}

fn as_linked(Camera { centre, span }: Camera) -> Camera {
    Camera { centre: to_the_centimetre(centre), span: rounded(span) }
}

fn seconds(cost: Cost) -> f64 {
    roads::without_penalties(cost) as f64 / 1000.0
}

/// A cost in milliseconds, in words.
pub fn time(cost: Cost) -> String {
    roads::duration(seconds(cost))
}

/// As near as anyone can point.
pub fn to_the_metre(spot: Spot) -> Spot {
    Spot::new(spot.x.round(), spot.y.round())
}
