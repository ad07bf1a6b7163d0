//! How a column writes its numbers: `1,200.5`, `4,5`, `12 km` or `$3`.

use crate::{
    Doubt, Options, decimal,
    graphs::{line, parts::Parts},
};

use super::Table;

const CURRENCIES: [char; 5] = ['$', '€', '£', '¥', '₹'];

pub struct Notation<'a> {
    has_decimal_comma: bool,
    /// One that every cell shares. Metres among kilometres are not numbers.
    unit: &'a str,
}

impl<'a> Notation<'a> {
    pub fn of(table: &'a Table, column: usize, parts: &mut Parts, options: &Options) -> Self {
        let cells = table.column(column).filter(|cell| is_measure(cell)).map(split);
        let mut units = cells.clone().map(|halves| halves.1).filter(|unit| !unit.is_empty());
        let unit = units.next().unwrap_or_default();
        let needs = |mark, other| {
            let is_read =
                |number, mark| decimal::scaled(number, mark, 0) != Err(decimal::Fault::NotANumber);
            cells.clone().any(|(number, _)| is_read(number, mark) && !is_read(number, other))
        };
        let with_comma = cells.clone().find(|halves| halves.0.contains(','));
        let has_decimal_comma = match (options.decimal_comma, with_comma) {
            (Some(is_comma), _) => is_comma,
            (_, None) => false,
            _ if needs(',', '.') => true,
            _ if needs('.', ',') => false,
            (_, Some((number, _))) => {
                // Spreadsheets part cells by semicolons where the comma is the decimal mark.
                let is_decimal = table.delimiter == Some(b';');
                let marks = ["a decimal mark", "a mark of thousands"];
                let [taken, other] = if is_decimal { marks } else { [marks[1], marks[0]] };
                parts.doubts.push(
                    Doubt::new(format!("The comma in {number} was taken as {taken}."))
                        .or(format!("Read it as {other}"), |it| {
                            it.decimal_comma = Some(!is_decimal)
                        }),
                );
                is_decimal
            }
        };
        Self { has_decimal_comma, unit }
    }

    /// As [`line::weight`] takes it, if it is a number in this notation.
    pub fn plain(&self, cell: &str) -> String {
        let (number, unit) = split(cell);
        let mark = if self.has_decimal_comma { ',' } else { '.' };
        if !unit.is_empty() && unit != self.unit
            || decimal::scaled(number, mark, 0) == Err(decimal::Fault::NotANumber)
        {
            // A point where the decimal mark is a comma must not pass for one.
            return if self.has_decimal_comma { cell.replace('.', "·") } else { cell.into() };
        }
        let kept =
            number.chars().filter(|&it| it == mark || it.is_alphanumeric() || "+-−".contains(it));
        kept.map(|it| if it == mark { '.' } else { it }).collect()
    }
}

/// Whether it is a number in any notation.
pub fn is_measure(cell: &str) -> bool {
    line::is_number(cell) || decimal::is_numeric(split(cell).0)
}

/// The number and its unit.
fn split(cell: &str) -> (&str, &str) {
    let cell = cell.trim_start_matches(CURRENCIES);
    let number = cell.trim_end_matches(|it: char| it.is_alphabetic() || CURRENCIES.contains(&it));
    (number.trim(), &cell[number.len()..])
}
