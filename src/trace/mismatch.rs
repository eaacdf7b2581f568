//! The first place where a learner's running result parts from ours.
//!
//! Only a wrong answer is looked into, and only variables that the code itself shows to be its result.

use super::{
    Recorded,
    history::{Action, ROOT, Variable},
    inputs,
    turns::{self, Loop},
    value::{Kind, Value},
};
use crate::{
    contract::lens::Tally,
    text::{Message, Text},
    value::Arg,
};

const BRIEF: usize = 30;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Mismatch {
    pub step: usize,
    /// Our round that shows the right thing. None stands for the end.
    pub round: Option<usize>,
    pub message: Message,
}

pub fn find(recorded: &Recorded) -> Option<Mismatch> {
    let history = &recorded.history;
    let last = &history.steps[history.last()];
    let (Action::Returned(returned), ROOT) = (&last.action, last.call) else { return None };
    match recorded.input.case.solve() {
        Arg::Numbers(expected) => in_list(recorded, returned.object()?, &expected),
        Arg::Number(expected) if returned.number().is_some() && !returned.is(expected) => {
            let named = recorded.source.returned(last.line);
            let result =
                named.and_then(|(name, is_length)| Some((result_variable(recorded, name)?, is_length)));
            let counter = result.filter(|(_, is_length)| !is_length).map(|(variable, _)| variable);
            in_turns(recorded, counter).or_else(|| overshoot(recorded, result?, expected))
        }
        _ => None,
    }
}

fn result_variable<'a>(recorded: &'a Recorded, name: &str) -> Option<&'a Variable> {
    recorded.history.scopes(ROOT).find_map(|call| recorded.history.variable(call, name))
}

/// The step from which the returned list's first wrong item stays as it is.
fn in_list(recorded: &Recorded, number: usize, expected: &[u64]) -> Option<Mismatch> {
    let history = &recorded.history;
    let object = history.object(number);
    let end = object.at(history.last());
    // A long list may first be wrong where it is cut.
    if end.kind != Kind::List || end.left_out() > 0 {
        return None;
    }
    let index = end.items.iter().zip(expected).position(|(item, &right)| !item.is(right))?;
    let wrong = &end.items[index];
    // Text or a float with the right digits is a mistake of type, which the report explains.
    if history.write_bare(wrong, history.last(), BRIEF).trim_end_matches(".0") == expected[index].to_string()
    {
        return None;
    }
    let steps = object.splices.iter().rev().map(|splice| splice.step);
    let step = steps.take_while(|&step| object.at(step).at(index as u64) == Some(wrong)).last()?;
    // A list that is made by the return itself has no running result.
    if step == object.born && step == history.last() {
        return None;
    }
    let message = say!(
        "{0}[{1}] becomes {2} here, and is returned so. It should be {3}.",
        "여기서 {0}[{1}] = {2}, 이 값이 그대로 반환됩니다. 올바른 값은 {3}입니다.",
        history.path_to(number, step)?,
        index,
        history.write(wrong, step, BRIEF),
        expected[index].to_string()
    );
    Some(Mismatch { step, round: Some(index + 1), message })
}

/// The learner's loops over the argument whose items are our rounds.
fn round_loops(recorded: &Recorded, tally: &Tally) -> Vec<Loop> {
    let (Some(list), Some(Arg::Numbers(items))) =
        (inputs::parameters(&recorded.history).nth(tally.over), recorded.args.get(tally.over))
    else {
        return Vec::new();
    };
    turns::loops_over(&recorded.history, &recorded.source, &list.name, items.len())
}

/// The one flat list that exists before `each` and that its body both pushes to and pops from.
fn stack_of<'a>(recorded: &'a Recorded, each: &Loop) -> Option<&'a Variable> {
    let Recorded { history, source, .. } = recorded;
    let says = |phrases: &[&[&str]]| {
        each.lines.clone().any(|line| phrases.iter().any(|words| source.has(line, words)))
    };
    let mut stacks =
        history.scopes(ROOT).flat_map(|call| &history.calls[call].variables).filter(|variable| {
            let name = &*variable.name;
            let is_list = variable.before(each.steps().start).and_then(Value::object).is_some_and(|number| {
                history.object(number).kind == Kind::List && !recorded.inputs.contains_key(&number)
            });
            is_list
                && says(&[&[name, ".", "append"], &[name, ".", "push"]])
                && says(&[&[name, ".", "pop"], &[name, ".", "splice"], &["del", name], &[name, "=", name]])
        });
    stacks.next().filter(|_| stacks.next().is_none())
}

/// The name of the variable that plays the part of our stack.
pub fn stack_name(recorded: &Recorded) -> Option<Box<str>> {
    let loops = round_loops(recorded, recorded.input.problem.lens().tally.as_ref()?);
    loops.iter().find_map(|each| stack_of(recorded, each)).map(|variable| variable.name.clone())
}

/// The first turn after which the learner's stack or counter is not ours.
fn in_turns(recorded: &Recorded, counter: Option<&Variable>) -> Option<Mismatch> {
    let history = &recorded.history;
    let tally = recorded.input.problem.lens().tally.as_ref()?;
    round_loops(recorded, tally).iter().find_map(|each| {
        let span = each.steps();
        // A counter that is corrected afterwards, or that another loop keeps, may mean something else.
        let counter = counter.filter(|variable| {
            let is_assigned = each.lines.clone().any(|line| recorded.source.has(line, &[&variable.name]));
            is_assigned
                && variable.before(span.start) == Some(&Value::Number(0))
                && variable.past.iter().all(|(step, _)| *step < span.end)
        });
        let stack = stack_of(recorded, each);
        let items_at = |step: usize| Some(history.object(stack?.at(step)?.object()?).at(step));
        // What it holds at the start, such as a 0 that saves a test for emptiness, is not compared.
        let floor = items_at(span.start.saturating_sub(1)).map_or(0, |contents| contents.items.len());
        for ((round, turn), (count, ours)) in (1..).zip(&each.turns).zip((tally.after_each)(&recorded.args)) {
            let end = turn.end - 1;
            let found = |variable: &Variable, step: Option<usize>, right: String| {
                let theirs = history.write(variable.at(end)?, end, BRIEF);
                let message = tally.differs.fill(&[&round, &&*variable.name, &theirs, &right]);
                Some(Mismatch { step: step.unwrap_or(end), round: Some(round), message })
            };
            let theirs = items_at(end).filter(|contents| contents.left_out() == 0);
            let numbers = theirs
                .and_then(|contents| contents.items.iter().map(Value::number).collect::<Option<Vec<_>>>());
            if let (Some(variable), Some(numbers)) = (stack, numbers)
                && !numbers.iter().skip(floor).map(|&number| number as u64).eq(ours.iter().copied())
            {
                let step = turn.clone().rfind(|&step| step > 0 && items_at(step) != items_at(step - 1));
                return found(variable, step, Arg::Numbers(ours).brief());
            }
            if let Some(variable) =
                counter.filter(|variable| variable.at(end).is_some_and(|value| !value.is(count)))
            {
                return found(
                    variable,
                    turn.clone().rfind(|&step| variable.changes_at(step)),
                    count.to_string(),
                );
            }
        }
        None
    })
}

/// The step at which a result that only ever moves one way passes the right answer.
fn overshoot(
    recorded: &Recorded,
    (variable, is_length): (&Variable, bool),
    expected: u64,
) -> Option<Mismatch> {
    let history = &recorded.history;
    let past: Vec<(usize, f64)> = if is_length {
        let object = history.object(variable.at(history.last())?.object()?);
        let lengths = object.splices.iter().map(|splice| (splice.step, splice.length as f64));
        // A collection that is made whole in one go did not grow.
        let is_grown = object.at(object.born).length == 0;
        is_grown.then(|| [(object.born, 0.0)].into_iter().chain(lengths).collect())?
    } else {
        let read = |value: &Value| history.write(value, 0, BRIEF).parse().ok();
        variable
            .past
            .iter()
            .map(|(step, value)| Some((*step, read(value.as_ref()?)?)))
            .collect::<Option<_>>()?
    };
    let expected_value = expected as f64;
    let rises = past.last()?.1 > expected_value;
    let is_beyond = |value: f64| if rises { value > expected_value } else { value < expected_value };
    let is_one_way =
        past.is_sorted_by(|earlier, later| if rises { earlier.1 <= later.1 } else { earlier.1 >= later.1 });
    let place =
        past.iter().position(|&(_, value)| is_beyond(value)).filter(|&place| place > 0 && is_one_way)?;
    let (step, value) = past[place];
    let text = match (is_length, rises) {
        (true, _) => Text(
            "{0} grows to {1:item|items} here, and never shrinks. The answer is {2}.",
            "여기서 {0}의 크기가 {1:이} 되고, 다시 줄지 않습니다. 정답은 {2}입니다.",
        ),
        (false, true) => Text(
            "{0} rises to {1} here, and never comes back. The answer is {2}.",
            "여기서 {0} 값이 {1:으로} 커지고, 다시 작아지지 않습니다. 정답은 {2}입니다.",
        ),
        (false, false) => Text(
            "{0} falls to {1} here, and never comes back. The answer is {2}.",
            "여기서 {0} 값이 {1:으로} 작아지고, 다시 커지지 않습니다. 정답은 {2}입니다.",
        ),
    };
    let message = text.fill(&[&&*variable.name, &(value as i64).to_string(), &expected]);
    Some(Mismatch { step, round: (recorded.input.problem.lens().deciding_round)(&recorded.args), message })
}
