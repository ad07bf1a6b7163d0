//! Exported files stay readable. Never edit the fixtures: add new ones.

use pathcore::{Algorithm, Cell, Corners, Grid, Metric, Rules, Ties, Weight};
use pathfiles::{Options, grids};

use crate::opened;

const NUMBERS: &str = include_str!("fixtures/version-1.txt");
const SYMBOLS: &str = include_str!("fixtures/version-1-symbols.txt");

#[test]
fn version_1_still_opens() {
    let reading = opened(NUMBERS);
    let costs = [100, 25, -1, 500, 250, 0, 100, 100, -1, 100, 100, 100_000];
    let grid =
        Grid::with_decimals(4, 3, costs.map(|it: i32| it.try_into().ok()), 2, Rules::FOUR_WAY);
    assert_eq!(reading.grid, grid.unwrap().with_fences([(0, 1), (6, 7), (6, 10)]));
    assert_eq!(
        (reading.start, reading.goals),
        (Cell::new(0, 0), vec![Cell::new(3, 0), Cell::new(3, 2)])
    );
    let search = reading.searches[0];
    assert_eq!((search.algorithm, search.weight), (Some(Algorithm::Greedy), Weight::new(1.5)));

    let grid = opened(SYMBOLS).grid;
    assert_eq!([0, 1, 2].map(|node| grid.terrain(node)), [Some(1), Some(5), None]);
}

#[test]
fn the_largest_export_is_within_the_limit_of_what_opens() {
    let (side, longest) = (64, Some(999_999_999));
    let grid = Grid::with_decimals(side, side, vec![longest; 64 * 64], 9, Rules::FOUR_WAY).unwrap();
    let text =
        grids::export(&grid.with_fences([(0, 1)]), Cell::new(0, 0), &[], Default::default(), None);
    let largest = text.len() * (Grid::MAX_SIDE / side).pow(2) as usize;
    assert!((grids::MAX_BYTES..pathfiles::text::MAX_EXPORT_BYTES).contains(&largest));
    let file = [text.as_bytes(), &vec![b' '; largest - text.len()]].concat();
    assert_eq!(pathfiles::text::admitted_size(&file), Ok(()));
}

#[test]
fn version_1_is_written_again_as_version_2() {
    for text in [NUMBERS, SYMBOLS] {
        let it = opened(text);
        assert_eq!(
            grids::export(&it.grid, it.start, &it.goals, it.searches[0], None),
            text.replace("grid 1", "grid 2")
        );
    }
}

#[test]
fn version_2_holds_the_corner_rule_and_two_searches() {
    let text = include_str!("fixtures/version-2.txt");
    let grids::GridFile { grid, start, goals, searches, .. } = opened(text);
    let settings: Vec<_> = searches
        .iter()
        .map(|search| (search.algorithm, search.weight, search.metric, search.ties))
        .collect();
    assert_eq!(grid.corners(), Corners::Always);
    assert_eq!(
        settings,
        [
            (Some(Algorithm::AStar), Weight::new(1.5), Some(Metric::Manhattan), Ties::Heuristic),
            (Some(Algorithm::StringPulling), Some(Weight::ONE), None, Ties::Oldest)
        ]
    );
    assert_eq!(grids::export(&grid, start, &goals, searches[0], Some(searches[1])), text);

    for (right, wrong, place) in [
        ("always", "often", "line 7"),
        ("manhattan", "taxi", "line 10"),
        ("tight", "loose", "line 11"),
        ("ties oldest", "versus bfs", "line 13"),
    ] {
        let refusal = grids::read(&text.replace(right, wrong), &Options::default()).unwrap_err();
        assert!(refusal.to_string().contains(place), "{refusal}");
    }
}

#[test]
fn version_3_holds_hexagons_and_a_unit() {
    let text = include_str!("fixtures/version-3.txt");
    let grids::GridFile { grid, start, goals, searches, unit, .. } = opened(text);
    assert_eq!((grid.rules().moves.id(), unit.size, unit.nearest), ("6-even-columns", 2, true));
    assert_eq!(unit.range.map(|range| range.get()), Some(2.5));
    assert_eq!(grids::export_for(unit, &grid, start, &goals, searches[0], None), text);
}

#[test]
fn a_later_version_is_refused() {
    let refusal =
        grids::read(&NUMBERS.replace("grid 1", "grid 4"), &Options::default()).unwrap_err();
    assert!(refusal.to_string().contains("version 4 of the format"), "{refusal}");
}

#[test]
fn a_file_cut_off_anywhere_is_refused() {
    for end in "fourways".len()..NUMBERS.trim_end().len() {
        let result = grids::read(&NUMBERS[..end], &Options::default());
        assert!(result.is_err(), "{:?}", &NUMBERS[..end]);
    }
}
