//! A search tree, laid out afresh at each step so that it always fills its picture.

use pathcore::{Id, Trace};
use puzzles::{Board, Estimator, Solver};

use super::miniature;
use crate::kit::{
    picture::{Align, Colour, Face, Label, Pen, Point, Scene, Surface, palette::Theme},
    words,
};

/// Room for the numbers of the rows.
const LEFT: f32 = 28.0;
const LARGEST_BOARD: f32 = 66.0;
const SMALLEST_BOARD: f32 = 13.0;
const SUM_HEIGHT: f32 = 17.0;
/// Of the nodes in a row that are closer than this many pixels, only one is drawn.
const GRAIN: f32 = 2.0;

/// The paths of a trace, in a form that is quick to walk. A parent comes before its children.
#[derive(Debug)]
pub struct Tree {
    nodes: Vec<Node>,
    /// For each step from 0, the node that it expanded and how many there were afterwards.
    steps: Vec<(Id, usize)>,
}

#[derive(Clone, Copy, Debug)]
struct Node {
    parent: Id,
    depth: u8,
    /// The step at which it left the frontier.
    left: u32,
}

impl Default for Tree {
    fn default() -> Self {
        Self { nodes: vec![Node { parent: 0, depth: 0, left: u32::MAX }], steps: vec![(0, 1)] }
    }
}

impl Tree {
    /// Takes in the steps that the trace has gained.
    pub fn grow(&mut self, trace: &Trace<u32>) {
        while let Some(parent) = trace.expanded_path(self.steps.len()) {
            let step = self.steps.len();
            self.nodes[parent as usize].left = step as u32;
            let depth = self.nodes[parent as usize].depth + 1;
            for id in trace.proposed(step) {
                if let Some(beaten) = trace.rival(id) {
                    self.nodes[beaten as usize].left = step as u32;
                }
                self.nodes.push(Node { parent, depth, left: u32::MAX });
            }
            self.steps.push((parent, self.nodes.len()));
        }
    }

    pub fn depth(&self, id: Id) -> u32 {
        self.nodes[id as usize].depth.into()
    }

    /// From the root down to `id`.
    fn lineage(&self, id: Id) -> Vec<Id> {
        let parent = |&id: &Id| (id != 0).then(|| self.nodes[id as usize].parent);
        let mut ids = Vec::from_iter(std::iter::successors(Some(id), parent));
        ids.reverse();
        ids
    }

    /// Each leaf gets the same width. Past a whole step, the next one's children are partly out.
    pub fn layout(&self, position: f64, surface: Surface) -> Layout<'_> {
        let step = (position.ceil() as usize).min(self.steps.len() - 1);
        let progress = (1.0 - (step as f64 - position) as f32).min(1.0);
        let eased = progress * progress * (3.0 - 2.0 * progress);
        let (count, old) = (self.steps[step].1, self.steps[step.saturating_sub(1)].1);
        let nodes = &self.nodes[..count];

        let young = eased + (1.0 - eased) / (count - old).max(1) as f32;
        let (mut widths, mut deepest) = (vec![0.0_f32; count], 1.0_f32);
        let row = |id: usize| f32::from(nodes[id].depth) - if id < old { 0.0 } else { 1.0 - eased };
        for id in (1..count).rev() {
            if widths[id] == 0.0 {
                widths[id] = if id < old { 1.0 } else { young };
            }
            widths[nodes[id].parent as usize] += widths[id];
            deepest = deepest.max(row(id));
        }
        widths[0] = widths[0].max(1.0);

        let slot = (surface.width - LEFT - 8.0) / widths[0];
        let tall = (surface.height - 8.0) / (deepest + 1.0);
        let size =
            (slot * 0.86).min(tall * 0.8 - SUM_HEIGHT * (tall / 60.0).min(1.0)).min(LARGEST_BOARD);
        let top = (size / 2.0 + 6.0).max(14.0);
        let pitch = (surface.height - 2.0 * top - SUM_HEIGHT) / deepest;
        // From here on `widths` holds, for each node, where its next child begins.
        let mut points = vec![Point::new(LEFT + widths[0] * slot / 2.0, top)];
        widths[0] = 0.0;
        for id in 1..count {
            let (parent, width) = (nodes[id].parent as usize, widths[id]);
            let left = widths[parent];
            (widths[id], widths[parent]) = (left, left + width);
            points.push(Point::new(LEFT + (left + width / 2.0) * slot, top + row(id) * pitch));
        }
        Layout { tree: self, surface, step, points, size, top, pitch, rows: deepest as usize }
    }
}

pub struct Layout<'a> {
    tree: &'a Tree,
    surface: Surface,
    step: usize,
    pub points: Vec<Point>,
    /// Of a board, if each node were drawn as one.
    size: f32,
    top: f32,
    pitch: f32,
    rows: usize,
}

/// What a tree's nodes stand for, and which of them the reader is looking at.
pub struct Subject<'a> {
    pub solver: &'a Solver,
    /// `None` for a search that has no heuristic.
    pub estimator: Option<&'a Estimator>,
    pub is_done: bool,
    /// How far along the solution the big board is.
    pub walked: usize,
    pub inspected: Option<Id>,
}

impl Subject<'_> {
    pub fn board(&self, id: Id) -> Option<Board> {
        self.solver.board(self.solver.trace()?.end_of(id).0)
    }
}

impl Layout<'_> {
    pub fn nearest(&self, at: Point, reach: f32) -> Option<Id> {
        let distances = self.points.iter().map(|point| point.distance(at)).zip(0..);
        let within = distances.filter(|it| it.0 <= reach.max(self.size * 0.6));
        within.min_by(|one, other| one.0.total_cmp(&other.0)).map(|it| it.1)
    }

    fn is_open(&self, id: usize) -> bool {
        self.tree.nodes[id].left as usize > self.step
    }

    fn trail(&self, id: Id) -> Vec<Point> {
        self.tree.lineage(id).into_iter().map(|id| self.points[id as usize]).collect()
    }

    pub fn draw(&self, subject: &Subject) -> Scene {
        let (mut scene, theme) = (Scene::new(self.surface), Theme::new(self.surface.dark));
        let algorithm = subject.solver.algorithm();
        let (fill, strong) = (theme.fill(algorithm), theme.text(algorithm));
        self.number_rows(&mut scene, &theme);

        let thickness = (self.size / 8.0 + 0.8).clamp(0.9, 1.8);
        let edges = self.thinned(|id| id > 0).into_iter();
        let edges =
            edges.map(|id| [self.tree.nodes[id].parent as usize, id].map(|it| self.points[it]));
        scene.segments(edges.collect(), Pen::new(theme.floor.mix(fill, 0.42), thickness));
        let has_boards = self.size >= SMALLEST_BOARD;
        if !has_boards {
            let half = (self.size * 0.3 + 0.9).clamp(1.0, 3.0);
            let open = self.thinned(|id| self.is_open(id)).into_iter().map(|id| self.points[id]);
            let open = open.map(|at| [at.shifted(-half, -half), at.shifted(half, half)]);
            scene.boxes(open.collect(), fill.opacity(if subject.is_done { 0.6 } else { 1.0 }));
        }

        let latest = self.tree.steps[self.step].0;
        let trail = self.trail(latest);
        let pen = if subject.is_done { Pen::new(strong, 3.5) } else { Pen::new(theme.ink, 1.8) };
        scene.cased_line(trail.clone(), pen, theme.floor);
        if has_boards {
            self.boards(&mut scene, subject, latest);
        } else {
            scene.dot(trail[trail.len() - 1], 4.0, theme.ink);
            self.end(&mut scene, trail[0], "S", [theme.floor, theme.ink]);
            if subject.is_done {
                self.end(&mut scene, trail[trail.len() - 1], "G", [theme.ink, theme.floor]);
            }
        }
        if let Some(&at) = trail.get(subject.walked).filter(|_| subject.walked > 0) {
            self.magnify(&mut scene, subject.solver.route().get(subject.walked).copied(), at);
        }
        if let Some(id) = subject.inspected.filter(|&id| (id as usize) < self.points.len()) {
            if !has_boards {
                scene.cased_line(self.trail(id), Pen::new(theme.ink, 1.8), theme.floor);
            }
            self.magnify(&mut scene, subject.board(id), self.points[id as usize]);
        }
        scene
    }

    /// The nodes that are `wanted`, less those that would be drawn over another.
    fn thinned(&self, wanted: impl Fn(usize) -> bool) -> Vec<usize> {
        let columns = (self.surface.width / GRAIN) as usize + 1;
        let mut is_taken = vec![false; columns * (self.rows + 2)];
        let mut is_first = |id: usize| {
            let column = ((self.points[id].x / GRAIN) as usize).min(columns - 1);
            let spot = usize::from(self.tree.nodes[id].depth) * columns + column;
            !std::mem::replace(&mut is_taken[spot], true)
        };
        (0..self.points.len()).filter(|&id| wanted(id) && is_first(id)).collect()
    }

    fn number_rows(&self, scene: &mut Scene, theme: &Theme) {
        for row in (0..=self.rows).step_by(if self.pitch < 24.0 { 5 } else { 1 }) {
            let at = Point::new(LEFT - 6.0, self.top + row as f32 * self.pitch);
            let rule = [at.shifted(4.0, 0.0), Point::new(self.surface.width, at.y)];
            scene.segments(vec![rule], Pen::new(theme.rule.opacity(0.7), 1.0));
            scene.label(Label::new(words::count(row), at, 12.5, theme.faint).align(Align::Right));
        }
        let corner = Point::new(6.0, self.surface.height - 10.0);
        scene.label(Label::new("moves", corner, 12.5, theme.faint).align(Align::Left));
    }

    fn boards(&self, scene: &mut Scene, subject: &Subject, latest: Id) {
        let (theme, algorithm) = (Theme::new(self.surface.dark), subject.solver.algorithm());
        // Children first, so that they come out from under their parent.
        for (id, &at) in self.points.iter().enumerate().rev() {
            let Some(board) = subject.board(id as Id) else { continue };
            let (frame, ink) = match self.is_open(id) {
                true => (theme.fill(algorithm), theme.text(algorithm)),
                false if id as Id == latest => (theme.ink, theme.ink),
                false => (theme.floor.mix(theme.faint, 0.5), theme.faint),
            };
            miniature::draw(scene, board, at, self.size, frame);
            let Some(estimator) = subject.estimator.filter(|_| self.size >= 22.0) else { continue };
            let (g, h) = (self.tree.depth(id as Id), estimator.estimate(board));
            let sum = if self.size >= 44.0 {
                format!("{g} + {h} = {}", g + h)
            } else {
                format!("{}", g + h)
            };
            let label = Label::new(sum, at.shifted(0.0, self.size / 2.0 + 9.0), 13.0, ink);
            scene.label(label.face(Face::Bold).halo(theme.floor));
        }
    }

    fn end(&self, scene: &mut Scene, at: Point, name: &str, [face, letter]: [Colour; 2]) {
        scene.dot(at, 10.0, Theme::new(self.surface.dark).ink);
        scene.dot(at, 8.4, face);
        scene.label(Label::new(name, at, 13.0, letter).face(Face::Bold));
    }

    /// Shows a node's board legibly: on it, or else beside it and clear of a finger.
    fn magnify(&self, scene: &mut Scene, board: Option<Board>, at: Point) {
        let Some(board) = board else { return };
        let (theme, size) = (Theme::new(self.surface.dark), self.size.max(48.0));
        let mut centre = at;
        if self.size < 4.0 * miniature::NUMBERED {
            scene.dot(at, 6.5, theme.floor);
            scene.dot(at, 5.0, theme.ink);
            let side = if at.x + size + 12.0 > self.surface.width { -1.0 } else { 1.0 };
            centre = at.shifted(side * (size / 2.0 + 9.0), -size / 2.0);
            centre.y = centre.y.max(size / 2.0 + 2.0);
        }
        miniature::draw(scene, board, centre, size, theme.ink);
    }
}
