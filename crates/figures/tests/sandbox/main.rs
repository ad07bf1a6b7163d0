//! The sandbox, worked as the page works it.

mod files;
mod keeping;
mod numbers;
mod presets;
mod program;
mod settings;
mod strokes;
mod units;

use figures::{
    kit::{
        figure::Figure,
        pointer::{Phase, Pointer},
        readout::{Readout, Status},
    },
    pages::sandbox::{Command, Preset, Sandbox, Spec},
};
use proptest::{prelude::*, test_runner::RngSeed};

fn seeded() -> ProptestConfig {
    ProptestConfig { rng_seed: RngSeed::Fixed(3), failure_persistence: None, ..Default::default() }
}

fn fresh() -> Sandbox {
    Sandbox::new(Spec::default())
}

fn empty() -> Sandbox {
    let mut sandbox = fresh();
    sandbox.apply(Command::Preset(Preset::Empty));
    sandbox
}

fn opened(text: &str) -> Sandbox {
    let mut sandbox = fresh();
    sandbox.apply(Command::Open("test.txt".into(), text.into()));
    assert_eq!(sandbox.view().alert, None);
    sandbox
}

fn readout(sandbox: &Sandbox) -> Readout {
    match sandbox.view().runs.remove(0) {
        Status::Done(readout) => readout,
        working => panic!("no result yet: {working:?}"),
    }
}

/// Presses on the first cell, jumps to each of the others, and lets go.
fn drag(sandbox: &mut Sandbox, cells: &[(u32, u32)]) {
    let grid = &sandbox.drawing().grid;
    let (width, height) = (grid.width() as f32 * 30.0, grid.height() as f32 * 30.0);
    let moves = cells[1..].iter().map(|cell| (Phase::Move, cell));
    let last = &cells[cells.len() - 1];
    for (phase, cell) in
        [(Phase::Down, &cells[0])].into_iter().chain(moves).chain([(Phase::Up, last)])
    {
        let [x, y] = [cell.0, cell.1].map(|index| index as f32 * 30.0 + 15.0);
        sandbox.point(Pointer { phase, board: 0, x, y, width, height, touch: false, id: 1 });
    }
}
