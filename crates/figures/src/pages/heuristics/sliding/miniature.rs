//! A board in small, for the page and for a canvas.

use puzzles::Board;

use super::tray::Look;
use crate::kit::{
    markup::{Element, element, tile},
    picture::{Colour, Face, Label, Point, Scene, palette::Theme},
};

/// A smaller tile has no room for its number.
pub const NUMBERED: f32 = 9.0;

pub fn markup(board: Board, name: &str, look: &dyn Fn(u8) -> Look) -> Element {
    let side = board.side();
    let tiles = board.tiles().enumerate().filter(|it| it.1 != 0).map(|(place, number)| {
        let [x, y] = [place % side, place / side].map(|at| at as f32 * 20.0 + 11.0);
        let face = [tile(look(number).class, 18.0, 18.0, 3.0), element("text").text(number)];
        element("g").at(Point::new(x, y)).children(face)
    });
    element("svg")
        .class("miniature")
        .set("viewBox", format_args!("0 0 {0} {0}", side * 20 + 2))
        .set("role", "img")
        .set("aria-label", format_args!("{name} reads {board}"))
        .children(tiles)
}

/// The gap shows the `frame` through it.
pub fn draw(scene: &mut Scene, board: Board, centre: Point, size: f32, frame: Colour) {
    let theme = Theme::new(scene.surface.dark);
    let square = |at: Point, half: f32| [at.shifted(-half, -half), at.shifted(half, half)];
    let (side, border) = (board.side(), (size / 30.0).max(0.6));
    let pitch = (size - 2.0 * border) / side as f32;
    let middle = |place: usize| {
        let [x, y] = [place % side, place / side].map(|at| at as f32 - (side - 1) as f32 / 2.0);
        centre.shifted(x * pitch, y * pitch)
    };
    let tiles = || board.tiles().enumerate().filter(|it| it.1 != 0);
    scene.boxes(vec![square(centre, size / 2.0)], frame);
    let faces = tiles().map(|(place, _)| square(middle(place), pitch * 0.47));
    scene.boxes(faces.collect(), theme.floor);
    for (place, number) in tiles().filter(|_| pitch >= NUMBERED) {
        let label = Label::new(number.to_string(), middle(place), pitch * 0.6 + 3.5, theme.ink);
        scene.label(label.face(Face::Bold));
    }
}
