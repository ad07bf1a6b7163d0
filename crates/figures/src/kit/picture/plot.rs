//! Axes for small plots.

use super::{Align, Label, Pen, Point, Scene, Surface, palette::Theme};
use crate::kit::words;

const LEFT: f32 = 48.0;
const RIGHT: f32 = 16.0;
const TOP: f32 = 28.0;
const BOTTOM: f32 = 42.0;

/// A range widened to round numbers.
#[derive(Clone, Copy, Debug)]
pub struct Axis {
    low: f64,
    tick: f64,
    ticks: u32,
    /// Whether `low` and `tick` count powers of ten.
    is_log: bool,
}

impl Axis {
    pub fn spanning(low: f64, high: f64) -> Self {
        let span = (high - low).max(1.0);
        let mut ticks =
            (0..12).flat_map(|power| [0.5, 1.0, 2.0].map(|digit| digit * 10_f64.powi(power)));
        let tick = ticks.find(|tick| span / tick <= 5.0).unwrap_or(span);
        let low = (low / tick).floor() * tick;
        Self { low, tick, ticks: (((high - low) / tick).ceil() as u32).max(1), is_log: false }
    }

    /// From 1 to ten to the power of `ticks`, with each tick ten times the last.
    pub fn powers_of_ten(ticks: u32) -> Self {
        Self { low: 0.0, tick: 1.0, ticks, is_log: true }
    }

    fn share(&self, value: f64) -> f32 {
        let value = if self.is_log { value.log10() } else { value };
        ((value - self.low) / (self.tick * f64::from(self.ticks))) as f32
    }

    fn values(self) -> impl Iterator<Item = f64> {
        (0..=self.ticks).map(move |at| self.value(at))
    }

    fn value(self, tick: u32) -> f64 {
        if self.is_log { 10_f64.powi(tick as i32) } else { self.low + self.tick * f64::from(tick) }
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Plot {
    pub across: Axis,
    pub up: Axis,
    pub surface: Surface,
}

impl Plot {
    pub fn point(&self, x: f64, y: f64) -> Point {
        let Surface { width, height, .. } = self.surface;
        let left = if self.up.is_log { LEFT + 18.0 } else { LEFT };
        Point::new(
            left + self.across.share(x) * (width - left - RIGHT),
            height - BOTTOM - self.up.share(y) * (height - TOP - BOTTOM),
        )
    }

    pub fn draw_axes(&self, scene: &mut Scene, across_title: &str, up_title: &str) {
        let Surface { width, height, dark } = self.surface;
        let theme = Theme::new(dark);
        let text = |text: &str, at| Label::new(text, at, 13.0, theme.faint);

        for value in self.up.values() {
            let left = self.point(self.across.low, value);
            let rule = [left, Point::new(width - RIGHT, left.y)];
            scene.segments(vec![rule], Pen::new(theme.rule, 1.0));
            scene
                .label(text(&words::number(value, 1), left.shifted(-8.0, 0.0)).align(Align::Right));
        }
        for value in self.across.values() {
            let at = self.point(value, self.up.value(0)).shifted(0.0, 13.0);
            scene.label(text(&words::number(value, 1), at).kept_on(self.surface));
        }
        scene.label(text(up_title, Point::new(4.0, 9.0)).align(Align::Left));
        scene.label(text(across_title, Point::new(width - 4.0, height - 9.0)).align(Align::Right));
    }
}
