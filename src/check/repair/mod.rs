//! The search for the faulty line: one small edit with which the code passes our correctness tests.

mod candidates;
mod edits;
mod names;
mod suspicion;
mod syntax;
mod trials;

use candidates::Candidates;
use edits::{Dialect, Edit};
use serde::{Deserialize, Serialize};
use syntax::{SyntaxNode, Tree};
pub use trials::{Bench, Observed, Trial};
use trials::{Ruling, Trials};

use super::{
    probes::Probe,
    report::Finding,
    runner::{Program, Stopped},
    session::Failure,
};
use crate::{
    contract::Problem,
    text::{Message, shorten},
};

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
pub struct Lead {
    /// The failing input, as the playground reads it.
    input: String,
    light: bool,
    /// How long the code took on it, or 0 if it did not finish.
    ms: f64,
    without_test_calls: bool,
}

impl Lead {
    /// The lead, if this is a failure that a slip may explain.
    pub(super) fn of(failure: &Failure, program: Program) -> Option<Self> {
        let ms = match failure.finding {
            _ if failure.spoiled_by.is_some() => return None,
            Finding::WrongAnswer | Finding::Exception => failure.outcome.ms,
            Finding::Endless => 0.0,
            _ => return None,
        };
        let without_test_calls = program == Program::WithoutTestCalls;
        Some(Self { input: failure.probe.input.text(), light: failure.light, ms, without_test_calls })
    }
}

#[derive(Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Suspect {
    code: String,
    syntax: Vec<SyntaxNode>,
    dialect: Dialect,
    lead: Lead,
    budget_ms: f64,
}

/// How the search ended.
#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Search {
    summary: Message,
    repair: Option<Repair>,
}

#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Repair {
    line: u32,
    /// That line, as the learner wrote it.
    source: String,
    /// The changed lines are the prefix, then what is removed or added, then the suffix.
    prefix: String,
    removed: String,
    added: String,
    suffix: String,
    /// The whole code, repaired.
    code: String,
}

impl Repair {
    fn new(tree: &Tree, edit: &Edit) -> Self {
        let (code, lines) = (tree.code, tree.lines_around(&edit.range));
        let (prefix, removed) = (&code[lines.start..edit.range.start], &code[edit.range.clone()]);
        // The first line's indentation is left out of every line, unless it is what changes.
        let margin = format!("\n{}", &prefix[..prefix.len() - prefix.trim_start().len()]);
        Self {
            line: edit.line,
            source: shorten(code[lines.clone()].lines().next().unwrap_or("").trim(), 200),
            prefix: prefix.trim_start().into(),
            removed: removed.replace(&margin, "\n"),
            added: edit.text.replace(&margin, "\n"),
            suffix: code[edit.range.end..lines.end].into(),
            code: edit.apply(code),
        }
    }
}

pub async fn find_repair(
    problem: &'static Problem,
    suspect: &Suspect,
    bench: &mut impl Bench,
) -> Result<Search, Stopped> {
    let Suspect { code, syntax, dialect, lead, budget_ms } = suspect;
    if syntax.len() > MOST_NODES {
        let summary = say!("The code is too long to search.", "코드가 너무 길어 찾아볼 수 없습니다.");
        return Ok(Search { summary, repair: None });
    }
    let reported = Probe::from_text(problem, &lead.input).ok_or(Stopped)?;
    let mut trials = Trials::new(reported, lead, *budget_ms, bench);
    let tree = Tree::new(code, syntax);
    let mut edits = edits::edits(&tree, dialect);
    trials.cover(code).await?.order(&mut edits);

    let mut queue: Vec<&Edit> = edits.iter().collect();
    let mut tried = 0;
    while tried < queue.len() && trials.share_spent() < SEARCH_SHARE {
        let (edit, is_retry) = (queue[tried], tried >= edits.len());
        trials.share_tried = tried as f64 / queue.len() as f64;
        trials.candidates = dialect.together.map(|count| Candidates::around(code, &queue, tried, count));
        tried += 1;
        match trials.judge(&edit.apply(code), if is_retry { RETRY_LEEWAY } else { 1.0 }).await? {
            Ruling::Passed { inputs, is_cut_short } => {
                let summary = found(edit, inputs, is_cut_short);
                return Ok(Search { summary, repair: Some(Repair::new(&tree, edit)) });
            }
            Ruling::TimedOut if !is_retry && edit.rank <= RETRIED_RANK => queue.push(edit),
            _ => {}
        }
    }
    Ok(Search { summary: not_found(tried, edits.len()), repair: None })
}

fn found(edit: &Edit, inputs: usize, is_cut_short: bool) -> Message {
    let change = if edit.text.starts_with('\n') {
        say!("one more short line after line {0}", "{0}번째 줄 다음에 짧은 한 줄을 더하면", edit.line)
    } else {
        say!("one small change on line {0}", "{0}번째 줄을 조금만 고치면", edit.line)
    };
    if is_cut_short {
        return say!(
            "With {0}, your code passes all {1} tests that it finished. On some large values it ran out of time or memory, so check it again afterwards.",
            "{0} 끝까지 실행된 테스트 {1}개를 모두 통과합니다. 일부 큰 값에서는 시간이나 메모리가 모자랐으니 고친 뒤 다시 검사하세요.",
            change,
            inputs
        );
    }
    say!(
        "With {0}, your code passes all {1} tests that we ran on it, with fresh inputs and values at their limits among them.",
        "{0}, 새 입력과 경곗값을 포함해 실행한 정확성 테스트 {1}개를 모두 통과합니다.",
        change,
        inputs
    )
}

fn not_found(tried: usize, all: usize) -> Message {
    if tried < all {
        return say!(
            "We found no faulty line. There was time for {0} of {1} small changes, and none makes your code pass. It may need several, or the idea itself may be wrong.",
            "틀린 줄을 찾지 못했습니다. 작은 수정 {1}가지 중 {0}가지를 시간 안에 시도했지만 통과하는 것이 없었습니다. 여러 곳을 고쳐야 하거나 접근 방법 자체가 틀렸을 수 있습니다.",
            tried,
            all
        );
    }
    say!(
        "We found no faulty line: none of {0} small changes makes your code pass. It may need several, or the idea itself may be wrong.",
        "틀린 줄을 찾지 못했습니다. 작은 수정 {0}가지를 모두 시도했지만 통과하는 것이 없었습니다. 여러 곳을 고쳐야 하거나 접근 방법 자체가 틀렸을 수 있습니다.",
        all
    )
}
