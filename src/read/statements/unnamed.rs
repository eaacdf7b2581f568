//! Literals with no name before them, and how they differ from blocks, indices and titles.

use super::{Context, Walk};
use crate::read::{
    Outline,
    fault::Fault,
    tokens::{Gap, Role, Token, TokenKind::*},
    values::{RawValue, syntax::continues},
    vocabulary::CASE_ATTRIBUTES,
};

impl<'a> Walk<'a> {
    pub(super) fn unnamed(&mut self, at: Token<'a>) -> Token<'a> {
        if opens_block(at) {
            self.muted_until = at;
            self.blocks.push((at..at.after(), Vec::new()));
            return self.enter(at, Context::Statements);
        }
        let (value, end) = self.scope.expression(at);
        if at.is(Ampersand) && (!value.is_sound() || self.scope.has(at.next())) {
            return at.next();
        }
        if at.is_open() && !holds_items(at) {
            if at.is_glued() && matches!(at.prev().kind(), Word | CloseSquare | CloseRound) {
                return self.enter(at, Context::Call);
            }
            if !value.has_items() && (!holds_data(at) || holds_call(at)) {
                return self.enter(at, self.context());
            }
        }
        if value.is_record() {
            return self.record(at, end);
        }
        self.previous = Some((value.clone(), end));
        if at < self.muted_until {
            return if value.is_sound() { end } else { self.enter(at, Context::Call) };
        }
        let is_scalar =
            end == at.next() && !RawValue::atom(at).is_text_argument() || value.is_atom() && at.is(OpenRound);
        let value = match self.computer_of(at) {
            Some(culprit) if value.is_sound() => RawValue::bad(Fault::Computed, culprit),
            _ => value,
        };
        match is_scalar {
            true if self.context() == Context::Call => end,
            true => self.scalar(at, value, end),
            false => self.compound(at, value, end),
        }
    }

    /// The operator or the unknown function that takes the value at `at`.
    fn computer_of(&self, at: Token<'a>) -> Option<Token<'a>> {
        let is_operand = match at.kind_before() {
            // At the start of a row it is a bullet.
            Plus | Minus | Star | Slash | Operator | Update => !self.starts_row || (at - 2).is_close(),
            Dot => at.is_glued(),
            _ => false,
        };
        match self.groups.last() {
            _ if is_operand => Some(at.prev()),
            Some(&(open, Context::Call)) => Some(open.prev()),
            _ => None,
        }
    }

    /// Steps into brackets that wrap arguments or whole cases.
    fn record(&mut self, at: Token<'a>, end: Token<'a>) -> Token<'a> {
        if at.is_open() && at.partner().is_none() {
            self.add(Role::Unnamed, at, RawValue::bad(Fault::Unclosed, at));
        } else if continues(end) {
            self.add(Role::Unnamed, at, RawValue::bad(Fault::Computed, end));
        }
        (self.starts_record, self.starts_row) = (true, true);
        // The last brackets hold the values, after any type such as Go's `[]struct{ … }`.
        let body = end.prev().partner().filter(|&open| end.prev().is_close() && open >= at);
        self.enter(body.unwrap_or(at), Context::Record)
    }

    /// A list or a string of sets.
    fn compound(&mut self, at: Token<'a>, value: RawValue<'a>, end: Token<'a>) -> Token<'a> {
        self.findings.has_records |= self.context() == Context::Record;
        // "[Kakao 2019]" is a title, though it could be two bare words.
        self.in_prose |= self.starts_row && value.is_sound() && end.near_kind() == Word || is_phrase(at);
        self.add(Role::Unnamed, at, value);
        end
    }

    /// A number or a string: a value, the start of a bare list, or only a part of a title.
    fn scalar(&mut self, at: Token<'a>, value: RawValue<'a>, end: Token<'a>) -> Token<'a> {
        let is_text = value.is_atom() && !value.fits(Outline::Number);
        let follows_word =
            self.in_prose && matches!(at.kind_before(), Word | Hash) && !end.follows(Gap::COMMA);
        if is_text || follows_word || self.starts_row && self.is_numbering(at, end) {
            return end;
        }
        if !value.is_sound() {
            // Perhaps a date.
            self.in_prose |= self.starts_row && self.findings.found.last().is_none_or(|found| found.in_prose);
        } else if self.context() == Context::Statements {
            let mut last = at.next();
            while last.is(Number) && !last.follows(Gap::CELL | Gap::LINE) {
                last = last.next();
            }
            if self.is_bare_list(at, last) {
                let is_cell = !at.starts_line() || !last.starts_line();
                let number = RawValue::grouped(at, last).filter(|_| is_cell);
                self.add(Role::Unnamed, at, number.unwrap_or(RawValue::flat(at, last)));
                return last;
            }
            // So many loose numbers are no case, and one fault stands for them all.
            if at.count_to(last) > 8 {
                self.add(Role::Unnamed, at, value);
                self.add(Role::Unnamed, at.next(), RawValue::bad(Fault::Extra, at.next()));
                return last;
            }
        }
        self.add(Role::Unnamed, at, value);
        end
    }

    /// Whether a number counts lines or cases, as in `1.`, `1)` and `(1)`.
    fn is_numbering(&mut self, at: Token<'a>, end: Token<'a>) -> bool {
        match end.near_kind() {
            Colon | Dot | Word => true,
            CloseRound => end.partner().is_none(),
            _ if at.is(OpenRound) => true,
            _ => {
                end.is(Word)
                    && end.follows(Gap::TAB)
                    && !end.starts_line()
                    && !self.scope.expression(end).0.is_sound()
            }
        }
    }

    /// Numbers are a list if they fill a table's cell, or fill a line and nothing else could take them.
    fn is_bare_list(&self, first: Token<'a>, end: Token<'a>) -> bool {
        let count = first.count_to(end);
        let is_in_cell =
            first.follows(Gap::CELL) && !self.starts_row || end.follows(Gap::CELL) && !end.starts_line();
        let fills_cell = is_in_cell
            && self.findings.found.last().is_none_or(|found| self.starts_row || found.value.is_atom());
        let fills_line =
            self.starts_row && end.starts_line() && (count > 2 || !first.source.takes(Outline::Number));
        count > 1 && (fills_cell || fills_line) && !continues(end)
    }

    /// Notes a bracket or a quote that lacks its partner.
    pub(super) fn note_stray(&mut self, at: Token<'a>) {
        // Any other lone `}` may end a block whose start was not copied.
        let follows_list = at.is_glued_as(CloseCurly) && at.prev().is(CloseCurly) && (at - 2).is(Number);
        if (at.is(CloseSquare) || follows_list) && at.partner().is_none() {
            self.add(Role::Unnamed, at, RawValue::bad(Fault::Unopened, at));
        } else if at.is(StrayQuote) && at.next().is_glued_as(OpenCurly) {
            self.add(Role::Unnamed, at, RawValue::bad(Fault::Unclosed, at));
        }
    }
}

/// Whether a `{` starts statements and not a value.
fn opens_block(at: Token) -> bool {
    let follows_head =
        !at.follows(Gap::DELIMITER) && matches!(at.prev().kind(), Word | Arrow | CloseRound | Greater);
    let starts_value =
        matches!(at.next().kind(), Number | Quoted | OpenCurly | OpenSquare) || (at + 2).is(Colon);
    at.is(OpenCurly) && follows_head && !starts_value
}

/// Whether brackets start as a list, a record or a list with a slip in it would.
fn holds_data(open: Token) -> bool {
    let first = open.next();
    match first.kind() {
        CloseRound => false,
        // Empty brackets before a word or more brackets are a type.
        CloseSquare | CloseCurly => !matches!(first.next().near_kind(), Word | OpenSquare),
        _ if !open.is(OpenRound) => true,
        Word => matches!(first.next().kind(), Assign | Colon) || first.is_word("new vec *of"),
        _ => first.is_open() || first.is_literal(),
    }
}

/// As in `[TestCase(…)]` and `f"{Solution.solution(…)}"`.
fn holds_call(open: Token) -> bool {
    open.next().is_word(CASE_ATTRIBUTES) || (open + 3).is_word("solution")
}

/// Whether square brackets hold several items, and so are no index.
fn holds_items(open: Token) -> bool {
    open.is(OpenSquare)
        && !open.next().is(Word)
        && open.next().after().follows(Gap::COMMA)
        && open.after() > open + 3
}

/// Whether brackets hold a few words and no list's commas.
fn is_phrase(open: Token) -> bool {
    let inside = || open.next().to(open.after().min(open + 16));
    open.is_open()
        && open.follows(Gap::LINE | Gap::SPACE)
        && !open.follows(Gap::COMMA)
        && inside().any(|token| token.is(Word))
        && (open.is(OpenRound) || !inside().any(|token| token.follows(Gap::COMMA)))
}
