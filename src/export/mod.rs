//! Pictures that stand alone in a post: one step, a sheet of steps, and an animated GIF.

mod alt;
mod caption;
mod cover;
mod figure;
mod film;
#[cfg(feature = "export")]
mod gif;
mod listing;
mod palette;
mod sheet;

#[cfg(feature = "export")]
pub use self::gif::Gif;
pub use film::{Film, Pace, Shot};
pub use palette::Swatches;
pub use sheet::{MOST_PANELS, key_steps, sheet};

use crate::{
    scene::{Role, Scene, Theme, svg},
    show::Show,
    text::Lang,
};

/// Stills have twice the pixels of their place in a post, to stay sharp on a phone.
const DENSITY: f32 = 2.0;
/// The largest canvas that Safari on a phone paints: its area, and its longest side.
const MOST_PIXELS: f32 = 16_000_000.0;
const LONGEST_SIDE: f32 = 16_000.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Style {
    /// The width of its place in a post, in pixels.
    pub width: f32,
    pub theme: Theme,
    pub lang: Lang,
    pub captions: bool,
    /// A place in [`crate::timeline::listing::LANGUAGES`].
    pub code: Option<usize>,
}

impl Style {
    /// The width in the scene's units. Few of them make large letters, which outlast a phone's scaling.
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
        let layout = figure::Layout::new(show, style, &[step]);
        show.seek(step);
        let scene = layout.compose(show, show.scene(layout.frame), show.caption().get(style.lang), Role::Ink);
        Self { scene, style, alt: alt::of_steps(show, &[step], style.lang) }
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
