//! One check's state: what has run, and what has gone wrong.

use super::{
    answer::{Answer, Habit},
    mistakes::{Seen, Suspects},
    probes::Probe,
    report::{Finding, Tally},
    runner::{End, Job, Outcome, Program, Runner, Stopped},
    search::CutShort,
    speed::Speed,
};
use crate::{contract::Problem, text::Message};

/// Short, because an endless loop that allocates would soon fill the tab's memory.
pub const LIGHT_LIMIT_MS: f64 = 1000.0;
/// What it costs us to make and send one byte of input, so that long inputs use up a budget too.
pub const MS_PER_BYTE: f64 = 0.0001;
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
    pub blamed_test_call: Option<u32>,
}

impl Failure {
    /// The failure that `outcome` is, if it is one.
    pub fn of(probe: &Probe, outcome: &Outcome, light: bool, limit_ms: f64) -> Option<Self> {
        let finding = match outcome.end {
            _ if outcome.reordered.is_some() => Finding::Order,
            End::Returned if !outcome.answers(&probe.expected) => Finding::WrongAnswer,
            End::Returned if outcome.reads_unset => Finding::Unset,
            End::Returned => return None,
            End::Syntax | End::NoFunction | End::ReadInput => Finding::CannotRun,
            End::MissingPackage => Finding::Unavailable,
            End::RuntimeStopped => Finding::RuntimeStopped,
            End::Catch => Finding::Catch,
            End::Heap if probe.is_vast_by_value() => Finding::Memory,
            End::Heap => Finding::Heap,
            End::RuntimeStack => Finding::Deep,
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
            blamed_test_call: None,
        })
    }

    /// Whether the inputs after this one would only meet the same limit of ours, or wait for the runtime to restart.
    fn is_dead_end(&self) -> bool {
        match self.finding {
            Finding::Unavailable | Finding::RuntimeStopped => true,
            Finding::Heap | Finding::Deep => self.light,
            _ => false,
        }
    }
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
    /// Whether a limit of ours has ended the check.
    pub is_at_dead_end: bool,
    /// The first stage that ran too few of its inputs.
    pub cut_short: Option<CutShort>,
    /// The inputs that the search stopped waiting for. Their growth decides whether the code is at fault.
    pub unfinished: Vec<Failure>,
    /// Whether the search has ended with no doubt about any answer.
    pub is_correct: bool,
    pub tallies: Vec<Tally>,
    pub speed: Speed,
    pub habit: Option<Habit>,
    pub most_prints: u32,
    /// What all runs have cost so far.
    pub spent_ms: f64,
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
            is_at_dead_end: false,
            cut_short: None,
            unfinished: Vec::new(),
            is_correct: false,
            tallies: Vec::new(),
            speed: Speed::default(),
            habit: None,
            most_prints: 0,
            spent_ms: 0.0,
        }
    }

    /// Whether the code is broken in a way that makes its speed beside the point, or cannot be run any further.
    pub fn is_settled(&self) -> bool {
        self.is_at_dead_end || self.failure.as_ref().is_some_and(|failure| failure.finding < Finding::Slow)
    }

    pub fn passed(&self) -> usize {
        self.tallies.iter().map(|tally| tally.passed).sum()
    }

    async fn send(&mut self, job: Job) -> Result<Vec<Outcome>, Stopped> {
        let bytes: usize = job.inputs.iter().map(String::len).sum();
        let outcomes = self.runner.run(job).await?;
        self.spent_ms += bytes as f64 * MS_PER_BYTE + outcomes.iter().map(Outcome::cost_ms).sum::<f64>();
        Ok(outcomes)
    }

    /// Runs a job that has one input.
    pub async fn run_job(&mut self, job: Job) -> Result<Outcome, Stopped> {
        self.send(job).await?.pop().ok_or(Stopped)
    }

    /// Runs one [`batch`] of `probes`.
    pub async fn run(
        &mut self,
        program: Program,
        probes: &[Probe],
        limit_ms: f64,
    ) -> Result<Vec<Outcome>, Stopped> {
        self.send(self.job(program, probes, limit_ms)).await
    }

    pub fn job(&self, program: Program, probes: &[Probe], limit_ms: f64) -> Job {
        Job {
            program,
            inputs: batch(probes),
            limit_ms,
            light: self.light,
            activity: self.activity.clone(),
            progress: self.progress,
            ..Job::default()
        }
    }

    pub async fn run_one(
        &mut self,
        program: Program,
        probe: &Probe,
        limit_ms: f64,
    ) -> Result<Outcome, Stopped> {
        self.run_job(self.job(program, std::slice::from_ref(probe), limit_ms)).await
    }

    /// Learns from one of the learner's runs, and gives the failure that it is, if it is one.
    pub fn observe(&mut self, probe: &Probe, outcome: &Outcome, limit_ms: f64) -> Option<Failure> {
        self.most_prints = self.most_prints.max(outcome.prints);
        let failure = Failure::of(probe, outcome, self.light, limit_ms);
        if failure.as_ref().is_some_and(|failure| !failure.finding.is_fault()) {
            return failure;
        }
        let seen = match Answer::accepted(outcome) {
            Some(answer) => {
                self.habit = self.habit.or(answer.habit);
                Seen::Answer(answer.value)
            }
            None => match outcome.end {
                End::Returned => Seen::OtherValue,
                End::TimedOut => Seen::TimeOut,
                End::Memory | End::Heap => Seen::Crash,
                _ => Seen::OtherError,
            },
        };
        self.suspects.observe(probe, &seen);
        failure
    }

    /// Counts a run in the stage that is under way, unless it could not be judged, and keeps its failure.
    pub fn count(&mut self, failure: Option<Failure>) {
        if let Some(tally) = self.tallies.last_mut() {
            tally.run += usize::from(failure.as_ref().is_none_or(|failure| failure.finding.is_fault()));
            tally.passed += usize::from(failure.is_none());
        }
        self.keep(failure);
    }

    /// Keeps a failure if it is the gravest so far.
    pub fn keep(&mut self, failure: Option<Failure>) {
        let Some(failure) = failure else { return };
        self.is_at_dead_end |= failure.is_dead_end();
        let is_graver = |kept: &Failure| match failure.finding.cmp(&kept.finding) {
            std::cmp::Ordering::Equal => {
                (failure.finding < Finding::Slow || failure.finding.is_shrunk())
                    && failure.probe.rank() < kept.probe.rank()
            }
            order => order.is_lt(),
        };
        if self.failure.as_ref().is_none_or(is_graver) {
            self.failure = Some(failure);
        }
    }
}
