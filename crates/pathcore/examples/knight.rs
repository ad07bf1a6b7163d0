//! The fewest moves that take a knight across a chessboard. Changing search is changing one word.

use pathcore::{Algorithm, SearchError, search};

type Square = (i32, i32);

const LEAPS: [Square; 8] = [(1, 2), (2, 1), (2, -1), (1, -2), (-1, -2), (-2, -1), (-2, 1), (-1, 2)];

fn main() -> Result<(), SearchError> {
    let (start, goal) = ((0, 0), (7, 7));
    let moves = |&(x, y): &Square| {
        let squares = LEAPS.map(|(across, up)| (x + across, y + up)).into_iter();
        squares.filter(|(x, y)| (0..8).contains(x) && (0..8).contains(y)).map(|next| (next, 1))
    };
    // A leap covers three squares, so this never overestimates.
    let heuristic = |&(x, y): &Square| (x.abs_diff(goal.0) + y.abs_diff(goal.1)).div_ceil(3);

    for algorithm in [Algorithm::BreadthFirst, Algorithm::AStar, Algorithm::IdaStar] {
        let outcome = search(algorithm, start, moves, heuristic, |&square| square == goal)?;
        let name = |&(x, y): &Square| format!("{}{}", char::from(b'a' + x as u8), y + 1);
        let squares: Vec<_> = outcome.path().iter().map(name).collect();
        println!("{algorithm:13} expands {:2}: {}", outcome.searched, squares.join(" "));
        assert_eq!(outcome.cost(), Some(6));
    }
    Ok(())
}

#[test]
fn runs() {
    main().unwrap();
}
