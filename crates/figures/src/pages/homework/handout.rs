//! What a teacher prints: a problem with its key overleaf, or a sheet for each student and the keys.

use std::rc::Rc;

use course::table::Shape;
use exercises::{Exercise, sheets::blank_rows};

use super::{boxes, case::Case, exercise::draft_of, picture, stage::Stage, table};
use crate::kit::{
    markup::{Element, element},
    words,
};

/// The same for every problem, so that the table does not give away its length.
const BLANK_ROWS: usize = 15;
const MOST_KEY_ROWS: usize = 200;
/// On paper, the labels of a wider picture would be under 9 pt.
const WIDEST_LEGIBLE: f32 = 870.0;

/// `None` if its search cannot run.
pub fn problem(case: &Case, shape: Shape) -> Option<Element> {
    let sheet = Sheet { case, shape, title: "Problem".into() };
    let key = sheet.key(&format!("Key: {}", case.problem().title()), true)?;
    Some(element("div").child(sheet.front(BLANK_ROWS)?).child(key))
}

/// `page` is the address of the homework page.
pub fn class_set(set: Vec<Exercise>, shape: Shape, page: &str) -> Option<Element> {
    let (rows, mut fronts, mut keys) = (blank_rows(&set, shape), Vec::new(), Vec::new());
    for exercise in set {
        let (number, link) = (exercise.code.number, exercise.link(page));
        let mut case = Case::new(Rc::new(exercise.reading.clone()), &mut draft_of(&exercise));
        case.set_exercise(Some(exercise.into()));
        let sheet = Sheet { case: &case, shape, title: format!("Exercise {number}") };
        let link = element("a").set("href", &link).text(link);
        fronts.push(sheet.front(rows)?.child(element("p").text("Online: ").child(link)));
        keys.push(sheet.key(&format!("Key {number}"), false)?);
    }
    Some(element("div").children(fronts).child(element("div").class("keys-only").children(keys)))
}

struct Sheet<'a> {
    case: &'a Case,
    shape: Shape,
    title: String,
}

impl Sheet<'_> {
    fn front(&self, rows: usize) -> Option<Element> {
        let Self { case, shape, title } = self;
        let (problem, search) = (case.problem(), case.search.as_ref().ok()?);
        // A crowded picture lacks its weights.
        let edges = (case.is_crowded() || case.network.extent.x > WIDEST_LEGIBLE).then(|| {
            let listed = problem.graph.edges.iter().map(|edge| {
                format!("{}\u{a0}{}", case.network.edge_name(edge), problem.graph.text(edge.weight))
            });
            paragraph(&format!("Edges: {}.", listed.collect::<Vec<_>>().join(", ")))
        });
        let heading = element("h2").text(title).child(element("span").text("Name"));
        let front = (element("section").child(heading))
            .child(paragraph(&case.question()))
            .child(paragraph(&format!("Rules: {}", problem.rules_sentence())));
        let front = if case.draws_boxes(*shape) {
            front.child(paragraph(boxes::KEY)).child(self.framed(boxes::draw(case, &[])))
        } else {
            let working = problem.working(&search.record, *shape, 0..MOST_KEY_ROWS);
            (front.child(self.drawn(None)).children(edges))
                .child(paragraph("Use as many rows as you need, and more paper if they run out."))
                .child(table::blank(&working, *shape, rows))
        };
        let blanks = ["Route", "Cost"].map(|name| element("span").text(name));
        let result = element("p").class("blanks").children(blanks);
        Some(front.children((!problem.goals.is_empty()).then_some(result)))
    }

    /// Unless it `is_full`, it has only the result and the working.
    fn key(&self, heading: &str, is_full: bool) -> Option<Element> {
        let Self { case, shape, .. } = *self;
        let (problem, search) = (case.problem(), case.search.as_ref().ok()?);
        let (record, end) = (&search.record, Stage::new(case, search, search.length()));
        let unprinted = record.row_steps(shape).len().saturating_sub(MOST_KEY_ROWS);
        let picture = || match case.draws_boxes(shape) {
            true => self.framed(boxes::draw(case, &record.labels(record.steps(), record.steps()))),
            false => self.drawn(Some(&end)),
        };
        let key = (element("section").child(element("h2").text(heading)))
            .child(paragraph(&search.conclusion))
            .children(problem.heuristic_report().as_deref().map(paragraph))
            .children(is_full.then(picture))
            .child(table::printed(&problem.working(record, shape, 0..MOST_KEY_ROWS)))
            .children((unprinted > 0).then(|| {
                paragraph(&format!(
                    "The table goes on for {}.",
                    words::counted(unprinted, "more row")
                ))
            }));
        Some(key.children(is_full.then(|| table::printed(&problem.results(record)))))
    }

    fn drawn(&self, stage: Option<&Stage>) -> Element {
        self.framed(picture::diagram(self.case, stage, None).draw("The graph"))
    }

    fn framed(&self, picture: Element) -> Element {
        let size = format!("--across:{}", self.case.network.extent.x);
        element("div").class("picture").set("style", size).child(picture)
    }
}

fn paragraph(text: &str) -> Element {
    element("p").text(text)
}
