//! Draws candidates: graphs whose edges cannot cross, with their weights and a heuristic.

use course::lowest_costs;
use pathcore::{Algorithm, Cost, Dice, Graph, Node};
use pathfiles::graphs::{Edge, NamedGraph, UNIT, Vertex};

use crate::{Request, Variant};

/// Across and down, in the pixels of the page's picture.
pub type Place = (i32, i32);

/// The side of a grid's cell.
pub const CELL: i32 = 104;
/// In name order. `I` would pass for a 1.
const NAMES: [&str; 12] = ["A", "B", "C", "D", "E", "F", "G", "H", "J", "K", "L", "S"];
const HEIGHT: i32 = 330;
const MARGIN: i32 = 52;

#[derive(Clone, Debug)]
pub struct Sketch {
    pub graph: NamedGraph,
    pub places: Vec<Place>,
    pub extent: Place,
    pub start: Node,
    pub goal: Node,
}

/// A picture with no names or numbers. The start is its first place, and the goal usually its last.
struct Outline {
    places: Vec<Place>,
    extent: Place,
    edges: Vec<(usize, usize)>,
}

/// `None` if the goal or some other vertex is out of reach.
pub fn draw(request: &Request, dice: &mut Dice) -> Option<Sketch> {
    let is_grid = request.variant == Variant::Grid;
    let has_negative =
        request.variant == Variant::Negative || request.algorithm == Algorithm::BellmanFord;
    let is_directed = has_negative || request.algorithm == Algorithm::Topological;
    let count = request.vertices as usize;
    let outline = if is_grid { lattice(count, dice) } else { columns(request, dice) };

    // Letters are dealt at random, so that the alphabet is no guide to the picture.
    let letters = NAMES.into_iter().filter(|name| !["G", "S"].contains(name)).take(count - 2);
    let mut dealt = Vec::from_iter(letters);
    shuffle(&mut dealt, dice);
    // Iterative deepening would take pages to cross a wide picture, so its goal is nearer.
    let goal =
        if request.algorithm == Algorithm::IterativeDeepening { count.min(8) } else { count } - 1;
    dealt.insert(0, "S");
    dealt.insert(goal, "G");
    let names = Vec::from_iter(NAMES.into_iter().filter(|name| dealt.contains(name)));
    let node = |place: usize| names.partition_point(|name| *name < dealt[place]) as Node;

    let mut edges = Vec::new();
    for &(from, to) in &outline.edges {
        let (from, to) = (node(from), node(to));
        let (from, to) = match is_directed {
            false => (from.min(to), from.max(to)),
            true if request.algorithm != Algorithm::Topological && dice.below(5) == 0 => (to, from),
            true => (from, to),
        };
        let weight = if is_grid { 1 } else { 1 + dice.below(9) as Cost };
        edges.push(Edge { from, to, weight: weight * UNIT, one_way: is_directed });
    }
    if has_negative {
        let chosen = dice.below(edges.len());
        edges[chosen].weight = -(2 + dice.below(5) as Cost) * UNIT;
    }
    tiny_sort::stable::sort_by_key(&mut edges, |edge| (edge.from, edge.to));

    let vertices = names.iter().map(|&name| Vertex { name: name.into(), heuristic: None });
    let graph = NamedGraph { vertices: vertices.collect(), edges, is_fine: false };
    let mut places = vec![(0, 0); count];
    (0..count).for_each(|place| places[node(place) as usize] = outline.places[place]);
    let (start, goal) = (node(0), node(goal));
    let mut sketch = Sketch { graph, places, extent: outline.extent, start, goal };
    let network = sketch.graph.network();
    network.reachable(&[start]).iter().all(|&is_reached| is_reached).then_some(())?;
    if request.algorithm.uses_heuristic() {
        let mut values = sketch.heuristic(&network, request.variant, dice);
        if request.algorithm == Algorithm::Beam && request.variant == Variant::Plain {
            lower_twins(&mut values);
        }
        let vertices = sketch.graph.vertices.iter_mut();
        vertices.zip(values).for_each(|(vertex, value)| vertex.heuristic = Some(value));
    }
    Some(sketch)
}

impl Sketch {
    /// Admissible, and 0 only at the goal. Every edge must be two-way.
    fn heuristic(&self, network: &Graph, variant: Variant, dice: &mut Dice) -> Vec<Cost> {
        if variant == Variant::Grid {
            let (x, y) = self.places[self.goal as usize];
            let manhattan = |at: &Place| ((at.0 - x).abs() + (at.1 - y).abs()) / CELL;
            return self.places.iter().map(|at| Cost::from(manhattan(at)) * UNIT).collect();
        }
        let slack = if variant == Variant::Inconsistent { 1 } else { 2 };
        let below = |cost: Option<Cost>| match cost.unwrap_or(0) / UNIT {
            0 => 0,
            truth => (truth - dice.below((truth / slack + 1) as usize) as Cost).max(1) * UNIT,
        };
        let mut values =
            Vec::from_iter(lowest_costs(network, &[self.goal], &[]).into_iter().map(below));
        let is_steep = |values: &[Cost], &(from, to, weight): &(Node, Node, Cost)| {
            values[from as usize] > values[to as usize] + weight
        };
        while variant != Variant::Inconsistent
            && let Some(&(from, to, weight)) =
                network.arcs().iter().find(|it| is_steep(&values, it))
        {
            values[from as usize] = values[to as usize] + weight;
        }
        values
    }
}

/// A beam compares whole levels by heuristic alone, so that few candidates would be without a tie.
fn lower_twins(values: &mut [Cost]) {
    for last in 0..values.len() {
        while values[last] > UNIT && values[..last].contains(&values[last]) {
            values[last] -= UNIT;
        }
    }
}

/// Columns from left to right, with the ends alone in theirs. The places go down one column and up
/// the next, and every edge runs from an earlier place to a later one.
fn columns(request: &Request, dice: &mut Dice) -> Outline {
    let count = request.vertices as usize;
    let shapes: &[&[usize]] = match count {
        5 => &[&[3]],
        // A beam of two drops nothing from a level of two.
        6 if request.algorithm == Algorithm::Beam => &[&[3, 1]],
        6 => &[&[2, 2]],
        7 => &[&[2, 3], &[3, 2]],
        8 => &[&[3, 3], &[2, 2, 2]],
        9 => &[&[2, 3, 2]],
        10 => &[&[3, 2, 3]],
        11 => &[&[3, 3, 3]],
        _ => &[&[3, 2, 3, 2], &[2, 3, 2, 3]],
    };
    let sizes = [&[1], shapes[dice.below(shapes.len())], &[1]].concat();
    let gaps = sizes.len() as i32 - 1;
    let extent = ((2 * MARGIN + 112 * gaps).max(480), HEIGHT);
    let (mut places, mut edges) = (Vec::new(), Vec::new());
    let (mut before, mut is_upward) = (Vec::new(), dice.below(2) == 0);
    for (across, &size) in (0..).zip(&sizes) {
        // From top to bottom.
        let mut column = Vec::from_iter(places.len()..places.len() + size);
        edges.extend(column.windows(2).map(|pair| (pair[0], pair[1])));
        let x = MARGIN + (extent.0 - 2 * MARGIN) * across / gaps;
        let rise = [0, 0, 76, HEIGHT / 2 - MARGIN][size] * if is_upward { -1 } else { 1 };
        for row in 0..size as i32 {
            let y = HEIGHT / 2 - rise + 2 * rise * row / (size as i32 - 1).max(1);
            places.push((x + dice.below(13) as i32 - 6, y + dice.below(13) as i32 - 6));
        }
        if is_upward {
            column.reverse();
        }
        edges.extend(strip(&before, &column, dice));
        (before, is_upward) = (column, !is_upward);
    }
    for _ in 0..dice.below(count / 3 + 1) {
        let chosen = dice.below(edges.len());
        let degree = |place| edges.iter().filter(|edge| edge.0 == place || edge.1 == place).count();
        if degree(edges[chosen].0) > 2 && degree(edges[chosen].1) > 2 {
            edges.remove(chosen);
        }
    }
    Outline { places, extent, edges }
}

/// Laces two columns together from top to bottom. Neither end ever goes back up, so no edges cross.
fn strip(left: &[usize], right: &[usize], dice: &mut Dice) -> Vec<(usize, usize)> {
    let (mut edges, mut one, mut other) = (Vec::new(), 0, 0);
    while one < left.len() && other < right.len() {
        edges.push((left[one], right[other]));
        let moves_left = other + 1 == right.len() || one + 1 < left.len() && dice.below(2) == 0;
        *(if moves_left { &mut one } else { &mut other }) += 1;
    }
    edges
}

/// The centres of a grid's cells: three rows of five.
pub fn cells() -> impl Iterator<Item = Place> {
    (0..15).map(|cell| (CELL / 2 + cell % 5 * CELL, CELL / 2 + 9 + cell / 5 * CELL))
}

/// A grid, of which all but `count` cells are walls.
fn lattice(count: usize, dice: &mut Dice) -> Outline {
    let mut places = Vec::from_iter(cells());
    shuffle(&mut places, dice);
    places.truncate(count);
    let are_adjacent = |&(one, other): &(usize, usize)| {
        (places[one].0 - places[other].0).abs() + (places[one].1 - places[other].1).abs() == CELL
    };
    let pairs = (0..count).flat_map(|other| (0..other).map(move |one| (one, other)));
    Outline { edges: pairs.filter(are_adjacent).collect(), places, extent: (5 * CELL, HEIGHT) }
}

fn shuffle<T>(items: &mut [T], dice: &mut Dice) {
    (1..items.len()).rev().for_each(|last| items.swap(last, dice.below(last + 1)));
}
