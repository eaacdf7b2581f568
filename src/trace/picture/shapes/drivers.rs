//! What may lead a search over a grid: a queue, a stack or a heap, a list for each level, or a recursion.

use std::collections::{BTreeMap, BTreeSet};

use rustc_hash::FxHashMap;

use super::{
    CallTree, Order, Traffic,
    facts::{Facts, fields},
    order::every_change,
};
use crate::trace::{
    history::History,
    value::{Contents, Kind, Value},
};

/// The fields of items, with the steps at which they come or go.
pub type Items = Vec<(usize, Vec<Value>)>;

#[derive(Default)]
pub struct Driver {
    pub function: Option<usize>,
    /// The step from which it spreads.
    pub start: usize,
    /// Each list, after the step that made it.
    pub frontiers: Vec<(usize, usize)>,
    /// For a recursion, the call of each take.
    pub calls: Vec<usize>,
    pub puts: Items,
    pub takes: Items,
}

/// Those whose items have at least two fields.
pub fn all(facts: &Facts, traffic: &FxHashMap<usize, Traffic>, tree: Option<&CallTree>) -> Vec<Driver> {
    let mut drivers = lanes(facts.history, traffic);
    drivers.extend(tree.map(|tree| recursion(facts.history, tree)).into_iter().chain(levels(facts, traffic)));
    for driver in &mut drivers {
        driver.takes.sort_by_key(|take| take.0);
        driver.puts.sort_by_key(|put| put.0);
        driver.start = driver.takes.first().map_or(driver.start, |take| take.0);
    }
    drivers.retain(|driver| driver.start > 0 && driver.puts.first().is_some_and(|put| put.1.len() > 1));
    drivers
}

impl Driver {
    fn add_frontier(&mut self, history: &History, number: usize, is_heap: bool) {
        let list = history.object(number);
        let item =
            |contents: &Contents, index: u64, step: usize| Some(fields(history, contents.at(index)?, step));
        self.frontiers.push((list.born, number));
        self.puts.extend(
            list.at(list.born).items.iter().map(|item| (list.born, fields(history, item, list.born))),
        );
        every_change(list, &mut |step, before, now| {
            for last in now.entries().map(|entry| entry.index).filter(|&index| index >= before.length) {
                // In a heap, it has risen as far as items have changed.
                let parents = std::iter::successors(Some(last), |&index| {
                    (is_heap && index > 0).then(|| (index - 1) / 2)
                });
                let risen =
                    parents.filter(|&index| item(now, index, step) != item(before, index, step - 1)).last();
                self.puts.extend(item(now, risen.unwrap_or(last), step).map(|item| (step, item)));
            }
            true
        });
    }
}

/// One for all the lists that a function takes from.
fn lanes(history: &History, traffic: &FxHashMap<usize, Traffic>) -> Vec<Driver> {
    let mut drivers: BTreeMap<Option<usize>, Driver> = BTreeMap::new();
    for (&number, traffic) in traffic.iter().collect::<BTreeMap<_, _>>() {
        let driver = drivers.entry(traffic.function).or_default();
        driver.function = traffic.function;
        driver.add_frontier(history, number, matches!(traffic.order, Order::Heap { .. }));
        let taken = |&(step, index): &(usize, u64)| {
            let before = step.checked_sub(1)?;
            Some((step, fields(history, history.object(number).at(before).at(index)?, before)))
        };
        driver.takes.extend(traffic.takes(usize::MAX).iter().filter_map(taken));
    }
    drivers.into_values().collect()
}

fn recursion(history: &History, tree: &CallTree) -> Driver {
    let calls: Vec<usize> = tree.nodes[1..].iter().map(|node| node.call).collect();
    let arguments = |&call: &usize| {
        let step = history.calls[call].first_step;
        (
            step,
            tree.parameters
                .iter()
                .filter_map(|name| history.variable(call, name)?.at(step).cloned())
                .collect(),
        )
    };
    let takes: Items = calls.iter().map(arguments).collect();
    Driver { function: tree.function, calls, puts: takes.clone(), takes, ..Driver::default() }
}

/// A variable that holds the cells to start from, and then list after list that was filled from empty.
fn levels(facts: &Facts, traffic: &FxHashMap<usize, Traffic>) -> Option<Driver> {
    let history = facts.history;
    let is_filled = |&number: &usize| {
        let list = history.object(number);
        list.kind == Kind::List && !traffic.contains_key(&number) && list.at(list.born).length == 0
    };
    let mut variables =
        history.calls.iter().flat_map(|call| call.variables.iter().map(|each| (call.function, each)));
    variables.find_map(|(function, variable)| {
        let lists: BTreeSet<usize> =
            variable.past.iter().filter_map(|(_, value)| value.as_ref()?.object()).collect();
        let (&first, &second) = lists.first().zip(lists.iter().nth(1))?;
        let start = history.object(second).born;
        let has_cells = history.object(first).at(start).items.first()?.object().is_some();
        let is_handed =
            variable.past.iter().any(|(step, value)| *value == Some(Value::Object(second)) && *step > start);
        (has_cells && is_handed && lists.iter().skip(1).all(is_filled)).then(|| {
            let mut driver = Driver { function, start, ..Driver::default() };
            lists.iter().for_each(|&list| driver.add_frontier(history, list, false));
            driver
        })
    })
}
