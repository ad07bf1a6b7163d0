//! Tells a town's main network from its scraps and islands.

use std::sync::Arc;

use petgraph::{algo::kosaraju_scc, graph::DiGraph, unionfind::UnionFind};
use roads::{Measure, Part, Regions, RoadMap, Turns};

use crate::towns::Extract;

/// A separate network is an island if it is at least this share of the main one's length, or is
/// this long.
const ISLAND_SHARE: f64 = 0.2;
const ISLAND_METRES: f64 = 10_000.0;

/// `points` gives each junction's place among the extract's points.
pub(crate) fn regions(extract: &Extract, map: &RoadMap, points: &[usize]) -> Vec<Regions> {
    let mut by_junction = UnionFind::new(points.len());
    let mut by_point = UnionFind::new(extract.points.len());
    for road in map.roads() {
        let [from, to] = road.ends;
        by_junction.union(from, to);
        by_point.union(points[from as usize] as u32, points[to as usize] as u32);
    }
    let past_barriers = by_point.clone().into_labeling();
    for way in &extract.ways {
        for pair in extract.points_of(way).windows(2) {
            if let [Some(one), Some(other)] = *pair {
                by_point.union(one as u32, other as u32);
            }
        }
    }
    let regions = |(by_open_roads, &point): (u32, &usize)| Regions {
        by_open_roads,
        past_barriers: past_barriers[point],
        by_any_way: by_point.find_mut(point as u32),
    };
    by_junction.into_labeling().into_iter().zip(points).map(regions).collect()
}

/// One for each road.
pub(crate) fn parts(map: &Arc<RoadMap>, regions: &[Regions]) -> Vec<Part> {
    let circuits = circuits(map);
    let main = circuits.iter().max_by(|one, other| one.metres.total_cmp(&other.metres));
    let Some(main) = main.filter(|main| !main.roads.is_empty()) else {
        return vec![Part::Scrap; map.roads().len()];
    };
    let network_of =
        |road: usize| regions[map.roads()[road].ends[0] as usize].by_open_roads as usize;
    let mut network_metres = vec![0.0; regions.len()];
    for (id, road) in map.roads().iter().enumerate() {
        network_metres[network_of(id)] += road.metres;
    }
    let mainland = network_of(main.roads[0]);
    let least_island = (network_metres[mainland] * ISLAND_SHARE).min(ISLAND_METRES);
    let part = |road| match network_of(road) {
        network if network != mainland && network_metres[network] >= least_island => Part::Island,
        _ => Part::Scrap,
    };
    let mut parts: Vec<_> = (0..map.roads().len()).map(part).collect();
    main.roads.iter().for_each(|&road| parts[road] = Part::Main);
    parts
}

/// Roads that can all be reached from each other by legal moves.
#[derive(Clone, Default)]
struct Circuit {
    roads: Vec<usize>,
    metres: f64,
}

fn circuits(map: &Arc<RoadMap>) -> Vec<Circuit> {
    let turns = Turns::new(map.clone(), |heading| Some(Measure::Distance.of(map, heading)), 0);
    let mut moves = Vec::new();
    for node in 0..turns.node_count() as u32 {
        turns.for_each_move(node, |heading, next, _| moves.push((node, next, heading.road())));
    }
    let members = kosaraju_scc(&DiGraph::<(), ()>::from_edges(moves.iter().map(|it| (it.0, it.1))));
    let mut circuit_of = vec![0; turns.node_count()];
    for (circuit, members) in members.iter().enumerate() {
        members.iter().for_each(|member| circuit_of[member.index()] = circuit);
    }
    let mut circuits = vec![Circuit::default(); members.len()];
    for (from, to, road) in moves {
        if circuit_of[from as usize] == circuit_of[to as usize] {
            circuits[circuit_of[from as usize]].roads.push(road);
        }
    }
    for Circuit { roads, metres } in &mut circuits {
        roads.sort_unstable();
        roads.dedup();
        *metres = roads.iter().map(|&road| map.roads()[road].metres).sum();
    }
    circuits
}
