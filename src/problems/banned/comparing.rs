//! The picture of the first half: one id against one pattern, under the candidates found so far.

use super::{
    candidates::{Candidates, brief},
    matching::{IdComparison, Matching},
};
use crate::{
    contract::prelude::*,
    scene::kit::{Cell, Room, Row},
};

/// The room at the left, for the rows' names.
const NAMES: f32 = 50.0;
const LETTER: f32 = 30.0;

impl Matching {
    pub fn draw_matching(&self, scene: &mut Scene) {
        let verdict = (self.compared > 0).then(|| self.verdict());
        // A lane of a race has room for the current pattern only.
        let (table, id_y) = match scene.is_compact() {
            true => (Candidates::current(scene, self, 68.0), scene.height - 40.0),
            false => (Candidates::above(scene, self, scene.height - 110.0), scene.height - 37.0),
        };
        let letters = (scene.width / 2.0, id_y);
        self.draw_ids(scene);
        table.draw_headings(scene);
        for pattern in table.patterns().items() {
            let is_aside = verdict.is_some() && pattern != self.row;
            let newest = if pattern == self.row { self.user } else { 0 };
            table.draw_row(scene, (pattern, newest), is_aside, &|user, id| match (pattern, user)
                == (self.row, self.user)
            {
                true => Cell::member(id, Tone::Done).arriving(Some(letters)),
                false => Cell::member(id, Tone::Plain).faded(is_aside),
            });
        }
        match verdict {
            Some(verdict) => self.draw_letters(scene, verdict, id_y),
            None => {
                scene.layer("rule");
                let rule = Text("Each * hides exactly one letter", "* 하나는 딱 한 글자를 가립니다");
                scene.text(scene.width / 2.0, id_y - LETTER / 2.0, &rule, 13.0, Role::Muted);
            }
        }
    }

    /// Every id, in the top row.
    fn draw_ids(&self, scene: &mut Scene) {
        let (ids, pitch) = (&self.case.ids, self.word_pitch() - 4.0);
        let row = named_room(scene, ids.len(), pitch, pitch + 24.0)
            .page(ids.len(), self.user)
            .row("ids", 22.0, 23.0);
        name(scene, &row, Text("Ids", "아이디"));
        row.draw(scene, &|user| {
            Cell::member(brief(&ids[user]), Tone::Plain).faded(self.compared > 0 && user != self.user)
        });
    }

    /// The pattern over the id, letter by letter. Only what decides has a colour.
    fn draw_letters(&self, scene: &mut Scene, verdict: IdComparison, id_y: f32) {
        let [pattern, id] = [&self.case.patterns[self.row], &self.case.ids[self.user]]
            .map(|word| word.chars().collect::<Vec<_>>());
        let length = pattern.len().max(id.len());
        let wrong = match verdict {
            IdComparison::Fits => 0..0,
            IdComparison::Lengths(has, wanted) => has.min(wanted)..length,
            IdComparison::Letters(at, _) => at..at + 1,
        };
        let places = named_room(scene, length, 22.0, LETTER + 4.0).page(length, wrong.start);
        let lines = [
            (Text("Pattern", "패턴"), pattern, id_y - LETTER - 4.0, Tone::Plain),
            (Text("Id", "아이디"), id, id_y, if wrong.is_empty() { Tone::Done } else { Tone::Plain }),
        ];
        for (title, letters, y, tone) in lines {
            let row = places.row(title.0, y, LETTER);
            name(scene, &row, title);
            row.draw(scene, &|at| match letters.get(at) {
                Some(letter) => Cell::item(letter, if wrong.contains(&at) { Tone::Reject } else { tone }),
                None => Cell::VACANT,
            });
        }
    }
}

/// The room for `count` items beside their name. A row too long for it has dots at both ends.
fn named_room(scene: &Scene, count: usize, narrowest: f32, widest: f32) -> Room {
    let inset = |by: f32| Room::new(NAMES + by, scene.width - NAMES - 8.0 - 2.0 * by, narrowest..=widest);
    inset(if count <= inset(0.0).capacity() { 0.0 } else { 12.0 })
}

fn name(scene: &mut Scene, row: &Row, name: Text) {
    row.name(scene, &name, row.axis.start() - 2.0);
}
