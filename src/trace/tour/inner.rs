//! What an inner loop or a helper found, where that decides a turn.

use super::{Role, Turn, evidence::Evidence};
use crate::{
    text::Message,
    trace::{
        Recorded, caption::BRIEF, decisions::Decision, history::Action, reasons::LONGEST_CONDITION,
        syntax::Keyword,
    },
};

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
        // In `seen[find(x)]`, what the helper returns is only a part of the condition.
        let is_its_call =
            |at: usize| syntax.text(at) == "(" && syntax.text(at - 1) == recorded.function_name(call);
        let is_whole =
            syntax.is_term(asked.clone()) && syntax.outermost(asked).last().is_some_and(is_its_call);
        if called >= decision.first && is_whole {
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
        let (syntax, steps) = (&self.syntax, &self.history.steps);
        let line = steps[helper.steps.end - 1].line;
        let returned = syntax.written(syntax.statement(line)?);
        // Where the value is worked out, the way there does not explain it.
        if !matches!(&*returned.to_lowercase(), "return true" | "return false") {
            return None;
        }
        let own = || self.decisions_in(helper.steps.clone()).iter().filter(|each| each.call == helper.call);
        let returns = |each: &&Decision| {
            syntax.head(each.line).is_some_and(|head| {
                // A body's last line may be a condition of its own, whose `return` this one only allows.
                let last = *head.body.end();
                let is_own = last == each.line || syntax.head(last).is_none();
                head.keyword == Keyword::If && is_own && syntax.opening_word(last) == "return"
            })
        };
        let guard = own().rfind(returns)?;
        let body = &syntax.head(guard.line)?.body;
        if guard.truth? {
            return self.grounds(guard, true).filter(|_| body.contains(&line));
        }
        // A guard that would have returned the same decides nothing.
        syntax.statement(*body.end()).filter(|other| syntax.written(other.clone()) != returned)?;
        let around = syntax.loop_around(guard.line);
        if around == syntax.loop_around(line) {
            return self
                .grounds(guard, true)
                .filter(|_| guard.next.is_some_and(|next| steps[next].line == line));
        }
        // The guard's return and this one must be the only ways out, and nothing else may lead here.
        let ways = syntax.on_lines(own().next()?.line, line).filter(|&at| syntax.text(at) == "return");
        let is_after_all = own().all(|each| syntax.head(each.line).is_some_and(|head| head.end < line));
        let condition = self.short_condition(guard)?;
        let is_never = own().filter(|each| each.line == guard.line).all(|each| each.truth == Some(false));
        (around.is_some() && is_never && is_after_all && ways.count() == 2)
            .then(|| say!("{condition} is never true", "{condition} 조건이 끝까지 거짓이므로", condition))
    }

    pub(super) fn short_condition(&self, decision: &Decision) -> Option<String> {
        let written = self.syntax.written(self.syntax.condition(self.syntax.head(decision.line)?)?);
        (written.len() <= LONGEST_CONDITION).then_some(written)
    }
}
