//! The searches as a student would write them: whole paths in a list, and recursion.

use course::{CourseRules, Neighbours};
use pathcore::{Algorithm, FirstLimit, GoalTest, Revisit, Stop, Ties};

pub struct Reference {
    /// From, to and weight, as listed.
    pub arcs: Vec<(u32, u32, i64)>,
    pub names: Vec<String>,
    pub estimates: Vec<i64>,
    pub goals: Vec<u32>,
    pub algorithm: Algorithm,
    pub rules: CourseRules,
    pub limit: usize,
}

#[derive(Clone)]
struct Path {
    nodes: Vec<u32>,
    cost: i64,
    serial: i64,
}

impl Path {
    fn end(&self) -> u32 {
        *self.nodes.last().unwrap()
    }

    fn then(&self, to: u32, weight: i64, serial: i64) -> Self {
        Self { nodes: [&self.nodes[..], &[to]].concat(), cost: self.cost + weight, serial }
    }
}

/// The order of expansion, and the route with its cost.
pub type Outcome = (Vec<u32>, Option<(Vec<u32>, i64)>);

fn root(node: u32) -> Path {
    Path { nodes: vec![node], cost: 0, serial: 0 }
}

impl Reference {
    /// From vertex 0.
    pub fn solve(&self) -> Outcome {
        let mut order = Vec::new();
        let found = match self.algorithm {
            Algorithm::IterativeDeepening | Algorithm::IdaStar => self.deepen(&mut order),
            Algorithm::Bidirectional => self.bidirectional(&mut order),
            _ => self.with_a_list(&mut order),
        };
        (order, found.map(|path| (path.nodes, path.cost)))
    }

    fn steps(&self, from: u32) -> Vec<(u32, i64)> {
        self.in_order(
            self.arcs.iter().filter(|arc| arc.0 == from).map(|arc| (arc.1, arc.2)).collect(),
        )
    }

    fn in_order(&self, mut steps: Vec<(u32, i64)>) -> Vec<(u32, i64)> {
        match self.rules.neighbours {
            Neighbours::Name => steps.sort(),
            Neighbours::Reverse => steps.sort_by_key(|&(to, weight)| (-i64::from(to), weight)),
            Neighbours::Listed => {}
            Neighbours::ReverseListed => steps.reverse(),
        }
        steps
    }

    fn estimate(&self, node: u32) -> i64 {
        let uses_heuristic =
            [Algorithm::AStar, Algorithm::Greedy, Algorithm::IdaStar].contains(&self.algorithm);
        if uses_heuristic && !self.goals.is_empty() { self.estimates[node as usize] } else { 0 }
    }

    fn is_before(&self, one: &Path, other: &Path) -> bool {
        let key = |path: &Path| {
            let estimate = self.estimate(path.end());
            let priority =
                if self.algorithm == Algorithm::Greedy { estimate } else { path.cost + estimate };
            let (tie, name) = match self.rules.ties {
                Ties::Heuristic => (estimate, ""),
                Ties::Name => (0, ""),
                Ties::Oldest => (path.serial, ""),
                Ties::Newest => (-path.serial, ""),
                Ties::Cost => (path.cost, ""),
                Ties::Heap => return (priority, path.cost, "", 0, 0),
                Ties::Ranked => (0, self.names[path.end() as usize].as_str()),
            };
            (priority, tie, name, path.end(), path.serial)
        };
        key(one) < key(other)
    }

    /// Python's `heappush`.
    fn push(&self, heap: &mut Vec<Path>, path: Path) {
        heap.push(path);
        let last = heap.len() - 1;
        self.rise(heap, last);
    }

    fn rise(&self, heap: &mut [Path], mut at: usize) {
        while at > 0 && self.is_before(&heap[at], &heap[(at - 1) / 2]) {
            heap.swap(at, (at - 1) / 2);
            at = (at - 1) / 2;
        }
    }

    /// Python's `heappop`: the last entry sinks from the top to a leaf, and then rises.
    fn pop(&self, heap: &mut Vec<Path>) -> Path {
        let (top, mut at) = (heap.swap_remove(0), 0);
        while 2 * at + 1 < heap.len() {
            let left = 2 * at + 1;
            let goes_right = left + 1 < heap.len() && !self.is_before(&heap[left], &heap[left + 1]);
            heap.swap(at, left + usize::from(goes_right));
            at = left + usize::from(goes_right);
        }
        self.rise(heap, at);
        top
    }

    fn is_goal(&self, test: GoalTest, path: &Path) -> bool {
        self.rules.goal_test == test && self.goals.contains(&path.end())
    }

    fn with_a_list(&self, order: &mut Vec<u32>) -> Option<Path> {
        let (mut open, mut known, mut serial) = (vec![root(0)], vec![root(0)], 0);
        let CourseRules { revisit, .. } = self.rules;
        let is_stack = self.algorithm == Algorithm::DepthFirst;
        let is_sorted = !is_stack && self.algorithm != Algorithm::BreadthFirst;
        let is_tree = [Revisit::Always, Revisit::Path].contains(&revisit);
        let is_finite = [Revisit::Never, Revisit::Pushed].contains(&revisit);
        if self.is_goal(GoalTest::Generated, &open[0]) {
            return open.pop();
        }
        while !open.is_empty() && (is_finite || order.len() < self.limit) {
            let path = if is_sorted { self.pop(&mut open) } else { open.remove(0) };
            let is_outdone = |other: &Path| other.end() == path.end() && other.cost < path.cost;
            if (is_finite && order.contains(&path.end()))
                || (is_sorted && !is_tree && known.iter().any(is_outdone))
            {
                continue;
            }
            order.push(path.end());
            if self.is_goal(GoalTest::Expanded, &path) {
                return Some(path);
            }
            let mut pushed = 0;
            for (to, weight) in self.steps(path.end()) {
                serial += 1;
                let next = path.then(to, weight, serial);
                let rivals = || known.iter().filter(|other| other.end() == to);
                let is_cheaper = rivals().all(|other| next.cost < other.cost);
                let joins = match (revisit, self.algorithm) {
                    (Revisit::Always, _) | (Revisit::Never, Algorithm::DepthFirst) => true,
                    (Revisit::Path, _) => !path.nodes.contains(&to),
                    (Revisit::Cheaper, _) => is_cheaper,
                    (_, Algorithm::Dijkstra | Algorithm::AStar) => {
                        is_cheaper && !order.contains(&to)
                    }
                    _ => rivals().count() == 0,
                };
                if !joins {
                    continue;
                } else if self.is_goal(GoalTest::Generated, &next) {
                    return Some(next);
                }
                known.extend((!is_tree).then(|| next.clone()));
                if is_stack {
                    open.insert(pushed, next);
                    pushed += 1;
                } else if is_sorted {
                    self.push(&mut open, next);
                } else {
                    open.push(next);
                }
            }
        }
        None
    }

    fn size(&self, path: &Path) -> i64 {
        match self.algorithm {
            Algorithm::IterativeDeepening => path.nodes.len() as i64 - 1,
            _ => path.cost + self.estimate(path.end()),
        }
    }

    fn deepen(&self, order: &mut Vec<u32>) -> Option<Path> {
        if self.is_goal(GoalTest::Generated, &root(0)) {
            return Some(root(0));
        }
        let mut bound = self.size(&root(0)) + i64::from(self.rules.first_limit == FirstLimit::One);
        while order.len() < self.limit {
            let mut over = Vec::new();
            if let Some(path) = self.dive(&root(0), bound, order, &mut vec![root(0)], &mut over) {
                return Some(path);
            }
            let is_done =
                self.arcs.iter().all(|arc| !order.contains(&arc.0) || order.contains(&arc.1));
            bound = over.into_iter().min().filter(|_| !self.goals.is_empty() || !is_done)?;
        }
        None
    }

    fn dive(
        &self,
        path: &Path,
        bound: i64,
        order: &mut Vec<u32>,
        seen: &mut Vec<Path>,
        over: &mut Vec<i64>,
    ) -> Option<Path> {
        let better = |seen: &[Path], next: &Path, by: i64| {
            seen.iter()
                .any(|other| other.end() == next.end() && self.size(other) + by <= self.size(next))
        };
        let is_outdone = self.rules.revisit == Revisit::Cheaper && better(seen, path, 1);
        if order.len() >= self.limit || is_outdone {
            return None;
        }
        order.push(path.end());
        if self.is_goal(GoalTest::Expanded, path) {
            return Some(path.clone());
        }
        let mut children = Vec::new();
        for (to, weight) in self.steps(path.end()) {
            let next = path.then(to, weight, 0);
            match self.rules.revisit {
                Revisit::Never if path.nodes.contains(&to) => {}
                Revisit::Cheaper if better(seen, &next, 0) => {}
                _ if self.size(&next) > bound => over.push(self.size(&next)),
                _ if self.is_goal(GoalTest::Generated, &next) => return Some(next),
                _ => {
                    seen.push(next.clone());
                    children.push(next);
                }
            }
        }
        children.iter().find_map(|child| self.dive(child, bound, order, seen, over))
    }

    fn bidirectional(&self, order: &mut Vec<u32>) -> Option<Path> {
        let (mut open, mut serial) = ([vec![root(0)], Vec::new()], 0);
        for &goal in &self.goals {
            serial += 1;
            self.push(&mut open[1], Path { serial, ..root(goal) });
        }
        let mut known = open.clone();
        let mut best = self.goals.contains(&0).then(|| root(0));
        let stop = self.rules.stop;
        loop {
            let is_stale = |side: usize, path: &Path| {
                known[side].iter().all(|best| best.serial != path.serial)
            };
            for (side, heap) in open.iter_mut().enumerate().filter(|_| stop != Stop::Past) {
                while heap.first().is_some_and(|top| is_stale(side, top)) {
                    self.pop(heap);
                }
            }
            let [Some(ahead), Some(behind)] =
                [0, 1].map(|side| open[side].first().map(|top| top.cost))
            else {
                break;
            };
            if best.as_ref().is_some_and(|best| match stop {
                Stop::Sum => ahead + behind >= best.cost,
                Stop::Past => ahead + behind > best.cost,
                Stop::Middle => {
                    [ahead, behind].iter().all(|cost| 2 * cost >= best.cost)
                        || [ahead, behind].iter().any(|&cost| cost >= best.cost)
                        || self.arcs.iter().all(|arc| arc.2 >= best.cost)
                }
            }) {
                break;
            }
            let side = usize::from(behind < ahead || (behind == ahead && stop == Stop::Past));
            let path = self.pop(&mut open[side]);
            if is_stale(side, &path) {
                continue;
            }
            order.push(path.end());
            let arcs = self.arcs.iter().map(|&(from, to, weight)| {
                if side == 0 { (from, to, weight) } else { (to, from, weight) }
            });
            let steps = arcs.filter(|arc| arc.0 == path.end()).map(|arc| (arc.1, arc.2));
            let mut steps = self.in_order(steps.collect());
            if side == 1
                && matches!(self.rules.neighbours, Neighbours::Listed | Neighbours::ReverseListed)
            {
                let own = self.steps(path.end());
                steps.sort_by_key(|step| {
                    own.iter().position(|it| it.0 == step.0).unwrap_or(usize::MAX)
                });
            }
            for (to, weight) in steps {
                serial += 1;
                let next = path.then(to, weight, serial);
                if known[side].iter().any(|old| old.end() == to && old.cost <= next.cost) {
                    continue;
                }
                known[side].retain(|old| old.end() != to);
                known[side].push(next.clone());
                self.push(&mut open[side], next);
                let half = |side: usize| known[side].iter().find(|path| path.end() == to);
                if let Some((ahead, behind)) = half(0).zip(half(1))
                    && best.as_ref().is_none_or(|best| ahead.cost + behind.cost < best.cost)
                {
                    let nodes = ahead
                        .nodes
                        .iter()
                        .chain(behind.nodes.iter().rev().skip(1))
                        .copied()
                        .collect();
                    best = Some(Path { nodes, cost: ahead.cost + behind.cost, serial });
                }
            }
        }
        best
    }

    /// Bellman–Ford's costs after each pass over every edge, and whether the last still changed any.
    pub fn passes(&self) -> (Vec<Vec<Option<i64>>>, bool) {
        let count = self.estimates.len();
        let mut arcs = self.arcs.clone();
        match self.rules.neighbours {
            Neighbours::Name => arcs.sort(),
            Neighbours::Reverse => {
                arcs.sort_by_key(|&(from, to, weight)| (-i64::from(from), -i64::from(to), weight))
            }
            Neighbours::Listed => {}
            Neighbours::ReverseListed => arcs.reverse(),
        }
        let mut rows = vec![(0..count).map(|node| (node == 0).then_some(0)).collect::<Vec<_>>()];
        for _ in 0..count {
            let mut costs = rows[rows.len() - 1].clone();
            for &(from, to, weight) in &arcs {
                let tentative = costs[from as usize].map(|cost| cost + weight);
                costs[to as usize] = tentative.into_iter().chain(costs[to as usize]).min();
            }
            rows.push(costs);
            if rows[rows.len() - 1] == rows[rows.len() - 2] {
                return (rows, false);
            }
        }
        (rows, true)
    }
}
