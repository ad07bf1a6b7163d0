//! The engine behind plain numbers, so that Node can call it with no generated script.

mod contest;

use std::cell::RefCell;

use pathcore::{Algorithm, Grid, Node, Query, Rules, Search};

use contest::Jumpers;

thread_local! {
    static JUMPERS: RefCell<Option<Jumpers>> = RefCell::default();
    static COSTS: RefCell<Vec<Option<u32>>> = RefCell::default();
    static WORLD: RefCell<Option<(Grid, Search)>> = RefCell::default();
}

/// A negative cost is a wall.
#[unsafe(no_mangle)]
pub extern "C" fn add_cell(cost: i32) {
    COSTS.with_borrow_mut(|costs| costs.push(cost.try_into().ok()));
}

/// Makes a grid of the cells added since the last one.
#[unsafe(no_mangle)]
pub extern "C" fn make_grid(width: u32, height: u32, decimals: u32) {
    let grid = Grid::with_decimals(width, height, COSTS.take(), decimals, Rules::EIGHT_WAY);
    JUMPERS.set(grid.as_ref().ok().and_then(Jumpers::on));
    WORLD.set(grid.ok().map(|grid| (grid, Search::new())));
}

/// The cost of A*'s route, or NaN.
#[unsafe(no_mangle)]
pub extern "C" fn astar(from: Node, to: Node) -> f64 {
    let cost = WORLD.with_borrow_mut(|world| {
        let (grid, search) = world.as_mut()?;
        let query = Query::new(Algorithm::AStar, from, [to]);
        Some(grid.real_cost(search.run(grid, &grid.heuristic(&[to]), &query).ok()?.cost()?))
    });
    cost.unwrap_or(f64::NAN)
}

/// The cost of the route that one of the [`Jumpers`] finds, or NaN.
#[unsafe(no_mangle)]
pub extern "C" fn jump(contestant: usize, from: Node, to: Node) -> f64 {
    let run =
        |grid: &Grid| JUMPERS.with_borrow_mut(|all| all.as_mut()?.run(grid, contestant, from, to));
    WORLD.with_borrow(|world| run(&world.as_ref()?.0)).unwrap_or(f64::NAN)
}
