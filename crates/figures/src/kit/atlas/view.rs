//! What an atlas figure tells the page.

use std::rc::Rc;

use pathcore::{End, Grid, Node};
use schemars::JsonSchema;
use serde::Serialize;

use super::{
    Atlas, Journey, Trip, places,
    subject::{Facts, Role},
    terrain::{self, Map},
};
use crate::kit::{
    figure::BoardView,
    inspection::Inspection,
    picture::{Point, Surface, Window},
    player::PlayerView,
    readout::Readout,
    run::{self, ground_card},
};

#[derive(Clone, Debug, Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct View {
    pub player: PlayerView,
    pub runs: Vec<Readout>,
    pub boards: Vec<BoardView>,
    pub inspection: Option<Inspection>,
    pub inspecting: bool,
    pub enlarged: Option<usize>,
    pub journey: Journey,
    /// The map that the results on show are from, whichever has been asked for.
    pub map: Map,
    /// The trip on show, and its map unless that goes without saying.
    pub title: String,
    /// The cities at the ends, or nothing for open country.
    pub from: &'static str,
    pub to: &'static str,
    pub is_usual: bool,
    /// Whether a trip of the reader's own is waiting to be shown again.
    pub has_own: bool,
    /// The part of the base picture on show: left, top, columns and rows.
    pub window: [u32; 4],
    pub facts: Facts,
    /// Who has won a race, as far as it has run.
    pub result: String,
    /// A file for the page to fetch and hand to `load`.
    pub wants: Option<&'static str>,
    pub alert: Option<String>,
    /// For screen readers.
    pub spoken: String,
}

/// The cell of any map, land or not, at a position on the main one.
pub(super) fn node_at(grid: &Grid, at: Point) -> Node {
    let scale = terrain::fineness(grid);
    let cell = Window::whole(grid).clamp((at.x * scale) as i32, (at.y * scale) as i32);
    cell.y * grid.width() + cell.x
}

impl View {
    pub(super) fn of<S>(atlas: &Atlas<S>) -> Self {
        let Atlas { trip, subject, steering, player, .. } = atlas;
        let city = |end| places::city_in(trip.end(end)).map_or("", |city| city.name);
        let Window { left, top, cols, rows } = subject.window();
        let boards: Vec<_> = (0..subject.boards()).map(|board| board_view(atlas, board)).collect();
        let inspection = inspection(atlas);
        let needs_fine = subject.needs_fine(*trip) && !Map::Fine.is_loaded();

        let dragging = steering.hand.is_dragging();
        let map = subject.runs().first().map_or(Map::Main, |run| Map::of(&run.grid));
        let spoken = match steering.probe.spoken(inspection.as_ref()) {
            Some(card) => card,
            _ if !player.is_at_end() || dragging => String::new(),
            _ => boards.iter().map(|board| board.label.as_str()).collect::<Vec<_>>().join(" "),
        };
        Self {
            player: player.view(),
            runs: subject.runs().iter().map(|run| run.readout(player.step())).collect(),
            boards,
            inspection,
            inspecting: steering.probe.inspecting,
            enlarged: atlas.enlarged,
            journey: Journey { trip: *trip, own: atlas.own, dragging },
            map,
            title: title(atlas, map, needs_fine),
            from: city(End::Start),
            to: city(End::Goal),
            is_usual: *trip == Trip::default(),
            has_own: atlas.own.is_some_and(|own| own != *trip && own != Trip::default()),
            window: [left, top, cols, rows],
            facts: subject.facts(),
            result: run::result(subject.runs(), player.step()),
            wants: needs_fine.then_some("maps/us-fine.pgm"),
            alert: atlas.alert.clone(),
            spoken,
        }
    }
}

fn title<S>(atlas: &Atlas<S>, map: Map, is_fetching: bool) -> String {
    let trip = atlas.subject.title(atlas.trip);
    match atlas.trip.map {
        _ if is_fetching => format!("Fetching the fine map… This is {}.", map.name()),
        Map::Main => trip,
        _ => format!("{trip}, on {}", map.name()),
    }
}

/// Any size will do where only cells matter.
const ANY_SURFACE: Surface = Surface { width: 1.0, height: 1.0, dark: false };

fn grid_on<S>(atlas: &Atlas<S>, board: usize) -> Rc<Grid> {
    let run = atlas.subject.run_on(board).or(atlas.subject.runs().first());
    run.map_or_else(|| Map::Main.grid(), |run| run.grid.clone())
}

fn board_view<S>(atlas: &Atlas<S>, board: usize) -> BoardView {
    let grid = grid_on(atlas, board);
    let Window { cols, rows, .. } = atlas.frame(board, ANY_SURFACE).lens_for(&grid).window;
    let cursor =
        if atlas.subject.role(board) == Role::Plot { "auto" } else { atlas.steering.cursor() };
    let label = atlas.subject.describe(board, atlas.seen_on(board, atlas.trip));
    BoardView { cols, rows, cursor, label }
}

fn inspection<S>(atlas: &Atlas<S>) -> Option<Inspection> {
    let focus = atlas.steering.probe.focus?;
    let frame = atlas.frame(focus.board, ANY_SURFACE);
    let run = atlas.subject.run_on(focus.board);
    let grid = grid_on(atlas, focus.board);
    let (node, window) = (node_at(&grid, focus.at), frame.lens_for(&grid).window);
    // The sea has nothing to say to a passing mouse, but a keyboard needs to know where it is.
    if grid.terrain(node).is_none() && !focus.by_keyboard {
        return None;
    }
    let mut inspection = match run {
        Some(run) => run.inspect(node, frame.step, focus.board, window),
        None => Inspection {
            status: atlas.subject.remark(node),
            ..ground_card(&grid, node, focus.board, window)
        },
    };
    inspection.place = places::describe(focus.cell());
    Some(inspection)
}
