//! The mistakes that learners make: a small input that exposes each, and what it would return on any other.

use crate::{
    contract::OfInput,
    text::Text,
    value::{Arg, Data},
};

pub struct Trap {
    pub id: &'static str,
    /// The mistake, in a few words.
    pub name: Text,
    /// One line on what this input shows.
    pub lesson: Text,
    /// The input, as text. It keeps to the official limits.
    pub input: &'static str,
    /// What the mistake returns for it, unless it crashes.
    pub wrong: Option<&'static str>,
    /// The ways of making the mistake. `wrong` is the first one's.
    pub models: &'static [Model],
}

pub type Model = &'static dyn OfInput<Prediction>;

#[derive(Debug, PartialEq)]
pub enum Prediction {
    Returns(Arg),
    /// It raises an error or never ends.
    Fails,
    /// It depends on details that the model leaves open.
    Unknown,
}

impl Prediction {
    pub fn of(answer: impl Data) -> Self {
        Self::Returns(answer.into_arg())
    }
}
