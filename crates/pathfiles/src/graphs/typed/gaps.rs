//! Which boxes of a matrix mean "no edge". Courses write 0, ∞, -1 or 99999 there, or fill in half.

use crate::{
    Doubt, Error, ErrorKind, Options,
    graphs::{
        graph::{FINE_UNIT, fine_weight},
        line,
    },
};
use pathcore::Cost;

/// What programs use for infinity, besides a run of nines.
const HUGE: [Cost; 6] = [100_000, 1_000_000, 10_000_000, 1_000_000_000, 0x3f3f_3f3f, 0x7fff_ffff];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Entry {
    Number(Cost),
    /// `∞`, `inf` or `x`.
    Barred,
    /// Nothing, or a dash.
    Unfilled,
}

pub struct Gaps {
    /// The numbers that stand for no edge.
    numbers: Vec<Cost>,
    /// Whether one triangle is left to mirror the other.
    pub is_half: bool,
    pub doubts: Vec<Doubt>,
}

impl Gaps {
    pub fn find(entries: &[Vec<Entry>], options: &Options) -> Result<Self, Error> {
        let pairs = || (0..entries.len()).flat_map(|row| (0..row).map(move |column| (row, column)));
        let lower: Vec<_> = pairs().map(|(row, column)| entries[row][column]).collect();
        let upper: Vec<_> = pairs().map(|(row, column)| entries[column][row]).collect();
        let mirrors = |empty: &[Entry], full: &[Entry]| {
            empty.iter().all(|&entry| entry == Entry::Unfilled) && !full.contains(&Entry::Unfilled)
        };
        let is_half = mirrors(&lower, &upper) || mirrors(&upper, &lower);
        let mut filled = [&lower[..], &upper].concat();
        filled.retain(|&entry| !is_half || entry != Entry::Unfilled);

        let mut gaps = Self { numbers: Vec::new(), is_half, doubts: Vec::new() };
        match &options.no_edge {
            Some(list) => {
                let numbers = list.split(',').filter(|&word| word != "none").map(line::weight);
                gaps.numbers = numbers.collect::<Result<_, _>>().map_err(|_| {
                    Error::new(
                        ErrorKind::BadOption,
                        format!("“{list}” is not a list of numbers that mean no edge, like 0,-1."),
                    )
                })?;
            }
            _ => gaps.infer(&filled, lower == upper),
        }
        Ok(gaps)
    }

    /// The edge that a box holds, if any.
    pub fn weight(&self, entry: Entry, is_diagonal: bool) -> Option<Cost> {
        let Entry::Number(weight) = entry else { return None };
        (!(self.numbers.contains(&weight) || is_diagonal && weight == 0)).then_some(weight)
    }

    pub fn summary(&self) -> String {
        let numbers: Vec<_> = self.numbers.iter().map(|&number| fine_weight(number)).collect();
        match &numbers[..] {
            [] => "It was taken as a matrix.".into(),
            _ => format!("It was taken as a matrix, with {} for no edge.", numbers.join(" and ")),
        }
    }

    /// `filled` holds the boxes off the diagonal.
    fn infer(&mut self, filled: &[Entry], is_symmetric: bool) {
        let number =
            |entry: &Entry| if let Entry::Number(number) = *entry { Some(number) } else { None };
        let numbers: Vec<_> = filled.iter().filter_map(number).collect();
        let has_marks = numbers.len() < filled.len();
        let has = |whole: Cost| numbers.contains(&(whole * FINE_UNIT));
        let mut weighed = Vec::new();

        let top = numbers.iter().copied().max().unwrap_or(0);
        let next = numbers.iter().copied().filter(|&number| number < top).max().unwrap_or(0);
        let digits = fine_weight(top);
        let is_nines = digits.len() > 1 && digits.bytes().all(|digit| digit == b'9');
        let towers = next > 0 && top / 10 >= next;
        let is_huge = is_nines && (digits.len() > 2 || towers)
            || HUGE.map(|huge| huge * FINE_UNIT).contains(&top);
        let repeats = numbers.iter().filter(|&&number| number == top).count() > 1;
        if is_huge || is_nines || towers && repeats && !has_marks && !has(0) {
            weighed.push((top, is_huge && !has_marks));
        }
        if has(-1) {
            let is_only = numbers.iter().all(|&number| number >= 0 || number == -FINE_UNIT);
            weighed.push((-FINE_UNIT, is_only && (is_symmetric || !has_marks && !has(0))));
        }
        self.numbers.extend(weighed.iter().filter(|number| number.1).map(|number| number.0));
        // Where something else stands for no edge, 0 is a weight like any other.
        if !has_marks && self.numbers.is_empty() {
            self.numbers.push(0);
        } else if has(0) {
            weighed.push((0, false));
        }
        self.doubts =
            weighed.into_iter().map(|(number, is_gap)| self.doubt(number, is_gap)).collect();
    }

    fn doubt(&self, number: Cost, is_gap: bool) -> Doubt {
        let others = self.numbers.iter().copied().filter(|&other| other != number);
        let list: Vec<_> = others.chain((!is_gap).then_some(number)).map(fine_weight).collect();
        let list = if list.is_empty() { "none".into() } else { list.join(",") };
        let [taken, other] = if is_gap { ["no edge", "a weight"] } else { ["a weight", "no edge"] };
        let number = fine_weight(number);
        Doubt::new(format!("In the matrix, {number} was taken as {taken}."))
            .or(format!("Read {number} as {other}"), |it| it.no_edge = Some(list))
    }
}
