//! Sorting with little code. Each use of the standard sorts adds about 6 kB to the site's wasm.

use std::collections::BinaryHeap;

pub fn sorted<T: Ord>(items: impl IntoIterator<Item = T>) -> Vec<T> {
    items.into_iter().collect::<BinaryHeap<_>>().into_sorted_vec()
}

/// Items with equal keys keep their order.
pub fn sorted_by<T: Copy>(items: &[T], key: impl Fn(T) -> (usize, usize)) -> Vec<T> {
    let order = sorted(items.iter().enumerate().map(|(at, &item)| (key(item), at)));
    order.into_iter().map(|(_, at)| items[at]).collect()
}

/// The key that puts cells in reading order.
pub fn reading_order(cell: pathcore::Cell) -> (usize, usize) {
    (cell.y as usize, cell.x as usize)
}
