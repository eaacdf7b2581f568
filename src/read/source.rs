//! A text with its tokens, and the questions that every stage asks about them.

use std::ops::Range;

use super::letters::spell;
use crate::{input::Kind, problems::Problem};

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
}

impl<'a> Source<'a> {
    pub fn new(problem: &'static Problem, text: &'a str, bytes: &'a [u8]) -> Self {
        Self { problem, text, bytes, tokens: Vec::new(), comments: Vec::new() }
    }

    pub fn takes(&self, kind: Kind) -> bool {
        self.problem.params.iter().any(|param| param.kind == kind)
    }

    pub fn len(&self) -> usize {
        self.tokens.len()
    }

    pub fn kind(&self, at: usize) -> u8 {
        self.tokens.get(at).map_or(kind::END, |token| token.kind)
    }

    /// The kind of the token before `at`, if only spaces lie between them.
    pub fn kind_before(&self, at: usize) -> u8 {
        if self.has(at, !gap::SPACE) { kind::END } else { self.kind(at.wrapping_sub(1)) }
    }

    /// The kind of the token at `at`, if only spaces lie before it.
    pub fn kind_next(&self, at: usize) -> u8 {
        if self.has(at, !gap::SPACE) { kind::END } else { self.kind(at) }
    }

    pub fn gap(&self, at: usize) -> u16 {
        self.tokens.get(at).map_or(gap::LINE | gap::BLANK, |token| token.gap)
    }

    pub fn has(&self, at: usize, flags: u16) -> bool {
        self.gap(at) & flags != 0
    }

    /// Whether the token is of this kind and touches the one before it.
    pub fn touches(&self, at: usize, kind: u8) -> bool {
        self.gap(at) == 0 && self.kind(at) == kind
    }

    pub fn offset(&self, at: usize) -> usize {
        self.tokens.get(at).map_or(self.text.len(), |token| token.start as usize)
    }

    pub fn is_open(&self, at: usize) -> bool {
        matches!(self.kind(at), b'(' | b'[' | b'{')
    }

    pub fn is_close(&self, at: usize) -> bool {
        matches!(self.kind(at), b')' | b']' | b'}')
    }

    pub fn partner(&self, bracket: usize) -> Option<usize> {
        self.tokens
            .get(bracket)
            .filter(|token| token.reach != Token::UNPAIRED)
            .map(|token| token.reach as usize)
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
            at += 1;
        }
        at
    }

    pub fn span(&self, at: usize) -> Range<usize> {
        let start = self.offset(at);
        match self.tokens.get(at) {
            None => start..start,
            Some(Token { kind: b'(' | b')' | b'[' | b']' | b'{' | b'}', .. }) => start..start + 1,
            Some(token) => start..token.reach as usize,
        }
    }

    pub fn folded(&self, at: usize) -> &'a [u8] {
        &self.bytes[self.span(at)]
    }

    /// The token as it was written.
    pub fn raw(&self, at: usize) -> &'a str {
        let span = self.span(at);
        &self.text[self.text.floor_char_boundary(span.start)..self.text.ceil_char_boundary(span.end)]
    }

    /// A name in lower case and without separators, so that `roomNumber` equals `ROOM_NUMBER`.
    pub fn key(&self, at: usize) -> String {
        let mut key = String::new();
        if matches!(self.kind(at), kind::WORD | kind::QUOTED) && self.span(at).len() <= 120 {
            for letter in spell(self.raw(at)).unwrap_or_default().chars() {
                if !matches!(letter, '_' | '-' | ' ' | '*' | '$') {
                    key.push(letter.to_ascii_lowercase());
                }
            }
        }
        key
    }

    /// Whether the token is a word that matches one of `words`. See [`super::names::listed`].
    pub fn is_word(&self, at: usize, words: &str) -> bool {
        self.kind(at) == kind::WORD && super::names::listed(&self.key(at), words)
    }
}
