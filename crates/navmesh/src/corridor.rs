//! A\* over the polygons, which the large game engines pair with the funnel.

use pathcore::{Algorithm, Cost, Listener, Node, Query, Search, Space};

use crate::{Mesh, Point, Portal, Route};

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
        let hops = Hops::new(mesh, from, to)?;
        let outcome = search.run(&hops, &|polygon| hops.estimate(polygon), &hops.query());
        Some(hops.corridor(outcome.expect("A* suits any space").route?.nodes))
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

/// The mesh as a graph for one trip, with a place to stand in each polygon.
pub struct Hops<'a> {
    mesh: &'a Mesh,
    places: Vec<Point>,
    /// The start and the goal, each with its polygon.
    ends: [(Point, Node); 2],
}

impl<'a> Hops<'a> {
    /// What a search counts for one unit of length.
    pub const UNIT: f64 = 1024.0;

    /// `None` if an end is not on open ground.
    pub fn new(mesh: &'a Mesh, from: Point, to: Point) -> Option<Self> {
        let (start, goal) = (mesh.locate(from)?, mesh.locate(to)?);
        let mut places: Vec<_> =
            (0..mesh.polygon_count() as u32).map(|it| mesh.middle(it)).collect();
        (places[start as usize], places[goal as usize]) = (from, to);
        Some(Self { mesh, places, ends: [(from, start), (to, goal)] })
    }

    pub fn query(&self) -> Query {
        Query::new(Algorithm::AStar, self.ends[0].1, [self.ends[1].1])
    }

    pub fn place(&self, polygon: Node) -> Point {
        self.places[polygon as usize]
    }

    /// The heuristic. Hops are rounded up and this down, which keeps it consistent.
    pub fn estimate(&self, polygon: Node) -> Cost {
        ((self.ends[1].0 - self.place(polygon)).length() * Self::UNIT) as Cost
    }

    /// `polygons` is the route that a search found.
    pub fn corridor(&self, polygons: Vec<Node>) -> Corridor {
        let between = |pair: &[u32]| self.mesh.portals(pair[0]).find(|portal| portal.0 == pair[1]);
        let portals: Vec<_> = polygons.windows(2).filter_map(between).map(|it| it.1).collect();
        let hops = polygons
            .iter()
            .zip(&portals)
            .flat_map(|(&it, portal)| [self.place(it), portal.middle()]);
        let [from, to] = self.ends.map(|end| end.0);
        let waypoints = Route::through([from].into_iter().chain(hops).chain([to]));
        Corridor { polygons, portals, waypoints }
    }
}

impl Space for Hops<'_> {
    fn node_count(&self) -> usize {
        self.places.len()
    }

    fn for_each_successor(&self, from: Node, mut visit: impl FnMut(Node, Cost)) {
        for (to, portal) in self.mesh.portals(from) {
            let [here, there] = [from, to].map(|it| (self.place(it) - portal.middle()).length());
            visit(to, ((here + there) * Self::UNIT).ceil() as Cost);
        }
    }
}
