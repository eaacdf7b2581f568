//! Runs the largest inputs that there is time for. Some faults need the size itself, such as an array that is too
//! short or a recursion that goes too deep.

use super::{Climbed, climb::RUNG_LIMIT_MS, curve::Rung};
use crate::check::{
    runner::{End, Runner, Stopped},
    session::Session,
};

/// One run may be forecast to take this share of the time that is left, so that the other kinds get a turn.
const ONE_RUNS_SHARE: f64 = 0.6;
/// Without efficiency tests, the largest inputs are among the correctness tests. They are tried on a slighter hope.
const HOPEFUL_SHARE: f64 = 2.0;
/// A run is late once it takes this many times its forecast.
pub const FORECAST_ROOM: f64 = 2.5;

impl<R: Runner> Session<'_, R> {
    pub(super) async fn run_largest(&mut self, index: usize, left_ms: f64) -> Result<(), Stopped> {
        let Climbed { curve, answered, has_failed: false } = self.speed.climbed[index].clone() else {
            return Ok(());
        };
        let is_hopeful = !self.problem.plan().has_efficiency_tests;
        let most_ms = left_ms * if is_hopeful { HOPEFUL_SHARE } else { ONE_RUNS_SHARE };
        let is_worth_it = |&size: &u64| size > answered && curve.ms_at(size) <= most_ms;
        let Some(size) = curve.ladder.sizes().into_iter().rfind(is_worth_it) else { return Ok(()) };
        let Some(probe) = curve.ladder.probe(size) else { return Ok(()) };

        let late_ms = curve.ms_at(size) * FORECAST_ROOM;
        let limit_ms = RUNG_LIMIT_MS.max(if is_hopeful { left_ms } else { left_ms.min(late_ms) });
        let outcome = self.run_one(self.program, &probe, limit_ms).await?;
        if outcome.end != End::TimedOut {
            self.take(&probe, &outcome, limit_ms);
            self.speed.climbed[index].answered = size;
            if self.allowance().is_past(outcome.ms)
                && outcome.ms > curve.ms_at(size)
                && !self.has_failed_for_sure()
            {
                let again = self.profile(self.program, &probe, RUNG_LIMIT_MS).await?;
                if again.end == End::TimedOut {
                    self.finds_hidden_loop(&Rung::new(size, &again), outcome.ms, &curve).await?;
                }
            }
        } else if limit_ms >= late_ms {
            self.try_again(size, &probe, &curve).await?;
        }
        Ok(())
    }
}
