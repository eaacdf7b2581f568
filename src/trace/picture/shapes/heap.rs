//! A list in which no item comes before its parent, at any step, and which gives up only its root.

use std::cmp::Ordering;

use super::{Order, facts::fields, order::every_change};
use crate::trace::{
    history::{History, Object},
    value::Value,
};

/// An item is ranked by one of its first few fields.
const FIELDS: usize = 3;
/// A list that only stays sorted is no heap, and a few items may lie like one by chance.
const FEWEST_UNSORTED: usize = 2;

fn compare(one: &Value, other: &Value) -> Option<Ordering> {
    match (one, other) {
        (Value::Number(one), Value::Number(other)) => Some(one.cmp(other)),
        (Value::Text(one), Value::Text(other)) => Some(one.cmp(other)),
        (Value::Word(one), Value::Word(other)) => one.parse::<f64>().ok()?.partial_cmp(&other.parse().ok()?),
        _ => None,
    }
}

/// `is_named` if its type says that it is a priority queue. It must lie like one all the same.
pub fn order(history: &History, list: &Object, is_named: bool) -> Option<Order> {
    // Each field and direction that is still possible, with the number of unsorted states that bear it out.
    let mut rankings: Vec<(usize, Ordering, usize)> =
        (0..FIELDS).flat_map(|field| [(field, Ordering::Greater, 0), (field, Ordering::Less, 0)]).collect();
    let mut resizes = 0;
    let holds = every_change(list, &mut |step, before, now| {
        let known = now.entries().enumerate().take_while(|(place, entry)| *place as u64 == entry.index);
        let items: Vec<Vec<Value>> = known.map(|(_, entry)| fields(history, entry.value, step)).collect();
        resizes += usize::from(before.length != now.length);
        if now.length < before.length && before.left_out() == 0 {
            let old: Vec<_> = before.items.iter().map(|item| fields(history, item, step - 1)).collect();
            let roots = |items: &[Vec<Value>]| items.iter().filter(|item| **item == old[0]).count();
            if roots(&items) >= roots(&old) {
                return false;
            }
        }
        rankings.retain_mut(|(field, wrong, unsorted)| {
            let follows = |first: usize, second: usize| {
                let pair = items[first].get(*field).zip(items[second].get(*field));
                pair.and_then(|(first, second)| compare(first, second)).is_some_and(|order| order != *wrong)
            };
            *unsorted += usize::from(!(1..items.len()).all(|item| follows(item - 1, item)));
            (1..items.len()).all(|item| follows((item - 1) / 2, item))
        });
        !rankings.is_empty()
    });
    let &(_, wrong, unsorted) = rankings.first().filter(|_| holds)?;
    let is_settled = rankings.iter().all(|other| other.0 > rankings[0].0 || other.1 == wrong);
    (is_settled && resizes > 0 && (is_named || unsorted >= FEWEST_UNSORTED))
        .then_some(Order::Heap { is_max: wrong == Ordering::Less })
}
