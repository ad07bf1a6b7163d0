//! The trip home, with the plain heuristic and with landmarks that the reader places.

use std::rc::Rc;

use pathcore::{Algorithm, Cell, End, Landmarks, Node};

use crate::kit::{
    atlas::{
        Command, Facts, Frame, Handle, Map, Request, Role, Subject, Trip, marks::THEME, places,
    },
    link::{self, LinkError},
    picture::{Colour, Pen, Scene},
    run::Run,
    words,
};

const LINK_VERSION: u32 = 1;
const AT_FIRST: usize = 8;
const MOST: usize = 16;
/// The board with the landmarks.
const INFORMED: usize = 1;
const FLAG: Colour = Colour::hex(0x00705f);

pub struct WithLandmarks {
    landmarks: Rc<Landmarks>,
    /// The same landmarks in a fixed order, so that the one being dragged keeps its number.
    placed: Vec<Node>,
    touched: bool,
    runs: Vec<Run>,
}

impl Default for WithLandmarks {
    fn default() -> Self {
        let mut subject =
            Self { landmarks: Rc::default(), placed: Vec::new(), touched: false, runs: Vec::new() };
        subject.spread(AT_FIRST);
        subject
    }
}

impl WithLandmarks {
    /// The runs share the tables, and must let go before these can change in place.
    fn tables(&mut self) -> &mut Landmarks {
        self.runs.clear();
        Rc::make_mut(&mut self.landmarks)
    }

    fn add(&mut self, index: usize, node: Node) {
        if self.placed.len() < MOST && !self.placed.contains(&node) {
            self.placed.insert(index, node);
            self.tables().add(&Map::Main.grid(), node);
        }
    }

    fn remove(&mut self, index: usize) {
        if index < self.placed.len() {
            let node = self.placed.remove(index);
            self.tables().remove(node);
        }
    }

    fn add_farthest(&mut self) {
        let grid = Map::Main.grid();
        let seed = places::node(&grid, Trip::default().end(End::Goal));
        if let Some(node) = self.landmarks.farthest(&grid, seed) {
            self.add(self.placed.len(), node);
        }
    }

    fn spread(&mut self, count: usize) {
        (self.landmarks, self.placed) = Default::default();
        for _ in 0..count.min(MOST) {
            self.add_farthest();
        }
    }
}

impl Subject for WithLandmarks {
    fn search(&mut self, trip: Trip) {
        let grid = Map::Main.grid();
        let query = trip.reversed().query(&grid, Algorithm::AStar);
        let informed = Run::with_landmarks(&grid, query.clone(), &self.landmarks);
        self.runs = vec![Run::new(&grid, query), informed];
    }

    fn runs(&self) -> &[Run] {
        &self.runs
    }

    fn draw(&self, frame: &Frame, scene: &mut Scene) {
        frame.search(scene, &self.runs[frame.board]);
        let size = frame.text_size() * 0.42;
        for cell in self.landmarks(frame.board) {
            // A surveyor's triangle.
            let at = frame.lens.cell_centre(cell);
            let corners = [(0.0, -1.1), (1.0, 0.65), (-1.0, 0.65), (0.0, -1.1)];
            let outline = corners.map(|(x, y)| at.shifted(x * size, y * size));
            scene.cased_line(outline.to_vec(), Pen::new(FLAG, size * 0.8), THEME.floor);
            scene.dot(at, size * 0.32, THEME.floor);
        }
    }

    fn boards(&self) -> usize {
        2
    }

    fn role(&self, _: usize) -> Role {
        Role::Homeward
    }

    fn title(&self, trip: Trip) -> String {
        trip.reversed().title()
    }

    fn describe(&self, board: usize, trip: Trip) -> String {
        let landmarks = words::counted(self.landmarks(board).len(), "landmark");
        format!("{}, with {landmarks}. {}", trip.title(), self.runs[board].summary())
    }

    fn facts(&self) -> Facts {
        let (plain, informed) = (self.runs[0].steps(), self.runs[INFORMED].steps());
        let prepared = self.landmarks.preparation();
        let caption = match plain.saturating_sub(informed) {
            _ if prepared == 0 => "With no landmarks the two searches are the same.".into(),
            0 => format!("Preparing took {} cells, and saves none here.", words::count(prepared)),
            saved => format!(
                "Preparing took {} cells. Saving {} a trip, it pays for itself in {}.",
                words::count(prepared),
                words::count(saved),
                words::counted(prepared.div_ceil(saved), "trip"),
            ),
        };
        let setting = words::counted(self.placed.len(), "landmark");
        Facts {
            caption,
            setting,
            limits: [self.placed.is_empty(), self.placed.len() == MOST],
            ..Facts::default()
        }
    }

    fn needs_fine(&self, _: Trip) -> bool {
        false
    }

    fn landmarks(&self, board: usize) -> Vec<Cell> {
        let grid = Map::Main.grid();
        self.placed.iter().filter(|_| board == INFORMED).map(|&node| grid.cell(node)).collect()
    }

    fn apply(&mut self, command: &Command) -> bool {
        match *command {
            Command::AddLandmark => self.add_farthest(),
            Command::RemoveLandmark => self.remove(self.placed.len().wrapping_sub(1)),
            Command::Landmarks(count) => self.spread(count),
            _ => return false,
        }
        self.touched = true;
        true
    }

    fn obey(&mut self, board: usize, request: Request) -> bool {
        let node = |cell| places::node(&Map::Main.grid(), cell);
        match request {
            Request::Pick(_, Some(Handle::Landmark(index))) => self.remove(index),
            Request::Pick(cell, _) if board == INFORMED => self.add(self.placed.len(), node(cell)),
            Request::Drag(Handle::Landmark(index), cell)
                if index < self.placed.len() && !self.placed.contains(&node(cell)) =>
            {
                self.remove(index);
                self.add(index, node(cell));
            }
            _ => return false,
        }
        self.touched = true;
        true
    }

    fn link(&self, _: Trip) -> Option<String> {
        let numbers = self.landmarks(INFORMED).into_iter().flat_map(|cell| [cell.x, cell.y]);
        self.touched.then(|| link::seal(LINK_VERSION, &link::join_numbers(numbers.map(u64::from))))
    }

    fn open_link(&mut self, text: &str, trip: Trip) -> Result<Trip, LinkError> {
        let numbers: Vec<u32> = link::split_numbers(link::open(LINK_VERSION, text)?)?;
        let (pairs, []) = numbers.as_chunks() else { return Err(LinkError::Damaged) };
        if pairs.len() > MOST {
            return Err(LinkError::TooBig);
        }
        let grid = Map::Main.grid();
        let land = |&[x, y]: &[u32; 2]| grid.end(End::Start, Cell::new(x, y)).ok();
        let nodes: Vec<Node> =
            pairs.iter().map(land).collect::<Option<_>>().ok_or(LinkError::Damaged)?;
        self.apply(&Command::Landmarks(0));
        for node in nodes {
            self.add(self.placed.len(), node);
        }
        Ok(trip)
    }
}
