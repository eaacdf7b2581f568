//! A trace told turn by turn, for a GIF or a sheet: the start, the turns of the loop that does the work, and the result.

mod choice;
mod effects;
mod ends;
mod evidence;
mod grounds;
mod inner;
mod summary;
mod taking;
mod tally;
#[cfg(test)]
mod tests;
mod work;

use std::{cell::RefCell, ops::Range};

use rustc_hash::FxHashMap;

use super::{
    Recorded,
    history::{Action, Change},
};
use crate::text::Message;

/// A loop's turn, or a stretch of a recursive call's own work.
#[derive(Clone, Debug)]
struct Turn {
    steps: Range<usize>,
    call: usize,
    role: Role,
    /// The turn's or the call's, from 1.
    number: usize,
    /// What was there at this step outlasts the turn. The rest is its scratch work.
    since: usize,
    /// The recursive call that it ends by making.
    calls: Option<usize>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Role {
    /// Of the loop on this line.
    Loop(usize),
    /// A call by `forEach`.
    Callback,
    /// From the start of a call.
    Entered,
    /// From the return of a call that it made.
    Back,
}

/// What a frame says.
#[derive(Clone)]
pub struct Summary {
    pub label: Message,
    /// With a line break between its clauses.
    pub caption: Message,
    /// The line of what it did.
    pub line: usize,
}

pub struct Tour {
    /// Each with the step that shows it, in order.
    turns: Vec<(usize, Turn)>,
    /// The step before the first turn.
    start: usize,
    /// How many turns or calls there are.
    count: usize,
    /// Whether the first call makes all the others.
    has_one_root: bool,
    /// The parameters in which recursive calls differ.
    varying: Vec<Box<str>>,
    /// A film asks for each many times, and a turn may be most of the run.
    summaries: RefCell<FxHashMap<usize, Summary>>,
}

impl Tour {
    /// None if no loop or recursion takes two turns.
    pub(super) fn new(recorded: &Recorded) -> Option<Self> {
        let all = work::turns(recorded)?;
        let first = all.first()?;
        let start =
            if first.is_recursive() { first.steps.start } else { first.steps.start.saturating_sub(1) };
        let (count, varying) = (all.iter().map(|turn| turn.number).max()?, ends::varying(recorded, &all));
        let branches = all.iter().any(|turn| turn.role == Role::Back && turn.calls.is_some());
        let has_one_root = all.iter().filter(|turn| turn.calls.is_some()).count() + 1 == count;
        let mut turns: Vec<(usize, Turn)> = Vec::new();
        // A turn that the recording cuts short has no outcome to tell.
        let is_cut = |turn: &Turn| {
            let steps = &recorded.history.steps;
            steps[turn.steps.end.min(steps.len() - 1)].action == Action::Stopped
        };
        for turn in all.into_iter().filter(|turn| !is_cut(turn)) {
            // In a tree of calls, a try shows just before its call, while the picture is still in the caller.
            let step =
                if branches && turn.calls.is_some() { turn.steps.end - 1 } else { turn.shown_step(recorded) };
            let step = step.min(recorded.history.last().saturating_sub(1));
            if step >= turn.steps.start && step > turns.last().map_or(start, |(last, _)| *last) {
                turns.push((step, turn));
            }
        }
        (!turns.is_empty()).then(|| Self {
            turns,
            start,
            count,
            has_one_root,
            varying,
            summaries: RefCell::default(),
        })
    }

    /// None for a step that shows no turn, and neither the start nor the result.
    pub(super) fn summary(&self, recorded: &Recorded, step: usize) -> Option<Summary> {
        if let Some(known) = self.summaries.borrow().get(&step) {
            return Some(known.clone());
        }
        let summary = match self.turns.binary_search_by_key(&step, |(shown, _)| *shown) {
            Ok(place) => self.sum_up(recorded, &self.turns[place].1, step),
            Err(_) if step == recorded.history.last() => self.result(recorded),
            Err(_) if step == self.start => self.opening(recorded),
            Err(_) => return None,
        };
        self.summaries.borrow_mut().insert(step, summary.clone());
        Some(summary)
    }
}

impl Turn {
    fn is_recursive(&self) -> bool {
        matches!(self.role, Role::Entered | Role::Back)
    }

    /// The step of its last change, which the picture marks. With none, its last step in its own call.
    fn shown_step(&self, recorded: &Recorded) -> usize {
        let history = &recorded.history;
        let is_news = |change: &Change| {
            self.outlasts(recorded, *change)
                || self.is_recursive() && matches!(change, Change::Variable(call, _) if *call == self.call)
        };
        let changed =
            (self.steps.start + 1..self.steps.end).rfind(|&step| history.changes(step).iter().any(is_news));
        let has_lasted =
            |step: &usize| history.changes(*step).iter().any(|change| self.outlasts(recorded, *change));
        let own = self
            .steps
            .clone()
            .rfind(|&step| history.steps[step].call == self.call)
            .unwrap_or(self.steps.start);
        // A call's variables may leave their scope as it returns.
        let is_leaving = matches!(history.steps[own].action, Action::Returned(_))
            && own > self.steps.start
            && history.steps[own - 1].call == self.call;
        changed.filter(has_lasted).unwrap_or(own - usize::from(is_leaving && !self.is_recursive()))
    }

    /// Whether `change` is to something that was there before, and that the turn's call can see.
    fn outlasts(&self, recorded: &Recorded, change: Change) -> bool {
        let history = &recorded.history;
        match change {
            Change::Variable(call, place) => {
                history.calls[call].variables[place].at(self.since).is_some()
                    && history.shown_calls(self.call).contains(&call)
            }
            // A call's arguments come with its first step.
            Change::Object(number) => {
                history.object(number).born < self.steps.start + usize::from(self.role == Role::Entered)
            }
            Change::Printed => false,
        }
    }
}
