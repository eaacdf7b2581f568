//! The collection that gains one choice with each call of a backtracking search.

use super::{facts::Facts, tree::Node};
use crate::trace::{
    history::{Action, History, Variable},
    picture::pointers::IndexUse,
    value::{Contents, Entry, Kind, Value},
};

/// So many calls are enough to tell, and each label is read off its own call anyway.
const SAMPLE: usize = 200;
const MASK_BITS: u64 = 32;
const LONGEST_LABEL: usize = 10;

pub struct Choices {
    pub name: String,
    /// If it is a list of flags, the list of the things that they stand for.
    options: Option<String>,
}

/// What a call's collection has that its caller's had not.
enum Choice {
    Nothing,
    Item(Value),
    /// The index of a flag.
    Raised(u64),
}

fn contents(history: &History, call: usize, name: &str, step: usize) -> Option<Contents> {
    match history.look_up(call, name, step)? {
        Value::Object(number) => Some(history.object(number).at(step)),
        Value::Text(text) => {
            let items: Vec<Value> =
                text.chars().map(|letter| Value::Text(letter.to_string().into())).collect();
            Some(Contents { kind: Kind::List, length: items.len() as u64, items })
        }
        // A bitmask is a list of flags.
        Value::Number(mask) => {
            let items = (0..MASK_BITS).map(|bit| Value::Number((mask >> bit) & 1)).collect();
            Some(Contents { kind: Kind::List, length: MASK_BITS, items })
        }
        Value::Word(_) => None,
    }
}

/// The index in `1 << i`, on a line that joins it to `name`.
fn bit_index(facts: &Facts, name: &str) -> Option<Vec<String>> {
    let lines = facts.first_steps.keys().filter(|&&line| facts.source.has(line, &[name, "|"]));
    lines.map(|&line| facts.source.tokens(line)).find_map(|tokens| {
        tokens.windows(4).find(|four| four[..3] == ["1", "<", "<"]).map(|four| vec![four[3].into()])
    })
}

/// None if the two differ by more than one choice.
fn choice(history: &History, name: &str, caller: usize, call: usize) -> Option<Choice> {
    let [before, now] =
        [caller, call].map(|call| contents(history, call, name, history.calls[call].first_step));
    let (before, now) = (before?, now?);
    let difference = now.since(&before);
    let is_flag = |value: &Value| matches!(value, Value::Word(_) | Value::Number(0 | 1));
    match (&difference.added[..], &difference.replaced[..], &difference.removed[..]) {
        ([], [], []) => Some(Choice::Nothing),
        ([_], [], []) if now.kind == Kind::List && now.items.starts_with(&before.items) => {
            now.items.last().cloned().map(Choice::Item)
        }
        ([entry], [], []) => Some(Choice::Item(entry.key.clone())),
        ([], [(entry, _)], []) if now.kind == Kind::List && now.items.iter().all(is_flag) => {
            Some(Choice::Raised(entry.index))
        }
        ([], [(entry, _)], []) if now.kind == Kind::List => Some(Choice::Item(entry.value.clone())),
        _ => None,
    }
}

impl Choices {
    pub fn find(facts: &Facts, uses: &[IndexUse], nodes: &[Node]) -> Option<Self> {
        let history = facts.history;
        let sample = || nodes.iter().filter(|node| node.parent > 0).take(SAMPLE);
        let rank = |name: &str| {
            let (mut items, mut flags, mut is_borne_out) = (0, 0, false);
            for node in sample() {
                let caller = nodes[node.parent].call;
                match choice(history, name, caller, node.call)? {
                    Choice::Nothing => {}
                    Choice::Item(_) => items += 1,
                    Choice::Raised(_) => flags += 1,
                }
                // A choice is taken back, unless the search ends on it. A mark that stays is no choice.
                let start = history.calls[caller].first_step;
                let end = history.calls[caller].last_step.min(history.last());
                let is_shared = history.look_up(caller, name, start)
                    == history.look_up(node.call, name, history.calls[node.call].first_step);
                let is_undone =
                    || contents(history, caller, name, start) == contents(history, caller, name, end);
                let is_last_branch = history.calls[nodes[nodes.len() - 1].call].first_step <= end;
                let is_own = !is_shared || is_undone();
                let has_returned = matches!(history.steps[end].action, Action::Returned(_));
                (is_own || is_last_branch || !has_returned).then_some(())?;
                is_borne_out |= is_own;
            }
            (is_borne_out && 2 * (items + flags) >= sample().count().max(1)).then_some((items, flags))
        };
        let scopes = history.scopes(nodes[1].call);
        let is_number = |variable: &Variable| {
            variable.past.iter().any(|(_, value)| matches!(value, Some(Value::Number(_))))
        };
        let variables = scopes.flat_map(|call| &history.calls[call].variables);
        let names = variables
            .filter(|each| !is_number(each) || bit_index(facts, &each.name).is_some())
            .map(|each| &*each.name);
        let ((_, flags), name) =
            names.filter_map(|name| Some((rank(name)?, name))).max_by_key(|(rank, _)| *rank)?;
        let function = history.calls[nodes[1].call].function;
        let indexings = || uses.iter().filter(|each| each.function == function).map(|each| &each.indexing);
        let bit = bit_index(facts, name);
        let shares_index = |sum: &Vec<String>| {
            bit.as_ref() == Some(sum) || indexings().any(|own| own.target == name && own.sum == *sum)
        };
        let options = indexings().find(|other| flags > 0 && other.target != name && shares_index(&other.sum));
        Some(Self { name: name.into(), options: options.map(|options| options.target.clone()) })
    }

    /// The indexes in `list` of what has been chosen since `first` was called, if it holds the choices or the options.
    pub fn made_in(&self, history: &History, list: &Value, first: usize, step: usize) -> Option<Vec<u64>> {
        let call = history.steps[step].call;
        let before = contents(history, first, &self.name, history.calls[first].first_step)?;
        let now = contents(history, call, &self.name, step)?;
        let difference = now.since(&before);
        let made = difference.added.iter().chain(difference.replaced.iter().map(|(entry, _)| entry));
        let is_it = |name: &String| history.look_up(call, name, step).as_ref() == Some(list);
        if is_it(&self.name) || self.options.as_ref().is_some_and(is_it) {
            return Some(made.map(|entry| entry.index).collect());
        }
        // Only a value that is there once tells which item was chosen.
        let options = history.object(list.object()?).at(step);
        let place = |made: &Entry| {
            let mut same = options.entries().filter(|option| option.value == made.key);
            same.next()
                .filter(|_| same.next().is_none() && matches!(made.key, Value::Text(_)))
                .map(|option| option.index)
        };
        made.map(place).collect::<Option<Vec<u64>>>().filter(|places| !places.is_empty())
    }

    pub fn label(&self, history: &History, caller: usize, call: usize) -> String {
        let step = history.calls[call].first_step;
        let option = |index: u64| contents(history, call, self.options.as_ref()?, step)?.at(index).cloned();
        match choice(history, &self.name, caller, call) {
            Some(Choice::Item(item)) => history.write_bare(&item, step, LONGEST_LABEL),
            Some(Choice::Raised(index)) => option(index)
                .map_or(format!("[{index}]"), |item| history.write_bare(&item, step, LONGEST_LABEL)),
            Some(Choice::Nothing) => "–".into(),
            None => "…".into(),
        }
    }
}
