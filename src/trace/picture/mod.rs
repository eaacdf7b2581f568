//! A step's call stack, variables and output.

mod cells;
mod pointers;
mod slots;

use std::collections::{BTreeMap, BTreeSet};

use self::{
    cells::Shown,
    pointers::{IndexUse, Pointer},
    slots::{CHIP, GLOBALS_NAME, LINE_NOTE, NAME, Shelf, VariableSlot},
};
use super::{
    Recorded,
    history::{Action, GLOBALS, ROOT},
    inputs,
    value::{Contents, Kind, Value},
};
use crate::{
    contract::{Language, trace_guide::Skin},
    scene::{Area, Role, Scene, Tone, typeset, widgets::MARGIN},
    show::Frame,
    text::{self, Message, Text},
    value::Arg,
};

const STACK: f32 = 46.0;
const HEADING: f32 = 24.0;
const HIDDEN_ALPHA: f32 = 0.55;
const OUTPUT_LINES: usize = 3;
const OUTPUT_LINE: f32 = 16.0;

pub struct Picture {
    shelves: BTreeMap<Option<usize>, Shelf>,
    /// Each set of functions whose variables show together.
    views: BTreeSet<Vec<Option<usize>>>,
    uses: Vec<IndexUse>,
    /// The largest number in any argument that is a list.
    largest: u64,
    shows_output: bool,
}

/// Draws one step.
struct Painter<'a> {
    recorded: &'a Recorded,
    step: usize,
    scene: &'a mut Scene,
    room: f32,
    pointers: &'a [Pointer],
    /// Whether index -1 is the last item.
    counts_back: bool,
    largest: u64,
}

/// A slot that is in view, with what it holds now.
struct Placed<'a> {
    slot: &'a VariableSlot,
    area: Area,
    /// Apart for a function's second shelf, when it calls itself.
    key: String,
    value: Option<Value>,
    is_changed: bool,
    /// Whether its name means another variable on this line.
    is_hidden: bool,
}

fn line_note(line: usize) -> Message {
    say!("line {line}", "{line}행", line)
}

impl Picture {
    pub(super) fn new(recorded: &Recorded, shows_output: bool) -> Self {
        let history = &recorded.history;
        let uses = pointers::uses(recorded);
        let indexed: Vec<&str> = uses.iter().map(|each| each.indexing.target.as_str()).collect();
        let functions =
            |call| history.shown_calls(call).into_iter().map(|call| history.calls[call].function).collect();
        let numbers = recorded
            .args
            .iter()
            .filter_map(|arg| if let Arg::Numbers(all) = arg { all.iter().max() } else { None });
        Self {
            shelves: slots::survey(recorded, &indexed),
            views: (ROOT..history.calls.len()).map(functions).collect(),
            largest: numbers.max().map_or(0, |&number| number.max(0) as u64),
            shows_output: shows_output && !history.prints.is_empty(),
            uses,
        }
    }

    /// `solution`'s shelf has the call stack for its heading, unless globals come between.
    fn heading_height(&self, place: usize, function: Option<usize>) -> f32 {
        let is_empty = |function| self.shelves[&function].slots.is_empty();
        if is_empty(function) || place == 1 && is_empty(None) { 0.0 } else { HEADING }
    }

    /// The same at every step.
    pub fn height(&self, width: f32) -> f32 {
        let shelf = |(place, &function): (usize, &Option<usize>)| {
            self.heading_height(place, function) + self.shelves[&function].lay_out(width - 2.0 * MARGIN).1
        };
        let tallest =
            self.views.iter().map(|view| view.iter().enumerate().map(shelf).sum()).fold(0.0, f32::max);
        STACK + tallest + self.output_height() + 6.0
    }

    fn output_height(&self) -> f32 {
        if self.shows_output { HEADING + OUTPUT_LINE * OUTPUT_LINES as f32 + 4.0 } else { 0.0 }
    }

    pub(super) fn draw(&self, recorded: &Recorded, step: usize, frame: Frame) -> Scene {
        let mut scene = Scene::new(frame.width, frame.lang);
        scene.height = self.height(frame.width);
        let (room, pointers) = (frame.width - 2.0 * MARGIN, pointers::at_step(recorded, &self.uses, step));
        let counts_back = recorded.language == Language::Python;
        let mut painter = Painter {
            recorded,
            step,
            scene: &mut scene,
            room,
            pointers: &pointers,
            counts_back,
            largest: self.largest,
        };
        painter.stack();
        let (headings, placed) = self.place(recorded, step, room);
        for (place, (call, top)) in headings.into_iter().enumerate() {
            match call {
                GLOBALS => painter.heading(place, top, &GLOBALS_NAME),
                _ => painter.heading(place, top, &recorded.signature(call, 36)),
            }
        }
        for (index, each) in placed.iter().enumerate() {
            let first = painter.scene.groups.len();
            painter.variable(&placed, index);
            if each.is_hidden {
                painter.scene.groups[first..].iter_mut().for_each(|group| group.alpha *= HIDDEN_ALPHA);
            }
        }
        if self.shows_output {
            painter.output(painter.scene.height - self.output_height() - 4.0);
        }
        scene
    }

    /// The top and the bottom of what a window on the picture should show: the change, or else the line's variables.
    pub(super) fn focus(&self, recorded: &Recorded, step: usize, width: f32) -> Option<(f32, f32)> {
        let history = &recorded.history;
        let (_, placed) = self.place(recorded, step, width - 2.0 * MARGIN);
        let is_changed = |each: &&Placed| {
            let write = |step: usize| each.value.as_ref().map(|value| history.write(value, step, 2000));
            each.value.is_some() && (each.is_changed || step > 0 && write(step) != write(step - 1))
        };
        let is_named = |each: &&Placed| recorded.source.has(history.steps[step].line, &[&each.slot.name]);
        let drawn = || placed.iter().rev().filter(|each| each.value.is_some());
        let is_whole = |each: &&Placed| each.slot.extent.kind.is_some();
        let found = (drawn().filter(is_whole).find(is_changed))
            .or_else(|| drawn().find(is_changed))
            .or_else(|| drawn().find(is_named).filter(|_| step > 0));
        found
            .map(|each| (each.area.y, each.area.y + each.area.height))
            .or((step == 0).then_some((0.0, STACK)))
    }

    /// The calls that have a heading, each with its top, and the slots.
    fn place(&self, recorded: &Recorded, step: usize, room: f32) -> (Vec<(usize, f32)>, Vec<Placed<'_>>) {
        let history = &recorded.history;
        let (mut headings, mut placed, mut top) = (Vec::new(), Vec::new(), STACK);
        for (place, call) in history.shown_calls(history.steps[step].call).into_iter().enumerate() {
            let function = history.calls[call].function;
            if self.heading_height(place, function) > 0.0 {
                headings.push((call, top));
                top += HEADING;
            }
            let is_seen = history.scopes(history.steps[step].call).any(|scope| scope == call);
            let (areas, height) = self.shelves[&function].lay_out(room);
            for (slot, area) in areas {
                let variable = history.variable(call, &slot.key);
                let value_at = |step: usize| {
                    let value = variable?.at(step)?;
                    slot.field
                        .as_ref()
                        .map_or_else(|| Some(value.clone()), |field| history.field(value, field, step))
                };
                let value = value_at(step);
                let is_set =
                    slot.field.is_none() && variable.is_some_and(|variable| variable.changes_at(step));
                // A collection is still in use under its other names, as when it is passed on.
                let is_hidden = is_seen
                    && variable.is_some_and(|variable| {
                        let meant = history.resolve(history.steps[step].call, &slot.name, step);
                        let is_shared = meant
                            .and_then(|meant| meant.at(step)?.object())
                            .is_some_and(|object| variable.at(step) == Some(&Value::Object(object)));
                        variable.at(step).is_some() && !history.is_in_scope(variable, step) && !is_shared
                    });
                placed.push(Placed {
                    is_hidden,
                    slot,
                    area: Area { x: area.x + MARGIN, y: area.y + top, ..area },
                    key: format!("{place} {} {}", slot.key, slot.field.as_deref().unwrap_or("")),
                    is_changed: step > 0 && (is_set || value != value_at(step - 1)),
                    value,
                });
            }
            top += height;
        }
        (headings, placed)
    }
}

impl Painter<'_> {
    /// The calls from left to right. Where they do not fit, the innermost stay.
    fn stack(&mut self) {
        let history = &self.recorded.history;
        let step = &history.steps[self.step];
        let depth = history.calls[step.call].depth;
        let (mut chips, mut room) = (Vec::new(), self.room);
        for call in history.stack(step.call) {
            let text = if call == ROOT {
                self.recorded.function_name(call)
            } else {
                self.recorded.signature(call, 14)
            };
            let width = (typeset::width(&text, 12.0, true) + 18.0).min(self.room - 60.0);
            let rest = if history.calls[call].depth > 1 { 56.0 } else { 0.0 };
            if width + rest > room {
                break;
            }
            room -= width + 14.0;
            chips.push((call, text, width));
        }
        let mut x = MARGIN;
        if chips.len() < depth {
            self.scene.group("callers", 0, x, 22.0);
            self.scene
                .text(20.0, 0.0, &say!("+{more}", "+{more}", more = depth - chips.len()), 12.0, Role::Muted)
                .fit(42.0);
            x += 54.0;
        }
        for (call, text, width) in chips.into_iter().rev() {
            let tone = match step.action {
                _ if call != step.call => Tone::Plain,
                Action::Threw(_) => Tone::Reject,
                _ => Tone::Chosen,
            };
            self.scene.group("call", call as u64, x, 22.0);
            if history.calls[call].depth > 1 {
                self.scene.line(&[-9.0, -4.0, -5.0, 0.0, -9.0, 4.0], Role::Muted, 1.5);
            }
            tone.outline(self.scene.rect(0.0, -12.0, width, 24.0, 12.0, tone.soft()));
            self.scene.text(width / 2.0, 0.0, &text, 12.0, Role::Ink).mono().fit(width - 12.0);
            x += width + 14.0;
        }
    }

    fn heading(&mut self, place: usize, top: f32, words: &dyn text::SlotValue) {
        let width = typeset::width(&words.show(self.scene.lang), 11.5, true).min(self.room - 20.0);
        self.scene.group("shelf", place as u64, MARGIN, top + 10.0);
        self.scene.text(0.0, 0.0, words, 11.5, Role::Muted).mono().start().fit(width + 1.0);
        self.scene.line(&[width + 8.0, 0.0, self.room, 0.0], Role::Line, 1.0);
    }

    fn output(&mut self, top: f32) {
        self.heading(usize::MAX, top, &Text("Printed", "출력"));
        let history = &self.recorded.history;
        let lines: Vec<&str> = history.printed(self.step).lines().rev().take(OUTPUT_LINES).collect();
        for (row, line) in lines.into_iter().rev().enumerate() {
            let y = HEADING + OUTPUT_LINE * row as f32 - 4.0;
            self.scene.text(0.0, y, &text::shorten(line, 120), 12.0, Role::Ink).mono().start().fit(self.room);
        }
    }

    /// An object is drawn in the first large slot that holds it. Its other names lead there.
    fn variable(&mut self, all: &[Placed], index: usize) {
        let history = &self.recorded.history;
        let placed = &all[index];
        let Placed { slot, area, .. } = *placed;
        let Some(value) = &placed.value else { return self.vacancy(placed) };
        let same = || {
            all.iter()
                .enumerate()
                .filter(|(_, other)| value.object().is_some() && other.value == placed.value)
        };
        if let Some((_, home)) =
            same().find(|(_, other)| other.slot.extent.kind.is_some()).filter(|home| home.0 != index)
        {
            return self.chip(placed, "→", &home.slot.label());
        }
        let (contents, before, skin) = match value {
            _ if slot.extent.kind.is_none() => return self.plain(placed, value),
            Value::Object(number) => {
                let object = history.object(*number);
                let is_own = slot.input.is_none() || self.recorded.inputs.contains_key(number);
                (object.at(self.step), object.before_change(self.step), slot.skin.filter(|_| is_own))
            }
            Value::Text(text) => match self.text_cells(slot, value, text) {
                Some((contents, skin)) => (contents, None, skin),
                None => return self.plain(placed, value),
            },
            _ => return self.plain(placed, value),
        };
        let mut names: Vec<String> = vec![slot.label()];
        for (_, other) in same() {
            names.extend(Some(other.slot.label()).filter(|name| !names.contains(name)));
        }
        for grid in all.iter().filter(|other| other.slot.is_grid() && value.object().is_some()) {
            let Some(rows) = grid.value.as_ref().and_then(Value::object) else { continue };
            let index = history
                .object(rows)
                .at(self.step)
                .entries()
                .find(|row| row.value == value)
                .map(|row| row.index);
            names.extend(index.map(|index| format!("{}[{index}]", grid.slot.label())));
        }
        let difference = before.as_ref().map(|before| contents.since(before)).unwrap_or_default();
        let shown = Shown { value, contents: &contents, difference, skin, key: placed.key.clone() };
        self.name(placed, &names, &contents, placed.is_changed || before.is_some());
        let has_rows = contents.items.iter().all(|item| item.object().is_some());
        if slot.is_grid() && contents.kind == Kind::List && has_rows {
            self.grid(slot, area, &shown);
        } else if slot.is_grid() {
            self.scene
                .text(0.0, NAME + 8.0, &history.write(value, self.step, 80), 12.5, Role::Ink)
                .mono()
                .start()
                .fit(area.width);
        } else {
            self.row(slot, area, &shown);
        }
    }

    /// The input's text in its pieces, or text that the code indexes in its letters.
    fn text_cells(
        &self,
        slot: &VariableSlot,
        value: &Value,
        text: &str,
    ) -> Option<(Contents, Option<&'static Skin>)> {
        let list = |items: Vec<Value>| Contents { kind: Kind::List, length: items.len() as u64, items };
        if let Some(arg @ Arg::String(whole)) = slot.input.map(|input| &self.recorded.args[input]) {
            let pieces = slots::pieces(whole).map(|piece| Value::Text(text::shorten(piece, 40).into()));
            return inputs::equals(&self.recorded.history, value, self.step, arg)
                .then(|| (list(pieces.collect()), slot.skin));
        }
        // In text that was cut, the letters after the cut would have wrong indexes.
        let letters = text.chars().map(|letter| Value::Text(letter.to_string().into()));
        (slot.is_pointed_at && !text.contains('…')).then(|| (list(letters.collect()), None))
    }

    fn name(&mut self, placed: &Placed, names: &[String], contents: &Contents, is_changed: bool) {
        let history = &self.recorded.history;
        let Placed { area, key, .. } = placed;
        let text = names.join(" = ");
        let width = typeset::width(&text, 13.0, true).min(area.width - 4.0);
        self.scene.group(&format!("{key} name"), 0, area.x, area.y + 8.0);
        let mark = self.scene.rect(-3.0, -9.0, width + 6.0, 18.0, 5.0, Role::LookSoft);
        mark.stroke(Role::Look, 1.4).alpha(f32::from(is_changed));
        self.scene.text(0.0, 0.0, &text, 13.0, Role::Ink).mono().bold().start().fit(width + 1.0);
        let note = match placed
            .value
            .as_ref()
            .and_then(Value::object)
            .map(|number| &*history.object(number).type_name)
        {
            Some(name) if contents.kind == Kind::Record && !name.is_empty() => name.into(),
            Some("") => format!("{{{}}}", contents.length),
            Some(name) => format!("{name}({})", text::grouped(contents.length)),
            None => Text("text", "문자열").get(self.scene.lang).into(),
        };
        let note = match placed.slot.line {
            Some(line) => format!("{note} · {}", text::SlotValue::show(&line_note(line), self.scene.lang)),
            None => note,
        };
        if width + 12.0 + typeset::width(&note, 10.5, false) <= area.width + slots::GAP {
            self.scene.text(width + 9.0, 0.5, &note, 10.5, Role::Muted).start();
        }
    }

    fn plain(&mut self, placed: &Placed, value: &Value) {
        let text = self.recorded.history.write(value, self.step, 80);
        self.chip(placed, "=", &text);
    }

    fn chip(&mut self, placed: &Placed, sign: &str, text: &str) {
        let Placed { slot, area, key, .. } = placed;
        let tone = if placed.is_changed { Tone::Look } else { Tone::Plain };
        let name = typeset::width(&slot.label(), 13.0, true).min(area.width / 2.0 + 10.0);
        let note = slot.line.map_or(0.0, |_| LINE_NOTE);
        let needed = name + typeset::width(text, 13.0, true) + 38.0 + note;
        let width = if slot.extent.kind.is_some() { needed.min(area.width) } else { area.width };
        self.scene.group(&format!("{key} chip"), 0, area.x, area.y + CHIP / 2.0);
        tone.outline(self.scene.rect(0.0, -CHIP / 2.0, width, CHIP, 7.0, tone.soft()));
        self.scene.text(8.0, 0.0, &slot.label(), 13.0, Role::Ink).mono().bold().start().fit(name + 1.0);
        self.scene.text(name + 17.5, 0.0, &sign, 12.0, Role::Muted).mono();
        let ink = if sign == "=" { Role::Ink } else { Role::Chosen };
        self.scene.text(name + 27.0, 0.0, &text, 13.0, ink).mono().start().fit(width - name - 32.0 - note);
        self.declared_on(slot, width, 0.0);
    }

    /// At the right end of a chip, the line that declares a namesake.
    fn declared_on(&mut self, slot: &VariableSlot, right: f32, y: f32) {
        if let Some(line) = slot.line {
            self.scene
                .text(right - LINE_NOTE / 2.0 - 3.0, y + 0.5, &line_note(line), 10.5, Role::Muted)
                .fit(LINE_NOTE - 4.0);
        }
    }

    /// The place of a variable that has no value at this step.
    fn vacancy(&mut self, Placed { slot, area, key, .. }: &Placed) {
        let is_plain = slot.extent.kind.is_none();
        let (x, y) = if is_plain { (8.0, CHIP / 2.0) } else { (0.0, 8.0) };
        self.scene.group(&format!("{key} vacancy"), 0, area.x, area.y).alpha = 0.6;
        if is_plain {
            self.scene.rect(0.0, 0.0, area.width, CHIP, 7.0, Role::None).stroke(Role::Line, 1.0).dashed(true);
            self.declared_on(slot, area.width, y);
        }
        self.scene.text(x, y, &slot.label(), 13.0, Role::Muted).mono().start().fit(area.width - x);
    }
}
