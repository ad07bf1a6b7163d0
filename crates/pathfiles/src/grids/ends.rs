//! Where the trip starts and ends: as the caller says, as the file marks, or by convention.

use std::collections::VecDeque;

use super::{
    reader::{Draft, Reader},
    stated,
};
use crate::{Error, ErrorKind, Format};
use pathcore::{Cell, End, Grid, Node, Space, Unit};

pub fn decide(reader: &mut Reader, draft: &Draft, unit: Unit) -> Result<(Cell, Vec<Cell>), Error> {
    let start = match (reader.options.from, &draft.starts.cells[..], &draft.starts.seen[..]) {
        (None, [first, second, ..], [one, other]) => {
            let lines = match [one, other].map(|marker| reader.line_of(marker)) {
                [one, other] if one == other => format!("both on line {one}"),
                [one, other] => format!("lines {one} and {other}"),
            };
            let cause = format!("there is more than one start: at {first} and {second} ({lines})");
            return Err(reader.refusal(other, cause));
        }
        (from, marked, _) => from.or(marked.first().copied()),
    };
    let goals = match reader.options.to {
        Some(to) => vec![to],
        None => {
            announce_separate_goals(reader, draft);
            draft.goals.cells.clone()
        }
    };
    let bad_end = |error| Error::from(error).with_kind(ErrorKind::BadEnd);
    if let Some(start) = start {
        draft.grid.end(End::Start, start).map_err(bad_end)?;
    }
    for &goal in &goals {
        unit.end(&draft.grid, &draft.grid, End::Goal, goal).map_err(bad_end)?;
    }
    match start {
        Some(start) if !goals.is_empty() => Ok((start, goals)),
        _ => {
            // Ends that are left to the reader are ones where the unit fits, if it fits anywhere.
            let places = unit.places(&draft.grid)?;
            let fits = (0..places.node_count() as Node).any(|node| places.terrain(node).is_some());
            unmarked(reader, draft, if fits { &places } else { &draft.grid }, start, goals)
        }
    }
}

fn announce_separate_goals(reader: &mut Reader, draft: &Draft) {
    let goals = &draft.goals.cells;
    // A trail of Pac-Man's dots adjoins, but is no one goal.
    let are_dots = draft.goals.seen == [".", "."];
    if draft.format != Format::Fourways && (are_dots || groups(goals).len() > 1) {
        reader.announce(format!("{} cells are marked as goals. The nearest wins.", goals.len()));
        suggest_goals(reader, goals.iter().copied());
    }
}

fn suggest_goals(reader: &mut Reader, goals: impl Iterator<Item = Cell>) {
    for goal in goals.take(4) {
        reader.suggest(format!("Go to {goal}"), |it| it.to = Some(goal));
    }
}

/// Supplies whichever ends are missing.
fn unmarked(
    reader: &mut Reader,
    draft: &Draft,
    grid: &Grid,
    start: Option<Cell>,
    goals: Vec<Cell>,
) -> Result<(Cell, Vec<Cell>), Error> {
    if start.is_none()
        && goals.is_empty()
        && let Some((start, goal)) = stated::ends(reader, grid)
    {
        return Ok((start, vec![goal]));
    }
    let mut gaps = draft.openings.clone().unwrap_or_else(|| openings(grid));
    gaps.retain(|gap| !gap.iter().any(|cell| start == Some(*cell) || goals.contains(cell)));
    let corners = corners(grid, 0).filter(|_| draft.format != Format::MovingAi);
    // In a matrix, open corners are surer ends than wide openings.
    if draft.format == Format::Matrix && corners.is_some() && start.is_none() && goals.is_empty() {
        gaps.retain(|gap| gap.len() == 1);
    }
    if let (Format::Numbers, Some((first, last))) = (draft.format, corners) {
        return Ok((start.unwrap_or(first), if goals.is_empty() { vec![last] } else { goals }));
    }

    let (first, last, how) = match (start, goals.first(), &gaps[..]) {
        (None, None, [entrance, exit]) => {
            let is_wide = entrance.len() > 1;
            (entrance[0], exit.clone(), is_wide.then_some("from the edge of a wide opening"))
        }
        (Some(_), _, [gap]) | (_, Some(_), [gap]) => (gap[0], gap.clone(), None),
        (Some(start), _, [_, _, ..]) if draft.format != Format::MovingAi => {
            let count = gaps.len();
            reader.announce(format!("No goal is marked. The nearest of {count} openings wins."));
            suggest_goals(reader, gaps.iter().map(|gap| gap[0]));
            return Ok((start, gaps.concat()));
        }
        (None, None, [entrance, .., exit]) if draft.format != Format::MovingAi => {
            (entrance[0], exit.clone(), Some("from the first opening in the border to the last"))
        }
        (start, goal, _) => {
            let inner = || self::corners(grid, 1).filter(|_| is_walled(grid));
            let inner = || inner().filter(|_| draft.format != Format::MovingAi);
            let known = start.or(goal.copied());
            let is_new =
                |&(first, last): &(Cell, Cell)| start != Some(last) && goal != Some(&first);
            match corners.or_else(inner).filter(is_new) {
                Some((first, last)) => (first, vec![last], Some("by the corners")),
                None => {
                    let (first, last) = far_apart(grid, known)?;
                    (first, vec![last], Some("between cells that are far apart and connected"))
                }
            }
        }
    };

    let missing = match (start, goals.is_empty()) {
        (None, true) => "start or goal",
        (None, false) => "start",
        (Some(_), _) => "goal",
    };
    let (start, goals) = (start.unwrap_or(first), if goals.is_empty() { last } else { goals });
    if let Some(how) = how {
        let goal = goals[0];
        let trip = format!("{how}: {start} to {goal}");
        reader.announce(format!("No {missing} is marked, so the trip runs {trip}."));
        if start != goal {
            reader.suggest("Swap the ends", |it| (it.from, it.to) = (Some(goal), Some(start)));
        }
    }
    Ok((start, goals))
}

fn is_open(grid: &Grid, cell: Cell) -> bool {
    grid.node(cell).and_then(|node| grid.terrain(node)).is_some()
}

/// The top left and bottom right cells, `inset` from the edge, if both are open.
fn corners(grid: &Grid, inset: u32) -> Option<(Cell, Cell)> {
    let last =
        Cell::new(grid.width().checked_sub(1 + inset)?, grid.height().checked_sub(1 + inset)?);
    let first = Cell::new(inset, inset);
    (is_open(grid, first) && is_open(grid, last)).then_some((first, last))
}

/// The outermost cells, in reading order.
fn rim(grid: &Grid) -> impl Iterator<Item = Cell> {
    let (right, bottom) = (grid.width() - 1, grid.height() - 1);
    (0..=bottom).flat_map(move |y| {
        let step = if y == 0 || y == bottom { 1 } else { right.max(1) };
        (0..=right).step_by(step as usize).map(move |x| Cell::new(x, y))
    })
}

fn is_walled(grid: &Grid) -> bool {
    let open = rim(grid).filter(|&cell| is_open(grid, cell)).count();
    grid.width().min(grid.height()) > 2 && open * 3 <= rim(grid).count()
}

/// The gaps in the border. A grid with no border has none.
fn openings(grid: &Grid) -> Vec<Vec<Cell>> {
    let open = rim(grid).filter(|&cell| is_open(grid, cell));
    if is_walled(grid) { groups(&open.collect::<Vec<_>>()) } else { Vec::new() }
}

/// Parts `cells`, which are in reading order, into groups that adjoin.
pub fn groups(cells: &[Cell]) -> Vec<Vec<Cell>> {
    let mut is_placed = vec![false; cells.len()];
    let mut groups = Vec::new();
    for first in 0..cells.len() {
        let mut group = Vec::new();
        let mut waiting = vec![first];
        while let Some(at) = waiting.pop() {
            if !std::mem::replace(&mut is_placed[at], true) {
                let Cell { x, y } = cells[at];
                group.push(cells[at]);
                let beside =
                    [(y, x + 1), (y + 1, x), (y, x.wrapping_sub(1)), (y.wrapping_sub(1), x)];
                let find = |key| cells.binary_search_by_key(key, |it| (it.y, it.x)).ok();
                waiting.extend(beside.iter().filter_map(find));
            }
        }
        groups.extend((!group.is_empty()).then_some(group));
    }
    groups
}

/// Two ends of the largest open area or, twice, the cell farthest from a `known` end.
fn far_apart(grid: &Grid, known: Option<Cell>) -> Result<(Cell, Cell), Error> {
    let farthest = |from| flood(grid, from, &mut vec![false; grid.node_count()]).1;
    if let Some(known) = known.and_then(|cell| grid.node(cell)) {
        let far = grid.cell(farthest(known));
        return Ok((far, far));
    }
    let (_, one) =
        largest_region(grid).ok_or_else(|| Error::new(ErrorKind::Empty, "every cell is a wall"))?;
    let other = farthest(one);
    Ok((grid.cell(one.min(other)), grid.cell(one.max(other))))
}

/// Its number of cells, and one that is far from its first.
pub fn largest_region(grid: &Grid) -> Option<(usize, Node)> {
    let mut seen = vec![false; grid.node_count()];
    let open = (0..grid.node_count() as Node).filter(|&node| grid.terrain(node).is_some());
    open.fold(None, |largest, node| {
        if seen[node as usize] { largest } else { largest.max(Some(flood(grid, node, &mut seen))) }
    })
}

/// How many cells `from` can reach, and the one that is the most moves away.
/// A `Search` would answer too, with twenty times the memory.
pub fn flood(grid: &Grid, from: Node, seen: &mut [bool]) -> (usize, Node) {
    seen[from as usize] = true;
    let mut waiting = VecDeque::from([from]);
    let mut reached = (0, from);
    while let Some(node) = waiting.pop_front() {
        reached = (reached.0 + 1, node);
        grid.for_each_successor(node, |next, _| {
            if !std::mem::replace(&mut seen[next as usize], true) {
                waiting.push_back(next);
            }
        });
    }
    reached
}
