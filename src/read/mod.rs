//! Pasted text to values.

use crate::input::{Arg, Input};

/// One test case found in a text.
pub struct Reading {
    pub input: Input,
    /// The result that the text says this case should give.
    pub expected: Option<Arg>,
}
