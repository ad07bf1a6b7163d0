//! What the code figure tells the page.

use checker::{Form, Language, Request};
use schemars::JsonSchema;
use serde::Serialize;

use super::{
    Code,
    comparison::{Comparison, Side},
    work::id_of,
};
use crate::kit::{
    inspection::Inspection,
    markup::{Element, element},
    player::PlayerView,
    stamp::Stamp,
};

#[derive(Debug, Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct View {
    pub language: &'static str,
    pub algorithm: &'static str,
    pub is_sample: bool,
    /// For the sandbox to answer, with [`Command::Reply`](super::Command::Reply).
    #[schemars(with = "Option<String>")]
    pub request: Option<Request>,
    /// `pass`, `fail` or `refused`, and empty before a check.
    pub grade: &'static str,
    /// Empty on a pass, and absent unless the code has been tried.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub fault: Option<String>,
    pub says: String,
    /// The same, if the code could not be tried.
    pub refusal: Option<String>,
    pub notes: String,
    pub wrapper: Option<String>,
    /// For the editor to mark.
    pub line: Option<u32>,
    pub printed: String,
    pub is_stale: bool,
    pub is_received: bool,
    /// Whether to say what the code must define.
    pub needs_help: bool,
    pub failure: Option<FailureView>,
    /// What the function takes, if it has passed and can be raced.
    #[schemars(with = "Option<String>")]
    pub racer: Option<Form>,
    pub player: PlayerView,
    pub inspection: Option<Inspection>,
    pub stamp: Stamp,
    /// It never is, but a figure that has this field is asked for its link when one is copied.
    pub too_big_to_link: bool,
    pub alert: Option<String>,
    pub spoken: String,
}

#[derive(Debug, Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct FailureView {
    pub saw: String,
    pub advice: String,
    /// The reader's search, and then the right one.
    pub panes: Vec<Pane>,
    pub is_small: bool,
    pub narration: String,
    pub lesson: Option<(&'static str, &'static str)>,
    pub elsewhere: Option<(String, &'static str)>,
    /// Absent if the failure came in a link, without its code.
    pub test_name: Option<&'static str>,
}

#[derive(Debug, Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct Pane {
    pub picture: Element,
    pub order: Element,
    pub returns: String,
    pub is_done: bool,
}

impl View {
    pub(super) fn of(code: &Code) -> Self {
        let (report, finding, step) = (code.report(), code.finding(), code.player.step());
        let refusal = code.result.as_ref().and_then(|result| result.as_ref().err());
        let fault = report.map(|report| report.fault.map_or("", |fault| fault.id()));
        let fault = fault.or(finding.map(|finding| &*finding.fault));
        let says = report.map(|it| &it.says).or(refusal.map(|it| &it.says));
        let says = says.or(finding.map(|it| &it.says)).cloned().unwrap_or_default();
        let printed = report.map(|it| &it.printed).or(refusal.map(|it| &it.printed));
        let line = report.and_then(|it| it.line).or(refusal.and_then(|it| it.line));
        let passed = report.filter(|it| it.fault.is_none() && it.is_watched && !code.is_stale);
        let inspection =
            code.comparison.as_ref().zip(code.inspected).and_then(|(it, (board, node))| {
                let side =
                    it.sides.get(board).filter(|_| it.finding.case.nodes().contains(&node))?;
                Some(Inspection { board, ..it.inspect(side, node, step) })
            });
        let language = match code.work.language {
            Language::Python => "Python",
            Language::JavaScript => "JavaScript",
        };
        Self {
            language: id_of(code.work.language),
            algorithm: code.work.algorithm.id(),
            is_sample: code.work.own.is_none(),
            request: code.running.as_ref().map(|(_, request)| request.clone()),
            grade: match fault {
                Some("") => "pass",
                Some(_) => "fail",
                None if refusal.is_some() => "refused",
                None => "",
            },
            fault: fault.map(String::from),
            spoken: if refusal.is_some() { String::new() } else { says.clone() },
            says,
            refusal: refusal.map(|refusal| refusal.says.clone()),
            notes: report.map(|report| report.notes.join(" ")).unwrap_or_default(),
            wrapper: refusal.and_then(|refusal| refusal.wrapper.clone()),
            line: line.filter(|_| !code.is_stale),
            printed: printed.cloned().unwrap_or_default(),
            is_stale: code.is_stale && code.result.is_some(),
            needs_help: fault.is_none(),
            is_received: finding.is_some() && report.is_none(),
            failure: code.comparison.as_ref().map(|comparison| failure(code, comparison, step)),
            racer: passed.and_then(|report| report.subject).map(|subject| subject.form),
            player: code.player.view(),
            inspection,
            stamp: code
                .tally
                .stamp(code.piece, format!("{} in {language}", code.work.algorithm.name())),
            too_big_to_link: false,
            alert: code.alert.clone(),
        }
    }
}

fn failure(code: &Code, comparison: &Comparison, step: usize) -> FailureView {
    let (finding, case) = (&comparison.finding, &comparison.finding.case);
    let pane = |(side, whose): (&Side, &str)| {
        // What is still to come holds its place, so that nothing moves as it plays.
        let order = (1..).zip(&side.expansions).map(|(turn, &node)| {
            let class = if comparison.parting() == Some(turn) { "parts" } else { "" };
            let item = element("li").class(if turn > step { "to-come" } else { class });
            item.children([element("span").text(case.label(case.name(node)))])
        });
        let route = Vec::from_iter(side.answer.iter().map(|name| case.label(name)));
        let returns = match &*finding.fault {
            _ if route.len() > 3 && case.walls.is_some() => {
                format!(
                    "Returns {} cells, from {} to {}",
                    route.len(),
                    route[0],
                    route[route.len() - 1]
                )
            }
            _ if !route.is_empty() => format!("Returns {}", route.join(" → ")),
            "never-ends" if whose == "Your" => "Never returns".into(),
            "crash" if whose == "Your" => "Fails before it returns".into(),
            _ => "Returns no route".into(),
        };
        Pane {
            picture: comparison.picture(
                side,
                step,
                code.cursor,
                &format!("{whose} search, on the smallest failing input. {returns}."),
            ),
            order: element("ol").set("aria-label", "Order of expansion").children(order),
            returns: unbroken(&returns),
            is_done: side.is_done(step),
        }
    };
    FailureView {
        saw: unbroken(&comparison.summary()),
        is_small: comparison.stage.is_small(),
        advice: finding.advice.clone(),
        panes: comparison.sides.iter().zip(["Your", "A right"]).map(pane).collect(),
        narration: unbroken(&comparison.narration(step)),
        lesson: finding.lesson(),
        elsewhere: comparison.elsewhere(),
        test_name: code.report().map(|_| match code.work.language {
            Language::Python => "test_search.py",
            Language::JavaScript => "search.test.mjs",
        }),
    }
}

/// Keeps each `(row, column)` on one line.
fn unbroken(text: &str) -> String {
    let piece = |piece: &str| match piece.split_once(')') {
        Some((inside, rest)) if inside.len() < 9 => {
            format!("{}){rest}", inside.replace(' ', "\u{a0}"))
        }
        _ => piece.into(),
    };
    Vec::from_iter(text.split('(').map(piece)).join("(")
}
