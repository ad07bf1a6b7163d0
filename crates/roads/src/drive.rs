//! A route as a driver wants it: a line on the map, a distance, a time and the names of the roads.

use pathcore::Node;

use crate::{
    Heading, RoadId, RoadMap, Router, Spot, Stop, Trip, map::length, router::U_TURN_MILLISECONDS,
};

#[derive(Clone, Debug, PartialEq)]
pub struct Drive {
    pub stretches: Vec<Stretch>,
    pub line: Vec<Spot>,
    pub metres: f64,
    /// Without traffic.
    pub seconds: f64,
}

/// All of a road or a part of it, between two shares of its length.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Stretch {
    pub road: RoadId,
    pub from: f64,
    pub to: f64,
}

/// A run of roads with one name, which is empty if they have none.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Leg<'a> {
    pub road: &'a str,
    pub metres: f64,
}

impl Router {
    /// `route` is what a search of this trip's [`space`](Self::space) found.
    pub fn drive(&self, trip: &Trip, route: &[Node]) -> Drive {
        let (map, Trip { start, goal }) = (self.map(), *trip);
        let share_at = |road: RoadId, node| {
            f64::from(self.turns().junction(node) == Some(map.roads()[road].ends[1]))
        };
        let leave = |Stop { road, share, .. }, to| Stretch { road, from: share, to };
        let mut stretches = Vec::new();
        match route[1..route.len() - 1] {
            [] => stretches.push(leave(start, goal.share)),
            ref nodes @ [first, ..] => {
                stretches.push(leave(start, share_at(start.road, first)));
                for pair in nodes.windows(2) {
                    let heading =
                        self.heading_between(pair[0], pair[1]).expect("a route follows roads");
                    let [from, to] = heading.shares();
                    stretches.push(Stretch { road: heading.road(), from, to });
                }
                let from = share_at(goal.road, nodes[nodes.len() - 1]);
                stretches.push(Stretch { road: goal.road, from, to: goal.share });
            }
        }
        stretches.retain(|stretch| stretch.share() > 0.0);

        let (mut line, mut metres, mut seconds) = (vec![start.spot], 0.0, 0.0);
        for stretch in &stretches {
            let road = &map.roads()[stretch.road];
            line.extend(stretch.line(map).into_iter().skip(1));
            metres += road.metres * stretch.share();
            seconds += map.milliseconds(stretch.heading()) as f64 / 1000.0 * stretch.share();
        }
        let u_turns =
            stretches.windows(2).filter(|pair| pair[1].heading() == pair[0].heading().reversed());
        seconds += (u_turns.count() as i64 * U_TURN_MILLISECONDS) as f64 / 1000.0;
        Drive { stretches, line, metres, seconds }
    }
}

impl Drive {
    /// Owns up to roads for local traffic that lie between ordinary ones.
    pub fn note(&self, map: &RoadMap) -> Option<&'static str> {
        let is_local = |stretch: &&Stretch| map.is_local(stretch.heading());
        let mut between = self.stretches.iter().skip_while(is_local).skip_while(|it| !is_local(it));
        between.find(|it| !is_local(it)).map(|_| {
            "The only way there passes along a road that is for local traffic, or is shut at some hours."
        })
    }

    pub fn legs<'a>(&self, map: &'a RoadMap) -> Vec<Leg<'a>> {
        let runs = self.stretches.chunk_by(|one, next| map.name(one.road) == map.name(next.road));
        let metres = |stretch: &Stretch| map.roads()[stretch.road].metres * stretch.share();
        runs.map(|run| Leg { road: map.name(run[0].road), metres: run.iter().map(metres).sum() })
            .collect()
    }
}

impl Stretch {
    pub fn heading(&self) -> Heading {
        Heading::new(self.road, self.to < self.from)
    }

    /// How much of the road it is.
    pub fn share(&self) -> f64 {
        (self.to - self.from).abs()
    }

    /// Its shape, in the direction of travel.
    pub fn line(&self, map: &RoadMap) -> Vec<Spot> {
        let shape = map.shape(self.road);
        let mut line = if self.share() == 1.0 {
            shape.to_vec()
        } else {
            let whole = length(shape);
            between(shape, self.from.min(self.to) * whole, self.from.max(self.to) * whole)
        };
        if self.to < self.from {
            line.reverse();
        }
        line
    }
}

/// The part of `shape` between two distances along it.
fn between(shape: &[Spot], near: f64, far: f64) -> Vec<Spot> {
    let (mut line, mut behind) = (Vec::new(), 0.0);
    for piece in shape.windows(2) {
        let length = piece[0].distance(piece[1]);
        if length > 0.0 && behind + length > near && behind < far {
            let at = |along: f64| {
                piece[0].towards(piece[1], ((along - behind) / length).clamp(0.0, 1.0))
            };
            line.extend(line.is_empty().then(|| at(near)));
            line.push(at(far));
        }
        behind += length;
    }
    line
}
