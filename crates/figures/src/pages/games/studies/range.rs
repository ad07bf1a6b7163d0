//! A movement range, with the cost of each cell in it.

use std::rc::Rc;

use pathcore::{Algorithm, Node};

use crate::kit::{
    board::Board,
    drawing::Drawing,
    picture::{Colour, Label, Pen, palette::Theme},
    run::{Run, Scope},
};

pub struct Range {
    run: Run,
    scope: Rc<Scope>,
}

impl Range {
    /// The drawing's unit has a range, and covers one cell.
    pub fn of(drawing: &Drawing) -> Self {
        let run =
            Run::of_any(&drawing.grid, drawing.queries().remove(0)).expect("it suits any grid");
        let scope = Scope::of(drawing.setup.unit, &drawing.grid, &run).expect("it has a range");
        Self { run: run.within(Some(scope.clone())), scope }
    }

    pub fn caption(&self) -> String {
        self.scope.account()
    }

    pub fn tint(&self, node: Node, ground: Colour, theme: &Theme) -> Colour {
        let share = if self.scope.cost_in_range(node).is_some() { 0.3 } else { 0.0 };
        ground.mix(theme.fill(Algorithm::Dijkstra), share)
    }

    pub fn draw(&self, board: &mut Board) {
        let Board { lens, theme, .. } = *board;
        let (size, colour) = (lens.cell_size(), theme.text(Algorithm::Dijkstra));
        board.range(&self.scope);
        let way = Pen::new(theme.fill(Algorithm::Dijkstra), size * 0.5);
        board.scene.line(lens.trail(self.run.walked()), way);
        board.stop(&self.scope, colour);
        for &(node, cost) in &self.scope.reached.within_range {
            let is_on_way =
                self.run.walked().contains(&node) && self.scope.nearest().last() != Some(&node);
            let ink = if is_on_way { theme.ink.legible_on(way.colour) } else { theme.ink };
            let (text, at) = (self.run.cost_text(cost), lens.centre(node));
            board.scene.label(Label::new(text, at, (size * 0.48).min(19.0), ink));
        }
    }
}
