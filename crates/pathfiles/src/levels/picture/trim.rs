//! The part of a picture that is searched, and its ends. Left on, a margin lets the route walk
//! round a maze.

use pathcore::Cell;

use super::{
    margin::{self, Frame},
    mask::Mask,
    outline::Outline,
    tones::Tones,
};
use crate::Doubt;

pub struct Trim {
    pub frame: Frame,
    /// Whether there is a margin that could be cut off, and if so whether it was.
    pub is_cropped: Option<bool>,
    pub ends: Option<[Cell; 2]>,
}

impl Trim {
    pub fn none(blocked: &Mask) -> Self {
        Self { frame: Frame::whole(blocked.width, blocked.height), is_cropped: None, ends: None }
    }

    /// Finds the margin round `walls`. What of it lies within the frame joins `blocked`.
    pub fn of(
        tones: &Tones,
        walls: &Mask,
        blocked: &mut Mask,
        crop: Option<bool>,
        doubts: &mut Vec<Doubt>,
    ) -> Self {
        let mut trim = Self { ends: tones.ends, ..Self::none(blocked) };
        let is_wall = |cell| walls.has(cell);
        let outline = (!tones.is_robot_map).then(|| Outline::of(walls)).flatten();
        let outline = outline.filter(|it| !it.is_rectangle || it.bounds != trim.frame);
        let rectangle =
            Frame::of(walls.width, walls.height, is_wall).filter(|&it| it != trim.frame);
        let margin = match &outline {
            Some(outline) => Some((outline.bounds, outline.is_drawn || outline.doors.len() > 1)),
            None => rectangle.map(|frame| (frame, frame.openings(is_wall) > 1)),
        };
        if let Some((frame, is_way_round)) = margin {
            let crops = crop.unwrap_or(tones.is_off_lattice || is_way_round);
            trim.is_cropped = Some(crops);
            if crops {
                trim.frame = frame;
                doubts.extend(crop.is_none().then(margin::doubt));
            }
        }

        let outline = outline.filter(|_| trim.is_cropped == Some(true));
        if let Some(outline) = &outline {
            *blocked = blocked.like(|cell| blocked.has(cell) || !outline.inside.has(cell));
            trim.ends = trim.ends.and_then(|[a, b]| Some([outline.admit(a)?, outline.admit(b)?]));
        }
        let is_open = |end| trim.frame.holds(end) && !blocked.has(end);
        trim.ends =
            trim.ends.filter(|&[start, goal]| start != goal && is_open(start) && is_open(goal));
        if trim.ends.is_some() {
            doubts.push(Doubt::new("Green marks the start, and red the goal."));
        } else if let Some(outline) = outline.filter(|it| !it.is_rectangle || it.is_drawn) {
            trim.ends = outline.ends().filter(|ends| ends.iter().all(|&end| is_open(end)));
            let words = "The trip runs between the two widest gaps in the outer wall.";
            doubts.extend(trim.ends.filter(|_| outline.doors.len() > 2).map(|_| Doubt::new(words)));
        }
        trim
    }
}
