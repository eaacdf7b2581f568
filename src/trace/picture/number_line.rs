//! A search over the answer: the numbers that are left, the middle that was tried, and the half that it ruled out.

use std::ops::Range;

use super::{Painter, shapes::Span};
use crate::scene::{Area, Role, Tone, typeset};

pub const HEIGHT: f32 = 72.0;
const BAR: f32 = 22.0;
const LABEL: f32 = 12.0;
/// A range of one number in a million is still seen.
const THINNEST: f32 = 4.0;

/// Where the numbers of a scale lie.
struct Line {
    area: Area,
    scale: Range<i64>,
}

impl Line {
    fn unit(&self) -> f64 {
        f64::from(self.area.width) / (self.scale.end - self.scale.start).max(1) as f64
    }

    /// The left edge of `number`.
    fn edge(&self, number: i64) -> f32 {
        self.area.x + (((number - self.scale.start) as f64 * self.unit()) as f32).clamp(0.0, self.area.width)
    }

    fn middle(&self, number: i64) -> f32 {
        (self.edge(number) + self.edge(number + 1)) / 2.0
    }

    /// The middle of a label that is as near to `x` as fits between the ends.
    fn within(&self, x: f32, width: f32) -> f32 {
        x.min(self.area.x + self.area.width - width / 2.0).max(self.area.x + width / 2.0)
    }
}

impl Painter<'_> {
    pub fn number_line(&mut self, place: usize, area: Area) {
        let (search, key) = (&self.picture.shapes.searches[place], format!("number line {place}"));
        let y = area.y + 34.0;
        self.scene.group(&key, 0, 0.0, y);
        self.scene.rect(area.x, -BAR / 2.0, area.width, BAR, 6.0, Role::Panel);
        let Some(((_, span), scale)) = search.span(None, self.step).zip(search.scale(self.step)) else {
            return;
        };
        let line = Line { area, scale };
        let Span { items, before, aims, .. } = &span;
        let dropped =
            if items.start > before.start { before.start..items.start } else { items.end..before.end };
        for (part, tone) in [(&dropped, Tone::Reject), (items, Tone::Chosen)] {
            let (left, right) = (line.edge(part.start), line.edge(part.end));
            let bar = self.scene.rect(left, -BAR / 2.0, (right - left).max(THINNEST), BAR, 6.0, tone.soft());
            tone.outline(bar).alpha(f32::from(!part.is_empty()));
        }
        self.numbers(&key, &line, y, &span, &dropped);

        let words = |(value, name): &(i64, String)| format!("{name} = {value}");
        let width = |aim| typeset::width(&words(aim), LABEL, true).min(area.width / 2.0 - 4.0);
        if let Some(aim) = aims.get(2) {
            let (x, width) = (line.middle(aim.0), width(aim) + 14.0);
            let shift = line.within(x, width) - x;
            self.scene.group(&key, 1, x, y - BAR / 2.0);
            self.scene.pointer(0.0, -1.0, 5.0, Role::Look);
            self.scene
                .rect(shift - width / 2.0, -25.0, width, 19.0, 9.0, Role::LookSoft)
                .stroke(Role::Look, 1.4);
            self.scene.text(shift, -15.5, &words(aim), LABEL, Role::Ink).mono().bold().fit(width - 12.0);
        }
        // Bounds that have crossed swap sides, and labels that would meet make way for each other.
        let mut ends = [(2, &aims[0]), (3, &aims[1])];
        ends.sort_by_key(|(_, aim)| aim.0);
        let widths = ends.map(|(_, aim)| width(aim));
        let mut xs = [0, 1].map(|side| line.within(line.middle(ends[side].1.0), widths[side]));
        let both = widths[0] + widths[1] + 8.0;
        if xs[1] - xs[0] < both / 2.0 + 4.0 {
            let middle = line.within((xs[0] + xs[1]) / 2.0, both);
            xs = [middle - (both - widths[0]) / 2.0, middle + (both - widths[1]) / 2.0];
        }
        for (side, (index, aim)) in ends.into_iter().enumerate() {
            let x = line.middle(aim.0);
            self.scene.group(&key, index, x, y + BAR / 2.0);
            self.scene.pointer(0.0, 3.0, -5.0, Role::Chosen);
            self.scene
                .text(xs[side] - x, 18.0, &words(aim), LABEL, Role::Chosen)
                .mono()
                .bold()
                .fit(widths[side] + 1.0);
        }
    }

    /// Every number where they fit, or else a word on the half that is ruled out.
    fn numbers(&mut self, key: &str, line: &Line, y: f32, span: &Span, dropped: &Range<i64>) {
        let widest =
            [line.scale.start, line.scale.end - 1].map(|end| typeset::width(&end.to_string(), 10.0, false));
        if line.unit() >= f64::from(widest[0].max(widest[1]) + 4.0) {
            for number in line.scale.clone() {
                let ink = if span.items.contains(&number) { Role::Ink } else { Role::Muted };
                self.scene.group(&format!("{key} number"), number as u64, line.middle(number), y);
                self.scene.text(0.0, 0.0, &number.to_string(), 10.5, ink);
            }
            return;
        }
        let (left, right) = (line.edge(dropped.start), line.edge(dropped.end));
        self.scene.group(key, 4, (left + right) / 2.0, y);
        if right - left > 62.0 {
            self.scene.text(0.0, 0.0, &say!("ruled out", "제외"), 11.0, Role::Reject);
        } else if right - left > 14.0 {
            self.scene.cross(0.0, 0.0, 3.0, Role::Reject);
        }
    }
}
