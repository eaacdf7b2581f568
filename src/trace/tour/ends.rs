//! The frames before and after the turns, and the words that all frames share.

use super::{Role, Summary, Tour, Turn, evidence::Evidence};
use crate::{
    text::{Text, shorten},
    trace::{
        Recorded,
        caption::{BRIEF, join},
        history::{Change, Variable},
        syntax::Keyword,
        value::Value,
    },
};

/// So many turns tell which arguments vary, and which variables move.
const SAMPLE: usize = 40;
const LONGEST_LIST: usize = 50;

/// The variables that a call starts with.
fn arguments(recorded: &Recorded, call: usize) -> impl Iterator<Item = (&Variable, String)> {
    let step = recorded.history.calls[call].first_step;
    recorded.arguments(call).map(move |(each, value)| (each, recorded.history.write(value, step, BRIEF)))
}

/// The parameters in which recursive calls differ. A collection that they all share is not among them.
pub fn varying(recorded: &Recorded, turns: &[Turn]) -> Vec<Box<str>> {
    let calls = turns.iter().filter(|turn| turn.role == Role::Entered).take(SAMPLE);
    let all: Vec<_> = calls.flat_map(|turn| arguments(recorded, turn.call)).collect();
    let given = |each: &Variable| each.past.first().map(|(_, value)| value.clone());
    let differs = |(one, text): &&(&Variable, String)| {
        all.iter().any(|(other, its)| other.name == one.name && its != text && given(other) != given(one))
    };
    all.iter().filter(differs).map(|(each, _)| each.name.clone()).collect()
}

impl Tour {
    /// A recursive call with the arguments that set it apart, by their names or without.
    pub(super) fn call(&self, recorded: &Recorded, call: usize, has_names: bool) -> String {
        let varying: Vec<_> =
            arguments(recorded, call).filter(|(each, _)| self.varying.contains(&each.name)).collect();
        let is_whole = varying.len() == recorded.arguments(call).count();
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
            _ if recorded.cut.is_some() && (first.is_recursive() || head.is_none()) => {
                say!("The recorded part starts here.", "여기부터 기록된 만큼 보여 줍니다.")
            }
            _ if first.is_recursive() => {
                let call = self.call(recorded, recorded.history.steps[self.start].call, true);
                if self.has_one_root {
                    say!(
                        "{call} starts a recursion of {count:call|calls}.",
                        "{call}부터 재귀 호출이 모두 {count}회 이어집니다.",
                        call,
                        count
                    )
                } else {
                    say!(
                        "{call} is the first of {count:call|calls}.",
                        "모두 {count}회 호출하며, 첫 호출은 {call}입니다.",
                        call,
                        count
                    )
                }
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
        let values = self.moving(recorded, head.map(|_| line), self.start, BRIEF);
        let values =
            (!values.is_empty()).then(|| say!("Starts with {values}.", "처음에는 {values}입니다.", values));
        let caption = join(&values.into_iter().chain([plan]).collect::<Vec<_>>(), "\n");
        Summary { label: Text("Start", "시작").into(), caption, line }
    }

    /// The variables that the turns change, with the values at `step` that take up to `longest` letters.
    /// Those on the line of the loop's `head` come first.
    fn moving(&self, recorded: &Recorded, head: Option<usize>, step: usize, longest: usize) -> String {
        let (history, first) = (&recorded.history, &self.turns[0].1);
        let turns = self.turns.iter().take(SAMPLE).map(|(_, turn)| Evidence::new(recorded, turn));
        let changes: Vec<Change> =
            turns.flat_map(|evidence| evidence.changes).map(|(_, change)| change).collect();
        let mut moving: Vec<(bool, String)> = Vec::new();
        let calls = history.shown_calls(history.steps[self.start].call);
        for call in calls.into_iter().filter(|&call| call != first.call || !first.is_recursive()) {
            for (place, variable) in history.calls[call].variables.iter().enumerate() {
                let (Some(value), at_start) = (variable.at(step), variable.at(self.start)) else { continue };
                let is_it = |change: &Change| {
                    *change == Change::Variable(call, place)
                        || at_start.and_then(Value::object).map(Change::Object) == Some(*change)
                };
                let text = history.write(value, step, longest);
                let is_news = step == self.start
                    || at_start.is_some_and(|old| history.write(old, self.start, longest) != text);
                if is_news && changes.iter().any(is_it) && !text.ends_with(['…', '?']) {
                    let is_asked = head.is_some_and(|line| recorded.source.count(line, &variable.name) > 0);
                    moving.push((!is_asked, format!("{} = {text}", variable.name)));
                }
            }
        }
        moving.sort_by_key(|(is_later, _)| *is_later);
        let mut room = LONGEST_LIST + longest - BRIEF;
        let fits = |text: &String| room.checked_sub(text.len() + 2).map(|left| room = left).is_some();
        moving.into_iter().map(|(_, text)| text).take_while(fits).collect::<Vec<_>>().join(", ")
    }

    pub(super) fn result(&self, recorded: &Recorded) -> Summary {
        let (at, (_, last)) = (recorded.history.last(), &self.turns[self.turns.len() - 1]);
        // A `do` asks at the end of its turn.
        let mut exits = [last.steps.end.min(at), last.steps.end - 1]
            .into_iter()
            .filter_map(|step| recorded.decision_at(step));
        let exit = exits.find(|each| {
            Role::Loop(each.line) == last.role
                && each.truth == Some(false)
                && recorded.keyword(each) == Keyword::While
        });
        let why = match exit.and_then(|exit| recorded.grounds(exit, true)) {
            Some(reason) => Some(say!("{reason},\nso the loop ends.", "{reason}\n반복을 마칩니다.", reason)),
            None => {
                let values = self.moving(recorded, None, at, LONGEST_LIST + BRIEF);
                let is_told = last.is_recursive() && recorded.cut.is_none() && !values.is_empty();
                is_told.then(|| say!("Ends with {values}.", "끝난 뒤에는 {values}입니다.", values))
            }
        };
        let caption = join(&why.into_iter().chain([recorded.caption(at)]).collect::<Vec<_>>(), "\n");
        Summary { label: Text("End", "끝").into(), caption, line: recorded.history.steps[at].line }
    }
}
