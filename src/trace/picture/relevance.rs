//! What an image keeps: the shapes, the result, and the few variables that explain them.

use std::collections::{BTreeMap, BTreeSet};

use super::{
    pointers::IndexUse,
    shapes::{Facts, Shapes},
    slots::{Look, Shelf, VariableSlot},
};
use crate::trace::{
    history::{Action, History, ROOT, Variable},
    value::{Kind, Value},
};

/// A change to a grid is a change to a row, and its items may be pairs.
const DEEPEST: usize = 2;

struct Judge<'a> {
    facts: &'a Facts<'a>,
    shapes: &'a Shapes,
    uses: &'a [IndexUse],
    /// `solution`, the globals, and the functions in which a shape moves.
    main: BTreeSet<Option<usize>>,
    spanned: BTreeSet<usize>,
}

/// The steps that start a turn of an outermost loop, in `solution` or where a shape moves, or a call of the tree.
pub fn turns(facts: &Facts, shapes: &Shapes) -> Vec<usize> {
    let history = facts.history;
    if let Some(tree) = &shapes.tree {
        return tree.nodes[1..]
            .iter()
            .map(|node| history.calls[node.call].first_step.saturating_sub(1))
            .collect();
    }
    let main: BTreeSet<_> = shapes.functions().chain([history.calls[ROOT].function]).collect();
    let outermost = |line: usize| facts.loops_around(line).next().map(|lines| *lines.start());
    let lines = facts.first_steps.keys().copied();
    // Outside the loops, each line is a turn to itself.
    let starts: BTreeSet<usize> =
        lines.filter(|&line| outermost(line).is_none_or(|head| head == line)).collect();
    let is_start =
        |&step: &usize| starts.contains(&facts.line(step)) && main.contains(&facts.function_at(step));
    (0..history.steps.len()).filter(is_start).collect()
}

pub fn keep(
    facts: &Facts,
    shapes: &Shapes,
    uses: &[IndexUse],
    shelves: BTreeMap<Option<usize>, Shelf>,
) -> Shelf {
    let main = shapes.functions().chain([None, facts.history.calls[ROOT].function]).collect();
    let spanned = shapes.spanned().filter_map(Value::object).collect();
    let judge = Judge { facts, shapes, uses, main, spanned };
    let mut slots: Vec<VariableSlot> = shelves.into_values().flat_map(|shelf| shelf.slots).collect();
    slots.retain(|slot| !judge.is_told(slot));
    slots.iter_mut().for_each(|slot| slot.is_result = judge.is_result(slot));
    let (mut kept, rest): (Vec<_>, Vec<_>) = slots.into_iter().partition(|slot| judge.matters(slot));

    // A constant matters by what it is compared with.
    let shown = kept.iter().filter(|slot| slot.look() != Look::Chip || judge.varies(slot));
    let shown: Vec<Box<str>> = shown.map(|slot| slot.name.clone()).collect();
    for slot in rest.into_iter().filter(|slot| slot.look() == Look::Chip && !judge.varies(slot)) {
        let is_new = !kept.iter().any(|other| other.name == slot.name);
        if is_new
            && (judge.is_argument_in_use(&slot)
                || shown.iter().any(|other| judge.is_measure_of(&slot, other)))
        {
            kept.push(slot);
        }
    }
    for slot in &mut kept {
        let is_spanned = judge.is_spanned(slot) || slot.objects.is_empty();
        let has_other_shape =
            slot.order.is_some() || judge.has_level(slot) || !judge.is_indexed_by_depth(slot);
        slot.is_pointed_at &= is_spanned || !has_other_shape;
        // A collection of results is no table.
        let has_keys = slot.extent.kind.is_some_and(Kind::has_keys);
        let is_gathered = slot
            .objects
            .iter()
            .all(|&object| facts.history.object(object).at(facts.history.object(object).born).length == 0);
        if is_gathered && !has_keys && !slot.is_pointed_at {
            slot.abridge(facts.history);
        }
    }
    // What has a shape leads, and the result comes last.
    kept.sort_by_key(|slot| (slot.is_result, !judge.has_shape(slot)));
    let mut shelf = Shelf::default();
    shelf.slots = kept;
    shelf
}

/// Whether any of `numbers` ever changes, or anything in them does.
fn is_changed(history: &History, numbers: &BTreeSet<usize>, depth: usize) -> bool {
    let objects = || numbers.iter().map(|&number| history.object(number));
    let items = objects().flat_map(|object| &object.splices).flat_map(|splice| &splice.added);
    objects().any(|object| object.splices.iter().any(|splice| splice.step > object.born))
        || depth < DEEPEST && is_changed(history, &items.filter_map(Value::object).collect(), depth + 1)
}

/// Such as `[0, 1, 0, -1]`, or pairs of those.
fn is_directions(history: &History, number: usize, depth: usize) -> bool {
    history.object(number).splices.iter().flat_map(|splice| &splice.added).all(|item| match item {
        Value::Object(inner) => depth == 0 && is_directions(history, *inner, 1),
        _ => item.number().is_some_and(|number| (-2..=2).contains(&number)),
    })
}

impl Judge<'_> {
    fn variables(&self, slot: &VariableSlot) -> impl Iterator<Item = &Variable> {
        self.facts.calls[&slot.function]
            .iter()
            .filter_map(|&call| self.facts.history.variable(call, &slot.key))
    }

    fn values(&self, slot: &VariableSlot) -> impl Iterator<Item = (usize, &Value)> {
        let past = self.variables(slot).flat_map(|variable| &variable.past);
        past.filter_map(|(step, value)| Some((*step, value.as_ref()?)))
    }

    fn varies(&self, slot: &VariableSlot) -> bool {
        let first = self.values(slot).next();
        self.values(slot).any(|(_, value)| Some(value) != first.map(|first| first.1))
    }

    /// Whether something else in the picture shows it.
    fn is_told(&self, slot: &VariableSlot) -> bool {
        let is_in_tree = self.shapes.tree.as_ref().is_some_and(|tree| {
            tree.function == slot.function
                && tree.choices.is_none()
                && tree.parameters.iter().any(|key| **key == *slot.key)
        });
        let is_alias =
            slot.look() == Look::Chip && self.values(slot).any(|(_, value)| value.object().is_some());
        let is_instance = matches!(&*slot.name, "this" | "self") && slot.field.is_none();
        let is_in_shape = self.shapes.names().any(|name| name.0 == slot.function && *name.1 == *slot.name);
        is_in_tree || is_alias || is_instance || is_in_shape
    }

    fn is_result(&self, slot: &VariableSlot) -> bool {
        let (history, source) = (self.facts.history, self.facts.source);
        let last = &history.steps[history.last()];
        let is_seen = slot.function.is_none() || slot.function == history.calls[ROOT].function;
        let is_returned = source.returned(last.line).is_some_and(|(name, _)| *name == *slot.name);
        is_seen && is_returned && matches!(last.action, Action::Returned(_))
    }

    fn is_spanned(&self, slot: &VariableSlot) -> bool {
        !slot.objects.is_disjoint(&self.spanned)
    }

    /// Whether a parameter of the call tree indexes it. With no tree, any index will do.
    fn is_indexed_by_depth(&self, slot: &VariableSlot) -> bool {
        let Some(tree) = &self.shapes.tree else { return true };
        let is_it = |each: &IndexUse| {
            let step = self.facts.first_steps.get(&each.indexing.line)?.get(&tree.function)?;
            let list = self.facts.look_up(&each.indexing.target, *step)?.object()?;
            Some(slot.objects.contains(&list) && tree.parameters.contains(&each.indexing.sum.concat()))
        };
        self.uses.iter().any(|each| is_it(each) == Some(true))
    }

    fn has_level(&self, slot: &VariableSlot) -> bool {
        self.shapes.level.as_ref().is_some_and(|level| slot.input == Some(level.input))
            && self.is_in_use(slot)
    }

    fn has_shape(&self, slot: &VariableSlot) -> bool {
        let choices = self.shapes.tree.as_ref().and_then(|tree| tree.choices.as_ref());
        let is_choices = choices.is_some_and(|choices| *choices.name == *slot.name);
        slot.order.is_some() || is_choices || self.is_spanned(slot) || self.has_level(slot)
    }

    /// Whether a loop, or a function other than its own, names it. In code with no loop, any line will do.
    fn is_named_at_work(&self, function: Option<usize>, name: &str) -> bool {
        let facts = self.facts;
        let is_at_work = |line: usize| facts.loops_around(line).next().is_some();
        let is_straight = facts.calls.len() <= 2 && !facts.first_steps.keys().any(|&line| is_at_work(line));
        let recurs = self
            .shapes
            .functions()
            .any(|other| other == function && other != facts.history.calls[ROOT].function);
        facts.first_steps.iter().any(|(&line, functions)| {
            let is_used = is_straight || recurs || is_at_work(line) || !functions.contains_key(&function);
            is_used && line != facts.line(0) && facts.source.has(line, &[name])
        })
    }

    /// Whether the code works with its collection, under any name.
    fn is_in_use(&self, slot: &VariableSlot) -> bool {
        let history = self.facts.history;
        let holds = |variable: &&Variable| {
            let first = variable.past.first().and_then(|(_, value)| value.as_ref()?.object());
            first.is_some_and(|object| slot.objects.contains(&object))
        };
        let first_calls = self.facts.calls.values().map(|calls| &history.calls[calls[0]]);
        let mut names = first_calls
            .flat_map(|call| call.variables.iter().filter(holds).map(|each| (call.function, &each.name)));
        self.is_named_at_work(slot.function, &slot.name)
            || names.any(|(function, name)| self.is_named_at_work(function, name))
    }

    fn is_argument_in_use(&self, slot: &VariableSlot) -> bool {
        let is_argument = slot.function == self.facts.history.calls[ROOT].function
            && self.values(slot).any(|(step, _)| step == 0);
        is_argument && self.is_named_at_work(slot.function, &slot.name)
    }

    /// Whether `other`, or an item of it, is compared with `slot`, which is a main function's.
    fn is_measure_of(&self, slot: &VariableSlot, other: &str) -> bool {
        self.main.contains(&slot.function) && self.facts.compares(&slot.name, other)
    }

    fn matters(&self, slot: &VariableSlot) -> bool {
        let (facts, shapes) = (self.facts, self.shapes);
        if slot.is_result || self.has_shape(slot) {
            return true;
        }
        if !shapes.is_empty() && !self.main.contains(&slot.function) {
            return false;
        }
        let is_collection = slot.look() != Look::Chip;
        // Such as a row of the board, or the item just taken from a queue.
        let is_borrowed = |(step, value): (usize, &Value)| {
            value.object().is_some_and(|object| facts.history.object(object).born < step)
        };
        let is_local = self.facts.calls[&slot.function].iter().any(|&call| {
            facts.history.calls[facts.history.calls[call].caller].function == slot.function && call > ROOT
        });
        if !shapes.is_empty() && self.varies(slot) && (is_local || self.values(slot).any(is_borrowed)) {
            return false;
        }
        if is_collection && is_changed(facts.history, &slot.objects, 0) {
            return true;
        }
        if !self.varies(slot) {
            let is_table = slot.input.is_none()
                && slot.objects.iter().all(|&object| is_directions(facts.history, object, 0));
            return is_collection && (!is_table || slot.objects.is_empty()) && self.is_in_use(slot);
        }
        let lines: BTreeSet<usize> = self.values(slot).map(|(step, _)| facts.line(step)).collect();
        let is_index = |each: &IndexUse| each.function == slot.function && each.indexing.sum == [&*slot.name];
        let is_running_total = lines.iter().any(|&line| self.builds_on_itself(line, &slot.name));
        let is_inner = lines.iter().any(|&line| facts.loops_around(line).nth(1).is_some());
        let is_counter = lines.iter().all(|&line| facts.source.has(line, &["for"]));
        let is_setup =
            shapes.first_span().is_some_and(|start| self.values(slot).all(|(step, _)| step <= start));
        match shapes.is_empty() {
            true => !(is_inner && is_counter),
            false if is_counter || is_setup || self.uses.iter().any(is_index) => false,
            false => is_running_total || !is_inner && shapes.tree.is_none() && shapes.visited.is_none(),
        }
    }

    /// As `total += x` and `best = max(best, x)` do, but not the head of a loop.
    fn builds_on_itself(&self, line: usize, name: &str) -> bool {
        let source = self.facts.source;
        let is_compound = source.assigns(line, name) && !source.has(line, &[name, "="]);
        !source.has(line, &["for"])
            && (is_compound || source.assigns(line, name) && source.count(line, name) > 1)
    }
}
