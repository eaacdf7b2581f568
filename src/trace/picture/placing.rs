//! Which variables are in view at one step, where, and with what values.

use std::collections::{BTreeMap, BTreeSet};

use super::{
    headings::HEADING,
    slots::{Shelf, VariableSlot},
};
use crate::{
    scene::{Area, widgets::MARGIN},
    trace::{
        Recorded,
        history::{History, Variable},
        value::Value,
    },
};

pub enum Layout {
    /// A shelf for each call that the line can see.
    Page {
        shelves: BTreeMap<Option<usize>, Shelf>,
        /// Each set of functions whose variables show together.
        views: BTreeSet<Vec<Option<usize>>>,
    },
    /// One shelf, on which a value stays after its block or its call has ended.
    Image { shelf: Shelf, calls: BTreeMap<Option<usize>, Vec<usize>> },
}

/// A slot that is in view, with what it holds now.
pub struct Placed<'a> {
    pub slot: &'a VariableSlot,
    pub area: Area,
    /// Apart for a function's second shelf, when it calls itself.
    pub key: String,
    pub value: Option<Value>,
    pub is_changed: bool,
    /// Whether its name means another variable on this line, or its call is over.
    pub is_hidden: bool,
}

/// The step since which changes are marked, and the step on show.
type Steps = (Option<usize>, usize);

/// `solution`'s shelf has the call stack for its heading, unless globals come between.
fn heading_height(shelves: &BTreeMap<Option<usize>, Shelf>, place: usize, function: Option<usize>) -> f32 {
    let is_empty = |function| shelves[&function].slots.is_empty();
    if is_empty(function) || place == 1 && is_empty(None) { 0.0 } else { HEADING }
}

fn last_value(variable: &Variable, step: usize) -> Option<&Value> {
    let past = &variable.past[..variable.past.partition_point(|(since, _)| *since <= step)];
    past.iter().rev().find_map(|(_, value)| value.as_ref())
}

/// Whether the name of `variable` means another one at `step`.
fn is_hidden(history: &History, variable: &Variable, step: usize) -> bool {
    // A collection is still in use under its other names, as when it is passed on.
    let is_shared = history
        .resolve(history.steps[step].call, &variable.name, step)
        .and_then(|meant| meant.at(step)?.object())
        .is_some_and(|object| variable.at(step) == Some(&Value::Object(object)));
    variable.at(step).is_some() && !history.is_in_scope(variable, step) && !is_shared
}

impl Layout {
    pub fn height(&self, room: f32) -> f32 {
        match self {
            Self::Image { shelf, .. } => shelf.lay_out(room, true).1,
            Self::Page { shelves, views } => {
                let shelf = |(place, &function): (usize, &Option<usize>)| {
                    heading_height(shelves, place, function) + shelves[&function].lay_out(room, false).1
                };
                views.iter().map(|view| view.iter().enumerate().map(shelf).sum()).fold(0.0, f32::max)
            }
        }
    }

    /// The calls that have a heading, each with its top, and the slots.
    pub fn place(
        &self,
        recorded: &Recorded,
        steps: Steps,
        mut top: f32,
        room: f32,
    ) -> (Vec<(usize, f32)>, Vec<Placed<'_>>) {
        let (history, step) = (&recorded.history, steps.1);
        let (mut headings, mut placed, running) = (Vec::new(), Vec::new(), history.steps[step].call);
        match self {
            Self::Image { shelf, calls } => {
                for (place, (slot, area)) in shelf.lay_out(room, true).0.into_iter().enumerate() {
                    let is_own = |call: &usize| history.calls[*call].function == slot.function;
                    let live = history.stack(running).chain(history.scopes(running)).find(is_own);
                    let calls = &calls[&slot.function];
                    let begun =
                        &calls[..calls.partition_point(|&call| history.calls[call].first_step <= step)];
                    let variable =
                        live.or(begun.last().copied()).and_then(|call| history.variable(call, &slot.key));
                    let each = self.fill(history, (slot, variable), steps, (place, top), area);
                    // At the end, a helper's last values are part of the outcome.
                    let is_over = live.is_none() && step < history.last();
                    placed.push(Placed { is_hidden: is_over && slot.extent.kind.is_none(), ..each });
                }
            }
            Self::Page { shelves, .. } => {
                for (place, call) in history.shown_calls(running).into_iter().enumerate() {
                    let function = history.calls[call].function;
                    if heading_height(shelves, place, function) > 0.0 {
                        headings.push((call, top));
                        top += HEADING;
                    }
                    let is_seen = history.scopes(running).any(|scope| scope == call);
                    let (areas, height) = shelves[&function].lay_out(room, false);
                    for (slot, area) in areas {
                        let variable = history.variable(call, &slot.key);
                        let is_hidden =
                            is_seen && variable.is_some_and(|variable| is_hidden(history, variable, step));
                        placed.push(Placed {
                            is_hidden,
                            ..self.fill(history, (slot, variable), steps, (place, top), area)
                        });
                    }
                    top += height;
                }
            }
        }
        (headings, placed)
    }

    fn fill<'a>(
        &self,
        history: &History,
        (slot, variable): (&'a VariableSlot, Option<&Variable>),
        (since, step): Steps,
        (place, top): (usize, f32),
        area: Area,
    ) -> Placed<'a> {
        let is_image = matches!(self, Self::Image { .. });
        let value_at = |step: usize| {
            let value = if is_image { last_value(variable?, step) } else { variable?.at(step) }?;
            slot.field.as_ref().map_or_else(|| Some(value.clone()), |field| history.field(value, field, step))
        };
        let value = value_at(step);
        let is_set =
            !is_image && slot.field.is_none() && variable.is_some_and(|variable| variable.changes_at(step));
        Placed {
            slot,
            area: Area { x: area.x + MARGIN, y: area.y + top, ..area },
            key: format!("{place} {} {}", slot.key, slot.field.as_deref().unwrap_or("")),
            is_changed: since.is_some_and(|since| is_set || value != value_at(since)),
            is_hidden: false,
            value,
        }
    }
}
