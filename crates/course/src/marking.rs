//! Compares a student's order of expansion with the search's, and looks for rules that would excuse it.

use pathcore::{Algorithm, Effect, GoalTest, Node};
use pathfiles::text::shortened;

use crate::{CourseRules, Problem, Record, Topic, order::vertices_in};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Grade {
    Right,
    /// Right as far as it goes.
    Unfinished,
    /// The first step that differs, from 1.
    WrongAt(usize),
    Unreadable,
}

#[derive(Clone, Debug)]
pub struct Marking {
    pub grade: Grade,
    /// What was typed, if it is wrong or unfinished.
    pub order: Vec<Node>,
    /// Sentences that give nothing of the answer away.
    pub words: String,
    /// What the search did at the step that differs.
    pub correction: Option<String>,
    /// Whether other rules would make the order right, in a sentence.
    pub appeal: Option<String>,
    /// The nearest rules under which the order is right, as far as it goes.
    pub excuse: Option<CourseRules>,
}

impl Problem<'_> {
    /// `None` if nothing has been typed.
    pub fn mark(&self, record: &Record, typed: &str) -> Option<Marking> {
        let plain = |grade, words: String| {
            let (order, correction, appeal, excuse) = Default::default();
            Some(Marking { grade, order, words, correction, appeal, excuse })
        };
        let given = match vertices_in(typed, self.graph) {
            Ok(given) if given.is_empty() => return None,
            Ok(given) => given,
            Err(word) => {
                return plain(
                    Grade::Unreadable,
                    format!("The graph has no vertex called “{}”.", shortened(word, 30)),
                );
            }
        };
        if record.algorithm() == Algorithm::BellmanFord {
            return plain(Grade::Unreadable, "Bellman–Ford has no frontier, and so no order to check. Compare your table, pass by pass.".into());
        } else if self.accepts(record, &given) {
            return plain(Grade::Right, "Right, at every step.".into());
        }
        let agreed =
            record.order().zip(&given).take_while(|(expanded, given)| expanded == *given).count();
        let excuse = self.excuse(&given, agreed < given.len());
        let (grade, words) = match given.get(agreed) {
            None => (Grade::Unfinished, "Right so far, but the search goes on.".to_owned()),
            Some(&node) => (
                Grade::WrongAt(agreed + 1),
                format!(
                    "Step {} is the first that differs: you have {}.",
                    agreed + 1,
                    self.graph.name(node)
                ),
            ),
        };
        let appeal = if let Some((rules, is_whole)) = excuse {
            let changed =
                rules.each().into_iter().filter(|rule| !record.rules.each().contains(rule));
            let clauses: Vec<_> = changed.map(|rule| rule.words(self.algorithm)).collect();
            let so_far = if is_whole { "" } else { " so far" };
            Some(format!("Your order is right{so_far} if {}.", clauses.join(", and ")))
        } else {
            (grade != Grade::Unfinished).then(|| {
                "No other tie rule, or any other rule here, makes your order right.".into()
            })
        };
        let correction = given.get(agreed).map(|&node| self.correction(record, agreed + 1, node));
        let excuse = excuse.map(|excuse| excuse.0);
        Some(Marking { grade, order: given, words, correction, appeal, excuse })
    }

    /// Courses differ on whether the goal is written down at the end, so either will do.
    fn accepts(&self, record: &Record, given: &[Node]) -> bool {
        let mut order: Vec<_> = record.order().collect();
        let Some(goal) =
            record.route().last().filter(|_| Topic::GoalTest.moot(record.algorithm()).is_none())
        else {
            return order == given;
        };
        if record.rules.goal_test == GoalTest::Expanded {
            order.pop();
        }
        given.strip_prefix(&order[..]).is_some_and(|rest| rest.is_empty() || rest == [*goal])
    }

    /// The rules that make the order right with the fewest changes, and whether it is then whole.
    /// Failing those, an order that `is_wrong` gets the nearest rules under which it is right so far.
    fn excuse(&self, given: &[Node], is_wrong: bool) -> Option<(CourseRules, bool)> {
        let own = self.rules.in_force(self.algorithm).each();
        let mut others = CourseRules::all(self.algorithm);
        tiny_sort::stable::sort_by_key(&mut others, |rules| {
            rules.each().iter().filter(|rule| !own.contains(rule)).count()
        });
        let mut so_far = None;
        for rules in others {
            let CourseRules { depth, width, allows_negative, .. } = self.rules;
            let rules =
                CourseRules { depth, width, allows_negative, ..rules }.in_force(self.algorithm);
            let other = Self { rules, keeps_rejections: false, ..*self };
            let record = other.solve().ok()?;
            if other.accepts(&record, given) {
                return Some((rules, true));
            } else if is_wrong && record.order().take(given.len()).eq(given.iter().copied()) {
                so_far.get_or_insert((rules, false));
            }
        }
        so_far
    }

    /// What the search did at `step`, where a student has `given`.
    pub fn correction(&self, record: &Record, step: usize, given: Node) -> String {
        let Some(expanded) = record.trace.expanded_path(step).map(|id| record.trace.relaxation(id))
        else {
            return "By then the search is over.".into();
        };
        let [name, yours] = [expanded.node, given].map(|node| self.graph.name(node));
        let moment = record.moment(step, false);
        let open = moment
            .frontier
            .iter()
            .map(|&id| record.trace.relaxation(id))
            .find(|path| path.node == given);
        let is_cut = |id| {
            record.trace.relaxation(id).node == given
                && record.trace.relaxation(id).effect == Effect::CutOff
        };
        let text = |number| self.graph.text(number);
        match (record.priority(&expanded), open.map(|path| record.priority(&path))) {
            (Some(best), Some(Some(other))) if best == other => {
                format!("{name} and {yours} tie at {}, and these rules expand {name}.", text(best))
            }
            (Some(best), Some(Some(other))) if best < other => format!(
                "The search expands {name}, at {}, while {yours} waits at {}.",
                text(best),
                text(other)
            ),
            (_, Some(_)) => {
                format!("The search expands {name}, which is ahead of {yours} on the frontier.")
            }
            _ if record.algorithm().has_limit() && record.trace.proposed(step - 1).any(is_cut) => {
                format!("The search expands {name}, since {yours} lies past the limit.")
            }
            _ => format!("The search expands {name}, and {yours} is not on the frontier then."),
        }
    }
}
