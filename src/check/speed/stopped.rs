//! Runs that were stopped though no curve is too steep: the code went astray, or this device is slow.

use super::{
    Evidence,
    climb::RUNG_LIMIT_MS,
    curve::{Curve, Rung, TELLING_RUNGS},
    largest::FORECAST_ROOM,
};
use crate::check::{
    probes::Probe,
    report::Finding,
    runner::{End, Outcome, Program, Runner, Stopped},
    session::{Failure, Session},
};

impl<R: Runner> Session<'_, R> {
    /// Holds a profiled run that was stopped against the curve's forecast. Tells whether that is a finding.
    pub(super) async fn judge_stopped(
        &mut self,
        (size, probe): (u64, &Probe),
        outcome: Outcome,
        curve: &Curve,
    ) -> Result<bool, Stopped> {
        let (stopped, allowance) = (Rung::new(size, &outcome), self.allowance());
        if curve.rungs.len() >= TELLING_RUNGS {
            if self.finds_hidden_loop(&stopped, f64::INFINITY, curve).await? {
                return Ok(true);
            }
            let runs_on = allowance.runs_on(&stopped, curve);
            if runs_on || allowance.leaps(&stopped, curve, self.our_ms(probe).await?) {
                // The judge's correctness tests are short inputs with small values.
                let is_short =
                    probe.items() <= self.problem.plan().medium_size && !curve.ladder.is_by_value();
                let finding = if runs_on && is_short { Finding::Endless } else { Finding::Slow };
                let line = if runs_on { outcome.line } else { stopped.slowest().or(outcome.line) };
                let forecast = runs_on.then(|| curve.at(curve.all_turns(), size));
                self.conclude(finding, probe, line, Evidence::Astray { stopped, forecast });
                return Ok(true);
            }
            if allowance.has_room_for(&stopped, curve) {
                return Ok(false);
            }
        }
        self.conclude(Finding::Undecided, probe, None, Evidence::Open);
        Ok(true)
    }

    async fn our_ms(&mut self, probe: &Probe) -> Result<f64, Stopped> {
        Ok(self.run_one(Program::Listing, probe, RUNG_LIMIT_MS).await?.ms)
    }

    /// Some hidden loops show only near the maximum. Judges the curve again if this stopped run shows one.
    /// `most_ms` is what the whole run is known to take.
    pub(super) async fn finds_hidden_loop(
        &mut self,
        run: &Rung,
        most_ms: f64,
        curve: &Curve,
    ) -> Result<bool, Stopped> {
        let is_suspect = |longer: &Curve| longer.hidden().is_some() && self.allowance().suspects(longer);
        let Some(longer) = curve.with(run, most_ms).filter(is_suspect) else { return Ok(false) };
        self.judge_suspect(&longer).await?;
        Ok(true)
    }

    /// Gives one more try to an input that was stopped though the curve said that it would be quick.
    pub(super) async fn try_again(&mut self, size: u64, probe: &Probe, curve: &Curve) -> Result<(), Stopped> {
        let outcome = self.profile(self.program, probe, RUNG_LIMIT_MS).await?;
        match outcome.end {
            End::TimedOut => self.judge_stopped((size, probe), outcome, curve).await?,
            _ => self.take_profiled(probe, outcome).await?,
        };
        Ok(())
    }

    /// The search stopped waiting for this input, and no curve has shown a fault.
    pub(super) async fn revisit(&mut self, Failure { probe, limit_ms, .. }: &Failure) -> Result<(), Stopped> {
        if probe.has_large_values() {
            // It ended its stage, so the other large values are untried.
            self.conclude(Finding::Undecided, probe, None, Evidence::Open);
            return Ok(());
        }
        let size = probe.items() as u64;
        let curves = self.speed.by_size().map(|climbed| &climbed.curve);
        let dearest = curves.max_by(|left, right| left.ms_at(size).total_cmp(&right.ms_at(size)));
        match dearest.filter(|curve| curve.ms_at(size) * FORECAST_ROOM <= *limit_ms).cloned() {
            Some(curve) => self.try_again(size, probe, &curve).await,
            None => Ok(()),
        }
    }
}
