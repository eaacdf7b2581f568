//! Pictures that stand alone in a post: one step, a sheet of steps, and an animated GIF.

mod alt;
mod caption;
mod clip;
mod cover;
mod cues;
mod figure;
mod film;
mod gif;
mod heading;
mod listing;
mod pace;
mod palette;
mod schedule;
mod sheet;
#[cfg(test)]
mod tests;

pub use self::gif::Gif;
pub use clip::clip;
pub use cues::{cues, guess_language};
pub use film::Film;
pub use pace::Pace;
pub use palette::Swatches;
pub use schedule::Shot;
pub use sheet::{MOST_PANELS, key_steps, sheet};

use crate::{
    contract::Language,
    scene::{Scene, Theme, svg},
    show::Show,
    text::Lang,
};
use caption::Caption;

/// Stills have twice the pixels of their place in a post, to stay sharp on a phone.
const DENSITY: f32 = 2.0;
/// The largest canvas that Safari on a phone paints: its area, and its longest side.
const MOST_PIXELS: f32 = 16_000_000.0;
const LONGEST_SIDE: f32 = 16_000.0;
/// A post's column on a phone, and the smallest letters that can be read there, in pixels.
const PHONE_COLUMN: f32 = 340.0;
const SMALLEST_LETTERS: f32 = 10.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Style {
    /// The width of its place in a post, in pixels.
    pub width: f32,
    pub theme: Theme,
    pub lang: Lang,
    pub captions: bool,
    pub code: Option<Language>,
}

impl Style {
    /// The width in the scene's units. The fewer there are, the larger the letters stay when a phone shrinks the image.
    fn units(&self) -> f32 {
        match self.width {
            ..600.0 => 400.0,
            ..900.0 => 432.0,
            _ => 800.0,
        }
    }
}

/// A finished picture that does not move.
pub struct Still {
    pub scene: Scene,
    pub style: Style,
    pub alt: String,
}

impl Still {
    pub fn of_step(show: &mut Show, style: Style, step: u32) -> Self {
        let layout = figure::FigureLayout::new(show, style, &[step]);
        show.seek(step);
        let progress = show.step() as f32 / show.steps().max(1) as f32;
        let scene = layout.compose(show, show.scene(layout.frame), &Caption::of(show, style.lang), progress);
        Self { scene, style, alt: alt::of_steps(show, &[step], style) }
    }

    /// A bitmap's pixels to one unit of the scene.
    pub fn scale(&self) -> f32 {
        let Scene { width, height, .. } = self.scene;
        let largest = (MOST_PIXELS / (width * height)).sqrt().min(LONGEST_SIDE / height);
        (DENSITY * self.style.width / width).min(largest)
    }

    pub fn svg(&self) -> String {
        svg::paint(&self.scene, self.style.theme, self.style.width / self.scene.width, &self.alt)
    }
}

/// Whether the captions of an image `units` wide can be read once it has shrunk to a phone's column.
pub fn suits_phone(units: f32) -> bool {
    figure::CAPTION_SIZE * PHONE_COLUMN / units >= SMALLEST_LETTERS
}
