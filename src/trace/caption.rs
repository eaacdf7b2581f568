//! One sentence for each step.

use super::{
    Recorded,
    history::{Action, ROOT, Variable},
    value::Value,
};
use crate::text::{Message, shorten};

pub const BRIEF: usize = 24;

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
            Action::Returned(value) if value.is_nothing() => {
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
                "{name}에서 {value} 전달(yield)",
                name,
                value = brief(value)
            )),
            Action::Calls(call) => {
                parts.push(say!("calls {function}", "{function} 호출", function = self.function_name(*call)))
            }
            Action::Ran | Action::Resumed => {}
        }
        let changes = (!parts.is_empty()).then(|| join(&parts, "; "));
        let decision =
            self.decision_at(at).filter(|each| each.last == at && !matches!(step.action, Action::Calls(_)));
        if let Some(said) = decision.and_then(|decision| self.decided(decision, changes.as_ref())) {
            return said;
        }
        let is_last_of_line = history.steps.get(at + 1).is_none_or(|next| next.line != line);
        match (changes, self.syntax.closing_jump(line)) {
            (Some(changes), _) if let Some(then) = self.settled_by(at) => {
                say!("Line {line}: {changes}. {then}", "{line}행: {changes}. {then}", line, changes, then)
            }
            (Some(changes), _) => say!("Line {line}: {changes}.", "{line}행: {changes}", line, changes),
            (None, Some(word)) if decision.is_none() && is_last_of_line => {
                let jump = self.jump(word, at);
                say!("Line {line}: {jump}.", "{line}행: {jump}.", line, jump)
            }
            (None, _) => say!("Line {line} runs.", "{line}행을 실행합니다.", line),
        }
    }

    pub fn function_name(&self, call: usize) -> String {
        self.history.calls[call]
            .function
            .map_or(String::new(), |function| shorten(&self.functions[function].name, BRIEF))
    }

    /// The parameters of a call, each with the value that it starts with.
    pub fn arguments(&self, number: usize) -> impl Iterator<Item = (&Variable, &Value)> {
        let call = &self.history.calls[number];
        let parameters = call.function.and_then(|function| self.functions[function].parameters.as_ref());
        let given = call.variables.iter().filter(move |variable| {
            !matches!(&*variable.name, "this" | "self")
                && parameters.is_none_or(|names| names.iter().any(|name| **name == *variable.key))
        });
        given.filter_map(|variable| Some((variable, variable.at(call.first_step)?)))
    }

    /// The function with its arguments, in about `limit` characters.
    /// A collection goes by its parameter's name, or is left out where room is short.
    pub fn signature(&self, number: usize, limit: usize) -> String {
        let first = self.history.calls[number].resumes.unwrap_or(number);
        let call = &self.history.calls[first];
        let written = self.arguments(first).filter_map(|(variable, value)| {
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
}
