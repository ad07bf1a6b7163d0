//! Goes through a program for the literals that it names, and for those that it builds up.

use super::{
    literal::{Fault, Form, Parser, Value},
    shapes::names_both_ends,
};
use crate::{
    Error, ErrorKind,
    graphs::{
        line::{self, is_among, is_number},
        records::Ways,
        source::Source,
        table::columns,
        tokens::{DEEPEST, Dialect, Kind, Tokens},
    },
};

/// The keys of an object that holds a graph's parts, and is not itself a table of neighbours.
#[rustfmt::skip]
const PARTS: [&str; 12] = [
    "edges", "links", "graph", "nodes", "vertices", "adjacency", "adjacency_list", "matrix", "elements",
    "arcs", "heuristic", "heuristics",
];

const APPENDS: [&str; 5] = [".push_back", ".emplace_back", ".append", ".add", ".push"];

/// A literal, and what the program calls it.
pub struct Binding<'a> {
    pub name: String,
    pub value: Value<'a>,
    /// The first and last line of each statement that went into it.
    lines: Vec<(usize, usize)>,
    /// In bytes.
    pub length: usize,
    /// Whether its items are edges that came one by one, as from calls to `add_edge`.
    pub is_called: bool,
}

impl Binding<'_> {
    pub fn covers(&self, line: usize) -> bool {
        let after = self.lines.partition_point(|lines| lines.0 <= line);
        self.lines[..after].last().is_some_and(|lines| line <= lines.1)
    }
}

#[derive(Default)]
pub struct Program<'a> {
    pub bindings: Vec<Binding<'a>>,
    /// For each table that has code in it, how much of it was read, and where the code is.
    pub faults: Vec<(usize, Source<'a>)>,
    /// Whether it begins with a literal, as JSON does.
    pub is_data: bool,
    /// What the kind of graph that it makes says, or a `directed` flag.
    pub ways: Option<Ways>,
    /// Whether it makes a networkx graph, in which a second edge replaces the first.
    pub is_simple: bool,
    pub is_earlier: bool,
}

/// Whether a line opens a table, or adds to one.
pub fn is_code(line: &str) -> bool {
    let is_made_of =
        |text: &str, marks: &str| text.chars().all(|it| it.is_alphanumeric() || marks.contains(it));
    let Some((before, after)) = line.split_once(['[', '{', '(']) else { return false };
    if let Some((left, right)) = line.split_once('=')
        && left.starts_with(char::is_alphabetic)
        && is_made_of(left, "_ \t[]<>,.*&:'\"")
        && !line::has_arrow(line.split(['[', '{']).next().unwrap_or_default())
    {
        let opening = right.find(['[', '{']).or(right.find("dict(")).or(right.find("Edge("));
        if opening.is_some_and(|at| is_made_of(&right[..at], "_ \t[]<>.("))
            || left.trim_end().ends_with(']')
        {
            return true;
        }
    }
    let after = after.trim_start();
    match &line[before.len()..=before.len()] {
        "(" => adds_edges(before.trim_end()).is_some() || before.ends_with("Edge"),
        // A line of a networkx edge list, or one that adds a neighbour.
        "{" if !before.is_empty() => !before.contains([':', ',']) && after.starts_with(['\'', '}']),
        "[" if !before.is_empty() => {
            after.split(']').skip(1).any(|rest| APPENDS.iter().any(|it| rest.starts_with(it)))
        }
        // `[[A, B], 3]` is one typed edge.
        bracket => {
            let is_keyed =
                bracket == "{" && after.split('}').next().is_some_and(|it| it.contains(':'));
            let last = after.trim_end_matches([']', ',', ' ']).rsplit_once("],");
            after.is_empty()
                || is_keyed
                || after.starts_with(['[', '{', '('])
                    && !last.is_some_and(|halves| is_number(halves.1.trim()))
        }
    }
}

/// Whether a function of this name adds many edges, if it adds any.
fn adds_edges(function: &str) -> Option<bool> {
    let words = columns::words(function.rsplit(['.', ' ', '>']).next()?);
    let has = |known: &[&str]| words.iter().any(|word| is_among(known, word));
    let is_one = has(&["addedge"]) || has(&["add", "insert"]) && has(&["edge", "arc"]);
    (is_one || has(&["add"]) && has(&["edges"])).then_some(!is_one)
}

impl<'a> Program<'a> {
    pub fn scan(text: &'a str, is_earlier: bool) -> Result<Self, Error> {
        let mut parser = Parser { tokens: Tokens::new(text, Dialect::Program), is_earlier };
        let mut program =
            Self { is_data: parser.tokens.is_opening(), is_earlier, ..Self::default() };
        if !is_earlier {
            program.note_kind(parser.tokens);
        }
        // The words so far on this line, and the one that a type annotation is for.
        let (mut words, mut annotated) = (Vec::new(), None);
        while !parser.tokens.is_over() {
            let (start, token) = (parser.tokens, parser.tokens.next);
            if !start.is_on_same_line() {
                (words, annotated) = (Vec::new(), None);
            }
            if token.is("=") || token.is_keyword("return") {
                parser.tokens.take();
                let name = annotated.or(words.last().copied()).unwrap_or_default();
                program.take_literal(&mut parser, token.source, Some(name), &[])?;
            } else if start.is_opening() {
                program.take_literal(&mut parser, token.source, None, &words)?;
            } else if token.kind != Kind::Word
                || !(program.take_call(&mut parser)
                    || words.is_empty() && program.take_entry(&mut parser, start))
            {
                parser.tokens = start;
                parser.tokens.take();
                annotated = annotated.or(words.last().copied().filter(|_| token.is(":")));
                words.extend((token.kind != Kind::Mark).then_some(token.text));
            }
        }
        Ok(program)
    }

    /// `name` is what it is assigned to. Otherwise `before` has the words that it follows.
    fn take_literal(
        &mut self,
        parser: &mut Parser<'a>,
        source: Source<'a>,
        name: Option<&str>,
        before: &[&str],
    ) -> Result<(), Error> {
        let opening = parser.tokens;
        let is_table = opening.is_opening()
            && !opening.next.is("(")
            && (name.is_some() || self.is_data && before.is_empty());
        let read = parser.value(0);
        let (length, last_line) =
            (source.1.len() - parser.tokens.next.source.1.len(), parser.tokens.last_line);
        match read {
            // A line of a networkx edge list.
            Ok(value)
                if opening.next.is("{")
                    && before.len() == 2
                    && value.list().is_none_or(<[_]>::is_empty) =>
            {
                let end = |word: &&str| Value {
                    form: Form::Quoted((*word).into()),
                    ..Value::group(source, Vec::new())
                };
                self.add_edge(
                    "",
                    Value::group(source, before.iter().map(end).chain([value]).collect()),
                    last_line,
                );
            }
            // A subscript.
            Ok(_) if opening.next.is("[") && !before.is_empty() => {}
            Ok(value) => self.bind(name.unwrap_or_default(), value, (source.0, last_line), length),
            Err(Fault::TooDeep(source)) => {
                return Err(source
                    .refusal(&format!("has brackets more than {DEEPEST} deep"))
                    .with_kind(ErrorKind::TooLarge));
            }
            Err(fault) => {
                parser.tokens = opening;
                let is_cut = matches!(fault, Fault::CutOff) && length > 20;
                if is_cut || is_table && !parser.tokens.skip_group() {
                    return Err(
                        source.cut_off("opens a bracket that never closes: the text is cut off")
                    );
                }
                match fault {
                    // It has been skipped, so that its pieces cannot pass for graphs of their own.
                    Fault::Code(source) if is_table => self.faults.push((length, source)),
                    _ if name.is_none() => drop(parser.tokens.take()),
                    _ => {}
                }
            }
        }
        Ok(())
    }

    /// Notes what kind of graph the program makes. The last word on that counts.
    fn note_kind(&mut self, mut tokens: Tokens) {
        let mut is_networkx = false;
        while !tokens.is_over() {
            let token = tokens.take();
            let (path, name) = token.text.rsplit_once('.').unwrap_or(("", token.text));
            is_networkx |= token.is_keyword("networkx") || path == "nx";
            if is_among(&["directed", "is_directed"], name) && (tokens.eat("=") || tokens.eat(":"))
            {
                let flag = ["false", "true"].iter().position(|word| tokens.next.is_keyword(word));
                self.ways = flag.map(|flag| [Ways::TwoWay, Ways::OneWay][flag]).or(self.ways);
            } else if token.kind == Kind::Word
                && tokens.next.is("(")
                && let Some(ways) = ways_of(token.text, is_networkx)
            {
                self.is_simple = is_networkx && !name.starts_with("Multi");
                self.ways = Some(ways);
            }
        }
    }

    /// Takes a call that adds one edge or a list of them, if that is next.
    fn take_call(&mut self, parser: &mut Parser<'a>) -> bool {
        let function = parser.tokens.take();
        let Some(is_many) = parser.tokens.next.is("(").then(|| adds_edges(function.text)).flatten()
        else {
            return false;
        };
        let Ok(Value { form: Form::Group(arguments), .. }) = parser.value(0) else { return false };
        let edges = match arguments.split_first() {
            Some((first, keywords)) if is_many => {
                let named = self
                    .bindings
                    .iter()
                    .rposition(|it| first.is_variable() && Some(&*it.name) == first.text());
                let named = named.map(|at| self.bindings.remove(at));
                let mut edges = named
                    .as_ref()
                    .map_or(first, |it| &it.value)
                    .list()
                    .unwrap_or_default()
                    .to_vec();
                // A keyword, as in `weight=2`, is for each edge that does not say otherwise.
                for edge in &mut edges {
                    if let Form::Group(items) = &mut edge.form
                        && items.len() > 1
                    {
                        items.splice(
                            2..2,
                            keywords.iter().filter(|it| it.number().is_some()).cloned(),
                        );
                    }
                }
                edges
            }
            _ => vec![Value { maker: function.text, ..Value::group(function.source, arguments) }],
        };
        let receiver = function.text.rsplit_once('.').unwrap_or_default().0;
        for edge in edges.into_iter().filter_map(literal_edge) {
            self.add_edge(receiver, edge, parser.tokens.last_line);
        }
        true
    }

    /// Takes `graph['A']['B'] = 4` or `adj[0].push_back({1, 4})`, if that is what begins at `start`.
    fn take_entry(&mut self, parser: &mut Parser<'a>, start: Tokens<'a>) -> bool {
        parser.tokens = start;
        let (word, mut keys) = (parser.tokens.take(), Vec::new());
        while parser.tokens.eat("[") {
            match parser.value(0) {
                Ok(key) if key.text().is_some() && !is_unknown(&key) && parser.tokens.eat("]") => {
                    keys.push(key)
                }
                _ => return false,
            }
        }
        let verb = parser.tokens.take();
        let is_appended = APPENDS.iter().any(|it| verb.is_keyword(it));
        if keys.is_empty() || keys.len() > 2 || !is_appended && !verb.is("=") {
            return false;
        }
        let Some(value) = parser.value(0).ok().filter(|value| {
            !is_unknown(value) && !value.items().is_some_and(|it| it.iter().any(is_unknown))
        }) else {
            return false;
        };
        let binding = self.binding(word.text, false, word.source);
        binding.lines.push((word.source.0, parser.tokens.last_line));
        binding.length += word.source.1.len() - parser.tokens.next.source.1.len();
        let mut table = &mut binding.value;
        for key in keys {
            let Form::Group(items) = &mut table.form else { return true };
            let at = items
                .iter()
                .rposition(|item| Some(item.name()) == key.text())
                .unwrap_or(items.len());
            items.extend((at == items.len()).then(|| Value {
                key: Some(Box::new(key)),
                ..Value::group(word.source, Vec::new())
            }));
            table = &mut items[at];
        }
        match (&mut table.form, value.form) {
            (Form::Group(items), Form::Group(more)) if is_appended && more.len() == 1 => {
                items.extend(more)
            }
            (Form::Group(items), Form::Group(more)) if is_appended => {
                items.push(Value::group(value.source, more))
            }
            (form, new) => *form = new,
        }
        true
    }

    /// The latest of this name, or else a new and empty one.
    fn binding(&mut self, name: &str, is_called: bool, source: Source<'a>) -> &mut Binding<'a> {
        let is_keyed = |it: &Binding| {
            it.value
                .items()
                .is_some_and(|items| items.first().is_some_and(|first| first.key.is_some()))
        };
        let is_it = |it: &Binding| {
            it.name == name && it.is_called == is_called && (is_called || is_keyed(it))
        };
        let at = self.bindings.iter().rposition(is_it).unwrap_or(self.bindings.len());
        let value = Value::group(source, Vec::new());
        self.bindings.extend((at == self.bindings.len()).then(|| Binding {
            name: name.into(),
            value,
            lines: Vec::new(),
            length: 0,
            is_called,
        }));
        &mut self.bindings[at]
    }

    fn add_edge(&mut self, graph: &str, edge: Value<'a>, last_line: usize) {
        /// About that of a tuple.
        const LENGTH: usize = 15;
        let binding = self.binding(graph, true, edge.source);
        binding.lines.push((edge.source.0, last_line));
        binding.length += LENGTH;
        if let Form::Group(items) = &mut binding.value.form {
            items.push(edge);
        }
    }

    /// An object of a graph's parts, or the arguments of a call, are bound one by one.
    fn bind(&mut self, name: &str, value: Value<'a>, lines: (usize, usize), length: usize) {
        let is_call = value.source.1.starts_with('(') && name.is_empty()
            || !value.maker.is_empty()
                && value.entries().is_none()
                && value.items().is_some_and(|items| items.iter().any(|it| it.items().is_none()));
        let is_wrapper = value.entries().is_some_and(|entries| {
            let is_part = |entry: &Value| is_among(&PARTS, entry.name()) && entry.items().is_some();
            let is_records = |entry: &Value| {
                entry
                    .list()
                    .is_some_and(|list| list.first().is_some_and(|first| names_both_ends(first)))
            };
            let is_graph = |entry: &Value| {
                entry.entries().is_some_and(|lists| {
                    let first = lists[0].entries().unwrap_or_default().iter().take(3);
                    first.map(Value::name).any(|name| entry.get(&[name]).is_some())
                })
            };
            entries
                .iter()
                .take(20)
                .any(|entry| is_part(entry) || is_records(entry) || is_graph(entry))
        });
        match value.form {
            Form::Group(items) if is_call || is_wrapper => {
                for item in items.into_iter().filter(|item| is_wrapper || item.items().is_some()) {
                    let name = if item.key.is_some() { item.name() } else { name }.to_owned();
                    let maker = if item.maker.is_empty() { value.maker } else { item.maker };
                    self.bind(&name, Value { key: None, maker, ..item }, lines, length);
                }
            }
            _ => self.bindings.push(Binding {
                name: name.into(),
                value,
                lines: vec![lines],
                length,
                is_called: false,
            }),
        }
    }

    /// The list of vertices that goes with a list of edges.
    pub fn vertices(&self) -> Option<&Binding<'a>> {
        self.bindings
            .iter()
            .find(|it| is_among(&["nodes", "vertices"], &it.name) && it.value.items().is_some())
    }

    /// A plain list of this many names, for a table that only numbers its vertices.
    pub fn names_of(&self, count: usize) -> Option<&Binding<'a>> {
        let are_names = |names: Vec<&str>| {
            names.len() == count
                && count > 1
                && names.iter().all(|name| {
                    !crate::graphs::typed::matrix::is_box(name) || name.eq_ignore_ascii_case("x")
                })
        };
        self.bindings.iter().rfind(|it| it.value.texts().is_some_and(are_names))
    }
}

/// Which way the edges run in a graph that this function makes.
pub fn ways_of(function: &str, is_networkx: bool) -> Option<Ways> {
    let name = function.rsplit('.').next()?.to_ascii_lowercase();
    match name.as_str() {
        "graph" | "multigraph" if is_networkx => Some(Ways::TwoWay),
        _ if name.contains("undirected") => Some(Ways::TwoWay),
        _ => (name.ends_with("digraph") || name.contains("directed") && !name.starts_with("is"))
            .then_some(Ways::OneWay),
    }
}

/// The arguments of a call that adds an edge, unless only running it would tell what they are.
fn literal_edge(mut edge: Value) -> Option<Value> {
    let Form::Group(arguments) = &mut edge.form else { return None };
    let is_open = |value: &Value| is_unknown(value) || value.is_variable() && value.key.is_some();
    // C passes the graph first.
    if let [graph, from, _, ..] = &arguments[..]
        && is_open(graph)
        && !is_open(from)
    {
        arguments.remove(0);
    }
    let has_weight = arguments.get(2).is_some_and(|it| it.number().is_some() && it.key.is_none());
    (arguments.len() > 1 && (has_weight || !arguments[..2].iter().any(is_open))).then_some(edge)
}

/// Whether only running the program would tell what it is. A capital marks a constant, which is its own name.
fn is_unknown(value: &Value) -> bool {
    value.is_variable()
        && !value.is_nothing()
        && !value.text().is_some_and(|it| it.starts_with(char::is_uppercase))
}
