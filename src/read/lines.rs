//! Standard-input layouts: bare items on lines, with or without counts.

use std::ops::Range;

use super::{
    MAX_CASES,
    draft::Draft,
    fault::{Fault, Refused},
    letters::has_any,
    names::Role,
    number,
    source::{Source, Token, gap, kind},
    value::Value,
};
use crate::value::Kind;

const TITLES: &str = "test~ example~ sample~ case~ input~ 예 예제~ 예시~ 입력~ 입출력~ 테스트~ 문제~";

impl Source<'_> {
    /// Joins tokens that touch, so that each is one item.
    pub fn join_items(&mut self) {
        let mut kept = 0;
        for at in 0..self.len() {
            let mut token = *self.token(at);
            if token.kind != kind::NUMBER {
                token.reach = self.span(at).end as u32;
            }
            // The first line of data may follow its label.
            if token.kind != kind::NUMBER
                && self.kind(at + 1) == b':'
                && self.role(at) == Role::Input
                && let Some(first) = self.tokens.get_mut(at + 2)
            {
                first.gap |= gap::LINE;
            }
            let is_text = matches!(token.kind, kind::NUMBER | kind::WORD | kind::QUOTED);
            if token.gap == 0 && kept > 0 {
                kept -= 1;
                token = Token { reach: token.reach, kind: kind::WORD, ..*self.token(kept) };
            } else if !is_text {
                token.kind = kind::WORD;
            }
            self.tokens[kept] = token;
            kept += 1;
        }
        self.tokens.truncate(kept);
    }

    /// The cases in blocks of bare lines. Titles part the blocks, and one may announce a result.
    pub fn read_lines(&self) -> Refused<Vec<Draft>> {
        let mut drafts: Vec<Draft> = Vec::new();
        let (mut at, mut is_result, mut has_header) = (0, false, false);
        while at < self.len() && drafts.len() <= MAX_CASES {
            let start = at;
            while at < self.len() && !self.is_title(at) {
                at = self.next_line(at).max(self.last_alike(at));
            }
            match drafts.last_mut() {
                _ if at == start => {}
                Some(last) if is_result && self.problem.answer == Kind::Number && at == start + 1 => {
                    last.expected = Some(Value::atom(start))
                }
                Some(last) if is_result => last.expected = Some(Value::flat(start..at)),
                _ => self.read_block(start..at, has_header, &mut drafts)?,
            }
            let end = self.next_line(at);
            let label = (at..end.min(at + 3)).find(|&word| {
                self.role(word) == Role::Expected
                    || self.is_word(word, "output~ 출력~ 정답~ answer~ result~ 결과~")
            });
            (is_result, has_header) = (label.is_some(), self.header(at).is_some());
            // "Output: 3" has its value on the same line, and "Output 1" above it.
            let is_inline = label.is_some_and(|label| {
                label + 1 < end
                    && self.kind(label + 1) == kind::NUMBER
                    && (self.folded(label).ends_with(b":") || self.kind(end) != kind::NUMBER)
            });
            if let (Some(label), Some(last), true) = (label, drafts.last_mut(), is_inline) {
                last.expected = Some(if self.problem.answer == Kind::Number {
                    Value::atom(label + 1)
                } else {
                    Value::flat(label + 1..end)
                });
                is_result = false;
            }
            at = end;
        }
        if drafts.is_empty() { Err(self.refuse(Fault::Nothing, 0)) } else { Ok(drafts) }
    }

    fn is_title(&self, start: usize) -> bool {
        let line = start..self.next_line(start);
        if !self.takes(Kind::Words) {
            let is_numeric = |&at: &usize| {
                self.kind(at) != kind::WORD && number::parse(self.folded(at)) != Err(Fault::NotAnItem)
            };
            let mut words = 0;
            for at in start..line.end.min(start + 40) {
                words += usize::from(!is_numeric(&at));
            }
            // A line of items with one slip is still data, so that the slip is reported.
            let is_named =
                start == 0 || self.folded(start).len() > 1 && !has_any(self.folded(start), b"0123456789");
            return words * 2 > line.len() || words * 2 == line.len() && is_named;
        }
        let (next, third) = (line.end, self.next_line(line.end));
        let is_above_patterns = self.line_has(next, b"*") && !self.line_has(third, b"*");
        !self.line_has(start, b"*")
            && (self.line_has(start, b"#:[(")
                || self.header(start).is_some()
                || !is_above_patterns
                    && next < self.len()
                    && (line.len() <= 4
                        && self.kind(next - 1) == kind::NUMBER
                        && self.is_word(start, TITLES)
                        || self.is_foreign(start) && (!self.is_foreign(next) || self.is_word(start, TITLES))))
    }

    /// Whether the first items of a line hold one of these bytes.
    fn line_has(&self, start: usize, set: &[u8]) -> bool {
        (start..self.next_line(start).min(start + 40)).any(|at| has_any(self.folded(at), set))
    }

    /// Whether a line has letters that no official id has.
    fn is_foreign(&self, start: usize) -> bool {
        (start..self.next_line(start).min(start + 40))
            .any(|at| self.folded(at).iter().any(|byte| matches!(byte, b'A'..=b'Z' | 0x80..)))
    }

    /// Reads a block as one case or, failing that, as one for each paragraph.
    fn read_block(&self, block: Range<usize>, has_header: bool, drafts: &mut Vec<Draft>) -> Refused<()> {
        let error = match self.read_case(block.clone(), has_header) {
            Ok(draft) => {
                drafts.push(draft);
                return Ok(());
            }
            Err(error) => error,
        };
        let mut start = block.start;
        while start < block.end && drafts.len() <= MAX_CASES {
            let end = (start + 1..block.end).find(|&at| self.has(at, gap::BLANK)).unwrap_or(block.end);
            let draft =
                if end - start < block.len() { self.read_case(start..end, has_header).ok() } else { None };
            drafts.push(draft.ok_or(error)?);
            start = end;
        }
        Ok(())
    }

    fn read_case(&self, block: Range<usize>, has_header: bool) -> Refused<Draft> {
        let first = block.start;
        let mut at = first;
        while at < block.end {
            let is_slip = if self.takes(Kind::Words) {
                self.folded(at).starts_with(b"..") || has_any(self.folded(at), b"=[]{}\"")
            } else {
                self.kind(at) == kind::WORD
            };
            if is_slip {
                return Err(self.refuse(Fault::NotAnItem, at));
            }
            if self.has(at, gap::EMPTY_CELL) && !self.has(at, gap::LINE) {
                return Err(self.refuse(Fault::Separator, at));
            }
            at = self.last_alike(at) + 1;
        }
        let mut layouts = Vec::new();
        self.extend_layout(&Draft::new(self, first), block.clone(), !has_header, &mut layouts);
        let Some(mut draft) = layouts.first() else {
            return Err(if self.takes(Kind::Sets) {
                self.refuse_in(Fault::WrongShape, first, Some(0))
            } else {
                self.refuse(Fault::NoLayout, first)
            });
        };
        // Of several layouts, those that break the problem's rules drop out, and the rest must agree.
        let mut valid: Option<&Draft> = None;
        for layout in &layouts {
            if layouts.len() > 1 && self.input_of(layout).is_ok() {
                draft = *valid.get_or_insert(layout);
                if !(0..draft.width).all(|param| self.is_same(draft.arg(param), layout.arg(param))) {
                    return Err(self.refuse_in(Fault::TwoLayouts, first, Some(0)));
                }
            }
        }
        let second = self.next_line(first);
        let is_length =
            second - first <= draft.width && self.count(first) == Some(self.next_line(second) - second);
        let has_count = (0..draft.width).any(|param| draft.slot(param).count.is_some());
        // In "1 / 5", the 1 may as well be the whole list.
        if is_length && !has_header && !self.takes(Kind::Grid) && !has_count && second < block.end {
            let param = (0..draft.width).find(|&param| draft.arg(param).at == first);
            return Err(self.refuse_in(Fault::CountOrValue, first, param));
        }
        Ok(*draft)
    }

    /// Whether two values of one kind are written alike.
    fn is_same(&self, one: &Value, other: &Value) -> bool {
        one.len == other.len
            && (one.is_list() || self.folded(one.at) == self.folded(other.at))
            && (0..one.len).all(|index| self.is_same(&self.item(one, index), &self.item(other, index)))
    }

    /// The token as a number, if a list in this text could be that long.
    pub fn count(&self, at: usize) -> Option<usize> {
        number::parse(self.folded(at))
            .ok()
            .filter(|&count| count <= self.len() as u64)
            .map(|count| count as usize)
    }

    /// Tries everything that the next item could be: a number, a count or the start of the next list.
    fn extend_layout(&self, layout: &Draft, rest: Range<usize>, may_count: bool, layouts: &mut Vec<Draft>) {
        if rest.is_empty() {
            if layout.is_full() {
                layouts.push(*layout);
            }
            return;
        }
        let at = rest.start;
        let (mut is_next_list, mut is_next_count) = (true, true);
        for param in 0..layout.width {
            let declared = self.param(param);
            let mut give = |value: Value, end: usize| {
                let mut layout = *layout;
                layout.set(param, &value);
                self.extend_layout(&layout, end..rest.end, may_count, layouts);
            };
            if layout.has(param) || declared.kind == Kind::Sets {
                continue;
            }
            if declared.kind == Kind::Number {
                give(Value::atom(at), at + 1);
                continue;
            }
            let count = layout.slot(param).count.and_then(|at| self.count(at));
            if std::mem::take(&mut is_next_list) && self.has(at, gap::LINE) {
                let line = self.next_line(at) - at;
                let side = count.unwrap_or(line);
                let size = if declared.kind == Kind::Grid { side.saturating_mul(side) } else { side };
                if size > 0 && size <= rest.len() && self.has(at + size, gap::LINE) {
                    if declared.kind != Kind::Grid {
                        give(Value::flat(at..at + size), at + size);
                    } else if line == size
                        || (0..side).all(|row| self.next_line(at + row * side) == at + (row + 1) * side)
                    {
                        let mut rows = Vec::new();
                        for row in 0..side {
                            rows.push(Value::flat(at + row * side..at + (row + 1) * side));
                        }
                        give(self.nested(at, rows), at + size);
                    }
                }
                // One item on each line, between empty lines.
                let ends_column =
                    |&item: &usize| !self.has(item + 1, gap::LINE) || item > at && self.has(item, gap::BLANK);
                if count.is_none()
                    && declared.kind != Kind::Grid
                    && self.has(at, gap::BLANK)
                    && let column @ 2.. = rest.clone().find(ends_column).unwrap_or(rest.end) - at
                    && self.has(at + column, gap::BLANK)
                {
                    give(Value::flat(at..at + column), at + column);
                }
            }
            if count.is_none() && std::mem::take(&mut is_next_count) && may_count && self.count(at).is_some()
            {
                let mut layout = *layout;
                layout.slot_mut(param).count = Some(at);
                self.extend_layout(&layout, at + 1..rest.end, may_count, layouts);
                // A grid may give both its sides.
                if declared.kind == Kind::Grid
                    && rest.len() > 1
                    && !self.has(at + 1, gap::LINE)
                    && self.count(at + 1) == self.count(at)
                {
                    self.extend_layout(&layout, at + 2..rest.end, may_count, layouts);
                }
            }
        }
    }
}
