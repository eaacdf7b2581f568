//! The condition that decided a turn, by its names and then by its values.

use crate::{
    text::Message,
    trace::{
        Recorded,
        decisions::Decision,
        history::Change,
        reasons::{LONGEST_CONDITION, found_to_be, truth_word},
        syntax::{ASSIGNING, Span},
    },
};

/// A longer chain of `and` or `or` is told by its last part, if the run shows that all its parts went alike.
const LONGEST_CHAIN: usize = 40;

impl Recorded {
    pub(super) fn grounds(&self, decision: &Decision, has_values: bool) -> Option<Message> {
        let (syntax, worked, mut truth) = (&self.syntax, self.condition(decision)?, decision.truth?);
        if self.emptiness(decision).is_some() {
            return Some(self.reason(decision, None));
        }
        let length = |text: &String| text.chars().count();
        let is_call =
            |span: &Span| self.functions.iter().any(|function| syntax.mentions(span.clone(), &function.name));
        let mut span = worked.span.clone();
        if is_call(&span) || length(&worked.written(span.clone())) > LONGEST_CHAIN {
            span = self.last_part(span, truth);
        }
        // That `!fits(a)` is false is a hard way to say that it fits.
        if syntax.tokens[span.start].is(&["!", "not"]) && syntax.is_term(span.start + 1..span.end) {
            (span.start, truth) = (span.start + 1, !truth);
        }
        let (written, valued, is_call) =
            (worked.written(span.clone()), worked.valued(span.clone()), is_call(&span));
        let is_short = length(&written).max(length(&valued)) <= LONGEST_CONDITION;
        Some(match valued.contains(' ') && valued != written {
            // Texts tell what they are without their names.
            true if is_short && is_call && valued.contains('"') => found_to_be(&valued, truth),
            true if is_short && has_values && !is_call => {
                let truth = truth_word(truth);
                say!(
                    "{written} is {truth} ({valued})",
                    "{written} 조건이 {truth}({valued})이므로",
                    written,
                    truth,
                    valued
                )
            }
            _ if length(&written) <= LONGEST_CONDITION => found_to_be(&written, truth),
            _ => {
                let (line, truth) = (decision.line, truth_word(decision.truth?));
                say!(
                    "the condition on line {line} is {truth}",
                    "{line}행의 조건이 {truth}이므로",
                    line,
                    truth
                )
            }
        })
    }

    /// Why `a ? b = 1 : c = 2` made `change`. The variable that changed tells which side ran.
    pub(super) fn grounds_of_side(&self, (step, change): (usize, Change)) -> Option<Message> {
        let (syntax, Change::Variable(call, place)) = (&self.syntax, change) else { return None };
        let name = &self.history.calls[call].variables[place].name;
        let [condition, yes, no] =
            &syntax.split(syntax.statement(self.history.steps[step].line)?, &["?", ":"])[..]
        else {
            return None;
        };
        let [in_yes, in_no] = [yes, no].map(|part| syntax.mentions(part.clone(), name));
        let written = syntax.written(condition.clone());
        let assigns = syntax.tokens[condition.clone()]
            .iter()
            .any(|token| token.is(&ASSIGNING) || token.is(&["++", "--", "return"]));
        (in_yes != in_no && !assigns && written.len() <= LONGEST_CONDITION)
            .then(|| found_to_be(&written, in_yes))
    }

    /// The last part of `a or b` if that is false, or of `a and b` if that is true. Otherwise the whole.
    fn last_part(&self, span: Span, truth: bool) -> Span {
        let split = |marks: &[&str]| self.syntax.split(span.clone(), marks);
        let (either, is_plain) = (split(&["||", "or"]), split(&["?", "if", "=", ":=", ","]).len() == 1);
        let mut parts = if truth && either.len() == 1 { split(&["&&", "and"]) } else { either };
        let is_alike = is_plain && (!truth || split(&["||", "or"]).len() == 1);
        parts.pop().filter(|last| is_alike && !last.is_empty()).unwrap_or(span)
    }
}
