//! A repainted grid against one built afresh.

use pathcore::{Charge, Grid, GridError, Moves, Node, Rules};
use proptest::{collection::vec, prelude::*};

use crate::worlds::{drawn, seeded};

fn paint() -> impl Strategy<Value = Option<u32>> {
    prop_oneof![
        60 => Just(None),
        120 => (0..9_u32).prop_map(Some),
        1 => Just(Some(Grid::MAX_COST)),
        1 => Just(Some(Grid::MAX_COST + 1)),
        1 => Just(Some(u32::MAX)),
    ]
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn a_repainted_grid_is_the_one_built_afresh_or_is_refused_as_that_is(
        (width, height) in (1..40_u32, 1..30_u32),
        ground in prop::option::weighted(0.8, 3..5_u32),
        moves in prop::sample::select(&Moves::ALL[..]),
        decimals in prop_oneof![Just(0), Just(9)],
        fences in vec((any::<Node>(), any::<bool>()), 0..200),
        strokes in vec(vec((0..60_u32, paint()), 0..25), 1..12),
        origin: Node,
    ) {
        let count = width * height;
        let build = |costs: &[Option<u32>]| {
            let fences = fences.iter().map(|&(at, east)| (at % count, at % count + if east { 1 } else { width }));
            let rules = Rules { moves, charge: Charge::Enter };
            Ok(Grid::with_decimals(width, height, costs.to_vec(), decimals, rules)?.with_fences(fences))
        };
        let mut costs = vec![ground; count as usize];
        let mut grid = build(&costs).unwrap();
        for stroke in strokes {
            // Within a small patch, so that strokes meet and paint over each other.
            let node = |at: u32| (origin % count + at / 6 * width + at % 6) % count;
            let changes: Vec<_> = stroke.iter().map(|&(at, cost)| (node(at), cost)).collect();
            let mut wanted = costs.clone();
            changes.iter().for_each(|&(node, cost)| wanted[node as usize] = cost);

            let verdict = grid.repaint(changes);
            prop_assert_eq!(&verdict, &build(&wanted).map(drop));
            if verdict.is_ok() {
                costs = wanted;
            }
            prop_assert_eq!(&grid, &build(&costs).unwrap());
            let open = || costs.iter().flatten().copied();
            prop_assert_eq!(grid.cost_range(), (open().min().unwrap_or(0), open().max().unwrap_or(0)));
        }
    }
}

#[test]
fn a_node_outside_the_grid_is_refused_with_the_rest_of_its_stroke() {
    let mut grid = drawn("1./.3", Rules::EIGHT_WAY);
    let refusal = grid.repaint([(0, None), (4, Some(2))]).unwrap_err();
    assert_eq!(refusal.to_string(), "there is no node 4 in the 2×2 grid");
    assert_eq!(grid, drawn("1./.3", Rules::EIGHT_WAY));
}

#[test]
fn costs_that_could_not_be_summed_are_refused() {
    let blank = Grid::with_decimals(300, 300, vec![Some(1); 90_000], 9, Rules::FOUR_WAY).unwrap();
    let mut grid = blank.clone();
    let flood = (0..90_000).map(|node| (node, Some(4_000_000_000)));
    assert_eq!(grid.repaint(flood), Err(GridError::TooPrecise { decimals: 9 }));
    assert!(grid == blank);
}
