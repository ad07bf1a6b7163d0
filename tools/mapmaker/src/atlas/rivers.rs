//! Works out how much river lies upstream of each stretch, so that rivers can taper.
//!
//! The source's lines point either way and do not say what flows into what. So they are joined
//! where they meet, and each network is taken to drain through its lowest end.

use std::collections::{HashMap, VecDeque};

use crate::grid::Grid;
use crate::projection::{LatLon, Point};

/// A line's end joins whatever lies in its own cell of this grid or in one beside it.
const JOINING_GRID: Grid = Grid::with_width(1440);

pub struct Reach {
    pub ends: [Point; 2],
    pub upstream_miles: f32,
}

pub fn reaches(lines: &[Vec<LatLon>], height: impl Fn(LatLon) -> f64) -> Vec<Reach> {
    let Network { points, links, ends } = Network::new(lines);
    let mut outlets: Vec<_> =
        ends.iter().map(|&end| (height(points[end].unproject()), end)).collect();
    outlets.sort_by(|a, b| a.0.total_cmp(&b.0));

    // Pairs of a point and the one it drains to, each after the pair below it.
    let mut flows = Vec::new();
    let mut seen = vec![false; points.len()];
    for (_, outlet) in outlets {
        let mut waiting = VecDeque::from([(outlet, outlet)]);
        while let Some((point, below)) = waiting.pop_front() {
            if !std::mem::replace(&mut seen[point], true) {
                flows.push((point, below));
                waiting.extend(links[point].iter().map(|&above| (above, point)));
            }
        }
    }

    let mut upstream = vec![0.0; points.len()];
    let mut reaches = Vec::new();
    for (point, below) in flows.into_iter().rev().filter(|(point, below)| point != below) {
        let upstream_miles = upstream[point] + points[point].miles_to(points[below]) as f32;
        upstream[below] += upstream_miles;
        reaches.push(Reach { ends: [points[point], points[below]], upstream_miles });
    }
    reaches
}

struct Network {
    points: Vec<Point>,
    links: Vec<Vec<usize>>,
    ends: Vec<usize>,
}

impl Network {
    fn new(lines: &[Vec<LatLon>]) -> Self {
        let mut network = Self { points: Vec::new(), links: Vec::new(), ends: Vec::new() };
        let mut lines_in_cell = HashMap::<usize, Vec<(usize, usize)>>::new();
        let mut loose_ends = Vec::new();
        for (line, places) in lines.iter().enumerate() {
            let first = network.points.len();
            for point in places.iter().map(|place| place.project()) {
                let Some(cell) = JOINING_GRID.cell_at(point) else { continue };
                let index = network.points.len();
                network.points.push(point);
                network.links.push(Vec::new());
                lines_in_cell.entry(cell).or_default().push((line, index));
                if index > first {
                    network.link(index - 1, index);
                }
            }
            if network.points.len() > first {
                loose_ends.extend([(line, first), (line, network.points.len() - 1)]);
            }
        }
        for (line, end) in loose_ends {
            let point = network.points[end];
            let cells = JOINING_GRID.cell_at(point).into_iter();
            let cells = cells.flat_map(|cell| JOINING_GRID.neighbours(cell).chain([cell]));
            let nearby = cells.filter_map(|cell| lines_in_cell.get(&cell)).flatten();
            let distance = |other: &usize| point.miles_to(network.points[*other]);
            let others = nearby.filter(|(other, _)| *other != line).map(|&(_, index)| index);
            if let Some(nearest) = others.min_by(|a, b| distance(a).total_cmp(&distance(b))) {
                network.link(end, nearest);
            }
            network.ends.push(end);
        }
        network
    }

    fn link(&mut self, a: usize, b: usize) {
        self.links[a].push(b);
        self.links[b].push(a);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_tributary_swells_the_river_below_it_whichever_way_the_lines_point() {
        let line = |points: &[(f64, f64)]| {
            points.iter().map(|&(x, y)| Point { x, y }.unproject()).collect()
        };
        let river = line(&[(0.0, 0.0), (0.0, 100.0), (0.0, 300.0)]);
        let tributary = line(&[(50.0, 100.0), (0.0, 100.0)]);
        let reaches = reaches(&[river, tributary], |place| place.lat);
        let mut miles: Vec<_> = reaches.iter().map(|r| r.upstream_miles.round() as u32).collect();
        miles.sort_unstable();
        miles.dedup();
        assert_eq!(miles, [50, 200, 350]);
    }
}
