//! The collection that gains one choice with each call of a backtracking search.

use super::{facts::Facts, tree::Node};
use crate::trace::{
    history::History,
    picture::pointers::IndexUse,
    value::{Contents, Kind, Value},
};

/// So many calls are enough to tell, and each label is read off its own call anyway.
const SAMPLE: usize = 200;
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
        _ => None,
    }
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
                (is_own || is_last_branch).then_some(())?;
                is_borne_out |= is_own;
            }
            (is_borne_out && 2 * (items + flags) >= sample().count().max(1)).then_some((items, flags))
        };
        let scopes = history.scopes(nodes[1].call);
        let names = scopes.flat_map(|call| &history.calls[call].variables).map(|variable| &*variable.name);
        let ((_, flags), name) =
            names.filter_map(|name| Some((rank(name)?, name))).max_by_key(|(rank, _)| *rank)?;
        let function = history.calls[nodes[1].call].function;
        let indexings = || uses.iter().filter(|each| each.function == function).map(|each| &each.indexing);
        let shares_index = |sum: &Vec<String>| indexings().any(|own| own.target == name && own.sum == *sum);
        let options = indexings().find(|other| flags > 0 && other.target != name && shares_index(&other.sum));
        Some(Self { name: name.into(), options: options.map(|options| options.target.clone()) })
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
