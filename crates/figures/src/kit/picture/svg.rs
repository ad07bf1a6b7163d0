//! A scene's shapes as SVG, in the plain form that drawing and slide programs can open too.

use super::{Align, Colour, Face, Label, Pen, Point, Shape};
use crate::kit::markup::{Element, element, pair};

pub fn shapes(shapes: &[Shape]) -> Element {
    element("g").set("stroke-linejoin", "round").children(shapes.iter().map(shape))
}

fn shape(shape: &Shape) -> Element {
    match shape {
        Shape::Line(points, pen) => stroked(&through(points), pen, "round"),
        Shape::Segments(all, pen) => {
            stroked(&all.iter().map(|ends| through(ends)).collect::<String>(), pen, "butt")
        }
        Shape::Dots(centres, radius, colour) => {
            let path: String = centres.iter().map(|&at| through(&[at]) + "h.01").collect();
            stroked(&path, &Pen::new(*colour, radius * 2.0), "round")
        }
        Shape::Boxes(corners, colour) => {
            let outline = |&[from, to]: &[Point; 2]| {
                through(&[from, Point::new(to.x, from.y), to, Point::new(from.x, to.y)]) + "z"
            };
            filled(&corners.iter().map(outline).collect::<String>(), *colour)
        }
        Shape::Areas(outlines, colour) => {
            filled(&outlines.iter().map(|it| through(it) + "z").collect::<String>(), *colour)
        }
        Shape::Label(label) => {
            let halo = label.halo_pen().map(|pen| stroke(text(label).set("fill", "none"), &pen));
            element("g").children(halo).child(fill(text(label), label.colour))
        }
    }
}

fn through(points: &[Point]) -> String {
    let verbs = std::iter::once('M').chain(std::iter::repeat('L'));
    points.iter().zip(verbs).map(|(&at, verb)| format!("{verb}{}", pair(at))).collect()
}

pub fn filled(path: &str, colour: Colour) -> Element {
    fill(element("path").set("d", path), colour)
}

fn stroked(path: &str, pen: &Pen, cap: &str) -> Element {
    stroke(element("path").set("d", path).set("fill", "none").set("stroke-linecap", cap), pen)
}

fn fill(shape: Element, colour: Colour) -> Element {
    coloured(shape, ["fill", "fill-opacity"], colour)
}

fn stroke(shape: Element, pen: &Pen) -> Element {
    let [dash, gap] = pen.dash.unwrap_or_default();
    coloured(shape, ["stroke", "stroke-opacity"], pen.colour)
        .set("stroke-width", format_args!("{:.2}", pen.width))
        .set_if(pen.dash.is_some(), "stroke-dasharray", pair(Point::new(dash, gap)))
}

/// Only browsers read an opacity that is part of a colour.
fn coloured(shape: Element, [paint, opacity]: [&'static str; 2], colour: Colour) -> Element {
    let alpha = colour.0[3];
    let share = f32::from(alpha) / 255.0;
    shape.set(paint, &colour.to_string()[..7]).set_if(
        alpha < 255,
        opacity,
        format_args!("{share:.2}"),
    )
}

fn text(label: &Label) -> Element {
    let anchor = match label.align {
        Align::Left => "start",
        Align::Centre => "middle",
        Align::Right => "end",
    };
    element("text")
        .at(Point::new(label.at.x, label.baseline()))
        .set("text-anchor", anchor)
        .set("font-family", label.face.family())
        .set("font-size", format_args!("{:.1}", label.size))
        .set_if(label.face == Face::Bold, "font-weight", 600)
        .set_if(label.face == Face::Italic, "font-style", "italic")
        .text(&label.text)
}
