//! The picture that the sliding-window approaches share: a window, and the one thing that a step does in it.

use super::{
    super::{
        ending::{draw_ending, draw_opening},
        picture::View,
    },
    SlidingWindow,
};
use crate::{contract::prelude::*, scene::kit::Cell};

/// What there is to see at a step.
#[derive(Clone, Copy, PartialEq)]
pub enum Focus {
    Window,
    Stone(usize, Tone),
    /// The water covers the window's largest stone.
    Sinking,
    Answer,
}

impl SlidingWindow {
    /// Draws all but the notes.
    pub fn draw(&self, scene: &mut Scene, focus: Focus) -> View<'_> {
        if focus == Focus::Answer {
            return draw_ending(&self.river, scene, self.best().unwrap_or(0), self.span(true));
        }
        let view = if self.opened == 0 {
            draw_opening(&self.river, scene, true)
        } else {
            self.draw_open(scene, focus)
        };
        let limit = self.best().map_or(say!("?", "?"), |best| say!("at most {best}", "{best}명 이하", best));
        scene.badge(true, Text("Can cross", "건널 인원"), &limit, Tone::Chosen);
        view
    }

    fn draw_open(&self, scene: &mut Scene, focus: Focus) -> View<'_> {
        let (window, top) = (self.span(false), self.top.unwrap_or(self.start()));
        let lit = match focus {
            Focus::Stone(index, tone) => Some((index, tone)),
            Focus::Sinking => Some((top, Tone::Chosen)),
            _ => None,
        };
        let cursor = lit.map_or(window.start, |lit| lit.0);
        let mut view = self.river.stage(scene, &[cursor, top, window.start, window.end - 1], true);
        view.pool = Some((window.clone(), if focus == Focus::Sinking { self.largest() } else { 0 }));
        view.stones(scene, 0, &|index| {
            let tone = match lit {
                Some((at, tone)) if at == index => tone,
                _ if window.contains(&index) => Tone::Plain,
                _ => Tone::Faint,
            };
            (self.river.stone(index), tone)
        });
        if let Focus::Stone(index, tone) = focus {
            let (x, y) = view.on_stone(index, self.river.stone(index));
            scene.group("cursor", 0, x, y - 6.0);
            scene.pointer(0.0, 0.0, 7.0, tone.strong());
        }
        let words = Text("Window: no way over once its largest sinks", "구간: 최댓값까지 잠기면 못 건넘");
        view.bracket(scene, &window, &words, Tone::Chosen);
        view
    }

    /// The row of each window's largest stone, up to the open window.
    pub fn draw_tops(&self, scene: &mut Scene, view: &View, focus: Focus) {
        let (open, weakest) = (self.start(), self.weakest.unwrap_or(0));
        let focuses = if focus == Focus::Answer { [weakest, open] } else { [open, weakest] };
        let axis = view.note_room(scene, self.tops.len()).fold(self.opened.max(1), &focuses);
        let heading = Text(
            "Friends each window lasts: the fewest is the answer",
            "구간마다 버티는 인원: 가장 작은 값이 정답",
        );
        let Some(row) = view.notes(scene, "largest", &axis, &heading) else { return };
        row.draw(scene, &|start| {
            let tone = match focus {
                _ if start >= self.judged => return Cell::VACANT,
                Focus::Answer if start == weakest => Tone::Done,
                Focus::Sinking if start == open => Tone::Chosen,
                _ if start == weakest => Tone::Plain,
                _ => Tone::Faint,
            };
            let top = self.tops[start] as usize;
            Cell::item(self.river.stone(top), tone).arriving(view.note_origin(top).filter(|_| start == open))
        });
    }

    /// The stone that a scan has just read.
    pub fn scan_focus(&self, is_higher: bool) -> Focus {
        Focus::Stone(self.index(), if is_higher { Tone::Chosen } else { Tone::Look })
    }
}
