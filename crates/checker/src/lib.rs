//! Tries someone's search, names its mistake by its behaviour, and shrinks the input that shows it.
//!
//! It runs no code itself. A [`Check`] gives out [`Request`]s for a harness (see `harness/`) and is
//! told each [`Reply`], so that a process and a web worker can both serve it. The faulty searches in
//! [`model`] need no harness at all.

mod case;
mod diagnosis;
mod evidence;
mod examine;
mod fault;
mod looks;
pub mod model;
mod outing;
mod program;
mod protocol;
mod report;
mod runner;
mod shrink;
mod suite;
mod symptom;
mod test_file;

use std::{
    pin::Pin,
    task::{Context, Poll, Waker},
};

pub use case::{Arc, Case, Walls};
pub use fault::{Fault, Mistake};
pub use outing::{Outing, Performance};
pub use program::{ALGORITHMS, Form, Language, Program, Subject};
pub use protocol::{Ending, Function, Input, Reply, Request};
pub use report::{Failure, Refusal, Report};
use runner::Mailbox;

/// One examination of one program.
pub struct Check {
    mailbox: Mailbox,
    /// Async only so that it can be written as a plain sequence of runs. It waits for nothing else.
    examination: Pin<Box<dyn Future<Output = Result<Report, Refusal>>>>,
}

pub enum Step {
    /// Have the harness do this, and pass its reply to [`Check::advance`].
    Ask(Request),
    Done(Box<Result<Report, Refusal>>),
}

impl Check {
    pub fn new(program: Program) -> Self {
        let mailbox = Mailbox::default();
        Self { examination: Box::pin(examine::examine(program, mailbox.clone())), mailbox }
    }

    /// Takes the reply to the last request, or `None` to begin.
    ///
    /// # Panics
    /// If the check was done already.
    pub fn advance(&mut self, reply: Option<Reply>) -> Step {
        self.mailbox.deliver(reply);
        match self.examination.as_mut().poll(&mut Context::from_waker(Waker::noop())) {
            Poll::Ready(result) => Step::Done(Box::new(result)),
            Poll::Pending => Step::Ask(self.mailbox.request()),
        }
    }
}
