//! A turn in one sentence: what it took or tried, the condition that decided, and what changed.

use super::{
    Role, Summary, Tour, Turn,
    effects::listed,
    evidence::{Clause, Evidence, Exit},
    taking::Taking,
};
use crate::{
    text::Message,
    trace::{
        Recorded,
        caption::{BRIEF, join},
        decisions::Decision,
        history::Change,
        syntax::Keyword,
    },
};

/// In letters of English, for a loop's turn and for a call, which has to name itself.
const LONGEST: (usize, usize) = (110, 135);
const MOST_SUBJECTS: usize = 3;

/// What a sentence gives up to fit, in this order.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Dropped {
    Nothing,
    Formulas,
    /// Those of the call that it makes.
    Arguments,
    OldValues,
    EarlierConditions,
    ConditionValues,
    LaterChanges,
    /// A call's, which its condition and its changes mostly show again.
    Tries,
    Conditions,
}

const DROPS: [Dropped; 9] = {
    use Dropped::*;
    [
        Nothing,
        Formulas,
        Arguments,
        OldValues,
        EarlierConditions,
        ConditionValues,
        LaterChanges,
        Tries,
        Conditions,
    ]
};

struct Teller<'a> {
    tour: &'a Tour,
    evidence: &'a Evidence<'a>,
    shown: usize,
    dropped: Dropped,
}

impl Tour {
    pub(super) fn sum_up(&self, recorded: &Recorded, turn: &Turn, shown: usize) -> Summary {
        let (evidence, number, count) = (&Evidence::new(recorded, turn), turn.number, self.count);
        let (clauses, taking) = (evidence.clauses(), evidence.taking());
        let label = match turn.role {
            Role::Loop(_) | Role::Callback => {
                say!("Turn {number} of {count}", "반복 {count}회 중 {number}회차", number, count)
            }
            Role::Entered => {
                say!("Call {number} of {count}", "호출 {count}회 중 {number}회차", number, count)
            }
            Role::Back => say!("Back in call {number}", "{number}회차 호출로 복귀", number),
        };
        let tell = |dropped| {
            let teller = Teller { tour: self, evidence, shown, dropped };
            let sentence =
                taking.as_ref().map_or_else(|| teller.sentence(&clauses), |taking| teller.taking(taking));
            say!("{sentence}.", "{sentence}", sentence)
        };
        let longest = if turn.is_recursive() { LONGEST.1 } else { LONGEST.0 };
        let fitting = DROPS.into_iter().map(tell).find(|each| each.en.chars().count() <= longest);
        let steps = &recorded.history.steps;
        let changed =
            evidence.changes.iter().map(|(step, _)| &steps[*step]).rfind(|step| step.call == turn.call);
        let changed = changed.filter(|_| turn.calls.is_none() && taking.is_none());
        let check = || evidence.last_check().filter(|_| changed.is_none() && turn.calls.is_none());
        let cause = clauses.iter().rev().find_map(|clause| clause.cause).or_else(check);
        let line = cause.map_or(
            changed.unwrap_or(&steps[if turn.calls.is_some() { turn.steps.end - 1 } else { shown }]).line,
            |cause| cause.line,
        );
        Summary { label, caption: fitting.unwrap_or_else(|| tell(Dropped::Conditions)), line }
    }
}

impl Teller<'_> {
    fn subjects(&self) -> String {
        let Evidence { recorded, turn, subjects, .. } = self.evidence;
        let most = if self.dropped == Dropped::Tries && turn.is_recursive() { 0 } else { MOST_SUBJECTS };
        let written = subjects.iter().take(most).filter_map(|&(step, variable)| {
            let value = recorded.history.write(variable.at(step)?, step, BRIEF);
            let formula = recorded.formula(variable, step).filter(|_| self.dropped < Dropped::Formulas);
            // By the turn's end, the picture's pointers have left the entries that it read.
            let sum = formula
                .as_ref()
                .filter(|formula| formula.contains('['))
                .and(recorded.sum(&variable.name, step));
            let sides = [Some(variable.name.to_string()), formula, sum, Some(value)];
            Some(sides.into_iter().flatten().collect::<Vec<_>>().join(" = "))
        });
        written.collect::<Vec<_>>().join(", ")
    }

    fn net(&self, changes: &[(usize, Change)]) -> Option<Message> {
        let recorded = self.evidence.recorded;
        let mut parts = recorded.net(changes, self.shown, self.dropped);
        if let ([change], [part]) = (changes, &mut parts[..])
            && let Some(reason) = recorded.grounds_of_side(*change)
        {
            *part = so(reason, part.clone());
        }
        let most = if self.dropped < Dropped::LaterChanges { 5 } else { 2 };
        if parts.len() > most {
            parts.truncate(most);
            parts.push(say!("and more", "그 밖의 변화"));
        }
        (!parts.is_empty()).then(|| join(&parts, ", "))
    }

    fn exit(&self) -> Option<Message> {
        let Evidence { recorded, turn, .. } = self.evidence;
        Some(match self.evidence.exit()? {
            Exit::Calls(_) if self.dropped >= Dropped::Arguments => {
                say!("it goes one call deeper", "다음 재귀 호출로 진행")
            }
            Exit::Calls(call) => {
                say!("it calls {call}", "{call} 호출", call = self.tour.call(recorded, call, false))
            }
            Exit::Returns(value) if value.is_nothing() => say!("it goes back", "이전 호출로 복귀"),
            Exit::Returns(value) => {
                say!(
                    "it returns {value}",
                    "{value} 반환",
                    value = recorded.history.write(value, turn.steps.end - 1, BRIEF)
                )
            }
            Exit::Breaks => say!("the loop ends", "반복 종료"),
            Exit::Continues => say!("the rest is skipped", "나머지는 건너뜀"),
        })
    }

    fn because(&self, cause: Option<&Decision>, outcome: Message) -> Message {
        let has_values = self.dropped < Dropped::ConditionValues;
        match cause.and_then(|cause| self.evidence.recorded.grounds(cause, has_values)) {
            Some(reason) => so(reason, outcome),
            None => outcome,
        }
    }

    fn taking(&self, taking: &Taking) -> Message {
        let Evidence { recorded, turn, .. } = self.evidence;
        let others = self.net(&taking.others).filter(|_| self.dropped < Dropped::Conditions);
        let exit = self.exit().map(|exit| self.because(recorded.cause(turn, turn.steps.end - 1), exit));
        join(&[Some(taking.said.clone()), others, exit].into_iter().flatten().collect::<Vec<_>>(), ";\n")
    }

    /// Each clause that keeps its condition stands alone. The others run together.
    fn outcomes(&self, clauses: &[Clause]) -> Message {
        let kept = [Dropped::EarlierConditions, Dropped::Conditions]
            .iter()
            .filter(|&&limit| self.dropped < limit)
            .count();
        let caused = (0..clauses.len())
            .rev()
            .filter(|&place| clauses[place].cause.is_some() && !clauses[place].is_repeated);
        let caused: Vec<usize> = caused.take(kept).collect();
        let (mut parts, mut changes) = (Vec::new(), Vec::new());
        for (place, clause) in clauses.iter().enumerate() {
            changes.extend(&clause.changes);
            let is_last = place + 1 == clauses.len();
            if is_last || caused.contains(&place) || caused.contains(&(place + 1)) {
                let outcome = match (self.net(&std::mem::take(&mut changes)), self.exit().filter(|_| is_last))
                {
                    (Some(changes), Some(exit)) => {
                        Some(say!("{changes}, and {exit}", "{changes}, 이어서 {exit}", changes, exit))
                    }
                    (changes, exit) => changes.or(exit),
                };
                parts.extend(
                    outcome.map(|outcome| {
                        self.because(clause.cause.filter(|_| caused.contains(&place)), outcome)
                    }),
                );
            }
        }
        if parts.is_empty() {
            parts.push(self.because(self.evidence.last_check(), say!("it moves on", "그대로 넘어감")));
        }
        join(&parts, ";\n")
    }

    fn sentence(&self, clauses: &[Clause]) -> Message {
        let Evidence { recorded, turn, .. } = self.evidence;
        let (body, tried, call) =
            (self.outcomes(clauses), self.subjects(), self.tour.call(recorded, turn.call, true));
        if let Some(tries) = self.failed_tries() {
            return say!(
                "{call} is a dead end:\n{tries},\nso {body}",
                "{call}에서 막힘:\n{tries}\n{body}",
                call,
                tries,
                body
            );
        }
        match (turn.role, tried.is_empty()) {
            (Role::Entered, true) => say!("{call}:\n{body}", "{call}:\n{body}", call, body),
            (Role::Entered, false) => {
                say!("{call} tries {tried}:\n{body}", "{call}에서 {tried} 시도:\n{body}", call, tried, body)
            }
            (Role::Back, true) => say!("Back in {call}:\n{body}", "{call}까지 돌아옴:\n{body}", call, body),
            (Role::Back, false) => say!(
                "Back in {call}, with {tried}:\n{body}",
                "{call}까지 돌아와 {tried}:\n{body}",
                call,
                tried,
                body
            ),
            (_, true) => body,
            (_, false) => say!("{tried}:\n{body}", "{tried}:\n{body}", tried, body),
        }
    }

    /// For a call that went through the loop that makes the recursive calls, and made none.
    fn failed_tries(&self) -> Option<Message> {
        let Evidence { recorded, turn, subjects, changes } = self.evidence;
        let is_fruitless = turn.role == Role::Entered && turn.calls.is_none() && changes.is_empty();
        let line = self.evidence.decisions().rfind(|each| recorded.keyword(each) != Keyword::If)?.line;
        let name = recorded.function_name(turn.call);
        let is_trying =
            recorded.syntax.head(line)?.body.clone().any(|line| recorded.source.has(line, &[&name, "("]));
        if !is_fruitless || !is_trying || recorded.cause(turn, turn.steps.end - 1).is_some() {
            return None;
        }
        let history = &recorded.history;
        let Some((_, counter)) = subjects.iter().find(|(step, _)| history.steps[*step].line == line) else {
            return Some(say!("there is nothing to try", "시도할 후보가 없어"));
        };
        let turns = self.evidence.decisions().filter(|each| each.line == line && each.truth == Some(true));
        let values = turns
            .take(BRIEF)
            .filter_map(|each| Some(history.write(counter.at(each.last)?, each.last, BRIEF)));
        let (name, values) = (&*counter.name, listed(&values.collect::<Vec<_>>()));
        Some(say!("none of {name} = {values} passes", "{name} = {values} 모두 통과하지 못해", name, values))
    }
}

fn so(reason: Message, outcome: Message) -> Message {
    say!("{reason},\nso {outcome}", "{reason}\n{outcome}", reason, outcome)
}
