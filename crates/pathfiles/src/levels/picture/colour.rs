//! Colours: their names, their lightness, and gathering shades of one.

use rustc_hash::FxHashMap;

use crate::levels::value::{CellValue, EMPTY, census};

/// The most colours that shades are gathered into.
const MOST_GATHERED: usize = 16;

/// From grey or RGB, with or without alpha. What is partly clear lies on white.
pub fn of(samples: &[u8]) -> CellValue {
    let (rgb, alpha) = match *samples {
        [grey] => ([grey; 3], 255),
        [grey, alpha] => ([grey; 3], alpha),
        [red, green, blue] => ([red, green, blue], 255),
        [red, green, blue, alpha, ..] => ([red, green, blue], alpha),
        [] => return EMPTY,
    };
    let on_white = |channel: u8| 255 - (255 - i32::from(channel)) * i32::from(alpha) / 255;
    if alpha == 0 { EMPTY } else { joined(rgb.map(on_white)) }
}

pub fn joined([red, green, blue]: [i32; 3]) -> CellValue {
    red << 16 | green << 8 | blue
}

/// Those of a transparent pixel are white's.
pub fn channels(colour: CellValue) -> [i32; 3] {
    [colour >> 16 & 255, colour >> 8 & 255, colour & 255]
}

/// From 0 to 255, by the weights with which a colour picture is usually made grey.
pub fn lightness(colour: CellValue) -> i32 {
    let [red, green, blue] = channels(colour);
    (299 * red + 587 * green + 114 * blue + 500) / 1000
}

pub fn vividness(colour: CellValue) -> i32 {
    let [red, green, blue] = channels(colour);
    red.max(green).max(blue) - red.min(green).min(blue)
}

pub fn distance(one: CellValue, other: CellValue) -> i32 {
    channels(one)
        .into_iter()
        .zip(channels(other))
        .map(|(one, other)| (one - other).abs())
        .fold(0, i32::max)
}

pub fn is_green(colour: CellValue) -> bool {
    let [red, green, blue] = channels(colour);
    green > red.max(blue) + 60
}

pub fn is_red(colour: CellValue) -> bool {
    let [red, green, blue] = channels(colour);
    red > green.max(blue) + 100
}

pub fn name(colour: CellValue) -> String {
    if colour == EMPTY { "transparent".into() } else { format!("#{colour:06x}") }
}

pub fn parse(name: &str) -> Option<CellValue> {
    let name = name.to_ascii_lowercase();
    let digits = name.strip_prefix('#').unwrap_or(&name);
    let value = u32::from_str_radix(digits, 16).map(|value| value as CellValue);
    match (digits, digits.len()) {
        ("transparent", _) => Some(EMPTY),
        ("black", _) => Some(0),
        ("white", _) => Some(0xff_ffff),
        (_, 6) => value.ok(),
        (_, 3) => value.ok().map(|short| joined([8, 4, 0].map(|shift| (short >> shift & 15) * 17))),
        _ => None,
    }
}

/// The lightness that best parts a picture's dark from its light (Otsu's algorithm).
pub fn parting(pixels: &[CellValue]) -> i32 {
    let mut counts = [0.0; 256];
    pixels.iter().for_each(|&pixel| counts[lightness(pixel) as usize] += 1.0);
    let tally = |levels: std::ops::Range<usize>| {
        levels.fold((0.0, 0.0), |(count, sum), level| {
            (count + counts[level], sum + counts[level] * level as f64)
        })
    };
    let splits = (1..256).map(|level| (tally(0..level), tally(level..256)));
    let splits =
        splits.filter(|(dark, light)| dark.0 > 0.0 && light.0 > 0.0).map(|(dark, light)| {
            let (low, high): (f64, f64) = (dark.1 / dark.0, light.1 / light.0);
            (dark.0 * light.0 * (high - low).powi(2), low.midpoint(high).ceil() as i32)
        });
    splits.max_by(|one, other| one.0.total_cmp(&other.0)).map_or(128, |(_, level)| level)
}

/// Turns each shade into a commoner one near it, but never across `dark_below`, nor to or from
/// transparent. Gives the furthest that any may have moved.
pub fn gather(cells: &mut [CellValue], dark_below: i32) -> i32 {
    let is_dark = |colour| lightness(colour) < dark_below;
    // Coarse bins first, since a photograph has millions of shades.
    let bin = |colour: CellValue| {
        let [red, green, blue] = channels(colour).map(|channel| channel >> 4);
        let opaque = red << 9 | green << 5 | blue << 1 | i32::from(is_dark(colour));
        if colour == EMPTY { 1 << 13 } else { opaque as usize }
    };
    let mut leaders = vec![(0, 0); (1 << 13) + 1];
    for &colour in &*cells {
        let (leader, lead) = &mut leaders[bin(colour)];
        *leader = if *lead == 0 { colour } else { *leader };
        *lead += if *leader == colour { 1 } else { -1 };
    }
    cells.iter_mut().for_each(|colour| *colour = leaders[bin(*colour)].0);

    let shades = census(cells);
    let mut reach = 40;
    loop {
        let (mut kept, mut homes) = (Vec::new(), FxHashMap::default());
        for &(shade, _) in &shades {
            let is_near = |&other: &CellValue| {
                (is_dark(other), other == EMPTY) == (is_dark(shade), shade == EMPTY)
                    && distance(other, shade) <= reach
            };
            let home = kept.iter().copied().find(is_near);
            kept.extend(home.is_none().then_some(shade));
            homes.insert(shade, home.unwrap_or(shade));
        }
        if kept.len() <= MOST_GATHERED {
            leaders
                .iter_mut()
                .for_each(|(leader, _)| *leader = *homes.get(leader).unwrap_or(leader));
            cells.iter_mut().for_each(|colour| *colour = leaders[bin(*colour)].0);
            return reach + 15;
        }
        reach += 20;
    }
}
