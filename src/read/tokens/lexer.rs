//! Cuts folded text into tokens. Separators become the next token's gap, and comments are set aside.

use std::ops::Range;

use logos::Logos;

use super::{
    Gap, Source, StoredToken,
    TokenKind::{self, *},
    letters::FILLER,
    marks::Marks,
    quotes::Quotes,
};
use crate::read::{
    MAX_DEPTH, MAX_PASSED, MAX_SYMBOLS, MAX_VALUES,
    fault::{Fault, Refusal, Refused},
};

/// Each method that takes something returns the byte at which lexing goes on.
pub(super) struct Lexer<'s, 'a> {
    pub source: &'s mut Source<'a>,
    /// The text up to the end of what is lexed.
    pub bytes: &'a [u8],
    /// What has come since the last token.
    pub gap: Gap,
    /// The brackets that are still open.
    open: Vec<usize>,
    symbols: usize,
    /// The first limit that the text passed.
    refusal: Option<Refusal>,
    pub marks: Marks,
    pub quotes: Quotes,
}

pub fn lex(source: &mut Source, part: Range<usize>) -> Refused<()> {
    let bytes = &source.bytes[..part.end];
    let mut lexer = Lexer {
        source,
        bytes,
        gap: Gap::LINE | Gap::BLANK,
        open: Vec::new(),
        symbols: 0,
        refusal: None,
        marks: Marks::default(),
        quotes: Quotes::default(),
    };
    let (mut at, mut passed) = (part.start, 0);
    while at < part.end && lexer.refusal.is_none() {
        let tokens = lexer.source.entries.len();
        let next = lexer.take(at);
        if lexer.source.entries.len() == tokens && (bytes[at] == b'`' || separator(bytes[at]).is_none()) {
            passed += 1;
            if passed > MAX_PASSED {
                lexer.refuse(Fault::TooMuch, at);
            }
        }
        at = next;
    }
    lexer.refusal.map_or(Ok(()), Err)
}

fn separator(byte: u8) -> Option<Gap> {
    Some(match byte {
        b' ' | b'`' | 0x0b | 0x0c | 0x1a => Gap::SPACE,
        b'\n' | b'\r' => Gap::LINE,
        b',' => Gap::COMMA,
        b';' => Gap::SEMICOLON,
        b'|' => Gap::PIPE,
        b'\t' => Gap::TAB,
        FILLER => Gap::empty(),
        _ => return None,
    })
}

/// Looking around.
impl<'a> Lexer<'_, 'a> {
    /// The byte at `at`. Past the end, every line is empty.
    pub fn byte(&self, at: usize) -> u8 {
        self.bytes.get(at).copied().unwrap_or(b'\n')
    }

    pub fn rest(&self, at: usize) -> &'a [u8] {
        self.bytes.get(at..).unwrap_or_default()
    }

    pub fn rest_of_line(&self, at: usize) -> &'a [u8] {
        self.rest(at).split(|byte| matches!(byte, b'\n' | b'\r')).next().unwrap_or_default()
    }

    /// The first byte from `at` that is not in `set`.
    pub fn skip(&self, at: usize, set: &[u8]) -> usize {
        at + self.rest(at).iter().take_while(|byte| set.contains(byte)).count()
    }

    /// How many times `byte` repeats from `at`, up to `limit`.
    pub fn repeats(&self, at: usize, byte: u8, limit: usize) -> usize {
        self.rest(at).iter().take(limit).take_while(|&&next| next == byte).count()
    }

    pub fn depth(&self) -> usize {
        self.open.len()
    }

    pub fn last_kind(&self) -> TokenKind {
        self.source.end().prev().kind()
    }

    /// The byte at `at` before it was folded.
    pub fn written(&self, at: usize) -> u8 {
        self.source.text.as_bytes()[at]
    }
}

/// Taking.
impl Lexer<'_, '_> {
    fn take(&mut self, start: usize) -> usize {
        let mut kinds = TokenKind::lexer(self.rest(start));
        let kind = kinds.next().and_then(Result::ok).unwrap_or(Other);
        let end = start + kinds.span().end;
        match kind {
            Word if self.opens_template_cell(start) => self.space(start + 2),
            Word => self.push(Word, start..self.spaced_name(start).unwrap_or(end)),
            Other => self.punctuation(start),
            _ => self.push(kind, start..end),
        }
    }

    /// The end of a cell or a label that has a parameter's name as two words, such as `Room Number`.
    fn spaced_name(&self, start: usize) -> Option<usize> {
        let after = |at: usize, word: &str| {
            self.rest(at).get(..word.len())?.eq_ignore_ascii_case(word.as_bytes()).then_some(at + word.len())
        };
        self.source.problem.params.iter().find_map(|param| {
            let (first, second) = param.name.split_once('_')?;
            let end = after(self.skip(after(start, first)?, &[b' ', b'-', FILLER]), second)?;
            let end = after(end, "s").unwrap_or(end);
            b",;|\t\r\n:=*".contains(&self.byte(self.skip(end, &[b' ', FILLER]))).then_some(end)
        })
    }

    fn punctuation(&mut self, at: usize) -> usize {
        let byte = self.byte(at);
        if let Some(next) = self.template_end(at).or_else(|| self.fence(at)) {
            return next;
        }
        if separator(byte).is_some() {
            return self.separators(at);
        }
        if let Some(next) = self.mark(at) {
            return next;
        }
        match byte {
            b'"' | b'\'' => self.quote(at),
            b'-' | b'+' if self.is_sign(at) => self.push(Sign, at..at + 1),
            // A star may be a letter of a word.
            b'*' if self.source.takes_words() => self.push(Word, at..self.skip(at, &[b'*', FILLER])),
            _ => self.push(TokenKind::of_punctuation(byte), at..at + 1),
        }
    }

    fn is_sign(&self, at: usize) -> bool {
        let follows_operand = self.gap.is_empty()
            && matches!(self.last_kind(), Number | Word | Quoted | CloseRound | CloseSquare | CloseCurly);
        !follows_operand && self.byte(self.skip(at + 1, &[FILLER])).is_ascii_digit()
    }

    /// Takes a run of separators. They count towards no limit, so a text may hold 64 MB of them.
    fn separators(&mut self, start: usize) -> usize {
        let mut at = start;
        while let Some(gap) = self.bytes.get(at).and_then(|&byte| separator(byte)) {
            match &self.bytes[at..] {
                [b'|', b'=', ..] | [b'|', b'|', b'=', ..] | [b'`', b'`', b'`', ..] | [b'`', b'(', ..]
                    if at > start =>
                {
                    break;
                }
                [b'\r', b'\n', ..] => at += 1,
                [b',' | b';' | b'|' | b'`', ..] => self.marks.count(),
                _ => {}
            }
            if gap == Gap::LINE {
                self.marks.start_line(self.open.len());
            }
            self.gap |= match gap {
                _ if !self.gap.intersects(gap) => gap,
                Gap::LINE => Gap::BLANK,
                Gap::TAB => Gap::TABS,
                Gap::SPACE => Gap::SPACE,
                _ => Gap::EMPTY_CELL,
            };
            at += 1;
        }
        at
    }

    /// Passes over all before `next`, as if it were a space.
    pub fn space(&mut self, next: usize) -> usize {
        self.gap |= Gap::SPACE;
        next
    }

    pub fn line_comment(&mut self, start: usize) -> usize {
        let end = start + self.rest_of_line(start).len();
        self.source.comments.push(start..end);
        // A comment's line is not a blank one.
        self.gap -= Gap::LINE;
        self.space(end)
    }

    pub fn block_comment(&mut self, start: usize, closer: &[u8]) -> usize {
        let is_closer = |bytes: &[u8]| bytes[0] == closer[0] && bytes == closer;
        let length = self.rest(start).windows(closer.len()).position(is_closer);
        let end = length.map_or(self.bytes.len(), |length| start + length);
        self.source.comments.push(start..end);
        self.space(end + closer.len())
    }

    pub fn push(&mut self, kind: TokenKind, span: Range<usize>) -> usize {
        let gap = std::mem::replace(&mut self.gap, Gap::empty());
        let (is_text, takes_words) = (matches!(kind, Number | Word), self.source.takes_words());
        // The filler of an escaped bracket is no part of the word before it.
        let mut end = span.end;
        while is_text && self.byte(end - 1) == FILLER {
            end -= 1;
        }
        if is_text
            && gap.is_empty()
            && let Some(last) = self.source.entries.last_mut()
            && (matches!(last.kind, Sign | Word) || last.kind == Number && takes_words)
        {
            (last.kind, last.end) = (if last.kind == Sign { kind } else { Word }, end as u32);
            return span.end;
        }
        let index = self.source.entries.len();
        let is_number =
            kind == Number || kind == Quoted && !takes_words && self.byte(span.start).is_ascii_digit();
        self.symbols += usize::from(!is_number);
        if index >= MAX_VALUES || self.symbols > MAX_SYMBOLS {
            return self.refuse(Fault::TooMuch, span.start);
        }
        let partner = self.pair(kind, index).unwrap_or(index) as u32;
        if self.open.len() > MAX_DEPTH {
            return self.refuse(Fault::TooDeep, span.start);
        }
        self.source.entries.push(StoredToken {
            kind,
            gap,
            start: span.start as u32,
            end: end as u32,
            partner,
        });
        span.end
    }

    /// Notes a bracket, and returns the one that it closes.
    fn pair(&mut self, kind: TokenKind, index: usize) -> Option<usize> {
        if kind.closer().is_some() {
            self.open.push(index);
            return None;
        }
        let open = self.open.pop_if(|open| self.source.entries[*open].kind.closer() == Some(kind))?;
        self.source.entries[open].partner = index as u32;
        Some(open)
    }

    fn refuse(&mut self, fault: Fault, at: usize) -> usize {
        self.refusal = Some(Refusal::new(fault, at..at));
        at
    }
}
