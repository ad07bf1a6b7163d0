//! What holds for any grid and any text, checked on seeded random ones.

use pathcore::{Algorithm, Cell, Charge, Grid, Maze, Moves, Rules, Weight};
use pathfiles::{Format, Options, grids};
use proptest::{prelude::*, sample::Index, test_runner::RngSeed};

use crate::{
    opened, route,
    samples::{answers, sample},
    with,
};

/// A grid with fences, and three cells of it that are open.
fn grid_and_ends() -> impl Strategy<Value = (Grid, [Cell; 3])> {
    let cost = prop_oneof![
        Just(vec![1, 5]),
        Just(vec![0, 1]),
        prop::collection::vec(0..=1_000_000_u32, 9)
    ];
    let moves = prop::sample::select(vec![Moves::Four, Moves::Eight]);
    let charge = prop::sample::select(vec![Charge::Enter, Charge::Mean]);
    let picks = prop::collection::vec(prop::option::weighted(0.8, any::<Index>()), 81);
    let fences = prop::collection::vec((0..40_u32, any::<bool>()), 0..4);
    let shape = (1..10_u32, 1..10_u32, prop_oneof![Just(0), 0..=9_u32], moves, charge);
    (shape, cost, picks, fences, any::<[Index; 3]>()).prop_map(
        |((width, height, decimals, moves, charge), palette, picks, fences, ends)| {
            let picks = &picks[..(width * height) as usize];
            let mut costs: Vec<_> = picks.iter().map(|it| it.map(|it| *it.get(&palette))).collect();
            let ends = ends.map(|end| end.index(costs.len()));
            ends.iter().for_each(|&end| costs[end] = costs[end].or(Some(1)));
            let grid = Grid::with_decimals(width, height, costs, decimals, Rules { moves, charge });
            let fences = fences
                .into_iter()
                .map(|(low, is_south)| (low, low + if is_south { width } else { 1 }));
            let grid = grid.unwrap().with_fences(fences);
            let ends = ends.map(|end| grid.cell(end as u32));
            (grid, ends)
        },
    )
}

const SCRAPS: &str = "[#.SG01 ,;\t\n\r|+_\\[\\](){}\"'=o2e█─│┌⬛\u{fe0f}\u{a0}é-]";

fn mutated_sample() -> impl Strategy<Value = String> {
    let mut samples: Vec<_> = answers().iter().map(|answer| sample(&answer[0])).collect();
    samples.extend([sample("glade.map.scen"), include_str!("fixtures/version-1.txt").to_owned()]);
    samples.extend(
        ["[\"S.#\",\n \"#.G\"]", ",0,1\n0,5,6\n1,7,8", " _ _\n|_  |\n|_ _|", "┌─┬─┐\n│ ╵ │\n└───┘"]
            .map(String::from),
    );
    let scraps = prop::string::string_regex(&format!("{SCRAPS}{{0,3}}")).unwrap();
    let edits =
        prop::collection::vec((any::<Index>(), prop_oneof![0..3_usize, 0..90_usize], scraps), 1..5);
    (prop::sample::select(samples), edits).prop_map(|(mut text, edits)| {
        for (at, length, scrap) in edits {
            let from = text.floor_char_boundary(at.index(text.len() + 1));
            text.replace_range(from..text.floor_char_boundary(from + length), &scrap);
        }
        text
    })
}

/// Whatever is read can be searched and marked, and each alternative can be tried.
fn exercise(text: &str, format: Option<Format>) {
    let _ = grids::scenarios(text);
    let Ok(reading) = grids::read(text, &with(|it| it.format = format)) else { return };
    if let Some(route) = route(&reading) {
        assert!(reading.marked(&route.nodes).ends_with('\n'));
    }
    for (_, options) in reading.doubts.iter().flat_map(|doubt| &doubt.alternatives) {
        assert_ne!(options, &with(|it| it.format = format));
        let _ = grids::read(text, options);
    }
}

fn format() -> impl Strategy<Value = Option<Format>> {
    prop::option::weighted(0.3, prop::sample::select(Format::OF_GRIDS))
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 1000, rng_seed: RngSeed::Fixed(3), failure_persistence: None, ..Default::default()
    })]

    #[test]
    fn any_grid_survives_export(
        (grid, [start, goals @ ..]) in grid_and_ends(),
        algorithm in prop::option::of(prop::sample::select(Algorithm::ON_GRIDS)),
        weight in 0.0..1000.0,
    ) {
        let mut search = grids::SavedSearch::default();
        (search.algorithm, search.weight) = (algorithm, Weight::new(weight));
        let it = opened(&grids::export(&grid, start, &goals, search, None));
        prop_assert_eq!((it.grid, it.start, it.goals), (grid, start, goals.to_vec()));
        prop_assert_eq!((it.searches, it.doubts), (vec![search], vec![]));
    }

    #[test]
    fn printed_mazes_read_back(width in 1..12_u32, height in 1..12_u32, seed: u64, loops in 0..=100_u32) {
        let Ok(maze) = Maze::carve(width, height, seed) else { return Ok(()) };
        let maze = maze.with_loops(loops);
        for text in [maze.to_text(), maze.to_text().replace('.', " ")] {
            let it = grids::read(&text, &Options::default())?;
            prop_assert_eq!((it.grid, it.start, it.doubts), (maze.blocks(), Cell::new(1, 1), vec![]));
            prop_assert_eq!(it.goals, [Cell::new(2 * width - 1, 2 * height - 1)]);
        }
    }

    #[test]
    fn arbitrary_text_never_panics(
        text in prop_oneof![".{0,40}".boxed(), prop::string::string_regex(&format!("{SCRAPS}{{0,40}}")).unwrap().boxed()],
        format in format(),
    ) {
        exercise(&text, format);
    }

    #[test]
    fn mutated_samples_never_panic(text in mutated_sample(), format in format()) {
        exercise(&text, format);
    }
}
