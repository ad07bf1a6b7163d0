//! A text and the options to read it with, and their form in a link.

use pathfiles::Options;

use super::version_1;
use crate::kit::link::{self, LinkError};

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
        for setting in self.options.settings() {
            // The reader takes no line end for a symbol, and here it would end the line.
            payload += &(setting.to_string().replace('\n', " ") + "\n");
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
            let (name, value) = line.split_once('=').ok_or(LinkError::Damaged)?;
            options.set(name, Some(value)).or(Err(LinkError::Damaged))?;
            rest = after;
        }
    }
}
