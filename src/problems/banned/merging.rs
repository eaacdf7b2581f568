//! One level of `masks`: the sets so far, the sets that they grow into, and an arrow for each id added.

use std::ops::Range;

use super::{
    matching::{Grid, abridge, has, users},
    picture::word,
};
use crate::{
    contract::prelude::*,
    scene::{fold::follow, typeset},
};

const CANDIDATES: f32 = 53.0;
const HEADINGS: f32 = 79.0;
const TOP: f32 = 90.0;
const LOWEST_ROW: f32 = 33.0;
/// What the bits take from the bottom of the picture. More ids than `MOST_BITS` would not fit there by name.
const BITS: f32 = 40.0;
const MOST_BITS: usize = 8;

/// What came of adding the current id to the current set.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Growth {
    Used,
    New,
    Merged,
}

pub struct Level<'a> {
    pub grid: &'a Grid,
    pub masks: &'a [u32],
    pub grown: &'a [u32],
    /// The set that is being grown.
    pub at: usize,
    /// There is none as a level begins, and at the last step.
    pub outcome: Option<Growth>,
    pub is_done: bool,
}

/// Where the two columns of cards stand.
struct CardLayout {
    left: f32,
    right: f32,
    card: (f32, f32),
    /// The height that the cards share.
    room: f32,
    /// How many cards each column will hold by the level's end, so that none moves as others come.
    sources: usize,
    targets: usize,
}

impl CardLayout {
    fn y(&self, slot: usize, count: usize) -> f32 {
        let pitch = (self.room / count as f32).min(64.0);
        TOP + self.room / 2.0 + pitch * (slot as f32 + 0.5 - count as f32 / 2.0)
    }

    fn source(&self, slot: usize) -> (f32, f32) {
        (self.left, self.y(slot, self.sources))
    }

    fn target(&self, slot: usize) -> (f32, f32) {
        (self.right, self.y(slot, self.targets))
    }
}

impl Level<'_> {
    fn bigger(&self) -> u32 {
        self.masks.get(self.at).unwrap_or(&0) | 1 << self.grid.user
    }

    /// The id by which set `from` has grown into `bigger`, if it has yet.
    fn added(&self, from: usize, bigger: u32) -> Option<usize> {
        let extra = bigger ^ self.masks[from];
        let user = extra.trailing_zeros() as usize;
        let is_tried = (from, user) <= (self.at, self.grid.user);
        (extra.is_power_of_two() && has(self.grid.table[self.grid.row], user) && is_tried).then_some(user)
    }

    /// The set that first grew into the one that has just been reached.
    fn first_source(&self) -> usize {
        (0..self.at).find(|&from| self.added(from, self.bigger()).is_some()).unwrap_or(self.at)
    }

    /// How many sets this level ends with, counted no further than `most`.
    fn final_count(&self, most: usize) -> usize {
        let fits = self.grid.table[self.grid.row];
        let mut distinct = Vec::new();
        for bigger in self.masks.iter().flat_map(|mask| users(fits & !mask).map(move |user| mask | 1 << user))
        {
            if distinct.len() == most {
                break;
            }
            if !distinct.contains(&bigger) {
                distinct.push(bigger);
            }
        }
        distinct.len()
    }

    pub fn draw(&self, scene: &mut Scene, tries: &[u32]) {
        let (grid, row) = (self.grid, self.grid.row);
        let mut bottom = grid.draw_overview(scene, tries, row..row + 1);
        if bottom == scene.height && !scene.is_compact() && grid.case.ids.len() <= MOST_BITS {
            bottom -= BITS;
            if self.outcome.is_some() {
                self.draw_bits(scene, bottom + 12.0);
            }
        }
        let room = scene.width - 2.0 * MARGIN;
        let gap = (room * 0.2).min(120.0);
        let width = ((room - gap) / 2.0).min(230.0);
        let slots = ((bottom - TOP) / LOWEST_ROW) as usize;
        let (sources, targets) = (self.masks.len().min(slots), self.final_count(slots));
        let height = ((bottom - TOP) / sources.max(targets).max(1) as f32 - 4.0).min(40.0);
        let left = (scene.width - gap - width) / 2.0;
        let layout = CardLayout {
            left,
            right: scene.width - left,
            card: (width, height),
            room: bottom - TOP,
            sources,
            targets,
        };

        let is_reached = matches!(self.outcome, Some(Growth::New | Growth::Merged));
        let target = self.grown.iter().position(|&mask| mask == self.bigger()).filter(|_| is_reached);
        let newest = if self.is_done { 0 } else { self.grown.len().saturating_sub(1) };
        let targets = follow(target.unwrap_or(newest), self.grown.len(), slots);
        let mut sources: Vec<usize> =
            follow(if self.is_done { 0 } else { self.at }, self.masks.len(), slots).collect();
        if self.outcome == Some(Growth::Merged) && !sources.contains(&self.first_source()) {
            // Both sets that merge must be in view.
            sources.retain(|&from| from <= self.at);
            sources.drain(..(sources.len() + 1).saturating_sub(slots));
            sources.insert(0, self.first_source());
        }

        self.draw_headings(scene, &layout);
        self.draw_arrows(scene, &layout, &sources, targets.clone(), target);
        for (slot, &from) in sources.iter().enumerate() {
            let is_merging = self.outcome == Some(Growth::Merged) && from == self.first_source();
            let tone = match () {
                () if self.outcome.is_some() && from == self.at => Tone::Look,
                () if self.is_done || (from < self.at && !is_merging) => Tone::Faint,
                () => Tone::Plain,
            };
            self.draw_card(scene, &layout, self.masks[from], layout.source(slot), tone);
        }
        for (slot, to) in targets.enumerate() {
            let tone = if Some(to) == target { Tone::Chosen } else { Tone::Done };
            self.draw_card(scene, &layout, self.grown[to], layout.target(slot), tone);
        }
        if self.outcome.is_none() && self.grown.is_empty() {
            let text = match self.is_done {
                true => Text("No list is left", "남은 목록 없음"),
                false => Text("each + one that fits", "목록마다 후보 하나 추가"),
            };
            scene.group("waiting", 0, layout.right, layout.y(0, 1));
            scene.cell(None, width, 36.0, Tone::Plain);
            scene.text(0.0, 0.0, &text, 11.0, Role::Muted).fit(width - 4.0);
            scene.arrow(
                (6.0 - gap - width / 2.0, 0.0),
                (-width / 2.0 - 20.0, 0.0),
                (-width / 2.0 - 6.0, 0.0),
                Role::StoneEdge,
                1.5,
            );
        }
        if self.outcome == Some(Growth::Used) {
            let (_, y) = layout.source(sources.iter().position(|&from| from == self.at).unwrap_or(0));
            scene.group("refused", 0, scene.width / 2.0, y);
            scene
                .rect(2.0 - gap / 2.0, -15.0, gap - 4.0, 30.0, 8.0, Role::RejectSoft)
                .stroke(Role::Reject, 1.2);
            scene.text(0.0, -6.5, &self.plus(grid.user), 10.5, Role::Ink).mono().fit(gap - 8.0);
            scene.text(0.0, 6.5, &Text("✕ has it", "✕ 이미 씀"), 10.0, Role::Reject).bold();
        }
    }

    fn plus(&self, user: usize) -> String {
        format!("+{}", abridge(&self.grid.case.ids[user], 10))
    }

    /// The pattern with the ids that fit it, and the names of the two columns.
    fn draw_headings(&self, scene: &mut Scene, layout: &CardLayout) {
        let (grid, row) = (self.grid, self.grid.row);
        let (fitting, width): (Vec<usize>, f32) = (users(grid.table[row]).collect(), grid.word_width() + 4.0);
        let current = fitting.iter().position(|&user| user == grid.user).filter(|_| self.outcome.is_some());
        let room = scene.width - 2.0 * MARGIN - width - 42.0;
        let view = follow(current.unwrap_or(0), fitting.len(), ((room - 14.0) / (width + 4.0)) as usize);
        let left = layout.left - layout.card.0 / 2.0;
        let left = left.min((scene.width - width - 42.0 - (width + 4.0) * view.len() as f32) / 2.0);
        scene.group("pattern", row as u64, left + width / 2.0, CANDIDATES);
        word(scene, &grid.case.patterns[row], (width, 22.0), Tone::Faint);
        let label = if fitting.is_empty() {
            Text("fits no id", "맞는 아이디 없음")
        } else {
            Text("fits", "후보")
        };
        scene.text(width / 2.0 + 9.0, 0.0, &label, 11.0, Role::Muted).start();
        if view.len() < fitting.len() {
            scene.dots(width / 2.0 + 48.0 + (width + 4.0) * view.len() as f32, 0.0);
        }
        for (slot, at) in view.enumerate() {
            let x = left + width * 1.5 + 42.0 + (width + 4.0) * slot as f32;
            scene.group("candidate", fitting[at] as u64, x, CANDIDATES);
            let tone = if Some(at) == current { Tone::Look } else { Tone::Plain };
            word(scene, &grid.case.ids[fitting[at]], (width, 22.0), tone);
        }
        if self.outcome == Some(Growth::Merged) {
            let text = Text("Two ways to the same list: they merge", "순서만 다른 같은 목록: 하나로 합침");
            return scene.callout((scene.width / 2.0, HEADINGS - 1.0), HEADINGS, &text, Tone::Chosen);
        }
        scene.layer("headings");
        for (x, size, count) in
            [(layout.left, row, self.masks.len()), (layout.right, row + 1, self.grown.len())]
        {
            let name = say!(
                "{count:list|lists} of {size:id|ids}",
                "아이디 {size}개짜리 목록 {count}가지",
                size,
                count
            );
            scene.text(x, HEADINGS, &name, 11.0, Role::Muted).fit(layout.card.0 + 20.0);
        }
    }

    /// The arrows into `target` are bold, and say which id they add.
    fn draw_arrows(
        &self,
        scene: &mut Scene,
        layout: &CardLayout,
        sources: &[usize],
        targets: Range<usize>,
        target: Option<usize>,
    ) {
        let (start, end) = (layout.left + layout.card.0 / 2.0, layout.right - layout.card.0 / 2.0 - 1.0);
        let mut labels = Vec::new();
        for (slot, &from) in sources.iter().enumerate() {
            for to in targets.clone() {
                let Some(user) = self.added(from, self.grown[to]) else { continue };
                let (y, goal) = (layout.source(slot).1, layout.target(to - targets.start).1);
                let (ink, width) =
                    if Some(to) == target { (Role::Chosen, 2.0) } else { (Role::StoneEdge, 1.0) };
                scene.group("arrow", u64::from(self.masks[from]) << 32 | u64::from(self.grown[to]), 0.0, 0.0);
                scene.arrow((start, y), (start + (end - start) * 0.7, y), (end, goal), ink, width);
                if Some(to) == target {
                    labels.push((from, y, self.plus(user)));
                }
            }
        }
        for (from, y, text) in labels {
            let width = (typeset::width(&text, 10.0, true) + 6.0).min(end - start - 12.0);
            scene.group("added", from as u64, start + 2.0, y);
            scene.rect(0.0, -8.0, width, 16.0, 6.0, Role::ChosenSoft);
            scene.text(width / 2.0, 0.0, &text, 10.0, Role::Ink).mono().fit(width - 2.0);
        }
    }

    /// A set by its ids, on two lines at most. The key takes it from the right column to the left.
    fn draw_card(&self, scene: &mut Scene, layout: &CardLayout, mask: u32, (x, y): (f32, f32), tone: Tone) {
        let (width, height) = layout.card;
        scene.group("card", mask.into(), x, y);
        tone.outline(scene.rect(-width / 2.0, -height / 2.0, width, height, 8.0, tone.soft()));
        if mask == 0 {
            scene.text(0.0, 0.0, &Text("No one yet", "아직 아무도 없음"), 11.0, tone.ink());
            return;
        }
        let wrap = |limit: usize| typeset::wrap(&self.grid.names(mask, limit), 11.0, width - 8.0);
        let lines = (2..=16)
            .rev()
            .map(|fives| wrap(5 * fives))
            .find(|lines| lines.len() <= 2)
            .unwrap_or_else(|| wrap(0));
        for (line, text) in lines.iter().enumerate() {
            let y = 12.0 * (line as f32 + 0.5 - lines.len() as f32 / 2.0);
            scene.text(0.0, y, text, 11.0, tone.ink()).fit(width - 6.0);
        }
    }

    /// The current set as the code holds it: a bit for each id, with the first id at the right.
    fn draw_bits(&self, scene: &mut Scene, y: f32) {
        let (ids, room) = (&self.grid.case.ids, scene.width - 2.0 * MARGIN - 44.0);
        let pitch = (room / ids.len() as f32).min(70.0);
        let left = (scene.width + 44.0 - pitch * ids.len() as f32) / 2.0;
        scene.layer("bits");
        scene.text(left - 4.0, y, &Text("As bits", "비트로"), 11.0, Role::Muted).end();
        for (slot, user) in (0..ids.len()).rev().enumerate() {
            let is_set = has(self.bigger(), user);
            scene.group("bit", user as u64, left + pitch * (slot as f32 + 0.5), y);
            scene.chip(
                &u32::from(is_set),
                pitch - 4.0,
                18.0,
                if is_set { Tone::Chosen } else { Tone::Faint },
            );
            scene
                .text(0.0, 18.0, &abridge(&ids[user], 10), 10.0, if is_set { Role::Ink } else { Role::Muted })
                .fit(pitch);
        }
    }
}
