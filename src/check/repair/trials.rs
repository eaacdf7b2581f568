//! Runs edited code: first on the few inputs that have refuted other edits, then on all that we have.

use std::rc::Rc;

use super::{FailingInput, RepairRequest, candidates::Candidates, suspicion::Coverage};
use crate::{
    check::{
        inputs,
        probes::{Probe, seeded, stages},
        report::Finding,
        runner::{End, Job, Program, Runner, Stopped},
        session::{BATCH_BYTES, Failure, LIGHT_LIMIT_MS, batch},
    },
    contract::{Problem, plan::Magnitude},
};

pub enum Ruling {
    Passed(TrialPass),
    Failed,
    TimedOut,
    /// The edit passed in a build in which the unedited code passes too.
    Unsteady,
}

#[derive(Default)]
pub struct TrialPass {
    pub inputs: usize,
    /// Whether it ran out of time or memory on large values, which the edit is not about.
    pub is_cut_short: bool,
    /// Whether it passes only when the learner's test calls are left out.
    pub without_test_calls: bool,
}

/// Code, and how it is built.
#[derive(Clone)]
struct Build<'a> {
    code: &'a str,
    /// With none, it is built alone, as a check builds it.
    candidates: Option<Candidates>,
    without_test_calls: bool,
}

/// The time limit for one small input, as a share of the search's time. Many edits make a loop endless.
const SMALL_LIMIT_SHARE: f64 = 1.0 / 500.0;
/// How much longer an edit may take on one input, once it has passed the first few.
const PATIENCE: f64 = 20.0;
/// One set of inputs ends early once it has taken this share of the time that was left.
const SET_SHARE: f64 = 0.2;
/// The same, for an edit that has yet to be built alone.
const SCREEN_SHARE: f64 = 0.02;
/// An edit that comes late is tested as if this share of the time were left.
const LEAST_SHARE_LEFT: f64 = 0.15;
/// The share of the search's time for noting lines.
const COVER_SHARE: f64 = 0.07;
const COVERED_INPUTS: usize = 40;
const MOST_REFUTERS: usize = 12;

/// Inputs, and whether they are light.
type InputSet = (Rc<[Probe]>, bool);

pub struct Trials<'a, R> {
    problem: &'static Problem,
    runner: &'a mut R,
    now_ms: fn() -> f64,
    original: &'a str,
    failing_input: &'a FailingInput,
    start_ms: f64,
    budget_ms: f64,
    small_limit_ms: f64,
    /// The reported input, which every edit must pass.
    reported: Probe,
    /// Light inputs that have refuted an edit, the latest first.
    refuters: Vec<Probe>,
    /// The sets that have been needed so far.
    sets: Vec<InputSet>,
    /// The share of the edits that have been tried.
    pub share_tried: f64,
}

impl<'a, R: Runner> Trials<'a, R> {
    pub fn new(request: &'a RepairRequest, reported: Probe, runner: &'a mut R, now_ms: fn() -> f64) -> Self {
        let (failing_input, budget_ms) = (&request.failing_input, request.budget_ms);
        let problem = reported.input.problem;
        let mut refuters = (stages()[0].probes)(problem);
        if failing_input.light {
            refuters.insert(0, reported.clone());
        }
        Self {
            problem,
            start_ms: now_ms(),
            runner,
            now_ms,
            original: &request.code,
            failing_input,
            budget_ms,
            small_limit_ms: budget_ms * SMALL_LIMIT_SHARE,
            reported,
            refuters,
            sets: Vec::new(),
            share_tried: 0.0,
        }
    }

    /// The share of the search's time that has gone.
    pub fn share_spent(&self) -> f64 {
        ((self.now_ms)() - self.start_ms) / self.budget_ms
    }

    /// Runs the unedited code on the reported input and a spread of small ones.
    pub async fn cover(&mut self) -> Result<Coverage, Stopped> {
        let build = Build { code: self.original, candidates: None, without_test_calls: true };
        let mut probes =
            seeded(self.problem, COVERED_INPUTS, 1..=self.problem.plan().small_size, Magnitude::Small);
        probes.insert(0, self.reported.clone());
        let mut coverage = Coverage::default();
        let mut done = 0;
        while done < probes.len() && (done == 0 || self.share_spent() < COVER_SHARE) {
            // The reported input goes alone, as it may be a large one.
            let (next, light) =
                if done == 0 { (&probes[..1], self.failing_input.light) } else { (&probes[done..], true) };
            let limit_ms = if light { self.small_limit_ms } else { self.long_limit_ms(false) };
            let job = Job { covering: true, ..self.job(&build, next, light, limit_ms) };
            for (probe, outcome) in next.iter().zip(self.runner.run(job).await?) {
                done += 1;
                let failure = Failure::of(probe, &outcome, light, limit_ms);
                let lines = outcome.lines.unwrap_or_default();
                match failure {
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
    pub async fn judge(
        &mut self,
        code: &str,
        candidates: Option<Candidates>,
        leeway: f64,
    ) -> Result<Ruling, Stopped> {
        let build = Build { code, candidates, without_test_calls: true };
        let (refuters, limit_ms) = (self.refuters.clone(), self.small_limit_ms * leeway);
        if let (_, Some(failure)) = self.sweep(&build, &refuters, true, limit_ms, SET_SHARE).await? {
            return Ok(self.refute(failure));
        }
        // Among other edits, code is not optimised and its variables lie elsewhere. Undefined behaviour can pass
        // in one build by luck, so an edit must pass in both, and the unedited code must fail in both.
        if let Some(mut candidates) = build.candidates.clone() {
            if let Some(failure) = self.screen(&build).await? {
                return Ok(self.refute(failure));
            }
            candidates.is_control = true;
            let control = Build { code: self.original, candidates: Some(candidates), ..build };
            if self.screen(&control).await?.is_none() {
                return Ok(Ruling::Unsteady);
            }
        }
        self.confirm(code).await
    }

    /// A short run of the reported input and the light sets.
    async fn screen(&mut self, build: &Build<'_>) -> Result<Option<Failure>, Stopped> {
        for index in 0..=stages().iter().take_while(|stage| stage.light).count() {
            let Some((probes, light)) = self.set(index) else { break };
            let (_, failure) =
                self.sweep(build, &probes, light, self.long_limit_ms(light), SCREEN_SHARE).await?;
            if failure.is_some() {
                return Ok(failure);
            }
        }
        Ok(None)
    }

    /// Runs every set as a check would: built alone, and with the test calls unless they cause a failure.
    async fn confirm(&mut self, code: &str) -> Result<Ruling, Stopped> {
        let (mut pass, mut index) = (TrialPass::default(), 0);
        while let Some((probes, light)) = self.set(index) {
            let build = Build { code, candidates: None, without_test_calls: pass.without_test_calls };
            let (passed, failure) =
                self.sweep(&build, &probes, light, self.long_limit_ms(light), SET_SHARE).await?;
            pass.inputs += passed;
            match failure {
                None => {}
                Some(failure) if index > 0 && !light && self.is_beside_the_edit(&failure).await? => {
                    pass.is_cut_short = true
                }
                Some(failure) if failure.outcome.test_call.is_some() && !pass.without_test_calls => {
                    (pass, index) = (TrialPass { without_test_calls: true, ..TrialPass::default() }, 0);
                    continue;
                }
                Some(failure) => return Ok(self.refute(failure)),
            }
            index += 1;
        }
        Ok(Ruling::Passed(pass))
    }

    /// Whether a run met a limit of ours, or lacked time or memory where the unedited code does too.
    async fn is_beside_the_edit(&mut self, failure: &Failure) -> Result<bool, Stopped> {
        match failure.finding {
            Finding::Heap | Finding::Deep | Finding::RuntimeStopped => return Ok(true),
            Finding::Memory | Finding::Slow | Finding::TooLarge => {}
            _ => return Ok(false),
        }
        let build = Build { code: self.original, candidates: None, without_test_calls: true };
        let probe = std::slice::from_ref(&failure.probe);
        let (_, unedited) = self.sweep(&build, probe, false, failure.limit_ms, SET_SHARE).await?;
        Ok(unedited.is_some_and(|unedited| unedited.outcome.end != End::Returned))
    }

    /// The reported input, the check's stages, inputs that no check asks, and large ones if the fault needs those.
    fn set(&mut self, index: usize) -> Option<InputSet> {
        let (problem, plan) = (self.problem, self.problem.plan());
        if index == self.sets.len() {
            let (probes, light) = match index.checked_sub(1 + stages().len()) {
                None if index == 0 => (vec![self.reported.clone()], self.failing_input.light),
                None => ((stages()[index - 1].probes)(problem), stages()[index - 1].light),
                // `seeded` takes its seed from the count.
                Some(0) => (seeded(problem, 501, 1..=plan.small_size, Magnitude::Small), true),
                Some(1) => (seeded(problem, 301, 1..=plan.small_size, Magnitude::Any), false),
                Some(2) if self.reported.items() > plan.medium_size => {
                    let kinds = [inputs::extremes(problem), inputs::generated(problem)].concat();
                    (
                        kinds.iter().filter_map(|kind| Probe::of_family(problem, kind, kind.size)).collect(),
                        false,
                    )
                }
                Some(_) => return None,
            };
            self.sets.push((probes.into(), light));
        }
        self.sets.get(index).cloned()
    }

    /// Runs inputs until one fails, or they have taken `share` of the time that was left. Gives the number that passed.
    async fn sweep(
        &mut self,
        build: &Build<'_>,
        probes: &[Probe],
        light: bool,
        limit_ms: f64,
        share: f64,
    ) -> Result<(usize, Option<Failure>), Stopped> {
        let until = self.share_spent() + (1.0 - self.share_spent()).max(LEAST_SHARE_LEFT) * share;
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
            let job = self.job(build, next, light, limit_ms);
            for (probe, outcome) in next.iter().zip(self.runner.run(job).await?) {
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

    /// A light input gets no longer than a check gives it.
    fn long_limit_ms(&self, light: bool) -> f64 {
        let limit_ms = (self.small_limit_ms * PATIENCE).max(self.failing_input.ms * 3.0);
        if light { limit_ms.min(LIGHT_LIMIT_MS) } else { limit_ms }
    }

    fn job(&self, build: &Build, probes: &[Probe], light: bool, limit_ms: f64) -> Job {
        Job {
            program: if build.without_test_calls { Program::WithoutTestCalls } else { Program::Learner },
            edited: Some(build.code.into()),
            candidates: build.candidates.clone(),
            inputs: batch(probes),
            limit_ms,
            light,
            progress: self.share_tried.max(self.share_spent()).min(1.0),
            ..Job::default()
        }
    }
}
