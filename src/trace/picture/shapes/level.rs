//! A number that an argument's items are compared with, where the argument's skin can show it.

use super::facts::{Facts, Name, Timeline};
use crate::trace::source::is_name;

pub struct Level {
    pub name: Name,
    /// The place of the argument.
    pub input: usize,
    /// Whether an item that equals it goes with those below it.
    pub takes_equals: bool,
    values: Timeline<i64>,
}

impl Level {
    /// It stays after the call that had it.
    pub fn at(&self, step: usize) -> Option<i64> {
        self.values.at(step).copied()
    }
}

pub fn find(facts: &Facts) -> Option<Level> {
    let mut levels = Vec::new();
    for (&line, functions) in &facts.first_steps {
        for (left, sign, right) in facts.comparisons(line) {
            // `item - x <= 0` says `item <= x`.
            let (left, right) = match (&left[..], &right[..]) {
                ([item @ .., "-", name], ["0"]) => (item, std::slice::from_ref(name)),
                ([name, "-", item @ ..], ["0"]) => (std::slice::from_ref(name), item),
                sides => sides,
            };
            let takes_equals = match &*sign {
                "<=" | ">" => true,
                "<" | ">=" => false,
                _ => continue,
            };
            for (item, number, takes_equals) in [(left, right, takes_equals), (right, left, !takes_equals)] {
                let &[name] = number else { continue };
                let Some(list) =
                    list_of(facts, line, item).filter(|_| list_of(facts, line, number).is_none())
                else {
                    continue;
                };
                levels.extend(
                    functions.values().find_map(|&step| level(facts, step, list, name, takes_equals)),
                );
            }
        }
    }
    levels.into_iter().rev().max_by_key(|level| level.values.0.len())
}

/// The list that `item` is taken from: `a[i]`, or a variable that is given each item in turn.
fn list_of<'a>(facts: &Facts<'a>, line: usize, item: &[&'a str]) -> Option<&'a str> {
    match *item {
        [list, "[", ref index @ .., "]"] | [list, ".", "get" | "at", "(", ref index @ .., ")"] => {
            (!index.contains(&"]")).then_some(list)
        }
        [name] if is_name(name) => (1..=line).rev().find_map(|line| {
            let tokens = facts.source.tokens(line);
            (0..tokens.len()).find_map(|start| match tokens[start..] {
                [",", own, "in", "enumerate", "(", list, ")", ..] if own == name => Some(list),
                [own, "in" | "of" | ":", list, ref rest @ ..]
                    if own == name && rest.first() != Some(&"(") =>
                {
                    tokens.contains(&"for").then_some(list)
                }
                [own, "=", list, "[", _, "]"] | [own, "=", list, "[", _, "]", ";", ..] if own == name => {
                    Some(list)
                }
                [list, ".", _, "(", own, "=", ">", ..] | [list, ".", _, "(", "(", own, ")" | ",", ..]
                    if own == name =>
                {
                    Some(list)
                }
                _ => None,
            })
        }),
        _ => None,
    }
}

fn level(facts: &Facts, step: usize, list: &str, name: &str, takes_equals: bool) -> Option<Level> {
    let (history, problem) = (facts.history, facts.recorded.input.problem);
    let input = *facts.recorded.inputs.get(&facts.look_up(list, step)?.object()?)?;
    problem.trace_guide().skin(&problem.params[input]).filter(|skin| skin.shows_level)?;
    let owner =
        history.scopes(history.steps[step].call).find(|&call| !facts.numbers(call, name).is_empty())?;
    let function = history.calls[owner].function;
    let mut values: Vec<_> =
        facts.calls[&function].iter().flat_map(|&call| facts.numbers(call, name)).collect();
    values.sort_unstable();
    Some(Level { name: (function, name.into()), input, takes_equals, values: Timeline(values) })
}
