//! Two filters, which `xtask` runs in every build but a draft.
//!
//! - `code` reads a JSON list of `[name, kind, text]` and writes the list of the texts, minified.
//!   A kind is `module`, `script` or `styles`.
//! - `pack` reads any bytes and writes them as LZMA.

use std::{
    env,
    io::{Write, copy, read_to_string, stdin, stdout},
};

use anyhow::{Context, Result, anyhow, bail};
use lightningcss::{
    stylesheet::{MinifyOptions, ParserOptions, PrinterOptions, StyleSheet},
    targets::{Browsers, Targets},
};
use lzma_rust2::{LzmaOptions, LzmaWriter};
use oxc_allocator::Allocator;
use oxc_codegen::{Codegen, CodegenOptions};
use oxc_compat::EngineTargets;
use oxc_minifier::{CompressOptions, Minifier, MinifierOptions};
use oxc_parser::Parser;
use oxc_span::SourceType;

// The oldest browsers that the site works in. Nothing is shortened to what they cannot read.
const CHROME: u32 = 111;
const FIREFOX: u32 = 121;
const SAFARI: (u32, u32) = (16, 4);

fn main() -> Result<()> {
    match env::args().nth(1).as_deref() {
        Some("code") => code(),
        Some("pack") => pack(),
        _ => bail!("say “code” or “pack”"),
    }
}

fn pack() -> Result<()> {
    // WebAssembly has no alignment to exploit, and a reader's memory need hold only one module.
    let options = LzmaOptions { lc: 4, pb: 0, dict_size: 1 << 20, ..LzmaOptions::with_preset(9) };
    let mut writer = LzmaWriter::new_use_header(Vec::new(), &options, None)?;
    copy(&mut stdin(), &mut writer)?;
    Ok(stdout().write_all(&writer.finish()?)?)
}

fn code() -> Result<()> {
    let sources: Vec<[String; 3]> = serde_json::from_str(&read_to_string(stdin())?)?;
    let minified = sources.iter().map(|[name, kind, text]| {
        match kind.as_str() {
            "module" => script(text, SourceType::mjs()),
            "script" => script(text, SourceType::script()),
            "styles" => styles(text),
            _ => Err(anyhow!("there is no kind called “{kind}”")),
        }
        .with_context(|| format!("{name} cannot be minified"))
    });
    println!("{}", serde_json::to_string(&minified.collect::<Result<Vec<_>>>()?)?);
    Ok(())
}

fn script(text: &str, kind: SourceType) -> Result<String> {
    let allocator = Allocator::default();
    let mut parsed = Parser::new(&allocator, text, kind).parse();
    if let Some(fault) = parsed.diagnostics.first() {
        bail!("{fault}");
    }
    let browsers = format!("chrome{CHROME},firefox{FIREFOX},safari{}.{}", SAFARI.0, SAFARI.1);
    let target = EngineTargets::from_target(&browsers).map_err(|fault| anyhow!(fault))?;
    let compress = Some(CompressOptions { target, ..CompressOptions::smallest() });
    let minifier = Minifier::new(MinifierOptions { compress, ..MinifierOptions::default() });
    let names = minifier.minify(&allocator, &mut parsed.program);
    let printer = Codegen::new()
        .with_options(CodegenOptions::minify())
        .with_scoping(names.scoping)
        .with_private_member_mappings(names.class_private_mappings);
    Ok(printer.build(&parsed.program).code)
}

fn styles(text: &str) -> Result<String> {
    let version = |major: u32, minor: u32| Some(major << 16 | minor << 8);
    let safari = version(SAFARI.0, SAFARI.1);
    let targets = Targets::from(Browsers {
        chrome: version(CHROME, 0),
        firefox: version(FIREFOX, 0),
        safari,
        ios_saf: safari,
        ..Browsers::default()
    });
    let mut sheet =
        StyleSheet::parse(text, ParserOptions::default()).map_err(|fault| anyhow!("{fault}"))?;
    sheet.minify(MinifyOptions { targets, ..MinifyOptions::default() })?;
    Ok(sheet.to_css(PrinterOptions { minify: true, targets, ..PrinterOptions::default() })?.code)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn comments_go_and_text_that_looks_like_them_stays() {
        let source = "// Gone.\nexport const sample = `\n// kept\n`;";
        let module = script(source, SourceType::mjs()).unwrap();
        assert!(module.contains("// kept") && !module.contains("Gone"), "{module}");
        let sheet = styles("/* Gone. */ a::after { content: '/* kept */'; }").unwrap();
        assert_eq!(sheet, r#"a:after{content:"/* kept */"}"#);
    }

    #[test]
    fn fallbacks_for_the_oldest_browsers_stay() {
        let sheet = styles("a { content: '+'; content: '+' / '' }").unwrap();
        assert_eq!(sheet, r#"a{content:"+";content:"+" / ""}"#);
        let guarded =
            "a { color: red } @supports (color: rgb(from red r g b)) { a { color: blue } }";
        let sheet = styles(guarded).unwrap();
        assert!(sheet.starts_with("a{color:red}@supports"), "{sheet}");
    }

    #[test]
    fn faults_are_refused() {
        assert!(script("let = = 1", SourceType::script()).is_err());
        assert!(styles("a..b { color: red }").is_err());
    }
}
