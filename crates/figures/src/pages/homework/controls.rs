//! The controls whose choices depend on the graph or the search: the ends, the rules and the doubts.

use course::{PRESETS, Preset, Problem, Topic};
use pathcore::Node;
use pathfiles::{
    Doubt,
    graphs::{GraphFile, NamedGraph, Preview},
};
use schemars::JsonSchema;
use serde::Serialize;

use super::{Example, columns, draft::Draft};
use crate::kit::markup::{Element, element};

#[derive(Debug, Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct RulesView {
    pub sentence: String,
    /// The `<option>`s.
    pub presets: String,
    /// Where the preset was read.
    pub source: String,
    /// Whether a link names the preset, but holds other rules.
    pub is_outdated: bool,
    pub topics: [TopicView; Topic::ALL.len()],
}

#[derive(Debug, Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct TopicView {
    pub label: &'static str,
    pub options: String,
    /// What it decides, or why it means nothing for this search.
    pub note: &'static str,
    pub is_moot: bool,
    /// A topic that only one search has is hidden from the others.
    pub is_shown: bool,
}

/// How the text was understood.
#[derive(Debug, Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct Account {
    pub summary: String,
    /// A paragraph for each doubt, with a button for the other reading.
    pub doubts: String,
    /// The top of the text's table, with its menus.
    pub columns: Option<Element>,
    /// The words on the button that undoes the choices of reading, if there are any.
    pub reread: Option<&'static str>,
}

pub fn option(value: &str, label: &str, is_selected: bool) -> Element {
    element("option").set("value", value).set_if(is_selected, "selected", "").text(label)
}

pub fn joined(elements: impl Iterator<Item = Element>) -> String {
    elements.map(|element| element.to_string()).collect()
}

/// The `<option>`s for one end: each of the `sets` of vertices, and then each vertex alone.
pub fn ends(graph: &NamedGraph, sets: &[&[Node]], selected: &[Node]) -> String {
    let of = |nodes: &[Node]| {
        let names: Vec<_> = nodes.iter().map(|&node| graph.name(node)).collect();
        let label = if names.is_empty() { "none".into() } else { names.join(" or ") };
        option(&names.join("\t"), &label, nodes == selected)
    };
    let alone = (0..graph.vertices.len() as Node).map(|node| of(&[node]));
    joined(sets.iter().copied().map(of).chain(alone))
}

impl Account {
    pub fn new(reading: Option<&GraphFile>, preview: Option<&Preview>, draft: &Draft) -> Self {
        let doubt = |doubt: &Doubt| {
            let buttons = doubt.alternatives.iter().map(|(label, options)| {
                let setting: String = options
                    .changes_from(&draft.options)
                    .iter()
                    .take(1)
                    .map(ToString::to_string)
                    .collect();
                let command = format!(r#"{{"read":"{setting}"}}"#);
                element("button").set("type", "button").set("data-send", command).text(label)
            });
            element("p").text(format_args!("{} ", doubt.words)).children(buttons)
        };
        Self {
            summary: reading.map_or(String::new(), |reading| reading.summary.clone()),
            doubts: joined(reading.iter().flat_map(|reading| &reading.doubts).map(doubt)),
            columns: preview
                .filter(|_| Example::with_text(&draft.text).is_none())
                .map(columns::markup),
            reread: match draft.options.settings().len() - usize::from(draft.is_directed()) {
                0 => None,
                _ if draft.options.earlier.is_some() => Some("Read it as new text"),
                _ => Some("Undo my choice of reading"),
            },
        }
    }
}

impl RulesView {
    pub fn new(problem: &Problem, draft: &Draft) -> Self {
        let preset = draft.preset;
        let presets =
            PRESETS.iter().map(|known| option(known.id, known.name, preset == Some(known.id)));
        let course =
            preset.and_then(Preset::find).map(|preset| (preset, preset.rules(problem.algorithm)));
        let is_outdated = course.is_some_and(|(_, rules)| {
            draft.exercise.is_none()
                && rules.unwrap_or_default() != problem.rules.in_force(problem.algorithm)
        });
        let source = match course {
            None => "Sets them all as a book’s or a course’s own code has them.".into(),
            Some(_) if is_outdated => {
                "This link keeps the rules that it was made with. The course’s own code differs."
                    .into()
            }
            Some((preset, Some(_))) => preset.source.into(),
            Some((_, None)) => format!(
                "Its code does not have {}, so the defaults stand.",
                problem.algorithm.in_prose()
            ),
        };
        Self {
            sentence: problem.rules_sentence(),
            presets: joined([option("", "None", false)].into_iter().chain(presets)),
            source,
            is_outdated,
            topics: Topic::ALL.map(|topic| TopicView::new(problem, topic)),
        }
    }
}

impl TopicView {
    fn new(problem: &Problem, topic: Topic) -> Self {
        let algorithm = problem.algorithm;
        let chosen = problem.rules.in_force(algorithm).on(topic);
        let listed = topic.rules().filter(|rule| rule.moot(algorithm).is_none());
        let mut options = Vec::from_iter(listed);
        options.extend((!options.contains(&chosen)).then_some(chosen));
        let no_goal = (topic == Topic::GoalTest && problem.goals.is_empty())
            .then_some("There is no goal to test for.");
        let (moot, (label, purpose)) = (topic.moot(algorithm).or(no_goal), topic.label());
        Self {
            label,
            options: joined(
                options.iter().map(|&it| option(&it.to_string(), &it.label(), it == chosen)),
            ),
            note: moot.unwrap_or(purpose),
            is_moot: moot.is_some(),
            is_shown: match topic {
                Topic::Ties | Topic::Neighbours | Topic::Revisit | Topic::GoalTest => true,
                Topic::Negative => moot.is_none() && problem.graph.negative_edge().is_some(),
                _ => moot.is_none(),
            },
        }
    }
}
