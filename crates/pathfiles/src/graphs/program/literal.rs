//! The literals of JSON, Python, JavaScript, Java and C. JSON's grammar is a part of this one.

use crate::graphs::{
    line::{self, is_among},
    source::Source,
    tokens::{DEEPEST, Kind, Tokens},
    typed::matrix::is_box,
};

#[rustfmt::skip]
const INFINITIES: [&str; 9] = [
    "maxsize", "maxint", "MAX_VALUE", "POSITIVE_INFINITY", "INT_MAX", "LLONG_MAX",
    "1e9", "1e18", "MAX_SAFE_INTEGER",
];

const KEYWORDS: [&str; 4] = ["for", "if", "lambda", "not"];

#[derive(Clone)]
pub struct Value<'a> {
    pub source: Source<'a>,
    /// What stands before its `:` or `=`.
    pub key: Option<Box<Value<'a>>>,
    /// The function that it is passed to, such as `np.array`, or else empty.
    pub maker: &'a str,
    pub form: Form<'a>,
}

#[derive(Clone)]
pub enum Form<'a> {
    /// A number, a constant or a variable.
    Bare(String),
    Quoted(String),
    /// A list, tuple, set, dict or object, or the arguments of a call.
    Group(Vec<Value<'a>>),
}

pub enum Fault<'a> {
    CutOff,
    TooDeep(Source<'a>),
    /// Where something other than a literal begins.
    Code(Source<'a>),
}

impl<'a> Value<'a> {
    pub fn group(source: Source<'a>, items: Vec<Self>) -> Self {
        Self { source, key: None, maker: "", form: Form::Group(items) }
    }

    pub fn text(&self) -> Option<&str> {
        match &self.form {
            Form::Bare(text) | Form::Quoted(text) => Some(text),
            Form::Group(_) => None,
        }
    }

    pub fn items(&self) -> Option<&[Value<'a>]> {
        if let Form::Group(items) = &self.form { Some(items) } else { None }
    }

    /// Its items, if it has any and each has a key.
    pub fn entries(&self) -> Option<&[Value<'a>]> {
        self.items()
            .filter(|items| !items.is_empty() && items.iter().all(|item| item.key.is_some()))
    }

    /// Its items, if none has a key.
    pub fn list(&self) -> Option<&[Value<'a>]> {
        self.items().filter(|items| items.iter().all(|item| item.key.is_none()))
    }

    /// Its items' texts, if it is a flat list.
    pub fn texts(&self) -> Option<Vec<&str>> {
        self.list()?.iter().map(Value::text).collect()
    }

    /// Its key, or else empty.
    pub fn name(&self) -> &str {
        self.key.as_ref().and_then(|key| key.text()).unwrap_or_default()
    }

    /// The entry under the earliest of these keys.
    pub fn get(&self, keys: &[&str]) -> Option<&Value<'a>> {
        keys.iter()
            .find_map(|key| self.items()?.iter().find(|item| item.name().eq_ignore_ascii_case(key)))
    }

    pub fn number(&self) -> Option<&str> {
        self.text().filter(|text| line::is_value(text))
    }

    pub fn is_nothing(&self) -> bool {
        matches!(&self.form, Form::Bare(word) if is_among(&["none", "null", "nil", "undefined"], word))
    }

    /// Whether it is a word that a program would look up.
    pub fn is_variable(&self) -> bool {
        matches!(self.form, Form::Bare(_)) && self.number().is_none()
    }
}

pub struct Parser<'a> {
    pub tokens: Tokens<'a>,
    /// Whether escapes stay as they are, and the end of the text closes every bracket.
    pub is_earlier: bool,
}

impl<'a> Parser<'a> {
    pub fn value(&mut self, depth: usize) -> Result<Value<'a>, Fault<'a>> {
        let source = self.tokens.next.source;
        let value = |form| Value { source, key: None, maker: "", form };
        if depth > DEEPEST {
            return Err(Fault::TooDeep(source));
        } else if self.tokens.next.kind == Kind::Word && self.tokens.next.text == "new" {
            self.tokens.take();
        }
        let token = self.tokens.take();
        match token.kind {
            Kind::Quoted if !self.is_earlier => Ok(value(Form::Quoted(unescaped(token.text)))),
            Kind::Quoted => Ok(value(Form::Quoted(token.text.into()))),
            // Python 2 prints u'A'.
            Kind::Word if token.text == "u" && self.tokens.next.kind == Kind::Quoted => {
                self.value(depth + 1)
            }
            Kind::Word if KEYWORDS.contains(&token.text) => Err(Fault::Code(source)),
            Kind::Word => {
                let is_type = self.skip_type();
                if is_type
                    || self.tokens.next.is("(")
                        && self.tokens.is_on_same_line()
                        && !line::is_number(token.text)
                {
                    return Ok(Value { source, maker: token.text, ..self.argument(depth)? });
                }
                let last = token.text.rsplit(['.', ':']).next().unwrap_or_default();
                let is_infinite =
                    is_among(&INFINITIES, last) || last != token.text && line::is_infinite(last);
                let mut text = String::from(if is_infinite { "inf" } else { token.text });
                // Someone who types a dict leaves the quotes off `New York` too.
                let is_part = |word: &str| {
                    word.len() > 1 && word.starts_with(char::is_uppercase) && !is_box(word)
                };
                while is_part(&text)
                    && self.tokens.next.kind == Kind::Word
                    && self.tokens.is_on_same_line()
                    && is_part(self.tokens.next.text)
                {
                    text = format!("{text} {}", self.tokens.take().text);
                }
                Ok(value(Form::Bare(text)))
            }
            Kind::Mark if ["[", "{", "("].contains(&token.text) => {
                self.items(depth).map(Form::Group).map(value)
            }
            // A dash marks an empty box of a matrix.
            Kind::Mark if token.is("-") && self.tokens.next.kind == Kind::Mark => {
                Ok(value(Form::Bare("-".into())))
            }
            Kind::End => Err(Fault::CutOff),
            _ => Err(Fault::Code(source)),
        }
    }

    /// Passes over the `[][]` of `new int[][] {…}`, if that is what follows.
    fn skip_type(&mut self) -> bool {
        let (mut ahead, mut is_type) = (self.tokens, false);
        while ahead.eat("[") {
            is_type = ahead.eat("]");
        }
        if is_type && ahead.next.is("{") {
            self.tokens = ahead;
        }
        is_type && ahead.next.is("{")
    }

    /// What a call stands for: its one argument, as in `np.array(rows, dtype=int)`, or else all.
    fn argument(&mut self, depth: usize) -> Result<Value<'a>, Fault<'a>> {
        let is_call = self.tokens.next.is("(");
        let mut all = self.value(depth + 1)?;
        if let Form::Group(items) = &mut all.form
            && let [first, rest @ ..] = &items[..]
            && is_call
            && first.key.is_none()
            && rest.iter().all(|item| is_among(&["dtype"], item.name()))
        {
            return Ok(items.swap_remove(0));
        }
        Ok(all)
    }

    /// A value, with its key if it has one.
    fn item(&mut self, depth: usize) -> Result<Value<'a>, Fault<'a>> {
        let first = self.value(depth)?;
        if ![":", "=", "=>"].iter().any(|mark| self.tokens.eat(mark)) {
            return Ok(first);
        }
        let value = self.value(depth)?;
        Ok(Value { source: first.source, key: Some(Box::new(first)), ..value })
    }

    /// Up to the closing bracket. NumPy prints no commas, so none is needed.
    fn items(&mut self, depth: usize) -> Result<Vec<Value<'a>>, Fault<'a>> {
        let mut items = Vec::new();
        while !["]", "}", ")"].iter().any(|closer| self.tokens.eat(closer)) {
            let item = match self.item(depth + 1) {
                Err(Fault::CutOff) if self.is_earlier && !items.is_empty() => break,
                item => item?,
            };
            let is_parted = self.tokens.eat(",") || self.tokens.eat(";");
            if !is_parted
                && item.is_variable()
                && self.tokens.next.is("[")
                && self.tokens.is_on_same_line()
            {
                return Err(Fault::Code(item.source));
            }
            items.push(item);
        }
        Ok(items)
    }
}

/// The escapes of JSON, and Python's `\x`.
fn unescaped(text: &str) -> String {
    let (mut units, mut rest) = (Vec::new(), text);
    while let Some((before, after)) = rest.split_once('\\') {
        units.extend(before.encode_utf16());
        let mut letters = after.chars();
        let letter = letters.next().unwrap_or('\\');
        rest = letters.as_str();
        let digits = match letter {
            'u' => rest.get(..4),
            'x' => rest.get(..2),
            _ => None,
        };
        match digits.and_then(|digits| Some((digits.len(), u16::from_str_radix(digits, 16).ok()?)))
        {
            Some((length, unit)) => {
                units.push(unit);
                rest = &rest[length..];
            }
            None if "bfnrt".contains(letter) => units.push(b' '.into()),
            None if "\\/\"'".contains(letter) => units.push(letter as u16),
            None => {
                units.push(b'\\'.into());
                rest = after;
            }
        }
    }
    String::from_utf16_lossy(&units) + rest
}
