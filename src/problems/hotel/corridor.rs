//! The scenery of every hotel picture: a row of doors, the guests in and before them, and arrows above.

use crate::{
    contract::prelude::*,
    scene::{
        Area, Group,
        kit::{Axis, Room, Row},
    },
};

const CEILING: f32 = 42.0;
const DOOR: f32 = 126.0;
pub const FLOOR: f32 = 177.0;
/// The floor is deep enough for a guest to stand clear of the doors.
pub const FRONT: f32 = FLOOR + 41.0;
/// A room number with more digits takes two lines.
const LONGEST_LINE: usize = 7;

pub struct Door {
    pub tone: Tone,
    pub is_taken: bool,
    pub alpha: f32,
}

/// From one room to a later one.
#[derive(Clone, Copy)]
pub struct Arrow {
    pub from: u64,
    pub to: u64,
}

impl Arrow {
    fn overlaps(self, other: Self) -> bool {
        self.from < other.to && other.from < self.to
    }

    fn crosses(self, other: Self) -> bool {
        let leads = |a: Self, b: Self| a.from < b.from && b.from < a.to && a.to < b.to;
        leads(self, other) || leads(other, self)
    }
}

pub struct Corridor {
    /// Item 0 is room 1.
    pub doors: Row<u64>,
    k: u64,
}

impl Corridor {
    /// The space for doors, each wide enough to show its number.
    pub fn space(width: f32, k: u64) -> Room {
        let digits = k.to_string().len();
        let line = if digits > LONGEST_LINE { digits.div_ceil(2) } else { digits };
        Room::new(MARGIN + 7.0, width - 2.0 * MARGIN - 14.0, (line as f32 * 7.2 + 5.0).max(30.0)..=66.0)
    }

    pub fn new(axis: &Axis<u64>, k: u64) -> Self {
        Self { doors: axis.row("door", (DOOR + FLOOR) / 2.0, FLOOR - DOOR), k }
    }

    /// With `rooms` in view, the most important first.
    pub fn around(width: f32, k: u64, rooms: &[u64]) -> Self {
        let focuses: Vec<u64> = rooms.iter().map(|&room| room.clamp(1, k) - 1).collect();
        Self::new(&Self::space(width, k).fold(k, &focuses), k)
    }

    /// The rooms whose doors are in view.
    pub fn rooms(&self) -> impl Iterator<Item = u64> {
        self.doors.axis.items().map(|item| item + 1)
    }

    pub fn x(&self, room: u64) -> f32 {
        self.doors.x(room - 1)
    }

    /// The middle of a room's number.
    pub fn plate(&self, room: u64) -> (f32, f32) {
        (self.x(room), DOOR - 9.0)
    }

    /// Just above the room numbers, which may take two lines.
    pub fn lintel(&self) -> f32 {
        DOOR - if self.k.to_string().len() > LONGEST_LINE { 28.0 } else { 19.0 }
    }

    /// What a finger presses for a room, or for the fold that holds it.
    pub fn area(&self, room: u64) -> Area {
        let (width, y) = (self.doors.axis.pitch, self.lintel());
        Area { x: self.x(room) - width / 2.0, y, width, height: FRONT - y }
    }

    fn door_width(&self) -> f32 {
        (self.doors.axis.pitch - 6.0).min(42.0)
    }

    pub fn draw(&self, scene: &mut Scene, door: &dyn Fn(u64) -> Door) {
        let width = scene.width - 2.0 * MARGIN;
        scene.layer("corridor");
        scene.rect(MARGIN, CEILING, width, FRONT - CEILING, 12.0, Role::Sky);
        scene.rect(MARGIN, FLOOR, width, FRONT - FLOOR, 10.0, Role::Panel);
        self.doors.draw_with(scene, &mut |scene, item| self.draw_door(scene, item + 1, &door(item + 1)));
    }

    fn draw_door(&self, scene: &mut Scene, room: u64, &Door { tone, is_taken, alpha }: &Door) {
        if let Some(group) = scene.groups.last_mut() {
            group.alpha = alpha;
        }
        let (width, height) = (self.door_width(), self.doors.height);
        let (left, top, leaf) = (-width / 2.0, -height / 2.0, f32::from(!is_taken));
        let frame =
            scene.rect(left, top, width, height, 5.0, if is_taken { Role::Paper } else { Role::Wood });
        frame.stroke(Role::WoodEdge, 1.2);
        if tone != Tone::Plain {
            tone.outline(frame).fill = tone.soft();
        }
        let panel = scene.rect(left + 5.0, top + 6.0, width - 10.0, 15.0, 3.0, Role::None);
        panel.stroke(Role::WoodEdge, 1.0).alpha(leaf * 0.6);
        scene.circle(-left - 6.0, top + 30.0, 2.0, Role::WoodEdge).alpha(leaf);

        let number = room.to_string();
        let (high, low) = number.split_at(if number.len() > LONGEST_LINE { number.len() / 2 } else { 0 });
        let size = if high.is_empty() { 13.0 } else { 10.5 };
        let ink = if tone == Tone::Plain { Role::Muted } else { Role::Ink };
        for (y, part) in [(top - 9.0, low), (top - 20.0, high)].into_iter().filter(|line| !line.1.is_empty())
        {
            scene.text(0.0, y, &part, size, ink).bold().fit(self.doors.axis.pitch - 4.0);
        }
    }

    /// A guest in the doorway of their room.
    pub fn lodge<'a>(&self, scene: &'a mut Scene, guest: usize, room: u64) -> &'a mut Group {
        let (at, scale) = ((self.x(room), FLOOR - 19.0), (self.door_width() / 33.0).min(0.95));
        draw_guest(scene, guest, at, scale)
    }

    /// A guest who has no room yet, before a door.
    pub fn stand(&self, scene: &mut Scene, guest: usize, room: u64) {
        draw_guest(scene, guest, (self.x(room), FLOOR + 23.0), 1.0);
    }

    /// A quiet line on the floor, from the room that a guest wants to `end`.
    pub fn draw_walk(&self, scene: &mut Scene, guest: usize, want: u64, end: f32) {
        let start = self.x(want);
        scene.group("walk", guest as u64, 0.0, FLOOR + 25.0);
        scene.arrow((start, 0.0), (start, 0.0), (end, 0.0), Role::StoneEdge, 1.5);
        scene.circle(start, 0.0, 2.5, Role::StoneEdge);
    }

    /// Just short of a guest who stands before `room`.
    pub fn beside(&self, room: u64) -> f32 {
        self.x(room) - 18.0
    }

    /// Past the last room an arrow points off the row.
    fn draw_arrow(&self, scene: &mut Scene, row: &Row<u64>, Arrow { from, to }: Arrow, ink: Role) {
        // A grey one keeps low, so that a shortcut stands clear of the way that it replaces.
        let (width, rise) =
            if matches!(ink, Role::Line | Role::StoneEdge) { (1.5, 0.72) } else { (2.6, 1.0) };
        let headroom = rise * (self.lintel() - CEILING - 8.0);
        if self.x(from) != self.x(to) {
            row.arrow(scene, (from - 1, to - 1), (self.lintel(), headroom), ink, width);
        }
    }

    /// Where an arrow led before it was repointed, if that room is in view.
    pub fn draw_old_arrow(&self, scene: &mut Scene, arrow: Arrow) {
        if self.doors.axis.shows(arrow.to - 1) {
            self.draw_arrow(scene, &self.doors.axis.row("old", 0.0, 0.0), arrow, Role::StoneEdge);
        }
    }

    /// The arrows that have an ink, which must not cross. The others are faint, and left out where they would
    /// tangle.
    pub fn draw_arrows(&self, scene: &mut Scene, arrows: &[(Arrow, Option<Role>)]) {
        let mut inked: Vec<(Arrow, Role)> =
            arrows.iter().filter_map(|&(arrow, ink)| Some((arrow, ink?))).collect();
        let mut faint: Vec<Arrow> = Vec::new();
        for &(arrow, _) in arrows.iter().filter(|(_, ink)| ink.is_none()) {
            if !inked.iter().any(|other| arrow.overlaps(other.0))
                && !faint.iter().any(|&it| arrow.crosses(it))
            {
                self.draw_arrow(scene, &self.doors, arrow, Role::Line);
                faint.push(arrow);
            }
        }
        // Where two share a head, the coloured one lies on top.
        inked.sort_by_key(|&(_, ink)| ink != Role::StoneEdge);
        for (arrow, ink) in inked {
            self.draw_arrow(scene, &self.doors, arrow, ink);
        }
    }
}

/// A guest has no number, which would be taken for a room's.
pub fn draw_guest(scene: &mut Scene, guest: usize, at: (f32, f32), scale: f32) -> &mut Group {
    let key = guest as u64;
    critter::place(scene, ("guest", key), at, (scale, Route::Hop), critter::draw_unnumbered, key + 1)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{scene::Form, text::Lang};

    #[test]
    fn a_faint_arrow_is_left_out_where_it_would_tangle() {
        let drawn = |arrows: [(u64, u64, Option<Role>); 2]| {
            let mut scene = Scene::new(340.0, Lang::En);
            let arrows = arrows.map(|(from, to, ink)| (Arrow { from, to }, ink));
            Corridor::around(340.0, 10, &[1]).draw_arrows(&mut scene, &arrows);
            let shapes = scene.groups.iter().flat_map(|group| &group.shapes);
            shapes.filter(|shape| shape.form == Form::Path("MLQQ")).count()
        };
        assert_eq!(drawn([(1, 4, None), (2, 3, None)]), 2);
        assert_eq!(drawn([(1, 3, None), (2, 4, None)]), 1);
        assert_eq!(drawn([(1, 4, None), (2, 3, Some(Role::Look))]), 1);
        assert_eq!(drawn([(1, 2, None), (2, 3, Some(Role::Look))]), 2);
    }
}
