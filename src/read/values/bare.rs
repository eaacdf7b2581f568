//! The value after a name, where a list may go without its brackets: `stones: 2 4 5`.

use super::{RawValue, Scope};
use crate::read::{
    MAX_SYMBOLS, Outline,
    fault::Fault,
    tokens::{Gap, Role, Token, TokenKind::*},
};

impl<'a> Scope<'a> {
    /// The value at `at` of a name with this role, and the token after it.
    pub fn bare_value(&mut self, role: Role, at: Token<'a>, may_be_words: bool) -> (RawValue<'a>, Token<'a>) {
        let (value, end) = self.expression(at);
        let Some(wanted) = wanted_outline(role, at) else { return (value, end) };
        if wanted == Outline::Grid && value.fits(Outline::Numbers) && end.is_open() && end.starts_line() {
            return self.bracketed_rows(at, value, end);
        }
        let items =
            BareItems { wanted, takes_words: wanted == Outline::Words && may_be_words && !self.has(at) };
        if !items.is_item(at) || value.is_list() {
            return (value, end);
        }
        let last = items.end(at);
        let is_after_hole = |item: &Token| item.follows(Gap::EMPTY_CELL) && !item.starts_line();
        if let Some(item) = at.next().to(last).find(is_after_hole) {
            return (RawValue::bad(Fault::Separator, item), item);
        }
        // After `=`, one word is a variable and one number is no list.
        let is_code = at.prev().is(Assign) && !at.bytes().contains(&b'*');
        let ends_cleanly =
            last.starts_statement() || last.is(Arrow) || last.is(Word) && last.role() != Role::Other;
        let value = match wanted {
            _ if last == at.next() && (wanted == Outline::Number || is_code || !ends_cleanly) => {
                return (value, end);
            }
            _ if !ends_cleanly => RawValue::bad(Fault::NotAnItem, last),
            Outline::Grid => grid(at, last),
            Outline::Number if let Some(number) = RawValue::grouped(at, last) => number,
            Outline::Number if at.next().is_thousands() => RawValue::bad(Fault::Thousands, at.next()),
            _ => RawValue::flat(at, last),
        };
        (value, last)
    }

    /// A grid with a bracketed row on each line, as YAML has it.
    fn bracketed_rows(
        &mut self,
        at: Token<'a>,
        first: RawValue<'a>,
        mut end: Token<'a>,
    ) -> (RawValue<'a>, Token<'a>) {
        let mut rows = vec![first];
        while end.is(OpenSquare) && end.starts_line() && !end.follows(Gap::BLANK) {
            let (row, next) = self.expression(end);
            if !row.is_sound() {
                return (row, next);
            }
            rows.push(row);
            end = next;
        }
        (RawValue::nested(at, rows), end)
    }
}

/// What a name with this role takes, if that can go without brackets.
fn wanted_outline(role: Role, at: Token) -> Option<Outline> {
    let is_in_list = |item: Token| item.is(Number) && !item.follows(Gap::CELL | Gap::LINE);
    let outline = match role {
        Role::Param(param) | Role::Like(param) => at.source.outline(param),
        Role::Expected => at.source.answer(),
        Role::Other if at.to(at + 3).all(is_in_list) => Outline::Numbers,
        _ => return None,
    };
    (!matches!(outline, Outline::Sets | Outline::Word | Outline::WordGrid)).then_some(outline)
}

/// What a run of bare items may hold.
struct BareItems {
    wanted: Outline,
    takes_words: bool,
}

impl BareItems {
    fn is_item(&self, at: Token) -> bool {
        let is_result_label = || at.starts_line() && at.next().starts_line() && at.role() == Role::Expected;
        match at.kind() {
            _ if matches!(at.next().kind(), Colon | Assign) => false,
            Number => true,
            Quoted => self.wanted == Outline::Words,
            Word => self.takes_words && !at.names_param() && !is_result_label(),
            _ => false,
        }
    }

    /// The token after the run that starts at `first`.
    fn end<'a>(&self, first: Token<'a>) -> Token<'a> {
        let is_list = self.wanted != Outline::Number;
        let is_block = self.wanted == Outline::Grid || is_list && first.starts_line();
        let mut at = first.next();
        while self.is_item(at)
            && !at.follows(Gap::BLANK)
            && (is_block || !at.starts_statement() || is_list && at.follows(Gap::COMMA))
        {
            at = at.next();
        }
        at
    }
}

/// Bare numbers with a row to each line. Rows past any board's size are left out.
fn grid<'a>(first: Token<'a>, end: Token<'a>) -> RawValue<'a> {
    let (mut rows, mut row) = (Vec::new(), first);
    while row < end && rows.len() <= MAX_SYMBOLS {
        let next = row.next().to(end).find(|item| item.starts_statement()).unwrap_or(end);
        rows.push(RawValue::flat(row, next));
        row = next;
    }
    RawValue::nested(first, rows)
}
