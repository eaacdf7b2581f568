//! The parts that both approaches draw: the string, a row of members, and the answer.

use std::ops::Range;

use super::input::Tuple;
use crate::{
    contract::prelude::*,
    scene::{fold::follow, typeset, widgets::chip_width},
};

pub const STRING: f32 = 22.0;
const ANSWER: f32 = 298.0;
const LETTER: f32 = 13.0;

/// One row of equal chips: where they start, how far apart they are, and how many fit.
pub struct Chips {
    pub left: f32,
    pub pitch: f32,
    pub capacity: usize,
}

impl Chips {
    /// Leaves room at the left for a label, and at the right for "…".
    pub fn new(case: &Tuple, scene: &Scene) -> Self {
        let largest = case.elements.iter().fold(0, |largest, &element| largest.max(element));
        let (count, room) = (case.elements.len(), scene.width - 2.0 * MARGIN - 70.0);
        let pitch = (chip_width(largest.into()) + 4.0).max((room / count as f32).min(58.0));
        let capacity = ((room + 0.5) / pitch) as usize;
        Self { left: MARGIN + 54.0 + (room - pitch * count.min(capacity) as f32) / 2.0, pitch, capacity }
    }

    pub fn x(&self, place: usize) -> f32 {
        self.left + self.pitch * (place as f32 + 0.5)
    }

    /// Draws set `index` at `y`, around its member `focus`, and gives the members that are in view.
    pub fn set(
        &self,
        scene: &mut Scene,
        case: &Tuple,
        index: usize,
        (y, height): (f32, f32),
        focus: usize,
        tone: &dyn Fn(usize) -> Tone,
    ) -> Range<usize> {
        let members = case.set(index);
        let view = follow(focus, members.len(), self.capacity);
        scene.group("size", index as u64, self.left - 6.0, y);
        scene.text(0.0, 0.0, &say!("size {0}", "크기 {0}", members.len()), 11.0, Role::Muted).end().fit(50.0);
        if view.end < members.len() {
            scene.dots(self.pitch * view.len() as f32 + 14.0, 0.0);
        }
        for at in view.clone() {
            scene.group("member", (case.sets[index].start + at) as u64, self.x(at - view.start), y);
            if at == view.start && at > 0 && at != focus {
                scene.dots(0.0, 0.0)
            } else {
                scene.chip(&members[at].to_string(), self.pitch - 4.0, height, tone(at))
            }
        }
        view
    }

    /// The tuple so far. Its newest number flies in from `origin`.
    pub fn answer(
        &self,
        scene: &mut Scene,
        total: usize,
        answer: &[u32],
        origin: Option<(f32, f32)>,
        done: bool,
    ) {
        let view = follow(if done { 0 } else { answer.len().saturating_sub(1) }, total, self.capacity);
        let (name, role) = if done {
            (Text("✓ Tuple", "✓ 정답"), Role::Done)
        } else {
            (Text("Tuple", "튜플"), Role::Ink)
        };
        scene.layer("answer");
        scene.rect(MARGIN - 4.0, ANSWER - 19.0, scene.width - 2.0 * MARGIN + 8.0, 38.0, 11.0, Role::Panel);
        scene.text(self.left - 6.0, ANSWER, &name, 12.0, role).bold().end();
        if view.end < total {
            scene.dots(self.left + self.pitch * view.len() as f32 + 8.0, ANSWER);
        }
        for at in view.clone() {
            let element = answer.get(at).map(|&element| element.into());
            let is_new = at + 1 == answer.len() && origin.is_some();
            let group = scene.group(
                if element.is_some() { "element" } else { "blank" },
                at as u64,
                self.x(at - view.start),
                ANSWER,
            );
            group.origin = origin.filter(|_| is_new);
            if at == view.start && at > 0 && at + 1 != answer.len() {
                scene.dots(0.0, 0.0)
            } else {
                scene.cell(element, self.pitch - 4.0, 28.0, if is_new { Tone::Chosen } else { Tone::Done })
            }
        }
    }
}

/// A set as it is written, cut short if it is long.
pub fn written(members: &[u32]) -> String {
    let mut out = String::new();
    for &member in members {
        out.push(if out.is_empty() { '{' } else { ',' });
        if out.len() > 18 {
            out.push('…');
            break;
        }
        out.push_str(&member.to_string());
    }
    out + "}"
}

/// Draws the string around the last of the `read` sets, and gives that set's x.
pub fn string(scene: &mut Scene, case: &Tuple, read: usize, is_reading: bool) -> f32 {
    let width = |index: usize| typeset::width(&written(case.set(index)), LETTER, true) + 9.0;
    let (room, count, cursor) = (scene.width - 2.0 * MARGIN - 36.0, case.sets.len(), read.saturating_sub(1));
    let (mut view, mut used) = (cursor..cursor + 1, width(cursor));
    while view.start > 0 && used + width(view.start - 1) <= room {
        view.start -= 1;
        used += width(view.start);
    }
    while view.end < count && used + width(view.end) <= room {
        used += width(view.end);
        view.end += 1;
    }
    let (mut x, mut cursor_x) = ((scene.width - used) / 2.0, 0.0);
    scene.layer("string");
    scene.rect(MARGIN - 4.0, STRING - 15.0, scene.width - 2.0 * MARGIN + 8.0, 30.0, 9.0, Role::Panel);
    scene.text(x + 2.0, STRING, &if view.start > 0 { "…" } else { "{" }, LETTER, Role::Muted).mono().end();
    scene
        .text(x + used - 2.0, STRING, &if view.end < count { "…" } else { "}" }, LETTER, Role::Muted)
        .mono()
        .start();
    for index in view.clone() {
        let (width, is_cursor) = (width(index), is_reading && index == cursor);
        if index == cursor {
            cursor_x = x + width / 2.0;
        }
        scene.group("written", index as u64, x + width / 2.0, STRING);
        Tone::Look
            .outline(scene.rect(3.0 - width / 2.0, -11.0, width - 6.0, 22.0, 6.0, Role::LookSoft))
            .alpha(f32::from(is_cursor));
        scene
            .text(
                0.0,
                0.0,
                &written(case.set(index)),
                LETTER,
                if index < read && !is_cursor { Role::Muted } else { Role::Ink },
            )
            .mono();
        if index + 1 < view.end {
            scene.text(width / 2.0, 0.0, &",", LETTER, Role::Muted).mono();
        }
        x += width;
    }
    cursor_x
}

pub fn outro(answer: &[u32]) -> Message {
    say!(
        "Every number has its place. The tuple is {0}.",
        "모든 수의 자리를 찾았습니다. 튜플은 {0}입니다.",
        Arg::numbers(answer).brief()
    )
}

pub fn answer_variable(answer: &[u32]) -> Variable {
    ("answer", list_text(answer.len(), &|at| answer[at].into()))
}
