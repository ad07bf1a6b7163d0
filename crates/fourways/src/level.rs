//! The file that `fourways solve` is given: a text grid, a Tiled map or a picture.

use std::path::Path;

use anyhow::{Context, Result, ensure};
use clap::value_parser;
use pathfiles::{
    grids::{self, GridFile, Options, level::Kind},
    levels::{Level, Picks, RobotYaml, Walls},
};

use crate::{args, input, output};

#[derive(clap::Args)]
#[group(id = "Level")]
pub struct Args {
    /// The tiles or colours that are floor (-1 or '#ffffff,#00ff00'); every other is wall
    #[arg(long, value_name = "LIST", allow_hyphen_values = true, conflicts_with_all = ["wall", "map"])]
    floor: Option<String>,
    /// The layer of a Tiled map; every tile in it blocks, unless --wall or --floor says otherwise
    #[arg(long, value_name = "NAME", conflicts_with = "map")]
    layer: Option<String>,
    /// How many pixels wide each cell of a picture is drawn
    #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(1..=4096), conflicts_with = "map")]
    pixels: Option<u32>,
    /// Whether the margin round a picture's outer wall is cut off
    #[arg(long, value_parser = args::one_of([("yes", true), ("no", false)]), conflicts_with = "map")]
    crop: Option<bool>,
}

/// `as_tiles` is `--format tiles`.
pub fn read(path: &Path, options: &Options, args: &Args, as_tiles: bool) -> Result<GridFile> {
    let attempt = || {
        let (bytes, yaml) = with_yaml(path)?;
        // Past its header, a picture's bytes are slow to decode as text, and mean nothing.
        let head = input::text(&bytes[..bytes.len().min(4096)]);
        let is_binary = match Kind::of(&head) {
            Some(Kind::Png) => true,
            kind => kind == Some(Kind::Netpbm) && head.starts_with("P5"),
        };
        let text = if is_binary { head } else { input::text(&bytes) };
        let is_told = options.format.is_some() || options.lines.is_some();
        let Args { floor, layer, pixels, crop } = args;
        if !as_tiles && (is_told || Kind::of(&text).is_none()) {
            ensure!(
                floor.is_none() && layer.is_none() && pixels.is_none() && crop.is_none(),
                "--floor, --layer, --pixels and --crop are for Tiled maps and pictures; rows of \
                 tile numbers need --format tiles"
            );
            return Ok(grids::read(&text, options)?);
        }
        ensure!(
            options.start.is_none() && options.goal.is_none() && options.cell_width.is_none(),
            "--start, --goal and --cell-width are for text; a level takes --from, --to and --pixels"
        );
        let walls = options.wall.clone().map(Walls::These).or(floor.clone().map(Walls::AllBut));
        let picks = Picks { layer: layer.clone(), walls, pixels: *pixels, crop: *crop };
        let mut level = Level::open(&bytes, &text, options)?;
        yaml.into_iter().for_each(|yaml| level.describe(yaml));
        let plan = level.sheet(&picks)?.plan(&picks)?;
        // Before the ends are placed, since a guess may be why one of them is refused.
        for note in &plan.notes {
            let offer = |(label, picks): &(String, Picks)| format!("\n  {label}: {}", flags(picks));
            output::note(
                &(note.words.clone() + &note.alternatives.iter().map(offer).collect::<String>()),
            );
        }
        let mut reading = plan.reading(options)?;
        reading.choices.splice(..0, level.choices);
        Ok(reading)
    };
    attempt().with_context(|| input::name(path))
}

/// A robot's map is two files, and `path` may be either. Any other file comes alone.
fn with_yaml(path: &Path) -> Result<(Vec<u8>, Option<RobotYaml>)> {
    let kind = |bytes: &[u8]| Kind::of(&input::text(&bytes[..bytes.len().min(4096)]));
    let bytes = input::grid_bytes(path)?;
    match kind(&bytes) {
        Some(Kind::RobotYaml) => {
            let yaml = RobotYaml::read(&input::text(&bytes))?;
            // A map that has been copied from its robot still names the folder that it had there.
            let named = Some(path.with_file_name("").join(&yaml.image)).filter(|it| it.is_file());
            let image = named.unwrap_or_else(|| path.with_file_name(yaml.image_name()));
            let bytes = input::grid_bytes(&image)
                .with_context(|| format!("its picture, {}", image.display()))?;
            Ok((bytes, Some(yaml)))
        }
        Some(Kind::Png | Kind::Netpbm) => {
            let beside = ["yaml", "yml"].into_iter().find_map(|extension| {
                let path = path.with_extension(extension);
                let text = input::grid_bytes(&path).ok();
                Some((path, text.filter(|text| kind(text) == Some(Kind::RobotYaml))?))
            });
            let Some((beside, text)) = beside else { return Ok((bytes, None)) };
            let yaml =
                RobotYaml::read(&input::text(&text)).with_context(|| input::name(&beside))?;
            let is_ours = path.file_name().is_some_and(|name| name == yaml.image_name());
            if is_ours {
                output::note(&format!("The map was read as {} says.", beside.display()));
            }
            Ok((bytes, is_ours.then_some(yaml)))
        }
        _ => Ok((bytes, None)),
    }
}

fn flags(Picks { layer, walls, pixels, crop }: &Picks) -> String {
    let flags = [
        layer.as_ref().map(|name| format!("--layer {}", args::quoted(name))),
        walls.as_ref().map(|walls| match walls {
            Walls::These(list) => format!("--wall {}", args::quoted(list)),
            Walls::AllBut(list) => format!("--floor {}", args::quoted(list)),
        }),
        pixels.map(|side| format!("--pixels {side}")),
        crop.map(|crops| format!("--crop {}", if crops { "yes" } else { "no" })),
    ];
    flags.into_iter().flatten().collect::<Vec<_>>().join(" ")
}
