//! What the trace shows of one turn: what it is about, what it changed, and how it ended.

use super::{Role, Turn};
use crate::trace::{
    Recorded,
    decisions::Decision,
    history::{Action, Change, Variable},
    source::is_name,
    syntax::Keyword,
    value::Value,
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
        let (Recorded { history, source, .. }, call) = (self.recorded, self.turn.call);
        let (own, tokens) = (&history.steps[step], source.tokens(history.steps[step].line));
        let is_turn = self.recorded.decision_at(step).is_some_and(|each| each.truth == Some(true));
        let (start, mark) = if tokens.first() == Some(&"for") && is_turn { (1, "in") } else { (0, "=") };
        let is_listed =
            |token: &&&str| **token != mark && (is_name(token) || [",", "(", ")"].contains(token));
        let names: Vec<&&str> = tokens[start..].iter().take_while(is_listed).collect();
        let rest = &tokens[start + names.len()..];
        let is_call = names.windows(2).any(|pair| is_name(pair[0]) && *pair[1] == "(");
        if own.call != call
            || own.action != Action::Ran
            || is_call
            || rest.first() != Some(&mark)
            || rest.get(1) == Some(&"=")
        {
            return Vec::new();
        }
        let place = |name: &&str| {
            history.calls[call]
                .variables
                .iter()
                .position(|each| *each.name == **name && each.at(step).is_some())
        };
        let changes = names.into_iter().filter_map(place).map(|place| Change::Variable(call, place));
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

    pub fn exit(&self) -> Option<Exit<'a>> {
        let (recorded, turn, at) = (self.recorded, self.turn, self.turn.steps.end - 1);
        let last = &recorded.history.steps[at];
        let has_run = recorded
            .decision_at(at)
            .is_none_or(|each| each.truth == Some(true) && recorded.is_one_step(each));
        let is_of_loop = has_run && recorded.syntax.loop_around(last.line).map(Role::Loop) == Some(turn.role);
        match (&last.action, recorded.syntax.opening_word(last.line)) {
            _ if turn.calls.is_some() || last.call != turn.call => turn.calls.map(Exit::Calls),
            (Action::Returned(value), _) if !value.is_nothing() || turn.is_recursive() => {
                Some(Exit::Returns(value))
            }
            (_, "break") if is_of_loop => Some(Exit::Breaks),
            (_, "continue") if is_of_loop => Some(Exit::Continues),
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
            let cause = recorded.cause(self.turn, step);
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
