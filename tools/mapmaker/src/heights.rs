//! Height and roughness anywhere in North America, from ETOPO5.

use crate::projection::LatLon;

/// The checksum pins the file, so its netCDF header can be skipped unread.
const HEADER_BYTES: usize = 52_552;
const ROWS: usize = 2161;
const COLUMNS: usize = 4320;
const NODES_PER_DEGREE: f64 = 12.0;

/// ETOPO5 shows every feature 2.5′ north and 7.5′ west of where it really is.
const ROW_SHIFT: f64 = 0.5;
const COLUMN_SHIFT: f64 = -1.5;

/// Rows and columns of two false peaks in Kentucky and a false trench in Minnesota.
const BAD_NODES: [(usize, &[usize]); 2] =
    [(1527, &[3294, 3306]), (1656, &[3221, 3222, 3223, 3224, 3225, 3226])];

pub struct Heights {
    /// Row by row from the South Pole, each row eastward from Greenwich. The sea is at 0.
    metres: Vec<f64>,
}

impl Heights {
    pub fn from_etopo5(file: &[u8]) -> Self {
        let (values, _) = file[HEADER_BYTES..].as_chunks();
        let mut metres: Vec<_> = values[..ROWS * COLUMNS]
            .iter()
            .map(|&bytes| f64::from(f32::from_be_bytes(bytes)).max(0.0))
            .collect();
        for (row, columns) in BAD_NODES {
            for node in columns.iter().map(|column| row * COLUMNS + column) {
                metres[node] = (metres[node - COLUMNS] + metres[node + COLUMNS]) / 2.0;
            }
        }
        Self { metres }
    }

    /// Metres above the sea.
    pub fn height(&self, place: LatLon) -> f64 {
        interpolate(place, |node| self.metres[node])
    }

    /// By how many metres the ground departs from the mean of its surroundings.
    pub fn roughness(&self, place: LatLon) -> f64 {
        interpolate(place, |node| {
            let rows = [node - COLUMNS, node, node + COLUMNS];
            let block: f64 = rows.iter().flat_map(|&n| &self.metres[n - 1..=n + 1]).sum();
            (self.metres[node] - block / 9.0).abs()
        })
    }
}

fn interpolate(place: LatLon, value_at: impl Fn(usize) -> f64) -> f64 {
    let row = (place.lat + 90.0) * NODES_PER_DEGREE + ROW_SHIFT;
    let column = (place.lon + 360.0) * NODES_PER_DEGREE + COLUMN_SHIFT;
    let south_west = row as usize * COLUMNS + column as usize;
    let along =
        |node| value_at(node) * (1.0 - column.fract()) + value_at(node + 1) * column.fract();
    along(south_west) * (1.0 - row.fract()) + along(south_west + COLUMNS) * row.fract()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_lone_peak_is_read_south_east_of_where_the_file_has_it() {
        let mut metres = vec![0.0; ROWS * COLUMNS];
        metres[135 * 12 * COLUMNS + 240 * 12] = 900.0;
        let heights = Heights { metres };
        let true_place = LatLon::new(45.0 - 2.5 / 60.0, -120.0 + 7.5 / 60.0);
        assert_eq!(heights.height(true_place).round(), 900.0);
        assert_eq!(heights.roughness(true_place).round(), 800.0);
        assert_eq!(heights.height(LatLon::new(45.0, -120.0)), 0.0);
    }
}
