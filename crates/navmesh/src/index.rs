//! Which polygons are near a point.

use crate::{Mesh, Point};

/// More would let long thin polygons fill the memory.
const MOST_ACROSS: usize = 128;

/// Square buckets, each listing the polygons whose bounding boxes meet it.
#[derive(Clone, Debug, Default)]
pub(crate) struct Index {
    /// A bucket's side is this power of two.
    shift: u32,
    across: usize,
    buckets: Vec<Vec<u32>>,
}

impl Index {
    /// No coordinate of the mesh may be negative.
    pub fn of(mesh: &Mesh) -> Self {
        let extent =
            mesh.vertices.iter().map(|it| it.at.x.max(it.at.y) as usize).max().unwrap_or(0);
        let wanted = mesh.polygon_count().isqrt().clamp(1, MOST_ACROSS);
        let shift = (extent / wanted + 1).next_power_of_two().ilog2();
        let across = (extent >> shift) + 1;
        let mut buckets = vec![Vec::new(); across * across];
        for polygon in 0..mesh.polygon_count() as u32 {
            let span = |of: fn(Point) -> i32| {
                let places = mesh.outline(polygon).map(|corner| of(corner) as usize >> shift);
                let (low, high) =
                    places.fold((across, 0), |(low, high), it| (it.min(low), it.max(high)));
                low..=high
            };
            let columns = span(|corner| corner.x);
            for row in span(|corner| corner.y) {
                buckets[row * across..][columns.clone()].iter_mut().for_each(|it| it.push(polygon));
            }
        }
        Self { shift, across, buckets }
    }

    pub fn near(&self, point: Point) -> &[u32] {
        let [column, row] = [point.x, point.y].map(|it| it as usize >> self.shift);
        if column.max(row) < self.across { &self.buckets[row * self.across + column] } else { &[] }
    }
}
