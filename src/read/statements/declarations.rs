//! Statements that give a variable its value.

use super::{Context, Walk, labels::settled};
use crate::read::{
    fault::Fault,
    tokens::{Gap, Role, Token, TokenKind::*},
    values::{
        Value,
        syntax::{is_divided, with_sizes},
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
    fn holds(self, mut value: Value<'a>, end: Token<'a>) -> Value<'a> {
        let (name, at) = (self.name, self.value);
        // Nothing is typed after the sign yet, and the next line is another statement.
        if at.is(End) || at.starts_line() && at.is(Word) && at.next().is(Assign) {
            return Value::bad(Fault::Missing, name);
        }
        if self.is_constructed {
            // `vector<int> stones(5, 1)` is five ones, and `int k{2}` is no list.
            if name.prev().is(Greater) && at.is(OpenRound) && !at.next().is_open() && !at.next().is(Quoted) {
                return Value::bad(Fault::Computed, name);
            }
            if name.prev().is(Word) && !self.is_array && value.len() == 1 {
                value = value.item(0);
            }
        }
        if value.is_atom() && !self.is_typed && !value.at.is(Quoted) && is_divided(end) {
            return Value::bad(Fault::Computed, at);
        }
        with_sizes(value, name.next())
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
            self.scope.declare(name, value, self.findings.found.len()..usize::MAX);
            return Some(self.named_record(role, name, head.value));
        }
        let is_sound = value.is_sound();
        self.assign(name, value);
        if is_sound {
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
            values.push(value);
            at = end;
        }
        is_whole &= at.starts_statement();
        for (name, value) in first.to(sign).zip(values) {
            self.assign(name, if is_whole { value } else { Value::bad(Fault::Computed, sign.next()) });
        }
        Some(at)
    }

    pub(super) fn assign(&mut self, name: Token<'a>, mut value: Value<'a>) {
        self.findings.is_code = true;
        self.overwrite_view(name);
        if let Some(old) = self.scope.find(name) {
            let is_conditional = self.conditional.contains(&name)
                && self.scope.variables[old].declared < self.conditional.start
                && name.kind_before() != Word;
            if is_conditional {
                self.spoil(old, name);
                value = Value::bad(Fault::Changed, name);
            } else if !value.is_sound() {
                self.uses.worked_on.push(old);
            }
        }
        // A second name for a list shares its fate.
        let is_shared = value.is_list() && value.at < name && (name + 3).starts_statement();
        let original = self.scope.find(name + 2).filter(|_| is_shared);
        // An empty list under some other name is a solution's working space.
        let is_working_space = value.is_list() && !value.has_items();
        let (role, first) = (settled(name.role(), &value), self.findings.found.len());
        self.in_prose = false;
        if matches!(role, Role::Param(_)) || original.is_none() && !is_working_space {
            self.add(role, name, value.clone()).is_variable = true;
            self.uses.started_empty.extend(is_working_space.then_some(first));
        }
        let end = self.findings.found.len();
        match original {
            Some(index) => {
                self.scope.variables[index].found.end = end;
                self.scope.share(name, index);
            }
            None => self.scope.declare(name, value, first..end),
        }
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
