//! Contraction hierarchies against the `fast_paths` crate, on the US highways and on any DIMACS
//! graphs in the folders given.

use std::{
    fs,
    hint::black_box,
    path::{Path, PathBuf},
};

use anyhow::{Context, Error, Result, ensure};
use fast_paths::InputGraph;
use pathcore::{
    Algorithm, Cost, Graph, Hierarchy, NoHeuristic, Node, Preparation, Query, Search, Space,
};
use pathfiles::{
    Options,
    graphs::{self, Limits},
};
use roads::{Measure, Projection, Router, baked};

use crate::{native::timed, table::Table, workload::files_in};

const PREPARATIONS: usize = 3;
const ROUNDS: usize = 9;
const TRIPS: usize = 2000;
/// Trips are timed in batches, so that an interruption spoils one batch of one round.
const BATCH: usize = 20;

pub fn report(root: &Path, folders: &[PathBuf]) -> Result<()> {
    let highways = baked::read(&fs::read(root.join("maps/us-roads.bin"))?);
    let router =
        Router::new(highways.context("us-roads.bin is damaged")?.map.into(), Measure::Time);
    let mut networks = vec![("us-roads".to_owned(), router.network().clone())];
    for folder in folders {
        for path in files_in(folder, "gr")? {
            let reading =
                graphs::read(&fs::read_to_string(&path)?, &Options::default(), &Limits::NONE);
            let graph =
                reading.map_err(Error::msg).with_context(|| path.display().to_string())?.graph;
            networks.push((
                path.file_stem().unwrap_or_default().display().to_string(),
                graph.network(),
            ));
        }
    }

    println!("Hierarchies: the `fast_paths` crate's time ÷ ours, then our own figures.\n");
    let mut table = Table::new(&[
        "Preparation",
        "Queries",
        "Preparation, ms",
        "In a given order, ms",
        "A query, µs",
        "Searched",
    ]);
    for (name, network) in &networks {
        table.row(name, &race(network).context(name.clone())?.map(Some));
    }
    table.finish();

    let [from, to] = [roads::CORVALLIS, roads::JACKSONVILLE].map(|end| Projection::Atlas.spot(end));
    let (trip, hierarchy) =
        (router.space(&router.trip(from, to)), Hierarchy::new(router.network()));
    let [plain, prepared] = [Algorithm::Dijkstra, Algorithm::Hierarchy].map(|algorithm| {
        trip.search(algorithm, Some(&hierarchy), &mut Search::new()).map_or(0, |it| it.searched)
    });
    println!(
        "To Florida, Dijkstra searches {plain} junctions and the hierarchy {prepared}: {}× fewer.\n",
        plain / prepared
    );
    Ok(())
}

fn race(network: &Graph) -> Result<[f64; 6]> {
    // The peer drops arcs that cost nothing, so neither side gets any.
    let (mut arcs, mut input) = (Vec::new(), InputGraph::new());
    for from in 0..network.node_count() as Node {
        network.for_each_successor(from, |to, cost| {
            arcs.push((from, to, cost.max(1)));
            input.add_edge(from as usize, to as usize, cost.max(1) as usize);
        });
    }
    input.freeze();
    let network = Graph::from_arcs(network.node_count(), arcs);

    let [mut our_preparation, mut their_preparation, mut in_order] = [f64::MAX; 3];
    let prepare = |_| {
        let ours = timed(&mut our_preparation, || Hierarchy::new(&network));
        timed(&mut in_order, || Preparation::in_order(&network, ours.order()).finish());
        (ours, timed(&mut their_preparation, || fast_paths::prepare(&input)))
    };
    let (hierarchy, peer) =
        (0..PREPARATIONS).map(prepare).reduce(|_, latest| latest).context("no rounds")?;

    let mut random = fastrand::Rng::with_seed(1);
    let trips: Vec<[Node; 2]> =
        (0..TRIPS).map(|_| [(); 2].map(|()| random.u32(..input.get_num_nodes() as Node))).collect();
    let (mut search, mut calculator) = (Search::new(), fast_paths::create_calculator(&peer));
    let ([mut ours, mut theirs], mut searched) = ([[f64::MAX; TRIPS / BATCH]; 2], 0);
    for _ in 0..ROUNDS {
        searched = 0;
        let our_cost = |&[from, to]: &[Node; 2]| {
            let query = Query::new(Algorithm::Hierarchy, from, [to]);
            let outcome = search.run(&hierarchy.over(&network), &NoHeuristic, &query).ok()?;
            searched += outcome.searched;
            black_box(outcome.route).map(|route| route.cost)
        };
        let their_cost = |&[from, to]: &[Node; 2]| {
            black_box(calculator.calc_path(&peer, from as usize, to as usize))
                .map(|path| path.get_weight() as Cost)
        };
        let agree = round(&trips, &mut ours, our_cost) == round(&trips, &mut theirs, their_cost);
        ensure!(agree, "the two disagree on a cost");
    }
    let [ours, theirs] = [ours, theirs].map(|batches| batches.iter().sum::<f64>());
    let each = |total: f64| total / TRIPS as f64;
    Ok([
        their_preparation / our_preparation,
        theirs / ours,
        our_preparation * 1e3,
        in_order * 1e3,
        each(ours) * 1e6,
        each(searched as f64),
    ])
}

/// Every trip's cost. `fastest` keeps each batch's best time.
fn round(
    trips: &[[Node; 2]],
    fastest: &mut [f64],
    mut cost: impl FnMut(&[Node; 2]) -> Option<Cost>,
) -> Vec<Option<Cost>> {
    let mut costs = Vec::with_capacity(trips.len());
    for (batch, fastest) in trips.chunks(BATCH).zip(fastest) {
        timed(fastest, || costs.extend(batch.iter().map(&mut cost)));
    }
    costs
}
