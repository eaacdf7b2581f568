//! Text layout from estimated widths, so that it is the same with or without a browser.

#[allow(deprecated)]
pub use crate::compat::push_decimal;

pub const SANS: &str = "system-ui,'Apple SD Gothic Neo','Malgun Gothic','Noto Sans CJK KR',sans-serif";
pub const MONO: &str = "ui-monospace,Menlo,Consolas,'DejaVu Sans Mono',monospace";

/// How much wider bold text is.
pub const BOLD: f32 = 1.08;

/// Errs on the wide side, since system fonts differ.
pub fn width(text: &str, size: f32, mono: bool) -> f32 {
    let ems = |letter: char| match letter {
        '\u{2e80}'.. | '\u{1100}'..='\u{11ff}' => 1.0,
        _ if mono => 0.61,
        ' ' | ',' | '.' | ':' | 'i' | 'l' | 'j' | '\'' => 0.32,
        'f' | 'r' | 't' | '(' | ')' | '-' => 0.41,
        'm' | 'w' | '%' | '\u{2000}'.. => 0.92,
        '0'..='9' | 'A'..='Z' => 0.66,
        _ => 0.61,
    };
    text.chars().map(ems).sum::<f32>() * size
}

/// Breaks text at spaces into lines no wider than `limit`.
pub fn wrap(text: &str, size: f32, limit: f32) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    for word in text.split(' ') {
        match lines.last_mut() {
            Some(line) if width(line, size, false) + width(word, size, false) + size * 0.32 <= limit => {
                line.push(' ');
                line.push_str(word);
            }
            _ => lines.push(word.into()),
        }
    }
    lines
}
