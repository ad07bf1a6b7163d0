//! Parsers for the engine's enums, which know nothing of clap.

use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use pathcore::Algorithm;

pub fn one_of<T: Copy + Send + Sync + 'static>(
    values: impl IntoIterator<Item = (&'static str, T)>,
) -> impl TypedValueParser<Value = T> {
    let values: Vec<_> = values.into_iter().collect();
    PossibleValuesParser::new(values.iter().map(|(name, _)| spelling(name))).map(move |name| {
        let is_named = |value: &&(&'static str, T)| spelling(value.0).matches(&name, false);
        values.iter().find(is_named).expect("clap has checked the name").1
    })
}

/// Links and files call the heuristic `guess`. A flag takes either word.
fn spelling(id: &'static str) -> PossibleValue {
    if id == "guess" { PossibleValue::new("heuristic").alias(id) } else { PossibleValue::new(id) }
}

pub fn algorithm(algorithms: &[Algorithm]) -> impl TypedValueParser<Value = Algorithm> + use<> {
    one_of(Vec::from_iter(algorithms.iter().map(|&algorithm| (algorithm.id(), algorithm))))
}
