//! Checks a page against the figures in it: every command that it sends must exist, and so must
//! every field of a view that it shows. `www/scripts/kit` says what each attribute means.

use std::collections::BTreeMap;

use anyhow::{Context, Result, ensure};
use figures::kit::{
    figure::{Export, Figure},
    player::Control,
};
use schemars::generate::SchemaSettings;
use scraper::{ElementRef, Html};
use serde::de::DeserializeOwned;
use serde_json::{Value, json};

/// What a figure's type accepts and gives.
pub struct Contract {
    accepts: fn(&Value) -> Result<()>,
    /// The view's JSON Schema.
    view: Value,
}

impl Contract {
    pub fn of<F: Figure>() -> Self {
        let settings = SchemaSettings::default()
            .for_serialize()
            .with(|settings| settings.inline_subschemas = true);
        Self {
            accepts: is_a::<F::Command>,
            view: settings.into_generator().root_schema_for::<F::View>().to_value(),
        }
    }
}

fn is_a<T: DeserializeOwned>(value: &Value) -> Result<()> {
    T::deserialize(value).map(drop).with_context(|| format!("{value} is not accepted"))
}

pub fn check(page: &str, contracts: &BTreeMap<String, Contract>) -> Result<()> {
    let page = Html::parse_document(page);
    let all = || page.root_element().descendent_elements();
    for element in all() {
        let figure = match element.attr("data-for").or(element.attr("data-about")) {
            Some(id) => all().find(|other| other.attr("id") == Some(id)),
            None => enclosing(element, "data-engine"),
        };
        let class = figure.and_then(|figure| figure.attr("data-engine")?.rsplit('.').next());
        let contract = || class.and_then(|class| contracts.get(class)).context("it has no figure");
        check_element(element, contract).with_context(|| format!("at {:?}", element.value()))?;
    }
    Ok(())
}

fn check_element<'a>(
    element: ElementRef,
    contract: impl Fn() -> Result<&'a Contract>,
) -> Result<()> {
    let attributes = |names: &'static [&str]| names.iter().filter_map(|name| element.attr(name));
    let bound = attributes(&["data-attrs"])
        .flat_map(str::split_whitespace)
        .filter_map(|pair| Some(pair.split_once(':')?.1));
    for path in attributes(&["data-text", "data-show", "data-value", "data-markup", "data-while"])
        .chain(bound)
    {
        let keys: Vec<_> = path.trim_start_matches('!').split('.').collect();
        ensure!(has_field(&contract()?.view, &keys), "the view has no field “{path}”");
    }
    let commands = commands(element)?;
    for (turn, command) in commands.iter().enumerate() {
        let is_last = turn + 1 == commands.len() || element.attr("data-send").is_none();
        let is_for_player = element.attr("data-player").is_some() && is_last;
        let contract = contract()?;
        if is_for_player { is_a::<Control>(command) } else { (contract.accepts)(command) }?;
    }
    attributes(&["data-copy", "data-save"]).try_for_each(|kind| is_a::<Export>(&json!(kind)))?;
    if element.attr("data-claim").is_some() {
        ensure!(
            enclosing(element, "data-about").or(enclosing(element, "data-fixed")).is_some(),
            "the claim “{}” is in no ui.about(…), and not marked data-fixed",
            element.text().collect::<String>()
        );
    }
    Ok(())
}

/// The element itself, or the nearest round it, that has this attribute.
fn enclosing<'a>(element: ElementRef<'a>, attribute: &str) -> Option<ElementRef<'a>> {
    let outwards = [element].into_iter().chain(element.ancestors().filter_map(ElementRef::wrap));
    outwards.into_iter().find(|outer| outer.attr(attribute).is_some())
}

/// All that a button sends, or a command for each value that an input has to offer.
pub fn commands(element: ElementRef) -> Result<Vec<Value>> {
    if let Some(sent) = element.attr("data-send") {
        let sent: Value = serde_json::from_str(sent)?;
        return Ok(sent["all"].as_array().cloned().unwrap_or(vec![sent]));
    }
    let Some(name) = element.attr("data-input").or(element.attr("data-typed")) else {
        return Ok(Vec::new());
    };
    let offered = element.descendent_elements().filter(|option| option.attr("disabled").is_none());
    let offered = offered.filter_map(|option| option.attr("value"));
    let values = match element.attr("type") {
        Some("checkbox") => vec![json!(true)],
        Some("range" | "number") => vec![json!(1)],
        _ if element.attr("data-number").is_some() => {
            offered.map(serde_json::from_str).collect::<Result<_, _>>()?
        }
        Some("radio") | None if element.value().name() != "textarea" => {
            offered.map(Value::from).collect()
        }
        _ => vec![json!("")],
    };
    Ok(values.into_iter().map(|value| carrying(name, value)).collect())
}

/// The command of the input of this `name`, when it has this value.
pub fn carrying(name: &str, value: Value) -> Value {
    name.rsplit('.').fold(value, |inner, key| json!({ key: inner }))
}

fn has_field(schema: &Value, path: &[&str]) -> bool {
    let [key, rest @ ..] = path else { return !schema.is_null() };
    let inner = match key.parse::<usize>() {
        Ok(index) => schema["prefixItems"].get(index).unwrap_or(&schema["items"]),
        Err(_) => &schema["properties"][key],
    };
    let mut variants =
        ["anyOf", "oneOf"].iter().filter_map(|kind| schema[kind].as_array()).flatten();
    has_field(inner, rest) || variants.any(|variant| has_field(variant, path))
}

#[cfg(test)]
mod tests {
    use figures::pages::sandbox::Sandbox;

    use super::*;

    fn fault(inside: &str, outside: &str) -> Option<String> {
        let contracts = [("SandboxFigure".to_owned(), Contract::of::<Sandbox>())].into();
        let page =
            format!(r#"<div id="box" data-engine="sandbox.SandboxFigure">{inside}</div>{outside}"#);
        check(&page, &contracts).err().map(|error| format!("{error:#}"))
    }

    #[test]
    fn a_misspelt_name_fails_the_build_and_the_right_one_does_not() {
        for (markup, right, wrong) in [
            (r#"<b data-text="inspection.?"></b>"#, "soFar", "sofar"),
            (r#"<b data-attrs="id:width title:!runs.0.?"></b>"#, "costText", "price"),
            (r#"<b data-send='"?"'></b>"#, "undo", "undone"),
            (r#"<b data-send='{"all":["undo",{"charge":"?"}]}'></b>"#, "enter", "exit"),
            (r#"<b data-player data-send='{"all":["undo","?"]}'></b>"#, "toggle", "redo"),
            (r#"<input type="radio" data-input="algorithm" value="?">"#, "astar", "a-star"),
            (
                r#"<select data-input="overrule.format"><option value="?"></select>"#,
                "boxes",
                "tins",
            ),
            (r#"<input type="range" data-input="?">"#, "weight", "mass"),
            (r#"<b data-save="?"></b>"#, "steps", "stairs"),
        ] {
            assert_eq!(fault(&markup.replace('?', right), ""), None);
            assert!(fault(&markup.replace('?', wrong), "").unwrap().contains(wrong));
        }
    }

    #[test]
    fn prose_must_say_which_figure_it_means() {
        assert_eq!(fault("", r#"<b data-for="box" data-send='"undo"'></b>"#), None);
        assert!(fault("", r#"<b data-for="bin" data-send='"undo"'></b>"#).is_some());
        assert_eq!(fault("", r#"<p data-about="box"><b data-claim>wins</b></p>"#), None);
        assert!(fault("", "<p><b data-claim>wins</b></p>").unwrap().contains("wins"));
    }
}
