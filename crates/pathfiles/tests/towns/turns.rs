//! Turn restrictions, as mappers write them and as they break them.

use pathfiles::towns::Mode::{Car, Foot};
use roads::{Measure, Obstacle};

use crate::{blocks_in, corner, file, read, travel, with_node, with_relation};

const STREET: &str = "highway=residential";
const LEFT: &str = "from:w0 via:n22 to:w1";
/// [`crossroads`] with `no_left_turn` and a bollard at 23, written by libosmium.
const PBF: &[u8] = include_bytes!("fixtures/crossroads.osm.pbf");

/// A junction at 22, whose northern and eastern arms meet again. The northern one is drawn as two
/// ways, so that a car could cheat at 32. A longer way round joins the southern and western ones.
fn crossroads() -> String {
    file(&[
        (&[2, 22], STREET),
        (&[22, 20], STREET),
        (&[22, 32], STREET),
        (&[32, 42, 44, 24], STREET),
        (&[24, 23, 22], STREET),
        (&[2, 9, 99, 90, 20], STREET),
    ])
}

/// From the southern arm to the western: 2 blocks by turning left, or 10 round the block.
fn turning(town: &str) -> Result<f64, Obstacle> {
    blocks_in(town, Car, (1.0, 2.0), (2.0, 1.0))
}

fn notes(town: &str) -> String {
    read(town).unwrap().town(Car).unwrap().notes.concat()
}

#[test]
fn which_tags_bind_a_car() {
    for (tags, binds) in [
        ("restriction=no_left_turn", true),
        ("restriction=no_entry", true),
        ("restriction:motorcar=no_left_turn", true),
        ("restriction:motor_vehicle=no_left_turn", true),
        ("type=restriction:motorcar,restriction=no_left_turn", true),
        ("restriction=no_left_turn,except=psv;bicycle", true),
        ("restriction:conditional=no_left_turn @ (Mo-Fr 07:00-09:00)", true),
        ("restriction:conditional=no_left_turn @ (length>10)", false),
        ("restriction=no_left_turn,except=psv; motorcar", false),
        ("restriction=no_left_turn,restriction:motorcar=none", false),
        ("restriction:hgv=no_left_turn", false),
        ("type=restriction:hgv,restriction=no_left_turn", false),
        ("restriction=no_left_turn_on_red", false),
        ("restriction=only_left_turn", false),
    ] {
        let town = with_relation(&crossroads(), LEFT, tags);
        assert_eq!(
            (turning(&town), notes(&town)),
            (Ok(if binds { 10.0 } else { 2.0 }), String::new()),
            "{tags}"
        );
        assert_eq!(blocks_in(&town, Foot, (1.0, 2.0), (2.0, 1.0)), Ok(2.0));
    }
}

#[test]
fn a_car_turns_round_only_at_a_dead_end_or_a_sign_and_that_takes_time() {
    let banned =
        with_relation(&crossroads(), "from:w0 via:n22 to:w2", "restriction=only_straight_on");
    assert_eq!(turning(&banned), Ok(10.0));
    assert_eq!(
        turning(&with_relation(&banned, "from:w2 via:n32 to:w2", "restriction=only_u_turn")),
        Ok(4.0)
    );

    let blocked = with_node(
        &with_relation(&crossroads(), LEFT, "restriction=no_left_turn"),
        23,
        "barrier=bollard",
    );
    for bytes in [blocked.as_bytes(), PBF] {
        let (_, drive) =
            travel(&read(bytes).unwrap(), Car, Measure::Time, corner(1.0, 2.0), corner(2.0, 1.0));
        // Four blocks at 30 km/h, and the turn.
        assert_eq!(drive.unwrap().seconds.round(), 53.0 + 20.0);
    }
}

#[test]
fn a_restriction_by_way_of_ways_binds_only_those_who_drive_it_all() {
    let ways: [(&[u32], _); 7] = [
        (&[0, 10], STREET),
        (&[10, 11, 12], STREET),
        (&[13, 12], STREET),
        (&[13, 3], STREET),
        (&[11, 21], "highway=service,oneway=-1"),
        (&[13, 53, 50, 10], STREET),
        (&[21, 20], "highway=service,oneway=-1"),
    ];
    for members in ["from:w0 via:w1 via:w2 to:w3", "to:w3 via:w2 via:w1 from:w0"] {
        let town = with_relation(&file(&ways), members, "restriction=no_u_turn");
        assert_eq!(blocks_in(&town, Car, (0.0, 0.0), (0.0, 3.0)), Ok(13.0));
        assert_eq!(blocks_in(&town, Car, (0.0, 3.0), (0.0, 0.0)), Ok(5.0));
        assert_eq!(blocks_in(&town, Car, (1.0, 0.5), (0.0, 3.0)), Ok(3.5));
        assert_eq!(blocks_in(&town, Car, (0.0, 0.0), (2.0, 3.0)), Ok(5.0));

        let town = with_relation(&file(&ways), members, "restriction=only_u_turn");
        assert_eq!(blocks_in(&town, Car, (0.0, 0.0), (2.0, 3.0)), Ok(7.0));
    }
}

#[test]
fn a_sign_that_points_only_into_a_bus_street_lets_no_car_turn_off() {
    let town = file(&[
        (&[2, 22], STREET),
        (&[22, 20], STREET),
        (&[22, 42], "highway=residential,motor_vehicle=no"),
        (&[2, 0, 20], STREET),
    ]);
    for (value, blocks) in [("only_straight_on", 6.0), ("no_straight_on", 2.0)] {
        let town = with_relation(&town, "from:w0 via:n22 to:w2", &format!("restriction={value}"));
        assert_eq!((turning(&town), notes(&town)), (Ok(blocks), String::new()));
    }
}

#[test]
fn a_broken_relation_is_skipped_and_counted() {
    let mut all = crossroads();
    for (members, tags) in [
        ("from:w0 via:n22", "restriction=no_left_turn"),
        ("from:w0 to:w1", "restriction=no_left_turn"),
        ("from:w0 via:n22 to:w77", "restriction=only_straight_on"),
        ("from:w0 via:n777 to:w1", "restriction=no_left_turn"),
        ("from:w0 via:n24 to:w1", "restriction=no_left_turn"),
        ("from:w0 via:w3 to:w1", "restriction=no_left_turn"),
        ("from:w0 via:n22 via:w2 to:w1", "restriction=no_left_turn"),
        ("from:w0 via:n22 to:w2 to:w4", "restriction=only_straight_on"),
        (LEFT, "restriction=left"),
        (LEFT, ""),
    ] {
        let town = with_relation(&crossroads(), members, tags);
        assert_eq!(turning(&town), Ok(2.0), "{members}");
        assert!(
            notes(&town).starts_with("1 turn restriction was skipped, relation 7"),
            "{members}"
        );
        all = with_relation(&all, members, tags);
    }
    let all = with_relation(&all, LEFT, "restriction=no_left_turn");
    assert_eq!(turning(&all), Ok(10.0));
    assert!(notes(&all).starts_with("10 turn restrictions were skipped"));
}

#[test]
fn a_way_that_a_file_repeats_is_no_way_round() {
    let town = with_relation(&crossroads(), LEFT, "restriction=no_left_turn");
    let way = town.lines().find(|line| line.starts_with("<way id='1'>")).unwrap();
    assert_eq!(turning(&town.replace("</osm>", &format!("{way}</osm>"))), Ok(10.0));
}

#[test]
fn a_ban_with_no_way_round_is_named_as_the_cause() {
    let one_way = "highway=primary,oneway=yes";
    let town = file(&[(&[2, 22], one_way), (&[22, 20], one_way), (&[22, 42], one_way)]);
    let town = with_relation(&town, LEFT, "restriction=no_left_turn");
    assert_eq!(turning(&town), Err(Obstacle::ForbiddenTurn));
}
