use course::{Grade, Problem, Record};
use exercises::{
    Variant,
    attempt::{Column, Row, mark},
    mark_order,
};
use pathcore::Algorithm::{self, *};
use pathfiles::{
    Options,
    graphs::{self, Limits},
};

use crate::set;

/// Dijkstra expands S, B 1, A 3, C 4, D 6 and G 7. A is first reached at 4, and G at 9.
const GRAPH: &str = "S A 4\nS B 1\nB A 2\nA C 1\nB D 5\nA G 6\nC G 3
h(S) = 5\nh(A) = 3\nh(B) = 5\nh(C) = 3\nh(D) = 9\nh(G) = 0";

fn with<T>(algorithm: Algorithm, ask: impl Fn(&Problem, &Record) -> T) -> T {
    let reading = graphs::read(GRAPH, &Options::default(), &Limits::NONE).unwrap();
    let [start, goal] = ["S", "G"].map(|name| reading.graph.find(name).unwrap());
    let goals = [goal];
    let problem = Problem::new(&reading, algorithm, start, &goals);
    ask(&problem, &problem.solve().unwrap())
}

/// Rows are parted by commas, and `-` is an empty cell.
fn marked(algorithm: Algorithm, table: &str) -> (Vec<(usize, Column)>, String) {
    let row = |row: &str| {
        let mut cells = row.split_whitespace().map(|cell| cell.replace('-', ""));
        std::array::from_fn(|_| cells.next().unwrap_or_default())
    };
    let rows: Vec<Row> = table.split(',').map(row).collect();
    let marks = with(algorithm, |problem, record| mark(problem, record, &rows).unwrap());
    (marks.slips.iter().map(|slip| (slip.row + 1, slip.column)).collect(), marks.words())
}

#[test]
fn the_key_of_every_search_is_right_and_any_one_wrong_number_is_found_in_its_cell() {
    let plain = course::ALGORITHMS.map(|algorithm| (algorithm, Variant::Plain));
    let others =
        [(AStar, Variant::Inconsistent), (AStar, Variant::Ties), (Dijkstra, Variant::Negative)];
    for (algorithm, variant) in plain.into_iter().chain(others) {
        for exercise in set(algorithm, variant, 7, 3) {
            let (problem, key, code) = (exercise.problem(), exercise.key(), exercise.code);
            let ids: Vec<_> = match algorithm {
                BellmanFord => key.answers().into_iter().flatten().collect(),
                _ => (1..=key.steps()).filter_map(|step| key.trace.expanded_path(step)).collect(),
            };
            let row = |&id: &u32| {
                let (path, graph) = (key.trace.relaxation(id), problem.graph);
                let [g, f] =
                    [path.cost, path.cost + key.estimate(path.node)].map(|it| graph.text(it));
                [
                    graph.name(path.node).into(),
                    path.from.map_or("", |it| graph.name(it)).into(),
                    g,
                    f,
                ]
            };
            let rows: Vec<Row> = ids.iter().map(row).collect();
            assert_eq!(
                mark(&problem, &key, &rows).unwrap().words(),
                "Right, in every cell.",
                "{code}"
            );
            assert!(!mark(&problem, &key, &rows[..1]).unwrap().is_finished, "{code}");
            let column = *Column::of(&problem).last().unwrap();
            for at in
                (0..rows.len()).filter(|_| column != Column::Parent && algorithm != BellmanFord)
            {
                let mut wrong = rows.clone();
                wrong[at][column as usize] = "77".into();
                let first = mark(&problem, &key, &wrong).unwrap().slips.remove(0);
                assert_eq!((first.row, first.column), (at, column), "{code}: {}", first.words);
            }
        }
    }
}

#[test]
fn a_slip_that_is_carried_forward_counts_once() {
    // A is written as 2, and C, G and the order all follow from that.
    let (slips, words) = marked(Dijkstra, "S - 0, B S 1, A B 2, C A 3, G C 6");
    assert_eq!(slips, [(3, Column::G)]);
    assert!(words.starts_with("Row 3: you have B at 1, and its edge to A costs 2, so g is 3 and not 2. That is the only slip"), "{words}");
    // C is written as 7, and so waits for D.
    assert_eq!(marked(Dijkstra, "S - 0, B S 1, A B 3, D B 6, C A 7, G A 9").0, [(5, Column::G)]);
    // D is forgotten altogether.
    let (slips, words) = marked(Dijkstra, "S - 0, B S 1, A B 3, C A 4, G C 7");
    assert_eq!(slips, [(5, Column::Vertex)]);
    assert!(words.contains("D is waiting with g = 6, which is lower than G’s 7"), "{words}");
    assert_eq!(
        marked(Dijkstra, "S - 0, B S 1, A B 2, C A 4, D B 6, G C 7").0,
        [(3, Column::G), (4, Column::G)]
    );
}

#[test]
fn a_cell_that_cannot_be_right_is_told_why() {
    for (algorithm, table, words) in [
        (Dijkstra, "S - 0, B - 1", "Row 2: say which vertex B was reached from."),
        (Dijkstra, "S - 0, B S one", "Row 2: “one” is not a number."),
        (Dijkstra, "S - 0, B S 1, A C 3", "Row 3: C has not been expanded yet"),
        (Dijkstra, "S - 0, B S 1, B S 1", "Row 3: B has been expanded already"),
        (AStar, "S - 0 5, B S 1 7", "Row 2: f is g + h, which for B is 1 + 5 = 6."),
        (BreadthFirst, "S, B S", "Row 2: the search expands A, which is ahead of B"),
        (Dijkstra, "S - 0, B S 1", "Right so far. The search goes on."),
    ] {
        assert!(marked(algorithm, table).1.starts_with(words), "{}", marked(algorithm, table).1);
    }
}

#[test]
fn a_known_mistake_is_named_in_a_table() {
    for (table, mistake) in [
        ("S - 0, B S 1, A S 4, C A 5, D B 6, G A 10", "ignores a cheaper way"),
        ("S - 0, B S 1, A S 3, C A 4, D B 6, G A 7", "keeps its old parent"),
        ("S - 0, B S 1, A B 3, G A 9", "stops as soon as it sees the goal"),
    ] {
        assert!(marked(Dijkstra, table).1.contains(mistake), "{}", marked(Dijkstra, table).1);
    }
}

#[test]
fn a_known_mistake_in_an_order_is_named_and_not_excused() {
    for (typed, mistake) in [("S B A G", "stops as soon as it sees the goal"), ("S A G", "")] {
        let marking = with(AStar, |problem, record| mark_order(problem, record, typed).unwrap());
        let appeal = marking.appeal.unwrap();
        assert!(matches!(marking.grade, Grade::WrongAt(_)) && marking.excuse.is_none());
        assert!(
            appeal.starts_with("Your answer is that of a search which") && appeal.contains(mistake),
            "{appeal}"
        );
    }
}
