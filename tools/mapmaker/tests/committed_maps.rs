//! Checks the files in `maps/` as they are committed. Needs none of the source data.

use std::fs;
use std::path::{Path, PathBuf};

fn in_repository(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../..").join(path)
}

fn cells(name: &str, width: usize, height: usize) -> Vec<u8> {
    let file = fs::read(in_repository("maps").join(name)).unwrap();
    let header = format!("P5\n{width} {height}\n100\n");
    let cells = file.strip_prefix(header.as_bytes()).expect("the exact header");
    assert_eq!(cells.len(), width * height);
    assert!(cells.iter().all(|tenths| matches!(tenths, 0 | 10..=100)));
    cells.to_vec()
}

fn rows(name: &str) -> Vec<Vec<String>> {
    let table = fs::read_to_string(in_repository("maps").join(name)).unwrap();
    table.lines().skip(1).map(|row| row.split('\t').map(String::from).collect()).collect()
}

/// The main-map column and row of a table row that ends in x and y.
fn cell_of(row: &[String]) -> [usize; 2] {
    row.last_chunk().unwrap().each_ref().map(|field| field.parse::<f64>().unwrap() as usize)
}

#[test]
fn the_main_maps_have_their_known_totals() {
    for (name, sum, at_min_cost, at_max_cost) in
        [("us.pgm", 241_720, 5708, 494), ("us-elevation.pgm", 268_571, 4923, 605)]
    {
        let cells = cells(name, 160, 104);
        let count = |tenths| cells.iter().filter(|&&cell| cell == tenths).count();
        assert_eq!(cells.len() - count(0), 9315, "{name}");
        assert_eq!(cells.iter().map(|&cell| u32::from(cell)).sum::<u32>(), sum, "{name}");
        assert_eq!((count(10), count(100)), (at_min_cost, at_max_cost), "{name}");
    }
}

#[test]
#[ignore = "needs ../shared/terrain"]
fn with_shared_data_the_main_maps_equal_the_references() {
    let folder = in_repository("../shared/terrain");
    for (name, reference) in [
        ("us.pgm", "reference-cost.csv"),
        ("us-elevation.pgm", "reference-cost-elevation-only.csv"),
    ] {
        let reference = fs::read_to_string(folder.join(reference)).unwrap();
        let expected: Vec<u8> = reference
            .lines()
            .flat_map(|row| row.split(','))
            .map(|cost| if cost == "#" { 0 } else { cost.replace('.', "").parse().unwrap() })
            .collect();
        let cells = cells(name, 160, 104);
        assert_eq!(cells.len(), expected.len());
        for (cell, (ours, theirs)) in cells.iter().zip(&expected).enumerate() {
            assert_eq!(ours, theirs, "{name} at ({}, {})", cell % 160, cell / 160);
        }
    }
}

#[test]
fn the_fine_map_covers_the_same_land_as_the_main_map() {
    let (main, fine) = (cells("us.pgm", 160, 104), cells("us-fine.pgm", 640, 416));
    let disagreements = (0..fine.len())
        .filter(|cell| (fine[*cell] == 0) != (main[cell / 640 / 4 * 160 + cell % 640 / 4] == 0))
        .count();
    assert!(disagreements < fine.len() / 50, "{disagreements} cells differ");
}

#[test]
fn key_places_fall_in_their_known_cells() {
    let places = rows("places.tsv");
    for (name, cell) in [
        ("Corvallis", [8, 17]),
        ("Jacksonville", [128, 79]),
        ("Charleston", [124, 49]),
        ("Columbia River Gorge", [14, 14]),
        ("South Pass", [45, 34]),
        ("Hells Canyon", [26, 19]),
    ] {
        assert_eq!(cell_of(places.iter().find(|row| row[1] == name).unwrap()), cell, "{name}");
    }
}

#[test]
fn every_place_and_waypoint_is_on_land_or_beside_it() {
    let cells = cells("us.pgm", 160, 104);
    for row in [rows("places.tsv"), rows("trails.tsv")].concat() {
        let [x, y] = cell_of(&row);
        let cell = y * 160 + x;
        let nearby = [cell, cell - 1, cell + 1, cell - 160, cell + 160];
        assert!(nearby.iter().any(|&cell| cells[cell] != 0), "{row:?}");
    }
}

#[test]
fn each_picture_has_the_shape_of_the_grid_and_fits_its_budget() {
    for (width, most_bytes) in [(640, 22_000), (1120, 55_000), (1760, 130_000), (2880, 330_000)] {
        let file = fs::read(in_repository(&format!("maps/atlas-{width}.webp"))).unwrap();
        let picture = webp::BitstreamFeatures::new(&file).expect("a WebP file");
        assert_eq!((picture.width(), picture.height()), (width, width * 104 / 160));
        assert!(file.len() <= most_bytes, "atlas-{width}.webp has {} bytes", file.len());
    }
}
