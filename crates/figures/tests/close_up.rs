//! The article's close-ups, worked as a reader works them.

use figures::{
    kit::{
        figure::Figure,
        pointer::{Phase, Pointer},
        run::RACERS,
    },
    pages::article::close_up::{CloseUp, Command, Spec},
};
use pathcore::Algorithm;
use proptest::{prelude::*, test_runner::RngSeed};

fn point(figure: &mut CloseUp, phases: &[Phase], column: u8, row: u8) {
    let [x, y] = [column, row].map(|cell| f32::from(cell) * 50.0 + 25.0);
    for &phase in phases {
        figure.point(Pointer {
            phase,
            board: 0,
            x,
            y,
            width: 400.0,
            height: 250.0,
            touch: true,
            id: 1,
        });
    }
}

/// Each waiting cell's name and number.
fn queue(figure: &CloseUp) -> Vec<(String, u32)> {
    let markup = figure.view().queue.to_string();
    let entry = |item: &str| {
        let (name, rest) = item.split_once("</span><b>").unwrap();
        (name.into(), rest.split_once('<').unwrap().0.parse().unwrap())
    };
    markup.split("<span>").skip(1).map(entry).collect()
}

#[test]
fn a_wall_can_be_dragged_but_not_on_to_an_end_and_can_be_put_back() {
    let mut figure = CloseUp::new(Spec { search: Algorithm::Dijkstra, step: 0 });
    let cost = |figure: &CloseUp| figure.view().runs[0].cost;
    assert_eq!(cost(&figure), Some(10.0));
    point(&mut figure, &[Phase::Down], 5, 2);
    point(&mut figure, &[Phase::Move], 5, 0);
    point(&mut figure, &[Phase::Move, Phase::Up], 7, 2);
    // Now over both hills: 1 + 3 + 5 + 3 + 1 + 1.
    assert_eq!((cost(&figure), figure.view().is_changed), (Some(14.0), true));
    figure.apply(Command::Reset);
    assert_eq!((cost(&figure), figure.view().is_changed), (Some(10.0), false));
}

#[test]
fn a_tie_is_explained_against_every_cell_that_shares_it() {
    let told = |step| CloseUp::new(Spec { search: Algorithm::AStar, step }).view().narration;
    // B1, C1 and A2 show the same sum and come earlier in reading order.
    let reason = "D2 is next: it ties on 10, and reads first of those with the lowest h.";
    assert!(told(8).ends_with(reason), "{}", told(8));
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 24, rng_seed: RngSeed::Fixed(5), failure_persistence: None, ..Default::default()
    })]

    #[test]
    fn the_list_is_in_order_and_its_first_cell_is_the_next_taken(
        taps in prop::collection::vec((0..8_u8, 0..5_u8), 0..12),
    ) {
        for search in RACERS {
            let mut figure = CloseUp::new(Spec { search, step: 0 });
            taps.iter().for_each(|&(x, y)| point(&mut figure, &[Phase::Down, Phase::Up], x, y));
            for step in 1..figure.view().player.length {
                let waiting = queue(&figure);
                prop_assert!(waiting.is_sorted_by_key(|entry| entry.1));
                if figure.view().narration.ends_with("is first in reading order.") {
                    let tied = waiting.iter().filter(|entry| entry.1 == waiting[0].1);
                    let first = tied.min_by_key(|(name, _)| (&name[1..], &name[..1]));
                    prop_assert_eq!(first, Some(&waiting[0]));
                }
                figure.player().seek(step);
                let told = figure.view().narration;
                prop_assert!(told.starts_with(&waiting[0].0), "{waiting:?} {told}");
            }
        }
    }
}
