//! A picture cut into cells.

use pathcore::Cell;

use super::{
    bands::{Band, Bands},
    colour,
    dots::Dot,
    ink::Ink,
    lattice::{Lattice, Style},
    pixels::Picture,
};
use crate::{Doubt, levels::value::CellValue};

pub struct Cut {
    columns: Bands,
    rows: Bands,
    pub style: Style,
    pub is_blurred: bool,
    pub cells: Vec<CellValue>,
    /// A lone green cell and a lone red one.
    pub ends: Option<[Cell; 2]>,
}

impl Cut {
    /// Into squares, each with the colour of over half of it or, if there is none, its mean.
    pub fn squares(picture: &Picture, side: usize) -> Self {
        let [columns, rows] =
            [picture.width, picture.height].map(|length| Bands::every(side, length as usize));
        let cells = match side {
            1 => picture.pixels.clone(),
            _ => crossings(&columns, &rows)
                .map(|(column, row)| main_colour(picture, column, row))
                .collect(),
        };
        let ends = ends(picture, &columns, &rows);
        Self { columns, rows, style: Style::Even, is_blurred: false, cells, ends }
    }

    /// Along the lattice that it is drawn on, if it has one.
    pub fn found(ink: &Ink, has_shades: bool) -> Option<Self> {
        let lattice = Lattice::find(ink, has_shades)?;
        let (cells, Lattice { columns, rows, style, slack, .. }) = (lattice.colours(), lattice);
        let ends = ends(ink.picture, &columns, &rows);
        Some(Self { columns, rows, style, is_blurred: has_shades && slack > 0, cells, ends })
    }

    /// Makes the dots the ends, and the cells under them floor.
    pub fn mark(&mut self, dots: &[Dot; 2]) {
        for (cell, (column, row)) in self.cells.iter_mut().zip(crossings(&self.columns, &self.rows))
        {
            let centre = Cell::new(column.middle() as u32, row.middle() as u32);
            *cell = dots.iter().find(|dot| dot.pixels.has(centre)).map_or(*cell, |dot| dot.pale);
        }
        let band = |bands: &Bands, pixel: u32| {
            bands.list[1..].partition_point(|band| band.pixels.start <= pixel as usize) as u32
        };
        self.ends = Some(dots.each_ref().map(|Dot { middle, .. }| {
            Cell::new(band(&self.columns, middle.x), band(&self.rows, middle.y))
        }));
    }

    pub fn size(&self) -> (u32, u32) {
        (self.columns.list.len() as u32, self.rows.list.len() as u32)
    }

    pub fn is_ragged(&self) -> bool {
        self.columns.is_ragged || self.rows.is_ragged
    }

    /// `exact` is the largest square that the picture is wholly made of.
    pub fn doubt(&self, exact: usize) -> Doubt {
        let [across, down] =
            [&self.columns, &self.rows].map(|bands| (bands.pitch * 10.0).round() / 10.0);
        let words = match self.style {
            Style::Even if across == 1.0 && exact > 1 => {
                "Each pixel of a robot's map is a cell.".into()
            }
            Style::Even if across == 1.0 => {
                "No larger cells were found, so each pixel is a cell.".into()
            }
            Style::Even if (across - down).abs() < 0.05 * across => {
                format!("The picture is drawn at {across} pixels a cell.")
            }
            Style::Even => format!("The picture is drawn at {across}×{down} pixels a cell."),
            Style::Alternating => {
                "The walls and halls differ in width. Each was taken for one cell wide.".into()
            }
            Style::Ruled => "The lines between the cells were left out.".into(),
        };
        let others = (exact > 1).then_some(exact).into_iter().chain([1]);
        let others = others.filter(|&side| self.style != Style::Even || across != side as f64);
        others.fold(Doubt::new(words), |doubt, side| {
            let label = if side == 1 {
                "Make each pixel a cell".into()
            } else {
                format!("Make cells of {side} pixels")
            };
            doubt.or(label, |it| it.pixels = Some(side as u32))
        })
    }
}

fn crossings<'a>(
    columns: &'a Bands,
    rows: &'a Bands,
) -> impl Iterator<Item = (&'a Band, &'a Band)> {
    rows.list.iter().flat_map(|row| columns.list.iter().map(move |column| (column, row)))
}

fn ends(picture: &Picture, columns: &Bands, rows: &Bands) -> Option<[Cell; 2]> {
    let width = columns.list.len() as u32;
    let lone = |is_wanted: fn(CellValue) -> bool| {
        let centres =
            crossings(columns, rows).map(|(column, row)| picture.at(column.middle(), row.middle()));
        let mut found = centres.zip(0..).filter(|&(centre, _)| is_wanted(centre));
        found
            .next()
            .filter(|_| found.next().is_none())
            .map(|(_, at)| Cell::new(at % width, at / width))
    };
    Some([lone(colour::is_green)?, lone(colour::is_red)?])
}

fn main_colour(picture: &Picture, column: &Band, row: &Band) -> CellValue {
    let area = column.pixels.len() * row.pixels.len();
    let pixels =
        || row.pixels.clone().flat_map(|y| column.pixels.clone().map(move |x| picture.at(x, y)));
    let (leader, _) = pixels().fold((0, 0), |(leader, lead), pixel| match lead {
        0 => (pixel, 1),
        _ => (leader, if pixel == leader { lead + 1 } else { lead - 1 }),
    });
    if 2 * pixels().filter(|&pixel| pixel == leader).count() > area {
        return leader;
    }
    let sum =
        |channel: usize| pixels().map(|pixel| colour::channels(pixel)[channel] as u64).sum::<u64>();
    colour::joined([0, 1, 2].map(|channel| (sum(channel) / area as u64) as i32))
}
