//! A list of things to draw, in CSS pixels.

use serde::Deserialize;

use super::Colour;

/// The box being drawn on.
#[derive(Clone, Copy, Debug, Deserialize)]
pub struct Surface {
    pub width: f32,
    pub height: f32,
    pub dark: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Point {
    pub x: f32,
    pub y: f32,
}

impl Point {
    pub const fn new(x: f32, y: f32) -> Self {
        Self { x, y }
    }

    pub fn shifted(self, dx: f32, dy: f32) -> Self {
        Self::new(self.x + dx, self.y + dy)
    }

    pub fn distance(self, other: Self) -> f32 {
        ((self.x - other.x).powi(2) + (self.y - other.y).powi(2)).sqrt()
    }

    /// The point `share` of the way to `other`.
    pub fn towards(self, other: Self, share: f32) -> Self {
        self.shifted((other.x - self.x) * share, (other.y - self.y) * share)
    }
}

#[derive(Clone, Debug)]
pub struct Scene {
    pub surface: Surface,
    /// Stretched over the whole surface, under the shapes. A pixel for each cell is far cheaper
    /// to paint than a rectangle for each.
    pub raster: Option<Raster>,
    /// Back to front.
    pub shapes: Vec<Shape>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Raster {
    pub width: u32,
    pub height: u32,
    pub pixels: Vec<[u8; 4]>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Shape {
    /// One line through all the points, with round ends and joins.
    Line(Vec<Point>, Pen),
    /// Separate straight lines, with flat ends.
    Segments(Vec<[Point; 2]>, Pen),
    /// Discs of one radius.
    Dots(Vec<Point>, f32, Colour),
    /// Filled rectangles, each from its top left to its bottom right.
    Boxes(Vec<[Point; 2]>, Colour),
    /// Polygons, filled as one: where two that wind the same way overlap, the colour is no deeper.
    Areas(Vec<Vec<Point>>, Colour),
    Label(Label),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pen {
    pub colour: Colour,
    pub width: f32,
    /// The length of a dash and of the gap after it.
    pub dash: Option<[f32; 2]>,
}

impl Pen {
    pub fn new(colour: Colour, width: f32) -> Self {
        Self { colour, width, dash: None }
    }

    pub fn dashed(self, dash: f32, gap: f32) -> Self {
        Self { dash: Some([dash, gap]), ..self }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Label {
    pub text: String,
    /// The middle of the text's height, and the part of its width that `align` names.
    pub at: Point,
    pub size: f32,
    pub colour: Colour,
    pub face: Face,
    pub align: Align,
    /// An outline that keeps it legible over a busy picture.
    pub halo: Option<Colour>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Face {
    Plain,
    Bold,
    Italic,
}

impl Face {
    pub fn family(self) -> &'static str {
        match self {
            Self::Plain | Self::Bold => "'Four Ways Sans', sans-serif",
            Self::Italic => "'Four Ways Serif', serif",
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Align {
    Left,
    Centre,
    Right,
}

impl Label {
    pub fn new(text: impl Into<String>, at: Point, size: f32, colour: Colour) -> Self {
        let (face, align) = (Face::Plain, Align::Centre);
        Self { text: text.into(), at, size, colour, face, align, halo: None }
    }

    pub fn face(self, face: Face) -> Self {
        Self { face, ..self }
    }

    pub fn align(self, align: Align) -> Self {
        Self { align, ..self }
    }

    pub fn halo(self, halo: Colour) -> Self {
        Self { halo: Some(halo), ..self }
    }

    /// Browsers disagree on where the middle of a line is, but not on its baseline.
    pub fn baseline(&self) -> f32 {
        self.at.y + self.size * 0.33
    }

    pub fn halo_pen(&self) -> Option<Pen> {
        // Italics are thin, and need more of the picture cleared.
        let width = self.size * if self.face == Face::Italic { 0.42 } else { 0.24 };
        self.halo.map(|halo| Pen::new(halo, width))
    }

    /// The CSS `font` shorthand.
    pub fn font(&self) -> String {
        let style = match self.face {
            Face::Plain => "400",
            Face::Bold => "600",
            Face::Italic => "italic 400",
        };
        format!("{style} {:.1}px {}", self.size, self.face.family())
    }

    /// The top left and bottom right corners, by a generous estimate of its width.
    pub fn bounds(&self) -> [Point; 2] {
        let width = self.text.chars().count() as f32 * self.size * 0.5;
        let left = match self.align {
            Align::Left => 0.0,
            Align::Centre => width / 2.0,
            Align::Right => width,
        };
        [self.at.shifted(-left, -self.size * 0.55), self.at.shifted(width - left, self.size * 0.55)]
    }

    /// Whether it comes within `margin` of a box.
    pub fn touches(&self, [from, to]: [Point; 2], margin: f32) -> bool {
        let [low, high] = self.bounds();
        low.x - margin < to.x
            && from.x < high.x + margin
            && low.y - margin < to.y
            && from.y < high.y + margin
    }

    /// Slides the label until it is all on the surface.
    pub fn kept_on(mut self, surface: Surface) -> Self {
        let [low, high] = self.bounds();
        let slide = |low: f32, high: f32, room: f32| (room - 2.0 - high).min(0.0).max(2.0 - low);
        self.at = self
            .at
            .shifted(slide(low.x, high.x, surface.width), slide(low.y, high.y, surface.height));
        self
    }
}

impl Scene {
    pub fn new(surface: Surface) -> Self {
        Self { surface, raster: None, shapes: Vec::new() }
    }

    pub fn line(&mut self, points: Vec<Point>, pen: Pen) {
        self.shapes.push(Shape::Line(points, pen));
    }

    /// A line with a border of `casing`, as roads have on a map.
    pub fn cased_line(&mut self, points: Vec<Point>, pen: Pen, casing: Colour) {
        self.line(points.clone(), Pen::new(casing, pen.width + (pen.width * 0.8).min(3.0)));
        self.line(points, pen);
    }

    pub fn segments(&mut self, segments: Vec<[Point; 2]>, pen: Pen) {
        self.shapes.push(Shape::Segments(segments, pen));
    }

    pub fn dots(&mut self, centres: Vec<Point>, radius: f32, colour: Colour) {
        self.shapes.push(Shape::Dots(centres, radius, colour));
    }

    pub fn dot(&mut self, centre: Point, radius: f32, colour: Colour) {
        self.dots(vec![centre], radius, colour);
    }

    pub fn boxes(&mut self, corners: Vec<[Point; 2]>, colour: Colour) {
        self.shapes.push(Shape::Boxes(corners, colour));
    }

    pub fn areas(&mut self, outlines: Vec<Vec<Point>>, colour: Colour) {
        self.shapes.push(Shape::Areas(outlines, colour));
    }

    /// Whether `label` would keep clear of every label so far.
    pub fn has_room_for(&self, label: &Label) -> bool {
        !self
            .shapes
            .iter()
            .any(|shape| matches!(shape, Shape::Label(other) if label.touches(other.bounds(), 1.0)))
    }

    pub fn label(&mut self, label: Label) {
        self.shapes.push(Shape::Label(label));
    }
}
