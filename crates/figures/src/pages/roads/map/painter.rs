//! One board of a road map at one moment, and the marks that every subject makes on it.

use pathcore::End;
use roads::{Drive, Grade, RoadId, Spot};

use super::Frame;
use crate::{
    kit::{
        picture::{Align, Colour, Face, Label, Pen, Point, Scene, palette::Theme},
        run::paint,
        solution::Solution,
    },
    pages::roads::{places, stage::Stage},
};

/// The maps are night pictures in either theme, so that roads can light up.
pub const NIGHT: Theme = Theme::DARK;
/// The same as the boards' background in the style painter.
pub const HALO: Colour = Colour::hex(0x0d1220);
pub const UNLIT: Colour = Colour::hex(0x8398c4).opacity(0.72);
const SIGN: Colour = Colour::hex(0xbcd4ff);

pub struct MapPainter<'a> {
    pub stage: &'a Stage,
    pub board: usize,
    pub step: usize,
    pub frame: Frame,
    pub scene: Scene,
}

impl MapPainter<'_> {
    pub fn is_small(&self) -> bool {
        self.frame.surface.width < 280.0
    }

    pub fn text_size(&self) -> f32 {
        (9.5 + self.frame.surface.width / 160.0).clamp(11.0, 15.0)
    }

    pub fn line_width(&self) -> f32 {
        (1.1 + self.frame.surface.width / 380.0).min(3.6)
    }

    pub fn roads(&mut self, tint: impl Fn(RoadId) -> Colour) {
        // A town is nearly all small streets, which would be lost at a country's widths.
        let (roads, is_town) = (self.stage.map().roads(), self.stage.is_town);
        let weight =
            |road: RoadId| if is_town && roads[road].grade >= Grade::Minor { 1.7 } else { 1.0 };
        self.weighted_roads(0, weight, tint);
    }

    /// `edition` must change whenever `weight` does.
    pub fn weighted_roads(
        &mut self,
        edition: u32,
        weight: impl Fn(RoadId) -> f32,
        tint: impl Fn(RoadId) -> Colour,
    ) {
        let view = (self.stage.map(), self.frame);
        self.scene.raster =
            Some(self.stage.rasters.raster(view, self.is_small(), (edition, weight), tint));
    }

    pub fn route(&mut self, drive: &Drive, colour: Colour) {
        let pen = Pen::new(colour, self.line_width());
        self.scene.cased_line(self.frame.line(&drive.line), pen, HALO);
    }

    /// What a search of a hierarchy has expanded by `step`, each junction on the arc that led to it.
    pub fn upward(&mut self, solution: &Solution, step: usize, colour: Colour) {
        let (width, mut junctions) = (self.line_width(), Vec::new());
        let pen = Pen::new(colour.opacity(colour.0[3] as f32 / 255.0 * 0.65), width * 0.36);
        for expansion in solution.replay.expansions(step) {
            let Some(from) = expansion.of.from else { continue };
            let [from, to] =
                [from, expansion.of.node].map(|node| self.frame.point(self.stage.spot_of(node)));
            // An arc that its two dots would hide is not worth a stroke.
            if from.distance(to) > width * 2.0 && !(self.is_small() && self.stage.is_dragging) {
                self.scene.line(bow(from, to), pen);
            }
            junctions.push(to);
        }
        self.scene.dots(junctions, width * 0.62, colour);
    }

    /// Arrowheads on the one-way streets that have room for one.
    pub fn one_way_signs(&mut self) {
        let (map, mut barbs) = (self.stage.map(), Vec::new());
        let shortest = 16.0 / self.frame.pixels_a_metre();
        let has_room = |road: &roads::Road| road.is_one_way && road.metres > shortest;
        for id in self.frame.roads(map).filter(|&id| has_room(&map.roads()[id])) {
            let shape = map.shape(id);
            let [from, to] =
                [shape.len() / 2 - 1, shape.len() / 2].map(|at| self.frame.point(shape[at]));
            let (tip, length) = (from.towards(to, 0.5), from.distance(to).max(0.01));
            let (across, down) = ((to.x - from.x) / length * 3.0, (to.y - from.y) / length * 3.0);
            if self.frame.shows(tip) && barbs.len() < 1200 {
                barbs.extend([-0.8, 0.8].map(|side| {
                    [
                        tip.shifted(down * side - across, -across * side - down),
                        tip.shifted(across * 0.4, down * 0.4),
                    ]
                }));
            }
        }
        self.scene.segments(barbs, Pen::new(NIGHT.ink.opacity(0.8), 1.0));
    }

    pub fn ends(&mut self) {
        let size = if self.is_small() { 7.5 } else { self.text_size() };
        for end in [End::Start, End::Goal] {
            let at = self.frame.point(self.stage.stop(end).spot);
            paint::end(&mut self.scene, at, end, size * 0.48, &NIGHT);
            if !self.is_small() && self.frame.shows(at) {
                let label =
                    |at| Label::new(self.stage.name(end), at, size, Colour::WHITE).face(Face::Bold);
                self.write_first([1.35, -1.35].map(|side| label(at.shifted(0.0, size * side))));
            }
        }
    }

    /// As many cities as there is room for.
    pub fn cities(&mut self) {
        let is_far = self.frame.pixels_a_metre() * places::CELL_METRES < 4.0;
        if self.stage.is_town || self.is_small() || is_far {
            return;
        }
        for city in places::cities() {
            let is_an_end = [End::Start, End::Goal]
                .iter()
                .any(|&end| places::city_at(self.stage.stop(end).spot) == Some(city.name));
            if !is_an_end {
                self.place(city.name, city.spot, Colour::WHITE.mix(NIGHT.ink, 0.5));
            }
        }
    }

    /// The numbers of the main roads, once the camera is near enough to tell them apart.
    pub fn road_signs(&mut self) {
        let (map, size) = (self.stage.map(), self.text_size() * 0.8);
        let mean_pixels = map.mean_metres() * self.frame.pixels_a_metre();
        if self.stage.is_town || self.is_small() || mean_pixels < 7.0 {
            return;
        }
        let smallest = if mean_pixels > 25.0 { Grade::Primary } else { Grade::Freeway };
        let shortest = 14.0 / self.frame.pixels_a_metre();
        let mut signs: Vec<(&str, Point)> = Vec::new();
        for id in self.frame.roads(map) {
            let road = &map.roads()[id];
            if road.grade > smallest || road.metres < shortest || map.name(id).is_empty() {
                continue;
            }
            let (name, shape) = (map.name(id), map.shape(id));
            let middle = shape.len() / 2;
            let at = self.frame.point(shape[middle - 1].towards(shape[middle], 0.5));
            let crowds = |&(other, there): &(&str, Point)| {
                at.distance(there) < if other == name { 300.0 } else { 80.0 }
            };
            if self.frame.shows(at) && !signs.iter().any(crowds) {
                signs.push((name, at));
            }
        }
        for (name, at) in signs {
            self.write_first([Label::new(name, at, size, SIGN).face(Face::Bold)]);
        }
    }

    /// A line of news along the top edge.
    pub fn banner(&mut self, words: String, colour: Colour) {
        let size = self.text_size();
        let at = Point::new(self.frame.surface.width * 0.55, size * 1.1);
        self.write_first([Label::new(words, at, size, colour).face(Face::Bold)]);
    }

    /// A dot and a name, if there is room.
    pub fn place(&mut self, name: &str, spot: Spot, colour: Colour) {
        let (at, size) = (self.frame.point(spot), self.text_size() * 0.78);
        let label = |(side, align): (f32, Align)| {
            Label::new(name, at.shifted(side * size * 0.45, 0.0), size, colour)
                .face(Face::Bold)
                .align(align)
        };
        if self.frame.shows(at)
            && self.write_first([(1.0, Align::Left), (-1.0, Align::Right)].map(label))
        {
            self.scene.dot(at, size * 0.16, colour);
        }
    }

    /// Writes the first of `labels` that covers no other, and returns whether there was one.
    pub fn write_first(&mut self, labels: impl IntoIterator<Item = Label>) -> bool {
        let mut placed =
            labels.into_iter().map(|label| label.halo(HALO).kept_on(self.frame.surface));
        let clear = placed.find(|label| self.scene.has_room_for(label));
        clear.map(|label| self.scene.label(label)).is_some()
    }
}

/// A shallow curve between two points, which no one will take for a road.
pub fn bow(from: Point, to: Point) -> Vec<Point> {
    let (left, right) = if from.x <= to.x { (from, to) } else { (to, from) };
    let pull = from.towards(to, 0.5).shifted((right.y - left.y) * 0.2, (left.x - right.x) * 0.2);
    let pieces = (from.distance(to) / 9.0).clamp(1.0, 16.0) as u8;
    let at = |share: f32| from.towards(pull, share).towards(pull.towards(to, share), share);
    (0..=pieces).map(|piece| at(f32::from(piece) / f32::from(pieces))).collect()
}
