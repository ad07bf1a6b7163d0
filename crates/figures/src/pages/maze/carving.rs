//! The carver's trace: where its head stood at each step, and what follows from that.

use std::iter::successors;

use pathcore::{Maze, Node};

use super::recipe::{Recipe, START};

#[derive(Debug)]
pub struct Carving {
    pub maze: Maze,
    heads: Vec<Node>,
    pub rooms: Vec<Room>,
    /// The rooms in the order that they were carved.
    pub order: Vec<Node>,
}

#[derive(Clone, Copy, Debug)]
pub struct Room {
    /// The room from which it was broken into.
    pub parent: Option<Node>,
    /// How many rooms were carved before it.
    pub rank: usize,
    /// The steps at which it was pushed on to the stack and popped from it.
    pub pushed: usize,
    pub popped: usize,
}

impl Room {
    pub fn is_dead_end(&self) -> bool {
        self.popped == self.pushed + 1
    }
}

impl Carving {
    pub fn new(recipe: &Recipe) -> Self {
        let (maze, heads) = Maze::carve_traced(recipe.width, recipe.height, recipe.seed.into())
            .expect("a recipe's sizes lie within a maze's");
        let first = Room { parent: None, rank: 0, pushed: 0, popped: heads.len() };
        let mut rooms = vec![first; (recipe.width * recipe.height) as usize];
        let mut order = vec![START];
        for (step, pair) in (1..).zip(heads.windows(2)) {
            let (from, to) = (pair[0], pair[1]);
            if rooms[from as usize].parent == Some(to) {
                rooms[from as usize].popped = step;
            } else {
                rooms[to as usize] =
                    Room { parent: Some(from), rank: order.len(), pushed: step, ..first };
                order.push(to);
            }
        }
        Self { maze, heads, rooms, order }
    }

    /// The last step pops the first room, and leaves the stack empty.
    pub fn steps(&self) -> usize {
        self.heads.len()
    }

    pub fn room(&self, node: Node) -> Room {
        self.rooms[node as usize]
    }

    pub fn head(&self, step: usize) -> Option<Node> {
        self.heads.get(step).copied()
    }

    /// The rooms carved by `step`, in order.
    pub fn carved(&self, step: usize) -> &[Node] {
        &self.order[..self.order.partition_point(|&node| self.room(node).pushed <= step)]
    }

    /// The stack at `step`, from the bottom up.
    pub fn thread(&self, step: usize) -> Vec<Node> {
        self.head(step).map(|head| self.path_to(head)).unwrap_or_default()
    }

    /// The thread as it lies while the head is in `node`.
    pub fn path_to(&self, node: Node) -> Vec<Node> {
        let mut way: Vec<_> = successors(Some(node), |&room| self.room(room).parent).collect();
        way.reverse();
        way
    }

    /// Whether `step` wound the thread in.
    pub fn rewinds(&self, step: usize) -> bool {
        self.head(step).is_none_or(|head| self.room(head).pushed != step)
    }

    /// The head's way back from its last dead end, if `step` is part of a rewind.
    pub fn rewound(&self, step: usize) -> &[Node] {
        let dead_end = (0..=step).rfind(|&earlier| !self.rewinds(earlier)).unwrap_or(step);
        self.heads.get(dead_end..=step).filter(|way| way.len() > 1).unwrap_or_default()
    }

    pub fn dead_ends(&self) -> impl Iterator<Item = Node> {
        self.order.iter().copied().filter(|&node| self.room(node).is_dead_end())
    }

    /// A, B, C… in the order of carving, for mazes small enough to be lettered.
    pub fn letter(&self, node: Node) -> char {
        ('A'..='Z').nth(self.room(node).rank).unwrap_or('?')
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_step_is_one_push_or_one_pop() {
        for seed in 0..20 {
            let carving = Carving::new(&Recipe::new(9, seed));
            let mut stack = vec![START];
            for step in 1..=carving.steps() {
                if carving.rewinds(step) {
                    assert_eq!(stack.pop().map(|room| carving.room(room).popped), Some(step));
                } else {
                    stack.extend(carving.carved(step).last());
                }
                assert_eq!(carving.thread(step), stack);
            }
            assert_eq!((stack.len(), carving.order.len()), (0, 54));
        }
    }
}
