//! The cells, tinted where they have been searched, and the lines between them.

use pathcore::Node;

use super::{Board, NUMBERED, RULED, TEXTURED};
use crate::kit::{
    drawing::MUD,
    picture::{Colour, Pen, Point, Surface},
};

impl Board<'_> {
    pub fn cells(&mut self) {
        self.cells_with(|_, tint| tint);
    }

    pub(super) fn cells_with(&mut self, retint: impl Fn(Node, Colour) -> Colour) {
        let Self { drawing, lens, theme, painter, rival, is_over_art, .. } = *self;
        let (low, high) = if drawing.is_plain { (1, MUD) } else { drawing.grid.cost_range() };
        // Paler under numbers, which would otherwise sink in it.
        let depth = if self.is_numbered { 0.65 } else { 1.0 };
        // Over art, each colour is a veil.
        let lay = |under: Colour, over: Colour, share: f32| match is_over_art {
            true => under.veiled(over, share * 1.5),
            false => under.mix(over, share),
        };
        let (floor, wall, depth) = match is_over_art {
            true => (Colour::CLEAR, Colour::hex(0).opacity(0.45), 0.3),
            false => (theme.floor, theme.wall, depth),
        };
        let shades: Vec<Colour> = (0..=16)
            .map(|shade| lay(floor, theme.mud, depth * (shade as f32 / 16.0).sqrt()))
            .collect();
        let per_cost = 16.0 / (high - low).max(1) as f32;
        let ground = |cost: Option<u32>| {
            cost.map_or(wall, |cost| {
                shades[((cost.saturating_sub(low) as f32 * per_cost) as usize).min(16)]
            })
        };

        let search =
            painter.map(|painter| (painter.freshness(), theme.fill(painter.run.algorithm())));
        let grid = &drawing.grid;
        let glow = |ground, fill, fresh: u8| lay(ground, fill, 0.24 + f32::from(fresh) / 700.0);
        let step = painter.map_or(0, |painter| painter.step);
        let scanned = painter.and_then(|painter| painter.run.scanned());
        let places =
            painter.map(|painter| &painter.run.grid).filter(|_| drawing.setup.unit.size > 1);
        let tint = |node| {
            let cost = grid.terrain(node);
            let Some((freshness, fill)) = search.as_ref().filter(|_| cost.is_some()) else {
                return ground(cost);
            };
            match (
                freshness(node),
                rival.map(|rival| rival.replay.last_expanded(node, step).is_some()),
            ) {
                (Some(_), Some(true)) => lay(ground(cost), theme.faint, 0.16),
                (Some(_), Some(false)) => lay(ground(cost), *fill, 0.5),
                (Some(_), None) if scanned.is_some() && lens.cell_size() < RULED => *fill,
                (Some(fresh), None) => glow(ground(cost), *fill, fresh),
                (None, None) if scanned.is_some_and(|scanned| scanned.has(node, step)) => {
                    lay(ground(cost), *fill, 0.12)
                }
                (None, _) if places.is_some_and(|places| places.terrain(node).is_none()) => {
                    lay(ground(cost), wall, 0.18)
                }
                (None, _) => ground(cost),
            }
        };
        // Most cells of a large map are walls or bare floor, so their colours are looked up.
        let alone =
            search.as_ref().filter(|_| rival.is_none() && scanned.is_none() && places.is_none());
        let glows = alone.map_or(Vec::new(), |&(_, fill)| {
            (0..=u8::MAX).map(|fresh| glow(floor, fill, fresh)).collect()
        });
        let mut raster = lens.raster(|node| {
            let colour = match (grid.terrain(node), alone) {
                (None, _) => wall,
                (Some(cost), Some((freshness, _))) if cost == low => {
                    freshness(node).map_or(floor, |fresh| glows[usize::from(fresh)])
                }
                _ => tint(node),
            };
            retint(node, colour).0
        });
        let wet = self.wet.into_iter().flatten();
        for (&node, &cost) in
            wet.filter(|&(&node, &cost)| lens.shows(node) && grid.terrain(node) != cost)
        {
            raster.pixels[lens.pixel(node)] = ground(cost).0;
        }
        self.tints = self.is_numbered.then(|| raster.clone());
        match lens.stagger {
            Some(stagger) => self.hexagons(&raster, stagger),
            None => self.scene.raster = Some(raster),
        }
    }

    pub(super) fn lines(&mut self) {
        let Self { drawing, lens, theme, .. } = *self;
        let (size, Surface { width, height, .. }) = (lens.cell_size(), lens.surface);
        let grid = &drawing.grid;
        let rule = Pen::new(theme.faint.opacity(0.2), 1.0);
        if size >= RULED && lens.stagger.is_some() {
            self.honeycomb(Pen::new(theme.faint.opacity(0.3), 1.0));
        } else if size >= RULED {
            let x = |col| (col as f32 * width / lens.window.cols as f32).round();
            let y = |row| (row as f32 * height / lens.window.rows as f32).round();
            let cols = (1..lens.window.cols)
                .map(|col| [Point::new(x(col), 0.0), Point::new(x(col), height)]);
            let rows = (1..lens.window.rows)
                .map(|row| [Point::new(0.0, y(row)), Point::new(width, y(row))]);
            self.scene.segments(cols.chain(rows).collect(), rule);
        }
        // A dark veil is lost on dark art, so its walls are edged too.
        if size >= RULED && self.is_over_art {
            let is_wall = |cell| grid.node(cell).is_none_or(|node| grid.terrain(node).is_none());
            let walls = lens.nodes().map(|node| lens.cell(node)).filter(|&cell| is_wall(cell));
            let pen = Pen::new(Colour::WHITE.opacity(0.7), 1.0);
            self.scene.segments(lens.boundary(walls, is_wall), pen);
        }
        // Mud has ripples, so that it shows through any colour.
        if size >= TEXTURED && drawing.is_plain {
            let muddy = lens.nodes().filter(|&node| grid.terrain(node) == Some(MUD));
            let ripple = |node| {
                let at = lens
                    .centre(node)
                    .shifted(0.0, size * if size >= NUMBERED { 0.32 } else { 0.0 });
                let point = move |n: i32| {
                    at.shifted(n as f32 * size * 0.13, if n % 2 == 0 { 0.05 } else { -0.05 } * size)
                };
                (-2..2).map(move |n| [point(n), point(n + 1)])
            };
            self.scene
                .segments(muddy.flat_map(ripple).collect(), Pen::new(theme.ink.opacity(0.4), 1.0));
        }
        // Beyond this there are more thin walls than pixels to show them.
        if size >= 2.0 {
            let shown =
                grid.fences().iter().filter(|&&(low, high)| lens.shows(low) || lens.shows(high));
            let fence = |&(low, high): &(Node, Node)| {
                let (middle, half) =
                    (lens.centre(low).towards(lens.centre(high), 0.5), size * 0.55);
                let (dx, dy) = if high - low == grid.width() { (half, 0.0) } else { (0.0, half) };
                [middle.shifted(-dx, -dy), middle.shifted(dx, dy)]
            };
            self.scene
                .segments(shown.map(fence).collect(), Pen::new(theme.wall, (size * 0.1).max(1.0)));
        }
    }
}
