//! Parameters and their values.

use serde::Serialize;

use crate::text::shorten;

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
        match self {
            Self::Number(number) => number.to_string(),
            Self::Numbers(numbers) => format!("{numbers:?}"),
            Self::Grid(rows) => format!("{rows:?}"),
            Self::Sets(text) => quoted(text),
            Self::Words(words) => {
                format!("[{}]", words.iter().map(|word| quoted(word)).collect::<Vec<_>>().join(", "))
            }
        }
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
            if out.len() + number.to_string().len() > BRIEF {
                return out + "…]";
            }
            out.push_str(&number.to_string());
        }
        out + "]"
    }
}

/// The reader takes a curly quote before a bracket for the string's end, so those are escaped too.
fn quoted(text: &str) -> String {
    let escaped =
        text.replace('\\', "\\\\").replace('"', "\\\"").replace('“', "\\u201c").replace('”', "\\u201d");
    format!("\"{escaped}\"")
}
