//! How long things take at speed 1, in milliseconds. The player and the GIF both keep to these.

/// One step's motion.
pub const MOTION: f32 = 620.0;
/// The rest after a motion, in which our caption is read.
pub const DWELL: f32 = 780.0;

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
