//! The search for a wrong answer.

use super::{
    probes::{Probe, SearchStage, stages},
    report::{Finding, Tally},
    runner::{End, Outcome, Runner, Stopped},
    session::{Failure, LIGHT_LIMIT_MS, Session},
};
use crate::text::Text;

/// A stage ends early once its runs have taken this long. The report gives the real counts.
const STAGE_BUDGET_MS: f64 = 2000.0;
/// A stage shows little until it has run one input in this many, so until then it may take this much longer.
const TELLING_ONE_IN: usize = 10;
const OVERTIME_FACTOR: f64 = 4.0;
/// The share of the progress bar that the search takes.
pub const SEARCH_SHARE: f64 = 0.4;

/// A stage that ran out of time before it showed much.
pub struct CutShort {
    pub name: Text,
    pub done: usize,
    pub planned: usize,
}

impl<R: Runner> Session<'_, R> {
    pub async fn search(&mut self) -> Result<(), Stopped> {
        for (index, stage) in stages().iter().enumerate() {
            if self.has_seen_enough(index) || (self.is_settled() && !stage.light) {
                break;
            }
            if index > 0 {
                self.announce();
            }
            self.sweep(index, stage).await?;
        }
        self.explain_by_memory().await?;
        let spares_answers = |failure: &Failure| {
            matches!(failure.finding, Finding::Memory | Finding::TooLarge | Finding::Heap | Finding::Deep)
        };
        self.is_correct = !self.is_at_dead_end
            && self.cut_short.is_none()
            && self.failure.as_ref().is_none_or(spares_answers);
        self.announce();
        Ok(())
    }

    /// A wrong answer ends the search only when no model of a mistake is left to test.
    fn has_seen_enough(&self, stage: usize) -> bool {
        self.is_at_dead_end
            || self.failure.as_ref().is_some_and(|failure| match failure.finding {
                // A failed example is rarely the smallest input, so the tiny ones run until one of them fails.
                Finding::WrongAnswer | Finding::Exception => {
                    let beyond_examples = self.tallies.iter().skip(1).any(|tally| tally.passed < tally.run);
                    (beyond_examples || stage > 1) && self.suspects.is_empty()
                }
                finding => finding < Finding::Slow,
            })
    }

    async fn sweep(&mut self, index: usize, stage: &SearchStage) -> Result<(), Stopped> {
        let mut probes = (stage.probes)(self.problem);
        self.light = stage.light;
        self.tallies.push(Tally { name: stage.name, run: 0, passed: 0 });
        let (mut done, mut spent_ms) = (0, 0.0);
        while done < probes.len() && !self.has_seen_enough(index) {
            let shows_little = done * TELLING_ONE_IN < probes.len();
            if spent_ms >= STAGE_BUDGET_MS * if shows_little { OVERTIME_FACTOR } else { 1.0 } {
                if shows_little {
                    self.cut_short.get_or_insert(CutShort { name: stage.name, done, planned: probes.len() });
                }
                break;
            }
            self.activity = say!(
                "{stage}: {done} of {total}",
                "{stage}: {done} / {total}",
                stage = stage.name,
                done,
                total = probes.len()
            );
            self.progress =
                SEARCH_SHARE * (index as f64 + done as f64 / probes.len() as f64) / stages().len() as f64;
            // The first try is short. A run that it stops gets a second, full try, in case the machine stalled.
            for mut outcome in self.run(self.program, &probes[done..], LIGHT_LIMIT_MS / 4.0).await? {
                let mut probe = probes[done].clone();
                if outcome.end == End::TimedOut {
                    (probe, outcome) = self.retry(probe, outcome, stage.light).await?;
                }
                spent_ms += outcome.cost_ms();
                let failure = self.observe(&probe, &outcome, LIGHT_LIMIT_MS);
                if let Some(failure) = failure.clone().filter(|failure| failure.finding == Finding::Slow) {
                    // The inputs that are as large would take as long, so growth is left to judge them.
                    let is_smaller =
                        |other: &Probe| !probe.has_large_values() && other.items() < probe.items();
                    let smaller: Vec<Probe> = probes.drain(done..).filter(is_smaller).collect();
                    probes.extend(smaller);
                    self.unfinished.push(failure);
                    break;
                }
                done += 1;
                // Past the light stages, one failure is enough, and the next may be as slow to come.
                let ends_stage = !stage.light
                    && failure.as_ref().is_some_and(|failure| {
                        !matches!(failure.finding, Finding::Order | Finding::Unset | Finding::Catch)
                    });
                self.count(failure);
                if ends_stage {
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
    ) -> Result<(Probe, Outcome), Stopped> {
        let endless = Failure::of(&probe, &stopped, light, LIGHT_LIMIT_MS);
        if let Some(failure) = endless.filter(|failure| failure.finding == Finding::Endless) {
            let smallest = self.shrink(failure).await?.probe;
            let outcome = self.run_one(self.program, &smallest, LIGHT_LIMIT_MS).await?;
            if outcome.end == End::TimedOut {
                return Ok((smallest, outcome));
            }
        }
        let outcome = self.run_one(self.program, &probe, LIGHT_LIMIT_MS).await?;
        Ok((probe, outcome))
    }
}
