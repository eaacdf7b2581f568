//! The third pass: one walk over code and prose, which collects the values and leaves the rest behind.
//!
//! Each file knows one kind of thing that the walk may meet. Its method takes a token, and returns the next one
//! to look at, or `None` if the token starts no such thing.

mod assertions;
mod calls;
mod changes;
mod declarations;
mod definitions;
mod labels;
mod loops;
mod roles;
mod unnamed;

use std::ops::Range;

use super::{
    MAX_CASES,
    fault::Refusal,
    tokens::{Role, Source, Token, TokenKind::*},
    values::{Draft, RawValue, Scope, ValueForm},
};

/// All that the walk brings back.
#[derive(Default)]
pub struct Findings<'a> {
    pub found: Vec<Found<'a>>,
    /// The calls that hold a case.
    pub calls: Vec<SolutionCall<'a>>,
    /// The calls of a solution whose arguments could not be read, each with its name.
    pub failed_calls: Vec<(Token<'a>, Refusal)>,
    /// The columns of the last header.
    pub header: Vec<Role>,
    /// Where the values under the first header start in `found`.
    pub table: Option<usize>,
    /// Whether values stand in a list of cases.
    pub has_records: bool,
    /// Whether the text declares a variable or defines a function.
    pub is_code: bool,
}

impl Findings<'_> {
    pub fn is_overfull(&self) -> bool {
        self.found.len() > 8 * MAX_CASES || self.calls.len() > MAX_CASES
    }
}

/// A value outside any call.
#[derive(Clone)]
pub struct Found<'a> {
    pub value: RawValue<'a>,
    pub role: Role,
    /// The token of its name, or else its own first token.
    pub start: Token<'a>,
    pub starts_row: bool,
    /// Whether it is the first in an object or a tuple.
    pub starts_record: bool,
    /// Whether it stands in a sentence, and so may be no part of the input.
    pub in_prose: bool,
    /// Whether code assigned it to a variable.
    pub is_variable: bool,
}

pub struct SolutionCall<'a> {
    pub draft: Draft<'a>,
    /// Whether its function is named like a solution.
    pub is_solution: bool,
}

/// What kind of brackets the walk is in.
#[derive(Clone, Copy, PartialEq)]
enum Context {
    Statements,
    Record,
    /// The arguments of a function that we know nothing of.
    Call,
}

struct Walk<'a> {
    findings: Findings<'a>,
    scope: Scope<'a>,
    /// The open brackets around the walk.
    groups: Vec<(Token<'a>, Context)>,
    /// The last value passed, and the token after it.
    previous: Option<(RawValue<'a>, Token<'a>)>,
    /// The end of a statement that computes something. Its literals are not values.
    muted_until: Token<'a>,
    /// The tokens that run only on a condition, or in a loop.
    conditional: Range<Token<'a>>,
    /// The blocks around the walk, each with the names from outside it that it assigns to.
    blocks: Vec<(Range<Token<'a>>, Vec<Token<'a>>)>,
    /// Where the search for changes has come to, and its open brackets. It also enters those that the walk skips.
    watched: Token<'a>,
    brackets: Vec<Token<'a>>,
    /// Whether the text is the judge's result panel.
    in_panel: bool,
    /// What the next found value is told about its place.
    in_prose: bool,
    starts_row: bool,
    starts_record: bool,
}

pub fn walk<'a>(source: &'a Source<'a>) -> Findings<'a> {
    let mut at = source.first();
    let mut walk = Walk {
        findings: Findings::default(),
        scope: Scope::default(),
        groups: Vec::new(),
        previous: None,
        muted_until: at,
        conditional: at..at,
        blocks: Vec::new(),
        watched: at,
        brackets: Vec::new(),
        in_panel: false,
        in_prose: false,
        starts_row: true,
        starts_record: false,
    };
    while !at.is(End) && !walk.findings.is_overfull() {
        while walk.groups.pop_if(|(open, _)| open.after() <= at).is_some() {}
        if at.starts_line() {
            (walk.in_prose, walk.starts_row) = (false, true);
        }
        walk.note_targets(at);
        at = walk.step(at).unwrap_or(at).max(at.next());
        walk.watch(at);
        walk.leave_blocks(at);
    }
    roles::settle(source, &mut walk.findings.found);
    walk.findings
}

impl<'a> Walk<'a> {
    fn step(&mut self, at: Token<'a>) -> Option<Token<'a>> {
        match at.kind() {
            Word if RawValue::atom(at).is_text_argument() => Some(self.unnamed(at)),
            Word => {
                self.note_control(at);
                self.heading(at)
                    .or_else(|| self.declaration(at))
                    .or_else(|| self.labelled(at))
                    .or_else(|| self.word(at))
            }
            Quoted => self.heading(at).or_else(|| self.labelled(at)).or_else(|| Some(self.unnamed(at))),
            Hash => self.heading(at),
            OpenRound => self.definition(at).or_else(|| Some(self.unnamed(at))),
            Number | OpenSquare | OpenCurly | Ampersand => Some(self.unnamed(at)),
            Arrow | Equal | Assign => self.result_after_sign(at),
            Colon => {
                self.in_prose = false;
                None
            }
            _ => {
                self.note_stray(at);
                None
            }
        }
    }

    /// A word that names no value: the start of a literal or a call, a variable, or prose.
    fn word(&mut self, at: Token<'a>) -> Option<Token<'a>> {
        let (value, end) = self.scope.expression(at);
        let is_variable = self.scope.has(at) || value.is_list() && value.at < at;
        if value.is_sound() && !is_variable || value.is_record() {
            return Some(self.unnamed(at));
        }
        if let Some(next) = self.call(at) {
            return Some(next);
        }
        match value.form {
            ValueForm::Answer(call) => self.find_expected(call, at, end),
            ValueForm::Bad(_) => {}
            _ => self.previous = Some((value, end)),
        }
        self.in_prose = true;
        None
    }

    fn add(&mut self, role: Role, start: Token<'a>, value: RawValue<'a>) -> &mut Found<'a> {
        let starts_row = std::mem::take(&mut self.starts_row);
        let starts_record = std::mem::take(&mut self.starts_record);
        let in_prose = self.in_prose;
        self.findings.found.push_mut(Found {
            value,
            role,
            start,
            starts_row,
            starts_record,
            in_prose,
            is_variable: false,
        })
    }

    fn context(&self) -> Context {
        self.groups.last().map_or(Context::Statements, |&(_, context)| context)
    }

    /// Steps into the brackets at `at`, if there are any.
    fn enter(&mut self, at: Token<'a>, context: Context) -> Token<'a> {
        if at.is_open() {
            self.groups.push((at, context));
        }
        at.next()
    }

    /// Whether the brackets around the walk, or those some levels further out, call one of `functions`.
    fn is_in_call_of(&self, outwards: usize, functions: &str) -> bool {
        self.groups.iter().rev().nth(outwards).is_some_and(|&(open, _)| callee(open).is_word(functions))
    }
}

/// The token before a `(`, past a macro's `!`.
fn callee(open: Token) -> Token {
    open - if open.kind_before() == Bang { 2 } else { 1 }
}
