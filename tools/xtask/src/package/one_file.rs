//! The whole site as one HTML file: every file gzipped, and `www/parts/kit/unpack.js` to unpack them.

use std::{collections::BTreeMap, fs, io::Write};

use anyhow::{Result, bail};
use base64::{Engine, engine::general_purpose::STANDARD as BASE64};
use flate2::{Compression, write::GzEncoder};
use regex_lite::{Captures, Regex};

use crate::{
    site::{ASSETS, Site},
    tools,
};

/// The one size of the atlas picture that is kept. It stands in for the others.
const PICTURE: &str = "maps/atlas-1760.webp";

pub fn write(site: &Site, licences: &str) -> Result<String> {
    let picture = Regex::new(r"maps/atlas-\d+\.webp")?;
    let mut packed = BTreeMap::new();
    for (path, bytes) in site.pages.iter().filter(|(path, _)| !path.contains("embed")) {
        if path.ends_with(".html") {
            let page = picture.replace_all(str::from_utf8(bytes)?, PICTURE);
            let page = page.replace("\"icon.svg\"", &format!("\"{ASSETS}/icon.svg\""));
            packed.insert(path, pack(page.as_bytes())?);
        } else if path == "icon.svg" {
            packed.insert(path, pack(bytes)?);
        }
    }
    for (path, bytes) in site.assets.iter().filter(|(path, _)| !path.contains("embed")) {
        if path.ends_with(".js") {
            packed.insert(path, pack(with_bare_imports(path, str::from_utf8(bytes)?)?.as_bytes())?);
        } else if path == PICTURE || !picture.is_match(path) {
            packed.insert(path, pack(bytes)?);
        }
    }

    let unpack = fs::read_to_string(tools::root().join("www/parts/kit/unpack.js"))?;
    Ok(format!(
        r#"<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="light dark">
<title>Four ways to Florida</title>
<body>
<noscript>This file needs scripts to unpack itself. Please open it in a web browser, with scripts on.</noscript>
<script type="text/plain" id="licences">
{licences}</script>
<script>{unpack}</script>
<script type="application/json" id="files">{}</script>
"#,
        serde_json::to_string(&packed)?
    ))
}

fn pack(bytes: &[u8]) -> Result<String> {
    let mut gzip = GzEncoder::new(Vec::new(), Compression::best());
    gzip.write_all(bytes)?;
    Ok(BASE64.encode(gzip.finish()?))
}

/// A script with no folder cannot import `../core/x.js`, so it asks the import map instead.
fn with_bare_imports(path: &str, script: &str) -> Result<String> {
    let import = Regex::new(r#"\b(from ?|import ?\(?)["`](\.\.?/[\w./-]+)["`]"#)?;
    let script = import.replace_all(script, |found: &Captures| {
        let mut parts: Vec<_> = path.split('/').collect();
        parts.pop();
        for part in found[2].split('/') {
            match part {
                "." => {}
                ".." => drop(parts.pop()),
                _ => parts.push(part),
            }
        }
        format!(r#"{}"assets/{}""#, &found[1], parts.join("/"))
    });
    if let Some(missed) = Regex::new(r#"\b(from|import)[\s(]*['`"]\.\.?/.*"#)?.find(&script) {
        bail!("{path} has an import that cannot be packed: {}", missed.as_str());
    }
    Ok(script.into_owned())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn relative_imports_go_through_the_import_map() {
        let bare = |script| with_bare_imports("scripts/figures/a.js", script);
        assert_eq!(
            bare(r#"import { b } from "../core/b.js"; import "./c.js";"#).unwrap(),
            r#"import { b } from "assets/scripts/core/b.js"; import "assets/scripts/figures/c.js";"#
        );
        assert_eq!(
            bare(r#"import{b}from"./b.js";import"./c.js";import(`../d.js`)"#).unwrap(),
            r#"import{b}from"assets/scripts/figures/b.js";import"assets/scripts/figures/c.js";import("assets/scripts/d.js")"#
        );
        assert!(bare("import(`./${name}.js`)").unwrap_err().to_string().contains("a.js"));
    }
}
