//! Reads what a solution returned, and compares it with the right answer.

use super::runner::{End, Outcome};
use crate::value::{Arg, MAX_SAFE};

/// A way of writing the right numbers that we accept, though a judge might not.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Habit {
    Float,
    BigInt,
    TypedArray,
}

/// A returned value made of whole numbers.
pub struct Answer {
    pub value: Arg,
    /// Whether any number came as a string.
    pub quoted: bool,
    pub habit: Option<Habit>,
}

impl Answer {
    /// Reads `3`, `3.0`, `3n`, `"3"`, or a bracketed list of those.
    pub fn read(text: &str) -> Option<Self> {
        let mut answer = Self { value: Arg::Number(0), quoted: false, habit: None };
        answer.value = match text.strip_prefix('[').and_then(|rest| rest.strip_suffix(']')) {
            Some("") => Arg::Numbers(Vec::new()),
            Some(items) => {
                Arg::Numbers(items.split(',').map(|item| answer.number(item)).collect::<Option<_>>()?)
            }
            None => Arg::Number(answer.number(text)?),
        };
        Some(answer)
    }

    fn number(&mut self, item: &str) -> Option<i64> {
        let item = item.trim_ascii();
        let mut digits = item.trim_matches(['"', '\'']);
        self.quoted |= digits != item;
        for (suffix, habit) in [(".0", Habit::Float), ("n", Habit::BigInt)] {
            if let Some(rest) = digits.strip_suffix(suffix) {
                (digits, self.habit) = (rest, Some(habit));
            }
        }
        digits.parse().ok().filter(|number: &i64| number.unsigned_abs() <= MAX_SAFE)
    }

    /// The value of a run that returned a number or a list of numbers, as the judge wants.
    pub fn accepted(outcome: &Outcome) -> Option<Self> {
        let mut answer =
            Self::read(&outcome.text).filter(|answer| outcome.end == End::Returned && !answer.quoted)?;
        match outcome.type_name.as_deref() {
            None | Some("tuple") => {}
            Some(name) if name.ends_with("Array") => answer.habit = Some(Habit::TypedArray),
            Some(_) => return None,
        }
        Some(answer)
    }
}

impl Outcome {
    /// Whether it returned `expected`, in a form that we accept.
    pub(crate) fn answers(&self, expected: &Arg) -> bool {
        Answer::accepted(self).is_some_and(|answer| answer.value == *expected)
    }
}
