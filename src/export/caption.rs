//! A step's sentence, centred on a panel.

use super::Style;
use crate::{
    scene::{Area, Role, Scene, typeset::wrap},
    show::Show,
};

const LEADING: f32 = 1.38;
const PADDING: f32 = 10.0;

/// As few lines as it takes: whole sentences if that costs no line, else lines of like length.
fn lines(words: &str, size: f32, width: f32) -> Vec<String> {
    let mut limit = width - 2.0 * PADDING;
    let fewest = wrap(words, size, limit).len();
    let sentences: Vec<_> = words.split_inclusive(". ").map(str::trim_end).collect();
    if sentences.len() == fewest && sentences.iter().all(|sentence| wrap(sentence, size, limit).len() == 1) {
        return sentences.into_iter().map(String::from).collect();
    }
    while limit > width / 2.0 && wrap(words, size, limit - 8.0).len() == fewest {
        limit -= 8.0;
    }
    wrap(words, size, limit)
}

/// Room for the longest caption among `steps`.
pub fn height(show: &mut Show, steps: &[u32], size: f32, width: f32, style: Style) -> f32 {
    let counts = steps.iter().map(|&step| {
        show.seek(step);
        lines(show.caption().get(style.lang), size, width).len()
    });
    counts.max().unwrap_or(1) as f32 * size * LEADING + 2.0 * PADDING
}

pub fn draw(scene: &mut Scene, area: Area, words: &str, size: f32, ink: Role) {
    let lines = lines(words, size, area.width);
    scene.rect(area.x, area.y, area.width, area.height, 10.0, Role::Panel);
    for (index, line) in lines.iter().enumerate() {
        let y = area.y + area.height / 2.0 + (index as f32 - (lines.len() - 1) as f32 / 2.0) * size * LEADING;
        scene.text(area.x + area.width / 2.0, y, line, size, ink).fit(area.width - 2.0 * PADDING);
    }
}
