//! Calls of a solution, and the assertions around them.

use super::{
    draft::Draft,
    fault::{Fault, Refused},
    find::{Context, Finder},
    names::Role,
    source::{Source, gap, kind},
    value::{Shape, Value},
};
use crate::value::Kind;

const SOLUTIONS: &str = "~solution~ ~solve~ sol 솔루션";
/// Library calls whose arguments can look like a case.
const LIBRARY: &str = "fill rotate copyof~ resize append push~ insert heappush shuffle sample choices remove \
    concat zip max min sorted map filter ~equal~ asserteq bisect~";
const COMPARISONS: &str = "~equal ~equals ~eq assertthat assertsame that is check test verify";
const NEGATIONS: &str = "~not~ assertfalse";
const PRINTS: &str = "print~ log writeline";
const MATCHERS: &str = "tobe be is eq eql ~equal ~equalto equals shouldbe containsexactly";
const FILLERS: &str = "to deep should strict";

impl Finder<'_> {
    /// A call that starts with the word at `name`.
    pub fn call(&mut self, name: usize) -> Option<usize> {
        let source = self.source;
        let open = name + 1 + usize::from(source.touches(name + 1, b'!'));
        let is_solution = source.is_word(name, SOLUTIONS);
        if source.kind_beside(open, open) != b'('
            || source.is_word(name, "var const")
            || source.gap(open) != 0 && !is_solution && source.kind(open + 1) != kind::WORD
        {
            return None;
        }
        if let Some(next) = self.definition(open) {
            return Some(next);
        }
        let end = source.after(open);
        match self.arguments(open, is_solution) {
            Ok(draft) if is_solution || !source.is_word(name, LIBRARY) => {
                // A statement that is only a call is there for its effect, perhaps on the lists that it is given.
                if !is_solution
                    && source.has(name, gap::STATEMENT)
                    && !source.is_word(name, PRINTS)
                    && self.lent.is_none()
                    && draft.has_list_before(open)
                {
                    self.lent = (open..end).find(|&at| self.variable(at).is_some());
                }
                self.record(&draft, name, end);
                return Some(end);
            }
            Err(fault) if is_solution && self.failed_call.is_none() => {
                // With only unknown names, it is a signature or the body of a loop over the cases.
                let holds_value = |at| {
                    matches!(source.kind(at), kind::NUMBER | kind::QUOTED) || self.variable(at).is_some()
                };
                if (open..end).any(holds_value)
                    && source.kind_before(name) != b'@'
                    && !source.is_word(name.wrapping_sub(1), "new")
                {
                    self.failed_call = Some(fault);
                }
            }
            _ => {}
        }
        self.groups.push((open, Context::Call));
        Some(open + 1)
    }

    fn record(&mut self, draft: &Draft, name: usize, end: usize) {
        let (source, is_solution) = (self.source, draft.is_solution);
        if let Some(lent) = self.lent
            && is_solution
            && draft.has_list_before(lent)
            && self.failed_call.is_none()
        {
            self.failed_call = Some(source.refuse(Fault::Changed, lent));
        }
        // Printing a call and then asserting on it is one case.
        let is_same = |last: &Draft| (0..draft.width).all(|param| last.arg(param).at == draft.arg(param).at);
        if !self.calls.last().is_some_and(|last| last.is_solution == is_solution && is_same(last)) {
            self.calls.push(*draft);
        }
        let call = self.calls.len() - 1;
        // Back past `new Solution().` and the like.
        let mut start = name;
        while source.kind(start.wrapping_sub(1)) == b'.' && start >= 2 && start + 12 > name {
            start -= 2;
            if source.kind(start) == b')' {
                start = source.partner(start).unwrap_or(start).saturating_sub(1);
            }
        }
        start -= usize::from(source.is_word(start.wrapping_sub(1), "new await"));
        if source.kind(start.wrapping_sub(1)) == b'='
            && !source.continues(end)
            && let Some(variable) =
                self.variables.last_mut().filter(|variable| variable.declared + 12 > start)
        {
            variable.value = Value { at: name, shape: Shape::Answer, first: call, len: 0 };
        }
        self.find_expected(call, start, end);
    }

    /// The case in a call's arguments.
    fn arguments(&self, open: usize, is_solution: bool) -> Refused<Draft> {
        let source = self.source;
        let close = source.partner(open).unwrap_or(source.len());
        let mut draft = Draft::new(source, open);
        draft.is_solution = is_solution;
        let mut at = open + 1;
        while at < close {
            let (start, mut role) = (at, Role::Unnamed);
            if source.kind(at) == kind::WORD && matches!(source.kind(at + 1), b'=' | b':') {
                role = source.role(at);
                at += 2;
            }
            let (mut value, end) = self.expression(at);
            if value.is_atom() && source.divides(end) {
                value = Value::bad(Fault::Computed, at);
            }
            let vacant = draft.vacant();
            if let Some(fault) = value.fault() {
                let param = if let Role::Param(param) = role { Some(param) } else { vacant };
                return Err(source.refuse_in(fault, value.at, param));
            }
            if end < close && source.gap(end) & (gap::COMMA | gap::EMPTY_CELL) != gap::COMMA {
                return Err(source.refuse(Fault::Separator, end));
            }
            let is_description =
                value.is_atom() && source.kind(value.at) == kind::QUOTED && !source.fits_any(&value);
            match role {
                Role::Param(param) | Role::Like(param) if !draft.has(param) => draft.set(param, &value),
                _ if is_description && !is_solution => {}
                _ if role != Role::Expected && draft.place(source, &value).is_some() => {}
                _ if !is_solution
                    && draft.expected.is_none()
                    && source.fits_answer(&value)
                    && (vacant.is_none() || role == Role::Expected) =>
                {
                    draft.expected = Some(value)
                }
                _ => {
                    let fault = if vacant.is_some() { Fault::WrongShape } else { Fault::Extra };
                    return Err(source.refuse_in(fault, start, vacant));
                }
            }
            at = end;
        }
        match draft.vacant() {
            _ if close == source.len() => Err(source.refuse(Fault::Unclosed, open)),
            Some(param) => Err(source.refuse_in(Fault::Missing, close, Some(param))),
            None => Ok(draft),
        }
    }

    /// Looks around the tokens `start..end`, which give a call's answer, for what it should equal.
    pub fn find_expected(&mut self, call: usize, start: usize, end: usize) {
        let source = self.source;
        let is_negated =
            source.is_word(self.callee(0), NEGATIONS) || source.is_word(self.callee(1), NEGATIONS);
        if self.calls[call].expected.is_some() || is_negated {
            return;
        }
        let compares = source.has(start, gap::COMMA) && source.is_word(self.callee(0), COMPARISONS);
        let expected = match self.previous {
            Some((value, after))
                if !source.continues(end)
                    && (compares && after == start
                        || after + 1 == start && source.kind(after) == kind::EQUAL)
                    && source.fits_answer(&value) =>
            {
                Some(value)
            }
            _ => self.expected_after(call, end),
        };
        self.calls[call].expected = expected.filter(|value| source.fits_answer(value));
    }

    fn expected_after(&mut self, call: usize, mut at: usize) -> Option<Value> {
        let source = self.source;
        let mut outwards = 0;
        for _ in 0..12 {
            let callee = self.callee(outwards);
            match source.kind(at) {
                b')' => {
                    // What `len(…)` gives is no longer the answer.
                    if source.is_word(callee, "len sum max min sorted") {
                        return None;
                    }
                    outwards += 1;
                }
                _ if source.has(at, gap::COMMA) => {
                    let compares = source.is_word(callee, COMPARISONS) || source.is_word(callee, PRINTS);
                    return compares.then(|| self.expression(at).0);
                }
                b'.' => {}
                kind::WORD if source.is_word(at, FILLERS) => {
                    at += if source.kind(at + 2) == b')' { 2 } else { 0 }
                }
                kind::WORD if source.is_word(at, MATCHERS) && source.kind_before(at) != kind::END => {
                    let is_spread =
                        source.is_word(at, "containsexactly") && source.kind(at + 2) == kind::NUMBER;
                    return Some(if is_spread {
                        self.list(at + 1, false)
                    } else {
                        self.operand_of_matcher(at + 1)
                    });
                }
                kind::EQUAL | kind::ARROW | b'=' => return Some(self.expression(at + 1).0),
                // Go has no assertions: `if got != 3 { … }`.
                b'!' if source.touches(at + 1, b'=') => {
                    let (value, end) = self.expression(at + 2);
                    return (source.kind_next(end) == b'{').then_some(value);
                }
                b'<' if source.touches(at + 1, b'<') => at = source.until(at, gap::STATEMENT) - 1,
                _ if source.has(at, gap::LINE) => {
                    // A console prints the result on the next line.
                    let (value, end) = self.expression(at);
                    let is_printed = source.kind(at) != kind::WORD && source.has(end, gap::LINE);
                    self.calls[call].comment = source.trailing_comment(at);
                    return is_printed.then_some(value);
                }
                _ => break,
            }
            at += 1;
        }
        None
    }

    fn operand_of_matcher(&self, at: usize) -> Value {
        self.expression(at + usize::from(self.source.kind(at) == b'(')).0
    }
}

impl Source<'_> {
    /// The index of the comment that ends the line before the token `at`.
    pub fn trailing_comment(&self, at: usize) -> Option<usize> {
        let from = self.offset(at.checked_sub(1)?);
        let index = self.comments.partition_point(|comment| comment.start <= from);
        let start = self.comments.get(index)?.start;
        (start < self.offset(at) && !self.bytes_in(from..start).contains(&b'\n')).then_some(index)
    }

    /// The result that a comment states, as in `// 3` or `# expected: [1, 2]`.
    pub fn result_in_comment(&self, index: usize) -> Option<crate::input::Arg> {
        let mut comment = Source::new(self.problem, self.text, self.bytes);
        comment.lex(self.comments.get(index)?.clone()).ok()?;
        let mut at = 0;
        while matches!(comment.kind(at), kind::ARROW | kind::EQUAL | b':' | b'=' | b'>')
            || comment.kind(at) == kind::WORD
                && (comment.role(at) == Role::Expected || comment.is_word(at, "should be is prints 값"))
        {
            at += 1;
        }
        let (value, end) = Finder::new(&comment).named_value(Role::Expected, at, false);
        let value = if value.is_atom() && self.problem.answer == Kind::Numbers {
            Value::flat(at..end)
        } else {
            value
        };
        if end == comment.len() { comment.convert(&value, self.problem.answer).ok() } else { None }
    }
}
