//! Pieces that several pictures share.

use super::{Area, HEIGHT, Role, Scene, Tone, typeset};
use crate::text::{Text, Value};

/// The space between a picture and its edge.
pub const MARGIN: f32 = 12.0;

impl Scene {
    /// A rounded label around the group's origin.
    pub fn chip(&mut self, text: &dyn Value, width: f32, height: f32, tone: Tone) {
        tone.outline(self.rect(-width / 2.0, -height / 2.0, width, height, 7.0, tone.soft()));
        self.text(0.0, 0.0, text, (height * 0.52).min(16.0), tone.ink()).bold().fit(width - 5.0);
    }

    /// A name and its value in the top row, at the left or the right edge.
    pub fn badge(&mut self, right: bool, name: Text, value: &dyn Value, tone: Tone) {
        let name_width = typeset::width(name.get(self.lang), 12.0, false);
        let wanted = name_width + typeset::width(&value.show(self.lang), 15.0 * typeset::BOLD, false) + 29.0;
        // The left one is drawn first, and the right one has what it leaves.
        let width =
            wanted.min(if right { self.width - 2.0 * MARGIN - 6.0 - self.badges } else { self.width * 0.5 });
        self.badges += width;
        let left = if right { self.width - MARGIN - width } else { MARGIN };
        self.group("badge", right.into(), left, 22.0);
        self.rect(0.0, -14.0, width, 28.0, 14.0, tone.soft()).stroke(tone.strong(), 1.2);
        self.text(11.0, 0.0, &name, 12.0, tone.ink()).start();
        self.text(width - 11.0, 0.0, value, 15.0, Role::Ink).bold().end().fit(width - name_width - 28.0);
    }

    /// The answer so far, under `name` until it is final.
    pub fn score(&mut self, right: bool, name: Text, value: &dyn Value, done: bool) {
        let (name, tone) =
            if done { (Text("✓ Answer", "✓ 정답"), Tone::Done) } else { (name, Tone::Chosen) };
        self.badge(right, name, value, tone);
    }

    /// A small heading.
    pub fn heading(&mut self, x: f32, y: f32, text: &dyn Value) {
        self.text(x, y, text, 11.5, Role::Muted).start();
    }

    /// A triangle whose tip is at (x, y). It points down, or up for a negative `size`.
    pub fn pointer(&mut self, x: f32, y: f32, size: f32, fill: Role) {
        self.path("MLLZ", &[x, y, x - size * 0.8, y - size, x + size * 0.8, y - size], fill)
            .stroke(fill, 1.5);
    }

    pub fn tick(&mut self, x: f32, y: f32, size: f32, stroke: Role) {
        self.line(&[x - size, y, x - size * 0.3, y + size * 0.7, x + size, y - size * 0.7], stroke, 2.0);
    }

    pub fn cross(&mut self, x: f32, y: f32, size: f32, stroke: Role) {
        let points = [x - size, y - size, x + size, y + size, x + size, y - size, x - size, y + size];
        self.path("MLML", &points, Role::None).stroke(stroke, 2.0);
    }

    /// Three dots, for items out of view.
    pub fn dots(&mut self, x: f32, y: f32) {
        for offset in [-5.0, 0.0, 5.0] {
            self.circle(x + offset, y, 1.4, Role::Muted);
        }
    }

    /// The outline of `count` values, each from 0 to 1, squeezed into an area.
    pub fn skyline(&mut self, area: Area, count: usize, value: &dyn Fn(usize) -> f32, fill: Role) {
        let bottom = area.y + area.height;
        let samples = count.min(120);
        let mut points = vec![area.x, bottom];
        for sample in 0..samples {
            let y = bottom - area.height * value(sample * count / samples);
            let x = |edge: usize| area.x + area.width * edge as f32 / samples as f32;
            points.extend([x(sample), y, x(sample + 1), y]);
        }
        points.extend([area.x + area.width, bottom]);
        self.path("ML", &points, fill);
    }

    /// The clickable strip under a large input: all of it, the span in play, and the cursor.
    pub fn overview(
        &mut self,
        count: usize,
        value: &dyn Fn(usize) -> f32,
        span: (usize, usize),
        cursor: usize,
    ) {
        let area = Area { x: MARGIN, y: HEIGHT - 19.0, width: self.width - 2.0 * MARGIN, height: 15.0 };
        let x = |item: usize| area.x + area.width * item as f32 / count as f32;
        self.layer("overview");
        self.rect(area.x, area.y, area.width, area.height, 3.0, Role::Panel);
        self.skyline(area, count, value, Role::Line);
        self.rect(x(span.0), area.y, x(span.1) - x(span.0), area.height, 2.0, Role::Chosen).alpha(0.25);
        self.rect(x(cursor) - 1.5, area.y - 2.0, 3.0, area.height + 4.0, 1.5, Role::Look);
        self.strips.push((0, area));
    }

    /// A cell of a list: a number, or an empty place that waits for one.
    pub fn cell(&mut self, number: Option<u64>, width: f32, height: f32, tone: Tone) {
        match number {
            Some(number) => self.chip(&number.to_string(), width, height, tone),
            None => {
                self.rect(-width / 2.0, -height / 2.0, width, height, 7.0, Role::None)
                    .stroke(Role::Line, 1.2)
                    .dashed(true);
            }
        }
    }
}

/// How wide a chip must be for numbers up to `largest`.
pub fn chip_width(largest: u64) -> f32 {
    (largest.to_string().len() as f32 * 7.5 + 12.0).max(28.0)
}
