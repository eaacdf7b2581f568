//! The river that every approach draws on. Water stands for friends: a stone goes under once as many have
//! crossed as its number.

use std::{ops::Range, rc::Rc};

use super::input::Stones;
use crate::{
    scene::{
        Role, Scene, Tone,
        kit::{Axis, Room, Row},
        overview::Overview,
        typeset,
        widgets::MARGIN,
    },
    text::{SlotValue, Text},
};

pub const SKY: f32 = 42.0;
/// The top of the tallest stone, which leaves room for a friend to jump from it.
const PEAK: f32 = 88.0;
/// The riverbed, in a hands-on figure.
pub const BED: f32 = 228.0;
/// Of the water before anyone has crossed.
const DEPTH: f32 = 32.0;
/// A stone stands at least this far out of that water, which keeps its number dry.
const LOWEST: f32 = 20.0;
const BANK: f32 = 23.0;
/// What the stones' places take under the bed.
const PLACES: f32 = 13.0;
/// A picture this wide has room to name the places, which the code beside it counts in.
const WIDE: f32 = 520.0;

#[derive(Clone)]
pub struct River {
    pub case: Rc<Stones>,
    pub tallest: u32,
}

/// The river at one width, around the stones that matter now.
pub struct View<'a> {
    pub river: &'a River,
    /// The stones' feet, from the bed up to the lowest water.
    pub row: Row,
    /// Water that rises over these stones alone, once so many friends have crossed.
    pub pool: Option<(Range<usize>, u32)>,
    pub names_places: bool,
    cursor: usize,
    /// Long numbers run up their stones.
    upright: bool,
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

    /// The stones in view between the banks: `focuses`, most important first, and their neighbours.
    pub fn axis(&self, scene: &Scene, focuses: &[usize]) -> Axis {
        Room::new(MARGIN + BANK, scene.width - 2.0 * (MARGIN + BANK), 26.5..=64.0).fold(self.len(), focuses)
    }

    /// Draws the sky, down to `bed`.
    pub fn view(&self, scene: &mut Scene, axis: &Axis, bed: f32) -> View<'_> {
        // Every approach's reasons rest on this rule, so it is always on show.
        let rule = match self.case.k {
            1 => say!("any stone sinks", "하나라도 잠김"),
            k => say!("{k} in a row sink", "연속 {k}개 잠김", k),
        };
        scene.badge(false, Text("Blocked if", "막히는 조건"), &rule, Tone::Plain);
        scene.layer("sky");
        scene.rect(MARGIN, SKY, scene.width - 2.0 * MARGIN, bed - SKY, 12.0, Role::Sky);
        let upright = typeset::width(&self.tallest.to_string(), 10.8, false) > axis.pitch * 0.86;
        let row = axis.row("river", bed - DEPTH / 2.0, DEPTH);
        View { river: self, row, pool: None, names_places: false, cursor: 0, upright }
    }

    /// The view of a run, as deep as its notes and its overview allow. The first of `focuses` is the cursor.
    pub fn stage(&self, scene: &mut Scene, focuses: &[usize], has_notes: bool) -> View<'_> {
        let axis = self.axis(scene, focuses);
        let overview = f32::from(!axis.is_whole() && !scene.is_low());
        let names_places = scene.width >= WIDE && axis.is_whole() && !scene.is_compact();
        let bed = match has_notes {
            _ if scene.is_compact() => scene.height - 28.0 - 16.0 * overview,
            true => scene.height - 84.0 - 40.0 * overview,
            false => scene.height - 44.0 - 40.0 * overview,
        };
        let view = self.view(scene, &axis, bed - PLACES * f32::from(names_places));
        View { names_places, cursor: focuses[0], ..view }
    }
}

impl View<'_> {
    /// The y of the top of a stone with this number. A stone at 0 lies under the water.
    pub fn level(&self, number: u32) -> f32 {
        let water = self.row.top();
        let Some(power) = number.checked_ilog10() else { return water + 9.0 };
        // Each digit that runs up a stone needs some height of its own.
        let (digit, tallest) = (if self.upright { 4.0 } else { 0.0 }, self.river.tallest.max(1));
        let rest = water - PEAK - LOWEST - digit * tallest.ilog10() as f32;
        water - LOWEST - digit * power as f32 - rest * number as f32 / tallest as f32
    }

    /// The y of the water once `friends` have crossed: just over the stones with that number.
    pub fn flood(&self, friends: u32) -> f32 {
        let (covered, next) = (self.level(friends), self.level(friends.saturating_add(1)));
        if friends == 0 { self.row.top() } else { ((covered + next) / 2.0).max(covered - 9.0) }
    }

    /// Draws the stones in view, with the number and tone that `look` gives each, in the water after `crossed`
    /// friends. A sunk stone is always behind the water. A dry one is in front if it is marked, or if the surface
    /// could cross its number.
    pub fn stones(&self, scene: &mut Scene, crossed: u32, look: &dyn Fn(usize) -> (u32, Tone)) {
        // How many bodies of water lie in front of a stone: the pool, and then the river too.
        let veils = |index: usize| {
            let (number, tone) = look(index);
            match self.pool.as_ref().filter(|(stones, friends)| *friends > 0 && stones.contains(&index)) {
                Some(&(_, friends)) => u8::from(number <= friends),
                None if number <= crossed => 2,
                None if crossed == 0 && !self.upright && matches!(tone, Tone::Plain | Tone::Faint) => 2,
                None => 0,
            }
        };
        let draw_behind = |scene: &mut Scene, count: u8| {
            let stones = self.row.axis.items().filter(|&index| veils(index) == count);
            stones.for_each(|index| self.draw_stone(scene, index, look(index)));
        };
        draw_behind(scene, 2);
        self.draw_water(scene, crossed);
        draw_behind(scene, 1);
        self.draw_pool(scene);
        draw_behind(scene, 0);
        self.row.draw_with(scene, &mut |scene, index| self.draw_number(scene, look(index)));
        if self.names_places {
            self.name_places(scene);
        }
    }

    /// A long place loses its mark, and one that would still be cut short is left out.
    pub fn name_places(&self, scene: &mut Scene) {
        let lang = scene.lang;
        let fits = |name: &String| typeset::width(name, 10.0, false) < self.row.axis.pitch;
        let place = |index: usize| {
            let names = [say!("#{index}", "{index}번", index).show(lang), index.to_string()];
            names.into_iter().find(fits).unwrap_or_default()
        };
        self.row.number(scene, self.row.bottom() + 9.0, &place);
    }

    fn stone_width(&self) -> f32 {
        self.row.axis.pitch * 0.86
    }

    fn draw_stone(&self, scene: &mut Scene, index: usize, (number, tone): (u32, Tone)) {
        let (top, width) = (self.level(number), self.stone_width());
        scene.group("stone", index as u64, self.row.x(index), 0.0);
        let body = scene.rect(-width / 2.0, top, width, self.row.bottom() - top, 9.0, tone.soft());
        match tone {
            Tone::Plain => body.stroke(Role::StoneEdge, 1.2).fill = Role::Stone,
            Tone::Faint => _ = body.stroke(Role::Line, 0.8),
            _ => _ = tone.outline(body),
        }
    }

    fn draw_number(&self, scene: &mut Scene, (number, tone): (u32, Tone)) {
        let (digits, top, foot) = (number.to_string(), self.level(number) - self.row.y, DEPTH / 2.0);
        let (label, room) = match self.upright && number >= 100 {
            true => {
                (scene.text(0.0, foot - 4.0, &digits, 11.0, tone.ink()).start().turn(-90.0), foot - top - 6.0)
            }
            false => (scene.text(0.0, top + 12.0, &digits, 15.0, tone.ink()), self.stone_width()),
        };
        if tone == Tone::Faint { label } else { label.bold() }.fit(room);
    }

    fn draw_water(&self, scene: &mut Scene, crossed: u32) {
        let (left, right, bed) = (MARGIN, scene.width - MARGIN, self.row.bottom());
        let (bank, top) = (self.row.axis.start() - left - 1.0, self.bank_top(crossed));
        scene.layer("water");
        fill_with_water(scene, (left + 9.0, right - 9.0), self.flood(crossed), bed, 0.42);
        for x in [left, right - bank] {
            scene.rect(x, top, bank, bed - top, 9.0, Role::WoodEdge);
            scene.rect(x, top, bank, 14.0, 7.0, Role::Grass);
        }
    }

    fn draw_pool(&self, scene: &mut Scene) {
        if let Some((stones, friends)) = &self.pool {
            // An empty pool is there but unseen, so that it rises from the river.
            let (edges, alpha) =
                (self.row.axis.edges(stones.start..=stones.end - 1), f32::from(*friends > 0));
            scene.layer("pool");
            fill_with_water(scene, edges, self.flood(*friends), self.row.bottom(), 0.42 * alpha);
        }
    }

    /// The banks stay dry, however many have crossed.
    pub fn bank_top(&self, crossed: u32) -> f32 {
        (self.row.top() - 14.0).min(self.flood(crossed) - 8.0).max(PEAK - 12.0)
    }

    /// The y under the bed and its places.
    pub fn foot(&self) -> f32 {
        self.row.bottom() + PLACES * f32::from(self.names_places)
    }

    /// A bracket under some stones, with a few words under it.
    pub fn bracket(&self, scene: &mut Scene, stones: &Range<usize>, words: &dyn SlotValue, tone: Tone) {
        self.row.range(scene, stones.start..=stones.end - 1, self.foot() + 4.0, words, tone);
    }

    /// Adds the overview strip if some stones are out of view. `reads` counts the operations on a stone so far.
    pub fn overview(&self, scene: &mut Scene, span: Range<usize>, reads: &dyn Fn(usize) -> usize) {
        let river = self.river;
        if !self.row.axis.is_whole() {
            scene.draw_overview(&Overview {
                name: &say!("All {count} stones", "디딤돌 {count}개 전체", count = river.len()),
                count: river.len(),
                shape: &|index| river.stone(index) as f32 / river.tallest.max(1) as f32,
                work: &|stones| reads(stones.start).max(reads(stones.end - 1)) as u64,
                work_name: Text("up to {peak:read|reads} each", "하나를 최대 {peak}회 읽음"),
                span,
                cursor: self.cursor,
            });
        }
    }
}

/// Water from `bed` up to a wavy surface at `y`.
fn fill_with_water(scene: &mut Scene, (left, right): (f32, f32), y: f32, bed: f32, alpha: f32) {
    let count = (((right - left + 0.5) / 16.0) as usize).max(2);
    let length = (right - left) / count as f32;
    let mut points = vec![right, y, right, bed, left, bed, left, y];
    for wave in 0..count {
        let x = left + length * wave as f32;
        points.extend([x + length / 2.0, y + [2.5, -2.5][wave % 2], x + length, y]);
    }
    scene.path("MLLLQ", &points, Role::Water).alpha(alpha);
}
