//! Where a report leads: the approach of ours whose work grows like the learner's, and the lesson's next hint.

use serde::Serialize;

use super::{Evidence, ladder::Ladder};
use crate::{
    check::{
        inputs,
        probes::Probe,
        report::Finding,
        runner::{End, Runner, Stopped, Work},
        session::{Failure, Session},
    },
    contract::{Approach, Input, Tools},
    text::Text,
};

/// The size, and the value, at which work is compared.
const SIZE: u64 = 300;
const VALUE: u64 = 1000;
const LIMIT_MS: f64 = 600.0;
/// Where a call hides a loop on one kind of input, it does so on any that takes this share of the time.
const HIDING_SHARE: f64 = 0.25;
/// Turns and our operations are counted differently, so alike means within this factor, on average.
const ALIKE: f64 = 4.0;
/// What a sign in the code takes off a distance. Distances that differ by under a fifth of it are as good as equal.
const SIGN: f64 = 0.5;
/// With no more turns than this for each item, code is one plain pass, which says nothing of its idea.
const ONE_PASS: f64 = 1.4;
/// More operations than this are too many to watch.
const WATCHABLE: f64 = 5000.0;

#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Lead {
    /// The first of the lesson's hints that the code has not got past, from 0.
    pub hint: usize,
    pub approach: &'static str,
    pub approach_name: Text,
    /// Otherwise it is the plainest that can show the input, which spoils nothing.
    pub is_like_theirs: bool,
}

/// The learner's work on some inputs.
#[derive(Default)]
pub struct Sample(Vec<(Input, f64)>);

impl Sample {
    /// The mean factor between this work and the approach's, as a logarithm.
    fn distance(&self, approach: &Approach) -> f64 {
        let apart =
            |(input, work): &(Input, f64)| (work.max(1.0) / approach.operations(input).max(1.0)).ln().abs();
        self.0.iter().map(apart).sum::<f64>() / self.0.len() as f64
    }
}

fn is_costly_by_value(failure: &Failure) -> bool {
    failure.finding.is_costly() && failure.probe.has_large_values()
}

impl<R: Runner> Session<'_, R> {
    /// Without efficiency tests, a problem's approaches cost too nearly the same to be told apart.
    pub async fn sample(&mut self, failure: &Failure) -> Result<(), Stopped> {
        let (problem, mut sample) = (self.problem, Sample::default());
        let runs = failure.finding.is_fault_in_run() && failure.finding != Finding::Endless;
        if !runs || !problem.plan().has_efficiency_tests || problem.approaches.is_empty() {
            return Ok(());
        }
        self.light = false;
        self.activity = say!("Comparing with our approaches", "비슷한 풀이를 찾는 중");
        let edges = inputs::edges(problem).into_iter().filter_map(|(_, args)| Probe::new(problem, args));
        let longest = edges.filter(Probe::has_large_values).max_by_key(Probe::items);
        if let Some(probe) = longest.and_then(|edge| Ladder::by_value(&edge)?.probe(VALUE)) {
            let Some(turns) = self.turns_on(&probe).await? else { return Ok(()) };
            sample.0.push((probe.input, turns));
        }
        let families = if is_costly_by_value(failure) { Vec::new() } else { inputs::generated(problem) };
        let mut is_one_pass = !families.is_empty();
        for ladder in families.into_iter().map(|family| Ladder::by_size(problem, family)) {
            let can_start =
                |probe: &Probe| !problem.approaches.iter().any(|ours| ours.is_blocked(&probe.input));
            let Some(probe) = ladder.probe(SIZE).filter(can_start) else { continue };
            let Some(turns) = self.turns_on(&probe).await? else { return Ok(()) };
            // A hidden loop goes over about half of the input.
            let work = if self.hides_work_on(&ladder).await? { turns * SIZE as f64 / 2.0 } else { turns };
            is_one_pass &= work <= SIZE as f64 * ONE_PASS;
            sample.0.push((probe.input, work));
        }
        if !is_one_pass {
            self.speed.sample = sample;
        }
        Ok(())
    }

    /// A run that is stopped has made enough turns to compare. One that fails may not have.
    async fn turns_on(&mut self, probe: &Probe) -> Result<Option<f64>, Stopped> {
        let outcome = self.profile(self.program, probe, LIMIT_MS).await?;
        Ok(matches!(outcome.end, End::Returned | End::TimedOut).then(|| Work::total_turns(&outcome.work)))
    }

    /// Whether a hidden loop that was found on another ladder costs about as much on this one.
    async fn hides_work_on(&mut self, ladder: &Ladder) -> Result<bool, Stopped> {
        let Some(Evidence::Grows { theirs, growth, .. }) = self.speed.evidence_of(Finding::Slow) else {
            return Ok(false);
        };
        let ([.., known, _], true) = (theirs.telling(), growth.is_timed) else { return Ok(false) };
        let (least_ms, Some(probe)) = (known.ms * HIDING_SHARE, ladder.probe(known.size)) else {
            return Ok(false);
        };
        Ok(self.profile(self.program, &probe, least_ms * 2.0).await?.ms >= least_ms)
    }

    /// For code that runs, and is at fault.
    pub fn lead(&self, failure: &Failure) -> Option<Lead> {
        let tools = Tools::find(self.problem.id).ok().filter(|_| failure.finding.is_fault_in_run())?;
        let shown = self.speed.miniature(failure).unwrap_or_else(|| failure.probe.clone());
        let (approaches, sample) = (self.problem.approaches.iter().copied(), &self.speed.sample);
        // To code that is too slow, the efficient approach is the answer and no likeness.
        let fits = |ours: &&Approach| {
            !(ours.is_blocked(&shown.input) || failure.finding.is_costly() && ours.id == tools.efficient.id)
        };
        let likeness =
            |ours: &Approach| tools.plan.likenesses.iter().find(|likeness| likeness.approach.id == ours.id);
        let has_sign =
            |ours: &Approach| likeness(ours).is_some_and(|likeness| (likeness.sign)(self.runner.code()));
        let distance = |ours: &Approach| sample.distance(ours) - if has_sign(ours) { SIGN } else { 0.0 };
        let distances = approaches
            .clone()
            .filter(|_| !sample.0.is_empty())
            .filter(fits)
            .map(|ours| (ours, distance(ours)));
        // Of two that are as near, the plainer is listed first.
        let nearest = distances.reduce(|best, next| if next.1 < best.1 - SIGN / 5.0 { next } else { best });
        let like = nearest.filter(|(_, distance)| *distance <= ALIKE.ln()).map(|(ours, _)| ours);

        let mut plainest = approaches.skip_while(|ours| ours.id != tools.intro.first_idea.id);
        let is_short =
            |ours: &&Approach| !ours.is_blocked(&shown.input) && ours.operations(&shown.input) <= WATCHABLE;
        let approach = like.or_else(|| plainest.find(is_short)).unwrap_or(tools.intro.first_idea);
        let known = like.and_then(likeness).filter(|_| !is_costly_by_value(failure));
        Some(Lead {
            hint: known.map_or(0, |likeness| likeness.hints_past),
            approach: approach.id,
            approach_name: approach.name,
            is_like_theirs: like.is_some(),
        })
    }
}
