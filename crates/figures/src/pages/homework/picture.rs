//! What the graph looks like at one beat.

use exercises::CELL;
use pathcore::{Algorithm, Effect, Id, Node, Side, Standing};

use super::{case::Case, stage::Stage};
use crate::kit::{
    markup::{layer, tile},
    network::{
        diagram::{Diagram, Part, Spot, VertexLook},
        placement::{Lozenge, SHARES, half_pill},
    },
    picture::Point,
    walkthrough::{self, Marks},
};

/// Without a `stage` it shows the question alone: the graph, and any heuristic.
pub fn diagram<'a>(case: &'a Case, stage: Option<&Stage>, chosen: Option<Spot>) -> Diagram<'a> {
    let mut diagram = Diagram::new(&case.network, &case.placement, case.network.start);
    diagram.chosen = chosen;
    match stage {
        Some(stage) => show(&mut diagram, stage),
        None => {
            let problem = case.problem();
            let look = |(node, estimate)| {
                let badge = format!("h={}", problem.graph.text(estimate));
                let badge = problem.algorithm.uses_heuristic().then_some(badge);
                vertex(case, node, Standing::Unseen, badge)
            };
            diagram.vertices = (0..).zip(problem.estimates()).map(look).collect();
        }
    }
    let cells = Vec::from_iter(case.exercise.iter().flat_map(|exercise| exercise.cells()));
    if !cells.is_empty() {
        let cell = |((x, y), is_wall)| {
            let square = tile(if is_wall { "solid" } else { "" }, CELL as f32, CELL as f32, 0.0);
            square.at(Point::new(x as f32, y as f32))
        };
        // The cells stand for the edges, which all weigh 1.
        diagram.backdrop = Some(layer("cells", cells.into_iter().map(cell)));
        diagram.weights.clear();
    } else if case.is_crowded() {
        let all_edges = || diagram.lines(0..diagram.edges.len(), "faint");
        diagram.backdrop = Some(case.backdrop.get_or_init(all_edges).clone());
        diagram.weights = weights_in_play(case, &diagram);
    }
    diagram
}

fn vertex(case: &Case, node: Node, standing: Standing, badge: Option<String>) -> VertexLook {
    let status = match standing {
        Standing::Unseen => "Not found",
        Standing::Open => "Waiting",
        Standing::Closed => "Expanded",
    };
    let numbers = badge.as_ref().map_or(String::new(), |badge| format!(": {badge}"));
    // A badge that is narrower than the room kept for it stays on the vertex's side.
    let placed = |text: String| {
        let at = case.placement.badges[node as usize];
        let slack = (case.sizes.badge - half_pill(text.chars().count())).max(0.0);
        (at.shifted((case.network.at(node).x - at.x).clamp(-slack, slack), 0.0), text)
    };
    VertexLook {
        marks: Marks::of(standing),
        badge: badge.map(placed),
        speech: format!("{}. {status}{numbers}.", case.network.card(node).title),
    }
}

fn show(diagram: &mut Diagram, stage: &Stage) {
    let (Stage { case, record, moment, .. }, trace) = (stage, &stage.record.trace);
    let Diagram { vertices, edges, .. } = diagram;
    let mut raise = |path: Id, part: Part| {
        case.last_edge(record, path)
            .inspect(|&index| edges[index].part = edges[index].part.max(part));
    };
    let mut steps = vec![None; vertices.len()];
    let before_round = trace.rounds()[moment.round].after;
    for (node, step) in record.order().zip(1..).take(stage.expanded).skip(before_round) {
        steps[node as usize] = Some(step);
    }
    let current = stage.current().map(|path| trace.end_of(path).0);
    for node in case.network.nodes() {
        let is_current = current == Some(node);
        let standing =
            stage.shown(if is_current { Standing::Closed } else { moment.standing(node) });
        let look = &mut vertices[node as usize];
        *look = vertex(case, node, standing, badge(stage, node, steps[node as usize]));
        look.marks.is_current = is_current;
        for (path, standing) in moment.paths_to(node) {
            let is_closed = stage.shown(standing) == Standing::Closed;
            raise(path, if is_closed { Part::Tree } else { Part::Tentative });
        }
    }
    for path in stage.current().into_iter().flat_map(|path| trace.lineage(path)) {
        raise(path, Part::Tree);
    }
    for path in stage.route() {
        vertices[trace.end_of(path).0 as usize].marks.is_on_route = true;
        raise(path, Part::Routed);
    }
    for (id, path) in stage.relaxations() {
        if !matches!(path.effect, Effect::Closed | Effect::Cycle) {
            vertices[path.node as usize].marks.is_relaxed |= path.effect.is_accepted();
            case.last_edge(record, id).inspect(|&index| edges[index].is_relaxing = true);
        }
    }
    for (&from, &to) in stage.cycle().iter().zip(stage.cycle().iter().cycle().skip(1)) {
        let weight = |&index: &usize| case.network.edges[index].weight;
        let cheapest = case.edges_leading(from, to).min_by_key(weight);
        cheapest.inspect(|&index| edges[index].part = Part::Cycle);
        vertices[from as usize].marks.is_on_route = true;
    }
}

/// `step` is the one that expanded the vertex, in this round.
fn badge(stage: &Stage, node: Node, step: Option<usize>) -> Option<String> {
    let Stage { problem, record, moment, .. } = stage;
    let cost = |id| {
        let path = record.trace.relaxation(id);
        let side = if path.side == Side::Backward { "←" } else { "" };
        format!("{side}{}", problem.graph.text(path.cost))
    };
    // Under tree search, a vertex may be open on other paths while it is expanded on this one.
    let current = stage.current().filter(|&id| record.trace.end_of(id).0 == node);
    let costs: Vec<_> = match current.filter(|_| problem.algorithm != Algorithm::Bidirectional) {
        Some(id) => vec![cost(id)],
        None => moment.paths_to(node).map(|(id, _)| cost(id)).collect(),
    };
    let cost = if costs.is_empty() { "∞".into() } else { costs.join(" ") };
    walkthrough::badge(problem.shown_order(), cost, problem.graph.text(record.estimate(node)), step)
}

/// A crowded graph shows only the weights of the edges in play, where they have room.
fn weights_in_play(case: &Case, diagram: &Diagram) -> Vec<(usize, Point)> {
    let Case { network, placement, sizes, .. } = case;
    let mut occupied = network.lozenges();
    occupied.extend(placement.labels(sizes.badge));
    let is_in_play = |&index: &usize| {
        let (look, edge) = (diagram.edges[index], &network.edges[index]);
        let spots = [diagram.edge_spot(index), edge.from, edge.to];
        look.is_relaxing || look.part >= Part::Routed || spots.map(Some).contains(&diagram.chosen)
    };
    let with_room = |index: usize| {
        let half = half_pill(network.text(network.edges[index].weight).len());
        let places = SHARES.map(|share| Lozenge::pill(placement.curves[index].at(share), half));
        let pill = places.into_iter().find(|pill| occupied.iter().all(|it| it.gap(pill) > 0.0))?;
        occupied.push(pill);
        Some((index, pill.at))
    };
    (0..network.edges.len()).filter(is_in_play).filter_map(with_room).collect()
}
