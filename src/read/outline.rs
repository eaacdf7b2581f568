//! How a value of some type looks in a text, which is all that tells values apart before they are converted.

use crate::{
    contract::{Param, param::Letters},
    value::{Scalar, Type},
};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Outline {
    Number,
    Numbers,
    Grid,
    /// A string or a boolean.
    Word,
    Words,
    WordGrid,
    /// A string of sets, such as `{{2},{2,1}}`.
    Sets,
}

impl Outline {
    pub fn of(param: &Param) -> Self {
        if param.letters == Letters::Sets { Self::Sets } else { Self::of_type(param.kind) }
    }

    pub fn of_type(kind: Type) -> Self {
        match (matches!(kind.scalar, Scalar::String | Scalar::Bool), kind.depth) {
            (false, 0) => Self::Number,
            (false, 1) => Self::Numbers,
            (false, _) => Self::Grid,
            (true, 0) => Self::Word,
            (true, 1) => Self::Words,
            (true, _) => Self::WordGrid,
        }
    }

    pub fn has_words(self) -> bool {
        matches!(self, Self::Word | Self::Words | Self::WordGrid)
    }
}
