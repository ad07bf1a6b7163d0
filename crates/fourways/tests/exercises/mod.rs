//! Exercises, and the searches that only a course asks for.

use serde_json::json;

use crate::{piped, run};

#[test]
fn each_key_is_what_the_graph_command_finds_in_that_exercises_json() {
    let set = run("exercise --algo dijkstra --seed 3 --count 3 --vertices 8 --json").json();
    assert_eq!(set[0], run("exercise --algo dijkstra --seed 3 --vertices 8 --json").json()[0]);
    for exercise in set.as_array().unwrap() {
        let found = piped("graph - --from S --to G --json", exercise["graph"].to_string()).json();
        assert_eq!(exercise["graph"].as_object().unwrap().len(), 8);
        for key in ["order", "path", "cost"] {
            assert_eq!(found[key], exercise[key], "{key}");
        }
    }
}

#[test]
fn a_request_that_cannot_be_met_is_refused_with_the_reason() {
    for (flags, reason) in [
        ("--algo astar --vertices 4", "from 5 to 12 vertices"),
        ("--algo bfs --variant negative", "A negative edge is for"),
        ("--algo astar --count 501", "from 1 to 500"),
        ("--algo bfs --table boxes", "for --algo dijkstra"),
    ] {
        let answer = run(&format!("exercise --seed 1 {flags}"));
        assert!(answer.status == 2 && answer.err.contains(reason), "{}", answer.err);
    }
}

#[test]
fn a_search_that_looks_at_less_can_miss_the_route() {
    let graph =
        "S -> A 1\nS -> B 1\nB -> C 1\nC -> G 1\nh(S) = 3, h(A) = 1, h(B) = 2, h(C) = 1, h(G) = 0";
    for (flags, cost) in [
        ("dls --depth 2", json!(null)),
        ("dls --depth 3", json!(3)),
        ("hill-climbing", json!(null)),
        ("beam --width 1", json!(null)),
        ("beam", json!(3)),
        ("dag", json!(3)),
    ] {
        let answer = piped(&format!("graph - --to G --json --algo {flags}"), graph);
        let status = i32::from(cost.is_null());
        assert_eq!((&answer.json()["cost"], answer.status), (&cost, status), "{flags}");
    }
}
