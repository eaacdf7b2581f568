//! The search for a wrong answer.

use super::{
    probes::{Probe, Stage, stages},
    report::{Finding, Tally},
    runner::{End, Outcome, Runner, Stopped},
    session::{Failure, LIGHT_LIMIT_MS, Session},
};

/// A stage ends early once the learner's code has run this long in it. The report gives the real counts.
const STAGE_BUDGET_MS: f64 = 3000.0;
/// The share of the progress bar that the search takes.
pub const SEARCH_SHARE: f64 = 0.4;

impl<R: Runner> Session<'_, R> {
    pub async fn search(&mut self) -> Result<(), Stopped> {
        for (index, stage) in stages().iter().enumerate() {
            if self.has_seen_enough(index) || (self.is_settled() && !stage.light) {
                break;
            }
            self.sweep(index, stage).await?;
        }
        Ok(())
    }

    /// A wrong answer ends the search only when no model of a mistake is left to test.
    fn has_seen_enough(&self, stage: usize) -> bool {
        self.failure.as_ref().is_some_and(|failure| match failure.finding {
            // A failed example is rarely the smallest input, so the tiny ones run until one of them fails.
            Finding::WrongAnswer | Finding::Exception => {
                let beyond_examples = self.tallies.iter().skip(1).any(|tally| tally.passed < tally.run);
                (beyond_examples || stage > 1) && self.suspects.is_empty()
            }
            finding => finding < Finding::Slow,
        })
    }

    async fn sweep(&mut self, index: usize, stage: &Stage) -> Result<(), Stopped> {
        let probes = (stage.probes)(self.problem);
        self.light = stage.light;
        self.tallies.push(Tally { name: stage.name, run: 0, passed: 0 });
        let (mut done, mut spent_ms) = (0, 0.0);
        while done < probes.len() && spent_ms < STAGE_BUDGET_MS && !self.has_seen_enough(index) {
            self.activity = say!("{0}: {1} of {2}", "{0}: {1} / {2}", stage.name, done, probes.len());
            self.progress =
                SEARCH_SHARE * (index as f64 + done as f64 / probes.len() as f64) / stages().len() as f64;
            let limit_ms = if stage.light { LIGHT_LIMIT_MS } else { self.patience_ms() };
            // The first try is short. A run that it stops gets a second, full try, in case the machine stalled.
            for mut outcome in self.run(self.program, &probes[done..], limit_ms / 4.0).await? {
                let mut probe = probes[done].clone();
                if outcome.end == End::TimedOut {
                    (probe, outcome) = self.retry(probe, outcome, stage.light, limit_ms).await?;
                }
                done += 1;
                spent_ms += outcome.ms;
                self.observe(&probe, &outcome);
                self.tallies[index].run += 1;
                let Some(failure) = Failure::of(&probe, &outcome, stage.light, limit_ms) else {
                    self.tallies[index].passed += 1;
                    continue;
                };
                self.keep(failure);
                if !stage.light {
                    return Ok(());
                }
            }
        }
        Ok(())
    }

    /// Gives a stopped run its full time. An endless loop is shrunk first, so that the wait is paid once.
    async fn retry(
        &mut self,
        probe: Probe,
        stopped: Outcome,
        light: bool,
        limit_ms: f64,
    ) -> Result<(Probe, Outcome), Stopped> {
        let endless = Failure::of(&probe, &stopped, light, limit_ms);
        if let Some(failure) = endless.filter(|failure| failure.finding == Finding::Endless) {
            let smallest = self.shrink(failure).await?.probe;
            let outcome = self.run_one(self.program, &smallest, limit_ms).await?;
            if outcome.end == End::TimedOut {
                return Ok((smallest, outcome));
            }
        }
        let outcome = self.run_one(self.program, &probe, limit_ms).await?;
        Ok((probe, outcome))
    }
}
