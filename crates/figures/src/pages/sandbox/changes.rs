//! How a change reaches the screen, the search and undo.

use std::{mem::replace, rc::Rc};

use super::{Sandbox, camera::Camera, job::SLICE};
use crate::kit::{
    drawing::{Drawing, Paint, Setup},
    history::Way,
    run,
};

/// How much memory undo may hold on to. The latest step stays whatever it weighs.
const UNDO_BYTES: usize = 100 << 20;

/// One step of undo.
pub enum Step {
    Whole(Drawing),
    /// Of a huge drawing, which shares its grid with nothing, only what differs.
    Part(Setup, Paint),
}

impl Step {
    fn bytes(&self) -> usize {
        match self {
            Self::Whole(drawing) => {
                drawing.cells() as usize * 5
                    + drawing.account.as_ref().map_or(0, |account| account.bytes())
            }
            Self::Part(setup, paint) => 4 * setup.goals.len() + 24 * paint.len(),
        }
    }
}

impl Sandbox {
    /// Puts a drawing on screen and searches it, with no thought for undo.
    pub(super) fn show(&mut self, drawing: Drawing) {
        self.drawing = drawing;
        self.search_again();
    }

    /// Shows a drawing as one step of undo.
    pub(super) fn commit(&mut self, drawing: Drawing) {
        let before = replace(&mut self.drawing, drawing);
        self.search_again();
        self.remember(before);
    }

    /// Commits a new piece of work, and shows it solved.
    pub(super) fn begin(&mut self, mut drawing: Drawing) {
        drawing.piece = self.tally.new_piece();
        (self.camera, self.probe.focus) = (Camera::over(&drawing.grid), None);
        self.player.finish();
        self.commit(drawing);
        self.changed();
    }

    /// Makes the change from `before` one step of undo.
    pub(super) fn remember(&mut self, before: Drawing) {
        let now = &self.drawing;
        if before == *now {
            return;
        }
        let has_same_grid = Rc::ptr_eq(&before.grid, &now.grid);
        let has_same_ends =
            (before.setup.start, &before.setup.goals) == (now.setup.start, &now.setup.goals);
        if before.piece == now.piece && !(has_same_grid && has_same_ends) {
            self.tally.edit();
        }
        let is_part = has_same_grid && before.is_huge();
        self.record(if is_part {
            Step::Part(before.setup, Paint::new())
        } else {
            Step::Whole(before)
        });
    }

    /// Paints as one step of undo.
    pub(super) fn paint(&mut self, paint: &Paint) {
        if !self.drawing.is_huge() || !self.drawing.grid.fences().is_empty() {
            return match self.drawing.painted(paint) {
                Ok(next) if next == self.drawing => {}
                Ok(next) => self.commit(next),
                Err(error) => self.refuse_paint(&error),
            };
        }
        self.job.clear();
        match self.drawing.repaint(paint) {
            Ok(before) if before.is_empty() => {}
            Ok(before) => {
                self.tally.edit();
                self.record(Step::Part(self.drawing.setup.clone(), before));
            }
            Err(error) => self.refuse_paint(&error),
        }
        self.search_again();
    }

    pub(super) fn refuse_paint(&mut self, error: &pathcore::GridError) {
        self.refuse(format!("That cannot be painted here: {error}."));
    }

    pub(super) fn travel(&mut self, way: Way) {
        let Self { history, drawing, job, .. } = self;
        job.clear();
        history.travel(way, |step| match step {
            Step::Whole(other) => Step::Whole(replace(drawing, other)),
            Step::Part(setup, paint) => {
                let back =
                    Step::Part(drawing.setup.clone(), drawing.repaint(&paint).unwrap_or_default());
                *drawing = drawing.with(|now| *now = setup);
                back
            }
        });
        self.search_again();
        self.changed();
    }

    fn record(&mut self, step: Step) {
        self.history.record(step);
        self.history.trim(UNDO_BYTES, Step::bytes);
        self.changed();
    }

    pub(super) fn changed(&mut self) {
        self.tally.change();
        (self.alert, self.refused) = (None, None);
    }

    pub(super) fn search_again(&mut self) {
        let Self { drawing, camera, probe, job, .. } = self;
        if !camera.fits(&drawing.grid) {
            (*camera, probe.focus) = (Camera::over(&drawing.grid), None);
        }
        job.restart(drawing);
        probe.focus.take_if(|focus| focus.board >= job.boards.len());
        if drawing.cells() as usize <= SLICE {
            self.search();
        }
    }

    pub(super) fn search(&mut self) {
        self.job.advance();
        if !self.job.is_busy() {
            self.player.load_for(run::longest(self.job.runs()), 10.0, 14.0);
        }
    }
}
