//! Navigation meshes: a yard of obstacles to drag, and a castle that is searched by cell and by polygon.

mod draw;
mod layout;
mod searches;
mod view;

use serde::Deserialize;

pub use layout::Part;
pub use searches::Method;

use crate::kit::{
    figure::{Figure, Key},
    link::{self, LinkError},
    picture::{Point, Scene, Surface},
    player::{Control, Player},
    pointer::{Gesture, Pointer, Tracker},
};
use draw::Projection;
use layout::{ENDS, Layout, Place};
use searches::Searches;

const LINK_VERSION: u32 = 1;
/// Those that the yard offers, in the order of their numbers in a link.
const METHODS: [Method; 3] = [Method::Polygons, Method::Funnel, Method::Polyanya];
/// Where the yard's goal makes A\* choose the wrong corridor.
const AWKWARD_GOAL: Place = [60, 7];

pub struct Meshes {
    layout: Layout,
    method: Method,
    searches: Searches,
    player: Player,
    /// A piece, and where it was when it was grabbed.
    hand: Tracker<(usize, Place)>,
    /// The board and the point that the reader is asking about.
    focus: Option<(usize, navmesh::Point)>,
    /// The piece that a press would grab.
    hovered: Option<usize>,
    /// The piece that the arrow keys move.
    chosen: Option<usize>,
    alert: Option<LinkError>,
}

#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Command {
    Method(Method),
    /// Moves the goal to where the funnel's route is not the shortest.
    Awkward,
    /// Puts every piece back.
    Usual,
    Dismiss,
}

impl Meshes {
    /// One for each board.
    fn methods(&self) -> Vec<Method> {
        match self.layout.part {
            Part::Yard => vec![self.method],
            Part::Castle => vec![Method::Cells, Method::Polyanya],
        }
    }

    fn awkward(&self) -> Layout {
        self.layout.part.usual().with(1, AWKWARD_GOAL)
    }

    fn show(&mut self, layout: Layout, method: Method) {
        if layout != self.layout {
            self.searches = Searches::of(&layout);
        }
        (self.layout, self.method, self.focus) = (layout, method, None);
        let steps = self.methods().into_iter().map(|it| self.searches.steps(it)).max();
        self.player.load_for(steps.unwrap_or(0), 7.0, 1.5);
        self.player.finish();
    }

    fn shift(&mut self, piece: usize, from: Place, by: Place) {
        self.show(self.layout.with(piece, [from[0] + by[0], from[1] + by[1]]), self.method);
    }

    fn piece_at(&self, pointer: Pointer) -> Option<usize> {
        let projection = Projection::new(self.layout.part, pointer.surface());
        let gap = |&end: &usize| projection.of(self.layout.point(end)).distance(pointer.at());
        let nearest = (0..ENDS).min_by(|one, other| gap(one).total_cmp(&gap(other)));
        let end = nearest.filter(|end| gap(end) <= projection.end_radius() + 6.0);
        end.or_else(|| self.layout.obstacle_at(projection.back(pointer.at())))
    }

    fn read(&self, numbers: &[u8]) -> Option<(Layout, Method)> {
        let (&method, places) = numbers.split_first()?;
        let (places, []) = places.as_chunks::<2>() else { return None };
        let places: Vec<Place> = places.iter().map(|place| place.map(i32::from)).collect();
        // Whatever the reader could not have made stays put, and so differs from what was asked.
        let usual = self.layout.part.usual();
        let pieces = (0..usual.places.len()).zip(&places);
        let layout = pieces.fold(usual, |layout, (piece, &place)| layout.with(piece, place));
        Some((layout, *METHODS.get(usize::from(method))?)).filter(|(it, _)| it.places == places)
    }
}

impl Figure for Meshes {
    type Spec = Part;
    type Command = Command;
    type View = view::View;

    fn new(part: Part) -> Self {
        let mut figure = Self {
            layout: part.usual(),
            method: METHODS[0],
            searches: Searches::of(&part.usual()),
            player: Player::default(),
            hand: Tracker::default(),
            focus: None,
            hovered: None,
            chosen: None,
            alert: None,
        };
        figure.reset();
        figure
    }

    fn reset(&mut self) {
        self.hand.release();
        self.show(self.layout.part.usual(), METHODS[0]);
    }

    fn apply(&mut self, command: Command) {
        match command {
            Command::Method(method) => {
                self.show(self.layout.clone(), method);
                self.player.control(Control::Autoplay);
            }
            Command::Awkward => self.show(self.awkward(), self.method),
            Command::Usual => self.show(self.layout.part.usual(), self.method),
            Command::Dismiss => self.alert = None,
        }
    }

    fn point(&mut self, pointer: Pointer) -> bool {
        let (part, piece) = (self.layout.part, self.piece_at(pointer));
        let projection = Projection::new(part, pointer.surface());
        let asked = piece.is_none().then(|| (pointer.board, projection.back(pointer.at())));
        match self.hand.follow(pointer, || piece.map(|it| (it, self.layout.places[it]))) {
            Some(Gesture::Hover) => (self.focus, self.hovered) = (asked, piece),
            Some(Gesture::Tap(_)) if pointer.touch => {
                self.focus = asked.filter(|_| self.focus.is_none())
            }
            Some(Gesture::Leave) => (self.focus, self.hovered) = (None, None),
            Some(Gesture::Grab(_)) => (self.focus, self.chosen) = (None, None),
            Some(Gesture::Drag { held: (piece, from), origin, .. }) => {
                let Point { x, y } = pointer.at().shifted(-origin.x, -origin.y);
                let column = pointer.width / part.size()[0] as f32;
                self.shift(piece, from, [x, y].map(|it| (it / column).round() as i32));
            }
            _ => {}
        }
        self.hand.is_holding()
    }

    fn press(&mut self, key: Key) -> bool {
        let piece = self.chosen.unwrap_or(1);
        self.chosen = Some(match (key.name.as_str(), key.arrow()) {
            ("Blur", _) => return self.chosen.take().is_some(),
            ("Escape", _) => return self.chosen.take().is_some() | self.focus.take().is_some(),
            ("Focus", _) => piece,
            ("Enter", _) => (piece + 1) % self.layout.places.len(),
            ("s", _) => 0,
            ("g", _) => 1,
            (_, Some((dx, dy))) => {
                let stride = if key.shift { 5 } else { 1 };
                self.shift(piece, self.layout.places[piece], [dx * stride, dy * stride]);
                piece
            }
            _ => return false,
        });
        true
    }

    fn view(&self) -> view::View {
        view::View::of(self)
    }

    fn scene(&self, board: usize, surface: Surface) -> Scene {
        draw::scene(self, self.methods()[board], surface)
    }

    fn player(&mut self) -> &mut Player {
        &mut self.player
    }

    fn link(&self) -> Option<String> {
        let places = self.layout.places.as_flattened().iter().map(|&it| it as u64);
        (self.layout != self.layout.part.usual() || self.method != METHODS[0]).then(|| {
            link::seal(
                LINK_VERSION,
                &link::join_numbers([self.method as u64].into_iter().chain(places)),
            )
        })
    }

    fn open_link(&mut self, text: &str) {
        let numbers = link::open(LINK_VERSION, text).and_then(link::split_numbers);
        let opened = numbers.and_then(|numbers| self.read(&numbers).ok_or(LinkError::Damaged));
        self.alert = opened.map(|(layout, method)| self.show(layout, method)).err();
    }
}
