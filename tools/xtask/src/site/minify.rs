//! Passes every script and style sheet, inline ones too, through `tools/minify`.

use std::{io::Write, ops::Range, process::Stdio};

use anyhow::{Context, Result, ensure};
use regex_lite::Regex;

use super::files::Files;
use crate::tools;

/// A stretch of a file that holds code.
struct Code {
    kind: &'static str,
    place: Range<usize>,
}

pub fn minify(files: &mut Files) -> Result<()> {
    let mut found = Vec::new();
    let mut sources = Vec::new();
    for (path, bytes) in files.iter() {
        let Ok(text) = str::from_utf8(bytes) else { continue };
        for Code { kind, place } in code_in(path, text)? {
            sources.push([path, kind, &text[place.clone()]]);
            found.push((path.clone(), place));
        }
    }
    let minified: Vec<String> =
        serde_json::from_slice(&run("code", &serde_json::to_vec(&sources)?)?)?;
    // From the back, so that the places still to come do not move.
    for ((path, place), code) in found.into_iter().zip(minified).rev() {
        files.entry(path).or_default().splice(place, code.into_bytes());
    }
    Ok(())
}

fn code_in(path: &str, text: &str) -> Result<Vec<Code>> {
    if path.ends_with(".js") {
        // Other people's pages load the scripts at the root with a plain tag.
        let kind = if path.contains('/') { "module" } else { "script" };
        return Ok(vec![Code { kind, place: 0..text.len() }]);
    }
    if !path.ends_with(".html") {
        return Ok(Vec::new());
    }
    let inline =
        Regex::new(r#"(?s)<(style|script|script type="module")>(.*?)</(?:style|script)>"#)?;
    let code = inline.captures_iter(text).filter_map(|element| {
        let kind = match &element[1] {
            "style" => "styles",
            "script" => "script",
            _ => "module",
        };
        Some(Code { kind, place: element.get(2)?.range() })
    });
    Ok(code.collect())
}

/// Runs one of the tool's filters.
pub fn run(filter: &str, input: &[u8]) -> Result<Vec<u8>> {
    let mut cargo = tools::cargo("run --locked --manifest-path tools/minify/Cargo.toml");
    let mut minifier = cargo.arg(filter).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn()?;
    let sent = minifier.stdin.take().context("no pipe")?.write_all(input);
    let output = minifier.wait_with_output()?;
    ensure!(output.status.success(), "the minifier failed; `--draft` builds without it");
    sent?;
    Ok(output.stdout)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn inline_code_is_found_and_data_is_left() {
        let page = r#"<script type="importmap">{}</script><script>a</script><style>b</style>
            <script type="module" src="c.js"></script><script type="module">d</script>"#;
        let found = code_in("a.html", page).unwrap();
        let found: Vec<_> = found.into_iter().map(|code| (code.kind, &page[code.place])).collect();
        assert_eq!(found, [("script", "a"), ("styles", "b"), ("module", "d")]);
    }
}
