//! The clickable strip under a large input: its whole shape, where the work has piled up, and the cursor.

use std::ops::Range;

use super::{Area, Role, Scene, typeset, widgets::MARGIN};
use crate::text::{SlotValue, Text};

/// What the strip and its labels take from the bottom of a picture. A compact picture has a thin strip, unlabelled.
pub const OVERVIEW_HEIGHT: f32 = 44.0;
const COLUMNS: usize = 120;
/// The highest pile takes this much of the strip, so that the input's shape shows above it.
const PILE_SHARE: f32 = 0.55;
/// Piles are scaled to at least this much work, so that a little work looks little.
const LOWEST_PEAK: f32 = 12.0;

pub struct Overview<'a> {
    /// What the items are, such as "All 200,000 stones".
    pub name: &'a dyn SlotValue,
    pub count: usize,
    /// An item's height, from 0 to 1.
    pub shape: &'a dyn Fn(usize) -> f32,
    /// The work done so far on the busiest item of a range. One sample will do where neighbours are alike.
    pub work: &'a dyn Fn(Range<usize>) -> u64,
    /// Names the highest pile, `{peak}`, such as "up to {peak:read|reads} each".
    pub work_name: Text,
    /// The items in play.
    pub span: Range<usize>,
    pub cursor: usize,
}

impl Scene {
    pub(crate) fn draw_overview(&mut self, overview: &Overview) {
        if self.is_low() {
            return;
        }
        let &Overview { count, cursor, .. } = overview;
        let height = if self.is_compact() { 13.0 } else { 25.0 };
        let area =
            Area { x: MARGIN, y: self.height - 4.0 - height, width: self.width - 2.0 * MARGIN, height };
        let columns = count.min(COLUMNS);
        let edge = |column: usize| (column as u64 * count as u64 / columns as u64) as usize;
        let piles: Vec<u64> = (0..columns).map(|at| (overview.work)(edge(at)..edge(at + 1))).collect();
        let peak = piles.iter().copied().max().unwrap_or(0);

        self.strip(area, count, overview.shape, overview.span.clone());
        let pile = |column: usize| PILE_SHARE * piles[column] as f32 / (peak as f32).max(LOWEST_PEAK);
        self.skyline(area, columns, &pile, Role::Coral);
        self.last_shape().alpha(0.9);
        // Once more, faintly, so that the shape shows through the piles too.
        self.skyline(area, count, overview.shape, Role::Muted);
        self.last_shape().alpha(0.25);
        self.strip_cursor(area, count, cursor);
        if self.is_compact() {
            return;
        }

        let work = if peak > 0 { fill!(overview.work_name, peak).show(self.lang) } else { String::new() };
        let (y, taken) = (area.y - 9.0, typeset::width(&work, 10.5, false));
        self.text(area.x, y, overview.name, 10.5, Role::Muted).start().fit(area.width - taken - 18.0);
        self.text(area.x + area.width, y, &work, 10.5, Role::Ink).end();
        if peak > 0 {
            self.rect(area.x + area.width - taken - 11.0, y - 4.0, 8.0, 8.0, 2.0, Role::Coral);
        }
    }

    fn strip(&mut self, area: Area, count: usize, shape: &dyn Fn(usize) -> f32, span: Range<usize>) {
        let x = |item: usize| area.x + area.width * item as f32 / count as f32;
        self.layer("overview");
        self.rect(area.x, area.y, area.width, area.height, 3.0, Role::Panel);
        self.skyline(area, count, shape, Role::StoneEdge);
        self.last_shape().alpha(0.6);
        self.rect(
            x(span.start),
            area.y - 1.0,
            x(span.end) - x(span.start),
            area.height + 2.0,
            2.0,
            Role::None,
        )
        .stroke(Role::Chosen, 1.2);
        self.strips.push((0, area));
    }

    fn strip_cursor(&mut self, area: Area, count: usize, cursor: usize) {
        let x = area.x + area.width * cursor as f32 / count as f32;
        self.rect(x - 1.5, area.y - 2.0, 3.0, area.height + 4.0, 1.5, Role::Look);
    }

    /// The outline of `count` values, each from 0 to 1, squeezed into an area.
    pub(crate) fn skyline(&mut self, area: Area, count: usize, value: &dyn Fn(usize) -> f32, fill: Role) {
        let bottom = area.y + area.height;
        let samples = count.min(COLUMNS);
        let mut points = vec![area.x, bottom];
        for sample in 0..samples {
            let y = bottom - area.height * value(sample * count / samples);
            let x = |edge: usize| area.x + area.width * edge as f32 / samples as f32;
            points.extend([x(sample), y, x(sample + 1), y]);
        }
        points.extend([area.x + area.width, bottom]);
        self.path("ML", &points, fill);
    }
}
