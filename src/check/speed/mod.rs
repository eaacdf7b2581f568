//! Efficiency: judges the code's growth from small sizes, then runs it on the largest that there is time for.
//!
//! A [`Ladder`] is one kind of input in growing sizes. `climb` runs the code up it, which gives a [`Curve`], and
//! `allowance` says whether that is too steep. `likeness` finds our approach with the nearest curves.

mod allowance;
mod chart;
mod climb;
mod curve;
mod ladder;
mod largest;
mod likeness;
mod memory;
mod stopped;
mod wording;

pub use chart::Chart;
pub use likeness::Lead;
pub use wording::duration;

use self::{
    allowance::Pace,
    climb::{Climb, Effort, RUNG_LIMIT_MS},
    curve::{Curve, Growth, Rung},
    ladder::Ladder,
    likeness::Sample,
    memory::Weight,
};
use super::{
    inputs,
    probes::Probe,
    report::{Finding, Tally},
    runner::{End, Outcome, Program, Runner, Stopped},
    search::SEARCH_SHARE,
    session::{Failure, Session},
};
use crate::text::Text;

/// The time that the code may run, all told, before no more of the largest inputs are tried.
const BUDGET_MS: f64 = 9000.0;
/// How long a run may take to fail again without our probes.
const RECURRING_MS: f64 = 8000.0;
/// The share of the progress bar that is left after the ladders.
const LARGEST_SHARE: f64 = 0.3;

/// Why the code is called slow, or greedy for memory, or why that is left open.
pub enum Evidence {
    Grows {
        theirs: Curve,
        ours: Curve,
        growth: Growth,
    },
    Holds(Ladder, Weight),
    /// A run was stopped far past its forecast: that of its turns if there is one, or else that of its time.
    Astray {
        stopped: Rung,
        forecast: Option<f64>,
    },
    /// A run was stopped, or would have to be, and nothing shows that the code is the cause.
    Open,
}

/// One kind of input, as far as it has been run.
#[derive(Clone)]
struct Climbed {
    curve: Curve,
    /// The largest size that has been answered, with our probes or without.
    answered: u64,
    has_failed: bool,
}

#[derive(Default)]
pub struct Speed {
    /// Of the gravest finding here.
    evidence: Option<(Finding, Evidence)>,
    climbed: Vec<Climbed>,
    /// How many kinds of input overflowed the stack.
    overflows: usize,
    sample: Sample,
}

impl<R: Runner> Session<'_, R> {
    pub async fn measure(&mut self) -> Result<(), Stopped> {
        let (problem, until_ms) = (self.problem, self.spent_ms + BUDGET_MS);
        self.light = false;
        if self.is_settled() {
            return Ok(());
        }
        self.tallies.push(Tally { name: Text("Large inputs", "큰 입력"), run: 0, passed: 0 });
        let families = [inputs::generated(problem), inputs::extremes(problem)].concat();
        let by_size = families.into_iter().map(|family| Ladder::by_size(problem, family));
        let by_value = self.unfinished.iter().filter_map(|unfinished| Ladder::by_value(&unfinished.probe));
        let ladders: Vec<Ladder> = by_value.chain(by_size).collect();
        for (index, ladder) in ladders.iter().enumerate() {
            self.begin(ladder, (1.0 - LARGEST_SHARE) * index as f64 / ladders.len() as f64);
            self.judge(ladder).await?;
            if self.has_failed_for_sure() {
                return Ok(());
            }
            self.announce();
        }
        for unfinished in std::mem::take(&mut self.unfinished) {
            if !self.has_failed_for_sure() {
                self.revisit(&unfinished).await?;
            }
        }
        for (index, ladder) in ladders.iter().enumerate() {
            if !self.has_failed_for_sure() {
                self.begin(ladder, 1.0 - LARGEST_SHARE * (1.0 - index as f64 / ladders.len() as f64));
                self.run_largest(index, until_ms - self.spent_ms).await?;
            }
        }
        self.blame_overflows();
        Ok(())
    }

    fn has_failed_for_sure(&self) -> bool {
        self.is_at_dead_end || self.failure.as_ref().is_some_and(|failure| failure.finding <= Finding::Slow)
    }

    fn begin(&mut self, ladder: &Ladder, share: f64) {
        self.activity = say!("Measuring: {kind}", "속도 측정: {kind}", kind = ladder.name);
        self.progress = SEARCH_SHARE + (1.0 - SEARCH_SHARE) * share;
    }

    async fn judge(&mut self, ladder: &Ladder) -> Result<(), Stopped> {
        let Climb { curve, runs } = self.climb(self.program, ladder, Effort::FULL).await?;
        let (mut stopped, mut has_failed) = (None, false);
        for (size, probe, outcome) in runs {
            match outcome.end {
                End::TimedOut => stopped = Some((size, probe, outcome)),
                _ if has_failed => {}
                _ => has_failed = self.take_profiled(&probe, outcome).await?,
            }
        }
        let is_at_top = curve.reached() == ladder.top;
        if !is_at_top && !self.is_settled() && self.allowance().suspects(&curve) {
            self.judge_suspect(&curve).await?;
        } else if let Some((size, probe, outcome)) = stopped {
            has_failed |= self.judge_stopped((size, &probe), outcome, &curve).await?;
        }
        self.speed.climbed.push(Climbed { answered: curve.reached(), curve, has_failed });
        Ok(())
    }

    /// Counts a profiled run, and tells whether it failed. Our probes may be the cause, so a failure must recur.
    async fn take_profiled(&mut self, probe: &Probe, mut outcome: Outcome) -> Result<bool, Stopped> {
        if Failure::of(probe, &outcome, false, RUNG_LIMIT_MS).is_some() {
            outcome = self.run_one(self.program, probe, RECURRING_MS).await?;
        }
        if outcome.end == End::TimedOut {
            self.conclude(Finding::Undecided, probe, None, Evidence::Open);
            return Ok(true);
        }
        Ok(self.take(probe, &outcome, RECURRING_MS))
    }

    /// Counts a run that ended by itself, and tells whether it failed.
    fn take(&mut self, probe: &Probe, outcome: &Outcome, limit_ms: f64) -> bool {
        let failure = self.observe(probe, outcome, limit_ms);
        let has_failed = failure.is_some();
        self.speed.overflows += usize::from(outcome.end == End::Stack);
        self.count(failure);
        has_failed
    }

    async fn judge_suspect(&mut self, theirs: &Curve) -> Result<(), Stopped> {
        let ladder = &theirs.ladder;
        let ours = self.climb(Program::Listing, ladder, Effort::GLANCE).await?.curve;
        let Some(probe) = ladder.probe(ladder.top) else { return Ok(()) };
        match self.allowance().pace(theirs, &ours) {
            Pace::Quick => {}
            Pace::Undecided => self.conclude(Finding::Undecided, &probe, None, Evidence::Open),
            Pace::Slow(growth) => {
                let evidence = Evidence::Grows { theirs: theirs.clone(), ours, growth };
                self.conclude(Finding::Slow, &probe, growth.line, evidence);
            }
        }
        Ok(())
    }

    fn conclude(&mut self, finding: Finding, probe: &Probe, line: Option<u32>, evidence: Evidence) {
        if self.speed.evidence.as_ref().is_none_or(|(kept, _)| finding < *kept) {
            self.speed.evidence = Some((finding, evidence));
        }
        let outcome = Outcome { end: End::TimedOut, line, ..Outcome::default() };
        let failure = Failure::of(probe, &outcome, false, RUNG_LIMIT_MS);
        self.keep(failure.map(|failure| Failure { finding, ..failure }));
    }

    /// Sound recursion overflows on one kind of input, the long chain. If several do, the code is at fault.
    fn blame_overflows(&mut self) {
        if let Some(failure) = &mut self.failure
            && (failure.finding, failure.outcome.end) == (Finding::Deep, End::Stack)
            && self.speed.overflows > 1
            && !self.runner.has_shallow_stack()
        {
            failure.finding = Finding::TooLarge;
        }
    }
}

impl Speed {
    fn by_size(&self) -> impl Iterator<Item = &Climbed> {
        self.climbed.iter().filter(|climbed| !climbed.curve.ladder.is_by_value())
    }

    fn evidence_of(&self, finding: Finding) -> Option<&Evidence> {
        self.evidence.as_ref().filter(|(kept, _)| *kept == finding).map(|(_, evidence)| evidence)
    }

    /// A short input like the one that a failure needs, if that is too long or too large to watch.
    pub fn miniature(&self, failure: &Failure) -> Option<Probe> {
        let ladders = self.climbed.iter().map(|climbed| climbed.curve.ladder.clone());
        let mut own = ladders.filter(|ladder| Some(&ladder.name) == failure.probe.name.as_ref());
        let ladder =
            Ladder::by_value(&failure.probe).or(own.next()).filter(|_| failure.finding >= Finding::Memory)?;
        ladder.miniature().filter(|small| small.rank() < failure.probe.rank() && !failure.finding.is_shrunk())
    }
}
