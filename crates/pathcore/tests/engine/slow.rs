//! The rules again, in floats, with no queue and nothing clever: Bellman–Ford.

use std::collections::HashMap;

use pathcore::{Cell, Charge, Corners, Moves, Stagger};

use crate::worlds::World;

/// The cost of one move, or `None` if it is illegal.
pub fn move_cost(world: &World, from: Cell, to: Cell) -> Option<f64> {
    let cost = |x: u32, y: u32| world.rows.get(y as usize)?.get(x as usize)?.map(f64::from);
    let (left, entered) = (cost(from.x, from.y)?, cost(to.x, to.y)?);
    let length = match (from.x.abs_diff(to.x), from.y.abs_diff(to.y)) {
        _ if matches!(world.rules.moves, Moves::Six(_)) => {
            close(straight_line(world, from, to), 1.0).then_some(1.0)?
        }
        (0, 1) | (1, 0) => 1.0,
        (1, 1) if world.rules.moves == Moves::Eight => {
            let open = [cost(from.x, to.y), cost(to.x, from.y)].iter().flatten().count();
            let needed = match world.corners {
                Corners::Never => 2,
                Corners::One => 1,
                Corners::Always => 0,
            };
            (open >= needed).then(|| 2_f64.sqrt())?
        }
        _ => return None,
    };
    Some(length * if world.rules.charge == Charge::Mean { (left + entered) / 2.0 } else { entered })
}

/// Between two centres, where neighbours are 1 apart.
pub fn straight_line(world: &World, from: Cell, to: Cell) -> f64 {
    let centre = |Cell { x, y }: Cell| {
        let (x, y, pitch) = (f64::from(x), f64::from(y), 0.75_f64.sqrt());
        match world.rules.moves {
            Moves::Six(Stagger::OddRows) => (x + y % 2.0 / 2.0, y * pitch),
            Moves::Six(Stagger::EvenRows) => (x - y % 2.0 / 2.0, y * pitch),
            Moves::Six(Stagger::OddColumns) => (x * pitch, y + x % 2.0 / 2.0),
            Moves::Six(Stagger::EvenColumns) => (x * pitch, y - x % 2.0 / 2.0),
            Moves::Four | Moves::Eight => (x, y),
        }
    };
    (centre(from).0 - centre(to).0).hypot(centre(from).1 - centre(to).1)
}

fn lowest(world: &World, price: impl Fn(f64) -> f64) -> HashMap<Cell, f64> {
    let mut best = HashMap::from([(world.from, 0.0)]);
    loop {
        let before = best.clone();
        for (&from, &so_far) in &before {
            for y in from.y.saturating_sub(1)..=from.y + 1 {
                for x in from.x.saturating_sub(1)..=from.x + 1 {
                    if let Some(cost) = move_cost(world, from, Cell::new(x, y)) {
                        let known = best.entry(Cell::new(x, y)).or_insert(f64::INFINITY);
                        *known = known.min(so_far + price(cost));
                    }
                }
            }
        }
        if best == before {
            return best;
        }
    }
}

/// The lowest cost of every cell that the start can reach.
pub fn costs(world: &World) -> HashMap<Cell, f64> {
    lowest(world, |cost| cost)
}

pub fn cheapest(world: &World) -> Option<f64> {
    costs(world).get(&world.to).copied()
}

pub fn fewest_moves(world: &World) -> Option<usize> {
    lowest(world, |_| 1.0).get(&world.to).map(|&moves| moves as usize)
}

pub fn close(one: f64, other: f64) -> bool {
    (one - other).abs() <= 1e-8 * one.max(1.0)
}
