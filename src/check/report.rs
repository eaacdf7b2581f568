//! What a check found, ready to show.

use serde::Serialize;

use super::{
    answer::Answer,
    grades::Grades,
    mistakes::Cause,
    probes::Probe,
    runner::{End, Outcome, Runner},
    session::{Failure, Session},
    speed::Chart,
    unjudged, wording,
};
use crate::{
    text::{Message, Text, shorten},
    value::{Arg, Type},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum Verdict {
    Correct,
    Wrong,
    Error,
    Slow,
    /// No fault was found, but something could not be judged here.
    Incomplete,
}

/// What went wrong, or could not be judged. Where there are several, the report gives the first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum Finding {
    /// It fails whatever the input.
    CannotRun,
    WrongAnswer,
    Exception,
    Endless,
    Memory,
    Slow,
    /// A large input passes Python's recursion limit or a call's arguments, or several kinds overflow the stack.
    TooLarge,
    /// It needs a package, or a part of its language, that we lack.
    Unavailable,
    RuntimeStopped,
    /// The result changes with an order that the judge's library may choose otherwise.
    Order,
    /// The answer is right, but changes with the value of a variable that was given none.
    Unset,
    Catch,
    Heap,
    /// It overflows this browser's stack, which may be smaller than the judge's.
    Deep,
    /// A large input takes too long here, and smaller ones do not show that the code is the cause.
    Undecided,
    /// A stage ran out of time after too few of its inputs.
    CutShort,
    /// The learner ended the check.
    Stopped,
}

impl Finding {
    fn verdict(self) -> Verdict {
        match self {
            Self::WrongAnswer => Verdict::Wrong,
            Self::CannotRun | Self::Exception | Self::Memory | Self::TooLarge => Verdict::Error,
            Self::Endless | Self::Slow => Verdict::Slow,
            Self::Unavailable
            | Self::RuntimeStopped
            | Self::Order
            | Self::Unset
            | Self::Catch
            | Self::Heap
            | Self::Deep
            | Self::Undecided
            | Self::CutShort
            | Self::Stopped => Verdict::Incomplete,
        }
    }

    /// Whether it is the code's, and not a limit of ours.
    pub(super) fn is_fault(self) -> bool {
        self.verdict() != Verdict::Incomplete
    }

    /// Whether the code runs, and is at fault.
    pub(super) fn is_fault_in_run(self) -> bool {
        self.is_fault() && self != Self::CannotRun
    }

    /// Whether it takes too much time or memory.
    pub(super) fn is_costly(self) -> bool {
        matches!(self, Self::Memory | Self::Slow)
    }

    /// Whether a smaller input may show it as well, and quickly.
    pub(super) fn is_shrunk(self) -> bool {
        matches!(self, Self::WrongAnswer | Self::Exception | Self::Order | Self::Unset | Self::Catch)
    }

    /// Whether it would be the same on any input.
    fn needs_no_input(self) -> bool {
        matches!(self, Self::CannotRun | Self::Unavailable)
    }
}

#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Report {
    pub verdict: Verdict,
    pub finding: Option<Finding>,
    pub title: Message,
    /// Empty where the title and the input say it all.
    pub summary: Message,
    /// Absent where the code could not run at all.
    pub grades: Option<Grades>,
    /// The runtime's own words.
    pub error: Option<String>,
    /// The line of the learner's code to look at.
    pub line: Option<u32>,
    pub printed: String,
    pub example: Option<Example>,
    /// The one modelled mistake that explains every answer, if there is exactly one.
    pub cause: Option<Cause>,
    pub hints: Vec<Message>,
    /// Notes on the check, and not on the code.
    pub asides: Vec<Message>,
    pub chart: Option<Chart>,
    pub tallies: Vec<Tally>,
}

#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Example {
    /// The input as the playground reads it.
    pub text: String,
    /// A short input of the same kind, where this one is too long to watch.
    pub miniature: Option<String>,
    pub params: Vec<Field>,
    pub expected: Field,
    pub returned: Option<String>,
}

/// A value as the judge's "add a test case" form wants it, and as we show it.
#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Field {
    pub name: &'static str,
    pub value: String,
    pub shown: String,
}

#[derive(Clone, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Tally {
    pub name: Text,
    pub run: usize,
    pub passed: usize,
}

const SHOWN: usize = 160;

impl Report {
    /// One that has only its headline so far.
    pub(super) fn new(finding: Option<Finding>, title: Message, summary: Message) -> Self {
        Self {
            verdict: finding.map_or(Verdict::Correct, Finding::verdict),
            finding,
            title,
            summary,
            grades: None,
            error: None,
            line: None,
            printed: String::new(),
            example: None,
            cause: None,
            hints: Vec::new(),
            asides: Vec::new(),
            chart: None,
            tallies: Vec::new(),
        }
    }
}

impl Field {
    fn new(name: &'static str, kind: Type, arg: &Arg) -> Self {
        let value = arg.literal();
        let rows = if kind.depth > 1 { value.replace("], ", "],\n ") } else { value.clone() };
        Self { name, shown: shorten(&rows, SHOWN), value }
    }
}

impl Example {
    pub(super) fn new(probe: &Probe) -> Self {
        let problem = probe.input.problem;
        let params = problem.params.iter().zip(probe.input.case.args());
        Self {
            text: probe.input.text(),
            miniature: None,
            params: params.map(|(param, arg)| Field::new(param.name, param.kind, &arg)).collect(),
            expected: Field::new("result", problem.answer, &probe.expected),
            returned: None,
        }
    }

    /// With what the code returned, if it did.
    pub(super) fn of_run(probe: &Probe, outcome: &Outcome) -> Self {
        let text = shorten(&outcome.text, SHOWN);
        let returned = match outcome.type_name.as_ref().filter(|_| outcome.text.starts_with('[')) {
            Some(name) if Answer::accepted(outcome).is_none() => format!("{name}({text})"),
            _ => text,
        };
        Self { returned: (outcome.end == End::Returned).then_some(returned), ..Self::new(probe) }
    }
}

/// The runtime's own words, if the run ended with any.
pub(super) fn error_of(outcome: &Outcome) -> Option<String> {
    let is_quiet = matches!(outcome.end, End::Returned | End::MissingPackage) || outcome.text.is_empty();
    (!is_quiet).then(|| shorten(&outcome.text, 400))
}

impl<R: Runner> Session<'_, R> {
    /// With no failure, a check that `has_ended` has passed, unless a stage was cut short.
    pub fn report(&self, failure: Option<&Failure>, has_ended: bool) -> Report {
        let passed = self.passed();
        let (finding, (title, summary)) = match (failure, &self.cut_short) {
            (Some(failure), _) => {
                let headline = self.speed.headline(failure);
                (Some(failure.finding), headline.unwrap_or_else(|| wording::headline(failure, passed)))
            }
            _ if !has_ended => (Some(Finding::Stopped), unjudged::stopped(passed, self.is_correct)),
            (None, Some(stage)) => (Some(Finding::CutShort), unjudged::cut_short(stage, passed)),
            (None, None) => (None, wording::all_passed()),
        };
        let mut report = Report::new(finding, title, summary);
        report.hints.extend(failure.and_then(wording::hint));
        report.asides.extend(failure.and_then(wording::origin));
        report.asides.extend(self.speed.forecast_note(finding));
        if !finding.is_some_and(Finding::needs_no_input) {
            report.grades = Some(self.grades(finding));
            report.tallies.clone_from(&self.tallies);
        }
        if finding.is_none_or(|finding| finding >= Finding::Slow) {
            report.chart = self.speed.chart(finding);
            report.hints.extend(self.habit.map(wording::habit));
        }
        report.hints.extend(wording::prints(self.most_prints));
        if let Some(failure) = failure {
            self.describe(&mut report, failure);
        }
        report
    }

    fn describe(&self, report: &mut Report, failure: &Failure) {
        if !failure.finding.needs_no_input() {
            let miniature = self.speed.miniature(failure).map(|small| small.input.text());
            report.example = Some(Example { miniature, ..Example::of_run(&failure.probe, &failure.outcome) });
        }
        let mut causes = self.suspects.causes();
        if causes.len() == 1 && failure.blamed_test_call.is_none() && failure.finding.is_fault_in_run() {
            report.cause = causes.pop();
        }
        let outcome = &failure.outcome;
        report.error = error_of(outcome);
        report.line = failure.blamed_test_call.or(outcome.line);
        report.printed.clone_from(&outcome.printed);
    }
}
