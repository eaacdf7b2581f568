//! What a quote begins: a string, a comment, or only a wrapper around other values.

use super::{
    Gap,
    TokenKind::*,
    letters::{FILLER, has_any},
    lexer::Lexer,
};
use crate::read::Outline;

#[derive(Default)]
pub struct Quotes {
    /// Up to here, a single and a double quote are known to have no partner.
    unpaired: [usize; 2],
    /// The depth of brackets at a quote that only wraps values, while it is open.
    wrapper: Option<usize>,
    /// The quote that stands for a list's closing bracket.
    list_end: Option<usize>,
}

impl Lexer<'_, '_> {
    pub fn quote(&mut self, at: usize) -> usize {
        let (quote, depth) = (self.byte(at), self.depth());
        let inside = self.skip(at + 1, &[FILLER]);
        if self.quotes.list_end == Some(at) {
            return self.push(CloseSquare, at..at + 1);
        }
        if self.quotes.wrapper == Some(depth) {
            self.quotes.wrapper = None;
            return at + 1;
        }
        let is_apostrophe = quote == b'\'' && self.gap.is_empty() && self.last_kind() == Word;
        if is_apostrophe {
            return self.push(Word, at..inside);
        }
        let run = self.repeats(at, quote, 4);
        if run == 3 && !(self.source.takes(Outline::Sets) && self.byte(at + 3) == b'{') {
            return self.block_comment(at + 3, &[quote; 3]);
        }
        // A spreadsheet wraps a list in quotes, and doubles the quotes inside it.
        if self.byte(inside) == b'['
            && self.quotes.wrapper.is_none()
            && (depth == 0 || !self.source.takes_words())
        {
            self.quotes.wrapper = Some(depth);
            return at + 1;
        }
        let marks = if run == 3 || run == 2 && self.quotes.wrapper.is_some() { run } else { 1 };
        let start = if marks > 1 { at + marks } else { inside };
        let Some(end) = self.closing_quote(at, start) else { return self.push(StrayQuote, at..at + 1) };
        let content = &self.bytes[start..end];
        if self.wraps_code(content) {
            self.quotes.wrapper = Some(depth);
            return self.space(start);
        }
        if self.byte(inside).is_ascii_digit() && self.is_bare_list(content) {
            self.quotes.list_end = Some(end);
            return self.push(OpenSquare, at..at + 1);
        }
        self.push(Quoted, start..end);
        end + self.repeats(end, quote, marks)
    }

    /// Whether a string interpolates a call of the solution, or is a whole line in quotation marks.
    fn wraps_code(&self, content: &[u8]) -> bool {
        let interpolates_call = content.len() < 2000
            && has_any(content, b"{\\")
            && content.windows(8).any(|letters| letters == b"olution(");
        interpolates_call || self.gap.contains(Gap::LINE) && self.depth() == 0 && content.contains(&b'[')
    }

    /// Whether a spreadsheet's cell or a JSON string holds several numbers with no brackets.
    fn is_bare_list(&self, content: &[u8]) -> bool {
        !self.source.takes_words()
            && (self.depth() == 0 || self.last_kind() == Colon)
            && has_any(content.trim_ascii(), b", ")
            && content.iter().all(|&byte| matches!(byte, b'0'..=b'9' | b',' | b' ' | FILLER))
    }

    fn closing_quote(&mut self, opener: usize, start: usize) -> Option<usize> {
        let quote = self.byte(opener);
        let side = usize::from(quote == b'"');
        let may_span_lines = self.source.takes(Outline::Sets) && self.byte(start) == b'{';
        let mut at = start;
        while at < self.bytes.len() && opener >= self.quotes.unpaired[side] {
            match self.bytes[at] {
                b'\\' => at += 1,
                b'\n' | b'\r' if !may_span_lines => break,
                byte if byte == quote && self.closes(opener, at) => return Some(at),
                _ => {}
            }
            at += 1;
        }
        self.quotes.unpaired[side] = self.quotes.unpaired[side].max(at);
        None
    }

    /// After a straight quote, a curly one is a letter unless the item plainly ends there.
    fn closes(&self, opener: usize, at: usize) -> bool {
        let is_straight = |at| self.written(at) == self.byte(at);
        is_straight(at)
            || !is_straight(opener)
            || b",;)]}\r\n".contains(&self.byte(self.skip(at + 1, &[FILLER, b' '])))
    }
}
