//! GML, the Graph Modelling Language: keys, each with a number, a string or a list in brackets.

use quick_xml::escape::unescape;

use crate::{
    Error, ErrorKind,
    graphs::{
        records::{Records, Ways},
        table::Table,
        tokens::{Dialect, Kind, Tokens},
    },
};

const CUT_OFF: &str = "The GML file is cut off: it lacks its closing bracket.";

/// `None` unless it is GML.
pub fn parse(text: &str) -> Option<Result<Records<'_>, Error>> {
    let mut tokens = Tokens::new(text, Dialect::Dot);
    while ["creator", "version"].iter().any(|key| tokens.next.is_keyword(key)) {
        tokens.take();
        tokens.take();
    }
    let is_gml =
        tokens.take().is_keyword("graph") && tokens.eat("[") && tokens.next.kind == Kind::Word;
    is_gml.then(|| graph(tokens))
}

fn graph(mut tokens: Tokens) -> Result<Records, Error> {
    let mut records = Records::new("GML", Ways::TwoWay);
    while !tokens.eat("]") {
        let key = tokens.take();
        match key.text {
            "node" | "edge" if tokens.eat("[") => {
                let table =
                    if key.text == "node" { &mut records.vertices } else { &mut records.edges };
                table.begin_row(key.source);
                fields(&mut tokens, table)?;
            }
            "directed" if tokens.next.text == "1" => {
                tokens.take();
                records.ways = Ways::OneWay;
            }
            _ => drop(value(&mut tokens)?),
        }
    }
    Ok(records)
}

fn fields(tokens: &mut Tokens, table: &mut Table) -> Result<(), Error> {
    while !tokens.eat("]") {
        let key = tokens.take().text;
        if let Some(value) = value(tokens)? {
            table.set(key, &unescape(value).unwrap_or(value.into()));
        }
    }
    Ok(())
}

/// `None` for a list, which is passed over.
fn value<'a>(tokens: &mut Tokens<'a>) -> Result<Option<&'a str>, Error> {
    let _ = tokens.eat("+") || tokens.eat("-");
    let first = tokens.next;
    tokens.skip_group();
    match first.kind {
        _ if tokens.is_over() => Err(Error::new(ErrorKind::CutOff, CUT_OFF)),
        Kind::Mark if first.is("[") => Ok(None),
        Kind::Mark => Err(first.source.refusal("is where the GML stops making sense")),
        _ => Ok(Some(first.text)),
    }
}
