//! One small maze or grid, in the many ways that people write them down.

use pathcore::Cell;
use pathfiles::grids;

use crate::{cost, doubts, opened, with};

const MAZE: &str = "#######\n#S..#G#\n###.#.#\n#.....#\n#######\n";
const BITS: &str = "1011111\n1000101\n1110101\n1000001\n1111101\n";
const COSTS: &str = "3,14,1,5\n9,2,6,50\n3,5,8,9\n";

/// `text` with each character replaced by `cell`, and the cells and rows dressed as given.
fn dressed(text: &str, cell: impl Fn(char) -> String, [open, gap, close]: [&str; 3]) -> String {
    let row = |line: &str| line.chars().map(&cell).collect::<Vec<_>>().join(gap);
    text.lines().map(|line| format!("{open}{}{close}", row(line))).collect()
}

fn framed(text: &str, dress: [&str; 3]) -> String {
    dressed(text, String::from, dress)
}

/// The maze with other symbols for its wall, floor, start and goal.
fn redrawn(symbols: [&str; 4]) -> String {
    dressed(MAZE, |it| symbols["#.SG".find(it).unwrap()].to_owned(), ["", "", "\n"])
}

/// Each text gives the grid and the trip of `plain`, and raises a doubt or does not.
#[track_caller]
fn assert_read_as(plain: &str, is_announced: bool, texts: &[String]) {
    let wanted = opened(plain);
    let differs = |text: &&String| match grids::read(text, &Default::default()) {
        Ok(it) => {
            (&it.grid, it.start, &it.goals) != (&wanted.grid, wanted.start, &wanted.goals)
                || doubts(&it).is_empty() == is_announced
        }
        Err(_) => true,
    };
    let report = |text| {
        let reading = grids::read(text, &Default::default());
        let words = |it: grids::GridFile| {
            (it.summary(), it.doubts.into_iter().map(|it| it.words).collect::<Vec<_>>())
        };
        format!("{text}\n{:?}\n\n", reading.map(words))
    };
    let misread: String = texts.iter().filter(differs).map(|text| report(text)).collect();
    assert!(misread.is_empty(), "{misread}");
}

#[test]
fn mazes_in_other_symbols() {
    let symbols = [
        ["█", " ", "A", "B"],
        ["X", "O", "S", "F"],
        ["x", "-", "s", "g"],
        ["+", ".", "S", "E"],
        ["@", "_", "S", "E"],
        ["W", " ", "P", "E"],
        ["%", " ", "P", "."],
        ["1", " ", "S", "E"],
        ["#", "0", "S", "E"],
        ["1", "0", "S", "E"],
        ["0", "1", "S", "E"],
        ["⬛", "⬜", "🐭", "🧀"],
        ["▓", "░", "S", "G"],
        ["#", "\u{a0}", "S", "G"],
    ];
    assert_read_as(MAZE, false, &symbols.map(redrawn));
    let unusual = [
        ["#", ".", "@", "$"],
        ["#", " ", "S", "X"],
        ["#", ".", "E", "X"],
        ["#", ".", "^", "E"],
        ["██", "  ", "S ", " G"],
        ["##", "..", "SS", "GG"],
        ["1", "0", "2", "3"],
        ["⬜\u{fe0f}", "⬛\u{fe0f}", "🚶", "🏁"],
        ["#", ".", "1", "2"],
        ["#", " ", "X", "Y"],
    ];
    assert_read_as(MAZE, true, &unusual.map(redrawn));
}

#[test]
fn mazes_among_other_text() {
    let texts = [
        format!("Here is my maze:\n\n```text\n{MAZE}```\n\nThanks!"),
        format!("# Level 1\n=======\n{MAZE}\nS = start\nG = goal\n# = wall\n"),
        format!("5\n7\n{MAZE}"),
        format!("7x5\n{MAZE}"),
        format!("{MAZE}\n{MAZE}"),
        format!("Maze one\n{MAZE}Maze two\n#####\n#S.G#\n#####\n"),
        format!("**********\n* Maze 1 *\n**********\n{MAZE}"),
        framed(MAZE, ["> ", "", "\n"]),
        format!("maze = \"\"\"{}\"\"\"\nprint(solve(maze))", MAZE.trim()),
        format!("maze = [\n{}]\nstart = (1, 1)\n", framed(MAZE, ["    \"", "", "\",\n"])),
        format!("[{}]", framed(MAZE, ["'", "", "', "])),
        format!("char[][] m = {{\n{}}};", framed(MAZE, ["\"", "", "\".toCharArray(),\n"])),
        format!("maze = [\n{}]", framed(MAZE, ["list(\"", "", "\"),\n"])),
        framed(MAZE, ["\"", "", "\\n\" +\n"]),
        format!("[{}]", framed(MAZE, ["[\"", "\",\"", "\"],"])),
        framed(MAZE, ["['", "', '", "']\n"]),
        framed(&redrawn(["#", " ", "S", "G"]), ["['", "', '", "']\n"]),
        framed(&redrawn(["#", " ", "S", "G"]), ["", " ", "\n"]),
        framed(&redrawn(["#", " ", "S", "G"]), ["    ", "", "  \n"]),
        framed(MAZE, ["\t", "", "\r\r\n"]),
        framed(MAZE, ["", ",", "\n"]),
        framed(MAZE, ["", "\t", "\n"]).replace('.', ""),
        MAZE.lines()
            .enumerate()
            .fold("  0123456\n".into(), |text, (y, row)| format!("{text}{y} {row}\n")),
    ];
    assert_read_as(MAZE, false, &texts);
    let doubtful = [
        format!("7 9\n{MAZE}"),
        MAZE.replace("###.#.#\n", "###.#.#\n\n"),
        MAZE.replace("#.....#", "#.?...#"),
    ];
    assert_read_as(MAZE, true, &doubtful);
}

#[test]
fn matrices_from_programs() {
    let words = |zero: &'static str, one: &'static str| {
        move |it| if it == '0' { zero } else { one }.to_owned()
    };
    let texts = [
        framed(BITS, ["", " ", "\n"]),
        format!("5 7\n{}", framed(BITS, ["", " ", " \n"])),
        format!("5 7\n{BITS}"),
        format!("Input: grid = [{}]\nOutput: 8", framed(BITS, ["[", ",", "],"])),
        format!("int maze[5][7] = {{\n{}}};", framed(BITS, ["{", ", ", "}, // (x, y)\n"])),
        format!("array([{}], dtype=float32)", framed(BITS, ["[", "., ", ".],\n"])),
        format!("[{}]", framed(BITS, [" [", " ", "]\n"])),
        format!("[{}]", framed(BITS, ["[\n  ", ",\n  ", "\n],\n"])),
        format!("M = [{}];", framed(BITS, ["", " ", "; "])),
        format!("{{\"grid\": [{}], \"name\": \"a\"}}", framed(BITS, ["[", ",", "],"])),
        framed(BITS, ["(", ", ", "),\n"]),
        dressed(BITS, words("False", "True"), ["[", ", ", "]\n"]),
        dressed(
            BITS,
            words("0.000000000000000000e+00", "1.000000000000000000e+00"),
            ["", " ", "\n"],
        ),
        framed(BITS, ["\"", "\",\"", "\"\n"]),
        BITS.replace('1', "x").replace('0', "1").replace('x', "0"),
    ];
    assert_read_as(BITS, false, &texts);
    assert_read_as(BITS, true, &[format!("0,1,2,3,4,5,6\n{}", framed(BITS, ["", ",", "\n"]))]);
}

#[test]
fn costs_from_spreadsheets() {
    let each_row = |dress: &dyn Fn(usize, &str) -> String| -> String {
        COSTS.lines().enumerate().map(|(y, row)| dress(y, row) + "\n").collect()
    };
    let texts = [
        COSTS.replace(',', " ,  "),
        COSTS.replace(',', "   "),
        format!("col1,col2,col3,col4\n{COSTS}"),
        format!("A,B,C,D\n{COSTS}"),
        format!("c0,c1,c2,c3\n{COSTS}"),
        format!("{COSTS}1;2;3;4"),
        COSTS.replace(',', ".0\t"),
        format!(
            "V1 V2 V3 V4\n{}",
            each_row(&|y, row| format!("{},{row}", y + 1).replace(',', " "))
        ),
        format!("sep=;\n{}", COSTS.replace(',', ",00;")),
        format!("Costs,,,\nExported,2024,,\n,,,\n{COSTS},,,\n,,,\n"),
        format!("# made by hand\n3 4\n{COSTS}\nTotal: 115\n"),
        each_row(&|_, row| format!(",,{row},,")),
        each_row(&|_, row| format!("\"{row}\"")),
        each_row(&|_, row| format!("| {} |\n|---|---|---|---|", row.replace(',', " | "))),
        format!(",0,1,2,3\n{}", each_row(&|y, row| format!("{y},{row}"))),
        format!(
            "\tA\tB\tC\tD\n{}",
            each_row(&|y, row| format!("{},{row}", y + 1).replace(',', "\t"))
        ),
        format!("   0 1 2 3\n{}", each_row(&|y, row| format!("{y},{row}").replace(',', " "))),
    ];
    assert_read_as(COSTS, false, &texts);
    let labelled = [
        format!("0,1,2,3\n{COSTS}"),
        each_row(&|y, row| format!("row {y},{row}")),
        COSTS.replace("50\n", "50\n\n"),
    ];
    assert_read_as(COSTS, true, &labelled);
}

#[test]
fn thousands_and_decimal_marks() {
    let plain = "1,1234.5\n2000,7\n";
    let sure = [
        "1,\"1,234.5\"\n\"2,000\",7",
        "1;1.234,5\n2.000;7",
        "1;1 234,5\n2\u{a0}000;7",
        "1 1.2345e3\n2E+3 7",
    ];
    assert_read_as(plain, false, &sure.map(String::from));
    assert_read_as(
        "1,1234\n2000,7",
        true,
        &["1\t1,234\n2,000\t7".into(), "1;1.234\n2.000;7".into()],
    );
    let as_decimals = grids::read("1\t1,234\n2,000\t7", &with(|it| it.decimal_comma = Some(true)));
    assert_eq!(as_decimals.unwrap().grid, opened("1,1.234\n2,7").grid);
}

#[test]
fn box_mazes_in_every_style() {
    let plain = "+--+--+--+\n|S    |G |\n+--+  +  +\n|        |\n+--+--+--+\n";
    let texts = [
        "+-+-+-+\n|S  |G|\n+-+ + +\n|     |\n+-+-+-+",
        "Maze\n----\n  o---o---o---o\n  | S     | G |\n  o---o   o   o\n  |           |\n  o---o---o---o\n",
        "+---+---+---+\n|       |   |\n| S     | G |\n+---+   +   +\n|           |\n|           |\n+---+---+---+",
        "┌───────┬───┐\n│ S     │ G │\n├───╴   ╵   │\n│           │\n└───────────┘",
        "╔═╦═╦═╗\n║S  ║G║\n╠═╣ ╩ ╣\n║     ║\n╚═╩═╩═╝",
    ];
    assert_read_as(plain, false, &texts.map(String::from));
    let gaps = "+  +--+--+\n|     |  |\n+--+  +  +\n|        |\n+--+--+  +\n";
    let compact = [
        "   _ _\n|_  | |\n|_ _  |",
        ".  ______\n|__   |  |\n|______  |",
        "╷ ╶─┬─┐\n├─╴ ╵ │\n└───╴ ╵",
    ];
    assert_read_as(gaps, false, &compact.map(String::from));
    assert_eq!((cost(&opened(plain)), cost(&opened(gaps))), (Some(4.0), Some(3.0)));
}

#[test]
fn a_box_maze_needs_no_post_to_show_a_row_a_column_or_its_outer_wall() {
    for (text, size, wanted) in [
        // No line runs down between the two columns, or across between the two rows.
        ("╔═════╗\n║ S   ║\n╠═══  ║\n║ G   ║\n╚═════╝", (2, 2), 3.0),
        ("╔═══╦═══╗\n║ S ║ G ║\n║   ║   ║\n║       ║\n╚═══════╝", (2, 2), 3.0),
        (" _ _ _\n|  _\n _ _ _|", (3, 2), 3.0),
        // The first or the last row is open at both ends.
        ("╔═══╦═╗\n║   ║ ║\n║ ══╝ ║\n\n═══════", (3, 2), 2.0),
        ("╶─────╴\n\n┌───┐ ╷\n│   │ │\n└───┴─┘", (3, 2), 2.0),
        (" _ _ _\n|_  | |\n _ _ _", (3, 2), 2.0),
        (" _ _ _\n _   _\n|_|_ _|", (3, 2), 2.0),
    ] {
        let reading = opened(text);
        let found = (reading.grid.width(), reading.grid.height());
        assert_eq!((found, cost(&reading)), (size, Some(wanted)), "{text}");
    }
}

#[test]
fn zeros_among_hashes_are_floor_and_a_title_is_no_header_of_a_picture() {
    for text in ["0,0,#\n#,0,0\n", "0 0 #\n# 0 0\n", "P2\n2 1 9 9\n9 1 0 1\n"] {
        assert_eq!(cost(&opened(text)), Some(3.0), "{text}");
    }
}

#[test]
fn small_and_odd_grids_have_their_plain_meaning() {
    for (text, wanted) in [
        ("S.G", Some(2.0)),
        ("SG", Some(1.0)),
        ("7,1,3", Some(4.0)),
        ("7", Some(0.0)),
        ("1,2,3\n4,5,6\n7,8,9", Some(20.0)),
        ("5,0,0\n9,0,0\n9,9,2", Some(2.0)),
        ("1,1\n1,1", Some(2.0)),
        ("0.5\n1.5\n2.5", Some(4.0)),
        ("..#.\n..#.", None),
        (".#\n#.", None),
        ("...\n.#.\n...", Some(4.0)),
        ("[[0,0,0],[0,1,0],[0,0,0]]", Some(4.0)),
        ("[[1,0,0],[1,1,0],[0,1,1]]", Some(4.0)),
        ("SFFF\nFHFH\nFFFH\nHFFG", Some(6.0)),
        ("A    \n     \n    B", Some(6.0)),
        ("#   # #\n#     #\n# #   #", Some(3.0)),
        ("+--+--+\n\n+--+  +\n|G    |\n+--+--+", Some(3.0)),
        ("0000000\n0000000\n0000000\n0000011\n0000010", None),
        ("11111\n1S1E1\n1 1 1\n1 1 1\n1   1\n11111", Some(8.0)),
        ("S, , , \n#,#, , \n , , ,G", Some(5.0)),
        ("+--+--+\nS     E\n+--+  +\n|     |\n+--+--+", Some(1.0)),
        ("#####\n#   #\n\n#####", Some(4.0)),
        ("S,9,1\n1,1,G", Some(3.0)),
        ("#####\n#S9G#\n#...#\n#####", Some(4.0)),
        ("S# #\n\n # G", Some(5.0)),
        ("+---+---+\n| 1 | 2 |\n+---+---+\n| 7 | 4 |\n+---+---+", Some(6.0)),
    ] {
        assert_eq!(cost(&opened(text)), wanted, "{text}");
    }
}

#[test]
fn ends_that_no_rule_settles_are_connected_and_announced() {
    let map = "type octile\nheight 3\nwidth 7\nmap\n@@@@@@@\n@.@...@\n@@@@@@@\n";
    for text in [map, "#,#,#,#,#,#,#\n#,2,#,3,4,5,#\n#,#,#,#,#,#,#"] {
        let reading = opened(text);
        assert!(reading.doubts[0].words.contains("No start or goal is marked"), "{text}");
        if text == map {
            assert_eq!((reading.start, reading.goals), (Cell::new(3, 1), vec![Cell::new(5, 1)]));
        }
    }
}

#[test]
fn costs_too_fine_to_sum_are_rounded_aloud() {
    let reading = opened("0.123456789012,900000\n1,1");
    assert_eq!((reading.grid.decimals(), reading.grid.terrain(0)), (3, Some(123)));
    assert!(reading.doubts[0].words.contains("rounded to 3 decimal places"));
    assert_eq!(opened("0.1000000000000000056,0.2999999999999999889").doubts, []);
}

#[test]
fn options_overrule_the_reading() {
    let cost_with = |text, options| cost(&grids::read(text, &options).unwrap());
    assert_eq!(cost_with("1,-1,1\n1,2,1", with(|it| it.wall = Some("-1".into()))), Some(4.0));
    assert_eq!(cost_with("STG\n.#.\n...", with(|it| it.wall = Some("#T".into()))), Some(6.0));
    assert_eq!(cost_with("S.q.G", with(|it| it.goal = Some("q".into()))), Some(2.0));
    assert_eq!(cost_with("S.S.G", with(|it| it.from = Some(Cell::new(3, 0)))), Some(1.0));
    assert_eq!(cost_with("7,1,3", with(|it| it.charge = Some(pathcore::Charge::Mean))), Some(6.0));
    assert_eq!(cost_with(BITS, with(|it| it.format = Some(pathfiles::Format::Numbers))), Some(1.0));
}

#[test]
fn ends_that_are_given_as_coordinates_are_rows_and_columns_unless_only_x_and_y_fit() {
    let maze = "maze = [[0, 0, 0, 0],\n        [0, 1, 1, 0],\n        [0, 0, 0, 0]]\n";
    for (goal, wanted) in [("(0, 2)", (2, 0)), ("[3, 1]  # the door", (3, 1))] {
        let reading = opened(&format!("{maze}start = (0, 0)\nend = {goal}\n"));
        assert_eq!(reading.goals, [pathcore::Cell::new(wanted.0, wanted.1)], "{goal}");
    }
}
