//! What the graph looks like at one beat. `markup` draws that.

mod markup;

use pathcore::{Algorithm, Effect, Id, Node, Order, Side, Standing};

use super::{case::Case, stage::Stage};
use crate::kit::{
    network::{
        diagram::Spot,
        placement::{Lozenge, SHARES, half_pill},
    },
    picture::Point,
    words,
};

pub struct Picture<'a> {
    case: &'a Case,
    vertices: Vec<VertexLook>,
    edges: Vec<EdgeLook>,
    /// What the reader has picked, to change it.
    chosen: Option<Spot>,
}

#[derive(Clone, Debug)]
struct VertexLook {
    standing: Standing,
    is_relaxed: bool,
    is_current: bool,
    is_routed: bool,
    badge: Option<String>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
struct EdgeLook {
    part: Part,
    is_offering: bool,
}

/// What an edge is to the search, the least first.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
enum Part {
    #[default]
    Idle,
    Tentative,
    Tree,
    Routed,
    Cycle,
}

impl<'a> Picture<'a> {
    /// Without a `stage` it shows the question alone: the graph, and any guesses.
    pub fn new(case: &'a Case, stage: Option<&Stage>, chosen: Option<Spot>) -> Self {
        let task = case.task();
        let untouched = |guess: i64| VertexLook {
            standing: Standing::Unseen,
            is_relaxed: false,
            is_current: false,
            is_routed: false,
            badge: task.uses_guesses().then(|| format!("h={}", task.graph.text(guess))),
        };
        let vertices = task.estimates().into_iter().map(untouched).collect();
        let edges = vec![EdgeLook::default(); task.graph.edges.len()];
        let mut picture = Self { case, vertices, edges, chosen };
        stage.inspect(|stage| picture.show(stage));
        picture
    }

    fn show(&mut self, stage: &Stage) {
        let record = stage.record;
        let mut turns = vec![None; self.vertices.len()];
        let round = record.trace.rounds()[stage.moment.round].after;
        for (node, step) in record.order().zip(1..).take(stage.taken).skip(round) {
            turns[node as usize] = Some(step);
        }
        for node in self.case.network.nodes() {
            let look = &mut self.vertices[node as usize];
            look.standing = stage.in_truth(stage.moment.standing(node));
            look.badge = badge(stage, node, turns[node as usize]);
            for (id, standing) in stage.moment.paths_to(node) {
                let is_settled = stage.in_truth(standing) == Standing::Closed;
                self.raise(stage, id, if is_settled { Part::Tree } else { Part::Tentative });
            }
        }
        if let Some(current) = stage.current() {
            let look = &mut self.vertices[record.trace.relaxation(current).node as usize];
            (look.is_current, look.standing) = (true, stage.in_truth(Standing::Closed));
            record.trace.lineage(current).for_each(|id| self.raise(stage, id, Part::Tree));
        }
        for (id, bid) in stage
            .offers()
            .zip(stage.bids(stage.offers()))
            .filter(|(_, bid)| !matches!(bid.effect, Effect::Closed | Effect::Cycle))
        {
            self.vertices[bid.node as usize].is_relaxed |= bid.effect.is_accepted();
            self.case.carrier(record, id).inspect(|&index| self.edges[index].is_offering = true);
        }
        for id in stage.route() {
            self.vertices[record.trace.relaxation(id).node as usize].is_routed = true;
            self.raise(stage, id, Part::Routed);
        }
        for (&from, &to) in stage.cycle().iter().zip(stage.cycle().iter().cycle().skip(1)) {
            let weight = |&index: &usize| stage.task.graph.edges[index].weight;
            let cheapest = self.case.edges_leading(from, to).min_by_key(weight);
            cheapest.inspect(|&index| self.edges[index].part = Part::Cycle);
            self.vertices[from as usize].is_routed = true;
        }
    }

    /// Gives the edge that carried a bid at least this part.
    fn raise(&mut self, stage: &Stage, id: Id, part: Part) {
        if let Some(index) = self.case.carrier(stage.record, id) {
            self.edges[index].part = self.edges[index].part.max(part);
        }
    }

    fn edge_spot(&self, index: usize) -> Spot {
        (self.vertices.len() + index) as Spot
    }

    /// A vertex's badge. One that is narrower than the room kept for it stays on the vertex's side.
    fn badge(&self, node: Node) -> Option<(Point, &str)> {
        let text = self.vertices[node as usize].badge.as_deref()?;
        let at = self.case.placement.badges[node as usize];
        let slack = (self.case.sizes.badge - half_pill(text.chars().count())).max(0.0);
        Some((at.shifted((self.case.network.at(node).x - at.x).clamp(-slack, slack), 0.0), text))
    }

    /// Each weight on show: its edge, its place and its text. A crowded graph shows those of the
    /// edges in play that have room.
    fn weights(&self) -> Vec<(usize, Point, String)> {
        let Case { network, placement, sizes, .. } = self.case;
        let text = |index: usize| self.case.graph().text(self.case.graph().edges[index].weight);
        if !self.case.is_crowded() {
            return placement
                .weights
                .iter()
                .enumerate()
                .map(|(index, &at)| (index, at, text(index)))
                .collect();
        }
        let mut taken = network.lozenges();
        taken.extend(placement.labels(sizes.badge));
        let is_in_play = |&index: &usize| {
            let (look, edge) = (self.edges[index], &network.edges[index]);
            let is_picked =
                [self.edge_spot(index), edge.from, edge.to].map(Some).contains(&self.chosen);
            look.is_offering || look.part >= Part::Routed || is_picked
        };
        let with_room = |index: usize| {
            let text = text(index);
            let places = SHARES.map(|share| {
                Lozenge::pill(placement.curves[index].at(share), half_pill(text.len()))
            });
            let pill =
                places.into_iter().find(|pill| taken.iter().all(|other| other.gap(pill) > 0.0))?;
            taken.push(pill);
            Some((index, pill.at, text))
        };
        (0..self.edges.len()).filter(is_in_play).filter_map(with_room).collect()
    }
}

/// The number that decides a vertex's turn, or else the `turn` that it had.
fn badge(stage: &Stage, node: Node, turn: Option<usize>) -> Option<String> {
    let Stage { task, record, moment, .. } = stage;
    let cost = |id| {
        let bid = record.trace.relaxation(id);
        format!(
            "{}{}",
            if bid.side == Side::Backward { "←" } else { "" },
            task.graph.text(bid.cost)
        )
    };
    // Under tree search, a vertex may wait on other paths while it is taken on this one.
    let current = stage.current().filter(|&id| {
        record.trace.relaxation(id).node == node && task.algorithm != Algorithm::Bidirectional
    });
    let costs: Vec<_> = match current {
        Some(id) => vec![cost(id)],
        None => moment.paths_to(node).map(|(id, _)| cost(id)).collect(),
    };
    let cost = if costs.is_empty() { "∞".into() } else { costs.join(" ") };
    let guess = task.graph.text(record.estimate(node));
    match (task.algorithm, task.algorithm.order()) {
        (Algorithm::IdaStar, _) | (_, Order::LowestF) => Some(format!("{cost}+{guess}")),
        (Algorithm::BellmanFord, _) | (_, Order::LowestG) => Some(cost),
        (_, Order::LowestH) => Some(guess),
        (_, Order::Fifo | Order::Lifo) => turn.map(words::ordinal),
    }
}
