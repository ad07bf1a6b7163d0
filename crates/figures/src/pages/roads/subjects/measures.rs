//! A close-up of the graph, with the fastest route beside the shortest.

use pathcore::Algorithm;
use roads::{Drive, Measure, Router, Spot};

use super::Subject;
use crate::{
    kit::picture::{Colour, Face, Label, Pen},
    pages::roads::{
        map::{Camera, HALO, MapPainter, NIGHT, UNLIT},
        stage::{Journey, Stage},
        view::View,
    },
};

/// The same as the keys in the style painter.
const SHORTEST: Colour = Colour::hex(0x7fd79c);
/// With more junctions than this in view, they and their minutes are left out.
const MOST_JUNCTIONS: usize = 2500;

pub struct Measures {
    by_distance: Router,
    /// Unknown while an end is being dragged.
    shortest: Option<Drive>,
}

impl Measures {
    pub fn new(stage: &Stage) -> Self {
        Self {
            by_distance: Router::new(stage.prepared.router.map().clone(), Measure::Distance),
            shortest: None,
        }
    }
}

fn junctions_in_view(stage: &Stage) -> Vec<Spot> {
    let frame = stage.unit_frame();
    stage.map().junctions().iter().copied().filter(|&spot| frame.shows(frame.point(spot))).collect()
}

impl Subject for Measures {
    fn search(&mut self, stage: &Stage) {
        let search = || Journey::new(&self.by_distance, None, &stage.trip, Algorithm::AStar).drive;
        self.shortest = if stage.is_dragging { None } else { search() };
    }

    fn draw(&self, painter: &mut MapPainter) {
        let (stage, frame, width) = (painter.stage, painter.frame, painter.line_width());
        painter.roads(|_| UNLIT.opacity(1.0));
        if let Some(fastest) = &stage.quickest.drive {
            painter.scene.cased_line(
                frame.line(&fastest.line),
                Pen::new(Colour::WHITE, width * 1.7),
                HALO,
            );
        }
        if let Some(shortest) = &self.shortest {
            painter.scene.line(
                frame.line(&shortest.line),
                Pen::new(SHORTEST, width * 1.1).dashed(width * 2.0, width * 2.2),
            );
        }
        let (map, junctions) = (stage.map(), junctions_in_view(stage));
        let is_close = junctions.len() <= MOST_JUNCTIONS;
        if is_close {
            let radius = width * (60.0 / junctions.len() as f32).powf(0.25).min(1.2);
            let dots: Vec<_> = junctions.into_iter().map(|spot| frame.point(spot)).collect();
            // Where they are small and many, their outlines would chop the routes to pieces.
            if radius > width * 0.6 {
                painter.scene.dots(dots.clone(), radius + 1.5, HALO);
            }
            painter.scene.dots(dots, radius, NIGHT.ink);
        }
        painter.ends();
        painter.cities();

        let size = painter.text_size() * 0.85;
        let has_room = |road: &roads::Road| {
            is_close && road.metres * frame.pixels_a_metre() > f64::from(size) * 4.0
        };
        let in_view = frame.roads(map).map(|id| (id, &map.roads()[id]));
        for (id, road) in in_view.filter(|(_, road)| has_room(road)) {
            let half = roads::Stretch { road: id, from: 0.0, to: 0.5 };
            let ends_show =
                road.ends.iter().any(|&end| frame.shows(frame.point(map.junction(end))));
            let middle =
                ends_show.then(|| half.line(map).pop()).flatten().map(|spot| frame.point(spot));
            if let Some(at) = middle.filter(|&at| frame.shows(at)) {
                let minutes = (road.milliseconds[0] + 30_000) / 60_000;
                painter.write_first([Label::new(
                    minutes.to_string(),
                    at,
                    size,
                    NIGHT.text(Algorithm::Dijkstra),
                )
                .face(Face::Bold)]);
            }
        }
    }

    /// The numbers are each route's seconds and metres.
    fn report(&self, stage: &Stage, _: usize, view: &mut View) -> Vec<String> {
        let drives = [stage.quickest.drive.as_ref(), self.shortest.as_ref()];
        view.caption = match junctions_in_view(stage).len() {
            ..=MOST_JUNCTIONS => {
                "Each dot is a junction, and each number the minutes along a road."
            }
            _ => "From this far up there are too many junctions to mark. Zoom in.",
        }
        .into();
        view.keys =
            drives.map(|drive| drive.map_or("…".into(), |drive| stage.summary(drive))).into();
        view.numbers =
            drives.iter().flatten().flat_map(|drive| [drive.seconds, drive.metres]).collect();
        vec![format!(
            "A close-up of the roads from {}. The fastest route is {}, and the shortest {}.",
            view.title, view.keys[0], view.keys[1]
        )]
    }

    fn camera(&self, stage: &Stage) -> Camera {
        let drives = stage.quickest.drive.iter().chain(&self.shortest);
        let spots = drives.flat_map(|drive| &drive.line).chain(&stage.asked);
        Camera::fitting(Spot::bounds(spots.copied()), stage.shape, 1.2)
    }
}
