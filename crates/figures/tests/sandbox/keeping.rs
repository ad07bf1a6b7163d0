use figures::{
    kit::{
        drawing::{Drawing, Plan},
        figure::{Export, Figure},
        link,
    },
    pages::sandbox::{Command, Sandbox},
};
use pathcore::{
    Algorithm, Cell, Charge, Corners, Grid, Metric, MoveRange, Moves, Rules, Ties, Unit, Weight,
};
use proptest::{
    option,
    prelude::*,
    sample::{Index, select},
};

use crate::{drag, empty, fresh, opened, readout, seeded};

pub fn visit(link: &str) -> Sandbox {
    let mut sandbox = fresh();
    sandbox.open_link(link);
    sandbox
}

fn plan() -> impl Strategy<Value = Plan> {
    let algorithms = select(Algorithm::ON_GRIDS.to_vec());
    let ties = option::of(select(&Ties::ON_GRIDS[..])).prop_map(Option::unwrap_or_default);
    (option::of(algorithms), 0..5000, option::weighted(0.3, select(&Metric::ALL[..])), ties)
        .prop_map(|(algorithm, weight, metric, ties)| Plan {
            algorithm,
            weight: Weight::new(f64::from(weight) / 1000.0).unwrap(),
            metric,
            ties,
        })
}

pub fn drawing() -> impl Strategy<Value = Drawing> {
    let range =
        option::of((0..400).prop_map(|tenths| MoveRange::new(f64::from(tenths) / 10.0).unwrap()));
    let unit = (select(&[1, 1, 2, 3][..]), range, any::<bool>());
    let hexagons = option::weighted(0.4, select(&Moves::ALL[2..]));
    (on_squares(), option::of(unit), hexagons, any::<Index>()).prop_map(
        |(drawing, unit, moves, goal)| {
            let unit = unit.map_or(Unit::default(), |(size, range, nearest)| Unit {
                size,
                range,
                nearest,
            });
            let rules = drawing.grid.rules();
            let drawing = drawing
                .with_rules(Rules { moves: moves.unwrap_or(rules.moves), ..rules })
                .with_unit(unit);
            let anywhere = goal.index(drawing.cells() as usize) as u32;
            drawing.with_end(pathcore::End::Goal, anywhere).unwrap_or(drawing)
        },
    )
}

fn on_squares() -> impl Strategy<Value = Drawing> {
    let costs = prop_oneof![Just(1..=1_u32), Just(0..=9), Just(0..=1_000_000)];
    let cells = (2..24_u32, 1..20_u32, costs).prop_flat_map(|(width, height, costs)| {
        let cells =
            prop::collection::vec(prop::option::weighted(0.8, costs), (width * height) as usize);
        (Just(width), Just(height), cells)
    });
    let fences = prop::collection::vec(any::<(Index, bool)>(), 0..6);
    let search = (plan(), plan(), option::weighted(0.3, select(&Corners::ALL[..])));
    (cells, 0..3_u32, any::<[bool; 2]>(), any::<[Index; 2]>(), fences, search).prop_map(
        |(
            (width, height, mut costs),
            decimals,
            [eight, mean],
            ends,
            fences,
            (plan, rival, corners),
        )| {
            let ends = ends.map(|end| end.index(costs.len()) as u32);
            for end in ends {
                costs[end as usize].get_or_insert(1);
            }
            let fences: Vec<_> =
                (fences.iter().map(|(at, down)| (at.index(costs.len()) as u32, down)))
                    .map(|(at, &down)| (at, at + if down { width } else { 1 }))
                    .collect();
            let moves = if eight { Moves::Eight } else { Moves::Four };
            let rules = Rules { moves, charge: if mean { Charge::Mean } else { Charge::Enter } };
            let grid = Grid::with_decimals(width, height, costs, decimals, rules).unwrap();
            let [start, goal] = ends.map(|end| grid.cell(end));
            let grid = grid.with_corners(corners.unwrap_or_default());
            let drawing = Drawing::new(grid.with_fences(fences), start, &[goal]).unwrap();
            drawing
                .with(|setup| (setup.plan, setup.rival) = (plan, rival.algorithm.and(Some(rival))))
        },
    )
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn any_drawing_survives_a_link_and_then_a_file(drawing in drawing()) {
        let linked = visit(&drawing.stored());
        prop_assert_eq!(linked.drawing(), &drawing);
        let filed = opened(&linked.export(Export::File).unwrap());
        prop_assert_eq!(filed.drawing(), &drawing);
    }

    /// The checksum is made good again, so that the damage reaches the decoder.
    #[test]
    fn a_mutated_link_is_refused_or_drawn_and_never_panics(
        drawing in drawing(),
        changes in prop::collection::vec((0..24_usize, any::<u8>()), 1..4),
    ) {
        let version = drawing.stored()[..1].parse()?;
let mut bytes = link::unpack(link::open(version, &drawing.stored()).unwrap(), 1 << 20).unwrap();
        let length = bytes.len();
        for (at, byte) in changes {
            bytes[at % length] = byte;
        }
        let sandbox = visit(&link::seal(version, &link::pack(&bytes)));
        prop_assert_eq!(sandbox.view().alert.is_some(), sandbox.link().is_none());
    }

    #[test]
    fn any_text_is_opened_or_refused_with_the_drawing_left_alone(text in "[#. SG01,;+|\\-\n\r\tx]{0,80}|\\PC{0,40}") {
        let mut sandbox = fresh();
        sandbox.apply(Command::Open("any".into(), text));
        prop_assert_eq!(sandbox.view().alert.is_some(), sandbox.drawing() == fresh().drawing());
    }
}

#[test]
fn sixty_by_forty_random_cells_make_a_short_link() {
    let random = |at: u32| at.wrapping_mul(2_654_435_761).rotate_left(at % 31) % 3;
    let costs =
        (0..2400).map(|at| [Some(1), Some(5), None][if at < 2 { 0 } else { random(at) as usize }]);
    let grid = Grid::new(60, 40, costs, Rules::EIGHT_WAY).unwrap();
    let drawing = Drawing::new(grid, Cell::new(0, 0), &[Cell::new(1, 0)]).unwrap();
    assert!(drawing.link().unwrap().len() < 900);
}

#[test]
fn a_link_for_a_grid_past_the_limits_is_refused() {
    let side_5000 = [0x88, 0x27];
    let alert = visit(&link::seal(1, &link::pack(&[side_5000, side_5000].concat()))).view().alert;
    assert!(alert.unwrap().contains("bigger than the limits"));
}

#[test]
fn only_what_the_reader_makes_or_brings_is_an_edit_and_each_piece_stays_apart() {
    let mut sandbox = fresh();
    let stamp = |sandbox: &Sandbox| (sandbox.view().stamp.piece, sandbox.view().stamp.edits);
    sandbox.apply(Command::Weight(2.0));
    assert_eq!(stamp(&sandbox), (0, 0));
    drag(&mut sandbox, &[(5, 5), (7, 5)]);
    assert_eq!(stamp(&sandbox), (0, 1));
    sandbox.open_link(&empty().link().unwrap());
    assert_eq!(stamp(&sandbox), (1, 1));
    sandbox.apply(Command::Undo);
    assert_eq!(stamp(&sandbox), (0, 1));
    sandbox.apply(Command::Open("a.txt".into(), "S..\n..G\n".into()));
    assert_eq!(stamp(&sandbox), (2, 2));
}

/// Readers hold these. If this fails, their links and saved drawings no longer open.
#[test]
fn version_1_links_and_storage_still_open() {
    let stored = include_str!("../fixtures/sandbox-1.txt");
    let expected = [
        ("greedy", "2,7", "21,7", "cost 32.3"),
        ("dijkstra", "0,0", "2,1", "cost 4.75"),
        ("astar", "0,5", "2,3", "cost 12"),
    ];

    assert_eq!(stored.lines().count(), expected.len());
    for (link, expected) in stored.lines().zip(expected) {
        let sandbox = visit(link);
        let found = readout(&sandbox);
        assert_eq!((found.run, &*found.from, &*found.to, &*found.cost_text), expected);
    }
}

#[test]
fn a_version_3_link_opens_on_the_differences_of_a_comparison() {
    let view = visit(include_str!("../fixtures/sandbox-3.txt").trim()).view();
    assert!(view.differences && view.legend.starts_with("Grey cells"), "{}", view.legend);
}

#[test]
fn a_huge_drawing_stored_with_its_changes_still_opens() {
    let mut sandbox = visit(include_str!("../fixtures/stored-changes-1.txt").trim());
    while sandbox.view().busy {
        sandbox.tick(16.0);
    }
    let found = readout(&sandbox);
    assert_eq!((found.run, &*found.to, found.cost), ("dijkstra", "3,0", Some(7.0)));
}
