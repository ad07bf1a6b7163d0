//! No name, weight or badge covers another. Their outlines are read from the picture's markup.

use figures::{
    kit::figure::Figure,
    pages::homework::{Command, Example, Homework},
};

use crate::{after, typed};

/// The centre, width and height of each rounded outline.
fn outlines(picture: &str) -> Vec<[f32; 4]> {
    let outline = |part: &str| {
        let (x, y) = part.split_once(')')?.0.split_once(' ')?;
        let shape = part.split("</g>").next()?.split_once("<rect")?.1;
        let side = |name: &str| shape.split_once(name)?.1.split('"').next();
        Some([x, y, side(" width=\"")?, side(" height=\"")?].map(|number| number.parse().unwrap()))
    };
    picture.split("translate(").skip(1).filter_map(outline).collect()
}

/// How many labels there are, once it is known that each is clear of the others and in the picture.
fn clear_labels(homework: &Homework) -> usize {
    let view = homework.view();
    let labels = outlines(&view.panes[0].picture.to_string());
    for (index, &[x, y, width, height]) in labels.iter().enumerate() {
        let margins = [x.min(view.width - x) - width / 2.0, y.min(view.height - y) - height / 2.0];
        assert!(margins[0].min(margins[1]) > -0.1, "at {x}, {y}:\n{}", view.text);
        for &[other_x, other_y, other_width, other_height] in &labels[..index] {
            let across = (x - other_x).abs() - (width - height + other_width - other_height) / 2.0;
            let gap = across.max(0.0).hypot(y - other_y) - (height + other_height) / 2.0;
            assert!(gap > -0.2, "at {x}, {y}:\n{}", view.text);
        }
    }
    labels.len()
}

/// A connected graph, the same each time.
fn seeded(vertices: usize, edges: usize, name: fn(usize) -> String) -> String {
    let mut seed = vertices * edges;
    let mut next = |limit: usize| {
        seed = seed * 48271 % 2_147_483_647;
        seed % limit
    };
    let edge = |index: usize| {
        let to = if index + 1 < vertices { index + 1 } else { 1 + next(vertices - 1) };
        format!("{}, {}, {}\n", name(next(to)), name(to), 1 + next(200))
    };
    (0..edges).map(edge).collect()
}

#[test]
fn the_examples_are_clear_under_every_search_and_when_laid_out_afresh() {
    for example in [
        Example::Tie,
        Example::Distances,
        Example::Romania,
        Example::Inconsistent,
        Example::Negative,
        Example::Cycle,
    ] {
        for algorithm in course::ALGORITHMS.into_iter() {
            assert!(clear_labels(&after(example, [Command::Algorithm(algorithm)])) >= 8);
        }
        assert!(clear_labels(&after(example, [Command::LayOut])) >= 8);
    }
}

#[test]
fn typed_graphs_are_clear_with_every_weight_on_show() {
    let (short, long): (fn(_) -> _, fn(_) -> _) =
        (|at| format!("v{at}"), |at| format!("Little Town {at}"));
    for (vertices, edges, name) in [
        (2, 1, short),
        (5, 10, short),
        (8, 20, long),
        (12, 18, short),
        (26, 60, short),
        (30, 45, long),
        (200, 300, short),
    ] {
        assert_eq!(clear_labels(&typed(&seeded(vertices, edges, name))), 2 * vertices + edges);
    }
    assert_eq!(clear_labels(&typed("A A 1\nB C 1\nD:")), 10);
}

#[test]
fn the_largest_graph_shows_every_name_and_the_weights_in_play() {
    let mut homework = typed(&seeded(200, 2000, |at| format!("v{at}")));
    assert_eq!((homework.view().is_crowded, clear_labels(&homework)), (true, 400));
    homework.player().seek(2);
    assert!(clear_labels(&homework) > 410);
}
