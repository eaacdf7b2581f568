//! The items between two brackets.

use super::{RawValue, Scope};
use crate::read::{
    MAX_SYMBOLS,
    fault::Fault,
    tokens::{Gap, Token, TokenKind::*},
};

impl<'a> Scope<'a> {
    /// The list that opens at `open`.
    pub fn list(&mut self, open: Token<'a>) -> RawValue<'a> {
        if !open.is_open() {
            return RawValue::bad(Fault::NotAnItem, open);
        }
        if let Some(list) = self.lists.get(&open.index()) {
            return list.clone();
        }
        let list = self.read_list(open).unwrap_or_else(|bad| bad);
        self.lists.insert(open.index(), list.clone());
        list
    }

    /// What round brackets hold: a list, or a single item if they have no comma.
    pub(super) fn group(&mut self, open: Token<'a>) -> RawValue<'a> {
        let list = self.list(open);
        if list.len() == 1 && !open.after().prev().follows(Gap::COMMA) { list.item(0) } else { list }
    }

    /// Fails with the bad value that stands for the whole list.
    fn read_list(&mut self, open: Token<'a>) -> Result<RawValue<'a>, RawValue<'a>> {
        let (first, close) = (open.next(), open.partner().unwrap_or(open.source.end()));
        let odd = self.first_odd_item(first, close);
        if let Some(odd) = odd.filter(|&odd| first.count_to(odd) > MAX_SYMBOLS) {
            return Err(RawValue::bad(Fault::NotAnItem, odd));
        }
        let unclosed = close.is(End).then(|| RawValue::bad(Fault::Unclosed, open));
        let (mut items, mut at, mut count) = (Vec::new(), first, 0);
        // What stands before the second item must stand before every later one.
        let mut delimiter = Gap::empty();
        while at < close {
            let start = at;
            if odd.is_none() {
                at = at.next();
            } else if count > 2 * MAX_SYMBOLS {
                return Err(RawValue::bad(Fault::TooMuch, open));
            } else {
                let (item, end) = self.item(at)?;
                items.push(item);
                at = end;
            }
            if count == 1 {
                delimiter = start.gap() & Gap::DELIMITER;
            }
            if start.gap() & (Gap::DELIMITER | Gap::EMPTY_CELL) != delimiter || count > 0 && start.is_glued()
            {
                return Err(unclosed.unwrap_or(RawValue::bad(Fault::Separator, start)));
            }
            count += 1;
        }
        match unclosed {
            Some(unclosed) => Err(unclosed),
            None if close.follows(Gap::EMPTY_CELL) => Err(RawValue::bad(Fault::Separator, close)),
            // Rust's `[1; 5]` is five ones.
            None if count == 2 && delimiter == Gap::SEMICOLON => Err(RawValue::bad(Fault::Computed, first)),
            // A spreadsheet puts "10,000" in quotes.
            None if open.initial() == b'"'
                && let Some(number) = RawValue::grouped(first, close).filter(RawValue::is_sound) =>
            {
                Ok(number)
            }
            None if odd.is_none() => Ok(RawValue { at: open, ..RawValue::flat(first, close) }),
            None => Ok(RawValue::nested(open, items)),
        }
    }

    /// The first token that is not a whole item by itself. Words may go without quotes, if all of them do.
    fn first_odd_item(&self, first: Token<'a>, close: Token<'a>) -> Option<Token<'a>> {
        let is_bare = first.source.takes_words() && !first.is(Quoted);
        first.to(close).find(|&token| match token.kind() {
            Number => false,
            Quoted => is_bare,
            Word => !is_bare || self.has(token),
            _ => true,
        })
    }

    fn item(&mut self, at: Token<'a>) -> Result<(RawValue<'a>, Token<'a>), RawValue<'a>> {
        if at.is_close() {
            return Err(RawValue::bad(Fault::Unopened, at));
        }
        let (item, end) = self.expression(at);
        match item.fault() {
            _ if matches!(end.kind(), Colon | Assign) => Err(RawValue::bad(Fault::NotAList, end)),
            Some(Fault::Undeclared) => Err(RawValue::bad(Fault::NotAnItem, item.at)),
            Some(_) => Err(item),
            // A list in a variable could still change, unseen by its holder.
            None if item.is_list() && item.at < at => Err(RawValue::bad(Fault::Computed, at)),
            None => Ok((item, end)),
        }
    }
}
