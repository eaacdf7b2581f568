//! One check's state: what has run, and what has gone wrong.

use super::{
    answer::{Answer, Habit},
    mistakes::{Seen, Suspects},
    probes::Probe,
    report::{Finding, Tally},
    runner::{End, Job, Outcome, Program, Runner, Stopped},
    speed::Series,
};
use crate::{contract::Problem, text::Message};

/// Short, because an endless loop that allocates would soon fill the tab's memory.
pub const LIGHT_LIMIT_MS: f64 = 1000.0;
const LEAST_PATIENCE_MS: f64 = 2000.0;
/// The least patience has room for a runtime that is this much slower than its language's own.
const COVERED_SLOWDOWN: f64 = 5.0;
/// What judges commonly allow a correctness test. Given much longer, JavaScript that allocates can crash the tab.
const MOST_PATIENCE_MS: f64 = 10_000.0;
const BATCH_INPUTS: usize = 100;
pub const BATCH_BYTES: usize = 200_000;

#[derive(Clone)]
pub struct Failure {
    pub probe: Probe,
    pub outcome: Outcome,
    pub finding: Finding,
    /// Whether it came from a light stage.
    pub light: bool,
    pub limit_ms: f64,
    /// The line of a leftover test call, if the failure goes away with it.
    pub spoiled_by: Option<u32>,
}

impl Failure {
    /// The failure that `outcome` is, if it is one.
    pub fn of(probe: &Probe, outcome: &Outcome, light: bool, limit_ms: f64) -> Option<Self> {
        let finding = match outcome.end {
            End::Returned if is_right(probe, outcome) => return None,
            End::Returned => Finding::WrongAnswer,
            End::Syntax | End::NoFunction | End::MissingPackage | End::ReadInput => Finding::CannotRun,
            _ if outcome.at_top_level => Finding::CannotRun,
            End::TimedOut if light => Finding::Endless,
            End::TimedOut => Finding::Slow,
            End::Memory if !light => Finding::Memory,
            End::Stack if !light => Finding::Deep,
            End::Recursion | End::Spread if !light => Finding::TooLarge,
            _ => Finding::Exception,
        };
        Some(Self {
            probe: probe.clone(),
            outcome: outcome.clone(),
            finding,
            light,
            limit_ms,
            spoiled_by: None,
        })
    }
}

fn is_right(probe: &Probe, outcome: &Outcome) -> bool {
    Answer::accepted(outcome).is_some_and(|answer| answer.value == probe.expected)
}

/// The arguments of as many of `probes` as make one batch: at least the first.
pub fn batch(probes: &[Probe]) -> Vec<String> {
    let mut bytes = 0;
    let mut inputs = Vec::new();
    for probe in probes.iter().take(BATCH_INPUTS) {
        inputs.push(probe.json.clone());
        bytes += probe.json.len();
        if bytes > BATCH_BYTES {
            break;
        }
    }
    inputs
}

pub struct Session<'a, R> {
    pub problem: &'static Problem,
    pub runner: &'a mut R,
    /// The learner's code, with its test calls or without.
    pub program: Program,
    pub activity: Message,
    pub progress: f64,
    /// Whether the inputs now being asked are those of a light stage, or shrunk from one.
    pub light: bool,
    pub suspects: Suspects,
    /// The gravest so far, and of those the smallest.
    pub failure: Option<Failure>,
    pub tallies: Vec<Tally>,
    pub series: Vec<Series>,
    pub habit: Option<Habit>,
    pub most_prints: u32,
    slowest_ms: f64,
}

impl<'a, R: Runner> Session<'a, R> {
    pub fn new(problem: &'static Problem, runner: &'a mut R, program: Program) -> Self {
        Self {
            problem,
            runner,
            program,
            activity: Message::default(),
            progress: 0.0,
            light: false,
            suspects: Suspects::new(problem),
            failure: None,
            tallies: Vec::new(),
            series: Vec::new(),
            habit: None,
            most_prints: 0,
            slowest_ms: 0.0,
        }
    }

    /// Whether the code is broken in a way that makes its speed beside the point.
    pub fn is_settled(&self) -> bool {
        self.failure.as_ref().is_some_and(|failure| failure.finding < Finding::Slow)
    }

    /// How long to wait for an input that is not light. Without efficiency tests, code that is slow gets longer.
    pub fn patience_ms(&self) -> f64 {
        let slowdown = self.runner.slowdown();
        let least_ms = LEAST_PATIENCE_MS * (slowdown / COVERED_SLOWDOWN).max(1.0);
        if self.problem.plan().efficiency_tests {
            return least_ms;
        }
        (self.slowest_ms * 100.0).clamp(least_ms, MOST_PATIENCE_MS * slowdown)
    }

    /// Runs one [`batch`] of `probes`.
    pub async fn run(
        &mut self,
        program: Program,
        probes: &[Probe],
        limit_ms: f64,
    ) -> Result<Vec<Outcome>, Stopped> {
        let job = Job {
            program,
            inputs: batch(probes),
            limit_ms,
            light: self.light,
            activity: self.activity.clone(),
            progress: self.progress,
        };
        self.runner.run(job).await
    }

    pub async fn run_one(
        &mut self,
        program: Program,
        probe: &Probe,
        limit_ms: f64,
    ) -> Result<Outcome, Stopped> {
        self.run(program, std::slice::from_ref(probe), limit_ms).await?.pop().ok_or(Stopped)
    }

    /// Learns from one of the learner's runs.
    pub fn observe(&mut self, probe: &Probe, outcome: &Outcome) {
        self.most_prints = self.most_prints.max(outcome.prints);
        let seen = match Answer::accepted(outcome) {
            Some(answer) => {
                self.habit = self.habit.or(answer.habit);
                self.slowest_ms = self.slowest_ms.max(outcome.ms);
                Seen::Answer(answer.value)
            }
            None => match outcome.end {
                End::Returned => Seen::OtherValue,
                End::TimedOut => Seen::TimeOut,
                End::Memory => Seen::Crash,
                _ => Seen::OtherError,
            },
        };
        self.suspects.observe(probe, &seen);
    }

    pub fn keep(&mut self, failure: Failure) {
        let is_graver = |kept: &Failure| match failure.finding.cmp(&kept.finding) {
            std::cmp::Ordering::Equal => {
                failure.finding < Finding::Slow && failure.probe.rank() < kept.probe.rank()
            }
            order => order.is_lt(),
        };
        if self.failure.as_ref().is_none_or(is_graver) {
            self.failure = Some(failure);
        }
    }
}
