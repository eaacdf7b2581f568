//! A text with its tokens, and the questions that every stage asks about them.
//!
//! The questions are asked in hundreds of places, so inlining them would weigh on the player.

use std::{cell::Cell, ops::Range};

use super::{letters::spell, names::plain_name, value::Value};
use crate::{
    contract::Problem,
    value::{Kind, Param},
};

/// Token kinds. Any other punctuation is its own byte.
pub mod kind {
    pub const END: u8 = 0;
    pub const NUMBER: u8 = 1;
    pub const WORD: u8 = 2;
    /// What lies between two quotes.
    pub const QUOTED: u8 = 3;
    pub const STRAY_QUOTE: u8 = 4;
    /// `==`
    pub const EQUAL: u8 = 5;
    /// `->` or `=>`
    pub const ARROW: u8 = 6;
    /// `+=`, `++` and the like.
    pub const UPDATE: u8 = 7;
    /// A sign, until its digits join it.
    pub const SIGN: u8 = 8;
}

/// What lies between a token and the one before it.
pub mod gap {
    pub const SPACE: u16 = 1;
    pub const COMMA: u16 = 1 << 1;
    pub const SEMICOLON: u16 = 1 << 2;
    pub const PIPE: u16 = 1 << 3;
    pub const TAB: u16 = 1 << 4;
    pub const LINE: u16 = 1 << 5;
    /// An empty line.
    pub const BLANK: u16 = 1 << 6;
    /// A comma, semicolon or pipe came twice.
    pub const EMPTY_CELL: u16 = 1 << 7;
    /// A tab came twice, which may be an empty cell or only alignment.
    pub const TABS: u16 = 1 << 8;

    pub const BLANKS: u16 = SPACE | TAB | TABS;
    pub const DELIMITER: u16 = COMMA | SEMICOLON | PIPE;
    pub const CELL: u16 = SEMICOLON | PIPE | TAB;
    pub const STATEMENT: u16 = SEMICOLON | LINE;
}

/// Twelve bytes, since a text may hold millions.
#[derive(Clone, Copy)]
pub struct Token {
    pub start: u32,
    /// The byte after the token or, for a bracket, the index of its partner.
    pub reach: u32,
    pub gap: u16,
    pub kind: u8,
}

impl Token {
    pub const UNPAIRED: u32 = u32::MAX;
}

pub struct Source<'a> {
    pub problem: &'static Problem,
    pub text: &'a str,
    /// `text`, folded to plain punctuation.
    pub bytes: &'a [u8],
    pub tokens: Vec<Token>,
    /// The bytes of each comment, without its marks.
    pub comments: Vec<Range<usize>>,
    /// The items of every nested list.
    pub kept: Cell<Vec<Value>>,
    /// Stands for every token past the last.
    end: Token,
}

impl<'a> Source<'a> {
    #[inline(never)]
    pub fn new(problem: &'static Problem, text: &'a str, bytes: &'a [u8]) -> Self {
        let end = Token {
            start: text.len() as u32,
            reach: text.len() as u32,
            gap: gap::LINE | gap::BLANK,
            kind: kind::END,
        };
        Self { problem, text, bytes, tokens: Vec::new(), comments: Vec::new(), kept: Cell::default(), end }
    }

    #[inline(never)]
    pub fn param(&self, index: usize) -> &'static Param {
        &self.problem.params[index]
    }

    pub fn token(&self, at: usize) -> &Token {
        self.tokens.get(at).unwrap_or(&self.end)
    }

    pub fn takes(&self, kind: Kind) -> bool {
        self.problem.params.iter().any(|param| param.kind == kind)
    }

    pub fn len(&self) -> usize {
        self.tokens.len()
    }

    #[inline(never)]
    pub fn kind(&self, at: usize) -> u8 {
        self.token(at).kind
    }

    /// The kind of the token before `at`, if only spaces lie between them.
    #[inline(never)]
    pub fn kind_before(&self, at: usize) -> u8 {
        if self.has(at, !gap::SPACE) { kind::END } else { self.kind(at.wrapping_sub(1)) }
    }

    /// The kind of the token at `at`, if only spaces lie before it.
    #[inline(never)]
    pub fn kind_next(&self, at: usize) -> u8 {
        if self.has(at, !gap::SPACE) { kind::END } else { self.kind(at) }
    }

    /// The kind of the token at `at`, if only spaces and tabs lie before the token at `later`. Code may be
    /// lined up with tabs, which elsewhere end a cell.
    #[inline(never)]
    pub fn kind_beside(&self, at: usize, later: usize) -> u8 {
        if self.has(later, !gap::BLANKS) { kind::END } else { self.kind(at) }
    }

    #[inline(never)]
    pub fn gap(&self, at: usize) -> u16 {
        self.token(at).gap
    }

    #[inline(never)]
    pub fn has(&self, at: usize, flags: u16) -> bool {
        self.gap(at) & flags != 0
    }

    /// Whether the token is of this kind and touches the one before it.
    #[inline(never)]
    pub fn touches(&self, at: usize, kind: u8) -> bool {
        self.gap(at) == 0 && self.kind(at) == kind
    }

    #[inline(never)]
    pub fn offset(&self, at: usize) -> usize {
        self.token(at).start as usize
    }

    #[inline(never)]
    pub fn is_open(&self, at: usize) -> bool {
        matches!(self.kind(at), b'(' | b'[' | b'{')
    }

    #[inline(never)]
    pub fn is_close(&self, at: usize) -> bool {
        matches!(self.kind(at), b')' | b']' | b'}')
    }

    #[inline(never)]
    pub fn partner(&self, bracket: usize) -> Option<usize> {
        self.tokens
            .get(bracket)
            .map(|token| token.reach)
            .filter(|&reach| reach != Token::UNPAIRED)
            .map(|reach| reach as usize)
    }

    /// The token after this one, or after the whole group that it opens.
    pub fn after(&self, at: usize) -> usize {
        if self.is_open(at) {
            self.partner(at).map_or(self.len().max(at + 1), |close| close + 1)
        } else {
            at + 1
        }
    }

    /// The first token after `at` with one of `flags`, or the bracket that closes the group around it.
    pub fn until(&self, mut at: usize, flags: u16) -> usize {
        at = self.after(at);
        while at < self.len() && !self.has(at, flags) && !self.is_close(at) {
            at = self.after(at);
        }
        at
    }

    /// The first token of the next line.
    pub fn next_line(&self, mut at: usize) -> usize {
        at += 1;
        while !self.has(at, gap::LINE) {
            at = self.last_alike(at) + 1;
        }
        at
    }

    /// The last of the numbers that follow the token `at`, each with the same gap as it. A long list is one
    /// such run, which a loop can judge by its first token.
    pub fn last_alike(&self, mut at: usize) -> usize {
        let gap = self.gap(at);
        while let Some(next) = self.tokens.get(at + 1)
            && next.kind == kind::NUMBER
            && next.gap == gap
        {
            at += 1;
        }
        at
    }

    #[inline(never)]
    pub fn span(&self, at: usize) -> Range<usize> {
        let Token { start, reach, .. } = *self.token(at);
        let end = if self.is_open(at) || self.is_close(at) { start + 1 } else { reach };
        start as usize..end as usize
    }

    #[inline(never)]
    pub fn folded(&self, at: usize) -> &'a [u8] {
        self.bytes_in(self.span(at))
    }

    #[inline(never)]
    pub fn bytes_in(&self, range: Range<usize>) -> &'a [u8] {
        self.bytes.get(range).unwrap_or_default()
    }

    /// The token as it was written.
    pub fn raw(&self, at: usize) -> &'a str {
        self.text_in(self.span(at))
    }

    /// The whole characters that a range of bytes touches. Indexing would bring in Unicode tables for its panic.
    pub fn text_in(&self, Range { mut start, mut end }: Range<usize>) -> &'a str {
        let is_inside = |at| matches!(self.text.as_bytes().get(at), Some(0x80..0xc0));
        while is_inside(start) {
            start -= 1;
        }
        while is_inside(end) {
            end += 1;
        }
        self.text.get(start..end).unwrap_or_default()
    }

    /// A name in lower case and without separators, so that `roomNumber` equals `ROOM_NUMBER`.
    pub fn key(&self, at: usize) -> Vec<u8> {
        let is_name = matches!(self.kind(at), kind::WORD | kind::QUOTED) && self.folded(at).len() <= 120;
        plain_name(spell(if is_name { self.raw(at) } else { "" }).unwrap_or_default().as_bytes())
    }

    /// Whether the token is a word that matches one of `words`. See [`super::names::listed`].
    pub fn is_word(&self, at: usize, words: &str) -> bool {
        self.kind(at) == kind::WORD && super::names::listed(&self.key(at), words)
    }
}
