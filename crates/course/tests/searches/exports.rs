//! Tables to hand in: their limits, and their fit on paper.

use course::{
    Problem,
    table::{Cell, Format, Paper, Shape},
};
use pathcore::Algorithm;

use crate::words::{problem, read};

pub fn exported(problem: &Problem, shape: Shape, format: Format) -> String {
    problem.export(&problem.solve().unwrap(), shape, format).unwrap().collect()
}

fn chain(length: usize) -> String {
    (0..length).fold("S v0 1\n".into(), |text, at| format!("{text}v{at} v{} 1\n", at + 1))
}

#[test]
fn an_export_past_a_limit_is_refused_with_that_limit() {
    for (text, algorithm, rule, shape, limit) in [
        (chain(4000), Algorithm::Dijkstra, "revisit=never", Shape::Columns, "5,000,000"),
        (chain(3), Algorithm::BreadthFirst, "revisit=always", Shape::Frontier, "10,000"),
        ("S A 1\n".repeat(5), Algorithm::BreadthFirst, "revisit=always", Shape::Frontier, "10,000"),
    ] {
        let reading = read(&text);
        let problem = Problem { limit: 10_001, ..problem(&reading, algorithm, &[rule]) };
        let refusal = problem.solve().unwrap().check_export(shape).unwrap_err();
        assert!(refusal.contains(&format!("limit of an export is {limit}.")), "{refusal}");
    }
}

#[test]
fn a_long_table_has_each_row_once_under_one_heading() {
    let reading = read(&chain(98));
    let text = exported(&problem(&reading, Algorithm::Dijkstra, &[]), Shape::Frontier, Format::Csv);
    let table = text.strip_prefix('\u{feff}').unwrap().split("\n\n").nth(1).unwrap();
    let firsts: Vec<_> =
        table.lines().skip(1).map(|line| line.split(',').next().unwrap()).collect();
    assert_eq!(firsts, (0..=100).map(|step| step.to_string()).collect::<Vec<_>>());
}

#[test]
fn the_parts_of_a_wide_table_repeat_its_stub_and_hold_every_column_once() {
    let reading = read(&chain(30));
    let problem = problem(&reading, Algorithm::Dijkstra, &[]);
    let table = problem.working(&problem.solve().unwrap(), Shape::Columns, 0..usize::MAX);
    let parts = table.split(Paper { width: 40.0, narrowest: 0.0 });
    assert!(
        parts.iter().all(|part| part.head[..2] == ["Step", "Expanded"] && part.head.len() <= 9)
    );
    for (index, row) in table.rows.iter().enumerate() {
        let joined = parts.iter().flat_map(|part| &part.rows[index].cells[2..]);
        assert!(joined.map(Cell::text).eq(row.cells[2..].iter().map(Cell::text)));
    }
}

#[test]
fn latex_has_only_what_pdflatex_can_set() {
    let reading = read("S, α, 1\nα, Ω₂, 1\nS, Ж, 1\nS, Zürich, 1");
    let text =
        exported(&problem(&reading, Algorithm::Dijkstra, &[]), Shape::Columns, Format::Latex);
    for name in [r"$\alpha$", r"$\Omega$$_2$", r"\anychar{Ж}{0416}", "Zürich"] {
        assert!(text.contains(name), "{text}");
    }
    assert!(!text.contains(['α', 'Ω', '₂', '∞', '→']));
}
