//! The whole of a check: load the code, try it, diagnose it and shrink its failure.

use crate::{
    Ending, Failure, Form, Program, Refusal, Reply, Report, Subject,
    diagnosis::diagnose,
    evidence::Evidence,
    runner::{Mailbox, Runner},
    shrink, suite,
    symptom::{Symptom, Trial},
};

pub async fn examine(program: Program, mailbox: Mailbox) -> Result<Report, Refusal> {
    let mut runner = Runner::new(mailbox, program.source.clone());
    let Reply { ending, printed, line, .. } = runner.load().await;
    let functions = match ending {
        Ending::Loaded(functions) => functions,
        Ending::Raised(kind, message) if kind != "MemoryError" => {
            return Err(Refusal { printed, ..Refusal::on_loading(&kind, &message, line) });
        }
        _ => return Ok(Report::on_loading(&ending, line, printed)),
    };

    let subjects = program.subjects(&functions)?;
    let (mut passes, mut remembers) = (Vec::new(), false);
    for &subject in &subjects {
        let mut trials = Vec::new();
        let cases = suite::cases(subject.form);
        let count = cases.len();
        for case in cases {
            trials.extend(runner.run(subject, case).await);
        }
        if subjects.len() > 1 && trials.iter().all(is_unwritten) {
            continue;
        }
        if let Some(refusal) = wrong_type(subject, &trials) {
            return Err(refusal);
        }
        let evidence = Evidence::new(subject, trials);
        let Some(diagnosis) = diagnose(&evidence) else {
            if let Some(trial) = evidence.trials.iter().find(|trial| trial.answer.len() > 2) {
                remembers |= runner.remembers(subject, &trial.case).await;
            }
            passes.push((evidence, count));
            continue;
        };
        runner.begin_shrinking();
        let trial = shrink::smallest(&mut runner, &evidence, diagnosis.symptom).await;
        let trial = trial.expect("a diagnosis rests on a trial");
        let failure = Failure::new(&program, &evidence, diagnosis, &trial);
        return Ok(Report::failed(&evidence, failure, printed + &trial.reply.printed));
    }
    let report = Report::passed(&passes, printed, remembers);
    report.ok_or(Refusal::new("None of the searches is written yet."))
}

/// Berkeley's file comes with a stub for each search, which raises an error or exits.
fn is_unwritten(trial: &Trial) -> bool {
    let stubs = ["NotImplementedError", "SystemExit"];
    matches!(&trial.reply.ending, Ending::Raised(kind, _) if stubs.contains(&kind.as_str()))
}

/// Code that never returns a route has not gone wrong so much as been asked the wrong question.
fn wrong_type(subject: Subject, trials: &[Trial]) -> Option<Refusal> {
    let mut journeys = trials.iter().rev().filter(|trial| trial.is_journey());
    let Reply { ending: Ending::ReturnedOther(what), printed, .. } = &journeys.next()?.reply else {
        return None;
    };
    let wanted = match subject.form {
        Form::Graph => "a list of the names from start to goal",
        Form::Grid => "a list of the (row, column) cells from start to goal",
        Form::Problem => "a list of actions",
    };
    let says = format!("{} returns {what}, where it should return {wanted}.", subject.function());
    let is_always = journeys.all(|trial| trial.symptom == Some(Symptom::WrongType));
    is_always.then(|| Refusal { printed: printed.clone(), ..Refusal::new(says) })
}
