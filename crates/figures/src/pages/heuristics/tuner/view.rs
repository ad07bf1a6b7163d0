//! What a tuner tells the page.

use pathcore::{Cost, Node, Standing, Verdict};
use schemars::JsonSchema;
use serde::Serialize;

use super::{Form, Tuner, draw::Layout};
use crate::kit::{
    figure::BoardView,
    inspection::{Inspection, Question},
    picture::Surface,
    player::PlayerView,
    readout::Readout,
    words,
};

/// The board's shape on a desktop.
const COLS: u32 = 7;
const ROWS: u32 = 4;

#[derive(Clone, Debug, Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct View {
    pub player: PlayerView,
    pub runs: [Readout; 1],
    pub boards: [BoardView; 1],
    pub inspection: Option<Inspection>,
    pub form: Form,
    pub admissible: Property,
    pub consistent: Property,
    pub narration: String,
    /// The names of all the vertices expanded, in order.
    pub order: Vec<&'static str>,
    pub heuristic: Vec<Cost>,
    pub true_costs: Vec<Cost>,
    pub is_changed: bool,
    pub alert: Option<String>,
    /// For screen readers.
    pub spoken: String,
}

/// Whether the heuristic has a property, and why.
#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct Property {
    pub holds: bool,
    pub name: &'static str,
    pub reason: String,
}

impl Tuner {
    pub(super) fn describe(&self) -> View {
        let Self { row, solution, .. } = self;
        let cost = solution.cost().map(|cost| (cost as f64, cost.to_string()));
        let readout = Readout {
            from: row.name(row.start()).into(),
            to: row.name(row.goal()).into(),
            count: words::counted(self.player.step(), "expansion"),
            ..Readout::new(solution, cost, self.player.is_at_end())
        };
        let cursor = match self.hovered {
            _ if self.hand.is_holding() => "grabbing",
            Some(_) => "grab",
            None => "auto",
        };
        let values = row.nodes().map(|node| format!("{} {}", row.name(node), self.h(node)));
        let edges = row.edges.iter().map(|&(from, to, cost)| {
            format!("{} to {} costs {cost}", row.name(from), row.name(to))
        });
        let label = format!(
            "A graph with a slider for each vertex. {}. The heuristic is {}. {}",
            Vec::from_iter(edges).join(", "),
            Vec::from_iter(values).join(", "),
            self.conclusion()
        );
        let (inspection, narration) = (self.inspected.map(|node| self.card(node)), self.narrate());
        let spoken = match (self.focused, &inspection) {
            (Some(_), Some(card)) => card.spoken(),
            (Some(node), None) => format!(
                "{}: h is {}, and the true cost {}. {narration}",
                row.name(node),
                self.h(node),
                self.true_costs[node as usize]
            ),
            _ if self.player.is_playing() || self.hand.is_holding() => String::new(),
            _ => narration.clone(),
        };
        View {
            player: self.player.view(),
            runs: [readout],
            boards: [BoardView { cols: COLS, rows: ROWS, cursor, label }],
            inspection,
            form: self.form,
            admissible: self.admissibility(),
            consistent: self.consistency(),
            narration,
            order: self.order(),
            heuristic: self.heuristic.clone(),
            true_costs: self.true_costs.clone(),
            is_changed: self.is_changed(),
            alert: self.alert.clone(),
            spoken,
        }
    }

    fn admissibility(&self) -> Property {
        let (name, reason) = match self.audit.overestimate {
            None => ("Admissible", "no h is above its true cost.".into()),
            Some((node, cost)) => (
                "Not admissible",
                format!(
                    "h({}) is {}, but the true cost is {cost}.",
                    self.row.name(node),
                    self.h(node)
                ),
            ),
        };
        Property { holds: self.audit.is_admissible(), name, reason }
    }

    fn consistency(&self) -> Property {
        let (name, reason) = match self.audit.inconsistency {
            None => ("Consistent", "h never falls by more than a step costs.".into()),
            Some((from, to, cost)) => {
                let fall = self.h(from) - self.h(to);
                let [from, to] = [from, to].map(|node| self.row.name(node));
                ("Not consistent", format!("{from} to {to} costs {cost}, but h falls by {fall}."))
            }
        };
        Property { holds: self.audit.is_consistent(), name, reason }
    }

    fn order(&self) -> Vec<&'static str> {
        let expansions = self.solution.replay.expansions(usize::MAX);
        expansions.map(|expansion| self.row.name(expansion.of.node)).collect()
    }

    /// `S–A–G`
    fn path_text(&self, path: &[Node]) -> String {
        Vec::from_iter(path.iter().map(|&node| self.row.name(node))).join("–")
    }

    fn conclusion(&self) -> String {
        let solution = &self.solution;
        let (route, cost) = (self.path_text(solution.route()), solution.cost().unwrap_or(0));
        let ending = match solution.verdict() {
            Verdict::Cheapest => "the least there is".into(),
            _ => format!(
                "but {} costs {}",
                self.path_text(&self.cheapest_route()),
                self.true_costs[self.row.start() as usize]
            ),
        };
        format!(
            "It expands {}. Its route, {route}, costs {cost}, {ending}.",
            words::list(&self.order())
        )
    }

    fn narrate(&self) -> String {
        let (replay, step) = (&self.solution.replay, self.player.step());
        if self.player.is_at_end() {
            return self.conclusion();
        }
        let Some(expansion) = replay.expansion(step) else {
            return "Only S is on the frontier.".into();
        };
        let (node, g) = (expansion.of.node, expansion.of.cost);
        let again = if replay.last_expanded(node, step - 1).is_some() { " again" } else { "" };
        let f = g + self.h(node);
        let is_tied = replay.frontier(step - 1).into_iter().any(|other| {
            other != node
                && replay.best(other, step - 1).is_some_and(|it| it.cost + self.h(other) == f)
        });
        let lowest = if is_tied { "joint lowest" } else { "lowest" };
        let arcs = self.row.arcs().filter(|arc| arc.0 == node);
        let news =
            Vec::from_iter(arcs.filter_map(|(_, next, cost)| self.news(next, g + cost, step)));
        let name = self.row.name(node);
        format!("{name} is expanded{again}: its f, {f}, is the {lowest}. {}", news.join(" "))
    }

    /// What became of a path to `node`, if it is cheaper than the one that was known.
    fn news(&self, node: Node, cost: Cost, step: usize) -> Option<String> {
        let (replay, name) = (&self.solution.replay, self.row.name(node));
        let old = replay.best(node, step - 1).map(|path| path.cost).filter(|&old| cost < old)?;
        Some(match (replay.standing(node, step - 1), self.form) {
            (Standing::Closed, Form::Graph) => {
                format!("It reaches {name} for {cost}, not {old}, but {name} is closed. Too late.")
            }
            (Standing::Closed, Form::Reopening) => {
                format!("It reaches {name} for {cost}, not {old}, so {name} is reopened.")
            }
            (_, Form::Tree) => format!("A second path to {name}, for {cost}, joins the frontier."),
            _ => format!("It lowers the g of {name} from {old} to {cost}."),
        })
    }

    fn card(&self, node: Node) -> Inspection {
        let (width, height) = (COLS as f32 * 100.0, ROWS as f32 * 100.0);
        let at = Layout::new(self.row, Surface { width, height, dark: false }).vertex(node);
        let (name, true_cost) = (self.row.name(node), self.true_costs[node as usize]);
        let title = format!("Vertex {name}: truly {true_cost} from the goal");
        let card = Inspection { x: at.x / width, y: at.y / height, title, ..Inspection::default() };
        card.answering(&Question {
            solution: &self.solution,
            node,
            expanded: self.player.step(),
            relaxed: self.player.step(),
            heuristic: self.h(node),
            cost_text: &|cost| cost.to_string(),
            way_text: &|way| format!("Its path is {}.", self.path_text(way)),
        })
    }
}
