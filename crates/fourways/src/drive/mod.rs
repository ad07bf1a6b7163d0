//! `fourways drive`: directions between two places on a road map.

mod args;
mod directions;

use std::{path::Path, sync::Arc};

use anyhow::{Context, Result, ensure};
pub use args::Args;
use pathcore::{Algorithm, Node, Search};
use pathfiles::towns::{Mode, Town};
use roads::{LatLon, Measure, RoadMap, Router, Stop, Units, baked::Highways, metres_between};

use crate::{input, maps, output, preparing};
use directions::{Directions, written};

/// A map, and what goes with its kind.
struct Source {
    map: Arc<RoadMap>,
    /// For the hierarchy, if one is known.
    order: Vec<Node>,
    usual_ends: [LatLon; 2],
    /// An end further than this from any road is off the map.
    reach_metres: f64,
    units: Units,
}

pub fn run(args: &Args) -> Result<bool> {
    let Source { map, order, usual_ends, reach_metres, units } = match &args.file {
        Some(path) => town(path, args).with_context(|| input::name(path))?,
        None => highways(args),
    };
    let projection = map.projection();
    let router = Router::new(map, if args.shortest { Measure::Distance } else { Measure::Time });
    let [from, to] = [args.from.unwrap_or(usual_ends[0]), args.to.unwrap_or(usual_ends[1])];
    let trip = router.trip(projection.spot(from), projection.spot(to));

    let ends: [(&str, LatLon, Stop); 2] = [("start", from, trip.start), ("goal", to, trip.goal)];
    for (end, asked, stop) in ends {
        let metres = metres_between(asked, projection.place(stop.spot));
        let (gap, example) = (units.distance(metres), written(usual_ends[0]));
        ensure!(
            metres <= reach_metres,
            "the {end}, {}, is off the map: it is {gap} from the nearest road. \
             The latitude comes first, as in {example}",
            written(asked)
        );
        if stop.was_moved {
            output::note(&format!(
                "The road nearest to the {end} is cut off, so it was moved to the main network, {gap} away."
            ));
        }
    }

    let hierarchy =
        (args.algo == Algorithm::Hierarchy).then(|| preparing::hierarchy(router.network(), &order));
    let outcome = router.space(&trip).search(args.algo, hierarchy.as_ref(), &mut Search::new())?;
    let drive = outcome
        .cost()
        .map(|_| router.drive(&trip, outcome.path()))
        .ok_or_else(|| router.obstacle(&trip));
    match &drive {
        Ok(drive) => drive.note(router.map()).into_iter().for_each(output::note),
        Err(obstacle) if args.json => output::note(&obstacle.to_string()),
        Err(_) => {}
    }
    let directions =
        Directions { args, map: router.map(), trip, drive, searched: outcome.searched, units };
    if args.json {
        output::json(&directions.json())?;
    } else {
        output::text(&directions.words())?;
    }
    Ok(outcome.cost().is_some())
}

fn highways(args: &Args) -> Source {
    let Highways { map, order } = maps::highways();
    Source {
        map: map.into(),
        order: if args.shortest { Vec::new() } else { order },
        usual_ends: [roads::CORVALLIS, roads::JACKSONVILLE],
        reach_metres: 100_000.0,
        units: Units::Miles,
    }
}

fn town(path: &Path, args: &Args) -> Result<Source> {
    let mode = if args.on_foot { Mode::Foot } else { Mode::Car };
    let Town { map, notes } = pathfiles::open_town(path, mode)?;
    notes.iter().for_each(|note| output::note(note));

    let usual_ends = map.far_apart().map(|spot| map.projection().place(spot));
    let flags = [("--from", args.from), ("--to", args.to)].into_iter().zip(usual_ends);
    let chosen = flags.filter(|((_, given), _)| given.is_none());
    let chosen: Vec<_> =
        chosen.map(|((flag, _), place)| format!("{flag} {}", written(place))).collect();
    if !chosen.is_empty() {
        output::note(&format!("Taking the far side of the main network: {}", chosen.join(" ")));
    }
    Ok(Source {
        map,
        order: Vec::new(),
        usual_ends,
        reach_metres: 5000.0,
        units: Units::Kilometres,
    })
}
