//! The picture of the first half, a table of which ids fit which pattern, and the parts that the rest share.

use std::ops::Range;

use super::matching::{Grid, IdComparison, abridge, has};
use crate::{
    contract::prelude::*,
    scene::{
        fold::follow,
        overview::{OVERVIEW_HEIGHT, Overview},
        typeset,
    },
};

pub const SETS: Text = Text("Different lists", "서로 다른 목록");
const HEADER: f32 = 56.0;
const TOP: f32 = 70.0;
/// What the comparison of letters takes from the bottom of the picture.
const LETTERS: f32 = 94.0;
/// With more patterns than this, a strip shows how the work is spread over them.
const FEW_PATTERNS: usize = 4;

/// An id or a pattern around the group's origin.
pub fn word(scene: &mut Scene, word: &str, (width, height): (f32, f32), tone: Tone) {
    tone.outline(scene.rect(-width / 2.0, -height / 2.0, width, height, 7.0, tone.soft()));
    scene
        .text(0.0, 0.0, &abridge(word, 10), (height * 0.55).clamp(11.0, 14.0), tone.ink())
        .mono()
        .bold()
        .fit(width - 5.0);
}

impl Grid {
    /// How wide a [`word`] must be for any of the ids and patterns.
    pub fn word_width(&self) -> f32 {
        let words = self.case.ids.iter().chain(&self.case.patterns);
        words.map(|word| typeset::width(&abridge(word, 10), 10.5, true) + 8.0).fold(36.0, f32::max).min(88.0)
    }

    /// Draws the strip of the work done for each pattern, where it is wanted, and gives the y above it.
    pub fn draw_overview(&self, scene: &mut Scene, tries: &[u32], span: Range<usize>) -> f32 {
        let count = self.table.len();
        if count <= FEW_PATTERNS || scene.is_low() {
            return scene.height;
        }
        scene.draw_overview(&Overview {
            name: &say!("Patterns 1 to {count}", "1~{count}번째 패턴", count),
            count,
            // Kept low, so that the work stands out above it.
            shape: &|row| 0.4 * self.table[row].count_ones() as f32 / self.case.ids.len() as f32,
            work: &|rows| tries[rows.start].into(),
            work_name: Text("up to {peak:try|tries} for one", "패턴 하나에 최대 {peak}번 시도"),
            span,
            cursor: self.row,
        });
        scene.height - if scene.is_compact() { OVERVIEW_HEIGHT / 2.0 } else { OVERVIEW_HEIGHT }
    }

    pub fn draw_matching(&self, scene: &mut Scene) {
        scene.layer("stage");
        let title = Text("A list takes one candidate per pattern", "패턴마다 후보를 하나씩 고르면 목록 완성");
        scene.text(scene.width / 2.0, 22.0, &title, 13.0, Role::Ink).bold();
        self.draw_table(scene);
        self.draw_letters(scene);
    }

    fn draw_table(&self, scene: &mut Scene) {
        let (ids, patterns) = (&self.case.ids, &self.case.patterns);
        let (room, tall_room) = (scene.width - 2.0 * MARGIN, scene.height - LETTERS - TOP);
        let wide = (room / (patterns.len() + 1) as f32).min(100.0).max(self.word_width() + 4.0);
        let columns = follow(self.row, patterns.len(), ((room + 0.5) / wide) as usize - 1);
        let rows = follow(self.user, ids.len(), (tall_room / 21.0) as usize);
        let (tall, width) = ((tall_room / rows.len() as f32).min(36.0), wide * (columns.len() + 1) as f32);
        let left = (scene.width - width) / 2.0;
        let x = |row: usize| left + wide * ((row - columns.start) as f32 + 1.5);
        let y = |user: usize| TOP + tall * ((user - rows.start) as f32 + 0.5);
        let is_comparing = self.compared > 0;

        scene.group("corner", 0, left + wide / 2.0, HEADER);
        scene.text(0.0, -8.0, &Text("Patterns →", "패턴 →"), 10.0, Role::Muted);
        scene.text(0.0, 5.0, &Text("Ids ↓", "아이디 ↓"), 10.0, Role::Muted);
        for row in columns.clone() {
            scene.group("pattern", row as u64, x(row), HEADER - 2.0);
            let tone = if is_comparing && row == self.row { Tone::Look } else { Tone::Plain };
            word(scene, &patterns[row], (wide - 4.0, 24.0), tone);
        }
        for user in rows.clone() {
            scene.group("id", user as u64, left, y(user));
            let fill = if is_comparing && user == self.user { Role::LookSoft } else { Role::Panel };
            scene.rect(0.0, 1.0 - tall / 2.0, width, tall - 2.0, 7.0, fill).alpha(0.7);
            scene
                .text(wide / 2.0, 0.0, &abridge(&ids[user], 10), 13.0, Role::Ink)
                .mono()
                .bold()
                .fit(wide - 6.0);
            for row in columns.clone().filter(|row| row * ids.len() + user < self.compared) {
                let radius = (tall / 2.0 - 3.0).min(12.0);
                scene.group("cell", (row * ids.len() + user) as u64, x(row), y(user));
                if has(self.table[row], user) {
                    scene.circle(0.0, 0.0, radius, Role::DoneSoft).stroke(Role::Done, 1.4);
                    scene.tick(0.0, 0.0, radius * 0.45, Role::Done);
                } else {
                    let is_current = (row, user) == (self.row, self.user);
                    scene.cross(0.0, 0.0, 3.5, if is_current { Role::Reject } else { Role::StoneEdge });
                }
            }
        }
        if is_comparing {
            scene.group("cursor", 0, x(self.row), y(self.user));
            Tone::Look.outline(scene.rect(-19.0, -tall / 2.0, 38.0, tall, 8.0, Role::None));
        }
    }

    /// The pattern over the id, letter by letter, up to the letter that decides. Step 0 shows the pattern alone.
    fn draw_letters(&self, scene: &mut Scene) {
        let [pattern, id] = [&self.case.patterns[self.row], &self.case.ids[self.user]]
            .map(|word| word.chars().collect::<Vec<_>>());
        let star = pattern.iter().position(|&letter| letter == '*');
        let verdict = (self.compared > 0).then(|| self.verdict());
        let (focus, remark, tone) = match verdict {
            None => (star, say!("A * hides any one letter", "*는 아무 글자나 딱 하나"), Tone::Plain),
            Some(IdComparison::Fits) => (None, say!("✓ Every letter fits", "✓ 모든 글자가 맞음"), Tone::Done),
            Some(IdComparison::Lengths(has, wanted)) => (
                Some(has.min(wanted)),
                say!("Length {wanted} ≠ {has}", "길이 {wanted} ≠ {has}", wanted, has),
                Tone::Reject,
            ),
            Some(IdComparison::Letters(at, letter, wanted)) => (
                Some(at),
                say!(
                    "{wanted} ≠ {letter}",
                    "{wanted} ≠ {letter}",
                    wanted = wanted.to_string(),
                    letter = letter.to_string()
                ),
                Tone::Reject,
            ),
        };
        let mut lines = vec![(Text("Pattern", "패턴"), &pattern)];
        lines.extend(verdict.map(|_| (Text("Id", "아이디"), &id)));
        let (length, room) =
            (lines.iter().map(|line| line.1.len()).max().unwrap_or(1), scene.width - 2.0 * MARGIN - 52.0);
        let view = follow(focus.unwrap_or(0), length, (room / 16.0) as usize);
        let pitch = (room / view.len() as f32).min(30.0);
        let left = (scene.width + 46.0 - pitch * view.len() as f32) / 2.0;
        let x = |at: usize| pitch * ((at - view.start) as f32 + 0.5);
        let mut y = scene.height - LETTERS - 8.0;
        for (line, (name, letters)) in lines.into_iter().enumerate() {
            y += 29.0;
            scene.group("letters", line as u64, left, y);
            scene.text(-6.0, 0.0, &name, 11.0, Role::Muted).end();
            for at in view.clone() {
                let tone = match verdict {
                    Some(IdComparison::Lengths(has, wanted)) if at >= has.min(wanted) => Tone::Reject,
                    Some(IdComparison::Letters(clash, ..)) if at == clash => Tone::Reject,
                    Some(IdComparison::Letters(clash, ..)) if at < clash => Tone::Done,
                    Some(IdComparison::Fits) => Tone::Done,
                    _ => Tone::Plain,
                };
                let letter = letters.get(at).map_or(String::new(), char::to_string);
                let fill = if letter.is_empty() { Role::None } else { tone.soft() };
                tone.outline(scene.rect(x(at) - pitch / 2.0 + 1.0, -13.0, pitch - 2.0, 26.0, 6.0, fill));
                scene.text(x(at), 0.0, &letter, 15.0, Role::Ink).mono().bold().fit(pitch - 2.0);
            }
        }
        let (middle, tip) = focus.map_or((scene.width / 2.0 + 23.0, y + 29.0), |at| (left + x(at), y + 13.0));
        scene.callout((middle, y + 29.0), tip, &remark, tone);
    }
}
