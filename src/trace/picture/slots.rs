//! A place for each variable, as large as it will ever need, so that nothing moves aside during play.

use std::{collections::BTreeMap, rc::Rc};

use crate::{
    contract::{
        param::Letters,
        trace_guide::{Skin, label_width},
    },
    scene::{Area, typeset},
    text::Text,
    trace::{
        Recorded,
        history::{Call, History, ROOT, Variable},
        inputs, mismatch,
        value::{Kind, Value},
    },
    value::{Arg, Type},
};

pub const GAP: f32 = 8.0;
pub const CHIP: f32 = 28.0;
pub const LINE_NOTE: f32 = 44.0;
pub const NAME: f32 = 19.0;
pub const INDEXES: f32 = 13.0;
pub const POINTERS: f32 = 21.0;
pub const CELL: f32 = 27.0;
/// Left of a grid: its rows' numbers, and the pointers at them.
pub const ROW_NUMBERS: f32 = 22.0;
pub const ROW_POINTERS: f32 = 34.0;
pub const MOST_LETTERS: usize = 22;
const MOST_ROWS: usize = 9;
const MOST_SLOTS: usize = 48;

/// The most that a variable or an object ever holds.
#[derive(Clone, Copy, Default)]
pub struct Extent {
    /// None while it holds no collection of its own.
    pub kind: Option<Kind>,
    pub count: usize,
    /// Of its longest item, or of itself if it has none.
    pub letters: usize,
    /// If its items are lists: the most that one of them holds, and their longest item.
    pub columns: Option<(usize, usize)>,
    pub has_plain_items: bool,
}

impl Extent {
    fn widen(&mut self, other: Self) {
        if self.kind.is_none() && other.kind.is_some() {
            self.letters = 0;
        }
        if self.kind.is_none() || other.kind.is_some() {
            self.letters = self.letters.max(other.letters);
        }
        self.kind = self.kind.filter(|kind| kind.has_keys()).or(other.kind).or(self.kind);
        self.count = self.count.max(other.count);
        self.columns = match (self.columns, other.columns) {
            (Some(own), Some(other)) => Some((own.0.max(other.0), own.1.max(other.1))),
            (own, other) => own.or(other),
        };
        self.has_plain_items |= other.has_plain_items;
    }

    /// Of the whole, written on one line.
    fn written_letters(&self) -> usize {
        let entries = self.kind.map(|kind| self.count * kind.stride() * (self.letters + 2));
        entries.map_or(self.letters, |letters| letters.max(2)).min(MOST_LETTERS)
    }
}

pub struct VariableSlot {
    pub key: Box<str>,
    pub name: Box<str>,
    /// The line of its declaration, where that tells it from a namesake.
    pub line: Option<usize>,
    /// For a collection in an instance, such as `self.parent`, the field.
    pub field: Option<Rc<str>>,
    pub extent: Extent,
    pub skin: Option<&'static Skin>,
    /// The argument that it holds.
    pub input: Option<usize>,
    /// Whether the code indexes it by a variable.
    pub is_pointed_at: bool,
}

/// How a slot's cells lie at some width.
#[derive(Clone, Copy)]
pub struct Cells {
    pub pitch: f32,
    pub height: f32,
    pub across: usize,
    pub down: usize,
    /// The room to the left of the first cell.
    pub left: f32,
    /// From one line of cells to the next.
    pub line: f32,
}

impl VariableSlot {
    pub fn label(&self) -> String {
        self.field.as_ref().map_or_else(|| self.name.to_string(), |field| format!("{}.{field}", self.name))
    }

    pub fn is_grid(&self) -> bool {
        self.extent.kind == Some(Kind::List) && self.extent.columns.is_some() && !self.extent.has_plain_items
    }

    pub fn cells(&self, room: f32) -> Cells {
        let Extent { kind, count, letters, columns, .. } = self.extent;
        let (count, letters, left) = match columns.filter(|_| self.is_grid()) {
            Some((count, letters)) => {
                (count, letters, ROW_NUMBERS + ROW_POINTERS * f32::from(self.is_pointed_at))
            }
            None => (count, letters, if self.skin.is_some() { 4.0 } else { 0.0 }),
        };
        let room = room - left - 4.0;
        let pitch =
            (self.skin.map_or(label_width(letters), |skin| (skin.width)(letters)) + 3.0).min(room / 2.0);
        // A pointer may stand one past the end.
        let count =
            count.max(1) + usize::from(self.is_pointed_at && kind == Some(Kind::List) && !self.is_grid());
        let across = count.min((room / pitch) as usize).max(1);
        let has_keys = kind.is_some_and(Kind::has_keys);
        let height = self.skin.map_or(if has_keys { 2.0 * CELL - 8.0 } else { CELL }, |skin| skin.height);
        if self.is_grid() {
            return Cells {
                pitch,
                height,
                across,
                down: self.extent.count.clamp(1, MOST_ROWS),
                left,
                line: height + 2.0,
            };
        }
        let most_lines = if height > 50.0 && self.extent.count > 2 * across {
            1
        } else if across < 5 {
            4
        } else {
            3
        };
        let indexes = if kind == Some(Kind::List) { INDEXES } else { 0.0 };
        let line = indexes + height + if self.is_pointed_at { POINTERS } else { 4.0 };
        // A line of its own is too much for that last place.
        let down = self.extent.count.max(1).div_ceil(across).min(most_lines);
        Cells { pitch, height, across, down, left, line }
    }

    fn size(&self, room: f32) -> (f32, f32) {
        let name = typeset::width(&self.label(), 13.0, true) + self.line.map_or(0.0, |_| LINE_NOTE);
        if self.extent.kind.is_none() {
            return ((name + self.extent.letters.min(36) as f32 * 8.2 + 36.0).min(room), CHIP);
        }
        let Cells { pitch, across, down, left, line, .. } = self.cells(room);
        let around =
            if self.is_grid() { INDEXES + if self.is_pointed_at { POINTERS } else { 4.0 } } else { 0.0 };
        let width = (left + pitch * across as f32 + 4.0).max(name + 92.0);
        (width.min(room), NAME + around + line * down as f32)
    }
}

/// One function's slots, or the globals'.
#[derive(Default)]
pub struct Shelf {
    pub slots: Vec<VariableSlot>,
}

impl Shelf {
    /// Each slot's place in a room so wide, and the height of them all. Plain values come first.
    pub fn lay_out(&self, room: f32) -> (Vec<(&VariableSlot, Area)>, f32) {
        let (mut placed, mut top) = (Vec::new(), 0.0);
        for is_plain in [true, false] {
            let (mut x, mut tallest) = (0.0, 0.0_f32);
            for slot in self.slots.iter().filter(|slot| slot.extent.kind.is_none() == is_plain) {
                let (width, height) = slot.size(room);
                if x > 0.0 && x + width > room {
                    (x, top, tallest) = (0.0, top + tallest, 0.0);
                }
                placed.push((slot, Area { x, y: top, width, height }));
                x += width + if is_plain { GAP - 2.0 } else { 2.0 * GAP };
                tallest = tallest.max(height + GAP - 2.0);
            }
            top += tallest;
        }
        (placed, top)
    }

    fn slot(&mut self, variable: &Variable, field: Option<&Rc<str>>) -> Option<&mut VariableSlot> {
        let known =
            self.slots.iter().position(|slot| slot.key == variable.key && slot.field.as_ref() == field);
        if known.is_none() && self.slots.len() < MOST_SLOTS {
            return Some(self.slots.push_mut(VariableSlot {
                key: variable.key.clone(),
                name: variable.name.clone(),
                line: variable.hides_in.as_ref().map(|lines| *lines.start()),
                field: field.cloned(),
                extent: Extent::default(),
                skin: None,
                input: None,
                is_pointed_at: false,
            }));
        }
        self.slots.get_mut(known?)
    }
}

pub const GLOBALS_NAME: Text = Text("Globals", "전역 변수");

/// The pieces that an argument's text is drawn in: a tuple's sets.
pub fn pieces(text: &str) -> impl Iterator<Item = &str> {
    text.split_inclusive('}').filter_map(|part| part.rfind('{').map(|start| &part[start..]))
}

struct Survey<'a> {
    history: &'a History,
    known: Vec<Option<Extent>>,
}

impl Survey<'_> {
    /// What an object grows to after `call` has ended needs no room among that call's variables.
    fn during(&mut self, value: &Value, call: &Call) -> Extent {
        let extent = self.extent(value, 0);
        let Some(number) = value.object().filter(|_| call.depth > 1) else { return extent };
        let splices = &self.history.object(number).splices;
        let first = splices.partition_point(|splice| splice.step <= call.first_step).saturating_sub(1);
        let lengths = splices[first..].iter().take_while(|splice| splice.step <= call.last_step);
        let longest = lengths.map(|splice| splice.length).max().unwrap_or(0);
        Extent { count: longest.min(extent.count as u64) as usize, ..extent }
    }

    fn extent(&mut self, value: &Value, depth: usize) -> Extent {
        let letters = |text: &str| (typeset::width(text, 1.0, true) / 0.61).round() as usize;
        let letters = match value {
            Value::Number(number) => {
                number.unsigned_abs().max(1).ilog10() as usize + 1 + usize::from(*number < 0)
            }
            Value::Text(text) => letters(text) + 2,
            Value::Word(word) => letters(word),
            Value::Object(_) if depth == 4 => MOST_LETTERS,
            Value::Object(number) => return self.of_object(*number, depth),
        };
        Extent { letters, ..Extent::default() }
    }

    fn of_object(&mut self, number: usize, depth: usize) -> Extent {
        if let Some(extent) = self.known[number - 1] {
            return extent;
        }
        let object = self.history.object(number);
        let mut extent = Extent { kind: Some(object.kind), ..Extent::default() };
        // For an object that holds itself.
        self.known[number - 1] = Some(Extent { letters: MOST_LETTERS, ..Extent::default() });
        for splice in &object.splices {
            extent.count = extent.count.max(splice.length.min(999) as usize);
            for item in &splice.added {
                let inner = self.extent(item, depth + 1);
                let is_row = inner.kind == Some(Kind::List);
                let is_key = object.kind == Kind::Record && matches!(item, Value::Text(_));
                extent.widen(Extent {
                    kind: Some(object.kind),
                    count: 0,
                    letters: inner.written_letters().saturating_sub(if is_key { 2 } else { 0 }),
                    columns: is_row.then_some((inner.count, inner.letters)),
                    has_plain_items: !is_row,
                });
            }
        }
        *self.known[number - 1].insert(extent)
    }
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
pub fn survey(recorded: &Recorded, indexed: &[&str]) -> BTreeMap<Option<usize>, Shelf> {
    let history = &recorded.history;
    let (trace_guide, params) = (recorded.input.problem.trace_guide(), recorded.input.problem.params);
    let mut survey = Survey { history, known: vec![None; history.objects.len()] };
    let mut shelves: BTreeMap<Option<usize>, Shelf> = BTreeMap::new();
    for (number, call) in history.calls.iter().enumerate() {
        let shelf = shelves.entry(call.function).or_default();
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
                slot.extent.widen(survey.during(value, call));
                let Some(object) = value.object() else { continue };
                if let Some(&input) = recorded.inputs.get(&object) {
                    (slot.input, slot.skin) = (Some(input), trace_guide.skin(&params[input]));
                }
                for (field, inner) in collections_in(history, object) {
                    let extent = survey.during(&inner, call);
                    shelf.slot(variable, Some(&field)).into_iter().for_each(|slot| slot.extent.widen(extent));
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
