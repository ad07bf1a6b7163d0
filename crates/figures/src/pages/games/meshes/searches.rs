//! Every search of one layout, recorded to be replayed.

use navmesh::{Cone, Corridor, Event, Hops, Mesh, Point, Polyanya, Portal, Route, pull_tight};
use pathcore::{Cost, Node};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::layout::Layout;
use crate::kit::{drawing::Drawing, run::Run, solution::Solution};

/// What a board shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Serialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum Method {
    /// A\* over the polygons, and the route through their middles.
    Polygons,
    Funnel,
    Polyanya,
    /// A\* over the castle's cells.
    #[serde(skip_deserializing)]
    Cells,
}

pub struct Searches {
    pub mesh: Mesh,
    pub cells: Option<(Drawing, Run)>,
    /// `None` if an end is in an obstacle.
    pub polygons: Option<Polygons>,
    pub corridor: Option<Corridor>,
    pub funnel: Vec<Squeeze>,
    pub tight: Option<Route>,
    pub looks: Vec<Look>,
    pub shortest: Option<Route>,
}

pub struct Polygons {
    pub solution: Solution,
    /// For each polygon, where A\* stands in it, and the heuristic there.
    pub stands: Vec<(Point, Cost)>,
}

/// One step of the funnel: see [`navmesh::Funnel`].
pub struct Squeeze {
    pub fixed: Vec<Point>,
    pub mouth: Portal,
    pub portal: Portal,
    pub has_turned: bool,
}

/// One expansion of Polyanya's.
pub struct Look {
    pub root: Point,
    /// Where the root was reached from, if this is the first look from it.
    pub parent: Option<Point>,
    pub cones: Vec<Cone>,
}

impl Searches {
    pub fn of(layout: &Layout) -> Self {
        let ((mesh, grid), [from, to]) = (layout.build(), [0, 1].map(|end| layout.point(end)));
        let cells = grid.map(|grid| {
            let drawing = Drawing::new(grid, layout.cell(0), &[layout.cell(1)]);
            let drawing = drawing.expect("the ends keep to the floor");
            let run = Run::new(&drawing.grid, drawing.queries().remove(0));
            (drawing, run)
        });

        let (mut polygons, mut corridor) = (None, None);
        if let Some(hops) = Hops::new(&mesh, from, to) {
            let solution = Solution::unjudged(&hops, &|it: Node| hops.estimate(it), hops.query());
            let solution = solution.expect("A* suits any space");
            corridor = solution.cost().map(|_| hops.corridor(solution.route().into()));
            let all = 0..mesh.polygon_count() as Node;
            let stands = all.map(|it| (hops.place(it), hops.estimate(it))).collect();
            polygons = Some(Polygons { solution, stands });
        }

        let mut funnel = Vec::new();
        let tight = corridor.as_ref().map(|corridor| {
            pull_tight(from, &corridor.portals, to, |it| {
                let navmesh::Funnel { fixed, mouth, portal, has_turned } = it;
                funnel.push(Squeeze { fixed: fixed.into(), mouth, portal, has_turned });
            })
        });

        let mut looks: Vec<Look> = Vec::new();
        let shortest = Polyanya::default().run_watched(&mesh, from, to, |event| {
            let (root, parent) = match event {
                Event::Root { at, parent } => (at, Some(parent)),
                Event::Advance(cone) => (cone.root, None),
                Event::See(cone) => {
                    return looks.last_mut().expect("it began at a root").cones.push(cone);
                }
            };
            looks.push(Look { root, parent, cones: Vec::new() });
        });
        Self { mesh, cells, polygons, corridor, funnel, tight, looks, shortest }
    }

    /// The A\* that a method shows, if it shows one.
    pub fn solution(&self, method: Method) -> Option<&Solution> {
        match method {
            Method::Polygons => self.polygons.as_ref().map(|it| &it.solution),
            Method::Cells => self.cells.as_ref().map(|(_, run)| &**run),
            Method::Funnel | Method::Polyanya => None,
        }
    }

    pub fn steps(&self, method: Method) -> usize {
        match method {
            // One more, so that the last mouth is seen before the route replaces it.
            Method::Funnel => self.funnel.len() + usize::from(self.tight.is_some()),
            Method::Polyanya => self.looks.len(),
            _ => self.solution(method).map_or(0, Solution::steps),
        }
    }

    pub fn route(&self, method: Method) -> Option<Route> {
        match method {
            Method::Polygons => self.corridor.as_ref().map(|it| it.waypoints.clone()),
            Method::Funnel => self.tight.clone(),
            Method::Polyanya => self.shortest.clone(),
            Method::Cells => self.cells.as_ref().map(|(_, run)| {
                Route::through(run.route().iter().map(|&it| Point::centre_of(run.grid.cell(it))))
            }),
        }
    }

    /// By what share a method's route is longer than the shortest, if by more than rounding.
    pub fn excess(&self, method: Method) -> Option<f64> {
        Some(self.route(method)?.length / self.shortest.as_ref()?.length - 1.0)
            .filter(|&it| it > 1e-9)
    }
}
