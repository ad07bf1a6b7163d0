//! Both searches, against a visibility graph. `SEEDS=100000` makes a longer run of the seeded levels.

mod visibility;

use fastrand::Rng;
use navmesh::{Corridor, Mesh, MeshError, Point, Polyanya, Portal, Route, pull_tight};
use pathcore::{Cell, Grid, Rules, Search, Space};
use visibility::{ERROR, Obstacle, Spot};

fn seeds(usual: u64) -> impl Iterator<Item = Rng> {
    (0..std::env::var("SEEDS").map_or(usual, |it| it.parse().unwrap())).map(Rng::with_seed)
}

fn spot(point: Point) -> Spot {
    [point.x.into(), point.y.into()]
}

fn drawn(rows: &str) -> Grid {
    let rows: Vec<_> = rows.split_whitespace().collect();
    let cells = rows.iter().flat_map(|row| row.chars()).map(|it| (it != '#').then_some(1));
    Grid::new(rows[0].len() as u32, rows.len() as u32, cells, Rules::FOUR_WAY).unwrap()
}

/// The turning points between the first cell and the last, in half cells.
fn turns(rows: &str) -> Option<Vec<[i32; 2]>> {
    let grid = drawn(rows);
    let [from, to] = [0, grid.node_count() as u32 - 1].map(|it| Point::centre_of(grid.cell(it)));
    let route = Polyanya::default().run(&Mesh::of_grid(&grid).unwrap(), from, to)?;
    Some(route.points[1..route.points.len() - 1].iter().map(|it| [it.x, it.y]).collect())
}

#[test]
fn both_ends_in_one_polygon_are_one_leg_apart() {
    assert_eq!(Mesh::of_grid(&drawn(".... .... ....")).unwrap().polygon_count(), 1);
    assert_eq!(turns(".... .... ...."), Some(vec![]));
}

#[test]
fn a_route_to_where_it_starts_has_one_point() {
    let (mesh, at) = (Mesh::of_grid(&drawn(".")).unwrap(), Point::new(1, 1));
    assert_eq!(
        Polyanya::default().run(&mesh, at, at),
        Some(Route { points: vec![at], length: 0.0 })
    );
}

#[test]
fn corners_in_line_are_not_turns() {
    assert_eq!(turns(".#.. .... .#.# ...."), Some(vec![]));
    assert_eq!(turns(".#.#.#. ......# ######. ......."), None);
    assert_eq!(turns(".#.#.#. ....... ######. ......."), Some(vec![[2, 2], [12, 4]]));
}

#[test]
fn walls_that_touch_let_nothing_between() {
    assert_eq!(turns(".# #."), None);
    assert_eq!(turns("..#. .#.. ...."), Some(vec![[2, 4]]));
    assert_eq!(turns("...# ..#. .#.. ...."), Some(vec![[2, 6]]));
}

#[test]
fn the_funnel_goes_to_the_tip_of_a_fence_before_it_doubles_back() {
    let portals = [[4, 4, 2, 4], [8, 4, 10, 4], [6, 4, 8, 2]].map(|[x, y, far_x, far_y]| Portal {
        right: Point::new(x, y),
        left: Point::new(far_x, far_y),
    });
    let route = pull_tight(Point::new(3, 3), &portals, Point::new(7, 1), |_| {});
    assert_eq!(route.points[1..3], [Point::new(4, 4), Point::new(8, 4)]);
}

#[test]
fn an_end_in_a_wall_or_on_one_has_no_polygon() {
    let mesh = Mesh::of_grid(&drawn("... .#. ...")).unwrap();
    for [x, y] in [[3, 3], [2, 3], [2, 2], [0, 1], [6, 6], [-1, 1], [1, 99]] {
        assert_eq!(mesh.locate(Point::new(x, y)), None, "{x},{y}");
    }
    assert_eq!(Mesh::of_grid(&drawn("## ##")).unwrap().locate(Point::new(1, 1)), None);
}

#[test]
fn what_cannot_be_honoured_is_refused() {
    let muddy = Grid::new(2, 1, [Some(1), Some(5)], Rules::FOUR_WAY).unwrap();
    assert_eq!(Mesh::of_grid(&muddy).unwrap_err(), MeshError::UnevenCosts);
    let jutting = [[1, 1], [12, 3], [1, 5]].map(|[x, y]| Point::new(x, y)).to_vec();
    assert!(matches!(Mesh::among(Point::new(9, 9), &[jutting]), Err(MeshError::Inexact(_))));
}

#[test]
fn routes_on_seeded_grids_are_the_shortest() {
    let mut search = Polyanya::default();
    for mut dice in seeds(300) {
        let (width, height) = (dice.u32(1..13), dice.u32(1..13));
        let (walls, fences) = (dice.u8(..45), dice.choice([0, 0, 10, 35]).unwrap());
        let cells: Vec<_> =
            (0..width * height).map(|_| (dice.u8(..100) >= walls).then_some(1)).collect();
        let pairs = (0..width * height).flat_map(|node| [(node, node + 1), (node, node + width)]);
        let grid = Grid::new(width, height, cells, Rules::FOUR_WAY).unwrap();
        let grid = grid.with_fences(pairs.filter(|_| dice.u8(..100) < fences));

        let corner = |Cell { x, y }, far: u32| [x, y].map(|it| f64::from(2 * (it + far)));
        let from_to = |(low, high)| {
            Obstacle::rectangle(corner(grid.cell(low), 0), corner(grid.cell(high), 1))
        };
        let (open, blocked): (Vec<_>, Vec<_>) =
            (0..width * height).partition(|&it| grid.terrain(it).is_some());
        let blocks = blocked.iter().map(|&node| (node, node));
        let mut obstacles: Vec<_> =
            blocks.chain(grid.fences().iter().map(|it| (it.1, it.0))).map(from_to).collect();
        obstacles.extend(Obstacle::border(corner(Cell::new(width, height), 0)));

        let mesh = Mesh::of_grid(&grid).unwrap();
        assert_eq!(doubled_area(&mesh), 8 * open.len() as i64);
        let ends: Vec<_> = open.iter().map(|&node| Point::centre_of(grid.cell(node))).collect();
        check(&mut search, &mesh, &obstacles, &ends, dice);
    }
}

#[test]
fn routes_among_seeded_obstacles_are_the_shortest() {
    const SHAPES: [&[[i32; 2]]; 5] = [
        &[[0, 0], [3, 0], [3, 1], [0, 1]],
        &[[0, -1], [1, 0], [0, 1], [-1, 0]],
        &[[0, 0], [4, 2], [3, 4], [-1, 2]],
        &[[0, 0], [2, -1], [1, 1]],
        &[[0, 0], [1, -2], [1, 2]],
    ];
    let (mut search, size) = (Polyanya::default(), Point::new(12 * 60, 9 * 60));
    for mut dice in seeds(200) {
        let outlines = (0..dice.usize(..14)).map(|_| {
            let (left, top, shape) =
                (dice.i32(-1..12), dice.i32(-1..9), dice.choice(SHAPES).unwrap());
            shape.iter().map(|[x, y]| Point::new(60 * (left + x), 60 * (top + y))).collect()
        });
        let outlines: Vec<Vec<_>> = outlines.collect();
        let solid = |outline: &Vec<Point>| {
            Obstacle::polygon(&Vec::from_iter(outline.iter().copied().map(spot)))
        };
        let obstacles: Vec<_> =
            outlines.iter().map(solid).chain(Obstacle::border(spot(size))).collect();

        let mesh = Mesh::among(size, &outlines).unwrap();
        // On the same lattice as the corners, so that ends often lie on portals and in line with walls.
        let mut ends: Vec<_> =
            (0..13 * 10).map(|it| Point::new(it % 13 * 60, it / 13 * 60)).collect();
        ends.retain(|&end| {
            let is_open = !obstacles.iter().any(|it| it.blocks(spot(end), spot(end)));
            assert_eq!(mesh.locate(end).is_some(), is_open, "{end:?} among {outlines:?}");
            is_open
        });
        check(&mut search, &mesh, &obstacles, &ends, dice);
    }
}

/// From one of `ends` to all of them.
fn check(
    search: &mut Polyanya,
    mesh: &Mesh,
    obstacles: &[Obstacle],
    ends: &[Point],
    mut dice: Rng,
) {
    let Some(&from) = dice.choice(ends) else { return };
    let goals: Vec<_> = ends.iter().copied().map(spot).collect();
    for (&to, least) in ends.iter().zip(visibility::shortest(obstacles, spot(from), &goals)) {
        let trip = format!("{from:?} to {to:?}, with the dice at {}", dice.get_seed());
        let corridor = Corridor::find(mesh, from, to, &mut Search::new());
        assert_eq!(corridor.is_some(), least.is_finite(), "{trip}");
        for [from, to] in [[from, to], [to, from]] {
            let length = search.run(mesh, from, to).map_or(f64::INFINITY, |route| route.length);
            assert!(
                length == least || (length - least).abs() < ERROR,
                "{trip}: {length}, not {least}"
            );
        }
        if let Some(Corridor { portals, .. }) = corridor {
            let (pulled, best) =
                (pull_tight(from, &portals, to, |_| {}), least_through(from, &portals, to));
            assert!(
                (pulled.length - best).abs() < 1e-9,
                "{trip}: {pulled:?}, not {best}, in {portals:?}"
            );
            assert!(pulled.length > least - ERROR, "{trip}");
        }
    }
}

/// The shortest route through the portals in order, by trying every leg between their ends.
fn least_through(from: Point, portals: &[Portal], to: Point) -> f64 {
    let mut stops = vec![(from, 0, 0.0)];
    let ends = portals.iter().enumerate().flat_map(|(at, it)| [(it.right, at), (it.left, at)]);
    for (there, before) in ends.chain([(to, portals.len())]) {
        let legs = stops.iter().filter(|&&(here, after, _)| {
            portals.get(after..before).is_some_and(|between| {
                between.iter().all(|&Portal { right, left }| {
                    let (leg, side) = (there - here, left - right);
                    let is_level = side.cross(here - right) == 0 && side.cross(there - right) == 0;
                    let is_met = [right, left].iter().any(|it| it.is_between(here, there))
                        || [here, there].iter().any(|it| it.is_between(right, left));
                    let is_crossed =
                        side.cross(here - right) >= 0 && side.cross(there - right) <= 0;
                    if is_level {
                        is_met
                    } else {
                        is_crossed && leg.cross(right - here) <= 0 && leg.cross(left - here) >= 0
                    }
                })
            })
        });
        let least = legs
            .map(|&(here, _, so_far)| so_far + (there - here).length())
            .fold(f64::INFINITY, f64::min);
        stops.push((there, before + 1, least));
    }
    stops[stops.len() - 1].2
}

/// It also checks that each polygon is convex.
fn doubled_area(mesh: &Mesh) -> i64 {
    let area = |polygon| {
        let corners: Vec<_> = mesh.outline(polygon).collect();
        let corner = |at: usize| corners[at % corners.len()];
        let strip = |at| {
            assert!((corner(at + 1) - corner(at)).cross(corner(at + 2) - corner(at + 1)) >= 0);
            corner(at).cross(corner(at + 1))
        };
        (0..corners.len()).map(strip).sum::<i64>()
    };
    (0..mesh.polygon_count() as u32).map(area).sum()
}
