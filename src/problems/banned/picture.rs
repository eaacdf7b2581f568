//! The grid of patterns and ids, the bitmask over it, and the shelves under it.

use std::ops::Range;

use super::matching::{Grid, has};
use crate::{
    contract::prelude::*,
    scene::{fold::follow, typeset},
    text::shorten,
};

pub const BITS: f32 = 86.0;
pub const TOP: f32 = 100.0;
pub const BOTTOM: f32 = 244.0;
pub const SHELF: f32 = 256.0;

pub struct Layout {
    rows: Range<usize>,
    pub left: f32,
    pub wide: f32,
    pub tall: f32,
}

impl Layout {
    pub fn x(&self, user: usize) -> f32 {
        self.left + self.wide * (user as f32 + 0.5)
    }

    pub fn y(&self, row: usize) -> f32 {
        TOP + self.tall * (row as f32 - self.rows.start as f32 + 0.5)
    }
}

/// Keeps both ends of a long word, since ids often differ only in the last letters.
fn abridge(word: &str, limit: usize) -> String {
    let length = word.chars().count();
    let mut short = shorten(word, if length > limit { limit - 3 } else { limit });
    if length > limit {
        short.extend(word.chars().skip(length - 3));
    }
    short
}

impl Grid {
    /// `cursor` is the tone of the current cell, and `path` holds the user chosen for each pattern so far.
    pub fn draw(&self, scene: &mut Scene, cursor: Option<Tone>, mask: u32, path: &[u8]) -> Layout {
        let (ids, patterns) = (&self.case.ids, &self.case.patterns);
        let rows = follow(self.row, patterns.len(), 8);
        let room = scene.width - 2.0 * MARGIN - 82.0;
        let wide = (room / ids.len() as f32).min(76.0);
        let tall = ((BOTTOM - TOP) / rows.len() as f32).min(48.0);
        let layout =
            Layout { left: MARGIN + 76.0 + (room - wide * ids.len() as f32) / 2.0, rows, wide, tall };
        self.draw_ids(scene, &layout, cursor, mask);
        let radius = (wide.min(tall) / 2.0 - 2.0).min(13.0);
        for row in layout.rows.clone() {
            let is_current = row == self.row && cursor.is_some();
            scene.group("pattern", row as u64, layout.left, layout.y(row));
            let fill = if is_current { Role::LookSoft } else { Role::Panel };
            scene
                .rect(-78.0, 1.0 - tall / 2.0, wide * ids.len() as f32 + 80.0, tall - 2.0, 8.0, fill)
                .alpha(0.7);
            scene
                .text(-4.0, 0.0, &abridge(&patterns[row], 12), (tall - 5.0).min(14.0), Role::Ink)
                .mono()
                .bold()
                .end()
                .fit(68.0);
        }
        for row in layout.rows.clone().filter(|&row| row < path.len()) {
            let from = row.checked_sub(1).filter(|above| layout.rows.contains(above)).unwrap_or(row);
            scene.group("link", row as u64, 0.0, 0.0);
            scene.line(
                &[layout.x(path[from].into()), layout.y(from), layout.x(path[row].into()), layout.y(row)],
                Role::Chosen,
                2.6,
            );
        }
        for row in layout.rows.clone() {
            for user in (0..ids.len()).filter(|user| row * ids.len() + user < self.compared) {
                scene.group("cell", (row * ids.len() + user) as u64, layout.x(user), layout.y(row));
                if has(self.table[row], user) {
                    let is_chosen = path.get(row) == Some(&(user as u8));
                    scene
                        .circle(0.0, 0.0, radius, if is_chosen { Role::Chosen } else { Role::Paper })
                        .stroke(if is_chosen { Role::Chosen } else { Role::Done }, 1.4);
                    scene.tick(0.0, 0.0, radius * 0.45, if is_chosen { Role::Paper } else { Role::Done });
                } else {
                    scene.cross(0.0, 0.0, radius * 0.25, Role::Line);
                }
            }
        }
        if let Some(tone) = cursor {
            scene.group("cursor", 0, layout.x(self.user), layout.y(self.row));
            let (wide, tall) = (wide.min(44.0), tall.min(38.0));
            tone.outline(scene.rect(-wide / 2.0, -tall / 2.0, wide, tall, 9.0, Role::None));
        }
        if layout.rows.len() < patterns.len() {
            let share = |row: usize| self.table[row].count_ones() as f32 / ids.len() as f32;
            scene.overview(patterns.len(), &share, (layout.rows.start, layout.rows.end), self.row);
        }
        layout
    }

    fn draw_ids(&self, scene: &mut Scene, layout: &Layout, cursor: Option<Tone>, mask: u32) {
        let ids = &self.case.ids;
        let slanted = ids.iter().any(|id| typeset::width(id, 10.0, true) > layout.wide - 7.0);
        scene.layer("mask");
        scene.text(layout.left - 4.0, BITS, &Text("Chosen", "고른 아이디"), 11.0, Role::Muted).end();
        for (user, id) in ids.iter().enumerate() {
            let (is_lit, is_current) = (has(mask, user), cursor.is_some() && user == self.user);
            scene.group("id", user as u64, layout.x(user), BITS);
            let ink = if is_lit {
                Role::Chosen
            } else if is_current {
                Role::Look
            } else {
                Role::Ink
            };
            let name = scene
                .text(0.0, if slanted { -15.0 } else { -22.0 }, &abridge(id, 10), 13.0, ink)
                .mono()
                .bold();
            if slanted {
                name.start().turn(if layout.wide < 22.0 { -75.0 } else { -50.0 }).fit(if layout.wide < 22.0 {
                    36.0
                } else {
                    48.0
                })
            } else {
                name.fit(layout.wide - 7.0)
            };
            let side = (layout.wide - 2.0).min(20.0);
            scene.rect(-side / 2.0, -10.0, side, 20.0, 5.0, if is_lit { Role::Chosen } else { Role::Panel });
            scene
                .text(0.0, 0.0, &u32::from(is_lit), 12.0, if is_lit { Role::Paper } else { Role::Muted })
                .bold();
        }
    }

    /// The current pattern over the current id, letter by letter.
    pub fn draw_letters(&self, scene: &mut Scene) {
        let words = [&self.case.patterns[self.row], &self.case.ids[self.user]];
        let length = words[0].chars().count().max(words[1].chars().count());
        let pitch = ((scene.width - 2.0 * MARGIN - 50.0) / length as f32).min(30.0);
        let left = (scene.width + 46.0 - pitch * length as f32) / 2.0;
        for (line, name) in [Text("Pattern", "패턴"), Text("Id", "아이디")].into_iter().enumerate() {
            scene.group("letters", line as u64, left, SHELF + 14.0 + 30.0 * line as f32);
            scene.text(-6.0, 0.0, &name, 11.0, Role::Muted).end();
            for (at, letter) in words[line].chars().enumerate() {
                let tone = match words.map(|word| word.chars().nth(at)) {
                    [Some('*'), Some(_)] => Tone::Faint,
                    [wanted, found] if wanted == found => Tone::Done,
                    _ => Tone::Reject,
                };
                tone.outline(scene.rect(pitch * at as f32 + 1.0, -13.0, pitch - 2.0, 26.0, 6.0, tone.soft()));
                scene
                    .text(pitch * (at as f32 + 0.5), 0.0, &String::from(letter), 15.0, Role::Ink)
                    .mono()
                    .bold()
                    .fit(pitch - 2.0);
            }
        }
    }

    /// A row of bitmasks at `y`. The `marked` one has just come, or has been met again where its tone rejects.
    pub fn draw_shelf(&self, scene: &mut Scene, layout: &Layout, shelf: &Shelf) {
        let count = self.case.ids.len();
        let dot = if count > 8 { 6.5 } else { 10.0 };
        let width = dot * count as f32 + 10.0;
        let focus = shelf.marked.map_or(shelf.masks.len().saturating_sub(1), |marked| marked.0);
        // While a shelf that stands alone holds few sets, each has a row with its names.
        let is_listed = shelf.stands_alone && shelf.masks.len() <= 3 && layout.rows.len() == self.table.len();
        let (scene_width, room) = (scene.width, scene.width - 2.0 * MARGIN - 76.0 - 14.0);
        let view =
            follow(focus, shelf.masks.len(), if is_listed { 3 } else { (room / (width + 6.0)) as usize });
        let left = if is_listed { layout.left } else { MARGIN + 76.0 };
        let plank =
            if is_listed { SHELF + 1.0 + 26.0 * shelf.masks.len().max(1) as f32 } else { shelf.y + 12.0 };
        scene.group("shelf", shelf.y as u64, left, plank);
        scene.text(-6.0, -12.0, &shelf.name.fill(&[&shelf.masks.len()]), 11.0, Role::Muted).end().fit(70.0);
        scene.rect(-2.0, 0.0, scene.width + 76.0 - 2.0 * left, 3.0, 1.5, Role::WoodEdge);
        if view.len() < shelf.masks.len() {
            let more = say!("+{0}", "+{0}", shelf.masks.len() - view.len());
            scene.text(scene_width - MARGIN - left, -12.0, &more, 11.0, Role::Muted).end().fit(18.0);
        }
        let card = |scene: &mut Scene, mask: u32, tone: Tone| {
            tone.outline(scene.rect(-width / 2.0, -11.0, width, 22.0, 6.0, tone.soft()));
            for user in 0..count {
                let (radius, fill) =
                    if has(mask, user) { (dot * 0.4, Role::Chosen) } else { (dot * 0.17, Role::StoneEdge) };
                scene.circle(dot * (user as f32 + 0.5 - count as f32 / 2.0), 0.0, radius, fill);
            }
        };
        let origin = Some((layout.left + layout.wide * count as f32 / 2.0, BITS));
        for at in view.clone() {
            let (place, mask) = ((at - view.start) as f32, shelf.masks[at]);
            let (x, y) = if is_listed {
                (left + width / 2.0, SHELF + 15.0 + 26.0 * place)
            } else {
                (left + (width + 6.0) * place + width / 2.0, shelf.y)
            };
            let marked = shelf.marked.filter(|marked| marked.0 == at).map(|marked| marked.1);
            scene.group("card", mask.into(), x, y).origin = origin.filter(|_| marked == Some(Tone::Chosen));
            card(scene, mask, marked.filter(|&tone| tone != Tone::Reject).unwrap_or(shelf.tone));
            if is_listed {
                scene
                    .text(width / 2.0 + 11.0, 0.0, &self.names(mask), 12.5, Role::Ink)
                    .start()
                    .fit(scene_width - MARGIN - left - width - 11.0);
            }
            if marked == Some(Tone::Reject) {
                scene.group("twin", mask.into(), x + 5.0, y - 7.0).origin = origin;
                card(scene, mask, Tone::Reject);
            }
        }
    }

    pub fn locate(&self, share: f32) -> Position {
        Position::new((share * self.table.len() as f32) as usize + 1, 0)
    }
}

pub struct Shelf<'a> {
    /// A template for the number of masks.
    pub name: Text,
    pub y: f32,
    pub stands_alone: bool,
    pub masks: &'a [u32],
    pub tone: Tone,
    pub marked: Option<(usize, Tone)>,
}
