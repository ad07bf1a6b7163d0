//! A\* over the polygons, as the large game engines do it.

use pathcore::{Algorithm, Cost, Listener, Node, Query, Search, Space};

use crate::{Mesh, Point, Portal, Route};

/// What a search counts for one unit of length.
const UNIT: f64 = 1024.0;

/// The polygons that A\* chose to cross. It judges them by their waypoints, and not by the route
/// that will be walked, so the shortest route may lie in another corridor.
#[derive(Clone, Debug, PartialEq)]
pub struct Corridor {
    pub polygons: Vec<u32>,
    /// Between each polygon and the next.
    pub portals: Vec<Portal>,
    /// What A\* measured: through the middle of each polygon and of each portal.
    pub waypoints: Route,
}

impl Corridor {
    /// `None` if there is no way, or an end is not on open ground. The nodes of `search` are polygons.
    pub fn find(
        mesh: &Mesh,
        from: Point,
        to: Point,
        search: &mut Search<impl Listener>,
    ) -> Option<Self> {
        let (start, goal) = (mesh.locate(from)?, mesh.locate(to)?);
        let mut places: Vec<_> =
            (0..mesh.polygon_count() as u32).map(|it| mesh.middle(it)).collect();
        (places[goal as usize], places[start as usize]) = (to, from);
        // Hops are rounded up and this down, which keeps it consistent.
        let heuristic = |polygon: Node| ((to - places[polygon as usize]).length() * UNIT) as Cost;
        let query = Query::new(Algorithm::AStar, start, [goal]);
        let outcome = search.run(&Hops { mesh, places: &places }, &heuristic, &query);
        let polygons = outcome.expect("A* suits any space").route?.nodes;

        let between = |pair: &[u32]| mesh.portals(pair[0]).find(|portal| portal.0 == pair[1]);
        let portals: Vec<_> = polygons.windows(2).filter_map(between).map(|it| it.1).collect();
        let hops = polygons
            .iter()
            .zip(&portals)
            .flat_map(|(&it, portal)| [places[it as usize], portal.middle()]);
        let waypoints = Route::through([from].into_iter().chain(hops).chain([to]));
        Some(Self { polygons, portals, waypoints })
    }
}

impl Mesh {
    /// The mean of a polygon's corners, rounded down.
    pub fn middle(&self, polygon: u32) -> Point {
        let mean = |of: fn(Point) -> i32| {
            let sum: i64 = self.outline(polygon).map(|corner| i64::from(of(corner))).sum();
            (sum / self.edges_of(polygon).len() as i64) as i32
        };
        Point::new(mean(|corner| corner.x), mean(|corner| corner.y))
    }
}

impl Portal {
    /// Rounded down.
    pub fn middle(self) -> Point {
        Point::new(self.right.x.midpoint(self.left.x), self.right.y.midpoint(self.left.y))
    }
}

/// The mesh as a graph, with a place to stand in each polygon.
struct Hops<'a> {
    mesh: &'a Mesh,
    places: &'a [Point],
}

impl Space for Hops<'_> {
    fn node_count(&self) -> usize {
        self.places.len()
    }

    fn for_each_successor(&self, from: Node, mut visit: impl FnMut(Node, Cost)) {
        for (to, portal) in self.mesh.portals(from) {
            let [here, there] =
                [from, to].map(|it| (self.places[it as usize] - portal.middle()).length());
            visit(to, ((here + there) * UNIT).ceil() as Cost);
        }
    }
}
