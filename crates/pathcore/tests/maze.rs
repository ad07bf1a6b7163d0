//! The maze carver's promises.

use std::collections::HashSet;

use pathcore::{Algorithm, Cell, Maze, NoHeuristic, Query, Search, Weight};
use proptest::{prelude::*, test_runner::RngSeed};

fn maze() -> impl Strategy<Value = Maze> {
    (1..14_u32, 1..14_u32, any::<u64>())
        .prop_filter_map("one room", |(width, height, seed)| Maze::carve(width, height, seed).ok())
}

fn rooms_in_reach(maze: &Maze) -> u32 {
    let everywhere = Query::new(Algorithm::BreadthFirst, 0, []);
    Search::new().run(&maze.rooms(), &NoHeuristic, &everywhere).unwrap().searched as u32
}

/// Shared links hold only the seed. If this fails, they have all changed their meaning.
#[test]
fn a_seed_keeps_its_maze_for_ever() {
    let maze = Maze::carve(6, 4, 1).unwrap();
    let carved = "\
#############
#S#...#.#...#
#.#.#.#.#.#.#
#.#.#.#...#.#
#.#.#.###.#.#
#...#...#.#.#
#######.###.#
#..........G#
#############
";
    let looped = "\
#############
#S#.....#...#
#.#.#.#.#.#.#
#.#.#.#.....#
#.#.#.#.#.#.#
#...#...#.#.#
#.###.#.#.#.#
#..........G#
#############
";
    assert_eq!(maze.to_text(), carved);
    assert_eq!(maze.with_loops(40).to_text(), looped);
}

#[test]
fn a_maze_of_four_million_rooms_needs_no_deep_stack() {
    assert_eq!(Maze::carve(2000, 2000, 1).unwrap().walls().count(), 1999 * 1999);
}

#[test]
fn sizes_outside_the_limits_are_refused() {
    for (width, height) in [(0, 5), (1, 1), (2048, 2), (u32::MAX, u32::MAX)] {
        let refusal = Maze::carve(width, height, 1).unwrap_err().to_string();
        assert!(refusal.contains(&format!("{width}×{height}")), "{refusal}");
    }
    assert_eq!(Maze::carve(2047, 1, 1).unwrap().blocks().width(), 4095);
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(5), failure_persistence: None, ..Default::default()
    })]

    #[test]
    fn a_maze_without_loops_is_a_spanning_tree(maze in maze()) {
        let (width, height) = (maze.width(), maze.height());
        let doors = 2 * width * height - width - height - maze.walls().count() as u32;
        prop_assert_eq!(doors, width * height - 1);
        prop_assert_eq!(rooms_in_reach(&maze), width * height);
    }

    #[test]
    fn every_algorithm_and_weight_finds_the_same_route(maze in maze(), weight in 0.0..10.0) {
        let (grid, goal) = (maze.rooms(), maze.width() * maze.height() - 1);
        let route = |query| Search::new().run(&grid, &grid.heuristic(&[goal]), &query).unwrap().route;
        let weighted = Query::new(Algorithm::AStar, 0, [goal]).weighted(Weight::new(weight).unwrap());
        let only = route(weighted).unwrap();
        for &algorithm in Algorithm::CLASSIC {
            prop_assert_eq!(&route(Query::new(algorithm, 0, [goal])).unwrap(), &only);
        }
    }

    #[test]
    fn blocks_draw_the_same_maze_as_rooms(maze in maze(), percent in 0..=100_u32) {
        let maze = maze.with_loops(percent);
        let (x, y) = (maze.width() - 1, maze.height() - 1);
        let by_rooms = maze.rooms().solve(Algorithm::AStar, Cell::new(0, 0), Cell::new(x, y));
        let corner = Cell::new(2 * x + 1, 2 * y + 1);
        let by_blocks = maze.blocks().solve(Algorithm::AStar, Cell::new(1, 1), corner);
        prop_assert_eq!(by_blocks?.route.unwrap().steps(), 2 * by_rooms?.route.unwrap().steps());
    }

    #[test]
    fn more_loops_remove_the_same_walls_and_more(maze in maze(), low in 0..50_u32, more in 0..50_u32) {
        let walls = |percent| maze.with_loops(percent).walls().collect::<HashSet<_>>();
        prop_assert!(walls(low + more).is_subset(&walls(low)));
        let wanted = walls(0).len() as f64 * f64::from(100 - low) / 100.0;
        prop_assert!((walls(low).len() as f64 - wanted).abs() <= 0.5);
        prop_assert!(walls(100).is_empty());
    }

    #[test]
    fn the_head_walks_through_each_door_there_and_back(width in 2..9_u32, height in 1..9_u32, seed: u64) {
        let (maze, heads) = Maze::carve_traced(width, height, seed)?;
        prop_assert_eq!(&maze, &Maze::carve(width, height, seed)?);
        prop_assert_eq!(heads.len() as u32, 2 * width * height - 1);
        let steps: HashSet<_> = heads.windows(2).map(|pair| (pair[0], pair[1])).collect();
        prop_assert_eq!(steps.len(), heads.len() - 1);
        prop_assert!(steps.iter().all(|&(from, to)| steps.contains(&(to, from))));
        prop_assert!(maze.walls().all(|wall| !steps.contains(&wall)));
    }
}
