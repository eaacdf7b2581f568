//! What is said of a condition, a `break` and a `continue`.

use super::{Recorded, decisions::Decision, history::Action, syntax::Keyword};
use crate::text::{Message, Text};

pub const LONGEST_CONDITION: usize = 60;

pub fn truth_word(truth: bool) -> Text {
    if truth { Text("true", "참") } else { Text("false", "거짓") }
}

/// The Korean leads on to the outcome, and needs no particle after code.
pub fn found_to_be(condition: &str, truth: bool) -> Message {
    say!("{condition} is {truth}", "{condition} 조건이 {truth}이므로", condition, truth = truth_word(truth))
}

impl Recorded {
    /// What a `break` or a `continue` does.
    pub fn jump(&self, word: &str, at: usize) -> Message {
        let has_left = self.syntax.loop_left(self.history.steps[at].line).is_some();
        match word {
            "continue" => {
                say!("continue skips the rest of this turn", "continue로 이번 반복의 나머지를 건너뜁니다")
            }
            _ if has_left => say!("break leaves the loop", "break로 반복문을 빠져나갑니다"),
            _ => say!("break leaves the block", "break로 블록을 빠져나갑니다"),
        }
    }

    /// A condition that ends with a call has no step after it, so the call's return tells what came of it.
    pub fn settled_by(&self, at: usize) -> Option<Message> {
        let step = &self.history.steps[at];
        let caller =
            matches!(step.action, Action::Returned(_)).then(|| self.history.calls[step.call].caller)?;
        let decision = self.decisions_in(0..at).iter().rfind(|each| each.call == caller)?;
        let is_settled = decision.next == Some(at + 1)
            && decision.truth.is_some()
            && self.keyword(decision) != Keyword::For;
        is_settled.then(|| self.decided(decision, None))?
    }

    /// What a condition saw, and what came of it. None where the step's `changes` say it all.
    pub fn decided(&self, decision: &Decision, changes: Option<&Message>) -> Option<Message> {
        let head = self.syntax.head(decision.line)?;
        let line = *head.lines.end();
        let condition = self.condition(decision).map(|worked| {
            let valued = worked.valued(worked.span.clone());
            // A flag says more by its name.
            let is_flag = ["true", "false"]
                .contains(&valued.to_lowercase().trim_start_matches("not ").trim_start_matches('!'));
            if is_flag { worked.written(worked.span.clone()) } else { valued }
        });
        let Some(truth) = decision.truth else {
            let is_first = changes.is_none() && head.keyword != Keyword::For;
            let condition = condition.filter(|text| is_first && text.chars().count() <= LONGEST_CONDITION)?;
            return Some(say!(
                "Line {line} checks {condition}.",
                "{line}행에서 {condition} 조건을 확인합니다.",
                line = decision.line,
                condition
            ));
        };
        let next = decision.next.map(|next| self.history.steps[next].line);
        let has_run_body = truth && self.is_one_step(decision);
        let word = if truth && head.inline.is_some() { self.syntax.opening_word(line) } else { "" };
        let outcome = match (head.keyword, truth, next) {
            (Keyword::For, true, _) if changes.is_some() => return None,
            (Keyword::While | Keyword::For, false, _) => say!("the loop ends", "반복을 마칩니다"),
            (_, true, _) if condition.is_none() => {
                return Some(say!(
                    "Line {line}: a turn of the loop starts.",
                    "{line}행: 반복을 한 바퀴 시작합니다.",
                    line
                ))
                .filter(|_| head.keyword != Keyword::If);
            }
            _ if has_run_body && changes.is_some() => changes?.clone(),
            _ if has_run_body && matches!(word, "break" | "continue") => self.jump(word, decision.last),
            _ if matches!(word, "break" | "continue" | "return") => {
                say!("{word} runs", "{word} 문을 실행합니다", word)
            }
            (_, true, Some(next)) if next != line && !has_run_body => {
                say!("line {next} runs", "{next}행을 실행합니다", next)
            }
            (_, true, _) => say!("the rest of line {line} runs", "{line}행의 나머지를 실행합니다", line),
            (_, false, Some(next)) if (line + 1..=head.end).contains(&next) => {
                say!("line {next} runs", "{next}행으로 넘어갑니다", next)
            }
            _ if head.inline.is_some() => {
                say!("the rest of line {line} is skipped", "{line}행의 나머지는 건너뜁니다", line)
            }
            _ if head.body.start() == head.body.end() => {
                say!("line {line} is skipped", "{line}행은 건너뜁니다", line = *head.body.start())
            }
            _ => {
                let (first, last) = (*head.body.start(), *head.body.end());
                say!("lines {first} to {last} are skipped", "{first}~{last}행은 건너뜁니다", first, last)
            }
        };
        let said = say!(
            "{reason}, so {outcome}.",
            "{reason} {outcome}.",
            reason = self.reason(decision, condition),
            outcome
        );
        Some(match changes.filter(|_| !has_run_body) {
            Some(changes) => say!(
                "{said} Line {line}: {changes}.",
                "{said} {line}행: {changes}",
                said,
                line,
                changes = changes.clone()
            ),
            None => said,
        })
    }

    /// Why a decision went as it did, with its `condition` in these words.
    pub fn reason(&self, decision: &Decision, condition: Option<String>) -> Message {
        let truth = decision.truth == Some(true);
        match (self.emptiness(decision), condition) {
            (Some((name, 0)), _) => say!("{name} is empty", "{name}에 남은 값이 없으므로", name),
            (Some((name, count)), _) => {
                say!("{name} has {count:item|items}", "{name}에 값이 {count}개 있으므로", name, count)
            }
            (_, Some(condition)) if condition.chars().count() <= LONGEST_CONDITION => {
                found_to_be(&condition, truth)
            }
            (_, Some(_)) => {
                say!("The condition is {truth}", "조건이 {truth}이므로", truth = truth_word(truth))
            }
            (_, None) => say!("No item is left", "남은 값이 없으므로"),
        }
    }
}
