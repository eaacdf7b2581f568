//! What one step changed, in words.

use super::{
    Recorded,
    caption::BRIEF,
    history::{Action, Change},
    syntax::Assignment,
    value::{Entry, Value},
};
use crate::text::{Message, shorten};

const MOST_CHANGES: usize = 3;
const LONGEST_SUM: usize = 32;

impl Recorded {
    /// The right side of the step's assignment to `name`, with its values, if that is a sum worth seeing.
    pub fn sum(&self, name: &str, at: usize) -> Option<String> {
        let (syntax, step) = (&self.syntax, &self.history.steps[at]);
        let is_alone = step.starts_line && step.action == Action::Ran && self.history.changes(at).len() <= 1;
        let Assignment { target, operator, value } = syntax.assignment(syntax.statement(step.line)?)?;
        let is_head = self.decision_at(at).is_some_and(|_| {
            syntax.head(step.line).is_some_and(|head| !self.is_pure(head.clause.clone(), at))
        });
        if !is_alone || is_head || syntax.written(target.clone()) != name {
            return None;
        }
        let valued = self.valued(value.clone(), at)?;
        let sum = match operator {
            "=" => valued,
            "+=" | "-=" if valued.parse::<u64>().is_ok() => {
                format!("{} {} {valued}", self.valued(target, at)?, &operator[..1])
            }
            _ => return None,
        };
        (sum.contains([' ', '+', '*', '/', '(']) && !sum.contains('"') && sum.len() <= LONGEST_SUM)
            .then_some(sum)
    }

    pub fn changes(&self, at: usize) -> Vec<Message> {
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
                    parts.push(match self.sum(&variable.name, at).filter(|_| value.object().is_none()) {
                        Some(sum) => becomes(&variable.name, format!("{sum} = {}", brief(value, at)), None),
                        None => becomes(&variable.name, brief(value, at), old.map(|old| brief(old, at))),
                    });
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

pub fn becomes(name: &str, value: String, old: Option<String>) -> Message {
    match old {
        Some(old) => say!("{name} = {value} (was {old})", "{name} = {value} (이전 {old})", name, value, old),
        None => say!("{name} = {value}", "{name} = {value}", name, value),
    }
}
