//! Seeded fields and mazes, written down in each convention among titles and captions, and read
//! back against the grid that they were made from.

use pathcore::{Cell, Grid, Maze, Rules};
use pathfiles::{
    Options,
    grids::{self, GridFile},
};
use proptest::{prelude::*, sample::select, strategy::ValueTree, test_runner::TestRunner};

const FILES: usize = 6000;

/// Wall and floor.
#[rustfmt::skip]
const TONES: &[[&str; 2]] = &[
    ["#", "."], ["#", " "], ["1", "0"], ["1", "0"], ["X", "."], ["X", "O"], ["*", " "], ["█", " "],
    ["⬛", "⬜"], ["#", "-"], ["#", "_"], ["%", " "], ["@", "."], ["x", "o"], ["1", "."], ["W", "."],
];
/// These need a border to show which is the wall.
const MAZE_TONES: &[[&str; 2]] = &[["0", "1"], ["0", " "], ["1", " "], ["+", " "]];
#[rustfmt::skip]
const MARKERS: &[[&str; 2]] = &[
    ["S", "G"], ["S", "E"], ["A", "B"], ["s", "e"], ["S", "F"], ["S", "T"], ["X", "Y"], ["1", "2"],
    ["2", "3"], ["o", "*"], ["@", "$"],
];
/// `W` and `H` stand for the size.
#[rustfmt::skip]
const TITLES: &[&str] = &[
    "Fig. 1", "Level 3", "Maze", "# Maze 2", "H W", "W H\n0 1", "WxH", "H\nW", "Test case 4:",
    "My grid\n=======", "// map 7", "Q1", "1.", "A* demo", "--- 1 ---", "S -> G", "BFS", "(a)",
    "Grid (H x W)", "H,W", "```", "#1", "Name: Sam, 12 May",
];
#[rustfmt::skip]
const CAPTIONS: &[&str] = &[
    "S -> G", "Fig. 1", "S = start, G = goal", "0 0\n3 3", "(0,0) (3,3)", "Start: (1, 1)", "```",
    "1 = wall, 0 = open", "# is a wall", "Answer: 12", "S: 0,0\nG: 3,3", "END", "Level 3", "S to G",
];

#[derive(Clone, Debug)]
struct Known {
    grid: Grid,
    ends: [Cell; 2],
    is_marked: bool,
    is_maze: bool,
}

fn field() -> impl Strategy<Value = Known> {
    let rolls = prop::collection::vec(0..100_u32, 16 * 12);
    (4..=16_u32, 4..=12_u32, 8..35_u32, rolls, any::<(bool, u32, u32)>()).prop_map(
        |(width, height, density, rolls, (is_marked, one, other))| {
            let cells = width * height;
            let start = one % cells;
            let ends = if is_marked {
                [start, (start + 1 + other % (cells - 1)) % cells]
            } else {
                [0, cells - 1]
            };
            let is_open = |node: u32| rolls[node as usize] >= density || ends.contains(&node);
            let costs = (0..cells).map(|node| is_open(node).then_some(1));
            let grid = Grid::new(width, height, costs, Rules::FOUR_WAY).unwrap();
            Known { ends: ends.map(|node| grid.cell(node)), grid, is_marked, is_maze: false }
        },
    )
}

/// Its ends are markers inside, or openings in the border with or without markers.
fn maze() -> impl Strategy<Value = Known> {
    (2..9_u32, 2..7_u32, any::<u64>(), select(&[0, 0, 20][..]), 0..5).prop_map(
        |(across, down, seed, loops, style)| {
            let blocks = Maze::carve(across, down, seed).unwrap().with_loops(loops).blocks();
            let (right, bottom) = (2 * across, 2 * down);
            let ends = match style {
                0 => [(1, 1), (right - 1, bottom - 1)],
                1 | 2 => [(1, 0), (right - 1, bottom)],
                _ => [(0, 1), (right, bottom - 1)],
            };
            let ends = ends.map(|(x, y)| Cell::new(x, y));
            let cost =
                |node| blocks.terrain(node).or(ends.contains(&blocks.cell(node)).then_some(1));
            let costs = (0..(right + 1) * (bottom + 1)).map(cost);
            let grid = Grid::new(right + 1, bottom + 1, costs, Rules::FOUR_WAY).unwrap();
            Known { grid, ends, is_marked: style % 2 == 0, is_maze: true }
        },
    )
}

/// What stands before a row, between its cells and after it.
fn dress(has_blank_floor: bool) -> impl Strategy<Value = [&'static str; 3]> {
    let (plain, quoted, commas) = (["", "", ""], ["\"", "", "\","], ["", ",", ""]);
    let parted = [["", " ", ""], ["  ", "", ""], ["[", ", ", "],"], ["", "\t", ""], commas, quoted];
    select([&[plain; 4][..], if has_blank_floor { &parted[5..] } else { &parted }].concat())
}

fn file() -> impl Strategy<Value = (Known, String)> {
    let tones =
        |known: &Known| select([TONES, if known.is_maze { MAZE_TONES } else { &[] }].concat());
    let drawn = prop_oneof![field(), maze()].prop_flat_map(move |known| {
        let tones = tones(&known);
        (Just(known), tones, select(MARKERS))
    });
    let distinct = drawn.prop_filter("symbols differ", |(_, tones, markers)| {
        !markers.iter().any(|marker| tones.contains(marker))
    });
    let aside = |texts| (prop::option::of(select(texts)), select(&["\n", "\n", "\n\n"][..]));
    let dressed = distinct.prop_flat_map(move |(known, tones, markers)| {
        (
            Just((known, tones, markers)),
            dress(tones[1] == " "),
            aside(TITLES),
            aside(CAPTIONS),
            any::<[bool; 2]>(),
        )
    });
    dressed.prop_map(
        |(
            (mut known, tones, markers),
            [open, gap, close],
            title,
            caption,
            [is_trimmed, is_dos],
        )| {
            let (width, height) = (known.grid.width(), known.grid.height());
            let symbol = |cell| match known.ends.iter().position(|&end| end == cell) {
                Some(end) if known.is_marked => markers[end],
                _ => {
                    tones[usize::from(known.grid.terrain(known.grid.node(cell).unwrap()).is_some())]
                }
            };
            let row = |y| {
                let cells: Vec<_> = (0..width).map(|x| symbol(Cell::new(x, y))).collect();
                let row = format!("{open}{}{close}", cells.join(gap));
                // Trimming an open field can take whole rows and columns, past all recovery.
                if is_trimmed && known.is_maze { row.trim_end().to_owned() } else { row }
            };
            let sized = |title: &str| {
                title.replace('W', &width.to_string()).replace('H', &height.to_string())
            };
            let above = title.0.map(|text| sized(text) + title.1).unwrap_or_default();
            let below = caption.0.map(|text| caption.1.to_owned() + text).unwrap_or_default();
            let text =
                format!("{above}{}{below}\n", (0..height).map(row).collect::<Vec<_>>().join("\n"));
            let stated = [Cell::new(0, 0), Cell::new(3, 3)];
            let is_open = |&end: &Cell| known.grid.terrain(end.y * width + end.x).is_some();
            if below.contains("G: 3,3") && !known.is_marked && stated.iter().all(is_open) {
                known.ends = stated;
            }
            (known, if is_dos { text.replace('\n', "\r\n") } else { text })
        },
    )
}

/// A walled field with blank floor and a corridor straight across. Each row stops at any place
/// after its last wall, the corridor included.
fn ragged_file() -> impl Strategy<Value = (Known, String)> {
    let tails = prop::collection::vec(0..20_usize, 15);
    (maze(), any::<u32>(), tails, select(&["#", "X", "*", "█"][..]))
        .prop_filter("its ends are marked", |(known, ..)| known.is_marked)
        .prop_map(|(mut known, corridor, tails, wall)| {
            let (width, height) = (known.grid.width(), known.grid.height());
            let corridor = 2 + corridor % (height - 4);
            let cost = |node| known.grid.terrain(node).or((node / width == corridor).then_some(1));
            known.grid =
                Grid::new(width, height, (0..width * height).map(cost), Rules::FOUR_WAY).unwrap();
            let symbol = |node| match known.ends.iter().position(|&it| it == known.grid.cell(node))
            {
                Some(end) => ["S", "G"][end],
                None => known.grid.terrain(node).map_or(wall, |_| " "),
            };
            let row = |y| {
                let row: String = (y * width..(y + 1) * width).map(symbol).collect();
                let least = row.trim_end().len().max(1);
                format!("{}\n", &row[..least + tails[y as usize] % (row.len() - least + 1)])
            };
            let text = (0..height).map(row).collect();
            (known, text)
        })
}

/// Rooms between dashes and bars, with blanks where the walls meet.
fn postless_file() -> impl Strategy<Value = (Known, String)> {
    let style = (1..=3_usize, select(&[" ", "."][..]), any::<bool>());
    (3..9_u32, 3..7_u32, any::<u64>(), style, prop::option::of(select(TITLES))).prop_map(
        |(across, down, seed, (room_width, floor, is_trimmed), title)| {
            let blocks = Maze::carve(across, down, seed).unwrap().blocks();
            let is_wall = |x: u32, y: u32| {
                let is_rim = x.is_multiple_of(2 * across) || y.is_multiple_of(2 * down);
                is_rim || blocks.terrain(y * blocks.width() + x).is_none()
            };
            let piece = |x: u32, y: u32| match (x % 2, y % 2) {
                (0, 1) if is_wall(x, y) => "|".into(),
                (0, _) => " ".into(),
                (1, 0) => if is_wall(x, y) { "-" } else { " " }.repeat(room_width),
                _ if (x, y) == (1, 1) => format!("{:^room_width$}", "S"),
                _ if (x + 1, y + 1) == (2 * across, 2 * down) => format!("{:^room_width$}", "G"),
                _ => format!("{floor:^room_width$}"),
            };
            let line = |y| {
                let line: String = (0..=2 * across).map(|x| piece(x, y)).collect();
                format!("{}\n", if is_trimmed { line.trim_end() } else { &line })
            };
            let fences = (0..across * down).flat_map(|room| {
                let (x, y) = (2 * (room % across) + 1, 2 * (room / across) + 1);
                let sides = [(is_wall(x + 1, y), room + 1), (is_wall(x, y + 1), room + across)];
                sides.into_iter().filter(|side| side.0).map(move |side| (room, side.1))
            });
            let rooms =
                Grid::new(across, down, (0..across * down).map(|_| Some(1)), Rules::FOUR_WAY);
            let ends = [Cell::new(0, 0), Cell::new(across - 1, down - 1)];
            let grid = rooms.unwrap().with_fences(fences);
            let above = title.map(|title| format!("{title}\n")).unwrap_or_default();
            let text = (0..=2 * down).map(line).fold(above, |text, line| text + &line);
            (Known { grid, ends, is_marked: true, is_maze: true }, text)
        },
    )
}

/// Odd markers may be taken either way round.
fn is_right(reading: &GridFile, Known { grid, ends: [start, goal], .. }: &Known) -> bool {
    let trip = (reading.start, &reading.goals[..]);
    reading.grid == *grid && (trip == (*start, &[*goal]) || trip == (*goal, &[*start]))
}

fn assert_all_are_right(files: impl Strategy<Value = (Known, String)>) {
    let mut runner = TestRunner::deterministic();
    let is_wrong = |(known, text): &(Known, String)| {
        !grids::read(text, &Options::default()).is_ok_and(|reading| is_right(&reading, known))
    };
    let files = (0..500).map(|_| files.new_tree(&mut runner).unwrap().current());
    let wrong: Vec<_> = files.filter(is_wrong).map(|file| file.1).collect();
    assert!(
        wrong.is_empty(),
        "{} are wrong:\n{}",
        wrong.len(),
        wrong[..wrong.len().min(6)].join("\n")
    );
}

#[test]
fn a_row_of_spaces_is_floor_whatever_its_length() {
    assert_all_are_right(ragged_file());
}

#[test]
fn a_box_maze_needs_no_posts() {
    assert_all_are_right(postless_file());
}

#[test]
fn generated_files_are_read_rightly_or_with_a_word_of_doubt() {
    let (files, mut runner) = (file(), TestRunner::deterministic());
    let (mut wrong, mut silent) = (Vec::new(), Vec::new());
    for _ in 0..FILES {
        let (known, text) = files.new_tree(&mut runner).unwrap().current();
        match grids::read(&text, &Options::default()) {
            Ok(reading) if is_right(&reading, &known) => {}
            Ok(reading) => {
                let notes: Vec<_> = reading.doubts.iter().map(|doubt| &doubt.words).collect();
                let report = format!("{text}{} {notes:?}\n\n", reading.summary());
                let mut offers = reading.doubts.iter().flat_map(|doubt| &doubt.alternatives);
                let mends = |(_, options): &(_, Options)| {
                    grids::read(&text, options).is_ok_and(|other| is_right(&other, &known))
                };
                // A note about something else is no warning.
                if crate::doubts(&reading).is_empty() && !offers.any(mends) {
                    silent.push(report.clone());
                }
                wrong.push(report);
            }
            Err(refusal) => wrong.push(format!("{text}{refusal}\n\n")),
        }
    }
    println!("{} of {FILES} wrong or refused, {} in silence", wrong.len(), silent.len());
    assert!(silent.is_empty(), "{}", silent.concat());
    assert!(wrong.len() * 100 <= FILES, "{}", wrong.concat());
}
