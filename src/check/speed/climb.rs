//! Runs code up a ladder for as long as each run is short.

use super::{
    curve::{Curve, Rung, TELLING_RUNGS},
    ladder::Ladder,
};
use crate::check::{
    probes::Probe,
    runner::{End, Job, Outcome, Program, Runner, Stopped},
    session::Session,
};

pub const RUNG_LIMIT_MS: f64 = 2000.0;

/// How far to climb: on, while the last run took no longer than this.
#[derive(Clone, Copy)]
pub struct Effort {
    most_size: u64,
    sound_ms: f64,
    /// Code that looks too slow goes further, so that one more run confirms the forecast or refutes it.
    suspect_ms: f64,
}

impl Effort {
    /// Enough to judge.
    pub const FULL: Self = Self { most_size: u64::MAX, sound_ms: 120.0, suspect_ms: 500.0 };
    /// Enough for our listing, whose shape is known.
    pub const GLANCE: Self = Self { most_size: 20_000, sound_ms: 20.0, suspect_ms: 20.0 };
}

pub struct Climb {
    pub curve: Curve,
    /// Every run with its size. Only the last can have ended without an answer.
    pub runs: Vec<(u64, Probe, Outcome)>,
}

impl<R: Runner> Session<'_, R> {
    pub(super) async fn profile(
        &mut self,
        program: Program,
        probe: &Probe,
        limit_ms: f64,
    ) -> Result<Outcome, Stopped> {
        self.run_job(Job { profiling: true, ..self.job(program, std::slice::from_ref(probe), limit_ms) })
            .await
    }

    pub(super) async fn climb(
        &mut self,
        program: Program,
        ladder: &Ladder,
        effort: Effort,
    ) -> Result<Climb, Stopped> {
        let (mut curve, mut runs) =
            (Curve { ladder: ladder.clone(), rungs: Vec::new(), stopped_ms: None }, Vec::new());
        for size in ladder.sizes() {
            let is_suspect = self.allowance().suspects(&curve);
            let most_ms = if is_suspect { effort.suspect_ms } else { effort.sound_ms };
            let is_far_enough =
                curve.rungs.last().is_some_and(|last| last.ms > most_ms) || size > effort.most_size;
            // Only a suspect is worth a run that would probably be stopped.
            let would_be_long = !is_suspect && curve.ms_at(size) > RUNG_LIMIT_MS / 2.0;
            if (is_far_enough || would_be_long) && curve.rungs.len() >= TELLING_RUNGS {
                break;
            }
            let Some(probe) = ladder.probe(size) else { continue };
            let mut outcome = self.profile(program, &probe, RUNG_LIMIT_MS).await?;
            // The machine may have stalled, so a time that nothing foretold is taken again.
            if !is_suspect && outcome.ms > most_ms.max(2.0 * curve.ms_at(size)) {
                let again = self.profile(program, &probe, RUNG_LIMIT_MS).await?;
                outcome = if again.ms < outcome.ms { again } else { outcome };
            }
            let has_returned = outcome.end == End::Returned;
            if has_returned {
                curve.rungs.push(Rung::new(size, &outcome));
            }
            runs.push((size, probe, outcome));
            if !has_returned {
                break;
            }
        }
        Ok(Climb { curve, runs })
    }
}
