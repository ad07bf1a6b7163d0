//! The three formats, as they are saved and as they are broken.

use std::io::Write;

use flate2::{Compression, write::GzEncoder};
use pathfiles::{Error, towns::Mode};
use roads::{LatLon, Measure};

use crate::{file, read, travel};

/// The same streets as [`plain`], written by libosmium.
const PBF: &[u8] = include_bytes!("fixtures/corner.osm.pbf");

const OUT_OF_MEMORY: &str =
    "<remark> runtime error: Query run out of memory using about 2048 MB of RAM. </remark></osm>";

fn plain() -> String {
    file(&[
        (&[0, 1, 11], "highway=residential,name=Rue d&apos;Été"),
        (&[11, 19], "highway=primary,oneway=yes"),
    ])
}

fn gzipped(text: &str) -> Vec<u8> {
    let mut file = GzEncoder::new(Vec::new(), Compression::fast());
    file.write_all(text.as_bytes()).unwrap();
    file.finish().unwrap()
}

fn roads(bytes: impl Into<Vec<u8>>) -> Result<Vec<(String, u32, bool)>, Error> {
    let map = read(bytes)?.town(Mode::Car)?.map;
    let roads = map.roads().iter().enumerate();
    Ok(roads
        .map(|(id, road)| (map.name(id).to_owned(), road.metres as u32, road.is_one_way))
        .collect())
}

#[test]
fn every_way_of_saving_a_town_gives_the_same_roads() {
    let text = plain();
    let (ways, end) = (text.find("<way").unwrap(), text.find("</osm>").unwrap());
    let deleted = "<way id='-9' action='delete'><nd ref='0'/><nd ref='5'/><tag k='highway' v='road'/></way></osm>";
    let relation =
        "<relation id='1'><member type='way' ref='1'/><tag k='highway' v='road'/></relation></osm>";
    let copies: [Vec<u8>; 7] = [
        text.clone().into(),
        gzipped(&text),
        PBF.into(),
        format!("\u{feff}{}", text.replace('\n', "\r\n").replace('\'', "\"")).into(),
        format!("<osm>{}{}</osm>", &text[ways..end], &text[text.find("<node").unwrap()..ways])
            .into(),
        text.replace("id='", "id='-").replace("ref='", "ref='-").replace("</osm>", relation).into(),
        text.replace("</osm>", deleted).into(),
    ];
    for copy in copies {
        assert_eq!(
            roads(copy),
            Ok(vec![("Rue d'Été".into(), 222, false), (String::new(), 889, true)])
        );
    }
}

#[test]
fn a_file_cut_anywhere_is_refused() {
    let text = plain();
    for whole in [text.trim_end().as_bytes(), &gzipped(&text), PBF] {
        for length in (0..whole.len()).rev().step_by(7) {
            assert!(roads(&whole[..length]).is_err(), "{length} of {}", whole.len());
        }
        let refusal = roads(&whole[..whole.len() - 30]).unwrap_err().to_string();
        assert!(refusal.contains("cut off"), "{refusal}");
    }
}

#[test]
fn a_refusal_names_its_cause() {
    for (text, cause) in [
        (String::new(), "not an OpenStreetMap file"),
        ("<gpx></gpx>".into(), "not an OpenStreetMap file"),
        ("BZh91AY".into(), "bzip2"),
        (file(&[(&[0, 1], "highway=footway")]), "no roads that a car may use"),
        (file(&[(&[500, 501], "highway=road")]), "not the points"),
        (plain().replace("lat='0.009'", "lat='0,009'"), "lat=“0,009” is not a number"),
        (plain().replace("lat='0.009'", "lat='91'"), "not on the globe"),
        (
            plain().replace("</osm>", OUT_OF_MEMORY),
            "out of memory using about 2048 MB of RAM.”); ask it for a smaller area",
        ),
        ("You requested too many nodes (limit is 50000).".into(), "more than 50,000 points"),
    ] {
        let refusal = roads(text).unwrap_err().to_string();
        assert!(refusal.contains(cause), "{refusal}");
    }
}

/// Against a production router's distances. The town's file is not ours to commit.
#[test]
#[ignore = "needs ../shared/roads"]
fn with_shared_data_krems_has_the_reference_distances() {
    let bytes = std::fs::read("../../../shared/roads/krems.osm.gz").expect("../shared/roads");
    let extract = read(bytes).unwrap();
    for (one, other, there, back) in [
        ((48.4099132, 15.6105648), (48.4108713, 15.6432105), 3033.0, 3137.0),
        ((48.4134792, 15.6113817), (48.4063818, 15.6610637), 4389.0, 4359.0),
        ((48.4065051, 15.6072547), (48.4060555, 15.6358866), 2795.0, 2702.0),
        ((48.4080096, 15.6638665), (48.4054081, 15.6564167), 841.0, 814.0),
        ((48.4066658, 15.6091622), (48.4070635, 15.6669095), 5025.0, 4924.0),
    ] {
        let [one, other] = [one, other].map(|(lat, lon)| LatLon::new(lat, lon));
        for (from, to, metres) in [(one, other, there), (other, one, back)] {
            let found = travel(&extract, Mode::Car, Measure::Distance, from, to).1.unwrap().metres;
            assert!((found - metres).abs() <= 2.0, "{found} m, not {metres}");
        }
    }
}
