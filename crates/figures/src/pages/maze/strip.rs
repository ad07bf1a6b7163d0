//! A stack or a queue, drawn as a row of tiles.

use pathcore::Algorithm;

use crate::kit::{
    figure::BoardView,
    picture::{Align, Face, Label, Point, Scene, palette::Theme},
    words,
};

const CAPTION: f32 = 20.0;

pub struct Strip<'a> {
    /// Whose container it is. Depth-first takes from the right, and breadth-first from the left.
    pub algorithm: Algorithm,
    pub caption: &'a str,
    /// Each tile's large text, and its small print.
    pub tiles: Vec<(String, String)>,
    /// The tiles to make room for.
    pub slots: usize,
}

pub fn board(label: String) -> BoardView {
    BoardView { cols: 10, rows: 1, cursor: "auto", label }
}

impl Strip<'_> {
    pub fn draw(&self, scene: &mut Scene) {
        let (surface, theme) = (scene.surface, Theme::new(scene.surface.dark));
        let (fill, ink) = (theme.fill(self.algorithm), theme.text(self.algorithm));
        let pitch = (surface.width / self.slots as f32).min(64.0);
        let is_stack = self.algorithm == Algorithm::DepthFirst;
        let next = if is_stack { self.tiles.len().saturating_sub(1) } else { 0 };
        let caption = Label::new(self.caption, Point::new(1.0, 8.0), 14.0, theme.faint);
        scene.label(caption.align(Align::Left));

        for slot in 0..self.slots {
            let left = slot as f32 * pitch;
            let corners =
                [Point::new(left, CAPTION), Point::new(left + pitch - 2.0, surface.height)];
            let middle = corners[0].towards(corners[1], 0.5);
            let Some((large, small)) = self.tiles.get(slot) else {
                scene.boxes(vec![corners], theme.rule.opacity(0.35));
                continue;
            };
            let (face, text) = if slot == next {
                (ink, theme.floor)
            } else {
                (theme.floor.mix(fill, 0.22), theme.ink)
            };
            scene.boxes(vec![corners], face);

            let more = self.tiles.len() - slot;
            let overflow = (format!("+{}", words::count(more)), "more".into());
            let (large, small) = if slot + 1 == self.slots && more > 1 {
                (&overflow.0, &overflow.1)
            } else {
                (large, small)
            };
            let lift = if small.is_empty() { 0.0 } else { 7.0 };
            let size = (pitch * 0.75).min(18.0);
            scene.label(Label::new(large, middle.shifted(0.0, -lift), size, text).face(Face::Bold));
            scene.label(Label::new(small, middle.shifted(0.0, 10.0), 12.0, text));
        }
    }
}
