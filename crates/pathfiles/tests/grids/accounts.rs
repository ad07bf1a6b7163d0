//! Every line is in the grid or is named, and each guess offers the other reading.

use pathcore::Cell;
use pathfiles::{
    Options, Place,
    grids::{self, GridFile},
};

use crate::{cost, opened, with};

const MAZE: &str = "#######\n#S..#G#\n###.#.#\n#.....#\n#######\n";

fn offers(reading: &GridFile) -> Vec<&Options> {
    reading.doubts.iter().flat_map(|doubt| &doubt.alternatives).map(|it| &it.1).collect()
}

#[test]
fn lines_that_are_passed_over_are_named_and_offered() {
    let map = "type octile\nheight 1\nwidth 2\nmap\n..";
    for (text, named, lines) in [
        (
            format!("Fig. 1\n\n{MAZE}S -> G\n1 1"),
            "over line 1 (“Fig. 1”) and lines 8–9.",
            vec![1..=7, 3..=8, 8..=9],
        ),
        (format!("{MAZE}\n{MAZE}"), "over lines 7–11", vec![1..=7, 7..=11]),
        (MAZE.replace("#.#\n", "#.#\n\n"), "line 4 is blank", vec![1..=3, 5..=6]),
        ("1,2,9\n4,5,6\nn,ab,cd".into(), "over line 3", vec![1..=3]),
        ("S..#...\n...#..G\n..road.".into(), "took line 3 (“..road.”) for a row", vec![1..=2]),
        ("2 2\n5 6\n7 8".into(), "took line 1 (“2 2”) for a row", vec![2..=3]),
        ("Maze\n+--+--+\n|S   G|\n+--+--+".into(), "over line 1", vec![1..=4]),
        ("m = [\n[5, 6],\n# dear\n[7, 8]\n]".into(), "over line 1 (“m = [”) and line 3.", vec![]),
        (format!("Arena\n{map}\nThe end"), "over line 1 (“Arena”) and line 7.", vec![]),
    ] {
        let reading = opened(&text);
        assert!(reading.doubts[0].words.contains(named), "{text}\n{:?}", reading.doubts);
        let offered: Vec<_> = offers(&reading).iter().filter_map(|it| it.lines.clone()).collect();
        assert_eq!(offered, lines, "{text}");
    }
}

#[test]
fn chosen_lines_are_all_rows_and_keep_their_numbers() {
    let read = |text: &str, lines| grids::read(text, &with(|it| it.lines = Some(lines)));
    let second = read(&format!("{MAZE}\nS.G\n"), 7..=99).unwrap();
    assert_eq!((cost(&second), second.doubts), (Some(2.0), vec![]));
    assert_eq!(cost(&read("S#G\nway", 1..=2).unwrap()), Some(4.0));
    assert_eq!(
        read("Costs\n1,2,9\nn,ab,cd", 2..=3).unwrap_err().place(),
        Some(Place { line: 3, column: Some(1) })
    );
    for lines in [0..=3, 6..=6, 9..=12] {
        assert!(read(MAZE, lines).unwrap_err().to_string().contains("nothing on lines"));
    }
}

#[test]
fn one_is_the_wall_unless_the_grid_shows_otherwise() {
    for (text, wall, other) in [
        ("11111\n10001\n11111", "1", "0"),
        ("00000\n01010\n00000\n01010\n00000", "1", "0"),
        ("01000\n01110\n00010\n01110\n01000", "0", "1"),
        ("110\n010\n011", "0", "1"),
        ("110\n000\n011", "1", "0"),
        ("1S0\n110\nG11", "1", "0"),
    ] {
        let reading = opened(text);
        assert!(reading.summary().contains(&format!("“{wall}” as wall")), "{text}");
        assert_eq!(offers(&reading)[0].wall.as_deref(), Some(other), "{text}");
    }
    let from_a_1 = grids::read("110\n000\n011", &with(|it| it.from = Some(Cell::new(0, 0))));
    assert!(from_a_1.unwrap().summary().contains("“0” as wall"));
}

#[test]
fn a_usual_meaning_outranks_a_place() {
    for (text, wanted) in [
        (".....\n.S.G.\n.....", 2.0),
        ("OOOOO\nOSOGO\nOOOOO", 2.0),
        ("⬜⬜⬜⬜⬜\n⬜S⬜G⬜\n⬜⬜⬜⬜⬜", 2.0),
        ("🟩🟩🟩🟩🟩\n🟩🐭🌲🧀🟩\n🟩🟩🌲🟩🟩\n🟩🟩🟩🟩🟩", 4.0),
        ("     \n S#G \n  #  ", 4.0),
        ("88888\n8S8G8\n8   8\n88888", 4.0),
        ("*****\n*S7G*\n*   *\n*****", 2.0),
        ("S#G0\n0?01\n0000", 4.0),
        ("X....\n....Y", 5.0),
    ] {
        assert_eq!(cost(&opened(text)), Some(wanted), "{text}");
    }
}
