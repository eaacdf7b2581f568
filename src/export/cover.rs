//! A film's first frame, which platforms show as the post's thumbnail.

use super::{alt::subtitle, figure::Layout};
use crate::{
    scene::{Role, Scene},
    show::{Frame, Show},
};

const TITLE: f32 = 84.0;
const PADDING: f32 = 22.0;

/// The title in large letters, over the show's current picture on a card.
pub fn draw(show: &Show, layout: &Layout) -> Scene {
    let (width, height, frame) = (layout.width, layout.height, Frame { width: layout.width, ..layout.frame });
    let scale = ((width - 2.0 * PADDING) / frame.width).min((height - TITLE - 2.0 * PADDING) / frame.height);
    let (card_width, card_height) = (frame.width * scale, frame.height * scale);
    let (left, top) = ((width - card_width) / 2.0, (height - TITLE - card_height) / 2.0 - 4.0);
    let mut scene = Scene::new(width, frame.lang);
    scene.height = height;
    scene.layer("cover");
    scene.rect(0.0, 0.0, width, height + 1.0, 0.0, Role::ChosenSoft);
    let room = width - 2.0 * PADDING;
    scene.text(width / 2.0, top + 20.0, &show.problem().title, 30.0, Role::Ink).bold().fit(room);
    scene.text(width / 2.0, top + 54.0, &subtitle(show, frame.lang), 18.0, Role::Chosen).bold().fit(room);
    scene.rect(left - 5.0, top + TITLE - 5.0, card_width + 10.0, card_height + 10.0, 16.0, Role::Paper);
    let mut picture = show.scene(frame);
    for group in &mut picture.groups {
        (group.x, group.y, group.scale) = (group.x * scale, group.y * scale, group.scale * scale);
    }
    scene.insert(picture, 0, left, top + TITLE);
    scene
}
