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
