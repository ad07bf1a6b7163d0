//! The decoder for a module that the build has packed: see `tools/xtask/src/site/pack.rs`.

use lzma_rust2::{LzmaReader, Read};
use wasm_bindgen::prelude::*;

/// It runs once, so it need free nothing, and the usual allocator would be a fifth of its size.
#[cfg(target_arch = "wasm32")]
#[global_allocator]
static ALLOCATOR: lol_alloc::LeakingPageAllocator = lol_alloc::LeakingPageAllocator;

/// `None` if the file is damaged.
#[wasm_bindgen]
pub fn unpack(packed: &[u8], length: usize) -> Option<Vec<u8>> {
    let mut module = vec![0; length];
    LzmaReader::new_mem_limit(packed, u32::MAX, None).ok()?.read_exact(&mut module).ok()?;
    Some(module)
}

fn main() {}
