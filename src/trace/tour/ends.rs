//! The frames before and after the turns, and the words that all frames share.

use super::{Role, Summary, Tour, Turn};
use crate::{
    text::{Message, Text, shorten},
    trace::{
        Recorded,
        caption::{BRIEF, join},
        decisions::Decision,
        history::{Change, Variable},
        reasons::{LONGEST_CONDITION, found_to_be, truth_word},
        syntax::Keyword,
        worked::Worked,
    },
};

/// So many calls tell which arguments vary, and so many steps which variables a loop moves.
const SAMPLE: usize = 2000;
const LONGEST_LIST: usize = 50;

/// The variables that a call starts with.
fn arguments(recorded: &Recorded, call: usize) -> impl Iterator<Item = (&Variable, String)> {
    let (history, call) = (&recorded.history, &recorded.history.calls[call]);
    let parameters = call.function.and_then(|function| recorded.functions[function].parameters.as_ref());
    let given = call
        .variables
        .iter()
        .filter(move |each| parameters.is_none_or(|names| names.iter().any(|name| **name == *each.key)));
    given.filter_map(|each| Some((each, history.write(each.at(call.first_step)?, call.first_step, BRIEF))))
}

/// The parameters in which recursive calls differ. A collection counts only if nothing else does.
pub fn varying(recorded: &Recorded, turns: &[Turn]) -> Vec<Box<str>> {
    let calls =
        || turns.iter().filter(|turn| turn.role == Role::Entered).map(|turn| turn.call).take(SAMPLE / 100);
    let all: Vec<(&Variable, String)> = calls().flat_map(|call| arguments(recorded, call)).collect();
    let differs = |(one, text): &&(&Variable, String)| {
        all.iter().any(|(other, its)| other.name == one.name && its != text)
    };
    let is_plain = |each: &Variable| {
        each.past
            .first()
            .is_some_and(|(_, value)| value.as_ref().is_some_and(|value| value.object().is_none()))
    };
    let (plain, collections): (Vec<&Variable>, Vec<_>) =
        all.iter().filter(differs).map(|(each, _)| *each).partition(|each| is_plain(each));
    if plain.is_empty() { collections } else { plain }.into_iter().map(|each| each.name.clone()).collect()
}

impl Recorded {
    /// A condition by its names, and then by its values if those add something.
    pub(super) fn named_reason(&self, decision: &Decision, has_values: bool) -> Option<Message> {
        let Worked { mut written, mut valued } = self.condition(decision)?;
        let (mut truth, span) = (decision.truth?, self.syntax.condition(self.syntax.head(decision.line)?)?);
        if self.emptiness(decision).is_some() {
            return Some(self.reason(decision, None));
        }
        // That `!fits(a)` is false is a hard way to say that it fits.
        let not = self.syntax.text(span.start);
        if matches!(not, "!" | "not") && self.syntax.is_term(span.start + 1..span.end) {
            (written, valued, truth) =
                (written[not.len()..].trim().into(), valued[not.len()..].trim().into(), !truth);
        }
        let is_call =
            self.functions.iter().any(|function| self.syntax.mentions(span.clone(), &function.name));
        let length = |text: &String| text.chars().count();
        if has_values
            && !is_call
            && valued != written
            && valued.contains(' ')
            && length(&written) <= LONGEST_CONDITION
        {
            let truth = truth_word(truth);
            return Some(say!(
                "{written} is {truth} ({valued})",
                "{written} 조건이 {truth}({valued})이므로",
                written,
                truth,
                valued
            ));
        }
        // Texts tell what they are without their names.
        let condition = if is_call && valued.contains('"') && length(&valued) <= LONGEST_CONDITION {
            valued
        } else {
            written
        };
        (length(&condition) <= LONGEST_CONDITION).then(|| found_to_be(&condition, truth))
    }
}

impl Tour {
    /// A recursive call with the arguments that set it apart, by their names or without.
    pub(super) fn call(&self, recorded: &Recorded, call: usize, has_names: bool) -> String {
        let varying: Vec<_> =
            arguments(recorded, call).filter(|(each, _)| self.varying.contains(&each.name)).collect();
        let is_whole = varying.len()
            == arguments(recorded, call).filter(|(each, _)| !matches!(&*each.name, "this" | "self")).count();
        let written = varying.into_iter().map(|(each, value)| {
            if has_names || !is_whole { format!("{} = {value}", each.name) } else { value }
        });
        format!(
            "{}({})",
            recorded.function_name(call),
            shorten(&written.collect::<Vec<_>>().join(", "), LONGEST_LIST)
        )
    }

    pub(super) fn opening(&self, recorded: &Recorded) -> Summary {
        let (first, count, syntax) = (&self.turns[0].1, self.count, &recorded.syntax);
        let line = match first.role {
            Role::Loop(line) => line,
            Role::Callback => recorded.history.calls[first.call].called_at,
            Role::Entered | Role::Back => recorded.history.steps[self.start].line,
        };
        let head =
            syntax.head(line).filter(|head| head.keyword == Keyword::While && head.clause.len() <= BRIEF);
        let asked = recorded.decision_at(first.steps.start).filter(|each| each.line == line);
        let clause = head
            .map(|head| syntax.written(head.clause.clone()))
            .filter(|clause| !["true", "True", "1"].contains(&&**clause));
        let plan = match (asked.and_then(|each| recorded.emptiness(each)), clause) {
            _ if first.is_recursive() => {
                let call = self.call(recorded, recorded.history.steps[self.start].call, true);
                say!(
                    "{call} starts a recursion of {count:call|calls}.",
                    "{call}부터 재귀 호출이 모두 {count}회 이어집니다.",
                    call,
                    count
                )
            }
            (Some((name, 1..)), _) => say!(
                "The loop runs while {name} has items.",
                "{name}에 값이 남아 있는 동안 반복합니다.",
                name
            ),
            (_, Some(clause)) => {
                say!("The loop runs while {clause}.", "{clause} 조건이 참인 동안 반복합니다.", clause)
            }
            _ => say!("The loop takes {count:turn|turns}.", "{count}회 반복합니다.", count),
        };
        let values = self.moving(recorded, head.map(|_| line));
        let values =
            (!values.is_empty()).then(|| say!("Starts with {values}.", "처음에는 {values}입니다.", values));
        let caption = join(&values.into_iter().chain([plan]).collect::<Vec<_>>(), "\n");
        Summary { label: Text("Start", "시작").into(), caption, line }
    }

    /// The first values of the variables that the turns change. Those on the line of the loop's `head` come first.
    fn moving(&self, recorded: &Recorded, head: Option<usize>) -> String {
        let (history, first) = (&recorded.history, &self.turns[0].1);
        let turns = self.turns.iter().flat_map(|(_, turn)| turn.steps.clone()).take(SAMPLE);
        let changes: Vec<Change> = turns.flat_map(|step| history.changes(step)).copied().collect();
        let mut moving: Vec<(bool, String)> = Vec::new();
        for call in history.shown_calls(history.steps[self.start].call) {
            for (place, variable) in history.calls[call].variables.iter().enumerate() {
                let Some(value) =
                    variable.at(self.start).filter(|_| call != first.call || !first.is_recursive())
                else {
                    continue;
                };
                let is_it = |change: &Change| {
                    *change == Change::Variable(call, place)
                        || value.object().map(Change::Object) == Some(*change)
                };
                let text = history.write(value, self.start, BRIEF);
                if changes.iter().any(is_it) && !text.ends_with(['…', '?']) {
                    let is_asked = head.is_some_and(|line| recorded.source.count(line, &variable.name) > 0);
                    moving.push((!is_asked, format!("{} = {text}", variable.name)));
                }
            }
        }
        moving.sort_by_key(|(is_later, _)| *is_later);
        let mut room = LONGEST_LIST;
        let fitting = moving
            .into_iter()
            .map(|(_, text)| text)
            .take_while(|text| room.checked_sub(text.len() + 2).map(|left| room = left).is_some());
        fitting.collect::<Vec<_>>().join(", ")
    }

    pub(super) fn result(&self, recorded: &Recorded) -> Summary {
        let (at, (_, last)) = (recorded.history.last(), &self.turns[self.turns.len() - 1]);
        let exit =
            recorded.decision_at(last.steps.end.min(at)).filter(|each| Role::Loop(each.line) == last.role);
        let exit = exit.filter(|each| each.truth == Some(false) && recorded.keyword(each) == Keyword::While);
        let reason = exit.and_then(|exit| recorded.named_reason(exit, true));
        let why =
            reason.map(|reason| say!("{reason},\nso the loop ends.", "{reason}\n반복을 마칩니다.", reason));
        let caption = join(&why.into_iter().chain([recorded.caption(at)]).collect::<Vec<_>>(), "\n");
        Summary { label: Text("End", "끝").into(), caption, line: recorded.history.steps[at].line }
    }
}
