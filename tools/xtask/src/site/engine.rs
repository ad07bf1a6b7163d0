//! Runs the pages' Rust at build time, so that their markup is complete before any script arrives.

use std::{
    any::type_name,
    collections::BTreeMap,
    sync::{Arc, Mutex},
};

use figures::{
    build::Build,
    kit::{figure::Figure, picture::Surface},
};
use minijinja::{
    Environment, Error, ErrorKind, Value, context,
    value::{Kwargs, Rest, Serde},
};
use serde::{Serialize, de::DeserializeOwned};

use super::{
    files::{ASSETS, Files, digest},
    markup::Contract,
    svg,
};

/// Finished pictures, for readers without scripts and for print.
pub type Stills = Arc<Mutex<Files>>;

pub struct Engine {
    pub templates: Environment<'static>,
    pub stills: Stills,
    /// By the name of the figure's class in script.
    pub contracts: BTreeMap<String, Contract>,
}

impl Engine {
    pub fn new() -> Self {
        Self {
            templates: Environment::new(),
            stills: Stills::default(),
            contracts: BTreeMap::new(),
        }
    }
}

impl Build for Engine {
    fn figure<F: Figure>(&mut self, name: &'static str) {
        self.contracts.insert(class_of::<F>(), Contract::of::<F>());
        let stills = self.stills.clone();
        self.templates.add_function(name, move |spec, options| run::<F>(spec, &options, &stills));
    }

    fn facts<A: DeserializeOwned + 'static, R: Serialize + 'static>(
        &mut self,
        name: &'static str,
        answer: fn(A) -> Result<R, String>,
    ) {
        self.templates.add_function(name, move |arguments: Rest<Value>, named: Kwargs| {
            let pairs = named.args().map(|key| Ok((key, named.get::<Value>(key)?)));
            let named = pairs.collect::<Result<Vec<_>, Error>>()?;
            let named = (!named.is_empty()).then(|| Value::from_pairs(named));
            let arguments = Value::from_iter(arguments.iter().cloned().chain(named));
            answer(from_template(&arguments)?)
                .map(|facts| Value::from(Serde(facts)))
                .map_err(refusal)
        });
    }
}

/// The name of a figure's class in script. A generic figure is named after its parameter.
pub fn class_of<F: Figure>() -> String {
    format!(
        "{}Figure",
        type_name::<F>().trim_end_matches('>').rsplit("::").next().unwrap_or_default()
    )
}

/// The figure's `spec`, `view` and `link` and, given a width in pixels, the address of a picture of each
/// board in `stills`. Boards of different widths take a list.
fn run<F: Figure>(spec: Value, options: &Kwargs, stills: &Stills) -> Result<Value, Error> {
    let mut figure = F::new(from_template(&spec)?);
    for command in options.get::<Option<Vec<Value>>>("commands")?.unwrap_or_default() {
        figure.apply(from_template(&command)?);
    }
    let view = Value::from(Serde(figure.view()));
    let mut addresses = Vec::new();
    if let Some(widths) = options.get::<Option<Value>>("still")? {
        for (index, board) in view.get_attr("boards")?.try_iter()?.enumerate() {
            let width = if widths.is_number() {
                widths.clone()
            } else {
                widths.get_item_by_index(index)?
            };
            let width: f32 = from_template(&width)?;
            let side =
                |name| board.get_attr(name).and_then(u32::try_from).map(|cells| cells as f32);
            let height = width * side("rows")? / side("cols")?;
            let picture = svg::write(&figure.scene(index, Surface { width, height, dark: false }));
            let path = format!("stills/{}.svg", digest([picture.as_bytes()]));
            addresses.push(Value::from_safe_string(format!("{ASSETS}/{path}")));
            stills.lock().map_err(refusal)?.insert(path, picture.into_bytes());
        }
    }
    options.assert_all_used()?;
    Ok(context! { spec, view, link => figure.link(), stills => addresses })
}

pub fn refusal(reason: impl ToString) -> Error {
    Error::new(ErrorKind::InvalidOperation, reason.to_string())
}

/// By way of JSON, as the browser will read it.
fn from_template<T: DeserializeOwned>(value: &Value) -> Result<T, Error> {
    serde_json::to_value(value).and_then(serde_json::from_value).map_err(refusal)
}
