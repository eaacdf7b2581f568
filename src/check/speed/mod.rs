//! Efficiency: judges the code's growth from small sizes, then runs it on the largest that there is time for.
//!
//! A [`Ladder`] is one kind of input in growing sizes. `climb` runs the code up it, which gives a [`Curve`], and
//! `allowance` says whether that is too steep. `likeness` finds our approach with the nearest curves.

mod allowance;
mod chart;
mod climb;
mod curve;
mod ladder;
mod likeness;
mod memory;
mod wording;

pub use chart::Chart;
pub use likeness::Lead;
pub use wording::duration;

use self::{
    allowance::Pace,
    climb::{Climb, Effort, RUNG_LIMIT_MS},
    curve::{Curve, Growth, Rung, TELLING_RUNGS},
    ladder::Ladder,
    likeness::Sample,
    memory::Weight,
};
use super::{
    inputs,
    mistakes::Seen,
    probes::Probe,
    report::{Finding, Tally},
    runner::{End, Outcome, Program, Runner, Stopped},
    search::{SEARCH_SHARE, Unfinished},
    session::{Failure, Session},
};
use crate::text::Text;

/// The time that the code may run, all told, before no more of the largest inputs are tried.
const BUDGET_MS: f64 = 9000.0;
/// One of them may take this share of what is left, so that the other kinds get a turn.
const ONE_RUNS_SHARE: f64 = 0.6;
/// It is stopped after this many times its forecast.
const FORECAST_ROOM: f64 = 4.0;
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
    /// A run was stopped far past its forecast, which is in turns.
    Astray {
        stopped: Rung,
        forecast: f64,
    },
    /// A run was stopped, or would have to be, and nothing shows that the code is the cause.
    Open,
}

#[derive(Default)]
pub struct Speed {
    /// Of the gravest finding here.
    evidence: Option<(Finding, Evidence)>,
    /// Each with the largest size that was answered.
    curves: Vec<(Curve, u64)>,
    /// How many kinds of input overflowed the stack.
    overflows: usize,
    sample: Sample,
}

impl<R: Runner> Session<'_, R> {
    pub async fn measure(&mut self) -> Result<(), Stopped> {
        let (problem, until_ms) = (self.problem, self.spent_ms + BUDGET_MS);
        self.light = false;
        let by_value = self.vast_ladder().await?;
        if self.is_settled() {
            return Ok(());
        }
        self.tallies.push(Tally { name: Text("Large inputs", "큰 입력"), run: 0, passed: 0 });
        let families = [inputs::generated(problem), inputs::extremes(problem)].concat();
        let by_size = families.into_iter().map(|family| Ladder::by_size(problem, family));
        let ladders: Vec<Ladder> = by_value.into_iter().chain(by_size).collect();
        for (index, ladder) in ladders.iter().enumerate() {
            self.begin(ladder, (1.0 - LARGEST_SHARE) * index as f64 / ladders.len() as f64);
            self.judge(ladder).await?;
            if self.has_failed_for_sure() {
                return Ok(());
            }
            self.announce();
        }
        for unfinished in std::mem::take(&mut self.unfinished) {
            self.revisit(unfinished).await?;
        }
        for index in 0..self.speed.curves.len() {
            if !self.has_failed_for_sure() {
                self.run_largest(index, (until_ms - self.spent_ms) * ONE_RUNS_SHARE).await?;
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

    /// The ladder up to a short input whose large values cost too much time or memory. Its memory is judged here.
    async fn vast_ladder(&mut self) -> Result<Option<Ladder>, Stopped> {
        let lack = self.failure.as_ref().filter(|failure| failure.finding == Finding::Memory);
        let unfinished =
            self.unfinished.iter().map(|unfinished| &unfinished.failure).filter(|_| !self.is_settled());
        let with_ladder = |failure: &Failure| Some((Ladder::by_value(&failure.probe)?, failure.clone()));
        let Some((ladder, failure)) = lack.into_iter().chain(unfinished).find_map(with_ladder) else {
            return Ok(None);
        };
        self.begin(&ladder, 0.0);
        if let Some(weight) = self.weigh(&ladder).await? {
            self.suspects.observe(&failure.probe, &Seen::Crash);
            self.failure = Some(Failure { finding: Finding::Memory, ..failure });
            self.speed.evidence = Some((Finding::Memory, Evidence::Holds(ladder.clone(), weight)));
        }
        Ok(Some(ladder))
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
            let forecast = (curve.rungs.len() >= TELLING_RUNGS).then_some((&curve, size));
            self.judge_stopped(&probe, outcome, forecast).await?;
            has_failed = true;
        }
        // A kind of input that has failed is not tried any larger.
        let reached = if has_failed { ladder.top } else { curve.reached() };
        self.speed.curves.push((curve, reached));
        Ok(())
    }

    /// Counts a profiled run, and tells whether it failed. Our probes may be the cause, so a failure must recur.
    async fn take_profiled(&mut self, probe: &Probe, mut outcome: Outcome) -> Result<bool, Stopped> {
        let limit_ms = RUNG_LIMIT_MS * FORECAST_ROOM;
        if Failure::of(probe, &outcome, false, limit_ms).is_some() {
            outcome = self.run_one(self.program, probe, limit_ms).await?;
        }
        if outcome.end == End::TimedOut {
            self.conclude(Finding::Undecided, probe, None, Evidence::Open);
            return Ok(true);
        }
        Ok(self.take(probe, &outcome, limit_ms))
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

    /// Judges a profiled run that was stopped twice, against what a curve foretold for its size.
    async fn judge_stopped(
        &mut self,
        probe: &Probe,
        outcome: Outcome,
        forecast: Option<(&Curve, u64)>,
    ) -> Result<(), Stopped> {
        if let Some((curve, size)) = forecast {
            let (stopped, turns) = (Rung::new(size, &outcome), curve.at(curve.turned(), size));
            let our_ms = self.run_one(Program::Listing, probe, RUNG_LIMIT_MS).await?.ms;
            if self.allowance().is_astray(&stopped, turns, curve.ms_at(size), our_ms) {
                let line = outcome.line.or(stopped.slowest());
                self.conclude(Finding::Slow, probe, line, Evidence::Astray { stopped, forecast: turns });
                return Ok(());
            }
        }
        self.conclude(Finding::Undecided, probe, None, Evidence::Open);
        Ok(())
    }

    /// Gives one more try to an input that was stopped though a curve said that it would be quick.
    async fn try_again(&mut self, probe: &Probe, curve: &Curve, size: u64) -> Result<(), Stopped> {
        let outcome = self.profile(self.program, probe, RUNG_LIMIT_MS).await?;
        match outcome.end {
            End::TimedOut => self.judge_stopped(probe, outcome, Some((curve, size))).await,
            _ => self.take_profiled(probe, outcome).await.map(|_| ()),
        }
    }

    /// The search left an input unfinished, and no curve has shown a fault.
    async fn revisit(&mut self, unfinished: Unfinished) -> Result<(), Stopped> {
        self.cut_short = self.cut_short.take().or(unfinished.cut_short);
        let (probe, size) = (&unfinished.failure.probe, unfinished.failure.probe.items() as u64);
        let by_size =
            self.speed.curves.iter().map(|(curve, _)| curve).filter(|curve| !curve.ladder.is_by_value());
        let dearest = by_size.max_by(|left, right| left.ms_at(size).total_cmp(&right.ms_at(size))).cloned();
        // Its own ladder has judged a large value. Any input of its size may well take as long as it was given.
        let is_foretold = |curve: &Curve| curve.ms_at(size) * FORECAST_ROOM > unfinished.failure.limit_ms;
        match dearest.filter(|curve| !probe.has_large_values() && !is_foretold(curve)) {
            Some(curve) => self.try_again(probe, &curve, size).await,
            None => Ok(()),
        }
    }

    /// Some faults need the size itself, such as an array that is too short or a recursion that goes too deep.
    async fn run_largest(&mut self, index: usize, affordable_ms: f64) -> Result<(), Stopped> {
        let (curve, reached) = self.speed.curves[index].clone();
        let is_worth_it = |&size: &u64| size > reached && curve.ms_at(size) <= affordable_ms;
        let Some(size) = curve.ladder.sizes().into_iter().rfind(is_worth_it) else { return Ok(()) };
        let Some(probe) = curve.ladder.probe(size) else { return Ok(()) };
        self.begin(
            &curve.ladder,
            1.0 - LARGEST_SHARE * (1.0 - index as f64 / self.speed.curves.len() as f64),
        );
        let limit_ms = RUNG_LIMIT_MS.max(curve.ms_at(size) * FORECAST_ROOM);
        let outcome = self.run_one(self.program, &probe, limit_ms).await?;
        if outcome.end == End::TimedOut {
            return self.try_again(&probe, &curve, size).await;
        }
        self.take(&probe, &outcome, limit_ms);
        self.speed.curves[index].1 = size;
        Ok(())
    }

    fn conclude(&mut self, finding: Finding, probe: &Probe, line: Option<u32>, evidence: Evidence) {
        if self.speed.evidence.as_ref().is_none_or(|(kept, _)| finding < *kept) {
            self.speed.evidence = Some((finding, evidence));
        }
        let outcome = Outcome { end: End::TimedOut, line, ..Outcome::default() };
        let failure = Failure::of(probe, &outcome, false, RUNG_LIMIT_MS);
        self.count(failure.map(|failure| Failure { finding, ..failure }));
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
    fn evidence_of(&self, finding: Finding) -> Option<&Evidence> {
        self.evidence.as_ref().filter(|(kept, _)| *kept == finding).map(|(_, evidence)| evidence)
    }

    /// A short input like the one that a failure needs, if that is too long or too large to watch.
    pub fn miniature(&self, failure: &Failure) -> Option<Probe> {
        let ladders = self.curves.iter().map(|(curve, _)| curve.ladder.clone());
        let mut own = ladders.filter(|ladder| Some(&ladder.name) == failure.probe.name.as_ref());
        let ladder =
            Ladder::by_value(&failure.probe).or(own.next()).filter(|_| failure.finding >= Finding::Memory)?;
        ladder.miniature().filter(|small| small.rank() < failure.probe.rank() && !failure.finding.is_shrunk())
    }
}
