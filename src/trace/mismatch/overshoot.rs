//! The step at which a result that only ever moves one way passes the right answer.

use rustc_hash::FxHashSet;

use super::{BRIEF, Mismatch, place::Place};
use crate::{
    text::Text,
    trace::{Recorded, value::Value},
};

/// Whether another variable is computed from it while it still changes, as from a search's bound or middle.
fn steers(recorded: &Recorded, place: &Place) -> bool {
    let until = place.past().last().map_or(0, |(step, _)| *step);
    let lines: FxHashSet<usize> = recorded.history.steps[..=until].iter().map(|step| step.line).collect();
    lines.into_iter().any(|line| recorded.source.computes_from(line, place.word()))
}

/// The result is what `result` holds, or its length.
pub fn find(recorded: &Recorded, result: &Place, is_length: bool, expected: i64) -> Option<Mismatch> {
    let history = &recorded.history;
    let past: Vec<(usize, f64)> = if is_length {
        let object = history.object(result.at(history.last())?.object()?);
        let lengths = object.splices.iter().map(|splice| (splice.step, splice.length as f64));
        // A collection that is made whole in one go did not grow.
        let is_grown = object.at(object.born).length == 0;
        is_grown.then(|| [(object.born, 0.0)].into_iter().chain(lengths).collect())?
    } else {
        let read = |value: &Value| history.write(value, 0, BRIEF).parse().ok();
        result
            .past()
            .iter()
            .map(|(step, value)| Some((*step, read(value.as_ref()?)?)))
            .collect::<Option<_>>()?
    };
    let expected_value = expected as f64;
    let rises = past.last()?.1 > expected_value;
    let is_beyond = |value: f64| if rises { value > expected_value } else { value < expected_value };
    let is_one_way =
        past.is_sorted_by(|earlier, later| if rises { earlier.1 <= later.1 } else { earlier.1 >= later.1 });
    let place =
        past.iter().position(|&(_, value)| is_beyond(value)).filter(|&place| place > 0 && is_one_way)?;
    let (step, value) = past[place];
    // A last `answer = found.size()` only hands on what went wrong earlier.
    let handed =
        recorded.source.handed_to(history.steps[step].line, result.word()).filter(|_| past.len() == 2);
    if let Some((name, is_length)) = handed {
        let origin = Place::named(history, name, step)?;
        let is_earlier = origin.past().last().is_some_and(|(since, _)| *since < step);
        let is_result = is_length || !steers(recorded, &origin);
        return (is_earlier && is_result).then(|| find(recorded, &origin, is_length, expected))?;
    }
    // A sound search's bound may pass the answer, and leave it in another variable.
    let holds_answer = |other: &Place| {
        other.past().len() > 1 && other.at(history.last()).is_some_and(|value| value.is(expected))
    };
    if !is_length && steers(recorded, result) && Place::all(history, history.last()).iter().any(holds_answer)
    {
        return None;
    }
    let text = match (is_length, rises) {
        (true, _) => Text(
            "{name} grows to {theirs:item|items} here, and never shrinks. The answer is {ours}.",
            "여기서 {name}의 크기가 {theirs:이} 되고, 다시 줄지 않습니다. 정답은 {ours}입니다.",
        ),
        (false, true) => Text(
            "{name} rises to {theirs} here, and never comes back. The answer is {ours}.",
            "여기서 {name} 값이 {theirs:으로} 커지고, 다시 작아지지 않습니다. 정답은 {ours}입니다.",
        ),
        (false, false) => Text(
            "{name} falls to {theirs} here, and never comes back. The answer is {ours}.",
            "여기서 {name} 값이 {theirs:으로} 작아지고, 다시 커지지 않습니다. 정답은 {ours}입니다.",
        ),
    };
    let message = fill!(text, name = result.path(), theirs = (value as i64).to_string(), ours = expected);
    let round =
        recorded.input.problem.trace_guide().deciding_round.and_then(|round| round.of(&recorded.input));
    Some(Mismatch { step, round, message })
}
