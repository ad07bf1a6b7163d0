//! The log of a search's events, indexed so that any moment can be read from it.

mod event;
mod reading;
mod replay;

use std::mem::replace;

pub use event::{Effect, Event, Id, Listener, Side};
pub use replay::{Expansion, Relaxation, Replay, Standing};

use crate::{Cost, Node, search::WIPE_SHARE};

/// Everything that a search did. Read it as a [`Replay`], or as its [`events`](Self::events).
///
/// It can also be collected from the events of a search that ran elsewhere:
///
/// ```
/// use pathcore::{Effect::Discovered, Event, Replay, Side::Forward, Trace};
///
/// let trace = Trace::from_iter([
///     Event::Start { node: 0, side: Forward },
///     Event::Expand { node: 0, side: Forward, path: None },
///     Event::Relax { node: 7, cost: 2.5, effect: Discovered, from_parent: false },
/// ]);
/// assert_eq!((trace.frontier(0), trace.frontier(1)), (vec![0], vec![7]));
/// assert_eq!(trace.path_to(7, 1), [0, 7]);
/// ```
#[derive(Clone, Debug)]
pub struct Trace<C = Cost> {
    paths: Vec<Path<C>>,
    /// Step 1 comes first.
    steps: Vec<Step>,
    rounds: Vec<Round<C>>,
    meetings: Vec<Meeting<C>>,
    /// Each with its step.
    scans: Vec<(u32, [Node; 2])>,
    /// The paths that left the frontier unexpanded and were forgotten, in order of id.
    dropped: Vec<Id>,
    /// For each path of [`Origin::ParentOfExpanded`], its id and its parent's.
    far_parents: Vec<[Id; 2]>,
    /// For each node, its latest accepted path, or [`NONE`].
    latest: Vec<Id>,
    /// For each node, the latest step that expanded it, or 0.
    expanded: Vec<u32>,
    /// Whether any node was expanded twice. If not, `expanded` alone answers for every step.
    has_repeats: bool,
    keeps_rejections: bool,
}

/// A start or a relaxation. Its step and its parent follow from its place in the log.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Path<C> {
    cost: C,
    node: Node,
    /// The node's latest accepted path before this one, on either side and in any round.
    earlier: Id,
    /// The step at which it left the frontier, or [`NONE`]. If it never joined, 0.
    left: u32,
    side: Side,
    effect: Effect,
    origin: Origin,
}

/// What a path extends.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Origin {
    Nothing,
    Expanded,
    ParentOfExpanded,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Step {
    path: Id,
    first_relaxation: Id,
    /// The step before it that expanded the same node, or 0.
    earlier: u32,
}

/// A round of a search that deepens, or a pass of Bellman–Ford. Any other search has just one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Round<C = Cost> {
    /// How many steps came before it.
    pub after: usize,
    /// See [`Event::Round`].
    pub bound: Option<C>,
    /// The oldest path that it remembers.
    first_path: Id,
}

/// A node at which the two sides joined into a route cheaper than any before.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Meeting<C = Cost> {
    /// Where.
    pub node: Node,
    /// The cost of the whole route through it.
    pub cost: C,
    /// When.
    pub step: usize,
}

const NONE: u32 = u32::MAX;

impl<C: Copy + Default> Trace<C> {
    /// An empty log, which will keep only the relaxations that are accepted.
    pub fn new() -> Self {
        Self {
            paths: Vec::new(),
            steps: Vec::new(),
            rounds: vec![Round::default()],
            meetings: Vec::new(),
            scans: Vec::new(),
            dropped: Vec::new(),
            far_parents: Vec::new(),
            latest: Vec::new(),
            expanded: Vec::new(),
            has_repeats: false,
            keeps_rejections: false,
        }
    }

    /// One that will keep the others too.
    pub fn with_rejections() -> Self {
        Self { keeps_rejections: true, ..Self::new() }
    }

    /// The log, from which the trace can be collected again. Within a step, the scans come first
    /// and the meetings last.
    pub fn events(&self) -> impl Iterator<Item = Event<C>> {
        let path_event = |id: Id| {
            let Path { node, cost, side, effect, origin, .. } = self.paths[id as usize];
            let from_parent = origin == Origin::ParentOfExpanded;
            let opens = self.rounds.iter().find(|round| round.first_path == id);
            let round = opens.and_then(|round| Some(Event::Round { bound: round.bound? }));
            round.into_iter().chain([match origin {
                Origin::Nothing => Event::Start { node, side },
                _ => Event::Relax { node, cost, effect, from_parent },
            }])
        };
        (0..=self.steps.len()).flat_map(move |step| {
            let expand = self.expanded_path(step).map(|id| {
                let Path { node, side, .. } = self.paths[id as usize];
                Event::Expand { node, side, path: Some(id) }
            });
            let scans = self.scans_at(step).map(|[from, to]| Event::Scan { from, to });
            let meetings = self.meetings.iter().filter(move |meeting| meeting.step == step);
            let is_pass = move |round: &&Round<C>| round.after == step && round.bound.is_none();
            (expand.into_iter().chain(scans))
                .chain(self.logged_during(step).flat_map(path_event))
                .chain(self.dropped_at(step).map(|path| Event::Drop { path }))
                .chain(meetings.map(|&Meeting { node, cost, .. }| Event::Meet { node, cost }))
                .chain(self.rounds.iter().skip(1).filter(is_pass).map(|_| Event::Pass))
        })
    }

    #[inline(always)]
    fn propose(&mut self, node: Node, cost: C, side: Side, effect: Effect, origin: Origin) {
        if node as usize >= self.latest.len() {
            self.make_room(node as usize + 1);
        }
        let (id, latest) = (self.paths.len() as Id, &mut self.latest[node as usize]);
        let (earlier, left) =
            if effect.is_accepted() { (replace(latest, id), NONE) } else { (*latest, 0) };
        if effect == Effect::Improved
            && let Some(beaten) = self.newest_on(side, earlier)
        {
            self.leave(beaten);
        }
        self.paths.push(Path { cost, node, earlier, left, side, effect, origin });
    }

    /// Ignored if the node is not on the frontier and never was.
    #[inline(always)]
    fn expand(&mut self, node: Node, side: Side, path: Option<Id>) {
        let latest = || self.newest_on(side, *self.latest.get(node as usize)?);
        let is_its_own = |&id: &Id| self.paths.get(id as usize).is_some_and(|it| it.node == node);
        let Some(path) = path.filter(is_its_own).or_else(latest) else { return };
        let earlier = replace(&mut self.expanded[node as usize], self.steps.len() as u32 + 1);
        self.has_repeats |= earlier != 0;
        self.steps.push(Step { path, first_relaxation: self.paths.len() as Id, earlier });
        self.leave(path);
    }

    #[inline(always)]
    fn leave(&mut self, id: Id) {
        let left = &mut self.paths[id as usize].left;
        *left = (self.steps.len() as u32).min(*left);
    }

    /// The first path on this side among `id` and those earlier than it.
    #[inline(always)]
    fn newest_on(&self, side: Side, mut id: Id) -> Option<Id> {
        loop {
            let path = self.paths.get(id as usize)?;
            if path.side == side {
                return Some(id);
            }
            id = path.earlier;
        }
    }

    #[cold]
    fn drop_path(&mut self, id: Id) {
        if self.paths.get(id as usize).is_some_and(|path| path.left == NONE) {
            self.leave(id);
            self.dropped.insert(self.dropped.partition_point(|&other| other < id), id);
        }
    }

    #[cold]
    fn make_room(&mut self, node_count: usize) {
        self.latest.resize(node_count, NONE);
        self.expanded.resize(node_count, 0);
    }

    #[cold]
    fn begin_round(&mut self, bound: Option<C>) {
        if self.paths.is_empty() {
            self.rounds.clear();
        }
        let first_path = if bound.is_some() { self.paths.len() as Id } else { 0 };
        self.rounds.push(Round { after: self.steps.len(), bound, first_path });
    }
}

impl<C: Copy + Default> Listener<C> for Trace<C> {
    fn begin(&mut self, node_count: usize) {
        if self.paths.len() > self.latest.len() / WIPE_SHARE {
            self.make_room(0);
        } else {
            for node in self.paths.iter().map(|path| path.node as usize) {
                (self.latest[node], self.expanded[node]) = (NONE, 0);
            }
        }
        self.make_room(node_count);
        self.paths.clear();
        self.steps.clear();
        self.meetings.clear();
        self.scans.clear();
        self.dropped.clear();
        self.far_parents.clear();
        self.has_repeats = false;
        self.begin_round(None);
    }

    #[inline(always)]
    fn hear(&mut self, event: Event<C>) {
        let step = self.steps.len();
        match event {
            Event::Round { bound } => self.begin_round(Some(bound)),
            Event::Pass => self.begin_round(None),
            Event::Start { node, side } => {
                self.propose(node, C::default(), side, Effect::Discovered, Origin::Nothing);
            }
            Event::Expand { node, side, path } => self.expand(node, side, path),
            Event::Relax { node, cost, effect, from_parent } => {
                let Some(&Step { path, .. }) = self.steps.last() else { return };
                let mut origin = Origin::Expanded;
                if from_parent && let Some(parent) = self.parent(path) {
                    self.far_parents.push([self.path_count(), parent]);
                    origin = Origin::ParentOfExpanded;
                }
                self.propose(node, cost, self.paths[path as usize].side, effect, origin);
            }
            Event::Drop { path } => self.drop_path(path),
            Event::Scan { from, to } => self.scans.push((step as u32, [from, to])),
            Event::Meet { node, cost } => self.meetings.push(Meeting { node, cost, step }),
        }
    }

    #[inline(always)]
    fn wants_rejections(&self) -> bool {
        self.keeps_rejections
    }
}

impl<C: Copy + Default> Default for Trace<C> {
    fn default() -> Self {
        Self::new()
    }
}

impl<C: Copy + Default> FromIterator<Event<C>> for Trace<C> {
    fn from_iter<T: IntoIterator<Item = Event<C>>>(events: T) -> Self {
        let mut trace = Self::new();
        events.into_iter().for_each(|event| trace.hear(event));
        trace
    }
}
