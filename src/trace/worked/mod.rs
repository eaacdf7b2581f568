//! An expression with the values that it saw in place of its names: `2 - 3 <= 0` for `stone - mid <= 0`.
//!
//! It is read from left to right. From the first thing that may change a value, the rest stays as written.
//! What is computed here only finds entries, and the parts that were skipped. It is never shown.

mod operators;
mod parts;

use super::{
    Recorded,
    decisions::Decision,
    syntax::{ASSIGNING, Assignment, Keyword, Span, Syntax},
    value::Value,
};
use crate::contract::Language;

const MOST_TOKENS: usize = 120;
/// With one of these, an expression binds names, or leaves parts out in ways that are not followed here.
const UNFOLLOWED: [&str; 12] =
    ["?", "??", "?.", ":", ",", "if", "for", "lambda", "=>", "new", "yield", "await"];

/// A condition, of which any part can be written with its names or its values. Both leave out what was skipped.
pub struct Worked<'a> {
    pub span: Span,
    syntax: &'a Syntax,
    swaps: Vec<(Span, String)>,
    skipped: Vec<(Span, String)>,
}

impl Worked<'_> {
    pub fn written(&self, part: Span) -> String {
        self.syntax.written_with(part, &self.skipped)
    }

    pub fn valued(&self, part: Span) -> String {
        self.syntax.written_with(part, &[&self.swaps[..], &self.skipped].concat())
    }
}

struct Reader<'a> {
    recorded: &'a Recorded,
    syntax: &'a Syntax,
    /// The step that runs the expression. It sees the values of the step before.
    step: usize,
    /// A `for` loop's counter, which the loop's last step has moved without a record.
    counter: Option<(&'a str, Value)>,
    swaps: Vec<(Span, String)>,
    skipped: Vec<(Span, String)>,
    /// Whether nothing so far can have changed a value.
    is_pure: bool,
}

impl Recorded {
    fn reader(&self, step: usize) -> Reader<'_> {
        let (swaps, skipped) = (Vec::new(), Vec::new());
        Reader {
            recorded: self,
            syntax: &self.syntax,
            step,
            counter: None,
            swaps,
            skipped,
            is_pure: step > 0,
        }
    }

    pub fn is_pure(&self, span: Span, step: usize) -> bool {
        let mut reader = self.reader(step);
        reader.read(span, None);
        reader.is_pure
    }

    /// `span` with the values that `step` found, if any of them is known.
    pub fn valued(&self, span: Span, step: usize) -> Option<String> {
        let mut reader = self.reader(step);
        reader.read(span.clone(), None);
        (!reader.swaps.is_empty()).then(|| self.syntax.written_with(span, &reader.swaps))
    }

    /// None for a loop over items, and for a condition that is a constant.
    pub fn condition(&self, decision: &Decision) -> Option<Worked<'_>> {
        let syntax = &self.syntax;
        let head = syntax.head(decision.line)?;
        let span = syntax
            .condition(head)
            .filter(|span| span.len() > 1 || !syntax.tokens[span.start].is(&["true", "True", "1"]))?;
        let mut reader = self.reader(decision.first);
        if head.keyword == Keyword::For {
            // The loop starts anew unless the call's last step was in it.
            let earlier = self.decisions_in(0..decision.first).iter().rev();
            let mut running =
                earlier.take_while(|each| each.first >= self.history.calls[decision.call].first_step);
            let before = running.find(|each| each.line == decision.line && each.call == decision.call);
            let goes_on = before.is_some_and(|each| each.end == decision.first);
            let part = syntax.split(head.clause.clone(), &[";"]).swap_remove(if goes_on { 2 } else { 0 });
            reader.count(part);
        } else {
            // As in `if (int x = f(); x > 0)`.
            reader.is_pure &= span == head.clause;
        }
        let value = reader.read(span.clone(), decision.truth);
        // Overflow, unsigned numbers and boxed ones make true values look like a false sum.
        if value
            .and_then(|value| reader.truth(&value))
            .zip(decision.truth)
            .is_some_and(|(ours, real)| ours != real)
        {
            return Some(Worked { span, syntax, swaps: Vec::new(), skipped: Vec::new() });
        }
        Some(Worked { span, syntax, swaps: reader.swaps, skipped: reader.skipped })
    }

    /// The collection and its length, if the condition only asks whether it is empty.
    pub fn emptiness(&self, decision: &Decision) -> Option<(&str, u64)> {
        let span = self.syntax.head(decision.line)?.clause.clone();
        let words: Vec<&str> = span
            .clone()
            .map(|at| self.syntax.text(at))
            .skip_while(|word| matches!(*word, "!" | "not"))
            .collect();
        let name = match words[..] {
            [name] if self.language == Language::Python => name,
            [name, ".", "isEmpty" | "empty", "(", ")"] | [name, ".", "length" | "size"] => name,
            _ => return None,
        };
        let reader = self.reader(decision.first);
        let length = reader.length(&reader.variable(name)?)?;
        // A `Set` has no `length`, so such a condition is false whatever it holds.
        let negations = span.len() - words.len() + usize::from(words.last() == Some(&")"));
        let truth = (length > 0) == negations.is_multiple_of(2);
        decision.truth.is_none_or(|real| real == truth).then_some((name, length))
    }
}

impl Reader<'_> {
    /// Follows the start or the update of a `for` loop, which runs in the same step as its condition.
    fn count(&mut self, part: Span) {
        let moved =
            self.syntax.assignment(part.clone()).filter(|each| each.target.len() == 1).and_then(|each| {
                let Assignment { target, operator, value } = each;
                let name = self.syntax.text(target.start);
                let by = if value.is_empty() { 1 } else { self.read(value, None)?.number()? };
                let now = match operator {
                    "=" => by,
                    _ => self
                        .compute(self.earlier(name)?.number()?, &operator[..1], by)
                        .filter(|_| operator.len() == 2)?,
                };
                Some((name, Value::Number(now)))
            });
        self.is_pure &= moved.is_some() || part.is_empty();
        self.counter = moved;
        self.swaps.clear();
    }

    /// Notes the values in `span`, and gives its own if that is plain. The run may have shown its `truth`.
    fn read(&mut self, span: Span, truth: Option<bool>) -> Option<Value> {
        let syntax = self.syntax;
        if span.is_empty() || !self.is_pure {
            return None;
        }
        let is_unfollowed = |at: usize| {
            let token = &syntax.tokens[at];
            token.is(&UNFOLLOWED)
                || token.is(&ASSIGNING)
                || token.text == "->" && self.language() != Language::Cpp
        };
        if span.len() > MOST_TOKENS || syntax.outermost(span.clone()).any(is_unfollowed) {
            return self.give_up();
        }
        for (marks, decisive) in [(["||", "or"], true), (["&&", "and"], false)] {
            let parts = syntax.split(span.clone(), &marks);
            if parts.len() > 1 {
                return self.read_chain(&parts, decisive, truth);
            }
        }
        let (first, rest) = (syntax.text(span.start), span.start + 1..span.end);
        let is_loose_not = first == "not" && self.language() == Language::Python;
        if let Some(value) = (!is_loose_not).then(|| self.read_operation(span.clone())).flatten() {
            return value;
        }
        match first {
            "!" | "not" => {
                let value = self.read(rest, truth.map(|truth| !truth))?;
                self.truth(&value).map(|truth| Value::of_truth(!truth))
            }
            "-" => self.read(rest, None)?.number()?.checked_neg().map(Value::Number),
            "(" if syntax.closer(span.start) == span.end - 1 => {
                match &syntax.split(rest.start..rest.end - 1, &[","])[..] {
                    [inner] => self.read(inner.clone(), truth),
                    _ => self.read_each(rest.start..rest.end - 1).and(None),
                }
            }
            _ => self.read_path(span),
        }
    }

    /// Parts with `and` or `or` between them, which end at the first that is `decisive`.
    fn read_chain(&mut self, parts: &[Span], decisive: bool, truth: Option<bool>) -> Option<Value> {
        let (all_ran, end) = (truth == Some(!decisive), parts[parts.len() - 1].end);
        let mut value = None;
        for (place, part) in parts.iter().enumerate() {
            let is_last = place + 1 == parts.len();
            value = self.read(part.clone(), truth.filter(|_| all_ran || is_last));
            match value.as_ref().and_then(|value| self.truth(value)) {
                Some(found) if found == decisive => {
                    self.skipped.extend((!is_last).then(|| (part.end + 1..end, "…".into())));
                    break;
                }
                None if !all_ran && !is_last => return self.give_up(),
                _ => {}
            }
        }
        // Where `and` gives one of its sides, that is the value. Elsewhere it is a truth.
        match self.language() {
            Language::Python | Language::JavaScript => value,
            _ => self.truth(&value?).map(Value::of_truth),
        }
    }

    /// Reads arguments. Gives their values if all are known.
    fn read_each(&mut self, span: Span) -> Option<Vec<Value>> {
        if self.syntax.outermost(span.clone()).any(|at| self.syntax.tokens[at].is(&["for", "lambda"])) {
            return self.give_up();
        }
        let parts = self.syntax.split(span, &[","]).into_iter().filter(|part| !part.is_empty());
        parts.map(|part| self.read(part, None)).collect::<Vec<_>>().into_iter().collect()
    }

    fn give_up<Any>(&mut self) -> Option<Any> {
        self.is_pure = false;
        None
    }

    fn language(&self) -> Language {
        self.recorded.language
    }
}
