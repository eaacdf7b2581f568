//! Runs edited code: first on the few inputs that have refuted other edits, then on all that we have.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::{Lead, candidates::Candidates, suspicion::Coverage};
use crate::{
    check::{
        probes::{Probe, seeded, stages},
        report::Finding,
        runner::{End, Outcome, Stopped},
        session::{BATCH_BYTES, Failure, batch},
        speed::generated,
    },
    contract::{Problem, plan::Values},
};

/// Whoever runs the edited code, and keeps the time.
pub trait Bench {
    /// Runs the inputs in order. It may end early, after at least one.
    fn run(&mut self, trial: Trial) -> impl Future<Output = Result<Vec<Observed>, Stopped>>;
    fn now_ms(&self) -> f64;
}

#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Trial {
    pub code: String,
    pub without_test_calls: bool,
    pub inputs: Vec<String>,
    pub limit_ms: f64,
    pub light: bool,
    /// Whether to note the lines that run.
    pub covering: bool,
    /// The edits to compile together, one of which gives `code`.
    pub candidates: Option<Candidates>,
    /// How far the search has come, from 0 to 1.
    pub progress: f64,
}

#[derive(Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Observed {
    pub outcome: Outcome,
    /// The first line of each statement that ran, if the trial asked.
    pub lines: Vec<u32>,
}

pub enum Ruling {
    /// `is_cut_short` means that it ran out of time or memory on large values, which the edit is not about.
    Passed {
        inputs: usize,
        is_cut_short: bool,
    },
    Failed,
    TimedOut,
}

/// The time limit for one small input, as a share of the search's time. Many edits make a loop endless.
const SMALL_LIMIT_SHARE: f64 = 1.0 / 500.0;
/// How much longer an edit may take on one input, once it has passed the first few.
const PATIENCE: f64 = 20.0;
/// One set of inputs ends early once it has taken this share of the time that was left.
const SET_SHARE: f64 = 0.2;
/// The share of the search's time for noting lines.
const COVER_SHARE: f64 = 0.07;
const COVERED_INPUTS: usize = 40;
const MOST_REFUTERS: usize = 12;

/// Inputs, and whether they are light.
type Set = (Rc<[Probe]>, bool);

pub struct Trials<'a, B> {
    problem: &'static Problem,
    bench: &'a mut B,
    lead: &'a Lead,
    start_ms: f64,
    budget_ms: f64,
    small_limit_ms: f64,
    /// The reported input, which every edit must pass.
    reported: Probe,
    /// Light inputs that have refuted an edit, the latest first.
    refuters: Vec<Probe>,
    /// The sets that have been needed so far.
    sets: Vec<Set>,
    /// The share of the edits that have been tried.
    pub share_tried: f64,
    /// The edit that is being judged, and those that are compiled with it.
    pub candidates: Option<Candidates>,
}

impl<'a, B: Bench> Trials<'a, B> {
    pub fn new(reported: Probe, lead: &'a Lead, budget_ms: f64, bench: &'a mut B) -> Self {
        let problem = reported.input.problem;
        let mut refuters = (stages()[0].probes)(problem);
        if lead.light {
            refuters.insert(0, reported.clone());
        }
        Self {
            problem,
            start_ms: bench.now_ms(),
            bench,
            lead,
            budget_ms,
            small_limit_ms: budget_ms * SMALL_LIMIT_SHARE,
            reported,
            refuters,
            sets: Vec::new(),
            share_tried: 0.0,
            candidates: None,
        }
    }

    /// The share of the search's time that has gone.
    pub fn share_spent(&self) -> f64 {
        (self.bench.now_ms() - self.start_ms) / self.budget_ms
    }

    /// Runs the unedited code on the reported input and a spread of small ones.
    pub async fn cover(&mut self, code: &str) -> Result<Coverage, Stopped> {
        let mut probes =
            seeded(self.problem, COVERED_INPUTS, 1..=self.problem.plan().small_size, Values::Small);
        probes.insert(0, self.reported.clone());
        let mut coverage = Coverage::default();
        let mut done = 0;
        while done < probes.len() && (done == 0 || self.share_spent() < COVER_SHARE) {
            // The reported input goes alone, as it may be a large one.
            let (next, light) =
                if done == 0 { (&probes[..1], self.lead.light) } else { (&probes[done..], true) };
            let limit_ms = if light { self.small_limit_ms } else { self.long_limit_ms() };
            let trial = Trial { covering: true, ..self.trial(code, next, light, limit_ms) };
            for (probe, Observed { outcome, lines }) in next.iter().zip(self.bench.run(trial).await?) {
                done += 1;
                match Failure::of(probe, &outcome, light, limit_ms) {
                    None => coverage.passing.push(lines),
                    // Noting lines is slow, so only the reported input's time-out is taken for the fault's.
                    Some(_) if lines.is_empty() || (outcome.end == End::TimedOut && done > 1) => {}
                    Some(_) => coverage.failing.push(lines),
                }
            }
        }
        Ok(coverage)
    }

    /// `leeway` multiplies the time limit of the first inputs.
    pub async fn judge(&mut self, code: &str, leeway: f64) -> Result<Ruling, Stopped> {
        let refuters = self.refuters.clone();
        if let (_, Some(failure)) = self.sweep(code, &refuters, true, self.small_limit_ms * leeway).await? {
            return Ok(self.refute(failure));
        }
        let (mut inputs, mut is_cut_short) = (0, false);
        for index in 0.. {
            let Some((probes, light)) = self.set(index) else { break };
            let (passed, failure) = self.sweep(code, &probes, light, self.long_limit_ms()).await?;
            inputs += passed;
            match failure {
                None => {}
                Some(failure) if index > 0 && failure.finding >= Finding::Memory => is_cut_short = true,
                Some(failure) => return Ok(self.refute(failure)),
            }
        }
        // Code can compile among other edits and not on its own, which is how the learner will have it.
        if self.candidates.take().is_some()
            && let (_, Some(failure)) = self.sweep(code, &refuters[..1], true, self.long_limit_ms()).await?
        {
            return Ok(self.refute(failure));
        }
        Ok(Ruling::Passed { inputs, is_cut_short })
    }

    /// The reported input, the check's stages, inputs that no check asks, and large ones if the fault needs those.
    fn set(&mut self, index: usize) -> Option<Set> {
        let (problem, plan) = (self.problem, self.problem.plan());
        if index == self.sets.len() {
            let (probes, light) = match index.checked_sub(1 + stages().len()) {
                None if index == 0 => (vec![self.reported.clone()], self.lead.light),
                None => ((stages()[index - 1].probes)(problem), stages()[index - 1].light),
                // `seeded` takes its seed from the count.
                Some(0) => (seeded(problem, 501, 1..=plan.small_size, Values::Small), true),
                Some(1) => (seeded(problem, 301, 1..=plan.small_size, Values::Any), false),
                Some(2) if self.reported.items() > plan.medium_size => {
                    let kinds = plan.extremes.iter().chain(problem.generators);
                    (kinds.filter_map(|kind| generated(problem, kind, kind.official_size)).collect(), false)
                }
                Some(_) => return None,
            };
            self.sets.push((probes.into(), light));
        }
        self.sets.get(index).cloned()
    }

    /// Runs inputs until one fails or their time is up. Gives the number that passed.
    async fn sweep(
        &mut self,
        code: &str,
        probes: &[Probe],
        light: bool,
        limit_ms: f64,
    ) -> Result<(usize, Option<Failure>), Stopped> {
        let until = self.share_spent() + (1.0 - self.share_spent()) * SET_SHARE;
        let mut passed = 0;
        // However late it is, the first batches run: the named values at the limits are among them.
        let least = if probes.first().is_some_and(|first| first.json.len() > BATCH_BYTES) {
            1
        } else {
            MOST_REFUTERS
        };
        while passed < probes.len() && (passed < least || self.share_spent() < until) {
            // Most edits fail at once, so the batches start small.
            let next = &probes[passed..probes.len().min(1 + passed * 4)];
            let trial = self.trial(code, next, light, limit_ms);
            for (probe, Observed { outcome, .. }) in next.iter().zip(self.bench.run(trial).await?) {
                if let Some(failure) = Failure::of(probe, &outcome, light, limit_ms) {
                    return Ok((passed, Some(failure)));
                }
                passed += 1;
            }
        }
        Ok((passed, None))
    }

    fn refute(&mut self, failure: Failure) -> Ruling {
        if failure.outcome.end == End::TimedOut {
            return Ruling::TimedOut;
        }
        if failure.light && failure.finding != Finding::CannotRun {
            self.refuters.retain(|probe| probe.json != failure.probe.json);
            self.refuters.insert(0, failure.probe);
            self.refuters.truncate(MOST_REFUTERS);
        }
        Ruling::Failed
    }

    fn long_limit_ms(&self) -> f64 {
        (self.small_limit_ms * PATIENCE).max(self.lead.ms * 3.0)
    }

    fn trial(&self, code: &str, probes: &[Probe], light: bool, limit_ms: f64) -> Trial {
        Trial {
            code: code.into(),
            without_test_calls: self.lead.without_test_calls,
            inputs: batch(probes),
            limit_ms,
            light,
            covering: false,
            candidates: self.candidates.clone(),
            progress: self.share_tried.max(self.share_spent()).min(1.0),
        }
    }
}
