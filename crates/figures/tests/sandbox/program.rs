use figures::{
    kit::figure::{Export, Figure},
    pages::sandbox::{Command, Lineup, Sandbox, UnitChange},
};
use pathcore::Algorithm;
use takehome::Language;

fn with_unit(change: UnitChange) -> Sandbox {
    let mut sandbox = super::empty();
    sandbox.apply(Command::Unit(change));
    sandbox
}

#[test]
fn the_program_is_for_the_unit_on_show() {
    let program = with_unit(UnitChange::Size(2)).export(Export::Program(Language::Python));
    assert!(program.unwrap().contains("SIZE = 2"));
}

#[test]
fn where_there_is_no_program_the_reason_and_the_way_out_are_given() {
    let mut jumping = super::empty();
    jumping.apply(Command::Algorithm(Lineup(Some(Algorithm::JumpPoints))));
    let mut wide = super::empty();
    wide.apply(Command::Width(201));
    for (sandbox, cause) in [
        (jumping, "not for jump"),
        (wide, "more than 200 cells"),
        (with_unit(UnitChange::HasRange(true)), "a movement range"),
        (with_unit(UnitChange::Nearest(true)), "the nearest cell"),
    ] {
        let note = sandbox.view().program.note;
        assert!(note.contains(cause) && note.contains("fourways solve"), "{note}");
        assert_eq!(sandbox.export(Export::Program(Language::Python)), None);
    }
}
