//! The funnel algorithm: the shortest route through a given row of portals.

use crate::{Point, Portal, Route};

/// The funnel, after it has looked through one more portal.
#[derive(Clone, Debug, PartialEq)]
pub struct Funnel<'a> {
    /// The route so far. Its last point is the funnel's apex.
    pub fixed: &'a [Point],
    /// The points that its two sides pass through.
    pub mouth: Portal,
    /// The portal that it has just looked at. The goal is one with no width.
    pub portal: Portal,
    /// Whether the sides crossed there, so that the apex has just moved.
    pub has_turned: bool,
}

/// `watch` is shown every step.
pub fn pull_tight(
    from: Point,
    portals: &[Portal],
    to: Point,
    mut watch: impl FnMut(Funnel),
) -> Route {
    // An end that lies on a portal is already on both sides of it.
    let is_under = |portal: Option<&Portal>, end: Point| {
        usize::from(portal.is_some_and(|it| end.is_between(it.right, it.left)))
    };
    let portals = &portals[is_under(portals.first(), from)..];
    let portals = &portals[..portals.len() - is_under(portals.last(), to)];

    let (mut fixed, mut apex, mut next) = (vec![from], from, 0);
    // The right side and the left: the point that each passes through, and the portal that has it.
    let mut sides = [(from, 0); 2];
    while next <= portals.len() {
        let portal = portals.get(next).copied().unwrap_or(Portal { right: to, left: to });
        let mut has_turned = false;
        for (side, inwards, end) in [(0, 1, portal.right), (1, -1, portal.left)] {
            let turn = |(point, _): (Point, usize)| inwards * (point - apex).cross(end - apex);
            let doubles_back = end != sides[side].0 && end.is_between(apex, sides[side].0);
            if turn(sides[side]) < 0 || doubles_back {
                continue;
            }
            if turn(sides[1 - side]) <= 0 {
                sides[side] = (end, next);
                continue;
            }
            (apex, next) = sides[1 - side];
            (sides, has_turned) = ([(apex, next); 2], true);
            fixed.push(apex);
            break;
        }
        let mouth = Portal { right: sides[0].0, left: sides[1].0 };
        watch(Funnel { fixed: &fixed, mouth, portal, has_turned });
        next += 1;
    }
    Route::through(fixed.into_iter().chain([to]))
}
