//! Packs a module with LZMA, which leaves it a fifth smaller than a host's gzip does.

use anyhow::{Context, Result};

use super::{files::Files, minify};

/// Unpacking takes time on every visit, so it is only for the pages that are otherwise too heavy.
const PACKED: [&str; 1] = ["homework"];

pub fn pack(assets: &mut Files) -> Result<()> {
    for name in PACKED {
        let module = assets.remove(&format!("wasm/{name}_bg.wasm")).context(name)?;
        assets.insert(format!("wasm/{name}.bin"), minify::run("pack", &module)?);
        // This tells `engine.js` to unpack it.
        let bindings = assets.get_mut(&format!("wasm/{name}.js")).context(name)?;
        bindings.extend(format!("\nexport const unpackedLength = {};\n", module.len()).bytes());
    }
    Ok(())
}
