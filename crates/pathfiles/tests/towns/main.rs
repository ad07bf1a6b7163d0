//! Towns written here, whose answers are known, and a real one.

mod files;
mod laws;
mod reference;
mod rules;
mod turns;

use pathcore::{Algorithm, Hierarchy, Search};
use pathfiles::{
    Error,
    towns::{Extract, Mode, Reader},
};
use roads::{Drive, LatLon, Measure, Obstacle, Router, Trip, without_penalties};

/// A thousandth of a degree at the equator, in metres.
const BLOCK: f64 = 111.194_926_6;

/// A file of ways on a lattice of blocks. Point 23 is in row 2 and column 3, and tags are written
/// `key=value,key=value`.
fn file(ways: &[(&[u32], &str)]) -> String {
    let mut text = "<?xml version='1.0'?>\n<osm version='0.6'>\n".to_owned();
    for id in 0..100 {
        let place = corner(f64::from(id / 10), f64::from(id % 10));
        text += &format!("<node id='{id}' lat='{}' lon='{}'/>\n", place.lat, place.lon);
    }
    for (id, (points, tags)) in ways.iter().enumerate() {
        text += &format!("<way id='{id}'>");
        text.extend(points.iter().map(|point| format!("<nd ref='{point}'/>")));
        text += &format!("{}</way>\n", written(tags));
    }
    text + "</osm>\n"
}

fn written(tags: &str) -> String {
    let tags = tags.split(',').filter_map(|tag| tag.split_once('='));
    tags.map(|(key, value)| format!("<tag k='{key}' v='{value}'/>")).collect()
}

fn with_node(file: &str, point: u32, tags: &str) -> String {
    let end =
        file.find(&format!("<node id='{point}' ")).and_then(|at| Some(at + file[at..].find("/>")?));
    let (before, after) = file.split_at(end.unwrap());
    format!("{before}>{}</node>{}", written(tags), &after[2..])
}

/// `members` are written `from:w0 via:n11 to:w2`, where a way's id is its place in the file.
fn with_relation(file: &str, members: &str, tags: &str) -> String {
    let member = |(role, member): (&str, &str)| {
        let kind = if member.starts_with('w') { "way" } else { "node" };
        format!("<member type='{kind}' ref='{}' role='{role}'/>", &member[1..])
    };
    let members: String =
        members.split(' ').filter_map(|it| it.split_once(':')).map(member).collect();
    let tags = written(&format!("{tags},type=restriction"));
    file.replace("</osm>", &format!("<relation id='7'>{members}{tags}</relation>\n</osm>"))
}

fn corner(row: f64, column: f64) -> LatLon {
    LatLon::new(row / 1000.0, column / 1000.0)
}

fn read(bytes: impl Into<Vec<u8>>) -> Result<Extract, Error> {
    Reader::new(bytes.into())?.finish()
}

struct Navigator {
    router: Router,
    hierarchy: Hierarchy,
    measure: Measure,
}

impl Navigator {
    fn new(extract: &Extract, mode: Mode, measure: Measure) -> Self {
        let router = Router::new(extract.town(mode).unwrap().map, measure);
        Self { hierarchy: Hierarchy::new(router.network()), router, measure }
    }

    /// Each search's drive. It checks that all find the same cost, and that each adds up to it.
    fn drives(&self, trip: &Trip) -> Vec<Drive> {
        let space = self.router.space(trip);
        let search =
            |algorithm| space.search(algorithm, Some(&self.hierarchy), &mut Search::new()).unwrap();
        let (cost, mut drives) = (search(Algorithm::Dijkstra).cost(), Vec::new());
        for algorithm in roads::ALGORITHMS.into_iter() {
            let answer = search(algorithm);
            assert_eq!(answer.cost(), cost, "{algorithm}");
            let Some(cost) = cost.map(without_penalties) else { continue };
            let found = self.router.drive(trip, answer.path());
            let total = if self.measure == Measure::Time { found.seconds } else { found.metres };
            assert!((total - cost as f64 / 1000.0).abs() < 0.002 * answer.path().len() as f64);
            assert!(found.line.last().unwrap().distance(trip.goal.spot) < 0.05);
            drives.push(found);
        }
        drives
    }

    fn trip(&self, from: LatLon, to: LatLon) -> Trip {
        let projection = self.router.map().projection();
        self.router.trip(projection.spot(from), projection.spot(to))
    }
}

fn travel(
    extract: &Extract,
    mode: Mode,
    measure: Measure,
    from: LatLon,
    to: LatLon,
) -> (Trip, Option<Drive>) {
    let navigator = Navigator::new(extract, mode, measure);
    let trip = navigator.trip(from, to);
    (trip, navigator.drives(&trip).pop())
}

/// The shortest way, in blocks, to two places.
fn blocks_in(file: &str, mode: Mode, from: (f64, f64), to: (f64, f64)) -> Result<f64, Obstacle> {
    let navigator = Navigator::new(&read(file).unwrap(), mode, Measure::Distance);
    let trip = navigator.trip(corner(from.0, from.1), corner(to.0, to.1));
    let drive = navigator.drives(&trip).pop().ok_or_else(|| navigator.router.obstacle(&trip))?;
    Ok((drive.metres / BLOCK * 100.0).round() / 100.0)
}

fn blocks(ways: &[(&[u32], &str)], mode: Mode, from: (f64, f64), to: (f64, f64)) -> Option<f64> {
    blocks_in(&file(ways), mode, from, to).ok()
}
