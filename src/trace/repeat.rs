//! Finds the turn that a run kept repeating until its recording stopped.

use std::{
    hash::{Hash, Hasher},
    ops::Range,
};

use rustc_hash::FxHasher;

use super::{
    history::{Action, Change, History},
    value::Value,
};

const FEWEST_TURNS: usize = 50;
const LONGEST_TURN: usize = 2000;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Repeat {
    /// The steps of the first such turn.
    pub turn: Range<usize>,
    pub turns: usize,
    /// Whether every turn ends with the values that it began with. Otherwise only its lines repeat.
    pub is_still: bool,
}

pub fn find(history: &History) -> Option<Repeat> {
    // The last step marks the cut, and the one before it may be half done.
    let steps = 0..history.last().saturating_sub(1);
    let whole: Vec<u64> = steps.clone().map(|step| fingerprint(history, step)).collect();
    let lines: Vec<u64> = steps.map(|step| history.steps[step].line as u64).collect();
    period(&whole, true).or_else(|| period(&lines, false))
}

/// The shortest turn that fills at least the second half of `marks`.
fn period(marks: &[u64], is_still: bool) -> Option<Repeat> {
    (1..=LONGEST_TURN.min(marks.len() / FEWEST_TURNS)).find_map(|length| {
        let pairs = marks.iter().rev().zip(marks.iter().rev().skip(length));
        let repeating = pairs.take_while(|(later, earlier)| later == earlier).count() + length;
        let (start, turns) = (marks.len() - repeating, repeating / length);
        (repeating * 2 > marks.len()).then_some(Repeat { turn: start..start + length, turns, is_still })
    })
}

/// Equal for two steps that run the same line and leave the same values behind.
fn fingerprint(history: &History, at: usize) -> u64 {
    let step = &history.steps[at];
    let mut hasher = FxHasher::default();
    (step.line, history.calls[step.call].depth).hash(&mut hasher);
    if let Action::Returned(value) | Action::Yielded(value) = &step.action {
        hash_value(history, value, at, 2, &mut hasher);
    }
    for change in history.changes(at) {
        match *change {
            Change::Variable(call, place) => {
                let variable = &history.calls[call].variables[place];
                variable.name.hash(&mut hasher);
                variable.at(at).into_iter().for_each(|value| hash_value(history, value, at, 2, &mut hasher));
            }
            Change::Object(number) => {
                let splices = &history.object(number).splices;
                let from = splices.partition_point(|splice| splice.step < at);
                for splice in splices[from..].iter().take_while(|splice| splice.step == at) {
                    (splice.length, splice.at, splice.removed).hash(&mut hasher);
                    splice.added.iter().for_each(|value| hash_value(history, value, at, 1, &mut hasher));
                }
            }
            Change::Printed => {}
        }
    }
    hasher.finish()
}

/// A new object counts by what it holds, since each turn makes its own. An older one counts by which it is.
fn hash_value(history: &History, value: &Value, step: usize, depth: usize, hasher: &mut FxHasher) {
    match value.object().map(|number| history.object(number)) {
        Some(object) if object.born == step && depth > 0 => {
            let contents = object.at(step);
            contents.length.hash(hasher);
            contents.items.iter().for_each(|item| hash_value(history, item, step, depth - 1, hasher));
        }
        _ => value.hash(hasher),
    }
}
