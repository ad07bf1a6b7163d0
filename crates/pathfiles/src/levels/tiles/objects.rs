//! Objects: the cells that a shape covers, and the ones that mark the ends of the trip.

use std::f64::consts::TAU;

use pathcore::End;

use super::{Layer, Map, Properties, element::Element};
use crate::{
    Error, ErrorKind,
    levels::{ground::Mark, value::NUMBER_BITS},
};

/// The corners that stand in for a curve.
const POINTS_ROUND: u32 = 64;

type Point = [f64; 2];

#[derive(Clone, Debug, Default)]
pub enum Shape {
    #[default]
    Box,
    Ellipse,
    Capsule,
    Polygon(Vec<Point>),
    Line(Vec<Point>),
    /// It has no body, as a label has none.
    Point,
}

#[derive(Clone, Debug, Default)]
pub struct Object {
    pub name: String,
    pub class: String,
    pub at: Point,
    pub size: [f64; 2],
    /// In degrees, clockwise about `at`.
    pub rotation: f64,
    pub shape: Shape,
    /// With its flips. It is 0 for a tile that only a template knows.
    pub tile: Option<u32>,
    pub is_hidden: bool,
    pub properties: Properties,
    /// Its template's file, until that has been read.
    pub template: Option<String>,
}

impl Object {
    pub fn of(element: &impl Element) -> Result<Self, Error> {
        Ok(Self {
            name: element.string("name"),
            // Only version 1.9 says “class”.
            class: element.string("type") + &element.string("class"),
            at: element.pair(["x", "y"])?,
            size: element.pair(["width", "height"])?,
            rotation: element.number("rotation")?.unwrap_or(0.0),
            shape: element.shape()?,
            tile: element.number("gid")?.map(|gid| gid as u32),
            is_hidden: element.flag("visible") == Some(false),
            properties: Properties::of(element)?,
            template: element.text("template").map(Into::into),
        })
    }

    /// Takes from its template whatever it does not say itself.
    pub fn take_after(&mut self, template: &Self) {
        for (own, given) in [(&mut self.name, &template.name), (&mut self.class, &template.class)] {
            if own.is_empty() {
                own.clone_from(given);
            }
        }
        if self.size == [0.0; 2] {
            self.size = template.size;
        }
        if self.rotation == 0.0 {
            self.rotation = template.rotation;
        }
        if matches!(self.shape, Shape::Box) {
            self.shape = template.shape.clone();
        }
        self.tile = self.tile.or(template.tile.map(|_| 0));
        self.properties = self.properties.clone().or(&template.properties);
        self.template = None;
    }

    pub fn has_body(&self) -> bool {
        match &self.shape {
            Shape::Point => false,
            Shape::Polygon(points) | Shape::Line(points) => !points.is_empty(),
            Shape::Box | Shape::Ellipse | Shape::Capsule => {
                self.size != [0.0; 2] || self.tile.is_some()
            }
        }
    }
}

/// How many more cells shapes may touch. A small file can hold a great many large shapes.
pub struct Allowance(u64);

impl Allowance {
    pub fn new() -> Self {
        Self(1 << 26)
    }

    fn spend(&mut self, cells: u64) -> Result<(), Error> {
        let cause = "the shapes cover more cells in all than the limit of 67 million";
        self.0 = self.0.checked_sub(cells).ok_or_else(|| Error::new(ErrorKind::TooLarge, cause))?;
        Ok(())
    }
}

impl Map {
    /// The top left of an object's box from its place, before it is turned, and the box's size.
    pub(super) fn box_of(&self, object: &Object) -> (Point, [f64; 2]) {
        let Some(tile) = object.tile else { return ([0.0; 2], object.size) };
        let tileset =
            self.origin_of(tile & NUMBER_BITS).map(|it| it.0).filter(|it| it.source.is_none());
        if self.lattice.is_isometric {
            // It stands upright, on the middle of its lower edge: the near corner of one cell.
            return (self.lattice.tile.map(|side| -side), self.lattice.tile);
        }
        let usual = tileset.map_or(self.lattice.tile, |tileset| tileset.tile_size);
        let size = if object.size == [0.0; 2] { usual } else { object.size };
        let anchor = tileset.and_then(|tileset| tileset.anchor).unwrap_or([0.0, 1.0]);
        ([-anchor[0] * size[0], -anchor[1] * size[1]], size)
    }

    /// Hands over each cell whose centre is inside an object. A line, or a shape too thin to be
    /// sure of any centre, covers the cells that it runs through, so that it cannot leak.
    pub(super) fn cover(
        &self,
        layer: &Layer,
        object: &Object,
        allowance: &mut Allowance,
        mut visit: impl FnMut(usize),
    ) -> Result<(), Error> {
        let ([left, top], [width, height]) = self.box_of(object);
        let placed =
            |points: &[Point]| Vec::from_iter(points.iter().map(|&it| place(layer, object, it)));
        let rounded = |[across, down]: [f64; 2]| {
            let point = |turn| {
                let (sin, cos) =
                    ((f64::from(turn) + 0.5) * TAU / f64::from(POINTS_ROUND)).sin_cos();
                let along = |side: f64, radius: f64, share: f64| {
                    side / 2.0 + (side / 2.0 - radius) * share.signum() + radius * share
                };
                [left + along(width, across, cos), top + along(height, down, sin)]
            };
            Vec::from_iter((0..POINTS_ROUND).map(point))
        };
        let (right, bottom) = (left + width, top + height);
        let mut outline = placed(&match &object.shape {
            _ if !object.has_body() => return Ok(()),
            Shape::Line(points) => return self.trace(&placed(points), allowance, &mut visit),
            Shape::Polygon(points) => points.clone(),
            Shape::Ellipse => rounded([width / 2.0, height / 2.0]),
            Shape::Capsule => rounded([width.min(height) / 2.0; 2]),
            Shape::Box | Shape::Point => {
                vec![[left, top], [right, top], [right, bottom], [left, bottom]]
            }
        });
        outline.push(outline[0]);
        let [across, down] = self.lattice.pitch;
        if !matches!(object.shape, Shape::Polygon(_)) && (width < across || height < down) {
            let inset = (width.min(height) / 2.0).max(1e-3);
            let [x, y] = [inset.min(width / 2.0), inset.min(height / 2.0)];
            let spine = placed(&[[left + x, top + y], [right - x, bottom - y]]);
            self.trace(&spine, allowance, &mut visit)?;
        }
        let is_missed = self.fill(&outline, allowance, &mut visit)? == 0;
        if is_missed && matches!(object.shape, Shape::Polygon(_)) {
            // Drawn in a little, so that an edge along a cell's side does not take the cell beyond.
            let count = (outline.len() - 1) as f64;
            let middle =
                [0, 1].map(|axis| outline[1..].iter().map(|it| it[axis]).sum::<f64>() / count);
            let inner =
                outline.iter().map(|it| [0, 1].map(|at| it[at] + (middle[at] - it[at]) * 1e-4));
            self.trace(&Vec::from_iter(inner), allowance, &mut visit)?;
        }
        Ok(())
    }

    /// A scan along each line of centres, by the even-odd rule. Gives the number of cells inside.
    fn fill(
        &self,
        outline: &[Point],
        allowance: &mut Allowance,
        visit: &mut impl FnMut(usize),
    ) -> Result<u64, Error> {
        // Lines of centres run along rows, unless it is columns that are shifted.
        let by_rows = self.lattice.stagger.is_none_or(|stagger| stagger.shifts_rows());
        let turned = |[x, y]: Point| if by_rows { [x, y] } else { [y, x] };
        let (width, height) = self.frame.size();
        let low = turned([self.frame.left, self.frame.top].map(f64::from));
        let span = turned([width, height].map(f64::from));
        let first_past = |at: f64, axis: usize| {
            (at - 0.5).ceil().clamp(low[axis], low[axis] + span[axis]) as i32
        };

        let mut crossings = Vec::new();
        for edge in outline.windows(2) {
            let [from, to] = [edge[0], edge[1]].map(|it| turned(self.lattice.in_cells(it)));
            let lines = first_past(from[1].min(to[1]), 1)..first_past(from[1].max(to[1]), 1);
            allowance.spend(4 * lines.len() as u64)?;
            for line in lines {
                let share = (f64::from(line) + 0.5 - from[1]) / (to[1] - from[1]);
                let shift = turned(self.lattice.shift(line, line))[0];
                crossings.push((line, first_past(from[0] + (to[0] - from[0]) * share - shift, 0)));
            }
        }
        crossings.sort_unstable();
        let mut count = 0;
        for &[(line, from), (_, to)] in crossings.as_chunks().0 {
            allowance.spend((from..to).len() as u64)?;
            count += (from..to).len() as u64;
            let cells = (from..to).map(|at| if by_rows { (at, line) } else { (line, at) });
            cells.filter_map(|(x, y)| self.frame.index(x, y)).for_each(&mut *visit);
        }
        Ok(count)
    }

    fn trace(
        &self,
        line: &[Point],
        allowance: &mut Allowance,
        visit: &mut impl FnMut(usize),
    ) -> Result<(), Error> {
        for leg in line.windows(2) {
            let length =
                |axis: usize| (leg[1][axis] - leg[0][axis]).abs() / self.lattice.pitch[axis];
            let steps = (8.0 * length(0).max(length(1))).ceil().clamp(1.0, 1e12) as u64;
            allowance.spend(steps)?;
            for share in (0..steps).map(|step| (step as f64 + 0.5) / steps as f64) {
                let (x, y) = self
                    .lattice
                    .cell_at([0, 1].map(|at| leg[0][at] + (leg[1][at] - leg[0][at]) * share));
                self.frame.index(x, y).into_iter().for_each(&mut *visit);
            }
        }
        Ok(())
    }

    /// The end that an object marks, how sure that is from 0 down, and the words that say so.
    pub(super) fn end_of<'a>(
        &'a self,
        layer: &'a Layer,
        object: &'a Object,
    ) -> Option<(End, usize, &'a str)> {
        let tile = object.tile.and_then(|tile| self.tile(tile & NUMBER_BITS));
        let is_bare = object.name.is_empty() && object.class.is_empty();
        let names = [
            &*object.name,
            &object.class,
            tile.map_or("", |tile| &tile.class),
            if is_bare { &layer.name } else { "" },
        ];
        names.into_iter().enumerate().find_map(|(rank, name)| Some((end_called(name)?, rank, name)))
    }

    /// The objects that mark one end. Only the surest kind of name counts.
    pub(super) fn marks(&self, wanted: End) -> Vec<Mark> {
        let objects =
            self.layers.iter().flat_map(|layer| layer.objects.iter().map(move |it| (layer, it)));
        let marks = objects.filter_map(|(layer, object)| {
            let (_, rank, name) = self.end_of(layer, object).filter(|it| it.0 == wanted)?;
            let (x, y) = self.lattice.cell_at(place(layer, object, self.foot(object)));
            Some((rank, Mark { name: name.into(), cell: self.frame.cell(x, y) }))
        });
        let marks: Vec<_> = marks.collect();
        let surest = marks.iter().map(|it| it.0).min();
        marks.into_iter().filter(|it| Some(it.0) == surest).map(|it| it.1).collect()
    }

    /// Where an object stands: its middle, or the feet of a tall sprite.
    fn foot(&self, object: &Object) -> Point {
        let ([left, top], [width, height]) = self.box_of(object);
        if let Shape::Polygon(points) | Shape::Line(points) = &object.shape {
            let count = points.len().max(1) as f64;
            return [0, 1].map(|axis| points.iter().map(|it| it[axis]).sum::<f64>() / count);
        }
        let up = if object.tile.is_some() { height.min(self.lattice.tile[1]) } else { height };
        // Of the cells that meet at its middle, the top left one, by which a wide unit is placed.
        [left + width * 0.4999, top + height - up * 0.5001]
    }
}

/// Where a point that is given from an object's place lies on the map.
fn place(layer: &Layer, object: &Object, [x, y]: Point) -> Point {
    let (sin, cos) = object.rotation.to_radians().sin_cos();
    let turned = [x * cos - y * sin, x * sin + y * cos];
    // A quarter turn should land on the pixel, and not a hair to one side of a centre.
    [0, 1].map(|axis| layer.offset[axis] + object.at[axis] + (turned[axis] * 1e6).round() / 1e6)
}

/// “PlayerStart” and “exit_2” mark ends. “EnemySpawn” does not.
fn end_called(name: &str) -> Option<End> {
    let letters: String = name.to_lowercase().chars().filter(|it| it.is_alphabetic()).collect();
    let fillers = ["point", "position", "level", "area", "zone", "marker"];
    let bare = fillers.iter().fold(letters, |rest, filler| rest.replace(filler, ""));
    match &*bare.replace("player", "").replace("hero", "") {
        "" if !bare.is_empty() => Some(End::Start),
        "start" | "starting" | "spawn" | "entrance" => Some(End::Start),
        "goal" | "exit" | "end" | "finish" | "target" | "destination" => Some(End::Goal),
        _ => None,
    }
}
