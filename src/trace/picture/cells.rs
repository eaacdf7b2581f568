//! Collections: a list as cells, a grid as a grid, a map as pairs and a set as chips.

use super::{
    Painter,
    pointers::Pointer,
    slots::{CELL, Cells, INDEXES, MOST_LETTERS, NAME, VariableSlot},
};
use crate::{
    contract::trace_guide::{Skin, SkinItem},
    scene::{
        Area, Role, Tone,
        fold::{self, Folded},
        typeset,
    },
    trace::value::{Contents, Difference, Entry, HEAD, Kind, Value},
};

/// A collection at this step.
pub struct Shown<'a> {
    pub value: &'a Value,
    pub contents: &'a Contents,
    pub difference: Difference<'a>,
    pub skin: Option<&'static Skin>,
    /// Keeps its groups apart from every other collection's.
    pub key: String,
}

/// Which of `length` places are in view: those in `focuses`, and then the ends.
fn fold(length: u64, mut focuses: Vec<u64>, capacity: usize) -> Vec<fold::Slot> {
    focuses.extend([0, length.saturating_sub(1)]);
    let slots = Folded::new(length, &focuses, capacity).slots;
    // Fewer than three places cannot hold an item between two folds.
    if slots.len() == 1 && length > 1 { vec![fold::Slot { first: focuses[0], count: 1 }] } else { slots }
}

/// As [`fold`], but the part that the trace left out is one fold, however much room there is.
fn fold_kept(contents: &Contents, extra: u64, focuses: &[u64], capacity: usize) -> Vec<fold::Slot> {
    let (head, left_out) = (HEAD as u64, contents.left_out());
    let hidden = left_out.saturating_sub(1);
    let squeeze = |index: u64| if index < head { index } else { index.saturating_sub(hidden).max(head) };
    let is_kept = |focus: &&u64| !(head..head + left_out).contains(focus);
    let stretch = |place: u64| if place <= head { place } else { place + hidden };
    let slots = fold(
        contents.length - hidden + extra,
        focuses.iter().filter(is_kept).map(|&focus| squeeze(focus)).collect(),
        capacity,
    );
    let restore = |slot: fold::Slot| {
        let first = stretch(slot.first);
        fold::Slot { first, count: stretch(slot.first + slot.count) - first }
    };
    slots.into_iter().map(restore).collect()
}

fn changed(difference: &Difference) -> impl Iterator<Item = u64> {
    difference
        .added
        .iter()
        .chain(difference.replaced.iter().map(|(entry, _)| entry))
        .map(|entry| entry.index)
        .take(3)
}

fn holds(slot: &fold::Slot, index: u64) -> bool {
    (slot.first..slot.first + slot.count).contains(&index)
}

impl<'a> Painter<'a> {
    fn pointers_into(&self, target: &Value, is_column: bool) -> Vec<&'a Pointer> {
        self.pointers
            .iter()
            .filter(|pointer| pointer.target == *target && pointer.is_column == is_column)
            .collect()
    }

    /// Each pointer's label, by the index that it points at.
    fn aims(&self, pointers: &[&Pointer], contents: &Contents) -> Vec<(u64, String)> {
        let aim = |pointer: &&Pointer| {
            let index = match contents.kind {
                Kind::List => pointer.index(contents.length, self.counts_back)?,
                kind => contents.entries().find(|entry| pointer.finds(kind, entry.key))?.index,
            };
            Some((index, pointer.label.clone()))
        };
        pointers.iter().filter_map(aim).collect()
    }

    /// The pointers that share a place share one arrow.
    fn arrow(&mut self, key: &str, slot: &fold::Slot, aims: &[(u64, String)], (x, y): (f32, f32), room: f32) {
        let labels: Vec<&str> =
            aims.iter().filter(|aim| holds(slot, aim.0)).map(|aim| aim.1.as_str()).collect();
        let Some(first) = labels.first() else { return };
        self.scene.group(&format!("{key} {first}"), 0, x, y);
        self.scene.pointer(0.0, 2.0, -5.0, Role::Chosen);
        let has_neighbour =
            aims.iter().any(|aim| aim.0 + 1 == slot.first || aim.0 == slot.first + slot.count);
        let room = if has_neighbour { room + 6.0 } else { room + 30.0 };
        self.scene.text(0.0, 14.0, &labels.join(","), 11.5, Role::Chosen).mono().bold().fit(room);
    }

    fn item(&mut self, shown: &Shown, entry: Entry, cells: Cells, tone: Tone) {
        let history = &self.recorded.history;
        let Cells { pitch, height, .. } = cells;
        let is_letter = matches!(shown.value, Value::Text(_));
        let text = match shown.skin.is_some() || is_letter {
            true => history.write_bare(entry.value, self.step, MOST_LETTERS),
            false => history.write(entry.value, self.step, MOST_LETTERS),
        };
        let (number, largest) = (entry.value.number(), self.largest);
        let item =
            SkinItem { index: entry.index, text: &text, number, largest, width: pitch - 3.0, height, tone };
        match (shown.skin, shown.contents.kind) {
            (Some(skin), Kind::List) => (skin.item)(self.scene, &item),
            (_, Kind::List) => item.label(self.scene, 0.0, CELL),
            (_, Kind::Set) => {
                let fill = if tone == Tone::Plain { Role::Panel } else { tone.soft() };
                tone.outline(self.scene.rect(-item.width / 2.0, -CELL / 2.0, item.width, CELL, CELL, fill));
                self.scene.text(0.0, 0.0, &text, 12.5, Role::Ink).mono().fit(item.width - 7.0);
            }
            (_, kind) => {
                let key = match kind {
                    Kind::Record => history.write_bare(entry.key, self.step, MOST_LETTERS),
                    _ => history.write(entry.key, self.step, MOST_LETTERS),
                };
                let (left, top) = (-item.width / 2.0, -height / 2.0);
                tone.outline(self.scene.rect(left, top, item.width, height, 6.0, tone.soft()));
                self.scene.rect(left + 2.0, top + 2.0, item.width - 4.0, 18.0, 4.5, Role::Panel);
                self.scene.text(0.0, top + 11.0, &key, 12.0, Role::Ink).mono().bold().fit(item.width - 5.0);
                self.scene.pointer(0.0, top + 25.0, 2.5, Role::Muted);
                self.scene.text(0.0, top + 35.0, &text, 12.5, Role::Ink).mono().fit(item.width - 5.0);
            }
        }
    }

    fn ghost(&mut self, width: f32, height: f32) {
        let shape = self.scene.rect(-width / 2.0, -height / 2.0, width, height, 6.0, Role::None);
        shape.stroke(Role::Line, 1.2).dashed(true);
    }

    /// A list, a set or a map, on as many lines as its slot has.
    pub fn row(&mut self, slot: &VariableSlot, area: Area, shown: &Shown) {
        let Shown { contents, difference, key, .. } = shown;
        let cells = slot.cells(self.room);
        let Cells { pitch, height, across, down, left, line } = cells;
        // The pieces of a text are not what its indexes count.
        let is_piece = shown.skin.is_some() && shown.value.object().is_none();
        let pointers =
            if slot.is_pointed_at && !is_piece { self.pointers_into(shown.value, false) } else { Vec::new() };
        let mut aims = self.aims(&pointers, contents);
        // The place past the end shows only where nothing must be folded away for it.
        aims.retain(|aim| aim.0 < contents.length || contents.length != (across * down) as u64);
        let is_past_end = aims.iter().any(|aim| aim.0 == contents.length);
        let focuses: Vec<u64> = changed(difference).chain(aims.iter().map(|aim| aim.0)).collect();
        let places = fold_kept(contents, is_past_end.into(), &focuses, across * down);
        let indexes = if slot.extent.kind == Some(Kind::List) { INDEXES } else { 0.0 };
        let middle = |place: usize| {
            let x = area.x + left + pitch * ((place % across) as f32 + 0.5) - 1.5;
            (x, area.y + NAME + indexes + line * (place / across) as f32 + height / 2.0)
        };
        self.scene.group(key, u64::MAX, 0.0, 0.0);
        if let Some(skin) = shown.skin {
            for first in (0..places.len().max(1)).step_by(across) {
                let count =
                    if slot.input.is_some() { (contents.length as usize).clamp(1, across) } else { across };
                let (y, width) = (middle(first).1 - height / 2.0, pitch * count as f32 + 5.0);
                (skin.backdrop)(self.scene, Area { x: area.x, y, width, height });
            }
        }
        if places.is_empty() {
            self.scene
                .text(area.x + left + 2.0, middle(0).1, &say!("empty", "없음"), 12.0, Role::Muted)
                .start();
        }
        for (place, folded) in places.iter().enumerate() {
            let (x, y) = middle(place);
            let entry = contents.entries().find(|entry| entry.index == folded.first && folded.count == 1);
            self.scene.group(key, folded.first, x, y);
            if contents.kind == Kind::List && folded.count == 1 && indexes > 0.0 && !is_piece {
                let index = folded.first.to_string();
                self.scene.text(0.0, -height / 2.0 - 7.0, &index, 10.0, Role::Muted).fit(pitch - 2.0);
            }
            match entry {
                Some(entry) => {
                    let tone = if difference.touches(entry.index) { Tone::Look } else { Tone::Plain };
                    self.item(shown, entry, cells, tone);
                }
                None if folded.first == contents.length => self.ghost(pitch - 3.0, CELL),
                None => self.scene.dots(0.0, 0.0),
            }
            self.arrow(key, folded, &aims, (x, y + height / 2.0), pitch);
        }
    }

    /// A list of lists.
    pub fn grid(&mut self, slot: &VariableSlot, area: Area, shown: &Shown) {
        let history = &self.recorded.history;
        let cells = slot.cells(self.room);
        let Cells { pitch, height, across, down, left, line } = cells;
        let rows: Vec<(Entry, Contents, Option<Contents>)> = (shown.contents.entries())
            .filter_map(|entry| {
                let row = history.object(entry.value.object()?);
                Some((entry, row.at(self.step), row.before_change(self.step)))
            })
            .collect();
        let differences: Vec<Difference> = rows
            .iter()
            .map(|(_, now, before)| before.as_ref().map(|before| now.since(before)).unwrap_or_default())
            .collect();
        let widest = rows
            .iter()
            .map(|row| &row.1)
            .max_by_key(|row| row.length)
            .cloned()
            .unwrap_or(Contents::empty(Kind::List));
        let aims = |is_column: bool, contents: &Contents| {
            let pointers =
                if slot.is_pointed_at { self.pointers_into(shown.value, is_column) } else { Vec::new() };
            let mut aims = self.aims(&pointers, contents);
            aims.retain(|aim| aim.0 < contents.length);
            aims
        };
        let (row_aims, column_aims) = (aims(false, shown.contents), aims(true, &widest));
        let changed_rows = rows.iter().filter(|row| row.2.is_some()).map(|row| row.0.index).take(3);
        let row_focuses: Vec<u64> =
            changed_rows.chain(changed(&shown.difference)).chain(row_aims.iter().map(|aim| aim.0)).collect();
        let column_focuses: Vec<u64> =
            differences.iter().flat_map(changed).take(3).chain(column_aims.iter().map(|aim| aim.0)).collect();
        let row_places = fold_kept(shown.contents, 0, &row_focuses, down);
        let column_places = fold_kept(&widest, 0, &column_focuses, across);
        let (start, top) = (area.x + left, area.y + NAME + INDEXES);
        let x = |place: usize| start + pitch * (place as f32 + 0.5);
        let (width, bottom) = (pitch * column_places.len() as f32, top + line * row_places.len() as f32);

        self.scene.group(&shown.key, u64::MAX, 0.0, 0.0);
        if let Some(skin) = shown.skin {
            (skin.backdrop)(
                self.scene,
                Area { x: start - 2.0, y: top - 1.0, width: width + 4.0, height: bottom - top + 3.0 },
            );
        }
        if rows.is_empty() {
            self.scene
                .text(area.x + 2.0, top + height / 2.0, &say!("empty", "비어 있음"), 12.0, Role::Muted)
                .start();
        }
        for (place, column) in column_places.iter().enumerate().filter(|(_, column)| column.count == 1) {
            self.scene
                .text(x(place), top - 8.0, &column.first.to_string(), 10.0, Role::Muted)
                .fit(pitch - 2.0);
        }
        for (place, column) in column_places.iter().enumerate() {
            self.arrow(
                &format!("{} column", shown.key),
                column,
                &column_aims,
                (x(place), bottom + 1.0),
                pitch,
            );
        }
        for (place, folded) in row_places.iter().enumerate() {
            let y = top + line * (place as f32 + 0.5);
            self.row_arrow(&shown.key, folded, &row_aims, (start - 20.0, y));
            let key = format!("{} {}", shown.key, folded.first);
            self.scene.group(&key, u64::MAX, start, y);
            let Some(index) = rows.iter().position(|row| row.0.index == folded.first && folded.count == 1)
            else {
                self.scene.dots(width / 2.0, 0.0);
                continue;
            };
            let (entry, row, _) = &rows[index];
            self.scene.text(-6.0, 0.0, &entry.index.to_string(), 10.0, Role::Muted).end();
            let is_new = shown.difference.touches(entry.index);
            // Rows that are one list, as `[[0] * n] * n` makes them, are drawn once.
            if let Some((twin, ..)) = rows[..index].iter().find(|other| other.0.value == entry.value) {
                let text = format!("= {}[{}]", slot.label(), twin.index);
                self.scene
                    .text(4.0, 0.0, &text, 11.5, Role::Chosen)
                    .mono()
                    .start()
                    .fit(area.width - left - 4.0);
                continue;
            }
            if row.length == 0 {
                self.scene
                    .text(pitch / 2.0, 0.0, &"[ ]", 12.0, if is_new { Role::Look } else { Role::Muted })
                    .mono();
            }
            let inner =
                Shown { value: entry.value, contents: row, difference: Difference::default(), key, ..*shown };
            for (place, column) in
                column_places.iter().enumerate().filter(|(_, column)| column.first < row.length)
            {
                self.scene.group(&inner.key, column.first, x(place), y);
                let Some(cell) = row.entries().find(|cell| cell.index == column.first && column.count == 1)
                else {
                    self.scene.dots(0.0, 0.0);
                    continue;
                };
                let is_aimed_at = |aims: &[(u64, String)], index: u64| aims.iter().any(|aim| aim.0 == index);
                let tone = if is_new || differences[index].touches(cell.index) {
                    Tone::Look
                } else if is_aimed_at(&row_aims, entry.index) && is_aimed_at(&column_aims, cell.index) {
                    Tone::Chosen
                } else {
                    Tone::Plain
                };
                self.item(&inner, cell, cells, tone);
            }
        }
    }

    fn row_arrow(&mut self, key: &str, slot: &fold::Slot, aims: &[(u64, String)], (x, y): (f32, f32)) {
        let labels: Vec<&str> =
            aims.iter().filter(|aim| holds(slot, aim.0)).map(|aim| aim.1.as_str()).collect();
        let Some(first) = labels.first() else { return };
        let text = labels.join(",");
        let tip = typeset::width(&slot.first.to_string(), -10.0, false) + 11.0;
        self.scene.group(&format!("{key} row {first}"), 0, x, y);
        self.scene.path("MLLZ", &[tip, 0.0, tip - 6.0, -4.5, tip - 6.0, 4.5], Role::Chosen);
        self.scene.text(tip - 8.0, 0.0, &text, 11.5, Role::Chosen).mono().bold().end().fit(38.0 + tip);
    }
}
