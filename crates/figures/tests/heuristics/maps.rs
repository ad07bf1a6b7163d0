use figures::{
    kit::{
        atlas::{Atlas, Command},
        figure::Figure,
    },
    pages::heuristics::HeuristicsMap,
};

#[test]
fn landmarks_change_the_work_and_never_the_cost() {
    let mut atlas = Atlas::new(HeuristicsMap::Landmarks);
    for (count, expanded) in [(0, 6494), (8, 1232)] {
        atlas.apply(Command::Landmarks(count));
        let runs = atlas.view().runs;
        assert_eq!([runs[0].searched, runs[1].searched], [6494, expanded]);
        assert_eq!(runs[0].cost, runs[1].cost);
    }
}

#[test]
fn the_buttons_for_landmarks_stop_at_their_limits() {
    let mut atlas = Atlas::new(HeuristicsMap::Landmarks);
    for (count, limits) in [(0, [true, false]), (15, [false, false]), (16, [false, true])] {
        atlas.apply(Command::Landmarks(count));
        assert_eq!(atlas.view().facts.limits, limits);
    }
}

#[test]
fn a_weighted_route_keeps_within_its_bound() {
    let mut atlas = Atlas::new(HeuristicsMap::Weight);
    let cheapest = atlas.view().runs[0].cost.unwrap();
    for weight in [0.5_f64, 1.05, 1.2, 1.5, 2.0, 5.0] {
        atlas.apply(Command::Weight(weight));
        assert!(atlas.view().runs[0].cost.unwrap() <= cheapest * weight.max(1.0), "{weight}");
    }
}

/// Readers hold these, from when the figures were in the article.
#[test]
fn version_1_links_still_open() {
    let expected = [
        (HeuristicsMap::Saving, ["Denver to San Francisco, on elevation only", ""]),
        (HeuristicsMap::Weight, ["Corvallis to Jacksonville", "1.5"]),
        (HeuristicsMap::Landmarks, ["Jacksonville to Corvallis", "3 landmarks"]),
    ];
    let links = include_str!("../fixtures/article-1.txt").trim().split('&');
    for (link, (spec, expected)) in links.zip(expected) {
        let (mut atlas, link) = (Atlas::new(spec), link.split_once('=').unwrap().1);
        atlas.open_link(link);
        let view = atlas.view();
        assert_eq!([view.title, view.facts.setting], expected);
        assert_eq!(atlas.link().as_deref(), Some(link));
    }
}
