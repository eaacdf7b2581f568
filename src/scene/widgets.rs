//! Pieces that several pictures share.

use super::{Role, Scene, Tone, typeset};
use crate::text::{SlotValue, Text};

/// The space between a picture and its edge.
pub const MARGIN: f32 = 12.0;

impl Scene {
    /// A name and its value in the top row, at the left or the right edge. The first to take a place keeps it.
    pub(crate) fn badge(&mut self, right: bool, name: Text, value: &dyn SlotValue, tone: Tone) {
        let side = usize::from(right);
        if self.badges[side] > 0.0 {
            return;
        }
        let name_width = typeset::width(name.get(self.lang), 12.0, false);
        let value_width = typeset::width(&value.show(self.lang), 15.0 * typeset::BOLD, false);
        let row = self.width - 2.0 * MARGIN - 6.0;
        // The left one is drawn first, and the right one has what it leaves.
        let room = if right { row - self.badges[0] } else { (row * 0.5).min(row - self.badges[1]) };
        let is_stacked = name_width + value_width + 27.0 > room;
        let width = match is_stacked {
            true => (name_width.max(value_width) * 0.88 + 20.0).min(room),
            false => name_width + value_width + 27.0,
        };
        self.badges[side] = width;
        self.group("badge", right.into(), if right { self.width - MARGIN - width } else { MARGIN }, 22.0);
        let height = if is_stacked { 32.0 } else { 28.0 };
        // Only a result stands out, so that nothing else vies with the callout.
        let pill = self.rect(0.0, -height / 2.0, width, height, 14.0, tone.soft());
        pill.alpha(f32::from(matches!(tone, Tone::Done | Tone::Reject)));
        if is_stacked {
            self.text(width / 2.0, -7.5, &name, 10.5, Role::Muted).fit(width - 12.0);
            self.text(width / 2.0, 6.5, value, 13.0, Role::Ink).bold().fit(width - 12.0);
        } else {
            self.text(11.0, 0.0, &name, 12.0, Role::Muted).start();
            self.text(width - 11.0, 0.0, value, 15.0, Role::Ink).bold().end();
        }
    }

    /// A few words on a pill, as near to (x, y) as the picture's edges allow. A line leads to (x, `tip`).
    /// A picture has one at most, so all have the same key.
    pub(crate) fn callout(&mut self, (x, y): (f32, f32), tip: f32, text: &dyn SlotValue, tone: Tone) {
        let edge = MARGIN + 3.0;
        let wanted = typeset::width(&text.show(self.lang), 11.5, false) + 16.0;
        let width = wanted.min(self.width - 2.0 * edge);
        let middle = x.max(edge + width / 2.0).min(self.width - edge - width / 2.0);
        let ink = if matches!(tone, Tone::Plain | Tone::Faint) { Role::StoneEdge } else { tone.strong() };
        self.group("callout", 0, middle, y);
        self.line(&[x - middle, 0.0, x - middle, tip - y], ink, 1.2);
        self.rect(-width / 2.0, -10.0, width, 20.0, 10.0, tone.soft()).stroke(ink, 1.2);
        self.text(0.0, 0.0, text, 11.5, Role::Ink).fit(width - 10.0);
    }

    /// An arrow that bends toward `bend`, with its head at `to`.
    pub(crate) fn arrow(
        &mut self,
        from: (f32, f32),
        bend: (f32, f32),
        to: (f32, f32),
        ink: Role,
        width: f32,
    ) {
        let (dx, dy) = (to.0 - bend.0, to.1 - bend.1);
        let scale = 4.0 / (dx * dx + dy * dy).sqrt().max(0.1);
        let (dx, dy) = (dx * scale, dy * scale);
        let (x, y) = (to.0 - 2.0 * dx, to.1 - 2.0 * dy);
        self.path("MQ", &[from.0, from.1, bend.0, bend.1, to.0 - dx, to.1 - dy], Role::None)
            .stroke(ink, width);
        self.path("MLLZ", &[to.0, to.1, x - dy, y + dx, x + dy, y - dx], ink).stroke(ink, 1.0);
    }

    /// The answer so far, under `name` until it is final.
    pub(crate) fn score(&mut self, right: bool, name: Text, value: &dyn SlotValue, done: bool) {
        let (name, tone) =
            if done { (Text("✓ Answer", "✓ 정답"), Tone::Done) } else { (name, Tone::Chosen) };
        self.badge(right, name, value, tone);
    }

    /// A few grey words in the middle, which say what the row next to them is.
    pub(crate) fn title(&mut self, key: &str, y: f32, title: &dyn SlotValue) {
        let width = self.width;
        self.group(key, 0, width / 2.0, y);
        self.text(0.0, 0.0, title, 12.0, Role::Muted).fit(width - 2.0 * MARGIN);
    }

    /// A small heading.
    pub(crate) fn heading(&mut self, x: f32, y: f32, text: &dyn SlotValue) {
        self.text(x, y, text, 11.5, Role::Muted).start();
    }

    /// A triangle whose tip is at (x, y). It points down, or up for a negative `size`.
    pub(crate) fn pointer(&mut self, x: f32, y: f32, size: f32, fill: Role) {
        self.path("MLLZ", &[x, y, x - size * 0.8, y - size, x + size * 0.8, y - size], fill)
            .stroke(fill, 1.5);
    }

    pub(crate) fn tick(&mut self, x: f32, y: f32, size: f32, stroke: Role) {
        self.line(&[x - size, y, x - size * 0.3, y + size * 0.7, x + size, y - size * 0.7], stroke, 2.0);
    }

    pub(crate) fn cross(&mut self, x: f32, y: f32, size: f32, stroke: Role) {
        let points = [x - size, y - size, x + size, y + size, x + size, y - size, x - size, y + size];
        self.path("MLML", &points, Role::None).stroke(stroke, 2.0);
    }

    /// Three dots, for items out of view.
    pub(crate) fn dots(&mut self, x: f32, y: f32) {
        for offset in [-5.0, 0.0, 5.0] {
            self.circle(x + offset, y, 1.4, Role::Muted);
        }
    }
}
