//! A place among the tokens, and the questions that every pass asks about it.

use std::{
    cmp::Ordering,
    ops::{Add, Range, Sub},
};

use TokenKind::*;
use logos::Logos;

use super::{Source, StoredToken, letters::FILLER};
use crate::read::fault::{Fault, Refusal};

#[derive(Logos, Clone, Copy, PartialEq)]
#[logos(utf8 = false)]
pub enum TokenKind {
    /// Stands before the first token and after the last.
    End,
    /// Anything that starts like a number. It is judged when its value is needed.
    #[regex(br"[0-9][0-9A-Za-z_\x7f]*((\.|'|[eE][+-]|( \x7f?)?\*\*( \x7f?)?)[0-9][0-9A-Za-z_\x7f]*)*")]
    Number,
    #[regex(br"[A-Za-z_$\x80-\xff][A-Za-z0-9_$\x7f-\xff]*")]
    Word,
    /// What lies between two quotes.
    Quoted,
    StrayQuote,
    /// [`Self::of_punctuation`] adds `=`.
    #[regex(br":=|<-")]
    Assign,
    #[regex(br"===?")]
    Equal,
    #[regex(br"(--?|==?)>")]
    Arrow,
    #[regex(br"([-+*/%&|^]|<<|>>>?|//|\*\*|&&|\|\||\?\?)=|\+\+|--")]
    Update,
    /// A sign, until its digits join it.
    Sign,
    OpenRound,
    OpenSquare,
    OpenCurly,
    CloseRound,
    CloseSquare,
    CloseCurly,
    /// [`Self::of_punctuation`] adds `.`.
    #[token(b"::")]
    Dot,
    Colon,
    Less,
    Greater,
    Bang,
    Question,
    Ampersand,
    At,
    Hash,
    Plus,
    Minus,
    Star,
    Slash,
    /// `%`, `^` or `~`
    Operator,
    /// The lexer looks around to judge any other byte, and a comment that would pass for Python's `//=`.
    #[regex(br"[\x00-\xff]|//=[=>]", priority = 0)]
    Other,
}

impl TokenKind {
    pub(super) fn of_punctuation(byte: u8) -> Self {
        match byte {
            b'=' => Assign,
            b'(' => OpenRound,
            b'[' => OpenSquare,
            b'{' => OpenCurly,
            b')' => CloseRound,
            b']' => CloseSquare,
            b'}' => CloseCurly,
            b'.' => Dot,
            b':' => Colon,
            b'<' => Less,
            b'>' => Greater,
            b'!' => Bang,
            b'?' | 0..=0x1f => Question,
            b'&' => Ampersand,
            b'@' => At,
            b'#' => Hash,
            b'+' => Plus,
            b'-' => Minus,
            b'*' => Star,
            b'/' => Slash,
            b'%' | b'^' | b'~' => Operator,
            _ => Other,
        }
    }

    /// The bracket that closes this one.
    pub(super) fn closer(self) -> Option<Self> {
        match self {
            OpenRound => Some(CloseRound),
            OpenSquare => Some(CloseSquare),
            OpenCurly => Some(CloseCurly),
            _ => None,
        }
    }
}

bitflags::bitflags! {
    /// What lies between a token and the one before it. Separators are no tokens of their own.
    #[derive(Clone, Copy, PartialEq)]
    pub struct Gap: u16 {
        const SPACE = 1;
        const COMMA = 1 << 1;
        const SEMICOLON = 1 << 2;
        const PIPE = 1 << 3;
        /// A tab in a row. In code, a tab is a space.
        const TAB = 1 << 4;
        const LINE = 1 << 5;
        /// An empty line.
        const BLANK = 1 << 6;
        /// A comma, semicolon or pipe came twice.
        const EMPTY_CELL = 1 << 7;
        /// A tab came twice, which may be an empty cell or only alignment.
        const TABS = 1 << 8;

        const DELIMITER = Self::COMMA.bits() | Self::SEMICOLON.bits() | Self::PIPE.bits();
        const CELL = Self::SEMICOLON.bits() | Self::PIPE.bits() | Self::TAB.bits();
        const STATEMENT = Self::SEMICOLON.bits() | Self::LINE.bits();
    }
}

/// A token of a text. A step past either end gives one of kind [`End`], so looking around needs no checks.
#[derive(Clone, Copy)]
pub struct Token<'a> {
    pub source: &'a Source<'a>,
    pub(super) index: usize,
}

/// Moving.
impl<'a> Token<'a> {
    pub fn next(self) -> Self {
        self + 1
    }

    pub fn prev(self) -> Self {
        self - 1
    }

    pub fn index(self) -> usize {
        self.index
    }

    /// The tokens from this one up to `end`.
    pub fn to(self, end: Self) -> impl Iterator<Item = Self> {
        (self.index..end.index).map(move |index| Self { index, ..self })
    }

    /// How many tokens lie from this one up to `end`.
    pub fn count_to(self, end: Self) -> usize {
        end.index.saturating_sub(self.index)
    }

    /// The other bracket of a pair.
    pub fn partner(self) -> Option<Self> {
        let index = self.entry()?.partner as usize;
        (index != self.index).then_some(Self { index, ..self })
    }

    /// The token after this one, or after the whole group that it opens.
    pub fn after(self) -> Self {
        if self.is_open() { self.partner().map_or(self.source.end(), Self::next) } else { self.next() }
    }

    /// The first later token that follows one of `gaps`, or the bracket that closes the group around this one.
    pub fn until(self, gaps: Gap) -> Self {
        let mut at = self.after();
        while !at.is(End) && !at.follows(gaps) && !at.is_close() {
            at = at.after();
        }
        at
    }

    /// The first token of the next line.
    pub fn next_line(self) -> Self {
        let mut at = self.next();
        while !at.starts_line() {
            at = at.next();
        }
        at
    }

    /// The first token of this line.
    pub fn line_start(mut self) -> Self {
        while !self.starts_line() {
            self = self.prev();
        }
        self
    }
}

/// What it is.
impl<'a> Token<'a> {
    fn entry(self) -> Option<&'a StoredToken> {
        self.source.entries.get(self.index)
    }

    pub fn kind(self) -> TokenKind {
        self.entry().map_or(End, |entry| entry.kind)
    }

    pub fn is(self, kind: TokenKind) -> bool {
        self.kind() == kind
    }

    pub fn is_literal(self) -> bool {
        matches!(self.kind(), Number | Quoted)
    }

    pub fn is_open(self) -> bool {
        matches!(self.kind(), OpenRound | OpenSquare | OpenCurly)
    }

    pub fn is_close(self) -> bool {
        matches!(self.kind(), CloseRound | CloseSquare | CloseCurly)
    }

    /// Whether it is three digits, hard against a comma and a short number.
    pub fn is_thousands(self) -> bool {
        self.gap() == Gap::COMMA
            && self.bytes().len() == 3
            && self.prev().is(Number)
            && self.prev().bytes().len() <= 3
    }

    pub fn span(self) -> Range<usize> {
        let end = self.source.text.len();
        self.entry().map_or(end..end, |entry| entry.start as usize..entry.end as usize)
    }

    /// Its text with plain punctuation.
    pub fn bytes(self) -> &'a [u8] {
        self.source.bytes.get(self.span()).unwrap_or_default()
    }

    /// Its text as it was written.
    pub fn written(self) -> &'a str {
        super::letters::characters(self.source.text, self.span())
    }

    /// Its first visible byte, or 0.
    pub fn initial(self) -> u8 {
        self.bytes().iter().copied().find(|&byte| byte > b' ' && byte != FILLER).unwrap_or(0)
    }

    pub fn refuse(self, fault: Fault) -> Refusal {
        Refusal::new(fault, self.span())
    }
}

/// What lies before it.
impl<'a> Token<'a> {
    pub fn gap(self) -> Gap {
        self.entry().map_or(Gap::LINE | Gap::BLANK, |entry| entry.gap)
    }

    /// Whether any of `gaps` lies before it.
    pub fn follows(self, gaps: Gap) -> bool {
        self.gap().intersects(gaps)
    }

    pub fn starts_line(self) -> bool {
        self.follows(Gap::LINE)
    }

    pub fn starts_statement(self) -> bool {
        self.follows(Gap::STATEMENT)
    }

    /// Whether nothing at all parts it from the token before.
    pub fn is_glued(self) -> bool {
        self.gap().is_empty()
    }

    pub fn is_glued_as(self, kind: TokenKind) -> bool {
        self.is_glued() && self.is(kind)
    }

    /// Whether at most spaces part it from the token before.
    pub fn is_near(self) -> bool {
        !self.follows(!Gap::SPACE)
    }

    /// Its kind if it is near, or else [`End`].
    pub fn near_kind(self) -> TokenKind {
        if self.is_near() { self.kind() } else { End }
    }

    /// The kind of the token before it if they are near, or else [`End`].
    pub fn kind_before(self) -> TokenKind {
        if self.is_near() { self.prev().kind() } else { End }
    }

    /// The bytes between the token before and this one.
    pub fn gap_bytes(self) -> &'a [u8] {
        let start = if self.index == 0 { 0 } else { self.prev().span().end };
        self.source.bytes.get(start..self.span().start).unwrap_or_default()
    }

    /// The comment at the end of the previous token's line, if that line ends before this token.
    pub fn comment_before(self) -> Option<Range<usize>> {
        let (from, comments) = (self.prev().span().start, &self.source.comments);
        let comment = comments.get(comments.partition_point(|comment| comment.start <= from))?;
        let is_beside =
            comment.start < self.span().start && !self.source.bytes[from..comment.start].contains(&b'\n');
        is_beside.then(|| comment.clone())
    }
}

impl Add<usize> for Token<'_> {
    type Output = Self;

    fn add(self, steps: usize) -> Self {
        Self { index: self.index.wrapping_add(steps), ..self }
    }
}

impl Sub<usize> for Token<'_> {
    type Output = Self;

    fn sub(self, steps: usize) -> Self {
        Self { index: self.index.wrapping_sub(steps), ..self }
    }
}

impl PartialEq for Token<'_> {
    fn eq(&self, other: &Self) -> bool {
        self.index == other.index
    }
}

impl Eq for Token<'_> {}

impl PartialOrd for Token<'_> {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl Ord for Token<'_> {
    fn cmp(&self, other: &Self) -> Ordering {
        self.index.cmp(&other.index)
    }
}
