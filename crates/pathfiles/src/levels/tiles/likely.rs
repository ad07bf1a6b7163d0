//! Which of a mosaic's tiles are walls, where nothing says.

use crate::levels::{
    Mosaic,
    mosaic::Likely,
    value::{CellValue, EMPTY, census},
};

/// What is likely to block, and why.
pub fn walls(mosaic: &Mosaic, likely: &Likely) -> (Vec<CellValue>, String) {
    let has_gaps = mosaic.values().any(|value| value == EMPTY);
    match likely {
        Likely::Nothing => (Vec::new(), String::new()),
        Likely::Empty => (
            mosaic.values().filter(|&value| value == EMPTY).collect(),
            "As the layer's name says, its tiles were taken for floor.".into(),
        ),
        Likely::Values(values) => {
            let walls: Vec<_> = mosaic.values().filter(|value| values.contains(value)).collect();
            let floors = mosaic.all_but(&[&walls[..], &[EMPTY]].concat());
            let words = format!(
                "Of the IntGrid's values, {} did not look like wall.",
                mosaic.in_words(&floors)
            );
            (walls, if floors.is_empty() { String::new() } else { words })
        }
        Likely::ByLooks if has_gaps => (
            mosaic.all_but(&[EMPTY]),
            "Every tile was taken for wall, and empty cells for floor.".into(),
        ),
        Likely::ByLooks | Likely::AmongGround => among_tiles(mosaic),
    }
}

/// Where the floor is tiled too. Any cell that is empty lies outside the level.
fn among_tiles(mosaic: &Mosaic) -> (Vec<CellValue>, String) {
    let (width, cells) = (mosaic.width as usize, &mosaic.cells);
    let (mut rim, mut inside) = (Vec::new(), Vec::new());
    for (at, &tile) in cells.iter().enumerate().filter(|(_, tile)| **tile != EMPTY) {
        let beside = [at.wrapping_sub(1), at + 1, at.wrapping_sub(width), at + width];
        let is_on_rim = [0, width - 1].contains(&(at % width))
            || beside.iter().any(|&at| cells.get(at).is_none_or(|&tile| tile == EMPTY));
        if is_on_rim { &mut rim } else { &mut inside }.push(tile);
    }
    let (edge, on_rim) = census(&rim)[0];
    let elsewhere = inside.iter().filter(|&&tile| tile != edge).count();
    // Open ground runs round the edge too, but then it fills most of the inside as well.
    if on_rim * 5 >= rim.len() * 4 && elsewhere * 5 > inside.len() * 2 {
        let words = format!("Tile {edge} runs round the edge, so it was taken for the wall.");
        return (vec![edge], words);
    }
    let floor = census(&inside).first().map_or(edge, |&(tile, _)| tile);
    let words =
        format!("Tile {floor} is the commonest inside, so it was taken for the only floor.");
    (mosaic.all_but(&[floor]), words)
}
