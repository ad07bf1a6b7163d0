//! A search that is used again against a new one.

use pathcore::{Algorithm, Grid, Node, Query, Replay, Rules, Search, Trace};
use proptest::{collection::vec, prelude::*, sample::select};

use crate::worlds::seeded;

proptest! {
    #![proptest_config(ProptestConfig { cases: 64, ..seeded() })]

    /// Short searches are undone node by node and long ones are wiped, on maps of changing size.
    #[test]
    fn nothing_of_one_search_shows_in_the_next(
        trips in vec((
            select(&[3, 30, 40][..]),
            select(Algorithm::ON_GRIDS),
            any::<[Node; 2]>(),
            prop_oneof![3 => 0..30_usize, 1 => Just(usize::MAX)],
        ), 2..10),
    ) {
        let mut used = Search::with_listener(Trace::with_rejections());
        for (side, algorithm, ends, steps) in trips {
            let nodes = 0..side * side;
            let costs = nodes.clone().map(|node| Some(1 + node * node % 7));
            let is_even = Query::new(algorithm, 0, [0]).check(&crate::worlds::drawn("12", Rules::EIGHT_WAY)).is_err();
            let costs = costs.map(|cost| if is_even { cost.filter(|&it| it != 5).map(|_| 1) } else { cost });
            let grid = Grid::new(side, side, costs, Rules::EIGHT_WAY).unwrap();
            let [from, to] = ends.map(|end| end % nodes.end);
            let (query, heuristic) = (Query::new(algorithm, from, [to]), grid.heuristic(&[to]));
            let mut new = Search::with_listener(Trace::with_rejections());
            for search in [&mut used, &mut new] {
                search.begin(&query);
                search.advance(&grid, &heuristic, steps)?;
            }
            prop_assert!(used.listener().events().eq(new.listener().events()));
            prop_assert!((0..1600).all(|node| used.listener().best(node, 99) == new.listener().best(node, 99)));
            prop_assert!((0..1600).all(|node| used.cost_to(node) == new.cost_to(node)));
        }
    }
}
