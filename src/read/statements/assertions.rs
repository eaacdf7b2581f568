//! What the code around a call says that its answer should be.

use super::{Walk, callee};
use crate::read::{
    tokens::{Gap, Role, Token, TokenKind::*},
    values::{RawValue, syntax::continues},
    vocabulary::{CARRIERS, COMPARISONS, MATCHER_LEADS, MATCHERS, NEGATIONS, PRINTS},
};

impl<'a> Walk<'a> {
    /// Looks around the tokens from `start` to `end`, which give the answer of the call with this index.
    pub(super) fn find_expected(&mut self, call: usize, start: Token<'a>, end: Token<'a>) {
        let is_negated = self.is_in_call_of(0, NEGATIONS)
            || self.is_in_call_of(1, NEGATIONS)
            || end.to(end + 8).take_while(|at| !at.starts_statement()).any(|at| at.is_word("false"));
        if self.findings.calls[call].draft.expected.is_some() || is_negated || follows_operator(start) {
            return;
        }
        let expected = self.expected_before(start, end).or_else(|| self.expected_after(call, end));
        let draft = &mut self.findings.calls[call].draft;
        let is_looped = draft.slots.iter().any(|slot| slot.is_column);
        draft.expected =
            expected.filter(|value| if is_looped { value.item(0) } else { value.clone() }.fits_answer());
    }

    /// `assertEquals(7, …)` and `7 == …`
    fn expected_before(&self, start: Token<'a>, end: Token<'a>) -> Option<RawValue<'a>> {
        let (value, after) = self.previous.clone()?;
        let is_argument = after == start && start.follows(Gap::COMMA) && self.is_in_call_of(0, COMPARISONS);
        let is_operand = after.next() == start && after.is(Equal) && !follows_operator(value.at);
        ((is_argument || is_operand) && !continues(end) && value.fits_answer()).then_some(value)
    }

    /// Follows the answer outwards, to a comparison, a matcher or the end of its line.
    fn expected_after(&mut self, call: usize, mut at: Token<'a>) -> Option<RawValue<'a>> {
        let mut outwards = 0;
        for _ in 0..12 {
            match at.kind() {
                CloseRound if at.partner().is_some_and(makes_something_else) => return None,
                CloseRound => outwards += 1,
                _ if at.follows(Gap::COMMA) => {
                    // What is printed beside an answer may be any variable.
                    let is_result = !self.scope.has(at) || at.role() == Role::Expected;
                    let compares = self.is_in_call_of(outwards, COMPARISONS)
                        || self.is_in_call_of(outwards, PRINTS) && is_result;
                    return compares.then(|| self.result_at(at));
                }
                Dot => {}
                Word if at.is_word(MATCHER_LEADS) && (at + 2).is(CloseRound) => at = at + 2,
                Word if at.is_word(MATCHER_LEADS) => {}
                Word if at.is_word(MATCHERS) && at.is_near() => return Some(self.matched(at)),
                Equal | Arrow | Assign => return Some(self.result_at(at.next())),
                // Go has no assertions: `if got != 3 { … }`.
                Bang if at.next().is_glued_as(Assign) => {
                    let (value, end) = self.scope.expression(at + 2);
                    return (end.near_kind() == OpenCurly).then_some(value);
                }
                // C++'s `<< endl`.
                Less if at.next().is_glued_as(Less) => at = at.until(Gap::STATEMENT).prev(),
                // A comment may state the result, and a console prints it on the next line.
                _ if at.starts_line() => {
                    self.findings.calls[call].draft.comment = at.comment_before();
                    let (value, end) = self.scope.expression(at);
                    return (!at.is(Word) && end.starts_line()).then_some(value);
                }
                _ => return None,
            }
            at = at.next();
        }
        None
    }

    fn matched(&mut self, matcher: Token<'a>) -> RawValue<'a> {
        let next = matcher.next();
        if matcher.is_word("containsexactly") && next.next().is(Number) {
            return self.scope.list(next);
        }
        self.result_at(if next.is(OpenRound) { next.next() } else { next })
    }

    /// The value at `at` or, in a loop over several cases, the list of them all.
    fn result_at(&mut self, at: Token<'a>) -> RawValue<'a> {
        self.column_at(at).map_or_else(|| self.scope.expression(at).0, |(column, _)| column.list)
    }
}

/// Whether the operand at `start` is computed with or negated. To join or spread it is neither.
fn follows_operator(start: Token) -> bool {
    let at = start - (1..).find(|&steps| !(start - steps).is(OpenRound)).unwrap_or(1);
    let is_operator = match at.kind() {
        Plus | Operator | Star => !at.prev().is(Quoted) && !at.prev().is_open(),
        Bang => !(at.is_glued() && at.prev().is(Word)),
        kind => matches!(kind, Minus | Slash) || at.is_word("not"),
    };
    is_operator && !at.next().starts_statement()
}

/// Whether these brackets belong to a function such as `len`.
fn makes_something_else(open: Token) -> bool {
    let is_known = [CARRIERS, COMPARISONS, PRINTS].iter().any(|words| callee(open).is_word(words));
    open.is_glued() && callee(open).is(Word) && !is_known
}
