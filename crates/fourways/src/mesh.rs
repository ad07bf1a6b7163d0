//! `fourways solve --algo navmesh`: the shortest route of a point, by Polyanya.

use anyhow::{Result, bail, ensure};
use navmesh::{Mesh, Point, Polyanya, Route};
use pathcore::{Cell, Corners, Grid, Moves, Node, Unit};
use pathfiles::text::counted;
use serde_json::{Value, json};

use crate::report::rounded;

pub const ID: &str = "navmesh";

pub struct Solved<'a> {
    grid: &'a Grid,
    polygons: usize,
    searched: usize,
    route: Option<Route>,
}

/// Refuses the rules that only steps from cell to cell can keep.
pub fn check(grid: &Grid, unit: Unit) -> Result<()> {
    let cuts_corners = grid.rules().moves == Moves::Eight && grid.corners() != Corners::Never;
    ensure!(
        !cuts_corners,
        "a navigation mesh needs the corner rule “never”, since no route passes between walls that touch"
    );
    match (unit.range, unit.nearest) {
        (Some(_), _) => bail!(
            "a navigation mesh cannot keep to a range, which is counted in steps from cell to cell"
        ),
        (None, true) => {
            bail!("a navigation mesh cannot settle for the nearest cell, since it has no cells")
        }
        (None, false) => Ok(()),
    }
}

/// The route is to whichever goal has the shortest.
pub fn solve<'a>(grid: &'a Grid, start: Node, goals: &[Node]) -> Result<Solved<'a>> {
    let (mesh, mut search) = (Mesh::of_grid(grid)?, Polyanya::default());
    let centre = |node| Point::centre_of(grid.cell(node));
    let (from, mut goals) = (centre(start), Vec::from_iter(goals.iter().copied().map(centre)));
    goals.sort_by_key(|&goal| (goal - from).dot(goal - from));
    let mut solved = Solved { grid, polygons: mesh.polygon_count(), searched: 0, route: None };
    for goal in goals {
        let best = solved.route.as_ref().map_or(f64::INFINITY, |route| route.length);
        if (goal - from).length() >= best {
            break;
        }
        solved.route =
            search.run(&mesh, from, goal).filter(|route| route.length < best).or(solved.route);
        solved.searched += search.searched();
    }
    Ok(solved)
}

impl Solved<'_> {
    pub fn is_found(&self) -> bool {
        self.route.is_some()
    }

    /// The keys of every other search, and `polygons`.
    pub fn json(&self, reading: String) -> Value {
        // A cell's centre is whole, as in any other path, so its corners are halves.
        let coordinate =
            |at: i32| if at % 2 == 1 { json!(at / 2) } else { json!(f64::from(at - 1) / 2.0) };
        json!({
            "algorithm": ID,
            "found": self.is_found(),
            "cost": self.route.as_ref().map(|route| self.cost(route)),
            "steps": self.route.as_ref().map(|route| route.points.len() - 1),
            "searched": self.searched,
            "guaranteed": true,
            "preparation": 0,
            "polygons": self.polygons,
            "reading": reading,
            "path": Vec::from_iter(self.points().iter().map(|it| [it.x, it.y].map(coordinate))),
        })
    }

    pub fn words(&self) -> String {
        let (polygons, work) =
            (counted(self.polygons, "polygon"), counted(self.searched, "expansion"));
        match &self.route {
            None => format!(
                "No route. The navigation mesh has {polygons}, and no chain of them joins the ends.\n"
            ),
            Some(route) => format!(
                "On a navigation mesh of {polygons}, Polyanya made {work} and found a route of {} that costs {}. It is the shortest at any angle.\n",
                counted(route.points.len() - 1, "leg"),
                rounded(self.cost(route)),
            ),
        }
    }

    /// For the picture: the cells under the route or, where it runs along a wall, beside it.
    pub fn cells_crossed(&self) -> Vec<Node> {
        let open_at = |[x, y]: [f64; 2]| {
            let nudged = [[0.01, 0.01], [-0.01, 0.01], [0.01, -0.01], [-0.01, -0.01]];
            let cells =
                nudged.map(|[dx, dy]| Cell::new((x / 2.0 + dx) as u32, (y / 2.0 + dy) as u32));
            cells
                .into_iter()
                .filter_map(|cell| self.grid.node(cell))
                .find(|&it| self.grid.terrain(it).is_some())
        };
        let samples = self.points().windows(2).flat_map(|leg| {
            let (from, span) = (leg[0], leg[1] - leg[0]);
            let halves = span.x.abs().max(span.y.abs());
            let along = move |from: i32, span: i32, gone| {
                f64::from(from) + f64::from(span * gone) / f64::from(halves)
            };
            // Once in each column, or in each row if the leg is steep.
            let first = if span.x.abs() == halves { from.x } else { from.y };
            let middles = (0..=halves).filter(move |gone| (first + gone) % 2 == 1);
            middles.map(move |gone| [along(from.x, span.x, gone), along(from.y, span.y, gone)])
        });
        let start = self.points().first().map(|it| [it.x, it.y].map(f64::from));
        let mut cells: Vec<_> = start.into_iter().chain(samples).filter_map(open_at).collect();
        cells.dedup();
        cells
    }

    fn points(&self) -> &[Point] {
        self.route.as_ref().map_or(&[], |route| &route.points)
    }

    fn cost(&self, route: &Route) -> f64 {
        let price = f64::from(self.grid.cost_range().0) / 10_f64.powi(self.grid.decimals() as i32);
        route.length / f64::from(Point::CELL) * price
    }
}
