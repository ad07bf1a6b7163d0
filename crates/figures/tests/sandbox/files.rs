use figures::{
    kit::{
        drawing::file::Level,
        figure::{Export, Figure},
        overrule::Overrule,
    },
    pages::sandbox::{Command, Sandbox},
};

use crate::{drag, fresh, opened, readout};

const MAP: &str = include_str!("../../../pathfiles/tests/inputs/glade.map");
const TRIPS: &str = include_str!("../../../pathfiles/tests/inputs/glade.map.scen");

fn open(sandbox: &mut Sandbox, name: &str, text: &str) -> (String, String) {
    sandbox.apply(Command::Open(name.into(), text.into()));
    (readout(sandbox).from, readout(sandbox).to)
}

#[test]
fn edits_outlast_another_reading_of_the_file() {
    let mut sandbox = opened("#######\n#.....#\n#.....#\n#######\n");
    drag(&mut sandbox, &[(3, 1)]);
    let (before, piece) = (readout(&sandbox), sandbox.view().stamp.piece);
    let doubts = &sandbox.drawing().account.as_ref().unwrap().doubts;
    let is_swap = |(label, _): &(String, _)| label.starts_with("Swap");
    let swap = doubts
        .iter()
        .enumerate()
        .find_map(|(at, doubt)| Some((at, doubt.alternatives.iter().position(is_swap)?)));
    let (doubt, index) = swap.unwrap();
    sandbox.apply(Command::Overrule(Overrule::Alternative(doubt, index)));
    assert_eq!(sandbox.drawing().grid.terrain(10), None);
    let after = readout(&sandbox);
    assert_eq!((after.from, after.to, after.cost), (before.to, before.from, Some(5.0)));
    assert_eq!(sandbox.view().stamp.piece, piece);
}

#[test]
fn scenarios_steer_their_own_map_and_no_later_one() {
    let usual = open(&mut fresh(), "other.map", MAP);
    let mut sandbox = fresh();
    open(&mut sandbox, "glade.map.scen", TRIPS);
    assert_ne!(open(&mut sandbox, "glade.map", MAP), usual);
    assert_eq!(open(&mut sandbox, "other.map", MAP), usual);
    assert!(sandbox.view().scenario.is_none());

    assert_ne!(open(&mut sandbox, "glade.map.scen", TRIPS), usual);
    sandbox.apply(Command::CloseScenarios);
    assert_eq!(open(&mut sandbox, "glade.map", MAP), usual);
}

#[test]
fn a_level_is_left_to_the_picker_and_edits_outlast_another_pick() {
    let mut sandbox = fresh();
    let before = sandbox.drawing().clone();
    sandbox.apply(Command::Open("a.tmx".into(), "<map width=\"2\">\n1,2\n3,4\n</map>".into()));
    assert!(sandbox.view().for_picker.is_some() && *sandbox.drawing() == before);

    let pick = |sandbox: &mut Sandbox, row: &str| {
        let text = format!("fourways grid 1\nsize 4x3\nsymbols\n....\n{row}\n....\nend\n");
        let level =
            Level { ticket: 1, picks: 1, sentence: "Read as tiles.".into(), has_art: false };
        sandbox.apply(Command::OpenLevel("a.tmx".into(), text, level));
    };
    pick(&mut sandbox, ".#..");
    drag(&mut sandbox, &[(3, 0)]);
    pick(&mut sandbox, "..#.");
    let walls = (0..12).filter(|&node| sandbox.drawing().grid.terrain(node).is_none());
    assert_eq!(walls.collect::<Vec<_>>(), [3, 6]);
    assert_eq!(sandbox.view().runs.len(), 1);
    assert!(sandbox.view().reading.unwrap().summary.starts_with("a.tmx: Read as tiles. The start"));

    let mut reloaded = fresh();
    reloaded.open_link(&sandbox.export(Export::Work).unwrap());
    let text = "fourways grid 1\nsize 4x3\nsymbols\n....\n..#.\n....\nend\n";
    let level = Level { ticket: 1, picks: 1, sentence: "Read as tiles.".into(), has_art: false };
    reloaded.apply(Command::RecallLevel("a.tmx".into(), text.into(), level));
    assert!(reloaded.drawing() == sandbox.drawing() && !reloaded.view().can_undo);
    pick(&mut reloaded, "....");
    let walls = (0..12).filter(|&node| reloaded.drawing().grid.terrain(node).is_none());
    assert_eq!(walls.collect::<Vec<_>>(), [3]);
}
