//! All the trials of one function, and what can be told of its order from watching it look.

use pathcore::{Algorithm, Node};

use crate::{
    Subject, looks,
    model::{Model, Order},
    symptom::{Symptom, Trial},
};

pub struct Evidence {
    pub subject: Subject,
    /// The smallest first.
    pub trials: Vec<Trial>,
    /// How many times the code looks over the whole input before it searches, as to check it.
    sweeps: usize,
    /// Whether its looks tell its order. They do not if it searches a copy of its own making.
    pub is_watched: bool,
}

impl Evidence {
    pub fn new(subject: Subject, trials: Vec<Trial>) -> Self {
        // Where the first vertex is not the start, a sweep cannot be mistaken for a search.
        let telling = trials.iter().filter(|it| it.is_journey() && it.case.start != 0);
        let sweeps = telling.map(|trial| looks::sweeps(trial, usize::MAX)).min().unwrap_or(0);
        let mut evidence = Self { subject, trials, sweeps, is_watched: true };
        let has_order = |trial| evidence.first_looks(trial).len() > 1;
        evidence.is_watched = evidence.trials.iter().any(has_order)
            && evidence.trials.iter().all(|trial| evidence.grows_from_start(trial));
        evidence
    }

    pub fn is_grid(&self) -> bool {
        self.subject.form == crate::Form::Grid
    }

    pub fn failures(&self) -> impl Iterator<Item = &Trial> + Clone {
        self.trials.iter().filter(|trial| trial.symptom.is_some())
    }

    pub fn has(&self, symptom: Symptom) -> bool {
        self.trials.iter().any(|trial| trial.symptom == Some(symptom))
    }

    /// What it looked at, each only once and only if the start leads there.
    pub fn first_looks(&self, trial: &Trial) -> Vec<Node> {
        let mut is_new = Vec::from_iter(trial.distances.iter().map(Option::is_some));
        if self.is_grid() {
            // Much code begins by making sure that these are open.
            (is_new[trial.case.start as usize], is_new[trial.case.goal as usize]) = (false, false);
        }
        let mut looks = looks::after_sweeps(trial, self.sweeps);
        looks.retain(|&node| std::mem::replace(&mut is_new[node as usize], false));
        looks
    }

    /// Code on a grid reads a cell as it reaches it, and not as it expands it.
    pub fn order<'a>(&self, first_looks: &'a [Node]) -> Order<'a> {
        if self.is_grid() {
            Order::Discoveries(first_looks)
        } else {
            Order::Expansions(first_looks)
        }
    }

    /// `None` if its looks do not tell them.
    pub fn expansions(&self, trial: &Trial) -> Option<Vec<Node>> {
        self.is_watched.then(|| looks::expansions(trial, looks::after_sweeps(trial, self.sweeps)))
    }

    /// Whether `model` ranks its frontier as the code did, on every tree.
    pub fn ranks_like(&self, model: Model) -> bool {
        let mut trees = self.trials.iter().rev().filter(|trial| trial.case.is_tree());
        self.is_watched && trees.all(|trial| self.allows(model, trial))
    }

    pub fn allows(&self, model: Model, trial: &Trial) -> bool {
        model.allows(&trial.case, self.order(&self.first_looks(trial)))
    }

    /// Whether the trial has this symptom, be it in the result or in the order.
    pub fn shows(&self, trial: &Trial, symptom: Symptom) -> bool {
        match symptom {
            Symptom::Wasteful => trial.symptom.is_none() && self.wasted(trial).is_some(),
            Symptom::OutOfOrder => {
                let right = Model::right(self.subject.algorithm);
                trial.symptom.is_none() && trial.case.is_tree() && !self.allows(right, trial)
            }
            _ => trial.symptom == Some(symptom),
        }
    }

    /// Something that it looked at, and that Dijkstra must but no A\* would.
    pub fn wasted(&self, trial: &Trial) -> Option<Node> {
        let (case, best) = (&trial.case, trial.best()?);
        let distance = |node: Node| trial.distances[node as usize];
        let is_beyond =
            |node: Node| distance(node).is_none_or(|g| g + case.heuristic[node as usize] > best);
        let looks = self.first_looks(trial);
        case.nodes().find(|&node| {
            let is_read_anyway = self.is_grid() && case.arcs_from(node).any(|it| !is_beyond(it.to));
            distance(node).is_some_and(|distance| distance < best)
                && is_beyond(node)
                && !is_read_anyway
                && (!self.is_watched || looks.contains(&node))
        })
    }

    /// Whether it looked at all that Dijkstra must, every time.
    pub fn floods(&self) -> bool {
        let floods = |trial: &Trial| {
            let looks = self.first_looks(trial);
            let is_due = |&node: &Node| {
                trial.distances[node as usize].is_some_and(|distance| Some(distance) < trial.best())
                    && node != trial.case.start
                    && trial.case.arcs_from(node).next().is_some()
            };
            trial.case.nodes().filter(is_due).all(|node| looks.contains(&node))
        };
        self.subject.algorithm == Algorithm::AStar
            && self.is_watched
            && self.trials.iter().all(floods)
    }

    /// Whether it always went outwards from the start, the nearest first.
    pub fn goes_by_distance(&self) -> bool {
        let is_sorted = |trial: &Trial| {
            self.first_looks(trial).iter().map(|&node| trial.distances[node as usize]).is_sorted()
        };
        self.is_watched && self.trials.iter().all(is_sorted)
    }

    /// Whether it goes over the same ground in rounds, as iterative deepening does.
    pub fn deepens(&self) -> bool {
        let most = if self.is_grid() { 8 } else { 1 };
        self.trials.iter().filter(|trial| trial.case.is_tree()).any(|trial| {
            let looks = looks::after_sweeps(trial, self.sweeps);
            let first = self.first_looks(trial).first().copied();
            looks.iter().filter(|&&look| Some(look) == first).count() > most
        })
    }

    /// Whether each vertex that it looked at had been reached from an earlier one.
    fn grows_from_start(&self, trial: &Trial) -> bool {
        let case = &trial.case;
        if trial.symptom.is_some() && trial.symptom != Some(Symptom::Costlier) {
            return true;
        }
        let mut is_reached = vec![false; case.names.len()];
        is_reached[case.start as usize] = true;
        let ends = if self.is_grid() { &[case.start, case.goal][..] } else { &[] };
        ends.iter().copied().chain(self.first_looks(trial)).all(|node| {
            case.arcs_from(node).for_each(|arc| is_reached[arc.to as usize] = true);
            is_reached[node as usize] || ends.contains(&node)
        })
    }
}
