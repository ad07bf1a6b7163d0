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
mod vendor;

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
        /// Time one part: jumps, meshes, npm, closures, hierarchies, puzzles or exercises
        #[arg(long, value_name = "PART")]
        only: Option<String>,
    },
    /// Remake maps/ from the public data
    Bake {
        /// A folder that holds the source files; without it their packages are downloaded
        #[arg(long, value_name = "DIR")]
        sources: Option<PathBuf>,
    },
    /// Remake the licence notices of the crates that the site links
    Notices,
    /// Write the site as an archive and as one HTML file, and the npm package, in target/package-site/
    Package {
        /// Only the npm package
        #[arg(long)]
        npm: bool,
        #[command(flatten)]
        site: site::Options,
    },
}

fn main() -> anyhow::Result<()> {
    match Verb::parse() {
        Verb::Build(options) => package::build(&options),
        Verb::Serve { port, no_build, site } => {
            serve::run(port, (!no_build).then_some(site::Options { draft: true, ..site }))
        }
        Verb::Test { native } => test::run(native),
        Verb::Bench { maps, only } => {
            bench::run(maps.as_deref(), only.map(|it| format!("--{it}")).as_deref())
        }
        Verb::Bake { sources } => bake::run(sources.as_deref()),
        Verb::Notices => notices::run(),
        Verb::Package { npm: true, .. } => package::for_npm(),
        Verb::Package { site, .. } => package::run(&site),
    }
}
