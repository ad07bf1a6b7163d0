//! What the sandbox tells the page.

use pathcore::{Algorithm, Charge, Verdict};
use schemars::JsonSchema;
use serde::Serialize;

use super::{
    Sandbox,
    command::ChargeName,
    program::ProgramView,
    scenarios::ScenarioView,
    settings::{self, PlanView},
    unit::UnitView,
};
use crate::kit::{
    board::meaning, drawing::Brush, figure::BoardView, inspection::Inspection, named::Nameable,
    overrule::ReadingView, picture::Window, player::PlayerView, probe::Focus, readout::Status,
    run::ground_card, stamp::Stamp, words,
};

#[derive(Clone, Debug, Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct View {
    pub player: PlayerView,
    pub runs: Vec<Status>,
    /// What follows each search's name.
    pub labels: Vec<String>,
    pub warnings: String,
    pub boards: Vec<BoardView>,
    pub inspection: Option<Inspection>,
    pub inspecting: bool,
    pub legend: String,
    pub spoken: String,
    pub busy: bool,

    pub brush: Brush,
    pub plan: PlanView,
    pub rival: Option<PlanView>,
    pub differences: bool,
    pub unit: UnitView,
    pub cells: &'static str,
    pub has_squares: bool,
    pub moves: &'static str,
    pub corners: &'static str,
    pub has_diagonals: bool,
    #[serde(with = "ChargeName")]
    #[schemars(with = "String")]
    pub charge: Charge,
    pub width: u32,
    pub height: u32,
    /// The width and height of the whole grid's picture, in steps.
    pub shape: [f32; 2],
    /// The part of the level's art that is on show, if any is: left, top, width and height, in cells.
    pub art: Option<[f32; 4]>,
    pub can_undo: bool,
    pub can_redo: bool,
    pub can_zoom_in: bool,
    pub zoomed: bool,

    pub alert: Option<String>,
    /// What the alert offers: `fresh` for a new grid, `file` to save this one, `tiles` to read a
    /// refused file as a level.
    pub remedy: &'static str,
    pub too_big_to_link: bool,
    pub stamp: Stamp,
    pub program: ProgramView,
    pub reading: Option<ReadingView>,
    pub for_picker: Option<super::level::ForPicker>,
    /// The ticket of the level that the drawing came from.
    pub level: Option<u32>,
    /// Which picks were made of that level.
    pub picks: Option<u32>,
    pub may_be_tiles: bool,
    pub scenario: Option<ScenarioView>,
}

impl View {
    pub(super) fn of(sandbox: &Sandbox) -> Self {
        let Sandbox { drawing, job, player, history, camera, probe, .. } = sandbox;
        let rules = drawing.grid.rules();
        let boards: Vec<_> = (0..job.boards.len()).map(|index| board(sandbox, index)).collect();
        let inspection =
            probe.focus.zip(probe.node(&drawing.grid)).map(|(Focus { board, .. }, node)| match job
                .run(board)
            {
                Some(run) => run.inspect(node, player.step(), board, camera.window()),
                None => ground_card(&drawing.grid, node, board, camera.window()),
            });
        let is_resting = sandbox.stroke.is_none() && player.is_at_end();
        let results = job.runs().iter().filter(|_| is_resting).map(|run| run.summary());
        let spoken = probe
            .spoken(inspection.as_ref())
            .into_iter()
            .chain(results)
            .collect::<Vec<_>>()
            .join(" ");
        let name = drawing.account.as_ref().map_or("Drawing", |account| &account.source.name);
        let (width, height) = (drawing.grid.width(), drawing.grid.height());
        Self {
            player: player.view(),
            runs: (0..job.boards.len()).map(|index| status(sandbox, index)).collect(),
            boards,
            inspection,
            inspecting: probe.inspecting,
            legend: legend(sandbox),
            spoken,
            busy: job.is_busy(),
            brush: sandbox.brush,
            plan: PlanView::of(&drawing.setup.plan),
            rival: drawing.setup.rival.as_ref().map(PlanView::of),
            differences: drawing.setup.shows_differences,
            labels: job.boards.iter().map(|(query, _)| settings::label(query)).collect(),
            warnings: sandbox.warnings(),
            unit: UnitView::of(drawing.setup.unit),
            cells: drawing.stagger().name(),
            has_squares: drawing.stagger().is_none(),
            moves: rules.moves.name(),
            corners: drawing.grid.corners().name(),
            has_diagonals: rules.moves == pathcore::Moves::Eight,
            charge: rules.charge,
            width,
            height,
            shape: Window::whole(&drawing.grid).shape(drawing.stagger()),
            art: sandbox.shows_art().then(|| camera.window().frame(drawing.stagger())),
            can_undo: history.can_undo(),
            can_redo: history.can_redo(),
            can_zoom_in: camera.can_zoom_in(),
            zoomed: camera.is_zoomed(),
            alert: sandbox.alert.as_ref().map(|alert| alert.0.clone()),
            remedy: sandbox.alert.as_ref().map_or("", |alert| alert.1),
            // Mid-stroke, the drawing as it was decides: packing it at every move would be slow.
            too_big_to_link: sandbox
                .stroke
                .as_ref()
                .map_or(drawing, |stroke| &stroke.before)
                .is_too_big_to_link(),
            stamp: sandbox.tally.stamp(drawing.piece, format!("{name}, {width}×{height}")),
            program: sandbox.program_view(),
            reading: sandbox.file_view(),
            for_picker: sandbox.for_picker.clone(),
            may_be_tiles: sandbox.may_be_tiles(),
            level: sandbox.level().map(|level| level.ticket).filter(|_| sandbox.refused.is_none()),
            picks: sandbox.level().map(|level| level.picks),
            scenario: sandbox.scenario_view(),
        }
    }
}

fn status(Sandbox { job, player, .. }: &Sandbox, index: usize) -> Status {
    let (query, refusal) = &job.boards[index];
    match job.run(index) {
        Some(run) => Status::Done(run.readout(player.step())),
        None if refusal.is_some() => Status::refused(query.algorithm),
        None => Status::Working {
            name: query.algorithm.name(),
            count: words::counted(job.progress(index), "cell"),
            verdict: if job.stopped { "stopped" } else { "working…" },
            grade: "searching",
        },
    }
}

fn board(sandbox: &Sandbox, index: usize) -> BoardView {
    let Sandbox { drawing, job, camera, .. } = sandbox;
    let (grid, Window { cols, rows, .. }) = (&drawing.grid, camera.window());
    let on_end = sandbox.probe.node(grid).is_some_and(|node| drawing.end_at(node).is_some());
    let label = format!(
        "A grid of {} by {}, from {} to {}. {}",
        grid.width(),
        grid.height(),
        drawing.start_cell(),
        grid.cell(drawing.setup.goals[0]),
        job.run(index).map(|run| run.summary()).unwrap_or_default(),
    );
    let cursor = if on_end || sandbox.brush == Brush::Pan { "grab" } else { "crosshair" };
    BoardView { cols, rows, cursor, label }
}

fn legend(sandbox: &Sandbox) -> String {
    let Sandbox { drawing, job, player, .. } = sandbox;
    let mut legend = match sandbox.pair().filter(|_| drawing.setup.shows_differences) {
        Some(pair) => settings::overlap(pair, player.step()),
        None => "Searched cells are tinted and the frontier is outlined.".into(),
    };
    match &job.queries[..] {
        _ if job.boards.len() > 1 => {}
        _ if drawing.setup.rival.is_some() => legend += " This grid is too large for two at once.",
        _ if drawing.setup.plan.algorithm.is_none() => {
            legend += " This grid is too large for four at once."
        }
        _ if sandbox.shows_art() => {}
        queries => {
            let meaning = queries.first().and_then(|query| meaning(query.algorithm));
            legend.extend(meaning.map(|meaning| format!(" Numbers, where they fit: {meaning}.")));
        }
    }
    for query in &job.queries {
        let marks = match query.algorithm {
            Algorithm::JumpPoints => " The faintly tinted cells were only scanned.",
            Algorithm::ThetaStar => " Each thin line runs to a cell’s parent.",
            Algorithm::FlowField => " Each arrow starts a cheapest route.",
            _ => "",
        };
        legend += if legend.contains(marks) { "" } else { marks };
    }
    legend += sandbox.corner_note();
    legend += &sandbox.unit_note();
    if sandbox.shows_art() {
        legend += " Walls are darkened and edged, and costly ground is browned.";
    } else if !drawing.is_plain {
        let mud = words::number(f64::from(drawing.mud()) / f64::from(drawing.one()), 3);
        legend +=
            &format!(" Muddier ground costs more; its cost is in italics. Mud costs {mud} here.");
    }
    if job.runs().iter().any(|run| run.shortfall().and(run.cost()).is_some()) {
        legend += " The dashed line is the route that it cannot afford.";
    } else if job.runs().iter().any(|run| matches!(run.verdict(), Verdict::Over(_))) {
        legend += " The dotted line is a cheapest route.";
    }
    legend
}
