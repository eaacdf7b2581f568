//! Text to tokens. Separators become flags on the next token, and comments are set aside.

mod marks;
mod separators;

use std::ops::Range;

use logos::Logos;
use separators::is_separator;

use super::{
    BATCH, MAX_DEPTH, MAX_PASSED, MAX_SYMBOLS, MAX_VALUES,
    fault::{Fault, Refusal, Refused},
    letters::{FILLER, has_any},
    source::{Source, Token, gap, kind},
};
use crate::value::Kind;

/// How many marks may begin a line. Each is judged by the whole line, so only a few may.
const MOST_MARKS: usize = 8;

#[derive(Logos, Clone, Copy, PartialEq)]
#[logos(utf8 = false)]
enum Lexeme {
    /// Anything that starts like a number. `number::parse` judges it.
    #[regex(br"[0-9][0-9A-Za-z_\x7f]*((\.|'|[eE][+-]|( \x7f?)?\*\*( \x7f?)?)[0-9][0-9A-Za-z_\x7f]*)*")]
    Number,
    #[regex(br"[A-Za-z_$\x80-\xff][A-Za-z0-9_$\x7f-\xff]*")]
    Word,
    #[regex(br" +")]
    Spaces,
    #[regex(br"===?")]
    Equal,
    #[regex(br"(--?|==?)>")]
    Arrow,
    #[regex(br"([-+*/%&|^]|<<|>>>?|//|\*\*|&&|\|\||\?\?)=|\+\+|--")]
    Update,
    /// A comment that would pass for Python's `//=`.
    #[regex(br"//=[=>]")]
    Comment,
    #[regex(br":=|<-")]
    Assign,
    #[token(b"::")]
    Path,
    #[regex(br"[\x00-\xff]", priority = 0)]
    Byte,
}

struct Scanner<'s, 'a> {
    source: &'s mut Source<'a>,
    /// The text up to the end of what is lexed.
    bytes: &'a [u8],
    gap: u16,
    /// The brackets that are still open.
    open: Vec<usize>,
    symbols: usize,
    /// The quote mark or bullet on the line where the outermost open bracket began.
    mark: u8,
    /// Up to here, a double or a single quote is known to have no partner.
    unpaired: [usize; 2],
    /// The depth of a list that a spreadsheet wrapped in quotes.
    wrapped: Option<usize>,
    /// The quote that stands for a list's closing bracket.
    list_end: usize,
    in_bold: bool,
    /// The end of the block whose every line starts with a star.
    starred_until: usize,
    /// The first limit that the text passed.
    refusal: Option<Refusal>,
    /// How many marks this line has begun with.
    marks: usize,
}

impl Source<'_> {
    pub fn lex(&mut self, range: Range<usize>) -> Refused<()> {
        let bytes = self.bytes_in(0..range.end);

        let mut scanner = Scanner {
            source: self,
            bytes,
            gap: gap::LINE | gap::BLANK,
            open: Vec::new(),
            symbols: 0,
            mark: 0,
            unpaired: [0; 2],
            wrapped: None,
            list_end: usize::MAX,
            in_bold: false,
            starred_until: 0,
            refusal: None,
            marks: 0,
        };
        let (mut lexer, mut passed) = (Lexeme::lexer(bytes), 0);
        lexer.bump(range.start);
        while scanner.refusal.is_none()
            && let Some(lexeme) = lexer.next()
        {
            let (span, tokens) = (lexer.span(), scanner.source.tokens.len());
            let next = scanner.take(lexeme.unwrap_or(Lexeme::Byte), span.start, span.end);
            let first = bytes[span.start];
            if scanner.source.tokens.len() == tokens && (first == b'`' || !is_separator(first)) {
                passed += 1;
                if passed > MAX_PASSED {
                    scanner.refuse(Fault::TooMuch, span.start);
                }
            }
            if next > span.end {
                lexer.bump(next.min(range.end) - span.end);
            }
        }
        scanner.refusal.map_or(Ok(()), Err)
    }
}

impl Scanner<'_, '_> {
    #[inline(never)]
    fn byte(&self, at: usize) -> u8 {
        self.bytes.get(at).copied().unwrap_or(b'\n')
    }

    fn skip(&self, mut at: usize, set: &[u8]) -> usize {
        let mut choice = 0;
        while at < self.bytes.len() && choice < set.len() {
            (at, choice) = if self.bytes[at] == set[choice] { (at + 1, 0) } else { (at, choice + 1) };
        }
        at
    }

    /// How many times `byte` repeats from `at`, up to `limit`.
    fn run(&self, at: usize, byte: u8, limit: usize) -> usize {
        (0..limit).find(|step| self.byte(at + step) != byte).unwrap_or(limit)
    }

    #[inline(never)]
    fn line_end(&self, mut at: usize) -> usize {
        while !matches!(self.byte(at), b'\n' | b'\r') {
            at += 1;
        }
        at
    }

    /// Stops the lexer at a byte.
    fn refuse(&mut self, fault: Fault, at: usize) -> usize {
        self.refusal = Some(Refusal::at_byte(fault, at));
        at
    }

    #[inline(never)]
    fn last_kind(&self) -> u8 {
        self.source.kind(self.source.len().wrapping_sub(1))
    }

    /// Handles one lexeme, and returns where the next begins.
    fn take(&mut self, lexeme: Lexeme, start: usize, end: usize) -> usize {
        let kind = match lexeme {
            Lexeme::Number => {
                self.push(kind::NUMBER, start, end);
                return self.more_numbers(end);
            }
            Lexeme::Word => kind::WORD,
            Lexeme::Equal => kind::EQUAL,
            Lexeme::Arrow => kind::ARROW,
            Lexeme::Update => kind::UPDATE,
            Lexeme::Assign => b'=',
            Lexeme::Path => b'.',
            Lexeme::Comment => return self.comment(start + 2, b""),
            Lexeme::Spaces => return self.space(end),
            Lexeme::Byte => return self.punctuation(start),
        };
        self.push(kind, start, end)
    }

    /// Takes the plain numbers that follow a number, as the lexer would. Large inputs are little else.
    #[inline(never)]
    fn more_numbers(&mut self, mut done: usize) -> usize {
        let (bytes, most) = (self.bytes, MAX_VALUES.min(self.source.tokens.len() + BATCH));
        while self.source.tokens.len() < most {
            let (mut start, mut gap) = (done, 0);
            while start < bytes.len() {
                gap |= match bytes[start] {
                    b',' if gap == 0 => gap::COMMA,
                    b'\n' if gap & gap::LINE == 0 => gap::LINE,
                    b'\r' if self.byte(start + 1) == b'\n' => 0,
                    b' ' => gap::SPACE,
                    _ => break,
                };
                start += 1;
            }
            let mut end = start;
            while end < bytes.len()
                && (bytes[end].wrapping_sub(b'0') < 10 || bytes[end] == b'L' && end > start)
            {
                end += 1;
            }
            if end == start
                || gap == 0
                || !matches!(bytes.get(end..), Some([b',' | b'\n' | b'\r', ..] | [b' ', b'0'..=b'9', ..]))
            {
                break;
            }
            if gap & gap::LINE != 0 {
                self.start_line();
            }
            self.source.tokens.push(Token {
                start: start as u32,
                reach: end as u32,
                gap,
                kind: kind::NUMBER,
            });
            done = end;
        }
        done
    }

    fn start_line(&mut self) {
        if self.open.is_empty() {
            self.mark = 0;
        }
        self.marks = 0;
    }

    fn punctuation(&mut self, at: usize) -> usize {
        let (byte, next) = (self.byte(at), self.byte(at + 1));
        let fresh = self.gap & gap::LINE != 0 && self.marks < MOST_MARKS;
        let is_fence = fresh && matches!(byte, b'`' | b'~') && next == byte && self.byte(at + 2) == byte;
        if !is_fence && is_separator(byte) {
            return self.separators(at);
        }
        self.marks += usize::from(byte > b' ');
        match byte {
            _ if is_fence => {
                // A fence names its language, unless the whole block is on this line.
                let end = self.line_end(at);
                let ticks = self.skip(at, &[byte]);
                let is_inline = has_any(self.source.bytes_in(ticks..end), b"`[{,");
                self.space(if is_inline { ticks } else { end })
            }
            b'/' if next == b'/' => self.comment(self.skip(at, b"/!"), b""),
            b'/' if next == b'*' => self.comment(at + 2, b"*/"),
            b'#' if self.starts_comment(at, fresh) => self.comment(self.skip(at, b"#"), b""),
            b'#' if fresh && next == b'#' => self.skip(at, b"#"),
            b'"' | b'\'' => self.quote(at),
            b'*' if next == b'*' && self.toggles_bold(at) => self.space(at + 2),
            b'>' | b'*' | b'-' | b'.' if fresh && self.is_mark(at) => self.skip(at, &[byte]),
            b'-' | b'+'
                if self.byte(self.skip(at + 1, &[FILLER])).is_ascii_digit()
                    && (self.gap != 0 || !self.ends_operand()) =>
            {
                self.push(kind::SIGN, at, at + 1)
            }
            b'*' if self.source.takes(Kind::Words) => self.push(kind::WORD, at, self.skip(at, b"*\x7f")),
            _ => self.push(if byte < b' ' { b'?' } else { byte }, at, at + 1),
        }
    }

    fn ends_operand(&self) -> bool {
        matches!(self.last_kind(), kind::NUMBER | kind::WORD | kind::QUOTED | b')' | b']' | b'}')
    }

    fn push(&mut self, kind: u8, start: usize, end: usize) -> usize {
        let mut gap = std::mem::take(&mut self.gap);
        // Tabs beside an `=` or after a colon line values up. They end no cell.
        if gap & (gap::TAB | gap::LINE) == gap::TAB
            && (kind == b'=' || matches!(self.last_kind(), b'=' | b':'))
        {
            gap = gap & !(gap::TAB | gap::TABS) | gap::SPACE;
        }
        let is_text = |kind| matches!(kind, kind::NUMBER | kind::WORD);
        // The filler of an escaped bracket is no part of the word before it.
        let mut reach = end as u32;
        while is_text(kind) && self.byte(reach as usize - 1) == FILLER {
            reach -= 1;
        }
        if gap == 0 && is_text(kind) {
            let takes_words = self.source.takes(Kind::Words);
            if let Some(last) = self.source.tokens.last_mut()
                && (last.kind == kind::SIGN
                    || last.kind == kind::WORD
                    || last.kind == kind::NUMBER && takes_words)
            {
                last.kind = if last.kind == kind::SIGN { kind } else { kind::WORD };
                last.reach = reach;
                return end;
            }
        }
        let index = self.source.tokens.len();
        self.symbols += usize::from(
            kind != kind::NUMBER
                && (kind != kind::QUOTED
                    || !self.byte(start).is_ascii_digit()
                    || self.source.takes(Kind::Words)),
        );
        if index >= MAX_VALUES || self.symbols > MAX_SYMBOLS {
            return self.refuse(Fault::TooMuch, start);
        }
        match kind {
            b'(' | b'[' | b'{' => {
                if self.open.len() == MAX_DEPTH {
                    return self.refuse(Fault::TooDeep, start);
                }
                self.open.push(index);
                reach = Token::UNPAIRED;
            }
            b')' | b']' | b'}' => {
                reach = Token::UNPAIRED;
                // In ASCII, each closing bracket is one or two places after its opening one.
                if let Some(&open) = self.open.last()
                    && matches!(kind.wrapping_sub(self.source.kind(open)), 1 | 2)
                {
                    self.open.pop();
                    self.source.tokens[open].reach = index as u32;
                    reach = open as u32;
                }
            }
            _ => {}
        }
        self.source.tokens.push(Token { start: start as u32, reach, gap, kind });
        end
    }
}
