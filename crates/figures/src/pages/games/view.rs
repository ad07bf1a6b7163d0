//! What a level tells the page.

use pathcore::{Algorithm, MoveRange, Moves};
use schemars::JsonSchema;
use serde::Serialize;

use super::{Level, Panel, Part, Study};
use crate::kit::{
    drawing::{Brush, Drawing},
    figure::BoardView,
    inspection::Inspection,
    named::Nameable,
    picture::Window,
    player::PlayerView,
    readout::Status,
    run::{Run, ground_card},
    stamp::Stamp,
    words,
};

#[derive(Clone, Debug, Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct View {
    pub player: PlayerView,
    pub runs: Vec<Status>,
    /// What follows each search's name.
    pub labels: Vec<&'static str>,
    pub boards: Vec<BoardView>,
    pub inspection: Option<Inspection>,
    pub inspecting: bool,
    pub caption: String,
    pub warnings: String,
    pub spoken: String,
    pub alert: Option<String>,

    pub moves: &'static str,
    pub heuristic: &'static str,
    pub size: u32,
    pub range: f64,
    /// A board's width over its height.
    pub aspect: f32,
    pub brush: Brush,
    pub finger_draws: bool,
    pub can_undo: bool,
    pub stamp: Stamp,
    /// The address that opens this level in the sandbox.
    pub sandbox: String,
    /// Its ground and its ends are those of a sample, whatever the settings.
    pub is_usual: bool,
    /// Which sample, from 0.
    pub sample: Option<usize>,
    pub facts: Facts,
}

/// Numbers for the prose.
#[derive(Clone, Debug, Default, Serialize, JsonSchema)]
pub struct Facts {
    pub scanned: usize,
    pub routes: u64,
    /// The cost of the cheapest route or, at any angle, of the shortest.
    pub least: f64,
    /// The cost of the route that jump point search would take if it could not see mud.
    pub blind: f64,
    pub overestimates: usize,
    pub kept: usize,
    pub forced: usize,
    pub walkers: usize,
}

impl View {
    pub(super) fn of(level: &Level) -> Self {
        let Level { part, drawing, panels, study, player, probe, .. } = level;
        let (step, window) = (player.step(), Window::whole(&drawing.grid));
        let inspection = probe.focus.zip(probe.node(&drawing.grid)).and_then(|(focus, node)| {
            match level.run(focus.board) {
                Some(run) => Some(run.inspect(node, step, focus.board, window)),
                None => {
                    focus.by_keyboard.then(|| ground_card(&drawing.grid, node, focus.board, window))
                }
            }
        });
        let (caption, [across, down]) = (caption(level), window.shape(drawing.stagger()));
        let is_resting = level.before.is_none() && player.is_at_end() && level.history.can_undo();
        let results =
            (0..panels.len().max(1)).filter(|_| is_resting).map(|index| result(level, index));
        let spoken: Vec<_> = probe.spoken(inspection.as_ref()).into_iter().chain(results).collect();
        let refusals = panels.iter().filter_map(|panel| panel.run.as_ref().err().cloned());
        let sample = level.samples.iter().position(|sample| has_same_ground(sample, drawing));
        let title = format!("From the games page, {}×{}", window.cols, window.rows);
        let scanned = panels.iter().flat_map(|panel| &panel.run).find_map(Run::scanned);

        Self {
            player: player.view(),
            runs: panels.iter().map(|panel| status(panel, step)).collect(),
            labels: panels.iter().map(|panel| part.label(&panel.drawing)).collect(),
            boards: (0..panels.len().max(1)).map(|index| board(level, index)).collect(),
            inspection,
            inspecting: probe.inspecting,
            caption,
            warnings: refusals.collect(),
            spoken: spoken.join(" "),
            alert: level.alert.clone(),
            moves: drawing.grid.rules().moves.name(),
            heuristic: drawing.setup.plan.metric.name(),
            size: drawing.setup.unit.size,
            range: drawing.setup.unit.range.map_or(0.0, MoveRange::get),
            aspect: across / down,
            brush: level.brush,
            finger_draws: level.finger_draws,
            can_undo: level.history.can_undo(),
            stamp: level.tally.stamp(drawing.piece, title),
            sandbox: level.sandbox.clone(),
            is_usual: sample.is_some(),
            sample,
            facts: Facts {
                scanned: scanned.map_or(0, |scanned| scanned.count(usize::MAX)),
                ..study.facts()
            },
        }
    }
}

fn has_same_ground(one: &Drawing, other: &Drawing) -> bool {
    (one.setup.start, &one.setup.goals) == (other.setup.start, &other.setup.goals)
        && (0..one.cells()).all(|node| one.grid.terrain(node) == other.grid.terrain(node))
}

fn status(Panel { drawing, run }: &Panel, step: usize) -> Status {
    let refused = |_| Status::refused(drawing.setup.plan.algorithm.unwrap_or(Algorithm::AStar));
    run.as_ref().map_or_else(refused, |run| Status::Done(run.readout(step)))
}

/// What a board shows once it has finished.
fn result(level: &Level, index: usize) -> String {
    let Some(Panel { drawing, run }) = level.panels.get(index) else {
        return level.study.caption(usize::MAX);
    };
    let words = run.as_ref().map_or_else(String::clone, Run::summary);
    match level.part.label(drawing) {
        "" => words,
        label => format!("{} {words}", words::sentence(label)),
    }
}

fn board(level: &Level, index: usize) -> BoardView {
    let Level { drawing, probe, .. } = level;
    let (cols, rows) = (drawing.grid.width(), drawing.grid.height());
    let end = probe.node(&drawing.grid).and_then(|node| drawing.end_at(node));
    let cursor = if end.is_some_and(|end| level.can_move(end)) { "grab" } else { "crosshair" };
    let label = format!("A grid of {cols} by {rows}. {}", result(level, index));
    BoardView { cols, rows, cursor, label }
}

fn caption(level: &Level) -> String {
    let step = level.player.step();
    match (level.part, level.drawing.grid.rules().moves) {
        (Part::Heuristics, Moves::Eight) => {
            "With eight moves Manhattan can overestimate. Beside a costlier route, a cheapest one is dotted.".into()
        }
        (Part::Heuristics, _) => "With four moves none of the heuristics can overestimate.".into(),
        (Part::Scans, _) => level.run(0).map(|run| scanning(run, step)).unwrap_or_default(),
        _ if matches!(level.study, Study::None) => String::new(),
        _ => level.study.caption(step),
    }
}

/// What one step of a jump point search did.
fn scanning(run: &Run, step: usize) -> String {
    let (Some(expansion), Some(scanned)) = (run.replay.expansion(step), run.scanned()) else {
        return "Only the start is waiting.".into();
    };
    if run.query.goals.contains(&expansion.of.node) {
        return "The goal is expanded. Each dot is a jump point that was expanded, and each thin line a scan.".into();
    }
    let cells = words::counted(scanned.count(step) - scanned.count(step - 1), "cell");
    let relaxations = run.replay.relaxations(step);
    let found = match relaxations.len() {
        _ if relaxations.iter().any(|relaxation| run.query.goals.contains(&relaxation.node)) => {
            "the goal".into()
        }
        0 => "nothing new".into(),
        points => words::counted(points, "jump point"),
    };
    let place =
        if step == 1 { "the start".into() } else { run.grid.cell(expansion.of.node).to_string() };
    let ending = if step == run.steps() { " Nothing is left, so there is no route." } else { "" };
    format!("From {place} it scans {cells}, and finds {found}.{ending}")
}
