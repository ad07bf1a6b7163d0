//! Prints a Markdown table a row at a time, with each column's geometric mean at the foot.

pub struct Table {
    headings: &'static [&'static str],
    rows: Vec<Vec<Option<f64>>>,
}

impl Table {
    pub fn new(headings: &'static [&'static str]) -> Self {
        println!("| {:24} | {} |", "Map", headings.join(" | "));
        let rules =
            headings.iter().map(|heading| format!("{:->1$}|", ":", heading.chars().count() + 2));
        println!("|{:-<26}|{}", "", rules.collect::<String>());
        Self { headings, rows: Vec::new() }
    }

    pub fn row(&mut self, name: &str, values: &[Option<f64>]) {
        print!("| {name:24} |");
        for (heading, value) in self.headings.iter().zip(values) {
            let text = value.map(|value| format!("{value:.0$}", if value < 10.0 { 2 } else { 1 }));
            print!(" {:>1$} |", text.unwrap_or_default(), heading.chars().count());
        }
        println!();
        self.rows.push(values.to_vec());
    }

    pub fn finish(mut self) {
        let mean = |column: usize| {
            let logs: Vec<f64> =
                self.rows.iter().filter_map(|row| Some(row[column]?.ln())).collect();
            (!logs.is_empty()).then(|| (logs.iter().sum::<f64>() / logs.len() as f64).exp())
        };
        let means: Vec<_> = (0..self.headings.len()).map(mean).collect();
        self.row("Geometric mean", &means);
        println!();
    }
}
