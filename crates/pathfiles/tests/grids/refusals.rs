//! What is refused, and in which words.

use pathcore::Cell;
use pathfiles::{Options, grids};

use crate::with;

#[track_caller]
fn assert_refused(text: &str, options: &Options, words: &str) {
    let refusal = grids::read(text, options).map(|it| it.summary()).unwrap_err().to_string();
    assert!(refusal.contains(words), "{refusal}");
}

#[test]
fn bad_cells_and_rows_are_named() {
    for (text, words) in [
        ("5,0\n9,-5", "line 2, column 3: cell 1,1 has a negative cost, “-5”"),
        ("NaN,2,3\n4,5,6", "line 1, column 1: cell 0,0 holds “NaN”, which is not a number"),
        ("0,1,1\n1,NaN,0", "cell 1,1 holds “NaN”"),
        ("1 2\r\n1e999 4", "line 2, column 1: cell 0,1 costs “1e999”, more than the limit"),
        ("#DIV/0!,2,3\n4,5,6\n7,8,9", "cell 0,0 holds “#DIV/0!”"),
        ("$1,$2\n$3,$4", "line 1, column 1: “$1” is neither a number"),
        ("+--+--+\n|S    |\n+--+  +\n|G    |", "line 4, column 1: these rooms have no wall below"),
        ("1,1000001\n3,4", "cell 1,0 costs “1000001”"),
        ("1,2,3\n4,five,6", "cell 1,1 holds “five”"),
        ("1,2,3\n4,,6\n7,8,9", "line 2, column 3: cell 1,1 is empty"),
        ("1,2,3\n4,5\n7,8,9", "line 2, column 4: this row is too short"),
        ("4 5 6\n7 8 9\n1", "line 3, column 2: this row is too short"),
        ("4567\n789\n1234", "line 2, column 4: this row is too short"),
        ("#####\n#S..#\n#.G\n#####", "line 3, column 4: this row is too short"),
        ("#####\n#S\tG#\n#####", "line 2, column 3: a tab"),
        ("[[1, 2],\n [3, 4],\n [5, ", "line 3, column 2: this row is never closed"),
        ("[[1 2]\n ...\n [3 4]]", "rows were left out"),
        ("###\n###", "every cell is a wall"),
        ("Dear Sam,\n\n---\nsee you at 5, or 6.\n", "no maze or grid"),
        ("Sabqponm\nabcryxxl\naccszExk", "no maze or grid"),
        ("PK\u{3}\u{4}\0\0", "not text"),
        ("type octile\nheight 1\nwidth 2\nmap\n.?", "line 5, column 2: “?” is no symbol"),
        ("type octile\nheight 1\nwidth 2\nmap\n..\n..", "here is one more"),
        ("type octile\nheight 1\nwidth 3\nmap\n..", "3 cells in a row, and this one has 2"),
    ] {
        assert_refused(text, &Options::default(), words);
    }
}

#[test]
fn options_that_do_not_fit_the_file_are_named() {
    assert_refused(
        ".#.",
        &with(|it| it.from = Some(Cell::new(1, 0))),
        "the start, 1,0, is on a blocked",
    );
    assert_refused(".#.", &with(|it| it.to = Some(Cell::new(3, 0))), "the goal, 3,0, is outside");
    assert_refused("S#G", &with(|it| it.wall = Some("X".into())), "“X”, is not in the grid");
}

#[test]
fn the_limits_are_4096_cells_a_side_and_64_megabytes() {
    let options = Options::default();
    for (cell, rest) in
        [(".", ""), ("7,", ""), ("7 ", ""), (".\n", ""), ("7,7\n", ""), ("[7,7],", "]")]
    {
        let widest = grids::read(&(cell.repeat(4096) + rest), &options).unwrap().grid;
        assert_eq!(widest.width().max(widest.height()), 4096, "{cell}");
        for count in [4097, 100_000] {
            assert_refused(&(cell.repeat(count) + rest), &options, "the limit is 4096×4096");
        }
    }
    assert_refused("type octile\nheight 99999\nwidth 99999\nmap\n.", &options, "4096×4096");
    assert_refused("fourways grid 1\nsize 99999x9\nsymbols\n.", &options, "4096×4096");
    assert_refused(&".".repeat(grids::MAX_BYTES + 1), &options, "64 MB");
}

#[test]
fn a_bad_scenario_names_its_line() {
    let refusal = grids::scenarios("version 1\n\n0\ta.map\t9\t9\t0\tx\t1\t1\t1\n").unwrap_err();
    assert_eq!(refusal.to_string(), "line 3, column 15: “x” is not a whole number");
}
