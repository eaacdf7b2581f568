//! The first pass: text to tokens.
//!
//! `letters` makes the punctuation plain, `lexer` cuts the tokens with the help of `marks` and `quotes`, and
//! `tabs` decides what each line's tabs mean. Every later pass looks at the text through [`Token`].

pub mod letters;
mod lexer;
mod marks;
pub mod names;
mod quotes;
mod tabs;
mod token;

use std::ops::Range;

pub use names::Role;
pub use token::{Gap, Token, TokenKind};

use super::fault::Refused;
use crate::{contract::Problem, read::Outline, value::Scalar};

/// A text with its tokens.
pub struct Source<'a> {
    pub problem: &'static Problem,
    pub text: &'a str,
    /// `text`, folded to plain punctuation.
    pub bytes: &'a [u8],
    /// The bytes of each comment, without its marks.
    pub comments: Vec<Range<usize>>,
    /// Whether all but the comments was blanked out of `bytes`.
    pub is_from_comments: bool,
    entries: Vec<StoredToken>,
}

/// How a token is stored.
#[derive(Clone, Copy)]
struct StoredToken {
    kind: TokenKind,
    gap: Gap,
    start: u32,
    end: u32,
    /// The index of the bracket that pairs with it, or else its own.
    partner: u32,
}

impl<'a> Source<'a> {
    /// The tokens in one `part` of `bytes`.
    pub fn new(
        problem: &'static Problem,
        text: &'a str,
        bytes: &'a [u8],
        part: Range<usize>,
    ) -> Refused<Self> {
        let mut source =
            Self { problem, text, bytes, comments: Vec::new(), is_from_comments: false, entries: Vec::new() };
        lexer::lex(&mut source, part)?;
        tabs::settle(&mut source);
        Ok(source)
    }

    /// The outline of the parameter at this place.
    pub fn outline(&self, param: usize) -> Outline {
        Outline::of(&self.problem.params[param])
    }

    pub fn answer(&self) -> Outline {
        Outline::of_type(self.problem.answer)
    }

    /// Whether a parameter has this outline.
    pub fn takes(&self, outline: Outline) -> bool {
        self.problem.params.iter().any(|param| Outline::of(param) == outline)
    }

    pub fn takes_words(&self) -> bool {
        self.problem.params.iter().any(|param| Outline::of(param).has_words())
    }

    pub fn takes_booleans(&self) -> bool {
        self.problem.params.iter().any(|param| param.kind.scalar == Scalar::Bool)
    }

    pub fn first(&self) -> Token<'_> {
        Token { source: self, index: 0 }
    }

    /// The place after the last token.
    pub fn end(&self) -> Token<'_> {
        Token { source: self, index: self.entries.len() }
    }

    /// The same text as bare items: tokens that touch become one word, and so does any punctuation.
    pub fn items(&self) -> Self {
        let mut entries: Vec<StoredToken> = Vec::new();
        for token in self.first().to(self.end()) {
            let mut entry = self.entries[token.index];
            // The first line of data may follow its label.
            if token.prev().is(TokenKind::Colon) && (token - 2).role() == Role::Input {
                entry.gap |= Gap::LINE;
            }
            match entries.last_mut() {
                Some(last) if entry.gap.is_empty() => (last.kind, last.end) = (TokenKind::Word, entry.end),
                _ if token.is_literal() => entries.push(entry),
                _ => entries.push(StoredToken { kind: TokenKind::Word, ..entry }),
            }
        }
        Self { entries, comments: Vec::new(), ..*self }
    }
}
