//! Finds the turn that a run kept repeating until its recording stopped.

use std::{
    hash::{Hash, Hasher},
    ops::Range,
};

use rustc_hash::FxHasher;
use serde::{Deserialize, Serialize};

use super::{
    format::{Cut, Document, Ending},
    history::{Action, Change, History},
    replay::replay,
    source::SourceCode,
    value::Value,
};

const FEWEST_TURNS: usize = 50;
const LONGEST_TURN: usize = 2000;

#[derive(Clone, Debug, Deserialize, Serialize, PartialEq, Eq)]
#[serde(rename_all = "camelCase")]
pub struct Repeat {
    /// The steps of the first such turn.
    pub turn: Range<usize>,
    pub turns: usize,
    /// Whether every turn ends with the values that it began with. Otherwise only its lines repeat.
    pub is_still: bool,
    /// The names whose values differ from one turn's end to the next.
    pub changes: Vec<String>,
}

/// How to end a trace after the first turns of what it repeats.
#[derive(Serialize)]
pub struct Shortening {
    /// How many of its events to keep.
    events: usize,
    repeat: Repeat,
}

impl Repeat {
    pub fn checked(self, history: &History) -> Option<Self> {
        (!self.turn.is_empty() && self.turn.end <= history.last()).then_some(self)
    }

    /// A few turns show all that the thousands after them would.
    pub fn last_kept_step(&self) -> usize {
        self.turn.start + self.turn.len() * if self.is_still { 2 } else { 4 } - 1
    }
}

pub fn shortening(mut document: Document) -> Option<Shortening> {
    let source = SourceCode::new(&document.source, document.language.parse().ok()?);
    let history = replay(&mut document, &source)?;
    let repeat = find(&history, &document)?;
    Some(Shortening { events: history.steps[repeat.last_kept_step()].events, repeat })
}

/// Only a run that went on until its time or its memory ran out is looked into, however long another's loop.
pub fn find(history: &History, document: &Document) -> Option<Repeat> {
    let has_run_out =
        matches!(document.ending, Ending::Unfinished | Ending::Threw { is_out_of_memory: true, .. });
    if !has_run_out || document.cut.is_none_or(|cut| cut == Cut::Excerpt) {
        return None;
    }
    // The last step marks the cut, and the one before it may be half done.
    let steps = 0..history.last().saturating_sub(1);
    let whole: Vec<u64> = steps.clone().map(|step| fingerprint(history, step)).collect();
    let lines: Vec<u64> = steps.map(|step| history.steps[step].line as u64).collect();
    period(&whole, true).or_else(|| {
        let repeat = period(&lines, false)?;
        Some(Repeat { changes: changing_names(history, &repeat), ..repeat })
    })
}

/// What an early turn or the last leaves changed. What a turn makes for itself, such as a call's arguments, is not.
fn changing_names(history: &History, Repeat { turn, turns, .. }: &Repeat) -> Vec<String> {
    let mut names = Vec::new();
    for start in [1, 2, turns - 1].map(|earlier| turn.start + earlier * turn.len()) {
        let (before, end) = (start - 1, start + turn.len() - 1);
        for step in start..=end {
            for change in history.changes(step) {
                let name = match *change {
                    Change::Variable(call, place) => {
                        let variable = &history.calls[call].variables[place];
                        let mark =
                            |step: usize| variable.at(step).map(|value| contents_mark(history, value, step));
                        let is_older = history.calls[call].first_step <= turn.start;
                        (is_older && mark(before) != mark(end)).then(|| variable.name.to_string())
                    }
                    Change::Object(number) => {
                        let object = history.object(number);
                        let differs = object.born <= before && object.at(before) != object.at(end);
                        differs.then(|| history.path_to(number, step)).flatten()
                    }
                    Change::Printed => None,
                };
                names.extend(name.filter(|name| !names.contains(name)));
            }
        }
    }
    names
}

/// Equal for two values that look the same.
fn contents_mark(history: &History, value: &Value, step: usize) -> (String, Option<u64>) {
    (history.write(value, step, 2000), value.object().map(|number| history.object(number).at(step).length))
}

/// The shortest turn that fills at least the second half of `marks`.
fn period(marks: &[u64], is_still: bool) -> Option<Repeat> {
    (1..=LONGEST_TURN.min(marks.len() / FEWEST_TURNS)).find_map(|length| {
        let pairs = marks.iter().rev().zip(marks.iter().rev().skip(length));
        let repeating = pairs.take_while(|(later, earlier)| later == earlier).count() + length;
        let (start, turns) = (marks.len() - repeating, repeating / length);
        (repeating * 2 > marks.len()).then_some(Repeat {
            turn: start..start + length,
            turns,
            is_still,
            changes: Vec::new(),
        })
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
