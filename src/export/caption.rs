//! A step's sentence, centred on a panel: ours, or the author's under a label that says so.

use crate::{
    scene::{Area, Role, Scene, typeset},
    show::Show,
    text::{Lang, Text},
};

const LEADING: f32 = 1.38;
const PADDING: f32 = 10.0;
const LABEL: f32 = 15.0;

#[derive(Clone, Debug, PartialEq)]
pub struct Caption {
    pub text: String,
    pub is_own: bool,
    /// The picture has moved on from the step that it describes.
    pub is_behind: bool,
}

impl Caption {
    /// At the show's current step.
    pub fn of(show: &Show, lang: Lang) -> Self {
        let (text, is_own) = show.words(lang);
        Self { text, is_own, is_behind: false }
    }

    /// As few lines as it takes: whole sentences if that costs no line, else lines of like length.
    /// One that is full of code brings its own breaks.
    fn lines(&self, size: f32, width: f32) -> Vec<String> {
        let limit = width - 2.0 * PADDING;
        if self.text.contains('\n') {
            return self.text.lines().flat_map(|clause| wrap_at_commas(clause, size, limit)).collect();
        }
        let fewest = wrap(&self.text, size, limit).len();
        let sentences: Vec<_> = self.text.split_inclusive(". ").map(str::trim_end).collect();
        if sentences.len() == fewest && sentences.iter().all(|it| wrap(it, size, limit).len() == 1) {
            return sentences.into_iter().map(String::from).collect();
        }
        wrap_evenly(&self.text, size, limit, width / 2.0)
    }

    fn label_height(&self) -> f32 {
        if self.is_own { LABEL } else { 0.0 }
    }

    pub fn draw(&self, scene: &mut Scene, area: Area, size: f32) {
        let lines = self.lines(size, area.width);
        let paper = if self.is_own { Role::ChosenSoft } else { Role::Panel };
        scene.rect(area.x, area.y, area.width, area.height, 10.0, paper);
        if self.is_own {
            let label = Text("Author’s note", "글쓴이 메모");
            scene.text(area.x + PADDING, area.y + 13.0, &label, 11.5, Role::Chosen).bold().start();
        }
        let ink = if self.is_behind { Role::Muted } else { Role::Ink };
        let middle = area.y + (area.height + self.label_height()) / 2.0;
        for (index, line) in lines.iter().enumerate() {
            let y = middle + (index as f32 - (lines.len() - 1) as f32 / 2.0) * size * LEADING;
            scene.text(area.x + area.width / 2.0, y, line, size, ink).fit(area.width - 2.0 * PADDING);
        }
    }
}

/// Room for the tallest caption among `steps`.
pub fn height(show: &mut Show, steps: &[u32], size: f32, width: f32, lang: Lang) -> f32 {
    let heights = steps.iter().map(|&step| {
        show.seek(step);
        let caption = Caption::of(show, lang);
        caption.lines(size, width).len() as f32 * size * LEADING + caption.label_height()
    });
    heights.fold(size * LEADING, f32::max) + 2.0 * PADDING
}

/// Breaks text at its spaces, and inside a word that is longer than a line, such as an address.
pub fn wrap(text: &str, size: f32, limit: f32) -> Vec<String> {
    typeset::wrap(text, size, limit).iter().flat_map(|line| chop(line, size, limit, false)).collect()
}

/// As [`wrap`], in lines of like length, which need not be narrower than `least`.
fn wrap_evenly(text: &str, size: f32, mut limit: f32, least: f32) -> Vec<String> {
    let fewest = wrap(text, size, limit).len();
    let narrowest = text.split(' ').map(|word| typeset::width(word, size, false)).fold(least, f32::max) + 8.0;
    while limit > narrowest && wrap(text, size, limit - 8.0).len() == fewest {
        limit -= 8.0;
    }
    wrap(text, size, limit)
}

/// As [`wrap`], but it keeps whole what stands between two commas, such as `a = b + 1`, if that fits a line.
fn wrap_at_commas(text: &str, size: f32, limit: f32) -> Vec<String> {
    let (mut lines, mut depth) = (Vec::<String>::new(), 0);
    let ends_part = |letter: char| {
        depth += i32::from("([{".contains(letter)) - i32::from(")]}".contains(letter));
        letter == ',' && depth == 0
    };
    let fits = |text: &str| typeset::width(text, size, false) <= limit;
    // A list that is too long for a line breaks between its items.
    let pieces = |part| if fits(part) { vec![part] } else { str::split_inclusive(part, ',').collect() };
    for part in text.split_inclusive(ends_part).flat_map(pieces) {
        match lines.last_mut().filter(|line| fits(&format!("{line}{part}"))) {
            Some(line) => line.push_str(part),
            None => lines.extend(wrap_evenly(part.trim_start(), size, limit, limit / 2.0)),
        }
    }
    lines
}

/// Cuts `line` between letters, into pieces no wider than `limit`.
pub fn chop(line: &str, size: f32, limit: f32, is_mono: bool) -> Vec<String> {
    let (mut pieces, mut piece, mut taken) = (Vec::new(), String::new(), 0.0);
    for letter in line.chars() {
        let width = typeset::width(letter.encode_utf8(&mut [0; 4]), size, is_mono);
        // The margin allows for rounding, in a line that was measured whole and fitted.
        if taken + width > limit + 0.1 {
            pieces.push(std::mem::take(&mut piece));
            taken = 0.0;
        }
        piece.push(letter);
        taken += width;
    }
    pieces.push(piece);
    pieces
}
