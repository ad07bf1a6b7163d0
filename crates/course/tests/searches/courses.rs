//! Each preset against answers that its course's own code gave.

use course::{Grade, Preset, Problem};

use crate::words::{problem, read};

const ANSWERS: &str = include_str!("fixtures/answers.txt");

#[test]
fn every_preset_expands_what_its_course_does_and_finds_the_same_route() {
    for case in ANSWERS.split("\n\n").skip(1) {
        let (graph, answers) = case.split_once('\n').unwrap();
        let reading = read(&graph.replace("; ", "\n"));
        let names = |nodes: Vec<u32>| {
            nodes.into_iter().map(|node| reading.graph.name(node)).collect::<Vec<_>>().join(" ")
        };
        for answer in answers.lines() {
            let [course, algorithm, order, cost, route] =
                answer.split('\t').collect::<Vec<_>>()[..]
            else {
                panic!("{answer}")
            };
            let algorithm = algorithm.parse().unwrap();
            let rules = Preset::find(course).unwrap().rules(algorithm).unwrap();
            let problem = Problem { rules, ..problem(&reading, algorithm, &[]) };
            let record = problem.solve().unwrap();
            let context = format!("{course} {algorithm} on {graph}");
            assert_eq!(names(record.order().collect()), order, "{context}");
            assert_eq!(reading.graph.text(record.cost().unwrap()), cost, "{context}");
            // The 3rd edition's bidirectional search returns only a cost.
            assert!(route == "-" || names(record.route().to_vec()) == route, "{context}");
            assert_eq!(problem.mark(&record, order).unwrap().grade, Grade::Right, "{context}");
        }
    }
}
