//! LDtk's projects, and the CSV of their IntGrid layers.

use fastrand::Rng;
use pathcore::Cell;
use pathfiles::{Format, Options, grids};
use serde_json::{Value, json};

use crate::{Blocks, blocks, costs, field, grid, level, maze, options, refusal};

/// Walls of `wall`, and floor that is empty or holds a 3.
fn values(walls: &Blocks, wall: u32) -> Vec<u32> {
    let value = |(is_wall, at)| if is_wall { wall } else { 3 * u32::from(at % 5 == 0) };
    walls.concat().into_iter().zip(0..).map(value).collect()
}

fn room(name: &str, walls: &Blocks) -> Value {
    let (width, height) = (walls[0].len(), walls.len());
    let layer = |name: &str, values| json!({ "__identifier": name, "__type": "IntGrid", "__gridSize": 16, "__cWid": width, "__cHei": height, "intGridCsv": values });
    let entities = json!({ "__identifier": "Entities", "__type": "Entities", "__gridSize": 8, "entityInstances": [
        { "__identifier": "Chest", "__grid": [4, 4] },
        { "__identifier": "PlayerStart", "__grid": [2 * width - 1, 2 * height - 2] },
        { "__identifier": "Exit", "__grid": [0, 1] },
    ]});
    let layers =
        [entities, layer("Terrain", values(walls, 2)), layer("Biome", vec![1; width * height])];
    json!({ "identifier": name, "layerInstances": layers })
}

fn project(levels: Value) -> Value {
    let terrain =
        json!([{ "value": 3, "identifier": "mud" }, { "value": 2, "identifier": "Stone_wall" }]);
    let biome = json!([{ "value": 1, "identifier": null }]);
    let layers = json!([{ "identifier": "Terrain", "intGridValues": terrain }, { "identifier": "Biome", "intGridValues": biome }]);
    json!({ "defs": { "layers": layers }, "levels": levels })
}

#[test]
fn a_project_gives_each_levels_walls_by_their_names_and_its_ends() {
    let rng = &mut Rng::with_seed(7);
    for round in 0..20 {
        let [first, second] = [field(rng), field(rng)];
        let mut project = project(json!([room("Cave", &first), room("Hall", &second)]));
        if round % 2 == 1 {
            project["worlds"] = json!([{ "levels": project["levels"].take() }]);
        }
        let text = project.to_string();
        assert_eq!(blocks(&grid(&text, &Options::default()).unwrap()), first);
        assert_eq!(blocks(&grid(&text, &options("level=hall layer=Terrain")).unwrap()), second);

        let file = level(text.as_bytes()).unwrap().read(&options("tile-cost=3=4")).unwrap();
        let wanted = values(&first, 2)
            .into_iter()
            .map(|value| (value != 2).then_some(if value == 3 { 4.0 } else { 1.0 }));
        assert_eq!(costs(&file), Vec::from_iter(wanted));
        let corner = Cell::new(file.grid.width() - 1, file.grid.height() - 1);
        assert_eq!((file.start, file.goals), (corner, vec![Cell::new(0, 0)]));

        assert!(
            refusal(&text, &options("level=Attic")).contains("the levels are “Cave” and “Hall”")
        );
        let longer = text.replacen("\"intGridCsv\":[", "\"intGridCsv\":[0,", 1);
        assert!(
            refusal(longer, &Options::default())
                .contains("in the level “Cave”, the layer “Terrain” holds more")
        );
        assert!(
            refusal(&text[..text.len() - 5], &Options::default())
                .contains("LDtk project is not sound JSON")
        );
    }
}

#[test]
fn a_level_in_a_file_of_its_own_is_asked_for_by_name() {
    let walls = field(&mut Rng::with_seed(8));
    let listed = json!([{ "identifier": "Cave", "layerInstances": null, "externalRelPath": "game/Cave.ldtkl" }]);
    let mut level = level(project(listed).to_string().as_bytes()).unwrap();
    let (none, own) = (&Options::default(), room("Cave", &walls).to_string());
    assert!(level.read(none).unwrap_err().to_string().contains("Cave.ldtkl, which is missing"));
    assert_eq!(level.wanted(none), ["game/Cave.ldtkl"]);
    assert!(level.supply("Cave.ldtkl", &own).unwrap());
    assert_eq!(blocks(&level.mosaic(none).unwrap().grid(none).unwrap()), walls);
    assert_eq!(blocks(&grid(own, &options("layer=Terrain wall=2")).unwrap()), walls);
}

#[test]
fn an_intgrids_csv_is_never_costs_and_an_array_of_costs_still_is() {
    let rng = &mut Rng::with_seed(9);
    for round in 0..60 {
        let wanted = if round % 2 == 0 { field(rng) } else { maze(rng) };
        let numbers = Vec::from_iter(values(&wanted, 1).iter().map(u32::to_string));
        let rows = Vec::from_iter(numbers.chunks(wanted[0].len()).map(|row| row.join(",")));
        let text = rows.join([",\n", ",\r\n"][round / 2 % 2]) + "\n";
        let file = grids::read(&text, &Options::default()).unwrap();
        assert_eq!(
            Vec::from_iter(costs(&file).iter().map(Option::is_none)),
            wanted.concat(),
            "{text}"
        );
        assert!(file.doubts[0].suggests(Format::Numbers));
        assert_eq!(blocks(&grid(&text, &options("tile-cost=3=5")).unwrap()), wanted);
    }
    let resaved = grids::read("1,1,1,1\n1,0,2,1\n1,0,3,3\n1,2,2,1\n", &options("")).unwrap();
    let offers = resaved.doubts.iter().flat_map(|doubt| &doubt.alternatives);
    assert!(offers.into_iter().any(|it| it.1 == options("format=intgrid")));
    let floats = grids::read("0.0;1.0\n2.0;0.0\n", &options("format=intgrid")).unwrap();
    assert_eq!(costs(&floats), [Some(1.0), None, Some(1.0), Some(1.0)]);
    let array = grids::read("1,3,1,\n1,5,1,\n4,2,1\n", &Options::default()).unwrap();
    assert_eq!(array.format, Format::Numbers);
}
