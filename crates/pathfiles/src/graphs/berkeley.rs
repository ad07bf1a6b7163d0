//! The `.test` files of Berkeley's CS 188 search project, as its `GraphSearch` class reads them.

use crate::{
    Error,
    graphs::{
        parts::Mention,
        records::{Records, Ways},
        source::Source,
    },
};

/// `None` unless it is such a file, or the graph out of one.
pub fn parse(text: &str) -> Option<Result<Records<'_>, Error>> {
    text.contains("goal_states:").then_some(())?;
    let lines: Vec<_> =
        Source::lines(text).map(|Source(at, line)| Source(at, line.trim())).collect();
    let first = lines.windows(2).position(|pair| {
        pair[0].1.starts_with("start_state:") && pair[1].1.starts_with("goal_states:")
    })?;
    Some(records(&lines, first))
}

fn records<'a>(lines: &[Source<'a>], first: usize) -> Result<Records<'a>, Error> {
    let mut records = Records::new("a Berkeley test", Ways::OneWay);
    let [mut starts, mut goals] = [lines[first], lines[first + 1]].map(|source| {
        let names = source.1.split_once(':').unwrap_or_default().1.split_whitespace();
        names.map(move |name| Mention::loose(source, name))
    });
    records.ends = [starts.next(), goals.next()];
    records.more_goals = goals.collect();
    for source in block(lines, first, 2)? {
        match source.1.split_whitespace().collect::<Vec<_>>()[..] {
            [from, _, to] => records.add_edge(source, [from, to], "1"),
            [from, _, to, cost] => records.add_edge(source, [from, to], cost),
            _ => return Err(source.refusal("is not a state, an action, a state and a cost")),
        }
    }
    let is_heuristic =
        |source: &Source| source.1.starts_with("heuristic:") && source.1.ends_with(QUOTES);
    if let Some(opening) = lines.iter().position(is_heuristic) {
        for source in block(lines, opening + 1, 0)? {
            let (state, value) =
                source.1.split_once(char::is_whitespace).unwrap_or((source.1, "?"));
            records.add_vertex(source, state);
            records.vertices.set("h", value);
        }
    }
    // An end need not be on any edge.
    for end in records.ends.clone().iter().flatten().chain(&records.more_goals.clone()) {
        records.add_vertex(end.source, &end.name);
    }
    Ok(records)
}

const QUOTES: &str = "\"\"\"";

/// The lines of the block that begins at `first`, less the first `skip`.
fn block<'a>(lines: &[Source<'a>], first: usize, skip: usize) -> Result<Vec<Source<'a>>, Error> {
    let rest = &lines[first + skip..];
    let end = rest.iter().position(|source| source.1.starts_with(QUOTES));
    if end.is_none() && lines[..first].last().is_some_and(|source| source.1.ends_with(QUOTES)) {
        return Err(lines[first - 1].cut_off("never closes: the file is cut off"));
    }
    let is_said = |source: &Source| !source.1.is_empty() && !source.1.starts_with('#');
    Ok(rest[..end.unwrap_or(rest.len())].iter().copied().filter(is_said).collect())
}
