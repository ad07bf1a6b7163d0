//! Maps that say what they mean: properties, shapes, ends, hexagons and chunks.

use fastrand::Rng;
use pathcore::{Cell, Moves, Stagger};
use pathfiles::{
    Options,
    grids::GridFile,
    levels::{Command, Picker},
};
use serde_json::{Value, json};

use crate::{blocks, costs, drawn, grid, level, options, refusal};

/// A map as Tiled's JSON has it, written as Tiled's XML.
fn as_xml(tag: &str, element: &Value) -> String {
    let (mut attributes, mut inner) = (String::new(), String::new());
    let each = |tag: &str, list: &Value| -> String {
        let tag_of = |item: &Value| match item["type"].as_str() {
            Some("tilelayer") if tag.is_empty() => "layer".to_owned(),
            Some(kind) if tag.is_empty() => kind.to_owned(),
            _ => tag.to_owned(),
        };
        list.as_array().unwrap().iter().map(|item| as_xml(&tag_of(item), item)).collect()
    };
    for (key, value) in element.as_object().unwrap() {
        let numbers = || value.to_string().replace(['[', ']'], "");
        inner += &match &**key {
            "layers" => each("", value),
            "tilesets" | "tiles" | "objects" => each(&key[..key.len() - 1], value),
            "properties" => format!("<properties>{}</properties>", each("property", value)),
            "chunks" => format!("<data encoding=\"csv\">{}</data>", each("chunk", value)),
            "data" if tag == "chunk" => numbers(),
            "data" => format!("<data encoding=\"csv\">{}</data>", numbers()),
            "ellipse" | "point" => format!("<{key}/>"),
            "object" => as_xml(key, value),
            "polygon" | "polyline" => {
                let points =
                    value.as_array().unwrap().iter().map(|it| format!("{},{} ", it["x"], it["y"]));
                format!("<{key} points=\"{}\"/>", String::from_iter(points))
            }
            _ => {
                attributes += &format!(" {key}=\"{}\"", value.to_string().trim_matches('"'));
                String::new()
            }
        };
    }
    format!("<{tag}{attributes}>{inner}</{tag}>")
}

fn both(tag: &str, element: &Value) -> [String; 2] {
    [element.to_string(), as_xml(tag, element)]
}

fn map((width, height): (usize, usize), layers: Value, more: Value) -> Value {
    let mut map = json!({ "width": width, "height": height, "tilewidth": 16, "tileheight": 16, "layers": layers });
    map.as_object_mut().unwrap().extend(more.as_object().unwrap().clone());
    map
}

fn tiles(name: &str, data: &[u32]) -> Value {
    json!({ "type": "tilelayer", "name": name, "data": data })
}

fn objects(name: &str, objects: Value) -> Value {
    json!({ "type": "objectgroup", "name": name, "objects": objects })
}

fn tile(id: u32, name: &str, value: Value) -> Value {
    json!({ "id": id, "properties": [{ "name": name, "value": value }] })
}

fn points(points: &[[f64; 2]]) -> Value {
    points.iter().map(|[x, y]| json!({ "x": x, "y": y })).collect()
}

fn read(map: &Value, flags: &str) -> GridFile {
    let [one, other] =
        both("map", map).map(|it| level(it.as_bytes()).unwrap().read(&options(flags)).unwrap());
    assert_eq!(
        (&one.grid, one.start, &one.goals, &one.doubts),
        (&other.grid, other.start, &other.goals, &other.doubts)
    );
    one
}

fn said(file: &GridFile) -> String {
    file.doubts.iter().map(|doubt| &*doubt.words).collect()
}

#[test]
fn properties_count_on_every_layer_from_a_tileset_inside_or_beside() {
    let rng = &mut Rng::with_seed(4);
    // The second tileset begins at 11, so its ids are not the map's numbers.
    let set = json!({ "name": "Land", "tilewidth": 16, "tilecount": 9, "tiles": [
        tile(0, "cost", json!(5)), tile(1, "Cost", json!(0.5)),
        tile(2, "collides", json!(true)), tile(3, "collides", json!(false)),
    ]});
    for _ in 0..40 {
        let size = (rng.usize(2..9), rng.usize(2..7));
        let mut layer = || {
            let mut data = Vec::from_iter(
                (0..size.0 * size.1).map(|_| [0, 0, 0, 1, 2, 11, 12, 13, 14][rng.usize(..9)]),
            );
            data[0] = 1;
            data
        };
        let data = [layer(), layer(), layer()];
        let wanted = Vec::from_iter((0..size.0 * size.1).map(|at| {
            let from_top = || data.iter().rev().map(|layer| layer[at]);
            let cost = from_top()
                .find_map(|tile| [(11, 5.0), (12, 0.5)].into_iter().find(|it| it.0 == tile));
            from_top().all(|tile| tile != 13).then_some(cost.map_or(1.0, |it| it.1))
        }));
        let flipped = Vec::from_iter(data[2].iter().map(|&tile| tile | rng.u32(..16) << 28));
        let group = json!({ "type": "group", "layers": [tiles("Wall hangings", &data[1]), tiles("Top", &flipped)] });
        let with = |second: Value| {
            let first = json!({ "firstgid": 1, "name": "Plain", "tilewidth": 16 });
            map(
                size,
                json!([tiles("Ground", &data[0]), group]),
                json!({ "tilesets": [first, second] }),
            )
        };

        let mut inside = set.clone();
        inside["firstgid"] = json!(11);
        let file = read(&with(inside), "from=0,0 to=0,0");
        assert_eq!((costs(&file), said(&file)), (wanted.clone(), String::new()));
        for (map, set) in both("map", &with(json!({ "firstgid": 11, "source": "../sets/land" })))
            .iter()
            .zip(both("tileset", &set).iter().rev())
        {
            let mut level = level(map.as_bytes()).unwrap();
            assert_eq!(level.wanted(&Options::default()), ["../sets/land"]);
            assert!(said(&level.read(&Options::default()).unwrap()).contains("“land” is missing"));
            assert!(
                level
                    .supply("land", &set[..set.len() - 9])
                    .unwrap_err()
                    .to_string()
                    .starts_with("land: this file is not sound")
            );
            assert!(level.supply("land", set).unwrap());
            assert_eq!(costs(&level.read(&Options::default()).unwrap()), wanted);
        }
    }
}

#[test]
fn costs_that_are_given_count_on_any_layer_and_a_senseless_one_is_refused_where_it_is_used() {
    let layers = json!([tiles("Ground", &[1, 3, 3, 4]), tiles("Walls", &[0, 0, 7, 0])]);
    let plain = map((4, 1), layers.clone(), json!({}));
    assert_eq!(costs(&read(&plain, "tile-cost=3=5")), [Some(1.0), Some(5.0), None, Some(1.0)]);
    assert_eq!(costs(&read(&plain, "tile-cost=3-4=wall,7=2")), [Some(1.0), None, None, None]);
    assert_eq!(costs(&read(&plain, "tile-cost=7=2.5"))[2], Some(2.5));
    assert!(said(&read(&plain, "tile-cost=9=2")).contains("No layer holds “9”"));
    assert!(
        refusal(plain.to_string(), &options("tile-cost=3=x"))
            .contains("“3=x” is not a tile and a cost")
    );

    let priced = |id, cost| {
        let set = json!({ "firstgid": 1, "name": "Land", "tiles": [tile(id, "cost", cost)] });
        map((4, 1), layers.clone(), json!({ "tilesets": [set] }))
    };
    // It says nothing of what collides, so the layer's name still counts.
    assert_eq!(costs(&read(&priced(2, json!(4)), "")), [Some(1.0), Some(4.0), None, Some(1.0)]);
    read(&priced(40, json!("deep")), "");
    let refusal = refusal(priced(2, json!(-1)).to_string(), &Options::default());
    assert!(
        refusal.contains("the id 2 in the tileset “Land” has “-1” for its “cost”"),
        "{refusal}"
    );

    let early = json!({ "firstgid": 1, "tileproperties": { "3": { "collides": true } } });
    let early = map((4, 1), json!([layers[0]]), json!({ "tilesets": [early] })).to_string();
    assert_eq!(blocks(&grid(early, &Options::default()).unwrap()), drawn("...#"));
}

#[test]
fn layers_block_together_and_one_may_mark_the_way() {
    let layers = json!([
        tiles("Walkable", &[2, 2, 2, 2, 0]),
        tiles("Trees", &[0, 5, 0, 0, 0]),
        tiles("Water", &[0, 0, 6, 0, 0]),
        tiles("Not walkable", &[0, 0, 0, 7, 0]),
    ]);
    let map = map((5, 1), layers, json!({})).to_string();
    for (flags, wanted) in [
        ("", "...##"),
        ("layer=Trees\nWater", ".##.."),
        ("layer=Walkable", "....#"),
        ("layer=Walkable\nTrees", ".#..#"),
    ] {
        assert_eq!(blocks(&grid(&map, &options(flags)).unwrap()), drawn(wanted), "{flags}");
    }
}

/// Where Tiled draws the centre of a cell, for tiles of 16 pixels and hexagons with a side of 8.
fn centre(stagger: Option<Stagger>, x: usize, y: usize) -> [f64; 2] {
    let (x, y) = (x as f64, y as f64);
    match stagger {
        None => [16.0 * x + 8.0, 16.0 * y + 8.0],
        Some(Stagger::OddRows) => [16.0 * x + 8.0 + 8.0 * (y % 2.0), 12.0 * y + 8.0],
        Some(Stagger::EvenRows) => [16.0 * x + 16.0 - 8.0 * (y % 2.0), 12.0 * y + 8.0],
        Some(Stagger::OddColumns) => [12.0 * x + 8.0, 16.0 * y + 8.0 + 8.0 * (x % 2.0)],
        Some(Stagger::EvenColumns) => [12.0 * x + 8.0, 16.0 * y + 16.0 - 8.0 * (x % 2.0)],
    }
}

#[test]
fn a_shape_blocks_the_centres_inside_it_and_objects_mark_the_ends_on_squares_and_hexagons() {
    let rng = &mut Rng::with_seed(5);
    for round in 0..150 {
        let (moves, axis, index) = [
            (Moves::Four, "", ""),
            (Moves::Six(Stagger::OddRows), "y", "odd"),
            (Moves::Six(Stagger::EvenRows), "y", "even"),
            (Moves::Six(Stagger::OddColumns), "x", "odd"),
            (Moves::Six(Stagger::EvenColumns), "x", "even"),
        ][round % 5];
        let (at, turn) = ([40.0 + 60.0 * rng.f64(), 40.0 + 60.0 * rng.f64()], 360.0 * rng.f64());
        let (width, height) = (30.0 + 30.0 * rng.f64(), 30.0 + 30.0 * rng.f64());
        let mut shape = json!({ "x": at[0] - 3.0, "y": at[1], "rotation": turn });
        let is_box = round % 2 == 0;
        if is_box {
            (shape["width"], shape["height"]) = (json!(width), json!(height));
        } else {
            shape["polygon"] = points(&[[0.0, 0.0], [2.0 * width, 0.0], [0.0, height]]);
        }
        let is_inside = |x, y| {
            let ([x, y], (sin, cos)) = (centre(moves.stagger(), x, y), turn.to_radians().sin_cos());
            let (x, y) = (x - at[0], y - at[1]);
            let (across, down) = ((x * cos + y * sin) / width, (y * cos - x * sin) / height);
            across > 0.0
                && down > 0.0
                && if is_box { across.max(down) < 1.0 } else { across / 2.0 + down < 1.0 }
        };
        let wanted =
            Vec::from_iter((0..400).map(|at| (!is_inside(at % 20, at / 20)).then_some(1.0)));

        let ends = [(); 2].map(|()| (rng.usize(..20), rng.usize(19..20)));
        let mut mark = |name: &str, (x, y)| {
            let [x, y] = centre(moves.stagger(), x, y).map(|at| at + 8.0 * rng.f64() - 4.0);
            json!({ "name": name, "x": x, "y": y, "point": true })
        };
        let marks = json!([
            mark("EnemySpawn", (0, 0)),
            mark("player_spawn", ends[0]),
            mark("Exit", ends[1])
        ]);
        let group = json!({ "type": "group", "offsetx": 3, "layers": [objects("Collisions", json!([shape]))] });
        let layers = json!([
            tiles("Ground", &[1; 400]),
            tiles("Flowers", &[2; 400]),
            group,
            objects("Things", marks)
        ]);
        let hexagons = json!({ "orientation": "hexagonal", "hexsidelength": 8, "staggeraxis": axis, "staggerindex": index });
        let file =
            read(&map((20, 20), layers, if axis.is_empty() { json!({}) } else { hexagons }), "");
        assert_eq!((costs(&file), file.grid.rules().moves), (wanted, moves), "round {round}");
        assert_eq!([file.start, file.goals[0]], ends.map(|(x, y)| Cell::new(x as u32, y as u32)));
        assert_eq!(said(&file), "");
    }
}

#[test]
fn thin_shapes_do_not_leak_and_sprites_stand_on_their_feet() {
    let shapes = json!([
        { "x": 16, "y": 0, "width": 2, "height": 32 },
        { "x": 56, "y": 8, "polyline": points(&[[0.0, 0.0], [0.0, 16.0]]) },
        { "x": 80, "y": 16, "width": 16, "height": 16, "gid": 3 },
        { "x": 80, "y": 32, "width": 16, "height": 16, "ellipse": true },
        { "x": 40, "y": 40, "point": true },
        { "x": 0, "y": 32, "width": 16, "height": 32, "gid": 3, "type": "Player" },
        { "x": 48, "y": 0, "width": 16, "height": 16, "name": "goal" },
    ]);
    let swamp = json!([{ "x": 0, "y": 32, "width": 32, "height": 16, "properties": [{ "name": "cost", "value": 3 }] }]);
    let file = read(
        &map((6, 3), json!([objects("Walls", shapes), objects("Swamps", swamp)]), json!({})),
        "",
    );
    let symbols =
        costs(&file).into_iter().map(|cost| cost.map_or("#".into(), |cost| cost.to_string()));
    assert_eq!(String::from_iter(symbols), ["1#1#1#", "1#1#11", "33111#"].concat());
    assert_eq!(
        (file.start, &file.goals[..]),
        (Cell::new(0, 1), &[Cell::new(4, 0), Cell::new(2, 0)][..])
    );
    assert!(said(&file).contains("“goal” stands on a wall at 3,0, so the goal is beside it"));
}

#[test]
fn a_layer_that_the_start_stands_on_is_not_guessed_to_block() {
    let layers = |x: u32| {
        let spawn = objects("Things", json!([{"name": "Spawn", "x": x, "y": 1, "point": true}]));
        json!([tiles("Ground", &[1; 4]), tiles("Fringe", &[2, 2, 0, 0]), spawn])
    };
    let [on, off] =
        [1, 35].map(|x| read(&map((4, 1), layers(x), json!({"tilewidth": 16})), "to=3,0"));
    assert_eq!((on.start.x, costs(&on)[1]), (0, Some(1.0)));
    assert!(said(&on).contains("The start is on “Fringe”"));
    assert_eq!((off.start.x, costs(&off)[1]), (2, None));
}

#[test]
fn an_object_takes_after_its_template() {
    let things = objects("Things", json!([{ "template": "rock.tx", "x": 16, "y": 0 }]));
    let rock = json!({ "object": { "width": 32, "height": 16, "properties": [{ "name": "collides", "value": true }] } });
    for template in both("template", &rock) {
        let map = map((4, 1), json!([tiles("Ground", &[1, 1, 1, 2]), things]), json!({}));
        let mut level = level(map.to_string().as_bytes()).unwrap();
        assert!(level.supply("rock.tx", &template).unwrap());
        assert_eq!(
            costs(&level.read(&Options::default()).unwrap()),
            [Some(1.0), None, None, Some(1.0)]
        );
    }
}

#[test]
fn an_infinite_map_ends_where_its_ground_does() {
    let rng = &mut Rng::with_seed(6);
    for _ in 0..30 {
        let (wanted, left, top) = (crate::field(rng), rng.i32(-20..9), rng.i32(-20..9));
        let at = |x: i32, y: i32| wanted.get((y - top) as usize)?.get((x - left) as usize).copied();
        let layer = |name: &str, tile: fn(bool) -> u32| {
            let chunks = (0..16).map(|chunk| {
                let (x, y) = (chunk % 4 * 16 - 32, chunk / 4 * 16 - 32);
                let data = Vec::from_iter(
                    (0..256).map(|cell| at(x + cell % 16, y + cell / 16).map_or(0, tile)),
                );
                json!({ "x": x, "y": y, "width": 16, "height": 16, "data": data })
            });
            json!({ "type": "tilelayer", "name": name, "chunks": Vec::from_iter(chunks) })
        };
        let spawn = objects("Spawn", json!([{ "x": 16 * left, "y": 16 * top }]));
        let layers = json!([layer("Ground", |_| 1), layer("Walls", u32::from), spawn]);
        let file = read(&map((30, 20), layers, json!({ "infinite": true })), "");

        let (origin, width) = ((left.min(0), top.min(0)), file.grid.width() as i32);
        for (cost, cell) in costs(&file).into_iter().zip(0..) {
            assert_eq!(
                cost.is_some(),
                at(origin.0 + cell % width, origin.1 + cell / width) == Some(false)
            );
        }
        assert_eq!(
            costs(&file).iter().flatten().count(),
            wanted.concat().iter().filter(|it| !**it).count()
        );
        assert_eq!(file.start, Cell::new(left.max(0) as u32, top.max(0) as u32));
        assert_eq!(said(&file).contains("Cell 0,0 is Tiled's"), origin != (0, 0));
    }
}

#[test]
fn a_small_file_cannot_ask_for_unlimited_work() {
    let far = |x| json!({ "x": x, "y": 0, "width": 1, "height": 1, "data": [1] });
    let chunks =
        json!([{ "type": "tilelayer", "chunks": [far(-2_000_000_000), far(2_000_000_000)] }]);
    let line = json!([{ "polyline": points(&[[0.0, 0.0], [1e300, 0.0]]) }]);
    let deep = (0..40)
        .fold(tiles("Ground", &[1]), |inner, _| json!({ "type": "group", "layers": [inner] }));
    for (map, words) in [
        (map((1, 1), chunks, json!({})), "outside the limits"),
        (map((4096, 4096), json!(vec![tiles("Ground", &[]); 9]), json!({})), "more cells in all"),
        (map((2, 2), json!([objects("Walls", line)]), json!({})), "shapes cover more cells"),
        (map((1, 1), json!([deep]), json!({})), "deeper than the limit"),
        (
            map((2, 2), json!([objects("Walls", json!([{ "x": "left" }]))]), json!({})),
            "in the layer “Walls”, “x” should be a number",
        ),
    ] {
        for file in both("map", &map) {
            let refusal = refusal(file, &Options::default());
            assert!(refusal.contains(words), "{refusal}");
        }
    }
}

#[test]
fn the_picker_prices_tiles_on_any_layer_and_cuts_the_art_from_its_picture() {
    let set = json!({ "firstgid": 1, "image": "art/land.png", "tilewidth": 16, "tileheight": 16, "margin": 1, "spacing": 2, "tiles": [] });
    let layers = json!([
        tiles("Ground", &[1, 5, 5]),
        tiles("Walls", &[0, 0, 2 | 1 << 31]),
        tiles("Trees", &[3, 0, 0])
    ]);
    let mut picker = Picker::new(
        level(map((3, 1), layers, json!({ "tilesets": [set] })).to_string().as_bytes()).unwrap(),
    );
    for (command, wanted) in [
        (Command::Cost(5, "2.5".into()), [Some(1.0), Some(2.5), None]),
        (Command::Toggle(2), [Some(1.0), Some(2.5), Some(2.5)]),
        (Command::ToggleAt(0.5, 0.5), [Some(1.0), None, None]),
        (Command::Toggle(5), [Some(1.0); 3]),
        (Command::Join("Trees".into(), true), [None, Some(1.0), None]),
        (Command::Cost(3, "4".into()), [Some(4.0), Some(1.0), None]),
    ] {
        picker.apply(command.clone());
        assert_eq!(
            costs(&picker.grid().unwrap().read(&Options::default()).unwrap()),
            wanted,
            "{command:?}"
        );
    }

    assert!(picker.art().is_none() && picker.view().wanted == ["land.png"]);
    picker.add_picture("land.png", 54, 36);
    let sprites = picker.art().unwrap().sprites;
    assert_eq!(sprites[12..24], [0.0, 19.0, 19.0, 16.0, 16.0, 1.0, 1.0, 0.0, 0.0, 1.0, 1.5, 0.5]);
    assert_eq!(sprites[36..48], [0.0, 19.0, 1.0, 16.0, 16.0, 1.0, -1.0, 0.0, 0.0, 1.0, 2.5, 0.5]);
}
