//! A value as nine languages write it: a literal or a variable, perhaps behind its type or a constructor.

use super::{
    RawValue, Scope,
    syntax::{after_conversion, after_generics, after_prefixes, continues, with_sizes},
};
use crate::read::{
    fault::Fault,
    tokens::{Token, TokenKind::*},
    vocabulary::{ATOM_WRAPPERS, BOOLEANS, LIST_MAKERS, LIST_WRAPPERS, RESULT_WRAPPERS},
};

impl<'a> Scope<'a> {
    /// The value that starts at `at`, and the token after it.
    pub fn expression(&mut self, at: Token<'a>) -> (RawValue<'a>, Token<'a>) {
        let (value, mut end) = self.operand(at);
        if !value.is_sound() {
            return (value, end);
        }
        while let Some(next) = after_conversion(end) {
            end = next;
        }
        (if continues(end) { RawValue::bad(Fault::Computed, end) } else { value }, end)
    }

    fn operand(&mut self, start: Token<'a>) -> (RawValue<'a>, Token<'a>) {
        let at = after_prefixes(start);
        match at.kind() {
            Number | Quoted => (RawValue::atom(at), at.next()),
            Word if at.is_word(BOOLEANS) && at.source.takes_booleans() => (RawValue::atom(at), at.next()),
            Word => {
                let (value, end) = self.named_operand(at, at > start);
                // Go's `[3]int{…}` has its size in front.
                (with_sizes(value, start), end)
            }
            OpenSquare if is_spread_copy(at) => (self.operand(at + 4).0, at.after()),
            OpenRound => (self.group(at), at.after()),
            OpenSquare | OpenCurly => (self.list(at), at.after()),
            StrayQuote => (RawValue::bad(Fault::Unclosed, at), at.next()),
            _ => (RawValue::bad(Fault::NotAnItem, at), at.next()),
        }
    }

    /// An operand that starts with a word. `is_prefixed` says that `new` or the like came before it.
    fn named_operand(&mut self, start: Token<'a>, is_prefixed: bool) -> (RawValue<'a>, Token<'a>) {
        let name = last_of_path(start);
        let type_end = after_generics(name.next());
        if type_end.is_glued_as(Bang) && name.is_word("vec") {
            return (self.list(type_end.next()), type_end.next().after());
        }
        let mut body = type_end;
        while body.near_kind() == OpenSquare && body.after() <= body + 4 && body < type_end + 9 {
            body = body.after();
        }
        let is_type = is_prefixed
            || body > name.next()
            || body.is_glued() && name.is_word(if body.is(OpenCurly) { "vector args" } else { "new" });
        if is_type {
            // C# may call the constructor first: `new List<int>() { … }`.
            if body.is(OpenRound) && body.after() == body + 2 && body.after().is(OpenCurly) {
                body = body.after();
            }
            // Go may describe a table's rows in place.
            if name.is_word("struct") {
                body = body.after();
            }
            if body.is(OpenCurly) && !name.is_word("*set") {
                return (with_sizes(self.list(body), type_end), body.after());
            }
        }
        if type_end.near_kind() == OpenRound && (type_end.is_glued() || is_type || name.is_word(LIST_MAKERS))
        {
            return (self.constructed(start, name, type_end), type_end.after());
        }
        if start.next().is_glued_as(Quoted) && start.is_word("r") {
            return (RawValue::atom(start.next()), start + 2);
        }
        let is_own = name == start || name == start + 2 && start.is_word("self this");
        let value = match self.find(name) {
            Some(index) if is_own => self.variables[index].value.clone(),
            _ => RawValue::bad(if is_prefixed { Fault::Computed } else { Fault::Undeclared }, name),
        };
        (value, name.next())
    }

    /// What a call gives, if it only makes a list or hands back its argument.
    fn constructed(&mut self, start: Token<'a>, name: Token<'a>, open: Token<'a>) -> RawValue<'a> {
        if name.is_word(LIST_MAKERS) && !start.is_word("*set") {
            return self.list(open);
        }
        let wraps_any = name.is_word(RESULT_WRAPPERS);
        let (wraps_list, wraps_atom) = (name.is_word(LIST_WRAPPERS), name.is_word(ATOM_WRAPPERS));
        if wraps_any || wraps_list || wraps_atom {
            let (inner, end) = self.expression(open.next());
            let is_kept = wraps_any || wraps_list && inner.is_list() || wraps_atom && inner.is_atom();
            if is_kept && open.partner() == Some(end) {
                return inner;
            }
        }
        RawValue::bad(Fault::Computed, name)
    }
}

/// JavaScript's `[...stones]`.
fn is_spread_copy(open: Token) -> bool {
    open.after() == open + 6
        && open.source.bytes.get(open.span().start..(open + 4).span().start) == Some(b"[...")
}

/// The last name of `np.array` or `std::vector`.
fn last_of_path(start: Token) -> Token {
    let mut name = start;
    while name.next().is_glued_as(Dot)
        && (name + 2).is_glued_as(Word)
        && name < start + 8
        && after_conversion(name.next()).is_none()
    {
        name = name + 2;
    }
    name
}
