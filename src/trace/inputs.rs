//! Which of a learner's values are the problem's input.

use rustc_hash::FxHashMap;

use super::{
    history::{History, ROOT, Variable},
    source::SourceCode,
    value::{Kind, Value},
};
use crate::value::Arg;

const COPYING: [&[&str]; 9] = [
    &["copy"],
    &["deepcopy"],
    &["[", ":", "]"],
    &["list", "("],
    &["slice"],
    &[".", ".", "."],
    &["from"],
    &["structuredClone"],
    &["clone"],
];

/// `solution`'s parameters, under the learner's names.
pub fn parameters(history: &History) -> impl Iterator<Item = &Variable> {
    history.calls[ROOT]
        .variables
        .iter()
        .filter(|variable| variable.at(0).is_some() && &*variable.name != "this")
}

/// For each object that began as an argument or as a copy of one, that argument's place.
pub fn find(history: &History, source: &SourceCode, args: &[Arg]) -> FxHashMap<usize, usize> {
    let mut inputs = FxHashMap::default();
    for (place, (parameter, arg)) in parameters(history).zip(args).enumerate() {
        let copies_at = |line: usize| {
            source.has(line, &[&parameter.name]) && COPYING.iter().any(|phrase| source.has(line, phrase))
        };
        let copying: Vec<usize> = (1..=source.lines.len()).filter(|&line| copies_at(line)).collect();
        for (number, object) in (1..).zip(&history.objects) {
            let value = Value::Object(number);
            let is_copy = history.steps.get(object.born).is_some_and(|step| copying.contains(&step.line));
            if (is_copy || parameter.at(0) == Some(&value)) && equals(history, &value, object.born, arg) {
                inputs.insert(number, place);
            }
        }
    }
    inputs
}

/// Whether `value` is `arg`, as far as the trace has kept it.
pub fn equals(history: &History, value: &Value, step: usize, arg: &Arg) -> bool {
    match (arg, value) {
        (Arg::Number(number), _) => value.is(*number),
        (Arg::Double(number), Value::Number(whole)) => *number == *whole as f64,
        (Arg::Double(number), Value::Word(word)) => word.parse() == Ok(*number),
        (Arg::Bool(truth), Value::Word(word)) => word.eq_ignore_ascii_case(&truth.to_string()),
        (Arg::String(whole), Value::Text(text)) => match text.split_once('…') {
            Some((head, tail)) => whole.starts_with(head) && whole.ends_with(tail),
            None => **text == *whole,
        },
        (Arg::Numbers(all), _) => is_list_of(history, value, step, all, |item, &number| item.is(number)),
        (Arg::List(all), _) => {
            is_list_of(history, value, step, all, |item, arg| equals(history, item, step, arg))
        }
        _ => false,
    }
}

fn is_list_of<T>(
    history: &History,
    value: &Value,
    step: usize,
    all: &[T],
    same: impl Fn(&Value, &T) -> bool,
) -> bool {
    value.object().map(|number| history.object(number).at(step)).is_some_and(|contents| {
        contents.kind == Kind::List
            && contents.length == all.len() as u64
            && contents.entries().all(|entry| same(entry.value, &all[entry.index as usize]))
    })
}
