//! From a picture's file to its pixels.

use std::io::Cursor;

use crate::{Error, ErrorKind, kind::netpbm_header, levels::value::admitted, text::grouped};
use png::{Decoder, DecodingError, Transformations};

use super::{colour, pixels::Picture};

pub fn png(bytes: &[u8]) -> Result<Picture, Error> {
    let damaged = |error: DecodingError| {
        Error::new(
            ErrorKind::Malformed,
            format!("this PNG picture is damaged or cut off ({error})"),
        )
    };
    let mut decoder = Decoder::new(Cursor::new(bytes));
    decoder.set_transformations(Transformations::normalize_to_color8());
    decoder.set_ignore_text_chunk(true);
    decoder.set_ignore_iccp_chunk(true);
    let (width, height) = decoder.read_header_info().map_err(damaged)?.size();
    let count = admitted("the picture", (width, height), "pixels")?;

    let mut reader = decoder.read_info().map_err(damaged)?;
    let channels = reader.output_color_type().0.samples();
    let mut samples = vec![0; count * channels];
    let frame = reader.next_frame(&mut samples).map_err(damaged)?;
    if (frame.width, frame.height) != (width, height) {
        return Err(Error::new(
            ErrorKind::Unsupported,
            "this PNG is an animation; save one frame of it",
        ));
    }
    Ok(Picture { width, height, pixels: samples.chunks(channels).map(colour::of).collect() })
}

/// Four bytes a pixel, as a browser's canvas has them.
pub fn rgba(width: u32, height: u32, samples: &[u8]) -> Result<Picture, Error> {
    if admitted("the picture", (width, height), "pixels")? * 4 != samples.len() {
        return Err(Error::new(ErrorKind::Malformed, "the picture's pixels do not match its size"));
    }
    Ok(Picture { width, height, pixels: samples.chunks(4).map(colour::of).collect() })
}

/// PGM and PPM, as bytes or as plain text.
pub fn netpbm(bytes: &[u8], text: &str) -> Result<Picture, Error> {
    let is_plain = ["P2", "P3"].iter().any(|magic| text.trim_start().starts_with(magic));
    let header = netpbm_header(if is_plain { text.trim_start().as_bytes() } else { bytes });
    let Some((digit, [width, height, white], body)) = header else {
        return Err(Error::new(ErrorKind::Malformed, "the header of this PGM picture is damaged"));
    };
    let channels = if matches!(digit, b'3' | b'6') { 3 } else { 1 };
    let count = admitted("the picture", (width, height), "pixels")? * channels;

    let values: Box<dyn Iterator<Item = Option<u32>>> = if is_plain {
        let lines = body.split(|byte| b"\r\n".contains(byte));
        let lines = lines.filter_map(|line| line.split(|&byte| byte == b'#').next());
        let words = lines
            .flat_map(|line| line.split(u8::is_ascii_whitespace))
            .filter(|word| !word.is_empty());
        Box::new(words.map(|word| str::from_utf8(word).ok()?.parse().ok()))
    } else {
        let size = if white > 255 { 2 } else { 1 };
        // One blank ends the header, or two where a program on Windows wrote it as text.
        let blanks = if body.starts_with(b"\r\n") && body.len() > count * size + 1 { 2 } else { 1 };
        let values = body[blanks..].chunks_exact(size).take(count);
        Box::new(
            values.map(|value| Some(value.iter().fold(0, |high, &low| high << 8 | u32::from(low)))),
        )
    };
    let sample = |(at, value): (usize, Option<u32>)| {
        let (x, y) = (at / channels % width as usize, at / channels / width as usize);
        let refusal = || {
            Error::new(
                ErrorKind::Malformed,
                format!("pixel {x},{y} is not a number from 0 to {white}"),
            )
        };
        let value = value.filter(|&value| value <= white).ok_or_else(refusal)?;
        Ok(((value * 255 + white / 2) / white) as u8)
    };
    let samples =
        values.take(count + 1).enumerate().map(sample).collect::<Result<Vec<_>, Error>>()?;
    if samples.len() != count {
        let found = if samples.len() > count {
            "more".into()
        } else {
            format!("only {}", grouped(samples.len() / channels))
        };
        return Err(Error::new(
            ErrorKind::Malformed,
            format!("the header promises {width}×{height} pixels, and {found} are there"),
        ));
    }
    Ok(Picture { width, height, pixels: samples.chunks(channels).map(colour::of).collect() })
}
