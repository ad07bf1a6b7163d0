//! The same loop on node-link graphs: how they are stored, the worked examples and the heap.

mod heap;
mod storage;

pub use heap::{Heap, Operation};
pub use storage::Storage;

use crate::{build::Build, kit::network::Demo};

pub fn register(build: &mut impl Build) {
    build.figure::<Storage>("graph_storage");
    build.figure::<Demo>("graph_demo");
    build.figure::<Heap>("heap");
}
