//! Marks where the lines end, meet or nearly meet, and gathers the marks into junctions.

use std::collections::BTreeMap;

use geo::line_intersection::{LineIntersection, line_intersection};
use geo::{Coord, Line, LineLocatePoint, Point};
use petgraph::unionfind::UnionFind;
use roads::METRES_IN_A_MILE;
use rstar::primitives::GeomWithData;
use rstar::{PointDistance, RTree, RTreeObject};

use super::lines::Highway;

/// A line that ends this near another is joined to it.
const NEAR_MISS: f64 = 0.25 * METRES_IN_A_MILE;
/// Marks this near each other are one junction.
const SAME_PLACE: f64 = 0.1 * METRES_IN_A_MILE;

pub struct Junctions {
    pub places: Vec<Coord>,
    /// For each highway, its junctions from one end to the other.
    pub along: Vec<Vec<Stop>>,
}

#[derive(Clone, Copy)]
pub struct Stop {
    /// In points of the line: 2.5 is halfway from the third to the fourth.
    pub at: f64,
    pub junction: usize,
}

struct Mark {
    highway: usize,
    at: f64,
    place: Coord,
}

/// A straight piece of a line, with its highway and its place in that.
type Segment = GeomWithData<Line, (usize, usize)>;

impl Mark {
    /// At the point of `segment` that is nearest to `place`.
    fn on(segment: &Segment, place: Coord) -> Self {
        let (line, (highway, index)) = (segment.geom(), segment.data);
        let share = line.line_locate_point(&Point(place)).unwrap_or(0.0);
        Self { highway, at: index as f64 + share, place: line.start + line.delta() * share }
    }
}

impl Junctions {
    pub fn find(highways: &[Highway]) -> Self {
        let segments_of = |(highway, Highway { line, .. }): (usize, &Highway)| {
            let segments = line.lines().enumerate();
            segments.map(|(index, line)| Segment::new(line, (highway, index))).collect::<Vec<_>>()
        };
        let segments: Vec<Vec<Segment>> = highways.iter().enumerate().map(segments_of).collect();
        let index = RTree::bulk_load(segments.concat());

        let (mut marks, mut near_misses) = (Vec::new(), Vec::new());
        for line in &segments {
            let (first, last) = (&line[0], &line[line.len() - 1]);
            for end in [Mark::on(first, first.geom().start), Mark::on(last, last.geom().end)] {
                let (own, nearby) = (marks.len(), lines_near(&end, &index));
                marks.push(end);
                near_misses.extend((1..=nearby.len()).map(|later| (own, own + later)));
                marks.extend(nearby);
            }
            marks.extend(meetings(line, &index));
        }
        Self::gather(&marks, &near_misses, highways.len())
    }

    fn gather(marks: &[Mark], near_misses: &[(usize, usize)], highway_count: usize) -> Self {
        let mut groups = UnionFind::new(marks.len());
        near_misses.iter().for_each(|&(end, beside)| _ = groups.union(end, beside));
        let points =
            marks.iter().enumerate().map(|(id, mark)| GeomWithData::new(Point(mark.place), id));
        let index = RTree::bulk_load(points.collect());
        for (id, mark) in marks.iter().enumerate() {
            for near in index.locate_within_distance(Point(mark.place), SAME_PLACE * SAME_PLACE) {
                groups.union(id, near.data);
            }
        }

        let mut members: BTreeMap<usize, Vec<&Mark>> = BTreeMap::new();
        for (group, mark) in groups.into_labeling().into_iter().zip(marks) {
            members.entry(group).or_default().push(mark);
        }
        let (mut places, mut along) = (Vec::new(), vec![Vec::new(); highway_count]);
        for (junction, marks) in members.into_values().enumerate() {
            places.push(
                marks.iter().fold(Coord::zero(), |sum, mark| sum + mark.place) / marks.len() as f64,
            );
            marks.iter().for_each(|mark| along[mark.highway].push(Stop { at: mark.at, junction }));
        }
        along.iter_mut().for_each(|stops| stops.sort_by(|one, other| one.at.total_cmp(&other.at)));
        Self { places, along }
    }
}

/// The nearest point of each other line that passes near an end.
fn lines_near(end: &Mark, index: &RTree<Segment>) -> Vec<Mark> {
    let place = Point(end.place);
    let mut near: Vec<&Segment> =
        index.locate_within_distance(place, NEAR_MISS * NEAR_MISS).collect();
    near.retain(|segment| segment.data.0 != end.highway);
    near.sort_by_key(|segment| {
        (segment.data.0, segment.distance_2(&place).to_bits(), segment.data.1)
    });
    near.dedup_by_key(|segment| segment.data.0);
    near.into_iter().map(|segment| Mark::on(segment, end.place)).collect()
}

/// Where a line meets others. Of a stretch that it shares with one, only the two ends count.
fn meetings(line: &[Segment], index: &RTree<Segment>) -> Vec<Mark> {
    // For each other line, the stretches in common. A crossing is a stretch of no length.
    let mut shared: BTreeMap<usize, Vec<[Mark; 2]>> = BTreeMap::new();
    for segment in line {
        let others = index.locate_in_envelope_intersecting(segment.envelope());
        for other in others.filter(|other| other.data.0 != segment.data.0) {
            let ends = match line_intersection(*segment.geom(), *other.geom()) {
                Some(LineIntersection::SinglePoint { intersection, .. }) => [intersection; 2],
                Some(LineIntersection::Collinear { intersection }) => {
                    [intersection.start, intersection.end]
                }
                None => continue,
            };
            let mut stretch = ends.map(|end| Mark::on(segment, end));
            stretch.sort_by(|one, other| one.at.total_cmp(&other.at));
            shared.entry(other.data.0).or_default().push(stretch);
        }
    }

    let mut merged: Vec<[Mark; 2]> = Vec::new();
    for mut stretches in shared.into_values() {
        stretches.sort_by(|one, other| one[0].at.total_cmp(&other[0].at));
        let earlier = merged.len();
        for [from, to] in stretches {
            match merged[earlier..].last_mut() {
                Some([_, end]) if from.at <= end.at + 1e-9 => {
                    if to.at > end.at {
                        *end = to;
                    }
                }
                _ => merged.push([from, to]),
            }
        }
    }
    merged.into_iter().flatten().collect()
}
