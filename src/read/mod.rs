//! Pasted text to a problem's inputs.
//!
//! | Pass | Makes |
//! |---|---|
//! | `tokens` | Tokens, with separators, comments and markup set aside |
//! | `values` | The number, list or string that some tokens spell |
//! | `statements` and `tables` | The values that code and prose hold, and those that only their place explains |
//! | `cases` | One reading of all that, as checked inputs |
//!
//! Each pass uses only those above it, and none knows a problem: they work from the parameters' names and types.
//! The words that they know are in `vocabulary`, and the ways in which they fail are in `fault`.

mod cases;
mod fault;
mod outline;
mod statements;
mod tables;
mod tokens;
mod values;
mod vocabulary;

use std::ops::Range;

use cases::Cases;
use fault::{Fault, Refusal};
use outline::Outline;
use tokens::{Source, letters};

use crate::{
    contract::{Input, Problem},
    error::{Error, Result},
    text::Message,
    value::Arg,
};

pub(crate) const MAX_TEXT_BYTES: usize = 64 << 20;
pub(crate) const MAX_DEPTH: usize = 32;
/// Room for the longest list and its expected result.
pub(crate) const MAX_VALUES: usize = 4_100_000;
/// Words, strings and punctuation, not counting separators or comments.
pub(crate) const MAX_SYMBOLS: usize = 100_000;
/// What makes no token of its own: comments, quote marks, bullets and a word's later parts. Without a limit,
/// 64 MB of them would take seconds.
pub(crate) const MAX_PASSED: usize = MAX_VALUES;
pub(crate) const MAX_CASES: usize = 1000;
/// How deep comments inside comments are read.
const COMMENT_DEPTH: usize = 2;

/// One test case found in a text.
pub struct Reading {
    pub input: Input,
    /// The result that the text says this case should give.
    pub expected: Option<Arg>,
    /// The reader's remarks, then where the input leaves the official limits.
    pub notes: Vec<Message>,
}

/// Every test case in `text`: at least one. One faulty case refuses the whole text.
pub fn read(problem: &'static Problem, text: &str) -> Result<Vec<Reading>> {
    read_each(problem, text)?.into_iter().collect()
}

/// The error for a text of more than [`MAX_TEXT_BYTES`], for callers that can tell without loading it.
pub(crate) fn too_long(problem: &'static Problem) -> Error {
    Refusal::new(Fault::TooLong, 0..0).explain(problem, "")
}

/// Like [`read`], but a faulty case stands as its error among the good ones. Reads the live text or, if that has
/// no values, its comments.
pub(crate) fn read_each(problem: &'static Problem, text: &str) -> Result<Cases> {
    if text.len() > MAX_TEXT_BYTES {
        return Err(too_long(problem));
    }
    let explain = |refusal: Refusal| refusal.explain(problem, text);
    let (mut bytes, mut depth, mut live_refusal) = (letters::fold(text), 0, None);
    loop {
        let mut source = Source::new(problem, text, &bytes, 0..text.len()).map_err(explain)?;
        source.is_from_comments = depth > 0;
        let refusal = match cases::read(&source) {
            Ok(cases) => return Ok(cases),
            Err(failure) if failure.has_values => return Err(explain(failure.refusal)),
            Err(failure) => *live_refusal.get_or_insert(failure.refusal),
        };
        let comments = source.comments;
        if comments.is_empty() || depth == COMMENT_DEPTH {
            return Err(explain(refusal));
        }
        keep_only(&mut bytes, &comments);
        depth += 1;
    }
}

/// Blanks all but the line breaks and the `kept` ranges.
fn keep_only(bytes: &mut [u8], kept: &[Range<usize>]) {
    let (mut start, end) = (0, bytes.len());
    for range in kept.iter().chain([&(end..end)]) {
        for byte in bytes[start..range.start].iter_mut().filter(|byte| !matches!(byte, b'\n' | b'\r')) {
            *byte = b' ';
        }
        start = range.end;
    }
}

#[cfg(test)]
mod tests;
