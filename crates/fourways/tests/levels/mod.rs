//! `fourways solve` on Tiled maps and pictures.

use crate::{Run, run_in};

const FIXTURES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/levels/fixtures");

fn solve(line: &str) -> Run {
    run_in(FIXTURES, &format!("solve {line}"), "")
}

#[test]
fn every_sample_level_gives_its_cost() {
    for row in include_str!("fixtures/expected.tsv").lines().skip(1) {
        let [file, _, flags, cost, says, ..] = row.split('\t').collect::<Vec<_>>()[..] else {
            panic!()
        };
        let run = solve(&format!("{} {flags} --json", file.trim_start_matches("levels/")));
        assert!(
            cost == "any" || run.json()["cost"].as_f64() == cost.parse().ok(),
            "{row}: {}",
            run.out
        );
        assert!(says == "-" || run.err.contains(says), "{row}: {}", run.err);
    }
}

#[test]
fn a_guess_comes_with_the_flags_for_the_other_reading() {
    for (file, offer) in [
        ("two-layers.tmj", "Take “Ground”: --layer Ground"),
        ("drawn-large.png", "Make each pixel a cell: --pixels 1"),
        ("drawn-large.png", "Swap wall and floor: --wall '#ffffff'"),
        ("tiled-layer.csv", "Read as tiles: --format tiles"),
        ("empty-is-minus-one.csv", "its format is “tiles”"),
    ] {
        assert!(solve(file).err.contains(offer), "{}", solve(file).err);
    }
}

#[test]
fn a_picture_comes_through_a_pipe_and_is_drawn_in_cells() {
    let picture = include_bytes!("fixtures/drawn-large.png");
    let run = run_in(FIXTURES, "solve - --wall #000000 --pixels 8 --from 0,0 --to 2,0", picture);
    assert!(run.out.starts_with("***#.....\n"), "{}", run.out);
    assert!(
        run.out.contains("Read as a picture, in 9×6 cells, with #000000 as wall. The start is 0,0")
    );
    assert_eq!(run.err, "");
}

#[test]
fn a_flag_that_does_not_fit_the_file_is_refused() {
    for (line, words) in [
        ("tiled-layer.csv --wall 211,77", "“211,77”"),
        ("tiled-layer.csv --floor 0", "need --format tiles"),
        ("drawn-large.png --layer Walls", "only a Tiled map has layers"),
        ("two-layers.tmj --pixels 2", "only a picture"),
        ("two-layers.tmj --wall 1 --floor 2", "cannot be used with"),
    ] {
        let run = solve(line);
        assert!(run.status == 2 && run.err.contains(words), "{line}: {}", run.err);
    }
}

#[test]
fn a_robots_map_is_read_with_its_yaml_file_whichever_is_named() {
    for file in ["negated.pgm", "negated.yaml"] {
        assert_eq!(solve(&format!("{file} --from 0,0 --to 2,0 --json")).json()["cost"], 6.0);
    }
}
