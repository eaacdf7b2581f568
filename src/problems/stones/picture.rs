//! The river that every approach draws on. Water stands for friends: a stone goes under once as many have
//! crossed as its number.

use std::{ops::Range, rc::Rc};

use super::input::Stones;
use crate::{
    scene::{Role, Route, Scene, Tone, critter, fold::Folded, overview::Overview, typeset, widgets::MARGIN},
    text::{Message, SlotValue, Text},
};

const SKY: f32 = 42.0;
/// The middle of the sign over the marked stones, and the top of their bracket.
const SIGN: f32 = 56.0;
const BRACKET: f32 = 70.0;
/// The middle of a tag: under the bracket, and over the highest water.
const TAG: f32 = 85.0;
/// The top of the tallest stone.
const PEAK: f32 = 104.0;
/// The water and the riverbed, in a picture that needs no more than the usual room under them.
pub const WATER: f32 = 212.0;
pub const BED: f32 = 244.0;
const BANK: f32 = 23.0;

#[derive(Clone)]
pub struct River {
    pub case: Rc<Stones>,
    pub tallest: u32,
}

/// The river at one width, around the stones that matter now.
pub struct View<'a> {
    pub river: &'a River,
    pub row: Folded,
    /// The y of the water before anyone has crossed, and of the riverbed.
    pub water: f32,
    pub bed: f32,
    /// Water that rises over these stones alone, up to this y.
    pub pool: Option<(Range<usize>, f32)>,
    cursor: usize,
    /// Long numbers run up their stones.
    upright: bool,
}

/// How pictures and captions name a stone's place, so that it is not taken for its number.
pub fn place(index: usize) -> Message {
    say!("#{index}", "{index}번", index)
}

pub fn places(first: usize, last: usize) -> Message {
    if first == last { place(first) } else { say!("#{first}–{last}", "{first}~{last}번", first, last) }
}

impl River {
    pub fn new(case: Rc<Stones>) -> Self {
        Self { tallest: case.stones.iter().copied().max().unwrap_or(0), case }
    }

    pub fn len(&self) -> usize {
        self.case.stones.len()
    }

    pub fn stone(&self, index: usize) -> u32 {
        self.case.stones[index]
    }

    /// The place of the largest of these stones: the first, where several tie.
    pub fn top_of(&self, stones: Range<usize>) -> usize {
        stones.rev().max_by_key(|&index| self.stone(index)).unwrap_or(0)
    }

    /// The stone at `share` of the overview strip.
    pub fn at(&self, share: f32) -> usize {
        ((share * self.len() as f32) as usize).min(self.len() - 1)
    }

    /// Draws the sky. The first of `focuses` is the cursor.
    pub fn view(&self, scene: &mut Scene, focuses: [usize; 4]) -> View<'_> {
        self.lay_out(scene, focuses, false)
    }

    /// The same for a run, whose river is shallower if it needs an overview or the picture is compact.
    pub fn stage(&self, scene: &mut Scene, focuses: [usize; 4]) -> View<'_> {
        self.lay_out(scene, focuses, true)
    }

    fn lay_out(&self, scene: &mut Scene, focuses: [usize; 4], is_run: bool) -> View<'_> {
        let (left, width) = (MARGIN + BANK, scene.width - 2.0 * (MARGIN + BANK));
        let focuses = focuses.map(|focus| focus.min(self.len() - 1) as u64);
        let row = Folded::new(self.len() as u64, &focuses, (width / 26.5) as usize).spread(left, width, 64.0);
        let overview = if row.slots.len() < self.len() && !scene.is_low() { 1.0 } else { 0.0 };
        let bed = match is_run {
            true if scene.is_compact() => scene.height - 19.0 - 16.0 * overview,
            true => BED - 26.0 * overview,
            false => BED,
        };
        scene.badge(false, Text("Max jump (k)", "최대 점프 k"), &self.case.k, Tone::Plain);
        scene.layer("sky");
        scene.rect(MARGIN, SKY, scene.width - 2.0 * MARGIN, bed - SKY, 12.0, Role::Sky);
        let upright = typeset::width(&self.tallest.to_string(), 10.8, false) > row.pitch * 0.86;
        let (water, cursor) = (bed - (BED - WATER), focuses[0] as usize);
        View { river: self, row, water, bed, pool: None, cursor, upright }
    }
}

impl View<'_> {
    pub fn x(&self, index: usize) -> f32 {
        self.row.x(index as u64)
    }

    /// The left and right edges of a run of stones.
    pub fn edges(&self, stones: &Range<usize>) -> (f32, f32) {
        (self.x(stones.start) - self.row.pitch / 2.0, self.x(stones.end - 1) + self.row.pitch / 2.0)
    }

    pub fn is_folded(&self) -> bool {
        self.row.slots.len() < self.river.len()
    }

    /// The y of the top of a stone with this number. A stone at 0 lies under the water.
    pub fn level(&self, number: u32) -> f32 {
        let Some(power) = number.checked_ilog10() else { return self.water + 9.0 };
        // Each digit that runs up a stone needs some height of its own.
        let (digit, tallest) = (if self.upright { 4.0 } else { 0.0 }, self.river.tallest.max(1));
        let rest = self.water - PEAK - 14.0 - digit * tallest.ilog10() as f32;
        self.water - 14.0 - digit * power as f32 - rest * number as f32 / tallest as f32
    }

    /// The y of the water once `friends` have crossed: just over the stones with that number.
    pub fn flood(&self, friends: u32) -> f32 {
        let (covered, next) = (self.level(friends), self.level(friends.saturating_add(1)));
        if friends == 0 { self.water } else { ((covered + next) / 2.0).max(covered - 7.0) }
    }

    /// Draws the stones in view, with the number and tone that `look` gives each, then the water up to `flood`.
    pub fn stones(&self, scene: &mut Scene, flood: f32, look: &dyn Fn(usize) -> (u32, Tone)) {
        let width = self.row.pitch * 0.86;
        let singles = || self.row.slots.iter().filter(|slot| slot.count == 1).map(|slot| slot.first as usize);
        for index in singles() {
            let (number, tone) = look(index);
            let top = self.level(number);
            scene.group("stone", index as u64, self.x(index), 0.0);
            let body = scene.rect(-width / 2.0, top, width, self.bed - top, 9.0, Role::Stone);
            body.stroke(Role::StoneEdge, 1.2);
            match tone {
                Tone::Plain => {}
                Tone::Faint => body.alpha = 0.3,
                _ => tone.outline(body).fill = tone.soft(),
            }
        }
        self.draw_water(scene, flood);
        // Numbers lie over the water, to stay legible.
        for index in singles() {
            let (number, tone) = look(index);
            let top = self.level(number);
            scene.group("number", index as u64, self.x(index), 0.0);
            if self.upright && number >= 100 {
                let label = scene.text(0.0, self.bed - 4.0, &number, 11.0, tone.ink());
                label.bold().start().turn(-90.0).fit(self.bed - top - 6.0);
            } else {
                scene.text(0.0, top + 12.0, &number, 15.0, tone.ink()).bold().fit(width);
            }
            if self.river.len() <= 100 || index == self.cursor {
                let ink = if index == self.cursor { Role::Ink } else { Role::Muted };
                scene.text(0.0, self.bed + 9.0, &place(index), 10.0, ink);
            }
        }
        for slot in self.row.slots.iter().filter(|slot| slot.count > 1) {
            scene.group("fold", slot.first, self.x(slot.first as usize), 0.0);
            scene.dots(0.0, self.bed - 12.0);
            let more = say!("{count} more", "{count}개 더", count = slot.count);
            scene.text(0.0, self.bed - 22.0, &more, 10.5, Role::Muted).start().turn(-90.0);
        }
    }

    fn draw_water(&self, scene: &mut Scene, y: f32) {
        let (left, right, bed) = (MARGIN, scene.width - MARGIN, self.bed);
        let mut points =
            vec![right, y, right, bed - 12.0, right - 12.0, bed, left + 12.0, bed, left, bed - 12.0, left, y];
        points.extend(waves(left, right, y));
        scene.layer("water");
        scene.path("MLLLLLQ", &points, Role::Water).alpha(0.42);
        let bank = self.x(0) - self.row.pitch / 2.0 - left - 1.0;
        let top = self.bank_top(y);
        for x in [left, right - bank] {
            scene.rect(x, top, bank, bed - top, 9.0, Role::WoodEdge);
            scene.rect(x, top, bank, 14.0, 7.0, Role::Grass);
        }
        if let Some((stones, y)) = &self.pool {
            let (left, right) = self.edges(stones);
            let mut points = vec![right, *y, right, bed, left, bed, left, *y];
            points.extend(waves(left, right, *y));
            scene.layer("pool");
            scene.path("MLLLQ", &points, Role::Water).alpha(0.42);
        }
    }

    /// The banks stay dry, however high the water is.
    fn bank_top(&self, flood: f32) -> f32 {
        (self.water - 14.0).min(flood - 8.0).max(PEAK - 4.0)
    }

    /// Where a friend stands on the near or the far bank.
    pub fn on_bank(&self, scene: &Scene, far: bool, flood: f32) -> (f32, f32) {
        let near = (MARGIN + self.x(0) - self.row.pitch / 2.0) / 2.0;
        (if far { scene.width - near } else { near }, self.bank_top(flood))
    }

    pub fn on_stone(&self, index: usize, number: u32) -> (f32, f32) {
        (self.x(index), self.level(number).min(self.water))
    }

    /// Friend `number`, from 1, with their feet at (x, y).
    pub fn friend(&self, scene: &mut Scene, number: u64, (x, y): (f32, f32)) {
        let group = scene.group("friend", number, x, y - 14.0);
        (group.route, group.scale) = (Route::Hop, 0.92);
        critter::draw(scene, number);
    }

    /// A bracket over some stones, with a sign on it.
    pub fn mark(&self, scene: &mut Scene, stones: &Range<usize>, sign: &dyn SlotValue, tone: Tone) {
        let (left, right) = self.edges(stones);
        scene.layer("bracket");
        scene.rect(left, BRACKET, right - left, self.bed - BRACKET, 4.0, tone.strong()).alpha(0.07);
        let corners = [left, BRACKET + 4.0, left, BRACKET, right, BRACKET, right, BRACKET + 4.0];
        scene.line(&corners, tone.strong(), 2.4);
        scene.callout(((left + right) / 2.0, SIGN), BRACKET, sign, tone);
    }

    /// A bracket whose sign names the stones from `first` to `last`.
    pub fn bracket(&self, scene: &mut Scene, first: usize, last: usize, tone: Tone) {
        self.mark(scene, &(first..last + 1), &places(first, last), tone);
    }

    /// A sign with a line down to (x, y).
    pub fn sign_at(&self, scene: &mut Scene, (x, y): (f32, f32), sign: &dyn SlotValue, tone: Tone) {
        scene.callout((x, SIGN), y, sign, tone);
    }

    /// A sign about the whole river.
    pub fn sign(&self, scene: &mut Scene, sign: &dyn SlotValue, tone: Tone) {
        self.sign_at(scene, (scene.width / 2.0, SIGN), sign, tone);
    }

    /// A word that points down at a stone with this number.
    pub fn tag(&self, scene: &mut Scene, (index, number): (usize, u32), word: &dyn SlotValue, tone: Tone) {
        let width = typeset::width(&word.show(scene.lang), 10.0 * typeset::BOLD, false) + 10.0;
        let (x, y) = self.on_stone(index, number);
        let shift = x.max(MARGIN + width / 2.0).min(scene.width - MARGIN - width / 2.0) - x;
        scene.group("tag", 0, x, TAG);
        scene.line(&[0.0, 0.0, 0.0, y - TAG - 9.0], tone.strong(), 1.5);
        scene.pointer(0.0, y - TAG - 4.0, 6.0, tone.strong());
        scene.rect(shift - width / 2.0, -8.0, width, 16.0, 8.0, tone.strong());
        scene.text(shift, 0.0, word, 10.0, Role::Paper).bold();
    }

    /// Points at the stone that is being looked at.
    pub fn point(&self, scene: &mut Scene, index: usize) {
        let (x, y) = self.on_stone(index, self.river.stone(index));
        scene.group("cursor", 0, x, y - 4.0);
        scene.pointer(0.0, 0.0, 7.0, Role::Look);
    }

    /// Adds the overview strip if some stones are out of view. `reads` counts the operations on a stone so far.
    pub fn overview(&self, scene: &mut Scene, span: Range<usize>, reads: &dyn Fn(usize) -> usize) {
        let river = self.river;
        if self.is_folded() {
            scene.draw_overview(&Overview {
                name: &say!("All {count} stones", "디딤돌 {count}개 전체", count = river.len()),
                count: river.len(),
                shape: &|index| river.stone(index) as f32 / river.tallest.max(1) as f32,
                work: &|stones| reads(stones.start).max(reads(stones.end - 1)) as u64,
                work_name: Text("up to {peak:read|reads} each", "하나를 최대 {peak}번 읽음"),
                span,
                cursor: self.cursor,
            });
        }
    }
}

/// The `Q` commands of a wavy surface.
fn waves(left: f32, right: f32, y: f32) -> impl Iterator<Item = f32> {
    let count = (((right - left) / 16.0) as usize).max(2);
    let length = (right - left) / count as f32;
    (0..count).flat_map(move |wave| {
        let x = left + length * wave as f32;
        [x + length / 2.0, y + [2.5, -2.5][wave % 2], x + length, y]
    })
}
