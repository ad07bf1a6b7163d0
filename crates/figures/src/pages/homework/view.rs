//! All that the page shows. While a problem is set, nothing here tells of its answer.

use std::cell::OnceCell;

use course::{Grade, Marking};
use pathcore::Algorithm;
use schemars::JsonSchema;
use serde::Serialize;

use super::{
    Example, Homework, TableFormat,
    attempt::AttemptView,
    boxes, code,
    controls::{self, Account, RulesView},
    drawing::BenchView,
    exercise::ExerciseView,
    picture,
    stage::Stage,
    table::{self, Leaf},
    tree::Tree,
};
use crate::kit::{
    figure::{Export, Figure},
    inspection::Inspection,
    markup::{Element, element},
    player::PlayerView,
    readout::Readout,
    stamp::Stamp,
    walkthrough::{Pane, Panels, container, narration},
    words,
};

/// How many beats are measured, to keep room for the longest narration.
const BEATS_MEASURED: usize = 120;
/// How many of the searches have buttons. The rest are in a menu.
const WITH_BUTTONS: usize = 9;
const MOST_LISTED: usize = 30;

#[derive(Debug, Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct View {
    pub text: String,
    pub directed: bool,
    pub example: Option<Example>,
    /// The `<option>`s for the two ends.
    pub starts: String,
    pub goals: String,
    pub account: Account,
    /// Why the text could not be read. The rest then belongs to an earlier text.
    pub refusal: Option<String>,
    /// Why this search cannot run on this graph.
    pub objection: Option<String>,
    pub needs_bellman_ford: bool,
    /// Whether Dijkstra could be made to run, and seen to fail.
    pub may_run_anyway: bool,
    /// The id of a search that has no button, or else empty.
    pub other_search: &'static str,
    pub rules: RulesView,
    /// What the rules let the search promise, and what can be said of the heuristic.
    pub promise: String,
    pub heuristic: Option<String>,
    pub is_sure: bool,

    pub panes: [Pane; 1],
    /// The size of the graph's picture.
    pub width: f32,
    pub height: f32,
    pub is_crowded: bool,
    pub runs: [Readout; 1],
    pub player: PlayerView,
    /// `None` while there is no search to show.
    pub working: Option<Working>,
    pub shape: &'static str,
    pub format: TableFormat,
    pub table_file: &'static str,

    pub is_drawing: bool,
    pub bench: BenchView,
    pub is_answer_hidden: bool,
    pub question: String,
    pub attempt: Option<AttemptView>,
    pub exercise: Option<ExerciseView>,
    pub answer: String,
    pub marking: Option<MarkingView>,
    pub handout: Option<Element>,

    pub inspection: Option<Inspection>,
    pub alert: Option<String>,
    pub spoken: &'static str,
    pub stamp: Stamp,
    pub too_big_to_link: bool,
    pub can_undo: bool,
    pub can_redo: bool,
}

#[derive(Debug, Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct Working {
    pub tree: Element,
    pub tree_caption: String,
    pub table: Element,
    /// The same in parts, if it is too wide for paper.
    pub printed: Option<Element>,
    /// Which rows are on show, if not all are.
    pub rows: Option<String>,
    /// How to read the table, where that needs saying.
    pub key: Option<&'static str>,
    pub has_earlier_rows: bool,
    pub has_later_rows: bool,
    pub results: Element,
    pub is_over: bool,
    pub has_frontier: bool,
}

#[derive(Debug, Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct MarkingView {
    /// `right`, `unfinished` or `wrong`.
    pub grade: &'static str,
    pub words: String,
    pub has_excuse: bool,
}

/// What is the same at every step, and too slow to work out at each.
#[derive(Debug, Default)]
pub struct Memo {
    leaf: table::Cache,
    results: OnceCell<Element>,
    longest_narration: OnceCell<String>,
    /// Whether the search is sure, the sentence that says why, and the report on the heuristic.
    outlook: OnceCell<(bool, String, Option<String>)>,
}

impl View {
    pub(super) fn of(homework: &Homework) -> Self {
        let Homework { draft, case, player, memo, .. } = homework;
        let (problem, stage, reading) =
            (case.problem(), homework.stage(), homework.read.2.as_ref());
        let (is_sure, promise, heuristic) = match stage {
            Some(ref stage) => memo
                .outlook
                .get_or_init(|| {
                    let (is_sure, promise) = problem.guarantee();
                    let is_stopped = stage.record.was_cut_short;
                    let caveat = if is_sure && is_stopped {
                        " But here it was stopped before it could finish."
                    } else {
                        ""
                    };
                    (is_sure && !is_stopped, promise + caveat, problem.heuristic_report())
                })
                .clone(),
            None => Default::default(),
        };
        let inspected =
            homework.inspected.filter(|_| !homework.hand.is_holding() && !homework.is_drawing);
        let objection = case.search.as_ref().err().filter(|_| reading.is_ok());
        let unrun = if case.search.is_ok() { "answer hidden" } else { "cannot run" };
        let title = match draft.exercise {
            Some(code) => format!("Exercise {code}"),
            None => words::opening_of(&draft.text),
        };
        // The menu of goals has none, and any set of several that is chosen or that the text names.
        let mut goal_sets = vec![&[][..]];
        goal_sets.extend(
            [&case.reading.goals[..], problem.goals].into_iter().filter(|set| set.len() > 1),
        );
        goal_sets.dedup();
        Self {
            text: draft.text.clone(),
            directed: draft.is_directed(),
            example: Example::with_text(&draft.text),
            starts: controls::ends(problem.graph, &[], &[problem.start]),
            goals: controls::ends(problem.graph, &goal_sets, problem.goals),
            account: Account::new(
                reading.ok().map(AsRef::as_ref),
                homework.preview.as_ref(),
                draft,
            ),
            refusal: reading.err().cloned(),
            objection: objection.cloned(),
            needs_bellman_ford: problem.check().is_err(),
            may_run_anyway: problem.check().is_err() && problem.algorithm == Algorithm::Dijkstra,
            other_search: match course::ALGORITHMS[WITH_BUTTONS..].contains(&problem.algorithm) {
                true => problem.algorithm.id(),
                false => "",
            },
            rules: RulesView::new(&problem, draft),
            promise,
            heuristic,
            is_sure,
            panes: [pane(homework, stage.as_ref())],
            width: case.network.extent.x,
            height: case.network.extent.y,
            is_crowded: case.is_crowded(),
            runs: [stage.as_ref().map_or_else(|| case.readout(unrun), Stage::readout)],
            player: player.view(),
            working: stage.as_ref().map(|stage| Working::new(homework, stage)),
            shape: draft.shape().id(),
            format: homework.format,
            table_file: homework.format.parts().1,
            is_drawing: homework.is_drawing,
            bench: homework.bench.view(&case.network),
            is_answer_hidden: draft.is_answer_hidden,
            question: case.question(),
            attempt: AttemptView::of(homework),
            exercise: draft.exercise.map(|code| ExerciseView::new(code, draft.class_size)),
            answer: draft.answer.clone(),
            marking: homework
                .marking
                .as_ref()
                .map(|marking| MarkingView::new(marking, draft.is_answer_hidden)),
            handout: homework.handout.clone(),
            inspection: stage
                .as_ref()
                .zip(inspected)
                .map(|(stage, node)| stage.inspect(node, case.network.card(node))),
            alert: homework.alert.clone(),
            spoken: if homework.bench.is_joining { "Pick the vertex to join it to." } else { "" },
            stamp: homework.tally.stamp(homework.piece, title),
            too_big_to_link: homework.export(Export::Link).is_none(),
            can_undo: homework.history.can_undo(),
            can_redo: homework.history.can_redo(),
        }
    }
}

fn pane(homework: &Homework, stage: Option<&Stage>) -> Pane {
    let Homework { case, memo, .. } = homework;
    let problem = case.problem();
    let label = stage.map_or_else(
        || format!("A graph of {}.", case.network.size_text()),
        |stage| stage.search.conclusion.clone(),
    );
    let longest =
        memo.longest_narration.get_or_init(|| stage.map_or(String::new(), longest_narration));
    let sentence = stage.map_or(String::new(), Stage::narration);
    let mut diagram = picture::diagram(case, stage, homework.bench.chosen);
    (diagram.cursor, diagram.is_editable) = (homework.cursor, homework.is_drawing);
    Pane {
        picture: diagram.draw(&label),
        panels: Panels {
            container: stage
                .filter(|stage| !stage.record.algorithm().has_fixed_order())
                .map_or(element("div"), frontier),
            code: code::code(&problem, stage),
            narration: narration(&sentence, longest, homework.player.is_playing()),
        },
    }
}

fn longest_narration(stage: &Stage) -> String {
    let length = stage.search.length();
    let positions = (0..length).step_by(length.div_ceil(BEATS_MEASURED) | 1).chain([length]);
    let sentences =
        positions.map(|position| Stage::new(stage.case, stage.search, position).narration());
    sentences.max_by_key(String::len).unwrap_or_default()
}

fn frontier(stage: &Stage) -> Element {
    let Stage { problem, record, moment, .. } = stage;
    let entries = moment.frontier.iter().take(MOST_LISTED).map(|&id| {
        let class = if stage.proposed().contains(&id) { "waiting relaxed" } else { "waiting" };
        let key = record.priority(&record.trace.relaxation(id)).map(|key| problem.graph.text(key));
        (class.into(), problem.path_name(record, id), key)
    });
    let more = moment.frontier_len.saturating_sub(MOST_LISTED);
    let rest =
        (more > 0).then(|| (String::new(), format!("and {} more", words::count(more)), None));
    container(problem.algorithm.order(), entries.chain(rest))
}

impl Working {
    fn new(Homework { draft, memo, player, .. }: &Homework, stage: &Stage) -> Self {
        let (tree, leaf) = (Tree::new(stage), Leaf::new(stage, draft.shape()));
        let has_boxes = stage.case.draws_boxes(draft.shape());
        let (table, printed) = match has_boxes {
            true => (
                boxes::draw(stage.case, &stage.record.labels(stage.expanded, stage.relaxed())),
                None,
            ),
            false => leaf.markup(stage, draft.shape(), &memo.leaf, !player.is_playing()),
        };
        Self {
            tree: tree.markup(),
            tree_caption: tree.caption(),
            table,
            printed,
            rows: leaf.caption(),
            key: has_boxes.then_some(boxes::KEY),
            has_earlier_rows: leaf.neighbour(false).is_some(),
            has_later_rows: leaf.neighbour(true).is_some(),
            results: memo
                .results
                .get_or_init(|| table::whole(&stage.problem.results(stage.record)))
                .clone(),
            is_over: stage.is_over(),
            has_frontier: !stage.record.algorithm().has_fixed_order(),
        }
    }
}

impl MarkingView {
    fn new(marking: &Marking, is_answer_hidden: bool) -> Self {
        let correction = marking.correction.iter().filter(|_| !is_answer_hidden);
        Self {
            grade: match marking.grade {
                Grade::Right => "right",
                Grade::Unfinished => "unfinished",
                Grade::WrongAt(_) | Grade::Unreadable => "wrong",
            },
            words: correction
                .chain(&marking.appeal)
                .fold(marking.words.clone(), |words, more| format!("{words} {more}")),
            // A problem's rules are the setter's to choose.
            has_excuse: marking.excuse.is_some() && !is_answer_hidden,
        }
    }
}
