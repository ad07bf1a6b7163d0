use fastrand::Rng;
use pathcore::Cell;
use pathfiles::{Kind, Options};
use png::{BitDepth, ColorType, Encoder};

use crate::{Blocks, blocks, drawn, field, grid, maze, refusal, walls};

type Rgb = [u8; 3];
pub struct Canvas(pub Vec<Vec<Rgb>>);

pub const BLACK: Rgb = [0; 3];
pub const WHITE: Rgb = [255; 3];

impl Canvas {
    /// Even rows and columns are `even` pixels wide, and odd ones `odd`.
    pub fn of(blocks: &Blocks, even: f64, odd: f64) -> Self {
        let owners = |cells: usize| -> Vec<usize> {
            let start = |cell: usize| {
                (cell.div_ceil(2) as f64 * even + (cell / 2) as f64 * odd).round() as usize
            };
            (0..cells)
                .flat_map(|cell| std::iter::repeat_n(cell, start(cell + 1) - start(cell)))
                .collect()
        };
        let columns = owners(blocks[0].len());
        let row =
            |y: usize| columns.iter().map(|&x| if blocks[y][x] { BLACK } else { WHITE }).collect();
        Self(owners(blocks.len()).into_iter().map(row).collect())
    }

    pub fn size(&self) -> (usize, usize) {
        (self.0[0].len(), self.0.len())
    }

    pub fn map(&self, change: impl Fn(usize, usize, Rgb) -> Rgb) -> Self {
        let (width, height) = self.size();
        Self(
            (0..height).map(|y| (0..width).map(|x| change(x, y, self.0[y][x])).collect()).collect(),
        )
    }

    pub fn with_margin(&self, margin: usize) -> Self {
        let (blank, side) =
            (vec![vec![WHITE; self.size().0 + 2 * margin]; margin], vec![WHITE; margin]);
        let rows = self.0.iter().map(|row| [&side[..], row, &side].concat()).collect();
        Self([blank.clone(), rows, blank].concat())
    }

    pub fn blurred(&self) -> Self {
        let (width, height) = self.size();
        self.map(|x, y, _| {
            let near =
                |at: usize, length: usize| [at.saturating_sub(1), at, at, (at + 1).min(length - 1)];
            let greys =
                near(y, height).map(|y| near(x, width).map(|x| usize::from(self.0[y][x][0])));
            [(greys.as_flattened().iter().sum::<usize>() / 16) as u8; 3]
        })
    }

    pub fn encoded(
        &self,
        kind: ColorType,
        depth: BitDepth,
        palette: &[Rgb],
        pixel: impl Fn(Rgb) -> Vec<u8>,
    ) -> Vec<u8> {
        let mut file = Vec::new();
        let mut encoder = Encoder::new(&mut file, self.size().0 as u32, self.size().1 as u32);
        encoder.set_color(kind);
        encoder.set_depth(depth);
        encoder.set_compression(png::Compression::Fastest);
        if !palette.is_empty() {
            encoder.set_palette(palette.concat());
        }
        let samples: Vec<_> = self.0.concat().into_iter().flat_map(pixel).collect();
        encoder.write_header().unwrap().write_image_data(&samples).unwrap();
        file
    }

    pub fn png(&self) -> Vec<u8> {
        self.encoded(ColorType::Rgb, BitDepth::Eight, &[], Vec::from)
    }

    /// Of a grey picture.
    fn copies(&self) -> Vec<Vec<u8>> {
        let (width, height) = self.size();
        let greys: Vec<_> = self.0.concat().iter().map(|pixel| pixel[0]).collect();
        let backwards: Vec<_> = (0..=255).rev().map(|grey| [grey; 3]).collect();
        let header = |digit, white| {
            format!("P{digit}\n# A comment\n{width} {height}\n{white}\n").into_bytes()
        };
        vec![
            self.png(),
            self.encoded(ColorType::Grayscale, BitDepth::Eight, &[], |[grey, ..]| vec![grey]),
            self.encoded(ColorType::Grayscale, BitDepth::Sixteen, &[], |[grey, ..]| vec![grey; 2]),
            self.encoded(ColorType::Indexed, BitDepth::Eight, &backwards, |[grey, ..]| {
                vec![255 - grey]
            }),
            self.encoded(ColorType::Rgba, BitDepth::Eight, &[], |[grey, ..]| {
                vec![0, 0, 0, 255 - grey]
            }),
            [header(5, 255), greys.clone()].concat(),
            [header(5, 65535), greys.iter().flat_map(|&grey| [grey; 2]).collect()].concat(),
            [
                header(2, 255),
                greys.iter().flat_map(|grey| format!("{grey}\r\n").into_bytes()).collect(),
            ]
            .concat(),
            [header(6, 255), self.0.concat().concat()].concat(),
        ]
    }

    fn read(&self) -> Blocks {
        blocks(&grid(self.png(), &Options::default()).unwrap())
    }
}

/// Draws 40 seeded grids, and reads each back.
fn check(seed: u64, grid: fn(&mut Rng) -> Blocks, draw: impl Fn(&Blocks, &mut Rng) -> Canvas) {
    let rng = &mut Rng::with_seed(seed);
    let is_misread = |_: &usize| {
        let wanted = grid(rng);
        draw(&wanted, rng).read() != wanted
    };
    assert_eq!(
        (0..40).filter(is_misread).collect::<Vec<_>>(),
        [0_usize; 0],
        "misread under seed {seed}"
    );
}

fn either(rng: &mut Rng) -> Blocks {
    if rng.bool() { field(rng) } else { maze(rng) }
}

#[test]
fn cells_of_whole_pixels_come_out_as_cells() {
    check(1, either, |grid, rng| {
        let side = f64::from(rng.u8(1..9));
        Canvas::of(grid, side, side)
    });
}

#[test]
fn so_do_cells_of_a_resized_picture() {
    let resized = |grid: &Blocks, rng: &mut Rng| {
        let side = 5.0 + f64::from(rng.u8(..50)) / 10.0;
        Canvas::of(grid, side, side)
    };
    check(2, either, resized);
    check(3, either, |grid, rng| resized(grid, rng).blurred());
}

#[test]
fn thin_walls_are_one_cell_thick_and_a_margin_is_no_way_round() {
    check(4, maze, |grid, rng| Canvas::of(grid, f64::from(rng.u8(1..4)), f64::from(rng.u8(6..13))));
    check(5, maze, |grid, rng| Canvas::of(grid, 2.0, 8.0).with_margin(rng.usize(1..20)));
    check(6, maze, |grid, rng| Canvas::of(grid, 6.0, 6.0).with_margin(rng.usize(1..14)));
    check(7, maze, |grid, rng| Canvas::of(grid, 1.0, 1.0).with_margin(rng.usize(1..5)));
    check(8, maze, |grid, rng| Canvas::of(grid, 3.0, 9.0).with_margin(rng.usize(3..9)).blurred());
}

#[test]
fn a_title_above_a_maze_is_cut_off_with_the_margin() {
    check(14, maze, |grid, _| {
        let is_lettered = |x, y| (3..9).contains(&y) && (x * x + y) % 5 == 0;
        let page = Canvas::of(grid, 2.0, 8.0).with_margin(13);
        page.map(|x, y, pixel| if is_lettered(x, y) { BLACK } else { pixel })
    });
}

#[test]
fn lines_ruled_between_cells_are_left_out() {
    check(9, either, |grid, rng| {
        let line = [rng.choice([0, 60, 200]).unwrap(); 3];
        Canvas::of(grid, 7.0, 7.0)
            .map(|x, y, pixel| if x % 7 == 0 || y % 7 == 0 { line } else { pixel })
    });
}

#[test]
fn narrow_doors_and_pillars_are_not_lost_to_larger_cells() {
    let pattern = |is_wall: fn(usize, usize) -> bool| -> Blocks {
        (0..41).map(|y| (0..41).map(|x| is_wall(x, y)).collect()).collect()
    };
    let rooms = pattern(|x, y| (x % 10 == 0 || y % 10 == 0) && (x + y) % 10 != 3);
    let pillars = pattern(|x, y| x % 5 == 2 && y % 5 == 2);
    let block = pattern(|x, y| (9..20).contains(&x) && (9..20).contains(&y));
    for wanted in [rooms, pillars, block, pattern(|_, _| false)] {
        assert_eq!(Canvas::of(&wanted, 1.0, 1.0).read(), wanted);
    }
}

#[test]
fn every_copy_of_a_picture_gives_one_grid_and_none_is_read_as_text() {
    let wanted = maze(&mut Rng::with_seed(10));
    let picture = Canvas::of(&wanted, 4.0, 4.0);
    // A robot's map: the top half of its walls were never seen.
    let robot = Canvas::of(&wanted, 1.0, 1.0).map(|_, y, pixel| match pixel {
        WHITE => [254; 3],
        _ if y < 4 => [205; 3],
        wall => wall,
    });
    for (at, file) in [picture.copies(), robot.copies()].concat().iter().enumerate() {
        assert_eq!(blocks(&grid(file, &Options::default()).unwrap()), wanted, "copy {at}");
        assert!(matches!(Kind::of(file).0, Some(Kind::Png | Kind::Netpbm)), "copy {at}");
    }
}

#[test]
fn colours_can_be_named_and_a_green_and_a_red_dot_are_the_ends() {
    let picture = Canvas::of(&drawn(".#...\n.#.#.\n...#."), 6.0, 6.0);
    let pond =
        picture.map(|x, y, pixel| if (x / 6, y / 6) == (2, 0) { [120, 200, 255] } else { pixel });
    assert_eq!(pond.read(), drawn(".#...\n.#.#.\n...#."));
    assert_eq!(
        blocks(&grid(pond.png(), &walls("#000,#78C8FF")).unwrap()),
        drawn(".##..\n.#.#.\n...#.")
    );

    let marked =
        Canvas::of(&maze(&mut Rng::with_seed(11)), 2.0, 10.0).map(|x, y, pixel| match (x, y) {
            (16..21, 4..9) => [0, 160, 0],
            (4..9, 28..33) => [255, 0, 0],
            _ => pixel,
        });
    let reading =
        grid(marked.png(), &Options::default()).unwrap().read(&Options::default()).unwrap();
    assert_eq!((reading.start, reading.goals), (Cell::new(3, 1), vec![Cell::new(1, 5)]));
}

#[test]
fn the_size_of_the_cells_and_the_margin_can_be_overruled() {
    let wanted = maze(&mut Rng::with_seed(12));
    let file = Canvas::of(&wanted, 4.0, 4.0).with_margin(8).png();
    let rows = |options| blocks(&grid(&file, &options).unwrap()).len();
    assert_eq!(rows("crop=no".parse().unwrap()), wanted.len() + 4);
    assert_eq!(rows("pixels=2".parse().unwrap()), wanted.len() * 2);
}

#[test]
fn a_picture_past_the_limit_is_refused_by_its_header_and_a_cut_one_by_name() {
    let mut huge = Vec::new();
    drop(Encoder::new(&mut huge, 60_000, 60_000).write_header());
    let sound = Canvas::of(&maze(&mut Rng::with_seed(13)), 4.0, 4.0).png();
    for (file, words) in [
        (&huge[..], "60000×60000 pixels, which is outside the limits"),
        (b"P5 4097 10 255\n", "4097×10 pixels, which is outside the limits"),
        (&sound[..sound.len() / 2], "damaged or cut off"),
        (b"P5 3 2 255\n\0\0", "promises 3×2 pixels, and only 2 are there"),
        (b"P2 2 2 9\n0 9\n9 10\n", "pixel 1,1 is not a number from 0 to 9"),
        (b"\xff\xd8\xff\xe0\0\x10JFIF", "nor a PNG or PGM picture"),
    ] {
        let refusal = refusal(file, &Options::default());
        assert!(refusal.contains(words), "{refusal}");
    }
}
