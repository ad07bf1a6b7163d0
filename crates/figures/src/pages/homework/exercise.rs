//! Exercises that the page sets: choosing one, and what its controls show.

use std::rc::Rc;

use course::Preset;
use exercises::{Code, Exercise, Refusal, Request, Setter, VERTICES, Variant};
use pathcore::Algorithm;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{
    Homework, Parsed,
    controls::{joined, option},
    draft::Draft,
};
use crate::kit::{network::Network, picture::Point};

/// One thing to change about the exercise on show.
#[derive(Clone, Debug, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Choice {
    /// All of it, as a link or a sheet gives it.
    Code(String),
    /// The first exercise of this seed.
    Seed(u32),
    Number(u32),
    Vertices(u32),
    Variant(Parsed<Variant>),
    #[serde(skip)]
    Search(Algorithm),
    #[serde(skip)]
    Course(String),
}

#[derive(Debug, Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct ExerciseView {
    pub code: String,
    pub seed: String,
    pub number: u32,
    /// The `<option>`s.
    pub sizes: String,
    pub variants: String,
    pub class_size: u32,
}

impl Homework {
    /// The one on show, or else the usual one for the search and the course that are chosen.
    fn code(&self) -> Code {
        let usual = Request { course: self.draft.preset, ..Request::new(self.draft.algorithm, 1) };
        self.draft.exercise.unwrap_or(Code { request: usual, number: 1 })
    }

    pub(super) fn choose(&mut self, choice: Choice) {
        let set = |code| {
            let Code { request, number } = chosen(code, choice)?;
            Setter::new(request)?.exercise(number)
        };
        match set(self.code()) {
            Ok(exercise) => {
                self.begin(Draft {
                    shape: self.draft.shape,
                    class_size: self.draft.class_size,
                    ..draft_of(&exercise)
                });
                (self.is_drawing, self.alert) = (false, None);
                self.case.set_exercise(Some(exercise.into()));
                self.player.finish();
            }
            Err(refusal) => self.alert = Some(refusal.to_string()),
        }
    }

    /// The exercise that the draft names, unless the reader has since changed its question.
    pub(super) fn exercise(&mut self) -> Option<Rc<Exercise>> {
        let code = self.draft.exercise.take()?;
        let known = self.case.exercise.take().filter(|exercise| exercise.code == code);
        let exercise = known
            .or_else(|| Some(Setter::new(code.request).ok()?.exercise(code.number).ok()?.into()))?;
        let question =
            |it: Draft| (it.text, it.options, it.start, it.goals, it.algorithm, it.rules);
        (question(draft_of(&exercise)) == question(self.draft.clone())).then_some(())?;
        self.draft.exercise = Some(code);
        Some(exercise)
    }

    /// The set that the exercise on show belongs to.
    pub(super) fn class_set(&self) -> Option<Vec<Exercise>> {
        Setter::new(self.draft.exercise?.request).ok()?.set(self.draft.class_size).ok()
    }
}

fn chosen(Code { mut request, mut number }: Code, choice: Choice) -> Result<Code, Refusal> {
    match choice {
        Choice::Code(code) => return code.parse(),
        Choice::Seed(seed) => (request.seed, number) = (seed.into(), 1),
        Choice::Number(other) => number = other,
        Choice::Vertices(vertices) => request.vertices = vertices,
        Choice::Variant(Parsed(variant)) => request = request.with_variant(variant),
        Choice::Course(id) => request.course = Preset::find(&id).map(|preset| preset.id),
        Choice::Search(algorithm) => {
            request.algorithm = algorithm;
            if request.variant.objection(algorithm).is_some() {
                request.variant = Variant::Plain;
            }
        }
    }
    Ok(Code { request, number })
}

pub fn draft_of(exercise: &Exercise) -> Draft {
    let point = |(x, y): exercises::Place| Point::new(x as f32, y as f32);
    let Request { algorithm, variant, course, .. } = exercise.code.request;
    let network = Network {
        places: exercise.places.iter().copied().map(point).collect(),
        extent: point(exercise.extent),
        ..Network::new(exercise.reading.graph.clone(), exercise.start, vec![exercise.goal])
    };
    let mut draft = Draft {
        rules: exercise.rules,
        preset: course.and_then(Preset::find).map(|preset| preset.id),
        is_answer_hidden: true,
        exercise: Some(exercise.code),
        ..Draft::of(&network, algorithm)
    };
    // The picture may be spread out to make room for its labels, unless it must fit its cells.
    draft.layout.is_tidied = variant == Variant::Grid;
    draft
}

impl ExerciseView {
    pub fn new(code: Code, class_size: u32) -> Self {
        let request = code.request;
        let sizes = (request.fewest_vertices()..=*VERTICES.end())
            .map(|size| option(&size.to_string(), &size.to_string(), size == request.vertices));
        let variants =
            Variant::ALL.into_iter().filter(|it| it.objection(request.algorithm).is_none());
        let variants = variants.map(|it| option(it.names().0, it.names().1, it == request.variant));
        Self {
            code: code.to_string(),
            seed: request.seed.to_string(),
            number: code.number,
            sizes: joined(sizes),
            variants: joined(variants),
            class_size,
        }
    }
}
