//! From what code looked at to what it expanded.

use pathcore::Node;

use crate::{Walls, symptom::Trial};

/// How many times, up to `most`, the looks begin by going through every node in turn.
pub fn sweeps(trial: &Trial, most: usize) -> usize {
    let rounds = trial.reply.looks.chunks_exact(trial.case.names.len());
    rounds.take(most).take_while(|round| (0..).zip(*round).all(|(at, &look)| at == look)).count()
}

/// Each vertex whose neighbours it looked up, or each cell that it read, after up to `most` sweeps.
pub fn after_sweeps(trial: &Trial, most: usize) -> Vec<Node> {
    let case = &trial.case;
    let swept = sweeps(trial, most) * case.names.len();
    let looks = trial.reply.looks[swept..].iter().filter_map(|&look| Node::try_from(look).ok());
    let mut looks = Vec::from_iter(looks.filter(|look| case.nodes().contains(look)));
    // A harness does not repeat a look, so a sweep may have swallowed the first.
    if swept > 0 && case.walls.is_none() && looks.first() != Some(&case.start) {
        looks.insert(0, case.start);
    }
    looks
}

/// As they happened, repeats and all. The goal closes the list if the search got there.
pub fn expansions(trial: &Trial, looks: Vec<Node>) -> Vec<Node> {
    let case = &trial.case;
    let mut order = match &case.walls {
        Some(walls) => centres(walls, case.start, &looks),
        None => looks,
    };
    order.truncate(3 * case.names.len());
    if !trial.answer.is_empty() && trial.best().is_some() && !order.contains(&case.goal) {
        order.push(case.goal);
    }
    order
}

/// The cells that were expanded, as told by the runs of reads round each.
fn centres(walls: &Walls, start: Node, mut reads: &[Node]) -> Vec<Node> {
    let (mut centres, mut is_reached) = (Vec::new(), vec![false; walls.cells.len()]);
    let mut is_waiting = is_reached.clone();
    (is_reached[start as usize], is_waiting[start as usize]) = (true, true);
    while let Some(&first) = reads.first() {
        let run = |centre: Node| {
            let is_round = |&(at, read): &(usize, &Node)| {
                walls.neighbours(centre).any(|it| it == *read) && !reads[..at].contains(read)
            };
            reads.iter().enumerate().take_while(is_round).count()
        };
        let waiting = walls.neighbours(first).filter(|&cell| is_waiting[cell as usize]);
        let centre = waiting.max_by_key(|&cell| run(cell));
        let (read, rest) = reads.split_at(centre.map_or(1, run));
        if let Some(centre) = centre {
            centres.push(centre);
            is_waiting[centre as usize] = false;
            for cell in read.iter().map(|&cell| cell as usize).filter(|&cell| !walls.cells[cell]) {
                is_waiting[cell] |= !std::mem::replace(&mut is_reached[cell], true);
            }
        }
        reads = rest;
    }
    centres
}
