//! What pointers and keys do to a level.

use pathcore::{End, Node};

use super::{Level, Part};
use crate::kit::{
    drawing::{Brush, Paint},
    figure::Key,
    picture::{Lens, Point, Window},
    pointer::{Gesture, Pointer},
};

/// What a press is doing.
#[derive(Clone, Copy, Debug)]
pub enum Tool {
    Paint(Brush),
    Carry(End),
}

impl Level {
    pub(super) fn handle_pointer(&mut self, pointer: Pointer) {
        let (lens, at) = (Lens::whole(&self.drawing.grid, pointer.surface()), pointer.at());
        let node = self.drawing.node(lens.cell_at(at));
        let tool = match self.drawing.end_under(&lens, pointer).filter(|&end| self.can_move(end)) {
            _ if pointer.touch && self.probe.inspecting => None,
            Some(end) => Some(Tool::Carry(end)),
            // A finger that is not drawing may be on its way to scroll the page.
            None if pointer.touch && !self.finger_draws => None,
            None => Some(Tool::Paint(self.brush_for(node))),
        };
        match self.hand.follow(pointer, || tool) {
            Some(Gesture::Hover) => self.probe.hover(pointer, &lens),
            Some(Gesture::Leave) => self.probe.focus = None,
            Some(Gesture::Tap(None)) if self.probe.tap(pointer, &lens) => self.dab(&[node]),
            Some(Gesture::Grab(tool)) => {
                self.finish_stroke();
                (self.before, self.probe.focus) = (Some(self.drawing.clone()), None);
                if let Tool::Paint(brush) = tool {
                    self.brush_along(brush, &lens, [at, at]);
                }
            }
            Some(Gesture::Drag { held: Tool::Paint(brush), last, .. }) => {
                self.brush_along(brush, &lens, [last, at])
            }
            Some(Gesture::Drag { held: Tool::Carry(end), .. }) => {
                if let Some(next) = self.drawing.with_end(end, node) {
                    self.show(next);
                }
            }
            Some(Gesture::Tap(Some(_)) | Gesture::Drop(_)) => self.finish_stroke(),
            _ => {}
        }
    }

    pub(super) fn handle_key(&mut self, key: &Key) -> bool {
        if let Some(closed) = self.probe.dismiss(key) {
            return closed;
        }
        self.let_go();
        let from = self.probe.cell().unwrap_or(self.drawing.start_cell());
        let (dx, dy) = key.arrow().unwrap_or((0, 0));
        let cell = Window::whole(&self.drawing.grid).clamp(from.x as i32 + dx, from.y as i32 + dy);
        let node = self.drawing.node(cell);
        match key.name.as_str() {
            "Enter" => self.dab(&[node]),
            _ if key.shift && key.arrow().is_some() => self.dab(&[node, self.drawing.node(from)]),
            "s" | "g" => {
                let end = if key.name == "s" { End::Start } else { End::Goal };
                if let Some(next) = self.drawing.with_end(end, node).filter(|_| self.can_move(end))
                {
                    self.edit(next);
                }
            }
            name if name != "Focus" && key.arrow().is_none() => return false,
            _ => {}
        }
        self.probe.place(key.board, cell);
        true
    }

    /// Ends the press under way, if there is one.
    pub(super) fn let_go(&mut self) {
        self.hand.release();
        self.finish_stroke();
    }

    /// The opening has no start to show, and the 3×3 keeps its goal for the middle.
    pub(super) fn can_move(&self, end: End) -> bool {
        !matches!((self.part, end), (Part::Opening, End::Start) | (Part::Pruning, End::Goal))
    }

    /// A stroke that begins on a wall or on mud erases.
    fn brush_for(&self, node: Node) -> Brush {
        let is_bare = self.drawing.grid.terrain(node) == Some(self.drawing.open_ground());
        if is_bare { self.brush } else { Brush::Erase }
    }

    /// Paints cells as the first of them calls for, as one step of undo.
    fn dab(&mut self, nodes: &[Node]) {
        let (mut paint, brush) = (Paint::new(), self.brush_for(nodes[0]));
        nodes.iter().for_each(|&node| self.drawing.dab(&mut paint, brush, node));
        self.edit(self.drawing.painted(&paint).expect("a level takes walls and mud"));
    }

    fn brush_along(&mut self, brush: Brush, lens: &Lens, stretch: [Point; 2]) {
        let mut paint = Paint::new();
        self.drawing.dab_along(&mut paint, brush, lens, stretch);
        if paint.iter().any(|(&node, &cost)| self.drawing.grid.terrain(node) != cost) {
            self.show(self.drawing.painted(&paint).expect("a level takes walls and mud"));
        }
    }

    fn finish_stroke(&mut self) {
        if let Some(before) = self.before.take().filter(|before| *before != self.drawing) {
            self.history.record(before);
            self.tally.edit();
        }
    }
}
