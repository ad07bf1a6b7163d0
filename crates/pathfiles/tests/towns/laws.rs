//! Random towns against Floyd–Warshall on their lattice.

use pathfiles::towns::Mode;
use proptest::{prelude::*, test_runner::RngSeed};
use roads::Measure;

use crate::{BLOCK, corner, file, read, travel};

const TAGS: [&str; 3] = ["highway=primary", "highway=service,oneway=yes", "highway=road,oneway=-1"];

/// Walks on a lattice of 4×4 points. They cross themselves and each other, and double back.
fn walks() -> impl Strategy<Value = Vec<(Vec<u32>, usize)>> {
    let walk =
        (0..4_u32, 0..4_u32, prop::collection::vec(0..4, 1..7)).prop_map(|(row, column, turns)| {
            let mut points = vec![row * 10 + column, row * 10 + (column ^ 1)];
            for turn in turns {
                let last = points[points.len() - 1];
                let next = last.wrapping_add_signed([1, -1, 10, -10][turn as usize]);
                points.push(if next < 40 && next % 10 < 4 { next } else { last });
            }
            points
        });
    prop::collection::vec((walk, 0..TAGS.len()), 1..7)
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

    #[test]
    fn every_search_finds_the_shortest_way(walks in walks(), anywhere in prop::array::uniform4(-0.5..3.5)) {
        let mut best = [[f64::INFINITY; 40]; 40];
        for (points, tags) in &walks {
            for pair in points.windows(2) {
                let (from, to) = (pair[0] as usize, pair[1] as usize);
                if *tags != 2 { best[from][to] = 1.0 }
                if *tags != 1 { best[to][from] = 1.0 }
            }
        }
        (0..40).for_each(|point| best[point][point] = 0.0);
        for (via, from, to) in (0..64_000).map(|index| (index / 1600, index / 40 % 40, index % 40)) {
            best[from][to] = best[from][to].min(best[from][via] + best[via][to]);
        }

        let ways: Vec<_> = walks.iter().map(|(points, tags)| (&points[..], TAGS[*tags])).collect();
        let extract = read(file(&ways)).unwrap();
        let [from, to] = [walks[0].0[1], walks[walks.len() - 1].0[0]];
        let place = |point: u32| corner(f64::from(point / 10), f64::from(point % 10));
        let (trip, drive) = travel(&extract, Mode::Car, Measure::Distance, place(from), place(to));
        if !trip.start.was_moved && !trip.goal.was_moved {
            let found = drive.map_or(f64::INFINITY, |drive| (drive.metres / BLOCK).round());
            prop_assert_eq!(found, best[from as usize][to as usize]);
        } else {
            prop_assert!(drive.is_some() && best[from as usize][to as usize].is_infinite());
        }

        let [from, to] = [corner(anywhere[0], anywhere[1]), corner(anywhere[2], anywhere[3])];
        travel(&extract, Mode::Car, Measure::Time, from, to);
        travel(&extract, Mode::Car, Measure::Time, to, from);
    }
}
