//! LaTeX that needs no package, and fits the page of a plain `article`.

use super::{
    Cell, Kind, Paper, Row, Table,
    paper::{PADDING, WIDEST, ems},
};

/// 345 pt, in `\small` type.
const PAPER: Paper = Paper { width: 37.0, narrowest: 0.0 };
/// A `tabular` cannot run on to the next page.
const MOST_LINES: f32 = 40.0;
/// A longer list goes on in the next row.
const MOST_ENTRIES: usize = 12;

/// pdfLaTeX has no glyph for most of Unicode and stops at it, so there `\anychar` prints the code.
pub const OPENING: &str = r"\begin{flushleft}\small\setlength{\tabcolsep}{0.5em}
\providecommand{\anychar}[2]{\ifdefined\Umathcode#1\else{\tiny U+#2}\fi}
";
pub const CLOSING: &str = "\\end{flushleft}\n";

/// From α and from Α. A capital that looks Latin has no command.
const GREEK: &str = r"\alpha \beta \gamma \delta \epsilon \zeta \eta \theta \iota \kappa \lambda \mu \nu \xi o \pi \rho \varsigma \sigma \tau \upsilon \phi \chi \psi \omega";
const CAPITALS: &str = r"A B \Gamma \Delta E Z H \Theta I K \Lambda M N \Xi O \Pi P ? \Sigma T \Upsilon \Phi X \Psi \Omega";

pub fn tables(table: &Table) -> String {
    table.split(PAPER).iter().map(pages).collect()
}

fn pages(table: &Table) -> String {
    let needs = table.widths();
    let is_list =
        |column: usize| table.rows.iter().any(|row| row.cells[column].kind == Kind::Names);
    let mut widths: Vec<_> = needs.iter().map(|need| need.min(WIDEST)).collect();
    if let Some(list) = (0..widths.len()).find(|&column| is_list(column)) {
        let used: f32 = widths.iter().map(|width| width + PADDING).sum();
        widths[list] = needs[list].min(widths[list] + PAPER.width - used).max(WIDEST / 2.0);
    }
    let column = |(width, need): (&f32, &f32)| match width < need {
        true => format!("p{{{width:.1}em}}"),
        false => "l".into(),
    };
    let columns: String = widths.iter().zip(&needs).map(column).collect();
    let line = |cells: &[String]| {
        let cell = |(column, text): (usize, &String)| match widths[column] < needs[column] {
            true => format!("\\raggedright {}", breakable(text, widths[column])),
            false => escaped(text),
        };
        let cells: Vec<_> = cells.iter().enumerate().map(cell).collect();
        // `\raggedright` redefines `\\`, and after either a bare `*` or `[` would be an argument.
        let end = if widths.last() < needs.last() { "\\tabularnewline" } else { "\\\\" };
        format!("{{}}{} {end}\n", cells.join(" & "))
    };
    let open = format!("\\begin{{tabular}}{{{columns}}}\n\\hline\n{}\\hline\n", line(&table.head));
    let close = "\\hline\n\\end{tabular}\\par\\medskip\n";
    let (mut text, mut used) = (open.clone(), 0.0);
    for cells in table.rows.iter().flat_map(lines) {
        let heights = cells.iter().zip(&widths).map(|(cell, width)| match ems(cell) / width {
            ..=1.0 => 1.0,
            // Ragged lines are not full.
            lines => (1.3 * lines).ceil(),
        });
        let height = heights.fold(1.0, f32::max);
        if used > 0.0 && used + height > MOST_LINES {
            text.extend([close, &open]);
            used = 0.0;
        }
        used += height;
        text += &line(&cells);
    }
    text + close
}

/// The row's texts, and more rows for the rest of a long list.
fn lines(row: &Row) -> impl Iterator<Item = Vec<String>> {
    let count = row.cells.iter().map(|cell| cell.entries.len().div_ceil(MOST_ENTRIES)).max();
    (0..count.unwrap_or(1)).map(|line| {
        let text = |cell: &Cell| {
            let entries = cell.entries.chunks(MOST_ENTRIES).nth(line).unwrap_or_default().into();
            Cell { entries, kind: cell.kind }.text()
        };
        row.cells.iter().map(text).collect()
    })
}

/// A line may end after an arrow, or anywhere in a word that is wider than the column.
fn breakable(text: &str, width: f32) -> String {
    let part = |part: &str| match ems(part) > width {
        true => part.chars().map(|each| letter(each) + "\\allowbreak{}").collect(),
        false if part.ends_with('→') && !text.contains(" → ") => {
            escaped(part) + "\\allowbreak{}"
        }
        false => escaped(part),
    };
    text.split_inclusive([' ', '→']).map(part).collect()
}

pub fn escaped(text: &str) -> String {
    text.chars().map(letter).collect()
}

fn letter(letter: char) -> String {
    let offset = |first: char| letter as usize - first as usize;
    let greek =
        |names: &str, first| format!("${}$", names.split(' ').nth(offset(first)).unwrap_or("?"));
    match letter {
        '&' | '%' | '$' | '#' | '_' | '{' | '}' => return format!("\\{letter}"),
        'α'..='ω' => return greek(GREEK, 'α'),
        'Α'..='Ω' => return greek(CAPITALS, 'Α'),
        '₀'..='₉' => return format!("$_{}$", offset('₀')),
        '\\' => "\\textbackslash{}",
        '~' => "\\textasciitilde{}",
        '^' => "\\textasciicircum{}",
        '<' => "\\textless{}",
        '>' => "\\textgreater{}",
        '|' => "\\textbar{}",
        '∞' => "$\\infty$",
        '→' => "$\\to$",
        '←' => "$\\gets$",
        '′' => "$'$",
        '…' => "\\dots{}",
        '–' => "--",
        // The default font lacks these.
        'Ð' | 'ð' | 'Þ' | 'þ' | 'Ą' | 'ą' | 'Ę' | 'ę' | 'Į' | 'į' | 'Ų' | 'ų' | 'Đ' | 'đ' | 'Ŋ'
        | 'ŋ' => {
            return format!(
                "{{\\ifdefined\\Umathcode\\else\\fontencoding{{T1}}\\selectfont\\fi {letter}}}"
            );
        }
        ' '..='~' | 'À'..='ž' | 'Ș'..='ț' | '‘' | '’' | '“' | '”' | '—'
            if !"ĦħĸĿŀŉŦŧ".contains(letter) =>
        {
            return letter.into();
        }
        _ if letter.is_control() => " ",
        _ => return format!("\\anychar{{{letter}}}{{{:04X}}}", letter as u32),
    }
    .into()
}
