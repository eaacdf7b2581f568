//! Every step of a run. Each variable and object keeps its own past, so any step is a binary search away.

use std::ops::{Range, RangeInclusive};

use super::value::{Contents, Kind, Value};

/// Rebuilding an object takes at most this many splices.
pub const SPLICES_BETWEEN_COPIES: usize = 32;
pub const GLOBALS: usize = 0;
pub const ROOT: usize = 1;
/// More functions within functions than anyone writes.
const DEEPEST_NESTING: usize = 6;

/// One line's work, or a part of it between two calls. Its state is the one after that work.
pub struct Step {
    /// From 1.
    pub line: usize,
    pub call: usize,
    pub action: Action,
    /// Whether a statement starts with it, rather than goes on after a call.
    pub starts_line: bool,
    pub changes: Range<usize>,
    /// How many events lead up to it.
    pub events: usize,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Action {
    Entered,
    Ran,
    /// The line goes on after a call that it made.
    Resumed,
    /// The line has come to this call.
    Calls(usize),
    Returned(Value),
    Yielded(Value),
    Threw(Box<str>),
    /// The recording ends here, before the run did.
    Stopped,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Change {
    /// A call, and a place among its variables.
    Variable(usize, usize),
    Object(usize),
    Printed,
}

#[derive(Default)]
pub struct Call {
    /// None for the globals.
    pub function: Option<usize>,
    pub caller: usize,
    /// The caller's line.
    pub called_at: usize,
    /// The call whose variables this one can see.
    pub outer: usize,
    pub depth: usize,
    /// For a generator that goes on, the call that started it.
    pub resumes: Option<usize>,
    pub first_step: usize,
    pub last_step: usize,
    pub variables: Vec<Variable>,
}

/// One declaration.
pub struct Variable {
    /// Its name, and `@` with its line if it hides another of its call.
    pub key: Box<str>,
    pub name: Box<str>,
    /// If it hides another: the lines from its declaration to the end of its block.
    pub hides_in: Option<RangeInclusive<usize>>,
    /// Each value with the step that gave it. None while it is out of scope.
    pub past: Vec<(usize, Option<Value>)>,
}

impl Variable {
    pub fn at(&self, step: usize) -> Option<&Value> {
        self.past[..self.past.partition_point(|(since, _)| *since <= step)].last()?.1.as_ref()
    }

    /// The value that `step` replaced. A declaration that runs again replaces none.
    pub fn replaced_at(&self, step: usize) -> Option<&Value> {
        let end = self.past.partition_point(|(since, _)| *since <= step);
        self.past[end.checked_sub(2)?].1.as_ref()
    }

    /// Whether `step` gave it a value. That may be the one it had, if it was out of scope in between.
    pub fn changes_at(&self, step: usize) -> bool {
        self.past.binary_search_by_key(&step, |(since, _)| *since).is_ok()
    }
}

pub struct Splice {
    pub step: usize,
    pub length: u64,
    pub at: usize,
    pub removed: usize,
    pub added: Vec<Value>,
}

impl Splice {
    pub fn apply(&self, contents: &mut Contents) {
        contents.length = self.length;
        contents.items.splice(self.at..self.at + self.removed, self.added.iter().cloned());
    }
}

pub struct Object {
    pub kind: Kind,
    pub type_name: Box<str>,
    pub born: usize,
    pub splices: Vec<Splice>,
    /// Its contents after each [`SPLICES_BETWEEN_COPIES`] splices.
    pub copies: Vec<Contents>,
}

impl Object {
    pub fn at(&self, step: usize) -> Contents {
        let done = self.splices.partition_point(|splice| splice.step <= step);
        let copies = done / SPLICES_BETWEEN_COPIES;
        let mut contents = self.copies[..copies].last().cloned().unwrap_or(Contents::empty(self.kind));
        self.splices[copies * SPLICES_BETWEEN_COPIES..done]
            .iter()
            .for_each(|splice| splice.apply(&mut contents));
        contents
    }

    /// Its contents before `step`, if it was there and `step` changed them.
    pub fn before_change(&self, step: usize) -> Option<Contents> {
        let changes = self.splices.binary_search_by_key(&step, |splice| splice.step).is_ok();
        (changes && self.born < step).then(|| self.at(step - 1))
    }
}

pub struct History {
    pub steps: Vec<Step>,
    pub changes: Vec<Change>,
    pub calls: Vec<Call>,
    /// Object `n` is at `n - 1`.
    pub objects: Vec<Object>,
    pub output: String,
    /// Each step that printed, with the output's length after it.
    pub prints: Vec<(usize, usize)>,
}

impl History {
    pub fn last(&self) -> usize {
        self.steps.len() - 1
    }

    /// Drops what happened to variables, objects and the output after `step`.
    pub fn forget_after(&mut self, step: usize) {
        for variable in self.calls.iter_mut().flat_map(|call| &mut call.variables) {
            variable.past.retain(|(since, _)| *since <= step);
        }
        self.objects.iter_mut().for_each(|object| object.splices.retain(|splice| splice.step <= step));
        self.prints.retain(|(at, _)| *at <= step);
    }

    /// Ends the trace after `step`, which must not be the last.
    pub fn stop_after(&mut self, step: usize) {
        self.steps.truncate(step + 2);
        self.forget_after(step);
        let Step { call, changes: Range { end, .. }, .. } = self.steps[step];
        let next = &mut self.steps[step + 1];
        (next.call, next.action, next.changes) = (call, Action::Stopped, end..end);
    }

    pub fn object(&self, number: usize) -> &Object {
        &self.objects[number - 1]
    }

    pub fn changes(&self, step: usize) -> &[Change] {
        &self.changes[self.steps[step].changes.clone()]
    }

    pub fn printed(&self, step: usize) -> &str {
        let earlier = &self.prints[..self.prints.partition_point(|(at, _)| *at <= step)];
        &self.output[..earlier.last().map_or(0, |(_, length)| *length)]
    }

    /// `call` and its callers, the innermost first.
    pub fn stack(&self, call: usize) -> impl Iterator<Item = usize> {
        std::iter::successors(Some(call), |&call| Some(self.calls[call].caller))
            .take_while(|&call| call != GLOBALS)
    }

    /// `call`, the calls whose variables it can see, and the globals.
    pub fn scopes(&self, call: usize) -> impl Iterator<Item = usize> {
        let outwards = std::iter::successors(Some(call), |&call| Some(self.calls[call].outer));
        outwards.take_while(|&call| call != GLOBALS).take(DEEPEST_NESTING).chain([GLOBALS])
    }

    /// The calls whose variables show while `call` runs: its scopes from the outside in, and always `solution`.
    pub fn shown_calls(&self, call: usize) -> Vec<usize> {
        let mut calls: Vec<usize> =
            self.scopes(call).filter(|&call| call > ROOT).chain([ROOT, GLOBALS]).collect();
        calls.reverse();
        calls
    }

    pub fn variable(&self, call: usize, key: &str) -> Option<&Variable> {
        self.calls[call].variables.iter().find(|variable| &*variable.key == key)
    }

    /// The innermost variable of that name that `call` can see.
    pub fn resolve(&self, call: usize, name: &str, step: usize) -> Option<&Variable> {
        let line = self.steps[step].line;
        self.scopes(call).find_map(|scope| {
            // A closure from outside a block does not see the block's variables, even when it is called there.
            let is_seen = |variable: &&Variable| {
                *variable.name == *name
                    && variable.at(step).is_some()
                    && (scope == call || variable.hides_in.as_ref().is_none_or(|lines| lines.contains(&line)))
            };
            let seen = self.calls[scope].variables.iter().filter(is_seen);
            seen.max_by_key(|variable| {
                (variable.hides_in.as_ref().map(|lines| *lines.start()), variable.key.len())
            })
        })
    }

    /// Whether its name means `variable` on the line of `step`.
    pub fn is_in_scope(&self, variable: &Variable, step: usize) -> bool {
        self.resolve(self.steps[step].call, &variable.name, step)
            .is_some_and(|meant| std::ptr::eq(meant, variable))
    }

    /// What `name`, or a field such as `self.parent`, means in `call`.
    pub fn look_up(&self, call: usize, name: &str, step: usize) -> Option<Value> {
        let value = |name: &str| self.resolve(call, name, step)?.at(step);
        // Another class's static is a global with a dot in its name.
        value(name).cloned().or_else(|| {
            let (owner, field) = name.split_once('.')?;
            self.field(value(owner)?, field, step)
        })
    }

    pub fn field(&self, owner: &Value, field: &str, step: usize) -> Option<Value> {
        let contents = self.object(owner.object()?).at(step);
        let key = Value::Text(field.into());
        contents.entries().find(|entry| *entry.key == key).map(|entry| entry.value.clone())
    }
}
