//! DIMACS graphs and trips.

use pathcore::Graph;
use pathfiles::{
    Error, Options,
    graphs::{self, GraphFile, Limits, UNIT, dimacs},
};
use proptest::{prelude::*, test_runner::RngSeed};

fn read(text: &str) -> Result<GraphFile, Error> {
    graphs::read(text, &Options::default(), &Limits::NONE)
}

#[test]
fn a_header_that_counts_each_road_once_gets_a_note() {
    let GraphFile { graph, summary, .. } = read("p sp 2 1\na 1 2 5\na 2 1 5\n").unwrap();
    assert_eq!(graph.edges.len(), 2);
    assert!(summary.contains("Note that the header counts only 1"), "{summary}");
}

#[test]
fn arcs_alone_may_be_numbered_from_zero() {
    let GraphFile { graph, summary, .. } = read("a 0 2 5\na 2 1 5\n").unwrap();
    assert_eq!((graph.name(graph.edges[0].from), graph.vertices.len()), ("0", 3));
    assert!(summary.contains("numbered from 0"));
}

#[test]
fn a_refusal_names_its_cause() {
    for (text, cause) in [
        ("p sp 2 3\na 1 2 5\n", "cut off: it has 1 arc, and its header promises 3"),
        ("p sp 2 1\na 1 3 5\n", "Line 2, “a 1 3 5”, makes more vertices than the header's 2"),
        ("p sp 2 1\na 0 2 5\n", "makes more vertices"),
        ("p sp 2 1\na 1 2\n", "Line 2, “a 1 2”, is not an arc"),
        ("p sp 2 1\na 1 2 4294967296\n", "over the limit"),
        ("p sp 2 1\na 1 B 4\n", "“B” where a whole number belongs"),
        ("p sp 99999999999 1\n", "limit of 10,000,000 vertices"),
        ("p sp 0 0\n", "no vertices"),
    ] {
        let refusal = read(text).unwrap_err().to_string();
        assert!(refusal.contains(cause), "{refusal}");
    }
}

#[test]
fn trips_name_vertices_of_the_graph() {
    let graph = read("p sp 12 0").unwrap().graph;
    let trips = |text| dimacs::trips(text, &graph);
    assert_eq!(trips("c two\np aux sp p2p 2\nq 1 12\nq 10 2\n"), Ok(vec![[0, 11], [9, 1]]));
    assert!(trips("q 1 13").unwrap_err().to_string().contains("13, which is not a vertex"));
    assert!(trips("p aux sp p2p 2\nq 1 2").unwrap_err().to_string().contains("cut off"));
    assert!(trips("1 2").unwrap_err().to_string().contains("is not a trip"));
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

    #[test]
    fn what_is_written_reads_back_however_it_is_saved(
        mut arcs in prop::collection::vec((0..15_u32, 0..15_u32, any::<u32>()), 0..30),
        line_end in prop::sample::select(&["\n", "\r\n", " \n\n", "\r"][..]),
        gap in prop::sample::select(&[" ", "\t", "  "][..]),
    ) {
        arcs.sort_unstable();
        let arcs: Vec<_> = arcs.into_iter().map(|(from, to, weight)| (from, to, i64::from(weight) * UNIT)).collect();
        let network = Graph::from_arcs(15, arcs);
        let text = dimacs::write("a title", &network, |cost| cost / UNIT).replace(' ', gap).replace('\n', line_end);
        prop_assert_eq!(read(&text).unwrap().graph.network(), network);
    }
}
