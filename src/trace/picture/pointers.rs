//! Where the learner's index variables point at one step.

use rustc_hash::FxHashMap;

use crate::trace::{
    Recorded,
    history::{Action, History},
    source::{Indexing, SourceCode, is_name},
    value::{Kind, Value},
};

/// An indexing, with the function that it stands in.
pub struct IndexUse {
    pub indexing: Indexing,
    pub function: Option<usize>,
    /// For a loop over items: in each call, the steps that start a turn, with that turn's index.
    turns: FxHashMap<usize, Vec<(usize, i64)>>,
}

impl IndexUse {
    /// The index that the loop has reached, if the item there is indeed what its variable got.
    fn reached(&self, recorded: &Recorded, call: usize, step: usize) -> Option<Value> {
        let (history, turns) = (&recorded.history, self.turns.get(&call)?);
        let &(start, index) = turns[..turns.partition_point(|turn| turn.0 <= step)].last()?;
        let target = history.look_up(call, &self.indexing.target, start)?;
        let item = history.look_up(call, &self.indexing.sum[0], start)?;
        let contents = history.object(target.object()?).at(start);
        let is_right = contents.kind == Kind::List && contents.at(index.try_into().ok()?) == Some(&item);
        (is_right && history.look_up(call, &self.indexing.target, step) == Some(target))
            .then_some(Value::Number(index))
    }
}

/// Counts the turns of the loop on `line`. An index of -1 marks the step at which a call is out of the loop again.
fn count_turns(
    recorded: &Recorded,
    line: usize,
    function: Option<usize>,
) -> FxHashMap<usize, Vec<(usize, i64)>> {
    let (history, block) = (&recorded.history, recorded.source.block(line));
    let mut calls: FxHashMap<usize, Vec<(usize, i64)>> = FxHashMap::default();
    for (at, step) in
        history.steps.iter().enumerate().filter(|(_, step)| history.calls[step.call].function == function)
    {
        let last = calls.get(&step.call).and_then(|turns| turns.last()).map_or(-1, |turn| turn.1);
        if step.line == line && step.action == Action::Ran {
            calls.entry(step.call).or_default().push((at, last + 1));
        } else if last >= 0 && !block.contains(&step.line) {
            calls.entry(step.call).or_default().push((at, -1));
        }
    }
    calls
}

pub struct Pointer {
    /// The collection or the text that it points into.
    pub target: Value,
    pub is_column: bool,
    pub label: String,
    pub at: Value,
}

/// A line that never runs belongs with the nearest above it that does.
pub fn uses(recorded: &Recorded) -> Vec<IndexUse> {
    let history = &recorded.history;
    let mut functions = vec![Vec::new(); recorded.source.lines.len() + 1];
    for step in &history.steps {
        let function = history.calls[step.call].function;
        if let Some(on_line) = functions.get_mut(step.line).filter(|on_line| !on_line.contains(&function)) {
            on_line.push(function);
        }
    }
    let mut uses = Vec::new();
    for indexing in recorded.source.indexings().into_iter().chain(stepping_indexings(&recorded.source)) {
        for &function in
            functions[..=indexing.line].iter().rfind(|on_line| !on_line.is_empty()).into_iter().flatten()
        {
            let turns = if indexing.is_walk {
                count_turns(recorded, indexing.line, function)
            } else {
                FxHashMap::default()
            };
            uses.push(IndexUse { indexing: indexing.clone(), function, turns });
        }
    }
    uses
}

/// Such as `a[i++]`.
fn stepping_indexings(source: &SourceCode) -> Vec<Indexing> {
    let on_line = |line: usize| {
        let indexing = |tokens: &[&str]| match *tokens {
            [target, "[", index, "+" | "-", "+" | "-", "]"]
            | [target, "[", "+" | "-", "+" | "-", index, "]"] => {
                let (target, sum) = (target.into(), vec![index.into()]);
                is_name(index).then_some(Indexing { line, target, is_column: false, is_walk: false, sum })
            }
            _ => None,
        };
        source.tokens(line).windows(6).filter_map(indexing).collect::<Vec<_>>()
    };
    (1..=source.lines.len()).flat_map(on_line).collect()
}

/// The value of an index's names and numbers.
pub fn evaluate(history: &History, call: usize, sum: &[String], step: usize) -> Option<Value> {
    let term =
        |word: &str| word.parse().map(Value::Number).ok().or_else(|| history.look_up(call, word, step));
    sum[1..].chunks(2).try_fold(term(&sum[0])?, |total, pair| {
        let (total, next) = (total.number()?, term(&pair[1])?.number()?);
        if pair[0] == "+" { total.checked_add(next) } else { total.checked_sub(next) }.map(Value::Number)
    })
}

pub fn at_step(recorded: &Recorded, uses: &[IndexUse], step: usize) -> Vec<Pointer> {
    let history = &recorded.history;
    let mut pointers: Vec<Pointer> = Vec::new();
    for call in history.shown_calls(history.steps[step].call).into_iter().rev() {
        for each in uses.iter().filter(|each| each.function == history.calls[call].function) {
            let indexing = &each.indexing;
            let at = if indexing.is_walk {
                each.reached(recorded, call, step)
            } else {
                evaluate(history, call, &indexing.sum, step)
            };
            let (Some(target), Some(at)) = (history.look_up(call, &indexing.target, step), at) else {
                continue;
            };
            let (label, is_column) = (indexing.sum.concat(), indexing.is_column);
            if !pointers
                .iter()
                .any(|other| other.target == target && other.label == label && other.is_column == is_column)
            {
                pointers.push(Pointer { target, is_column, label, at });
            }
        }
    }
    pointers
}

impl Pointer {
    /// Its place in a list of `length`. One past the end counts, as that is where loops stop.
    pub fn index(&self, length: u64, counts_back: bool) -> Option<u64> {
        let index = self.at.number()?;
        let index = if index < 0 && counts_back { index.checked_add_unsigned(length)? } else { index };
        u64::try_from(index).ok().filter(|&index| index <= length)
    }

    pub fn finds(&self, kind: Kind, key: &Value) -> bool {
        if kind == Kind::Record { self.at.finds(key) } else { self.at == *key }
    }
}
