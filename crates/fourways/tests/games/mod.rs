//! The searches and settings that games use.

use serde_json::json;

use crate::{piped, run_in};

const CASES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/games");
const FIELD: &str = "S......\n.......\n.......\n......G";

#[test]
fn no_jump_and_no_line_of_sight_slips_past_a_wall() {
    for (line, cost) in [
        ("jps-gap.txt --algo jps", None),
        ("jps-corner.txt --algo jps", Some(2.0)),
        ("theta-clip.txt --algo theta", Some(3.0)),
        ("theta-clip.txt --algo tight", Some(3.0)),
        ("jps-fence.txt --algo theta", Some(5_f64.sqrt() + 1.0)),
    ] {
        assert_eq!(run_in(CASES, &format!("solve {line} --json"), "").json()["cost"], json!(cost));
    }
}

#[test]
fn a_search_that_cannot_take_a_grid_names_the_fault() {
    for (run, words) in [
        (run_in(CASES, "solve jps-fence.txt --algo jps", ""), "thin walls"),
        (piped("solve - --algo jps", "1,5,1"), "cost the same"),
        (piped("solve - --algo theta", "1,5,1"), "cost the same"),
        (piped("solve - --algo jps --moves 8 --corners one", FIELD), "corner rule"),
        (piped("solve - --algo jps --guess octile", FIELD), "--heuristic applies only"),
        (piped("solve - --algo bfs --ties name", FIELD), "--ties applies only"),
    ] {
        assert!(run.status == 2 && run.err.contains(words), "{words}: {}", run.err);
    }
}

#[test]
fn a_jump_route_lists_every_cell_and_a_route_at_any_angle_only_its_turns() {
    let solved = |search| piped(&format!("solve - --json --moves 8 --algo {search}"), FIELD).json();
    let (jumps, theta) = (solved("jps"), solved("theta"));
    assert_eq!((&jumps["searched"], jumps["path"].as_array().unwrap().len()), (&json!(2), 7));
    assert_eq!((&theta["path"], &theta["cost"]), (&json!([[0, 0], [6, 3]]), &json!(45_f64.sqrt())));
    for search in ["jps", "bidirectional", "flow"] {
        assert_eq!(solved(search)["cost"], solved("astar")["cost"], "{search}");
    }
}

#[test]
fn from_both_ends_a_route_along_one_row_is_straight() {
    for moves in [4, 8] {
        let line =
            format!("solve - --json --algo bidirectional --moves {moves} --from 0,1 --to 6,1");
        let row: Vec<_> = (0..7).map(|x| [x, 1]).collect();
        assert_eq!(piped(&line, FIELD).json()["path"], json!(row));
    }
}

#[test]
fn each_corner_rule_opens_one_more_gap() {
    for (rule, expected) in
        [("never", [Some(2), None]), ("one", [Some(1), None]), ("always", [Some(1), Some(1)])]
    {
        let line = format!("solve - --json --moves 8 --corners {rule}");
        let steps = ["S#\n.G", "S#\n#G"].map(|grid| piped(&line, grid).json()["steps"].as_u64());
        assert_eq!(steps, expected, "{rule}");
    }
}

#[test]
fn only_a_heuristic_that_can_overestimate_loses_the_guarantee() {
    for metric in ["manhattan", "octile", "euclidean", "chebyshev"] {
        for moves in [4, 8] {
            let line = format!("solve - --moves {moves} --heuristic {metric}");
            let overestimates = (metric, moves) == ("manhattan", 8);
            assert_eq!(piped(&line, FIELD).out.contains("no guarantee"), overestimates, "{line}");
            assert_eq!(
                piped(&format!("{line} --json"), FIELD).json()["guaranteed"],
                !overestimates
            );
        }
    }
}

#[test]
fn an_exported_grid_brings_its_settings_unless_a_flag_overrules_them() {
    let solved =
        |flags| crate::run(&format!("solve ../grids/fixtures/version-2.txt --json{flags}"));
    assert_eq!(solved("").json()["steps"], 2);
    assert!(solved("").err.contains("Manhattan can overestimate"));
    assert_eq!(solved(" --guess octile --ties guess").err, "");
    assert_eq!(solved(" --guess octile").out, solved(" --heuristic octile --ties heuristic").out);
    assert_eq!(solved(" --corners one").status, 1);
}

/// A gap of one cell at the top, and one of two at the bottom.
const GAPS: &str = "S.....G.\n...#....\n...#....\n........\n........";

#[test]
fn a_wide_unit_takes_the_wide_gap_and_is_refused_where_it_cannot_stand() {
    let cost = |size| piped(&format!("solve - --json --size {size}"), GAPS).json()["cost"].clone();
    assert_eq!([cost(1), cost(2)], [json!(6.0), json!(12.0)]);
    let run = piped("solve - --size 3", GAPS);
    assert!(run.status == 2 && run.err.contains("size 3 does not fit at the goal, 6,0"));
    assert_eq!(piped("solve - --size 3 --to 4,0", GAPS).status, 1);
    assert_eq!(piped("solve - --size 2", "1,1,1\n1,1,7\n1,1,1").status, 0);
}

#[test]
fn a_range_lists_its_cells_and_the_nearest_keeps_within_it() {
    let run = piped("solve - --json --range 1.5 --nearest", GAPS);
    let json = run.json();
    assert_eq!(json["reachable"], json!([[0, 0, 0.0], [1, 0, 1.0], [0, 1, 1.0]]));
    assert_eq!((run.status, &json["found"], &json["in_range"]), (0, &json!(true), &json!(false)));
    assert_eq!(json["nearest"], json!({ "cost": 1.0, "path": [[0, 0], [1, 0]] }));

    let run = piped("solve - --json --nearest --to 3,2", GAPS);
    assert_eq!((run.status, &run.json()["found"]), (1, &json!(false)));
    assert_eq!(run.json()["nearest"]["cost"], 4.0);
    assert!(
        piped("solve - --nearest --to 3,2", GAPS).out.contains("nearest that it can get is 2,2")
    );
    assert_eq!(piped("solve - --json --nearest", GAPS).json().get("nearest"), None);
}

#[test]
fn hexagons_have_six_moves_and_a_rule_that_cannot_be_kept_is_named() {
    let cost =
        |moves| piped(&format!("solve - --json --moves {moves}"), FIELD).json()["cost"].clone();
    assert_eq!(
        ["6", "6-even-rows", "6-odd-columns"].map(cost),
        [8.0, 7.0, 6.0].map(|it| json!(it))
    );
    for (flags, words) in [
        ("--moves 6 --algo jps", "cannot take hexagons"),
        ("--moves 6 --heuristic octile", "cannot measure hexagons by octile"),
        ("--range 3 --algo theta", "cannot keep to a range"),
        ("--nearest --algo tight", "nearest cell"),
        ("--range -1", "a cost of 0 or more"),
        ("--size 0", "from 1 to 4096"),
    ] {
        let run = piped(&format!("solve - {flags}"), FIELD);
        assert!(run.status == 2 && run.err.contains(words), "{flags}: {}", run.err);
    }
}
