//! The picture that the sliding-window approaches share: a window, and the one thing that a step does in it.

use std::ops::Range;

use super::{
    super::{
        ending::{draw_ending, draw_opening},
        picture::View,
    },
    SlidingWindow,
};
use crate::contract::prelude::*;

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
    pub fn draw(&self, scene: &mut Scene, focus: Focus) -> View<'_> {
        let window = self.span(focus == Focus::Answer);
        match focus {
            _ if self.opened == 0 => draw_opening(&self.river, scene, true),
            Focus::Window(lit) => {
                let view = self.draw_stones(scene, lit, &window, 0);
                self.ask(scene, &view);
                view
            }
            Focus::Carrying(index) => self.draw_carrying(scene, index, window),
            Focus::Scanning => self.draw_carrying(scene, self.index(), window.start..self.index() + 1),
            Focus::Sinking => {
                let (view, largest) = (self.draw_sinking(scene), self.largest());
                let words = match largest {
                    0 => Text("Sunk from the start", "처음부터 잠겨 있음"),
                    _ => Text(
                        "Sunk after {largest:friend|friends}: too far to jump",
                        "{largest}명이 지나면 잠겨서 못 넘음",
                    ),
                };
                view.bracket(scene, &window, &fill!(words, largest), Tone::Chosen);
                view
            }
            Focus::Answer => {
                let view = draw_ending(&self.river, scene, self.best().unwrap_or(0), window.clone());
                view.measure(scene, &window);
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
        self.draw_best(scene);
        view
    }

    fn draw_carrying(&self, scene: &mut Scene, lit: usize, known: Range<usize>) -> View<'_> {
        let (view, largest) = (self.draw_stones(scene, Some((lit, Tone::Chosen)), &known, 0), self.largest());
        if largest > 0 {
            view.friend(scene, largest.into(), view.on_stone(self.top.unwrap_or(lit), largest));
        }
        self.ask(scene, &view);
        view
    }

    /// The bracket under the window, with the question that its steps answer.
    fn ask(&self, scene: &mut Scene, view: &View) {
        let these = self.river.these();
        let words = say!("How many can pass {these}?", "{these}은 몇 명이 지나갈까?", these);
        view.bracket(scene, &self.span(false), &words, Tone::Chosen);
    }

    /// The window under water, with its largest stone lit.
    pub fn draw_sinking(&self, scene: &mut Scene) -> View<'_> {
        let lit = self.top.map(|top| (top, Tone::Chosen));
        self.draw_stones(scene, lit, &self.span(false), self.largest())
    }

    pub fn draw_best(&self, scene: &mut Scene) {
        if let Some(best) = self.best() {
            scene.score(
                true,
                Text("Answer so far", "지금까지의 답"),
                &say!("{best}", "{best}명", best),
                false,
            );
        }
    }
}
