//! How long things take at speed 1, in milliseconds. The player and the GIF both keep to these.

use super::{Genre, Show};
use crate::text::Lang;

/// One step's motion.
pub const MOTION: f32 = 620.0;
/// The shortest rest after a motion. A caption that takes longer to read lengthens it.
pub const DWELL: f32 = 900.0;

/// A move through `beats` steps. The more there are, the quicker each of them is.
pub fn motion(beats: usize) -> f32 {
    MOTION * (beats.max(1) as f32).powf(0.7)
}

/// Reading `text` at the pace of subtitles: 12 letters a second in Korean, 18 in English.
/// An author may write in either, whatever the page's language.
pub fn reading(text: &str) -> f32 {
    let is_korean = text.chars().any(|letter| ('가'..='힣').contains(&letter));
    text.chars().count() as f32 * 1000.0 / if is_korean { 12.0 } else { 18.0 }
}

/// Tells how long each caption takes to read, given the one before it.
#[derive(Default)]
pub struct ReadingClock {
    last: String,
}

impl ReadingClock {
    /// For the show's current step. A caption that has just been read takes no time.
    pub fn time(&mut self, show: &Show, lang: Lang) -> f32 {
        let (text, is_own) = show.words(lang);
        // A race and a chart say one sentence over and over, with other numbers.
        let repeats = matches!(show.synopsis.genre, Genre::Race | Genre::Chart) && !is_own;
        let wording = text.replace(|letter: char| repeats && (letter.is_ascii_digit() || letter == ','), "");
        let is_known = wording == self.last;
        self.last = wording;
        if is_known { 0.0 } else { reading(&text) }
    }
}
