use figures::{
    kit::{
        figure::Figure,
        picture::{Shape, Surface},
    },
    pages::roads::{Meeting, Removal, Turning},
};
use serde_json::json;

use crate::{press, send, view};

#[test]
fn the_narration_says_stop_only_at_the_last_step() {
    let mut meeting = Meeting::new(());
    let length = meeting.player().view().length;
    for step in 0..=length {
        meeting.player().seek(step);
        let words = view(&meeting)["narration"].to_string();
        assert_eq!(words.contains("so stop"), step == length, "{words}");
    }
}

#[test]
fn a_removal_tells_of_its_shortcuts_and_witnesses() {
    let mut removal = Removal::new(());
    press(&mut removal, &["i"]);
    assert_eq!(
        view(&removal)["narration"],
        "I is gone. No shortcut is needed. G to H has a witness (G–H takes 3, against 6)."
    );
    press(&mut removal, &["a"]);
    assert_eq!(
        view(&removal)["narration"],
        "A is gone. C to D has no other way as quick, so it gets a shortcut of 2\u{a0}+\u{a0}4\u{a0}=\u{a0}6."
    );

    // Going back and choosing again forgets what came after.
    removal.player().seek(1);
    send(&mut removal, json!({"remove": 8}));
    send(&mut removal, json!({"remove": 1}));
    assert_eq!(view(&removal)["tally"], "2 of 10 removed · 1 shortcut");
}

#[test]
fn no_cost_hides_under_a_vertex_or_another_cost() {
    let by_hand =
        (0..1000).step_by(7).map(|code| [code / 100, code / 10 % 10, code % 10]).chain([[4, 6, 2]]);
    let orders = by_hand.map(|order| order.map(|node| json!({"remove": node})).to_vec());
    for commands in orders.chain([vec![json!("good")], vec![json!("bad")]]) {
        let mut removal = Removal::new(());
        commands.iter().for_each(|command| send(&mut removal, command.clone()));
        for (step, width) in (1..=removal.player().view().length).zip([340.0, 700.0].repeat(5)) {
            removal.player().seek(step);
            let scene = removal.scene(0, Surface { width, height: width * 0.625, dark: false });
            let labels: Vec<_> = scene
                .shapes
                .iter()
                .filter_map(|it| if let Shape::Label(it) = it { Some(it) } else { None })
                .collect();
            for (place, one) in labels.iter().enumerate() {
                let is_clear =
                    labels[..place].iter().all(|other| one.at.distance(other.at) > one.size * 1.2);
                assert!(is_clear, "{} at step {step} of {commands:?}", one.text);
            }
        }
    }
}

#[test]
fn only_a_search_over_roads_goes_round_the_block() {
    let mut turning = Turning::new(());
    for (over, ending) in [
        ("unsigned", "S–X–G takes 4"),
        ("junctions", "S–D–G takes 15"),
        ("roads", "S–X–A–B–C–X–G takes 10"),
    ] {
        send(&mut turning, json!({"over": over}));
        turning.player().finish();
        let narration = view(&turning)["narration"].to_string();
        assert!(narration.contains(ending), "{narration}");
    }
}
