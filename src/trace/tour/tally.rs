//! What a variable counts or adds up in an inner loop.

use std::ops::Range;

use super::Turn;
use crate::{
    text::Message,
    trace::{
        Recorded,
        decisions::Decision,
        history::Variable,
        reasons::{LONGEST_CONDITION, truth_word},
        syntax::{Keyword, Syntax},
        value::Value,
    },
};

/// Only so many of a call's variables are tried as counters.
const MOST_VARIABLES: usize = 24;

impl Recorded {
    /// What a variable counts or adds up from 0 in `stretch`.
    pub(super) fn tally(&self, stretch: &Turn) -> Option<Message> {
        self.history.calls[stretch.call].variables.iter().take(MOST_VARIABLES).find_map(|variable| {
            let values = numbers(variable, stretch.steps.clone());
            let &(grown, _) = values.iter().find(|(_, value)| *value != 0)?;
            variable.at(grown.checked_sub(1)?).filter(|old| **old == Value::Number(0))?;
            match self.cause(stretch, grown).filter(|cause| self.keyword(cause) == Keyword::If) {
                Some(cause) => self.count(stretch, &variable.name, &values, cause),
                None => self.total(variable, &values),
            }
        })
    }

    /// Only if, after each run of the condition, the variable has the value that such a count would.
    fn count(
        &self,
        stretch: &Turn,
        name: &str,
        values: &[(usize, i64)],
        cause: &Decision,
    ) -> Option<Message> {
        // A maximum, a flag or a sum can take a count's values by chance.
        let olds = [0].into_iter().chain(values.iter().map(|(_, value)| *value));
        let mut rises = values.iter().zip(olds).filter(|((_, new), old)| new > old);
        if !rises.all(|((step, _), _)| self.syntax.adds_one(self.history.steps[*step].line, name)) {
            return None;
        }
        let runs = self.decisions_in(stretch.steps.clone()).iter();
        let runs: Vec<&Decision> =
            runs.filter(|each| (each.call, each.line) == (cause.call, cause.line)).collect();
        let ends = runs.iter().skip(1).map(|next| next.first).chain([stretch.steps.end]);
        let before = |end: usize| {
            values[..values.partition_point(|(step, _)| *step < end)].last().map_or(0, |(_, value)| *value)
        };
        let (mut all, mut in_a_row, mut is_all, mut is_in_a_row) = (0, 0, true, true);
        for (run, end) in runs.iter().zip(ends) {
            (all, in_a_row) = if run.truth? == cause.truth? { (all + 1, in_a_row + 1) } else { (all, 0) };
            is_all &= before(end) == all;
            is_in_a_row &= before(end) == in_a_row;
        }
        let (condition, truth) = (self.short_condition(cause)?, truth_word(cause.truth?));
        let most = values.iter().map(|(_, value)| *value).max().filter(|_| runs.len() > 1)?;
        // Where the run fits both, a reset in the loop's body tells which it is.
        let loop_line = self.syntax.loop_around(cause.line)?;
        let around = self.syntax.head(loop_line)?;
        let has_reset = around.body.clone().any(|line| self.source.has(line, &[name, "=", "0"]));
        match (is_in_a_row && has_reset, is_all && !has_reset) {
            // The picture may show a longer run than the loop stayed to count.
            (true, _) if before(stretch.steps.end) == most && self.leaves_early(stretch, loop_line) => {
                Some(say!(
                    "{name} counts how often in a row\n{condition} is {truth},\nand stops at {most}",
                    "{condition} 조건이 연속으로 {truth}인 횟수를 세다가\n{name} = {most}에서 멈춤",
                    name,
                    condition,
                    truth,
                    most
                ))
            }
            (true, _) => Some(say!(
                "{name} counts how often in a row\n{condition} is {truth},\nand peaks at {most}",
                "{condition} 조건이 연속으로 {truth}인 횟수\n{name}의 최댓값은 {most}",
                name,
                condition,
                truth,
                most
            )),
            (_, true) => Some(say!(
                "{name} counts how often\n{condition} is {truth},\nand reaches {most}",
                "{condition} 조건이 {truth}인 횟수\n{name} = {most}",
                name,
                condition,
                truth,
                most
            )),
            _ => None,
        }
    }

    /// Whether the last that the loop on `loop_line` does in `stretch` is to `break` or `return`.
    fn leaves_early(&self, stretch: &Turn, loop_line: usize) -> bool {
        let syntax = &self.syntax;
        let is_within = |line: usize| syntax.head(loop_line).is_some_and(|head| head.body.contains(&line));
        let mut steps = self.history.steps[stretch.steps.clone()].iter();
        let Some(last) = steps.rfind(|step| step.call == stretch.call && is_within(step.line)) else {
            return false;
        };
        let breaks =
            syntax.closing_jump(last.line) == Some("break") && syntax.loop_left(last.line) == Some(loop_line);
        let mut decisions = self.decisions_in(stretch.steps.clone()).iter();
        let guard = decisions.rfind(|each| (each.call, each.line) == (last.call, last.line));
        (breaks || syntax.opening_word(last.line) == "return")
            && guard.is_none_or(|guard| guard.truth == Some(true))
    }

    /// Only if one `+=`, which no turn of its loop can pass by, makes all its changes.
    fn total(&self, variable: &Variable, values: &[(usize, i64)]) -> Option<Message> {
        let line = |&(step, _): &(usize, i64)| self.history.steps[step].line;
        let (last, mut grown) = (values.last()?, values.iter().skip_while(|(_, value)| *value == 0));
        let adding = self.assignment_at(last.0).filter(|each| each.operator == "+=")?;
        let around = self.syntax.head(self.syntax.loop_around(line(last))?)?;
        let before = self.syntax.tokens.get(around.clause.end..adding.value.start)?;
        if before.iter().any(|token| token.is(&["if", "case", "continue", "try", "?", "&&", "||"])) {
            return None;
        }
        let (name, term, total) = (&*variable.name, self.syntax.written(adding.value), last.1);
        let is_told = term.contains(char::is_alphabetic) && term.len() <= LONGEST_CONDITION;
        (is_told && grown.clone().count() > 1 && grown.all(|each| line(each) == line(last))).then(|| {
            say!(
                "{name} adds up each {term},\nand reaches {total}",
                "{term} 값을 차례로 더해\n{name} = {total}",
                name,
                term,
                total
            )
        })
    }
}

impl Syntax {
    /// Whether `line` holds `name++`, `++name`, `name += 1` or `name = name + 1`.
    fn adds_one(&self, line: usize, name: &str) -> bool {
        let texts: Vec<&str> = self.line(line).unwrap_or_default().map(|at| self.text(at)).collect();
        (0..texts.len()).any(|at| match texts[at..] {
            [it, "++", ..] | ["++", it, ..] => it == name,
            [it, "+=", "1", ref rest @ ..] => it == name && ends_value(rest),
            [it, "=", old, "+", "1", ref rest @ ..] => it == name && old == name && ends_value(rest),
            _ => false,
        })
    }
}

fn ends_value(rest: &[&str]) -> bool {
    matches!(rest, [] | [";" | "," | ")" | "}", ..])
}

/// The numbers that `variable` gets in `steps`, each with its step.
fn numbers(variable: &Variable, steps: Range<usize>) -> Vec<(usize, i64)> {
    let later = &variable.past[variable.past.partition_point(|(step, _)| *step < steps.start)..];
    let within = later.iter().take_while(|(step, _)| *step < steps.end);
    within.filter_map(|(step, value)| Some((*step, value.as_ref()?.number()?))).collect()
}
