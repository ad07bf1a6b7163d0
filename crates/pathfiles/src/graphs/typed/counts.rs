//! Files that count before they list: a contest's `n m source target`, or Sedgewick's two lines.

use std::collections::HashSet;

use crate::{
    Doubt, Error, FirstLine, Options,
    graphs::{
        line,
        parts::{Mention, Parts, two_way_doubt},
        source::Source,
    },
    text::{counted, grouped},
};

pub struct Counts<'a> {
    source: Source<'a>,
    vertices: usize,
    edges: Option<usize>,
    /// The start and then the goal, from the first line or the last.
    ends: Vec<(Source<'a>, &'a str)>,
    /// The lines that are left for edges.
    pub body: &'a [Source<'a>],
    /// Whether the first line has the shape of the lines under it.
    could_be_an_edge: bool,
}

/// The words of a line, if all are whole numbers.
fn numbers(text: &str) -> Option<Vec<(&str, usize)>> {
    let words =
        line::uncommented(text).split([' ', '\t', ',', ';']).filter(|word| !word.is_empty());
    words.map(|word| Some((word, word.parse().ok()?))).collect()
}

impl<'a> Counts<'a> {
    /// The counts, if the lines could begin with any.
    pub fn find(lines: &'a [Source<'a>]) -> Option<Self> {
        let width = |at: usize| numbers(lines.get(at)?.1).map(|numbers| numbers.len());
        let first = numbers(lines.first()?.1).filter(|first| (1..=4).contains(&first.len()))?;
        let (head, taken) = match (&first[..], width(1)) {
            // A contest may first say that it has one case.
            ([(_, 1)], Some(2)) if width(2) != Some(2) => (numbers(lines[1].1)?, 2),
            ([_], Some(1)) => ([first, numbers(lines[1].1)?].concat(), 2),
            _ => (first, 1),
        };
        let (source, mut body) = (lines[taken - 1], &lines[taken..]);
        let edges = head.get(1).map(|count| count.1);
        let mut ends: Vec<_> = head.iter().skip(2).map(|end| (source, end.0)).collect();
        if let Some((listed, after)) = edges.and_then(|edges| body.split_at_checked(edges))
            && ends.is_empty()
            && let Some(named) = ends_in(after, listed.first().and_then(|edge| numbers(edge.1)))
        {
            (body, ends) = (listed, named);
        }
        // Or they may have the line under the counts.
        if let [named, listed @ ..] = body
            && ends.is_empty()
            && edges == Some(listed.len())
            && let Some(edge) = listed.first().and_then(|edge| numbers(edge.1))
            && let Some(named) = ends_in(&[*named], Some(edge))
        {
            (body, ends) = (listed, named);
        }
        let usual = line::read(*body.first()?).ok()??;
        let could_be_an_edge = taken == 1 && head.len() == 2 + usize::from(usual.weight.is_some());
        Some(Self { source, vertices: head[0].1, edges, ends, body, could_be_an_edge })
    }

    /// Whether the line is counts and no edge, and the doubt about that, if it is a near thing.
    pub fn judge(&self, options: &Options) -> (bool, Option<Doubt>) {
        if !self.could_be_an_edge {
            return (options.first_line != Some(FirstLine::Edge), None);
        }
        let edges = self.body.iter().filter_map(|&source| line::read(source).ok()?);
        let names: HashSet<_> = edges.flat_map(|edge| edge.ends).collect();
        let numbers: Option<Vec<usize>> = names.iter().map(|name| name.parse().ok()).collect();
        let highest = numbers.and_then(|numbers| numbers.into_iter().max());
        let has_room = names.len() <= self.vertices
            && highest.is_none_or(|highest| highest <= self.vertices)
            && self
                .ends
                .iter()
                .all(|end| end.1.parse().is_ok_and(|end: usize| end <= self.vertices));
        let adds_up = self.edges == Some(self.body.len());
        let is_snug = highest.is_some_and(|highest| highest + 1 >= self.vertices)
            && self.edges.is_some_and(|edges| edges + 1 >= self.vertices);
        let is_counts = options.first_line == Some(FirstLine::Counts)
            || has_room && adds_up && options.first_line != Some(FirstLine::Edge);
        let opening = format!("Line {}, “{}”, was taken as", self.source.0, self.source.1.trim());
        let doubt = if is_counts {
            Doubt::new(format!("{opening} counts."))
                .or("Read it as an edge", |it| it.first_line = Some(FirstLine::Edge))
        } else {
            Doubt::new(format!("{opening} an edge."))
                .or("Read it as counts", |it| it.first_line = Some(FirstLine::Counts))
        };
        (is_counts, (is_counts || has_room && is_snug).then_some(doubt))
    }

    /// Checks the edges that were read against the counts, and adds the vertices that are on none.
    pub fn account(self, parts: &mut Parts<'a>, options: &Options) -> Result<(), Error> {
        let (source, found) = (self.source, parts.edges.len());
        let names: HashSet<_> = parts.edges.iter().flat_map(|(_, edge)| edge.ends).collect();
        let numbers: Option<Vec<usize>> = names.iter().map(|name| name.parse().ok()).collect();
        let first = usize::from(!names.contains("0") && self.ends.iter().all(|end| end.1 != "0"));
        let numbered = first..self.vertices.saturating_add(first);
        let fits = numbers.is_some_and(|all| all.iter().all(|number| numbered.contains(number)));
        match self.edges {
            Some(promised) if found < promised => {
                let [promised, found] = [promised, found].map(|count| counted(count, "edge"));
                return Err(source.cut_off(&format!(
                    "promises {promised}, but the file is cut off after {found}"
                )));
            }
            Some(promised) if found > promised => parts.notes.push(format!(
                "Note that line {} counts only {} edges; all were read.",
                source.0,
                grouped(promised)
            )),
            _ => {}
        }
        if self.edges.is_none() && self.vertices == found {
            parts.notes.push(format!("Line {} counts the edges.", source.0));
        } else if fits {
            parts
                .notes
                .push(format!("It begins with counts, and numbers its vertices from {first}."));
            parts.numbered = Some((source, numbered));
        } else if names.len() == self.vertices {
            parts.notes.push("It begins with counts.".into());
        } else {
            parts.notes.push(format!(
                "Note that it begins by counting {}, which does not fit the names that follow.",
                counted(self.vertices, "vertex")
            ));
        }
        for (end, (source, name)) in parts.ends.iter_mut().zip(self.ends) {
            end.get_or_insert_with(|| Mention::strict(source, name));
        }
        if options.directed.is_none() && parts.edges.iter().all(|(_, edge)| edge.one_way.is_none())
        {
            parts.doubts.push(two_way_doubt(
                "Such a file does not say which way its edges run, so they were taken as two-way.",
            ));
        }
        Ok(())
    }
}

/// The start, and perhaps the goal, in the lines after the last edge. `edge` is one of those.
fn ends_in<'a>(
    after: &[Source<'a>],
    edge: Option<Vec<(&str, usize)>>,
) -> Option<Vec<(Source<'a>, &'a str)>> {
    let mut ends = Vec::new();
    for &source in after {
        let words = numbers(source.1)
            .filter(|words| edge.as_ref().is_none_or(|edge| words.len() < edge.len()))?;
        ends.extend(words.into_iter().map(|word| (source, word.0)));
    }
    (ends.len() <= 2).then_some(ends)
}
