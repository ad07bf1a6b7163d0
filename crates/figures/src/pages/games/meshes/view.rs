//! The searches in words.

use navmesh::{Hops, Point};
use pathcore::{Cell, Cost, Space};
use schemars::JsonSchema;
use serde::Serialize;

use super::{Meshes, Method, layout, searches::Polygons};
use crate::kit::{
    figure::BoardView,
    inspection::{Inspection, Question},
    picture::Window,
    player::PlayerView,
    readout::Readout,
    words::{self, counted},
};

#[derive(Debug, Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct View {
    method: Method,
    /// How many open cells there are, if the level is made of them.
    cells: usize,
    polygons: usize,
    /// For each board, the share by which its route is longer than the shortest.
    excess: Vec<f64>,
    caption: String,
    /// Whether the prose describes this layout.
    is_usual: bool,
    runs: Vec<Readout>,
    boards: Vec<BoardView>,
    player: PlayerView,
    inspection: Option<Inspection>,
    spoken: Option<String>,
    alert: Option<String>,
}

impl View {
    pub fn of(figure: &Meshes) -> Self {
        let Meshes { layout, searches, player, .. } = figure;
        let (methods, polygons) = (figure.methods(), searches.mesh.polygon_count());
        let cursor = match figure.hovered {
            _ if figure.hand.is_holding() => "grabbing",
            Some(_) => "grab",
            None => "default",
        };
        let [cols, rows] = layout.part.size().map(|it| it as u32);
        let board = |&method: &Method| {
            let Readout { name, count, cost_text, verdict, .. } =
                figure.readout(method, usize::MAX);
            let result = [count, cost_text, verdict].into_iter().filter(|it| !it.is_empty());
            let result = Vec::from_iter(result).join(", ");
            let mesh = counted(polygons, "polygon");
            let label = format!("A level with a mesh of {mesh}. {name}: {result}.");
            BoardView { cols, rows, cursor, label }
        };
        let boards: Vec<_> = methods.iter().map(board).collect();
        let grid = searches.cells.as_ref().map(|(_, run)| &run.grid);
        Self {
            method: figure.method,
            cells: grid.map_or(0, |grid| {
                (0..grid.node_count() as u32).filter(|&it| grid.terrain(it).is_some()).count()
            }),
            polygons,
            excess: methods.iter().map(|&it| searches.excess(it).unwrap_or(0.0)).collect(),
            caption: figure.caption(),
            is_usual: [layout.part.usual(), figure.awkward()].contains(layout),
            runs: methods.iter().map(|&it| figure.readout(it, player.step())).collect(),
            player: player.view(),
            inspection: figure.inspection(),
            spoken: figure.chosen.map(|piece| {
                format!(
                    "The {} is at {}. {}",
                    layout::name(piece),
                    layout.cell(piece),
                    boards[0].label
                )
            }),
            boards,
            alert: figure.alert.map(|error| error.to_string()),
        }
    }
}

impl Meshes {
    fn readout(&self, method: Method, step: usize) -> Readout {
        let (searches, searched) = (&self.searches, self.searches.steps(method));
        let (done, is_done) = (step.min(searched), step >= searched);
        let portals = searches.corridor.as_ref().map_or(0, |it| it.portals.len());
        let all = searches.mesh.polygon_count();
        let (run, name, count) = match method {
            Method::Cells => ("astar", "A* on cells", counted(done, "cell")),
            Method::Polygons => ("astar", "A*", format!("{done} of {}", counted(all, "polygon"))),
            Method::Funnel => ("tight", "The funnel", counted(portals, "portal")),
            Method::Polyanya => ("navmesh", "Polyanya", counted(done, "step")),
        };
        let cost = searches.route(method).map(|route| self.layout.part.length(route.length));
        let (verdict, grade) = match (cost, searches.excess(method)) {
            _ if !is_done => ("searching…".into(), "searching"),
            (None, _) => ("no route".into(), "none"),
            (_, Some(excess)) => (format!("{} too long", words::percent(excess)), "over"),
            (_, None) => ("shortest".into(), "cheapest"),
        };
        let cost_text =
            cost.filter(|_| is_done).map(|it| format!("length {}", words::number(it, 1)));
        let [from, to] = [0, 1].map(|end| self.layout.cell(end).to_string());
        let cost_text = cost_text.unwrap_or_default();
        Readout { run, searched, cost, from, to, name, count, cost_text, verdict, grade }
    }

    fn caption(&self) -> String {
        let (searches, step) = (&self.searches, self.player.step());
        let is_buried = |&end: &usize| searches.mesh.locate(self.layout.point(end)).is_none();
        if let Some(end) = (0..layout::ENDS).find(is_buried) {
            return format!("The {} is in an obstacle, where there is no mesh.", layout::name(end));
        }
        let latest = step.wrapping_sub(1);
        match (self.method, self.player.is_at_end()) {
            (_, true) if searches.shortest.is_none() => "No chain of polygons joins the ends.",
            (Method::Funnel, true) if searches.excess(Method::Funnel).is_some() => {
                "Tight, but in the wrong corridor. The dotted way is shorter."
            }
            (Method::Funnel, true) => "The string is tight, and bends only at corners.",
            (Method::Funnel, _) => match searches.funnel.get(latest) {
                None => "The funnel opens from the start.",
                Some(it) if it.has_turned && it.portal.left == it.portal.right => {
                    "The goal lies outside it, so the route turns a corner."
                }
                Some(it) if it.has_turned => {
                    "This portal lies outside it, so the route turns a corner."
                }
                Some(it) if it.portal.left == it.portal.right => "The goal is in sight.",
                Some(_) => "The funnel keeps what it can see through this portal.",
            },
            (Method::Polyanya, true) => "No cone still waiting could lead to a shorter route.",
            (Method::Polyanya, _) => match searches.looks.get(latest).map(|it| it.parent) {
                _ if step <= 1 => "The start can see all of its own polygon.",
                Some(Some(_)) => "From a corner, it looks into the shadow behind.",
                _ => "The most promising cone shines one polygon further.",
            },
            (_, true) => "The darker polygons are the corridor that A* chose.",
            _ => "A* expands the outlined polygon with the lowest sum.",
        }
        .into()
    }

    fn inspection(&self) -> Option<Inspection> {
        let ((board, at), part) = (self.focus?, self.layout.part);
        let method = *self.methods().get(board)?;
        let step = self.player.step().min(self.searches.solution(method)?.steps());
        if let (Method::Cells, Some((_, run))) = (method, &self.searches.cells) {
            let cell = Cell::new((at.x / Point::CELL) as u32, (at.y / Point::CELL) as u32);
            return Some(run.inspect(run.grid.node(cell)?, step, board, Window::whole(&run.grid)));
        }
        let Polygons { solution, stands } = self.searches.polygons.as_ref()?;
        let node = self.searches.mesh.locate(at)?;
        let (stand, heuristic) = stands[node as usize];
        let [x, y] = [0, 1].map(|axis| {
            [stand.x, stand.y][axis] as f32 / (part.size()[axis] * part.scale()) as f32
        });
        let portals = counted(self.searches.mesh.portals(node).count(), "portal");
        let card = Inspection {
            board,
            x,
            y,
            title: format!("A polygon with {portals}"),
            ..Inspection::default()
        };
        Some(card.answering(&Question {
            solution,
            node,
            expanded: step,
            relaxed: step,
            heuristic,
            cost_text: &|cost: Cost| words::number(part.length(cost as f64 / Hops::UNIT), 1),
            way_text: &|_| String::new(),
        }))
    }
}
