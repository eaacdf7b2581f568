//! Tokens to arguments, and a rule's complaint back to its place in the text.

use super::{
    Reading,
    bind::Draft,
    fault::Fault,
    letters::{FILLER, place, spell},
    number,
    source::{Source, gap, kind},
    value::{Shape, Value},
};
use crate::{
    error::{Error, Result},
    input::{Arg, Kind},
    text::push_digits,
};

/// A fault and its token.
type Converted<T> = std::result::Result<T, (Fault, usize)>;

impl Source<'_> {
    fn number(&self, value: &Value) -> Converted<u64> {
        if !value.is_atom() {
            return Err((Fault::WrongShape, value.at));
        }
        number::parse(self.folded(value.at)).map_err(|fault| (fault, value.at))
    }

    fn numbers(&self, list: &Value) -> Converted<Vec<u64>> {
        let mut numbers = Vec::with_capacity(list.len());
        match &list.shape {
            Shape::Flat(items) => {
                for at in items.clone() {
                    numbers.push(number::parse(self.folded(at)).map_err(|fault| (fault, at))?);
                }
            }
            _ => each(list, &mut |item| self.number(item).map(|number| numbers.push(number)))?,
        }
        Ok(numbers)
    }

    pub fn convert(&self, value: &Value, wanted: Kind) -> Converted<Arg> {
        Ok(match wanted {
            Kind::Number => Arg::Number(self.number(value)?),
            Kind::Numbers => Arg::Numbers(self.numbers(value)?),
            Kind::Grid => {
                let mut rows = Vec::new();
                each(value, &mut |row| self.numbers(row).map(|row| rows.push(row)))?;
                Arg::Grid(rows)
            }
            Kind::Words => {
                let mut words = Vec::new();
                each(value, &mut |word| {
                    let spelled = spell(self.raw(word.at)).filter(|_| word.is_atom());
                    spelled.map(|word| words.push(word)).ok_or((Fault::NotAnItem, word.at))
                })?;
                Arg::Words(words)
            }
            Kind::Sets if value.is_atom() && self.kind(value.at) == kind::QUOTED => {
                let mut bytes = self.folded(value.at).to_vec();
                bytes.retain(|&byte| byte != FILLER);
                Arg::Sets(String::from_utf8(bytes).map_err(|_| (Fault::NotAnItem, value.at))?)
            }
            Kind::Sets => {
                let mut text = String::from("{");
                each(value, &mut |set| {
                    text.push_str(if text.len() > 1 { ",{" } else { "{" });
                    for (index, member) in self.numbers(set)?.into_iter().enumerate() {
                        text.push_str(if index > 0 { "," } else { "" });
                        push_digits(&mut text, member);
                    }
                    text.push('}');
                    Ok(())
                })?;
                Arg::Sets(text + "}")
            }
        })
    }

    pub fn arguments_of(&self, draft: &Draft) -> Result<Vec<Arg>> {
        let mut args = Vec::new();
        for (param, value) in draft.args.iter().flatten().enumerate() {
            let converted = self.convert(value, self.problem.params[param].kind);
            args.push(converted.map_err(|(fault, at)| self.refuse(fault, at, Some(param)))?);
        }
        Ok(args)
    }

    /// Converts a case and applies its problem's rules.
    pub fn finish(&self, draft: Draft) -> Result<Reading> {
        let input =
            self.problem.input(self.arguments_of(&draft)?).map_err(|error| self.locate(error, &draft))?;
        let mut notes = draft.notes;
        let expected = match draft.expected.map(|value| self.convert(&value, self.problem.answer)) {
            Some(Ok(expected)) => Some(expected),
            Some(Err(_)) => {
                notes.push(say!(
                    "The expected result could not be read, so it was left out.",
                    "기댓값은 읽을 수 없어 제외했습니다."
                ));
                None
            }
            None => draft.comment.and_then(|comment| self.result_in_comment(comment)),
        };
        if draft.args.iter().flatten().any(|value| self.may_hold_thousands(value)) {
            notes.push(say!(
                "Every comma was taken as the end of a number. If some mark thousands, remove them.",
                "쉼표는 모두 값의 구분으로 읽었습니다. 천 단위 쉼표가 있다면 지워 주세요."
            ));
        }
        notes.append(&mut input.case.notes());
        Ok(Reading { input, expected, notes })
    }

    /// Whether a list is spaced like `[1,500, 2,300]`.
    fn may_hold_thousands(&self, list: &Value) -> bool {
        let Shape::Flat(items) = &list.shape else { return false };
        let rest = || items.clone().skip(1);
        rest().all(|at| self.gap(at) != gap::COMMA || self.is_thousands(at))
            && rest().any(|at| self.gap(at) == gap::COMMA)
            && rest().any(|at| self.gap(at) & !gap::COMMA == gap::SPACE)
    }

    /// Follows an error's field and path to the item that they name.
    fn locate(&self, error: Error, draft: &Draft) -> Error {
        let param = self.problem.params.iter().position(|param| Some(param.name) == error.field).unwrap_or(0);
        let mut value = draft.args[param].clone().unwrap_or(Value::atom(draft.at));
        let mut offset = 0;
        for &step in &error.path {
            if value.is_atom() {
                let mut visible =
                    self.folded(value.at).iter().enumerate().filter(|(_, byte)| **byte != FILLER);
                offset = visible.nth(step).map_or(self.span(value.at).len(), |(offset, _)| offset);
            } else if self.problem.params[param].kind != Kind::Sets {
                value = value.item(step).unwrap_or(value);
            } else if let Ok(Arg::Sets(text)) = self.convert(&value, Kind::Sets) {
                let opened = text.bytes().take(step + 1).filter(|&byte| byte == b'{').count();
                value = value.item(opened.wrapping_sub(2)).unwrap_or(value);
            }
        }
        let (line, column) = place(self.text, self.offset(value.at) + offset);
        error.placed(line, column)
    }
}

fn each(list: &Value, visit: &mut dyn FnMut(&Value) -> Converted<()>) -> Converted<()> {
    match &list.shape {
        Shape::Flat(items) => items.clone().try_for_each(|at| visit(&Value::atom(at))),
        Shape::Nested(items) => items.iter().try_for_each(visit),
        _ => Err((list.fault().unwrap_or(Fault::WrongShape), list.at)),
    }
}
