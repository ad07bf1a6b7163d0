//! Lines through points in a plane.

/// Splits each edge of a line into the fewest equal parts no longer than `longest`.
pub fn subdivide(line: &[[f64; 2]], longest: f64) -> Vec<[f64; 2]> {
    let mut points = Vec::new();
    for edge in line.windows(2) {
        let [x, y] = edge[0];
        let (dx, dy) = (edge[1][0] - x, edge[1][1] - y);
        let parts = (dx.hypot(dy) / longest).ceil();
        let fractions = (0..parts as usize).map(|part| part as f64 / parts);
        points.extend(fractions.map(|t| [x + dx * t, y + dy * t]));
    }
    points.extend(line.last());
    points
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn edges_split_into_the_fewest_equal_parts() {
        let points = subdivide(&[[0.0, 0.0], [3.0, 0.0], [3.0, 2.0]], 2.0);
        assert_eq!(points, [[0.0, 0.0], [1.5, 0.0], [3.0, 0.0], [3.0, 2.0]]);
    }
}
