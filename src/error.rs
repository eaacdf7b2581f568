//! The one error type.

use crate::text::{Message, shorten};

pub type Result<T> = std::result::Result<T, Error>;

/// Why an input was refused. Boxed, so that a `Result` stays small.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error(Box<Details>);

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Details {
    /// Stable across releases.
    pub code: &'static str,
    pub message: Message,
    /// The parameter at fault, where there is one.
    pub field: Option<&'static str>,
    /// Where in that parameter, from 0: an item, a row and a cell, or a byte of a string.
    pub path: Vec<usize>,
    /// The line and column in the text, from 1.
    pub place: Option<(usize, usize)>,
}

impl Error {
    pub(crate) fn new(code: &'static str, message: Message) -> Self {
        Self(Box::new(Details { code, message, field: None, path: Vec::new(), place: None }))
    }

    /// Blames the parameter `field`, at `path` inside it.
    pub(crate) fn at(mut self, field: &'static str, path: &[usize]) -> Self {
        self.0.field = Some(field);
        self.0.path = path.to_vec();
        self
    }

    pub(crate) fn placed(mut self, line: usize, column: usize) -> Self {
        self.0.place = Some((line, column));
        self
    }
}

impl std::ops::Deref for Error {
    type Target = Details;

    fn deref(&self) -> &Details {
        &self.0
    }
}

impl std::fmt::Display for Error {
    fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        out.write_str(&self.message.en)
    }
}

impl std::error::Error for Error {}

/// Where `id` stands among `choices`, or an error that lists them.
pub fn choose<'a>(
    field: &'static str,
    id: &str,
    choices: impl IntoIterator<Item = &'a str>,
) -> Result<usize> {
    let choices: Vec<&str> = choices.into_iter().collect();
    if let Some(index) = choices.iter().position(|choice| choice.eq_ignore_ascii_case(id.trim())) {
        return Ok(index);
    }
    let message = say!(
        "There is no {field} “{id}”. Use one of: {choices}.",
        "알 수 없는 {field} 값입니다: “{id}”. {choices} 중에서 골라 주세요.",
        field,
        id = shorten(id, 40),
        choices = choices.join(", ")
    );
    Err(Error::new("unknown-name", message).at(field, &[]))
}
