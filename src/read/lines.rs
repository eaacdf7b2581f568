//! Standard-input layouts: bare items on lines, with or without counts.

use std::ops::Range;

use super::{
    MAX_CASES,
    bind::Draft,
    fault::Fault,
    names::Role,
    number,
    source::{Source, Token, gap, kind},
    value::Value,
};
use crate::{error::Result, input::Kind, text::Message};

const TITLES: &str = "test~ example~ sample~ case~ input~ 예 예제~ 예시~ 입력~ 입출력~ 테스트~ 문제~";

/// One way to read the items so far.
#[derive(Clone)]
struct Layout {
    draft: Draft,
    /// The token that gave each list's length.
    counts: Vec<Option<usize>>,
}

impl Source<'_> {
    /// Joins tokens that touch, so that each is one item.
    pub fn join_items(&mut self) {
        let mut kept = 0;
        for at in 0..self.len() {
            let token = Token { reach: self.span(at).end as u32, ..self.tokens[at] };
            // The first line of data may follow its label.
            if self.kind(at + 1) == b':'
                && self.role(at) == Role::Input
                && let Some(first) = self.tokens.get_mut(at + 2)
            {
                first.gap |= gap::LINE;
            }
            let is_text = matches!(token.kind, kind::NUMBER | kind::WORD | kind::QUOTED);
            if token.gap == 0 && kept > 0 {
                self.tokens[kept - 1] =
                    Token { reach: token.reach, kind: kind::WORD, ..self.tokens[kept - 1] };
            } else {
                self.tokens[kept] = Token { kind: if is_text { token.kind } else { kind::WORD }, ..token };
                kept += 1;
            }
        }
        self.tokens.truncate(kept);
    }

    /// The cases in blocks of bare lines. Titles part the blocks, and one may announce a result.
    pub fn read_lines(&self) -> Result<Vec<Draft>> {
        let mut drafts: Vec<Draft> = Vec::new();
        let (mut at, mut is_result, mut has_header) = (0, false, false);
        while at < self.len() && drafts.len() <= MAX_CASES {
            let start = at;
            while at < self.len() && !self.is_title(at) {
                at = self.next_line(at);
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
        if drafts.is_empty() { Err(self.refuse(Fault::Nothing, 0, None)) } else { Ok(drafts) }
    }

    fn is_title(&self, start: usize) -> bool {
        let line = start..self.next_line(start);
        if !self.takes(Kind::Words) {
            let is_numeric = |&at: &usize| {
                self.kind(at) != kind::WORD && number::parse(self.folded(at)) != Err(Fault::NotAnItem)
            };
            let words = line.clone().take(40).filter(|at| !is_numeric(at)).count();
            // A line of items with one slip is still data, so that the slip is reported.
            let is_named = start == 0
                || self.folded(start).len() > 1 && !self.folded(start).iter().any(u8::is_ascii_digit);
            return words * 2 > line.len() || words * 2 == line.len() && is_named;
        }
        let holds = |line: Range<usize>, test: &dyn Fn(&u8) -> bool| {
            line.take(40).any(|at| self.folded(at).iter().any(test))
        };
        let is_foreign = |byte: &u8| !byte.is_ascii() || byte.is_ascii_uppercase();
        let next = line.end..self.next_line(line.end);
        let is_above_patterns = holds(next.clone(), &|&byte| byte == b'*')
            && !holds(next.end..self.next_line(next.end), &|&byte| byte == b'*');
        !holds(line.clone(), &|&byte| byte == b'*')
            && (holds(line.clone(), &|byte| b"#:[(".contains(byte))
                || self.header(start).is_some()
                || !is_above_patterns
                    && next.start < self.len()
                    && (line.len() <= 4
                        && self.kind(line.end - 1) == kind::NUMBER
                        && self.is_word(start, TITLES)
                        || holds(line.clone(), &is_foreign)
                            && (!holds(next, &is_foreign) || self.is_word(start, TITLES))))
    }

    /// Reads a block as one case or, failing that, as one for each paragraph.
    fn read_block(&self, block: Range<usize>, has_header: bool, drafts: &mut Vec<Draft>) -> Result<()> {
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
            drafts.push(draft.ok_or_else(|| error.clone())?);
            start = end;
        }
        Ok(())
    }

    fn read_case(&self, block: Range<usize>, has_header: bool) -> Result<Draft> {
        let (params, first) = (self.problem.params, block.start);
        for at in block.clone() {
            let is_slip = if self.takes(Kind::Words) {
                self.folded(at).starts_with(b"..")
                    || self.folded(at).iter().any(|byte| b"=[]{}\"".contains(byte))
            } else {
                self.kind(at) == kind::WORD
            };
            if is_slip {
                return Err(self.refuse(Fault::NotAnItem, at, None));
            }
            if self.has(at, gap::EMPTY_CELL) && !self.has(at, gap::LINE) {
                return Err(self.refuse(Fault::Separator, at, None));
            }
        }
        let mut layouts = Vec::new();
        let empty = Layout { draft: Draft::new(self, first), counts: params.iter().map(|_| None).collect() };
        self.extend_layout(&empty, block.clone(), !has_header, &mut layouts);
        if layouts.len() > 1 {
            let valid: Vec<Layout> =
                layouts.iter().filter(|layout| self.finish(layout.draft.clone()).is_ok()).cloned().collect();
            let args = |layout: &Layout| self.arguments_of(&layout.draft).ok();
            if valid.iter().any(|layout| args(layout) != args(&valid[0])) {
                return Err(self.refuse(Fault::TwoLayouts, first, Some(0)));
            }
            if !valid.is_empty() {
                layouts = valid;
            }
        }
        let Some(Layout { mut draft, counts }) = layouts.into_iter().next() else {
            return Err(self.refuse(
                if self.takes(Kind::Sets) { Fault::WrongShape } else { Fault::NoLayout },
                first,
                self.takes(Kind::Sets).then_some(0),
            ));
        };
        let second = self.next_line(first);
        let is_length =
            second - first <= params.len() && self.count(first) == Some(self.next_line(second) - second);
        if is_length && !has_header && !self.takes(Kind::Grid) && counts.iter().all(Option::is_none) {
            let param = draft.args.iter().flatten().position(|value| value.at == first);
            // In "1 / 5", the 1 may as well be the whole list.
            if second < block.end {
                return Err(self.refuse(Fault::CountOrValue, first, param));
            }
        }
        for (param, count) in counts.into_iter().enumerate() {
            if let Some(count) = count.and_then(|at| self.count(at)) {
                draft.notes.push(self.count_note(count, param));
            }
        }
        Ok(draft)
    }

    pub fn count_note(&self, count: usize, param: usize) -> Message {
        say!(
            "{0} was taken as the length of {1}.",
            "{0:은} {1}의 길이로 읽었습니다.",
            count,
            self.problem.params[param].name
        )
    }

    /// The token as a number, if a list in this text could be that long.
    pub fn count(&self, at: usize) -> Option<usize> {
        number::parse(self.folded(at))
            .ok()
            .filter(|&count| count <= self.len() as u64)
            .map(|count| count as usize)
    }

    /// Tries everything that the next item could be: a number, a count or the start of the next list.
    fn extend_layout(&self, layout: &Layout, rest: Range<usize>, may_count: bool, layouts: &mut Vec<Layout>) {
        if rest.is_empty() {
            if layout.draft.vacant().is_none() {
                layouts.push(layout.clone());
            }
            return;
        }
        let at = rest.start;
        let (mut is_next_list, mut is_next_count) = (true, true);
        for (param, declared) in self.problem.params.iter().enumerate() {
            let mut give = |value: Value, end: usize| {
                let mut layout = layout.clone();
                layout.draft.args[param] = Some(value);
                self.extend_layout(&layout, end..rest.end, may_count, layouts);
            };
            if layout.draft.args[param].is_some() || declared.kind == Kind::Sets {
                continue;
            }
            if declared.kind == Kind::Number {
                give(Value::atom(at), at + 1);
                continue;
            }
            let count = layout.counts[param].and_then(|at| self.count(at));
            if std::mem::take(&mut is_next_list) && self.has(at, gap::LINE) {
                let line = self.next_line(at) - at;
                let side = count.unwrap_or(line);
                let size = if declared.kind == Kind::Grid { side.saturating_mul(side) } else { side };
                if size > 0 && size <= rest.len() && self.has(at + size, gap::LINE) {
                    let row = |row| Value::flat(at + row * side..at + (row + 1) * side);
                    if declared.kind != Kind::Grid {
                        give(Value::flat(at..at + size), at + size);
                    } else if line == size
                        || (0..side).all(|row| self.next_line(at + row * side) == at + (row + 1) * side)
                    {
                        give(Value::nested(at, (0..side).map(row).collect()), at + size);
                    }
                }
                // One item on each line, between empty lines.
                let column = rest
                    .clone()
                    .take_while(|&item| {
                        self.has(item + 1, gap::LINE) && (item == at || !self.has(item, gap::BLANK))
                    })
                    .count();
                if count.is_none()
                    && declared.kind != Kind::Grid
                    && column > 1
                    && self.has(at, gap::BLANK)
                    && self.has(at + column, gap::BLANK)
                {
                    give(Value::flat(at..at + column), at + column);
                }
            }
            if count.is_none() && std::mem::take(&mut is_next_count) && may_count && self.count(at).is_some()
            {
                let mut layout = layout.clone();
                layout.counts[param] = Some(at);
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
