//! What the reader has typed and chosen. `docs/links.md` describes how it is stored and linked.

use checker::{ALGORITHMS, Language};
use pathcore::Algorithm;

use super::finding::Finding;
use crate::kit::link::{self, LinkError};

const VERSION: u32 = 1;
pub const MOST_BYTES: usize = 1_000_000;

#[derive(Clone, Debug, PartialEq)]
pub struct Work {
    pub language: Language,
    pub algorithm: Algorithm,
    /// `None` while the sample is on show.
    pub own: Option<String>,
}

impl Default for Work {
    fn default() -> Self {
        Self { language: Language::Python, algorithm: Algorithm::AStar, own: None }
    }
}

impl Work {
    pub fn source(&self) -> &str {
        self.own.as_deref().unwrap_or(match self.language {
            Language::Python => include_str!("samples/search.py"),
            Language::JavaScript => include_str!("samples/search.js"),
        })
    }

    /// It has the settings and the failing input, and never the code.
    pub fn link(&self, finding: Option<&Finding>) -> String {
        self.sealed(finding.map(Finding::lines).unwrap_or_default(), "")
    }

    /// Empty if there is nothing worth keeping, and `None` if there is too much.
    pub fn stored(&self) -> Option<String> {
        match self.own.as_deref() {
            Some(own) if own.len() > MOST_BYTES => None,
            Some(own) if !own.trim().is_empty() => Some(self.sealed(Vec::new(), own)),
            _ => Some(String::new()),
        }
    }

    fn sealed(&self, more: Vec<String>, code: &str) -> String {
        let head = format!("search\t{}\t{}", self.algorithm.id(), id_of(self.language));
        let whole = format!("{}\n\n{code}", [vec![head], more].concat().join("\n"));
        link::seal(VERSION, &link::pack(whole.as_bytes()))
    }

    /// Opens a link, or stored work.
    pub fn open(text: &str) -> Result<(Self, Option<Finding>), LinkError> {
        let bytes = link::unpack(link::open(VERSION, text)?, 2 * MOST_BYTES)?;
        str::from_utf8(&bytes).ok().and_then(Self::parse).ok_or(LinkError::Damaged)
    }

    fn parse(whole: &str) -> Option<(Self, Option<Finding>)> {
        let (head, code) = whole.split_once("\n\n")?;
        let lines = Vec::from_iter(head.lines().map(|line| Vec::from_iter(line.split('\t'))));
        let (first, rest) = lines.split_first()?;
        let ["search", algorithm, language] = first[..] else { return None };
        let algorithm = *ALGORITHMS.iter().find(|known| known.id() == algorithm)?;
        let mut languages = [Language::Python, Language::JavaScript].into_iter();
        let language = languages.find(|&known| id_of(known) == language)?;
        let finding = if rest.is_empty() { None } else { Some(Finding::parse(algorithm, rest)?) };
        Some((Self { language, algorithm, own: (!code.is_empty()).then(|| code.into()) }, finding))
    }
}

pub fn id_of(language: Language) -> &'static str {
    match language {
        Language::Python => "python",
        Language::JavaScript => "javascript",
    }
}

/// The language of pasted code, where that is plain.
pub fn language_of(text: &str) -> Option<Language> {
    let has = |words: &[&str]| {
        text.lines().any(|line| words.iter().any(|word| line.trim_start().starts_with(word)))
    };
    match (has(&["def "]), has(&["function ", "const ", "let ", "export "])) {
        (true, false) => Some(Language::Python),
        (false, true) => Some(Language::JavaScript),
        _ => None,
    }
}
