//! Times the code on the worst kinds of input, beside our listing in the same runtime.

use super::{
    inputs::{self, Family},
    probes::Probe,
    report::{Finding, Tally},
    runner::{End, Program, Runner, Stopped},
    search::SEARCH_SHARE,
    session::Session,
};
use crate::text::Text;

/// Slow means past the session's patience and also this many times our listing's time. The listing is timed
/// just before, so a slow or busy machine slows both. A logarithmic factor stays well inside this.
const SLOW_FACTOR: f64 = 60.0;
/// A finished run lags if it takes this many times our listing's time, and this share of the time limit.
const LAGGING_FACTOR: f64 = 5.0;
const LAGGING_SHARE: f64 = 0.01;
const LONGEST_STALL_MS: f64 = 10_000.0;
const LISTING_LIMIT_MS: f64 = 30_000.0;

pub struct Series {
    pub family: Family,
    /// Only the last can have failed.
    pub points: Vec<Point>,
}

impl Series {
    fn finding(&self) -> Option<Finding> {
        self.points.last()?.finding
    }

    /// Whether it timed out after a smaller size that was already far behind our listing. A lone time-out
    /// cannot tell slow code from code that never ends.
    pub fn shows_slowness(&self) -> bool {
        let [.., finished, stopped] = &self.points[..] else { return false };
        let least_ms = (finished.listing_ms * LAGGING_FACTOR).max(stopped.ms * LAGGING_SHARE);
        stopped.finding == Some(Finding::Slow) && finished.ms >= least_ms
    }
}

pub struct Point {
    pub size: usize,
    pub ms: f64,
    pub listing_ms: f64,
    pub finding: Option<Finding>,
}

fn growing_sizes(largest: usize) -> Vec<usize> {
    if largest < 64 {
        return (largest / 2..=largest).collect();
    }
    [64, 16, 4, 2, 1].map(|divisor| largest / divisor).to_vec()
}

impl<R: Runner> Session<'_, R> {
    pub async fn measure(&mut self) -> Result<(), Stopped> {
        let problem = self.problem;
        self.light = false;
        let families = [inputs::generated(problem), inputs::extremes(problem)].concat();
        let count = families.len();
        // Code that was slow on a short input is slow on most long ones, so one chart of that is enough.
        let was_slow = self.is_slow();
        self.tallies.push(Tally { name: Text("Large inputs", "큰 입력"), run: 0, passed: 0 });
        for (index, family) in families.into_iter().enumerate() {
            let is_extreme = index >= problem.generators.len();
            let has_shown_it = was_slow && self.series.iter().any(|series| series.finding().is_some());
            if self.is_settled() || has_shown_it || (is_extreme && self.is_slow()) {
                break;
            }
            let largest = family.size;
            let sizes = if is_extreme { vec![largest] } else { growing_sizes(largest) };
            let mut points: Vec<Point> = Vec::new();
            for size in sizes {
                let share = (index as f64 + size as f64 / largest as f64 / 2.0) / count as f64;
                self.progress = SEARCH_SHARE + (1.0 - SEARCH_SHARE) * share;
                points.extend(self.time(&family, size).await?);
                if points.last().is_some_and(|point| point.finding.is_some()) {
                    break;
                }
            }
            if points.last().is_some_and(|point| !is_extreme || point.finding.is_some()) {
                self.series.push(Series { family, points });
            }
        }
        // Sound recursion overflows on one kind of input, the long chain. If several do, the code is at fault.
        let deep = self.series.iter().filter(|series| series.finding() == Some(Finding::Deep)).count();
        if let Some(failure) = self
            .failure
            .as_mut()
            .filter(|failure| failure.outcome.end == End::Stack && failure.finding == Finding::Deep)
            && deep > 1
            && !self.runner.has_shallow_stack()
        {
            failure.finding = Finding::TooLarge;
        }
        Ok(())
    }

    fn is_slow(&self) -> bool {
        self.failure.as_ref().is_some_and(|failure| failure.finding == Finding::Slow)
    }

    async fn time(&mut self, family: &Family, size: usize) -> Result<Option<Point>, Stopped> {
        let Some(probe) = Probe::of_family(self.problem, family, size) else { return Ok(None) };
        self.activity = say!(
            "Timing: {family}, size {size}",
            "시간 측정: {family}, 크기 {size}",
            family = family.name,
            size
        );
        // The machine may stall, so the first time-out is run again, unless its limit was longer than any stall.
        let mut tries = if self.is_slow() { 1 } else { 2 };
        loop {
            let listing_ms = self.run_one(Program::Listing, &probe, LISTING_LIMIT_MS).await?.ms;
            let limit_ms = self.patience_ms().max(listing_ms * SLOW_FACTOR);
            let outcome = self.run_one(self.program, &probe, limit_ms).await?;
            tries -= 1;
            if outcome.end == End::TimedOut && tries > 0 && limit_ms < LONGEST_STALL_MS {
                continue;
            }
            let failure = self.observe(&probe, &outcome, limit_ms);
            let finding = failure.as_ref().map(|failure| failure.finding);
            self.count(failure);
            let ms = if outcome.end == End::TimedOut { limit_ms } else { outcome.ms };
            return Ok(Some(Point { size, ms, listing_ms, finding }));
        }
    }
}
