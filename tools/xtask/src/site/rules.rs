//! What must hold of the built site, and needs no browser to see.

use std::sync::LazyLock;

use regex_lite::Regex;

use super::{ASSETS, Files, Options, Site, assemble};

/// All but the WebAssembly, which takes long to build.
static SITE: LazyLock<Site> = LazyLock::new(|| assemble(&Options::default()).unwrap());

pub fn pages() -> impl Iterator<Item = (&'static str, &'static str)> {
    let pages = SITE.pages.iter().filter(|(path, _)| path.ends_with(".html"));
    pages.map(|(path, bytes)| (path.as_str(), str::from_utf8(bytes).unwrap()))
}

/// The first group of each match.
fn all<'a>(pattern: &str, text: &'a str) -> Vec<&'a str> {
    let pattern = Regex::new(pattern).unwrap();
    pattern.captures_iter(text).map(|found| found.get(1).unwrap().as_str()).collect()
}

#[test]
fn every_page_has_a_title_a_description_a_preview_and_an_icon() {
    assert!(pages().count() >= 5);
    for (path, page) in pages() {
        assert!(all("<title>(.*?)</title>", page)[0].contains("Four ways to Florida"), "{path}");
        assert!(all(r#"name="description" content="(.*?)""#, page)[0].len() >= 50, "{path}");
        for picture in [r#"og:image" content="(.*?)""#, r#"rel="icon" href="(.*?)""#] {
            assert!(SITE.pages.contains_key(all(picture, page)[0]), "{path}: {picture}");
        }
    }
}

#[test]
fn every_asset_and_page_that_a_page_names_is_shipped() {
    for (path, page) in pages() {
        let assets = all(&format!(r"{ASSETS}/([\w./-]+)"), page);
        assert!(!assets.is_empty(), "{path}");
        for asset in assets.into_iter().filter(|asset| !asset.starts_with("wasm/")) {
            assert!(SITE.assets.contains_key(asset), "{path} names {asset}");
        }
        for linked in all(r##"href="([\w-]+\.html)[#"]"##, page) {
            assert!(
                SITE.pages.contains_key(linked) || linked == crate::package::ONE_FILE,
                "{path} links to {linked}"
            );
        }
    }
}

#[test]
fn every_page_but_an_embedded_one_links_to_the_licences() {
    for (path, page) in pages().filter(|(path, _)| !path.contains("embed")) {
        assert!(page.contains(&format!(r#"href="{ASSETS}/licences.txt""#)), "{path}");
    }
}

/// A cache may keep an asset for ever, so no address may ever stand for two contents.
#[test]
fn a_change_to_any_asset_moves_them_all() {
    let deploy = |assets: &[(&str, &str)]| {
        let file = |&(path, text): &(&str, &str)| (path.to_owned(), text.as_bytes().to_vec());
        let pages = Files::from([file(&("index.html", ASSETS))]);
        let mut files = Site { pages, assets: assets.iter().map(file).collect() }.files();
        let folder = String::from_utf8(files.remove("index.html").unwrap()).unwrap();
        assert!(files.keys().all(|path| path.starts_with(&format!("{folder}/"))));
        folder
    };
    let first = [("a.js", "one"), ("b.wasm", "two")];
    assert_eq!(deploy(&first), deploy(&first));
    let edited = [first[0], ("b.wasm", "too")];
    let renamed = [first[0], ("c.wasm", "two")];
    for next in [&edited[..], &renamed, &first[..1]] {
        assert_ne!(deploy(&first), deploy(next), "{next:?}");
    }
}
