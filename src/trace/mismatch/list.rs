//! The step from which a returned list's first wrong item stays as it is.

use super::{BRIEF, Mismatch, place::Place};
use crate::trace::{
    Recorded,
    history::{History, Object, Splice},
    value::{Contents, Kind, Value},
};

pub fn find(recorded: &Recorded, returned: usize, expected: &[i64]) -> Option<Mismatch> {
    let history = &recorded.history;
    let end = history.object(returned).at(history.last());
    // A long list may first be wrong where it is cut.
    if end.kind != Kind::List || end.left_out() > 0 {
        return None;
    }
    let index = end.items.iter().zip(expected).position(|(item, &right)| !item.is(right))?;
    let items = digits(history, &end);
    // Text or a float with the right digits is a mistake of type, which the report explains.
    if items[index] == expected[index].to_string() {
        return None;
    }
    let (mut number, mut step) = (returned, settled(history.object(returned), index, history.last())?);
    while let Some((original, whole_at)) = original_of(recorded, number, step, &items) {
        (number, step) = (original, settled(history.object(original), index, whole_at)?);
    }
    let object = history.object(number);
    let now = object.at(step);
    let is_its_doing = match object.before_change(step) {
        // The argument, the return's own list and an array of blanks are no running result.
        None => {
            let is_blank = now.items.iter().all(|item| matches!(item, Value::Number(..=0) | Value::Word(_)));
            step > 0 && step < history.last() && !is_blank && !recorded.inputs.contains_key(&number)
        }
        // A step that only moves items is at fault if nothing but their order is wrong.
        Some(before) => {
            let is_moved = index < before.items.len() && now.since(&before).replaced.len() != 1;
            !is_moved
                || sorted(items) == sorted(expected.iter().map(i64::to_string).collect())
                    && now.length == before.length
        }
    };
    let message = say!(
        "{list}[{index}] becomes {theirs} here, and stays so to the end. It should be {ours}.",
        "여기서 넣은 값({list}[{index}] = {theirs})이 그대로 반환됩니다. 올바른 값은 {ours}입니다.",
        list = history.path_to(number, step)?,
        index,
        theirs = history.write(now.at(index as u64)?, step, BRIEF),
        ours = expected[index].to_string()
    );
    is_its_doing.then_some(Mismatch { step, round: Some(index + 1), message })
}

fn sorted(mut items: Vec<String>) -> Vec<String> {
    items.sort_unstable();
    items
}

/// Each item without its type, which a copy may change.
fn digits(history: &History, list: &Contents) -> Vec<String> {
    let digits = |item| history.write_bare(item, history.last(), BRIEF).trim_end_matches(".0").into();
    list.items.iter().map(digits).collect()
}

/// The step from which the item at `index` is what it is at `until`.
fn settled(object: &Object, index: usize, until: usize) -> Option<usize> {
    let item = |step: usize| object.at(step).at(index as u64).cloned();
    let steps = object.splices.iter().rev().map(|splice| splice.step).filter(|&step| step <= until);
    let last = item(until);
    steps.take_while(|&step| item(step) == last).last()
}

/// If `step` only copies into `copy`: the collection that held all of `items`, and the last step before the copying.
fn original_of(recorded: &Recorded, copy: usize, step: usize, items: &[String]) -> Option<(usize, usize)> {
    let Recorded { history, source, .. } = recorded;
    let line = history.steps[step].line;
    // A copy takes every item: one line does it, or the first under the head of a loop.
    let head = source.head_above(line).filter(|&head| source.is_loop(head));
    if source.has(line, &["if"]) {
        return None;
    }
    let mut writes =
        history.object(copy).splices.iter().map(|splice| splice.step).take_while(|&write| write <= step);
    let before = writes.find(|&write| history.steps[write].line == line)?.checked_sub(1)?;
    let is_named =
        |place: &Place| [line].into_iter().chain(head).any(|line| source.has(line, &[place.word()]));
    let is_original = |&number: &usize| {
        let object = history.object(number);
        // A set that puts new items anywhere has no order of the learner's making.
        let appends =
            |splice: &Splice| splice.removed == 0 && (splice.at + splice.added.len()) as u64 == splice.length;
        let is_ordered =
            object.kind == Kind::List || object.kind == Kind::Set && object.splices.iter().all(appends);
        let is_argument = recorded.inputs.contains_key(&number) && object.splices.len() == 1;
        number != copy && is_ordered && !is_argument && digits(history, &object.at(before)) == items
    };
    let named = Place::all(history, before).into_iter().filter(is_named);
    Some((named.filter_map(|place| place.at(before)?.object()).find(is_original)?, before))
}
