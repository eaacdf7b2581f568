//! A number that an argument's items are compared with, where the argument's skin can show it.

use super::{
    Search,
    facts::{Facts, Name, Timeline},
};
use crate::trace::source::is_name;

/// So many runs of a comparison tell what it compares.
const SAMPLE: usize = 200;

pub struct Level {
    pub name: Name,
    /// The place of the argument.
    pub input: usize,
    /// Whether an item that equals it goes with those below it.
    pub takes_equals: bool,
    /// Whether the code tries one number after another.
    pub is_guess: bool,
    values: Timeline<i64>,
}

impl Level {
    /// It stays after the call that had it.
    pub fn at(&self, step: usize) -> Option<i64> {
        self.values.at(step).copied()
    }
}

pub fn find(facts: &Facts, searches: &[Search]) -> Option<Level> {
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
                if matches!(*item, [own] if !holds_items(facts, line, own, list)) {
                    continue;
                }
                levels.extend(
                    functions.values().find_map(|&step| level(facts, step, list, name, takes_equals)),
                );
            }
        }
    }
    let level = levels.into_iter().rev().max_by_key(|level| level.values.0.len())?;
    // A helper's name for a search's middle gives way to the search's own.
    let mut middles = searches.iter().map(|search| (&search.names[2], values(facts, &search.names[2])));
    let same = middles
        .find(|(_, middles)| level.values.0.iter().all(|(step, value)| middles.at(*step) == Some(value)));
    Some(match same {
        Some((name, values)) => Level { name: name.clone(), values, is_guess: true, ..level },
        None => level,
    })
}

fn values(facts: &Facts, (function, name): &Name) -> Timeline<i64> {
    let mut values: Vec<_> =
        facts.calls[function].iter().flat_map(|&call| facts.numbers(call, name)).collect();
    values.sort_unstable();
    Timeline(values)
}

/// Whether, each time `line` runs, the variable `name` holds an item that it got from `list`.
fn holds_items(facts: &Facts, line: usize, name: &str, list: &str) -> bool {
    let history = facts.history;
    let holds = |step: usize| {
        let variable = history.resolve(history.steps[step].call, name, step)?;
        let (since, value) = variable.past[..variable.past.partition_point(|past| past.0 <= step)].last()?;
        let contents = history.object(facts.look_up(list, *since)?.object()?).at(*since);
        let is_item = contents.left_out() > 0 || contents.items.contains(value.as_ref()?);
        Some(is_item && facts.source.has(facts.line(*since), &[list]))
    };
    (0..history.steps.len())
        .filter(|&step| facts.line(step) == line)
        .take(SAMPLE)
        .filter_map(holds)
        .all(|holds| holds)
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
    let name = (history.calls[owner].function, name.into());
    let values = values(facts, &name);
    let is_guess = values.0.windows(2).any(|pair| pair[0].1 != pair[1].1);
    Some(Level { name, input, takes_equals, is_guess, values })
}
