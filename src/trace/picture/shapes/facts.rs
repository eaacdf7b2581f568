//! What every recogniser asks of a run and its source.

use std::{collections::BTreeMap, ops::RangeInclusive};

use crate::trace::{
    Recorded,
    history::History,
    source::{SourceCode, is_name},
    value::Value,
};

/// A variable of a function, in all its calls.
pub type Name = (Option<usize>, String);

/// Values, each with the step from which it holds.
pub struct Timeline<T>(pub Vec<(usize, T)>);

impl<T> Timeline<T> {
    /// Those that have begun by `step`.
    pub fn until(&self, step: usize) -> &[(usize, T)] {
        &self.0[..self.0.partition_point(|(since, _)| *since <= step)]
    }

    pub fn at(&self, step: usize) -> Option<&T> {
        self.until(step).last().map(|(_, value)| value)
    }
}

pub struct Facts<'a> {
    pub recorded: &'a Recorded,
    pub history: &'a History,
    pub source: &'a SourceCode,
    /// Each function's calls. None stands for the globals.
    pub calls: BTreeMap<Option<usize>, Vec<usize>>,
    /// By line, the first step that each function takes on it.
    pub first_steps: BTreeMap<usize, BTreeMap<Option<usize>, usize>>,
    /// The lines of each loop that runs, the outer ones first.
    loops: Vec<RangeInclusive<usize>>,
}

impl<'a> Facts<'a> {
    pub fn new(recorded: &'a Recorded) -> Self {
        let Recorded { history, source, .. } = recorded;
        let (mut calls, mut first_steps) = (BTreeMap::new(), BTreeMap::new());
        for (number, call) in history.calls.iter().enumerate() {
            calls.entry(call.function).or_insert_with(Vec::new).push(number);
        }
        for (at, step) in history.steps.iter().enumerate() {
            let on_line = first_steps.entry(step.line).or_insert_with(BTreeMap::new);
            on_line.entry(history.calls[step.call].function).or_insert(at);
        }
        let heads =
            (1..=source.lines.len()).filter(|&line| source.is_loop(line) || source.has(line, &["do", "{"]));
        let loops = heads.map(|line| source.block(line)).collect();
        Self { recorded, history, source, calls, first_steps, loops }
    }

    /// The step's line, or 0 past the end.
    pub fn line(&self, step: usize) -> usize {
        self.history.steps.get(step).map_or(0, |step| step.line)
    }

    pub fn function_at(&self, step: usize) -> Option<usize> {
        self.history.calls[self.history.steps.get(step)?.call].function
    }

    /// The loops that `line` stands in or heads, from the outside in.
    pub fn loops_around(&self, line: usize) -> impl DoubleEndedIterator<Item = &RangeInclusive<usize>> {
        self.loops.iter().filter(move |lines| lines.contains(&line))
    }

    /// Each number that `call` gives to a variable, with its step.
    pub fn numbers(&self, call: usize, name: &str) -> Vec<(usize, i64)> {
        let variables = self.history.calls[call].variables.iter().filter(|variable| *variable.name == *name);
        let past = variables.flat_map(|variable| &variable.past);
        let mut numbers: Vec<_> =
            past.filter_map(|(step, value)| Some((*step, value.as_ref()?.number()?))).collect();
        numbers.sort_by_key(|(step, _)| *step);
        numbers.retain(|(step, _)| *step < self.history.steps.len());
        numbers
    }

    /// What `name` means on the line of `step`, even if its block ends with that line.
    pub fn look_up(&self, name: &str, step: usize) -> Option<Value> {
        let call = self.history.steps.get(step)?.call;
        let at = |step: usize| self.history.look_up(call, name, step);
        at(step).or_else(|| at(step.checked_sub(1)?))
    }

    /// The two sides of each comparison on `line`, and the sign between them.
    pub fn comparisons(&self, line: usize) -> Vec<(Vec<&'a str>, String, Vec<&'a str>)> {
        let tokens = self.source.tokens(line);
        let is_sign = |at: usize| matches!(tokens.get(at), Some(&("<" | ">" | "=" | "!")));
        let starts = (0..tokens.len()).filter(|&at| is_sign(at) && (at == 0 || !is_sign(at - 1)));
        let comparison = |start: usize| {
            let end = (start..).find(|&at| !is_sign(at))?;
            let sign = tokens[start..end].concat();
            let mut left = operand(tokens[..start].iter().rev(), [")", "]"], ["(", "["]);
            left.reverse();
            matches!(&*sign, "<" | "<=" | ">" | ">=" | "==" | "===" | "!=" | "!==")
                .then(|| (left, sign, operand(tokens[end..].iter(), ["(", "["], [")", "]"])))
        };
        starts.filter_map(comparison).collect()
    }

    /// Whether some line compares something that names `one` with something that names `other`.
    pub fn compares(&self, one: &str, other: &str) -> bool {
        let lines = self.first_steps.keys().filter(|&&line| self.source.has(line, &[one]));
        lines.flat_map(|&line| self.comparisons(line)).any(|(left, _, right)| {
            left.contains(&one) && right.contains(&other) || left.contains(&other) && right.contains(&one)
        })
    }
}

/// The sum or product that `tokens` start with, read in either direction.
fn operand<'a, 'b: 'a>(
    tokens: impl Iterator<Item = &'a &'b str>,
    opening: [&str; 2],
    closing: [&str; 2],
) -> Vec<&'b str> {
    let mut depth = 0;
    let belongs = |token: &&str| {
        depth += i32::from(opening.contains(token)) - i32::from(closing.contains(token));
        let is_word = is_name(token) || token.parse::<u64>().is_ok();
        let is_part = is_word || ["+", "-", "*", "/", "%", "."].contains(token) || closing.contains(token);
        let is_keyword = ["if", "elif", "while", "and", "or", "not", "return", "else", "for"].contains(token);
        depth > 0 || depth == 0 && is_part && !is_keyword
    };
    tokens.copied().take_while(belongs).collect()
}

/// The parts of a pair or a record, or else the value itself.
pub fn fields(history: &History, value: &Value, step: usize) -> Vec<Value> {
    let Some(number) = value.object() else { return vec![value.clone()] };
    history.object(number).at(step).entries().map(|entry| entry.value.clone()).collect()
}
