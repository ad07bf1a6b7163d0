//! How long thirty exercises take to set, for every search, variant, size and course.

use anyhow::{Context, Result};
use cpu_time::ThreadTime;
use exercises::{Request, Setter, VERTICES, Variant};

use crate::table::Table;

const CLASS: u32 = 30;

pub fn report() -> Result<()> {
    println!(
        "Thirty exercises, in ms: the usual request, and the slowest of all that there are.\n"
    );
    let mut table = Table::new(&["Usual", "Slowest"]);
    for algorithm in course::ALGORITHMS {
        let (usual, mut slowest) = (Request::new(algorithm, 1), 0.0_f64);
        let courses = course::PRESETS.iter().map(|preset| Some(preset.id)).chain([None]);
        for course in courses {
            for variant in Variant::ALL.into_iter().filter(|it| it.objection(algorithm).is_none()) {
                let kind = Request { course, variant, ..usual };
                for vertices in kind.fewest_vertices()..=*VERTICES.end() {
                    slowest = slowest.max(milliseconds(Request { vertices, ..kind })?);
                }
            }
        }
        table.row(algorithm.id(), &[Some(milliseconds(usual)?), Some(slowest)]);
    }
    table.finish();
    Ok(())
}

fn milliseconds(request: Request) -> Result<f64> {
    let began = ThreadTime::now();
    Setter::new(request).and_then(|it| it.set(CLASS)).with_context(|| format!("{request:?}"))?;
    Ok(began.elapsed().as_secs_f64() * 1000.0)
}
