//! Files and standard input. A refusal names the file.

use std::path::Path;

use anyhow::{Context, Error, Result};

/// Hands the text at `path` to `reader`.
pub fn read<T, E: Into<Error>>(
    path: &Path,
    reader: impl FnOnce(&str) -> Result<T, E>,
) -> Result<T> {
    let attempt = || -> Result<T> { reader(&pathfiles::open_text(path)?).map_err(Into::into) };
    attempt().with_context(|| name(path))
}

pub fn name(path: &Path) -> String {
    if path == "-" { "standard input".to_owned() } else { path.display().to_string() }
}
