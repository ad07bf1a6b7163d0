//! Ground that is flat but slow. The ellipses are model-labelled and unverified.

use crate::projection::LatLon;

/// Latitude, longitude, half-height and half-width, all in degrees.
const ELLIPSES: [[f64; 4]; 8] = [
    [25.85, -80.70, 0.75, 0.40], // Everglades
    [26.00, -81.20, 0.30, 0.35], // Big Cypress
    [30.78, -82.30, 0.30, 0.20], // Okefenokee
    [30.10, -91.50, 0.60, 0.30], // Atchafalaya
    [29.50, -90.10, 0.40, 1.10], // Mississippi delta
    [36.58, -76.45, 0.20, 0.13], // Great Dismal
    [35.70, -76.20, 0.27, 0.45], // Albemarle-Pamlico
    [48.35, -94.50, 0.22, 0.80], // Red Lake peatlands
];

pub fn is_swamp(place: LatLon) -> bool {
    ELLIPSES.iter().any(|[lat, lon, half_height, half_width]| {
        ((place.lat - lat) / half_height).powi(2) + ((place.lon - lon) / half_width).powi(2) <= 1.0
    })
}
