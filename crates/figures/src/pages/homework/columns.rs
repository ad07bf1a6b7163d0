//! The first rows of a table of edges, with a menu over each column to say what it is.

use std::str::FromStr;

use pathfiles::graphs::{Preview, Role};

use super::controls::option;
use crate::kit::markup::{Element, element};

const ROLES: [(Option<Role>, &str); 5] = [
    (Some(Role::From), "from"),
    (Some(Role::To), "to"),
    (Some(Role::Weight), "weight"),
    (Some(Role::Heuristic), "heuristic"),
    (None, "ignore"),
];

/// A choice from a menu, written like `2=weight`. Columns count from 0.
#[derive(Clone, Copy, Debug)]
pub struct Assignment {
    pub column: usize,
    pub role: Option<Role>,
}

impl FromStr for Assignment {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let read = text.split_once('=').and_then(|(column, word)| {
            let role = ROLES.iter().find(|known| known.1 == word)?.0;
            Some(Self { column: column.parse().ok()?, role })
        });
        read.ok_or_else(|| format!("“{text}” is not a column and its role"))
    }
}

pub fn markup(preview: &Preview) -> Element {
    let menu = |column: usize| {
        let options = ROLES.iter().map(|&(role, word)| {
            option(&format!("{column}={word}"), word, preview.role(column) == role)
        });
        let select = element("select")
            .set("aria-label", format_args!("Column {}", column + 1))
            .set("data-input", "column");
        element("td").child(select.children(options))
    };
    let row = |tag, cells: &Vec<String>| {
        element("tr").children(cells.iter().enumerate().map(|(column, cell)| {
            element(tag).set_if(preview.role(column).is_none(), "class", "ignored").text(cell)
        }))
    };
    let menus = element("tr").children((0..preview.rows.first().map_or(0, Vec::len)).map(menu));
    let heads = (!preview.heads.is_empty()).then(|| row("th", &preview.heads));
    element("table")
        .child(element("thead").child(menus).children(heads))
        .child(element("tbody").children(preview.rows.iter().map(|cells| row("td", cells))))
}
