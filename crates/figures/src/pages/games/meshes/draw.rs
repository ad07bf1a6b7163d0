//! The mesh, with one search on it.

use navmesh::{Cone, Portal};
use pathcore::{Algorithm, End};

use super::{
    Meshes, Method, Part,
    layout::ENDS,
    searches::{Polygons, Searches, Squeeze},
};
use crate::kit::{
    board::{Board, lettered_end},
    picture::{Colour, Lens, Pen, Point, Scene, Surface, palette::Theme},
    probe::Probe,
};

/// From the mesh's units to pixels and back.
#[derive(Clone, Copy)]
pub struct Projection {
    scale: f32,
    width: f32,
}

impl Projection {
    pub fn new(part: Part, Surface { width, .. }: Surface) -> Self {
        Self { scale: width / (part.size()[0] * part.scale()) as f32, width }
    }

    pub fn of(self, at: navmesh::Point) -> Point {
        Point::new(at.x as f32 * self.scale, at.y as f32 * self.scale)
    }

    pub fn back(self, at: Point) -> navmesh::Point {
        navmesh::Point::new((at.x / self.scale) as i32, (at.y / self.scale) as i32)
    }

    pub fn end_radius(self) -> f32 {
        (self.width / 36.0).clamp(7.0, 14.0)
    }

    fn all(self, points: impl IntoIterator<Item = navmesh::Point>) -> Vec<Point> {
        points.into_iter().map(|at| self.of(at)).collect()
    }

    fn portal(self, portal: Portal) -> [Point; 2] {
        [self.of(portal.right), self.of(portal.left)]
    }

    fn cone(self, cone: &Cone) -> Vec<Point> {
        let ends =
            cone.ends().map(|[x, y]| Point::new(x as f32 * self.scale, y as f32 * self.scale));
        vec![self.of(cone.root), ends[0], ends[1]]
    }
}

struct Picture<'a> {
    searches: &'a Searches,
    scene: Scene,
    projection: Projection,
    theme: Theme,
    step: usize,
    is_done: bool,
    /// Of a route.
    thickness: f32,
}

pub fn scene(figure: &Meshes, method: Method, surface: Surface) -> Scene {
    let Meshes { layout, searches, .. } = figure;
    let (projection, theme) = (Projection::new(layout.part, surface), Theme::new(surface.dark));
    let step = figure.player.step().min(searches.steps(method));
    let (is_done, probe) = (step == searches.steps(method), Probe::default());
    let scene = searches.cells.as_ref().map_or(Scene::new(surface), |(drawing, run)| {
        let (lens, run) =
            (Lens::whole(&drawing.grid, surface), (method == Method::Cells).then_some(run));
        let mut board = Board::new(drawing, &probe, lens, run, step);
        board.cells();
        board.painter.filter(|_| !is_done).inspect(|painter| painter.frontier(&mut board.scene));
        board.scene
    });
    let thickness = (surface.width / 110.0).clamp(2.2, 4.0);
    let mut picture = Picture { searches, scene, projection, theme, step, is_done, thickness };

    if method != Method::Cells {
        picture.mesh();
    }
    match (method, &searches.polygons) {
        (Method::Polygons, Some(it)) => picture.polygons(it),
        (Method::Funnel, _) => picture.funnel(),
        (Method::Polyanya, _) => picture.cones(),
        _ => {}
    }
    for piece in ENDS..layout.places.len() {
        picture.scene.areas(vec![projection.all(layout.outline(piece))], theme.wall);
    }
    picture.routes(method);

    let (mut scene, radius) = (picture.scene, projection.end_radius());
    if let Some(at) = figure.chosen.map(|piece| projection.of(layout.point(piece))) {
        scene.dot(at, radius + 6.0, theme.floor);
        scene.dot(at, radius + 4.5, theme.polyanya);
    }
    for (piece, end) in [(1, End::Goal), (0, End::Start)] {
        lettered_end(&mut scene, projection.of(layout.point(piece)), end, radius, &theme);
    }
    scene
}

impl Picture<'_> {
    fn mesh(&mut self) {
        let mesh = &self.searches.mesh;
        let portals = (0..mesh.polygon_count() as u32)
            .flat_map(|polygon| mesh.portals(polygon).filter(move |it| it.0 < polygon));
        let portals = portals.map(|(_, portal)| self.projection.portal(portal)).collect();
        self.scene
            .segments(portals, Pen::new(self.theme.faint.opacity(0.75), self.thickness * 0.3));
    }

    fn outline(&self, polygon: u32) -> Vec<Point> {
        self.projection.all(self.searches.mesh.outline(polygon))
    }

    fn tint(&mut self, polygons: impl Iterator<Item = u32>, colour: Colour) {
        self.scene.areas(polygons.map(|it| self.outline(it)).collect(), colour);
    }

    fn corridor(&mut self, colour: Colour) {
        self.tint(self.searches.corridor.iter().flat_map(|it| &it.polygons).copied(), colour);
    }

    fn border(&mut self, mut corners: Vec<Point>, pen: Pen) {
        corners.push(corners[0]);
        self.scene.line(corners, pen);
    }

    fn polygons(&mut self, Polygons { solution, stands }: &Polygons) {
        let Self { searches, projection, theme, step, thickness, .. } = *self;
        let (replay, all) = (&solution.replay, 0..stands.len() as u32);
        let [fill, ink] = [theme.fill(Algorithm::AStar), theme.text(Algorithm::AStar)];
        let expanded = all.clone().filter(|&it| replay.last_expanded(it, step).is_some());
        self.tint(expanded, fill.opacity(0.14));
        if self.is_done {
            self.corridor(fill.opacity(0.18));
        } else {
            let latest = all.clone().filter(|&it| replay.last_expanded(it, step) == Some(step));
            self.tint(latest, fill.opacity(0.3));
            for waiting in replay.frontier(step) {
                self.border(self.outline(waiting), Pen::new(fill, thickness * 0.6));
            }
        }
        // The graph that A* sees, as far as it has got.
        let stand = |polygon: u32| projection.of(stands[polygon as usize].0);
        for (polygon, held) in all.filter_map(|it| Some((it, replay.best(it, step)?))) {
            if let Some((parent, portal)) =
                searches.mesh.portals(polygon).find(|it| Some(it.0) == held.from)
            {
                let hop = vec![stand(parent), projection.of(portal.middle()), stand(polygon)];
                self.scene.line(hop, Pen::new(ink.opacity(0.55), thickness * 0.4));
            }
            self.scene.dot(stand(polygon), thickness * 1.2, ink);
        }
    }

    fn funnel(&mut self) {
        let Self { searches, projection, theme, thickness, .. } = *self;
        let [fill, ink] =
            [theme.fill(Algorithm::StringPulling), theme.text(Algorithm::StringPulling)];
        self.corridor(fill.opacity(0.14));
        let portals = searches.corridor.iter().flat_map(|it| &it.portals);
        let portals = portals.map(|&it| projection.portal(it)).collect();
        self.scene.segments(portals, Pen::new(fill, thickness * 0.45));
        let Some(Squeeze { fixed, portal, has_turned, .. }) =
            searches.funnel.get(self.step.wrapping_sub(1))
        else {
            return;
        };
        // A turn closes the funnel, so show the one that the portal fell outside.
        let shown = &searches.funnel[self.step.saturating_sub(1 + usize::from(*has_turned))];
        let wedge = projection.all([
            shown.mouth.right,
            shown.fixed[shown.fixed.len() - 1],
            shown.mouth.left,
        ]);
        self.scene.areas(vec![wedge.clone()], fill.opacity(0.4));
        self.scene.line(projection.portal(*portal).into(), Pen::new(theme.ink, thickness * 0.8));
        self.scene.line(wedge, Pen::new(ink, thickness * 0.6));
        self.scene.cased_line(
            projection.all(fixed.iter().copied()),
            Pen::new(ink, thickness),
            theme.floor,
        );
    }

    fn cones(&mut self) {
        let Self { searches, projection, theme, thickness, .. } = *self;
        let (looks, colour) = (&searches.looks[..self.step], theme.polyanya);
        for (turn, first) in looks.iter().filter(|look| look.parent.is_some()).enumerate() {
            // One area for all that a root sees, since each of its cones covers those before it.
            let cones =
                looks.iter().filter(|look| look.root == first.root).flat_map(|it| &it.cones);
            // The shades differ, so that one root's cones can be told from the next's.
            let shade = colour.opacity([0.12, 0.36, 0.24][turn % 3]);
            self.scene.areas(cones.map(|it| projection.cone(it)).collect(), shade);
            let leg = projection.all(first.parent.into_iter().chain([first.root]));
            self.scene.line(leg, Pen::new(colour.opacity(0.7), thickness * 0.4));
            self.scene.dot(projection.of(first.root), thickness * 1.1, colour);
        }
        for cone in looks.last().filter(|_| !self.is_done).into_iter().flat_map(|it| &it.cones) {
            self.scene.areas(vec![projection.cone(cone)], colour.opacity(0.3));
            self.border(projection.cone(cone), Pen::new(colour, thickness * 0.4));
        }
    }

    fn routes(&mut self, method: Method) {
        let Self { searches, projection, theme, thickness, .. } = *self;
        let Some(route) = searches.route(method).filter(|_| self.is_done) else { return };
        // Until the funnel has had its turn, the shortest way would give the story away.
        if let (Method::Funnel, Some(_), Some(shortest)) =
            (method, searches.excess(method), &searches.shortest)
        {
            let pen = Pen::new(theme.ink, thickness * 0.7).dashed(0.5, thickness * 1.8);
            self.scene.line(projection.all(shortest.points.iter().copied()), pen);
        }
        let colour = match method {
            Method::Funnel => theme.text(Algorithm::StringPulling),
            Method::Polyanya => theme.polyanya,
            _ => theme.text(Algorithm::AStar),
        };
        self.scene.cased_line(
            projection.all(route.points),
            Pen::new(colour, thickness),
            theme.floor,
        );
    }
}
