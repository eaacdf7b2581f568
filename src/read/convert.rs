//! Tokens to arguments, and a rule's complaint back to its place in the text.

use super::{
    BATCH, Reading,
    draft::Draft,
    fault::{Fault, Refused},
    letters::{FILLER, place, spell},
    number,
    source::{Source, gap, kind},
    value::{Shape, Value},
};
use crate::{
    contract::Input,
    error::{Error, Result},
    text::shorten,
    value::{Arg, Kind},
};

impl Source<'_> {
    fn number(&self, value: &Value) -> Refused<u64> {
        if !value.is_atom() {
            return Err(self.refuse(Fault::WrongShape, value.at));
        }
        let mut digits = Vec::new();
        for group in value.at..value.at + value.first + 1 {
            digits.extend_from_slice(self.folded(group));
        }
        number::parse(&digits).map_err(|fault| self.refuse(fault, value.at))
    }

    fn numbers(&self, list: &Value) -> Refused<Vec<u64>> {
        let mut numbers = vec![0; self.length(list)?];
        for (batch, numbers) in numbers.chunks_mut(BATCH).enumerate() {
            self.fill(numbers, list, batch * BATCH)?;
        }
        Ok(numbers)
    }

    #[inline(never)]
    fn fill(&self, numbers: &mut [u64], list: &Value, first: usize) -> Refused<()> {
        for (index, number) in (first..).zip(numbers) {
            // A long list is flat, and is read straight from its tokens.
            if let (Shape::Flat, Some(token)) = (list.shape, self.tokens.get(list.first + index))
                && let Ok(parsed) = number::parse(self.bytes_in(token.start as usize..token.reach as usize))
            {
                *number = parsed;
            } else {
                *number = self.number(&self.item(list, index))?;
            }
        }
        Ok(())
    }

    fn length(&self, list: &Value) -> Refused<usize> {
        if list.is_list() {
            Ok(list.len)
        } else {
            Err(self.refuse(list.fault().unwrap_or(Fault::WrongShape), list.at))
        }
    }

    pub fn convert(&self, value: &Value, wanted: Kind) -> Refused<Arg> {
        Ok(match wanted {
            Kind::Number => Arg::Number(self.number(value)?),
            Kind::Numbers => Arg::Numbers(self.numbers(value)?),
            Kind::Grid => {
                let mut rows = Vec::new();
                for row in 0..self.length(value)? {
                    rows.push(self.numbers(&self.item(value, row))?);
                }
                Arg::Grid(rows)
            }
            Kind::Words => {
                let mut words = Vec::new();
                for index in 0..self.length(value)? {
                    let word = self.item(value, index);
                    match spell(self.raw(word.at)) {
                        Some(spelled) if word.is_atom() => words.push(spelled),
                        _ => return Err(self.refuse(Fault::NotAnItem, word.at)),
                    }
                }
                Arg::Words(words)
            }
            Kind::Sets if value.is_atom() && self.kind(value.at) == kind::QUOTED => {
                // Sets are ASCII, so `?` can stand for any other byte, and the player needs no UTF-8 check.
                let mut text = String::new();
                for &byte in self.folded(value.at) {
                    if byte != FILLER {
                        text.push(if byte < FILLER { byte as char } else { '?' });
                    }
                }
                Arg::Sets(text)
            }
            Kind::Sets => {
                let mut text = String::new();
                text.push('{');
                for set in 0..self.length(value)? {
                    text.push_str(if set > 0 { ",{" } else { "{" });
                    for (index, &member) in self.numbers(&self.item(value, set))?.iter().enumerate() {
                        if index > 0 {
                            text.push(',');
                        }
                        text += &member.to_string();
                    }
                    text.push('}');
                }
                text.push('}');
                Arg::Sets(text)
            }
        })
    }

    /// Converts a case and applies its problem's rules.
    pub fn input_of(&self, draft: &Draft) -> Result<Input> {
        let mut args = Vec::new();
        for param in 0..draft.width {
            match self.convert(draft.arg(param), self.param(param).kind) {
                Ok(arg) => args.push(arg),
                Err(refusal) => return Err(self.explain(&refusal.of(Some(param)))),
            }
        }
        self.problem.input(args).map_err(|error| self.locate(error, draft))
    }

    pub fn finish(&self, draft: &Draft, is_commented: bool) -> Result<Reading> {
        let input = self.input_of(draft)?;
        let mut notes = Vec::new();
        for param in 0..draft.width {
            let (slot, name) = (draft.slot(param), self.param(param).name);
            if let Some(count) = slot.count.and_then(|at| self.count(at)) {
                notes.push(say!(
                    "{0} was taken as the length of {1}.",
                    "{0:은} {1}의 길이로 읽었습니다.",
                    count,
                    name
                ));
            }
            if let Some(alias) = slot.alias {
                let alias = shorten(self.raw(alias), 24);
                notes.push(say!(
                    "“{0}” was taken as {1}.",
                    "“{0}” 값을 {1} 자리에 넣어 읽었습니다.",
                    alias,
                    name
                ));
            }
        }
        if is_commented {
            notes.push(say!("The values were read from comments.", "주석 안에 있는 값을 읽었습니다."));
        }
        let expected = match &draft.expected {
            Some(value) => self.convert(value, self.problem.answer).ok(),
            None => draft.comment.and_then(|comment| self.result_in_comment(comment)),
        };
        if draft.expected.is_some() && expected.is_none() {
            notes.push(say!(
                "The expected result could not be read, so it was left out.",
                "기댓값은 읽을 수 없어 제외했습니다."
            ));
        }
        if (0..draft.width).any(|param| self.may_hold_thousands(draft.arg(param))) {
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
        let (mut is_tight, mut is_spaced) = (false, false);
        let mut at = list.first + 1;
        while at < list.first + list.len {
            let gap = self.gap(at);
            if !matches!(list.shape, Shape::Flat) || gap == gap::COMMA && !self.is_thousands(at) {
                return false;
            }
            is_tight |= gap == gap::COMMA;
            is_spaced |= gap & !gap::COMMA == gap::SPACE;
            at = if gap == gap::COMMA { at } else { self.last_alike(at) } + 1;
        }
        is_tight && is_spaced
    }

    /// Follows an error's field and path to the item that they name.
    fn locate(&self, error: Error, draft: &Draft) -> Error {
        let param = self.problem.params.iter().position(|param| Some(param.name) == error.field).unwrap_or(0);
        let (mut value, mut offset) = (*draft.arg(param), 0);
        for mut step in error.path.iter().copied() {
            if value.is_atom() {
                let text = self.folded(value.at);
                while let Some(&byte) = text.get(offset)
                    && (step > 0 || byte == FILLER)
                {
                    (offset, step) = (offset + 1, step - usize::from(byte != FILLER));
                }
                break;
            }
            // The path counts bytes of the string that `convert` wrote.
            if self.param(param).kind == Kind::Sets
                && let Ok(Arg::Sets(text)) = &self.convert(&value, Kind::Sets)
            {
                let mut opened = 0_usize;
                for &byte in text.as_bytes().get(..step + 1).unwrap_or(text.as_bytes()) {
                    opened += usize::from(byte == b'{');
                }
                step = opened.wrapping_sub(2);
            }
            if step < value.len {
                value = self.item(&value, step);
            }
        }
        let (line, column) = place(self.text, self.offset(value.at) + offset);
        error.placed(line, column)
    }
}
