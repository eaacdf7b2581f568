//! Loops. Their variables look into a list, so they can change its rows, or feed the solution its items.

use super::{
    Walk,
    changes::{REACH, expression_end},
    definitions::after_indented,
};
use crate::read::{
    fault::Fault,
    tokens::{Gap, Token, TokenKind::*},
    values::{Binding, CaseColumn, RawValue, spelling, syntax::continues},
    vocabulary::CONTROLS,
};

impl<'a> Walk<'a> {
    /// Notes a word that starts a condition or a loop. Python's `if __name__` always runs.
    pub(super) fn note_control(&mut self, at: Token<'a>) {
        if at >= self.conditional.end && at.is_word(CONTROLS) && !at.next().is_word("name") {
            self.conditional = at..after_indented(at);
        }
    }

    /// A comprehension uses its names before it binds them.
    pub(super) fn bind_comprehension(&mut self, open: Token<'a>) {
        let mut at = open.next();
        while matches!(open.kind(), OpenRound | OpenSquare)
            && !at.is(End)
            && !at.is_close()
            && !at.follows(Gap::DELIMITER)
        {
            self.bind_loop(at);
            at = at.after();
        }
    }

    /// Binds the names of a `for … in`, `for (… of …)` or `for (… : …)`.
    pub(super) fn bind_loop(&mut self, at: Token<'a>) -> Option<()> {
        if !at.is_word("for foreach") {
            return None;
        }
        let mut head = at.next().to(at + REACH).take_while(|token| !token.starts_statement());
        let link = head.find(|token| token.is(Colon) || token.is_word("in of"))?;
        let is_name = |token: &Token| {
            token.is(Word)
                && (token.next() == link || token.next().follows(Gap::COMMA) || token.next().is_close())
        };
        let names: Vec<Token> = at.next().to(link).filter(is_name).collect();
        let (start, mut lists) = (link.next(), Vec::new());
        self.looped_lists(start, &mut lists);
        if lists.len() != names.len() {
            lists.clear();
        }
        for (index, &name) in names.iter().enumerate() {
            let list = lists.get(index).cloned().flatten();
            let column = list.map(|list| CaseColumn { list, counter: spelling(names[0]) });
            self.bind_item(name, start, expression_end(start), column);
        }
        Some(())
    }

    /// Makes `name` stand for each item of what the tokens from `start` to `end` give.
    fn bind_item(
        &mut self,
        name: Token<'a>,
        start: Token<'a>,
        end: Token<'a>,
        column: Option<CaseColumn<'a>>,
    ) {
        let (linked, levels) = self.held(name, start, end);
        let levels =
            column.as_ref().map_or(levels, |column| levels.max(column.list.depth())).saturating_sub(1);
        let linked = if levels > 0 { linked } else { Vec::new() };
        let item = Binding::new(name, RawValue::bad(Fault::Computed, name));
        self.scope.declare(Binding { levels, linked, column, ..item });
    }

    /// Adds the list that each of a loop's names runs through, for the expression at `at`.
    fn looped_lists(&mut self, at: Token<'a>, lists: &mut Vec<Option<RawValue<'a>>>) {
        let open = at.next();
        if open.is(OpenRound) && at.is_word("enumerate") {
            lists.push(None);
            self.looped_lists(open.next(), lists);
        } else if open.is(OpenRound) && at.is_word("zip") {
            let mut argument = open.next();
            while !argument.is_close() && !argument.is(End) {
                self.looped_lists(argument, lists);
                argument = argument.until(Gap::COMMA);
            }
        } else {
            let (list, end) = self.scope.expression(at);
            lists.push((list.is_list() || self.scope.has(at) && !continues(end)).then_some(list));
        }
    }

    /// Binds `row` in `board.forEach(row => …)`, and tells whether the callback at `first` has that form.
    pub(super) fn bind_callback(&mut self, first: Token<'a>, list: Token<'a>) -> bool {
        let name = if first.is(OpenRound) { first.next() } else { first };
        // A third parameter would be the list itself.
        let is_arrow = first.after().is(Arrow) && first.after() <= first + 4;
        if is_arrow && name.is(Word) {
            self.bind_item(name, list, list.next(), None);
        }
        is_arrow
    }

    /// The list behind an argument such as `k` in `for k in ks`, or `ks[i]` in a loop, and the token after it.
    pub(super) fn column_at(&self, at: Token<'a>) -> Option<(CaseColumn<'a>, Token<'a>)> {
        let variable = |name| self.scope.find(name).map(|index| &self.scope.variables[index]);
        let (Binding { value, column, .. }, index) = (variable(at)?, at + 2);
        let is_indexed = value.is_list() && at.next().is_glued_as(OpenSquare) && at.next().after() == at + 4;
        let is_counter = index.is(Word)
            && self.conditional.contains(&index)
            && variable(index).is_none_or(|index| !index.value.is_sound() && index.column.is_none());
        let (column, end) = match column {
            Some(column) => (column.clone(), at.next()),
            None if is_indexed && is_counter => {
                (CaseColumn { list: value.clone(), counter: spelling(index) }, at + 4)
            }
            None => return None,
        };
        (!continues(end)).then_some((column, end))
    }
}
