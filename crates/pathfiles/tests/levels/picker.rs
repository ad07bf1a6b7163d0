use pathfiles::levels::{Command, Picker};

use crate::{blocks, drawn, level, pictures::Canvas};

const MAP: &str = r#"{"width": 3, "height": 2, "layers": [
    {"type": "tilelayer", "name": "Tiles", "data": [1, 1, 1, 1, 1, 2]},
    {"type": "tilelayer", "name": "Tiles", "data": [0, 7, 0, 8, 0, 0]}]}"#;

#[test]
fn tiles_are_picked_by_their_buttons_or_in_the_preview() {
    let mut picker = Picker::new(level(MAP.as_bytes()).unwrap());
    assert_eq!(picker.view().layers, ["Tiles", "Tiles (2)"]);
    for (command, wanted) in [
        (Command::Toggle(7), "...\n#.."),
        (Command::ToggleAt(0.5, 0.1), ".#.\n#.."),
        (Command::Swap, "#.#\n.##"),
        (Command::Layer("Tiles".into()), "...\n..#"),
        (Command::ToggleAt(1.0, 1.0), "...\n..."),
    ] {
        picker.apply(command);
        assert_eq!(blocks(picker.grid().unwrap()), drawn(wanted));
    }
    picker.apply(Command::Swap);
    assert!(picker.grid().is_none() && picker.view().problem.unwrap().contains("every cell"));
    picker.apply(Command::Toggle(1));
    assert_eq!(blocks(picker.grid().unwrap()), drawn("...\n..#"));
}

#[test]
fn a_picture_keeps_its_colours_in_the_preview() {
    let picture = Canvas::of(&drawn(".#\n.."), 3.0, 3.0).map(|_, _, [grey, ..]| [grey, grey, 90]);
    let picker = Picker::new(level(&picture.png()).unwrap());
    assert_eq!(picker.preview()[..8], [255, 255, 90, 255, 0, 0, 90, 255]);
    let swatches = picker.view().swatches.into_iter().map(|swatch| (swatch.label, swatch.is_wall));
    assert_eq!(swatches.collect::<Vec<_>>(), [("#ffff5a".into(), false), ("#00005a".into(), true)]);
}
