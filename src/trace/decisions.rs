//! Which way each condition went. Only the lines that ran next say so: nothing is evaluated here.

use std::ops::Range;

use super::{
    Recorded,
    history::{Action, Step},
    syntax::{Head, Keyword},
};
use crate::contract::Language;

/// One run of an `if`'s or a loop's head.
#[derive(Clone, Debug)]
pub struct Decision {
    pub line: usize,
    pub call: usize,
    /// The head's first step, and its last in the same call.
    pub first: usize,
    pub last: usize,
    /// The step that starts the call's next statement.
    pub next: Option<usize>,
    /// Whether the body ran.
    pub truth: Option<bool>,
    /// The step after those of the branch that it chose, or after the turn that it started.
    pub end: usize,
}

impl Decision {
    pub fn steps(&self) -> Range<usize> {
        self.first..self.end
    }
}

impl Recorded {
    /// The decision whose head has `step`.
    pub fn decision_at(&self, step: usize) -> Option<&Decision> {
        let Step { call, starts_line, .. } = self.history.steps[step];
        let mut earlier = self.decisions_in(self.history.calls[call].first_step..step + 1).iter().rev();
        // The rest of a line comes after the decisions of what it called.
        let last = if starts_line { earlier.next() } else { earlier.find(|each| each.call == call) };
        last.filter(|each| each.call == call && step <= each.last)
    }

    /// Those that start in `steps`.
    pub fn decisions_in(&self, steps: Range<usize>) -> &[Decision] {
        let place = |step: usize| self.decisions.partition_point(|each| each.first < step);
        &self.decisions[place(steps.start)..place(steps.end.max(steps.start))]
    }

    pub fn keyword(&self, decision: &Decision) -> Keyword {
        self.syntax.head(decision.line).map_or(Keyword::If, |head| head.keyword)
    }

    /// Whether its step holds its body too, as Python's `if a: b` does.
    pub fn is_one_step(&self, decision: &Decision) -> bool {
        self.language == Language::Python
            && self.syntax.head(decision.line).is_some_and(|head| head.inline.is_some())
    }

    /// In the order of their first steps.
    pub fn find_decisions(&self) -> Vec<Decision> {
        let history = &self.history;
        let mut own = vec![Vec::new(); history.calls.len()];
        let mut throws = Vec::new();
        for (at, step) in history.steps.iter().enumerate() {
            own[step.call].push(at);
            throws.extend(matches!(step.action, Action::Threw(_) | Action::Stopped).then_some(at));
        }
        let mut decisions: Vec<Decision> =
            own.iter().flat_map(|steps| self.decisions_of_call(steps, &throws)).collect();
        decisions.sort_unstable_by_key(|each| each.first);
        decisions
    }

    fn decisions_of_call(&self, own: &[usize], throws: &[usize]) -> Vec<Decision> {
        let (steps, is_python) = (&self.history.steps, self.language == Language::Python);
        let mut found: Vec<Decision> = Vec::new();
        // The decisions whose branches or turns are running, the innermost last.
        let mut open: Vec<(usize, &Head)> = Vec::new();
        let mut place = 0;
        while let Some(&first) = own.get(place) {
            let Step { line, call, starts_line, .. } = steps[first];
            place += 1;
            if !starts_line {
                continue;
            }
            let is_within = |decision: &Decision, head: &Head| match head.keyword {
                _ if decision.next == Some(first) && decision.truth == Some(true) => true,
                Keyword::If => (decision.line..=head.end).contains(&line),
                _ => head.body.contains(&line) && line != decision.line,
            };
            while let Some((left, _)) = open.pop_if(|(each, head)| !is_within(&found[*each], head)) {
                found[left].end = first;
            }
            let is_body = open.last().is_some_and(|&(each, _)| found[each].line == line);
            // A lambda or a generator that is written in a condition has steps on its line too.
            let defined = self.history.calls[call].function.map(|function| self.functions[function].line);
            let Some(head) = self.syntax.head(line).filter(|_| !is_body && defined != Some(line)) else {
                continue;
            };
            // Python comes back to a head for each of its lines, and for each item of a comprehension in it.
            let is_own_loop = head.inline.is_some() && head.keyword != Keyword::If;
            let goes_on = |step: &Step| {
                !step.starts_line || is_python && !is_own_loop && head.lines.contains(&step.line)
            };
            place += own[place..].iter().take_while(|&&at| goes_on(&steps[at])).count();
            let (last, next) = (own[place - 1], own.get(place).copied());
            let end = own[own.len() - 1] + 1;
            let mut decision = Decision { line, call, first, last, next, truth: None, end };
            let thrown = throws.get(throws.partition_point(|&at| at < first));
            let is_cut = thrown.is_some_and(|&at| at < next.unwrap_or(last + 1))
                || next.is_none() && !matches!(steps[last].action, Action::Returned(_));
            decision.truth = match head.inline {
                _ if is_cut || !head.is_clear => None,
                Some(_) if is_python => self.truth_of_one_step(&decision, head),
                _ => Some(next.is_some_and(|next| head.body.contains(&steps[next].line))),
            };
            let is_over = match decision.truth {
                Some(false) => head.keyword != Keyword::If,
                _ => self.is_one_step(&decision),
            };
            if is_over {
                decision.end = next.unwrap_or(end);
            } else {
                open.push((found.len(), head));
            }
            found.push(decision);
        }
        found
    }

    /// Python's `if a: b` is a single step, so only what came of it tells whether `b` ran.
    fn truth_of_one_step(&self, decision: &Decision, head: &Head) -> Option<bool> {
        let (history, line) = (&self.history, decision.line);
        // A loop's turns cannot be told from those of a comprehension on its line.
        let has_for = || self.syntax.line(line).is_none_or(|all| self.syntax.mentions(all, "for"));
        if head.keyword != Keyword::If && has_for() || head.lines != head.body {
            return None;
        }
        let next = decision.next.map(|next| history.steps[next].line);
        let leads_to = |end: usize| next.is_some_and(|next| (line + 1..=end).contains(&next));
        let rest = *self.source.rest_of_block(line).end();
        let has_more = !self.syntax.on_lines(line + 1, rest).is_empty();
        match self.syntax.opening_word(line) {
            _ if head.keyword == Keyword::If && head.end > line => Some(!leads_to(head.end)),
            "break" | "continue" | "return" if has_more => Some(!leads_to(rest)),
            "break" | "return" if next.is_some() && next == self.syntax.loop_around(line) => Some(false),
            "break" => {
                let around = self.syntax.head(self.syntax.loop_around(line)?)?;
                Some(!next.is_some_and(|next| around.body.contains(&next)))
            }
            "return" => match &history.steps[decision.last].action {
                Action::Returned(value) => (!value.is_nothing()).then_some(true),
                _ => None,
            },
            _ => {
                let has_changed = !history.changes(decision.last).is_empty();
                let is_telling = has_changed || self.always_changes(decision);
                (is_telling && self.is_pure(head.clause.clone(), decision.first)).then_some(has_changed)
            }
        }
    }

    /// Whether the body is such as `count += 1`, which cannot run unseen.
    fn always_changes(&self, decision: &Decision) -> bool {
        let syntax = &self.syntax;
        let Some(each) = syntax.statement(decision.line).and_then(|body| syntax.assignment(body)) else {
            return false;
        };
        let counter = self.history.resolve(decision.call, &syntax.written(each.target), decision.last);
        let is_number = counter.and_then(|counter| counter.at(decision.last)?.number()).is_some();
        is_number
            && matches!(each.operator, "+=" | "-=")
            && syntax.written(each.value).parse().is_ok_and(|by: u32| by > 0)
    }
}
