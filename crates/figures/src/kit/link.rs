//! The envelope round everything kept in an address: `version.payload.checksum`.
//!
//! The checksum comes last, so a link that was cut short or mangled is always noticed.

use std::fmt;

use base64::{Engine, engine::general_purpose::URL_SAFE_NO_PAD as BASE64};
use crc::{CRC_32_ISO_HDLC, Crc};

/// Chat and mail cannot be trusted to carry more.
pub const LONGEST_LINK: usize = 8000;
static CRC: Crc<u32> = Crc::<u32>::new(&CRC_32_ISO_HDLC);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LinkError {
    Damaged,
    TooNew,
    TooBig,
}

impl fmt::Display for LinkError {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(match self {
            Self::Damaged => "This link is damaged: part of it was cut off or changed on the way.",
            Self::TooNew => "This link was made by a newer version of the site. Try reloading.",
            Self::TooBig => "This link asks for something bigger than the limits allow.",
        })
    }
}

/// `payload` must need no escaping in an address: letters, digits and `-_~,`.
pub fn seal(version: u32, payload: &str) -> String {
    let body = format!("{version}.{payload}");
    format!("{body}.{:08x}", CRC.checksum(body.as_bytes()))
}

/// The payload of a link of this `version`.
pub fn open(version: u32, link: &str) -> Result<&str, LinkError> {
    let (found, payload) = open_up_to(version, link)?;
    if found == version { Ok(payload) } else { Err(LinkError::Damaged) }
}

/// The version and payload of a link of any version from 1 to `newest`.
pub fn open_up_to(newest: u32, link: &str) -> Result<(u32, &str), LinkError> {
    // A link at the end of a sentence picks up the sentence's punctuation.
    let link = link.trim_end_matches(|it: char| !it.is_ascii_alphanumeric());
    let (body, checksum) = link.rsplit_once('.').ok_or(LinkError::Damaged)?;
    if checksum != format!("{:08x}", CRC.checksum(body.as_bytes())) {
        return Err(LinkError::Damaged);
    }
    let (found, payload) = body.split_once('.').ok_or(LinkError::Damaged)?;
    match found.parse::<u32>() {
        Ok(found) if found > newest => Err(LinkError::TooNew),
        Ok(found @ 1..) => Ok((found, payload)),
        _ => Err(LinkError::Damaged),
    }
}

/// Any bytes as a short payload.
pub fn pack(bytes: &[u8]) -> String {
    BASE64.encode(miniz_oxide::deflate::compress_to_vec(bytes, 6))
}

/// Undoes [`pack`], stopping before more than `limit` bytes are spent.
pub fn unpack(payload: &str, limit: usize) -> Result<Vec<u8>, LinkError> {
    let packed = BASE64.decode(payload).map_err(|_| LinkError::Damaged)?;
    miniz_oxide::inflate::decompress_to_vec_with_limit(&packed, limit).map_err(|error| {
        let over = error.status == miniz_oxide::inflate::TINFLStatus::HasMoreOutput;
        if over { LinkError::TooBig } else { LinkError::Damaged }
    })
}

/// A payload of whole numbers: `8-17-128`.
pub fn join_numbers(numbers: impl IntoIterator<Item = u64>) -> String {
    numbers.into_iter().map(|number| number.to_string()).collect::<Vec<_>>().join("-")
}

/// Undoes [`join_numbers`].
pub fn split_numbers<T: std::str::FromStr>(payload: &str) -> Result<Vec<T>, LinkError> {
    payload.split_terminator('-').map(|it| it.parse().map_err(|_| LinkError::Damaged)).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_cut_is_noticed_and_stray_punctuation_is_not() {
        let link = seal(1, "8-17-128-79");
        for length in 0..link.len() {
            assert_eq!(open(1, &link[..length]), Err(LinkError::Damaged));
        }
        for ending in ["", ".", ")", ").", "\u{201d}"] {
            assert_eq!(open(1, &format!("{link}{ending}")), Ok("8-17-128-79"));
        }
        assert_eq!(open(1, &seal(2, "x")), Err(LinkError::TooNew));
    }

    #[test]
    fn a_small_link_cannot_unpack_into_a_huge_thing() {
        let payload = pack(&[0; 100_000]);
        assert_eq!(unpack(&payload, 100_000).map(|bytes| bytes.len()), Ok(100_000));
        assert_eq!(unpack(&payload, 1000), Err(LinkError::TooBig));
    }
}
