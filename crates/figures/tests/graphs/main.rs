//! The graphs page's figures, driven as the page drives them.

mod heap;

/// The words in some markup, with a space for each tag.
fn words_of(markup: impl ToString) -> String {
    let markup = markup.to_string();
    let texts = markup.split('<').filter_map(|part| Some(part.split_once('>')?.1));
    texts.flat_map(str::split_whitespace).collect::<Vec<_>>().join(" ")
}
