//! A film's first frame, which platforms show as the post's thumbnail.

use super::{caption::wrap, figure::FigureLayout, heading::titles};
use crate::{
    scene::{Role, Scene, typeset::BOLD},
    show::{Frame, Show},
};

const SUBTITLE: f32 = 44.0;
const PADDING: f32 = 22.0;

/// The title in the largest letters that take at most two lines, or else in small ones.
fn set_title(title: &str, room: f32) -> (Vec<String>, f32) {
    let set = |size: f32| (wrap(title, size * BOLD, room), size);
    [30.0, 26.0, 22.0].into_iter().map(set).find(|(lines, _)| lines.len() <= 2).unwrap_or_else(|| set(18.0))
}

/// The title in large letters, over the show's current picture on a card.
pub fn draw(show: &Show, layout: &FigureLayout) -> Scene {
    let (width, height, lang) = (layout.width, layout.height, layout.frame.lang);
    let mut picture = show.scene(Frame { width, ..layout.frame });
    let room = width - 2.0 * PADDING;
    let (title, subtitle) = titles(show, lang);
    let (lines, size) = set_title(&title, room);
    let row = size * 1.3;
    let words = row * lines.len() as f32 + SUBTITLE;
    let scale = (room / width).min((height - words - 2.0 * PADDING) / picture.height);
    let (card_width, card_height) = (width * scale, picture.height * scale);
    let (left, top) = ((width - card_width) / 2.0, (height - words - card_height) / 2.0 - 4.0);

    let mut scene = Scene::new(width, lang);
    scene.height = height;
    scene.layer("cover");
    scene.rect(0.0, 0.0, width, height + 1.0, 0.0, Role::ChosenSoft);
    for (index, line) in lines.iter().enumerate() {
        scene.text(width / 2.0, top + row * (index as f32 + 0.5), line, size, Role::Ink).bold().fit(room);
    }
    scene.text(width / 2.0, top + words - 29.0, &subtitle, 18.0, Role::Chosen).bold().fit(room);
    scene.rect(left - 5.0, top + words - 5.0, card_width + 10.0, card_height + 10.0, 16.0, Role::Paper);
    for group in &mut picture.groups {
        (group.x, group.y, group.scale) = (group.x * scale, group.y * scale, group.scale * scale);
    }
    scene.insert(picture, 0, left, top + words);
    scene
}
