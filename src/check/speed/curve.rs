//! What the rungs of a ladder cost, and what that foretells of the rest.

use std::ops::Range;

use super::ladder::Ladder;
use crate::check::runner::{Outcome, Work};

/// Growth is read from this many rungs, the highest that finished.
pub const TELLING_RUNGS: usize = 3;
/// A power this far above another is more than a logarithm, a cache or a coarse clock can explain.
const STEEPER: f64 = 0.5;
const MOST_POWER: f64 = 30.0;
/// The shares of its forecast turns at which a stopped run tells of the curve. Before, it may have been in work that
/// it does only once. After, its own turns explain its time.
const TELLING_SHARES: Range<f64> = 0.1..2.0;
/// A shorter time is mostly the clock's own coarseness.
const MEASURABLE_MS: f64 = 8.0;

/// One profiled run.
#[derive(Clone)]
pub struct Rung {
    pub size: u64,
    pub ms: f64,
    work: Vec<Work>,
}

impl Rung {
    pub fn new(size: u64, outcome: &Outcome) -> Self {
        Self { size, ms: outcome.ms, work: outcome.work.clone() }
    }

    pub fn turns(&self) -> f64 {
        Work::total_turns(&self.work)
    }

    fn on(&self, line: u32) -> Work {
        self.work.iter().find(|work| work.line == line).copied().unwrap_or_default()
    }

    /// The first line with about the most turns. Over one item, an inner loop turns as often as the one around it.
    pub fn busiest(&self) -> Option<u32> {
        let most = self.work.iter().map(|work| work.turns).fold(0.0, f64::max);
        self.work.iter().filter(|work| work.turns >= most * 0.99).map(|work| work.line).min()
    }

    /// The line that takes over a third of the time, and the most.
    pub fn slowest(&self) -> Option<u32> {
        let slowest = self.work.iter().max_by(|left, right| left.ms.total_cmp(&right.ms))?;
        (slowest.ms * 3.0 > self.ms).then_some(slowest.line)
    }
}

/// How a cost grows.
#[derive(Clone, Copy)]
pub struct Growth {
    /// The line whose cost it is, where one stands out.
    pub line: Option<u32>,
    /// Whether it is in milliseconds. Otherwise it is in turns.
    pub is_timed: bool,
    /// Of the size.
    pub power: f64,
}

impl Growth {
    pub fn cost(&self, rung: &Rung) -> f64 {
        match (self.is_timed, self.line) {
            (true, Some(line)) => rung.on(line).ms,
            (true, None) => rung.ms,
            (false, Some(line)) => rung.on(line).turns,
            (false, None) => rung.turns(),
        }
    }
}

#[derive(Clone)]
pub struct Curve {
    pub ladder: Ladder,
    /// Those that finished, the lowest first.
    pub rungs: Vec<Rung>,
    /// The time of a stopped run, if the last rung is only an estimate from it.
    pub stopped_ms: Option<f64>,
}

impl Curve {
    pub fn reached(&self) -> u64 {
        self.rungs.last().map_or(0, |rung| rung.size)
    }

    pub fn telling(&self) -> &[Rung] {
        &self.rungs[self.rungs.len().saturating_sub(TELLING_RUNGS)..]
    }

    /// The power of each step between the telling rungs.
    fn steps(&self, growth: Growth) -> impl Iterator<Item = f64> {
        self.telling().windows(2).map(move |pair| {
            let [low, high] = [&pair[0], &pair[1]].map(|rung| growth.cost(rung).max(f64::EPSILON));
            (high / low).ln() / (pair[1].size as f64 / pair[0].size as f64).ln()
        })
    }

    /// That of the line, unless it cost nothing on some telling rung. Then it is the whole run's.
    fn growth(&self, line: Option<u32>, is_timed: bool) -> Growth {
        let flat = |line| Growth { line, is_timed, power: 0.0 };
        let is_steady = self.telling().iter().all(|rung| flat(line).cost(rung) > 0.0);
        let growth = flat(line.filter(|_| is_steady));
        // The lower step counts, so that one stall or one leap is no trend.
        let power = self.steps(growth).reduce(f64::min).unwrap_or(0.0).clamp(0.0, MOST_POWER);
        // n (n - 1) / 2 grows a little faster than a square at first, which a long forecast would magnify.
        Growth { power: if (power - power.round()).abs() < 0.05 { power.round() } else { power }, ..growth }
    }

    /// The growth of the busiest line's turns.
    pub fn busiest_line(&self) -> Growth {
        self.growth(self.rungs.last().and_then(Rung::busiest), false)
    }

    /// The growth of the time, if that outruns the turns: some call hides a loop.
    pub fn hidden(&self) -> Option<Growth> {
        let last = self.rungs.last().filter(|last| last.ms >= MEASURABLE_MS)?;
        let (timed, whole) = (self.growth(last.slowest(), true), self.growth(None, true));
        // A quick line is timed only now and then, so the whole run must show some of its growth too.
        let outruns =
            (timed.power - self.plain_power()).min((whole.power - self.plain_power()) * 2.0) >= STEEPER;
        // Other work masks it least on the last step. A call goes over the input about once, so any more is noise.
        let power = self.steps(timed).last()?.min(self.plain_power() + 1.0);
        let growth = Growth { line: last.slowest(), power, ..timed };
        (self.rungs.len() >= TELLING_RUNGS && outruns).then_some(growth)
    }

    /// The power of the time, if no work is hidden.
    fn plain_power(&self) -> f64 {
        self.busiest_line().power.max(self.ladder.sound_power())
    }

    /// The growth of the whole run's time.
    pub fn timed(&self) -> Growth {
        let power = self.hidden().map_or(self.plain_power(), |hidden| hidden.power);
        Growth { line: None, is_timed: true, power }
    }

    /// With a run that was stopped part of the way through its forecast turns, as if it had gone on at that
    /// pace, for no more than `most_ms`.
    pub fn with(&self, stopped: &Rung, most_ms: f64) -> Option<Self> {
        let share = stopped.turns() / self.at(self.all_turns(), stopped.size);
        let times = share.recip().min(most_ms / stopped.ms).max(1.0);
        let whole = |&Work { line, turns, ms }: &Work| Work { line, turns: turns * times, ms: ms * times };
        let rung = Rung {
            size: stopped.size,
            ms: stopped.ms * times,
            work: stopped.work.iter().map(whole).collect(),
        };
        let is_telling = stopped.size > self.reached() && TELLING_SHARES.contains(&share);
        let rungs = [&self.rungs[..], &[rung]].concat();
        is_telling.then(|| Self { ladder: self.ladder.clone(), rungs, stopped_ms: Some(stopped.ms) })
    }

    /// The growth of all its turns.
    pub fn all_turns(&self) -> Growth {
        self.growth(None, false)
    }

    pub fn is_steep(&self) -> bool {
        self.timed().power >= self.ladder.sound_power() + STEEPER
    }

    /// The cost at `size`: that of the first rung so large, or else a forecast.
    pub fn at(&self, growth: Growth, size: u64) -> f64 {
        let rung = self.rungs.iter().find(|rung| rung.size >= size).or(self.rungs.last());
        rung.map_or(0.0, |rung| {
            growth.cost(rung) * (size as f64 / rung.size as f64).max(1.0).powf(growth.power)
        })
    }

    pub fn ms_at(&self, size: u64) -> f64 {
        self.at(self.timed(), size)
    }

    pub fn at_top(&self, growth: Growth) -> f64 {
        self.at(growth, self.ladder.top)
    }
}
