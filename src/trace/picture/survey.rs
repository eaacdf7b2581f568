//! Finds each function's variables, and what each of them ever holds.

use std::{collections::BTreeMap, rc::Rc};

use super::{
    extent::{Extent, Extents, MOST_LETTERS},
    shapes::Shapes,
    slots::{Look, Shelf},
};
use crate::{
    contract::param::Letters,
    trace::{
        Recorded,
        history::{History, ROOT},
        inputs, mismatch,
        value::{Kind, Value},
    },
    value::{Arg, Type},
};

/// The pieces that an argument's text is drawn in: a tuple's sets.
pub fn pieces(text: &str) -> impl Iterator<Item = &str> {
    text.split_inclusive('}').filter_map(|part| part.rfind('{').map(|start| &part[start..]))
}

/// The name under which `object` already shows, before the variable at `place` in `call`.
fn earlier_name(
    history: &History,
    (call, place): (usize, usize),
    object: &Value,
    step: usize,
) -> Option<usize> {
    let calls = history.shown_calls(call).into_iter().take_while(|&shown| shown != call);
    let mut earlier =
        calls.flat_map(|call| &history.calls[call].variables).chain(&history.calls[call].variables[..place]);
    earlier.find(|variable| variable.at(step) == Some(object)).map(|variable| variable.name.chars().count())
}

/// Each function's shelf. None stands for the globals.
pub fn survey(recorded: &Recorded, indexed: &[&str], shapes: &Shapes) -> BTreeMap<Option<usize>, Shelf> {
    let history = &recorded.history;
    let (trace_guide, params) = (recorded.input.problem.trace_guide(), recorded.input.problem.params);
    let mut extents = Extents::new(history);
    let mut shelves: BTreeMap<Option<usize>, Shelf> = BTreeMap::new();
    for (number, call) in history.calls.iter().enumerate() {
        let shelf = shelves.entry(call.function).or_insert_with(|| Shelf::of(call.function));
        for (place, variable) in call.variables.iter().enumerate() {
            for (step, value) in
                variable.past.iter().filter_map(|(step, value)| Some((*step, value.as_ref()?)))
            {
                let Some(slot) = shelf.slot(variable, None) else { continue };
                if let Some(letters) =
                    value.object().and_then(|_| earlier_name(history, (number, place), value, step))
                {
                    slot.extent.widen(Extent { letters: letters + 2, ..Extent::default() });
                    continue;
                }
                slot.extent.widen(extents.during(value, call));
                let Some(object) = value.object() else { continue };
                slot.hold(object, shapes);
                if let Some(&input) = recorded.inputs.get(&object) {
                    (slot.input, slot.skin) = (Some(input), trace_guide.skin(&params[input]));
                }
                for (field, inner) in collections_in(history, object) {
                    let extent = extents.during(&inner, call);
                    if let Some((slot, object)) = shelf.slot(variable, Some(&field)).zip(inner.object()) {
                        slot.extent.widen(extent);
                        slot.hold(object, shapes);
                    }
                }
            }
        }
    }
    if let (Some(key), Some(running_result)) = (mismatch::stack_key(recorded), &trace_guide.running_result) {
        let slots = shelves.values_mut().flat_map(|shelf| &mut shelf.slots);
        for slot in slots.filter(|slot| slot.key == key && slot.extent.kind.is_some() && !slot.is_grid()) {
            slot.skin = Some(running_result.stack_skin);
        }
    }
    let solution = shelves.entry(history.calls[ROOT].function).or_default();
    for (place, (parameter, arg)) in inputs::parameters(history).zip(&recorded.args).enumerate() {
        let Some(slot) = solution.slot(parameter, None) else { continue };
        // Text that is read letter by letter is drawn so.
        if let (Arg::String(text), Letters::Sets, false) =
            (arg, params[place].letters, indexed.contains(&&*parameter.name) && parameter.past.len() == 1)
        {
            let letters = pieces(text).map(str::len).max().unwrap_or(0).min(MOST_LETTERS);
            slot.extent.widen(Extent {
                kind: Some(Kind::List),
                count: pieces(text).count(),
                letters,
                ..Extent::default()
            });
            slot.extent.has_plain_items = true;
            (slot.input, slot.skin) = (Some(place), trace_guide.skin(&params[place]));
        }
    }
    for (function, shelf) in &mut shelves {
        let keys: Vec<_> = shelf.slots.iter().map(|slot| (slot.name.clone(), slot.key.clone())).collect();
        for slot in &mut shelf.slots {
            slot.line =
                slot.line.filter(|_| keys.iter().any(|(name, key)| *name == slot.name && *key != slot.key));
            // A skin draws words without their quotes.
            if slot.skin.is_some()
                && slot.input.is_some_and(|input| params[input].kind == Type::STRING.list())
            {
                slot.extent.letters = slot.extent.letters.saturating_sub(2);
            }
            if slot.order.is_some() {
                slot.abridge(history);
                slot.skin = slot.skin.filter(|_| slot.look() != Look::Heap);
            }
            slot.is_pointed_at = indexed.contains(&&*slot.label());
            if slot.is_pointed_at && slot.extent.kind.is_none() && holds_text(history, *function, &slot.key) {
                let count = slot.extent.letters.saturating_sub(2);
                slot.extent = Extent { kind: Some(Kind::List), count, letters: 1, ..Extent::default() };
            }
        }
    }
    share_pointers(history, &mut shelves);
    shelves
}

fn holds_text(history: &History, function: Option<usize>, key: &str) -> bool {
    let calls = (0..history.calls.len()).filter(|&call| history.calls[call].function == function);
    let mut values = calls.filter_map(|call| history.variable(call, key)).flat_map(|variable| &variable.past);
    values.any(|(_, value)| matches!(value, Some(Value::Text(_))))
}

/// A collection needs room for pointers where the code indexes it under another name.
fn share_pointers(history: &History, shelves: &mut BTreeMap<Option<usize>, Shelf>) {
    let mut is_pointed_at = vec![false; history.objects.len() + 1];
    for is_second_pass in [false, true] {
        for call in &history.calls {
            for variable in &call.variables {
                let shelf = shelves.get_mut(&call.function);
                let Some(slot) = shelf.and_then(|shelf| shelf.slot(variable, None)) else { continue };
                for object in variable.past.iter().filter_map(|(_, value)| value.as_ref()?.object()) {
                    if is_second_pass {
                        slot.is_pointed_at |= is_pointed_at[object];
                    } else {
                        is_pointed_at[object] |= slot.is_pointed_at;
                    }
                }
            }
        }
    }
}

/// The fields of an instance that end up holding a list, a set or a map.
fn collections_in(history: &History, number: usize) -> Vec<(Rc<str>, Value)> {
    let object = history.object(number);
    if object.kind != Kind::Record || object.type_name.is_empty() {
        return Vec::new();
    }
    let contents = object.at(history.last());
    let is_collection = |inner: usize| {
        let inner = history.object(inner);
        inner.kind != Kind::Record || inner.type_name.is_empty()
    };
    let fields = contents.entries().filter_map(|entry| match (entry.key, entry.value.object()) {
        (Value::Text(field), Some(inner)) if is_collection(inner) => {
            Some((field.clone(), entry.value.clone()))
        }
        _ => None,
    });
    fields.collect()
}
