//! A text and the options to read it with, and their form in a link.

use pathcore::{Cell, Charge, Moves};
use pathfiles::grids::Options;

use super::version_1;
use crate::kit::{
    link::{self, LinkError},
    overrule::{line_range, line_range_text},
};

const VERSION: u32 = 2;
/// The bytes that a link may spend on its options.
const OPTIONS_ROOM: usize = 4096;

/// The text need not be a maze, so one that was refused can be kept too.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Written {
    pub text: String,
    pub options: Options,
}

impl Written {
    /// A `name=value` line for each option in force, an empty line, and the text. Of any length.
    pub fn link(&self) -> String {
        let mut payload = String::new();
        for (name, value) in named(&self.options) {
            // The reader takes no line end for a symbol, and here it would end the line.
            payload.extend(value.map(|value| format!("{name}={}\n", value.replace('\n', " "))));
        }
        link::seal(VERSION, &link::pack(format!("{payload}\n{}", self.text).as_bytes()))
    }

    /// Opens a link of any version, whose text has no more than about `most_bytes`. An old one may
    /// come with a sentence for the reader.
    pub fn from_link(
        link: &str,
        most_bytes: usize,
    ) -> Result<(Self, Option<&'static str>), LinkError> {
        let limit = most_bytes.saturating_add(OPTIONS_ROOM);
        if let Ok(payload) = link::open(1, link) {
            let (text, options, caveat) = version_1::open(&link::unpack(payload, limit)?)?;
            return Ok((Self { text, options }, caveat));
        }
        let bytes = link::unpack(link::open(VERSION, link)?, limit)?;
        let mut rest = str::from_utf8(&bytes).map_err(|_| LinkError::Damaged)?;
        let mut options = Options::default();
        loop {
            let (line, after) = rest.split_once('\n').ok_or(LinkError::Damaged)?;
            if line.is_empty() {
                return Ok((Self { text: after.into(), options }, None));
            }
            set(&mut options, line).ok_or(LinkError::Damaged)?;
            rest = after;
        }
    }
}

fn named(options: &Options) -> [(&'static str, Option<String>); 13] {
    let either = |is_so: bool, yes: &str, no: &str| if is_so { yes } else { no }.to_owned();
    [
        ("format", options.format.map(|format| format.id().into())),
        ("wall", options.wall.clone()),
        ("start", options.start.clone()),
        ("goal", options.goal.clone()),
        ("from", options.from.map(|cell| cell.to_string())),
        ("to", options.to.map(|cell| cell.to_string())),
        ("moves", options.moves.map(|moves| either(moves == Moves::Four, "4", "8"))),
        ("cost", options.charge.map(|charge| either(charge == Charge::Enter, "enter", "mean"))),
        ("cell-width", options.cell_width.map(|width| width.to_string())),
        ("labels", options.labels.map(|is_so| either(is_so, "yes", "no"))),
        ("decimal", options.decimal_comma.map(|is_comma| either(is_comma, "comma", "point"))),
        ("lines", line_range_text(options)),
        ("odd-ends", options.odd_ends.map(|is_so| either(is_so, "yes", "no"))),
    ]
}

/// Undoes one line of [`named`].
fn set(options: &mut Options, line: &str) -> Option<()> {
    let (name, value) = line.split_once('=')?;
    let cell = || {
        let (x, y) = value.split_once(',')?;
        Some(Cell::new(x.parse().ok()?, y.parse().ok()?))
    };
    match (name, value) {
        ("format", _) => options.format = Some(value.parse().ok()?),
        ("wall", _) => options.wall = Some(value.into()),
        ("start", _) => options.start = Some(value.into()),
        ("goal", _) => options.goal = Some(value.into()),
        ("from", _) => options.from = Some(cell()?),
        ("to", _) => options.to = Some(cell()?),
        ("moves", "4") => options.moves = Some(Moves::Four),
        ("moves", "8") => options.moves = Some(Moves::Eight),
        ("cost", "enter") => options.charge = Some(Charge::Enter),
        ("cost", "mean") => options.charge = Some(Charge::Mean),
        ("cell-width", _) => options.cell_width = Some(value.parse().ok()?),
        ("labels", "yes" | "no") => options.labels = Some(value == "yes"),
        ("decimal", "comma" | "point") => options.decimal_comma = Some(value == "comma"),
        ("lines", _) => options.lines = Some(line_range(value)?),
        ("odd-ends", "yes" | "no") => options.odd_ends = Some(value == "yes"),
        _ => return None,
    }
    Some(())
}
