//! The files in `tests/inputs`, against their answers.

use std::{f64::consts::SQRT_2, fs};

use pathcore::Algorithm;
use pathfiles::{Options, grids};

use crate::{cost, doubts, opened, route};

pub fn sample(name: &str) -> String {
    fs::read_to_string(format!("{}/tests/inputs/{name}", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

/// The columns of `expected.tsv`: file, kind of answer, steps, cost and note.
pub fn answers() -> Vec<Vec<String>> {
    let table = sample("expected.tsv");
    table.lines().skip(1).map(|line| line.split('\t').map(str::to_owned).collect()).collect()
}

#[test]
fn every_sample_gives_its_answer() {
    for answer in answers() {
        let name = &answer[0];
        let result = grids::read(&sample(name), &Options::default());
        assert_eq!(result.is_err(), answer[1] == "refuse", "{name}: {result:?}");
        let Ok(reading) = result else { continue };
        let doubts = doubts(&reading);
        assert!(doubts.is_empty() || answer[1] == "ambiguous", "{name}: {doubts:?}");
        assert_eq!(route(&reading).is_none(), answer[1] == "no-route", "{name}");
        if answer[1] == "route" {
            assert_eq!(route(&reading).unwrap().steps().to_string(), answer[2], "{name}");
            let wanted: f64 = answer[3].parse().unwrap();
            assert!((cost(&reading).unwrap() - wanted).abs() < 1e-6, "{name}");
        }
    }
}

#[test]
fn each_doubt_offers_the_other_reading() {
    for (name, taken, other) in [
        ("binary-which-is-wall.txt", 11.0, 9.0),
        ("binary-2-3.csv", 16.0, 3.0),
        ("pacman-four-dots.lay", 6.0, 6.0),
    ] {
        let reading = opened(&sample(name));
        assert_eq!(cost(&reading), Some(taken), "{name}");
        let (_, options) = &reading.doubts[0].alternatives[0];
        let again = grids::read(&sample(name), options).unwrap();
        assert_eq!((cost(&again), again.doubts), (Some(other), vec![]), "{name}");
    }
}

#[test]
fn refusals_name_the_cause_and_the_place() {
    for (name, words) in [
        (
            "bad-two-starts.txt",
            "line 4, column 8: there is more than one start: at 1,1 and 7,3 (lines 2 and 4)",
        ),
        ("bad-negative.csv", "line 2, column 5: cell 2,1 has a negative cost, “-5”"),
        ("bad-empty.txt", "the file is empty"),
        ("bad-truncated.map", "line 2, column 1: the header promises 9 rows, and only 4 are there"),
        ("bad-prose.txt", "no maze or grid was found; the kinds that can be read are"),
        ("glade.map.scen", "this is a list of Moving AI scenarios"),
    ] {
        let refusal = grids::read(&sample(name), &Options::default()).unwrap_err().to_string();
        assert!(refusal.starts_with(words), "{refusal}");
    }
}

#[test]
fn the_summary_says_how_the_file_was_read() {
    assert_eq!(
        opened(&sample("se-title-legend.txt")).summary(),
        "Read as a character maze of 17×9 cells, with “#” as wall and 4 moves. \
         The start is “S” at 1,7 and the goal is “E” at 15,1."
    );
}

#[test]
fn scenarios_match_their_map_and_nothing_else() {
    let grid = opened(&sample("glade.map")).grid;
    let scenarios = grids::scenarios(&sample("glade.map.scen")).unwrap();
    assert_eq!(scenarios.iter().map(|it| it.line).collect::<Vec<_>>(), [2, 3, 4, 5, 6]);
    for trip in scenarios {
        assert_eq!((&*trip.map, trip.width, trip.height), ("glade.map", 14, 8));
        let route = grid.solve(Algorithm::AStar, trip.start, trip.goal).unwrap().route.unwrap();
        let cost = grid.real_cost(route.cost);
        assert!(trip.matches(cost) && !trip.matches(cost + 0.001), "{trip:?}");
    }
}

#[test]
fn the_lengths_set_the_tolerance_and_the_version_does_not() {
    for version in ["1", "1.0"] {
        let first = |other: &str| {
            let trip = "0 my maps/a b.map 9 9 0 0 1 1";
            grids::scenarios(&format!("version {version}\n{trip} 1.41\n{trip} {other}"))
                .unwrap()
                .remove(0)
        };
        assert_eq!(first("2.00").map, "a b.map");
        assert!(first("2.00").matches(SQRT_2) && !first("2.00").matches(1.42));
        assert!(!first("2.41421").matches(SQRT_2));
    }
}
