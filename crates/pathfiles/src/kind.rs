//! Telling what a file is, whatever its name: a binary one by its bytes, and a level by its text.

use std::borrow::Cow;

use crate::{Error, ErrorKind};

/// How much of a file is looked at.
const HEAD: usize = 4096;

/// A file that would mislead the reader of text grids.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Kind {
    Png,
    /// A PGM or PPM picture.
    Netpbm,
    /// A JPEG, or another picture that this crate cannot decode.
    OtherPicture,
    Gzip,
    /// A zip or bzip2 archive, by that name.
    Archive(&'static str),
    /// OpenStreetMap's binary format.
    OsmPbf,
    /// Any other file that is not text.
    Binary,
    /// Tiled's XML.
    Tmx,
    /// Tiled's JSON.
    TiledJson,
    /// A tileset or a template, which a Tiled map may ask for.
    Tileset,
    /// An LDtk project, or one level of it.
    Ldtk,
    /// The YAML file beside a robot's map.
    RobotYaml,
    /// A text that nothing here reads: what it is, and what to do instead.
    Other(&'static str),
}

impl Kind {
    /// The kind of a file that is not text, by its first bytes.
    pub fn of_bytes(bytes: &[u8]) -> Option<Self> {
        let head = &bytes[..bytes.len().min(HEAD)];
        let has_zero = head.contains(&0);
        Some(match head {
            [0xff, 0xfe, ..] | [0xfe, 0xff, ..] => return None,
            [0x89, b'P', b'N', b'G', ..] => Self::Png,
            [0xff, 0xd8, 0xff, ..] => Self::OtherPicture,
            [0x1f, 0x8b, ..] => Self::Gzip,
            [b'P', b'K', 3, 4, ..] => Self::Archive("zip"),
            [b'B', b'Z', b'h', b'1'..=b'9', ..] => Self::Archive("bzip2"),
            [b'P', b'5' | b'6', ..] if netpbm_header(head).is_some() => Self::Netpbm,
            _ if !has_zero => return None,
            [b'G', b'I', b'F', b'8', ..] | [b'B', b'M', ..] | [b'R', b'I', b'F', b'F', ..] => {
                Self::OtherPicture
            }
            _ if head.get(6..15) == Some(b"OSMHeader") => Self::OsmPbf,
            _ => Self::Binary,
        })
    }

    /// The kind of a text that belongs to a level.
    pub fn of_text(text: &str) -> Option<Self> {
        let text = text.trim_start_matches('\u{feff}');
        let head = &text[..text.floor_char_boundary(HEAD)];
        let opens =
            |tag: &str| head.split(tag).skip(1).any(|rest| rest.starts_with(char::is_whitespace));
        let has_key = |key| head.contains('{') && text.contains(key);
        let has_line = |key| head.lines().any(|line| line.trim_start().starts_with(key));
        Some(if netpbm_header(text.trim_start().as_bytes()).is_some() {
            Self::Netpbm
        } else if has_line("image:") && has_line("resolution:") {
            Self::RobotYaml
        } else if (opens("<map") && head.contains("width")) || opens("<layer") || opens("<data") {
            Self::Tmx
        } else if has_key("\"tilelayer\"") && (has_key("onTileMapLoaded") || has_key("luaversion"))
        {
            Self::Other("this is Tiled's Lua or JavaScript export; open the map as TMX or JSON")
        } else if has_key("\"tilelayer\"") || (has_key("\"layers\"") && has_key("\"tilewidth\"")) {
            Self::TiledJson
        } else if opens("<tileset") || head.contains("<template>") || has_key("\"tilecount\"") {
            Self::Tileset
        } else if has_key("\"layerInstances\"") || head.contains("\"LDtk Project JSON\"") {
            Self::Ldtk
        } else {
            return None;
        })
    }

    /// The kind of any file, and its text if it is text.
    pub fn of(bytes: &[u8]) -> (Option<Self>, Cow<'_, str>) {
        if let Some(kind) = Self::of_bytes(bytes) {
            return (Some(kind), "".into());
        }
        let text = decoded(bytes);
        (Self::of_text(&text), text)
    }

    /// Why it is not read as a text grid.
    pub(crate) fn refusal(self) -> Error {
        let level = |what| {
            format!(
                "this is {what}, not a text grid; open it in the sandbox, or with “fourways solve”"
            )
        };
        let cause = match self {
            Self::Tmx | Self::TiledJson => level("a Tiled map"),
            Self::Ldtk => level("an LDtk project"),
            Self::Tileset => "this is a Tiled tileset or template; open the map that uses it".into(),
            Self::Png | Self::Netpbm => level("a picture"),
            Self::RobotYaml => level("the description of a robot's map"),
            Self::OtherPicture => "the file is not text, nor a PNG or PGM picture; open it in the sandbox, or save it as PNG".into(),
            Self::Gzip | Self::Archive(_) | Self::OsmPbf | Self::Binary => return self.not_text(),
            Self::Other(cause) => cause.into(),
        };
        Error::new(ErrorKind::Unsupported, cause)
    }

    pub(crate) fn not_text(self) -> Error {
        let cause = match self {
            Self::Png | Self::Netpbm | Self::OtherPicture => ", but a picture",
            Self::Gzip => ", but a gzip archive; unpack it first",
            Self::Archive("zip") => {
                ", but a zip archive or a workbook; unpack it, or save it as CSV"
            }
            Self::Archive(_) => ", but an archive; unpack it first",
            Self::OsmPbf => ", but a town from OpenStreetMap",
            _ => "; save it as plain text or CSV, in UTF-8",
        };
        Error::new(ErrorKind::Unsupported, format!("the file is not text{cause}"))
    }
}

/// UTF-8, unless a byte-order mark says UTF-16.
pub(crate) fn decoded(bytes: &[u8]) -> Cow<'_, str> {
    let (unit, rest): (fn(_) -> _, _) = match bytes {
        [0xff, 0xfe, rest @ ..] => (u16::from_le_bytes, rest),
        [0xfe, 0xff, rest @ ..] => (u16::from_be_bytes, rest),
        [0xef, 0xbb, 0xbf, rest @ ..] | rest => return String::from_utf8_lossy(rest),
    };
    String::from_utf16_lossy(&Vec::from_iter(rest.as_chunks().0.iter().copied().map(unit))).into()
}

/// The digit after the P, then the width, the height and the value of white, then what follows.
pub(crate) fn netpbm_header(bytes: &[u8]) -> Option<(u8, [u32; 3], &[u8])> {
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
