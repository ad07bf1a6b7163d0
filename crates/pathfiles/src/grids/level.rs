//! Telling a game's level or a picture from a text grid. The `levels` crate reads those.

use super::{Choice, Options, ReadError, admitted, find, reader::Reader, split};
use crate::text;

/// The doubt about a number grid that may be one layer of a tile map.
pub const MAY_BE_TILES: &str =
    "These numbers may be the tiles of a level. They were read as costs.";

/// Ends the refusal of a cost that could be a tile.
pub const OR_TILES: &str = "; if this is a layer from Tiled, its format is “tiles”";

/// A file whose numbers or bytes would mislead the reader of text.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// Tiled's XML.
    Tmx,
    /// Tiled's JSON.
    Json,
    /// A PNG picture.
    Png,
    /// A PGM or PPM picture.
    Netpbm,
    /// A JPEG or another picture that only a browser decodes.
    OtherPicture,
    /// The YAML file beside a robot's map.
    RobotYaml,
    /// Something that nothing here reads: what it is, and what to do instead.
    Other(&'static str),
}

impl Kind {
    /// `text` is the file decoded as UTF-8, with U+FFFD for what is not.
    pub fn of(text: &str) -> Option<Self> {
        let text = text.trim_start_matches('\u{feff}');
        let head = &text[..text.floor_char_boundary(4096)];
        let opens =
            |tag: &str| head.split(tag).skip(1).any(|rest| rest.starts_with(char::is_whitespace));
        let has_key = |key| head.contains('{') && text.contains(key);
        let has_line = |key| head.lines().any(|line| line.trim_start().starts_with(key));
        let is_other_picture = head.starts_with("\u{fffd}\u{fffd}\u{fffd}")
            || ["GIF8", "BM", "RIFF"].iter().any(|magic| head.starts_with(magic));
        Some(if head.starts_with("\u{fffd}PNG") {
            Self::Png
        } else if netpbm_header(text.trim_start().as_bytes()).is_some() {
            Self::Netpbm
        } else if is_other_picture && head.contains('\0') {
            Self::OtherPicture
        } else if has_line("image:") && has_line("resolution:") {
            Self::RobotYaml
        } else if (opens("<map") && head.contains("width")) || opens("<layer") || opens("<data") {
            Self::Tmx
        } else if has_key("\"tilelayer\"") && (has_key("onTileMapLoaded") || has_key("luaversion"))
        {
            Self::Other("this is Tiled's Lua or JavaScript export; open the map as TMX or JSON")
        } else if has_key("\"tilelayer\"") || (has_key("\"layers\"") && has_key("\"tilewidth\"")) {
            Self::Json
        } else if opens("<tileset") || has_key("\"tilecount\"") {
            Self::Other("this is a Tiled tileset, which is not needed; open the map itself")
        } else if has_key("\"layerInstances\"") {
            Self::Other("this is an LDtk project; export its level as a Tiled map, a PNG or CSV")
        } else {
            return None;
        })
    }

    /// Why it is not read as a text grid.
    pub fn refusal(self) -> ReadError {
        let what = match self {
            Self::Tmx | Self::Json => "a Tiled map",
            Self::Png | Self::Netpbm => "a picture",
            Self::RobotYaml => "the description of a robot's map",
            Self::OtherPicture => {
                let cause = "the file is not text, nor a PNG or PGM picture";
                return ReadError::new(format!(
                    "{cause}; open it in the sandbox, or save it as PNG"
                ));
            }
            Self::Other(cause) => return ReadError::new(cause),
        };
        let way_out = "open it in the sandbox, or with “fourways solve”";
        ReadError::new(format!("this is {what}, not a text grid; {way_out}"))
    }
}

/// The digit after the P, then the width, the height and the value of white, then what follows.
pub fn netpbm_header(bytes: &[u8]) -> Option<(u8, [u32; 3], &[u8])> {
    let [b'P', digit @ (b'2' | b'3' | b'5' | b'6'), b'\t'..=b' ', ..] = bytes else { return None };
    let (mut rest, mut numbers) = (&bytes[2..], [0; 3]);
    for number in &mut numbers {
        rest = rest.trim_ascii_start();
        while rest.starts_with(b"#") {
            rest = rest[rest.iter().position(|byte| b"\r\n".contains(byte))?..].trim_ascii_start();
        }
        let (digits, after) = rest.split_at(rest.iter().position(|byte| !byte.is_ascii_digit())?);
        (*number, rest) = (str::from_utf8(digits).ok()?.parse().ok()?, after);
    }
    // A grid of numbers may have “P2” for its title, and then its first row runs on.
    let is_one_line = !bytes[..bytes.len() - rest.len()].contains(&b'\n');
    let ends_line =
        rest.iter().find(|byte| !b" \t".contains(byte)).is_some_and(|byte| b"\r\n#".contains(byte));
    let is_header = is_one_line || ends_line || *digit > b'3' || numbers[2] == 255;
    (is_header && !numbers.contains(&0) && numbers[2] <= 0xffff).then_some((*digit, numbers, rest))
}

/// Finds the table in `text` as for a number grid, and hands over each cell in reading order.
/// `take` may refuse one. Gives the table's size and the doubts about it.
pub fn table(
    text: &str,
    options: &Options,
    mut take: impl FnMut(&str) -> Result<(), &'static str>,
) -> Result<((u32, u32), Vec<Choice>), ReadError> {
    let mut reader = Reader::new(admitted(text)?, options)?;
    let find::Found::Rows(rows) = find::grid(&mut reader)? else {
        return Err(ReadError::new("there are no rows of tile numbers in it"));
    };
    let table = split::table(&mut reader, rows)?;
    table.refuse_uneven_rows(reader.text)?;
    for (cell, content) in table.cells() {
        let held = || text::quoted(content);
        let refusal = |why| reader.refusal(content, format!("cell {cell} holds {}, {why}", held()));
        take(content).map_err(refusal)?;
    }
    Ok((table.size(), reader.choices))
}
