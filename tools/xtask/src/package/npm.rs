//! The npm package: the scripts in `crates/npm/package`, with the compiled engine inside one more.

use std::{fs, num::NonZero};

use anyhow::{Result, ensure};
use zopfli::{Format, Options};

use crate::{
    site::{Files, read_folder},
    tools::{self, WASM},
};

const VERSION: &str = env!("CARGO_PKG_VERSION");
const MOST_BYTES: usize = 60_000;

pub fn name() -> String {
    format!("pathcore-{VERSION}.tgz")
}

/// Its files, under `package/` as npm wants them.
pub fn files() -> Result<Files> {
    tools::add_wasm_target()?;
    let mut cargo = tools::cargo(&format!("rustc --package npm --profile npm --target {WASM}"));
    tools::run(cargo.args(["--", "-Clink-arg=--compress-relocations"]))?;
    let module = fs::read(tools::target().join(WASM).join("npm/npm.wasm"))?;

    let mut files = read_folder(&tools::root().join("crates/npm"), "package")?;
    files.remove("package/wasm.d.ts");
    let script = format!("export default \"{}\";\n", as_text(&module));
    files.insert("package/wasm.js".into(), script.into());
    files.insert("package/LICENSE".into(), fs::read(tools::root().join("LICENSE"))?);
    let manifest = str::from_utf8(&files["package/package.json"])?.replacen("0.0.0", VERSION, 1);
    files.insert("package/package.json".into(), manifest.into());
    Ok(files)
}

/// What `engine.js` reads back. Base64 shifts the bytes out of line, and so gzips a third larger.
fn as_text(module: &[u8]) -> String {
    let spelling = |&byte: &u8| {
        let digit = Some(b'(' + byte % 86).filter(|&it| it != b'\\').unwrap_or(b'~');
        [None, Some(b'#'), Some(b'$')][usize::from(byte / 86)].into_iter().chain([digit])
    };
    module.iter().flat_map(spelling).map(char::from).collect()
}

pub fn tarball() -> Result<Vec<u8>> {
    let mut archive = tar::Builder::new(Vec::new());
    for (path, bytes) in files()? {
        let mut header = tar::Header::new_ustar();
        header.set_size(bytes.len() as u64);
        header.set_mode(0o644);
        archive.append_data(&mut header, path, &bytes[..])?;
    }
    // Zopfli packs tighter than gzip's best. More rounds of it gain next to nothing.
    let (mut packed, once) =
        (Vec::new(), Options { iteration_count: NonZero::<u64>::MIN, ..Options::default() });
    zopfli::compress(once, Format::Gzip, &archive.into_inner()?[..], &mut packed)?;
    ensure!(
        packed.len() <= MOST_BYTES,
        "the npm package has {} bytes, over {MOST_BYTES}",
        packed.len()
    );
    Ok(packed)
}
