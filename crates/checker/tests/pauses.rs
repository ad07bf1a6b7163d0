//! A busy machine, or a tab in the background, may hold up any one run. That is no fault of the code.

use checker::{
    Check, Ending, Function, Language, Program, Reply, Request, Step,
    model::{Model, Order, Revisit},
};
use pathcore::Algorithm;

fn reply(model: Model, request: Request) -> Reply {
    let Some(call) = request.call else {
        let parameters = ["graph", "start", "goal", "h"].map(String::from).into();
        return Ending::Loaded(vec![Function { name: "search".into(), parameters }]).into();
    };
    let (case, run) = (&call.input.0, model.follow(&call.input.0, Order::Unknown));
    Reply {
        looks: run.expansions.iter().map(|&node| node as i32).collect(),
        read_heuristic: true,
        ..Ending::Returned(run.route.iter().map(|&node| case.name(node).into()).collect()).into()
    }
}

/// The verdict on a search, if the request of this number is held up.
fn verdict(model: Model, held_up: Option<usize>) -> String {
    let program = Program { language: Language::Python, source: String::new(), algorithm: None };
    let (mut check, mut answer, mut number) = (Check::new(program), None, 0);
    loop {
        answer = Some(match check.advance(answer) {
            Step::Ask(_) if Some(number) == held_up => Ending::Stalled.into(),
            Step::Ask(request) => reply(model, request),
            Step::Done(report) => return report.unwrap().says,
        });
        number += 1;
    }
}

#[test]
fn one_run_that_is_held_up_changes_no_verdict() {
    let right = Model::right(Algorithm::AStar);
    let wrong = Model { revisit: Revisit::Ignore, ..right };
    for (model, words) in [(wrong, "ignores a cheaper way"), (right, "was right")] {
        let usual = verdict(model, None);
        assert!(usual.contains(words), "{usual}");
        for held_up in [0, 1, 5, 20, 60, 150] {
            assert_eq!(verdict(model, Some(held_up)), usual, "request {held_up}");
        }
    }
}
