//! Mazes that lie on no lattice, and robots' maps.

use fastrand::Rng;
use pathcore::{Algorithm, Cell, Grid, Rules};
use pathfiles::{Options, grids::GridFile, levels::RobotYaml};
use png::{BitDepth, ColorType};

use crate::{
    Blocks, blocks, drawn, grid, level, maze,
    pictures::{BLACK, Canvas, WHITE},
};

const WALL: usize = 3;
const PITCH: usize = 15;
const MARGIN: usize = 30;

fn page(maze: &Blocks) -> Canvas {
    Canvas::of(maze, WALL as f64, (PITCH - WALL) as f64).with_margin(MARGIN)
}

/// Each pixel is taken from where `source` says, measured from the middle.
fn warped(canvas: &Canvas, source: impl Fn(f64, f64) -> (f64, f64)) -> Canvas {
    let (across, down) = (canvas.size().0 as f64 / 2.0, canvas.size().1 as f64 / 2.0);
    canvas.map(|x, y, _| {
        let (x, y) = source(x as f64 - across, y as f64 - down);
        let row = canvas.0.get((y + down).round() as usize);
        *row.and_then(|row| row.get((x + across).round() as usize)).unwrap_or(&WHITE)
    })
}

fn tilted(canvas: &Canvas, degrees: f64) -> Canvas {
    let (sin, cos) = degrees.to_radians().sin_cos();
    warped(canvas, |x, y| (x * cos - y * sin, x * sin + y * cos))
}

fn by_hand(canvas: &Canvas, rng: &mut Rng) -> Canvas {
    let phase = rng.f64() * 6.0;
    let wobble = |at: f64| 2.0 * (at / 17.0 + phase).sin() + (at / 5.0).cos();
    warped(canvas, |x, y| (x + wobble(y), y + wobble(x)))
}

fn bordered(canvas: &Canvas, inset: usize) -> Canvas {
    let (width, height) = canvas.size();
    canvas.map(|x, y, pixel| {
        let depth = x.min(y).min(width - 1 - x).min(height - 1 - y);
        if (inset..inset + 2).contains(&depth) { BLACK } else { pixel }
    })
}

fn dotted(canvas: &Canvas, [start, goal]: [(usize, usize); 2]) -> Canvas {
    canvas.map(|x, y, pixel| {
        let is_in = |dot: (usize, usize)| x.abs_diff(dot.0).pow(2) + y.abs_diff(dot.1).pow(2) < 20;
        match (is_in(start), is_in(goal)) {
            (true, _) => [0, 140, 0],
            (_, true) => [220, 0, 0],
            _ => pixel,
        }
    })
}

fn read(canvas: &Canvas) -> GridFile {
    grid(canvas.png(), &Options::default()).unwrap().read(&Options::default()).unwrap()
}

fn steps(grid: &Grid, start: Cell, goal: Cell) -> Option<usize> {
    Some(grid.solve(Algorithm::BreadthFirst, start, goal).ok()?.route?.nodes.len() - 1)
}

/// Whether the trip runs downwards, and is about as long as the way through the maze.
fn goes_through(reading: &GridFile, maze: &Blocks) -> bool {
    let (width, height) = (maze[0].len() as u32, maze.len() as u32);
    let costs = maze.concat().into_iter().map(|is_wall| (!is_wall).then_some(1));
    let known = Grid::new(width, height, costs, Rules::FOUR_WAY).unwrap();
    let wanted = steps(&known, Cell::new(1, 0), Cell::new(width - 2, height - 1)).unwrap();
    let GridFile { grid, start, goals, .. } = reading;
    let scale = f64::from(grid.width()) / f64::from(width);
    // In pixels the route cuts each corner.
    let is_near = |found| (0.5..1.2).contains(&(found as f64 / scale / wanted as f64));
    start.y < goals[0].y && steps(grid, *start, goals[0]).is_some_and(is_near)
}

/// Draws seeded mazes. Each must be solved through its inside, and have no way round when it is cut
/// in two.
fn check(seed: u64, draw: impl Fn(&Blocks, &mut Rng) -> Canvas) {
    let rng = &mut Rng::with_seed(seed);
    let is_misread = |_: &usize| {
        let mut maze = maze(rng);
        let is_solved = goes_through(&read(&draw(&maze, rng)), &maze);
        maze[4].fill(true);
        let GridFile { grid, start, goals, .. } = read(&draw(&maze, rng));
        !is_solved || steps(&grid, start, goals[0]).is_some()
    };
    assert_eq!((0..12).filter(is_misread).collect::<Vec<_>>(), [0_usize; 0], "under seed {seed}");
}

#[test]
fn a_tilted_maze_has_no_way_round() {
    check(1, |maze, _| tilted(&page(maze), 0.5));
    check(2, |maze, rng| tilted(&page(maze), rng.f64() * 16.0 - 8.0).blurred());
}

#[test]
fn nor_has_one_that_is_drawn_by_hand() {
    check(3, |maze, rng| by_hand(&page(maze), rng));
}

#[test]
fn nor_has_one_inside_the_border_of_a_page() {
    check(4, |maze, rng| bordered(&page(maze), rng.usize(..22)));
    check(5, |maze, rng| tilted(&bordered(&bordered(&by_hand(&page(maze), rng), 8), 13), 1.0));
}

#[test]
fn nor_has_a_photograph_of_a_page_that_lies_on_a_table_in_a_shadow() {
    check(9, |maze, rng| {
        let page = tilted(&bordered(&by_hand(&page(maze), rng).with_margin(30), 30), 3.0);
        let (width, height) = page.size();
        page.map(|x, y, pixel| {
            let is_table = x + y < 30 || (width - x) + (height - y) < 30;
            let light = 255 - 150 * y / height;
            let grey = if is_table { 40 } else { usize::from(pixel[0]) };
            [(grey * light / 255) as u8; 3]
        })
    });
}

#[test]
fn dots_are_the_ends_in_a_doorway_or_outside_it() {
    for (seed, outwards) in [(6, 0), (7, 18)] {
        check(seed, |maze, rng| {
            let (page, inset) = (page(maze), MARGIN + 8);
            let (right, bottom) = (page.size().0 - 1, page.size().1 - 1);
            let ends = [(inset, inset - outwards), (right - inset, bottom - inset + outwards)];
            by_hand(&dotted(&page, ends), rng)
        });
    }
    let page = page(&maze(&mut Rng::with_seed(8)));
    let reading = read(&tilted(&dotted(&page, [(68, 68), (38, 53)]), 2.0));
    let (start, goal) = (reading.start, reading.goals[0]);
    assert!((27..34).contains(&(start.x - goal.x)) && steps(&reading.grid, start, goal).is_some());
}

const ROOM: &str = "#######\n#..?..#\n#..?..#\n#.....#\n#######";

/// With these samples for what is occupied, unknown and free.
fn robot_map(kind: ColorType, [occupied, unknown, free]: [&[u8]; 3]) -> Vec<u8> {
    let row = |row: &str| row.bytes().map(|symbol| [symbol; 3]).collect();
    Canvas(ROOM.lines().map(row).collect()).encoded(kind, BitDepth::Eight, &[], |[symbol, ..]| {
        match symbol {
            b'#' => occupied.into(),
            b'?' => unknown.into(),
            _ => free.into(),
        }
    })
}

#[test]
fn transparent_is_unknown_where_a_map_has_a_floor_of_its_own() {
    let file = robot_map(ColorType::GrayscaleAlpha, [&[0, 255], &[205, 0], &[254, 255]]);
    assert_eq!(blocks(&grid(file, &Options::default()).unwrap()), drawn(&ROOM.replace('?', "#")));

    let field = drawn("..#......\n..#......\n.........\n....#....");
    let is_unseen = |x, y| x == 6 && y < 3;
    let picture =
        Canvas::of(&field, 1.0, 1.0).map(|x, y, it| if is_unseen(x, y) { [1; 3] } else { it });
    let file = picture.encoded(ColorType::GrayscaleAlpha, BitDepth::Eight, &[], |[grey, ..]| {
        vec![grey, if grey == 1 { 0 } else { 255 }]
    });
    let wanted = drawn("..#...#..\n..#...#..\n......#..\n....#....");
    assert_eq!(blocks(&grid(file, &Options::default()).unwrap()), wanted);
}

#[test]
fn a_map_is_read_as_its_yaml_file_says() {
    for (settings, greys) in [
        ("negate: 1", [255, 128, 0]),
        ("negate: true # light is occupied", [255, 50, 1]),
        ("negate: 0\nfree_thresh: 0.25", [0, 205, 254]),
        ("free_thresh: 0.05", [0, 230, 255]),
        ("mode: raw", [100, 255, 0]),
    ] {
        let file = robot_map(ColorType::Grayscale, greys.each_ref().map(std::slice::from_ref));
        let (mut level, options) = (level(&file).unwrap(), Options::default());
        level.describe(RobotYaml::read(&format!("image: 'a.png'\n{settings}\n")).unwrap());
        let grid = level.mosaic(&options).unwrap().grid(&options).unwrap();
        assert_eq!(blocks(&grid), drawn(&ROOM.replace('?', "#")), "{settings}");
    }
    let refusal = RobotYaml::read("image: a.png\nnegate: 2").unwrap_err().to_string();
    assert_eq!(refusal, "“negate” is “2”, where a robot's map has 0 or 1");
}

#[test]
fn the_negatives_of_a_robots_three_greys_need_no_yaml_file() {
    let file = robot_map(ColorType::Grayscale, [&[255], &[50], &[1]]);
    assert_eq!(blocks(&grid(file, &Options::default()).unwrap()), drawn(&ROOM.replace('?', "#")));
}
