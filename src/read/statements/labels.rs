//! Names outside code: `k: 3`, JSON keys, table headers and the judge's panel.

use super::{Context, Walk};
use crate::read::{
    Outline,
    tables::Header,
    tokens::{Gap, Role, Token, TokenKind::*},
    values::RawValue,
    vocabulary::{ACTUALS, COPULAS, LABEL_ENDINGS},
};

impl<'a> Walk<'a> {
    /// A line that holds no value, but says how to take the lines below it.
    pub(super) fn heading(&mut self, at: Token<'a>) -> Option<Token<'a>> {
        if !at.starts_line() || self.context() != Context::Statements {
            return None;
        }
        // What a run gave or printed is neither input nor the expected result.
        if starts_panel_report(at) {
            let ends_report = |next: &Token| next.starts_line() && (!self.in_panel || next.is_word("입력값"));
            return Some(at.next().to(at.source.end()).find(ends_report).unwrap_or(at.source.end()));
        }
        self.in_panel |= at.is_word("입력값");
        if at.is_word(ACTUALS) && !at.next().is(Assign) {
            return Some(at.next_line());
        }
        let header = Header::at(at)?;
        self.findings.table.get_or_insert(self.findings.found.len());
        self.findings.header = header.columns;
        Some(header.end)
    }

    /// A value after a label.
    pub(super) fn labelled(&mut self, name: Token<'a>) -> Option<Token<'a>> {
        let in_statements = self.context() == Context::Statements;
        if self.context() == Context::Call || name.is(Quoted) && !name.next().is(Colon) && !name.starts_line()
        {
            return None;
        }
        let role = name.role();
        let at = self.after_label(name, role)?;
        let may_be_words = name.follows(Gap::LINE | Gap::DELIMITER) || !self.starts_row;
        let (value, end) = self.named_value(role, at, may_be_words);
        // "k는 1 이상" states a limit, and Go's `stones []int` a type.
        let is_empty = if value.is_list() { !value.has_items() } else { !value.is_atom() && !at.is_open() };
        let is_code = !at.is_literal() && !at.is_open() && !value.is_sound() && !value.is_record();
        if is_empty && !at.prev().is(Colon) || is_code && (in_statements || role.param().is_none()) {
            return None;
        }
        if value.is_record() && !self.is_column(role, &value) {
            return Some(self.named_record(role, name, at));
        }
        if role == Role::Input || role == Role::Other && in_statements && is_whole_row(at, &value, end) {
            (self.in_prose, self.starts_row) = (role == Role::Other, true);
            return Some(self.unnamed(at));
        }
        self.findings.has_records |= !in_statements;
        self.in_prose = false;
        self.add(role, name, value);
        Some(end)
    }

    /// Where the value starts, if `name` is a label. A name that we know needs no colon.
    fn after_label(&self, name: Token<'a>, role: Role) -> Option<Token<'a>> {
        let in_statements = self.context() == Context::Statements;
        let is_known = role.is_known() || role == Role::Input;
        let at = if is_known && in_statements { after_qualifier(name.next(), role) } else { name.next() };
        if at.is(Colon) && !at.starts_line() {
            let is_title =
                !is_known && in_statements && at.next().starts_line() && !matches!(role, Role::Like(_));
            return (!is_title).then_some(at.next());
        }
        if !is_known {
            return None;
        }
        if matches!(at.kind(), Arrow | Greater) || at.is_word(COPULAS) {
            return Some(at.next());
        }
        let is_second_word = role.param().is_none()
            && name.is_near()
            && name.prev().starts_line()
            && !name.prev().is_word("return");
        let is_mentioned = at.follows(Gap::LINE | Gap::COMMA) && !name.starts_line() && !is_second_word;
        let is_list = at.is(OpenSquare) && (at + 2).follows(Gap::COMMA);
        let is_code = self.scope.has(name) || name.is_word("return") || at.is_glued() && !is_list;
        (!is_code && !is_mentioned).then_some(at)
    }

    /// The value after a name. Outside brackets, a list may go without its own.
    pub(super) fn named_value(
        &mut self,
        role: Role,
        at: Token<'a>,
        may_be_words: bool,
    ) -> (RawValue<'a>, Token<'a>) {
        match self.context() {
            Context::Statements => self.scope.bare_value(role, at, may_be_words),
            _ => self.scope.expression(at),
        }
    }

    /// Whether a record under a parameter's name holds its values for several cases.
    pub(super) fn is_column(&mut self, role: Role, record: &RawValue) -> bool {
        let is_column = role.is_known() && record.is_list();
        self.findings.has_records |= is_column && role != Role::Expected;
        is_column
    }

    pub(super) fn named_record(&mut self, role: Role, name: Token<'a>, at: Token<'a>) -> Token<'a> {
        // `"stones": { "stones": […], "k": 3 }` is named after its problem. Any other record there is a slip.
        if role.param().is_some() && !at.is(OpenCurly) {
            let (value, _) = self.scope.expression(at);
            self.add(role, name, value);
        }
        self.unnamed(at)
    }

    /// The result after a row's `=>` or `==`.
    pub(super) fn result_after_sign(&mut self, sign: Token<'a>) -> Option<Token<'a>> {
        if self.starts_row || self.context() != Context::Statements || sign < self.muted_until {
            return None;
        }
        let last = self.findings.found.last()?;
        let follows_value = last.role == Role::Unnamed && last.value.is_sound() && last.start.after() == sign;
        let (value, end) = self.scope.expression(sign.next());
        ((sign.is(Arrow) || follows_value) && value.fits_answer() && end.starts_line()).then(|| {
            self.add(Role::Expected, sign, value);
            end
        })
    }
}

/// The judge's "실행 결과" and "출력 〉".
fn starts_panel_report(at: Token) -> bool {
    at.is_word("실행결과")
        || at.is_word("실행") && at.next().is_word("결과")
        || at.is_word("출력") && at.next().written().starts_with(['\u{3009}', '\u{232a}'])
}

/// Whether a label stands before all the values, as in "Example: [1, 2], 2".
fn is_whole_row(at: Token, value: &RawValue, end: Token) -> bool {
    let goes_on = end.is_open() || end.follows(Gap::COMMA | Gap::TAB) && !end.next().is(Colon);
    at.is_open() && !value.is_atom() || value.is_text_argument() || goes_on && !end.starts_line()
}

/// Skips the rest of a label, as in "Expected output:", "k (int):" or "예제 입력 1".
fn after_qualifier(mut at: Token, role: Role) -> Token {
    if at.near_kind() == Word && (at.role() == role || at.is_word(LABEL_ENDINGS)) {
        at = at.next();
    }
    if at.near_kind() == OpenRound && at.after().is(Colon) {
        return at.after();
    }
    let number = if at.near_kind() == Hash { at.next() } else { at };
    let next = number.next();
    let may_be_list = role == Role::Input || at.source.answer() != Outline::Number;
    let is_above_value = next.is_literal() || next.is_open() && may_be_list;
    let is_title =
        next.is(Colon) || next.starts_line() && (is_above_value || number > at || role == Role::Input);
    if number.near_kind() == Number && role.param().is_none() && is_title { next } else { at }
}
