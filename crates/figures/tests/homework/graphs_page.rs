//! Links and kept work from the editor that the graphs page had.

use figures::{
    kit::{figure::Figure, link},
    pages::homework::{Command, Example, Homework},
};
use pathcore::{Algorithm, Graph, Query, Search};
use proptest::{prelude::*, test_runner::RngSeed};

use crate::reopened;

fn opened(link: &str) -> Homework {
    let mut homework = Homework::new(Example::Tie);
    homework.open_link(&format!("graph-{link}"));
    homework
}

fn sealed(text: &str) -> String {
    link::seal(1, &link::pack(text.as_bytes()))
}

#[test]
fn a_released_link_opens_with_the_straight_line_as_its_heuristic() {
    let mut homework = opened(include_str!("../fixtures/graph-link-1.txt").trim());
    let run = &homework.view().runs[0];
    assert_eq!((run.run, run.cost), ("dijkstra", Some(10.0)));
    // Its tunnel fools A*, as it did in the editor.
    homework.apply(Command::Algorithm(Algorithm::AStar));
    assert_eq!(homework.view().runs[0].verdict, "10% over the cheapest");
    assert!(
        homework.view().heuristic.unwrap().contains("from B it says 8, but the true cost is 3")
    );
}

#[test]
fn an_impossible_link_is_reported_and_not_opened() {
    for text in ["bfs\t0\t", "bfs\t0\t1\nv\t9\t9\t\tA", "bfs\t0\t\nv\t9\t9\t\tA\ne\t0\t7\t1\t2"] {
        let homework = opened(&sealed(text));
        assert!(homework.view().alert.unwrap().contains("damaged"));
        assert_eq!(homework.link(), None);
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 200, rng_seed: RngSeed::Fixed(7), failure_persistence: None, ..Default::default() })]

    #[test]
    fn any_drawn_graph_keeps_its_places_its_ends_and_its_search(
        names in prop::sample::subsequence(Vec::from_iter('A'..='Z'), 1..9),
        places in prop::collection::vec((23..457_u16, 23..307_u16), 8),
        roads in prop::collection::vec((0..8_u32, 0..8_u32, 0..40_i64, 1..3_u8), 0..12),
        (start, goal) in (0..8_u32, 0..8_u32),
        algorithm in prop::sample::select(&[Algorithm::DepthFirst, Algorithm::BreadthFirst, Algorithm::Dijkstra, Algorithm::AStar][..]),
    ) {
        let count = names.len() as u32;
        let (start, goal) = (start % count, goal % count);
        let mut text = format!("{}\t{start}\t{goal}", algorithm.id());
        for (name, (x, y)) in names.iter().zip(&places) {
            text += &format!("\nv\t{x}\t{y}\t\t{name}");
        }
        let (mut arcs, mut pairs) = (Vec::new(), Vec::new());
        for (from, to, tenths, ways) in roads {
            let (from, to) = (from % count, to % count);
            if from != to && !pairs.contains(&(from.min(to), from.max(to))) {
                pairs.push((from.min(to), from.max(to)));
                text += &format!("\ne\t{from}\t{to}\t{}\t{ways}", 100 * tenths);
                arcs.extend([(from, to, 100 * tenths), (to, from, 100 * tenths)].into_iter().take(ways.into()));
            }
        }
        // What the editor ran: 50 pixels cost 1, rounded down to the weights' last decimal place.
        arcs.sort();
        let grain = if arcs.iter().all(|arc| arc.2 % 1000 == 0) { 1000 } else { 100 };
        let straight_line = |node: u32| {
            let [one, other] = [node, goal].map(|it| places[it as usize]);
            let length = f64::from(one.0.abs_diff(other.0)).hypot(one.1.abs_diff(other.1).into());
            (20.0 * length) as i64 / grain * grain
        };
        let (graph, mut search) = (Graph::from_arcs(names.len(), arcs), Search::traced());
        let outcome = search.run(&graph, &straight_line, &Query::new(algorithm, start, [goal]))?;

        let mut homework = reopened(&opened(&sealed(&text)));
        homework.apply(Command::Answer(search.listener().order().map(|it| format!("{} ", names[it as usize])).collect()));
        let view = homework.view();
        let (run, picture) = (&view.runs[0], view.panes[0].picture.to_string());
        prop_assert_eq!((run.run, run.cost), (algorithm.id(), outcome.cost().map(|it| it as f64 / 1000.0)));
        prop_assert_eq!([run.from.clone(), run.to.clone()], [start, goal].map(|it| names[it as usize].to_string()));
        prop_assert_eq!(view.marking.unwrap().grade, "right", "{}", view.text);
        prop_assert_eq!(picture.matches("\"pill weight").count(), pairs.len());
        for (node, (x, y)) in places.iter().enumerate().take(names.len()) {
            let vertex = picture.split(&format!("data-spot=\"{node}\"")).nth(1).unwrap();
            let place = format!("translate({x}.0 {y}.0)");
            prop_assert!(vertex.split('>').next().unwrap().contains(&place));
        }
    }
}
