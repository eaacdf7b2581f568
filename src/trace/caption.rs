//! One sentence for each step.

use super::{
    Recorded,
    history::{Action, Change, ROOT},
    value::{Entry, Value},
};
use crate::text::{Message, shorten};

pub const BRIEF: usize = 24;
const MOST_CHANGES: usize = 3;
/// How the languages say that a function returns no value.
const NOTHING: [&str; 3] = ["None", "undefined", "void"];

pub fn join(parts: &[Message], separator: &str) -> Message {
    let side = |pick: fn(&Message) -> &str| parts.iter().map(pick).collect::<Vec<_>>().join(separator);
    Message { en: side(|part| &part.en), ko: side(|part| &part.ko) }
}

impl Recorded {
    pub fn caption(&self, at: usize) -> Message {
        let history = &self.history;
        let step = &history.steps[at];
        let (line, name) = (step.line, self.function_name(step.call));
        let mut parts = self.changes(at);
        let brief = |value: &Value| history.write(value, at, BRIEF + 12);
        match &step.action {
            Action::Entered if at == 0 => {
                return say!(
                    "{call} starts.",
                    "{call} 실행을 시작합니다.",
                    call = self.signature(step.call, 60)
                );
            }
            Action::Entered if history.calls[step.call].resumes.is_some() => {
                let resumes =
                    say!("{call} resumes", "{call} 이어서 실행", call = self.signature(step.call, 60));
                parts.insert(0, resumes);
            }
            Action::Entered => {
                return say!(
                    "Into {call}.",
                    "{call} 안으로 들어갑니다.",
                    call = self.signature(step.call, 60)
                );
            }
            Action::Stopped => return self.last_words(),
            Action::Threw(text) if text.is_empty() => parts.push(say!("an exception is raised", "예외 발생")),
            Action::Threw(text) => {
                return say!(
                    "Line {line} raises {error}",
                    "{line}행에서 예외 발생: {error}",
                    line,
                    error = shorten(text, 110)
                );
            }
            Action::Returned(value) if step.call == ROOT => return self.verdict(value, at),
            Action::Returned(Value::Word(word)) if NOTHING.contains(&&**word) => {
                parts.push(say!("{name} ends", "{name} 종료", name));
            }
            Action::Returned(value) => parts.push(say!(
                "{name} returns {value}",
                "{name}에서 {value} 반환",
                name,
                value = brief(value)
            )),
            Action::Yielded(value) => parts.push(say!(
                "{name} yields {value}",
                "{name}에서 {value} 내보냄",
                name,
                value = brief(value)
            )),
            Action::Calls(call) => {
                parts.push(say!("calls {function}", "{function} 호출", function = self.function_name(*call)))
            }
            Action::Ran | Action::Resumed => {}
        }
        match history.steps.get(at + 1).filter(|_| parts.is_empty()) {
            Some(next) if next.action != Action::Stopped && next.line != line => {
                let is_plain = step.action == Action::Ran && next.call == step.call;
                match self.source.guarded_by(line).filter(|_| is_plain).map(|body| body.contains(&next.line))
                {
                    Some(true) => {
                        say!("Line {line}: the condition is true.", "{line}행: 조건이 참입니다.", line)
                    }
                    Some(false) => {
                        say!("Line {line}: the condition is false.", "{line}행: 조건이 거짓입니다.", line)
                    }
                    None => say!(
                        "Line {line} leads on to line {next}.",
                        "{line}행을 지나 {next}행으로 갑니다.",
                        line,
                        next = next.line
                    ),
                }
            }
            _ if parts.is_empty() => say!("Line {line} runs.", "{line}행을 실행합니다.", line),
            _ => say!("Line {line}: {changes}.", "{line}행: {changes}", line, changes = join(&parts, "; ")),
        }
    }

    pub fn function_name(&self, call: usize) -> String {
        self.history.calls[call]
            .function
            .map_or(String::new(), |function| shorten(&self.functions[function].name, BRIEF))
    }

    /// The function with its arguments, in about `limit` characters.
    /// A collection goes by its parameter's name, or is left out where room is short.
    pub fn signature(&self, number: usize, limit: usize) -> String {
        let call = &self.history.calls[self.history.calls[number].resumes.unwrap_or(number)];
        let parameters = call.function.and_then(|function| self.functions[function].parameters.as_ref());
        let arguments = call.variables.iter().filter(|variable| {
            !matches!(&*variable.name, "this" | "self")
                && parameters.is_none_or(|names| names.iter().any(|name| **name == *variable.key))
        });
        let written = arguments.filter_map(|variable| {
            let value = variable.at(call.first_step)?;
            let text = self.history.write(value, call.first_step, BRIEF);
            match value {
                Value::Object(_) if limit < BRIEF => None,
                Value::Object(_) => Some(variable.name.to_string()),
                _ => Some(text),
            }
        });
        let arguments = shorten(&written.collect::<Vec<_>>().join(", "), limit);
        match self.function_name(number) {
            name if name == "=>" => format!("({arguments}) =>"),
            name => format!("{name}({arguments})"),
        }
    }

    fn changes(&self, at: usize) -> Vec<Message> {
        let history = &self.history;
        let brief = |value: &Value, step: usize| history.write(value, step, BRIEF);
        let (mut parts, shown) = (Vec::new(), history.shown_calls(history.steps[at].call));
        for change in history.changes(at) {
            match *change {
                _ if parts.len() > MOST_CHANGES => break,
                // A change through a reference is also one in each call that passed it on.
                Change::Variable(call, _) if !shown.contains(&call) => {}
                Change::Variable(call, place) => {
                    let variable = &history.calls[call].variables[place];
                    let Some(value) = variable.at(at) else { continue };
                    let old = variable.replaced_at(at).filter(|old| old.object().is_none() && *old != value);
                    parts.push(becomes(&variable.name, brief(value, at), old.map(|old| brief(old, at))));
                }
                Change::Object(number) => parts.extend(self.changes_inside(number, at)),
                Change::Printed => {
                    let before = at.checked_sub(1).map_or(0, |before| history.printed(before).len());
                    let text = shorten(history.printed(at)[before..].trim(), BRIEF).replace('\n', " ");
                    parts.push(say!("prints “{text}”", "“{text}” 출력", text));
                }
            }
        }
        parts.dedup();
        if parts.len() > MOST_CHANGES {
            parts.truncate(MOST_CHANGES);
            parts.push(say!("and more", "그 밖의 변화"));
        }
        parts
    }

    fn changes_inside(&self, number: usize, at: usize) -> Vec<Message> {
        let history = &self.history;
        let object = history.object(number);
        let (Some(before), Some(path)) = (object.before_change(at), history.path_to(number, at)) else {
            return Vec::new();
        };
        let now = object.at(at);
        let difference = now.since(&before);
        let brief = |value: &Value| history.write(value, at, BRIEF);
        let place = |entry: &Entry| history.entry_path(&path, now.kind, entry.index, entry.key, at);
        let keys = |entries: &[Entry]| {
            shorten(
                &entries.iter().take(BRIEF).map(|entry| brief(entry.key)).collect::<Vec<_>>().join(", "),
                BRIEF,
            )
        };
        if difference.replaced.len() > 2 && !now.kind.has_keys() {
            return vec![becomes(&path, brief(&Value::Object(number)), None)];
        }
        let replaced = difference.replaced.iter();
        let mut parts: Vec<Message> = replaced
            .map(|(entry, old)| becomes(&place(entry), brief(entry.value), Some(brief(old))))
            .collect();
        if !difference.removed.is_empty() {
            parts.push(say!(
                "{path} loses {keys}",
                "{path}에서 {keys} 제거",
                path,
                keys = keys(&difference.removed)
            ));
        }
        if now.kind.has_keys() {
            parts.extend(
                difference.added.iter().map(|entry| becomes(&place(entry), brief(entry.value), None)),
            );
        } else if !difference.added.is_empty() {
            parts.push(say!(
                "{path} gains {keys}",
                "{path}에 {keys} 추가",
                path,
                keys = keys(&difference.added)
            ));
        }
        if parts.is_empty() && now.length != before.length {
            parts.push(say!(
                "{path} now has {length:item|items}",
                "{path}의 크기 = {length}",
                path,
                length = now.length
            ));
        }
        parts
    }
}

fn becomes(name: &str, value: String, old: Option<String>) -> Message {
    match old {
        Some(old) => say!("{name} = {value} (was {old})", "{name} = {value} (이전 {old})", name, value, old),
        None => say!("{name} = {value}", "{name} = {value}", name, value),
    }
}
