//! Reads an order of expansion as a student writes it.

use pathcore::Node;
use pathfiles::graphs::NamedGraph;

/// No name is longer, in characters.
const LONGEST_NAME: usize = 64;

/// Names parted by commas, arrows, dashes or spaces, or single letters run together. The steps may
/// be numbered, and a name may have its numbers after it. The error is the first word that is no
/// name.
pub(crate) fn vertices_in<'a>(typed: &'a str, graph: &NamedGraph) -> Result<Vec<Node>, &'a str> {
    let has_numerals = graph.vertices.iter().any(|vertex| after_number(&vertex.name) == Some(""));
    let mut found = Vec::new();
    for part in numbered_steps(typed).unwrap_or_else(|| vec![typed]) {
        read_names(part, graph, has_numerals, &mut found)?;
    }
    Ok(found)
}

fn is_mark(letter: char) -> bool {
    letter.is_whitespace() || ",;:|/=→⇒⟶⟹➔➜><-–—.•[](){}'\"‘’“”".contains(letter)
}

/// What follows each of `1.`, `2)`, `Step 3:` and so on, if the text begins so, from 0 or 1.
fn numbered_steps(typed: &str) -> Option<Vec<&str>> {
    let after_label = |text, number: usize| {
        let text = str::trim_start_matches(text, '(');
        let word = text.get(..4).filter(|word| word.eq_ignore_ascii_case("step"));
        let rest =
            text[word.map_or(0, str::len)..].trim_start().strip_prefix(&number.to_string())?;
        let rest = rest.strip_prefix(['.', ')', ':']).or(word.and(Some(rest)))?;
        // `1.2.3` is three names.
        (!rest.starts_with(|letter: char| letter.is_ascii_digit())).then_some(rest)
    };
    let (first, mut rest) =
        (0..2).find_map(|first| Some((first, after_label(typed.trim_start(), first)?)))?;
    let mut steps = Vec::new();
    loop {
        // A step has a name in it, and the next label comes after that.
        let name = rest.find(|letter| !is_mark(letter)).unwrap_or(rest.len());
        let next = rest[name..].match_indices([' ', '\t', '\n', ',', ';']).find_map(|(at, _)| {
            Some((name + at, after_label(&rest[name + at + 1..], first + steps.len() + 1)?))
        });
        steps.push(&rest[..next.map_or(rest.len(), |next| next.0)]);
        match next {
            Some((_, after)) => rest = after,
            // In `(1) (3) (4)` the first label is a name.
            None if steps[0].trim_start().starts_with('(') => return None,
            None => return Some(steps),
        }
    }
}

fn read_names<'a>(
    mut rest: &'a str,
    graph: &NamedGraph,
    has_numerals: bool,
    found: &mut Vec<Node>,
) -> Result<(), &'a str> {
    while let Some(first) = rest.chars().next() {
        // A name may have marks in it, so the longest that ends at one is taken.
        let marks = rest.char_indices().take(LONGEST_NAME + 1).filter(|placed| is_mark(placed.1));
        let ends: Vec<_> = marks.map(|placed| placed.0).chain([rest.len()]).collect();
        let name = ends.iter().rev().find_map(|&end| Some((end, find(graph, &rest[..end])?)));
        rest = if let Some(after) = after_score(rest, graph) {
            after
        } else if let Some((end, node)) = name {
            found.push(node);
            after_note(&rest[end..])
        } else if is_mark(first) {
            &rest[first.len_utf8()..]
        } else if let Some(after) = after_number(rest).filter(|_| !has_numerals) {
            after
        } else {
            let (word, after) = rest.split_at(rest.find(is_mark).unwrap_or(rest.len()));
            let are_letters = graph.vertices.iter().all(|vertex| vertex.name.chars().count() == 1);
            let letters: Option<Vec<_>> =
                word.matches(|_| true).map(|letter| find(graph, letter)).collect();
            found.extend(letters.filter(|_| are_letters).ok_or(word)?);
            after_note(after)
        };
    }
    Ok(())
}

/// In any case, where that leaves no doubt.
fn find(graph: &NamedGraph, name: &str) -> Option<Node> {
    graph.find(name).or_else(|| {
        let is_alike = |other: &str| other.chars().map(lower_case).eq(name.chars().map(lower_case));
        let mut alike = (0..).zip(&graph.vertices).filter(|named| is_alike(&named.1.name));
        alike.next().filter(|_| alike.next().is_none()).map(|named| named.0)
    })
}

/// For Latin, Greek and Cyrillic. Unicode's whole table would add 8 kB to the homework page.
fn lower_case(letter: char) -> u32 {
    let code = u32::from(letter);
    match letter {
        'A'..='Z' | 'À'..='Ö' | 'Ø'..='Þ' | 'Α'..='Ϋ' | 'А'..='Я' => code + 0x20,
        'Ѐ'..='Џ' => code + 0x50,
        // In these ranges each capital comes just before its small letter.
        'Ā'..='į' | 'Ĳ'..='ķ' | 'Ŋ'..='ŷ' | 'Ș'..='ț' | 'Ґ'..='ҿ' | 'Ḁ'..='ẕ' | 'Ạ'..='ỿ' => {
            code | 1
        }
        'Ĺ'..='ň' | 'Ź'..='ž' => code + code % 2,
        _ => {
            let mut pairs = "ŸİƠƯΆΈΉΊΌΎΏς".chars().zip("ÿiơưάέήίόύώσ".chars());
            pairs.find(|pair| pair.0 == letter).map_or(code, |pair| pair.1.into())
        }
    }
}

/// Past `7`, `2.5` or `2+5`.
fn after_number(text: &str) -> Option<&str> {
    let rest = text.trim_start_matches(|letter| matches!(letter, '0'..='9' | '.' | '+'));
    let is_number = text.starts_with(|letter: char| letter.is_ascii_digit());
    (is_number && rest.chars().next().is_none_or(is_mark)).then_some(rest)
}

/// Past `f=7`, unless there is a vertex f.
fn after_score<'a>(text: &'a str, graph: &NamedGraph) -> Option<&'a str> {
    let rest = text.strip_prefix(['f', 'g', 'h']).filter(|_| graph.find(&text[..1]).is_none())?;
    after_number(rest.trim_start().strip_prefix('=')?.trim_start())
}

/// Past what is noted straight after a name: `(7)`, `[g=2, h=5]`, `:7` or `= 7`.
fn after_note(text: &str) -> &str {
    let note = text.trim_start();
    let after = match note.chars().next() {
        Some('(') => note.split_once(')').map(|parts| parts.1),
        Some('[') => note.split_once(']').map(|parts| parts.1),
        Some(':' | '=') => after_number(note[1..].trim_start()),
        _ => None,
    };
    after.unwrap_or(text)
}

#[cfg(test)]
mod tests {
    use super::lower_case;

    #[test]
    fn small_letters_are_those_of_unicode() {
        let blocks = ['\0'..='ž', 'Ș'..='ț', 'Ά'..='ώ', 'Ѐ'..='џ', 'Ґ'..='ҿ', 'Ạ'..='ỿ'];
        for letter in blocks.into_iter().flatten().filter(|&it| it.is_alphabetic() && it != 'ς') {
            assert_eq!(
                lower_case(letter),
                letter.to_lowercase().next().unwrap() as u32,
                "{letter}"
            );
        }
    }
}
