//! The two floors, side by side or one above the other, with the search and the heuristic on them.

use pathcore::{Algorithm, Node, Standing};

use super::{
    Floors,
    level::{COLS, FLOOR, Piece, ROWS},
};
use crate::kit::{
    board::arrow,
    picture::{Align, Colour, Face, Label, Pen, Point, Scene, Surface, palette::Theme},
};

/// In cells: the room over a floor for its name, and between floors that are side by side.
const HEADING: f32 = 0.8;
const BETWEEN: f32 = 0.5;
const BRASS: Colour = Colour::hex(0xe9b020);
const DARK_BRASS: Colour = Colour::hex(0x4a3300);

/// From states to pixels and back.
#[derive(Clone, Copy)]
pub struct Plan {
    pub cell: f32,
    /// The top left corner of each floor.
    corners: [Point; 2],
}

impl Plan {
    pub fn new(Surface { width, height, .. }: Surface) -> Self {
        let (cols, rows) = (COLS as f32, ROWS as f32 + HEADING);
        let (across, down) = if width > height { (cols + BETWEEN, 0.0) } else { (0.0, rows) };
        let cell = (width / (cols + across)).min(height / (rows + down));
        let first = Point::new((width - cell * (cols + across)) / 2.0, HEADING * cell);
        Self { cell, corners: [first, first.shifted(across * cell, down * cell)] }
    }

    pub fn centre(&self, state: Node) -> Point {
        let [x, y] = [state % COLS, state % FLOOR / COLS].map(|at| (at as f32 + 0.5) * self.cell);
        self.corners[(state / FLOOR) as usize].shifted(x, y)
    }

    pub fn nearest(&self, at: Point) -> Node {
        let distance = |state: &Node| self.centre(*state).distance(at);
        (0..2 * FLOOR).min_by(|one, other| distance(one).total_cmp(&distance(other))).unwrap_or(0)
    }

    pub fn state_at(&self, at: Point) -> Option<Node> {
        let state = self.nearest(at);
        let centre = self.centre(state);
        ((centre.x - at.x).abs().max((centre.y - at.y).abs()) <= self.cell * 0.51).then_some(state)
    }

    fn square(&self, state: Node, inset: f32) -> [Point; 2] {
        let (centre, half) = (self.centre(state), self.cell / 2.0 - inset);
        [centre.shifted(-half, -half), centre.shifted(half, half)]
    }

    fn outline(&self, state: Node, inset: f32) -> Vec<Point> {
        let [low, high] = self.square(state, inset);
        vec![low, Point::new(high.x, low.y), high, Point::new(low.x, high.y), low]
    }

    /// A line on each floor that the route visits. The lower one goes as far as the key.
    fn trails(&self, route: &[Node]) -> [Vec<Point>; 2] {
        let (lower, upper) = route.split_at(route.partition_point(|&state| state < FLOOR));
        let key = upper.first().filter(|_| !lower.is_empty()).map(|state| state - FLOOR);
        let centres = |states: Vec<Node>| states.into_iter().map(|it| self.centre(it)).collect();
        [centres(lower.iter().copied().chain(key).collect()), centres(upper.to_vec())]
    }
}

struct Painter<'a> {
    figure: &'a Floors,
    plan: Plan,
    theme: Theme,
    scene: Scene,
}

pub fn scene(figure: &Floors, surface: Surface) -> Scene {
    let (plan, theme) = (Plan::new(surface), Theme::new(surface.dark));
    let mut painter = Painter { figure, plan, theme, scene: Scene::new(surface) };
    painter.cells();
    painter.stairs();
    painter.routes();
    painter.numbers();
    painter.pieces();
    painter.proof();
    if let Some(state) = figure.focus {
        painter.scene.cased_line(plan.outline(state, 1.0), Pen::new(theme.ink, 2.0), theme.floor);
    }
    painter.scene
}

impl<'a> Painter<'a> {
    fn cells(&mut self) {
        let Self { figure, plan, theme, .. } = *self;
        let fill = theme.fill(Algorithm::AStar);
        for (corner, name) in plan.corners.into_iter().zip(["Without the key", "With the key"]) {
            let far = corner.shifted(COLS as f32 * plan.cell, ROWS as f32 * plan.cell);
            self.scene.boxes(vec![[corner, far]], theme.rule);
            // Clear of the stairs.
            let is_stacked = plan.corners[0].x == plan.corners[1].x;
            let (x, align) = match is_stacked && figure.level.cell(Piece::Key) % COLS < COLS / 2 {
                true => (far.x - 2.0, Align::Right),
                false => (corner.x + 2.0, Align::Left),
            };
            let label = Label::new(name, Point::new(x, corner.y - 12.0), 16.0, theme.ink);
            self.scene.label(label.face(Face::Bold).align(align));
        }
        for state in 0..2 * FLOOR {
            let standing = figure.solution.replay.standing(state, figure.player.step());
            let (colour, inset) = match standing {
                _ if figure.level.is_wall(state % FLOOR) => (theme.wall, -0.2),
                Standing::Closed => (theme.floor.mix(fill, 0.24), 0.5),
                _ if figure.audit.states.contains(&state) => (theme.floor, 0.5),
                _ => (theme.paper.mix(theme.rule, 0.55), 0.5),
            };
            self.scene.boxes(vec![plan.square(state, inset)], colour);
            if standing == Standing::Open {
                let is_done = figure.player.is_at_end();
                let pen =
                    if is_done { Pen::new(fill.opacity(0.5), 1.0) } else { Pen::new(fill, 2.2) };
                self.scene.line(plan.outline(state, 2.5), pen);
            }
        }
    }

    /// Picking up the key is the one move between floors.
    fn stairs(&mut self) {
        let Self { figure, plan, theme, .. } = *self;
        let key = figure.level.cell(Piece::Key);
        let [from, to] = [key, key + FLOOR].map(|state| plan.centre(state));
        let bend = match from.y == to.y {
            true => Point::new(
                (from.x + to.x) / 2.0,
                (from.y - 3.8 * plan.cell).min(-0.3 * from.y).max(-0.8 * from.y),
            ),
            false => {
                let way = if key % COLS < COLS / 2 { 1.0 } else { -1.0 };
                from.towards(to, 0.5).shifted(way * 2.0 * plan.cell, 0.0)
            }
        };
        let along = |share: f32| from.towards(bend, share).towards(bend.towards(to, share), share);
        let curve = (0..=48).map(|at| along(at as f32 / 48.0));
        let curve = Vec::from_iter(curve.filter(|at| at.distance(to) > plan.cell * 0.45));
        let colour = BRASS.mix(theme.ink, 0.3);
        let head = arrow(curve[curve.len() - 2], curve[curve.len() - 1], 9.0);
        self.scene.line(curve, Pen::new(colour, 2.5).dashed(1.0, 6.0));
        self.scene.segments(head[1..].to_vec(), Pen::new(colour, 2.5));
    }

    fn route(&self) -> &[Node] {
        if self.figure.player.is_at_end() { self.figure.solution.route() } else { &[] }
    }

    /// Beads on a string, each big enough to carry its number.
    fn routes(&mut self) {
        let Self { plan, theme, .. } = *self;
        let (colour, route) = (theme.text(Algorithm::AStar), self.route().to_vec());
        for trail in plan.trails(&route) {
            self.scene.line(trail, Pen::new(colour, plan.cell * 0.15));
        }
        self.scene.dots(
            route.iter().map(|&it| plan.centre(it)).collect(),
            plan.cell * 0.33,
            colour,
        );
        if let Some(proof) = self.shown_proof() {
            // A dash for each move, between the numbers.
            let dash = |ends: &[Point]| [0.33, 0.67].map(|share| ends[0].towards(ends[1], share));
            let dashes = plan.trails(proof).map(|trail| Vec::from_iter(trail.windows(2).map(dash)));
            self.scene.segments(dashes.concat(), Pen::new(theme.ink, plan.cell * 0.15));
        }
    }

    fn shown_proof(&self) -> Option<&'a [Node]> {
        self.figure.audit.proof.as_deref().filter(|_| self.figure.player.is_at_end())
    }

    /// The heuristic's value in each state, with a corner marked where it is too high.
    fn numbers(&mut self) {
        let Self { figure, plan, theme, .. } = *self;
        for &state in &figure.audit.states {
            let is_over = figure.audit.overestimated.contains(&state);
            let ink = match self.route().contains(&state) {
                true => theme.floor,
                false if is_over => theme.ink,
                false => theme.faint,
            };
            let (text, at) = (figure.estimate(state).to_string(), plan.centre(state));
            let label = Label::new(text, at, (plan.cell * 0.4).max(12.0), ink);
            self.scene.label(if is_over { label.face(Face::Bold) } else { label });
            if is_over {
                let corner = at.shifted(-plan.cell * 0.35, -plan.cell * 0.33);
                self.scene.dot(corner, 5.0, theme.ink);
                self.scene.label(Label::new("!", corner, 9.5, theme.floor).face(Face::Bold));
            }
        }
    }

    fn pieces(&mut self) {
        let Self { figure, plan, theme, .. } = *self;
        let (cell, size) = (|piece| figure.level.cell(piece), plan.cell);
        let goal = cell(Piece::Goal);
        for (state, piece) in
            [(cell(Piece::Start), Piece::Start), (goal, Piece::Goal), (goal + FLOOR, Piece::Goal)]
        {
            let (at, radius) = (plan.centre(state), size * 0.4);
            let [face, letter] = if piece == Piece::Start {
                [theme.floor, theme.ink]
            } else {
                [theme.ink, theme.floor]
            };
            self.scene.dot(at, radius, theme.ink);
            self.scene.dot(at, radius * 0.84, face);
            self.scene.label(Label::new(piece.letter(), at, radius * 1.3, letter).face(Face::Bold));
        }
        for state in [cell(Piece::Key), cell(Piece::Key) + FLOOR] {
            let point = |x: f32, y: f32| plan.centre(state).shifted(x * size, y * size);
            let pen = Pen::new(DARK_BRASS, size * 0.07);
            self.scene.dot(point(0.0, 0.0), size * 0.42, BRASS);
            self.scene.line(vec![point(-0.1, 0.0), point(0.27, 0.0), point(0.27, 0.12)], pen);
            self.scene.line(vec![point(0.14, 0.0), point(0.14, 0.1)], pen);
            self.scene.dot(point(-0.16, 0.0), size * 0.145, DARK_BRASS);
            self.scene.dot(point(-0.16, 0.0), size * 0.07, BRASS);
        }
        let door = cell(Piece::Door);
        let keyhole = plan.centre(door).shifted(0.0, -size * 0.08);
        self.scene.boxes(vec![plan.square(door, 1.0)], BRASS);
        self.scene.dot(keyhole, size * 0.12, DARK_BRASS);
        self.scene.line(
            vec![keyhole, keyhole.shifted(0.0, size * 0.24)],
            Pen::new(DARK_BRASS, size * 0.1),
        );
        self.scene.line(plan.outline(door + FLOOR, 2.0), Pen::new(BRASS, 3.0));
    }

    fn proof(&mut self) {
        let Self { figure, plan, theme, .. } = *self;
        let Some(proof) = self.shown_proof() else { return };
        self.scene.cased_line(plan.outline(proof[0], 0.0), Pen::new(theme.ink, 3.0), theme.floor);
        let text = format!("h = {}, true cost {}", figure.estimate(proof[0]), proof.len() - 1);
        let way = if proof[0] % FLOOR / COLS == ROWS - 1 { -1.0 } else { 1.0 };
        let at = plan.centre(proof[0]).shifted(0.0, way * (plan.cell / 2.0 + 13.0));
        let label =
            Label::new(text, at, 14.0, theme.floor).face(Face::Bold).kept_on(self.scene.surface);
        let [low, high] = label.bounds();
        let ends =
            vec![Point::new(low.x + 10.0, label.at.y), Point::new(high.x - 10.0, label.at.y)];
        self.scene.line(ends, Pen::new(theme.ink, 22.0));
        self.scene.label(label);
    }
}
