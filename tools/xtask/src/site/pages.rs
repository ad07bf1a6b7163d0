//! Renders the templates in `www/`. A misspelt name or a false claim fails the build.

use std::fs;

use anyhow::{Context, Result, anyhow};
use minijinja::{UndefinedBehavior, Value, context, path_loader, value::Serde};

use super::{
    Options,
    engine::Engine,
    files::{ASSETS, Files, Site, read_folder},
    markup, prose,
};
use crate::tools;

pub fn render(options: &Options) -> Result<Site> {
    let url = options.url.as_deref().unwrap_or_default();
    let www = tools::root().join("www");
    let mut engine = Engine::new();
    let listed = figures::pages::register(&mut engine);
    let Engine { mut templates, stills, contracts } = engine;
    prose::register(&mut templates);
    templates.add_global("pages", Value::from(Serde(listed)));
    templates.set_loader(path_loader(&www));
    templates.set_undefined_behavior(UndefinedBehavior::Strict);
    templates.add_global("assets", ASSETS);
    templates.add_global("python", crate::vendor::python_folder()?);
    templates.add_global("is_draft", options.draft);
    templates.add_global(
        "url",
        if url.is_empty() { String::new() } else { format!("{}/", url.trim_end_matches('/')) },
    );
    templates.add_global(
        "kit_scripts",
        Value::from_iter(
            read_folder(&www, "scripts/kit")?
                .into_keys()
                .filter(|path| path.matches('/').count() == 2),
        ),
    );

    let mut pages = Files::new();
    for entry in fs::read_dir(&www)? {
        let name = entry?.file_name().to_string_lossy().into_owned();
        if name.ends_with(".html") {
            let page = templates
                .get_template(&name)
                .and_then(|template| template.render(context! { page => &name }));
            let page = page.map_err(|error| anyhow!("{:#}", anyhow!(error)))?;
            markup::check(&page, &contracts).with_context(|| format!("in {name}"))?;
            pages.insert(name, page.into_bytes());
        }
    }
    let assets = stills.lock().map_err(|_| anyhow!("a figure panicked"))?.clone();
    Ok(Site { pages, assets })
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Rendering runs every `claim` in the prose against the engine.
    #[test]
    fn every_claim_on_every_page_holds() {
        let site = render(&Options::default()).unwrap();
        let article = str::from_utf8(&site.pages["index.html"]).unwrap();
        assert!(article.contains("1,932"));
    }
}
