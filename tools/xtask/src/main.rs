//! The project's chores, as `cargo xtask <verb>`. Each verb is a module.

mod bake;
mod bench;
mod node;
mod notices;
mod package;
mod serve;
mod setup;
mod site;
mod test;
mod tools;

use std::path::PathBuf;

use clap::Parser;

#[derive(Parser)]
#[command(bin_name = "cargo xtask", about = "Build, serve, test and package Four Ways to Florida")]
enum Verb {
    /// Write the static site to dist/
    Build(site::Options),
    /// Serve a draft of the site on loopback, and rebuild it when a page is reloaded after an edit
    Serve {
        /// 0 takes any free port
        #[arg(long, default_value_t = 8000)]
        port: u16,
        /// Serve dist/ as it is
        #[arg(long)]
        no_build: bool,
        #[command(flatten)]
        site: site::Options,
    },
    /// Run every test: native, wasm and browser. On Debian, it installs what they need
    Test {
        /// Only the tests that need nothing but Rust
        #[arg(long)]
        native: bool,
    },
    /// Time the engine beside its peers
    Bench {
        /// A folder of Moving AI maps and scenarios to sample too
        #[arg(long, value_name = "DIR")]
        maps: Option<PathBuf>,
        /// Time only jump point search
        #[arg(long, requires = "maps")]
        jumps: bool,
        /// Time only Polyanya, on navigation meshes of the maps
        #[arg(long, requires = "maps", conflicts_with = "jumps")]
        meshes: bool,
        /// Time only the 15-puzzle
        #[arg(long, conflicts_with = "maps")]
        puzzles: bool,
    },
    /// Remake maps/ from the public data
    Bake {
        /// A folder that holds the source files; without it their packages are downloaded
        #[arg(long, value_name = "DIR")]
        sources: Option<PathBuf>,
    },
    /// Remake the licence notices of the crates that the site links
    Notices,
    /// Write the site as an archive and as one HTML file, in target/package-site/
    Package(site::Options),
}

fn main() -> anyhow::Result<()> {
    match Verb::parse() {
        Verb::Build(options) => package::build(&options),
        Verb::Serve { port, no_build, site } => {
            serve::run(port, (!no_build).then_some(site::Options { draft: true, ..site }))
        }
        Verb::Test { native } => test::run(native),
        Verb::Bench { maps, jumps, meshes, puzzles } => {
            let parts = [(jumps, "--jumps"), (meshes, "--meshes"), (puzzles, "--puzzles")];
            bench::run(maps.as_deref(), parts.iter().find(|part| part.0).map(|part| part.1))
        }
        Verb::Bake { sources } => bake::run(sources.as_deref()),
        Verb::Notices => notices::run(),
        Verb::Package(options) => package::run(&options),
    }
}
