//! The pictures of the first half: the input, and then one id against one pattern, letter by letter.

use std::ops::Range;

use super::{
    candidates::{brief, pattern_name, word},
    matching::{IdComparison, Matching, users},
};
use crate::{
    contract::prelude::*,
    scene::{
        TOP_ROW,
        kit::{Cell, Room, Row},
    },
};

impl Matching {
    /// The patterns beside the ids.
    pub fn draw_input(&self, scene: &mut Scene) {
        let (case, width) = (&self.case, self.word_pitch() + 24.0);
        let room = Room::new(TOP_ROW + 26.0, scene.height - TOP_ROW - 42.0, 28.0..=44.0).packed();
        let longest = room.page(case.ids.len().max(case.patterns.len()), 0);
        let columns = [
            (Text("Banned patterns", "불량 사용자 패턴"), &case.patterns, -1.0),
            (Text("User ids", "아이디"), &case.ids, 1.0),
        ];
        for (title, words, side) in columns {
            let cell = if side < 0.0 { Cell::item } else { Cell::member };
            let x = scene.width / 2.0 + side * (width / 2.0 + 24.0);
            scene.layer(title.0);
            scene.text(x, TOP_ROW + 14.0, &title, 12.5, Role::Muted);
            if words.len() > longest.view().end {
                scene.dots(x, longest.end() + 6.0);
            }
            for at in longest.items().filter(|&at| at < words.len()) {
                let (y, size) = (longest.at(at), (width, (longest.pitch - 6.0).min(28.0)));
                let key = format!("{} word", title.0);
                cell(brief(&words[at]), Tone::Plain).spelled().place(scene, (&key, at as u64), (x, y), size);
                scene.text(-width / 2.0 - 6.0, 0.0, &(at + 1), 10.0, Role::Muted).end();
            }
        }
    }

    /// The pattern over the id. Only what decides has a colour.
    pub fn draw_comparison(&self, scene: &mut Scene) {
        let [pattern, id] = [&self.case.patterns[self.row], &self.case.ids[self.user]]
            .map(|word| word.chars().collect::<Vec<_>>());
        let (length, verdict) = (pattern.len().max(id.len()), self.verdict());
        let wrong = match verdict {
            IdComparison::Fits => 0..0,
            IdComparison::Lengths(has, wanted) => has.min(wanted)..length,
            IdComparison::Letter(at) => at..at + 1,
        };
        let (top, height, apart) = if scene.is_compact() { (79.0, 30.0, 18.0) } else { (90.0, 44.0, 26.0) };
        let places = Room::new(20.0, scene.width - 40.0, 26.0..=height + 2.0).page(length, wrong.start);
        let above = places.row("pattern letters", top, height);
        let below = places.row("id letters", top + height + apart, height);
        draw_letters(scene, &above, &pattern, &wrong, Tone::Plain);
        draw_letters(scene, &below, &id, &wrong, if wrong.is_empty() { Tone::Done } else { Tone::Plain });

        // The letters are compared only where the lengths agree, and up to the first that differs.
        let checked = match verdict {
            IdComparison::Fits => length,
            IdComparison::Lengths(..) => 0,
            IdComparison::Letter(at) => at + 1,
        };
        for at in places.items().filter(|&at| at < checked && pattern[at] != '*') {
            let (sign, ink) = if wrong.contains(&at) { ("≠", Role::Reject) } else { ("=", Role::Muted) };
            scene.group("sign", at as u64, places.at(at), above.y.midpoint(below.y));
            scene.text(0.0, 0.0, &sign, 16.0, ink);
        }
        let (place, patterns) = (Ordinal(self.row), self.table.len());
        let title = say!("{place} pattern of {patterns}", "{patterns}개 중 {place} 패턴", place, patterns);
        scene.title("pattern title", above.top() - 13.0, &title);
        let (place, ids) = (Ordinal(self.user), self.case.ids.len());
        let title = say!("{place} id of {ids}", "{ids}개 중 {place} 아이디", place, ids);
        scene.title("id title", below.bottom() + 13.0, &title);
        self.draw_found(scene, wrong.is_empty().then_some((scene.width / 2.0, below.y)));
    }

    /// This pattern's candidates so far. One that has just joined them flies in from `origin`.
    fn draw_found(&self, scene: &mut Scene, origin: Option<(f32, f32)>) {
        let found: Vec<usize> = users(self.candidates(self.row)).collect();
        let (y, pitch) = (scene.height - if scene.is_compact() { 18.0 } else { 48.0 }, self.word_pitch());
        let row = Room::new(20.0, scene.width - 40.0, pitch..=pitch + 24.0)
            .page(found.len().max(1), found.len().saturating_sub(1))
            .row(&format!("found for {}", self.row), y, if scene.is_compact() { 24.0 } else { 28.0 });
        let title =
            say!("{name}: candidates so far", "지금까지 찾은 {name}의 후보", name = pattern_name(self.row));
        scene.title("found title", row.top() - 13.0, &title);
        row.draw(scene, &|at| match found.get(at) {
            Some(&user) => {
                word(brief(&self.case.ids[user]), Tone::Plain).faded(user != self.user).arriving(origin)
            }
            None => Cell::VACANT,
        });
    }
}

fn draw_letters(scene: &mut Scene, row: &Row, letters: &[char], wrong: &Range<usize>, tone: Tone) {
    row.draw(scene, &|at| match letters.get(at) {
        Some(letter) => Cell::item(letter, if wrong.contains(&at) { Tone::Reject } else { tone }).spelled(),
        None => Cell::VACANT,
    });
}
