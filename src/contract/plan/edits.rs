//! The parts from which each problem builds its ways of shrinking an input.

use std::ops::Range;

use crate::value::Arg;

/// A change to an input. The result may break the rules or be no smaller; it is then skipped.
pub type Edit = Box<dyn Fn(&mut [Arg])>;
/// Edits of one kind, the boldest first.
pub type Pass = Vec<Edit>;

/// Items of longer lists are not edited one by one.
pub const FEW: usize = 40;

/// One edit for each of `choices`.
pub fn pass<T: 'static>(
    choices: impl IntoIterator<Item = T>,
    edit: impl Fn(&mut [Arg], &T) + Copy + 'static,
) -> Pass {
    choices.into_iter().map(|choice| Box::new(move |args: &mut [Arg]| edit(args, &choice)) as Edit).collect()
}

/// Stretches to cut from a list: halves, then quarters and so on. A long list loses short ones only at its ends.
pub fn cuts(len: usize) -> Vec<Range<usize>> {
    let mut cuts = Vec::new();
    for width in halvings(len as u64 / 2).map(|width| width as usize) {
        if len <= FEW {
            cuts.extend((0..=len - width).rev().map(|start| start..start + width));
        } else if len / width <= 8 || len <= 8 * FEW {
            cuts.extend((0..len / width).rev().map(|index| index * width..(index + 1) * width));
        } else {
            cuts.extend([len - width..len, 0..width]);
        }
    }
    cuts
}

/// `amount`, its half, and so on down to 1.
pub fn halvings(amount: u64) -> impl Iterator<Item = u64> {
    std::iter::successors(Some(amount), |amount| Some(amount / 2)).take_while(|&amount| amount > 0)
}

/// Values to try in place of `value`, the lowest first.
pub fn lower(value: u64) -> impl Iterator<Item = u64> {
    (1..value.min(4)).chain(halvings(value / 2).map(move |step| value - step))
}

pub fn list(arg: &mut Arg) -> &mut Vec<u64> {
    let Arg::Numbers(numbers) = arg else { unreachable!("a plan edits only its own problem's input") };
    numbers
}

/// Passes that lower the numbers in the list `args[at]`: all together, then each value, then each item.
pub fn lowerings(at: usize, values: &[u64]) -> Vec<Pass> {
    let mut distinct = values.to_vec();
    distinct.sort_unstable();
    distinct.dedup();
    let mut passes = vec![
        pass([1, 2, 9], move |args, &cap| {
            list(&mut args[at]).iter_mut().for_each(|value| *value = cap.min(*value))
        }),
        pass([distinct.clone()], move |args, distinct| {
            for value in list(&mut args[at]) {
                *value = distinct.partition_point(|other| other <= value) as u64;
            }
        }),
        pass(halvings(distinct[0] - 1), move |args, step| {
            list(&mut args[at]).iter_mut().for_each(|value| *value -= step);
        }),
    ];
    if distinct.len() <= FEW {
        passes.extend(
            distinct
                .into_iter()
                .map(|from| pass(lower(from), move |args, &to| replace(list(&mut args[at]), from, to))),
        );
    }
    if values.len() <= FEW {
        passes.extend(
            values
                .iter()
                .enumerate()
                .map(|(index, &value)| pass(lower(value), move |args, &to| list(&mut args[at])[index] = to)),
        );
    }
    passes
}

pub fn replace(values: &mut [u64], from: u64, to: u64) {
    values.iter_mut().filter(|value| **value == from).for_each(|value| *value = to);
}
