//! Levels and pictures. Their reader is a module of its own, which the page loads when the
//! sandbox asks, and which hands back a grid each time that the walls are picked.

use pathfiles::{Format, Kind, Options};
use schemars::JsonSchema;
use serde::Serialize;

use super::Sandbox;
use crate::kit::drawing::file::{Level, Source};

/// A file that the sandbox leaves to the picker. It stays in the view until the next command.
#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct ForPicker {
    pub name: String,
    /// `None` for the file that the page has just given.
    pub text: Option<String>,
}

impl Sandbox {
    pub(super) fn open_any(&mut self, name: String, text: String) {
        match Kind::of_text(&text) {
            Some(Kind::Other(_)) | None => self.open(name, text),
            Some(_) => self.for_picker = Some(ForPicker { name, text: None }),
        }
    }

    pub(super) fn may_be_tiles(&self) -> bool {
        let mut doubts = self.drawing.account.iter().flat_map(|account| &account.doubts);
        self.refused.is_none() && doubts.any(|doubt| doubt.suggests(Format::Tiles))
    }

    pub(super) fn read_as_tiles(&mut self) {
        let shown = self.drawing.account.as_ref().map(|account| &account.source);
        self.for_picker = self.refused.as_ref().or(shown).map(|Source { name, text, .. }| {
            ForPicker { name: name.clone(), text: Some(text.to_string()) }
        });
    }

    pub(super) fn open_level(&mut self, name: String, text: String, level: Level) {
        let is_picked_again = self.level().is_some_and(|shown| shown.ticket == level.ticket);
        let shown = self.drawing.account.clone().filter(|_| is_picked_again);
        let source =
            Source { name, text: text.into(), options: Options::default(), level: Some(level) };
        self.read_again(source, shown);
    }

    pub(super) fn recall_level(&mut self, name: String, text: String, level: Level) {
        let source =
            Source { name, text: text.into(), options: Options::default(), level: Some(level) };
        self.drawing.account = self.drawing_of(&source).ok().and_then(|read| read.account);
    }

    /// Art that was made for squares does not fit hexagons.
    pub(super) fn shows_art(&self) -> bool {
        let read_as = self.drawing.account.as_ref().map(|account| account.stagger);
        self.level().is_some_and(|level| level.has_art) && read_as == Some(self.drawing.stagger())
    }

    pub(super) fn level(&self) -> Option<&Level> {
        self.drawing.account.as_ref()?.source.level.as_ref()
    }
}
