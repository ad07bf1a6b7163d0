//! The search tree: every path that has been proposed, each growing out of the one that it extends.

use std::collections::HashMap;

use pathcore::{Algorithm, Effect, Id, Order, Standing};

use super::stage::Stage;
use crate::kit::{
    markup::{Element, element, layer, pair, tile},
    network::placement::label,
    picture::Point,
    walkthrough::{Beat, Marks},
    words,
};

/// Of a larger tree, only the branch in play is drawn: so many levels, and so many children of each.
const MOST_NODES: usize = 150;
const LEVELS: usize = 6;
const CHILDREN: usize = 8;
/// The room that the page usually has, which decides whether the tree grows down or across.
const ROOM: Point = Point::new(360.0, 380.0);
const HEIGHT: f32 = 26.0;

/// It is laid out for the whole round, so that nothing wanders as it grows.
pub struct Tree<'a> {
    stage: &'a Stage<'a>,
    /// Each node's children. The roots are under `None`.
    children: HashMap<Option<Id>, Vec<Id>>,
    /// How many nodes the whole tree has, if some are left out.
    cut_from: Option<usize>,
}

/// The nodes' places, for a tree that grows one way.
struct Shape {
    grows_down: bool,
    /// How far along each level lies.
    levels: Vec<f32>,
    places: HashMap<Id, Point>,
    size: Point,
}

impl<'a> Tree<'a> {
    pub fn new(stage: &'a Stage<'a>) -> Self {
        let (record, round) = (stage.record, stage.moment.round);
        let (trace, next_round) = (&record.trace, record.trace.rounds().get(round + 1));
        let last_step = next_round.filter(|_| record.algorithm().deepens()).map(|next| next.after);
        let all = trace.remembered(last_step.unwrap_or(record.steps()));
        let belongs = |&id: &Id| {
            record.trace.relaxation(id).effect.is_accepted()
                || record.trace.relaxation(id).effect == Effect::CutOff
        };
        let mut nodes: Vec<Id> = all.clone().filter(belongs).collect();
        let cut_from = Some(nodes.len()).filter(|&count| count > MOST_NODES);
        if cut_from.is_some() {
            let latest = trace.expanded_path(stage.expanded).unwrap_or(all.start);
            let tip = stage.route().first().copied().unwrap_or(latest);
            let branch: Vec<Id> = record.trace.lineage(tip).take(LEVELS).collect();
            let offshoots = |&parent: &Id| {
                let children = nodes
                    .iter()
                    .copied()
                    .filter(move |&id| record.trace.parent(id) == Some(parent));
                children.take(CHILDREN)
            };
            nodes = branch.iter().flat_map(offshoots).chain(branch.iter().copied()).collect();
            tiny_sort::stable::sort(&mut nodes);
            nodes.dedup();
        }
        let mut children = HashMap::<_, Vec<_>>::new();
        for &id in &nodes {
            let parent =
                record.trace.parent(id).filter(|parent| nodes.binary_search(parent).is_ok());
            children.entry(parent).or_default().push(id);
        }
        Self { stage, children, cut_from }
    }

    /// How to read it.
    pub fn caption(&self) -> String {
        let numbers = match self.stage.problem.shown_order() {
            Order::LowestF => " and its g+h=f",
            Order::LowestG => " and its cost",
            Order::LowestH => " and its heuristic",
            Order::Fifo | Order::Lifo => "",
        };
        match self.cut_from {
            Some(count) => format!("Only the branch in play, of {} nodes.", words::count(count)),
            None => format!("Each path, with its step{numbers}."),
        }
    }

    pub fn markup(&self) -> Element {
        let (stage, record) = (self.stage, self.stage.record);
        let fit = |shape: &Shape| (ROOM.x / shape.size.x).min(ROOM.y / shape.size.y);
        let [down, across] = [true, false].map(|grows_down| self.shape(grows_down));
        // Textbooks draw it downwards, so that wins unless it is clearly smaller.
        let shape = if fit(&down).min(1.0) >= 0.85 * fit(&across).min(1.0) { down } else { across };

        let proposed = record.trace.proposed(stage.expanded);
        let made = if let Beat::Expand(_) = stage.beat { proposed.start } else { proposed.end };
        let mut ids: Vec<Id> = shape.places.keys().copied().filter(|&id| id < made).collect();
        tiny_sort::stable::sort(&mut ids);
        let (route, grown) = (stage.route(), || ids.iter().map(|id| (id, &shape.places[id])));
        let steps: HashMap<Id, usize> = (1..=stage.expanded)
            .filter_map(|step| record.trace.expanded_path(step))
            .zip(1..)
            .collect();
        let classes = |id: Id| self.classes(id, steps.contains_key(&id), route.contains(&id));
        let twigs = grown().filter_map(|(&id, &at)| {
            let parent = record.trace.parent(id)?;
            let from = *shape.places.get(&parent)?;
            let ends = match shape.grows_down {
                true => [
                    from.shifted(0.0, self.depth_of_labels(parent)),
                    at.shifted(0.0, -HEIGHT / 2.0),
                ],
                false => [
                    from.shifted(self.half_name(parent), 0.0),
                    at.shifted(-self.half_name(id), 0.0),
                ],
            };
            Some(
                element("path")
                    .class(classes(id))
                    .set("d", format_args!("M{}L{}", pair(ends[0]), pair(ends[1]))),
            )
        });
        let nodes =
            grown().map(|(&id, &at)| self.node(id, steps.get(&id)).class(classes(id)).at(at));
        let Point { x: width, y: height } = shape.size;
        element("svg")
            .set("viewBox", format_args!("0 0 {width} {height}"))
            .set("style", format_args!("--width:{width}px;--aspect:{}", width / height))
            .set("role", "img")
            .set(
                "aria-label",
                format_args!(
                    "The search tree, with {} on show. The table has the same steps.",
                    words::counted(grown().count(), "node")
                ),
            )
            .child(layer("twigs", twigs))
            .child(layer("nodes", nodes))
    }

    fn classes(&self, id: Id, is_expanded: bool, is_on_route: bool) -> String {
        let (stage, path) = (self.stage, self.stage.record.trace.relaxation(id));
        let is_superseded = match stage.record.algorithm() {
            Algorithm::BellmanFord => {
                stage.moment.best(path.node).is_some_and(|(best, _)| best != id)
            }
            _ => {
                !is_expanded
                    && stage.record.trace.left_at(id).is_some_and(|left| left <= stage.relaxed())
            }
        };
        let state = match path.effect {
            Effect::CutOff => "beyond",
            _ if is_superseded => "superseded",
            _ => {
                Marks::of(stage.shown(if is_expanded { Standing::Closed } else { Standing::Open }))
                    .state
            }
        };
        let is_relaxed = path.effect.is_accepted() && stage.proposed().contains(&id);
        Marks { state, is_relaxed, is_current: stage.current() == Some(id), is_on_route }.classes()
    }

    fn node(&self, id: Id, step: Option<&usize>) -> Element {
        let half = self.half_name(id);
        let step = step.map(|step| {
            element("text").class("turn").set("x", -half - 2.0).set("y", -11).text(step)
        });
        element("g")
            .child(tile("state", 2.0 * half, HEIGHT, HEIGHT / 2.0))
            .child(element("text").class("name").text(self.name(id)))
            .children(
                self.numbers(id)
                    .map(|numbers| element("text").class("numbers").set("y", 23).text(numbers)),
            )
            .children(step)
    }

    fn name(&self, id: Id) -> String {
        label(self.stage.problem.graph.name(self.stage.record.trace.relaxation(id).node))
    }

    fn numbers(&self, id: Id) -> Option<String> {
        self.stage.problem.path_numbers(self.stage.record, &self.stage.record.trace.relaxation(id))
    }

    fn half_name(&self, id: Id) -> f32 {
        (HEIGHT / 2.0).max(7.0 + 3.8 * self.name(id).chars().count() as f32)
    }

    /// How far a node and its numbers reach below its centre.
    fn depth_of_labels(&self, id: Id) -> f32 {
        HEIGHT / 2.0 + self.numbers(id).map_or(0.0, |_| 18.0)
    }

    fn width(&self, id: Id) -> f32 {
        let numbers = self.numbers(id).map_or(0, |numbers| numbers.len());
        let step = self.stage.record.steps().to_string().len() as f32 * 6.5;
        (2.0 * (self.half_name(id) + step) + 4.0).max(7.0 * numbers as f32 + 8.0)
    }

    fn children(&self, parent: Option<Id>) -> &[Id] {
        self.children.get(&parent).map_or(&[], Vec::as_slice)
    }

    fn shape(&self, grows_down: bool) -> Shape {
        let (mut levels, mut length, mut level) = (Vec::new(), 0.0, self.children(None).to_vec());
        while !level.is_empty() {
            let widest = level.iter().map(|&id| self.width(id)).fold(0.0, f32::max);
            let (room, inset) =
                if grows_down { (72.0, 26.0) } else { (widest + 14.0, widest / 2.0 + 8.0) };
            levels.push(length + inset);
            length += room;
            level = level.iter().flat_map(|&id| self.children(Some(id))).copied().collect();
        }
        let mut shape =
            Shape { grows_down, levels, places: HashMap::new(), size: Point::new(0.0, 0.0) };
        let breadth = self
            .children(None)
            .iter()
            .fold(8.0, |from, &root| self.spread(root, 0, from, &mut shape));
        shape.size = if grows_down {
            Point::new(breadth + 8.0, length)
        } else {
            Point::new(length, breadth + 8.0)
        };
        shape
    }

    /// The room that a node and all that grows from it take, across the way that the tree grows.
    fn breadth(&self, id: Id, grows_down: bool) -> f32 {
        let own = if grows_down { self.width(id) } else { self.depth_of_labels(id) + 20.0 };
        own.max(self.children(Some(id)).iter().map(|&child| self.breadth(child, grows_down)).sum())
    }

    /// Places a node and its descendants in the room that begins at `from`, and returns its end.
    fn spread(&self, id: Id, level: usize, from: f32, shape: &mut Shape) -> f32 {
        let (children, breadth) = (self.children(Some(id)), self.breadth(id, shape.grows_down));
        let needed: f32 = children.iter().map(|&child| self.breadth(child, shape.grows_down)).sum();
        let first = from + (breadth - needed) / 2.0;
        children.iter().fold(first, |from, &child| self.spread(child, level + 1, from, shape));
        let middle = from + breadth / 2.0;
        let at = match shape.grows_down {
            true => Point::new(middle, shape.levels[level]),
            false => Point::new(shape.levels[level], middle - 4.0),
        };
        shape.places.insert(id, at);
        from + breadth
    }
}
