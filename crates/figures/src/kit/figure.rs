//! The one shape that every figure has.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize, de::DeserializeOwned};

use crate::kit::{
    picture::{Scene, Surface},
    player::Player,
    pointer::Pointer,
};

pub trait Figure {
    /// What the page's markup asks for.
    type Spec: DeserializeOwned;
    /// What its own controls can say. The player's controls go straight to the player.
    type Command: DeserializeOwned;
    /// Everything that the page shows as text or attributes.
    type View: Serialize + JsonSchema;

    fn new(spec: Self::Spec) -> Self;
    fn apply(&mut self, command: Self::Command);
    fn view(&self) -> Self::View;
    fn player(&mut self) -> &mut Player;

    /// Shows what the page opened with, and leaves the reader's own work within reach. A phrase
    /// begins with this, so that what it shows never depends on what came before.
    fn reset(&mut self) {}

    /// Lets `elapsed` milliseconds pass. Returns whether the figure wants another frame.
    fn tick(&mut self, elapsed: f64) -> bool {
        self.player().tick(elapsed)
    }

    /// What to draw on one of the figure's boards.
    fn scene(&self, _board: usize, surface: Surface) -> Scene {
        Scene::new(surface)
    }

    /// Returns whether the figure is holding the pointer, so that the page must not scroll.
    fn point(&mut self, _pointer: Pointer) -> bool {
        false
    }

    /// Returns whether the key meant something.
    fn press(&mut self, _key: Key) -> bool {
        false
    }

    /// The figure's part of the page's address. `None` while there is nothing to remember.
    fn link(&self) -> Option<String> {
        None
    }

    /// Restores what [`link`](Self::link) gave, or explains in the view why it cannot.
    fn open_link(&mut self, _link: &str) {}

    /// How the reader is looking at it, such as a zoom, for a copied link. Empty for the usual way.
    fn pose(&self) -> Vec<u64> {
        Vec::new()
    }

    /// Restores what [`pose`](Self::pose) gave. The numbers come from a link, so may be anything.
    fn set_pose(&mut self, _pose: &[u64]) {}

    /// Takes data that the view asked the page to fetch.
    fn load(&mut self, _bytes: &[u8]) {}

    /// The text of a file to save or copy, by kind.
    fn export(&self, _kind: Export) -> Option<String> {
        None
    }
}

/// The kinds of text that a figure can hand out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Export {
    /// What the reader made, in the form that they would open it from.
    File,
    /// The same, with the route marked.
    Solved,
    /// Every step of the search, as CSV.
    Steps,
    /// Exercises for a class, with their keys.
    Markdown,
    Latex,
    /// The search as a program.
    Program(takehome::Language),
    /// A test that the reader's search fails.
    Test,
    /// The value for a link, even to a sample.
    Link,
    /// What the store keeps, which [`Figure::open_link`] opens. It is a link of any length, and
    /// empty where there is nothing worth keeping.
    Work,
}

/// A key pressed on a board. `Focus` and `Blur` arrive as keys too.
#[derive(Clone, Debug, Deserialize)]
pub struct Key {
    pub board: usize,
    /// The DOM's name for it, with letters in lower case.
    pub name: String,
    pub shift: bool,
}

impl Key {
    pub fn arrow(&self) -> Option<(i32, i32)> {
        match self.name.as_str() {
            "ArrowRight" => Some((1, 0)),
            "ArrowDown" => Some((0, 1)),
            "ArrowLeft" => Some((-1, 0)),
            "ArrowUp" => Some((0, -1)),
            _ => None,
        }
    }
}

/// What the page needs to know about one board.
#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct BoardView {
    pub cols: u32,
    pub rows: u32,
    /// The CSS cursor.
    pub cursor: &'static str,
    /// The text alternative, which states the result.
    pub label: String,
}
