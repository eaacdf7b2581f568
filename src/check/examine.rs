//! A whole check, and the second one that test calls left in the code can make necessary.

use serde::Serialize;

use super::{
    repair::FailingInput,
    report::{Finding, Report},
    runner::{End, Program, Runner, Stopped},
    session::{Failure, Session},
    signature::{Misfit, Signature},
    speed::Lead,
    wording,
};
use crate::{contract::Problem, text::Message};

/// A report, and what the page can do next.
#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Checked {
    pub report: Report,
    /// Where the search for a faulty line starts, if one makes sense.
    failing_input: Option<FailingInput>,
    /// The input on which to step through the code, unless the code cannot start.
    step_input: Option<String>,
    /// Where to go from code that is slow or wrong.
    pub lead: Option<Lead>,
}

/// Checks the code as it stands. If its own test calls affect the failure, the code without them is checked too,
/// and they are blamed only if that has no fault to show. `signature` is absent where it could not be read.
pub async fn examine(
    problem: &'static Problem,
    signature: Option<&Signature>,
    runner: &mut impl Runner,
) -> Result<Checked, Stopped> {
    let mut session = Session::new(problem, runner, Program::Learner);
    let Some(mut failure) = session.find_failure().await? else {
        return Ok(session.checked(None, signature));
    };
    let Some(line) = failure.outcome.test_call.filter(|_| failure.finding < Finding::Memory) else {
        return Ok(session.checked(Some(failure), signature));
    };
    let without = session.run_one(Program::WithoutTestCalls, &failure.probe, failure.limit_ms).await?;
    let (with, in_test_call) = (&failure.outcome, failure.outcome.at_top_level && !without.at_top_level);
    if !in_test_call && (with.end, &with.text) == (without.end, &without.text) {
        return Ok(session.checked(Some(failure), signature));
    }
    let goes_away = Failure::of(&failure.probe, &without, failure.light, failure.limit_ms).is_none();
    failure.blamed_test_call = goes_away.then_some(line);
    let as_it_stands = session.checked(Some(failure), signature);

    let mut session = Session::new(problem, runner, Program::WithoutTestCalls);
    // A wrong answer that the test call causes is graver than slowness. A test call that is itself slow is not.
    let gravest_ignored = if in_test_call { Finding::Unavailable } else { Finding::Memory };
    let Some(own) = session.find_failure().await?.filter(|own| own.finding < gravest_ignored) else {
        return Ok(as_it_stands);
    };
    let hint = (own.finding != Finding::CannotRun).then(|| wording::test_call_left_out(line, in_test_call));
    let mut checked = session.checked(Some(own), signature);
    checked.report.hints.extend(hint);
    Ok(checked)
}

impl<R: Runner> Session<'_, R> {
    /// The gravest failure, shrunk.
    async fn find_failure(&mut self) -> Result<Option<Failure>, Stopped> {
        self.search().await?;
        self.measure().await?;
        let Some(mut failure) = self.failure.clone() else { return Ok(None) };
        self.announce();
        if failure.finding.is_shrunk() {
            self.light = failure.light;
            failure = self.minimise(failure).await?;
            self.failure = Some(failure.clone());
            self.announce();
        }
        self.sample(&failure).await?;
        Ok(Some(failure))
    }

    /// Tells the runner what is known. What the code does without its test calls may never be reported.
    pub fn announce(&mut self) {
        if self.program == Program::Learner {
            let known = self.graded(self.failure.as_ref(), false);
            self.runner.hear(&known);
        }
    }

    fn checked(self, failure: Option<Failure>, signature: Option<&Signature>) -> Checked {
        let passes_an_example = self.tallies.first().is_some_and(|examples| examples.passed > 0);
        let misfit = signature
            .zip(failure.as_ref())
            .and_then(|(signature, failure)| signature.misfit(self.problem, failure, passes_an_example));
        let mut checked = match misfit {
            None => self.graded(failure.as_ref(), true),
            Some(Misfit::Sure(report)) => {
                Checked { report: *report, failing_input: None, step_input: None, lead: None }
            }
            Some(Misfit::Possible(doubt)) => {
                let mut checked = self.graded(failure.as_ref(), true);
                let Message { en, ko } =
                    say!("{doubt} {summary}", "{doubt} {summary}", doubt, summary = checked.report.summary);
                checked.report.summary = Message { en: en.trim_end().into(), ko: ko.trim_end().into() };
                checked
            }
        };
        checked.report.hints.splice(..0, signature.and_then(Signature::which_ran));
        checked
    }

    fn graded(&self, failure: Option<&Failure>, has_ended: bool) -> Checked {
        let starts =
            failure.is_none_or(|failure| !matches!(failure.outcome.end, End::Syntax | End::NoFunction));
        let report = self.report(failure, has_ended);
        let example =
            report.example.as_ref().map(|example| example.miniature.as_ref().unwrap_or(&example.text));
        let input = example.map_or(self.problem.examples[0], String::as_str);
        Checked {
            failing_input: failure.and_then(FailingInput::of),
            step_input: starts.then(|| input.into()),
            lead: failure.and_then(|failure| self.lead(failure)),
            report,
        }
    }
}
