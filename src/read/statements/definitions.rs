//! Definitions of functions. The body of one that takes the input is skipped, and a test's is read.

use super::{Walk, callee};
use crate::read::{
    fault::Fault,
    tokens::{Gap, Token, TokenKind::*},
    values::{Binding, RawValue},
    vocabulary::{BLOCK_HEADS, DEFINERS, VISITORS},
};

impl<'a> Walk<'a> {
    /// A definition whose parameters open at `open`.
    pub(super) fn definition(&mut self, open: Token<'a>) -> Option<Token<'a>> {
        let (name, close) = (callee(open), open.partner()?);
        if close > open + 60 || name.is_word(BLOCK_HEADS) {
            return None;
        }
        let has_keyword = name.is_word("function") || name.is_near() && name.prev().is_word(DEFINERS);
        let block = block_after(close);
        let is_lambda = close.next().is(Arrow) && !name.is(Word);
        let is_signature = (block.is_some() || is_lambda) && !open.to(close).any(Token::is_literal);
        if !has_keyword && !is_signature {
            return None;
        }
        self.findings.is_code = true;
        if block.is_none() && name.prev().is_word("def") {
            self.blocks.push((open..after_indented(open), Vec::new()));
        }
        let next = match block {
            _ if name.is_word("main") || !self.takes_input(name, open, close) => {
                block.unwrap_or(close.next())
            }
            Some(block) if block.partner().is_some() => block.after(),
            _ if is_lambda => close.next().until(Gap::STATEMENT | Gap::COMMA),
            _ => after_indented(open),
        };
        // A callback runs at once, and may change the list that it visits.
        self.watched = if name.prev().is_word(VISITORS) { close } else { next };
        Some(next)
    }

    /// A block may or may not have run, so after it an outer name that it assigned to has no known value.
    pub(super) fn leave_blocks(&mut self, at: Token<'a>) {
        while let Some((_, names)) = self.blocks.pop_if(|(block, _)| block.end <= at) {
            for name in names {
                self.scope.declare(Binding::new(name, RawValue::bad(Fault::Changed, name)));
            }
        }
    }

    fn takes_input(&self, name: Token, open: Token, close: Token) -> bool {
        // What a framework hands a test is no input, as in `TestSolution(t *testing.T)` and `TEST(Suite, Name)`.
        let is_test = name.is_word("test*") && name.bytes() != b"test";
        open.next().to(close).any(|at| {
            self.scope.has(at)
                || !is_test
                    && (name.is_word("*sol*") || at.follows(Gap::COMMA) || at.is(Word) && at.names_param())
        })
    }
}

/// The `{` that follows the parameters, past a return type.
fn block_after(close: Token) -> Option<Token> {
    let mut at = close.next();
    while at < close + 16
        && matches!(at.near_kind(), Word | Arrow | Colon | Less | Greater | OpenSquare | CloseSquare | Dot)
    {
        at = at.next();
    }
    (at.is(OpenCurly) && !at.follows(Gap::DELIMITER)).then_some(at)
}

/// The first line after the one at `at` that is indented no further.
pub(super) fn after_indented(at: Token) -> Token {
    let indent = |line: Token| {
        let before = &line.source.bytes[..line.span().start - usize::from(line.is(Quoted))];
        before.iter().rev().take_while(|byte| !matches!(byte, b'\n' | b'\r')).count()
    };
    let (depth, mut next) = (indent(at.line_start()), at.next_line());
    while !next.is(End) && (indent(next) > depth || matches!(next.kind(), OpenCurly | CloseRound)) {
        next = next.next_line();
    }
    next
}
