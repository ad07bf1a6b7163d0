//! Seeded towns with restrictions, bollards and local roads, against a search that remembers its
//! last few corners and reads every sign at every step.

use std::collections::{BTreeSet, HashSet};

use pathfiles::towns::Mode;
use proptest::{prelude::*, test_runner::RngSeed};
use roads::{Drive, Measure, RoadMap, Trip};

use crate::{BLOCK, Navigator, corner, file, read, with_node, with_relation};

const SIDE: u32 = 6;
/// Half a block at 120 km/h, in seconds.
const TICK: f64 = BLOCK / 2.0 / (120.0 / 3.6);

/// One way, between neighbouring points.
#[derive(Clone, Copy, Debug)]
struct Block {
    ends: [u32; 2],
    is_one_way: bool,
    is_local: bool,
    /// How many times slower than 120 km/h it is, there and back.
    slowness: [u32; 2],
}

#[derive(Clone, Debug)]
struct Sign {
    points: Vec<u32>,
    is_only: bool,
}

#[derive(Clone, Debug)]
struct Town {
    blocks: Vec<Block>,
    bollards: Vec<u32>,
    signs: Vec<Sign>,
}

/// Entries into local roads, and then microseconds or millionths of a block.
type Score = (u32, u64);

fn towns() -> impl Strategy<Value = Town> {
    let lattice: Vec<[u32; 2]> = (0..SIDE * SIDE)
        .map(|index| index / SIDE * 10 + index % SIDE)
        .flat_map(|point| [[point, point + 1], [point, point + 10]])
        .filter(|[_, far]| far % 10 < SIDE && far / 10 < SIDE)
        .collect();
    let blocks = prop::collection::vec((0..20, 0..12, [1..5_u32, 1..5_u32]), lattice.len());
    let signs = prop::collection::vec((any::<[u8; 5]>(), 0..8_usize, 0..4), 1..12);
    (blocks, prop::collection::vec(0..60_u32, 0..3), signs).prop_map(
        move |(blocks, bollards, signs)| {
            let block =
                |(&[one, other], (kind, use_, slowness)): (&[u32; 2], (i32, i32, [u32; 2]))| {
                    let ends = if kind % 2 == 0 { [one, other] } else { [other, one] };
                    (kind >= 4).then_some(Block {
                        ends,
                        is_one_way: kind < 8,
                        is_local: use_ == 0,
                        slowness,
                    })
                };
            let blocks = lattice.iter().zip(blocks).filter_map(block).collect();
            let mut town = Town { blocks, bollards, signs: Vec::new() };
            town.bollards.sort_unstable();
            town.bollards.dedup();
            town.signs = signs
                .into_iter()
                .filter_map(|(dice, shape, kind)| town.sign(dice, shape, kind == 0))
                .collect();
            town
        },
    )
}

impl Town {
    fn sign(&self, dice: [u8; 5], shape: usize, is_only: bool) -> Option<Sign> {
        let first = self.blocks[usize::from(dice[0]) % self.blocks.len()];
        let mut points = first.ends.to_vec();
        for die in &dice[1..[2, 2, 2, 2, 2, 3, 3, 4][shape]] {
            let [.., before, here] = points[..] else { unreachable!() };
            let mut onward = self.neighbours(here);
            onward
                .retain(|&next| (next == before) == (shape == 0) && !self.bollards.contains(&here));
            points.push(*onward.get(usize::from(*die) % onward.len().max(1))?);
        }
        Some(Sign { points, is_only })
    }

    fn way(&self, one: u32, other: u32) -> usize {
        self.blocks
            .iter()
            .position(|it| it.ends == [one, other] || it.ends == [other, one])
            .unwrap()
    }

    fn neighbours(&self, point: u32) -> Vec<u32> {
        let onward = |block: &Block| match block.ends {
            [from, to] if from == point => Some(to),
            [to, from] if from == point && !block.is_one_way => Some(to),
            _ => None,
        };
        self.blocks.iter().filter_map(onward).collect()
    }

    fn text(&self) -> String {
        let tags = |&Block { is_one_way, is_local, slowness: [there, back], .. }: &Block| {
            let (oneway, access) =
                (["no", "yes"][is_one_way as usize], ["yes", "destination"][is_local as usize]);
            format!(
                "highway=road,oneway={oneway},access={access},maxspeed:forward={},maxspeed:backward={}",
                120 / there,
                120 / back
            )
        };
        let tags: Vec<_> = self.blocks.iter().map(tags).collect();
        let ways: Vec<_> =
            self.blocks.iter().zip(&tags).map(|(it, tags)| (&it.ends[..], &tags[..])).collect();
        let mut text = file(&ways);
        for &point in &self.bollards {
            text = with_node(&text, point, "barrier=bollard");
        }
        for Sign { points, is_only } in &self.signs {
            let ways: Vec<_> = points.windows(2).map(|pair| self.way(pair[0], pair[1])).collect();
            let via = match &ways[1..ways.len() - 1] {
                [] => format!("via:n{} ", points[1]),
                vias => vias.iter().map(|way| format!("via:w{way} ")).collect(),
            };
            let members = format!("from:w{} {via}to:w{}", ways[0], ways[ways.len() - 1]);
            let tags =
                if *is_only { "restriction=only_left_turn" } else { "restriction=no_left_turn" };
            text = with_relation(&text, &members, tags);
        }
        text
    }

    /// Whether the last step of `points` is legal after those before it.
    fn allows(&self, points: &[u32]) -> bool {
        let [ref driven @ .., next] = *points else { unreachable!() };
        let [.., before, here] = *driven else { return self.neighbours(driven[0]).contains(&next) };
        let is_signed =
            self.signs.iter().any(|sign| sign.is_only && sign.points == [before, here, before]);
        let is_barred = self.bollards.contains(&here);
        let may_turn = is_barred || is_signed || self.neighbours(here) == [before];
        let obeys = |sign: &Sign| match sign.is_only {
            false => !points.ends_with(&sign.points),
            true => (2..sign.points.len())
                .all(|at| !driven.ends_with(&sign.points[..at]) || next == sign.points[at]),
        };
        self.neighbours(here).contains(&next)
            && (if next == before { may_turn } else { !is_barred })
            && self.signs.iter().all(obeys)
    }

    fn half(&self, from: u32, to: u32, measure: Measure) -> u64 {
        let block = self.blocks[self.way(from, to)];
        let slowness = f64::from(block.slowness[usize::from(block.ends[0] != from)]);
        (1e6 * if measure == Measure::Time { slowness * TICK } else { 0.5 }) as u64
    }

    /// From the middle of one block to the middle of the next.
    fn step(&self, [before, here, next]: [u32; 3], measure: Measure, score: Score) -> Score {
        let is_local = |one, other| self.blocks[self.way(one, other)].is_local;
        let turning = if next == before && measure == Measure::Time { 20_000_000 } else { 0 };
        (
            score.0 + u32::from(!is_local(before, here) && is_local(here, next)),
            score.1 + self.half(before, here, measure) + turning + self.half(here, next, measure),
        )
    }

    /// The best score from the middle of one block to the middle of each.
    fn scores(&self, start: usize, measure: Measure) -> Vec<Option<Score>> {
        let [one, other] = self.blocks[start].ends;
        let firsts = [vec![one, other], vec![other, one]].into_iter().filter(|it| self.allows(it));
        let mut waiting: BTreeSet<(Score, Vec<u32>)> =
            firsts.map(|first| ((0, 0), first)).collect();
        let (mut seen, mut best) = (HashSet::new(), vec![None; self.blocks.len()]);
        while let Some((score, recent)) = waiting.pop_first() {
            let [.., before, here] = recent[..] else { unreachable!() };
            best[self.way(before, here)].get_or_insert(score);
            for next in self.neighbours(here).into_iter().filter(|_| !seen.contains(&recent)) {
                let driven = [&recent[..], &[next]].concat();
                if self.allows(&driven) {
                    let recent = driven[driven.len().saturating_sub(4)..].to_vec();
                    waiting.insert((self.step([before, here, next], measure, score), recent));
                }
            }
            seen.insert(recent);
        }
        best
    }

    /// Checks each step of a drive, and adds them up.
    fn score(&self, drive: &Drive, map: &RoadMap, measure: Measure) -> Score {
        let point = |junction| {
            let place = map.projection().place(map.junction(junction));
            ((place.lat * 1000.0).round() * 10.0 + (place.lon * 1000.0).round()) as u32
        };
        let mut points = vec![point(map.ends(drive.stretches[0].heading())[0])];
        for stretch in &drive.stretches {
            points.push(point(map.ends(stretch.heading())[1]));
            assert!(self.allows(&points), "{points:?}");
        }
        points.array_windows().fold((0, 0), |score, &three| self.step(three, measure, score))
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 60, rng_seed: RngSeed::Fixed(1), failure_persistence: None, max_shrink_iters: 100, ..Default::default() })]

    #[test]
    fn every_search_finds_the_best_legal_drive(town in towns()) {
        let extract = read(town.text()).unwrap();
        prop_assert_eq!(extract.town(Mode::Car).unwrap().notes, [""; 0]);
        for (sign, measure) in town.signs.iter().zip([Measure::Time, Measure::Distance, Measure::Time]) {
            let navigator = Navigator::new(&extract, Mode::Car, measure);
            let map = navigator.router.map();
            let middle = |block: usize| {
                let [one, other] = town.blocks[block].ends.map(|point| corner(f64::from(point / 10), f64::from(point % 10)));
                let [one, other] = [one, other].map(|place| map.projection().spot(place));
                map.nearest(one.towards(other, 0.5), |_| true).unwrap()
            };
            let start = town.way(sign.points[0], sign.points[1]);
            for (goal, best) in town.scores(start, measure).into_iter().enumerate().filter(|it| it.0 != start) {
                let drives = navigator.drives(&Trip { start: middle(start), goal: middle(goal) });
                prop_assert_eq!(drives.is_empty(), best.is_none());
                for (drive, best) in drives.iter().zip(best.into_iter().cycle()) {
                    let found = town.score(drive, map, measure);
                    prop_assert!(found.0 == best.0 && found.1.abs_diff(best.1) < 50_000, "{:?}, not {:?}", found, best);
                }
                let is_main = |stop: roads::Stop| map.roads()[stop.road].part == roads::Part::Main;
                prop_assert!(best.is_some() || !is_main(middle(start)) || !is_main(middle(goal)));
            }
        }
    }
}
