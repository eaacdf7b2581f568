//! Literals and names, and what follows a name: fields, indexes and calls.

use super::Reader;
use crate::{
    contract::Language,
    trace::{
        history::{GLOBALS, Variable},
        source::is_name,
        syntax::Span,
        value::{Contents, Kind, Value},
    },
};

const LONGEST_TEXT: usize = 16;
/// A recorder keeps at least this much of a text whole.
const WHOLE_TEXT: usize = 200;
const TRUTHS: [&str; 4] = ["true", "false", "True", "False"];
const CONSTANTS: [&str; 7] = ["true", "false", "True", "False", "None", "null", "undefined"];
/// Calls of the libraries that change nothing.
const HARMLESS: &str = "len abs min max sum int floor ceil round trunc sqrt pow size length empty isEmpty has \
    contains containsKey includes count find end indexOf equals startsWith startswith endsWith endswith isdigit \
    isDigit get getOrDefault at charAt peek peekFirst peekLast getFirst getLast front back top";

impl Reader<'_> {
    pub(super) fn read_path(&mut self, span: Span) -> Option<Value> {
        let (syntax, start, kept) = (self.syntax, span.start, self.swaps.len());
        let first = syntax.text(start);
        if span.len() == 1 && (!is_name(first) || CONSTANTS.contains(&first)) {
            return literal(first);
        }
        if !is_name(first) {
            return self.give_up();
        }
        let (mut value, mut at) = (self.variable(first), start + 1);
        let mut is_char = matches!(value, Some(Value::Text(_))) && syntax.is_char(first);
        // The arguments of a call keep their values, even if its own is not known.
        let mut is_call = false;
        while at < span.end {
            let (owner, is_member) = (value.take(), matches!(syntax.text(at), "." | "->"));
            let name = if is_member { syntax.text(at + 1) } else { syntax.text(at - 1) };
            let open = if is_member { at + 2 } else { at };
            let inside = open + 1..syntax.closer(open);
            is_char = matches!(owner, Some(Value::Text(_)))
                || owner.as_ref().is_some_and(|owner| self.type_of(owner) == "char[]");
            is_call = open < span.end && syntax.text(open) == "(";
            if is_call {
                let arguments = self.read_each(inside.clone());
                let is_own = self
                    .recorded
                    .functions
                    .iter()
                    .any(|function| function.name.rsplit('.').next() == Some(name));
                self.is_pure &= !is_own && HARMLESS.split(' ').any(|each| each == name);
                value =
                    arguments.filter(|_| self.is_pure).and_then(|arguments| match (&owner, &arguments[..]) {
                        (None, [only]) if name == "len" && !is_member => self.size(only),
                        _ => self.method(owner.as_ref()?, name, &arguments),
                    });
                if let Some(text) = owner
                    .filter(|owner| matches!(owner, Value::Text(_)))
                    .and_then(|owner| self.shown(&owner, false))
                {
                    self.swaps.retain(|(part, _)| part.start < start || part.start >= at);
                    self.swaps.push((start..at, text));
                }
            } else if is_member {
                value = match owner {
                    Some(owner) => self.member(&owner, name),
                    None => self.earlier(&syntax.written(start..open.min(span.end))),
                };
                at = open;
                continue;
            } else if syntax.text(at) == "[" {
                let index = self.read(inside.clone(), None);
                value = owner.as_ref().zip(index).and_then(|(owner, index)| self.entry(owner, &index));
                // Some maps make the entry that they lack.
                self.is_pure &=
                    value.is_some() || self.contents(owner.as_ref()).is_none_or(|map| map.kind != Kind::Map);
            } else {
                self.swaps.truncate(kept);
                return self.give_up();
            }
            at = inside.end + 1;
        }
        // `!q.empty()` and `seen[2] || …` say more than `!false` and `true || …`.
        let is_question = is_call && syntax.tokens[span.end.saturating_sub(3)].is(&["empty", "isEmpty"])
            || span.len() > 1 && matches!(&value, Some(Value::Word(word)) if TRUTHS.contains(&&**word));
        let shown = value.as_ref().filter(|_| !is_question).and_then(|value| self.shown(value, is_char));
        if shown.is_some() || !is_call && !is_question {
            self.swaps.truncate(kept);
        }
        let is_signed =
            start > 0 && syntax.tokens[start - 1].is(&["-", "+"]) || syntax.text(span.end) == "**";
        let enclosed =
            |text: String| if is_signed && text.starts_with('-') { format!("({text})") } else { text };
        self.swaps.extend(shown.map(|text| (span, enclosed(text))));
        value
    }

    /// What `name` held before the step.
    pub(super) fn earlier(&self, name: &str) -> Option<Value> {
        let (history, before) = (&self.recorded.history, self.step.checked_sub(1)?);
        let call = history.steps[self.step].call;
        let variable = history.resolve(call, name, before);
        let is_global =
            |meant: &Variable| history.calls[GLOBALS].variables.iter().any(|each| std::ptr::eq(each, meant));
        if matches!(self.language(), Language::Java | Language::Cpp) && variable.is_none_or(is_global) {
            let this = history.resolve(call, "this", before).and_then(|this| this.at(before));
            if let Some(field) = this.and_then(|this| history.field(this, name, before)) {
                return Some(field);
            }
        }
        // A block's variables are on record until the step after the block, where the name may mean another.
        let variable = variable?;
        let is_meant = history.resolve(call, name, self.step).is_none_or(|now| std::ptr::eq(now, variable));
        variable.at(before).filter(|_| is_meant).cloned()
    }

    pub(super) fn variable(&self, name: &str) -> Option<Value> {
        match &self.counter {
            Some((counter, value)) if *counter == name => Some(value.clone()),
            _ => self.earlier(name),
        }
    }

    /// A value as code would write it. None for a collection, and for what the trace may not hold exactly.
    fn shown(&self, value: &Value, is_char: bool) -> Option<String> {
        let has_chars = matches!(self.language(), Language::Java | Language::Cpp);
        match value {
            Value::Number(number) => Some(number.to_string()),
            Value::Word(word) => {
                let is_exact = self.language() != Language::Cpp && word.parse::<f64>().is_ok();
                (CONSTANTS.contains(&&**word) || is_exact && word.len() <= 20).then(|| word.to_string())
            }
            Value::Text(text) => match text.chars().count() {
                _ if text.contains(|letter: char| letter.is_control() || "\"'\\".contains(letter)) => None,
                1 if has_chars => is_char.then(|| format!("'{text}'")),
                length => (length <= LONGEST_TEXT).then(|| format!("\"{text}\"")),
            },
            Value::Object(_) => None,
        }
    }

    fn contents(&self, value: Option<&Value>) -> Option<Contents> {
        Some(self.recorded.history.object(value?.object()?).at(self.step.checked_sub(1)?))
    }

    fn type_of(&self, value: &Value) -> &str {
        value.object().map_or("", |number| &self.recorded.history.object(number).type_name)
    }

    pub(super) fn length(&self, value: &Value) -> Option<u64> {
        match value {
            Value::Text(text) => (text.is_ascii() && text.len() <= WHOLE_TEXT).then_some(text.len() as u64),
            _ => self.contents(Some(value)).filter(|all| all.kind != Kind::Record).map(|all| all.length),
        }
    }

    fn size(&self, value: &Value) -> Option<Value> {
        i64::try_from(self.length(value)?).ok().map(Value::Number)
    }

    /// None unless all the keys are on record, and of the kind of `key`.
    pub(super) fn contains(&self, owner: &Value, key: &Value) -> Option<bool> {
        let all = self.contents(Some(owner)).filter(|all| all.kind != Kind::Record && all.left_out() == 0)?;
        let is_alike = |other: &Value| {
            matches!((key, other), (Value::Number(_), Value::Number(_)) | (Value::Text(_), Value::Text(_)))
        };
        all.entries().all(|entry| is_alike(entry.key)).then(|| all.entries().any(|entry| entry.key == key))
    }

    fn member(&self, owner: &Value, name: &str) -> Option<Value> {
        let kind = self.contents(Some(owner)).map_or(Kind::List, |all| all.kind);
        match (kind, name) {
            (Kind::Record, _) => self.recorded.history.field(owner, name, self.step - 1),
            (Kind::List, "length") | (Kind::Set | Kind::Map, "size") => self.size(owner),
            (Kind::List, "first" | "second") if self.type_of(owner) == "pair" => {
                self.item(owner, i64::from(name == "second"), false)
            }
            _ => None,
        }
    }

    fn item(&self, owner: &Value, index: i64, counts_back: bool) -> Option<Value> {
        let length = self.length(owner)?;
        let index = if index < 0 && counts_back {
            length.checked_add_signed(index)?
        } else {
            index.try_into().ok()?
        };
        match owner {
            Value::Text(text) => {
                Some(Value::Text(text.get(usize::try_from(index).ok()?..)?.get(..1)?.into()))
            }
            _ => self.contents(Some(owner)).filter(|all| all.kind == Kind::List)?.at(index).cloned(),
        }
    }

    fn value_of(&self, owner: &Value, key: &Value) -> Option<Value> {
        let all = self.contents(Some(owner)).filter(|all| all.kind.has_keys() && key.object().is_none())?;
        let is_it = |other: &Value| if all.kind == Kind::Record { key.finds(other) } else { key == other };
        all.entries().find(|entry| is_it(entry.key)).map(|entry| entry.value.clone())
    }

    fn entry(&self, owner: &Value, index: &Value) -> Option<Value> {
        let keyed = if self.language() == Language::JavaScript { Kind::Record } else { Kind::Map };
        match self.contents(Some(owner)) {
            Some(all) if all.kind == keyed => self.value_of(owner, index),
            _ => self.item(owner, index.number()?, self.language() == Language::Python),
        }
    }

    fn method(&self, owner: &Value, name: &str, arguments: &[Value]) -> Option<Value> {
        let is_map = self.contents(Some(owner)).is_some_and(|all| all.kind == Kind::Map);
        match (name, arguments, self.type_of(owner)) {
            ("size" | "length", [], _) => self.size(owner),
            ("empty" | "isEmpty", [], _) => Some(Value::of_truth(self.length(owner)? == 0)),
            ("get" | "at" | "getOrDefault", [key, ..], _) if is_map => self.value_of(owner, key),
            ("get" | "at" | "charAt", [index], _) => self.item(owner, index.number()?, name == "at"),
            ("front" | "peekFirst" | "getFirst", [], _) | ("peek", [], "ArrayDeque" | "LinkedList") => {
                self.item(owner, 0, false)
            }
            ("back" | "peekLast" | "getLast", [], _) | ("peek" | "top", [], "Stack" | "stack") => {
                self.item(owner, -1, true)
            }
            _ => None,
        }
    }
}

fn literal(token: &str) -> Option<Value> {
    let quoted = ['"', '\''].into_iter().find_map(|mark| token.strip_prefix(mark)?.strip_suffix(mark));
    match quoted {
        Some(text) => (!text.contains(['\\', '"', '\''])).then(|| Value::Text(text.into())),
        None if CONSTANTS.contains(&token) => Some(Value::Word(token.into())),
        // A leading zero may mean base 8.
        None => token.parse().ok().filter(|_| token == "0" || !token.starts_with('0')).map(Value::Number),
    }
}
