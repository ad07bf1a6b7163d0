//! Tags, and where the ends of a trip go.

use pathfiles::towns::Mode::{self, Car, Foot};
use roads::{LatLon, Measure, Obstacle};

use crate::{BLOCK, blocks, blocks_in, corner, file, read, travel, with_node};

const STREET: &str = "highway=residential";
const ONE_WAY: &str = "highway=residential,oneway=yes";

/// Whether the way from 0 to 1 can be used forwards, and backwards. There is a longer way round.
fn ways_open(tags: &str, mode: Mode) -> [bool; 2] {
    let ways: [(&[u32], _); 2] = [(&[0, 1], tags), (&[0, 10, 11, 1], STREET)];
    let (west, east) = ((0.0, 0.0), (0.0, 1.0));
    [blocks(&ways, mode, west, east), blocks(&ways, mode, east, west)]
        .map(|length| length == Some(1.0))
}

#[test]
fn who_may_go_which_way() {
    let (both, forwards, backwards, neither) =
        ([true; 2], [true, false], [false, true], [false; 2]);
    for (tags, car, foot) in [
        (STREET, both, both),
        (ONE_WAY, forwards, both),
        ("highway=primary,oneway=1", forwards, both),
        ("highway=primary,oneway=-1", backwards, both),
        ("highway=primary,oneway=reversible", neither, both),
        ("highway=primary,junction=roundabout", forwards, both),
        ("highway=motorway", forwards, neither),
        ("highway=motorway,oneway=no", both, neither),
        ("highway=trunk,motorroad=yes", both, neither),
        ("highway=service,access=private", neither, neither),
        ("highway=service,access=no,motorcar=yes", both, neither),
        ("highway=service,vehicle=no", neither, both),
        ("highway=service,access=no,foot=yes", neither, both),
        ("highway=service,area=yes", neither, both),
        ("highway=steps,oneway:foot=yes", neither, forwards),
        ("highway=steps,conveying=backward", neither, backwards),
        ("highway=cycleway", neither, both),
        ("highway=cycleway,foot=no", neither, neither),
        ("highway=motorway,sidewalk=right", forwards, both),
        ("highway=platform", neither, both),
        ("railway=platform", neither, both),
        ("man_made=pier", neither, both),
        ("man_made=pier,access=private", neither, neither),
        ("route=ferry", both, both),
        ("route=ferry,foot=yes", neither, both),
        ("route=ferry,foot=no,motorcar=yes", both, neither),
        ("route=ferry,motor_vehicle=no", neither, both),
        ("highway=service,access=military", neither, neither),
        ("highway=service,access=permit", neither, neither),
        ("highway=service,access=emergency", neither, neither),
        ("highway=service,service=emergency_access", neither, both),
        ("highway=service,motor_vehicle=agricultural", neither, both),
        ("highway=service,vehicle=forestry", neither, both),
        ("highway=service,motorcar=private;delivery", neither, both),
        ("highway=service,motorcar=agricultural; yes", both, both),
        ("highway=service,motorcar=sometimes,access=no", neither, neither),
        ("highway=service,access=destination", neither, both),
        ("highway=service,foot=destination", both, neither),
        ("highway=service,motorcar:conditional=no @ (Mo-Fr 07:00-09:00; Sa)", neither, both),
        ("highway=service,motorcar:conditional=no @ (weight>7.5)", both, both),
        ("highway=primary,motor_vehicle:forward=no", backwards, both),
        ("highway=primary,oneway=-1,vehicle:backward=no", neither, both),
        ("highway=primary,access=no,motorcar:backward=yes", backwards, neither),
        ("highway=primary,oneway:motorcar=yes", forwards, both),
        ("highway=primary,oneway=yes,oneway:motorcar=no", both, both),
        ("highway=primary,oneway:conditional=-1 @ 07:00-09:00", backwards, both),
        ("highway=primary,impassable=yes", neither, neither),
        ("highway=track", neither, both),
        ("highway=track,motor_vehicle=yes", both, both),
        ("highway=pedestrian,access=yes", neither, both),
        ("highway=construction", neither, neither),
        ("railway=rail", neither, neither),
    ] {
        assert_eq!([ways_open(tags, Car), ways_open(tags, Foot)], [car, foot], "{tags}");
    }
}

#[test]
fn who_may_pass_a_barrier() {
    let streets = file(&[(&[0, 1, 2, 3, 4], STREET), (&[0, 10, 14, 4], STREET)]);
    for (tags, car, foot) in [
        ("barrier=bollard", false, true),
        ("barrier=bollard,motor_vehicle=yes", true, true),
        ("barrier=bollard,motor_vehicle=destination", false, true),
        ("barrier=block", false, true),
        ("barrier=cycle_barrier", false, true),
        ("barrier=gate", true, true),
        ("barrier=gate,access=private", false, false),
        ("barrier=gate,access=private,foot=yes", false, true),
        ("barrier=lift_gate,locked=yes", false, false),
        ("barrier=toll_booth", true, true),
        ("barrier=kerb", false, true),
        ("barrier=kerb,kerb=lowered", true, true),
        ("barrier=height_restrictor,maxheight=2.2", true, true),
        ("barrier=height_restrictor,maxheight=1.8 m", false, true),
        ("barrier=fence", false, false),
        ("entrance=yes,motorcar=no", false, true),
        ("highway=traffic_signals", true, true),
    ] {
        let town = with_node(&streets, 2, tags);
        let length = |mode| blocks_in(&town, mode, (0.0, 0.0), (0.0, 4.0));
        let expected = [car, foot].map(|passes| Ok(if passes { 4.0 } else { 6.0 }));
        assert_eq!([length(Car), length(Foot)], expected, "{tags}");
        assert_eq!(blocks_in(&town, Car, (0.0, 0.0), (0.0, 1.5)), Ok(1.5), "up to {tags}");
    }
}

#[test]
fn roads_for_local_traffic_serve_the_trips_that_begin_or_end_there() {
    let local = "highway=residential,motor_vehicle=destination";
    let ways: [(&[u32], _); 3] = [(&[0, 4], local), (&[0, 30, 34, 4], STREET), (&[4, 6], STREET)];
    assert_eq!(blocks(&ways, Car, (1.0, 0.0), (0.0, 6.0)), Some(11.0));
    assert_eq!(blocks(&ways, Car, (1.0, 0.0), (0.0, 3.9)), Some(4.9));
    assert_eq!(blocks(&ways, Car, (0.0, 0.1), (0.0, 6.0)), Some(5.9));

    // An ordinary street beyond them can still be reached, and the drive says how.
    let extract = read(file(&[(&[0, 4], STREET), (&[4, 5], local), (&[5, 9], STREET)])).unwrap();
    let map = extract.town(Car).unwrap().map;
    for (column, is_noted) in [(4.5, false), (7.0, true)] {
        let (_, drive) =
            travel(&extract, Car, Measure::Time, corner(0.0, 0.0), corner(0.0, column));
        assert_eq!(drive.unwrap().note(&map).is_some(), is_noted);
    }
}

#[test]
fn a_trip_with_no_route_is_told_why() {
    let across = |middle: &str, barrier: &str| {
        let ways: [(&[u32], _); 3] = [(&[0, 4], STREET), (&[4, 5], middle), (&[5, 9], STREET)];
        blocks_in(&with_node(&file(&ways), 4, barrier), Car, (0.0, 1.0), (0.0, 8.0))
    };
    assert_eq!(across(STREET, ""), Ok(7.0));
    assert_eq!(across(STREET, "barrier=bollard"), Err(Obstacle::Barrier));
    assert_eq!(across("highway=footway", ""), Err(Obstacle::ClosedRoad));
    assert_eq!(across("highway=service,access=private", ""), Err(Obstacle::ClosedRoad));
    assert_eq!(across("waterway=river", ""), Err(Obstacle::NoRoad));
    assert_eq!(
        blocks_in(&file(&[(&[0, 9], ONE_WAY)]), Car, (0.0, 8.0), (0.0, 1.0)),
        Err(Obstacle::OneWay)
    );
}

#[test]
fn each_direction_has_its_speed_and_a_ferry_its_timetable() {
    let seconds = |tags: &str, mode| {
        let extract = read(file(&[(&[0, 4, 9], tags), (&[4, 14], STREET)])).unwrap();
        let [west, east] = [corner(0.0, 0.0), corner(0.0, 9.0)];
        [(west, east), (east, west)].map(|(from, to)| {
            travel(&extract, mode, Measure::Time, from, to).1.unwrap().seconds.round()
        })
    };
    assert_eq!(seconds("highway=primary,maxspeed=60,maxspeed:forward=30", Car), [120.0, 60.0]);
    assert_eq!(
        seconds("highway=primary,maxspeed:forward=60,maxspeed:backward=20", Car),
        [60.0, 180.0]
    );
    for duration in ["90", "01:30", "1:30:00", "PT1H30M"] {
        let ferry = format!("route=ferry,duration={duration}");
        assert_eq!([seconds(&ferry, Car), seconds(&ferry, Foot)], [[5400.0; 2]; 2], "{duration}");
    }
    assert_eq!(seconds("route=ferry,duration=soon", Foot), [360.0; 2]);
}

#[test]
fn speed_limits() {
    for (limit, kmh, is_odd) in [
        ("50", 50.0, false),
        ("60 mph", 96.56, false),
        ("none", 130.0, false),
        ("CH:urban", 50.0, false),
        ("RU:urban", 60.0, false),
        ("DE:zone:20", 20.0, false),
        ("GB:nsl_single", 96.56, false),
        ("signals", 30.0, true),
        ("50;80", 30.0, true),
        ("0", 30.0, true),
    ] {
        let extract = read(file(&[(&[0, 9], &format!("{STREET},maxspeed={limit}"))])).unwrap();
        let (_, drive) = travel(&extract, Car, Measure::Time, corner(0.0, 0.0), corner(0.0, 9.0));
        assert!((9.0 * BLOCK / drive.unwrap().seconds * 3.6 - kmh).abs() < 0.01, "{limit}");
        assert_eq!(extract.town(Car).unwrap().notes.len(), usize::from(is_odd));
    }
}

#[test]
fn a_goal_behind_the_start_on_a_one_way_street_is_round_the_block_or_out_of_reach() {
    let (start, behind, ahead) = ((0.0, 0.5), (0.0, 0.25), (0.0, 0.75));
    let block: [(&[u32], _); 1] = [(&[0, 1, 11, 10, 0], ONE_WAY)];
    assert_eq!(blocks(&block, Car, start, ahead), Some(0.25));
    assert_eq!(blocks(&block, Car, start, behind), Some(3.75));
    assert_eq!(blocks(&[(&[0, 1], ONE_WAY)], Car, start, behind), None);
    assert_eq!(blocks(&[(&[0, 1], ONE_WAY)], Car, start, start), Some(0.0));
}

#[test]
fn two_roads_between_the_same_junctions() {
    let ways: [(&[u32], _); 2] = [(&[0, 1], ONE_WAY), (&[0, 30, 31, 1], STREET)];
    assert_eq!(blocks(&ways, Car, (1.0, 0.0), (1.0, 1.0)), Some(3.0));
    assert_eq!(blocks(&ways, Car, (1.0, 1.0), (1.0, 0.0)), Some(5.0));
}

#[test]
fn an_end_on_a_scrap_moves_but_islands_stay_apart() {
    let extract =
        read(file(&[(&[0, 9, 29], STREET), (&[12, 13], STREET), (&[90, 96], STREET)])).unwrap();
    let go = |from: (f64, f64), to: (f64, f64)| {
        let (trip, drive) =
            travel(&extract, Car, Measure::Distance, corner(from.0, from.1), corner(to.0, to.1));
        (trip.start.was_moved, drive.map(|drive| (drive.metres / BLOCK).round()))
    };
    assert_eq!(go((1.0, 2.0), (0.0, 9.0)), (true, Some(7.0)));
    assert_eq!(go((1.0, 2.0), (1.0, 3.0)), (false, Some(1.0)));
    assert_eq!(go((9.0, 0.0), (9.0, 4.0)), (false, Some(4.0)));
    assert_eq!(go((9.0, 0.0), (0.0, 9.0)), (false, None));
}

#[test]
fn a_way_is_broken_where_the_file_lacks_a_point() {
    assert_eq!(blocks(&[(&[0, 4, 777, 5, 9], STREET)], Car, (0.0, 0.0), (0.0, 9.0)), None);
}

#[test]
fn the_180th_meridian_is_crossed_the_short_way() {
    let text = file(&[(&[0, 1], STREET)]).replacen("lon='0'", "lon='179.999'", 1).replacen(
        "lon='0.001'",
        "lon='-179.999'",
        1,
    );
    let (from, to) = (LatLon::new(0.0, 179.9995), LatLon::new(0.0, -179.999));
    let (_, drive) = travel(&read(text).unwrap(), Car, Measure::Distance, from, to);
    assert!((drive.unwrap().metres / BLOCK - 1.5).abs() < 1e-4);
}
