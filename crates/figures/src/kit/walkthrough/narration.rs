//! What happens at each beat, in whole sentences.

use pathcore::{Node, Order, Relaxation};

use super::{Beat, Slide};
use crate::kit::words::list;

impl Slide<'_> {
    pub fn narration(self) -> String {
        let of = self.of;
        match (self.beat, self.current()) {
            (Beat::Take(_), Some(node)) => self.taking(node),
            (Beat::Offer(_), Some(node)) => self.offering(node),
            (Beat::Back(_), Some(node)) => format!(
                "{} got its offer from {}, so the route runs back through there.",
                of.name(self.route()[1]),
                of.name(node)
            ),
            (Beat::Begin, _) => format!(
                "The search has not begun. Only the start, {}, is on the frontier{}.",
                of.name(of.start()),
                if of.reads_cost() { ", with a cost so far of 0" } else { "" }
            ),
            _ => of.conclusion(),
        }
    }

    fn taking(self, node: Node) -> String {
        let of = self.of;
        let Some(held) = self.held(node) else { return String::new() };
        let (name, cost) = (of.name(node), of.cost_text(held.cost));
        let others = self.waiting();
        let ties = others.iter().any(|other| of.priority(other) == of.priority(&held));
        let key = of.cost_text(of.priority(&held).unwrap_or(0));
        let lowest = if ties { "ties for the lowest" } else { "has the lowest" };
        let reason = match of.order() {
            _ if others.is_empty() => "is alone on the frontier".into(),
            Order::Fifo => "is at the front of the queue".into(),
            Order::Lifo => "is on top of the stack".into(),
            Order::LowestF => format!(
                "{lowest} sum, {}",
                sum(&cost, &of.cost_text(of.guesses[node as usize]), &key)
            ),
            Order::LowestG => format!("{lowest} cost so far"),
            Order::LowestH => format!("{lowest} guess, {key}"),
        };
        let settled =
            if of.reads_cost() { format!(" and settled at {cost}") } else { String::new() };
        let ending =
            if of.goal() == Some(node) { " It is the goal: the search stops." } else { "" };
        format!("{name} {reason}, so it is taken{settled}.{ending}")
    }

    fn offering(self, node: Node) -> String {
        // Neighbours to which the same thing happens share a sentence.
        let mut groups: Vec<(Relaxation, Vec<&str>)> = Vec::new();
        for offer in self.offers() {
            let name = self.of.name(offer.node);
            let alike = |first: &Relaxation| self.fate(first, false) == self.fate(&offer, false);
            match groups.iter_mut().find(|group| alike(&group.0)) {
                Some((_, names)) if names.contains(&name) => {}
                Some((_, names)) => names.push(name),
                None => groups.push((offer, vec![name])),
            }
        }
        if groups.is_empty() {
            let name = self.of.name(node);
            return format!("{name} has no neighbour left to take, so it makes no offers.");
        }
        let sentence = |(offer, names): &(Relaxation, Vec<&str>)| {
            format!("{} {}.", list(names), self.fate(offer, names.len() > 1))
        };
        groups.iter().map(sentence).collect::<Vec<_>>().join(" ")
    }

    /// What an offer does to one neighbour, or to `several`: the rest of their sentence.
    fn fate(self, offer: &Relaxation, several: bool) -> String {
        let of = self.of;
        let (is, s, they) = if several { ("are", "", "they") } else { ("is", "s", "it") };
        let cost_at = |node| self.held(node).map_or(0, |held| held.cost);
        let so_far = offer.from.map_or(0, cost_at);
        let [so_far, step, total, held] =
            [so_far, offer.cost - so_far, offer.cost, cost_at(offer.node)]
                .map(|cost| of.cost_text(cost));
        let offered = format!("{is} offered {}", sum(&so_far, &step, &total));
        match (of.order(), offer.effect.is_accepted(), offer.old_cost) {
            (Order::Fifo, true, _) => format!("join{s} the back of the queue"),
            (Order::Fifo, false, _) => {
                format!("{is} in the queue already, and stay{s} put")
            }
            (Order::Lifo, _, None) => format!("{is} put on the stack"),
            (Order::Lifo, ..) => format!("{is} found again, and {is} stacked afresh"),
            (Order::LowestH, true, _) => format!("join{s} the frontier"),
            (Order::LowestH, false, _) => format!("{is} on the frontier already, and stay{s} put"),
            (Order::LowestG | Order::LowestF, true, None) => {
                format!("{offered} and join{s} the frontier")
            }
            (Order::LowestG | Order::LowestF, true, Some(old)) => {
                format!("{offered}, which beats the {} {they} held", of.cost_text(old))
            }
            (Order::LowestG | Order::LowestF, false, _) => {
                format!("{offered} but keep{s} the {held} {they} hold{s}")
            }
        }
    }
}

/// `1 + 4 = 5`, which no line break can split.
pub fn sum(one: &str, other: &str, total: &str) -> String {
    [one, "+", other, "=", total].join("\u{a0}")
}
