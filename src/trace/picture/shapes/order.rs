//! Stacks and queues: lists whose items come and go at their ends.

use rustc_hash::FxHashMap;

use super::{
    facts::{Facts, Name, Timeline, fields},
    heap,
};
use crate::{
    text::Text,
    trace::{
        history::{History, Object},
        picture::pointers::IndexUse,
        value::{Contents, Kind, Value},
    },
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Order {
    Stack,
    /// Java's `push` puts the top first.
    FrontStack,
    Queue,
    /// Both of its ends give items up.
    Deque,
    Heap {
        is_max: bool,
    },
}

impl Order {
    pub fn name(self) -> Text {
        match self {
            Self::Stack | Self::FrontStack => Text("stack", "스택"),
            Self::Queue => Text("queue", "큐"),
            Self::Deque => Text("deque", "덱"),
            Self::Heap { is_max: true } => Text("max-heap", "최대 힙"),
            Self::Heap { is_max: false } => Text("min-heap", "최소 힙"),
        }
    }
}

/// How items pass through one list.
pub struct Traffic {
    pub order: Order,
    /// A list is a heap only once it has been made one.
    pub since: usize,
    /// Where the first item is taken.
    pub function: Option<usize>,
    /// For a queue that keeps its old items, the index that passes them.
    pub head: Option<Name>,
    /// Each item's index, just before the step that takes it.
    takes: Timeline<u64>,
}

impl Traffic {
    /// Each item that has been taken by `step`: when, and from which index.
    pub fn takes(&self, step: usize) -> &[(usize, u64)] {
        self.takes.until(step)
    }

    /// The index of the first item that still waits.
    pub fn front(&self, step: usize) -> u64 {
        self.takes.at(step).filter(|_| self.head.is_some()).map_or(0, |index| index + 1)
    }
}

pub fn find(facts: &Facts, uses: &[IndexUse]) -> FxHashMap<usize, Traffic> {
    let lists = || (1..).zip(&facts.history.objects).filter(|(_, list)| list.kind == Kind::List);
    let busy = lists().filter(|(_, list)| list.splices.len() > 2);
    let mut found: FxHashMap<_, _> =
        busy.filter_map(|(number, list)| Some((number, traffic(facts, list, None)?))).collect();
    // A queue that never holds two items is told by the others that its line makes.
    let origin = |list: &Object| (facts.line(list.born), list.type_name.clone());
    let kinds: FxHashMap<_, _> =
        lists().filter_map(|(number, list)| Some((origin(list), found.get(&number)?.order))).collect();
    for (number, list) in lists().filter(|(_, list)| !kinds.is_empty() && list.splices.len() > 1) {
        if let (Some(&order), false) = (kinds.get(&origin(list)), found.contains_key(&number)) {
            found.extend(traffic(facts, list, Some(order)).map(|traffic| (number, traffic)));
        }
    }
    for each in uses {
        for (number, traffic) in walked_queues(facts, each) {
            found.entry(number).or_insert(traffic);
        }
    }
    found
}

/// Calls `visit` with each step that changes `list`, and its contents before and after, until that says to stop.
pub fn every_change(list: &Object, visit: &mut dyn FnMut(usize, &Contents, &Contents) -> bool) -> bool {
    let mut now = Contents::empty(list.kind);
    list.splices.chunk_by(|one, other| one.step == other.step).all(|splices| {
        let before = now.clone();
        splices.iter().for_each(|splice| splice.apply(&mut now));
        splices[0].step == list.born || visit(splices[0].step, &before, &now)
    })
}

/// Whether an item from before `step` is one from after it. C++ moves a pair by writing over another.
fn is_same(history: &History, old: &Value, new: &Value, step: usize) -> bool {
    let is_touched =
        |number| history.object(number).splices.binary_search_by_key(&step, |each| each.step).is_ok();
    match old.object().and(new.object()) {
        Some(number) if old != new || is_touched(number) => {
            fields(history, old, step - 1) == fields(history, new, step)
        }
        _ => old == new,
    }
}

/// Whether each item that is recorded on both sides of `step` has moved `shift` places towards the back.
fn is_shifted(history: &History, [before, now]: [&Contents; 2], shift: i128, step: usize) -> bool {
    let mut old = before.entries().map(|old| (i128::from(old.index) + shift, old.value)).peekable();
    now.entries().all(|new| {
        while old.next_if(|old| old.0 < new.index.into()).is_some() {}
        old.next_if(|old| old.0 == new.index.into())
            .is_none_or(|old| is_same(history, old.1, new.value, step))
    })
}

fn traffic(facts: &Facts, list: &Object, likely: Option<Order>) -> Option<Traffic> {
    let is_named_heap = list.type_name.to_lowercase().contains("priority");
    let mut orders = vec![Order::Stack, Order::FrontStack, Order::Queue, Order::Deque];
    let (mut takes, mut has_grown) = (Vec::new(), false);
    every_change(list, &mut |step, before, now| {
        has_grown |= now.length > before.length;
        if now.length < before.length && (now.length > 0 || before.length == 1) {
            takes.push((step, before.length - 1));
        }
        let moves_by = |shift| is_shifted(facts.history, [before, now], shift, step);
        let growth = i128::from(now.length) - i128::from(before.length);
        let (at_back, at_front) = (moves_by(0), moves_by(growth));
        let is_turned = growth == 0 && now.length > 1 && moves_by(-1);
        if is_turned {
            takes.push((step, 0));
        }
        orders.retain(|order| match order {
            _ if growth == 0 => is_turned && *order == Order::Queue,
            Order::Stack => at_back,
            Order::FrontStack => at_front,
            Order::Queue if growth > 0 => at_back,
            Order::Queue => at_front,
            _ => at_back || at_front,
        });
        true
    });
    let first = takes.first().map_or(list.born, |take| take.0);
    let takes_first = list.type_name.contains("queue")
        || [&["popleft"][..], &["shift"], &["poll"], &["pop", "(", "0"]]
            .iter()
            .any(|words| facts.source.has(facts.line(first), words));
    let order = match orders[..] {
        _ if is_named_heap || orders.is_empty() => heap::order(facts.history, list, is_named_heap)?,
        _ if !takes.is_empty() && likely.is_some_and(|order| orders.contains(&order)) => likely?,
        _ if takes.is_empty() || !has_grown => return None,
        [order] | [order, Order::Deque] => order,
        // So few items came together that they cannot tell.
        _ if takes_first && orders.contains(&Order::Queue) => Order::Queue,
        [Order::Stack, ..] if facts.source.has(facts.line(first), &["pop"]) && !takes_first => Order::Stack,
        _ => return None,
    };
    if order != Order::Stack {
        takes.iter_mut().for_each(|take| take.1 = 0);
    }
    let is_made = matches!(order, Order::Heap { .. }) && list.at(list.born).length > 1;
    let since =
        list.splices.iter().map(|splice| splice.step).find(|&step| is_made && step > list.born).unwrap_or(0);
    Some(Traffic { order, since, function: facts.function_at(first), head: None, takes: Timeline(takes) })
}

/// Lists that grow at the back while the index of `each` walks up to their length.
fn walked_queues(facts: &Facts, each: &IndexUse) -> Vec<(usize, Traffic)> {
    let (target, line) = (&*each.indexing.target, each.indexing.line);
    let [head] = &each.indexing.sum[..] else { return Vec::new() };
    let is_bounded = |block: &std::ops::RangeInclusive<usize>| {
        let tests = facts.comparisons(*block.start());
        tests
            .iter()
            .any(|(left, _, right)| *left == [head] && right.contains(&target) && !right.contains(&"["))
    };
    let is_read =
        facts.source.has(line, &[target, "[", head]) || facts.source.has(line, &[target, ".", "get"]);
    if !is_read || !facts.loops_around(line).any(is_bounded) {
        return Vec::new();
    }
    let steps_past = i64::from(facts.source.has(line, &["[", head, "+", "+"]));
    let mut reads: FxHashMap<usize, Vec<(usize, u64)>> = FxHashMap::default();
    for step in (0..facts.history.steps.len()).filter(|&step| facts.line(step) == line) {
        let list = facts.look_up(target, step).and_then(|list| list.object());
        let index = facts
            .look_up(head, step)
            .and_then(|index| u64::try_from(index.number()?.checked_sub(steps_past)?).ok());
        if let Some((list, index)) = list.zip(index) {
            let reads = reads.entry(list).or_default();
            reads.extend(reads.last().is_none_or(|last| last.1 != index).then_some((step, index)));
        }
    }
    let is_queue = |(number, reads): &(usize, Vec<(usize, u64)>)| {
        let list = facts.history.object(*number);
        let only_grows = &mut |_, before: &Contents, now: &Contents| {
            // In a list that is not recorded whole, the items that wait would be unknown.
            now.length > before.length && now.left_out() == 0 && now.items.starts_with(&before.items)
        };
        list.kind == Kind::List
            && (0..).zip(reads).all(|(place, read)| read.1 == place)
            && list.splices.last().is_some_and(|last| last.step > reads[0].0)
            && every_change(list, only_grows)
    };
    let traffic = |reads| Traffic {
        order: Order::Queue,
        since: 0,
        function: each.function,
        head: Some((each.function, head.clone())),
        takes: Timeline(reads),
    };
    reads.into_iter().filter(is_queue).map(|(number, reads)| (number, traffic(reads))).collect()
}
