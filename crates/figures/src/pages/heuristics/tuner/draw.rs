//! A row of vertices with a slider under each, where a finger does not hide the search.

use pathcore::{Algorithm, Arc, Cost, Node, Standing, Verdict};

use super::{Example, Row, Tuner};
use crate::kit::{
    board::arrow,
    picture::{Align, Colour, Face, Label, Pen, Point, Scene, Surface, palette::Theme},
};

/// Lengths are given for a board of this height, and scaled.
const HEIGHT: f32 = 380.0;
const VERTEX_Y: f32 = 96.0;
const SUM_Y: f32 = 131.0;
const SLIDER_TOP: f32 = 166.0;
const SLIDER_FOOT: f32 = 338.0;
const VERTEX_RADIUS: f32 = 18.0;
const KNOB_RADIUS: f32 = 15.0;
/// The straight pieces in an arch.
const PIECES: u8 = 96;

/// Where everything is on a board.
pub struct Layout {
    row: &'static Row,
    scale: f32,
    /// The width of a vertex's column.
    column: f32,
}

impl Layout {
    pub fn new(row: &'static Row, surface: Surface) -> Self {
        let column = surface.width / row.names.len() as f32;
        Self { row, scale: surface.height / HEIGHT, column }
    }

    fn at(&self, node: Node, y: f32) -> Point {
        Point::new((node as f32 + 0.5) * self.column, y * self.scale)
    }

    /// Marks shrink on a narrow board as well as on a low one.
    fn size(&self, length: f32) -> f32 {
        length * self.scale.min(self.column / 64.0)
    }

    pub fn reach(&self) -> f32 {
        self.size(26.0).max(22.0)
    }

    pub fn vertex(&self, node: Node) -> Point {
        self.at(node, VERTEX_Y)
    }

    pub fn knob(&self, node: Node, value: Cost) -> Point {
        let share = value as f32 / self.row.highest as f32;
        self.at(node, SLIDER_FOOT + (SLIDER_TOP - SLIDER_FOOT) * share)
    }

    pub fn column_at(&self, at: Point) -> Node {
        ((at.x / self.column) as Node).min(self.row.goal())
    }

    pub fn is_on_slider(&self, at: Point) -> bool {
        let top = self.at(self.column_at(at), SLIDER_TOP);
        (at.x - top.x).abs() <= self.reach() && at.y >= top.y - self.reach()
    }

    pub fn value_at(&self, at: Point) -> Cost {
        let share = (SLIDER_FOOT - at.y / self.scale) / (SLIDER_FOOT - SLIDER_TOP);
        (share * self.row.highest as f32).round() as Cost
    }

    /// An edge from rim to rim. It arches over any vertices between its ends.
    fn edge(&self, from: Node, to: Node) -> Vec<Point> {
        let widest = self.row.edges.iter().map(|edge| edge.1 - edge.0).max().unwrap_or(1);
        let rise = match to - from {
            1 => 0.0,
            span if span == widest => 80.0,
            _ => 46.0,
        };
        let ends = [from, to].map(|node| self.vertex(node));
        let points = (0..=PIECES).map(|piece| {
            let share = f32::from(piece) / f32::from(PIECES);
            let lift = 4.0 * share * (1.0 - share) * rise * self.scale;
            ends[0].towards(ends[1], share).shifted(0.0, -lift)
        });
        let gap = self.size(VERTEX_RADIUS + if self.row.is_directed { 5.0 } else { -3.0 });
        points.filter(|point| ends.iter().all(|end| end.distance(*point) > gap)).collect()
    }
}

/// A picture in the making.
struct Drawing<'a> {
    tuner: &'a Tuner,
    layout: Layout,
    theme: Theme,
    scene: Scene,
    /// The search's colour, which also marks a broken rule.
    red: Colour,
    /// For a heuristic that keeps the rules.
    green: Colour,
    /// Empty until the search has ended.
    route: &'a [Node],
    /// The cheapest route, once the search has ended without it.
    missed: Vec<Node>,
}

impl Tuner {
    pub(super) fn draw(&self, surface: Surface) -> Scene {
        let theme = Theme::new(surface.dark);
        let has_missed = self.player.is_at_end() && self.solution.verdict() != Verdict::Cheapest;
        let mut drawing = Drawing {
            tuner: self,
            layout: Layout::new(self.row, surface),
            theme,
            scene: Scene::new(surface),
            red: theme.text(Algorithm::AStar),
            green: theme.good,
            route: if self.player.is_at_end() { self.solution.route() } else { &[] },
            missed: if has_missed { self.cheapest_route() } else { Vec::new() },
        };
        self.row.edges.iter().for_each(|&edge| drawing.edge(edge));
        for node in self.row.nodes() {
            drawing.vertex(node);
            drawing.track(node);
        }
        if self.example == Example::Consistent {
            self.row.edges.iter().for_each(|&edge| drawing.slope(edge));
        }
        self.row.nodes().for_each(|node| drawing.knob(node));
        drawing.scene
    }
}

impl Drawing<'_> {
    fn label(&self, text: impl ToString, at: Point, size: f32, colour: Colour) -> Label {
        Label::new(text.to_string(), at, self.layout.size(size), colour)
    }

    fn edge(&mut self, (from, to, cost): Arc) {
        let Self { tuner, theme, red, .. } = *self;
        let parent = |node| tuner.solution.replay.best(node, tuner.player.step())?.from;
        let is_on =
            |path: &[Node]| path.windows(2).any(|pair| pair == [from, to] || pair == [to, from]);
        let is_routed = is_on(self.route);
        let pen = match parent(to) == Some(from) || parent(from) == Some(to) {
            _ if is_routed => Pen::new(red, self.layout.size(6.0)),
            _ if is_on(&self.missed) => Pen::new(theme.ink, 2.4).dashed(0.1, 5.5),
            true => Pen::new(theme.floor.mix(red, 0.6), 2.6),
            false => Pen::new(theme.floor.mix(theme.faint, 0.55), 1.6),
        };
        let mut points = self.layout.edge(from, to);
        let Some(&middle) = points.get(points.len() / 2) else { return };
        if tuner.row.is_directed {
            self.arrowhead(&mut points, pen);
        }
        self.scene.line(points, pen);
        // A short edge would vanish behind its cost.
        let at = if to - from == 1 { middle.shifted(0.0, self.layout.size(-13.0)) } else { middle };
        if to - from > 1 {
            self.scene.dot(at, self.layout.size(10.0), theme.floor);
        }
        let face = if is_routed { Face::Bold } else { Face::Plain };
        self.scene.label(self.label(cost, at, 16.0, theme.ink).face(face));
    }

    /// Puts a head on a line, and shortens the line to meet it.
    fn arrowhead(&mut self, line: &mut Vec<Point>, pen: Pen) {
        let (tip, length) = (line[line.len() - 1], self.layout.size(7.0) + pen.width);
        line.retain(|point| point.distance(tip) > length * 0.8);
        let Some(&neck) = line.last() else { return };
        let [_, [left, _], [right, _]] = arrow(neck, tip, length);
        // A scene has no polygons, so a fan of strokes fills it.
        let fan = (0..=8_u8).flat_map(|ray| [left.towards(right, f32::from(ray) / 8.0), tip]);
        self.scene.line(fan.chain([left, right]).collect(), Pen::new(pen.colour, 2.0));
    }

    fn vertex(&mut self, node: Node) {
        let Self { tuner, theme, red, .. } = *self;
        let (replay, step) = (&tuner.solution.replay, tuner.player.step());
        let (at, radius) = (self.layout.vertex(node), self.layout.size(VERTEX_RADIUS));
        let is_current = replay.expansion(step).is_some_and(|it| it.of.node == node);
        let tint = theme.floor.mix(theme.fill(Algorithm::AStar), 0.3);
        let (rim, thickness, face, ink) = match replay.standing(node, step) {
            _ if is_current || self.route.contains(&node) => (red, 0.0, red, theme.floor),
            Standing::Open => (red, 2.6, theme.floor, theme.ink),
            Standing::Closed => (tint, 0.0, tint, theme.ink),
            Standing::Unseen => (theme.floor.mix(theme.faint, 0.55), 1.3, theme.floor, theme.faint),
        };
        self.scene.dot(at, radius, rim);
        self.scene.dot(at, radius - thickness, face);
        self.scene.label(self.label(tuner.row.name(node), at, 20.0, ink).face(Face::Bold));

        if let Some(path) = replay.best(node, step) {
            let (g, h, at) = (path.cost, tuner.h(node), self.layout.at(node, SUM_Y));
            let gap = if self.layout.column > 90.0 { " " } else { "" };
            let (parts, sum) = (format!("{g}{gap}+{gap}{h}{gap}={gap}"), (g + h).to_string());
            let at = at.shifted(self.layout.size(if gap.is_empty() { 11.0 } else { 17.0 }), 0.0);
            self.scene.label(self.label(parts, at, 15.0, theme.faint).align(Align::Right));
            self.scene
                .label(self.label(sum, at, 17.0, theme.ink).face(Face::Bold).align(Align::Left));
        }
    }

    /// The slider's bar: green up to the true cost, and red beyond it.
    fn track(&mut self, node: Node) {
        let Self { tuner, theme, red, green, .. } = *self;
        let name = format!("h({})", tuner.row.name(node));
        let foot = self.layout.at(node, SLIDER_FOOT + 26.0);
        self.scene.label(self.label(name, foot, 14.5, theme.faint));
        if node == tuner.row.goal() {
            return;
        }
        let (h, true_cost) = (tuner.h(node), tuner.true_costs[node as usize]);
        let (half, level) = (self.layout.size(10.0), |value| self.layout.knob(node, value));
        let bar =
            |low, high| vec![[level(high).shifted(-half, 0.0), level(low).shifted(half, 0.0)]];
        self.scene.boxes(bar(0, tuner.row.highest), theme.floor.mix(theme.rule, 0.45));
        self.scene.boxes(bar(0, true_cost), theme.floor.mix(green, 0.17));
        self.scene.boxes(bar(0, h.min(true_cost)), theme.floor.mix(green, 0.6));
        self.scene.boxes(bar(h.min(true_cost), h), theme.floor.mix(red, 0.7));
        let across = |value, half: f32| [-half, half].map(|dx| level(value).shifted(dx, 0.0));
        let notches = (1..tuner.row.highest).map(|value| across(value, half));
        self.scene.segments(notches.collect(), Pen::new(theme.floor, 1.5));

        let ceiling = across(true_cost, self.layout.size(19.0));
        self.scene.line(ceiling.into(), Pen::new(theme.ink, 2.0));
        let words = match self.layout.column / self.layout.size(1.0) {
            150.0.. => "true cost ",
            88.0.. => "true ",
            _ => "",
        };
        let label = self.label(
            format!("{words}{true_cost}"),
            ceiling[1].shifted(4.0, 0.0),
            14.5,
            theme.ink,
        );
        self.scene.label(label.align(Align::Left));
    }

    /// The line between two knobs, which is red where it falls by more than the edge costs.
    fn slope(&mut self, (from, to, cost): Arc) {
        let Self { tuner, theme, red, green, .. } = *self;
        let ends = [from, to].map(|node| self.layout.knob(node, tuner.h(node)));
        let fall = tuner.h(from) - tuner.h(to);
        if fall <= cost {
            return self.scene.line(ends.into(), Pen::new(green.opacity(0.55), 1.8));
        }
        self.scene.line(ends.into(), Pen::new(red, self.layout.size(4.0)));
        // Between two sliders, even where the edge passes over a third.
        let at = ends[0].towards(ends[1], 0.5 / (to - from) as f32);
        let label = self.label(format!("falls {fall}"), at, 15.0, red).face(Face::Bold);
        let reach = self.layout.size(13.0);
        let plate = [-reach, reach].map(|dx| at.shifted(dx, 0.0));
        self.scene.line(plate.into(), Pen::new(theme.floor, self.layout.size(19.0)));
        self.scene.label(label);
    }

    fn knob(&mut self, node: Node) {
        let Self { tuner, theme, red, green, .. } = *self;
        let (h, radius) = (tuner.h(node), self.layout.size(KNOB_RADIUS));
        let at = self.layout.knob(node, h);
        let (face, ink) = match h > tuner.true_costs[node as usize] {
            _ if node == tuner.row.goal() => (theme.floor.mix(theme.rule, 0.7), theme.faint),
            true => (red, theme.floor),
            false => (green, theme.floor),
        };
        if tuner.focused == Some(node) {
            self.scene.dot(at, radius + 5.0, theme.ink);
        } else if tuner.hand.held().or(tuner.hovered) == Some(node) {
            self.scene.dot(at, radius + 7.0, face.opacity(0.3));
        }
        self.scene.dot(at, radius + 2.0, theme.floor);
        self.scene.dot(at, radius, face);
        self.scene.label(self.label(h, at, 18.0, ink).face(Face::Bold));
    }
}
