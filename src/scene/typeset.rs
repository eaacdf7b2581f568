//! Text layout from estimated widths, so that it is the same with or without a browser.

pub const SANS: &str = "system-ui,'Apple SD Gothic Neo','Malgun Gothic','Noto Sans CJK KR',sans-serif";
pub const MONO: &str = "ui-monospace,Menlo,Consolas,'DejaVu Sans Mono',monospace";

/// How much wider bold text is.
pub const BOLD: f32 = 1.08;

/// Errs on the wide side, since system fonts differ.
pub fn width(text: &str, size: f32, mono: bool) -> f32 {
    let ems = |letter: char| match letter {
        '\u{2e80}'.. | '\u{1100}'..='\u{11ff}' => 1.0,
        _ if mono => 0.61,
        ' ' | '\u{a0}' | ',' | '.' | ':' | 'i' | 'l' | 'j' | '\'' => 0.32,
        'f' | 'r' | 't' | '(' | ')' | '-' => 0.41,
        'm' | 'w' | '%' | '\u{2000}'.. => 0.92,
        '0'..='9' | 'A'..='Z' => 0.66,
        _ => 0.61,
    };
    text.chars().map(ems).sum::<f32>() * size
}

/// Cuts text down to `limit`. Words lose their end. A number loses its middle, since either end may be what
/// tells it from its neighbours.
pub fn elide(text: &str, size: f32, mono: bool, limit: f32) -> String {
    let is_number = text.bytes().all(|byte| byte.is_ascii_digit() || byte == b',');
    let letters: Vec<char> = text.chars().filter(|&letter| !is_number || letter != ',').collect();
    let keeping = |kept: usize| -> String {
        let tail = if is_number { kept.div_ceil(2) } else { 0 };
        let gap = (kept < letters.len()).then_some(&'…');
        letters[..kept - tail].iter().chain(gap).chain(&letters[letters.len() - tail..]).collect()
    };
    let longest = letters.len().min((limit / (0.3 * size)) as usize);
    let fitting = (1..=longest).rev().map(keeping).find(|text| width(text, size, mono) <= limit);
    fitting.unwrap_or_else(|| keeping(letters.len().min(1)))
}

/// The pieces between which a line may break: words, and short lists such as `[2, 1, 3]` as a whole.
fn unbroken(text: &str) -> Vec<&str> {
    const LONGEST_LIST: usize = 40;
    let (mut pieces, mut start, mut depth) = (Vec::new(), 0, 0_u32);
    for (at, letter) in text.char_indices() {
        match letter {
            '[' | '{' => depth += 1,
            ']' | '}' => depth = depth.saturating_sub(1),
            ' ' if depth == 0 || at - start > LONGEST_LIST => {
                pieces.push(&text[start..at]);
                (start, depth) = (at + 1, 0);
            }
            _ => {}
        }
    }
    pieces.push(&text[start..]);
    pieces
}

/// The text with no-break spaces inside its lists, for a browser to wrap.
pub fn keep_lists_whole(text: &str) -> String {
    unbroken(text).iter().map(|piece| piece.replace(' ', "\u{a0}")).collect::<Vec<_>>().join(" ")
}

/// Breaks text at spaces into lines no wider than `limit`.
pub fn wrap(text: &str, size: f32, limit: f32) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    for word in unbroken(text) {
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_list_stays_on_one_line() {
        assert_eq!(wrap("The tuple is [2, 1, 3, 4].", 10.0, 90.0), ["The tuple is", "[2, 1, 3, 4]."]);
        assert_eq!(keep_lists_whole("Add {2, 1} now"), "Add {2,\u{a0}1} now");
    }

    #[test]
    fn words_keep_their_start_and_numbers_both_ends() {
        assert_eq!(elide("abcdefgh", 10.0, true, 31.0), "abcd…");
        assert_eq!(elide("123,456,789", 10.0, true, 31.0), "12…89");
        assert_eq!(elide("123,456", 10.0, true, 37.0), "123456");
    }
}
