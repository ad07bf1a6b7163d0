//! The files that make up the site.

use std::{collections::BTreeMap, fs, path::Path};

use anyhow::Result;
use sha2::{Digest, Sha256};
use walkdir::WalkDir;

/// Contents by path, with `/` between folders.
pub type Files = BTreeMap<String, Vec<u8>>;

/// What pages call the assets' folder until its name is known.
pub const ASSETS: &str = "__assets__";

pub struct Site {
    /// The pages, and the files whose addresses must never change.
    pub pages: Files,
    pub assets: Files,
}

impl Site {
    /// Every file as it is served. The assets share one folder, named by a hash of them all, so
    /// that a cache can never mix two builds.
    pub fn files(&self) -> Files {
        let folder = format!(
            "assets-{}",
            digest(self.assets.iter().flat_map(|(path, bytes)| [path.as_bytes(), bytes]))
        );
        let pages = self.pages.iter().map(|(path, bytes)| match str::from_utf8(bytes) {
            Ok(text) => (path.clone(), text.replace(ASSETS, &folder).into_bytes()),
            Err(_) => (path.clone(), bytes.clone()),
        });
        let assets =
            self.assets.iter().map(|(path, bytes)| (format!("{folder}/{path}"), bytes.clone()));
        pages.chain(assets).collect()
    }
}

/// The files below `base/folder`, by their paths from `base`.
pub fn read_folder(base: &Path, folder: &str) -> Result<Files> {
    let mut files = Files::new();
    for entry in WalkDir::new(base.join(folder)) {
        let entry = entry?;
        if entry.file_type().is_file() {
            let path = entry.path().strip_prefix(base)?.to_string_lossy().replace('\\', "/");
            files.insert(path, fs::read(entry.path())?);
        }
    }
    Ok(files)
}

pub fn digest<'a>(parts: impl IntoIterator<Item = &'a [u8]>) -> String {
    let hash = parts.into_iter().fold(Sha256::new(), Digest::chain_update).finalize();
    hash[..5].iter().map(|byte| format!("{byte:02x}")).collect()
}
