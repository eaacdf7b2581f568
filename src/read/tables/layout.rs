//! One case of standard input. Each item may be a number, a count or the start of a list, so every way is tried.

use crate::read::{
    Outline,
    fault::{Fault, Refused},
    tokens::{Gap, Token, TokenKind::Word, letters::has_any},
    values::{Draft, RawValue},
};

pub fn read_case<'a>(start: Token<'a>, end: Token<'a>, has_header: bool) -> Refused<Draft<'a>> {
    check_items(start, end)?;
    let mut search = Search { end, may_count: !has_header, layouts: Vec::new() };
    search.extend(&Draft::new(start), start);
    let draft = only_layout(start, search.layouts)?;
    // In "1 / 5", the 1 may as well be the whole list.
    let second = start.next_line();
    let may_be_length = second < end
        && start.count_to(second) <= draft.slots.len()
        && start.as_count() == Some(second.count_to(second.next_line()));
    let has_count = draft.slots.iter().any(|slot| slot.count.is_some());
    if may_be_length && !has_header && !has_count && !start.source.takes(Outline::Grid) {
        return Err(start.refuse(Fault::CountOrValue).of(draft.values().position(|value| value.at == start)));
    }
    Ok(draft)
}

fn check_items(start: Token, end: Token) -> Refused<()> {
    let takes_words = start.source.takes_words();
    for item in start.to(end) {
        let is_slip = item.is(Word) && !takes_words
            || takes_words && (item.bytes().starts_with(b"..") || has_any(item.bytes(), b"=[]{}\""));
        if is_slip {
            return Err(item.refuse(Fault::NotAnItem));
        }
        if item.follows(Gap::EMPTY_CELL) && !item.starts_line() {
            return Err(item.refuse(Fault::Separator));
        }
    }
    Ok(())
}

/// Of several layouts, those that break the problem's rules drop out, and the rest must agree.
fn only_layout<'a>(start: Token<'a>, layouts: Vec<Draft<'a>>) -> Refused<Draft<'a>> {
    let Some(first) = layouts.first() else {
        return Err(if start.source.takes(Outline::Sets) {
            start.refuse(Fault::WrongShape).of(Some(0))
        } else {
            start.refuse(Fault::NoLayout)
        });
    };
    let mut valid = layouts.iter().filter(|layout| layouts.len() > 1 && layout.input().is_ok());
    let chosen = valid.next().unwrap_or(first);
    if valid.any(|other| chosen.values().zip(other.values()).any(|(one, other)| !one.is_like(other))) {
        return Err(start.refuse(Fault::TwoLayouts).of(Some(0)));
    }
    Ok(chosen.clone())
}

struct Search<'a> {
    end: Token<'a>,
    may_count: bool,
    layouts: Vec<Draft<'a>>,
}

impl<'a> Search<'a> {
    /// Tries all that the item at `at` could be. Lists come in the order of their parameters, and so do counts.
    fn extend(&mut self, layout: &Draft<'a>, at: Token<'a>) {
        if at == self.end {
            self.layouts.extend(layout.is_full().then(|| layout.clone()));
            return;
        }
        let (mut is_next_list, mut is_next_count) = (true, true);
        for param in 0..layout.slots.len() {
            match at.source.outline(param) {
                _ if layout.has(param) => {}
                Outline::Sets | Outline::WordGrid => {}
                Outline::Number | Outline::Word => self.give(layout, param, RawValue::atom(at), at.next()),
                outline => {
                    let count = layout.slots[param].count.and_then(Token::as_count);
                    if std::mem::take(&mut is_next_list) && at.starts_line() {
                        self.try_list(layout, param, at, count);
                    }
                    if count.is_none() && std::mem::take(&mut is_next_count) && self.may_count {
                        self.try_count(layout, param, at, outline);
                    }
                }
            }
        }
    }

    fn give(&mut self, layout: &Draft<'a>, param: usize, value: RawValue<'a>, next: Token<'a>) {
        let mut layout = layout.clone();
        layout.set(param, value);
        self.extend(&layout, next);
    }

    /// A list has as many items as its count says, or else as its line holds.
    fn try_list(&mut self, layout: &Draft<'a>, param: usize, at: Token<'a>, count: Option<usize>) {
        let is_grid = at.source.outline(param) == Outline::Grid;
        let on_line = at.count_to(at.next_line());
        let side = count.unwrap_or(on_line);
        let size = if is_grid { side.saturating_mul(side) } else { side };
        if (1..=at.count_to(self.end)).contains(&size) && (at + size).starts_line() {
            let rows = || (0..side).map(|row| at + row * side);
            if !is_grid {
                self.give(layout, param, RawValue::flat(at, at + size), at + size);
            } else if on_line == size || rows().all(|row| row.next_line() == row + side) {
                let grid = RawValue::nested(at, rows().map(|row| RawValue::flat(row, row + side)).collect());
                self.give(layout, param, grid, at + size);
            }
        }
        // With no count, it may also have one item to a line, between empty lines.
        if count.is_none() && !is_grid && at.follows(Gap::BLANK) {
            let ends_column =
                |&item: &Token| !item.next().starts_line() || item > at && item.follows(Gap::BLANK);
            let end = at.to(self.end).find(ends_column).unwrap_or(self.end);
            if end > at.next() && end.follows(Gap::BLANK) {
                self.give(layout, param, RawValue::flat(at, end), end);
            }
        }
    }

    fn try_count(&mut self, layout: &Draft<'a>, param: usize, at: Token<'a>, outline: Outline) {
        let Some(count) = at.as_count() else { return };
        let mut layout = layout.clone();
        layout.slots[param].count = Some(at);
        let next = at.next();
        self.extend(&layout, next);
        // A grid may give both its sides.
        if outline == Outline::Grid
            && next < self.end
            && !next.starts_line()
            && next.as_count() == Some(count)
        {
            self.extend(&layout, next.next());
        }
    }
}
