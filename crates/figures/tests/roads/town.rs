use figures::{
    kit::{figure::Figure, pointer::Phase},
    pages::roads::{Town, town},
};
use pathfiles::towns;
use serde_json::json;

use crate::{costs, recorded_link, send, view, wait};

const SAMPLE: &[u8] = include_bytes!("../../../../maps/helsinki.osm.gz");

fn sample() -> Town {
    assert!(town::load_sample(SAMPLE));
    Town::new(())
}

/// One street, a kilometre long.
fn street(tags: &str) -> String {
    format!(
        "<osm><node id='1' lat='0' lon='0'/><node id='2' lat='0' lon='0.009'/>\
         <way id='1'><nd ref='1'/><nd ref='2'/>{tags}</way></osm>"
    )
}

fn open(town: &mut Town, text: &str) -> Vec<String> {
    send(town, json!({"name": "mine.osm"}));
    town.load(text.as_bytes());
    wait(town)
}

#[test]
fn the_sample_has_one_way_streets_and_its_link_keeps_the_trip_and_the_mode() {
    let mut town = sample();
    let there = costs(&town);
    send(&mut town, json!("reverse"));
    let back = costs(&town);
    assert!(there[0].is_some() && back[0].is_some() && there[0] != back[0]);
    assert_eq!((there.clone(), back.clone()), (vec![there[0]; 4], vec![back[0]; 4]));

    send(&mut town, json!({"travel": "foot"}));
    wait(&mut town);
    let walked = costs(&town);
    assert!(walked[0] > back[0]);
    let mut other = Town::new(());
    other.open_link(&town.link().unwrap());
    assert_eq!(costs(&other), walked);
}

#[test]
fn version_1_links_open_on_the_places_that_they_did() {
    let mut town = sample();
    for (key, ends) in [
        ("town", "60.178363,24.952238 to 60.164199,24.936660"),
        ("town-by-car", "60.178363,24.952238 to 60.170505,24.944786"),
    ] {
        town.open_link(recorded_link(key));
        assert!(view(&town)["caption"].to_string().contains(ends), "{}", view(&town)["caption"]);
    }
}

#[test]
fn the_sample_has_its_turn_restrictions_and_none_is_broken() {
    let reader = towns::Reader::new(SAMPLE.into()).unwrap();
    let town = reader.finish().unwrap().town(towns::Mode::Car).unwrap();
    assert!(town.map.restrictions().len() > 30 && town.notes.is_empty(), "{:?}", town.notes);
}

#[test]
fn a_change_to_the_car_finds_a_trip_that_can_be_driven_or_says_why_not() {
    let nodes: String =
        (0..4).map(|id| format!("<node id='{id}' lat='0' lon='0.0{id}'/>")).collect();
    let way = |(id, kind)| {
        format!(
            "<way id='{id}'><nd ref='{id}'/><nd ref='{}'/><tag k='highway' v='{kind}'/></way>",
            id + 1
        )
    };
    let footbridge: String = (0..).zip(["road", "footway", "road"]).map(way).collect();
    let mut town = sample();
    let travel = |town: &mut Town, mode: &str| {
        send(town, json!({"travel": mode}));
        wait(town);
    };
    travel(&mut town, "foot");
    open(&mut town, &format!("<osm>{nodes}{footbridge}</osm>"));
    assert!(view(&town)["summary"].to_string().contains("3.3 km"));
    travel(&mut town, "car");
    assert!(view(&town)["summary"].to_string().contains("1.1 km"));

    crate::mouse(&mut town, &[Phase::Down, Phase::Up], [700.0, 260.0]);
    assert_eq!(costs(&town), [None; 4]);
    assert!(view(&town)["caption"].to_string().contains("to which you have no access"));
}

#[test]
fn a_readers_file_is_raced_and_stays_out_of_the_address() {
    let mut town = sample();
    let tags = "<tag k='highway' v='road'/><tag k='oneway' v='yes'/><tag k='name' v='&lt;i>'/>";
    assert!(open(&mut town, &street(tags))[0].starts_with("Reading"));
    assert_eq!(view(&town)["summary"], "2 min · 1.0 km");
    assert!(view(&town)["legs"].as_str().unwrap().contains("&lt;i"));
    send(&mut town, json!("reverse"));
    assert_eq!((costs(&town), town.link()), (vec![None; 4], None));

    open(&mut town, &street("<tag k='highway' v='footway'/>"));
    assert_eq!(view(&town)["keys"][0], "foot");
    send(&mut town, json!({"travel": "car"}));
    wait(&mut town);
    assert_eq!(view(&town)["alert"], "mine.osm: the file has no roads that a car may use.");
    assert_eq!(view(&town)["keys"][0], "foot");
}

#[test]
fn a_refused_file_names_its_cause_and_loses_nothing() {
    let mut town = sample();
    let (before, whole) = (costs(&town), street("<tag k='highway' v='road'/>"));
    for (text, cause) in [
        (&whole[..whole.len() - 6], "cut off"),
        (&street("<tag k='building' v='yes'/>"), "no roads"),
        ("A B 3", "not an OpenStreetMap file"),
    ] {
        open(&mut town, text);
        let alert = view(&town)["alert"].to_string();
        assert!(alert.contains("mine.osm: ") && alert.contains(cause), "{alert}");
        assert_eq!(costs(&town), before);
    }
    send(&mut town, json!({"unread": ["planet.osm.pbf", 8e10]}));
    assert!(view(&town)["alert"].to_string().contains("limit of 500 MB"));
}
