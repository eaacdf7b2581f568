//! The values that a solution takes and returns, and their types.

mod convert;

pub use convert::{Args, Data};
use serde::Serialize;

use crate::text::shorten;

/// The largest whole number that JavaScript holds exactly. No value may pass it.
pub const MAX_SAFE: u64 = (1 << 53) - 1;
const BRIEF: usize = 26;

/// What a [`Type`] holds, inside any lists.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scalar {
    Int,
    Long,
    #[allow(dead_code, reason = "no listed problem takes one")]
    Double,
    Bool,
    String,
}

/// A parameter's or an answer's type: `int[][]` is an `Int` at a depth of 2.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Type {
    pub scalar: Scalar,
    /// How many lists lie around the scalar, up to 2.
    pub depth: usize,
}

impl Type {
    pub const INT: Self = Self::of(Scalar::Int);
    pub const LONG: Self = Self::of(Scalar::Long);
    pub const STRING: Self = Self::of(Scalar::String);

    pub const fn of(scalar: Scalar) -> Self {
        Self { scalar, depth: 0 }
    }

    /// A list of this type.
    pub const fn list(self) -> Self {
        Self { depth: self.depth + 1, ..self }
    }

    pub fn holds_whole_numbers(self) -> bool {
        matches!(self.scalar, Scalar::Int | Scalar::Long)
    }
}

/// An argument or an answer.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(untagged)]
pub enum Arg {
    Number(i64),
    Double(f64),
    Bool(bool),
    String(String),
    /// A list of whole numbers, which may be millions long, or any empty list.
    Numbers(Vec<i64>),
    /// Any other list.
    List(Vec<Arg>),
}

impl Arg {
    /// A list in its one right form, so that equal lists compare as equal.
    pub(crate) fn list(items: Vec<Self>) -> Self {
        let numbers = items.iter().map(Self::number).collect::<Option<_>>();
        numbers.map_or(Self::List(items), Self::Numbers)
    }

    pub(crate) fn number(&self) -> Option<i64> {
        if let Self::Number(number) = *self { Some(number) } else { None }
    }

    /// How many items a list has, or how many characters a string.
    pub(crate) fn length(&self) -> Option<usize> {
        match self {
            Self::Number(_) | Self::Double(_) | Self::Bool(_) => None,
            Self::String(text) => Some(text.chars().count()),
            Self::Numbers(numbers) => Some(numbers.len()),
            Self::List(items) => Some(items.len()),
        }
    }

    /// Visits each number, boolean and string inside it, in order.
    pub(crate) fn each_scalar(&self, visit: &mut dyn FnMut(&Self)) {
        match self {
            Self::Numbers(numbers) => numbers.iter().for_each(|&number| visit(&Self::Number(number))),
            Self::List(items) => items.iter().for_each(|item| item.each_scalar(visit)),
            scalar => visit(scalar),
        }
    }

    /// Every whole number inside it, in order.
    pub(crate) fn whole_numbers(&self) -> Vec<i64> {
        let mut numbers = Vec::new();
        self.each_scalar(&mut |scalar| numbers.extend(scalar.number()));
        numbers
    }

    /// The value as JSON, which is also how the judge writes it.
    pub fn literal(&self) -> String {
        match self {
            Self::Number(number) => number.to_string(),
            Self::Double(number) => format!("{number:?}"),
            Self::Bool(truth) => truth.to_string(),
            Self::String(text) => quoted(text),
            Self::Numbers(numbers) => format!("{numbers:?}"),
            Self::List(items) => {
                format!("[{}]", items.iter().map(Self::literal).collect::<Vec<_>>().join(", "))
            }
        }
    }

    /// At most `limit` characters of [`Self::literal`]. It does not write out the rest of a long value.
    pub(crate) fn opening(&self, limit: usize) -> String {
        let literal = match self {
            Self::Numbers(numbers) => Self::Numbers(numbers[..numbers.len().min(limit)].to_vec()).literal(),
            Self::String(text) => Self::String(shorten(text, limit)).literal(),
            _ => self.literal(),
        };
        shorten(&literal, limit)
    }

    /// The start of [`Self::literal`], short enough for a sentence.
    pub(crate) fn brief(&self) -> String {
        match self {
            Self::Numbers(numbers) => brief_numbers(numbers),
            _ => self.opening(BRIEF + 10),
        }
    }
}

/// As many whole items of a list as suit a sentence: `[1, 3, 4, …]`.
pub fn brief_numbers(numbers: &[impl ToString]) -> String {
    let mut out = String::from("[");
    for (index, number) in numbers.iter().map(ToString::to_string).enumerate() {
        out.push_str(if index > 0 { ", " } else { "" });
        if out.len() + number.len() > BRIEF {
            return out + "…]";
        }
        out.push_str(&number);
    }
    out + "]"
}

/// The reader takes a curly quote before a bracket for the string's end, so those are escaped too.
fn quoted(text: &str) -> String {
    let escaped =
        text.replace('\\', "\\\\").replace('"', "\\\"").replace('“', "\\u201c").replace('”', "\\u201d");
    format!("\"{escaped}\"")
}
