//! An image's title, with our mark at its right.

use super::caption::wrap;
use crate::{
    scene::{Role, Scene, typeset::BOLD, widgets::MARGIN},
    show::Show,
    text::Lang,
};

const SIZE: f32 = 16.5;
const ROW: f32 = 21.0;
/// The room at the right for our mark and the step's number.
const MARK: f32 = 104.0;

/// The author's heading over our names, or else the problem over its approach.
pub fn titles(show: &Show, lang: Lang) -> (String, String) {
    let synopsis = &show.synopsis;
    match &show.story.heading {
        Some(heading) => (heading.clone(), synopsis.name(lang)),
        None => (synopsis.title.get(lang).into(), synopsis.subtitle.get(lang).into()),
    }
}

fn room(width: f32) -> f32 {
    width - 2.0 * MARGIN - MARK
}

fn lines(title: &str, width: f32) -> Vec<String> {
    wrap(title, SIZE * BOLD, room(width))
}

pub fn height(show: &Show, width: f32, lang: Lang) -> f32 {
    34.0 + ROW * lines(&titles(show, lang).0, width).len() as f32
}

/// Gives the y of its last line, beside which there is room for the step's number.
pub fn draw(scene: &mut Scene, show: &Show) -> f32 {
    let (title, subtitle) = titles(show, scene.lang);
    let (right, room) = (scene.width - MARGIN, room(scene.width));
    let mut y = 18.0;
    for line in lines(&title, scene.width) {
        scene.text(MARGIN, y, &line, SIZE, Role::Ink).bold().start().fit(room);
        y += ROW;
    }
    scene.text(MARGIN, y - 1.0, &subtitle, 13.0, Role::Muted).start().fit(room);
    scene.text(right - 19.0, 18.0, &"Stepstones", 11.0, Role::Muted).bold().end();
    for (x, height) in [(12.0, 1.5), (7.0, 5.0), (2.0, 9.0)] {
        scene.line(&[right - x, 22.0, right - x, 22.0 - height], Role::Chosen, 3.6);
    }
    y - 1.0
}
