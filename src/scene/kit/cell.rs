//! What stands at one place of a row, a stack or a grid.

use crate::scene::{Role, SMALLEST_TEXT, Scene, Tone};

/// The space between two cells.
pub const GAP: f32 = 4.0;
const RADIUS: f32 = 7.0;
pub const FADED: f32 = 0.4;

enum Content {
    Vacant,
    Item(String),
    Member(String),
    Entry { key: String, value: String },
}

/// A value is written as code writes it, with no separator between its digits.
pub struct Cell {
    content: Content,
    tone: Tone,
    /// Lets it glide when its place changes. Without one, it goes by its place.
    key: Option<u64>,
    origin: Option<(f32, f32)>,
    is_faded: bool,
    is_spelled: bool,
}

impl Cell {
    /// An empty place that waits for a value.
    pub const VACANT: Self = Self::of(Content::Vacant, Tone::Plain);

    const fn of(content: Content, tone: Tone) -> Self {
        Self { content, tone, key: None, origin: None, is_faded: false, is_spelled: false }
    }

    /// Of a list.
    pub fn item(value: impl ToString, tone: Tone) -> Self {
        Self::of(Content::Item(value.to_string()), tone)
    }

    /// Of a set: round, since it has no place.
    pub fn member(value: impl ToString, tone: Tone) -> Self {
        Self::of(Content::Member(value.to_string()), tone)
    }

    /// Of a map: the key over its value.
    pub fn entry(key: impl ToString, value: impl ToString, tone: Tone) -> Self {
        Self::of(Content::Entry { key: key.to_string(), value: value.to_string() }, tone)
    }

    pub fn keyed(self, key: u64) -> Self {
        Self { key: Some(key), ..self }
    }

    /// Where it flies in from when it is new.
    pub fn arriving(self, origin: Option<(f32, f32)>) -> Self {
        Self { origin, ..self }
    }

    /// For one that this step is not about.
    pub fn faded(self, is_faded: bool) -> Self {
        Self { is_faded, ..self }
    }

    /// For a word or one of its letters: digits are set as letters are, and both grow with the cell.
    pub fn spelled(self) -> Self {
        Self { is_spelled: true, ..self }
    }

    /// Draws it as a group of its own, with its middle at (x, y).
    pub fn place(&self, scene: &mut Scene, (kind, index): (&str, u64), (x, y): (f32, f32), size: (f32, f32)) {
        // A value that fills a vacancy is new, and so can fly in.
        let kind = if matches!(self.content, Content::Vacant) { &format!("{kind} vacancy") } else { kind };
        let group = scene.group(kind, self.key.unwrap_or(index), x, y);
        (group.origin, group.alpha) = (self.origin, if self.is_faded { FADED } else { 1.0 });
        self.draw(scene, size);
    }

    /// Draws it around the current group's origin.
    pub fn draw(&self, scene: &mut Scene, (width, height): (f32, f32)) {
        let (left, top, tone) = (-width / 2.0, -height / 2.0, self.tone);
        match &self.content {
            Content::Vacant => {
                scene.rect(left, top, width, height, RADIUS, Role::None).stroke(Role::Line, 1.2).dashed(true);
            }
            Content::Item(value) => {
                tone.outline(scene.rect(left, top, width, height, RADIUS, tone.soft()));
                self.write(scene, value, 0.0, (width - 5.0, height), tone.ink());
            }
            Content::Member(value) => {
                let fill = if tone == Tone::Plain { Role::Panel } else { tone.soft() };
                tone.outline(scene.rect(left, top, width, height, height, fill));
                self.write(scene, value, 0.0, (width - (width * 0.08).clamp(7.0, 16.0), height), tone.ink());
            }
            Content::Entry { key, value } => {
                let half = height / 2.0;
                tone.outline(scene.rect(left, top, width, height, RADIUS, tone.soft()));
                scene.rect(left + 2.0, top + 2.0, width - 4.0, half - 4.0, RADIUS - 2.0, Role::Panel);
                self.write(scene, key, -half / 2.0, (width - 5.0, half), tone.ink());
                self.write(scene, value, half / 2.0, (width - 5.0, half), tone.ink());
            }
        }
    }

    /// Words take a fixed pitch, so that their lengths can be compared.
    fn write(&self, scene: &mut Scene, value: &str, y: f32, (width, height): (f32, f32), ink: Role) {
        let is_number = !self.is_spelled && value.parse::<f64>().is_ok();
        let largest = match () {
            () if self.is_spelled => 22.0,
            () if is_number => 16.0,
            () => 14.0,
        };
        let text = scene.text(0.0, y, &value, (height * 0.52).clamp(SMALLEST_TEXT, largest), ink).bold();
        if is_number { text } else { text.mono() }.fit(width);
    }
}

/// The width of a cell for a value of so many letters.
pub fn cell_width(letters: usize) -> f32 {
    (letters as f32 * 7.6 + 12.0).max(27.0)
}
