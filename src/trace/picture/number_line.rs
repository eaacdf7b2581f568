//! A search over the answer: the numbers that are left, the middle that was tried, and the half that it set aside.

use std::ops::Range;

use super::{Painter, shapes::Span};
use crate::{
    scene::{Area, Role, Tone, kit::keep_apart, typeset},
    trace::value::Value,
};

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
        let is_reached = |number: &i64| aims.iter().any(|aim| aim.0.abs_diff(*number) <= 1);
        let result = self.returned().and_then(Value::number).filter(is_reached);
        let (items, dropped, tone) = match result {
            Some(number) => (number..number + 1, 0..0, Tone::Done),
            None if self.returned().is_some() => (items.clone(), 0..0, Tone::Chosen),
            None if items.start > before.start => (items.clone(), before.start..items.start, Tone::Chosen),
            None => (items.clone(), items.end..before.end, Tone::Chosen),
        };
        for (part, tone) in [(&dropped, Tone::Faint), (&items, tone)] {
            let (left, right) = (line.edge(part.start), line.edge(part.end));
            let bar = self.scene.rect(left, -BAR / 2.0, (right - left).max(THINNEST), BAR, 6.0, tone.soft());
            match tone {
                Tone::Faint => bar.stroke(Role::Muted, 1.0).dashed(true),
                _ => tone.outline(bar),
            }
            .alpha(f32::from(!part.is_empty()));
        }
        self.numbers(&key, &line, y, &items, &dropped);

        let words = |(value, name): &(i64, String)| format!("{name} = {value}");
        let width = |aim| typeset::width(&words(aim), LABEL, true).min(area.width / 2.0 - 4.0);
        let middle =
            aims.get(2).filter(|_| self.returned().is_none()).map(|aim| (aim.0, words(aim), Tone::Look));
        if let Some((number, words, tone)) =
            result.map(|number| (number, format!("return {number}"), Tone::Done)).or(middle)
        {
            let (x, width) =
                (line.middle(number), typeset::width(&words, LABEL, true).min(area.width - 14.0) + 14.0);
            let shift = line.within(x, width) - x;
            self.scene.group(&key, 1, x, y - BAR / 2.0);
            self.scene.pointer(0.0, -1.0, 5.0, tone.strong());
            self.scene
                .rect(shift - width / 2.0, -25.0, width, 19.0, 9.0, tone.soft())
                .stroke(tone.strong(), 1.4);
            self.scene.text(shift, -15.5, &words, LABEL, Role::Ink).mono().bold().fit(width - 12.0);
        }
        // Bounds that have crossed swap sides, and labels that would meet make way for each other.
        let mut ends = [(2, &aims[0]), (3, &aims[1])];
        ends.sort_by_key(|(_, aim)| aim.0);
        let widths = ends.map(|(_, aim)| width(aim));
        let labels = [0, 1].map(|side| (line.middle(ends[side].1.0), widths[side] + 6.0));
        let xs = keep_apart(&labels, (area.x - 3.0, area.x + area.width + 3.0));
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

    /// Every number where they fit. Or else the two ends, and a word on the half that is set aside.
    fn numbers(&mut self, key: &str, line: &Line, y: f32, items: &Range<i64>, dropped: &Range<i64>) {
        let widest =
            [line.scale.start, line.scale.end - 1].map(|end| typeset::width(&end.to_string(), 10.0, false));
        if line.unit() >= f64::from(widest[0].max(widest[1]) + 4.0) {
            for number in line.scale.clone() {
                let ink = if items.contains(&number) { Role::Ink } else { Role::Muted };
                self.scene.group(&format!("{key} number"), number as u64, line.middle(number), y);
                self.scene.text(0.0, 0.0, &number.to_string(), 10.5, ink);
            }
            return;
        }
        let parts = [items, dropped].into_iter().filter(|part| !part.is_empty());
        for (side, number) in [line.scale.start, line.scale.end - 1].into_iter().enumerate() {
            let reach = widest[side] / 2.0 + 8.0;
            let x = line.within(line.middle(number), 2.0 * reach);
            if parts
                .clone()
                .all(|part| x + reach < line.edge(part.start) || line.edge(part.end) + THINNEST < x - reach)
            {
                self.scene.group(&format!("{key} number"), number as u64, x, y);
                self.scene.text(0.0, 0.0, &number.to_string(), 10.5, Role::Muted);
            }
        }
        let (left, right) = (line.edge(dropped.start), line.edge(dropped.end));
        self.scene.group(key, 4, (left + right) / 2.0, y);
        if right - left > 62.0 {
            self.scene.text(0.0, 0.0, &say!("set aside", "범위 밖"), 11.0, Role::Muted);
        }
    }
}
