//! The ways in which Tiled stores a layer's tiles.

use std::io::Read;

use crate::{
    Error, ErrorKind,
    text::{grouped, quoted},
};
use base64::{Engine, engine::general_purpose::STANDARD as BASE64};
use flate2::read::{GzDecoder, ZlibDecoder};
use ruzstd::decoding::StreamingDecoder;

pub enum Data {
    /// Parted by commas.
    Numbers(String),
    Base64 {
        text: String,
        compression: String,
    },
}

impl Data {
    pub fn is_blank(&self) -> bool {
        let (Self::Numbers(text) | Self::Base64 { text, .. }) = self;
        text.trim().is_empty()
    }

    /// Unpacks no more than `count` tiles, flips and all. The message ends a sentence about the layer.
    pub fn tiles(&self, count: usize) -> Result<Vec<u32>, Error> {
        let tiles: Vec<_> = match self {
            Self::Numbers(text) => {
                let items =
                    text.split([',', ' ', '\t', '\r', '\n']).filter(|item| !item.is_empty());
                let parse = |item: &str| {
                    item.parse::<u32>().map_err(|_| {
                        Error::new(
                            ErrorKind::Malformed,
                            format!("holds {}, which is no tile's number", quoted(item)),
                        )
                    })
                };
                items.take(count + 1).map(parse).collect::<Result<_, _>>()?
            }
            Self::Base64 { text, compression } => {
                let bytes = unpacked(text, compression, 4 * (count as u64 + 1))?;
                bytes.as_chunks().0.iter().map(|&id| u32::from_le_bytes(id)).collect()
            }
        };
        let wanted = grouped(count);
        match tiles.len() {
            found if found > count => Err(Error::new(
                ErrorKind::Malformed,
                format!("holds more than the {wanted} tiles that its size allows"),
            )),
            found if found < count => Err(Error::new(
                ErrorKind::Malformed,
                format!("holds {} tiles, and its size needs {wanted}", grouped(found)),
            )),
            _ => Ok(tiles),
        }
    }
}

fn unpacked(text: &str, compression: &str, most_bytes: u64) -> Result<Vec<u8>, Error> {
    fn damaged(error: impl std::fmt::Display) -> Error {
        Error::new(ErrorKind::Malformed, format!("is damaged ({error})"))
    }
    let packed = BASE64.decode(text.split_whitespace().collect::<String>()).map_err(damaged)?;
    let source: Box<dyn Read> = match compression {
        "" => Box::new(&packed[..]),
        "zlib" => Box::new(ZlibDecoder::new(&packed[..])),
        "gzip" => Box::new(GzDecoder::new(&packed[..])),
        "zstd" => Box::new(StreamingDecoder::new(&packed[..]).map_err(damaged)?),
        other => {
            return Err(Error::new(
                ErrorKind::Unsupported,
                format!("is packed with {}, not zlib, gzip or zstd", quoted(other)),
            ));
        }
    };
    let mut bytes = Vec::new();
    source.take(most_bytes).read_to_end(&mut bytes).map_err(damaged)?;
    Ok(bytes)
}
