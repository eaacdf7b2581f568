//! What an inner loop or a helper found, where that decides a turn.

use std::ops::Range;

use super::{Role, Turn, evidence::Evidence};
use crate::{
    text::Message,
    trace::{
        Recorded,
        caption::BRIEF,
        decisions::Decision,
        history::{Action, Variable},
        reasons::{LONGEST_CONDITION, truth_word},
        syntax::Keyword,
        value::Value,
    },
};

/// Only so many of a call's variables are tried as counters.
const MOST_VARIABLES: usize = 24;

pub struct Inner {
    /// The first step of the decision that it leads to.
    pub decided: usize,
    pub findings: Vec<Message>,
    /// In place of the decision's own, where that only asks the helper.
    pub grounds: Option<Message>,
}

impl Evidence<'_> {
    pub fn inner(&self, decision: &Decision) -> Option<Inner> {
        let (recorded @ Recorded { history, syntax, .. }, turn) = (self.recorded, self.turn);
        let clause = syntax.head(decision.line).filter(|head| head.keyword == Keyword::If)?.clause.clone();
        if turn.is_recursive() || self.decisions().filter(|each| each.line == decision.line).count() > 1 {
            return None;
        }
        let mut inner = Inner { decided: decision.first, findings: Vec::new(), grounds: None };
        let mut helpers =
            (turn.steps.start..=decision.last).filter_map(|at| match history.steps[at].action {
                Action::Calls(call) if history.steps[at].call == turn.call => Some((at, call)),
                _ => None,
            });
        let (Some((called, call)), None) = (helpers.next(), helpers.next()) else {
            inner
                .findings
                .push(recorded.tally(&Turn { steps: turn.steps.start..decision.first, ..turn.clone() })?);
            return Some(inner);
        };
        let last = history.calls[call].last_step;
        let Action::Returned(value) = &history.steps.get(last)?.action else { return None };
        let steps = history.calls[call].first_step..last + 1;
        let helper = Turn { steps, call, role: Role::Callback, since: called, ..turn.clone() };
        let own = || recorded.decisions_in(helper.steps.clone()).iter().filter(|each| each.call == call);
        own().find(|each| recorded.keyword(each) != Keyword::If).filter(|_| !value.is_nothing())?;
        inner.findings.extend(recorded.tally(&helper));

        let numbers = recorded
            .arguments(call)
            .filter_map(|(each, value)| Some(format!("{} = {}", each.name, value.number()?)));
        let name =
            format!("{}({})", recorded.function_name(call), numbers.take(3).collect::<Vec<_>>().join(", "));
        let value = history.write(value, last, BRIEF);
        let returns = match recorded.why_returned(&helper) {
            Some(why) => {
                say!("{name} returns {value},\nas {why}", "{why}\n{name} = {value}", name, value, why)
            }
            None => say!("{name} returns {value}", "{name} = {value}", name, value),
        };
        let asked = clause.start + usize::from(syntax.tokens[clause.start].is(&["!", "not"]))..clause.end;
        if called >= decision.first && syntax.is_term(asked) {
            inner.grounds = Some(say!("{returns}", "{returns},", returns));
        } else {
            inner.findings.push(returns);
        }
        Some(inner)
    }
}

impl Recorded {
    /// The condition that sent `helper` back, or the one that never did.
    fn why_returned(&self, helper: &Turn) -> Option<Message> {
        let (syntax, last) = (&self.syntax, helper.steps.end - 1);
        let returned = syntax.statement(self.history.steps[last].line)?;
        // Where the value is worked out, the way there does not explain it.
        if !matches!(&*syntax.written(returned).to_lowercase(), "return true" | "return false") {
            return None;
        }
        let own = || self.decisions_in(helper.steps.clone()).iter().filter(|each| each.call == helper.call);
        let returns = |each: &&Decision| {
            syntax.head(each.line).is_some_and(|head| {
                head.keyword == Keyword::If && syntax.opening_word(*head.body.end()) == "return"
            })
        };
        let guard = own().rfind(returns)?;
        if guard.truth? {
            return self.grounds(guard, true);
        }
        let condition = self.short_condition(guard)?;
        own()
            .filter(returns)
            .all(|each| each.line == guard.line && each.truth == Some(false))
            .then(|| say!("{condition} is never true", "{condition} 조건이 끝까지 거짓이므로", condition))
    }

    fn short_condition(&self, decision: &Decision) -> Option<String> {
        let written = self.syntax.written(self.syntax.condition(self.syntax.head(decision.line)?)?);
        (written.len() <= LONGEST_CONDITION).then_some(written)
    }

    /// What a variable counts or adds up from 0 in `stretch`.
    fn tally(&self, stretch: &Turn) -> Option<Message> {
        self.history.calls[stretch.call].variables.iter().take(MOST_VARIABLES).find_map(|variable| {
            let values = numbers(variable, stretch.steps.clone());
            let &(grown, _) = values.iter().find(|(_, value)| *value != 0)?;
            variable.at(grown.checked_sub(1)?).filter(|old| **old == Value::Number(0))?;
            match self.cause(stretch, grown).filter(|cause| self.keyword(cause) == Keyword::If) {
                Some(cause) => self.count(stretch, &variable.name, &values, cause),
                None => self.total(variable, &values),
            }
        })
    }

    /// Only if, after each run of the condition, the variable has the value that such a count would.
    fn count(
        &self,
        stretch: &Turn,
        name: &str,
        values: &[(usize, i64)],
        cause: &Decision,
    ) -> Option<Message> {
        let runs = self.decisions_in(stretch.steps.clone()).iter();
        let runs: Vec<&Decision> =
            runs.filter(|each| (each.call, each.line) == (cause.call, cause.line)).collect();
        let ends = runs.iter().skip(1).map(|next| next.first).chain([stretch.steps.end]);
        let before = |end: usize| {
            values[..values.partition_point(|(step, _)| *step < end)].last().map_or(0, |(_, value)| *value)
        };
        let (mut all, mut in_a_row, mut is_all, mut is_in_a_row) = (0, 0, true, true);
        for (run, end) in runs.iter().zip(ends) {
            (all, in_a_row) = if run.truth? == cause.truth? { (all + 1, in_a_row + 1) } else { (all, 0) };
            is_all &= before(end) == all;
            is_in_a_row &= before(end) == in_a_row;
        }
        let (condition, truth) = (self.short_condition(cause)?, truth_word(cause.truth?));
        let most = values.iter().map(|(_, value)| *value).max().filter(|_| runs.len() > 1)?;
        // Where the run fits both, a reset in the loop's body tells which it is.
        let around = self.syntax.head(self.syntax.loop_around(cause.line)?)?;
        let has_reset = around.body.clone().any(|line| self.source.has(line, &[name, "=", "0"]));
        match (is_in_a_row && has_reset, is_all && !has_reset) {
            (true, _) => Some(say!(
                "{name} counts how often in a row\n{condition} is {truth},\nand peaks at {most}",
                "{condition} 조건이 연속으로 {truth}인 횟수\n{name}의 최댓값은 {most}",
                name,
                condition,
                truth,
                most
            )),
            (_, true) => Some(say!(
                "{name} counts how often\n{condition} is {truth},\nand reaches {most}",
                "{condition} 조건이 {truth}인 횟수\n{name} = {most}",
                name,
                condition,
                truth,
                most
            )),
            _ => None,
        }
    }

    /// Only if one `+=` makes all its changes.
    fn total(&self, variable: &Variable, values: &[(usize, i64)]) -> Option<Message> {
        let line = |&(step, _): &(usize, i64)| self.history.steps[step].line;
        let (last, mut grown) = (values.last()?, values.iter().skip_while(|(_, value)| *value == 0));
        let adding = self.assignment_at(last.0).filter(|each| each.operator == "+=")?;
        let (name, term, total) = (&*variable.name, self.syntax.written(adding.value), last.1);
        let is_told = term.contains(char::is_alphabetic) && term.len() <= LONGEST_CONDITION;
        (is_told && grown.clone().count() > 1 && grown.all(|each| line(each) == line(last))).then(|| {
            say!(
                "{name} adds up each {term},\nand reaches {total}",
                "{term} 값을 차례로 더해\n{name} = {total}",
                name,
                term,
                total
            )
        })
    }
}

/// The numbers that `variable` gets in `steps`, each with its step.
fn numbers(variable: &Variable, steps: Range<usize>) -> Vec<(usize, i64)> {
    let later = &variable.past[variable.past.partition_point(|(step, _)| *step < steps.start)..];
    let within = later.iter().take_while(|(step, _)| *step < steps.end);
    within.filter_map(|(step, value)| Some((*step, value.as_ref()?.number()?))).collect()
}
