//! Checked against breadth-first tables that use none of the crate's moves.

use std::{
    collections::{HashMap, VecDeque},
    sync::LazyLock,
};

use fastrand::Rng;
use pathcore::Algorithm::{self, *};
use puzzles::{Board, Ending, Estimator, Heuristic, Impossible, Puzzle, Solver, groups};

type Tiles = Vec<u32>;

fn slides(tiles: &Tiles) -> Vec<Tiles> {
    let (side, gap) = (tiles.len().isqrt(), tiles.iter().position(|&tile| tile == 0).unwrap());
    let apart = |at: usize| (at / side).abs_diff(gap / side) + (at % side).abs_diff(gap % side);
    let slide = |at| {
        let mut next = tiles.clone();
        next.swap(at, gap);
        next
    };
    (0..tiles.len()).filter(|&at| apart(at) == 1).map(slide).collect()
}

fn tiles(board: Board) -> Tiles {
    board.tiles().map(u32::from).collect()
}

/// Every board within `most` moves of the goal, nearest first, with its distance.
fn table(goal: Board, most: u32) -> Vec<(Board, u32)> {
    let (mut found, mut at) = (vec![(tiles(goal), 0)], 0);
    let mut seen = std::collections::HashSet::from([tiles(goal)]);
    while let Some((board, moves)) = found.get(at).cloned().filter(|it| it.1 < most) {
        let new = slides(&board).into_iter().filter(|next| seen.insert(next.clone()));
        found.extend(new.map(|next| (next, moves + 1)));
        at += 1;
    }
    found.iter().map(|(board, moves)| (Board::new(board).unwrap(), *moves)).collect()
}

static WHOLE: LazyLock<Vec<(Board, u32)>> = LazyLock::new(|| table(Board::ordered(3), u32::MAX));

fn board(text: &str) -> Board {
    text.parse().unwrap()
}

/// Also checks that the route is made of slides, and joins the ends.
fn solved(algorithm: Algorithm, start: Board, estimator: &Estimator) -> Solver {
    let puzzle = Puzzle::new(start, estimator.goal()).unwrap();
    let mut solver = Solver::new(algorithm, puzzle, usize::MAX);
    assert!(solver.advance(usize::MAX, estimator));
    let route = solver.route();
    assert_eq!([route[0], route[route.len() - 1]], [start, puzzle.goal()]);
    assert!(route.windows(2).all(|pair| slides(&tiles(pair[0])).contains(&tiles(pair[1]))));
    solver
}

#[test]
fn half_of_the_boards_can_be_solved_and_the_hardest_two_take_31_moves() {
    assert_eq!(WHOLE.len(), 181_440);
    assert_eq!(Vec::from_iter(WHOLE.iter().rev().take(3).map(|it| it.1)), [31, 31, 30]);
    // Tampering pairs these off with all the other boards.
    for &(board, _) in WHOLE.iter() {
        assert!(Puzzle::new(board, Board::ordered(3)).is_ok());
        assert!(Puzzle::new(board.tampered(), Board::ordered(3)).is_err());
    }
}

#[test]
fn each_heuristic_dominates_the_last_and_none_overestimates() {
    let middle = board("1 2 3 8 0 4 7 6 5");
    let snake = board("1 2 3 4 8 7 6 5 9 10 0 11 15 14 13 12");
    for boards in [&*WHOLE, &table(middle, 16), &table(snake, 11)] {
        let estimators = Heuristic::ALL.map(|heuristic| Estimator::built(heuristic, boards[0].0));
        for &(board, moves) in boards {
            let [misplaced, manhattan, patterns] =
                estimators.each_ref().map(|it| it.estimate(board));
            assert!([misplaced, manhattan, patterns, moves].is_sorted(), "{board}");
            assert_eq!(misplaced == 0, moves == 0);
        }
    }
}

#[test]
fn the_textbooks_board_has_the_textbooks_numbers() {
    let start = board("7 2 4 5 0 6 8 3 1");
    let estimate = |heuristic| Estimator::built(heuristic, Board::ordered(3)).estimate(start);
    assert_eq!([Heuristic::Misplaced, Heuristic::Manhattan].map(estimate), [8, 18]);
    assert!(WHOLE.contains(&(start, 26)));
}

#[test]
fn a_table_holds_the_fewest_moves_of_its_own_tiles() {
    let goal = board("3 1 2 6 4 5 7 8 0");
    let mut estimator = Estimator::new(Heuristic::Patterns, goal);
    while !estimator.build(100) {}
    let patterns = estimator.patterns().unwrap();
    assert_eq!([patterns.filled(), patterns.entries()], [2 * 9 * 8 * 7 * 6; 2]);

    for (index, group) in groups(goal).iter().enumerate() {
        let is_own = |tile: u32| group.contains(&(tile as u8));
        let masked = |tiles: &Tiles, gap: u32| {
            let mask = |&it: &u32| {
                if is_own(it) {
                    it
                } else if it == 0 {
                    gap
                } else {
                    99
                }
            };
            Tiles::from_iter(tiles.iter().map(mask))
        };
        let (mut settled, mut fewest) = (HashMap::new(), HashMap::new());
        let mut queue = VecDeque::from([(tiles(goal), 0)]);
        while let Some((board, moves)) = queue.pop_front() {
            if settled.insert(masked(&board, 0), ()).is_some() {
                continue;
            }
            let expected = *fewest.entry(masked(&board, 99)).or_insert(moves);
            assert_eq!(patterns.estimates(Board::new(&board).unwrap()).nth(index), Some(expected));
            for next in slides(&board) {
                match masked(&next, 99) == masked(&board, 99) {
                    true => queue.push_front((next, moves)),
                    false => queue.push_back((next, moves + 1)),
                }
            }
        }
        assert_eq!(fewest.len(), 9 * 8 * 7 * 6);
    }
}

#[test]
fn the_searches_agree_with_the_table_at_every_depth() {
    let estimators = Heuristic::ALL.map(|heuristic| Estimator::built(heuristic, Board::ordered(3)));
    for level in WHOLE.chunk_by(|one, other| one.1 == other.1) {
        let (start, moves) = level[level.len() / 2];
        let cost = |algorithm, heuristic: usize| {
            solved(algorithm, start, &estimators[heuristic]).cost().unwrap() as u32
        };
        assert_eq!(
            [cost(AStar, 1), cost(AStar, 2), cost(IdaStar, 1), cost(IdaStar, 2)],
            [moves; 4]
        );
        assert!(cost(Greedy, 1) >= moves);
        if moves <= 16 {
            let slow = [BreadthFirst, Dijkstra, IterativeDeepening, AStar, IdaStar];
            assert_eq!(slow.map(|algorithm| cost(algorithm, 0)), [moves; 5]);
        }
    }
}

#[test]
fn patterns_solve_a_15_puzzle_in_as_few_moves_as_manhattan_with_less_work() {
    let (goal, mut random) = (Board::gap_last(4), Rng::with_seed(1));
    let estimators =
        [Heuristic::Manhattan, Heuristic::Patterns].map(|it| Estimator::built(it, goal));
    assert_eq!(estimators[1].patterns().unwrap().filled(), 3 * 524_160);
    for _ in 0..8 {
        let start = goal.wandered(40, &mut random);
        let [manhattan, patterns] = estimators.each_ref().map(|it| solved(IdaStar, start, it));
        assert_eq!(manhattan.cost(), patterns.cost());
        assert!(patterns.searched() <= manhattan.searched());
    }
}

#[test]
fn slides_keep_a_15_puzzle_solvable_and_tampering_does_not() {
    let mut random = Rng::with_seed(2);
    for moves in 0..200 {
        let goal = Board::ordered(4).scrambled(&mut random);
        let start = goal.wandered(moves, &mut random);
        assert!(Puzzle::new(start, goal).and(Puzzle::new(start, Board::ordered(4))).is_ok());
        assert!(Puzzle::new(start.tampered(), goal).is_err());
    }
    let loyd = Puzzle::new(Board::gap_last(4).tampered(), Board::gap_last(4));
    assert_eq!(loyd, Err(Impossible::OddSum { inversions: 1, rows: 0 }));
}

#[test]
fn a_star_stops_within_its_limit_and_ida_star_needs_none() {
    let puzzle = Puzzle::new(WHOLE[WHOLE.len() - 1].0, Board::ordered(3)).unwrap();
    let estimator = Estimator::built(Heuristic::Manhattan, puzzle.goal());
    let [astar, ida] = [AStar, IdaStar].map(|algorithm| {
        let mut solver = Solver::new(algorithm, puzzle, 1000);
        while !solver.advance(77, &estimator) {
            assert!(solver.stored() <= if algorithm == AStar { 1000 } else { 3 * 31 });
        }
        solver
    });
    assert_eq!((astar.ending(), astar.rounds().count()), (Some(&Ending::OutOfMemory), 0));
    assert!((997..=1000).contains(&astar.stored()));

    assert_eq!(ida.cost(), Some(31));
    let first = estimator.estimate(puzzle.start());
    assert!(ida.rounds().map(|round| round.bound).eq((first..=31).step_by(2)));
    assert_eq!(ida.rounds().map(|round| round.searched).sum::<usize>(), ida.searched());
}

#[test]
fn a_board_is_read_however_it_is_written() {
    for text in [
        "7,2,4,5,0,6,8,3,1",
        "[[7, 2, 4], [5, None, 6], [8, 3, 1]]",
        "7 2 4\r\n5 _ 6\r\n8 3 1\r\n",
        "724506831",
        "724/5x6/831",
    ] {
        assert_eq!(board(text).to_string(), "7 2 4 5 0 6 8 3 1");
    }
}

#[test]
fn a_malformed_board_is_refused_by_naming_the_tile() {
    for (text, words) in [
        ("7 2 4 5 0 6 8 3 3", "tile 3 is there twice, in places 8 and 9, and tile 1 is missing"),
        ("7 2 4 5 0 6 8 3 0", "the gap (0) is there twice"),
        ("7 2 4 5 9 6 8 3 1", "tile 9 is too high for a board whose tiles go up to 8, and the gap"),
        ("7 2 4 5 0 six 8 3 1", "“six”, in place 6"),
        ("7 2 4 5 0 -6 8 3 1", "“-6”, in place 6"),
        ("7 2 4 5 0 6 8 3 1.5", "“1.5”, in place 9"),
        ("7 2 4 5 0 6 8 3", "this has 8: tile 1 is missing"),
        ("7 2 4 5 0 6 8 3 1 4", "this has 10: tile 4 is there twice"),
        ("7 2 4 5 0 6 8 3 1 9", "this has 10: tile 9 is spare"),
        ("wonderful", "“wonderful”, in place 1"),
        ("", "this has 0"),
    ] {
        let error = text.parse::<Board>().unwrap_err().to_string();
        assert!(error.contains(words), "{error}");
    }
}
