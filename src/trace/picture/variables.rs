//! One variable: a chip for a plain value, or a name over a collection.

use super::{
    Painter,
    cells::Shown,
    placing::Placed,
    slots::{self, CHIP, LINE_NOTE, Look, NAME, VariableSlot},
    survey,
};
use crate::{
    contract::trace_guide::Skin,
    scene::{Role, Tone, typeset},
    text::{self, Message, Text},
    trace::{
        inputs,
        value::{Contents, Kind, Value},
    },
    value::Arg,
};

fn line_note(line: usize) -> Message {
    say!("line {line}", "{line}행", line)
}

impl Painter<'_> {
    /// An object is drawn in the first large slot that holds it. Its other names lead there.
    pub fn variable(&mut self, all: &[Placed], index: usize) {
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
                (object.at(self.step), self.earlier(*number), slot.skin.filter(|_| is_own))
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
        let shown = Shown {
            value,
            contents: &contents,
            difference,
            skin,
            is_brief: slot.is_brief,
            key: placed.key.clone(),
        };
        self.name(placed, &names, &shown, placed.is_changed || before.is_some());
        let has_rows =
            contents.kind == Kind::List && contents.items.iter().all(|item| item.object().is_some());
        match slot.look() {
            Look::Grid if has_rows => self.grid(slot, area, &shown),
            Look::Grid => {
                let text = history.write(value, self.step, 80);
                self.scene.text(0.0, NAME + 8.0, &text, 12.5, Role::Ink).mono().start().fit(area.width);
            }
            Look::Heap if self.traffic(value).is_some() => self.heap(slot, area, &shown),
            Look::Lane if self.traffic(value).is_some() => self.lane(slot, area, &shown),
            _ => self.row(slot, area, &shown),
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
            let pieces = survey::pieces(whole).map(|piece| Value::Text(text::shorten(piece, 40).into()));
            return inputs::equals(&self.recorded.history, value, self.step, arg)
                .then(|| (list(pieces.collect()), slot.skin));
        }
        // In text that was cut, the letters after the cut would have wrong indexes.
        let letters = text.chars().map(|letter| Value::Text(letter.to_string().into()));
        (slot.is_pointed_at && !text.contains('…')).then(|| (list(letters.collect()), None))
    }

    fn name(&mut self, placed: &Placed, names: &[String], shown: &Shown, is_changed: bool) {
        let (history, contents) = (&self.recorded.history, shown.contents);
        let Placed { area, key, .. } = placed;
        let text = names.join(" = ");
        let width = typeset::width(&text, 13.0, true).min(area.width - 4.0);
        self.scene.group(&format!("{key} name"), 0, area.x, area.y + 8.0);
        let mark = self.scene.rect(-3.0, -9.0, width + 6.0, 18.0, 5.0, Role::LookSoft);
        mark.stroke(Role::Look, 1.4).alpha(f32::from(is_changed && !self.picture.is_image));
        self.scene.text(0.0, 0.0, &text, 13.0, Role::Ink).mono().bold().start().fit(width + 1.0);
        if let Some((name, level)) = self.level(shown) {
            let words = format!("{name} = {}", level.number);
            let room = (area.width - width - 40.0).min(typeset::width(&words, 12.5, true) + 1.0);
            self.scene.rect(width + 12.0, -5.0, 14.0, 10.0, 3.0, Role::Water);
            self.scene.text(width + 31.0, 0.0, &words, 12.5, Role::Ink).mono().start().fit(room);
            return;
        }
        let order = self.traffic(shown.value).map(|traffic| traffic.order.name().get(self.scene.lang));
        let order = order.filter(|order| !text.to_lowercase().contains(order));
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
        let note = match order {
            Some(order) if self.picture.is_image => order.into(),
            Some(order) => format!("{order} · {note}"),
            None if self.picture.is_image => return,
            None => note,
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
        let tone = match placed.is_changed {
            _ if slot.is_result && self.step == self.recorded.history.last() => Tone::Done,
            true => Tone::Look,
            false => Tone::Plain,
        };
        let name = typeset::width(&slot.label(), 13.0, true).min(area.width / 2.0 + 10.0);
        let note = slot.line.map_or(0.0, |_| LINE_NOTE);
        let needed = name + typeset::width(text, 13.0, true) + 38.0 + note;
        let width = if slot.extent.kind.is_some() || self.picture.is_image {
            needed.min(area.width)
        } else {
            area.width
        };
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
        if self.picture.is_image {
            return;
        }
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
