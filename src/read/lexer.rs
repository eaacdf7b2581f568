//! Text to tokens. Separators become flags on the next token, and comments are set aside.

use std::ops::Range;

use logos::Logos;

use super::{
    MAX_DEPTH, MAX_SYMBOLS, MAX_VALUES,
    fault::Fault,
    letters::FILLER,
    source::{Source, Token, gap, kind},
};
use crate::{error::Result, input::Kind};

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
    #[regex(br"[-+*/%&|^]=|<<=|>>=|//=|\+\+|--")]
    Update,
    #[regex(br":=|<-")]
    Assign,
    #[token(b"::")]
    Path,
    #[regex(br"[\x00-\xff]", priority = 0)]
    Byte,
}

struct Scanner<'s, 'a> {
    source: &'s mut Source<'a>,
    end: usize,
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
    in_bold: bool,
    /// The end of the block whose every line starts with a star.
    starred_until: usize,
    /// How many marks this line has begun with. Each is judged by the whole line, so only a few may be.
    marks: usize,
}

impl Source<'_> {
    pub fn lex(&mut self, range: Range<usize>) -> Result<()> {
        let bytes = &self.bytes[..range.end];

        let mut scanner = Scanner {
            source: self,
            end: range.end,
            gap: gap::LINE | gap::BLANK,
            open: Vec::new(),
            symbols: 0,
            mark: 0,
            unpaired: [0; 2],
            wrapped: None,
            in_bold: false,
            starred_until: 0,
            marks: 0,
        };
        let mut lexer = Lexeme::lexer(bytes);
        lexer.bump(range.start);
        while let Some(lexeme) = lexer.next() {
            let span = lexer.span();
            let next = scanner.take(lexeme.unwrap_or(Lexeme::Byte), span.start, span.end)?;
            if next > span.end {
                lexer.bump(next.min(range.end) - span.end);
            }
        }
        Ok(())
    }
}

impl Scanner<'_, '_> {
    fn byte(&self, at: usize) -> u8 {
        if at < self.end { self.source.bytes[at] } else { b'\n' }
    }

    fn skip(&self, mut at: usize, set: &[u8]) -> usize {
        while at < self.end && set.contains(&self.source.bytes[at]) {
            at += 1;
        }
        at
    }

    fn line_end(&self, mut at: usize) -> usize {
        while !matches!(self.byte(at), b'\n' | b'\r') {
            at += 1;
        }
        at
    }

    fn last_kind(&self) -> u8 {
        self.source.tokens.last().map_or(kind::END, |token| token.kind)
    }

    /// Handles one lexeme, and returns where the next begins.
    fn take(&mut self, lexeme: Lexeme, start: usize, end: usize) -> Result<usize> {
        let kind = match lexeme {
            Lexeme::Number => kind::NUMBER,
            Lexeme::Word => kind::WORD,
            Lexeme::Equal => kind::EQUAL,
            Lexeme::Arrow => kind::ARROW,
            Lexeme::Update => kind::UPDATE,
            Lexeme::Assign => b'=',
            Lexeme::Path => b'.',
            Lexeme::Spaces => return Ok(self.separate(gap::SPACE, end)),
            Lexeme::Byte => return self.punctuation(start),
        };
        self.push(kind, start, end)
    }

    fn separate(&mut self, flag: u16, next: usize) -> usize {
        if self.gap & flag != 0 {
            self.gap |= match flag {
                gap::LINE => gap::BLANK,
                gap::TAB => gap::TABS,
                gap::SPACE => 0,
                _ => gap::EMPTY_CELL,
            };
        }
        self.gap |= flag;
        next
    }

    fn punctuation(&mut self, at: usize) -> Result<usize> {
        let (byte, next) = (self.byte(at), self.byte(at + 1));
        let fresh = self.gap & gap::LINE != 0 && self.marks < 8;
        self.marks += usize::from(matches!(byte, b'!'..FILLER));
        let flag = match byte {
            FILLER => return Ok(at + 1),
            b'\r' if next == b'\n' => return Ok(at + 1),
            b'\n' | b'\r' => {
                if self.open.is_empty() {
                    self.mark = 0;
                }
                self.marks = 0;
                gap::LINE
            }
            b',' => gap::COMMA,
            b';' => gap::SEMICOLON,
            b'|' => gap::PIPE,
            b'\t' => gap::TAB,
            b'`' | b'~' if fresh && next == byte && self.byte(at + 2) == byte => {
                // A fence names its language, unless the whole block is on this line.
                let end = self.line_end(at);
                let ticks = self.skip(at, &[byte]);
                let is_inline = self.source.bytes[ticks..end].iter().any(|byte| b"`[{,".contains(byte));
                return Ok(self.separate(gap::SPACE, if is_inline { ticks } else { end }));
            }
            b'`' | 0x0b | 0x0c | 0x1a => gap::SPACE,
            b'/' if next == b'/' => return self.comment(self.skip(at, b"/!"), b""),
            b'/' if next == b'*' => return self.comment(at + 2, b"*/"),
            b'#' if self.starts_comment(at, fresh) => return self.comment(self.skip(at, b"#"), b""),
            b'#' if fresh && next == b'#' => return Ok(self.skip(at, b"#")),
            b'"' | b'\'' => return self.quote(at),
            b'*' if next == b'*' && self.toggles_bold(at) => return Ok(self.separate(gap::SPACE, at + 2)),
            b'>' | b'*' | b'-' | b'.' if fresh && self.is_mark(at) => return Ok(self.skip(at, &[byte])),
            b'-' | b'+'
                if self.byte(self.skip(at + 1, &[FILLER])).is_ascii_digit()
                    && (self.gap != 0 || !self.ends_operand()) =>
            {
                return self.push(kind::SIGN, at, at + 1);
            }
            b'*' if self.source.takes(Kind::Words) => {
                return self.push(kind::WORD, at, self.skip(at, b"*\x7f"));
            }
            _ => return self.push(if byte < b' ' { b'?' } else { byte }, at, at + 1),
        };
        Ok(self.separate(flag, at + 1))
    }

    fn ends_operand(&self) -> bool {
        matches!(self.last_kind(), kind::NUMBER | kind::WORD | kind::QUOTED | b')' | b']' | b'}')
    }

    /// A `#` is no comment in "C#", "Example #2", a table's "| # |" or a Markdown heading.
    fn starts_comment(&self, at: usize, fresh: bool) -> bool {
        if fresh && self.gap & gap::PIPE == 0 {
            let text = self.byte(self.skip(at, b"# "));
            return self.byte(at + 1) != b'#'
                || text < 0x80 && !text.is_ascii_uppercase()
                || self.is_code(at);
        }
        let in_title = self.gap == 0 || self.byte(at + 1).is_ascii_digit();
        self.gap & gap::PIPE == 0 && !(self.last_kind() == kind::WORD && in_title && self.open.is_empty())
    }

    /// Sets aside the comment that starts at `start` and ends with `closer`, or else with its line.
    fn comment(&mut self, start: usize, closer: &[u8]) -> Result<usize> {
        let mut end = start;
        match closer.first() {
            None => end = self.line_end(start),
            Some(&first) => {
                while end < self.end
                    && (self.byte(end) != first || !self.source.bytes[end..].starts_with(closer))
                {
                    end += 1;
                }
            }
        }
        if self.source.comments.len() >= MAX_VALUES {
            return Err(self.source.refuse_at(Fault::TooMuch, start));
        }
        self.source.comments.push(start..end);
        // A comment's line is not a blank one.
        if closer.is_empty() {
            self.gap &= !gap::LINE;
        }
        Ok(self.separate(gap::SPACE, end + closer.len()))
    }

    /// A quote mark, bullet or prompt. Inside brackets it must repeat the one that they began behind.
    fn is_mark(&mut self, at: usize) -> bool {
        let byte = self.byte(at);
        let after = self.skip(at, &[byte]);
        let is_spaced = matches!(self.byte(after), b' ' | b'\t' | b'\n' | b'\r' | FILLER);
        let is_mark = match byte {
            b'>' => true,
            b'.' => {
                return self.mark == b'>'
                    && after == at + 3
                    && self.byte(after) == b' '
                    && !self.open.is_empty();
            }
            _ => {
                after == at + 1
                    && is_spaced
                    && (byte != b'*'
                        || !self.source.takes(Kind::Words)
                        || !self.open.is_empty()
                        || self.is_star_a_mark(at))
            }
        };
        if is_mark && self.open.is_empty() && self.mark == 0 {
            self.mark = byte;
        }
        is_mark && (self.open.is_empty() || self.mark == byte && byte != b'-')
    }

    /// Among bare ids a star is a pattern, unless its line is code or every line of its block has one.
    fn is_star_a_mark(&mut self, at: usize) -> bool {
        if self.gap & gap::BLANK != 0 && at >= self.starred_until {
            let (mut next, mut lines) = (at, 0);
            while self.byte(next) == b'*' && matches!(self.byte(next + 1), 0..=b' ' | b'/' | FILLER) {
                let end = self.line_end(next);
                lines += usize::from(end > next + 2);
                next = self.skip(end + 1 + usize::from(self.byte(end) == b'\r'), b" \t\x7f");
            }
            if lines > 1 && matches!(self.byte(next), b'\n' | b'\r' | b'`') {
                self.starred_until = next;
            }
        }
        at < self.starred_until || self.is_code(at)
    }

    /// Whether the rest of the line has brackets or gives something a value.
    fn is_code(&self, at: usize) -> bool {
        self.source.bytes[at..self.line_end(at)].iter().any(|byte| b"[{(=:".contains(byte))
    }

    /// Markdown's bold, as in `**k**: 3`.
    fn toggles_bold(&mut self, at: usize) -> bool {
        let was_bold = std::mem::take(&mut self.in_bold);
        if !was_bold && self.gap != 0 && self.open.is_empty() && self.byte(at + 2) > b'*' {
            let ahead = &self.source.bytes[at + 2..self.end.min(at + 200)];
            let star = ahead.iter().position(|byte| b"*\n".contains(byte)).unwrap_or(0);
            let may_be_pattern = self.source.takes(Kind::Words) && self.gap & (gap::LINE | gap::PIPE) == 0;
            self.in_bold = ahead[star..].starts_with(b"**")
                && !may_be_pattern
                && ahead.get(star + 2) != Some(&b'*')
                && self.ends_label(at + star + 4);
        }
        was_bold || self.in_bold
    }

    /// Among bare ids, `**ab**` is a pattern unless punctuation marks it as a label.
    fn ends_label(&self, at: usize) -> bool {
        !self.source.takes(Kind::Words)
            || self.byte(at - 3) == b':'
            || b":=|[".contains(&self.byte(self.skip(at, b" \r\n")))
    }

    fn quote(&mut self, at: usize) -> Result<usize> {
        let quote = self.byte(at);
        let inside = self.skip(at + 1, &[FILLER]);
        let first = self.byte(inside);
        if self.wrapped == Some(self.open.len()) {
            self.wrapped = None;
            return Ok(at + 1);
        }
        // An apostrophe.
        if quote == b'\'' && self.gap == 0 && self.last_kind() == kind::WORD {
            return self.push(kind::WORD, at, inside);
        }
        let run = self.skip(at, &[quote]) - at;
        if run == 3 && !(self.source.takes(Kind::Sets) && self.byte(at + 3) == b'{') {
            return self.comment(at + 3, &[quote; 3]);
        }
        if first == b'['
            && self.wrapped.is_none()
            && (self.open.is_empty() || !self.source.takes(Kind::Words))
        {
            self.wrapped = Some(self.open.len());
            return Ok(at + 1);
        }
        // A spreadsheet doubles the quotes inside a cell.
        let marks = if run == 3 || run == 2 && self.wrapped.is_some() { run } else { 1 };
        let start = if marks > 1 { at + marks } else { inside };
        let Some(end) = self.closing_quote(at, start) else {
            return self.push(kind::STRAY_QUOTE, at, at + 1);
        };
        self.push(kind::QUOTED, start, end)?;
        Ok(self.skip(end, &[quote]).min(end + marks))
    }

    fn closing_quote(&mut self, opener: usize, start: usize) -> Option<usize> {
        let (quote, original) = (self.byte(opener), self.source.text.as_bytes());
        let side = usize::from(quote == b'"');
        let may_wrap = self.source.takes(Kind::Sets) && self.byte(start) == b'{';
        let mut at = start;
        while at < self.end && opener >= self.unpaired[side] {
            match self.source.bytes[at] {
                b'\\' => at += 1,
                b'\n' | b'\r' if !may_wrap => break,
                // Between straight quotes, a curly one is a letter unless the item plainly ends there.
                byte if byte == quote
                    && (original[at] == quote
                        || original[opener] != quote
                        || b",;)]}\r\n".contains(&self.byte(self.skip(at + 1, b"\x7f ")))) =>
                {
                    return Some(at);
                }
                _ => {}
            }
            at += 1;
        }
        self.unpaired[side] = self.unpaired[side].max(at);
        None
    }

    fn push(&mut self, kind: u8, start: usize, end: usize) -> Result<usize> {
        let gap = std::mem::take(&mut self.gap);
        let is_text = |kind| matches!(kind, kind::NUMBER | kind::WORD);
        if gap == 0 && is_text(kind) {
            let takes_words = self.source.takes(Kind::Words);
            if let Some(last) = self.source.tokens.last_mut()
                && (last.kind == kind::SIGN
                    || last.kind == kind::WORD
                    || last.kind == kind::NUMBER && takes_words)
            {
                last.kind = if last.kind == kind::SIGN { kind } else { kind::WORD };
                last.reach = end as u32;
                return Ok(end);
            }
        }
        let index = self.source.tokens.len();
        self.symbols += usize::from(!matches!(kind, kind::NUMBER | kind::QUOTED));
        if index >= MAX_VALUES || self.symbols > MAX_SYMBOLS {
            return Err(self.source.refuse_at(Fault::TooMuch, start));
        }
        let mut reach = end as u32;
        match kind {
            b'(' | b'[' | b'{' => {
                if self.open.len() == MAX_DEPTH {
                    return Err(self.source.refuse_at(Fault::TooDeep, start));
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
        Ok(end)
    }
}
