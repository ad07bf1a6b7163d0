//! `graph`, `drive` and `map us-roads`.

use std::fs;

use pathfiles::towns;
use serde_json::json;

use crate::{Run, run_in};

const HELSINKI: &str = "../../../../../maps/helsinki.osm.gz";

fn piped(line: &str, input: impl Into<Vec<u8>>) -> Run {
    run_in(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/networks/fixtures"), line, input)
}

fn run(line: &str) -> Run {
    piped(line, "")
}

#[test]
fn the_traps_of_searching_from_both_ends() {
    for algo in ["dijkstra", "astar", "bidirectional", "hierarchy"] {
        for (trip, cost) in [
            ("bidir-meet.txt --from S --to T", 10),
            ("ch-zero-edge.txt --from A --to D", 2),
            ("roads.gr --from 1 --to 5", 47),
        ] {
            assert_eq!(
                run(&format!("graph {trip} --algo {algo} --json")).json()["cost"],
                cost,
                "{trip}, {algo}"
            );
        }
    }
}

#[test]
fn a_small_graph_gets_its_steps_and_distances() {
    let words = piped("graph - --to C", "A B 1.5\nB C 2\nA C 4\n").out;
    assert!(words.contains("\n2     B         0  1.5 via A  3.5 via B\n"), "{words}");
    assert!(words.contains("A → B → C, which costs 3.5. It is the cheapest."));
    assert!(
        piped("graph - --to C --algo bfs", "A B 1.5\nB C 2\nA C 4\n")
            .out
            .contains("The cheapest costs 3.5.")
    );

    let all = piped("graph - --directed --from B --json", "A B 1\nB C 2.5\n");
    assert_eq!((all.status, &all.json()["distances"]), (0, &json!({"A": null, "B": 0, "C": 2.5})));
    assert_eq!(all.json()["order"], json!(["B", "C"]));
    assert_eq!(piped("graph - --directed --from B --to A", "A B 1\nB C 2\n").status, 1);
    assert_eq!(run("graph roads.gr --undirected --from 1 --to 5 --json").json()["cost"], 3);
}

#[test]
fn trips_give_a_cost_each() {
    for algo in ["dijkstra", "bidirectional", "hierarchy"] {
        let totals = piped(
            &format!("graph roads.gr --trips - --json --algo {algo}"),
            "c\nq 1 5\nq 5 4\nq 2 2\n",
        )
        .json();
        assert_eq!(totals["costs"], json!([47, 39, 0]));
    }
}

#[test]
fn the_printed_highways_read_back() {
    let printed = run("map us-roads").out;
    let answer = piped("graph - --from 1 --to 50000 --json --algo bidirectional", printed).json();
    assert!(answer["cost"].as_u64().unwrap() > 3600);
}

#[test]
fn the_drive_to_florida() {
    let drive = run("drive --map us-roads --algo hierarchy --json").json();
    assert!((drive["minutes"].as_f64().unwrap() / 60.0 - 43.6).abs() < 0.4);
    let legs: f64 =
        drive["legs"].as_array().unwrap().iter().map(|leg| leg["metres"].as_f64().unwrap()).sum();
    assert!((legs - drive["metres"].as_f64().unwrap()).abs() < 1.0);
    assert!((drive["path"][0][0].as_f64().unwrap() - 44.56).abs() < 0.02);
}

#[test]
fn a_town_announces_its_ends_and_they_can_be_typed_back() {
    let first = run(&format!("drive {HELSINKI} --on-foot"));
    let flags = first.err.split_once("main network: ").unwrap().1.trim();
    let again = run(&format!("drive {HELSINKI} --on-foot {flags}"));
    assert!(first.out.contains("The fastest walk is"), "{}", first.out);
    assert_eq!((first.out, again.err), (again.out, String::new()));
}

#[test]
fn a_town_with_no_route_says_why_and_counts_its_broken_restrictions() {
    let town = "<osm><node id='1' lat='0' lon='0'/><node id='3' lat='0' lon='0.002'/>\
        <node id='2' lat='0' lon='0.001'><tag k='barrier' v='bollard'/></node>\
        <way id='1'><nd ref='1'/><nd ref='2'/><nd ref='3'/><tag k='highway' v='road'/></way>\
        <relation id='9'><tag k='type' v='restriction'/></relation></osm>";
    let told = piped("drive - --from 0,0 --to 0,0.002", town);
    assert!(told.status == 1 && told.out.contains("A barrier"), "{}", told.out);
    assert!(told.err.contains("1 turn restriction was skipped, relation 9"), "{}", told.err);
    let json = piped("drive - --from 0,0 --to 0,0.002 --json", town).json();
    assert!(json["reason"].as_str().unwrap().starts_with("A barrier"));
    assert_eq!(piped("drive - --from 0,0 --to 0,0.002 --on-foot", town).status, 0);
}

#[test]
fn refusals_name_their_cause() {
    let huge = format!("{}/huge.osm", env!("CARGO_TARGET_TMPDIR"));
    fs::File::create(&huge).unwrap().set_len(towns::MAX_BYTES + 1).unwrap();
    for (line, cause) in [
        (format!("drive {HELSINKI} --from 24.94,60.17"), "the start, 24.94,60.17, is off the map"),
        ("drive --map us-roads --to -123.2,44.5".into(), "the latitude comes first"),
        ("drive roads.gr".into(), "roads.gr: this is not an OpenStreetMap file"),
        (format!("drive {huge}"), "limit of 500 MB"),
        ("graph roads.gr --to 6".into(), "--to 6: the graph has no vertex"),
        ("graph roads.gr --algo hierarchy".into(), "needs --to"),
    ] {
        let refusal = run(&line);
        assert!(refusal.status == 2 && refusal.err.contains(cause), "{line}: {}", refusal.err);
    }
    fs::remove_file(huge).unwrap();
}
