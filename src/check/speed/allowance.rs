//! Whether a curve is too steep. Turns are the same on any machine; a time counts only beside our listing's.

use super::curve::{Curve, Growth, Rung, TELLING_RUNGS};
use crate::check::{runner::Runner, session::Session};

/// So few turns on one line are quick in any language. A segment tree over 200,000 items makes about a third of it.
const FEW_TURNS: f64 = 5e7;
/// So many for each second that is allowed are slow in any language.
const TURNS_A_SECOND: f64 = 5e8;
/// What judges commonly allow an efficiency test, and a correctness test.
const EFFICIENCY_MS: f64 = 2000.0;
const CORRECTNESS_MS: f64 = 10_000.0;
/// An efficiency test's time has room for a runtime that is this much slower than its language's own.
const COVERED_SLOWDOWN: f64 = 5.0;
/// Within the first of these times our listing's time, code is quick enough. Past the second it is not.
const NEAR_OURS: f64 = 10.0;
const FAR_FROM_OURS: f64 = 60.0;
/// Less room is needed where the largest size was tried and ran late, since no power magnifies an error of its time.
const NEAR_OURS_WHEN_TRIED: f64 = 4.0;
/// Times the forecast of its time.
const VERY_LATE: f64 = 10.0;
/// A stopped run has gone astray if it made this many times the turns of its forecast, and at least so many.
const ASTRAY: f64 = 100.0;
const LEAST_ASTRAY_TURNS: f64 = 1e5;

#[derive(Clone, Copy)]
pub enum Pace {
    Quick,
    Slow(Growth),
    Undecided,
}

#[derive(Clone, Copy)]
pub struct Allowance {
    has_efficiency_tests: bool,
    turns: f64,
    ms: f64,
}

impl<R: Runner> Session<'_, R> {
    pub(super) fn allowance(&self) -> Allowance {
        let (has_efficiency_tests, slowdown) =
            (self.problem.plan().has_efficiency_tests, self.runner.slowdown());
        let (judges_ms, stretch) = match has_efficiency_tests {
            true => (EFFICIENCY_MS, (slowdown / COVERED_SLOWDOWN).max(1.0)),
            false => (CORRECTNESS_MS, slowdown),
        };
        Allowance {
            has_efficiency_tests,
            turns: TURNS_A_SECOND * judges_ms / 1000.0,
            ms: judges_ms * stretch,
        }
    }
}

impl Allowance {
    pub fn is_past(&self, ms: f64) -> bool {
        ms > self.ms
    }

    /// Whether the curve, as far as it goes, points past what is allowed.
    pub fn suspects(&self, curve: &Curve) -> bool {
        let turns = curve.at_top(curve.busiest_line());
        let is_heavy = turns > FEW_TURNS || curve.hidden().is_some();
        curve.rungs.len() >= TELLING_RUNGS
            && (turns >= self.turns || (is_heavy && self.is_past(curve.at_top(curve.timed()))))
    }

    /// The pace of a suspect curve, beside our listing's on the same ladder.
    pub fn pace(&self, curve: &Curve, ours: &Curve) -> Pace {
        let (counted, hidden) = (curve.busiest_line(), curve.hidden());
        if curve.at_top(counted) >= self.turns {
            return Pace::Slow(counted);
        }
        let times_ours = curve.at_top(curve.timed()) / ours.at_top(ours.timed());
        // A hidden loop that is seen to grow needs no room for a heavy constant.
        let is_far = times_ours >= FAR_FROM_OURS || (hidden.is_some() && self.has_efficiency_tests);
        let near = if curve.reached() == curve.ladder.top { NEAR_OURS_WHEN_TRIED } else { NEAR_OURS };
        if times_ours <= near {
            Pace::Quick
        } else if is_far && curve.is_steep() && ours.rungs.len() >= TELLING_RUNGS {
            Pace::Slow(hidden.unwrap_or(counted))
        } else {
            Pace::Undecided
        }
    }

    /// Whether a stopped run had made so many more turns than smaller inputs foretold that it is not just late.
    pub fn runs_on(&self, stopped: &Rung, curve: &Curve) -> bool {
        stopped.turns() >= (curve.at(curve.all_turns(), stopped.size) * ASTRAY).max(LEAST_ASTRAY_TURNS)
    }

    /// Whether its time alone shows that.
    pub fn leaps(&self, stopped: &Rung, curve: &Curve, our_ms: f64) -> bool {
        stopped.ms >= self.ms.max(curve.ms_at(stopped.size) * VERY_LATE).max(our_ms * FAR_FROM_OURS)
    }

    /// Whether it was stopped long before the judge would, and not far past its forecast.
    pub fn has_room_for(&self, stopped: &Rung, curve: &Curve) -> bool {
        !self.has_efficiency_tests && stopped.ms < curve.ms_at(stopped.size) * VERY_LATE
    }
}
