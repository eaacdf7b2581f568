//! A list, a set or a map as a row of the kit's cells, or of a skin's.

use super::{
    Painter,
    extent::{MOST_LETTERS, brief},
    shapes::{Span, Traffic},
    slots::{Cells, NAME, VariableSlot},
};
use crate::{
    contract::{
        Language,
        trace_guide::{Skin, SkinItem, SkinLevel, SkinRun},
    },
    scene::{
        Area, Role, Tone,
        kit::{Axis, Cell, FADED, Room, Row},
    },
    trace::value::{Contents, Difference, Entry, HEAD, Kind, Value},
};

/// A collection at this step.
pub struct Shown<'a> {
    pub value: &'a Value,
    pub contents: &'a Contents,
    pub difference: Difference<'a>,
    pub skin: Option<&'static Skin>,
    pub is_brief: bool,
    /// Keeps its groups apart from every other collection's.
    pub key: String,
}

/// An index, with the name that points at it.
pub type Aim = (u64, String);

/// Lays `extra` more places than `contents` has over some `lines`. Those in `focuses` come first, and then the ends.
pub fn wrap(room: Room, contents: &Contents, extra: u64, focuses: &[u64], lines: usize) -> Vec<Axis<u64>> {
    let (total, head) = (contents.length.saturating_add(extra), (HEAD as u64).min(contents.kept() as u64));
    let focuses = [focuses, &[0, total.saturating_sub(1)]].concat();
    room.wrap(total, &focuses, head..head + contents.left_out(), lines)
}

pub fn changed(difference: &Difference) -> impl Iterator<Item = u64> {
    let replaced = difference.replaced.iter().map(|(entry, _)| entry);
    difference.added.iter().chain(replaced).map(|entry| entry.index).take(3)
}

impl Span {
    fn tone(&self, index: u64) -> Tone {
        match index as i64 {
            index if self.looked_at.contains(&index) => Tone::Look,
            index if self.items.contains(&index) => Tone::Chosen,
            index if self.before.contains(&index) && !self.is_shrinking => Tone::Reject,
            index if self.is_shrinking || index < self.items.start => Tone::Faint,
            _ => Tone::Plain,
        }
    }
}

impl<'a> Painter<'a> {
    pub fn traffic(&self, list: &Value) -> Option<&'a Traffic> {
        self.picture.shapes.traffic.get(&list.object()?).filter(|traffic| traffic.since <= self.step)
    }

    /// The number that its items are compared with, and that number's name. The last guess is not the answer.
    pub fn level(&self, shown: &Shown) -> Option<(&'a str, SkinLevel)> {
        let level = self
            .picture
            .shapes
            .level
            .as_ref()
            .filter(|level| !level.is_guess || self.returned().is_none())?;
        shown.skin.filter(|_| {
            shown.value.object().and_then(|list| self.recorded.inputs.get(&list)) == Some(&level.input)
        })?;
        let (number, largest) = (level.at(self.step)?, self.picture.largest);
        Some((&level.name.1, SkinLevel { number, takes_equals: level.takes_equals, largest, run: None }))
    }

    /// In an image, the first longest run of items that a guess covers, if `axis` shows both its ends.
    fn covered_run(&self, shown: &Shown, level: SkinLevel, axis: &Axis<u64>) -> Option<SkinRun> {
        let is_guess = self.picture.shapes.level.as_ref()?.is_guess;
        (self.picture.is_image && is_guess && shown.contents.left_out() == 0).then_some(())?;
        let (mut count, mut longest) = (0, (0_u64, 0));
        for Entry { index, value, .. } in shown.contents.entries() {
            count = if level.covers(value.number()?) { count + 1 } else { 0 };
            longest = if count > longest.0 { (count, index) } else { longest };
        }
        let (count, last) = longest;
        let first = last - count.checked_sub(1)?;
        (axis.shows(first) && axis.shows(last)).then(|| SkinRun { count, edges: axis.edges(first..=last) })
    }

    /// The indexes of the items that the running call of a backtracking search has chosen.
    pub fn chosen(&self, shown: &Shown) -> Option<Vec<u64>> {
        let tree = self.picture.shapes.tree.as_ref()?;
        let first = tree.first_of(tree.running(self.recorded, self.step))?;
        tree.choices.as_ref()?.made_in(&self.recorded.history, shown.value, first, self.step)
    }

    /// Where the code's indexes point in `target`, whose rows or columns are `contents`.
    pub fn aims(&self, target: &Value, is_column: bool, contents: &Contents) -> Vec<Aim> {
        let counts_back = self.recorded.language == Language::Python;
        let pointers =
            self.pointers.iter().filter(|each| each.target == *target && each.is_column == is_column);
        let aims = pointers.filter_map(|pointer| {
            let index = match contents.kind {
                Kind::List => pointer.index(contents.length, counts_back)?,
                kind => contents.entries().find(|entry| pointer.finds(kind, entry.key))?.index,
            };
            Some((index, pointer.label.clone()))
        });
        aims.collect()
    }

    /// Draws an entry around the origin of the current group.
    pub fn item(&mut self, shown: &Shown, entry: Entry, (width, height): (f32, f32), tone: Tone) {
        let history = &self.recorded.history;
        let write = |value: &Value, is_bare: bool| match is_bare {
            true => history.write_bare(value, self.step, MOST_LETTERS),
            false => history.write(value, self.step, MOST_LETTERS),
        };
        let text = match shown.is_brief {
            true => brief(history, entry.value, self.step),
            false => write(entry.value, shown.skin.is_some() || matches!(shown.value, Value::Text(_))),
        };
        if tone == Tone::Faint {
            self.scene.groups.last_mut().into_iter().for_each(|group| group.alpha = FADED);
        }
        let cell = match (shown.skin, shown.contents.kind) {
            (Some(skin), Kind::List) => {
                let (index, number, largest) = (entry.index, entry.value.number(), self.picture.largest);
                let level = self.level(shown).map(|(_, level)| level);
                let item = SkinItem { index, text: &text, number, largest, level, width, height, tone };
                return (skin.item)(self.scene, &item);
            }
            (_, Kind::List) => Cell::item(text, tone),
            (_, Kind::Set) => Cell::member(text, tone),
            (_, kind) => Cell::entry(write(entry.key, kind == Kind::Record), text, tone),
        };
        cell.draw(self.scene, (width, height));
    }

    /// The entries of `shown` that `row` has in view. A place with none is a vacancy.
    pub fn items(&mut self, row: &Row<u64>, shown: &Shown, tone: &dyn Fn(u64) -> Tone) {
        for index in row.axis.items() {
            self.scene.group(&row.key, index, row.x(index), row.y);
            match shown.contents.entries().find(|entry| entry.index == index) {
                Some(entry) => self.item(shown, entry, row.size(), tone(index)),
                None => Cell::VACANT.draw(self.scene, (row.size().0, row.height.min(27.0))),
            }
        }
        row.draw_gaps(self.scene);
    }

    pub fn point(&mut self, row: &Row<u64>, aims: &[Aim]) {
        let aims = aims.iter().filter(|aim| row.axis.view().contains(&aim.0));
        row.aim(
            self.scene,
            &aims.map(|(index, name)| (*index, name.as_str())).collect::<Vec<_>>(),
            Role::Chosen,
        );
    }

    pub fn backdrop(&mut self, shown: &Shown, place: usize, axis: &Axis<u64>, area: Area) {
        let level = self
            .level(shown)
            .map(|(_, level)| SkinLevel { run: self.covered_run(shown, level, axis), ..level });
        self.scene.group(&format!("{} backdrop", shown.key), place as u64, 0.0, 0.0);
        shown.skin.iter().for_each(|skin| (skin.backdrop)(self.scene, area, level));
    }

    /// On as many lines as its slot has.
    pub fn row(&mut self, slot: &VariableSlot, area: Area, shown: &Shown) {
        let Shown { contents, difference, key, .. } = shown;
        let Cells { pitch, height, across, down, left, over, line } = slot.cells(self.room);
        // The pieces of a text are not what its indexes count.
        let is_piece = shown.skin.is_some() && shown.value.object().is_none();
        let mut span = self.picture.shapes.span(shown.value, self.step).filter(|_| !is_piece);
        // The end does not show a try that failed.
        if let Some(Span { items, looked_at, .. }) = span.as_mut().filter(|_| self.returned().is_some()) {
            looked_at.retain(|index| items.contains(index));
        }
        let mut aims = self.row_aims(slot, shown, span.as_ref());
        // The place past the end shows only where nothing must be folded away for it.
        aims.retain(|aim| {
            !is_piece && (aim.0 < contents.length || contents.length != (across * down) as u64)
        });
        let is_past_end = aims.iter().any(|aim| aim.0 == contents.length);
        let focuses: Vec<u64> = changed(difference).chain(aims.iter().map(|aim| aim.0)).collect();
        let chosen = self.chosen(shown).unwrap_or_default();
        let mut searches = self
            .picture
            .shapes
            .searches
            .iter()
            .filter_map(|search| search.span(Some(shown.value), self.step));
        let found = self
            .returned()
            .and_then(Value::number)
            .filter(|&index| searches.any(|(_, span)| span.aims.iter().any(|aim| aim.0 == index)));
        let tone = |index: u64| match &span {
            _ if found == Some(index as i64) => Tone::Done,
            _ if chosen.contains(&index) => Tone::Chosen,
            _ if difference.touches(index) => Tone::Look,
            Some(span) => span.tone(index),
            None => Tone::Plain,
        };
        let room = Room::new(area.x + left, pitch * across as f32, pitch..=pitch).packed();
        for (place, axis) in wrap(room, contents, is_past_end.into(), &focuses, down).into_iter().enumerate()
        {
            let top = area.y + NAME + over + line * place as f32;
            let row = axis.row(key, top + height / 2.0, height);
            let count =
                if slot.input.is_some() { contents.length.clamp(1, across as u64) } else { across as u64 };
            self.backdrop(
                shown,
                place,
                &axis,
                Area { x: area.x, y: top, width: pitch * count as f32 + 2.0 * left, height },
            );
            if contents.length == 0 && !is_past_end {
                self.scene
                    .text(area.x + left + 4.0, row.y, &say!("empty", "비어 있음"), 12.0, Role::Muted)
                    .start();
            }
            if contents.kind == Kind::List && !is_piece && over > 4.0 {
                row.number(self.scene, top - 7.0, &|index| index.to_string());
            }
            self.items(&row, shown, &tone);
            self.point(&row, &aims);
        }
    }

    /// A span's own pointers, and on a page the code's other indexes too.
    fn row_aims(&self, slot: &VariableSlot, shown: &Shown, span: Option<&Span>) -> Vec<Aim> {
        if !slot.is_pointed_at {
            return Vec::new();
        }
        let own = span.map_or(&[][..], |span| &span.aims);
        let mut aims: Vec<Aim> =
            own.iter().filter_map(|(at, name)| Some((u64::try_from(*at).ok()?, name.clone()))).collect();
        aims.retain(|aim| aim.0 <= shown.contents.length);
        if self.picture.is_image && span.is_none() {
            // Beside a tree, only the index that goes with the depth tells something.
            let is_level = |name: &String| {
                self.picture.shapes.tree.as_ref().is_none_or(|tree| tree.parameters.contains(name))
            };
            aims = self.aims(shown.value, false, shown.contents);
            aims.retain(|(index, name)| *index < shown.contents.length && is_level(name));
        } else if !self.picture.is_image {
            let others = self.aims(shown.value, false, shown.contents).into_iter();
            aims.extend(others.filter(|aim| own.iter().all(|other| other.1 != aim.1)));
        }
        aims
    }
}
