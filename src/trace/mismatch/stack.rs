//! Which of a learner's lists is the stack of the rules, and how to read it. Its values tell, not its methods.

use super::place::Place;
use crate::{
    text::Message,
    trace::{Recorded, turns::Loop, value::Value},
    value::Arg,
};

/// A stack may start on a few items that save a test for emptiness, such as a 0.
const HIGHEST_FLOOR: usize = 2;
/// Each list is tried with each index, so only so many of either are.
const MOST_PLACES: usize = 12;
const MOST_WRITTEN: usize = 8;

#[derive(Clone)]
enum Top<'a> {
    Last,
    First,
    /// The items count as far as this index, plus so many.
    Index(Place<'a>, i64),
}

/// One way to read a list as a stack.
#[derive(Clone)]
pub struct Stack<'a> {
    pub list: Place<'a>,
    top: Top<'a>,
    floor: Vec<Value>,
}

impl<'a> Stack<'a> {
    /// Every reading under which a list starts empty, and then holds only items of the input, or blanks.
    pub fn candidates(recorded: &'a Recorded, each: &Loop) -> Vec<Self> {
        let before = each.steps().start.saturating_sub(1);
        let places = Place::all(&recorded.history, before);
        let is_list = |place: &&Place| {
            let number = place.at(before).and_then(|value| value.object());
            number.is_some_and(|number| !recorded.inputs.contains_key(&number))
                && place.list_at(before).is_some()
        };
        let is_index = |place: &&Place| matches!(place.at(before), Some(Value::Number(-1..=1)));
        let mut tops = vec![Top::Last, Top::First];
        for index in places.iter().filter(is_index).take(MOST_PLACES) {
            tops.extend([0, 1].map(|more| Top::Index(index.clone(), more)));
        }
        let grids = recorded.args.iter().filter(|arg| matches!(arg, Arg::List(_)));
        let mut things: Vec<i64> = grids.flat_map(Arg::whole_numbers).filter(|&thing| thing > 0).collect();
        things.sort_unstable();
        things.dedup();
        let is_thing = |value: &Value| things.iter().any(|&thing| value.is(thing));
        let read = |list: &Place<'a>, top: &Top<'a>| {
            let mut stack = Self { list: list.clone(), top: top.clone(), floor: Vec::new() };
            stack.floor = stack
                .at(before)
                .filter(|floor| floor.len() <= HIGHEST_FLOOR && !floor.iter().any(is_thing))?;
            let mut has_held = false;
            for item in each.ends().filter_map(|end| stack.at(end)).flatten() {
                // Any number passes for an index over an array's unused zeros.
                let is_blank =
                    matches!(item, Value::Number(0) | Value::Word(_)) && !matches!(top, Top::Index(..));
                has_held |= !is_blank;
                (is_blank || is_thing(&item)).then_some(())?;
            }
            has_held.then_some(stack)
        };
        places
            .iter()
            .filter(is_list)
            .take(MOST_PLACES)
            .flat_map(|list| tops.iter().filter_map(move |top| read(list, top)))
            .collect()
    }

    /// From the bottom up, without the floor. None if the trace has not kept it all.
    pub fn at(&self, step: usize) -> Option<Vec<Value>> {
        let list = self.list.list_at(step)?;
        let size = match &self.top {
            Top::Index(index, more) => index.at(step)?.number()?.checked_add(*more)?.try_into().ok()?,
            _ => list.length,
        };
        let kept = (0..size).zip(list.entries()).take_while(|(index, entry)| entry.index == *index);
        let mut items: Vec<Value> = kept.map(|(_, entry)| entry.value.clone()).collect();
        (items.len() as u64 == size).then_some(())?;
        if matches!(self.top, Top::First) {
            items.reverse();
        }
        Some(items.into_iter().skip(self.floor.len()).collect())
    }

    pub fn has_index(&self) -> bool {
        matches!(self.top, Top::Index(..))
    }

    /// Whether the code names it, or its index, on `line`.
    pub fn is_named_on(&self, recorded: &Recorded, line: usize) -> bool {
        let names = |place: &Place| recorded.source.has(line, &[place.word()]);
        names(&self.list) || matches!(&self.top, Top::Index(index, _) if names(index))
    }

    /// What it holds before and after each turn.
    pub fn turns(&self, each: &Loop) -> impl Iterator<Item = (Vec<Value>, Vec<Value>)> {
        each.turns.iter().filter_map(|turn| self.at(turn.start.saturating_sub(1)).zip(self.at(turn.end - 1)))
    }

    pub fn name(&self) -> Message {
        match &self.top {
            Top::Index(index, _) => say!(
                "{list} up to {index}",
                "{list}({index}까지)",
                list = self.list.path(),
                index = index.path()
            ),
            _ => say!("{list}", "{list}", list = self.list.path()),
        }
    }

    /// `items` as this list would hold them. Of a tall stack, the top.
    pub fn write(&self, recorded: &Recorded, items: &[Value], step: usize) -> String {
        let written = self.floor.iter().chain(items).map(|item| recorded.history.write(item, step, 9));
        let mut parts: Vec<String> = written.collect();
        if parts.len() > MOST_WRITTEN {
            parts.splice(..=parts.len() - MOST_WRITTEN, ["…".into()]);
        }
        if matches!(self.top, Top::First) {
            parts.reverse();
        }
        format!("[{}]", parts.join(", "))
    }
}
