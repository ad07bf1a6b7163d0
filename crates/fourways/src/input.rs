//! Files and standard input, as text.

use std::{
    borrow::Cow,
    fs::File,
    io::{self, Read},
    path::Path,
};

use anyhow::{Context, Error, Result, ensure};
use pathfiles::text::{MAX_EXPORT_BYTES, admitted_size};

const TOO_LARGE: &str =
    "the file is larger than the limit of 64 MB, or 256 MB for an exported grid";

/// Hands the text at `path` to `reader`. A refusal from either names the file.
pub fn read<T, E: Into<Error>>(
    path: &Path,
    reader: impl FnOnce(&str) -> Result<T, E>,
) -> Result<T> {
    let attempt = || -> Result<T> { reader(&text(&grid_bytes(path)?)).map_err(Into::into) };
    attempt().with_context(|| name(path))
}

pub fn grid_bytes(path: &Path) -> Result<Vec<u8>> {
    let bytes = bytes(path, MAX_EXPORT_BYTES as u64, TOO_LARGE)?;
    admitted_size(&bytes).map_err(Error::msg)?;
    Ok(bytes)
}

/// A byte-order mark overrules UTF-8.
pub fn text(bytes: &[u8]) -> Cow<'_, str> {
    encoding_rs::UTF_8.decode(bytes).0
}

pub fn name(path: &Path) -> String {
    if path == "-" { "standard input".to_owned() } else { path.display().to_string() }
}

/// A file of more than `limit` bytes is refused, in the words `too_large`.
pub fn bytes(path: &Path, limit: u64, too_large: &str) -> Result<Vec<u8>> {
    let source: Box<dyn Read> = if path == "-" {
        Box::new(io::stdin())
    } else {
        let file = File::open(path)?;
        ensure!(file.metadata()?.len() <= limit, "{too_large}");
        Box::new(file)
    };
    // A pipe has no length to check, and may never end.
    let mut bytes = Vec::new();
    source.take(limit + 1).read_to_end(&mut bytes)?;
    ensure!(bytes.len() as u64 <= limit, "{too_large}");
    Ok(bytes)
}
