use std::io::{Read, Write};

use base64::{Engine, engine::general_purpose::STANDARD as BASE64};
use fastrand::Rng;
use flate2::{Compression, read::GzEncoder, write::ZlibEncoder};
use pathfiles::{Options, grids};
use ruzstd::encoding::{CompressionLevel, compress_to_vec};

use crate::{Blocks, blocks, drawn, field, grid, maze, refusal, walls};

fn layer(name: &str) -> Options {
    format!("layer={name}").parse().unwrap()
}

/// Walls of three tiles, flipped at random, and nothing elsewhere.
fn tiles(walls: &Blocks, rng: &mut Rng) -> Vec<u32> {
    walls
        .concat()
        .iter()
        .map(|&is_wall| if is_wall { rng.u32(17..20) | rng.u32(..16) << 28 } else { 0 })
        .collect()
}

fn joined<T: ToString>(items: &[T], gap: &str) -> String {
    items.iter().map(T::to_string).collect::<Vec<_>>().join(gap)
}

fn packed(tiles: &[u32], compression: &str) -> String {
    let bytes: Vec<_> = tiles.iter().flat_map(|tile| tile.to_le_bytes()).collect();
    let mut out = Vec::new();
    match compression {
        "zlib" => ZlibEncoder::new(&mut out, Compression::fast()).write_all(&bytes).unwrap(),
        "gzip" => drop(GzEncoder::new(&bytes[..], Compression::fast()).read_to_end(&mut out)),
        "zstd" => out = compress_to_vec(&bytes[..], CompressionLevel::Fastest),
        _ => out = bytes,
    }
    BASE64.encode(out)
}

fn tmx_layer(name: &str, (width, height): (usize, usize), tiles: &[u32], storage: &str) -> String {
    let data = match storage {
        "csv" => format!("<data encoding=\"csv\">\n{}\n", joined(tiles, ",")),
        "xml" => {
            "<data>".to_owned()
                + &tiles.iter().map(|tile| format!("<tile gid=\"{tile}\"/>")).collect::<String>()
        }
        _ => format!(
            "<data encoding=\"base64\" compression=\"{storage}\">\n  {}\n",
            packed(tiles, storage)
        ),
    };
    let data = data.replace(" gid=\"0\"", "").replace(" compression=\"\"", "");
    format!("<layer name=\"{name}\" width=\"{width}\" height=\"{height}\">{data}</data></layer>")
}

fn tmx(attributes: &str, layers: &str) -> String {
    format!(
        "<?xml version=\"1.0\"?>\n<map tilewidth=\"16\" {attributes}>\n\
         <tileset firstgid=\"1\" name=\"Plain\"/>\n{layers}\n</map>\n"
    )
}

fn json_layer(name: &str, (width, height): (usize, usize), tiles: &[u32], storage: &str) -> String {
    let data = match storage {
        "csv" | "xml" => format!("[{}]", joined(tiles, ", ")),
        // Tiled escapes its slashes.
        _ => format!(
            r#""{}", "compression": "{storage}""#,
            packed(tiles, storage).replace('/', "\\/")
        ),
    };
    format!(
        r#"{{"data": {data}, "name": "{name}", "type": "tilelayer", "width": {width}, "height": {height}}}"#
    )
}

#[test]
fn every_way_of_storing_a_layer_gives_its_grid() {
    let rng = &mut Rng::with_seed(1);
    for round in 0..120 {
        let wanted = if round % 2 == 0 { field(rng) } else { maze(rng) };
        let (size, tiles) = ((wanted[0].len(), wanted.len()), tiles(&wanted, rng));
        let storage = ["csv", "xml", "", "zlib", "gzip", "zstd"][round / 2 % 6];
        let ground: Vec<_> = tiles.iter().map(|_| rng.u32(1..3)).collect();
        let layers = [("Ground", &ground), ("Flowers", &ground), ("Walls", &tiles)];

        let [one, two, three] = layers.map(|(name, tiles)| tmx_layer(name, size, tiles, storage));
        let as_tmx =
            tmx("orientation=\"orthogonal\"", &format!("{one}<group>{two}{three}</group>"));
        let [one, two, three] = layers.map(|(name, tiles)| json_layer(name, size, tiles, storage));
        let as_json = format!(r#"{{"layers": [{one}, {{"layers": [{two}, {three}]}}]}}"#);
        for file in [as_json, format!("\u{feff}{}", as_tmx.replace('\n', "\r\n")), as_tmx] {
            for options in [layer("Walls"), layer("walls"), walls("17-18,19"), Options::default()] {
                let grid = grid(&file, &options).unwrap();
                assert_eq!(blocks(&grid), wanted, "{file}");
                assert_eq!(grid.doubts.is_empty(), options.layer.is_some());
            }
            let as_text = grids::read(&file, &Options::default()).unwrap_err();
            assert!(as_text.to_string().starts_with("this is a Tiled map"), "{as_text}");
        }
    }
}

#[test]
fn a_layer_saved_as_csv_gives_its_grid_and_is_never_silently_costs() {
    let rng = &mut Rng::with_seed(2);
    for round in 0..200 {
        let wanted = if round % 2 == 0 { field(rng) } else { maze(rng) };
        let (floor, keeps_flips) = ([-1, 0, 1, 40][round / 2 % 4], round % 3 == 0);
        let number = |tile: &u32| match tile {
            0 => floor,
            _ if keeps_flips => (tile & !(1 << 28)) as i32,
            _ => (tile & 0xff) as i32,
        };
        let numbers: Vec<_> = tiles(&wanted, rng).iter().map(number).collect();
        let ending = ["\n", ",\n", "\r\n"][round % 3];
        let file: String =
            numbers.chunks(wanted[0].len()).map(|row| joined(row, ",") + ending).collect();
        let all_but = format!("floor={floor}").parse().unwrap();
        for options in [all_but, walls("17,18,19")] {
            assert_eq!(blocks(&grid(&file, &options).unwrap()), wanted, "{file}");
        }
        let said = match grids::read(&file, &Options::default()) {
            Ok(reading) => reading.doubts.into_iter().map(|choice| choice.words).collect(),
            Err(error) => error.to_string(),
        };
        assert!(said.contains("tiles"), "{said}\n{file}");
    }
}

#[test]
fn a_full_layer_takes_its_border_for_wall_or_its_commonest_tile_for_floor() {
    let walled = "2,2,2,2,2\n2,1,1,3,2\n2,1,2,1,2\n2,2,2,2,2\n";
    assert_eq!(
        blocks(&grid(walled, &Options::default()).unwrap()),
        drawn("#####\n#...#\n#.#.#\n#####")
    );
    let open = "1,1,1,1,1\n1,1,1,3,1\n1,1,2,1,1\n1,1,1,1,1\n";
    assert_eq!(
        blocks(&grid(open, &Options::default()).unwrap()),
        drawn(".....\n...#.\n..#..\n.....")
    );
    let stranger = &grid(open, &walls("2,9")).unwrap().doubts[0].words;
    assert_eq!(stranger, "No cell holds “9”. The cells hold 1, 2 and 3.");
}

#[test]
fn an_isometric_map_is_its_square_twin_and_other_shapes_are_refused_by_name() {
    let one = tmx_layer("Walls", (3, 2), &[0, 5, 0, 0, 0, 0], "csv");
    let isometric = grid(tmx("orientation=\"isometric\"", &one), &layer("Walls")).unwrap();
    assert_eq!(blocks(&isometric), drawn(".#.\n..."));
    assert!(isometric.doubts[0].words.contains("isometric"));

    for (file, name) in [
        (tmx("orientation=\"staggered\"", &one), "staggered"),
        ("<tileset name=\"stones\"></tileset>".into(), "tileset"),
        ("return { luaversion = \"5.1\", type = \"tilelayer\" }".into(), "Lua"),
    ] {
        assert!(refusal(&file, &Options::default()).contains(name), "{file}");
    }
}

#[test]
fn a_fault_is_named_with_its_layer() {
    let map = |size, tiles: &[u32], storage| tmx("", &tmx_layer("Walls", size, tiles, storage));
    let sound = map((2, 2), &[0, 1, 0, 0], "csv");
    let rocks = "<objectgroup name=\"Rocks\"><object width=\"9\"/></objectgroup></map>";
    let objects = sound.replace("</map>", rocks);
    for (file, options, words) in [
        (map((5000, 2), &[], "zlib"), layer("Walls"), "“Walls” has 5000×2 tiles, which is outside"),
        (
            map((2, 2), &vec![0; 100_000], "zlib"),
            layer("Walls"),
            "“Walls” holds more than the 4 tiles",
        ),
        (
            map((2, 2), &[0; 3], "zstd"),
            layer("Walls"),
            "“Walls” holds 3 tiles, and its size needs 4",
        ),
        (
            map((2, 2), &[0; 4], "").replace("base64\"", "base64\" compression=\"zlib\""),
            layer("Walls"),
            "is damaged",
        ),
        (
            map((2, 2), &[1, 1, 1, 2], "csv"),
            layer("Walls"),
            "every cell is a wall; pick a floor among 1 and 2",
        ),
        (sound.replace("0,1", "0,x"), layer("Walls"), "holds “x”"),
        (sound.replace("</data>", ""), layer("Walls"), "not sound XML"),
        (sound.clone(), layer("Roof"), "“Roof” is not there; the layers are “Walls”"),
        (sound, walls("#000000"), "is not a tile's number"),
        ("1,2,3\n4,x,6\n7,8,9\n".into(), walls("1"), "line 2, column 3: cell 1,1 holds “x”"),
    ] {
        let refusal = refusal(&file, &options);
        assert!(refusal.contains(words), "{refusal}");
    }
    assert!(grid(objects, &layer("Walls")).unwrap().doubts[0].words.contains("“Rocks”"));
}
