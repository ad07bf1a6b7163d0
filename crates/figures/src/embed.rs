//! The attributes that set up a figure in someone else's page. `docs/publishing.md` lists them.
//!
//! Pages that we cannot edit depend on these, so a name or a value may be added but never removed.

use pathcore::Algorithm;
use serde::Serialize;

use crate::{kit::atlas::places, pages::maze};

/// What the page must do to a new figure.
#[derive(Debug, Default, PartialEq, Serialize)]
pub struct Setup {
    pub link: Option<String>,
    pub pose: Option<String>,
    /// Each attribute is named after the command that carries its value.
    pub commands: Vec<(&'static str, Value)>,
}

#[derive(Debug, PartialEq, Serialize)]
#[serde(untagged)]
pub enum Value {
    Word(&'static str),
    Number(f64),
}

#[derive(Clone, Copy)]
enum Kind {
    Place,
    /// Any that runs on a grid, or all four racers.
    Search,
    OneOf(&'static [&'static str]),
    /// The least, the most and the step between.
    Whole(u32, u32, u32),
    Weight,
}

struct Embeddable {
    name: &'static str,
    /// The keys under which a page's address may hold this figure.
    keys: &'static [&'static str],
    /// In the order in which they apply.
    attributes: &'static [(&'static str, Kind)],
}

const FIGURES: [Embeddable; 5] = [
    Embeddable {
        name: "race",
        keys: &["trip"],
        attributes: &[
            ("from", Kind::Place),
            ("to", Kind::Place),
            ("map", Kind::OneOf(&["us", "us-elevation", "us-fine"])),
        ],
    },
    Embeddable {
        name: "drive",
        keys: &["drive"],
        attributes: &[("from", Kind::Place), ("to", Kind::Place)],
    },
    Embeddable {
        name: "sandbox",
        keys: &["grid"],
        attributes: &[
            ("preset", Kind::OneOf(&["trap", "swamp", "maze", "empty"])),
            ("algorithm", Kind::Search),
        ],
    },
    Embeddable {
        name: "homework",
        keys: &["homework"],
        attributes: &[
            (
                "example",
                Kind::OneOf(&[
                    "tie",
                    "distances",
                    "romania",
                    "inconsistent",
                    "negative",
                    "cycle",
                    "blank",
                ]),
            ),
            (
                "algorithm",
                Kind::OneOf(&[
                    "bfs",
                    "dfs",
                    "dijkstra",
                    "greedy",
                    "astar",
                    "bidirectional",
                    "iddfs",
                    "idastar",
                    "bellman-ford",
                ]),
            ),
        ],
    },
    Embeddable {
        name: "maze",
        keys: &["maze", "loops", "perfect"],
        attributes: &[
            ("size", Kind::Whole(maze::NARROWEST, maze::WIDEST, 3)),
            ("seed", Kind::Whole(0, u32::MAX, 1)),
            ("loops", Kind::Whole(0, 100, 1)),
            ("weight", Kind::Weight),
        ],
    },
];

/// Reads a figure's attributes. The error names the one at fault, and what it could have been.
pub fn setup(figure: &str, given: &[(String, String)]) -> Result<Setup, String> {
    let found = FIGURES.iter().find(|known| known.name == figure);
    let Embeddable { keys, attributes, .. } =
        found.ok_or_else(|| format!("There is no figure called “{figure}”."))?;
    let names: Vec<_> = attributes.iter().map(|&(name, _)| name).chain(["link", "theme"]).collect();
    if let Some((name, _)) = given.iter().find(|(name, _)| !names.contains(&name.as_str())) {
        return Err(format!("The {figure} has no attribute “{name}”. Use {}.", either(&names)));
    }
    let value_of = |name| given.iter().find(|(key, _)| key == name).map(|(_, value)| value.trim());

    if let Some(theme) =
        value_of("theme").filter(|theme| !["light", "dark", "auto"].contains(theme))
    {
        return Err(format!("theme=\"{theme}\" is not light, dark or auto."));
    }
    let mut setup = Setup::default();
    for &(name, kind) in *attributes {
        let Some(text) = value_of(name) else { continue };
        let refusal = || format!("{name}=\"{text}\" is not {}.", kind.describe());
        setup.commands.push((name, kind.read(text).ok_or_else(refusal)?));
    }
    setup.commands.extend(other_end(&setup.commands));
    if let Some(address) = value_of("link") {
        if let Some((name, _)) = setup.commands.first() {
            return Err(format!("A link sets up the whole {figure}. Remove “link” or “{name}”."));
        }
        let fragment = address.rsplit('#').next().unwrap_or_default();
        let pose = keys.iter().find_map(|key| part_of(address, &format!("{key}-at")));
        setup.pose = pose.map(Into::into);
        if let Some(link) = untouched(figure, fragment) {
            return Ok(Setup { link, ..setup });
        }
        if pose.is_some() && !fragment.contains('&') {
            return Ok(setup);
        }
        let link = keys.iter().find_map(|key| part_of(address, key)).ok_or_else(|| {
            format!(
                "The attribute “link” holds no {figure}: it has no “{}=” after a “#”. Change the \
                 {figure} on our page, and then copy the whole address.",
                keys[0]
            )
        })?;
        setup.link = Some(link.into());
    }
    Ok(setup)
}

/// One end of the usual trip, given alone as the other end, turns that trip round.
fn other_end(commands: &[(&str, Value)]) -> Option<(&'static str, Value)> {
    let ends: Vec<_> = commands.iter().filter(|(name, _)| ["from", "to"].contains(name)).collect();
    match ends[..] {
        [("from", Value::Word("Jacksonville"))] => Some(("to", Value::Word("Corvallis"))),
        [("to", Value::Word("Corvallis"))] => Some(("from", Value::Word("Jacksonville"))),
        _ => None,
    }
}

/// A link to a figure that nobody has changed holds only its id. This is what it stands for.
fn untouched(figure: &str, id: &str) -> Option<Option<String>> {
    match (figure, id) {
        ("race", "race" | "anywhere")
        | ("drive", "drive")
        | ("sandbox", "sandbox")
        | ("maze", "maze-figure") => Some(None),
        ("maze", "perfect-figure") => Some(Some(maze::Part::Perfect.link())),
        ("maze", "loops-figure") => Some(Some(maze::Part::Loops.link())),
        _ => None,
    }
}

/// The value of `key` in a whole address, or in only its part after the `#`.
fn part_of<'a>(address: &'a str, key: &str) -> Option<&'a str> {
    let fragment = address.split_once('#').map_or(address, |halves| halves.1);
    fragment.split('&').find_map(|part| part.strip_prefix(key)?.strip_prefix('='))
}

impl Kind {
    fn read(self, text: &str) -> Option<Value> {
        match self {
            Self::Place | Self::Search | Self::OneOf(_) => self
                .words()
                .into_iter()
                .find(|word| word.eq_ignore_ascii_case(text))
                .map(Value::Word),
            Self::Whole(least, most, step) => {
                let fits =
                    |number: &u32| (least..=most).contains(number) && number.is_multiple_of(step);
                text.parse().ok().filter(fits).map(|number| Value::Number(number.into()))
            }
            Self::Weight => {
                let weight: f64 = text.parse().ok()?;
                let is_on_slider =
                    (0..=maze::BOLDEST).any(|tenths| f64::from(tenths) / 10.0 == weight);
                is_on_slider.then_some(Value::Number(weight))
            }
        }
    }

    fn words(self) -> Vec<&'static str> {
        match self {
            Self::OneOf(words) => words.into(),
            Self::Search => {
                Algorithm::ON_GRIDS.iter().copied().map(Algorithm::id).chain(["all"]).collect()
            }
            _ => places::cities().map(|city| city.name).collect(),
        }
    }

    fn describe(self) -> String {
        match self {
            Self::Place => format!("a city on the map. Use {}", either(&self.words())),
            Self::Search | Self::OneOf(_) => either(&self.words()),
            Self::Whole(least, most, 1) => format!("a whole number from {least} to {most}"),
            Self::Whole(least, most, step) => {
                format!("a multiple of {step} from {least} to {most}")
            }
            Self::Weight => format!("a number from 0 to {}, in steps of 0.1", maze::BOLDEST / 10),
        }
    }
}

fn either(words: &[&str]) -> String {
    match words {
        [others @ .., last] if !others.is_empty() => format!("{} or {last}", others.join(", ")),
        _ => words.concat(),
    }
}

#[cfg(test)]
mod tests {
    use super::{Value::*, *};

    fn read(figure: &str, given: &[(&str, &str)]) -> Result<Setup, String> {
        setup(figure, &given.iter().map(|pair| (pair.0.into(), pair.1.into())).collect::<Vec<_>>())
    }

    #[test]
    fn attributes_become_commands_in_a_fixed_order() {
        let maze = read("maze", &[("weight", "2.3"), ("size", " 12 ")]).unwrap();
        assert_eq!(maze.commands, [("size", Number(12.0)), ("weight", Number(2.3))]);
        let race = read("race", &[("to", "los angeles")]).unwrap();
        assert_eq!(race.commands, [("to", Word("Los Angeles"))]);
        let sandbox = read("sandbox", &[("algorithm", "JPS")]).unwrap();
        assert_eq!(sandbox.commands, [("algorithm", Word("jps"))]);
    }

    #[test]
    fn a_link_is_a_whole_address_or_its_end() {
        for link in
            ["https://example.org/a/maze.html#text=x&loops=1.2.3", "#maze=1.2.3", "maze=1.2.3"]
        {
            assert_eq!(read("maze", &[("link", link)]).unwrap().link.unwrap(), "1.2.3");
        }
    }

    #[test]
    fn a_lone_end_never_makes_a_trip_to_itself_and_an_id_is_a_link() {
        assert_eq!(
            read("race", &[("from", "jacksonville")]).unwrap().commands[1],
            ("to", Word("Corvallis"))
        );
        assert_eq!(
            read("race", &[("to", "Corvallis")]).unwrap().commands[1],
            ("from", Word("Jacksonville"))
        );
        assert_eq!(read("maze", &[("link", "maze.html#maze-figure")]), Ok(Setup::default()));
        assert!(
            read("maze", &[("link", "#loops-figure")])
                .unwrap()
                .link
                .unwrap()
                .starts_with("1.18-12-315-10-30-")
        );
    }

    #[test]
    fn a_refusal_names_the_attribute_and_what_it_takes() {
        let refusals = [
            ("maze", "size", "10", "size=\"10\" is not a multiple of 3 from 6 to 72."),
            ("maze", "seed", "-1", "seed=\"-1\" is not a whole number from 0 to 4294967295."),
            ("maze", "weight", "1.25", "weight=\"1.25\" is not a number from 0 to 5, in steps"),
            ("maze", "weight", "NaN", "weight=\"NaN\" is not a number"),
            ("sandbox", "preset", "", "preset=\"\" is not trap, swamp, maze or empty."),
            ("sandbox", "seed", "1", "no attribute “seed”. Use preset, algorithm, link or theme."),
            ("race", "to", "Paris", "to=\"Paris\" is not a city on the map. Use "),
            ("race", "link", "sandbox.html#grid=1.2.3", "“link” holds no race"),
        ];
        for (figure, name, value, words) in refusals {
            let refusal = read(figure, &[(name, value)]).unwrap_err();
            assert!(refusal.contains(words), "{refusal}");
        }
        let both = read("maze", &[("link", "maze=1.2.3"), ("seed", "1")]).unwrap_err();
        assert_eq!(both, "A link sets up the whole maze. Remove “link” or “seed”.");
    }
}
