//! The reader's own files, and reading one again in another way.

use std::rc::Rc;

use pathcore::Weight;
use pathfiles::{Error, Format, Options, grids};

use super::Sandbox;
use crate::kit::{
    drawing::{
        Drawing, Paint, Plan,
        file::{Account, Source},
    },
    overrule::{Overrule, ReadingView},
};

impl Sandbox {
    pub(super) fn open(&mut self, name: String, text: String) {
        if grids::is_scenario(&text) {
            return self.open_scenarios(&name, &text);
        }
        if let Some(drawing) =
            self.read(Source { name, text: text.into(), options: Options::default(), level: None })
        {
            self.bring(drawing);
        }
    }

    pub(super) fn overrule(&mut self, overrule: Overrule) {
        let shown = self.drawing.account.clone();
        let Some(mut source) =
            self.refused.as_ref().or(shown.as_ref().map(|account| &account.source)).cloned()
        else {
            return;
        };
        let shown = shown.filter(|account| Rc::ptr_eq(&account.source.text, &source.text));
        if let Err(reason) = overrule
            .apply(&mut source.options, shown.as_ref().map_or(&[], |account| &account.doubts))
        {
            return self.refuse(reason);
        }
        self.read_again(source, shown);
    }

    /// `shown` is the reading on show, if it is of the same file.
    pub(super) fn read_again(&mut self, source: Source, shown: Option<Rc<Account>>) {
        let Some(next) = self.read(source) else { return };
        // Where the edits cannot follow, the new reading is a new piece, and the old one is kept.
        match shown.and_then(|account| self.carry_edits(&account.source, &next)) {
            Some(next) => {
                self.commit(next);
                self.changed();
            }
            None => self.bring(next),
        }
    }

    fn bring(&mut self, drawing: Drawing) {
        self.begin(drawing);
        self.tally.edit();
        self.offer_map_to_scenarios();
    }

    fn read(&mut self, source: Source) -> Option<Drawing> {
        let drawing = self.drawing_of(&source);
        if let Err(error) = &drawing {
            let remedy = if error.doubts().iter().any(|it| it.suggests(Format::Tiles)) {
                "tiles"
            } else {
                ""
            };
            self.alert =
                Some((format!("{}: {error}. Your drawing is unchanged.", source.name), remedy));
            self.refused = Some(source);
        }
        drawing.ok()
    }

    /// `next`, with all that the reader has done to the drawing since it was read from `old`.
    fn carry_edits(&self, old: &Source, next: &Drawing) -> Option<Drawing> {
        let size = |drawing: &Drawing| {
            (drawing.grid.width(), drawing.grid.height(), drawing.grid.decimals())
        };
        let now = Some(&self.drawing).filter(|now| size(now) == size(next))?;
        let first = self.drawing_of(old).ok()?;
        let ends = |drawing: &Drawing| (drawing.setup.start, drawing.setup.goals.clone());
        let swapped = |drawing: &Drawing| (drawing.setup.goals[0], vec![drawing.setup.start]);
        let (start, goals) = match ends(next) {
            same if same == ends(&first) => ends(now),
            turned if turned == swapped(&first) => swapped(now),
            other => other,
        };
        let edited =
            (0..now.cells()).filter(|&node| now.grid.terrain(node) != first.grid.terrain(node));
        let paint: Paint = edited.map(|node| (node, now.grid.terrain(node))).collect();
        let rules = if now.grid.rules() == first.grid.rules() { next } else { now }.grid.rules();
        let mut carried =
            next.with_rules(rules).with_corners(now.grid.corners()).searched_like(now);
        carried.repaint(&paint).ok()?;
        if now.grid.fences() != first.grid.fences() {
            carried = carried.with_fences(now.grid.fences());
        }
        let is_open = |&end: &u32| carried.grid.terrain(end).is_some();
        if !is_open(&start) || !(now.setup.unit.nearest || goals.iter().all(is_open)) {
            return None;
        }
        carried.piece = now.piece;
        Some(carried.with(|setup| (setup.start, setup.goals) = (start, goals)))
    }

    pub(super) fn file_view(&self) -> Option<ReadingView> {
        let account = self.drawing.account.as_deref().filter(|_| self.refused.is_none());
        let Source { name, options, .. } =
            self.refused.as_ref().or(account.map(|account| &account.source))?;
        Some(match account {
            Some(account) => {
                ReadingView::new(format!("{name}: {}", account.summary), &account.doubts, options)
            }
            None => ReadingView::new(format!("{name} was not opened."), &[], options),
        })
    }

    /// Only our own files name a search. Any other is searched as the present drawing is.
    pub(super) fn drawing_of(&self, source: &Source) -> Result<Drawing, Error> {
        let current = &self.drawing;
        let mut reading = grids::read(&source.text, &source.options)?;
        if let Some(level) = &source.level {
            reading = reading.retold(&level.sentence);
        }
        let (format, summary) = (reading.format, reading.summary());
        let stagger = reading.grid.rules().moves.stagger();
        let drawing = Drawing::for_unit(reading.unit, reading.grid, reading.start, &reading.goals);
        let mut drawing = drawing?.with(|setup| {
            (setup.plan, setup.rival) = match (&reading.searches[..], current.setup.rival) {
                ([first, rest @ ..], _) => (first.into(), rest.first().map(Plan::from)),
                ([], None) => (Plan { weight: Weight::ONE, ..current.setup.plan }, None),
                ([], rival) => (current.setup.plan, rival),
            };
        });
        drawing.account = Some(Rc::new(Account {
            source: source.clone(),
            format,
            stagger,
            summary,
            doubts: reading.doubts,
        }));
        Ok(drawing)
    }
}
