//! Statements that give a variable its value.

use std::ops::Range;

use super::{
    Context, Walk,
    changes::{expression_end, is_member, is_reference},
};
use crate::read::{
    fault::Fault,
    tokens::{Gap, Token, TokenKind::*},
    values::{
        Binding, RawValue,
        syntax::{undivided, with_sizes},
    },
    vocabulary::{C_TYPES, CONSTRUCTED_TYPES, GO_TYPES},
};

/// A declaration up to its value.
#[derive(Clone, Copy)]
struct Head<'a> {
    name: Token<'a>,
    /// Whether a type or a keyword stands before the name.
    is_typed: bool,
    /// Whether `[]` follows the name, as in C.
    is_array: bool,
    /// Whether the value follows with no equals sign, as in C++'s `vector<int> stones{1, 2}`.
    is_constructed: bool,
    value: Token<'a>,
}

impl<'a> Head<'a> {
    fn at(name: Token<'a>) -> Option<Self> {
        let before = name.kind_before();
        let is_typed = matches!(before, Word | Greater | CloseSquare | Star | Ampersand);
        let mut at = name.next();
        while at.near_kind() == OpenSquare && at.after() <= at + 3 && at < name + 9 {
            at = at.after();
        }
        let is_array = at > name.next();
        if is_array && !is_typed && !(name + 2).is(CloseSquare) {
            return None;
        }
        let at = after_annotation(name, at);
        let is_constructed = at.is_open()
            && at.is_near()
            && (before == Greater || is_typed && name.prev().is_word(CONSTRUCTED_TYPES))
            && (at.is(OpenCurly) || at.next().is_open() || name.names_param());
        let is_assigned = at.is(Assign) && !at.follows(Gap::DELIMITER);
        let value = if is_assigned { at.next() } else { at };
        (is_assigned || is_constructed).then_some(Self { name, is_typed, is_array, is_constructed, value })
    }

    /// What the variable holds, given the value that is written and the token after it.
    fn holds(self, mut value: RawValue<'a>, end: Token<'a>) -> RawValue<'a> {
        let (name, at) = (self.name, self.value);
        // Nothing is typed after the sign yet, and the next line is another statement.
        if at.is(End) || at.starts_line() && at.is(Word) && at.next().is(Assign) {
            return RawValue::bad(Fault::Missing, name);
        }
        if self.is_constructed {
            // `vector<int> stones(5, 1)` is five ones, and `int k{2}` is no list.
            if name.prev().is(Greater) && at.is(OpenRound) && !at.next().is_open() && !at.next().is(Quoted) {
                return RawValue::bad(Fault::Computed, name);
            }
            if name.prev().is(Word) && !self.is_array && value.len() == 1 {
                value = value.item(0);
            }
        }
        let may_be_python = !self.is_typed && at.prev().bytes() == b"=";
        with_sizes(if may_be_python { undivided(value, end) } else { value }, name.next())
    }
}

impl<'a> Walk<'a> {
    pub(super) fn declaration(&mut self, name: Token<'a>) -> Option<Token<'a>> {
        if self.context() == Context::Call {
            return None;
        }
        if let Some(next) = self.parallel_assignment(name) {
            return Some(next);
        }
        let (head, role) = (Head::at(name)?, name.role());
        self.findings.is_code = true;
        let (value, end) = self.named_value(role, head.value, !head.is_typed);
        // A template literal may hold a whole table, of which this is only the first cell.
        let in_template = head.value.gap_bytes().contains(&b'`') && !end.gap_bytes().contains(&b'`');
        if in_template
            && !role.is_known()
            && value.is_sound()
            && end.follows(Gap::CELL | Gap::COMMA)
            && !end.starts_line()
        {
            (self.in_prose, self.starts_row, self.findings.has_records) = (false, true, true);
            return Some(head.value);
        }
        let value = head.holds(value, end);
        if value.is_record() && !self.is_column(role, &value) {
            let (found, linked) = (self.findings.found.len()..usize::MAX, self.held(name, head.value, end).0);
            self.scope.declare(Binding { found, linked, ..Binding::new(name, value) });
            return Some(self.named_record(role, name, head.value));
        }
        let is_sound = value.is_sound();
        self.assign(name, value, head.value..expression_end(head.value));
        if is_sound {
            self.watched = end;
            return Some(end);
        }
        // The expression may still hold the call.
        if head.value >= self.muted_until {
            self.muted_until = head.value.until(Gap::STATEMENT | Gap::COMMA);
        }
        Some(head.value)
    }

    /// `stones, k = [1, 2], 2`
    fn parallel_assignment(&mut self, first: Token<'a>) -> Option<Token<'a>> {
        if !first.starts_statement() && !first.prev().is_word("var") {
            return None;
        }
        let mut sign = first.next();
        while is_further_target(sign) {
            sign = sign.next();
        }
        if sign == first.next() || !sign.is(Assign) {
            return None;
        }
        let (mut values, mut at, mut is_whole) = (Vec::new(), sign.next(), true);
        for name in first.to(sign) {
            let (value, end) = self.scope.expression(at);
            is_whole &= value.is_sound() && (name == first || at.follows(Gap::COMMA));
            values.push((undivided(value, end), at..end));
            at = end;
        }
        is_whole &= at.starts_statement();
        for (name, (value, tokens)) in first.to(sign).zip(values) {
            self.assign(
                name,
                if is_whole { value } else { RawValue::bad(Fault::Computed, sign.next()) },
                tokens,
            );
        }
        Some(at)
    }

    /// Gives `name` the value that these tokens spell.
    pub(super) fn assign(&mut self, name: Token<'a>, mut value: RawValue<'a>, tokens: Range<Token<'a>>) {
        (self.findings.is_code, self.in_prose) = (true, false);
        if let Some(old) = self.scope.find(name) {
            let declared = self.scope.variables[old].declared;
            let is_conditional = self.conditional.contains(&name) && declared < self.conditional.start;
            if name.kind_before() != Word && (is_conditional || is_reference(declared) || is_member(name)) {
                self.mark_changed(old, name);
                value = RawValue::bad(Fault::Changed, name);
            }
            if let Some((_, names)) = self.blocks.last_mut().filter(|(block, _)| declared < block.start) {
                names.push(name);
            }
        }
        // Under any other name, a list from before is no second input, and an empty one is working space.
        let first = self.findings.found.len();
        if name.names_param() || !value.is_list() || value.has_items() && value.at > name {
            self.add(name.role(), name, value.clone()).is_variable = true;
        }
        self.bind_comprehension(tokens.start);
        let (linked, held) = self.held(name, tokens.start, tokens.end);
        let index = self.scope.variables.len();
        for &original in linked.iter().filter(|_| value.is_sound()) {
            self.scope.variables[original].linked.push(index);
        }
        let levels = if linked.is_empty() { value.depth() } else { held };
        let found = first..self.findings.found.len();
        self.scope.declare(Binding { found, levels, linked, ..Binding::new(name, value) });
    }
}

/// Whether a name follows a comma on the left of an assignment.
pub(super) fn is_further_target(at: Token) -> bool {
    at.is(Word) && at.gap() - Gap::SPACE == Gap::COMMA
}

/// The `=` after a type that follows its name, as in `k: Int = 3` or `var k int = 3`, or else `start`.
fn after_annotation<'a>(name: Token<'a>, start: Token<'a>) -> Token<'a> {
    let has_colon = start.is(Colon);
    let is_go = name.is_near() && name.prev().is_word("var const") && !name.is_word(C_TYPES);
    if !has_colon && !is_go {
        return start;
    }
    let mut at = if has_colon { start.next() } else { start };
    while at < start + 24 && at.is_near() {
        match at.kind() {
            Assign if has_colon || at.prev().is_word(GO_TYPES) => return at,
            Word if !at.names_param() => {}
            OpenSquare if !at.next().is(Number) => {}
            Less | Greater | Dot | Ampersand | Question => {}
            _ => break,
        }
        at = at.after();
    }
    start
}
