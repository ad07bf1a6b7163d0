//! A maze in text, kept in a link with the way that it was read.

use figures::{
    kit::{
        figure::Figure,
        link::{self, LinkError},
    },
    pages::maze::{Sample, Walkers, Written},
};
use pathcore::{Cell, Charge, Moves};
use pathfiles::{Format, Options, grids};

fn exported(written: &Written) -> String {
    let grids::GridFile { grid, start, goals, .. } = &written.read().unwrap();
    // The fixtures have what version 1 exported.
    let mut search = grids::SavedSearch::default();
    search.weight = Some(pathcore::Weight::ONE);
    grids::export(grid, *start, goals, search, None).replace("fourways grid 2", "fourways grid 1")
}

/// The first release took its 0s for floor, and found no wall. Today's reader cannot be told so.
const WALL_LESS: &str = include_str!("../../pathfiles/tests/cases/grids/zeros-open-corners.txt");

#[test]
fn links_of_version_1_keep_their_choices_and_are_written_again_as_version_2() {
    let fixtures = include_str!("fixtures/text-maze-links-1.txt").split("\n\n").skip(1);
    let mut changed = String::new();
    for fixture in fixtures {
        let [choices, link, grid] = fixture.splitn(3, '\n').collect::<Vec<_>>()[..] else {
            panic!()
        };
        let (source, caveat) = Written::from_link(link, usize::MAX).unwrap();
        let (again, none) = Written::from_link(&source.link(), usize::MAX).unwrap();
        assert_eq!((exported(&again), none), (exported(&source), None));
        let is_lost = caveat.unwrap().starts_with("The reading has changed");
        assert_eq!(is_lost, source.text == WALL_LESS, "{choices}: {:?}", source.text);
        if !is_lost && exported(&source).trim_end() != grid.trim_end() {
            changed += &format!("{choices}: {:?}\n", source.text);
        }
    }
    assert!(changed.is_empty(), "{changed}");
}

#[test]
fn the_page_says_that_an_old_choice_is_lost_until_the_text_changes() {
    let payload = [&[1, 0], WALL_LESS.as_bytes()].concat();
    let mut walkers = Walkers::new(Sample::Hashes);
    let says_so = |walkers: &Walkers| walkers.view().reading.summary.contains("has changed");
    walkers.open_link(&link::seal(1, &link::pack(&payload)));
    assert!(says_so(&walkers));
    walkers.open_link(&Written::from(WALL_LESS).link());
    assert!(!says_so(&walkers));
}

fn with_every_option() -> Written {
    let mut options = Options::default();
    (options.format, options.cell_width) = (Some(Format::Numbers), Some(2));
    (options.wall, options.start, options.goal) =
        (Some("=#".into()), Some("🐭".into()), Some("".into()));
    (options.from, options.to) = (Some(Cell::new(1, 2)), Some(Cell::new(30, 4)));
    (options.moves, options.charge) = (Some(Moves::Eight), Some(Charge::Mean));
    (options.labels, options.decimal_comma, options.odd_ends) =
        (Some(true), Some(true), Some(false));
    options.lines = Some(2..=9);
    Written { text: "\nwall=x\r\n\nno maze at all".into(), options }
}

#[test]
fn links_of_version_2_still_open() {
    let link = include_str!("fixtures/text-maze-link-2.txt").trim();
    assert_eq!(Written::from_link(link, 100), Ok((with_every_option(), None)));
}

#[test]
fn any_text_and_its_options_survive_a_link() {
    let long =
        Written { text: (0..9000).map(|at| format!("{at},")).collect(), ..Written::default() };
    for written in [with_every_option(), Written::default(), long.clone()] {
        assert_eq!(Written::from_link(&written.link(), usize::MAX), Ok((written, None)));
    }
    assert_eq!(Written::from_link(&long.link(), 1000), Err(LinkError::TooBig));
}

#[test]
fn a_link_with_an_unknown_option_or_version_is_refused() {
    let open = |version, payload: &str| {
        Written::from_link(&link::seal(version, &link::pack(payload.as_bytes())), 100)
    };
    assert_eq!(open(2, "moves=5\n\nS.G"), Err(LinkError::Damaged));
    assert_eq!(open(3, "\nS.G"), Err(LinkError::TooNew));
}
