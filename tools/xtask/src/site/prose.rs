//! What any template can call: claims, numbers, the searches' names and colours, and the glossary.

use figures::kit::{picture::palette::Theme, words};
use minijinja::{Environment, Error, HtmlEscape, Value, context, value::Serde};
use pathcore::Algorithm;

use super::engine::refusal;

/// One `term: definition` a line.
const TERMS: &str = include_str!("../../../../www/parts/kit/terms.txt");

pub fn register(templates: &mut Environment) {
    templates.add_function("claim", claim);
    templates.add_function("palette", palette);
    templates.add_filter("at", at);
    templates.add_filter("grouped", |value: usize| words::count(value));
    templates.add_filter("number", |value: f64, places: Option<usize>| {
        words::number(value, places.unwrap_or(1))
    });
    templates.add_filter("percent", |share: f64| words::percent(share));
    let names = Algorithm::ALL.iter().map(|algorithm| {
        (algorithm.id(), context! { name => algorithm.name(), in_prose => algorithm.in_prose() })
    });
    templates.add_global("algorithms", Value::from_pairs(names));
    templates.add_global(
        "grid_algorithms",
        Value::from_iter(Algorithm::ON_GRIDS.iter().copied().map(Algorithm::id)),
    );
    // A list of ids, as the options of a control.
    templates.add_filter("with_names", |Serde(algorithms): Serde<Vec<Algorithm>>| {
        Value::from_iter(algorithms.iter().map(|algorithm| vec![algorithm.id(), algorithm.name()]))
    });
    templates.add_function("define", define);
    templates.add_global("glossary", Value::from(Serde(Vec::from_iter(terms()))));
}

/// Prints `words` only while the engine bears them out. They are marked, so that the check of the
/// markup can ask which figure they describe.
fn claim(holds: bool, words: Value) -> Result<Value, Error> {
    let text = words.to_string();
    if !holds {
        return Err(refusal(format!("it is no longer true that “{text}”")));
    }
    let markup = if words.is_safe() { text } else { HtmlEscape(&text).to_string() };
    Ok(Value::from_safe_string(format!("<span data-claim>{markup}</span>")))
}

/// Follows a dotted path through a view, as the page's bindings do. A missing branch is empty.
fn at(view: Value, path: &str) -> Result<Value, Error> {
    path.split('.').try_fold(view, |value, key| match key.parse() {
        _ if value.is_none() => Ok(value),
        Ok(index) => Ok(value
            .get_item_by_index(index)
            .ok()
            .filter(|item| !item.is_undefined())
            .unwrap_or(Value::from(()))),
        Err(_) => value.get_attr(key),
    })
}

/// The canvases' colours as CSS variables, so that the prose can wear them.
fn palette(dark: bool) -> String {
    let theme = Theme::new(dark);
    let Theme { paper, ink, faint, rule, floor, mud, wall, good, polyanya, .. } = theme;
    let algorithms = Algorithm::ALL.iter().map(|&algorithm| {
        format!(
            "--{0}:{1};--{0}-text:{2};",
            algorithm.id(),
            theme.fill(algorithm),
            theme.text(algorithm)
        )
    });
    format!(
        "--paper:{paper};--ink:{ink};--faint:{faint};--rule:{rule};--floor:{floor};--mud:{mud};--wall:{wall};--good:{good};--polyanya:{polyanya};"
    ) + &algorithms.collect::<String>()
}

fn terms() -> impl Iterator<Item = (&'static str, &'static str)> {
    TERMS.lines().filter_map(|line| line.split_once(": "))
}

fn define(term: &str) -> Result<&'static str, Error> {
    let entry = terms().find(|entry| entry.0 == term);
    entry.map(|entry| entry.1).ok_or_else(|| refusal(format!("“{term}” is not in terms.txt")))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_glossary_is_in_order_and_holds_each_term_once() {
        assert!(terms().is_sorted_by(|one, next| one.0.to_lowercase() < next.0.to_lowercase()));
        assert_eq!(terms().count(), TERMS.lines().count());
    }

    #[test]
    fn an_undefined_term_fails_the_build() {
        assert!(define("wombat").unwrap_err().to_string().contains("wombat"));
    }

    #[test]
    fn a_false_claim_is_an_error_that_quotes_it() {
        let error = claim(false, "far fewer".into()).unwrap_err();
        assert!(error.to_string().contains("far fewer"));
    }
}
