//! Exercises against searches written separately, and marking against slips that are known.

mod marking;
mod sheets;

use std::collections::HashSet;

use exercises::{Code, Exercise, Place, Refusal, Request, Setter, Variant};
use pathcore::{Algorithm, Algorithm::*, Cost, Dice, Node};

fn set(algorithm: Algorithm, variant: Variant, vertices: u32, count: u32) -> Vec<Exercise> {
    let request = Request { vertices, variant, ..Request::new(algorithm, 7) };
    Setter::new(request)
        .and_then(|it| it.set(count))
        .unwrap_or_else(|it| panic!("{request:?}: {it}"))
}

fn coded(code: &str) -> Exercise {
    let Code { request, number } = code.parse().unwrap();
    Setter::new(request).unwrap().exercise(number).unwrap()
}

#[derive(Debug, PartialEq)]
struct Found {
    order: Vec<Node>,
    path: Vec<Node>,
    cost: Cost,
    improvements: usize,
}

/// Best-first graph search over a plain list, with every tie settled by the dice.
fn best_first(exercise: &Exercise, algorithm: Algorithm, dice: &mut Dice) -> Found {
    let graph = &exercise.reading.graph;
    let rank = |(path, g): &(Vec<Node>, Cost)| {
        let h = graph.vertices[path[path.len() - 1] as usize].heuristic.unwrap_or(0);
        match algorithm {
            AStar => g + h,
            Greedy => h,
            BreadthFirst => path.len() as Cost,
            _ => *g,
        }
    };
    let (mut open, mut order, mut improvements) = (vec![(vec![exercise.start], 0)], vec![], 0);
    loop {
        let lowest = open.iter().map(rank).min().unwrap();
        let tied = Vec::from_iter((0..open.len()).filter(|&at| rank(&open[at]) == lowest));
        let (path, cost) = open.remove(tied[dice.below(tied.len())]);
        let here = path[path.len() - 1];
        order.push(here);
        if here == exercise.goal {
            return Found { order, path, cost, improvements };
        }
        for (_, to, weight) in graph.arcs().into_iter().filter(|arc| arc.0 == here) {
            let next = ([&path[..], &[to]].concat(), cost + weight);
            match open.iter_mut().find(|(other, _)| other.last() == Some(&to)) {
                Some(_) if algorithm == BreadthFirst => {}
                Some(old) if next.1 < old.1 || next.1 == old.1 && dice.below(2) == 0 => {
                    (*old, improvements) = (next, improvements + 1);
                }
                None if !order.contains(&to) => open.push(next),
                _ => {}
            }
        }
    }
}

fn is_consistent(exercise: &Exercise) -> bool {
    let graph = &exercise.reading.graph;
    let h = |node: Node| graph.vertices[node as usize].heuristic.unwrap();
    h(exercise.goal) == 0 && graph.arcs().iter().all(|&(from, to, cost)| h(from) <= cost + h(to))
}

#[test]
fn the_key_is_the_only_answer_and_each_search_has_its_lesson() {
    let dice = &mut Dice(1);
    for (algorithm, vertices) in
        [Dijkstra, AStar, Greedy].into_iter().flat_map(|it| [(it, 5), (it, 7), (it, 12)])
    {
        for exercise in set(algorithm, Variant::Plain, vertices, 8) {
            let (key, code) = (exercise.key(), exercise.code);
            for _ in 0..6 {
                let found = best_first(&exercise, algorithm, dice);
                assert_eq!(
                    (&found.order, &found.path[..]),
                    (&key.order().collect(), key.route()),
                    "{code}"
                );
                assert_eq!(Some(found.cost), key.cost());
                let [dijkstra, fewest] =
                    [Dijkstra, BreadthFirst].map(|it| best_first(&exercise, it, dice));
                if algorithm == Greedy {
                    assert!(found.cost > dijkstra.cost, "{code}");
                    continue;
                }
                assert!(found.improvements > 0 && found.path.len() > fewest.path.len(), "{code}");
                assert!(
                    algorithm == Dijkstra
                        || is_consistent(&exercise) && found.order.len() < dijkstra.order.len()
                );
            }
        }
    }
}

fn cross([a, b]: [Place; 2], [c, d]: [Place; 2]) -> bool {
    let side = |p: Place, q: Place, r: Place| {
        ((q.0 - p.0) * (r.1 - p.1) - (q.1 - p.1) * (r.0 - p.0)).signum()
    };
    side(a, b, c) * side(a, b, d) < 0 && side(c, d, a) * side(c, d, b) < 0
}

#[test]
fn every_search_has_sets_that_differ_are_equally_long_and_have_no_crossing() {
    for (algorithm, vertices) in
        course::ALGORITHMS.into_iter().flat_map(|it| [(it, 5), (it, 8), (it, 12)])
    {
        let set = set(algorithm, Variant::Plain, vertices, 4);
        let steps = Vec::from_iter(set.iter().map(|exercise| exercise.key().steps()));
        assert!(
            steps.iter().max().unwrap() - steps.iter().min().unwrap() <= 2,
            "{algorithm}: {steps:?}"
        );
        assert_eq!(
            HashSet::<_>::from_iter(set.iter().map(|it| format!("{:?}", it.reading.graph))).len(),
            4
        );
        for Exercise { reading, places, code, .. } in set {
            let edges = &reading.graph.edges;
            assert_eq!(places.len(), vertices as usize);
            assert!(edges.iter().all(|edge| edge.weight % 1000 == 0 && edge.weight.abs() <= 9000));
            let lines = Vec::from_iter(
                edges.iter().map(|it| [it.from, it.to].map(|node| places[node as usize])),
            );
            assert!(
                !lines.iter().any(|&one| lines.iter().any(|&other| cross(one, other))),
                "{code}"
            );
        }
    }
}

#[test]
fn each_variant_makes_its_point() {
    let dice = &mut Dice(2);
    for exercise in set(AStar, Variant::Ties, 7, 3) {
        let orders = (0..40).map(|_| best_first(&exercise, AStar, dice).order);
        assert!(HashSet::<_>::from_iter(orders).len() > 1);
    }
    for exercise in set(AStar, Variant::Inconsistent, 7, 3) {
        assert!(!is_consistent(&exercise) && exercise.problem().audit().unwrap().is_admissible());
        assert!(
            best_first(&exercise, AStar, dice).cost > best_first(&exercise, Dijkstra, dice).cost
        );
    }
    for algorithm in [Dijkstra, BellmanFord, Topological] {
        for exercise in set(algorithm, Variant::Negative, 7, 3) {
            let truth =
                course::Problem { algorithm: BellmanFord, ..exercise.problem() }.solve().unwrap();
            let negative = exercise.reading.graph.negative_edge().unwrap();
            assert!(truth.route().windows(2).any(|pair| negative.leads(pair[0], pair[1])));
            assert_eq!(exercise.key().cost() > truth.cost(), algorithm == Dijkstra);
        }
    }
    for exercise in set(AStar, Variant::Grid, 12, 3) {
        assert_eq!(exercise.cells().filter(|&(_, is_wall)| is_wall).count(), 3);
        assert!(
            is_consistent(&exercise)
                && exercise.reading.graph.edges.iter().all(|it| it.weight == 1000)
        );
    }
}

#[test]
fn the_smallest_requests_can_be_met_under_every_course() {
    for (algorithm, variant, vertices) in
        [(DepthFirst, Variant::Plain, 5), (AStar, Variant::Ties, 5), (Beam, Variant::Plain, 6)]
    {
        for course in course::PRESETS.iter().map(|preset| Some(preset.id)) {
            let request = Request { variant, vertices, course, ..Request::new(algorithm, 1) };
            let vertices = vertices.max(request.fewest_vertices());
            assert_eq!(Setter::new(Request { vertices, ..request }).err(), None, "{request:?}");
        }
    }
}

#[test]
fn a_request_that_cannot_be_met_is_refused_with_its_reason() {
    let refusal = |request| Setter::new(request).err().unwrap().to_string();
    let usual = Request::new(BreadthFirst, 1);
    assert_eq!(
        refusal(Request { vertices: 13, ..usual }),
        "An exercise has from 5 to 12 vertices, and not 13."
    );
    assert!(refusal(usual.with_variant(Variant::Inconsistent)).starts_with("Only A*"));
    assert!(refusal(Request { variant: Variant::Grid, ..usual }).contains("at least 10 vertices"));
    assert!(refusal(Request::new(JumpPoints, 1)).contains("jump point search"));
    assert_eq!(Setter::new(usual).unwrap().set(0).err(), Some(Refusal::Count(0)));
}

#[test]
fn a_code_is_read_back_and_no_part_of_one_is() {
    let request =
        Request { course: Some("aima3"), ..Request::new(AStar, 42).with_variant(Variant::Ties) };
    let code = Code { request, number: 13 };
    let text = code.to_string();
    assert_eq!((text.as_str(), text.parse()), ("1.42.13.7.ties.aima3.astar", Ok(code)));
    assert!((0..text.len()).all(|end| text[..end].parse::<Code>().is_err()));
}

/// Printed sheets name their exercises by these codes, so what they give may never change.
#[test]
fn a_code_gives_the_exercise_that_it_always_has() {
    let lines = Vec::from_iter(include_str!("../fixtures/codes-1.tsv").lines());
    assert!(lines.len() > course::ALGORITHMS.len());
    for line in lines {
        let (code, known) = line.split_once('\t').unwrap();
        let graph = coded(code).reading.graph;
        let edges = graph
            .edges
            .iter()
            .map(|it| format!("{}{}{}", graph.name(it.from), graph.name(it.to), it.weight / 1000));
        let values = graph
            .vertices
            .iter()
            .filter_map(|it| Some(format!("{}={}", it.name, it.heuristic? / 1000)));
        assert_eq!(Vec::from_iter(edges.chain(values)).join(" "), known, "{code}");
    }
}
