//! Graphviz's DOT language, by the grammar at <https://graphviz.org/doc/info/lang.html>.

use std::collections::HashMap;

use crate::{
    Error, ErrorKind,
    graphs::{
        Job, line,
        parts::MOST_COUNTED,
        records::{Records, Ways},
        source::Source,
        table::{Field, cell, columns},
        tokens::{DEEPEST, Dialect, Kind, Tokens},
    },
};

/// The attributes that may hold a weight. The first that is a number wins.
const WEIGHTS: [&str; 8] =
    ["label", "weight", "cost", "len", "distance", "xlabel", "length", "taillabel"];

/// A later one overrules an earlier.
type Attributes = Vec<Field>;

/// What `node […]` and `edge […]` have set so far, within these braces.
#[derive(Clone, Default)]
struct Defaults {
    node: Attributes,
    edge: Attributes,
}

struct Parser<'a, 'b> {
    tokens: Tokens<'a>,
    job: &'b Job<'b>,
    is_strict: bool,
    vertices: Vec<(Source<'a>, String, Attributes)>,
    places: HashMap<String, usize>,
    /// The ends, whether an arrow joins them, and the attributes.
    edges: Vec<(Source<'a>, [usize; 2], bool, Attributes)>,
    /// In a strict graph, the one edge between each pair.
    joined: HashMap<[usize; 2], usize>,
}

/// `None` unless it is DOT.
pub fn parse<'a>(text: &'a str, job: &Job) -> Option<Result<Records<'a>, Error>> {
    let mut tokens = Tokens::new(text, Dialect::Dot);
    let is_strict = tokens.next.is_keyword("strict");
    if is_strict {
        tokens.take();
    }
    let kind = tokens.take();
    (kind.is_keyword("graph") || kind.is_keyword("digraph")).then_some(())?;
    if tokens.next.kind != Kind::Mark {
        tokens.take();
    }
    tokens.eat("{").then_some(())?;
    let (vertices, places, edges, joined) = Default::default();
    let is_strict = is_strict && !job.is_earlier();
    let mut parser = Parser { tokens, job, is_strict, vertices, places, edges, joined };
    Some(parser.statements(Defaults::default(), 0).map(|_| parser.records()))
}

impl<'a> Parser<'a, '_> {
    /// Up to the closing brace. Returns the vertices that they name.
    fn statements(&mut self, mut defaults: Defaults, depth: usize) -> Result<Vec<usize>, Error> {
        if depth > DEEPEST {
            return Err(Error::new(
                ErrorKind::TooLarge,
                format!("The DOT file has subgraphs more than {DEEPEST} deep."),
            ));
        }
        let mut named = Vec::new();
        while !self.tokens.eat("}") {
            let mut ahead = self.tokens;
            let first = ahead.take();
            if first.is(";") || first.is(",") {
                self.tokens = ahead;
            } else if ["graph", "node", "edge"].iter().any(|word| first.is_keyword(word)) {
                self.tokens = ahead;
                let set = self.attributes()?;
                if first.is_keyword("edge") {
                    overrule(&mut defaults.edge, &set);
                } else if first.is_keyword("node") && !self.job.is_earlier() {
                    overrule(&mut defaults.node, &set);
                }
            } else if ahead.eat("=") {
                self.tokens = ahead;
                self.id()?;
            } else {
                named.extend(self.chain(&defaults, depth)?);
            }
        }
        tiny_sort::stable::sort(&mut named);
        named.dedup();
        Ok(named)
    }

    /// Vertices alone, or joined by edges.
    fn chain(&mut self, defaults: &Defaults, depth: usize) -> Result<Vec<usize>, Error> {
        let source = self.tokens.next.source;
        let (mut groups, mut arrows) = (vec![self.group(defaults, depth)?], Vec::new());
        while self.tokens.next.is("->") || self.tokens.next.is("--") {
            arrows.push(self.tokens.take().is("->"));
            groups.push(self.group(defaults, depth)?);
        }
        let set = self.attributes()?;
        if arrows.is_empty() {
            groups[0].iter().for_each(|&vertex| overrule(&mut self.vertices[vertex].2, &set));
        }
        let most = self.job.limits.edges.min(MOST_COUNTED);
        for (pair, &is_arrow) in groups.windows(2).zip(&arrows) {
            if self.edges.len() + pair[0].len().saturating_mul(pair[1].len()) > most {
                return Err(source.over_limit(most, "edges", self.job.limits));
            }
            for ends in pair[0].iter().flat_map(|&from| pair[1].iter().map(move |&to| [from, to])) {
                let mut index = self.edges.len();
                if self.is_strict {
                    let is_turned = !is_arrow && ends[0] > ends[1];
                    let key = if is_turned { [ends[1], ends[0]] } else { ends };
                    index = *self.joined.entry(key).or_insert(index);
                }
                if index == self.edges.len() {
                    self.edges.push((source, ends, is_arrow, defaults.edge.clone()));
                }
                overrule(&mut self.edges[index].3, &set);
            }
        }
        Ok(groups.concat())
    }

    /// A subgraph, or vertices with commas between.
    fn group(&mut self, defaults: &Defaults, depth: usize) -> Result<Vec<usize>, Error> {
        if self.tokens.next.is_keyword("subgraph") {
            self.tokens.take();
            if !self.tokens.next.is("{") {
                self.id()?;
            }
        }
        if self.tokens.eat("{") {
            return self.statements(defaults.clone(), depth + 1);
        }
        let mut group = Vec::new();
        while group.is_empty() || self.tokens.eat(",") {
            let (source, name) = (self.tokens.next.source, cell(&self.id()?));
            // A port and a compass point only place the line.
            while self.tokens.eat(":") {
                self.id()?;
            }
            let place = *self.places.entry(name.clone()).or_insert(self.vertices.len());
            if place == self.vertices.len() {
                self.vertices.push((source, name, defaults.node.clone()));
            }
            group.push(place);
        }
        Ok(group)
    }

    fn attributes(&mut self) -> Result<Attributes, Error> {
        let mut set = Vec::new();
        while self.tokens.eat("[") {
            while !self.tokens.eat("]") {
                let key = self.id()?;
                set.push((key, if self.tokens.eat("=") { self.id()? } else { "true".into() }));
                let _ = self.tokens.eat(",") || self.tokens.eat(";");
            }
        }
        Ok(set)
    }

    fn id(&mut self) -> Result<String, Error> {
        let mut id = String::new();
        loop {
            let token = self.tokens.take();
            match token.kind {
                Kind::Word => id += token.text,
                // The quote is the only thing that DOT escapes.
                Kind::Quoted if !self.job.is_earlier() => {
                    id += &token.text.replace("\\\"", "\"").replace("\\\n", "");
                }
                Kind::Quoted => id += &token.text.replace("\\n", "\n").replace('\\', ""),
                Kind::Html => {
                    let pieces = token.text.split('<').map(|piece| match piece.split_once('>') {
                        Some((tag, text)) if tag.to_ascii_lowercase().starts_with("br") => {
                            ["\n", text]
                        }
                        Some((_, text)) => ["", text],
                        None => ["", piece],
                    });
                    id.extend(pieces.flatten());
                }
                Kind::Mark if token.text != "\"" => {
                    return Err(token.source.refusal(
                        "is where the DOT stops making sense. Write each edge like “a -> b [label=3]”",
                    ));
                }
                _ => {
                    return Err(Error::new(
                        ErrorKind::CutOff,
                        "The DOT file is cut off: it lacks its closing brace.",
                    ));
                }
            }
            if !self.tokens.eat("+") {
                return Ok(id);
            }
        }
    }

    fn records(self) -> Records<'a> {
        let is_earlier = self.job.is_earlier();
        let mut records = Records::new(
            "DOT, with each edge's label, or else its weight, as its cost",
            Ways::TwoWay,
        );
        let is_shown = |set: &Attributes| is_earlier || !value(set, "style").contains("invis");
        let mut is_used: Vec<_> = self.vertices.iter().map(|vertex| is_shown(&vertex.2)).collect();
        for (source, ends, is_arrow, set) in self.edges.iter().filter(|edge| is_shown(&edge.3)) {
            ends.iter().for_each(|&end| is_used[end] = true);
            let given =
                || WEIGHTS.iter().take(if is_earlier { 6 } else { 8 }).map(|key| value(set, key));
            let weight = given().find(|text| line::is_number(text));
            // `5 km` and `w=5` are meant as weights, and `route66` is not.
            let is_gap = |letter: char| !letter.is_alphanumeric() && letter != '_';
            let has_number = |text: &&str| {
                text.split(is_gap).any(|word| word.starts_with(|it: char| it.is_ascii_digit()))
            };
            let weight = weight.or(given().find(has_number));
            let named = weight.and_then(|text| text.split_once(['=', ':']));
            let weight =
                named.filter(|it| columns::speaks_of_weight(it.0)).map(|it| it.1).or(weight);
            let (mut ends, way) =
                (ends.map(|end| self.vertices[end].1.as_str()), value(set, "dir"));
            if way == "back" {
                ends.reverse();
            }
            let is_one_way =
                if way.is_empty() { *is_arrow } else { !["both", "none"].contains(&way) };
            records.add_edge(*source, ends, weight.unwrap_or_default());
            records.edges.set("directed", if is_one_way { "true" } else { "false" });
        }
        for ((source, id, set), _) in self.vertices.iter().zip(is_used).filter(|pair| pair.1) {
            let [label, aside] = ["label", "xlabel"].map(|key| match is_earlier {
                true => String::new(),
                false => {
                    value(set, key).replace("\\N", id).replace("\\l", "\n").replace("\\n", "\n")
                }
            });
            let shown = [&label, &aside].into_iter().find_map(|label| heuristic_in(label));
            let heuristic = ["h", "heuristic"]
                .map(|key| value(set, key))
                .into_iter()
                .find(|text| !text.is_empty());
            let name = shown
                .filter(|_| heuristic_in(&label).is_some())
                .map_or(&label[..], |found| found.0);
            records.add_vertex(*source, id);
            records.vertices.set("label", name.trim().lines().next().unwrap_or_default());
            records.vertices.set("h", heuristic.or(shown.map(|found| found.1)).unwrap_or_default());
        }
        records
    }
}

fn overrule(attributes: &mut Attributes, set: &[Field]) {
    attributes.retain(|old| set.iter().all(|new| new.0 != old.0));
    attributes.extend_from_slice(set);
}

/// Empty if it is not set.
fn value<'a>(attributes: &'a Attributes, key: &str) -> &'a str {
    attributes.iter().rfind(|pair| pair.0 == key).map_or("", |pair| pair.1.trim())
}

/// What comes before the `h=5` of a label such as `A (h=5)`, and the number.
fn heuristic_in(label: &str) -> Option<(&str, &str)> {
    let (before, number) = label.rsplit_once('=')?;
    let name = before.trim_end().strip_suffix(['h', 'H'])?;
    let number = number.trim_matches([' ', '\n', ')', ']']);
    (line::is_value(number) && !name.ends_with(char::is_alphanumeric))
        .then(|| (name.trim_end_matches([' ', ',', '(', '[']), number))
}
