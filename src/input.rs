//! Parameters, their values, and an input that has passed its problem's rules.

use std::{any::Any, ops::RangeInclusive, rc::Rc};

use serde::Serialize;

use crate::{
    error::{Error, Result},
    problems::Problem,
    text::{Message, digits, push_digits, shorten},
};

/// The largest whole number that JavaScript holds exactly. No value may pass it.
pub const MAX_SAFE: u64 = (1 << 53) - 1;
const BRIEF: usize = 26;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Number,
    Numbers,
    Grid,
    /// A string of sets, such as `{{2},{2,1}}`.
    Sets,
    Words,
}

pub struct Param {
    pub name: &'static str,
    pub kind: Kind,
}

/// An argument or an answer.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(untagged)]
pub enum Arg {
    Number(u64),
    Numbers(Vec<u64>),
    Grid(Vec<Vec<u64>>),
    Sets(String),
    Words(Vec<String>),
}

impl Arg {
    pub fn numbers(values: &[u32]) -> Self {
        Self::Numbers(values.iter().map(|&value| value.into()).collect())
    }

    /// The value as JSON, which is also how the judge writes it.
    pub fn literal(&self) -> String {
        let mut out = String::new();
        match self {
            Self::Number(number) => push_digits(&mut out, *number),
            Self::Numbers(numbers) => push_numbers(&mut out, numbers),
            Self::Grid(rows) => push_list(&mut out, rows.len(), &|out, row| push_numbers(out, &rows[row])),
            Self::Sets(text) => push_quoted(&mut out, text),
            Self::Words(words) => {
                push_list(&mut out, words.len(), &|out, word| push_quoted(out, &words[word]))
            }
        }
        out
    }

    /// At most `limit` characters of [`Self::literal`]. It does not write out the rest of a long value.
    pub fn opening(&self, limit: usize) -> String {
        let literal = match self {
            Self::Numbers(numbers) => Self::Numbers(numbers[..numbers.len().min(limit)].to_vec()).literal(),
            Self::Sets(text) => Self::Sets(shorten(text, limit)).literal(),
            _ => self.literal(),
        };
        shorten(&literal, limit)
    }

    /// The start of [`Self::literal`], short enough for a sentence.
    pub fn brief(&self) -> String {
        let Self::Numbers(numbers) = self else { return self.opening(BRIEF + 10) };
        let mut out = String::from("[");
        for (index, &number) in numbers.iter().enumerate() {
            out.push_str(if index > 0 { ", " } else { "" });
            if out.len() + digits(number).len() > BRIEF {
                return out + "…]";
            }
            push_digits(&mut out, number);
        }
        out + "]"
    }
}

fn push_list(out: &mut String, len: usize, push_item: &dyn Fn(&mut String, usize)) {
    out.push('[');
    for index in 0..len {
        if index > 0 {
            out.push_str(", ");
        }
        push_item(out, index);
    }
    out.push(']');
}

fn push_numbers(out: &mut String, numbers: &[u64]) {
    push_list(out, numbers.len(), &|out, index| push_digits(out, numbers[index]));
}

fn push_quoted(out: &mut String, text: &str) {
    out.push('"');
    for letter in text.chars() {
        if matches!(letter, '"' | '\\') {
            out.push('\\');
        }
        out.push(letter);
    }
    out.push('"');
}

/// One problem's checked input.
pub trait Case: Any {
    /// The values, in the order of the problem's parameters.
    fn args(&self) -> Vec<Arg>;
    /// Where the input leaves the official limits. With none, the judge could really ask it.
    fn notes(&self) -> Vec<Message>;
    /// The answer, from the tuned solver.
    fn solve(&self) -> Arg;
}

/// A checked input and the problem that it belongs to. Clones share the values.
#[derive(Clone)]
pub struct Input {
    pub problem: &'static Problem,
    pub case: Rc<dyn Case>,
}

impl Input {
    /// The input as the playground writes it: one `name = value` for each parameter.
    pub fn text(&self) -> String {
        let mut out = String::new();
        for (param, arg) in self.problem.params.iter().zip(self.case.args()) {
            out.extend([if out.is_empty() { "" } else { "\n" }, param.name, " = "]);
            let Arg::Grid(rows) = &arg else {
                out.push_str(&arg.literal());
                continue;
            };
            for (index, row) in rows.iter().enumerate() {
                out.push_str(if index == 0 { "[\n  " } else { ",\n  " });
                push_numbers(&mut out, row);
            }
            out.push_str("\n]");
        }
        out
    }
}

/// The error for arguments that are not of the kinds that the problem declares.
pub fn wrong_kinds() -> Error {
    Error::new("wrong-type", say!("The values do not fit this problem.", "이 문제에 맞지 않는 값입니다."))
}

/// Refuses a list with more than `limit` items.
pub fn check_count(field: &'static str, count: usize, limit: usize) -> Result<()> {
    if count <= limit {
        return Ok(());
    }
    let message = say!(
        "{0} has {1} items. Shorten it to {2} or fewer.",
        "{0}의 항목이 {1}개입니다. {2}개 이하로 줄여 주세요.",
        field,
        count,
        limit
    );
    Err(Error::new("too-large", message).at(field, &[]))
}

/// Refuses a list with no items.
pub fn check_not_empty(field: &'static str, count: usize) -> Result<()> {
    if count > 0 {
        return Ok(());
    }
    let message =
        say!("{0} is empty. Give it at least one item.", "{0}에 항목을 하나 이상 넣어 주세요.", field);
    Err(Error::new("empty", message).at(field, &[]))
}

/// Narrows a list to 32 bits, or refuses it. `row` is the list's place in a grid.
pub fn narrow(field: &'static str, row: Option<usize>, values: &[u64]) -> Result<Vec<u32>> {
    let Some(index) = values.iter().position(|&value| value > u32::MAX.into()) else {
        return Ok(values.iter().map(|&value| value as u32).collect());
    };
    let message = say!(
        "{0} holds {1}, which is too large. Use {2} or less.",
        "{0}의 {1:은} 너무 큽니다. {2} 이하로 적어 주세요.",
        field,
        values[index],
        u32::MAX
    );
    let path: Vec<usize> = row.into_iter().chain([index]).collect();
    Err(Error::new("out-of-range", message).at(field, &path))
}

/// Adds a note for the first of `values` that lies outside the official `limits` on `what`.
pub fn note_outside(
    notes: &mut Vec<Message>,
    what: crate::text::Text,
    limits: RangeInclusive<u64>,
    values: &mut dyn Iterator<Item = u64>,
) {
    for value in values {
        if !limits.contains(&value) {
            return notes.push(say!(
                "The judge keeps {0} from {1} to {2}; here it is {3}.",
                "공식 제한에서 {0} 범위는 {1}~{2}인데, 이 입력에서는 {3}입니다.",
                what,
                *limits.start(),
                *limits.end(),
                value
            ));
        }
    }
}
