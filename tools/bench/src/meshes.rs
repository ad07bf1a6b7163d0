//! Polyanya against the `polyanya` crate, on the same meshes.

use anyhow::{Context, Result, ensure};
use navmesh::{Mesh, Point, Polyanya};

use crate::{
    native::{ROUNDS, timed},
    table::Table,
    workload::{Workload, random_trips},
};

const TRIPS: usize = 100;
/// The peer works in 32-bit floats.
const ROUNDING: f64 = 1e-4;

pub fn report(workloads: &[Workload]) -> Result<()> {
    println!("Polyanya: the `polyanya` crate's time ÷ ours, over the trips on which they agree.\n");
    let mut table = Table::new(&["Cells a polygon", "Building, ms", "µs a trip", "polyanya"]);
    let mut differences = Vec::new();
    for Workload { name, grid, .. } in workloads.iter().filter(|it| it.grid.is_uniform()) {
        let mut building = f64::MAX;
        let built = (0..3).map(|_| timed(&mut building, || Mesh::of_grid(grid)));
        let mesh = built.reduce(|_, latest| latest).context("it was never built")??;
        let (mut search, peer) = (Polyanya::default(), for_peer(&mesh)?);
        let (mut totals, mut agreed) = ([0.0; 2], 0);
        for trip in random_trips(grid, TRIPS) {
            let [from, to] = trip.map(|node| Point::centre_of(grid.cell(node)));
            let (mut fastest, mut lengths) = ([f64::MAX; 2], (0.0, None));
            for _ in 0..ROUNDS {
                let ours = timed(&mut fastest[0], || search.run(&mesh, from, to));
                let theirs = timed(&mut fastest[1], || peer.path(in_cells(from), in_cells(to)));
                let length = ours.context("a trip has no route")?.length / f64::from(Point::CELL);
                lengths = (length, theirs.map(|path| f64::from(path.length)));
            }
            match lengths {
                (ours, Some(theirs)) if (ours - theirs).abs() <= ours * ROUNDING => {
                    totals = [0, 1].map(|who| totals[who] + fastest[who]);
                    agreed += 1;
                }
                (ours, theirs) => {
                    differences.push(format!("{name}, {trip:?}: {ours}, and {theirs:?}"))
                }
            }
        }
        ensure!(agreed > TRIPS / 2, "{name}: {differences:#?}");
        let open =
            (0..grid.width() * grid.height()).filter(|&it| grid.terrain(it).is_some()).count();
        let cells = open as f64 / mesh.polygon_count() as f64;
        let row = [cells, building * 1e3, totals[0] * 1e6 / agreed as f64, totals[1] / totals[0]];
        table.row(name, &row.map(Some));
    }
    table.finish();
    println!("Trips on which our length and the peer's differ: {differences:#?}\n");
    Ok(())
}

fn in_cells(point: Point) -> glam::Vec2 {
    glam::Vec2::new(point.x as f32, point.y as f32) / Point::CELL as f32
}

/// With all that the peer can prepare: its index, its islands and its dead ends.
fn for_peer(mesh: &Mesh) -> Result<polyanya::Mesh> {
    let (mut vertices, mut polygons) = (Vec::new(), Vec::new());
    for polygon in 0..mesh.polygon_count() as u32 {
        for (vertex, at) in mesh.vertices_of(polygon).zip(mesh.outline(polygon)) {
            let unset = || polyanya::Vertex::new(glam::Vec2::ZERO, Vec::new());
            vertices.resize_with(vertices.len().max(vertex as usize + 1), unset);
            vertices[vertex as usize].coords = in_cells(at);
            vertices[vertex as usize].polygons.push(polygon);
        }
        let is_dead_end = mesh.portals(polygon).count() == 1;
        polygons.push(polyanya::Polygon::new(mesh.vertices_of(polygon).collect(), is_dead_end));
    }
    let mut peer = polyanya::Mesh::new(vertices, polygons)?;
    peer.reorder_neighbors_ccw_and_fix_corners();
    peer.bake();
    Ok(peer)
}
