//! Marks that are passed over: comments, fences, bullets, prompts, bold, and a template's `${…}`.

use super::{
    Gap,
    TokenKind::Word,
    letters::{FILLER, has_any},
    lexer::Lexer,
};
use crate::read::vocabulary::SHEET_ERRORS;

/// How many marks may begin a line. Each is judged by the whole line, so only a few may.
const MOST_MARKS: usize = 8;

#[derive(Default)]
pub struct Marks {
    /// How many this line has begun with.
    on_line: usize,
    /// The quote mark or bullet on the line where the outermost open bracket began.
    margin: Option<u8>,
    in_bold: bool,
    /// The end of the block whose every line starts with a star.
    starred_until: usize,
    in_template: bool,
    /// The depth of brackets at the `${` that is still open.
    template_cell: Option<usize>,
}

impl Marks {
    pub fn count(&mut self) {
        self.on_line += 1;
    }

    pub fn start_line(&mut self, depth: usize) {
        self.on_line = 0;
        if depth == 0 {
            self.margin = None;
        }
    }
}

impl Lexer<'_, '_> {
    /// Whether only marks have come so far on this line.
    fn is_in_margin(&self) -> bool {
        self.gap.contains(Gap::LINE) && self.marks.on_line < MOST_MARKS
    }

    /// Passes over a Markdown fence at `at`.
    pub fn fence(&mut self, at: usize) -> Option<usize> {
        let byte = self.byte(at);
        if !matches!(byte, b'`' | b'~') || !self.is_in_margin() || self.repeats(at, byte, 3) < 3 {
            return None;
        }
        self.marks.count();
        let after = self.skip(at, &[byte]);
        let rest = self.rest_of_line(after);
        // A fence names its language, unless the whole block is on this line.
        Some(self.space(if has_any(rest, b"`[{,") { after } else { after + rest.len() }))
    }

    /// Passes over a comment or a mark at `at`.
    pub fn mark(&mut self, at: usize) -> Option<usize> {
        let (byte, next, in_margin) = (self.byte(at), self.byte(at + 1), self.is_in_margin());
        self.marks.count();
        Some(match (byte, next) {
            (b'/', b'/') => self.line_comment(self.skip(at, b"/!")),
            (b'/', b'*') => self.block_comment(at + 2, b"*/"),
            (b'#', _) if self.starts_comment(at, in_margin) => self.line_comment(self.skip(at, b"#")),
            (b'#', b'#') if in_margin => self.skip(at, b"#"),
            (b'*', b'*') if self.toggles_bold(at) => self.space(at + 2),
            (b'.', _) if in_margin && self.is_prompt(at) => at + 3,
            (b'>' | b'*' | b'-', _) if in_margin && self.is_bullet(at) => self.skip(at, &[byte]),
            _ => return None,
        })
    }

    /// A `#` is no comment in a Markdown heading, "C#", "Example #2", a table's "| # |" or a sheet's "#N/A".
    fn starts_comment(&self, at: usize, in_margin: bool) -> bool {
        let next = self.byte(at + 1);
        if next.is_ascii_uppercase()
            && SHEET_ERRORS.split(' ').any(|error| self.rest(at).starts_with(error.as_bytes()))
        {
            return false;
        }
        if in_margin && !self.gap.contains(Gap::PIPE) {
            let initial = self.byte(self.skip(at, b"# "));
            let is_heading = next == b'#' && (!initial.is_ascii() || initial.is_ascii_uppercase());
            return !is_heading || self.is_code(at);
        }
        let in_title = self.last_kind() == Word
            && self.depth() == 0
            && (self.gap.is_empty() || next.is_ascii_digit() || next > b' ' && self.source.takes_words());
        let in_cell = self.gap.contains(Gap::PIPE) || self.gap == Gap::COMMA && next.is_ascii_uppercase();
        !in_title && !in_cell
    }

    /// Python's `...`, in a list that began behind `>>>`.
    fn is_prompt(&self, at: usize) -> bool {
        self.marks.margin == Some(b'>') && self.depth() > 0 && self.rest(at).starts_with(b"... ")
    }

    /// A bullet or a quote mark. Inside brackets it must repeat the one that they began behind.
    fn is_bullet(&mut self, at: usize) -> bool {
        let byte = self.byte(at);
        let is_spaced = matches!(self.byte(at + 1), b' ' | b'\t' | b'\n' | b'\r' | FILLER);
        let may_be_word = byte == b'*' && self.source.takes_words() && self.depth() == 0;
        if byte != b'>' && (!is_spaced || may_be_word && !self.is_star_a_bullet(at)) {
            return false;
        }
        if self.depth() > 0 {
            return self.marks.margin == Some(byte) && byte != b'-';
        }
        self.marks.margin.get_or_insert(byte);
        true
    }

    /// Among bare words a star is one of them, unless its line is code or every line of its block has one.
    fn is_star_a_bullet(&mut self, at: usize) -> bool {
        if self.gap.contains(Gap::BLANK) && at >= self.marks.starred_until {
            let (mut next, mut lines) = (at, 0);
            while self.byte(next) == b'*' && matches!(self.byte(next + 1), 0..=b' ' | b'/' | FILLER) {
                let end = next + self.rest_of_line(next).len();
                lines += usize::from(end > next + 2);
                next = self.skip(end + 1 + usize::from(self.byte(end) == b'\r'), &[b' ', b'\t', FILLER]);
            }
            if lines > 1 && matches!(self.byte(next), b'\n' | b'\r' | b'`') {
                self.marks.starred_until = next;
            }
        }
        at < self.marks.starred_until || self.is_code(at)
    }

    /// Whether the rest of the line has brackets or gives something a value.
    fn is_code(&self, at: usize) -> bool {
        has_any(self.rest_of_line(at), b"[{(=:")
    }

    /// Markdown's bold, as in `**k**: 3`.
    fn toggles_bold(&mut self, at: usize) -> bool {
        let was_bold = self.marks.in_bold;
        self.marks.in_bold = !was_bold && self.opens_bold(at);
        was_bold || self.marks.in_bold
    }

    fn opens_bold(&self, at: usize) -> bool {
        if self.gap.is_empty() || self.depth() > 0 || self.byte(at + 2) <= b'*' {
            return false;
        }
        let close = (at + 2..at + 200).find(|&at| matches!(self.byte(at), b'*' | b'\n'));
        let Some(close) = close.filter(|&close| self.repeats(close, b'*', 3) == 2) else { return false };
        // Among bare words, `**ab**` is one of them unless it starts a line or a cell and is marked as a label.
        !self.source.takes_words()
            || self.gap.intersects(Gap::LINE | Gap::PIPE)
                && (self.byte(close - 1) == b':'
                    || b":=|[".contains(&self.byte(self.skip(close + 2, b" \r\n"))))
    }

    /// Whether a `${` at `at` wraps a cell of a table in a template literal, as in Jest's `test.each`.
    pub fn opens_template_cell(&mut self, at: usize) -> bool {
        let is_cell = self.rest(at).starts_with(b"${")
            && self.marks.template_cell.is_none()
            && (self.gap.contains(Gap::PIPE) || self.is_in_margin());
        if is_cell {
            self.marks.count();
            (self.marks.in_template, self.marks.template_cell) = (true, Some(self.depth()));
        }
        is_cell
    }

    /// Takes the end of such a cell, or of its table.
    pub fn template_end(&mut self, at: usize) -> Option<usize> {
        match self.rest(at) {
            [b'}', ..] if self.marks.template_cell == Some(self.depth()) => {
                self.marks.template_cell = None;
                Some(self.space(at + 1))
            }
            // The table is then called like a function, so its last backtick stands for a name.
            [b'`', b'(', ..] if self.marks.in_template => {
                self.marks.in_template = false;
                self.gap |= Gap::LINE;
                Some(self.push(Word, at..at + 1))
            }
            _ => None,
        }
    }
}
