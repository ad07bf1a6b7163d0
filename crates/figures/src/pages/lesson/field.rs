//! A small grid with two kinds of ground, and its picture.

use pathcore::{Algorithm, Cell, Grid, Heuristic, Node, Query, Rules};

use crate::kit::{
    figure::Key,
    inspection::Inspection,
    markup::{Element, arrowhead, element, layer, pair, picture, pill, struck, tile, towards},
    picture::Point,
    walkthrough::{Slide, Vocabulary, Walkthrough},
};

pub const OPEN: u32 = 1;
pub const ROUGH: u32 = 4;
/// The side of a cell in the picture's units.
const SIDE: f32 = 60.0;
/// Three courses of bricks, so that a wall does not depend on its colour.
const MORTAR: &str = "M-30-10h60M-30 10h60M0-30v20M-15-10v20M15-10v20M0 10v20";

#[derive(Clone, Debug)]
pub struct Field {
    pub grid: Grid,
    pub start: Node,
    pub goal: Node,
}

impl Field {
    /// Reads rows of `.` (open), `~` (rough), `#` (wall), `S` and `G`.
    pub fn new(rows: &[&str]) -> Self {
        let symbols = rows.concat();
        let costs = symbols.chars().map(|symbol| match symbol {
            '#' => None,
            '~' => Some(ROUGH),
            _ => Some(OPEN),
        });
        let grid = Grid::new(rows[0].len() as u32, rows.len() as u32, costs, Rules::FOUR_WAY);
        let find = |end| symbols.find(end).expect("a field has both ends") as Node;
        Self { grid: grid.expect("a field is a rectangle"), start: find('S'), goal: find('G') }
    }

    pub fn nodes(&self) -> std::ops::Range<Node> {
        0..self.grid.width() * self.grid.height()
    }

    pub fn is_rough(&self, node: Node) -> bool {
        self.grid.terrain(node) == Some(ROUGH)
    }

    pub fn search(&self, algorithm: Algorithm, heuristic: &impl Heuristic) -> Walkthrough {
        let names = self.nodes().map(|node| self.name(node)).collect();
        let words = Vocabulary { names, unit: self.grid.unit(), noun: "cell", plural: "cells" };
        Walkthrough::new(
            &self.grid,
            heuristic,
            Query::new(algorithm, self.start, [self.goal]),
            words,
        )
    }

    /// As in a spreadsheet, because `3,2` would be lost in a sentence full of numbers.
    fn name(&self, node: Node) -> String {
        let Cell { x, y } = self.grid.cell(node);
        match node {
            _ if node == self.start => "S".into(),
            _ if node == self.goal => "G".into(),
            _ => format!("{}{}", char::from(b'a' + x as u8), y + 1),
        }
    }

    /// Where an arrow key leads from `node`.
    pub fn beside(&self, node: Node, key: &Key) -> Option<Node> {
        let (across, down) = key.arrow()?;
        let Cell { x, y } = self.grid.cell(node);
        let next = Cell::new(x.wrapping_add_signed(across), y.wrapping_add_signed(down));
        Some(self.grid.node(next).unwrap_or(node))
    }

    /// What can be said of a cell without any search.
    pub fn card(&self, node: Node) -> Inspection {
        let ground = match self.grid.terrain(node) {
            None => "a wall".into(),
            Some(ROUGH) => format!("rough ground, costs {ROUGH} to enter"),
            Some(cost) => format!("open ground, costs {cost} to enter"),
        };
        let centre = self.centre(node);
        Inspection {
            x: centre.x / SIDE / self.grid.width() as f32,
            y: centre.y / SIDE / self.grid.height() as f32,
            title: format!("{}: {ground}", self.name(node)),
            ..Inspection::default()
        }
    }

    /// `cursor` is the cell that the keyboard reaches first, and `describe` speaks for each cell.
    pub fn draw(
        &self,
        slide: Slide,
        label: &str,
        cursor: Node,
        describe: impl Fn(Node) -> String,
    ) -> Element {
        let (cols, rows) = (self.grid.width(), self.grid.height());
        let cells = self.nodes().map(|node| {
            // The button holds none of the cell's text, which its label words differently.
            let button = element("g")
                .set("data-spot", node)
                .set("role", "button")
                .set("tabindex", if node == cursor { 0 } else { -1 })
                .set("aria-label", describe(node))
                .children([
                    tile("target", SIDE, SIDE, 0.0),
                    tile("ring", SIDE - 3.0, SIDE - 3.0, 7.0),
                ]);
            self.draw_cell(slide, node).child(button)
        });
        let pointers = self.nodes().filter_map(|node| self.draw_pointer(slide, node));
        let relaxations = slide.relaxations().into_iter().filter_map(|relaxation| {
            let at =
                towards(self.centre(relaxation.from?), self.centre(relaxation.node), SIDE / 2.0);
            let ground = self.grid.terrain(relaxation.node)?;
            Some(match relaxation.effect.is_accepted() {
                // In the corner, since the border between the cells is the arrow's.
                true => pill(
                    "improved",
                    self.centre(relaxation.node).shifted(15.0, -19.0),
                    &format!("+{ground}"),
                ),
                false => struck(at, &slide.of.cost_text(relaxation.cost)),
            })
        });
        picture(cols as f32 * SIDE, rows as f32 * SIDE, label)
            .set("data-cols", cols)
            .set("data-rows", rows)
            .child(element("g").children(cells))
            .child(layer("pointers", pointers))
            .child(layer("relaxations", relaxations))
    }

    fn draw_cell(&self, slide: Slide, node: Node) -> Element {
        let cell = element("g").at(self.centre(node)).child(tile("ground", SIDE, SIDE, 0.0));

        if self.grid.terrain(node).is_none() {
            let mortar = element("path").class("mortar").set("d", MORTAR);
            return cell.class("cell wall").child(mortar);
        }
        let is_end = [self.start, self.goal].contains(&node);
        let kind = if self.is_rough(node) { "rough" } else { "open" };
        let peaks = element("path").class("peaks").set("d", "M-22 22l4-7 4 7M9 22l4-7 4 7l3-5 3 5");
        let cost = slide.best(node).map(|held| slide.of.cost_text(held.cost));
        let name = match (is_end, &cost) {
            (true, None) => pill("end large", Point::new(0.0, 0.0), slide.of.name(node)),
            (true, Some(_)) => pill("end", Point::new(-18.0, -18.0), slide.of.name(node)),
            _ => {
                element("text").class("name").at(Point::new(-15.0, -17.0)).text(slide.of.name(node))
            }
        };
        cell.class(format_args!("cell {kind} {}", slide.marks(node).classes()))
            .child(tile("state", SIDE - 6.0, SIDE - 6.0, 6.0))
            .children(self.is_rough(node).then_some(peaks))
            .child(layer(
                "figures",
                [name, element("text").class("distance").text(cost.unwrap_or_default())],
            ))
    }

    /// The arrow from a cell back to the one that it was reached from.
    fn draw_pointer(&self, slide: Slide, node: Node) -> Option<Element> {
        let (from, to) = (self.centre(node), self.centre(slide.best(node)?.from?));
        let [tail, neck, tip] = [18.0, 36.0, 44.0].map(|length| towards(from, to, length));
        let routed = slide.route().iter().skip(1).any(|&on| on == node);
        let path = format!("M{}L{}{}", pair(tail), pair(neck), arrowhead(from, tip, 7.0));
        Some(element("path").class(if routed { "routed" } else { "back" }).set("d", path))
    }

    fn centre(&self, node: Node) -> Point {
        let Cell { x, y } = self.grid.cell(node);
        Point::new((x as f32 + 0.5) * SIDE, (y as f32 + 0.5) * SIDE)
    }
}
