//! A turn in one sentence: what it took or tried, the condition that decided, and what changed.

use super::{
    Role, Summary, Tour, Turn,
    effects::listed,
    evidence::{Clause, Evidence, Exit},
    inner::Inner,
    taking::Taking,
};
use crate::{
    text::{Message, shorten},
    trace::{
        Recorded,
        caption::{BRIEF, join},
        decisions::Decision,
        history::Change,
        syntax::Keyword,
    },
};

/// In letters of English.
const LONGEST_TURN: usize = 110;
/// A call has to name itself.
const LONGEST_CALL: usize = 135;
const LONGEST_WITH_INNER: usize = 180;
const MOST_SUBJECTS: usize = 3;

/// What a sentence gives up to fit, in this order.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Dropped {
    Nothing,
    /// A formula once more, with its numbers.
    Sums,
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

const DROPS: [Dropped; 10] = {
    use Dropped::*;
    [
        Nothing,
        Sums,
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
    inner: Option<&'a Inner>,
    shown: usize,
    dropped: Dropped,
}

impl Tour {
    pub(super) fn sum_up(&self, recorded: &Recorded, turn: &Turn, shown: usize) -> Summary {
        let (evidence, number, count) = (&Evidence::new(recorded, turn), turn.number, self.count);
        let (clauses, taking) = (evidence.clauses(), evidence.taking());
        let deciding =
            clauses.iter().rev().filter(|clause| !clause.is_repeated).find_map(|clause| clause.cause);
        let inner = deciding
            .or_else(|| evidence.last_check())
            .filter(|_| taking.is_none())
            .and_then(|cause| evidence.inner(cause));
        let label = match turn.role {
            // A recording that was cut does not know how many there are.
            Role::Loop(_) | Role::Callback if recorded.cut.is_some() => {
                say!("Turn {number}", "반복 {number}회차", number)
            }
            Role::Entered if recorded.cut.is_some() => say!("Call {number}", "호출 {number}회차", number),
            Role::Loop(_) | Role::Callback => {
                say!("Turn {number} of {count}", "반복 {count}회 중 {number}회차", number, count)
            }
            Role::Entered => {
                say!("Call {number} of {count}", "호출 {count}회 중 {number}회차", number, count)
            }
            Role::Back => say!("Back in call {number}", "{number}회차 호출로 복귀", number),
        };
        let tell = |dropped| {
            let teller = Teller { tour: self, evidence, inner: inner.as_ref(), shown, dropped };
            let sentence =
                taking.as_ref().map_or_else(|| teller.sentence(&clauses), |taking| teller.taking(taking));
            say!("{sentence}.", "{sentence}", sentence)
        };
        let longest = match inner {
            Some(_) => LONGEST_WITH_INNER,
            None if turn.is_recursive() => LONGEST_CALL,
            None => LONGEST_TURN,
        };
        // What an inner loop found makes no sense without the condition that it decided.
        let drops = DROPS.into_iter().filter(|&each| inner.is_none() || each < Dropped::ConditionValues);
        let mut told: Vec<Message> = drops.map(tell).collect();
        let fitting =
            told.iter().position(|each| each.en.chars().count() <= longest).unwrap_or(told.len() - 1);
        let steps = &recorded.history.steps;
        let changed =
            evidence.changes.iter().map(|(step, _)| *step).rfind(|&step| steps[step].call == turn.call);
        let done =
            turn.calls.map(|_| turn.steps.end - 1).or(taking.as_ref().map(|taking| taking.step)).or(changed);
        let undone = || {
            evidence
                .repeated_item()
                .map(|(step, ..)| step)
                .or(deciding.or_else(|| evidence.last_check()).map(|each| each.first))
        };
        let line = steps[done.or_else(undone).unwrap_or(shown)].line;
        Summary { label, caption: told.swap_remove(fitting), line }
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
        let inner = self.inner.filter(|inner| cause.is_some_and(|cause| cause.first == inner.decided));
        let grounds = || self.evidence.recorded.grounds(cause?, has_values);
        let said = match inner.and_then(|inner| inner.grounds.clone()).or_else(grounds) {
            Some(reason) => so(reason, outcome),
            None => outcome,
        };
        join(
            &inner.into_iter().flat_map(|inner| inner.findings.clone()).chain([said]).collect::<Vec<_>>(),
            ";\n",
        )
    }

    fn taking(&self, taking: &Taking) -> Message {
        let Evidence { recorded, turn, .. } = self.evidence;
        let others = self.net(&taking.others).filter(|_| self.dropped < Dropped::Conditions);
        let exit = self.exit().map(|exit| self.because(recorded.cause(turn, turn.steps.end - 1), exit));
        join(&[Some(taking.said.clone()), others, exit].into_iter().flatten().collect::<Vec<_>>(), ";\n")
    }

    /// What to say where a result was turned away.
    fn unchanged(&self) -> Option<Message> {
        match self.evidence.repeated_item() {
            Some((_, set, item)) => Some(say!(
                "nothing changes ({set} already has {item})",
                "바뀌는 값 없음({set}에 이미 {item} 있음)",
                set,
                item = shorten(&item, BRIEF)
            )),
            None => self.evidence.refusal().map(|_| say!("nothing changes", "바뀌는 값 없음")),
        }
    }

    /// Each clause that keeps its condition stands alone. The others run together.
    fn outcomes(&self, clauses: &[Clause]) -> Message {
        let kept = [Dropped::EarlierConditions, Dropped::Conditions]
            .iter()
            .filter(|&&limit| self.dropped < limit)
            .count();
        let causes =
            clauses.iter().rev().filter(|clause| !clause.is_repeated).filter_map(|clause| clause.cause);
        let causes: Vec<&Decision> = causes.take(kept).collect();
        // A clause that loses its own condition still comes after one that it lies in.
        let kept_cause = |clause: &Clause| {
            let own = clause.cause?;
            let around = causes
                .iter()
                .copied()
                .filter(|each| each.first == own.first || each.steps().contains(&own.first));
            around.max_by_key(|each| each.first)
        };
        let place = |clause: &Clause| kept_cause(clause).map(|each| each.first);
        let mut groups = clauses.chunk_by(|one, next| place(one) == place(next)).peekable();
        let (mut parts, mut said) = (Vec::new(), Vec::new());
        while let Some(group) = groups.next() {
            let is_last = groups.peek().is_none();
            let changes: Vec<_> = group.iter().flat_map(|clause| clause.changes.iter().copied()).collect();
            let changes = self.net(&changes).or_else(|| self.unchanged().filter(|_| is_last));
            let outcome = match (changes, self.exit().filter(|_| is_last)) {
                (Some(changes), Some(exit)) => {
                    Some(say!("{changes}, and {exit}", "{changes}, 이어서 {exit}", changes, exit))
                }
                (changes, exit) => changes.or(exit),
            };
            if let Some(outcome) = outcome {
                parts.push(
                    self.because(kept_cause(&group[0]).filter(|each| !said.contains(&each.first)), outcome),
                );
                said.extend(place(&group[0]));
            }
        }
        if let ([only], Some(check)) = (&mut parts[..], self.evidence.missed_branch())
            && causes.is_empty()
            && kept > 0
        {
            *only =
                self.because(Some(check), say!("only {changes}", "바뀐 것은 {changes}뿐", changes = *only));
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
            (Role::Entered, false) if turn.calls.is_none() => {
                say!("{call}, with {tried}:\n{body}", "{call}에서 {tried}:\n{body}", call, tried, body)
            }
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
        // Any other value may be a result.
        let has_failed = matches!(self.evidence.exit()?, Exit::Returns(value)
            if value.is_nothing() || recorded.history.write(value, turn.steps.end - 1, BRIEF).eq_ignore_ascii_case("false"));
        if !is_fruitless || !is_trying || !has_failed || recorded.cause(turn, turn.steps.end - 1).is_some() {
            return None;
        }
        let history = &recorded.history;
        let turns =
            || self.evidence.decisions().filter(|each| each.line == line && each.truth != Some(false));
        if turns().next().is_none() {
            return Some(say!("there is nothing to try", "시도할 후보가 없어"));
        }
        let clause = &recorded.syntax.head(line)?.clause;
        let (_, counter) =
            subjects.iter().find(|(step, _)| history.steps[*step].line == line).or_else(|| {
                subjects.iter().rfind(|(_, each)| recorded.syntax.mentions(clause.clone(), &each.name))
            })?;
        let values = turns()
            .take(BRIEF)
            .filter_map(|each| Some(history.write(counter.at(each.last)?, each.last, BRIEF)));
        let (name, values) = (&*counter.name, listed(&values.collect::<Vec<_>>()));
        Some(say!("none of {name} = {values} passes", "{name} = {values} 모두 통과하지 못해", name, values))
    }
}

fn so(reason: Message, outcome: Message) -> Message {
    say!("{reason},\nso {outcome}", "{reason}\n{outcome}", reason, outcome)
}
