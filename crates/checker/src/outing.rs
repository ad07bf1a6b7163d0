//! One run of a search that has passed, on a case of any size, to be shown and not judged.

use pathcore::Node;

use crate::{Case, Ending, Reply, Request, Subject, looks, symptom::Trial};

const SECONDS: u32 = 15;

pub struct Outing {
    pub subject: Subject,
    pub case: Case,
}

/// What the search did.
pub struct Performance {
    pub expansions: Vec<Node>,
    pub route: Vec<Node>,
}

impl Outing {
    /// To be asked in turn. The second reply is the one to [`read`](Self::read).
    pub fn requests(&self, source: String) -> [Request; 2] {
        let call = Some(self.subject.call(&self.case));
        let run = Request { source: None, call, fuel: u32::MAX, milliseconds: 1000 * SECONDS };
        [Request::load(source), run]
    }

    /// The error says why there is nothing to show.
    pub fn read(self, reply: Reply) -> Result<Performance, String> {
        match &reply.ending {
            Ending::Raised(kind, _) => return Err(format!("it raises {kind}")),
            Ending::Died => return Err("it runs out of memory".into()),
            ending if ending.is_endless() => {
                return Err(format!("it needs over {SECONDS} seconds"));
            }
            _ => {}
        }
        let trial = Trial::new(self.subject, self.case, reply);
        let route = trial.route().filter(|route| {
            let ends = [route.first(), route.last()];
            ends == [Some(&trial.case.start), Some(&trial.case.goal)]
                && trial.case.cost_of(route).is_some()
        });
        let route = route.ok_or("it returns no route that can be walked")?;
        let looks = looks::after_sweeps(&trial, usize::MAX);
        Ok(Performance { expansions: looks::expansions(&trial, looks), route })
    }
}
