//! What must hold of every figure on every page, whatever the reader has done to it.
//!
//! The reader is played by seeded commands from the figure's own markup, and by seeded strokes.

use std::{
    panic::{AssertUnwindSafe, catch_unwind},
    sync::LazyLock,
};

use fastrand::Rng;
use figures::{
    build::Build,
    kit::{
        figure::{Figure, Key},
        picture::{Scene, Surface},
        player::Control,
        pointer::{Phase, Pointer},
        pose,
    },
};
use regex_lite::Regex;
use scraper::{ElementRef, Html};
use serde::{Serialize, de::DeserializeOwned};
use serde_json::{Value, json};

use super::{engine::class_of, markup, rules, svg};

const SURFACE: Surface = Surface { width: 640.0, height: 420.0, dark: false };
const MOST_MOVES: usize = 8;

/// Fields of a view that tell of the reader's own hands and history, and not of what is on show.
const PERSONAL: &[&str] = &[
    "alert",
    "brush",
    "canRedo",
    "canUndo",
    "cursor",
    "dragging",
    "fingerDraws",
    "hasOwn",
    "inspecting",
    "own",
    "reading",
    "refusal",
    "remedy",
    "speed",
    "spoken",
    "stamp",
    "tool",
    "typing",
];

#[test]
fn a_link_opens_on_what_its_sender_saw() {
    assert!(check(Law::Link) > 20);
}

#[test]
fn a_phrase_shows_the_same_whatever_came_before() {
    assert!(check(Law::Phrase) > 50);
}

/// A window passes through any size as it is dragged, and a panic would end the page's figures.
#[test]
fn a_figure_is_drawn_on_a_board_of_any_size() {
    assert!(check(Law::Size) > 30);
}

/// Returns how many links, phrases or figures were put to the test.
fn check(law: Law) -> usize {
    let pages = rules::pages().filter(|(path, _)| !path.starts_with("embed"));
    let pages = pages.map(|(path, page)| (path, Html::parse_document(page))).collect();
    let mut checker = Checker { law, pages, checked: 0, faults: Vec::new() };
    figures::pages::register(&mut checker);
    assert!(checker.faults.is_empty(), "{}", checker.faults.join("\n\n"));
    checker.checked
}

#[derive(Clone, Copy)]
enum Law {
    Link,
    Phrase,
    Size,
}

struct Checker {
    law: Law,
    pages: Vec<(&'static str, Html)>,
    checked: usize,
    faults: Vec<String>,
}

impl Build for Checker {
    fn figure<F: Figure>(&mut self, _: &'static str) {
        let class = format!(".{}", class_of::<F>());
        for (path, page) in &self.pages {
            let all = || page.root_element().descendent_elements();
            let is_ours = |root: &ElementRef| {
                root.attr("data-engine").is_some_and(|engine| engine.ends_with(&class))
            };
            for root in all().filter(is_ours) {
                let id = root.attr("id");
                let phrases: Vec<_> = all().filter(|it| it.attr("data-for") == id).collect();
                let placed = Placed::new(root, &phrases);
                let outcomes: Vec<_> = match self.law {
                    Law::Link => Vec::from_iter(root.attr("data-link").map(|_| placed.link::<F>())),
                    Law::Phrase => {
                        let afresh = phrases.iter().filter(|it| it.attr("data-afresh").is_some());
                        afresh.map(|&phrase| placed.phrase::<F>(phrase)).collect()
                    }
                    Law::Size => vec![placed.squeezed::<F>()],
                };
                self.checked += outcomes.len();
                let faults = outcomes.into_iter().filter_map(Result::err);
                self.faults.extend(faults.map(|it| format!("{path}#{}: {it}", id.unwrap_or(""))));
            }
        }
    }

    fn facts<A: DeserializeOwned + 'static, R: Serialize + 'static>(
        &mut self,
        _: &'static str,
        _: fn(A) -> Result<R, String>,
    ) {
    }
}

/// A figure as one page has it.
struct Placed<'a> {
    root: ElementRef<'a>,
    /// Those of its controls and phrases that send something.
    controls: Vec<ElementRef<'a>>,
}

impl<'a> Placed<'a> {
    fn new(root: ElementRef<'a>, phrases: &[ElementRef<'a>]) -> Self {
        let controls = root.descendent_elements().chain(phrases.iter().copied());
        let sends = |it: &ElementRef| it.attr("data-send").or(it.attr("data-input")).is_some();
        Self { root, controls: controls.filter(sends).collect() }
    }

    fn link<F: Figure>(&self) -> Result<(), String> {
        (0..12).try_for_each(|seed| {
            let (mut sender, moves) = self.worked::<F>(seed);
            let mut receiver = self.fresh::<F>();
            let seen = seen(&sender);
            // The article's maps share one trip, which has a key of its own in the address.
            if seen.get("journey").is_some() && self.root.attr("data-link") != Some("trip") {
                let journey = json!({ "trip": seen["journey"]["trip"], "dragging": false });
                receiver.apply(parsed(json!({ "follow": journey })));
            }
            sender.link().inspect(|link| receiver.open_link(link));
            rest(&mut receiver);
            receiver.player().finish();
            pose::write(&mut sender).inspect(|pose| pose::open(&mut receiver, pose));
            rest(&mut receiver);
            compare(&seen, &receiver).map_err(|fault| format!("after {moves:?}, {fault}"))
        })
    }

    fn phrase<F: Figure>(&self, phrase: ElementRef) -> Result<(), String> {
        let mut first = self.fresh::<F>();
        press(&mut first, phrase);
        let seen = seen(&first);
        let words: String = phrase.text().collect();
        (0..3).try_for_each(|seed| {
            let (mut figure, moves) = self.worked::<F>(seed + words.len() as u64);
            press(&mut figure, phrase);
            compare(&seen, &figure).map_err(|fault| format!("“{words}” after {moves:?}: {fault}"))
        })
    }

    fn squeezed<F: Figure>(&self) -> Result<(), String> {
        let (figure, _) = self.worked::<F>(1);
        let boards = 0..board_count(&figure).unwrap_or(0);
        for (width, height) in [(1.0, 1.0), (24.0, 16.0), (900.0, 2.0), (2.0, 900.0)] {
            let surface = Surface { width, height, ..SURFACE };
            let draw = || boards.clone().for_each(|board| drop(figure.scene(board, surface)));
            catch_unwind(AssertUnwindSafe(draw))
                .map_err(|_| format!("panics at {width}×{height}"))?;
        }
        Ok(())
    }

    fn fresh<F: Figure>(&self) -> F {
        let spec = serde_json::from_str(self.root.attr("data-spec").unwrap()).unwrap();
        let mut figure = F::new(spec);
        figure.player().control(Control::Calm(true));
        figure.player().finish();
        figure
    }

    /// The figure after a reader has been at it, and what they did.
    fn worked<F: Figure>(&self, seed: u64) -> (F, Vec<String>) {
        let (mut figure, mut dice) = (self.fresh::<F>(), Rng::with_seed(seed));
        let moves = (0..dice.usize(2..=MOST_MOVES)).map(|_| {
            let done = match dice.choice(&self.controls).filter(|_| dice.u8(..3) > 0) {
                Some(&control) => operate(&mut figure, control, &mut dice),
                None => stroke(&mut figure, &mut dice),
            };
            rest(&mut figure);
            done
        });
        let moves = moves.collect();
        for name in ["Escape", "Escape", "Blur"] {
            figure.press(Key { board: 0, name: name.into(), shift: false });
        }
        (figure, moves)
    }
}

fn parsed<T: DeserializeOwned>(value: Value) -> T {
    serde_json::from_value(value).unwrap()
}

fn send(figure: &mut impl Figure, command: Value, is_for_player: bool) {
    if is_for_player {
        figure.player().control(parsed(command));
    } else {
        figure.apply(parsed(command));
    }
}

/// As `controls.js` presses a button or a phrase.
fn press(figure: &mut impl Figure, control: ElementRef) {
    if control.attr("data-afresh").is_some() {
        figure.reset();
    }
    let commands = markup::commands(control).unwrap();
    let last = control.attr("data-player").map(|_| commands.len() - 1);
    for (turn, command) in commands.into_iter().enumerate() {
        send(figure, command, Some(turn) == last);
    }
    rest(figure);
}

fn operate(figure: &mut impl Figure, control: ElementRef, dice: &mut Rng) -> String {
    let Some(name) = control.attr("data-input") else {
        press(figure, control);
        return control.attr("data-send").unwrap_or_default().into();
    };
    let bound = |name| control.attr(name).and_then(|it| it.parse::<f64>().ok());
    let command = match control.attr("type") {
        Some("checkbox") => Some(markup::carrying(name, json!(dice.u8(..4) > 0))),
        Some("range" | "number") => {
            let (least, most) = (bound("min").unwrap_or(0.0), bound("max").unwrap_or(9.0));
            let value = least + dice.f64() * (most.min(100.0) - least);
            Some(markup::carrying(name, json!(value as u32)))
        }
        _ => dice.choice(markup::commands(control).unwrap()),
    };
    let Some(command) = command else { return String::new() };
    send(figure, command.clone(), control.attr("data-player").is_some());
    command.to_string()
}

fn board_count(figure: &impl Figure) -> Option<usize> {
    serde_json::to_value(figure.view()).unwrap()["boards"].as_array().map(Vec::len)
}

/// A click or a drag.
fn stroke(figure: &mut impl Figure, dice: &mut Rng) -> String {
    let (board, is_drag) = (dice.usize(..board_count(figure).unwrap_or(1)), dice.bool());
    let Surface { width, height, .. } = SURFACE;
    let [from, to] = [(); 2].map(|()| (dice.f32() * width, dice.f32() * height));
    let to = if is_drag { to } else { from };
    let phases = [(Phase::Down, from), (Phase::Move, to), (Phase::Up, to), (Phase::Leave, to)];
    for (phase, (x, y)) in phases {
        figure.point(Pointer { phase, board, x, y, width, height, touch: false, id: 1 });
    }
    format!("board {board}: {from:.0?} to {to:.0?}")
}

/// Lets the figure finish whatever it works on between frames.
fn rest(figure: &mut impl Figure) {
    figure.player().control(Control::Pause);
    while figure.tick(100.0) {}
}

/// The view, with the picture on each board.
fn seen(figure: &impl Figure) -> Value {
    fn impersonal(value: &mut Value) {
        static FOCUS: LazyLock<Regex> = LazyLock::new(|| Regex::new(r#"tabindex="-?\d""#).unwrap());
        match value {
            Value::Object(fields) => {
                fields.retain(|name, _| !PERSONAL.contains(&name.as_str()));
                fields.values_mut().for_each(impersonal);
            }
            Value::Array(items) => items.iter_mut().for_each(impersonal),
            Value::String(markup) => *markup = FOCUS.replace_all(markup, "").into(),
            _ => {}
        }
    }
    let mut view = serde_json::to_value(figure.view()).unwrap();
    impersonal(&mut view);
    // Where the walkers of a crowd stand depends on how long it has been watched.
    let is_still = view["facts"]["walkers"].as_u64().is_none_or(|walkers| walkers == 0);
    let boards = 0..view["boards"].as_array().filter(|_| is_still).map_or(0, Vec::len);
    let scenes: Vec<Scene> = boards.map(|board| figure.scene(board, SURFACE)).collect();
    view["pictures"] = scenes.iter().map(svg::write).collect();
    view
}

/// The error names the first field that differs.
fn compare(expected: &Value, figure: &impl Figure) -> Result<(), String> {
    let found = seen(figure);
    let fields = expected.as_object().into_iter().flatten();
    let Some((name, value)) = fields.into_iter().find(|&(name, value)| found[name] != *value)
    else {
        return Ok(());
    };
    let [ours, theirs] = [value, &found[name]].map(Value::to_string);
    let alike = ours.chars().zip(theirs.chars()).take_while(|(one, other)| one == other).count();
    let [ours, theirs] = [ours, theirs]
        .map(|text| text.chars().skip(alike.saturating_sub(40)).take(120).collect::<String>());
    Err(format!("{name} should have {ours}\n  but has {theirs}"))
}
