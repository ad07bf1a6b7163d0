//! The country with its junctions removed in the engine's order, and the roads that still matter.

use pathcore::{Algorithm, Node};

use super::Subject;
use crate::{
    kit::{link::LinkError, picture::Colour, words},
    pages::roads::{
        Command,
        map::{MapPainter, NIGHT, UNLIT},
        numbers::Numbers,
        stage::Stage,
        view::View,
    },
};

/// How many junctions the slider leaves at its far end, and where it starts.
const FEWEST: f64 = 20.0;
const USUAL: f64 = 66.0;
const MOST_DOTS: usize = 1500;
/// The same as the keys in the style painter.
const INTERSTATE: Colour = Colour::hex(0x6fb8ff);
const OTHER: Colour = Colour::hex(0xffd98a);

pub struct Peel {
    /// From 0 to 100.
    depth: f64,
    /// For each road, the rank of the junction whose removal leaves no arc that stands for it.
    lasts_until: Vec<u32>,
    is_interstate: Vec<bool>,
}

impl Peel {
    pub fn new(stage: &Stage) -> Self {
        let (router, hierarchy, map) =
            (&stage.prepared.router, &stage.prepared.hierarchy, stage.map());
        let rank = |node: Node| hierarchy.rank(node) as u32;
        // Every highway is two-way, so the arcs upwards are enough. They come sorted by rank.
        let upwards = hierarchy.arcs().filter(|&(from, to, _)| rank(from) < rank(to));
        let mut arcs: Vec<_> = upwards.map(|(from, to, _)| (from, to, rank(from))).collect();
        let mut firsts = vec![0; map.junctions().len()];
        arcs.iter().enumerate().rev().for_each(|(index, arc)| firsts[arc.0 as usize] = index);

        // From the top down, each shortcut hands its time on to its halves.
        let mut lasts_until = vec![0; map.roads().len()];
        for index in (0..arcs.len()).rev() {
            let (from, to, until) = arcs[index];
            match (hierarchy.via(from, to), router.heading_between(from, to)) {
                (Some(via), _) => {
                    let of_via =
                        arcs[firsts[via as usize]..].iter_mut().take_while(|arc| arc.0 == via);
                    of_via
                        .filter(|arc| arc.1 == from || arc.1 == to)
                        .for_each(|half| half.2 = half.2.max(until));
                }
                (None, heading) => {
                    heading.into_iter().for_each(|it| lasts_until[it.road()] = until)
                }
            }
        }
        let is_interstate =
            (0..map.roads().len()).map(|road| map.name(road).starts_with("I-")).collect();
        Self { depth: USUAL, lasts_until, is_interstate }
    }

    /// The slider is logarithmic.
    fn removed(&self, stage: &Stage) -> usize {
        let all = stage.map().junctions().len();
        all - (all as f64 * (FEWEST / all as f64).powf(self.depth / 100.0)).round() as usize
    }
}

impl Subject for Peel {
    fn draw(&self, painter: &mut MapPainter) {
        let (stage, removed) = (painter.stage, self.removed(painter.stage));
        let matters = |road: usize| self.lasts_until[road] as usize >= removed;
        let bold = 1.0 + self.depth as f32 / 40.0;
        let is_freeway = |road: usize| stage.map().roads()[road].grade == roads::Grade::Freeway;
        let weight = |road| match (matters(road), is_freeway(road)) {
            (false, _) => 0.6,
            (true, true) => bold.sqrt(),
            (true, false) => bold,
        };
        painter.weighted_roads(removed as u32, weight, |road| {
            match (matters(road), self.is_interstate[road]) {
                (false, _) => UNLIT.opacity(0.3),
                (true, true) => INTERSTATE,
                (true, false) => OTHER,
            }
        });
        let standing = &stage.prepared.hierarchy.order()[removed..];
        if standing.len() <= MOST_DOTS {
            let points = standing.iter().map(|&node| painter.frame.point(stage.spot_of(node)));
            let radius = painter.line_width() * (8.0 / standing.len() as f32).powf(0.25) * 1.9;
            let dots: Vec<_> = points.filter(|&at| painter.frame.shows(at)).collect();
            painter.scene.dots(
                dots,
                radius,
                NIGHT.fill(Algorithm::Hierarchy).mix(Colour::WHITE, 0.7),
            );
        }
    }

    /// The numbers are the junctions standing, and the interstates' share of the miles that matter.
    fn report(&self, stage: &Stage, _: usize, view: &mut View) -> Vec<String> {
        let (map, removed) = (stage.map(), self.removed(stage));
        let mut metres = [0.0; 2];
        for (id, road) in map
            .roads()
            .iter()
            .enumerate()
            .filter(|&(id, _)| self.lasts_until[id] as usize >= removed)
        {
            metres[usize::from(self.is_interstate[id])] += road.metres;
        }
        let (standing, all) = (map.junctions().len() - removed, metres[0] + metres[1]);
        view.setting = self.depth.to_string();
        view.numbers = vec![standing as f64, metres[1] / all];
        view.caption = format!(
            "{} standing. The roads and shortcuts between them run over {}, of which {} is interstate.",
            words::counted(standing, "junction"),
            stage.units().distance(all).replace("mi", "miles"),
            words::percent(metres[1] / all),
        );
        view.spoken = view.caption.clone();
        vec![format!("The highways, peeled. {}", view.caption)]
    }

    fn apply(&mut self, _: &Stage, command: &Command) {
        if let Command::Peel(depth) = command {
            self.depth = depth.clamp(0.0, 100.0).round();
        }
    }

    fn settings(&self) -> Vec<u64> {
        vec![self.depth as u64]
    }

    fn restore(&mut self, _: &Stage, numbers: &mut Numbers) -> Result<(), LinkError> {
        self.depth = numbers.below(101)? as f64;
        Ok(())
    }

    fn has_ends(&self) -> bool {
        false
    }
}
