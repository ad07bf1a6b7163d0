//! What a pointer or a key does to a map: sending, dragging and inspecting.

use pathcore::{Cell, End};

use super::{Trip, terrain};
use crate::kit::{
    figure::Key,
    picture::{Lens, Window},
    pointer::{GRIP, Gesture, Pointer, Tracker},
    probe::Probe,
};

/// Something on a map that can be picked up.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Handle {
    End(End),
    Landmark(usize),
}

/// What the reader asked for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Request {
    /// A click, a tap or Enter, on whatever handle is there.
    Pick(Cell, Option<Handle>),
    Place(End, Cell),
    Drag(Handle, Cell),
    Drop,
}

#[derive(Debug, Default)]
pub struct Steering {
    /// In the cells of the main map.
    pub probe: Probe,
    pub hand: Tracker<Handle>,
    hovered: Option<Handle>,
}

impl Steering {
    pub fn cursor(&self) -> &'static str {
        match self.hovered {
            _ if self.hand.is_holding() => "grabbing",
            Some(_) => "grab",
            None => "crosshair",
        }
    }

    pub fn point(
        &mut self,
        pointer: Pointer,
        lens: Lens,
        handles: &[(Handle, Cell)],
    ) -> Option<Request> {
        let gap = |cell: Cell| lens.cell_centre(cell).distance(pointer.at());
        let nearest = handles.iter().min_by_key(|&&(_, cell)| gap(cell).to_bits());
        let within =
            |reach| nearest.filter(|&&(_, cell)| gap(cell) <= reach).map(|&(handle, _)| handle);
        let landing = || terrain::landing(lens.unproject(pointer.at()));
        match self.hand.follow(pointer, || within(GRIP))? {
            Gesture::Hover => {
                self.hovered = within(GRIP);
                self.probe.hover(pointer, &lens);
            }
            Gesture::Leave => (self.hovered, self.probe.focus) = (None, None),
            Gesture::Drag { held, .. } => {
                self.probe.focus = None;
                return Some(Request::Drag(held, landing()));
            }
            Gesture::Tap(_) if self.probe.tap(pointer, &lens) => {
                return Some(Request::Pick(landing(), within(pointer.reach())));
            }
            Gesture::Drop(_) => return Some(Request::Drop),
            _ => {}
        }
        None
    }

    /// `None` if the key means nothing here.
    pub fn press(
        &mut self,
        key: &Key,
        window: Window,
        trip: Trip,
        handles: &[(Handle, Cell)],
    ) -> Option<Option<Request>> {
        if let Some(closed) = self.probe.dismiss(key) {
            return closed.then_some(None);
        }
        let goal = trip.end(End::Goal);
        let resting = if window.contains(goal) { goal } else { trip.end(End::Start) };
        let here = self.probe.focus.filter(|focus| focus.board == key.board);
        let Cell { x, y } = here.map_or(resting, |focus| focus.cell());
        let (dx, dy) = key.arrow().unwrap_or((0, 0));
        let stride = if key.shift { 8 } else { 1 };
        let cell = window.clamp(x as i32 + dx * stride, y as i32 + dy * stride);
        let landing = || terrain::landing(terrain::centre(cell));
        let handle = handles.iter().find(|&&(_, at)| at == cell).map(|&(handle, _)| handle);
        let request = match key.name.as_str() {
            "Enter" => Some(Request::Pick(landing(), handle)),
            "s" => Some(Request::Place(End::Start, landing())),
            "g" => Some(Request::Place(End::Goal, landing())),
            "Focus" => None,
            _ => key.arrow().map(|_| None)?,
        };
        self.probe.place(key.board, cell);
        Some(request)
    }
}
