//! `--algo navmesh`. The search itself is checked in its own crate.

use serde_json::json;

use crate::piped;

const PILLAR: &str = "S.#.G.\n..#...\n......\n......";

#[test]
fn the_route_turns_at_corners_which_are_half_a_cell_from_the_centres() {
    let json = piped("solve - --algo navmesh --json", PILLAR).json();
    assert_eq!(json["path"], json!([[0, 0], [1.5, 1.5], [2.5, 1.5], [4, 0]]));
    assert!((json["cost"].as_f64().unwrap() - (1.0 + 3.0 * 2_f64.sqrt())).abs() < 1e-12);
    let words = piped("solve - --algo navmesh", PILLAR).out;
    assert!(words.starts_with("S.#.G.\n.*#*..\n..*...\n") && words.contains("3 legs"), "{words}");
}

#[test]
fn it_takes_a_wide_unit_an_even_price_and_the_nearest_goal() {
    let solved = |flags, text| piped(&format!("solve - --algo navmesh --json{flags}"), text).json();
    assert_eq!(solved(" --size 2", PILLAR)["path"][1], json!([0.5, 1.5]));
    assert_eq!(solved("", "2.5,2.5,2.5")["cost"], 5.0);
    assert_eq!(solved("", "G#S..G\n.#....\n......")["cost"], 3.0);
}

#[test]
fn walls_that_touch_leave_no_route() {
    let run = piped("solve - --algo navmesh --json", "S.#\n.#.\n#.G");
    assert_eq!(
        (run.status, &run.json()["cost"], &run.json()["path"]),
        (1, &json!(null), &json!([]))
    );
}

#[test]
fn what_a_mesh_cannot_honour_is_named() {
    for (flags, text, words) in [
        ("", "1,5,1", "cost the same"),
        (" --moves 6", PILLAR, "hexagons"),
        (" --moves 8 --corners always", PILLAR, "corner rule"),
        (" --range 3", PILLAR, "range"),
        (" --nearest", PILLAR, "nearest cell"),
        (" --weight 2", PILLAR, "this search is navmesh"),
    ] {
        let run = piped(&format!("solve - --algo navmesh{flags}"), text);
        assert!(run.status == 2 && run.err.contains(words), "{flags}: {}", run.err);
    }
}
