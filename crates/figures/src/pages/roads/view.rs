//! What the page shows of a figure on a road map, as text and attributes.

use pathcore::{End, Heuristic, Node};
use roads::{Drive, Leg};
use schemars::JsonSchema;
use serde::Serialize;

use super::{
    Tour, places,
    stage::{Stage, time},
    steering::Focus,
};
use crate::kit::{
    figure::BoardView,
    inspection::{Inspection, Question},
    markup::element,
    player::PlayerView,
    readout::Readout,
    words,
};

/// The list of roads sums up in one last entry those that are less than this share of the drive.
const LEAST_LEG: f64 = 0.015;
const MOST_LEGS: usize = 14;

#[derive(Debug, Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct View {
    pub boards: Vec<BoardView>,
    pub player: PlayerView,
    /// `Corvallis to Jacksonville`
    pub title: String,
    /// The city at each end, or nothing.
    pub from: &'static str,
    pub to: &'static str,
    /// The fastest drive's time and length.
    pub summary: String,
    /// Its main roads, as list items.
    pub legs: String,
    pub is_usual: bool,
    pub is_zoomed: bool,
    pub inspecting: bool,
    pub inspection: Option<Inspection>,
    pub alert: Option<String>,
    pub spoken: String,

    // What the subject adds.
    pub runs: Vec<Readout>,
    pub caption: String,
    /// The value of its own control.
    pub setting: String,
    /// Short texts for its keys.
    pub keys: Vec<String>,
    /// The numbers behind its caption, for the prose.
    pub numbers: Vec<f64>,
    pub is_stale: bool,
    pub busy: bool,
    /// What it is busy with.
    pub status: String,
}

impl View {
    pub(super) fn of(tour: &Tour) -> Self {
        let Tour { stage, subject, steering, player, .. } = tour;
        let title = format!("{} to {}", stage.name(End::Start), stage.name(End::Goal));
        let drive = stage.quickest.drive.as_ref();
        let summary = drive.map_or("no route".into(), |drive| stage.summary(drive));
        let city = |end| {
            places::city_at(stage.stop(end).spot).filter(|_| !stage.is_town).unwrap_or_default()
        };
        let inspection = steering.focus.and_then(|focus| inspect(tour, focus));
        let card =
            inspection.as_ref().filter(|_| steering.focus.is_some_and(|focus| focus.by_keyboard));
        let mut view = Self {
            boards: Vec::new(),
            player: player.view(),
            from: city(End::Start),
            to: city(End::Goal),
            legs: drive.map(|drive| legs(stage, drive)).unwrap_or_default(),
            is_usual: stage.asked == tour.usual && subject.is_usual(),
            is_zoomed: stage.camera.span < stage.whole.span * 0.99,
            inspecting: steering.inspecting,
            alert: tour.alert.clone(),
            spoken: match card {
                Some(card) => card.spoken(),
                None if stage.is_dragging || !subject.has_ends() => String::new(),
                None => format!(
                    "{title}: {summary}.{}",
                    stage.quickest.obstacle.map(|why| format!(" {why}")).unwrap_or_default()
                ),
            },
            inspection,
            title,
            summary,
            runs: Vec::new(),
            caption: String::new(),
            setting: String::new(),
            keys: Vec::new(),
            numbers: Vec::new(),
            is_stale: false,
            busy: false,
            status: String::new(),
        };
        let labels = subject.report(stage, player.step(), &mut view);
        let board = |(index, label)| {
            let [cols, rows] = subject.shape(stage, index);
            BoardView {
                cols,
                rows,
                label,
                cursor: if subject.is_steered_on(index) { steering.cursor() } else { "default" },
            }
        };
        view.boards = labels.into_iter().enumerate().map(board).collect();
        view
    }
}

fn legs(stage: &Stage, drive: &Drive) -> String {
    let legs = drive.legs(stage.map());
    let mut lengths: Vec<u64> = legs.iter().map(|leg| leg.metres as u64).collect();
    tiny_sort::stable::sort(&mut lengths);
    let least = (lengths[lengths.len().saturating_sub(MOST_LEGS)..].first().copied().unwrap_or(0)
        as f64)
        .max(drive.metres * LEAST_LEG);
    let mut main: Vec<(&str, f64)> = Vec::new();
    let (long, short): (Vec<&Leg>, Vec<_>) = legs.iter().partition(|leg| leg.metres >= least);
    for leg in long {
        match main.last_mut() {
            Some((road, metres)) if *road == leg.road => *metres += leg.metres,
            _ => main.push((leg.road, leg.metres)),
        }
    }
    let item = |(road, metres): (&str, f64)| {
        let kind = if !stage.is_town && road.starts_with("I-") { "interstate" } else { "road" };
        let name = element("b").class(kind).text(if road.is_empty() { "unnamed" } else { road });
        element("li").child(name).text(format!(" {}", stage.units().distance(metres))).to_string()
    };
    let rest = (!short.is_empty()).then(|| {
        let metres = stage.units().distance(short.iter().map(|leg| leg.metres).sum());
        let stretches = if short.len() == 1 { "stretch" } else { "stretches" };
        element("li")
            .class("rest")
            .text(format!("and {metres} on {} shorter {stretches}", short.len()))
            .to_string()
    });
    main.into_iter().map(item).chain(rest).collect()
}

fn inspect(tour: &Tour, focus: Focus) -> Option<Inspection> {
    let (stage, junction) = (&tour.stage, focus.junction?);
    let (solution, turns) =
        (tour.subject.solution(stage, focus.board)?, stage.prepared.router.turns());
    // Of a junction that is searched once for each of several ways in, it tells of the first.
    let arrival = |&node: &Node| {
        let reached =
            solution.replay.best(node, usize::MAX).map_or(usize::MAX, |relaxation| relaxation.step);
        (solution.replay.next_expanded(node, 0).unwrap_or(usize::MAX), reached)
    };
    let node = turns.nodes_at(junction).min_by_key(arrival)?;
    let (frame, spot, map) = (tour.stage.unit_frame(), stage.spot_of(node), stage.map());
    let mut names: Vec<&str> = Vec::new();
    for name in turns.headings_from(junction).into_iter().map(|it| map.name(it.road())) {
        names.extend((!name.is_empty() && !names.contains(&name)).then_some(name));
    }
    let card = Inspection {
        board: focus.board,
        x: frame.point(spot).x / frame.surface.width,
        y: frame.point(spot).y / frame.surface.height,
        title: if names.is_empty() { "A junction".into() } else { words::list(&names) },
        place: if stage.is_town { stage.coordinates(spot) } else { places::describe(spot) },
        ..Inspection::default()
    };
    let step = tour.player.step().min(solution.steps());
    Some(card.answering(&Question {
        solution,
        node,
        expanded: step,
        relaxed: step,
        heuristic: stage.prepared.router.space(&stage.trip).estimate(node),
        cost_text: &|cost| time(cost).replace(" min", "m").replace(" h", "h"),
        way_text: &|way: &[Node]| {
            format!("Reached in {}.", words::counted(way.len().saturating_sub(1), "step"))
        },
    }))
}
