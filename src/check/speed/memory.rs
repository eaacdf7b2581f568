//! Memory that grows with a value, found on small values. A slow runtime would take minutes to run out of it.

use super::{Evidence, climb::RUNG_LIMIT_MS, ladder::Ladder};
use crate::check::{
    mistakes::Seen,
    probes::VAST,
    report::Finding,
    runner::{Job, Runner, Stopped},
    session::{Failure, Session},
};

const WEIGHED_AT: [u64; 2] = [10_000, 100_000];
/// A bit for each value is more than this.
const LEAST_BYTES: f64 = 10_000.0;
/// Tables grow in leaps, so ten times the items may take only this many times the memory.
const LEAST_FACTOR: f64 = 4.0;

/// What the code holds at the top of a ladder, if that grows in step with the value.
pub struct Weight {
    /// For ten times the value.
    pub factor: f64,
    pub top_bytes: f64,
}

impl<R: Runner> Session<'_, R> {
    /// Code that allocates by value runs out of memory on a vast one, or out of time, or throws at the very size.
    pub async fn explain_by_memory(&mut self) -> Result<(), Stopped> {
        let may_be_greed =
            |failure: &&Failure| matches!(failure.finding, Finding::Memory | Finding::Exception);
        let unfinished = self.unfinished.iter().filter(|_| !self.is_settled());
        let mut failures = self.failure.iter().filter(may_be_greed).chain(unfinished);
        let with_ladder = |failure: &Failure| Some((Ladder::by_value(&failure.probe)?, failure.clone()));
        let Some((ladder, failure)) = failures.find_map(with_ladder) else { return Ok(()) };
        self.activity = say!("Measuring memory", "메모리 사용량 측정");
        if let Some(weight) = self.weigh(&ladder).await? {
            self.suspects.observe(&failure.probe, &Seen::Crash);
            self.failure = Some(Failure { finding: Finding::Memory, ..failure });
            self.speed.evidence = Some((Finding::Memory, Evidence::Holds(ladder, weight)));
        }
        Ok(())
    }

    /// A weight that no judge allows.
    async fn weigh(&mut self, ladder: &Ladder) -> Result<Option<Weight>, Stopped> {
        let mut held = Vec::new();
        for probe in WEIGHED_AT.into_iter().filter_map(|size| ladder.probe(size)) {
            let job = Job { weighs: true, ..self.job(self.program, &[probe], RUNG_LIMIT_MS) };
            held.extend(self.run_job(job).await?.held_bytes);
        }
        let [low, high] = held[..] else { return Ok(None) };
        let weight = Weight {
            // Memory that grows any faster is not seen, and a faster figure is the scale's own coarseness.
            factor: (high / low).min(10.0),
            top_bytes: high * ladder.top as f64 / WEIGHED_AT[1] as f64,
        };
        let is_too_much =
            high >= LEAST_BYTES && weight.factor >= LEAST_FACTOR && weight.top_bytes >= VAST as f64;
        Ok(is_too_much.then_some(weight))
    }
}
