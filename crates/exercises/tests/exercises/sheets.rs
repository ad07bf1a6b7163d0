use std::{fs, process::Command};

use course::table::Shape;
use exercises::{Variant, sheets};
use pathcore::Algorithm::*;

use crate::set;

#[test]
fn markdown_has_every_sheet_with_its_link_before_any_key() {
    let set = set(AStar, Variant::Plain, 7, 3);
    let text = sheets::markdown(&set, Shape::Frontier, "https://example.org/homework.html");
    let (sheets, keys) = text.split_once("# Keys").unwrap();
    for exercise in &set {
        let route = exercise.problem().path_text(exercise.key().route());
        assert!(
            sheets
                .contains(&format!("https://example.org/homework.html#exercise={}", exercise.code))
        );
        assert!(keys.contains(&route) && !sheets.contains(&route));
    }
}

#[test]
fn with_another_language_latex_puts_each_sheet_on_one_page_with_nothing_small_or_outside() {
    let folder = std::path::Path::new(env!("CARGO_TARGET_TMPDIR")).join("sheets");
    fs::create_dir_all(&folder).unwrap();
    for (algorithm, variant, shape) in [
        (Dijkstra, Variant::Plain, Shape::Columns),
        (Dijkstra, Variant::Negative, Shape::Boxes),
        (AStar, Variant::Grid, Shape::Columns),
        (IterativeDeepening, Variant::Plain, Shape::Frontier),
    ] {
        let text = sheets::latex(
            &set(algorithm, variant, 12, 2),
            shape,
            "https://example.org/a_b/homework.html",
        );
        fs::write(folder.join("set.tex"), text).unwrap();
        let mut latex = Command::new("pdflatex");
        let run = latex
            .args(["-halt-on-error", "-interaction=nonstopmode", "set.tex"])
            .current_dir(&folder);
        let output = run.output().expect("pdflatex is installed");
        let log = String::from_utf8_lossy(&output.stdout).replace('\n', "");
        assert!(output.status.success() && !log.contains("Overfull"), "{algorithm}: {log}");
        // The log names each font that the document holds, with its size.
        assert!(
            log.contains("cmr9.pfb") && !(5..9).any(|size| log.contains(&format!("{size}.pfb"))),
            "{log}"
        );
        let page = |number: &str| {
            let mut text = Command::new("pdftotext");
            let output = text
                .args(["-f", number, "-l", number, "set.pdf", "-"])
                .current_dir(&folder)
                .output();
            String::from_utf8(output.expect("Poppler is installed").stdout).unwrap()
        };
        assert!(page("2").starts_with("Exercise 2") && page("2").contains("Online"), "{algorithm}");
        assert!(page("3").starts_with("Key 1"), "{algorithm}");
    }
}
