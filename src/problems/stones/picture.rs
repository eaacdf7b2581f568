//! The river that every approach draws on.

use std::rc::Rc;

use super::input::Stones;
use crate::{
    scene::{Role, Scene, Tone, fold::Folded, typeset, widgets::MARGIN},
    text::{Text, grouped},
};

const SKY: f32 = 42.0;
pub const WATER: f32 = 212.0;
pub const BED: f32 = 244.0;
pub const BANK_TOP: f32 = 198.0;
const BANK: f32 = 23.0;
const TALLEST: f32 = 114.0;
/// The middle of the row under the river, where each approach keeps its own notes.
pub const NOTES: f32 = 298.0;

#[derive(Clone)]
pub struct River {
    pub case: Rc<Stones>,
    pub tallest: u32,
}

/// The river at one width, around the stones that matter now.
pub struct View<'a> {
    river: &'a River,
    pub row: Folded,
    cursor: usize,
    /// Long numbers run up their stones.
    upright: bool,
}

impl River {
    pub fn new(case: Rc<Stones>) -> Self {
        Self { tallest: case.stones.iter().fold(0, |tallest, &stone| tallest.max(stone)), case }
    }

    pub fn len(&self) -> usize {
        self.case.stones.len()
    }

    pub fn stone(&self, index: usize) -> u32 {
        self.case.stones[index]
    }

    /// The stone at `share` of the overview strip.
    pub fn at(&self, share: f32) -> usize {
        ((share * self.len() as f32) as usize).min(self.len() - 1)
    }

    /// Draws the sky. The first of `focuses` is the cursor.
    pub fn view(&self, scene: &mut Scene, focuses: [usize; 4]) -> View<'_> {
        let (left, width) = (MARGIN + BANK, scene.width - 2.0 * (MARGIN + BANK));
        let focuses = focuses.map(|focus| focus.min(self.len() - 1) as u64);
        let row = Folded::new(self.len() as u64, &focuses, (width / 26.5) as usize).spread(left, width, 64.0);
        scene.badge(false, Text("k", "k"), &self.case.k, Tone::Plain);
        scene.layer("sky");
        scene.rect(MARGIN, SKY, scene.width - 2.0 * MARGIN, BED - SKY, 12.0, Role::Sky);
        let upright = typeset::width(&grouped(self.tallest.into()), 11.0, false) > row.pitch - 4.0;
        View { river: self, row, cursor: focuses[0] as usize, upright }
    }
}

impl View<'_> {
    pub fn x(&self, index: usize) -> f32 {
        self.row.x(index as u64)
    }

    /// The y of the top of a stone with this number. A stone at 0 lies under the water.
    pub fn level(&self, number: u32) -> f32 {
        let Some(power) = number.checked_ilog10() else { return WATER + 9.0 };
        // Each digit that runs up a stone needs some height of its own.
        let digit = if self.upright { 3.8 } else { 0.0 };
        let rest = TALLEST - 14.0 - digit * self.river.tallest.max(1).ilog10() as f32;
        WATER - 14.0 - digit * power as f32 - rest * number as f32 / self.river.tallest as f32
    }

    /// Draws the stones in view, with the number and tone that `look` gives each, then the water up to `flood`.
    pub fn stones(&self, scene: &mut Scene, flood: f32, look: &dyn Fn(usize) -> (u32, Tone)) {
        let width = self.row.pitch * 0.86;

        for slot in &self.row.slots {
            let index = slot.first as usize;
            if slot.count > 1 {
                scene.group("fold", slot.first, self.x(index), 0.0);
                scene.dots(0.0, WATER - 10.0);
                scene
                    .text(0.0, WATER - 22.0, &say!("{0} more", "{0}개", slot.count), 10.5, Role::Muted)
                    .start()
                    .turn(-90.0);
                continue;
            }
            let (number, tone) = look(index);
            let top = self.level(number);
            scene.group("stone", slot.first, self.x(index), 0.0);
            let body = scene.rect(-width / 2.0, top, width, BED - top, 9.0, Role::Stone);
            body.stroke(Role::StoneEdge, 1.2);
            if tone != Tone::Plain {
                tone.outline(body).fill = tone.soft();
            }
        }
        self.water(scene, flood);
        // Numbers lie over the water, to stay legible.
        for slot in self.row.slots.iter().filter(|slot| slot.count == 1) {
            let index = slot.first as usize;
            let (number, is_cursor) = (look(index).0, index == self.cursor);
            let top = self.level(number);
            scene.group("number", slot.first, self.x(index), 0.0);
            if self.upright && number >= 100 {
                scene
                    .text(0.0, BED - 6.0, &number, 11.0, Role::Ink)
                    .bold()
                    .start()
                    .turn(-90.0)
                    .fit(BED - top - 10.0);
            } else {
                scene.text(0.0, top + 12.0, &number, 15.0, Role::Ink).bold().fit(width - 4.0);
            }
            if self.river.len() <= 1000 || is_cursor {
                scene.text(0.0, BED + 11.0, &index, 10.5, if is_cursor { Role::Ink } else { Role::Muted });
            }
        }
    }

    fn water(&self, scene: &mut Scene, y: f32) {
        let (left, right) = (MARGIN, scene.width - MARGIN);
        let mut points =
            vec![right, y, right, BED - 12.0, right - 12.0, BED, left + 12.0, BED, left, BED - 12.0, left, y];
        let waves = ((right - left) / 18.0) as usize;
        let length = (right - left) / waves as f32;
        for wave in 0..waves {
            let x = left + length * wave as f32;
            points.extend([x + length / 2.0, y + [3.0, -3.0][wave % 2], x + length, y]);
        }
        scene.layer("water");
        scene.path("MLLLLLQ", &points, Role::Water).alpha(0.42);
        let bank = self.x(0) - self.row.pitch / 2.0 - left - 1.0;
        for x in [left, right - bank] {
            scene.rect(x, BANK_TOP, bank, BED - BANK_TOP, 9.0, Role::WoodEdge);
            scene.rect(x, BANK_TOP, bank, 14.0, 7.0, Role::Grass);
        }
    }

    /// The middle of the near or the far bank.
    pub fn bank(&self, scene: &Scene, far: bool) -> f32 {
        let near = (MARGIN + self.x(0) - self.row.pitch / 2.0) / 2.0;
        if far { scene.width - near } else { near }
    }

    /// A bracket over the stones from `first` to `last`.
    pub fn bracket(&self, scene: &mut Scene, first: usize, last: usize, tone: Tone) {
        let (left, right) = (self.x(first) - self.row.pitch / 2.0, self.x(last) + self.row.pitch / 2.0);
        scene.layer("bracket");
        scene.rect(left, 64.0, right - left, BED - 64.0, 4.0, tone.strong()).alpha(0.11);
        scene.line(&[left, 73.0, left, 64.0, right, 64.0, right, 73.0], tone.strong(), 2.4);
        let middle = ((left + right) / 2.0).clamp(70.0, scene.width - 70.0);
        let middle = if last < 100 { (left + right) / 2.0 } else { middle };
        let span = if first == last { Text("{0}", "{0}") } else { Text("{0} – {1}", "{0} ~ {1}") };
        scene.text(middle, 54.0, &span.fill(&[&first, &last]), 11.0, tone.strong()).bold();
    }

    /// Points at the stone that is being looked at.
    pub fn point(&self, scene: &mut Scene, index: usize) {
        scene.group("cursor", 0, self.x(index), self.level(self.river.stone(index)).min(WATER) - 6.0);
        scene.pointer(0.0, 0.0, 8.0, Role::Look);
    }

    /// Starts the row under the river.
    pub fn notes(&self, scene: &mut Scene, heading: Text) {
        scene.layer("notes");
        scene.heading(MARGIN, NOTES - 23.0, &heading);
    }

    /// A chip in the row under the river, below stone `index`. Long numbers leave it a dot.
    pub fn note(&self, scene: &mut Scene, index: usize, number: u32, tone: Tone, from: usize) {
        let origin = (self.x(from), self.level(number) + 12.0);
        scene.group("note", index as u64, self.x(index), NOTES).origin = Some(origin);
        let width = self.row.pitch * 0.86;
        if self.upright && number >= 100 {
            scene.chip(&"•", width, 24.0, tone)
        } else {
            scene.chip(&number, width, 24.0, tone)
        }
    }

    /// Adds the overview strip if some stones are out of view.
    pub fn finish(&self, scene: &mut Scene, span: (usize, usize)) {
        let river = self.river;
        if self.row.slots.len() < river.len() {
            let height = |index| river.stone(index) as f32 / river.tallest.max(1) as f32;
            scene.overview(river.len(), &height, span, self.cursor);
        }
    }
}
