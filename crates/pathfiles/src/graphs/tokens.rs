//! The words, strings and marks of DOT, GML, JSON and programs, which differ little at this level.

use crate::graphs::source::Source;

/// Each parser recurses into brackets.
pub const DEEPEST: usize = 50;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// A name or a number.
    Word,
    Quoted,
    /// DOT's `<…>`.
    Html,
    Mark,
    End,
}

#[derive(Clone, Copy)]
pub struct Token<'a> {
    pub kind: Kind,
    /// Without its quotes, but with any escapes.
    pub text: &'a str,
    pub source: Source<'a>,
}

impl Token<'_> {
    pub fn is(&self, mark: &str) -> bool {
        self.kind == Kind::Mark && self.text == mark
    }

    pub fn is_keyword(&self, word: &str) -> bool {
        self.kind == Kind::Word && self.text.eq_ignore_ascii_case(word)
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Dialect {
    Dot,
    Program,
}

/// A place in a text. To look ahead or to go back, copy it.
#[derive(Clone, Copy)]
pub struct Tokens<'a> {
    pub next: Token<'a>,
    /// The line on which the last token that was taken begins.
    pub last_line: usize,
    rest: Source<'a>,
    dialect: Dialect,
}

impl<'a> Tokens<'a> {
    pub fn new(text: &'a str, dialect: Dialect) -> Self {
        let rest = Source(1, text);
        let next = Token { kind: Kind::End, text: "", source: rest };
        let mut tokens = Self { next, last_line: 0, rest, dialect };
        tokens.take();
        tokens
    }

    pub fn is_over(&self) -> bool {
        self.next.kind == Kind::End
    }

    /// Whether the next token is on the line of the last.
    pub fn is_on_same_line(&self) -> bool {
        self.next.source.0 == self.last_line
    }

    pub fn is_opening(&self) -> bool {
        self.next.kind == Kind::Mark && "[{(".contains(self.next.text)
    }

    /// Passes over the bracket that is next and all within it. False if it never closes.
    pub fn skip_group(&mut self) -> bool {
        let mut depth = 0;
        while !self.is_over() {
            depth += i32::from(self.is_opening());
            let token = self.take();
            depth -= i32::from(token.kind == Kind::Mark && "]})".contains(token.text));
            if depth <= 0 {
                return true;
            }
        }
        false
    }

    pub fn take(&mut self) -> Token<'a> {
        self.skip_gaps();
        let source = self.rest;
        let (kind, text, length) = self.measure();
        self.advance(length);
        self.last_line = self.next.source.0;
        std::mem::replace(&mut self.next, Token { kind, text, source })
    }

    /// Takes the mark, if it is next.
    pub fn eat(&mut self, mark: &str) -> bool {
        let is_next = self.next.is(mark);
        if is_next {
            self.take();
        }
        is_next
    }

    fn advance(&mut self, length: usize) {
        let (passed, rest) = self.rest.1.split_at(length);
        self.rest =
            Source(self.rest.0 + passed.bytes().filter(|&byte| byte == b'\n').count(), rest);
    }

    fn skip_gaps(&mut self) {
        loop {
            self.advance(self.rest.1.len() - self.rest.1.trim_start().len());
            let rest = self.rest.1;
            let end = match rest.as_bytes() {
                [b'#', ..] | [b'/', b'/', ..] => "\n",
                [b'/', b'*', ..] => "*/",
                _ => return,
            };
            self.advance(rest.find(end).map_or(rest.len(), |at| at + end.len()));
        }
    }

    /// The next token's kind and text, and its whole length.
    fn measure(&self) -> (Kind, &'a str, usize) {
        let (rest, is_program) = (self.rest.1, self.dialect == Dialect::Program);
        let Some(first) = rest.chars().next() else { return (Kind::End, "", 0) };
        let quotes: &[_] = match is_program {
            true => &[["\"\"\""; 2], ["'''"; 2], ["\""; 2], ["'"; 2], ["“", "”"], ["‘", "’"]],
            false => &[["\""; 2]],
        };
        if let Some([open, close]) = quotes.iter().find(|quote| rest.starts_with(quote[0]))
            && let inner = &rest[open.len()..]
            && let Some(end) = string_end(
                inner,
                close,
                !is_program || open.starts_with(['"', '\'']) && open.len() == 3,
            )
        {
            return (Kind::Quoted, &inner[..end], open.len() + end + close.len());
        }
        if !is_program
            && first == '<'
            && let Some(end) = html_end(rest)
        {
            return (Kind::Html, &rest[1..end], end + 1);
        }
        let arrow = ["->", "--", "=>", "=="].into_iter().find(|mark| rest.starts_with(mark));
        match word_end(rest, is_program) {
            _ if arrow.is_some() => (Kind::Mark, &rest[..2], 2),
            0 => (Kind::Mark, &rest[..first.len_utf8()], first.len_utf8()),
            end => (Kind::Word, &rest[..end], end),
        }
    }
}

fn string_end(text: &str, close: &str, may_span_lines: bool) -> Option<usize> {
    let mut letters = text.char_indices();
    while let Some((at, letter)) = letters.next() {
        match letter {
            '\\' => drop(letters.next()),
            '\n' if !may_span_lines => break,
            _ if text[at..].starts_with(close) => return Some(at),
            _ => {}
        }
    }
    None
}

fn html_end(text: &str) -> Option<usize> {
    let mut depth = 0;
    text.bytes().position(|byte| {
        depth += i32::from(byte == b'<') - i32::from(byte == b'>');
        depth == 0
    })
}

/// A word takes in a number's signs, and in a program the `.` and `::` of a path.
fn word_end(text: &str, is_program: bool) -> usize {
    let is_number = text.trim_start_matches(['-', '.']).starts_with(|it: char| it.is_ascii_digit());
    let is_past = |&(at, letter): &(usize, char)| match letter {
        '-' | '+' => {
            let is_power = text[..at].ends_with(['e', 'E'])
                && text[at + 1..].starts_with(|it: char| it.is_ascii_digit());
            !(is_number && (at == 0 || is_power))
        }
        ':' => !(is_program && (text[at..].starts_with("::") || text[..at].ends_with(':'))),
        '_' | '.' => false,
        _ => letter.is_whitespace() || letter.is_ascii() && !letter.is_ascii_alphanumeric(),
    };
    text.char_indices().find(is_past).map_or(text.len(), |found| found.0)
}
