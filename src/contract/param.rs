//! A parameter and its official limits. The notes on an input, the checker's inputs and their shrinking all follow
//! from these.

use std::ops::RangeInclusive;

use crate::{
    text::Text,
    value::{Arg, Type},
};

const MOST_TAKEN: usize = 2_000_000;

#[derive(Clone, Copy)]
pub struct Param {
    pub name: &'static str,
    pub kind: Type,
    /// How many items a list has.
    pub items: Option<Limit>,
    /// How many items each list inside it has.
    pub row_items: Option<Limit>,
    /// Each number's value, or each string's length.
    pub values: Option<Limit>,
    pub letters: Letters,
    /// Whether a list's items all differ.
    pub is_distinct: bool,
    /// What a list's items are called, in the plural, where the checker names an input.
    pub items_called: Text,
    /// The longest list that we take at all. JavaScript's is refused by its length, before it is copied.
    pub most_taken: usize,
}

#[derive(Clone, Copy)]
pub struct Limit {
    pub least: Bound,
    pub most: Bound,
    pub note: LimitNote,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Bound {
    Fixed(i64),
    /// The value of the parameter with this name or, if it is a list or a string, its length.
    Param(&'static str),
}

/// What to say of an input that leaves a limit.
#[derive(Clone, Copy, PartialEq)]
pub enum LimitNote {
    /// The usual sentence, with the parameter's name.
    Plain,
    /// The usual sentence, on this subject. The Korean ends in 의.
    About(Text),
    Sentence(Text),
}

/// What a parameter's strings are made of.
#[derive(Clone, Copy, PartialEq)]
pub enum Letters {
    Any,
    /// These letters, and what to say of another.
    Among(&'static str, Text),
    /// Sets of numbers, as in `{{2},{2,1}}`, which people also write as nested lists.
    Sets,
}

impl Limit {
    pub const fn new(range: RangeInclusive<i64>) -> Self {
        Self::between(Bound::Fixed(*range.start()), Bound::Fixed(*range.end()))
    }

    pub const fn between(least: Bound, most: Bound) -> Self {
        Self { least, most, note: LimitNote::Plain }
    }

    pub const fn about(self, subject: Text) -> Self {
        Self { note: LimitNote::About(subject), ..self }
    }

    pub const fn saying(self, sentence: Text) -> Self {
        Self { note: LimitNote::Sentence(sentence), ..self }
    }
}

/// What a [`Limit`] applies to.
#[derive(Clone, Copy, PartialEq)]
pub enum Measure {
    Items,
    RowItems,
    Values,
}

impl Param {
    /// One with no limits yet.
    pub const fn new(name: &'static str, kind: Type) -> Self {
        let (items, row_items, values) = (None, None, None);
        Self {
            name,
            kind,
            items,
            row_items,
            values,
            letters: Letters::Any,
            is_distinct: false,
            items_called: Text("items", "원소"),
            most_taken: MOST_TAKEN,
        }
    }

    /// Whether its numbers may be negative.
    pub fn is_signed(&self) -> bool {
        let may_be_negative = |limit: Limit| !matches!(limit.least, Bound::Fixed(0..));
        self.kind.holds_whole_numbers() && self.values.is_none_or(may_be_negative)
    }

    /// The limits that it has, from the outside in.
    pub fn limits(&self) -> impl Iterator<Item = (Measure, Limit)> + use<> {
        let all = [
            (Measure::Items, self.items),
            (Measure::RowItems, self.row_items),
            (Measure::Values, self.values),
        ];
        all.into_iter().filter_map(|(measure, limit)| Some((measure, limit?)))
    }
}

impl Measure {
    /// Visits this measure of each part of `arg` that has one.
    pub fn each(self, arg: &Arg, visit: &mut dyn FnMut(f64)) {
        match (self, arg) {
            (Self::Items, _) => size(arg).into_iter().for_each(visit),
            (Self::RowItems, Arg::List(rows)) => rows.iter().filter_map(size).for_each(visit),
            (Self::RowItems, _) => {}
            (Self::Values, _) => {
                arg.each_scalar(&mut |scalar| size(scalar).into_iter().for_each(&mut *visit))
            }
        }
    }
}

impl Bound {
    /// Its value on one input.
    pub fn on(self, params: &[Param], args: &[Arg]) -> i64 {
        match self {
            Self::Fixed(bound) => bound,
            Self::Param(name) => size(&args[place_of(params, name)]).unwrap_or_default() as i64,
        }
    }
}

pub fn place_of(params: &[Param], name: &str) -> usize {
    params.iter().position(|param| param.name == name).expect("a bound names a parameter")
}

/// A number's value, or else a length. A double holds any of them exactly.
fn size(arg: &Arg) -> Option<f64> {
    match *arg {
        Arg::Number(number) => Some(number as f64),
        Arg::Double(number) => Some(number),
        _ => arg.length().map(|length| length as f64),
    }
}
