//! The roads as a raster. A canvas cannot stroke 86,000 lines in a frame, so they are drawn once
//! into a coverage map: how much ink each pixel has, and whose. A frame only tints that.

use std::cell::RefCell;

use roads::{Grade, RoadId, RoadMap, Spot};

use super::{Camera, Frame};
use crate::kit::picture::{Colour, Point, Raster};

/// The most pixels that a raster may have, in all and for each CSS pixel's width: when it need only
/// be tinted in a frame, and when it must be drawn afresh as well.
const AT_REST: (f32, f32) = (800_000.0, 2.0);
const MOVING: (f32, f32) = (220_000.0, 1.2);
/// What a pixel holds when a line of its own width covers it.
const FULL: f32 = 96.0;
const ROAD_BITS: u32 = 24;
const ROAD_MASK: u32 = (1 << ROAD_BITS) - 1;

/// The last coverage of each of a figure's sizes of board.
#[derive(Debug, Default)]
pub struct Rasters {
    /// Device pixels to a CSS pixel. Unknown when the picture is a still.
    pub density: Option<f32>,
    kept: RefCell<[Option<Coverage>; 2]>,
}

#[derive(Debug)]
struct Coverage {
    key: Key,
    /// The pixels that any road touches.
    inked: Vec<Inked>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
struct Key {
    camera: Camera,
    size: [usize; 2],
    edition: u32,
}

/// A pixel, and its amount of ink above the road that gave the most.
type Inked = [u32; 2];

impl Rasters {
    pub fn forget(&self) {
        self.kept.take();
    }

    /// `weight` scales each road's width, and `edition` must change whenever it does. The opacity
    /// of a `tint` is the most that its pixels get.
    pub fn raster(
        &self,
        (map, frame): (&RoadMap, Frame),
        is_small: bool,
        (edition, weight): (u32, impl Fn(RoadId) -> f32),
        tint: impl Fn(RoadId) -> Colour,
    ) -> Raster {
        let (width, height) = (frame.surface.width, frame.surface.height);
        let (most_pixels, densest) = if frame.is_moving { MOVING } else { AT_REST };
        let density =
            self.density.unwrap_or(1.0).min(densest).min((most_pixels / (width * height)).sqrt());
        let key = Key {
            camera: frame.camera,
            size: [width, height].map(|side| (side * density).ceil() as usize),
            edition,
        };
        let kept = &mut self.kept.borrow_mut()[usize::from(is_small)];
        kept.take_if(|coverage| coverage.key != key);
        let coverage = kept.get_or_insert_with(|| Coverage::new(map, frame, key, weight));

        // A still has few shades, so that its file is small.
        let shades = if self.density.is_some() { 255.0 } else { 4.0 };
        let opacities: [u32; 256] = std::array::from_fn(|ink| {
            (((1.0 - (-1.7 * ink as f32 / FULL).exp()) * shades).round() / shades * 256.0) as u32
        });
        let mut pixels = vec![[0; 4]; key.size[0] * key.size[1]];
        for &[pixel, ink_and_road] in &coverage.inked {
            let Colour([red, green, blue, most]) = tint((ink_and_road & ROAD_MASK) as RoadId);
            let opacity = (opacities[(ink_and_road >> ROAD_BITS) as usize] * u32::from(most)) >> 8;
            pixels[pixel as usize] = [red, green, blue, opacity as u8];
        }
        Raster { width: key.size[0] as u32, height: key.size[1] as u32, pixels }
    }
}

impl Coverage {
    fn new(map: &RoadMap, frame: Frame, key: Key, weight: impl Fn(RoadId) -> f32) -> Self {
        let [width, height] = key.size;
        let density = width as f32 / frame.surface.width;
        // Roads grow bolder as the camera nears, and more slowly than the gaps between them.
        let mean_pixels = (map.mean_metres() * frame.pixels_a_metre()) as f32;
        let boldness = (mean_pixels / 3.5).powf(0.6).clamp(0.1, 2.6) * density;

        let mut press = Press { width, height, ink: vec![[0; 2]; width * height] };
        let (corner, scale) =
            (frame.spot(Point::new(0.0, 0.0)), frame.pixels_a_metre() * f64::from(density));
        let pixel = |spot: &Spot| {
            Point::new(((spot.x - corner.x) * scale) as f32, ((spot.y - corner.y) * scale) as f32)
        };
        for id in frame.roads(map) {
            let (road, shape) = (&map.roads()[id], map.shape(id));
            let stroke = boldness * weight(id) * usual_width(road.grade);
            let (mut from, length) = (pixel(&shape[0]), (road.metres * scale) as f32);
            // Most roads on a whole map are specks, which take one drop.
            if length < 1.5 && stroke < 1.6 {
                let middle = from.towards(pixel(&shape[shape.len() - 1]), 0.5);
                press.drop(middle.x, middle.y, FULL * length * stroke, id as u32);
                continue;
            }
            for spot in &shape[if length < 4.0 { shape.len() - 1 } else { 1 }..] {
                let to = pixel(spot);
                press.line(from, to, stroke, id as u32);
                from = to;
            }
        }
        Self { key, inked: press.inked() }
    }
}

fn usual_width(grade: Grade) -> f32 {
    match grade {
        Grade::Freeway => 1.9,
        Grade::Primary => 0.95,
        Grade::Secondary => 0.62,
        Grade::Minor => 0.38,
        Grade::Track | Grade::Ferry => 0.24,
    }
}

/// For each pixel: all its ink, and the largest single drop above the road that it came from.
struct Press {
    width: usize,
    height: usize,
    ink: Vec<[u32; 2]>,
}

impl Press {
    /// A row of drops, a pixel apart, for each pixel of the line's width.
    #[inline(always)]
    fn line(&mut self, from: Point, to: Point, width: f32, road: u32) {
        let (across, down) = (to.x - from.x, to.y - from.y);
        let (mut enter, mut leave) = (0.0_f32, 1.0_f32);
        let (right, bottom) = (self.width as f32, self.height as f32);
        let is_inside = |at: Point| (at.x > 0.0) & (at.x < right) & (at.y > 0.0) & (at.y < bottom);
        if !(is_inside(from) & is_inside(to)) {
            for (start, change, side) in [(from.x, across, right), (from.y, down, bottom)] {
                let (one, other) = (-start / change, (side - start) / change);
                (enter, leave) = (enter.max(one.min(other)), leave.min(one.max(other)));
                if enter >= leave {
                    return;
                }
            }
        }
        let length = (across * across + down * down).sqrt() + 1e-6;
        let (drops, rows) =
            ((length * (leave - enter)) as u32 + 1, (width + 0.4) as u32 | u32::from(width < 0.6));
        let stride = (leave - enter) / drops as f32;
        let amount = FULL * length * stride * width / rows as f32;
        for row in 0..rows {
            let aside = (row as f32 - (rows - 1) as f32 / 2.0) * width / rows as f32 / length;
            let (x, y) = (from.x - down * aside, from.y + across * aside);
            for drop in 0..drops {
                let share = enter + (drop as f32 + 0.5) * stride;
                self.drop(x + across * share, y + down * share, amount, road);
            }
        }
    }

    /// Shares a drop among the four pixels round it.
    #[inline(always)]
    fn drop(&mut self, x: f32, y: f32, amount: f32, road: u32) {
        // In 256ths of a pixel, from the middle of the first.
        let (x, y, amount) = ((x * 256.0) as i32 - 128, (y * 256.0) as i32 - 128, amount as u32);
        let (column, row) = ((x >> 8) as usize, (y >> 8) as usize);
        if column >= self.width - 1 || row >= self.height - 1 {
            return;
        }
        let (right, lower) = (x as u32 & 255, y as u32 & 255);
        let first = row * self.width + column;
        self.add(first, amount * (256 - right) * (256 - lower), road);
        self.add(first + 1, amount * right * (256 - lower), road);
        self.add(first + self.width, amount * (256 - right) * lower, road);
        self.add(first + self.width + 1, amount * right * lower, road);
    }

    /// `amount` is in 65,536ths.
    #[inline(always)]
    fn add(&mut self, pixel: usize, amount: u32, road: u32) {
        let (ink, held) = ((amount + (1 << 15)) >> 16, &mut self.ink[pixel]);
        *held = [held[0] + ink, held[1].max(ink << ROAD_BITS | road)];
    }

    fn inked(self) -> Vec<Inked> {
        // Written over the ink that has been read, and without a branch, which would be guesswork.
        let (mut pixels, mut count) = (self.ink, 0);
        for pixel in 0..pixels.len() {
            let [ink, owner] = pixels[pixel];
            pixels[count] = [pixel as u32, ink.min(255) << ROAD_BITS | owner & ROAD_MASK];
            count += usize::from(ink > 1);
        }
        pixels.truncate(count);
        pixels
    }
}
