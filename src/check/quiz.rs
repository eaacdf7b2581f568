//! For any language: the learner runs the trap inputs, types what came back, and we name the mistake.

use serde::Serialize;

use super::{
    answer::Answer,
    mistakes::{Cause, Seen, Suspects},
    probes::Probe,
    report::Example,
};
use crate::{contract::Problem, value::Type};

/// Words with which learners, judges and runtimes say that a run gave no answer.
const TIME_OUTS: &[&str] = &["timeout", "time out", "time-out", "timed", "time limit", "시간"];
const CRASHES: &[&str] =
    &["error", "exception", "crash", "memory", "abort", "fault", "alloc", "에러", "오류", "메모리", "예외"];
/// Tried last, since "runtime error" and "메모리 초과" hold them too.
const LIMITS: &[&str] = &["time", "초과"];

#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Quiz {
    pub rows: Vec<Row>,
    /// The mistakes that explain every typed result.
    pub causes: Vec<Cause>,
}

#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Row {
    pub example: Example,
    pub mark: Mark,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum Mark {
    Blank,
    Unreadable,
    Right,
    Wrong,
}

/// The distinct trap inputs, marked against what was `typed` for each.
pub fn quiz(problem: &'static Problem, typed: &[String]) -> Quiz {
    let mut suspects = Suspects::new(problem);
    let mut rows = Vec::new();
    for (index, probe) in traps(problem).iter().enumerate() {
        let text = typed.get(index).map_or("", |text| text.trim());
        let seen = understand(text, problem.answer);
        let mark = match &seen {
            _ if text.is_empty() => Mark::Blank,
            // A number too large to be an answer is readable, and wrong.
            Seen::OtherValue if text.parse::<i64>().is_err() => Mark::Unreadable,
            Seen::Answer(value) if *value == probe.expected => Mark::Right,
            _ => Mark::Wrong,
        };
        if matches!(mark, Mark::Right | Mark::Wrong) {
            suspects.observe(probe, &seen);
        }
        rows.push(Row { example: Example::new(probe), mark });
    }
    Quiz { rows, causes: suspects.causes() }
}

pub fn traps(problem: &'static Problem) -> Vec<Probe> {
    let mut probes: Vec<Probe> = Vec::new();
    for probe in problem.plan().traps.iter().filter_map(|trap| Probe::from_text(problem, trap.input)) {
        if probes.iter().all(|other| other.json != probe.json) {
            probes.push(probe);
        }
    }
    probes
}

/// Reads numbers in any brackets or none, separated by commas or spaces.
fn understand(text: &str, kind: Type) -> Seen {
    let lower = text.to_ascii_lowercase();
    for (words, seen) in [(TIME_OUTS, Seen::TimeOut), (CRASHES, Seen::Crash), (LIMITS, Seen::TimeOut)] {
        if words.iter().any(|word| lower.contains(word)) {
            return seen;
        }
    }
    let items = text.split(|letter: char| letter.is_whitespace() || ",[](){}".contains(letter));
    let items: Vec<&str> = items.filter(|item| !item.is_empty()).collect();
    let plain = if kind.depth == 0 { items.join(",") } else { format!("[{}]", items.join(",")) };
    Answer::read(&plain).map_or(Seen::OtherValue, |answer| Seen::Answer(answer.value))
}
