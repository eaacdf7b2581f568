//! Turns events into a history, and refuses those that make no sense.
//!
//! A recorder announces a line before it runs. A step shows it after, so that the lit line made the marked change.

use super::{
    format::{Cut, Document, Ending, Event},
    history::{
        Action, Call, Change, GLOBALS, History, Object, SPLICES_BETWEEN_COPIES, Splice, Step, Variable,
    },
    source::SourceCode,
    value::{Contents, Value},
};

/// More than a recorder keeps, or a function has.
const MOST_ITEMS: usize = 512;
const MOST_VARIABLES: usize = 200;
/// More than a caption names, so that it names none twice.
const RECENT_CHANGES: usize = 8;

struct HistoryBuilder<'a> {
    source: &'a SourceCode,
    /// The call in which the running generator paused, if one has just resumed.
    paused: Option<usize>,
    history: History,
    /// What each object holds now.
    contents: Vec<Contents>,
    /// The work that has begun and has no step yet.
    open: Action,
    starts_line: bool,
    line: usize,
    call: usize,
    events: usize,
}

/// None if the events are not those of a run. Takes them out of `document`.
pub fn replay(document: &mut Document, source: &SourceCode) -> Option<History> {
    let history = History {
        steps: Vec::new(),
        changes: Vec::new(),
        calls: vec![Call::default()],
        objects: Vec::new(),
        output: String::new(),
        prints: Vec::new(),
    };
    let mut replay = HistoryBuilder {
        source,
        paused: None,
        history,
        contents: Vec::new(),
        open: Action::Resumed,
        starts_line: false,
        line: 0,
        call: GLOBALS,
        events: 0,
    };
    for event in std::mem::take(&mut document.events) {
        replay.events += 1;
        replay.apply(event, document)?;
    }
    replay.end(document)?;
    Some(replay.history)
}

impl HistoryBuilder<'_> {
    fn apply(&mut self, event: Event, document: &Document) -> Option<()> {
        match event {
            Event::Call(function, outer) => self.enter(function, outer, document)?,
            Event::Line(line) => {
                self.close();
                (self.open, self.starts_line, self.line) = (Action::Ran, true, line);
            }
            Event::Return(value) => self.leave(Some(Action::Returned(self.checked(value)?))),
            Event::Yield(value) => self.leave(Some(Action::Yielded(self.checked(value)?))),
            Event::Unwind => self.leave(None),
            Event::Throw(text) => self.push(Action::Threw(text.into())),
            Event::Set(call, name, value) => self.assign(call, &name, Some(self.checked(value)?))?,
            Event::Unset(call, name) => self.assign(call, &name, None)?,
            Event::New(number, kind, type_name) => {
                let (born, type_name) = (self.history.steps.len(), type_name.into());
                self.history.objects.push(Object {
                    kind,
                    type_name,
                    born,
                    splices: Vec::new(),
                    copies: Vec::new(),
                });
                self.contents.push(Contents::empty(kind));
                (number == self.contents.len()).then_some(())?;
            }
            Event::Items(number, length, at, removed, added) => {
                let added = added.into_iter().map(|value| self.checked(value)).collect::<Option<_>>()?;
                self.splice(number, Splice { step: self.history.steps.len(), length, at, removed, added })?;
            }
            Event::Print(text) => {
                self.history.output.push_str(&text);
                self.history.prints.push((self.history.steps.len(), self.history.output.len()));
                self.note(Change::Printed);
            }
        }
        Some(())
    }

    fn checked(&self, value: Value) -> Option<Value> {
        value.object().is_none_or(|number| (1..=self.contents.len()).contains(&number)).then_some(value)
    }

    fn first_open_change(&self) -> usize {
        self.history.steps.last().map_or(0, |step| step.changes.end)
    }

    fn note(&mut self, change: Change) {
        let open = &self.history.changes[self.first_open_change()..];
        if !open.iter().rev().take(RECENT_CHANGES).any(|earlier| *earlier == change) {
            self.history.changes.push(change);
        }
    }

    fn push(&mut self, action: Action) {
        if self.call != GLOBALS {
            self.history.calls[self.call].last_step = self.history.steps.len();
            let changes = self.first_open_change()..self.history.changes.len();
            self.history.steps.push(Step {
                line: self.line,
                call: self.call,
                action,
                starts_line: self.starts_line,
                changes,
                events: self.events,
            });
        }
        (self.open, self.starts_line, self.paused) = (Action::Resumed, false, None);
    }

    /// The rest of a line, after a call, earns a step only by changing something.
    fn has_news(&self) -> bool {
        self.open != Action::Resumed || self.first_open_change() < self.history.changes.len()
    }

    fn close(&mut self) {
        if self.has_news() {
            self.push(self.open.clone());
        }
    }

    fn enter(&mut self, function: usize, outer: usize, document: &Document) -> Option<()> {
        let mut line = document.functions.get(function)?.line;
        let number = self.history.calls.len();
        (outer < number).then_some(())?;
        if self.open == Action::Ran || self.open == Action::Resumed && self.has_news() {
            self.open = Action::Calls(number);
        }
        self.close();
        let place = document.resumes.binary_search_by_key(&number, |&(call, _)| call).ok();
        self.paused = place.map(|place| document.resumes[place].1);
        let mut resumes = None;
        if let Some(paused) = self.paused {
            let call = self.history.calls.get(paused).filter(|call| call.function == Some(function))?;
            line = self.history.steps.get(call.last_step)?.line;
            resumes = call.resumes.or(Some(paused));
        }
        self.history.calls.push(Call {
            resumes,
            function: Some(function),
            caller: self.call,
            called_at: self.line,
            outer,
            depth: self.history.calls[self.call].depth + 1,
            first_step: self.history.steps.len(),
            last_step: self.history.steps.len(),
            variables: Vec::new(),
        });
        (self.open, self.line, self.call) = (Action::Entered, line, number);
        Some(())
    }

    fn leave(&mut self, action: Option<Action>) {
        match action {
            Some(action) => self.push(action),
            None => self.close(),
        }
        let call = &self.history.calls[self.call];
        (self.line, self.call) = (call.called_at, call.caller);
    }

    fn declare(&self, key: &str) -> Variable {
        let mut parts = key.split('@');
        let name = parts.next().unwrap_or(key).into();
        let line = parts.next_back().and_then(|line| line.parse().ok());
        let hides_in = line.map(|line| self.source.rest_of_block(line));
        Variable { key: key.into(), name, hides_in, past: Vec::new() }
    }

    /// What a generator that has just resumed had in `key`. A recorder may have renumbered an object since.
    fn kept_while_paused(&self, key: &str, now: Option<&Value>) -> Option<Value> {
        let old = self.history.variable(self.paused?, key)?.past.last()?.1.as_ref()?;
        now.filter(|now| now.object().and(old.object()).is_some()).or(Some(old)).cloned()
    }

    fn assign(&mut self, call: usize, key: &str, value: Option<Value>) -> Option<()> {
        let step = self.history.steps.len();
        let variables = &self.history.calls.get(call)?.variables;
        let place = variables.iter().position(|variable| *variable.key == *key).unwrap_or(variables.len());
        if place == MOST_VARIABLES {
            return Some(());
        }
        if place == variables.len() {
            let mut variable = self.declare(key);
            let kept = self.kept_while_paused(key, value.as_ref()).filter(|_| call == self.call);
            variable.past.extend(kept.map(|kept| (step - 1, Some(kept))));
            self.history.calls[call].variables.push(variable);
        }
        let past = &mut self.history.calls[call].variables[place].past;
        if past.last().and_then(|(_, old)| old.as_ref()) == value.as_ref() {
            return Some(());
        }
        let is_set = value.is_some();
        // The end of a scope stays on record, even if the same step declares the variable again.
        past.pop_if(|(since, old)| *since == step && old.is_some());
        past.push((step, value));
        if is_set {
            self.note(Change::Variable(call, place));
        }
        Some(())
    }

    fn splice(&mut self, number: usize, splice: Splice) -> Option<()> {
        let contents = self.contents.get_mut(number.checked_sub(1)?)?;
        let gone = contents.items.get(splice.at..splice.at.checked_add(splice.removed)?)?;
        if gone == splice.added && splice.length == contents.length {
            return Some(());
        }
        splice.apply(contents);
        let count = contents.items.len();
        let is_sound = count <= MOST_ITEMS && count.is_multiple_of(contents.kind.stride());
        (is_sound && contents.kept() as u64 <= contents.length).then_some(())?;
        let object = &mut self.history.objects[number - 1];
        let is_new = object.born == splice.step;
        object.splices.push(splice);
        if object.splices.len().is_multiple_of(SPLICES_BETWEEN_COPIES) {
            object.copies.push(contents.clone());
        }
        if !is_new {
            self.note(Change::Object(number));
        }
        Some(())
    }

    /// Adds the last step, unless the events already end on it.
    fn end(&mut self, document: &Document) -> Option<()> {
        let (action, line) = match (&document.ending, document.cut) {
            (Ending::Threw { text, line, .. }, None) => (Action::Threw(text.as_str().into()), *line),
            (Ending::Returned { .. }, None) => {
                self.close();
                self.history.forget_after(self.history.steps.len().checked_sub(1)?);
                return Some(());
            }
            _ if document.repeat.is_some() => (Action::Stopped, None),
            (_, Some(Cut::Excerpt)) => (Action::Stopped, None),
            (Ending::Threw { line, .. }, _) => (Action::Stopped, *line),
            _ => (Action::Stopped, None),
        };
        let has_thrown = matches!(action, Action::Threw(_));
        if has_thrown && self.open == Action::Ran && line.is_none_or(|line| line == self.line) {
            self.open = action.clone();
        }
        // The line at which a recording was cut has not been seen to its end.
        if document.cut.is_none() || self.history.steps.is_empty() {
            self.close();
        } else {
            self.history.forget_after(self.history.last());
        }
        let steps = &mut self.history.steps;
        let last = steps.last_mut()?;
        let line = line.unwrap_or(last.line);
        if has_thrown && matches!(last.action, Action::Threw(_)) && last.line == line {
            last.action = action;
            return Some(());
        }
        let (call, end) = (last.call, last.changes.end);
        let call = steps.iter().rfind(|step| step.line == line).map_or(call, |step| step.call);
        steps.push(Step { line, call, action, starts_line: false, changes: end..end, events: self.events });
        Some(())
    }
}
