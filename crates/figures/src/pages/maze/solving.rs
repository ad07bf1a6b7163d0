//! A search in a maze, followed by the walk back along its parent links.

use pathcore::{End, Node};

use super::{lattice, room};
use crate::kit::{
    inspection::Inspection,
    picture::{Colour, Lens, Pen, Point, Scene, Window, palette::Theme},
    readout::Readout,
    run::{Run, paint::Painter},
    words,
};

/// A run at one moment. The steps after the search's last one walk back from the goal.
#[derive(Clone, Copy)]
pub struct Solving<'a> {
    pub run: &'a Run,
    pub step: usize,
}

pub fn moves(run: &Run) -> usize {
    run.moves()
}

pub fn length(run: &Run) -> usize {
    run.steps() + moves(run)
}

impl<'a> Solving<'a> {
    pub fn is_searching(&self) -> bool {
        self.step < self.run.steps()
    }

    pub fn is_done(&self) -> bool {
        self.step >= length(self.run)
    }

    /// As much of the route as the walk back has found, start side first.
    pub fn walked(&self) -> &'a [Node] {
        let route = self.run.route();
        let walked = (self.step + 1).saturating_sub(self.run.steps());
        &route[route.len().saturating_sub(walked)..]
    }

    /// Each cell that has been found, with its parent.
    pub fn links(&self) -> impl Iterator<Item = (Node, Node)> + use<'a> {
        let (replay, step) = (&self.run.replay, self.step.min(self.run.steps()));
        let relaxations = (1..=step).flat_map(|earlier| replay.relaxations(earlier));
        let held = relaxations
            .filter(move |&relaxation| replay.best(relaxation.node, step) == Some(relaxation));
        held.filter_map(|relaxation| Some((relaxation.node, relaxation.from?)))
    }

    pub fn readout(&self) -> Readout {
        let mut readout = self.run.readout(self.step);
        readout.count += " searched";
        if !self.is_searching() && self.run.cost().is_some() && self.run.grid.is_uniform() {
            readout.cost_text = format!("route of {}", words::counted(moves(self.run), "move"));
        }
        readout
    }

    pub fn inspect(&self, node: Node) -> Inspection {
        let grid = &self.run.grid;
        let card = self.run.inspect(node, self.step, 0, Window::whole(grid));
        Inspection { place: room::exits(grid, node), ..card }
    }

    pub fn painter(&self, lens: Lens) -> Painter<'a> {
        Painter { run: self.run, step: self.step, lens, theme: Theme::new(lens.surface.dark) }
    }

    /// Tints the searched cells of the `ground`, the latest most strongly.
    pub fn wash(&self, scene: &mut Scene, lens: Lens, ground: impl Fn(Node) -> Colour) {
        let painter = self.painter(lens);
        let (fill, freshness) = (painter.theme.fill(self.run.algorithm()), painter.freshness());
        let tint =
            |node| freshness(node).map_or(0.0, |fresh| 0.19 + 0.4 * f32::from(fresh) / 255.0);
        scene.raster = Some(lens.raster(|node| ground(node).mix(fill, tint(node)).0));
    }

    /// The route so far, drawn `aside` pixels up and to the left of the cells' centres.
    pub fn route(&self, scene: &mut Scene, lens: Lens, aside: f32) {
        let theme = Theme::new(lens.surface.dark);
        let pen = Pen::new(theme.text(self.run.algorithm()), line_width(&lens));
        let line = beside(&lens, self.walked(), -aside);
        if let Some(&tip) = line.first().filter(|_| !self.is_done()) {
            scene.dot(tip, pen.width * 1.5, pen.colour);
        }
        scene.line(line, pen);
    }

    /// `rival` is another route that the names should keep clear of.
    pub fn ends(&self, scene: &mut Scene, lens: Lens, rival: &[Node]) {
        let routes = [self.run.route(), rival].concat();
        let (query, theme) = (&self.run.query, Theme::new(lens.surface.dark));
        lattice::end(scene, &lens, query.starts[0], End::Start, &routes);
        let Some(goal) = self.run.goal() else { return };
        let others = query.goals.iter().map(|&goal| lens.centre(goal));
        scene.dots(others.collect(), lens.cell_size().min(20.0) * 0.25, theme.ink);
        lattice::end(scene, &lens, goal, End::Goal, &routes);
    }
}

/// For a route or the thread.
pub fn line_width(lens: &Lens) -> f32 {
    (lens.cell_size() * 0.2).clamp(1.8, 7.0)
}

/// A walk, moved diagonally so that two can share a corridor.
pub fn beside(lens: &Lens, nodes: &[Node], aside: f32) -> Vec<Point> {
    lens.trail(nodes).into_iter().map(|at| at.shifted(aside, aside)).collect()
}
