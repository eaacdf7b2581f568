//! What the trace shows of one turn: what it is about, what it changed, and how it ended.

use super::{Role, Turn};
use crate::trace::{
    Recorded,
    decisions::Decision,
    history::{Action, Change, Variable},
    syntax::{Keyword, Span},
    value::{Kind, Value},
};

/// Only this many of a turn's last changes are traced to their conditions.
pub const MOST_CAUSED: usize = 16;

/// Changes in a row that hang on the same condition.
pub struct Clause<'a> {
    pub cause: Option<&'a Decision>,
    /// Whether an inner loop took that condition several times, so that no one set of values tells it.
    pub is_repeated: bool,
    pub changes: Vec<(usize, Change)>,
}

/// How a turn ends, if not by running out of lines.
#[derive(Clone, Copy)]
pub enum Exit<'a> {
    Calls(usize),
    Returns(&'a Value),
    Breaks,
    Continues,
}

pub struct Evidence<'a> {
    pub recorded: &'a Recorded,
    pub turn: &'a Turn,
    /// What the turn is about, such as `mid`, each with the step that set it.
    pub subjects: Vec<(usize, &'a Variable)>,
    /// Those that outlast it, each with its step.
    pub changes: Vec<(usize, Change)>,
}

impl<'a> Evidence<'a> {
    pub fn new(recorded: &'a Recorded, turn: &'a Turn) -> Self {
        let (history, mut evidence) =
            (&recorded.history, Self { recorded, turn, subjects: Vec::new(), changes: Vec::new() });
        let first_branch = evidence.decisions().next().map_or(turn.steps.end, |each| each.first);
        let mut scratch = Vec::new();
        for step in turn.steps.clone() {
            let repeated = if step < first_branch || turn.is_recursive() {
                evidence.set_again(step)
            } else {
                Vec::new()
            };
            for &change in history.changes(step).iter().chain(&repeated) {
                let is_lasting = turn.outlasts(recorded, change) && !scratch.contains(&change);
                match change {
                    Change::Variable(call, place)
                        if evidence.is_subject((call, place), step, is_lasting, first_branch) =>
                    {
                        let variable = &history.calls[call].variables[place];
                        evidence.subjects.retain(|(_, other)| other.name != variable.name);
                        evidence
                            .subjects
                            .extend((!recorded.is_reset(variable, step)).then_some((step, variable)));
                        let is_counter = is_lasting && recorded.decision_at(step).is_some();
                        scratch.extend((!is_counter && !scratch.contains(&change)).then_some(change));
                    }
                    _ if is_lasting => evidence.changes.push((step, change)),
                    _ => {}
                }
            }
        }
        if turn.is_recursive() && turn.calls.is_none() {
            // A call that goes no deeper is about what it went by, and not about how it wrote down a result.
            let head =
                recorded.cause(turn, turn.steps.end - 1).and_then(|cause| recorded.syntax.head(cause.line));
            evidence.subjects.retain(|(_, each)| {
                head.is_none_or(|head| recorded.syntax.mentions(head.clause.clone(), &each.name))
            });
        }
        evidence
    }

    /// The variables that `step` assigns to. A trace has no change for one that gets the value that it had.
    fn set_again(&self, step: usize) -> Vec<Change> {
        let (Recorded { history, syntax, .. }, call) = (self.recorded, self.turn.call);
        let own = &history.steps[step];
        let has_run = self.recorded.decision_at(step).is_none_or(|each| each.truth == Some(true));
        if own.call != call || own.action != Action::Ran || !has_run {
            return Vec::new();
        }
        let place = |name: &str| {
            history.calls[call]
                .variables
                .iter()
                .position(|each| *each.name == *name && each.at(step).is_some())
        };
        let changes = syntax
            .bound_names(own.line)
            .into_iter()
            .filter_map(place)
            .map(|place| Change::Variable(call, place));
        changes.filter(|change| !self.turn.outlasts(self.recorded, *change)).collect()
    }

    /// Whether the turn sets a variable afresh, before it decides anything. A call's are its latest tries.
    fn is_subject(
        &self,
        (call, place): (usize, usize),
        step: usize,
        is_lasting: bool,
        first_branch: usize,
    ) -> bool {
        let (history, turn) = (&self.recorded.history, self.turn);
        let variable = &history.calls[call].variables[place];
        match turn.role {
            _ if history.steps[step].call != turn.call => false,
            Role::Entered | Role::Back => call == turn.call && step > history.calls[call].first_step,
            _ if step >= first_branch => false,
            Role::Loop(line) if step == turn.steps.start && history.steps[step].line == line => true,
            _ if is_lasting => {
                self.changes.is_empty()
                    && (self.recorded.is_afresh(variable, step) || self.recorded.is_reset(variable, step))
                    && self.is_read_later(variable, step)
            }
            _ => true,
        }
    }

    /// Whether the loop's later lines use `variable`, and its condition does not.
    fn is_read_later(&self, variable: &Variable, step: usize) -> bool {
        let (Role::Loop(line), Recorded { syntax, source, history, .. }) = (self.turn.role, self.recorded)
        else {
            return false;
        };
        syntax.head(line).is_some_and(|head| {
            let mut later = history.steps[step].line + 1..=*head.body.end();
            !syntax.mentions(head.clause.clone(), &variable.name)
                && later.any(|line| source.count(line, &variable.name) > 0)
        })
    }

    /// Those of the turn's own call, but for its loop's.
    pub fn decisions(&self) -> impl DoubleEndedIterator<Item = &'a Decision> + use<'a> {
        let (all, turn) = (self.recorded.decisions_in(self.turn.steps.clone()), self.turn);
        all.iter().filter(move |each| each.call == turn.call && Role::Loop(each.line) != turn.role)
    }

    pub fn last_check(&self) -> Option<&'a Decision> {
        self.decisions().rfind(|each| each.truth.is_some() && self.recorded.keyword(each) == Keyword::If)
    }

    /// A loop turn's one condition, if it failed before anything changed. Its branch is what the turn went without.
    pub fn missed_branch(&self) -> Option<&'a Decision> {
        let check =
            self.last_check().filter(|_| self.decisions().count() == 1 && !self.turn.is_recursive())?;
        (check.truth == Some(false) && self.changes.first()?.0 > check.first).then_some(check)
    }

    /// For a turn that changes nothing: the step that offers a set what it has, the set, and the item.
    pub fn repeated_item(&self) -> Option<(usize, &'a str, String)> {
        let (recorded @ Recorded { syntax, history, .. }, turn) = (self.recorded, self.turn);
        turn.steps.clone().rev().take(MOST_CAUSED).filter(|_| self.changes.is_empty()).find_map(|at| {
            let step = &history.steps[at];
            let Span { start, end } = syntax.statement(step.line)?;
            let [name, ".", "add" | "insert", "("] = [0, 1, 2, 3].map(|by| syntax.text(start + by)) else {
                return None;
            };
            let set = history.object(history.resolve(turn.call, name, at)?.at(at)?.object()?);
            let item = start + 4..end - 1;
            let has_run = step.call == turn.call
                && matches!(step.action, Action::Ran | Action::Returned(_))
                && recorded.decision_at(at).is_none();
            (has_run
                && set.kind == Kind::Set
                && set.before_change(at).is_none()
                && syntax.closer(start + 3) == item.end)
                .then(|| {
                    (at, name, recorded.valued(item.clone(), at).unwrap_or_else(|| syntax.written(item)))
                })
        })
    }

    /// For a turn that changes nothing: the condition that failed inside the branch that ends it.
    pub fn refusal(&self) -> Option<&'a Decision> {
        let (outer, check) = (self.recorded.cause(self.turn, self.turn.steps.end - 1)?, self.last_check()?);
        let head = self.recorded.syntax.head(check.line)?;
        let is_guard =
            matches!(self.recorded.syntax.opening_word(*head.body.end()), "return" | "continue" | "break");
        let is_once = self.decisions().filter(|each| each.line == check.line).count() == 1;
        let is_failed = check.truth == Some(false) && head.end <= head.body.end() + 1 && !is_guard;
        (self.changes.is_empty()
            && self.turn.calls.is_none()
            && is_once
            && is_failed
            && outer.first < check.first)
            .then_some(check)
    }

    pub fn exit(&self) -> Option<Exit<'a>> {
        let (recorded, turn, at) = (self.recorded, self.turn, self.turn.steps.end - 1);
        let last = &recorded.history.steps[at];
        let has_run = recorded
            .decision_at(at)
            .is_none_or(|each| each.truth == Some(true) && recorded.is_one_step(each));
        let is_own = |line: Option<usize>| has_run && line.map(Role::Loop) == Some(turn.role);
        match (&last.action, recorded.syntax.opening_word(last.line)) {
            _ if turn.calls.is_some() || last.call != turn.call => turn.calls.map(Exit::Calls),
            (Action::Returned(value), _) if !value.is_nothing() || turn.is_recursive() => {
                Some(Exit::Returns(value))
            }
            (_, "break") if is_own(recorded.syntax.loop_left(last.line)) => Some(Exit::Breaks),
            (_, "continue") if is_own(recorded.syntax.loop_around(last.line)) => Some(Exit::Continues),
            _ => None,
        }
    }

    /// The last one holds the exit, if there is one.
    pub fn clauses(&self) -> Vec<Clause<'a>> {
        let (recorded, early) = (self.recorded, self.changes.len().saturating_sub(MOST_CAUSED));
        let mut clauses =
            vec![Clause { cause: None, is_repeated: false, changes: self.changes[..early].to_vec() }];
        let exit = self.exit().map(|_| (self.turn.steps.end - 1, None));
        for (step, change) in
            self.changes[early..].iter().map(|&(step, change)| (step, Some(change))).chain(exit)
        {
            let cause = self.refusal().or_else(|| recorded.cause(self.turn, step));
            // The inner condition of what a branch keeps says more than the branch's own.
            let before = clauses
                .last()
                .filter(|last| change.is_none() && !last.is_repeated)
                .and_then(|last| last.cause);
            if before
                .zip(cause)
                .is_some_and(|(inner, outer)| outer.first < inner.first && inner.first < outer.end)
            {
                break;
            }
            let way = |cause: Option<&Decision>| cause.map(|each| (each.line, each.truth));
            if clauses.last().is_none_or(|last| way(last.cause) != way(cause)) {
                let is_if = cause.is_some_and(|each| recorded.keyword(each) == Keyword::If);
                let is_repeated =
                    is_if && self.decisions().filter(|&each| way(Some(each)) == way(cause)).nth(1).is_some();
                clauses.push(Clause { cause, is_repeated, changes: Vec::new() });
            }
            let last = clauses.len() - 1;
            clauses[last].changes.extend(change.map(|change| (step, change)));
        }
        clauses
    }
}
