//! The engine behind plain numbers, for the scripts in `package/`, which check every argument first.
//!
//! The scripts number the slots, and can make again whatever was in one. Lists pass through the
//! [`Tray`], so the module imports nothing and needs no generated script.

mod ground;
mod trip;

use std::{cell::RefCell, fmt::Display};

use pathcore::{
    Algorithm, Charge, Corners, Grid, Metric, MoveRange, Moves, Node, Rules, Unit, Weight,
};

use ground::Ground;
use trip::{Request, Trip};

/// The standard allocator is 3 kB more to download.
#[cfg(target_arch = "wasm32")]
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();

/// Costs cross the boundary in thousandths.
const DECIMALS: u32 = 3;
const WALL: u32 = u32::MAX;

#[derive(Default)]
struct Engine {
    /// By slot. A grid's slot also has a trip, for the searches that are run whole.
    grounds: Vec<Option<Box<Ground>>>,
    trips: Vec<Option<Box<Trip>>>,
    tray: Tray,
}

/// What the last call was given, or left to be read.
#[derive(Default)]
struct Tray {
    nodes: Vec<u32>,
    costs: Vec<f64>,
    text: String,
    searched: usize,
}

/// How a call went. `engine.js` has the same numbers.
#[repr(u32)]
#[derive(Clone, Copy)]
enum Status {
    Done,
    /// The tray's text says why.
    Refused,
    Paused,
    NoRoute,
    /// The route ends as near to the goal as it can.
    Partial,
}

type Answer = Result<Status, Refusal>;

/// Only the message, since a boxed error would bring its `Debug` into the download.
struct Refusal(String);

impl<T: Display> From<T> for Refusal {
    fn from(cause: T) -> Self {
        Self(cause.to_string())
    }
}

thread_local! {
    static ENGINE: RefCell<Engine> = RefCell::default();
}

fn answer(work: impl FnOnce(&mut Engine) -> Answer) -> Status {
    ENGINE.with_borrow_mut(|engine| {
        work(engine).unwrap_or_else(|refusal| {
            engine.tray.text = refusal.0;
            Status::Refused
        })
    })
}

fn tray<T>(read: impl FnOnce(&mut Tray) -> T) -> T {
    ENGINE.with_borrow_mut(|engine| read(&mut engine.tray))
}

fn slot<T>(slots: &mut Vec<Option<T>>, number: usize) -> &mut Option<T> {
    slots.resize_with(slots.len().max(number + 1), || None);
    &mut slots[number]
}

impl Engine {
    fn open(&mut self, ground: usize, trip: usize) -> (&mut Ground, &mut Trip, &mut Tray) {
        let ground = self.grounds[ground].as_mut().expect("the script has loaded it");
        (ground, slot(&mut self.trips, trip).get_or_insert_default(), &mut self.tray)
    }
}

macro_rules! exports {
    ($($function:item)*) => { $(#[allow(unsafe_code)] #[unsafe(no_mangle)] $function)* };
}

exports! {
    /// Makes room for the script to write `count` cells.
    extern "C" fn reserve(count: usize) -> *mut u32 {
        tray(|tray| {
            tray.nodes.resize(count, 0);
            tray.nodes.as_mut_ptr()
        })
    }

    extern "C" fn nodes() -> *const u32 { tray(|tray| tray.nodes.as_ptr()) }
    extern "C" fn node_count() -> usize { tray(|tray| tray.nodes.len()) }
    extern "C" fn costs() -> *const f64 { tray(|tray| tray.costs.as_ptr()) }
    extern "C" fn cost(index: usize) -> f64 { tray(|tray| tray.costs[index]) }
    extern "C" fn text() -> *const u8 { tray(|tray| tray.text.as_ptr()) }
    extern "C" fn text_length() -> usize { tray(|tray| tray.text.len()) }
    extern "C" fn searched() -> usize { tray(|tray| tray.searched) }

    /// Leaves a line of ids for each list that the other calls take a place in.
    extern "C" fn list_names() {
        tray(|tray| {
            let mut line = |ids: &mut dyn Iterator<Item = &str>| {
                ids.for_each(|id| tray.text.extend([id, " "]));
                tray.text += "\n";
            };
            line(&mut Algorithm::ON_GRIDS.iter().map(|it| it.id()));
            line(&mut Metric::ALL.iter().map(|it| it.id()));
            line(&mut Moves::ALL.iter().map(|it| it.id()));
            line(&mut Corners::ALL.iter().map(|it| it.id()));
        });
    }

    /// Makes a grid of the cells that were written to the tray.
    extern "C" fn load(ground: usize, width: u32, height: u32, moves: usize, corners: usize, is_mean: bool) -> Status {
        answer(|engine| {
            let rules = Rules { moves: Moves::ALL[moves], charge: if is_mean { Charge::Mean } else { Charge::Enter } };
            let cells = engine.tray.nodes.iter().map(|&cost| Some(cost).filter(|&cost| cost != WALL));
            let grid = Grid::with_decimals(width, height, cells, DECIMALS, rules)?;
            *slot(&mut engine.grounds, ground) = Some(Ground::new(grid.with_corners(Corners::ALL[corners])).into());
            Ok(Status::Done)
        })
    }

    extern "C" fn release(number: usize) {
        ENGINE.with_borrow_mut(|engine| {
            *slot(&mut engine.grounds, number) = None;
            *slot(&mut engine.trips, number) = None;
        });
    }

    extern "C" fn set_cost(ground: usize, node: Node, cost: u32) -> Status {
        answer(|engine| {
            engine.open(ground, ground).0.repaint(node, Some(cost).filter(|&cost| cost != WALL))?;
            Ok(Status::Done)
        })
    }

    /// A metric, a weight or a range that is negative was not given.
    extern "C" fn begin(
        ground: usize,
        trip: usize,
        start: Node,
        goal: Node,
        algorithm: usize,
        metric: isize,
        weight: f64,
        size: u32,
        range: f64,
        nearest: bool,
    ) -> Status {
        let request = Request {
            ends: [start, goal],
            algorithm: Algorithm::ON_GRIDS[algorithm],
            metric: Metric::ALL.get(metric as usize).copied(),
            weight: Weight::new(weight),
            unit: Unit { size, range: MoveRange::new(range), nearest },
        };
        answer(|engine| {
            let (ground, trip, _) = engine.open(ground, trip);
            trip.begin(ground.places(size)?, request)
        })
    }

    /// When it is over, it leaves the route and its cost.
    extern "C" fn advance(ground: usize, trip: usize, steps: usize) -> Status {
        answer(|engine| {
            let (ground, trip, tray) = engine.open(ground, trip);
            trip.advance(ground.places(trip.size())?, steps, tray)
        })
    }

    /// Leaves each place within range, and its cost.
    extern "C" fn reach(ground: usize, start: Node, size: u32, range: f64) -> Status {
        answer(|engine| {
            let (ground, trip, tray) = engine.open(ground, ground);
            trip.list_range(ground.places(size)?, start, MoveRange::new(range), tray)
        })
    }

    /// Leaves every place's next move and cost to the goal.
    extern "C" fn flow(ground: usize, goal: Node, size: u32) -> Status {
        answer(|engine| {
            let (ground, trip, tray) = engine.open(ground, ground);
            trip.list_flow(ground.places(size)?, goal, tray)
        })
    }
}
