use figures::{
    kit::{
        figure::{Figure, Key},
        link,
        pointer::{Phase, Pointer},
    },
    pages::heuristics::tuner::{Command, Example, Form, Tuner},
};
use pathcore::{Algorithm, Cost, Graph, Query, Search};

/// Written apart from the figure: the lowest cost of any path that repeats no vertex.
fn true_cost(arcs: &[(u32, u32, Cost)], path: &[u32], goal: u32) -> Option<Cost> {
    let here = path[path.len() - 1];
    if here == goal {
        return Some(0);
    }
    let onward = arcs.iter().filter(|arc| arc.0 == here && !path.contains(&arc.1));
    onward.filter_map(|arc| Some(arc.2 + true_cost(arcs, &[path, &[arc.1]].concat(), goal)?)).min()
}

fn with(example: Example, names: &str, values: &[Cost], form: Form) -> Tuner {
    let mut tuner = Tuner::new(example);
    names.chars().zip(values).for_each(|(name, &value)| tuner.apply(Command::Set(name, value)));
    tuner.apply(Command::Form(form));
    tuner
}

#[test]
fn each_form_of_the_search_is_right_whenever_the_heuristic_has_what_it_needs() {
    for setting in 0..7 * 7 * 7 {
        let [s, a, b] = [setting % 7, setting / 7 % 7, setting / 49];
        let is_admissible = s <= 5 && a <= 4 && b <= 3;
        let is_consistent = s - a <= 1 && s - b <= 3 && a - b <= 1 && b <= 3;
        for form in Form::ALL {
            let view = with(Example::Consistent, "SAB", &[s, a, b], form).view();
            assert_eq!(
                [view.admissible.holds, view.consistent.holds],
                [is_admissible, is_consistent]
            );
            if is_consistent || is_admissible && form != Form::Graph {
                assert_eq!(view.runs[0].cost, Some(5.0), "{s} {a} {b} {form:?}");
            }
        }
    }
}

/// So four vertices are the fewest. With two, the only route is the edge between them.
#[test]
fn on_three_vertices_an_admissible_heuristic_is_enough_for_graph_search() {
    let pairs = [(0, 1), (0, 2), (1, 0), (1, 2), (2, 0), (2, 1)];
    for graph in 0..4_u32.pow(6) {
        // A digit of 0 is no edge.
        let costs = (0..6).map(|digit| Cost::from(graph / 4_u32.pow(digit) % 4));
        let arcs = pairs.into_iter().zip(costs).map(|((from, to), cost)| (from, to, cost));
        let arcs: Vec<_> = arcs.filter(|arc| arc.2 > 0).collect();
        let (graph, query) =
            (Graph::from_arcs(3, arcs.clone()), Query::new(Algorithm::AStar, 0, [2]));
        for h in 0..=true_cost(&arcs, &[1], 2).unwrap_or(7) {
            let outcome = Search::new().run(&graph, &|node| if node == 1 { h } else { 0 }, &query);
            assert_eq!(outcome.unwrap().cost(), true_cost(&arcs, &[0], 2), "{arcs:?} {h}");
        }
    }
}

#[test]
fn a_vertex_is_expanded_if_its_f_is_under_the_cost_and_never_if_it_is_over() {
    // Both are next to the start, so their g is known.
    for (a, b) in (0..100).map(|setting| (setting / 10, setting % 10)) {
        let view = with(Example::Detours, "AB", &[a, b], Form::Graph).view();
        for (name, f) in [("A", 2 + a), ("B", 1 + b)] {
            assert!(f == 6 || view.order.contains(&name) == (f < 6), "{a} {b}");
        }
    }
}

#[test]
fn the_narration_says_what_each_form_does_with_the_cheaper_path() {
    let endings = ["but B is closed. Too late.", "so B is reopened.", "joins the frontier."];
    for (form, ending) in Form::ALL.into_iter().zip(endings) {
        let mut tuner = with(Example::Consistent, "", &[], form);
        tuner.player().seek(3);
        let told = tuner.view().narration;
        assert!(told.starts_with("A is expanded: its f, 5,") && told.ends_with(ending), "{told}");
    }
}

#[test]
fn a_wrong_route_is_set_beside_the_cheapest() {
    let told = with(Example::Detours, "D", &[4], Form::Graph).view().narration;
    assert!(told.ends_with("Its route, S–C–G, costs 7, but S–C–D–G costs 6."), "{told}");
}

#[test]
fn a_finger_holds_a_knob_but_may_scroll_from_the_rest_of_its_bar() {
    let mut tuner = Tuner::new(Example::Admissible);
    let mut touch = |phase, y| {
        let (x, width, height) = (150.0, 300.0, 380.0);
        tuner.point(Pointer { phase, board: 0, x, y, width, height, touch: true, id: 1 })
    };
    assert!(!touch(Phase::Down, 330.0) && !touch(Phase::Cancel, 330.0));
    assert!(touch(Phase::Down, 227.0) && touch(Phase::Move, 900.0) && !touch(Phase::Up, 900.0));
    assert_eq!(tuner.view().heuristic, [3, 0, 0]);
}

#[test]
fn the_arrow_keys_move_any_knob_but_the_goals() {
    let mut tuner = Tuner::new(Example::Admissible);
    for name in
        ["Focus", "ArrowUp", "ArrowRight", "ArrowDown", "ArrowRight", "ArrowRight", "ArrowUp"]
    {
        assert!(tuner.press(Key { board: 0, name: name.into(), shift: false }));
    }
    assert_eq!(tuner.view().heuristic, [4, 3, 0]);
}

#[test]
fn a_version_1_link_opens_and_one_that_does_not_fit_is_refused() {
    let mut tuner = Tuner::new(Example::Consistent);
    tuner.open_link(crate::released("consistent"));
    assert_eq!((tuner.view().form, tuner.view().heuristic), (Form::Reopening, vec![2, 4, 0, 0]));
    for payload in ["", "3-1-1-1", "0-1-1", "0-1-1-7", "0-1-1-1-1"] {
        tuner.open_link(&link::seal(1, payload));
        assert!(tuner.view().alert.is_some(), "{payload}");
        assert_eq!(tuner.link().as_deref(), Some(crate::released("consistent")));
    }
}
