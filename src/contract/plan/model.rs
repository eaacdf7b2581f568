//! What a common mistake would return.

use crate::value::Arg;

/// One way of making a trap's mistake. A trap may have several.
pub struct Model {
    pub trap: &'static str,
    pub predict: fn(&[Arg], right: &Arg) -> Prediction,
}

#[derive(Debug, PartialEq, Eq)]
pub enum Prediction {
    Returns(Arg),
    /// It raises an error or never ends.
    Fails,
    /// It depends on details that the model leaves open.
    Unknown,
}

impl Prediction {
    pub fn number(number: impl TryInto<u64>) -> Self {
        number.try_into().map_or(Self::Unknown, |number| Self::Returns(Arg::Number(number)))
    }
}
