//! The search for the faulty line: one small edit with which the code passes our correctness tests.

mod candidates;
mod dialect;
mod edits;
mod items;
mod names;
mod shown;
mod summary;
mod suspicion;
mod syntax;
mod trials;

pub use candidates::Candidates;
use dialect::Dialect;
use edits::Edit;
use serde::{Deserialize, Serialize};
use shown::Repair;
use syntax::{SyntaxNode, Tree};
use trials::{Ruling, TrialPass, Trials};

use super::{
    probes::Probe,
    report::Finding,
    runner::{Runner, Stopped},
    session::Failure,
};
use crate::{contract::Problem, text::Message};

/// No edit is begun after this share of the time. The rest is for confirming the last one.
const SEARCH_SHARE: f64 = 0.8;
/// A busy machine can stop a sound edit, so the likelier edits that timed out get a second, longer try.
const RETRIED_RANK: u8 = 2;
const RETRY_LEEWAY: f64 = 3.0;
/// Code with more nodes than this, some 300 lines, has far more edits than there is time for.
const MOST_NODES: usize = 6000;

/// What the search takes over from a check.
#[derive(Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct FailingInput {
    /// The failing input, as the playground reads it.
    input: String,
    light: bool,
    /// How long the code took on it, or 0 if it did not finish.
    ms: f64,
}

impl FailingInput {
    /// There is none unless this is a failure that a slip may explain.
    pub(super) fn of(failure: &Failure) -> Option<Self> {
        let ms = match failure.finding {
            _ if failure.blamed_test_call.is_some() => return None,
            Finding::WrongAnswer | Finding::Exception => failure.outcome.ms,
            Finding::Endless => 0.0,
            _ => return None,
        };
        Some(Self { input: failure.probe.input.text(), light: failure.light, ms })
    }
}

/// The code to mend, as the page has parsed it, and the time that the search may take.
#[derive(Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct RepairRequest {
    code: String,
    syntax: Vec<SyntaxNode>,
    dialect: Dialect,
    failing_input: FailingInput,
    budget_ms: f64,
}

/// How the search ended.
#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct RepairResult {
    summary: Message,
    repair: Option<Repair>,
}

pub async fn find_repair(
    problem: &'static Problem,
    request: &RepairRequest,
    runner: &mut impl Runner,
    now_ms: fn() -> f64,
) -> Result<RepairResult, Stopped> {
    let RepairRequest { code, syntax, dialect, failing_input, .. } = request;
    if syntax.len() > MOST_NODES {
        return Ok(RepairResult { summary: summary::too_long(), repair: None });
    }
    let reported = Probe::from_text(problem, &failing_input.input).ok_or(Stopped)?;
    let mut trials = Trials::new(request, reported, runner, now_ms);
    let tree = Tree::new(code, syntax);
    let mut edits = edits::edits(&tree, dialect);
    trials.cover().await?.order(&mut edits);

    let mut queue: Vec<&Edit> = edits.iter().collect();
    let mut tried = 0;
    while tried < queue.len() && trials.share_spent() < SEARCH_SHARE {
        let (edit, is_retry) = (queue[tried], tried >= edits.len());
        trials.share_tried = tried as f64 / queue.len() as f64;
        let ruling =
            request.judge(&mut trials, &queue, tried, if is_retry { RETRY_LEEWAY } else { 1.0 }).await?;
        tried += 1;
        match ruling {
            Ruling::Passed(pass) => {
                let (edit, pass) = request.narrowest(&mut trials, edit.clone(), pass).await?;
                let repair = Repair::new(&tree, &edit);
                return Ok(RepairResult {
                    summary: summary::found(&edit, &repair, &pass),
                    repair: Some(repair),
                });
            }
            Ruling::Unsteady => return Ok(RepairResult { summary: summary::unsteady(), repair: None }),
            Ruling::TimedOut if !is_retry && edit.rank <= RETRIED_RANK => queue.push(edit),
            Ruling::TimedOut | Ruling::Failed => {}
        }
    }
    Ok(RepairResult { summary: summary::not_found(tried, edits.len()), repair: None })
}

impl RepairRequest {
    /// Judges `queue[index]`. A compiled language builds it with its neighbours in the queue.
    async fn judge(
        &self,
        trials: &mut Trials<'_, impl Runner>,
        queue: &[&Edit],
        index: usize,
        leeway: f64,
    ) -> Result<Ruling, Stopped> {
        let candidates =
            self.dialect.together.map(|count| Candidates::around(&self.code, queue, index, count));
        trials.judge(&queue[index].apply(&self.code), candidates, leeway).await
    }

    /// Drops the changes that an edit can pass without, so that no sound line is named beside a faulty one.
    async fn narrowest(
        &self,
        trials: &mut Trials<'_, impl Runner>,
        mut edit: Edit,
        mut pass: TrialPass,
    ) -> Result<(Edit, TrialPass), Stopped> {
        'narrowing: loop {
            let narrower = edit.narrower();
            let queue: Vec<&Edit> = narrower.iter().collect();
            for index in 0..queue.len() {
                if let Ruling::Passed(passed) = self.judge(trials, &queue, index, RETRY_LEEWAY).await? {
                    (edit, pass) = (queue[index].clone(), passed);
                    continue 'narrowing;
                }
            }
            return Ok((edit, pass));
        }
    }
}
