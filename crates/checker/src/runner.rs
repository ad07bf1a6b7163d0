//! Has cases run, and tells a search that never ends from one that is only slow.

use std::{cell::RefCell, future::poll_fn, rc::Rc, task::Poll};

use crate::{
    Case, Ending, Input, Reply, Request, Subject,
    protocol::Call,
    symptom::{Symptom, Trial},
};

const FUEL_FOR_EACH_NODE: u32 = 500;
const FUEL_TO_LOAD: u32 = 5_000_000;
/// A run that is stopped gets a second chance, with this many times the fuel.
const PATIENCE: u32 = 40;
/// Once this many runs have been endless, the rest of the suite is tried on little fuel.
const MANY_LOOPS: u32 = 12;
/// Fuel stops nearly every loop first. The clock is for those whose turns are slow or greedy.
const MILLISECONDS: u32 = 400;
const MILLISECONDS_TO_LOAD: u32 = 2000;
/// A right search that lists every path may take ages on more cells than this.
const FEW_NODES: usize = 20;
/// No more cases are run after this many have had to be waited for.
const LONG_WAITS: u32 = 2;

#[derive(Clone, Default)]
pub struct Mailbox(Rc<RefCell<(Option<Request>, Option<Reply>)>>);

impl Mailbox {
    pub fn deliver(&self, reply: Option<Reply>) {
        self.0.borrow_mut().1 = reply;
    }

    pub fn request(&self) -> Request {
        self.0.borrow_mut().0.take().expect("a check waits only for the reply to a request")
    }

    async fn ask(&self, request: Request) -> Reply {
        self.0.borrow_mut().0 = Some(request);
        poll_fn(|_| self.0.borrow_mut().1.take().map_or(Poll::Pending, Poll::Ready)).await
    }
}

#[derive(Default)]
pub struct Runner {
    mailbox: Mailbox,
    source: String,
    is_loaded: bool,
    /// The code has needed its second chance, so now it gets that much fuel at once.
    is_slow: bool,
    /// The code has failed to end on a small case, so now it gets no second chance.
    is_known_to_loop: bool,
    is_shrinking: bool,
    loops: u32,
    long_waits: u32,
}

impl Runner {
    pub fn new(mailbox: Mailbox, source: String) -> Self {
        Self { mailbox, source, ..Self::default() }
    }

    pub async fn load(&mut self) -> Reply {
        self.is_loaded = true;
        let request = Request::load(self.source.clone());
        match self.mailbox.ask(request.clone()).await {
            // The machine may be what stalled.
            Reply { ending: Ending::Stalled, .. } => self.mailbox.ask(request).await,
            reply => reply,
        }
    }

    /// `None` if the case is too large for this code, or patience has run out.
    pub async fn run(&mut self, subject: Subject, case: Case) -> Option<Trial> {
        if self.long_waits >= LONG_WAITS {
            return None;
        }
        let mut reply = self.call(subject, &case, self.is_slow).await;
        if reply.ending.is_endless() && !self.is_known_to_loop {
            let second = self.call(subject, &case, true).await;
            if !second.ending.is_endless() {
                self.is_slow |= reply.ending == Ending::OutOfFuel;
                reply = second;
            }
        }
        let is_excused = reply.ending.is_endless() && case.names.len() > FEW_NODES;
        let is_out_of_fuel = reply.ending == Ending::OutOfFuel;
        let trial = Trial::new(subject, case, reply);
        self.long_waits += match &trial.symptom {
            Some(Symptom::Memory) => LONG_WAITS,
            Some(Symptom::Endless) if trial.reply.ending == Ending::Stalled => LONG_WAITS,
            Some(Symptom::Endless) if !is_out_of_fuel => 1,
            Some(Symptom::Endless) => u32::from(is_excused && !self.is_known_to_loop),
            _ => 0,
        };
        self.loops += u32::from(is_out_of_fuel && !self.is_shrinking);
        self.is_known_to_loop |= trial.reply.ending.is_endless() && !is_excused;
        (!is_excused).then_some(trial)
    }

    /// Whether a case that it gets right goes wrong when it is asked again, with no reload between.
    pub async fn remembers(&mut self, subject: Subject, case: &Case) -> bool {
        let first = self.call(subject, case, true).await;
        let call = Some(Call { afresh: false, ..subject.call(case) });
        let second = self.ask(call, case, true).await;
        let is_right = |reply| Trial::new(subject, case.clone(), reply).symptom.is_none();
        is_right(first) && !is_right(second)
    }

    /// Shrinking begins with small cases again, so large ones that were waited for do not count.
    pub fn begin_shrinking(&mut self) {
        (self.is_shrinking, self.loops) = (true, 0);
        if self.is_loaded && !self.is_known_to_loop {
            self.long_waits = self.long_waits.min(LONG_WAITS - 1);
        }
    }

    async fn call(&mut self, subject: Subject, case: &Case, is_patient: bool) -> Reply {
        self.ask(Some(subject.call(case)), case, is_patient).await
    }

    async fn ask(&mut self, call: Option<Call>, case: &Case, is_patient: bool) -> Reply {
        if !self.is_loaded {
            self.load().await;
        }
        let share = if self.loops < MANY_LOOPS { 1 } else { 10 };
        let fuel = FUEL_FOR_EACH_NODE * (case.names.len() as u32 + 4) / share;
        let request = Request {
            source: None,
            call,
            fuel: if is_patient { fuel * PATIENCE } else { fuel },
            milliseconds: if is_patient { 2 * MILLISECONDS } else { MILLISECONDS },
        };
        let reply = self.mailbox.ask(request).await;
        self.is_loaded = !matches!(reply.ending, Ending::Stalled | Ending::Died);
        reply
    }
}

impl Request {
    pub(crate) fn load(source: String) -> Self {
        let (fuel, milliseconds) = (FUEL_TO_LOAD, MILLISECONDS_TO_LOAD);
        Self { source: Some(source), call: None, fuel, milliseconds }
    }
}

impl Subject {
    pub(crate) fn call(self, case: &Case) -> Call {
        Call {
            function: self.function(),
            form: self.form,
            input: Input(case.clone()),
            afresh: true,
        }
    }
}
