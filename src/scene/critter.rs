//! Our little characters: dolls, guests and friends. Each fills about 32 units around its group's origin.

use super::{Group, Role, Route, SMALLEST_TEXT, Scene, typeset};

const COATS: [Role; 7] =
    [Role::Coral, Role::Lemon, Role::Mint, Role::Azure, Role::Lilac, Role::Pink, Role::Lime];

/// The colour of character `number`.
pub fn coat(number: u64) -> Role {
    COATS[(number.saturating_sub(1) % 7) as usize]
}

/// The size of the number on a character drawn at `scale`, if it can be read there.
pub fn number_size(number: u64, scale: f32) -> Option<f32> {
    let size = (SMALLEST_TEXT / scale + 0.01).max(11.0);
    (size <= 17.0 && typeset::width(&number.to_string(), size, false) <= 25.0).then_some(size)
}

/// Character `number` in a group of its own, which it gives. `figure` is [`draw`] or [`draw_unnumbered`].
pub fn place<'a>(
    scene: &'a mut Scene,
    (kind, key): (&str, u64),
    (x, y): (f32, f32),
    (scale, route): (f32, Route),
    figure: fn(&mut Scene, u64),
    number: u64,
) -> &'a mut Group {
    let index = scene.groups.len();
    let group = scene.group(kind, key, x, y);
    (group.scale, group.route) = (scale, route);
    figure(scene, number);
    &mut scene.groups[index]
}

/// Draws character `number`. Seven coats and six heads give 42 looks, and the number on its belly tells the rest
/// apart. Set the group's scale first: a number too small to read is left out.
pub fn draw(scene: &mut Scene, number: u64) {
    draw_unnumbered(scene, number);
    if let Some(size) = number_size(number, scene.groups.last().map_or(1.0, |group| group.scale)) {
        scene.text(0.0, 7.0, &number.to_string(), size, Role::Face).bold();
    }
}

/// The same with a bare belly, for where its number could be taken for another.
pub fn draw_unnumbered(scene: &mut Scene, number: u64) {
    let look = number.saturating_sub(1);
    let coat = coat(number);
    let head = look % 6;
    for side in [-1.0, 1.0] {
        match head {
            0 => scene.circle(side * 9.0, -11.0, 4.8, coat),
            1 => scene.path("MLLZ", &[side * 12.5, -3.0, side * 11.5, -17.0, side * 1.5, -11.0], coat),
            2 => scene.rect(side * 5.5 - 3.0, -19.0, 6.0, 13.0, 3.0, coat),
            3 => scene.path("MLLZ", &[side * 10.0, -6.0, side * 17.0, 3.0, side * 10.0, 7.0], coat),
            4 => scene.path(
                "MQQZ",
                &[0.0, -11.0, 0.0, -19.0, side * 9.0, -18.0, side * 8.0, -11.0, 0.0, -11.0],
                Role::Grass,
            ),
            _ => scene.rect(side * 13.0 - 3.5, -10.0, 7.0, 15.0, 3.5, coat),
        }
        .stroke(Role::Face, 1.0);
    }
    let roundness = [13.0, 10.0, 12.0, 13.0, 6.0, 9.0][head as usize];
    scene.rect(-13.0, -12.0, 26.0, 27.0, roundness, coat).stroke(Role::Face, 1.0);
    for side in [-1.0, 1.0] {
        scene.circle(side * 5.0, -4.5, 1.6, Role::Face);
    }
    scene.path("MQ", &[-1.8, -2.6, 0.0, -0.6, 1.8, -2.6], Role::None).stroke(Role::Face, 0.9);
    scene.rect(-9.0, 1.0, 18.0, 12.0, 6.0, Role::Belly).alpha(0.85);
}
