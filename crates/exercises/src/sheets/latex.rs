//! A class set as a LaTeX document that needs no package, and fits both A4 and letter paper.

use std::fmt::Write;

use course::table::{Format, Shape, Table};

use super::blank_rows;
use crate::{CELL, Exercise, Place, Variant};

/// A pixel of the page's picture is 0.65 pt.
const OPENING: &str = r"\documentclass{article}
\pagestyle{empty}
\setlength{\textwidth}{450pt}\setlength{\oddsidemargin}{0pt}
\setlength{\textheight}{700pt}\setlength{\topmargin}{-62pt}
\setlength{\parindent}{0pt}\setlength{\parskip}{6pt}\setlength{\tabcolsep}{4pt}
\setlength{\unitlength}{0.65pt}\renewcommand{\arraystretch}{1.15}\raggedright\raggedbottom
\begin{document}
";
const RESULT: &str = r"\bigskip Route \rule{240pt}{0.4pt}\hfill Cost \rule{100pt}{0.4pt}";
/// In pixels, as are the next two.
const RADIUS: f32 = 28.0;
/// On each side of a weight, where its edge is broken.
const GAP: f32 = 11.0;
const BARB: f32 = 10.0;
/// In points.
const TABLE_WIDTH: usize = 446;
const TABLE_HEIGHT: usize = 310;

pub fn document(set: &[Exercise], shape: Shape, page: &str) -> String {
    let (format, rows, mut text) = (Format::Latex, blank_rows(set, shape), OPENING.to_owned());
    for exercise in set {
        let (working, _) = exercise.answer(shape);
        let _ = write!(
            text,
            "\n{{\\Large Exercise {}}}\\hfill Name \\rule{{200pt}}{{0.4pt}}\n\n{}\n{}\n{}\n{RESULT}\n\nOnline: {}\\newpage\n",
            exercise.code.number,
            format.paragraph(&exercise.question()),
            drawing(exercise),
            blank(&working.blank(shape, rows), shape),
            format.paragraph(&exercise.link(page)).replace('/', "/\\allowbreak{}"),
        );
    }
    for exercise in set {
        let (working, result) = exercise.answer(shape);
        let _ = write!(
            text,
            "\n\\filbreak{{\\large Key {}}}\\hfill {}\n\n{}\n{{\\small\n{}}}\\bigskip\n",
            exercise.code.number,
            exercise.code,
            format.paragraph(&result),
            format.table(&working, true),
        );
    }
    text + "\\end{document}\n"
}

/// Ruled, and as wide as the page.
fn blank(table: &Table, shape: Shape) -> String {
    let (count, mut widths) = (table.head.len(), vec![22, 44]);
    widths.resize(count, 28);
    // Each column has 8 pt of padding. What is left goes to the list, or else to the vertices.
    let spare = (TABLE_WIDTH - 8 * count) as isize - widths.iter().sum::<isize>();
    match shape {
        Shape::Columns => widths[table.stub..].iter_mut().for_each(|width| {
            *width += spare.div_euclid((count - table.stub) as isize);
        }),
        Shape::Frontier => widths[count - 1] += spare,
        Shape::Boxes => widths = vec![40, 90, 70, 214],
    }
    let columns: String = widths.iter().map(|width| format!("p{{{width}pt}}|")).collect();
    let line = |cells: Vec<String>| {
        let cells = cells.iter().map(|cell| Format::Latex.escaped(cell));
        Vec::from_iter(cells).join(" & ") + " \\\\ \\hline\n"
    };
    let height = (TABLE_HEIGHT / table.rows.len()).min(30);
    let strut = format!("\\rule[-4pt]{{0pt}}{{{height}pt}}");
    let rows: String = table.texts().map(|cells| strut.clone() + &line(cells)).collect();
    let head = line(table.head.clone());
    format!("{{\\small\\begin{{tabular}}{{|{columns}}}\\hline\n{head}{rows}\\end{{tabular}}}}\n")
}

fn drawing(exercise: &Exercise) -> String {
    let (graph, (width, height)) = (&exercise.reading.graph, exercise.extent);
    let point = |(x, y): Place| (x as f32, (height - y) as f32);
    let put = |(x, y): (f32, f32), thing: &str| format!("\\put({x:.0},{y:.0}){{{thing}}}\n");
    let label = |at, text: &str| put(at, &format!("\\makebox(0,0){{{text}}}"));
    let mut text = format!("\\centerline{{\\begin{{picture}}({width},{height})\n");
    let is_grid = exercise.code.request.variant == Variant::Grid;
    for (at, is_wall) in exercise.cells() {
        let corner = point((at.0 - CELL / 2, at.1 + CELL / 2));
        let inside = if is_wall { "\\rule{58pt}{58pt}" } else { "" };
        text += &put(corner, &format!("\\framebox({CELL},{CELL}){{{inside}}}"));
    }
    for edge in graph.edges.iter().filter(|_| !is_grid) {
        let [from, to] = [edge.from, edge.to].map(|node| point(exercise.places[node as usize]));
        let length = (to.0 - from.0).hypot(to.1 - from.1);
        let way = ((to.0 - from.0) / length, (to.1 - from.1) / length);
        let at = |along: f32, aside: f32| {
            (from.0 + way.0 * along - way.1 * aside, from.1 + way.1 * along + way.0 * aside)
        };
        let (middle, tip) = (length / 2.0, length - RADIUS);
        text += &line(at(RADIUS, 0.0), at(middle - GAP, 0.0));
        text += &line(at(middle + GAP, 0.0), at(tip, 0.0));
        for aside in [0.45, -0.45].into_iter().filter(|_| edge.one_way) {
            text += &line(at(tip - BARB, aside * BARB), at(tip, 0.0));
        }
        text += &label(at(middle, 0.0), &format!("${}$", graph.text(edge.weight)));
    }
    for (vertex, &place) in graph.vertices.iter().zip(&exercise.places) {
        let ((x, y), name) = (point(place), format!("\\textbf{{{}}}", vertex.name));
        if !is_grid {
            text += &put((x, y), &format!("\\circle{{{}}}", 2.0 * RADIUS - 1.0));
        }
        text += &match vertex.heuristic.map(|value| format!("\\small h={}", graph.text(value))) {
            Some(value) => label((x, y + 10.0), &name) + &label((x, y - 7.0), &value),
            None => label((x, y), &name),
        };
    }
    text + "\\end{picture}}\n"
}

/// Plain LaTeX has lines at only a few slopes, but curves at any.
fn line(from: (f32, f32), to: (f32, f32)) -> String {
    let points = [from, (from.0.midpoint(to.0), from.1.midpoint(to.1)), to];
    let points: String = points.iter().map(|(x, y)| format!("({x:.1},{y:.1})")).collect();
    format!("\\qbezier{points}\n")
}
