//! Small inputs that expose the mistakes that learners make.

use crate::text::Text;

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
}
