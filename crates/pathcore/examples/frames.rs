//! A search spread over a game's frames. A gate shuts while it is paused, so it starts again.

use pathcore::{Algorithm, Cell, Grid, Query, Rules, Search};

const SIDE: u32 = 200;
const CELLS_A_FRAME: usize = 2000;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    // A wall down the middle, with a gate at each end.
    let is_wall = |x, y| x == SIDE / 2 && (1..SIDE - 1).contains(&y);
    let cells = (0..SIDE * SIDE).map(|node| (!is_wall(node % SIDE, node / SIDE)).then_some(1));
    let mut level = Grid::new(SIDE, SIDE, cells, Rules::EIGHT_WAY)?;
    let [start, goal, gate] = [(0, 50), (SIDE - 1, 50), (SIDE / 2, 0)]
        .map(|(x, y)| level.node(Cell::new(x, y)).expect("it is on the map"));

    let mut search = Search::new();
    search.begin(&Query::new(Algorithm::AStar, start, [goal]));
    for frame in 1.. {
        if frame == 2 {
            level.repaint([(gate, None)])?;
        }
        match search.advance(&level, &level.heuristic(&[goal]), CELLS_A_FRAME)? {
            None => println!("frame {frame}: {} cells so far", search.searched()),
            Some(outcome) => {
                println!("frame {frame}: a route of {} cells", outcome.path().len());
                assert!(outcome.route.is_some() && !outcome.path().contains(&gate));
                break;
            }
        }
    }
    Ok(())
}

#[test]
fn runs() {
    main().unwrap();
}
