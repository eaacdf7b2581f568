//! Marks whose meaning depends on their surroundings: comments, bullets, bold and quotes.

use super::Scanner;
use crate::{
    read::{
        letters::{FILLER, has_any, trim},
        names::position,
        source::{gap, kind},
    },
    value::Kind,
};

impl Scanner<'_, '_> {
    /// A `#` is no comment in "C#", "Example #2", a table's "| # |" or a Markdown heading.
    pub(super) fn starts_comment(&self, at: usize, fresh: bool) -> bool {
        if fresh && self.gap & gap::PIPE == 0 {
            let text = self.byte(self.skip(at, b"# "));
            return self.byte(at + 1) != b'#'
                || text < 0x80 && !text.is_ascii_uppercase()
                || self.is_code(at);
        }
        let next = self.byte(at + 1);
        let in_title =
            self.gap == 0 || next.is_ascii_digit() || next > b' ' && self.source.takes(Kind::Words);
        // Nor in a spreadsheet's "#N/A".
        let in_cell = self.gap & gap::PIPE != 0 || self.gap == gap::COMMA && next.is_ascii_uppercase();
        !(in_cell || self.last_kind() == kind::WORD && in_title && self.open.is_empty())
    }

    /// Sets aside the comment that starts at `start` and ends with `closer`, or else with its line.
    pub(super) fn comment(&mut self, start: usize, closer: &[u8]) -> usize {
        let mut end = start;
        match closer.first() {
            None => end = self.line_end(start),
            Some(&first) => {
                while end < self.bytes.len()
                    && (self.byte(end) != first || self.bytes.get(end..end + closer.len()) != Some(closer))
                {
                    end += 1;
                }
            }
        }
        self.source.comments.push(start..end);
        // A comment's line is not a blank one.
        if closer.is_empty() {
            self.gap &= !gap::LINE;
        }
        self.space(end + closer.len())
    }

    /// A quote mark, bullet or prompt. Inside brackets it must repeat the one that they began behind.
    pub(super) fn is_mark(&mut self, at: usize) -> bool {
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
        has_any(self.source.bytes_in(at..self.line_end(at)), b"[{(=:")
    }

    /// Markdown's bold, as in `**k**: 3`.
    pub(super) fn toggles_bold(&mut self, at: usize) -> bool {
        let was_bold = std::mem::take(&mut self.in_bold);
        if !was_bold && self.gap != 0 && self.open.is_empty() && self.byte(at + 2) > b'*' {
            let star = (at + 2..at + 200).find(|&at| matches!(self.byte(at), b'*' | b'\n')).unwrap_or(at + 2);
            let may_be_pattern = self.source.takes(Kind::Words) && self.gap & (gap::LINE | gap::PIPE) == 0;
            self.in_bold = self.run(star, b'*', 3) == 2 && !may_be_pattern && self.ends_label(star + 2);
        }
        was_bold || self.in_bold
    }

    /// Among bare ids, `**ab**` is a pattern unless punctuation marks it as a label.
    fn ends_label(&self, at: usize) -> bool {
        !self.source.takes(Kind::Words)
            || self.byte(at - 3) == b':'
            || b":=|[".contains(&self.byte(self.skip(at, b" \r\n")))
    }

    pub(super) fn quote(&mut self, at: usize) -> usize {
        let quote = self.byte(at);
        let inside = self.skip(at + 1, &[FILLER]);
        let first = self.byte(inside);
        if at == self.list_end {
            return self.push(b']', at, at + 1);
        }
        if self.wrapped == Some(self.open.len()) {
            self.wrapped = None;
            return at + 1;
        }
        // An apostrophe.
        if quote == b'\'' && self.gap == 0 && self.last_kind() == kind::WORD {
            return self.push(kind::WORD, at, inside);
        }
        let run = self.run(at, quote, 4);
        if run == 3 && !(self.source.takes(Kind::Sets) && self.byte(at + 3) == b'{') {
            return self.comment(at + 3, &[quote; 3]);
        }
        if first == b'['
            && self.wrapped.is_none()
            && (self.open.is_empty() || !self.source.takes(Kind::Words))
        {
            self.wrapped = Some(self.open.len());
            return at + 1;
        }
        // A spreadsheet doubles the quotes inside a cell.
        let marks = if run == 3 || run == 2 && self.wrapped.is_some() { run } else { 1 };
        let start = if marks > 1 { at + marks } else { inside };
        let Some(end) = self.closing_quote(at, start) else {
            return self.push(kind::STRAY_QUOTE, at, at + 1);
        };
        let content = self.source.bytes_in(start..end);
        // A call inside an interpolated string, or a whole line in quotation marks.
        let is_interpolated =
            content.len() < 2000 && has_any(content, b"{\\") && position(content, b"olution(").is_some();
        if is_interpolated || self.gap & gap::LINE != 0 && self.open.is_empty() && content.contains(&b'[') {
            self.wrapped = Some(self.open.len());
            return self.space(start);
        }
        // A spreadsheet's cell or a JSON string that holds a list with no brackets.
        let is_list = !self.source.takes(Kind::Words)
            && (self.open.is_empty() || self.last_kind() == b':')
            && first.is_ascii_digit()
            && has_any(trim(content), b", ")
            && content.iter().all(|&byte| matches!(byte, b'0'..=b'9' | b',' | b' ' | FILLER));
        if is_list {
            self.list_end = end;
            return self.push(b'[', at, at + 1);
        }
        self.push(kind::QUOTED, start, end);
        end + self.run(end, quote, marks)
    }

    fn closing_quote(&mut self, opener: usize, start: usize) -> Option<usize> {
        let (quote, original) = (self.byte(opener), self.source.text.as_bytes());
        let side = usize::from(quote == b'"');
        let may_wrap = self.source.takes(Kind::Sets) && self.byte(start) == b'{';
        let mut at = start;
        while at < self.bytes.len() && opener >= self.unpaired[side] {
            match self.byte(at) {
                b'\\' => at += 1,
                b'\n' | b'\r' if !may_wrap => break,
                // Between straight quotes, a curly one is a letter unless the item plainly ends there.
                byte if byte == quote
                    && (original.get(at) == Some(&quote)
                        || original.get(opener) != Some(&quote)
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
}
