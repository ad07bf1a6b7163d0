//! Robots' maps, as ROS saves them: a picture, and a YAML file that says what its greys mean.

use crate::{
    Error, ErrorKind,
    levels::value::{CellValue, EMPTY},
    text::quoted,
};

use super::{colour, pixels::Picture};

/// The greys of what a robot has found free, and of what it has not seen.
const FREE: CellValue = 0xfe_fefe;
const UNKNOWN: CellValue = 0xcd_cdcd;
const WHITE: CellValue = 0xff_ffff;

/// The lightness below which a cell is not known to be free, unless a YAML file says otherwise.
pub const FREE_FROM: i32 = 206;

/// What the YAML file says.
#[derive(Clone, Debug, PartialEq)]
pub struct RobotYaml {
    /// The path of the picture, from the YAML file's folder.
    pub image: String,
    is_negated: bool,
    /// Each pixel is a percentage, and not a grey.
    is_raw: bool,
    /// A cell is free if it is less likely than this to be occupied.
    free_below: f64,
}

impl RobotYaml {
    pub fn read(text: &str) -> Result<Self, Error> {
        let value = |key: &str| {
            let rest = text.lines().find_map(|line| {
                line.trim_start_matches(['\u{feff}', ' ']).strip_prefix(key)?.strip_prefix(':')
            });
            Some(rest?.split(" #").next()?.trim().trim_matches(['"', '\'']))
        };
        let refusal = |key, wanted| {
            let found = quoted(value(key).unwrap_or_default());
            Error::new(
                ErrorKind::Malformed,
                format!("“{key}” is {found}, where a robot's map has {wanted}"),
            )
        };
        let image = value("image").filter(|path| !path.is_empty());
        let free_below = value("free_thresh").unwrap_or("0.196").parse().ok();
        Ok(Self {
            image: image.ok_or_else(|| refusal("image", "the name of its picture"))?.into(),
            is_negated: match &*value("negate").unwrap_or("0").to_ascii_lowercase() {
                "0" | "false" => false,
                "1" | "true" => true,
                _ => return Err(refusal("negate", "0 or 1")),
            },
            is_raw: value("mode") == Some("raw"),
            free_below: free_below
                .filter(|share| (0.0..=1.0).contains(share))
                .ok_or_else(|| refusal("free_thresh", "a number from 0 to 1"))?,
        })
    }

    /// The picture's name, without its folder.
    pub fn image_name(&self) -> &str {
        self.image.rsplit(['/', '\\']).next().unwrap_or_default()
    }

    /// The lightness from which a cell is free, once the picture is [plain](Self::plain).
    pub(super) fn free_from(&self) -> i32 {
        (255.0 * (1.0 - self.free_below)) as i32 + 1
    }

    /// With black for occupied and white for free.
    pub(super) fn plain(&self, picture: &Picture) -> Picture {
        picture.recoloured(|pixel| match colour::lightness(pixel) {
            percent @ ..=100 if self.is_raw => colour::joined([255 - percent * 255 / 100; 3]),
            _ if self.is_raw => UNKNOWN,
            _ if self.is_negated => negative(pixel),
            _ => pixel,
        })
    }
}

pub fn negative(colour: CellValue) -> CellValue {
    if colour == EMPTY { EMPTY } else { colour ^ WHITE }
}

/// ROS 2 saves a threshold that would call the unknown free, so that grey blocks by name.
pub fn is_unseen(colour: CellValue) -> bool {
    colour == UNKNOWN
}

/// `palette` has the commonest colour first.
pub fn is_map(palette: &[CellValue]) -> bool {
    let has = |grey| palette.contains(&grey);
    let is_pure = palette.iter().all(|colour| [0, UNKNOWN, FREE, WHITE, EMPTY].contains(colour));
    let is_grey = palette.iter().all(|&colour| colour::vividness(colour) == 0);
    let is_common = |grey| palette.iter().take(3).any(|&colour| colour == grey);
    (is_pure && (has(FREE) || (has(UNKNOWN) && has(WHITE))))
        || (is_grey && has(FREE) && (is_common(UNKNOWN) || (is_common(EMPTY) && is_common(FREE))))
}

/// Whether its greys are exactly the negatives of all three of a robot's map.
pub fn is_negated_map(palette: &[CellValue]) -> bool {
    palette.len() == 3 && [0, UNKNOWN, FREE].iter().all(|&grey| palette.contains(&negative(grey)))
}
