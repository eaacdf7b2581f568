//! The picture that the sliding-window approaches share: a window, and the one thing that a step does in it.

use std::ops::Range;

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
    /// Nothing is known of the window yet, but one stone may be lit.
    Window(Option<(usize, Tone)>),
    /// The last friend whom the largest stone so far carries stands on it, and this stone is lit.
    Carrying(usize),
    /// The same, in a scan that has not read the stones after the cursor.
    Scanning,
    /// The water covers the window's largest stone.
    Sinking,
    Answer,
}

impl SlidingWindow {
    /// Draws all but the notes.
    pub fn draw(&self, scene: &mut Scene, focus: Focus) -> View<'_> {
        let window = self.span(focus == Focus::Answer);
        match focus {
            _ if self.opened == 0 => draw_opening(&self.river, scene, true),
            Focus::Window(lit) => {
                let view = self.draw_stones(scene, lit, &window, 0);
                let words =
                    say!("How many can pass {these}?", "{these}은 몇 명까지?", these = self.river.these());
                view.bracket(scene, &window, &words, Tone::Chosen);
                view
            }
            Focus::Carrying(index) => self.draw_carrying(scene, index, window),
            Focus::Scanning => self.draw_carrying(scene, self.index(), window.start..self.index() + 1),
            Focus::Sinking => self.draw_sinking(scene),
            Focus::Answer => {
                let view = draw_ending(&self.river, scene, self.best().unwrap_or(0), window.clone());
                view.bare_bracket(scene, &window, Tone::Done);
                view
            }
        }
    }

    /// The river with all but the `known` stones faded, and those in the water after `crossed` friends.
    fn draw_stones(
        &self,
        scene: &mut Scene,
        lit: Option<(usize, Tone)>,
        known: &Range<usize>,
        crossed: u32,
    ) -> View<'_> {
        let (window, top) = (self.span(false), self.top.unwrap_or(self.start()));
        let cursor = lit.map_or(window.start, |lit| lit.0);
        let mut view = self.river.stage(scene, &[cursor, top, window.start, window.end - 1], true);
        view.pool = Some((known.clone(), crossed));
        view.stones(scene, 0, &|index| {
            let tone = match lit {
                Some((at, tone)) if at == index => tone,
                _ if known.contains(&index) => Tone::Plain,
                _ => Tone::Faint,
            };
            (self.river.stone(index), tone)
        });
        view
    }

    fn draw_carrying(&self, scene: &mut Scene, lit: usize, known: Range<usize>) -> View<'_> {
        let (window, largest) = (self.span(false), self.largest());
        // The water shows which stones sink before the largest, so one alone needs none.
        let crossed = if known.len() > 1 { largest.saturating_sub(1) } else { 0 };
        let view = self.draw_stones(scene, Some((lit, Tone::Chosen)), &known, crossed);
        if largest > 0 {
            view.friend(scene, largest.into(), view.on_stone(self.top.unwrap_or(lit), largest));
        }
        let words = match known == window {
            true => Text("{largest:friend|friends} can pass {these}", "{these}은 {largest}명까지"),
            false => Text("At least {largest} can pass {these}", "{these}은 적어도 {largest}명"),
        };
        view.bracket(scene, &window, &fill!(words, largest, these = self.river.these()), Tone::Chosen);
        view
    }

    fn draw_sinking(&self, scene: &mut Scene) -> View<'_> {
        let window = self.span(false);
        let view = self.draw_stones(scene, None, &window, self.largest());
        let (left, right) = view.row.axis.edges(window.start..=window.end - 1);
        scene.group("blocked", 0, (left + right) / 2.0, view.flood(self.largest()) - 13.0);
        scene.cross(0.0, 0.0, 5.0, Role::Reject);
        view.bare_bracket(scene, &window, Tone::Chosen);
        let limit = say!("{best:friend|friends}", "최대 {best}명", best = self.best().unwrap_or(0));
        scene.badge(true, Text("Limit", "답은"), &limit, Tone::Chosen);
        view
    }

    /// The row of each window's largest stone, at a verdict and at the end. Each lies under its window's bracket.
    pub fn draw_tops(&self, scene: &mut Scene, view: &View, focus: Focus) {
        let (open, weakest) = (self.start(), self.weakest.unwrap_or(0));
        let (focuses, lit) = match focus {
            Focus::Sinking => ([open, weakest], Tone::Chosen),
            Focus::Answer => ([weakest, open], Tone::Done),
            _ => return,
        };
        let axis = view.note_room(scene, self.tops.len()).fold(self.judged, &focuses);
        let name =
            say!("How many can pass each {k}", "{k}마다 지나갈 수 있는 인원", k = self.river.k_in_words());
        let Some(row) = view.notes(scene, "largest", &axis, (axis.at(focuses[0]), 28.0), &name) else {
            return;
        };
        row.draw(scene, &|start| {
            let tone = match start {
                _ if start == focuses[0] => lit,
                _ if start == weakest => Tone::Plain,
                _ => Tone::Faint,
            };
            let top = self.tops[start] as usize;
            let origin = view.note_origin(top).filter(|_| start == open && focus == Focus::Sinking);
            Cell::item(self.river.stone(top), tone).faded(tone == Tone::Faint).arriving(origin)
        });
    }
}
