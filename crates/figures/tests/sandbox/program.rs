use figures::{
    kit::figure::{Export, Figure},
    pages::sandbox::{Command, Lineup},
};
use pathcore::Algorithm;
use takehome::Language;

#[test]
fn where_there_is_no_program_the_reason_and_the_way_out_are_given() {
    let mut jumping = super::empty();
    jumping.apply(Command::Algorithm(Lineup(Some(Algorithm::JumpPoints))));
    let mut wide = super::empty();
    wide.apply(Command::Width(201));
    for (sandbox, cause) in [(jumping, "not for jump"), (wide, "more than 200 cells")] {
        let note = sandbox.view().program.note;
        assert!(note.contains(cause) && note.contains("fourways solve"), "{note}");
        assert_eq!(sandbox.export(Export::Program(Language::Python)), None);
    }
}
