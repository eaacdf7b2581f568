//! Pasted text to values.
//!
//! `letters` and `lexer` make tokens. `find` walks them once, with `literal`, `labels`, `code`, `changes` and
//! `calls`. `bind` gives what it found to the parameters, or `lines` does if nothing has brackets or a name.
//! `convert` makes the arguments. No stage knows a problem: each works from the parameters' names and kinds.
//!
//! All of this ships in the player. Plain loops stand where iterator adapters would compile to more code.

mod bind;
mod calls;
mod changes;
mod code;
mod convert;
mod draft;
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
mod table;
mod value;

use draft::Draft;
use fault::{Fault, Refusal, Refused};
use find::{Finder, Found};
use names::Role;
use source::{Source, kind};

use crate::{
    contract::{Input, Problem},
    error::{Error, Result},
    text::Message,
    value::{Arg, Kind},
};

pub const MAX_TEXT_BYTES: usize = 64 << 20;
pub const MAX_DEPTH: usize = 32;
/// Room for the longest list and its expected result.
pub const MAX_VALUES: usize = 4_100_000;
/// Words, strings and punctuation, not counting separators or comments.
pub const MAX_SYMBOLS: usize = 100_000;
/// What makes no token of its own: comments, quote marks, bullets and a word's later parts. Without a limit,
/// 64 MB of them would take seconds.
pub const MAX_PASSED: usize = MAX_VALUES;
pub const MAX_CASES: usize = 1000;
/// Long lists go by this many items to a call, because V8 optimises a wasm function only between two calls of it.
const BATCH: usize = 512;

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
    read_each(problem, text)?.into_iter().collect()
}

/// Like [`read`], but a faulty case stands as its error among the good ones.
pub(crate) fn read_each(problem: &'static Problem, text: &str) -> Result<Vec<Result<Reading>>> {
    if text.len() > MAX_TEXT_BYTES {
        return Err(too_long(problem));
    }
    let mut bytes = letters::fold(text);
    let mut first_refusal = None;
    // The second and third rounds read the comments, and the comments inside those.
    let mut round = 0;
    loop {
        let mut source = Source::new(problem, text, &bytes);
        source.lex(0..text.len()).map_err(|refusal| source.explain(&refusal))?;
        let (refusal, has_values) = match source.cases() {
            Ok(drafts) => return source.finish_all(&drafts, round > 0),
            Err(failure) => failure,
        };
        let first = first_refusal.get_or_insert(refusal);
        if has_values || source.comments.is_empty() || round == 2 {
            return Err(source.explain(if has_values { &refusal } else { first }));
        }
        let comments = source.comments;
        keep_only(&mut bytes, &comments);
        round += 1;
    }
}

/// The error for a text of more than [`MAX_TEXT_BYTES`], for callers that can tell without loading it.
pub fn too_long(problem: &'static Problem) -> Error {
    Source::new(problem, "", &[]).explain(&Refusal::at_byte(Fault::TooLong, 0))
}

/// Blanks all but the line breaks and the `kept` ranges.
fn keep_only(bytes: &mut [u8], kept: &[std::ops::Range<usize>]) {
    let mut start = 0;
    for index in 0..kept.len() + 1 {
        let range = kept.get(index).cloned().unwrap_or(bytes.len()..bytes.len());
        for byte in bytes.get_mut(start..range.start).unwrap_or_default() {
            if !matches!(byte, b'\n' | b'\r') {
                *byte = b' ';
            }
        }
        start = range.end;
    }
}

impl Source<'_> {
    /// The cases, or else the error and whether the text has values that it is about.
    fn cases(&mut self) -> std::result::Result<Vec<Draft>, (Refusal, bool)> {
        let mut finder = Finder::new(self);
        finder.walk();
        let is_structured = |found: &Found| match found.role {
            Role::Param(_) => true,
            Role::Unnamed if found.value.is_list() => {
                self.kind(found.start) != kind::NUMBER
                    || !self.has(found.start, source::gap::LINE)
                    || !self.has(found.start + found.value.len, source::gap::LINE)
            }
            Role::Unnamed => {
                self.kind(found.start) != kind::NUMBER
                    && (!found.value.is_atom() || self.fits(&found.value, Kind::Sets))
            }
            _ => false,
        };

        let has_data = |found: &Found| {
            found.value.len > 0 && self.fits_any(&found.value)
                || found.role == Role::Other
                    && self.kind(found.start + 2) == b'['
                    && found.value.fault().is_some()
        };
        let mut has_values = !finder.calls.is_empty() || finder.failed_call.is_some();
        let (mut has_lists, mut is_live) = (false, has_values);
        for found in &finder.found {
            let is_structured = is_structured(found);
            has_values |= is_structured && !found.in_prose;
            has_lists |= is_structured || found.role == Role::Other && !found.value.is_atom();
            is_live |= has_values || has_data(found);
        }
        let is_code = !finder.variables.is_empty() || finder.has_definitions;
        let error = match finder.cases() {
            Ok(drafts) if has_values || has_lists || is_code => return Ok(drafts),
            Err(error) if has_values || is_code => return Err((error, is_live)),
            result => result.err().filter(|_| has_lists),
        };
        drop(finder);
        self.join_items();
        self.read_lines().map_err(|bare| {
            let has_items = is_live || bare.fault != Fault::Nothing;
            (error.unwrap_or(bare), has_items)
        })
    }

    fn finish_all(&self, found: &[Draft], is_commented: bool) -> Result<Vec<Result<Reading>>> {
        let mut drafts = Vec::new();
        for draft in found {
            if drafts.len() <= MAX_CASES {
                self.split_columns(draft, &mut drafts);
            }
        }
        // One long list in a variable may serve many calls.
        let mut total = 0;
        for draft in &drafts {
            for param in 0..draft.width + 1 {
                total += match if param < draft.width { &draft.slot(param).value } else { &draft.expected } {
                    Some(value) if value.is_atom() => self.folded(value.at).len() / 8,
                    Some(list) => list.len.saturating_mul(self.item(list, 0).len.max(1)),
                    None => 0,
                } as u64;
            }
        }
        if let [_, .., last] = &drafts[..]
            && (drafts.len() > MAX_CASES || total > MAX_VALUES as u64)
        {
            return Err(self.explain(&self.refuse(Fault::TooMuch, last.at)));
        }
        let mut readings = Vec::new();
        for draft in &drafts {
            readings.push(self.finish(draft, is_commented));
        }
        Ok(readings)
    }
}

impl Finder<'_> {
    /// Calls of a solution say most plainly what the input is, then other calls, then loose values.
    fn cases(&self) -> Refused<Vec<Draft>> {
        let source = self.source;
        if self.is_overfull {
            return Err(source.refuse(Fault::TooMuch, self.found.last().map_or(0, |found| found.start)));
        }
        let has_solution = self.calls.iter().any(|call| call.is_solution);
        if let Some(refusal) = self.failed_call {
            // A loop may feed the solution from a list of cases.
            return if self.has_records && !has_solution {
                self.loose_cases().or(Err(refusal))
            } else {
                Err(refusal)
            };
        }
        let mut drafts = Vec::new();
        for call in &self.calls {
            if call.is_solution == has_solution {
                drafts.push(*call);
            }
        }
        if drafts.is_empty() {
            return self.loose_cases();
        }
        // A stated result belongs to the call above it, or to the only one.
        for found in &self.found {
            if found.role != Role::Expected || !source.fits_answer(&found.value) {
                continue;
            }
            let is_variable = source.kind(found.start + 1) != b':' && self.variable(found.start).is_some();
            if !is_variable || drafts.len() == 1 && source.is_word(found.start, "expect~ want") {
                let call = drafts.iter().rposition(|draft| draft.at < found.start).unwrap_or(0);
                drafts[call].expected.get_or_insert(found.value);
            }
        }
        Ok(drafts)
    }
}
