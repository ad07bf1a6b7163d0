//! Ways through the mountains too narrow for ETOPO5 to show. The points are model-labelled.

use crate::projection::LatLon;

pub const CORRIDORS: [&[LatLon]; 5] =
    [COLUMBIA_GORGE, DONNER_PASS, SOUTH_PASS, SWEETWATER_VALLEY, RATON_PASS];

const COLUMBIA_GORGE: &[LatLon] = &[
    LatLon::new(45.54, -122.39), // Troutdale
    LatLon::new(45.67, -121.89), // Cascade Locks
    LatLon::new(45.71, -121.52), // Hood River
    LatLon::new(45.59, -121.18), // The Dalles
    LatLon::new(45.67, -120.83), // Biggs
];

const DONNER_PASS: &[LatLon] = &[
    LatLon::new(38.90, -121.08), // Auburn
    LatLon::new(39.10, -120.95), // Colfax
    LatLon::new(39.32, -120.33), // the summit
    LatLon::new(39.33, -120.18), // Truckee
    LatLon::new(39.53, -119.81), // Reno
];

const SOUTH_PASS: &[LatLon] = &[
    LatLon::new(42.11, -109.45), // Farson
    LatLon::new(42.34, -108.89), // the pass
    LatLon::new(42.38, -108.72), // Burnt Ranch
];

const SWEETWATER_VALLEY: &[LatLon] = &[
    LatLon::new(42.38, -108.72), // Burnt Ranch
    LatLon::new(42.54, -108.18), // Sweetwater Station
    LatLon::new(42.49, -107.83), // Jeffrey City
    LatLon::new(42.49, -107.13), // Independence Rock
    LatLon::new(42.55, -106.72), // Alcova
];

const RATON_PASS: &[LatLon] = &[
    LatLon::new(37.17, -104.50), // Trinidad
    LatLon::new(36.99, -104.49), // the summit
    LatLon::new(36.90, -104.44), // Raton
];
