//! The fastest drive, laid over the terrain route and the Oregon Trail.

use pathcore::Node;
use roads::Spot;

use super::Subject;
use crate::{
    kit::{
        gazetteer,
        picture::{Align, Colour, Face, Label, Pen, Point, palette::Theme},
    },
    pages::roads::{
        map::{Camera, MapPainter},
        places,
        stage::Stage,
        view::View,
    },
};

/// The part of the atlas on show, in its cells: left, top, columns and rows. The style painter
/// places the picture by the same numbers.
const WINDOW: [f32; 4] = [1.0, 4.0, 88.0, 48.0];
/// This board lies over the atlas, which is a light picture.
const DAY: Theme = Theme::LIGHT;
const WAGON: Colour = Colour::hex(0x4a3418);
const NAMES: [(&str, f32); 7] = [
    ("Corvallis", 1.0),
    ("Portland", -1.0),
    ("Twin Falls", 1.0),
    ("South Pass", -1.0),
    ("Salt Lake City", 1.0),
    ("Scottsbluff", -1.0),
    ("Independence", 1.0),
];

pub struct Trail {
    over_terrain: Vec<Spot>,
}

impl Trail {
    pub fn new(cells: &[Node]) -> Self {
        let centre = |&cell: &Node| {
            places::spot(Point::new((cell % 160) as f32 + 0.5, (cell / 160) as f32 + 0.5))
        };
        Self { over_terrain: cells.iter().map(centre).collect() }
    }
}

impl Subject for Trail {
    fn draw(&self, painter: &mut MapPainter) {
        let (frame, width, size) = (painter.frame, painter.line_width(), painter.text_size());
        let wagons: Vec<Spot> =
            gazetteer::trail("Oregon Trail").into_iter().map(places::spot).collect();
        painter.scene.line(frame.line(&wagons), Pen::new(WAGON.opacity(0.22), width * 4.0));
        painter.scene.line(frame.line(&wagons), Pen::new(WAGON, 1.5).dashed(5.0, 4.0));
        let terrain =
            Pen::new(DAY.text(pathcore::Algorithm::AStar), width * 0.9).dashed(0.1, width * 1.7);
        painter.scene.line(frame.line(&self.over_terrain), terrain);
        if let Some(drive) = &painter.stage.quickest.drive {
            let pen = Pen::new(DAY.text(pathcore::Algorithm::Hierarchy), width);
            painter.scene.cased_line(frame.line(&drive.line), pen, DAY.floor);
        }
        for (name, side) in NAMES {
            let Some(at) = places::named(name).map(|spot| frame.point(spot)) else { continue };
            painter.scene.dot(at, size * 0.27, DAY.floor);
            painter.scene.dot(at, size * 0.18, DAY.ink);
            let label = Label::new(name, at.shifted(0.0, side * size * 1.05), size, DAY.ink);
            painter.scene.label(
                label
                    .face(Face::Italic)
                    .align(Align::Centre)
                    .halo(DAY.paper.opacity(0.9))
                    .kept_on(frame.surface),
            );
        }
    }

    fn report(&self, _: &Stage, _: usize, _: &mut View) -> Vec<String> {
        vec!["The fastest drive from Corvallis, drawn over the Oregon Trail and the cheapest route over the terrain.".into()]
    }

    fn camera(&self, _: &Stage) -> Camera {
        let [left, top, cols, rows] = WINDOW;
        Camera {
            centre: places::spot(Point::new(left + cols / 2.0, top + rows / 2.0)),
            span: f64::from(cols) * places::CELL_METRES,
        }
    }

    fn shape(&self, _: &Stage, _: usize) -> [u32; 2] {
        [WINDOW[2] as u32, WINDOW[3] as u32]
    }

    fn is_steered_on(&self, _: usize) -> bool {
        false
    }
}
