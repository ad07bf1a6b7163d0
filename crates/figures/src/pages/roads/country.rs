//! The highways and their hierarchy, which all the page's figures share.

use std::{cell::RefCell, rc::Rc};

use pathcore::{Hierarchy, Node, Preparation, Space};
use roads::{Measure, Router, baked};

/// How many nodes a preparation searches between two frames.
const EFFORT_IN_A_SLICE: usize = 50_000;
/// The page loads in shorter slices, since the reader is scrolling and nothing waits for a frame.
const EFFORT_WHILE_LOADING: usize = 15_000;
const ROADS_IN_A_SLICE: usize = 10_000;
/// A little less than the highways and their race come to.
const BYTES_NEEDED: usize = 50_000_000;

/// A priced map, and the hierarchy that was made from those prices.
#[derive(Clone, Debug)]
pub struct Prepared {
    pub router: Rc<Router>,
    pub hierarchy: Rc<Hierarchy>,
}

/// The same, on its way.
pub struct Preparing {
    router: Rc<Router>,
    preparation: Preparation,
}

impl Preparing {
    pub fn new(router: Rc<Router>, order: &[Node]) -> Self {
        Self { preparation: router.preparation(order), router }
    }

    /// Works for a slice, and returns whether it is done.
    pub fn advance(&mut self) -> bool {
        self.preparation.advance(EFFORT_IN_A_SLICE)
    }

    pub fn percent(&self) -> usize {
        // The last junctions take far the longest.
        let share = self.preparation.removed() as f32 / self.preparation.node_count() as f32;
        (share.powi(4) * 100.0) as usize
    }

    pub fn finish(self) -> Prepared {
        Prepared { router: self.router, hierarchy: Rc::new(self.preparation.finish()) }
    }
}

/// How far the highways have come from their file.
enum Loading {
    Inflated(Vec<u8>),
    Reading(Box<baked::Decoder>),
    Read(Box<baked::Highways>),
    Priced(Rc<Router>, Vec<Node>),
    Preparing(Box<Preparing>),
    Ready(Prepared),
}

impl Loading {
    fn after_a_slice(self) -> Option<Self> {
        Some(match self {
            Self::Inflated(bytes) => Self::Reading(baked::Decoder::new(&bytes)?.into()),
            Self::Reading(mut reading) => {
                if !reading.advance(ROADS_IN_A_SLICE) {
                    return Some(Self::Reading(reading));
                }
                Self::Read(reading.finish().into())
            }
            Self::Read(highways) => {
                let baked::Highways { map, order } = *highways;
                Self::Priced(Rc::new(Router::new(map.into(), Measure::Time)), order)
            }
            Self::Priced(router, order) => Self::Preparing(Preparing::new(router, &order).into()),
            Self::Preparing(mut preparing) => {
                if !preparing.preparation.advance(EFFORT_WHILE_LOADING) {
                    return Some(Self::Preparing(preparing));
                }
                Self::Ready(preparing.finish())
            }
            ready @ Self::Ready(_) => ready,
        })
    }
}

thread_local! {
    static LOADING: RefCell<Option<Loading>> = const { RefCell::new(None) };
}

/// Takes `maps/us-roads.bin`, and returns whether the bytes were a whole file of that kind.
pub fn load(bytes: &[u8]) -> bool {
    // WebAssembly's memory is slow to grow by small steps, and never shrinks.
    drop(std::hint::black_box(Vec::<u8>::with_capacity(BYTES_NEEDED)));
    let Some(inflated) = baked::inflate(bytes) else { return false };
    LOADING.set(Some(Loading::Inflated(inflated)));
    true
}

/// Works for a slice. Returns the percentage of shortcuts added, or `None` once all are there.
pub fn prepare() -> Option<usize> {
    LOADING.set(LOADING.take().and_then(Loading::after_a_slice));
    LOADING.with_borrow(|loading| match loading.as_ref()? {
        Loading::Inflated(_) | Loading::Reading(_) | Loading::Read(_) | Loading::Priced(..) => {
            Some(0)
        }
        Loading::Preparing(preparing) => Some(preparing.percent()),
        Loading::Ready(_) => None,
    })
}

/// Finishes the preparation first, if need be.
///
/// # Panics
/// If the highways have not been loaded.
pub fn highways() -> Prepared {
    while prepare().is_some() {}
    LOADING.with_borrow(|loading| match loading {
        Some(Loading::Ready(prepared)) => prepared.clone(),
        _ => panic!("the highways have not been loaded"),
    })
}
