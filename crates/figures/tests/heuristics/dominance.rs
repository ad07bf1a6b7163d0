use figures::{
    kit::{
        figure::Figure,
        link,
        pointer::{Phase, Pointer},
    },
    pages::heuristics::dominance::Dominance,
};

fn opened(text: &str) -> Dominance {
    let mut figure = Dominance::new(());
    figure.open_link(text);
    figure
}

/// The cells of a board that were expanded, each with its f.
fn expanded(figure: &mut Dominance, board: usize) -> Vec<(u32, f64)> {
    let (width, height) = (12.0, 8.0);
    let cards = (0..96).filter_map(|node| {
        let (x, y) = ((node % 12) as f32 + 0.5, (node / 12) as f32 + 0.5);
        figure.point(Pointer {
            phase: Phase::Move,
            board,
            x,
            y,
            width,
            height,
            touch: false,
            id: 1,
        });
        let card = figure.view().inspection?;
        card.status.starts_with("Expanded").then(|| (node, card.sum.unwrap().parse().unwrap()))
    });
    cards.collect()
}

#[test]
fn the_larger_is_right_and_expands_nothing_more_than_either_but_for_ties() {
    let mut dice = fastrand::Rng::with_seed(20);
    for round in 0..16 {
        let mut cells = Vec::from_iter(0..96);
        dice.shuffle(&mut cells);
        let numbers = [round % 2].into_iter().chain(cells.into_iter().take(22));
        let mut figure = opened(&link::seal(1, &link::join_numbers(numbers)));
        let view = figure.view();
        // With four moves no move is counted twice, so the sum is right too.
        let right = &view.runs[..if view.moves == "four" { 4 } else { 3 }];
        assert!(right.iter().all(|run| run.grade != "over"), "round {round}");

        let [columns, rows, larger] = [0, 1, 2].map(|board| expanded(&mut figure, board));
        assert_eq!(larger.len(), view.runs[2].searched);
        let is_in_both = |node| [&columns, &rows].iter().all(|it| it.iter().any(|it| it.0 == node));
        let extra: Vec<_> = larger.iter().filter(|cell| !is_in_both(cell.0)).collect();
        assert_eq!(extra.len(), view.extra);
        assert!(extra.iter().all(|(_, f)| (f - view.runs[2].cost.unwrap()).abs() < 0.06));
    }
}

#[test]
fn a_version_1_link_opens_and_one_that_does_not_fit_is_refused() {
    let figure = opened(crate::released("dominance"));
    let run = &figure.view().runs[0];
    assert_eq!((run.from.as_str(), run.to.as_str(), run.cost), ("0,0", "2,0", Some(4.0)));
    for payload in ["", "2-0-1", "1-0-0", "1-0-96", "1-0-1-1", "1-0-1-96"] {
        assert!(opened(&link::seal(1, payload)).view().alert.is_some(), "{payload}");
    }
}
