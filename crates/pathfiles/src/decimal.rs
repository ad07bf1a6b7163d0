//! Costs as people and programs write them, read without passing through a float.

use pathcore::Grid;

/// Costs are counted in units of 10⁻¹², which drops the noise of a float printed in full.
pub const PLACES: u32 = 12;
pub const ONE: u64 = 10_u64.pow(PLACES);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fault {
    NotANumber,
    Negative,
    TooLarge,
}

/// Whether `cell` is meant as a number, good or bad, whichever its decimal mark.
pub fn is_numeric(cell: &str) -> bool {
    cell.len() < 64 && ['.', ','].iter().any(|&mark| parse(cell, mark) != Err(Fault::NotANumber))
}

/// The value of `cell`, where `mark` is the decimal mark and the other may part thousands.
pub fn parse(cell: &str, mark: char) -> Result<u64, Fault> {
    if (1..7).contains(&cell.len()) && cell.bytes().all(|it| it.is_ascii_digit()) {
        return Ok(cell.bytes().fold(0, |sum, it| sum * 10 + u64::from(it - b'0')) * ONE);
    }
    let is_fair = |value: &u64| *value <= u64::from(Grid::MAX_COST) * ONE;
    Some(scaled(cell, mark, PLACES)?).filter(is_fair).ok_or(Fault::TooLarge)
}

/// The value of `cell` in units of its last decimal place, if it had this many.
pub fn scaled(cell: &str, mark: char, places: u32) -> Result<u64, Fault> {
    let unsigned = cell.strip_prefix(['-', '−', '+']).unwrap_or(cell);
    let (mantissa, exponent) = match unsigned.split_once(['e', 'E']) {
        Some((mantissa, exponent)) => (mantissa, exponent.parse().or(Err(Fault::NotANumber))?),
        None => (unsigned, 0_i32),
    };
    let (whole, fraction) = mantissa.split_once(mark).unwrap_or((mantissa, ""));
    let digits = || whole.bytes().chain(fraction.bytes()).filter(u8::is_ascii_digit);
    if digits().next().is_none() || !is_digits(fraction) || !is_whole(whole) {
        return Err(Fault::NotANumber);
    }
    if digits().all(|it| it == b'0') {
        return Ok(0);
    }
    if cell.starts_with(['-', '−']) {
        return Err(Fault::Negative);
    }

    let whole_digits = whole.bytes().filter(u8::is_ascii_digit).count() as i64;
    let kept = (whole_digits + i64::from(exponent) + i64::from(places)).max(0) as usize;
    let mut padded = digits().map(|it| u64::from(it - b'0')).chain(std::iter::repeat(0));
    let append = |sum: u64, digit| sum.checked_mul(10)?.checked_add(digit);
    let value = padded.by_ref().take(kept).try_fold(0, append).ok_or(Fault::TooLarge)?;
    Ok(value.saturating_add(u64::from(padded.next() >= Some(5))).max(1))
}

/// A number that is not negative, to nine places. The standard parser would add 13 kB to a page.
pub fn real(text: &str) -> Option<f64> {
    let is_plain = text.bytes().all(|it| it.is_ascii_digit() || b".eE+-".contains(&it));
    scaled(text, '.', 9).ok().filter(|_| is_plain).map(|units| units as f64 / 1e9)
}

fn is_digits(text: &str) -> bool {
    text.bytes().all(|it| it.is_ascii_digit())
}

/// Digits, perhaps grouped in thousands.
fn is_whole(text: &str) -> bool {
    let mut groups = text.split([',', '.', ' ', '\u{a0}', '\u{202f}', '\'', '’', '_']);
    let lead = groups.next().unwrap_or_default();
    let may_lead = (1..=3).contains(&lead.len()) && !lead.starts_with('0');
    is_digits(lead) && groups.all(|group| may_lead && group.len() == 3 && is_digits(group))
}

/// `units` with its last `places` digits after the point, less any zeros at the end.
pub fn written(units: u64, places: u32) -> String {
    let (whole, fraction) = (units / 10_u64.pow(places), units % 10_u64.pow(places));
    if fraction == 0 {
        return whole.to_string();
    }
    format!("{whole}.{fraction:00$}", places as usize).trim_end_matches('0').to_owned()
}
