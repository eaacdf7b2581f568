//! A place for each variable, as large as it will ever need, so that nothing moves aside during play.

use std::{collections::BTreeSet, rc::Rc};

use super::{
    extent::{Extent, brief},
    lanes::{self, LANE_ENDS},
    shapes::{Order, Shapes},
};
use crate::{
    contract::trace_guide::Skin,
    scene::{Area, kit::cell_width, typeset},
    trace::{
        history::{History, Variable},
        value::Kind,
    },
};

pub const GAP: f32 = 8.0;
pub const CHIP: f32 = 28.0;
pub const LINE_NOTE: f32 = 44.0;
pub const NAME: f32 = 19.0;
pub const INDEXES: f32 = 13.0;
pub const POINTERS: f32 = 23.0;
pub const CELL: f32 = 27.0;
/// Left of a grid: its rows' numbers, and the pointers at them.
pub const ROW_NUMBERS: f32 = 22.0;
pub const ROW_POINTERS: f32 = 34.0;
/// Cells give up this much of their width, if that lets a list stay on one line.
const SQUEEZE: f32 = 7.0;
/// So many items tell how wide the rest are.
const BRIEF_SAMPLE: usize = 400;
const MOST_ROWS: usize = 9;
const MOST_SLOTS: usize = 48;

pub struct VariableSlot {
    pub function: Option<usize>,
    pub key: Box<str>,
    pub name: Box<str>,
    /// The line of its declaration, where that tells it from a namesake.
    pub line: Option<usize>,
    /// For a collection in an instance, such as `self.parent`, the field.
    pub field: Option<Rc<str>>,
    pub extent: Extent,
    /// The collections that are drawn in it.
    pub objects: BTreeSet<usize>,
    pub order: Option<Order>,
    pub skin: Option<&'static Skin>,
    /// The argument that it holds.
    pub input: Option<usize>,
    /// Whether it has pointers under it.
    pub is_pointed_at: bool,
    /// Whether an item with parts is written as `(2,3)`, with no quotes and no names.
    pub is_brief: bool,
    /// Whether an image shows it as what `solution` returns.
    pub is_result: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Look {
    Chip,
    Row,
    Grid,
    /// A stack or a queue.
    Lane,
    Heap,
}

/// How a slot's cells lie at some width.
#[derive(Clone, Copy)]
pub struct Cells {
    pub pitch: f32,
    pub height: f32,
    pub across: usize,
    pub down: usize,
    /// The room to the left of the first cell, and over it.
    pub left: f32,
    pub over: f32,
    /// From one line of cells to the next.
    pub line: f32,
}

impl VariableSlot {
    pub fn label(&self) -> String {
        self.field.as_ref().map_or_else(|| self.name.to_string(), |field| format!("{}.{field}", self.name))
    }

    pub fn hold(&mut self, object: usize, shapes: &Shapes) {
        self.objects.insert(object);
        self.order = self.order.or(shapes.traffic.get(&object).map(|traffic| traffic.order));
    }

    /// Writes its items briefly, if they have parts.
    pub fn abridge(&mut self, history: &History) {
        let splices = self.objects.iter().flat_map(|&object| &history.object(object).splices);
        let items = splices.flat_map(|splice| splice.added.iter().map(|item| (item, splice.step)));
        let parted = items.filter(|(item, _)| item.object().is_some()).take(BRIEF_SAMPLE);
        if let Some(letters) = parted.map(|(item, step)| brief(history, item, step).chars().count()).max() {
            (self.is_brief, self.extent.letters, self.extent.has_plain_items) = (true, letters, true);
        }
    }

    pub fn look(&self) -> Look {
        match (self.extent.kind, self.order) {
            (None, _) => Look::Chip,
            (_, Some(Order::Heap { .. })) => Look::Heap,
            (_, Some(_)) => Look::Lane,
            (Some(Kind::List), _) if self.extent.columns.is_some() && !self.extent.has_plain_items => {
                Look::Grid
            }
            _ => Look::Row,
        }
    }

    pub fn is_grid(&self) -> bool {
        self.look() == Look::Grid
    }

    pub fn cells(&self, room: f32) -> Cells {
        let (Extent { kind, count, letters, columns, .. }, look) = (self.extent, self.look());
        let (count, letters, left) = match columns.filter(|_| look == Look::Grid) {
            Some((count, letters)) => {
                (count, letters, ROW_NUMBERS + ROW_POINTERS * f32::from(self.is_pointed_at))
            }
            None => (count, letters, if self.skin.is_some() || look == Look::Lane { 3.0 } else { 0.0 }),
        };
        // A pointer may stand one past the end, and the item that has left a queue stands before it.
        let spare = self.order == Some(Order::Queue)
            || self.is_pointed_at && kind == Some(Kind::List) && look == Look::Row;
        let (count, room) = (count.max(1) + usize::from(spare), room - left - 3.0);
        // An item between two folds needs three places, which a row may have on several lines.
        let widest = room / if look == Look::Row { 2.0 } else { 3.0 };
        let wanted = (self.skin.map_or(cell_width(letters), |skin| (skin.width)(letters)) + 4.0).min(widest);
        let squeezed = room / count as f32;
        let pitch = if squeezed >= wanted - SQUEEZE { squeezed.min(wanted) } else { wanted };
        let across = count.min(((room + 0.1) / pitch) as usize).max(1);
        let has_keys = kind.is_some_and(Kind::has_keys);
        let height = self.skin.map_or(if has_keys { 2.0 * CELL - 8.0 } else { CELL }, |skin| skin.height);
        let over = if kind == Some(Kind::List) && look != Look::Lane { INDEXES } else { 4.0 };
        let most_lines = match look {
            Look::Lane | Look::Heap => 1,
            _ if height > 50.0 && self.extent.count > 2 * across => 1,
            _ if across < 5 => 4,
            _ => 3,
        };
        let (down, line) = match look {
            Look::Grid => (self.extent.count.clamp(1, MOST_ROWS), height + 4.0),
            // A line of its own is too much for that last place.
            _ => (self.extent.count.max(1).div_ceil(across).min(most_lines), over + height + self.under()),
        };
        Cells { pitch, height, across, down, left, over, line }
    }

    /// The room under a line of cells.
    fn under(&self) -> f32 {
        match self.is_pointed_at {
            true => POINTERS,
            false if self.look() == Look::Lane => LANE_ENDS,
            false => 4.0,
        }
    }

    fn size(&self, room: f32) -> (f32, f32) {
        let name = typeset::width(&self.label(), 13.0, true) + self.line.map_or(0.0, |_| LINE_NOTE);
        let Cells { pitch, across, down, left, line, .. } = self.cells(room);
        let (width, lines) =
            ((left + pitch * across as f32 + 3.0).max(name + 92.0).min(room), line * down as f32);
        match self.look() {
            Look::Chip => ((name + self.extent.letters.min(36) as f32 * 8.2 + 38.0).min(room), CHIP),
            Look::Grid => (width, NAME + INDEXES + lines + self.under()),
            Look::Heap => (room, NAME + lanes::heap_height(self, room).max(lines)),
            Look::Row | Look::Lane => (width, NAME + lines),
        }
    }
}

/// The slots that show together: one function's, the globals', or all that an image keeps.
#[derive(Default)]
pub struct Shelf {
    function: Option<usize>,
    pub slots: Vec<VariableSlot>,
}

impl Shelf {
    pub fn of(function: Option<usize>) -> Self {
        Self { function, slots: Vec::new() }
    }

    /// Each slot's place in a room so wide, and the height of them all. An image leads with its collections.
    pub fn lay_out(&self, room: f32, is_image: bool) -> (Vec<(&VariableSlot, Area)>, f32) {
        let (mut placed, mut top) = (Vec::new(), 0.0);
        for is_plain in [!is_image, is_image] {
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

    pub fn slot(&mut self, variable: &Variable, field: Option<&Rc<str>>) -> Option<&mut VariableSlot> {
        let known =
            self.slots.iter().position(|slot| slot.key == variable.key && slot.field.as_ref() == field);
        if known.is_none() && self.slots.len() < MOST_SLOTS {
            return Some(self.slots.push_mut(VariableSlot {
                function: self.function,
                key: variable.key.clone(),
                name: variable.name.clone(),
                line: variable.hides_in.as_ref().map(|lines| *lines.start()),
                field: field.cloned(),
                extent: Extent::default(),
                objects: BTreeSet::new(),
                order: None,
                skin: None,
                input: None,
                is_pointed_at: false,
                is_brief: false,
                is_result: false,
            }));
        }
        self.slots.get_mut(known?)
    }
}
