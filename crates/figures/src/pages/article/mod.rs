//! The article: four searches, each on forty cells and then across the United States.

pub mod close_up;
mod maps;

pub use maps::ArticleMap;

use crate::{
    build::Build,
    kit::atlas::{self, Atlas},
};

pub fn register(build: &mut impl Build) {
    atlas::facts::register(build);
    build.figure::<Atlas<ArticleMap>>("article_map");
    build.figure::<close_up::CloseUp>("close_up");
}
