//! The ways to make an input smaller: fewer items, then lower numbers and shorter strings.

use std::ops::Range;

use super::build::make_legal;
use crate::{
    contract::{
        Input,
        param::{Bound, Letters, Param},
        plan::shrinking::{FEW, Pass, Passes, cuts, halvings, lower},
    },
    value::{Arg, Scalar},
};

type ArgPasses = Passes<Vec<Arg>>;

pub fn passes(input: &Input) -> Vec<Pass> {
    let (problem, args) = (input.problem, input.case.args());
    let [mut first, mut fewer, mut single, mut simpler] =
        [(); 4].map(|()| Passes::new(args.clone(), |args| args));
    for (place, (param, arg)) in problem.params.iter().zip(&args).enumerate() {
        let is_list = param.kind.depth > 0;
        if is_list {
            cut_items(&mut fewer, problem.params, place, arg);
        }
        let passes = match arg.length() {
            _ if !is_list => &mut single,
            // A long list is flattened first, since shorter text makes every later try cheaper.
            Some(length) if length > FEW => &mut first,
            _ => &mut simpler,
        };
        match param.kind.scalar {
            Scalar::Int | Scalar::Long => lower_numbers(passes, place, arg),
            Scalar::Double => round_doubles(passes, place, arg),
            Scalar::String if param.letters != Letters::Sets => cut_letters(passes, place, arg),
            Scalar::String | Scalar::Bool => {}
        }
    }
    let own = problem.plan().passes.map_or_else(Vec::new, |own| own.of(input));
    let all = [first.all, fewer.all, own, single.all, simpler.all].into_iter().flatten();
    all.map(|pass| Box::new(pass.map(move |args| make_legal(problem, args))) as Pass).collect()
}

/// A number that the list's length bounds shrinks in proportion, or stays, or loses as much as the list does.
fn cut_items(passes: &mut ArgPasses, params: &'static [Param], place: usize, list: &Arg) {
    let length = list.length().unwrap_or_default();
    let follows = |param: &Param| {
        param.kind.depth == 0
            && param.values.is_some_and(|limit| limit.most == Bound::Param(params[place].name))
    };
    let followers: Vec<usize> = (0..params.len()).filter(|&other| follows(&params[other])).collect();
    let ways: [fn(i64, i64, i64) -> i64; 3] = [
        |count, cut, length| count * (length - cut) / length,
        |count, _, _| count,
        |count, cut, _| count - cut,
    ];
    for follow in ways.into_iter().take(if followers.is_empty() { 1 } else { ways.len() }) {
        let followers = followers.clone();
        passes.add(cuts(length), move |args, cut| {
            for &follower in &followers {
                edit_numbers(&mut args[follower], &mut |count| {
                    follow(count, cut.len() as i64, length as i64)
                });
            }
            remove(&mut args[place], cut);
        });
    }
    if let (Arg::List(rows), 2) = (list, params[place].kind.depth) {
        let width = rows.iter().filter_map(Arg::length).min().unwrap_or_default();
        passes.add(cuts(width), move |args, cut| {
            if let Arg::List(rows) = &mut args[place] {
                rows.iter_mut().for_each(|row| remove(row, cut.clone()));
            }
        });
    }
}

fn remove(list: &mut Arg, cut: Range<usize>) {
    match list {
        Arg::Numbers(numbers) => drop(numbers.drain(cut)),
        Arg::List(items) => drop(items.drain(cut)),
        _ => {}
    }
}

/// Moves the numbers toward 0: all together, then each value, then each item. Signs stay, and so does a 0.
fn lower_numbers(passes: &mut ArgPasses, place: usize, arg: &Arg) {
    let sizes: Vec<u64> = arg.whole_numbers().into_iter().map(i64::unsigned_abs).collect();
    let mut distinct: Vec<u64> = sizes.iter().copied().filter(|&size| size > 0).collect();
    distinct.sort_unstable();
    distinct.dedup();
    let Some(&smallest) = distinct.first() else { return };
    // `resize` takes a number's index and its distance from 0.
    let edit = move |args: &mut Vec<Arg>, resize: &dyn Fn(usize, u64) -> u64| {
        let mut indices = 0..;
        edit_numbers(&mut args[place], &mut |number| {
            let index = indices.next().unwrap_or_default();
            if number == 0 { 0 } else { number.signum() * resize(index, number.unsigned_abs()) as i64 }
        });
    };
    if sizes.len() > 1 {
        passes.add([1, 2, 9], move |args, cap| edit(args, &|_, size| size.min(cap)));
        passes.add([distinct.clone()], move |args, distinct| {
            edit(args, &|_, size| distinct.partition_point(|&other| other <= size) as u64);
        });
        passes.add(halvings(smallest - 1), move |args, step| edit(args, &|_, size| size - step));
        for &from in distinct.iter().filter(|_| distinct.len() <= FEW) {
            passes.add(lower(from), move |args, to| {
                edit(args, &|_, size| if size == from { to } else { size })
            });
        }
    }
    for (item, &from) in sizes.iter().enumerate().filter(|_| sizes.len() <= FEW) {
        passes.add([0].into_iter().chain(lower(from)), move |args, to| {
            edit(args, &|index, size| if index == item { to } else { size });
        });
    }
}

fn round_doubles(passes: &mut ArgPasses, place: usize, arg: &Arg) {
    for item in 0..scalars(&mut arg.clone()).len().min(FEW) {
        let ways: [fn(f64) -> f64; 4] = [|_| 0.0, |_| 1.0, |number| (number / 2.0).trunc(), f64::trunc];
        passes.add(ways, move |args, round| {
            if let Arg::Double(number) = scalars(&mut args[place]).swap_remove(item) {
                *number = round(*number);
            }
        });
    }
}

fn cut_letters(passes: &mut ArgPasses, place: usize, arg: &Arg) {
    for (item, word) in scalars(&mut arg.clone()).into_iter().enumerate().take(FEW) {
        passes.add(cuts(word.length().unwrap_or_default()), move |args, cut| {
            if let Arg::String(word) = scalars(&mut args[place]).swap_remove(item) {
                *word = word
                    .chars()
                    .enumerate()
                    .filter(|(at, _)| !cut.contains(at))
                    .map(|(_, letter)| letter)
                    .collect();
            }
        });
    }
}

fn edit_numbers(arg: &mut Arg, edit: &mut dyn FnMut(i64) -> i64) {
    match arg {
        Arg::Number(number) => *number = edit(*number),
        Arg::Numbers(numbers) => numbers.iter_mut().for_each(|number| *number = edit(*number)),
        Arg::List(items) => items.iter_mut().for_each(|item| edit_numbers(item, edit)),
        _ => {}
    }
}

/// The doubles or strings inside `arg`.
fn scalars(arg: &mut Arg) -> Vec<&mut Arg> {
    match arg {
        Arg::List(items) => items.iter_mut().flat_map(scalars).collect(),
        Arg::Numbers(_) => Vec::new(),
        scalar => vec![scalar],
    }
}
