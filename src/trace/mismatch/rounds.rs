//! The first turn after which the learner's stack or counter is not ours.

use std::cmp::Reverse;

use rustc_hash::FxHashSet;

use super::{Mismatch, place::Place, stack::Stack};
use crate::{
    contract::{param::place_of, trace_guide::RunningResult},
    trace::{
        Recorded,
        history::Change,
        inputs,
        turns::{self, Loop},
        value::Value,
    },
};

/// One of the learner's loops, beside what the rules give after each of its turns.
struct Rounds<'a> {
    recorded: &'a Recorded,
    running_result: &'a RunningResult,
    each: Loop,
    counts: Vec<Value>,
    stacks: Vec<Vec<Value>>,
}

pub fn find(recorded: &Recorded, counter: Option<&Place>) -> Option<Mismatch> {
    Rounds::all(recorded).iter().find_map(|rounds| {
        let counter = counter.filter(|counter| rounds.keeps(counter));
        let in_counter = counter.and_then(|counter| rounds.in_counter(counter));
        rounds.in_stack(counter).into_iter().chain(in_counter).min_by_key(|mismatch| mismatch.round)
    })
}

/// The variable that plays the part of our stack.
pub fn stack_key(recorded: &Recorded) -> Option<Box<str>> {
    Rounds::all(recorded).iter().find_map(|rounds| {
        let (stack, _) = rounds.stack()?;
        (stack.list.field.is_none() && !stack.has_index()).then(|| stack.list.variable.key.clone())
    })
}

impl<'a> Rounds<'a> {
    /// The loops over the argument whose items are our rounds.
    fn all(recorded: &'a Recorded) -> Vec<Self> {
        let Some(running_result) = &recorded.input.problem.trace_guide().running_result else {
            return Vec::new();
        };
        let over = place_of(recorded.input.problem.params, running_result.over);
        let (Some(list), Some(length)) =
            (inputs::parameters(&recorded.history).nth(over), recorded.args[over].length())
        else {
            return Vec::new();
        };
        let value = |number: u64| Value::Number(number as i64);
        let beside = |each| {
            let after_each = running_result.after_each.of(&recorded.input);
            let (counts, stacks) = after_each
                .map(|(count, stack)| (value(count), stack.into_iter().map(value).collect()))
                .unzip();
            Self { recorded, running_result, each, counts, stacks }
        };
        turns::loops_over(&recorded.history, &recorded.source, &list.name, length)
            .into_iter()
            .map(beside)
            .collect()
    }

    /// The lines between the loop and the end of `solution`.
    fn later_lines(&self) -> impl Iterator<Item = usize> {
        let rest = self.recorded.source.rest_of_block(*self.each.lines.start());
        self.each.lines.end() + 1..=*rest.end()
    }

    /// A counter that is corrected afterwards, or that another loop keeps, may mean something else.
    fn keeps(&self, counter: &Place) -> bool {
        let (source, span, past) = (&self.recorded.source, self.each.steps(), counter.past());
        let is_counted = past.iter().any(|(step, _)| span.contains(step))
            || self.each.lines.clone().any(|line| source.assigns(line, counter.word()));
        is_counted
            && counter.at(span.start.saturating_sub(1)) == Some(Value::Number(0))
            && past.iter().all(|(step, _)| *step < span.end)
            && !self.later_lines().any(|line| source.assigns(line, counter.word()))
    }

    /// The first turn, from 0, that is seen to end on another value than ours.
    fn first_difference<T: PartialEq>(
        &self,
        ours: &[T],
        theirs: impl Fn(usize) -> Option<T>,
    ) -> Option<usize> {
        self.each.ends().map_while(theirs).zip(ours).position(|(theirs, ours)| theirs != *ours)
    }

    /// Some code settles a round only at the start of the next, or after the loop.
    fn catches_up<T: PartialEq>(&self, turn: usize, ours: &T, theirs: impl Fn(usize) -> Option<T>) -> bool {
        let rest = self.each.steps().end..self.recorded.history.steps.len();
        let mut next = self.each.turns.get(turn + 1).cloned().unwrap_or(rest);
        next.any(|step| theirs(step).as_ref() == Some(ours))
    }

    fn last_change<T: PartialEq>(&self, turn: usize, theirs: impl Fn(usize) -> T) -> Option<usize> {
        self.each.turns[turn].clone().rfind(|&step| step > 0 && theirs(step) != theirs(step - 1))
    }

    fn has_shrunk(&self, stack: &Stack) -> bool {
        stack.turns(&self.each).any(|(before, after)| after.len() < before.len())
    }

    /// The reading that agrees with ours for longest, and the turn at which it stops. None if two lists do as well.
    fn stack(&self) -> Option<(Stack<'a>, Option<usize>)> {
        let rank = |stack: Stack<'a>| {
            let agrees_for = self.first_difference(&self.stacks, |step| stack.at(step));
            ((agrees_for.unwrap_or(usize::MAX), self.has_shrunk(&stack)), stack, agrees_for)
        };
        let mut ranked: Vec<_> = Stack::candidates(self.recorded, &self.each).into_iter().map(rank).collect();
        // A list that does not take our first item may be anything.
        let first_filled = self.stacks.iter().position(|ours| !ours.is_empty())?;
        let end = self.each.turns.get(first_filled)?.end - 1;
        ranked.retain(|(_, stack, _)| {
            stack.at(end).is_some_and(|held| held.starts_with(&self.stacks[first_filled]))
        });
        let best = ranked.iter().map(|(rank, ..)| *rank).max()?;
        ranked.retain(|(rank, ..)| *rank == best);
        let list = |stack: &Stack| stack.list.at(self.each.steps().end - 1);
        ranked.iter().all(|(_, stack, _)| list(stack) == list(&ranked[0].1)).then_some(())?;
        // Of one list's readings, that which keeps its bottom in place.
        let steadiness = |stack: &Stack| {
            let is_steady = |(before, after): &(Vec<Value>, Vec<Value>)| {
                after.starts_with(before) || before.starts_with(after)
            };
            stack.turns(&self.each).filter(is_steady).count()
        };
        let (_, stack, agrees_for) =
            ranked.into_iter().min_by_key(|(_, stack, _)| Reverse(steadiness(stack)))?;
        Some((stack, agrees_for))
    }

    /// A list that has never shrunk may only be a record of what was picked, for a later loop or a printout.
    fn is_at_work(&self, stack: &Stack, counter: Option<&Place>, turn: usize) -> bool {
        let (Recorded { history, source, .. }, word) = (self.recorded, stack.list.word());
        let line_of = |step: usize| history.steps[step].line;
        let printing = self.each.steps().filter(|&step| history.changes(step).contains(&Change::Printed));
        let printing: FxHashSet<usize> = printing.map(line_of).collect();
        let working = self.each.lines.clone().filter(|line| !printing.contains(line));
        let is_consulted = working.map(|line| source.count(line, word)).sum::<usize>() > 1;
        // A helper that is called afterwards may read it too.
        let mut later = self.later_lines().chain((self.each.steps().end..history.steps.len()).map(line_of));
        let is_left = counter.is_some() || !later.any(|line| source.has(line, &[word]));
        let has_counted =
            counter.is_some_and(|counter| self.last_change(turn, |step| counter.at(step)).is_some());
        let has_grown = self.last_change(turn, |step| stack.at(step)).is_some();
        self.has_shrunk(stack) || is_consulted && is_left && !(has_counted && has_grown)
    }

    fn in_stack(&self, counter: Option<&Place>) -> Option<Mismatch> {
        let history = &self.recorded.history;
        let (stack, Some(turn)) = self.stack()? else { return None };
        let (steps, ours) = (self.each.turns[turn].clone(), &self.stacks[turn]);
        let end = steps.end - 1;
        let (before, theirs) = (stack.at(steps.start.saturating_sub(1))?, stack.at(end)?);
        // Only a push or a pair can wait for the next turn. An item too many cannot.
        let may_lag = theirs.len() < ours.len() || ours.len() < before.len();
        if !self.is_at_work(&stack, counter, turn)
            || may_lag && self.catches_up(turn, ours, |step| stack.at(step))
        {
            return None;
        }
        let changed = self.last_change(turn, |step| stack.at(step));
        // Where code pushes first and looks for a pair afterwards, the push is right and the look has failed.
        let has_missed = ours.len() < before.len() && theirs.len() > before.len();
        let looks = |&step: &usize| {
            stack.is_named_on(self.recorded, history.steps[step].line)
                && !history.changes(step).contains(&Change::Printed)
        };
        let looked = steps.clone().rfind(looks).filter(|_| has_missed);
        let [theirs, ours] = [&theirs, ours].map(|items| stack.write(self.recorded, items, end));
        let message = fill!(self.running_result.differs, turn = turn + 1, name = stack.name(), theirs, ours);
        Some(Mismatch { step: changed.max(looked).unwrap_or(end), round: Some(turn + 1), message })
    }

    fn in_counter(&self, counter: &Place) -> Option<Mismatch> {
        let theirs = |step| counter.at(step);
        let turn = self.first_difference(&self.counts, theirs)?;
        let (end, ours) = (self.each.turns[turn].end - 1, &self.counts[turn]);
        let changed = self.last_change(turn, theirs);
        if changed.is_none() && self.catches_up(turn, ours, theirs) {
            return None;
        }
        let [theirs, ours] =
            [&theirs(end)?, ours].map(|value| self.recorded.history.write(value, end, super::BRIEF));
        let message =
            fill!(self.running_result.differs, turn = turn + 1, name = counter.path(), theirs, ours);
        Some(Mismatch { step: changed.unwrap_or(end), round: Some(turn + 1), message })
    }
}
