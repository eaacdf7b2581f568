//! Pasted text to values.
//!
//! `letters` and `lexer` make tokens. `find` walks them once, with `literal`, `labels`, `code` and `calls`.
//! `bind` gives what it found to the parameters, or `lines` does if nothing has brackets or a name. `convert`
//! makes the arguments. No stage knows a problem: each works from the parameters' names and kinds.

mod bind;
mod calls;
mod code;
mod convert;
mod fault;
mod find;
mod labels;
mod letters;
mod lexer;
mod lines;
mod literal;
mod names;
mod number;
mod source;
mod value;

use bind::Draft;
use fault::Fault;
use find::{Finder, Found};
use names::Role;
use source::{Source, kind};
use value::Value;

use crate::{
    error::{Error, Result},
    input::{Arg, Input, Kind},
    problems::Problem,
    text::Message,
};

pub const MAX_TEXT_BYTES: usize = 64 << 20;
pub const MAX_DEPTH: usize = 32;
/// Room for the longest list and its expected result.
pub const MAX_VALUES: usize = 4_100_000;
/// Words, strings and punctuation, not counting separators or comments.
pub const MAX_SYMBOLS: usize = 100_000;
pub const MAX_CASES: usize = 1000;

/// One test case found in a text.
pub struct Reading {
    pub input: Input,
    /// The result that the text says this case should give.
    pub expected: Option<Arg>,
    /// The reader's remarks, then where the input leaves the official limits.
    pub notes: Vec<Message>,
}

/// Every test case in `text`: at least one.
pub fn read(problem: &'static Problem, text: &str) -> Result<Vec<Reading>> {
    if text.len() > MAX_TEXT_BYTES {
        return Err(too_long(problem));
    }
    let mut bytes = letters::fold(text);
    let mut first_error = None;
    // The second and third rounds read the comments, and the comments inside those.
    for round in 0..3 {
        let mut source = Source::new(problem, text, &bytes);
        source.lex(0..text.len())?;
        let (error, has_values) = match source.cases() {
            Ok(drafts) => return source.finish_all(drafts, round > 0),
            Err(failure) => failure,
        };
        if has_values {
            return Err(error);
        }
        first_error.get_or_insert(error);
        let comments = source.comments;
        if comments.is_empty() {
            break;
        }
        keep_only(bytes.to_mut(), &comments);
    }
    Err(first_error.unwrap_or_else(|| too_long(problem)))
}

/// The error for a text of more than [`MAX_TEXT_BYTES`], for callers that can tell without loading it.
pub fn too_long(problem: &'static Problem) -> Error {
    Source::new(problem, "", &[]).refuse_at(Fault::TooLong, 0)
}

/// Blanks all but the line breaks and the `kept` ranges.
fn keep_only(bytes: &mut [u8], kept: &[std::ops::Range<usize>]) {
    let mut start = 0;
    for range in kept.iter().chain([&(bytes.len()..bytes.len())]) {
        for byte in &mut bytes[start..range.start] {
            if !matches!(byte, b'\n' | b'\r') {
                *byte = b' ';
            }
        }
        start = range.end;
    }
}

impl Source<'_> {
    /// The cases, or else the error and whether the text has values that it is about.
    fn cases(&mut self) -> std::result::Result<Vec<Draft>, (Error, bool)> {
        let mut finder = Finder::new(self);
        finder.walk();
        let is_structured = |found: &Found| match found.role {
            Role::Param(_) => true,
            Role::Unnamed if found.value.is_list() => {
                self.kind(found.start) != kind::NUMBER
                    || !self.has(found.start, source::gap::LINE)
                    || !self.has(found.start + found.value.len(), source::gap::LINE)
            }
            Role::Unnamed => {
                self.kind(found.start) != kind::NUMBER
                    && (!found.value.is_atom() || self.fits(&found.value, Kind::Sets))
            }
            _ => false,
        };
        let has_values = !finder.calls.is_empty()
            || finder.failed_call.is_some()
            || finder.found.iter().any(|found| is_structured(found) && !found.in_prose);
        let has_lists = finder
            .found
            .iter()
            .any(|found| is_structured(found) || found.role == Role::Other && !found.value.is_atom());
        let has_data = |found: &Found| {
            found.value.len() > 0 && self.fits_any(&found.value)
                || found.role == Role::Other
                    && self.kind(found.start + 2) == b'['
                    && found.value.fault().is_some()
        };
        let is_live = has_values || finder.found.iter().any(has_data);
        let is_code = !finder.variables.is_empty() || finder.has_definitions;
        let error = match finder.cases() {
            Ok(drafts) if has_values || has_lists || is_code => return Ok(drafts),
            Err(error) if has_values || is_code => return Err((error, is_live)),
            result => result.err().filter(|_| has_lists),
        };
        drop(finder);
        self.join_items();
        self.read_lines().map_err(|bare| {
            let has_items = is_live || bare.code != "empty";
            (error.unwrap_or(bare), has_items)
        })
    }

    fn finish_all(&self, found: Vec<Draft>, is_commented: bool) -> Result<Vec<Reading>> {
        let mut drafts = Vec::new();
        for draft in found {
            if drafts.len() <= MAX_CASES {
                self.split_columns(draft, &mut drafts);
            }
        }
        // One long list in a variable may serve many calls.
        let size = |value: &Value| {
            if value.is_atom() {
                self.span(value.at).len() / 8
            } else {
                value.len() * value.item(0).map_or(1, |row| row.len().max(1))
            }
        };
        let values = drafts.iter().flat_map(|draft| draft.args.iter().chain([&draft.expected]).flatten());
        let total: u64 = values.map(|value| size(value) as u64).sum();
        if drafts.len() > MAX_CASES || drafts.len() > 1 && total > MAX_VALUES as u64 {
            return Err(self.refuse(Fault::TooMuch, drafts[drafts.len() - 1].at, None));
        }
        let mut readings = Vec::new();
        for mut draft in drafts {
            if is_commented {
                draft
                    .notes
                    .push(say!("The values were read from comments.", "주석 안에 있는 값을 읽었습니다."));
            }
            readings.push(self.finish(draft)?);
        }
        Ok(readings)
    }
}

impl Finder<'_> {
    /// Calls of a solution say most plainly what the input is, then other calls, then loose values.
    fn cases(&self) -> Result<Vec<Draft>> {
        let source = self.source;
        if self.is_overfull {
            return Err(source.refuse(
                Fault::TooMuch,
                self.found.last().map_or(0, |found| found.start),
                None,
            ));
        }
        let has_solution = self.calls.iter().any(|call| call.1);
        if let Some((value, param)) = &self.failed_call {
            // A loop may feed the solution from a list of cases.
            let listed = (self.has_records && !has_solution).then(|| self.loose_cases()).and_then(Result::ok);
            return listed
                .ok_or_else(|| source.refuse(value.fault().unwrap_or(Fault::Computed), value.at, *param));
        }
        let mut drafts: Vec<Draft> =
            self.calls.iter().filter(|call| call.1 == has_solution).map(|call| call.0.clone()).collect();
        if drafts.is_empty() {
            return self.loose_cases();
        }
        // A stated result belongs to the call above it, or to the only one.
        for found in
            self.found.iter().filter(|found| found.role == Role::Expected && source.fits_answer(&found.value))
        {
            let is_variable = source.kind(found.start + 1) != b':' && self.variable(found.start).is_some();
            if !is_variable || drafts.len() == 1 && source.is_word(found.start, "expect~ want") {
                let call = drafts.iter().rposition(|draft| draft.at < found.start).unwrap_or(0);
                drafts[call].expected.get_or_insert(found.value.clone());
            }
        }
        Ok(drafts)
    }
}
