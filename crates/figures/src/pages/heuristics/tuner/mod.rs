//! A\* on a few vertices, each with a slider for its heuristic.

mod census;
mod draw;
mod examples;
mod view;

use course::Audit;
use pathcore::{Algorithm, Conventions, Cost, Node, Query, Revisit};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

pub use census::census;
pub use examples::Example;

use crate::kit::{
    figure::{Figure, Key},
    link::{self, LinkError},
    picture::{Scene, Surface},
    player::Player,
    pointer::{Gesture, Pointer, Tracker},
    solution::Solution,
};
use draw::Layout;
use examples::Row;

const LINK_VERSION: u32 = 1;
const STEPS_PER_SECOND: f64 = 0.9;

/// What A\* does with a cheaper path to a vertex that it has expanded.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub enum Form {
    Graph,
    Reopening,
    Tree,
}

impl Form {
    /// Links store a form by its place in this list.
    pub const ALL: [Self; 3] = [Self::Graph, Self::Reopening, Self::Tree];

    fn conventions(self) -> Conventions {
        let mut conventions = Conventions::default();
        conventions.revisit = match self {
            Self::Graph => Revisit::Never,
            Self::Reopening => Revisit::Cheaper,
            Self::Tree => Revisit::Always,
        };
        conventions
    }
}

#[derive(Clone, Debug, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Command {
    /// Sets the heuristic at the vertex of this name.
    Set(char, Cost),
    Zero,
    /// Sets it to the true cost everywhere.
    Perfect,
    Form(Form),
    Reset,
    Dismiss,
}

pub struct Tuner {
    example: Example,
    row: &'static Row,
    true_costs: Vec<Cost>,
    heuristic: Vec<Cost>,
    form: Form,
    solution: Solution,
    audit: Audit,
    player: Player,
    hand: Tracker<Node>,
    /// The slider under the mouse.
    hovered: Option<Node>,
    /// The slider that the arrow keys move.
    focused: Option<Node>,
    inspected: Option<Node>,
    alert: Option<String>,
}

fn search(row: &Row, heuristic: &[Cost], form: Form) -> (Solution, Audit) {
    let graph = row.graph();
    let mut query = Query::new(Algorithm::AStar, row.start(), [row.goal()]);
    query.conventions = Some(form.conventions());
    let solution = super::solve(&graph, &|node| heuristic[node as usize], query);
    let cheapest = Some(row.true_costs()[row.start() as usize]);
    (Solution { cheapest, ..solution }, Audit::new(&graph, heuristic, &[row.goal()]))
}

impl Tuner {
    fn search_again(&mut self) {
        (self.solution, self.audit) = search(self.row, &self.heuristic, self.form);
        self.player.load(self.solution.steps(), STEPS_PER_SECOND);
        self.player.finish();
    }

    fn h(&self, node: Node) -> Cost {
        self.heuristic[node as usize]
    }

    /// The goal's stays at 0.
    fn set(&mut self, node: Node, value: Cost) {
        if node < self.row.goal() {
            self.heuristic[node as usize] = value.clamp(0, self.row.highest);
            self.search_again();
        }
    }

    /// Along it, the true cost falls by just what each step costs.
    fn cheapest_route(&self) -> Vec<Node> {
        let left = |node: Node| self.true_costs[node as usize];
        let next = |&node: &Node| {
            let mut arcs = self.row.arcs();
            arcs.find(|&(from, to, cost)| from == node && left(from) == cost + left(to))
                .map(|arc| arc.1)
        };
        std::iter::successors(Some(self.row.start()), next).collect()
    }

    fn is_changed(&self) -> bool {
        self.heuristic != self.row.heuristic || self.form != Form::Graph
    }

    fn read_link(&self, text: &str) -> Result<(Form, Vec<Cost>), LinkError> {
        let numbers: Vec<u8> = link::split_numbers(link::open(LINK_VERSION, text)?)?;
        let [form, values @ ..] = &numbers[..] else { return Err(LinkError::Damaged) };
        // Only one graph offers a choice of form.
        let forms = if self.example == Example::Consistent { &Form::ALL } else { &Form::ALL[..1] };
        let heuristic = Vec::from_iter(values.iter().map(|&value| Cost::from(value)).chain([0]));
        let fits = heuristic.len() == self.heuristic.len()
            && heuristic.iter().all(|&value| value <= self.row.highest);
        let form = forms.get(usize::from(*form)).filter(|_| fits).ok_or(LinkError::Damaged)?;
        Ok((*form, heuristic))
    }
}

impl Figure for Tuner {
    type Spec = Example;
    type Command = Command;
    type View = view::View;

    fn new(example: Example) -> Self {
        let row = example.row();
        let (solution, audit) = search(row, row.heuristic, Form::Graph);
        let mut player = Player::default();
        player.load(solution.steps(), STEPS_PER_SECOND);
        Self {
            example,
            row,
            true_costs: row.true_costs(),
            heuristic: row.heuristic.into(),
            form: Form::Graph,
            solution,
            audit,
            player,
            hand: Tracker::default(),
            hovered: None,
            focused: None,
            inspected: None,
            alert: None,
        }
    }

    fn apply(&mut self, command: Command) {
        self.alert = None;
        match command {
            Command::Set(name, value) => {
                let node = self.row.names.find(name).map_or(self.row.goal(), |at| at as Node);
                return self.set(node, value);
            }
            Command::Zero => self.heuristic.fill(0),
            Command::Perfect => self.heuristic.clone_from(&self.true_costs),
            Command::Form(form) => self.form = form,
            Command::Reset => {
                (self.heuristic, self.form) = (self.row.heuristic.into(), Form::Graph)
            }
            Command::Dismiss => return,
        }
        self.search_again();
    }

    fn reset(&mut self) {
        self.apply(Command::Reset);
    }

    fn view(&self) -> view::View {
        self.describe()
    }

    fn player(&mut self) -> &mut Player {
        &mut self.player
    }

    fn scene(&self, _: usize, surface: Surface) -> Scene {
        self.draw(surface)
    }

    fn point(&mut self, pointer: Pointer) -> bool {
        let (layout, at) = (Layout::new(self.row, pointer.surface()), pointer.at());
        let column = layout.column_at(at);
        let is_on = |centre| at.distance(centre) <= layout.reach();
        let vertex = Some(column).filter(|&node| is_on(layout.vertex(node)));
        let slider = Some(column).filter(|&node| node < self.row.goal() && layout.is_on_slider(at));
        let knob = slider.filter(|&node| is_on(layout.knob(node, self.h(node))));
        // A finger elsewhere on a slider may be on its way to scroll the page.
        let held = if pointer.touch { knob } else { slider };
        match self.hand.follow(pointer, || held) {
            Some(Gesture::Hover) => (self.hovered, self.inspected) = (slider, vertex),
            Some(Gesture::Leave) => (self.hovered, self.inspected) = (None, None),
            Some(Gesture::Grab(_)) => self.inspected = None,
            Some(Gesture::Drag { held, .. }) => self.set(held, layout.value_at(at)),
            Some(Gesture::Tap(_)) => {
                self.inspected = vertex.filter(|_| !pointer.touch || vertex != self.inspected);
                slider.inspect(|&node| self.set(node, layout.value_at(at)));
            }
            _ => {}
        }
        self.hand.is_holding()
    }

    fn press(&mut self, key: Key) -> bool {
        let node = self.focused.unwrap_or(0);
        match (key.name.as_str(), key.arrow()) {
            ("Focus", _) => self.focused = Some(node),
            ("Blur", _) => return self.focused.take().inspect(|_| self.inspected = None).is_some(),
            ("Escape", _) => return self.inspected.take().is_some(),
            ("Enter", _) => self.inspected = Some(node).filter(|_| self.inspected.is_none()),
            (_, Some((across, down))) => {
                let node = node.saturating_add_signed(across).min(self.row.goal());
                (self.focused, self.inspected) = (Some(node), None);
                if down != 0 {
                    self.set(node, self.h(node) - Cost::from(down));
                }
            }
            _ => return false,
        }
        true
    }

    fn link(&self) -> Option<String> {
        let form = Form::ALL.iter().position(|&form| form == self.form)? as u64;
        let values = (0..self.row.goal()).map(|node| self.h(node) as u64);
        let payload = link::join_numbers([form].into_iter().chain(values));
        self.is_changed().then(|| link::seal(LINK_VERSION, &payload))
    }

    fn open_link(&mut self, text: &str) {
        match self.read_link(text) {
            Ok(settings) => {
                ((self.form, self.heuristic), self.alert) = (settings, None);
                self.search_again();
            }
            Err(error) => self.alert = Some(format!("{error} The figure has ignored it.")),
        }
    }
}
