//! Typographic characters to the plain ones that they stand for.

use super::BATCH;

/// Pads a folded character to its old length, so that offsets hold in both texts. The lexer ignores it.
pub const FILLER: u8 = 0x7f;

/// The ASCII for a character that editors and keyboards put in its place, or 0. An arrow or an ellipsis gives
/// the first of its two bytes.
fn plain(letter: char) -> u8 {
    match letter {
        '\u{a0}' | '\u{2000}'..='\u{200a}' | '\u{202f}' | '\u{205f}' | '\u{3000}' | '\u{3164}' => b' ',
        '\u{85}' | '\u{2028}' | '\u{2029}' => b'\n',
        '“' | '”' | '„' | '″' => b'"',
        '‘' | '’' | '‚' | '′' => b'\'',
        '\u{3009}' | '\u{232a}' | '⟩' | '›' => b':',
        '−' | '–' | '—' | '•' => b'-',
        '→' | '⇒' | '➡' | '➞' => b'=',
        '…' | '⋯' => b'.',
        '×' | '∗' => b'*',
        '、' => b',',
        '│' => b'|',
        '！'..='～' => (letter as u32 - 0xfee0) as u8,
        _ if is_invisible(letter) => FILLER,
        _ => 0,
    }
}

fn is_invisible(letter: char) -> bool {
    matches!(letter, '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{2069}' | '\u{feff}')
}

/// `text` with plain punctuation and without Markdown's escapes, byte for byte as long as before.
pub fn fold(text: &str) -> Vec<u8> {
    let mut folded = text.as_bytes().to_vec();
    let mut at = 0;
    while at < folded.len() {
        at = fold_batch(&mut folded, at);
    }
    folded
}

/// Folds some of the bytes from `start`, and returns where the rest begin.
#[inline(never)]
fn fold_batch(bytes: &mut [u8], start: usize) -> usize {
    let mut at = start;
    while at < bytes.len() && at < start + 8 * BATCH {
        let (first, second, length) = match bytes[at] {
            b'\\' => match bytes.get(at + 1) {
                Some(next) if b"[]{}_*|\n\r".contains(next) => (FILLER, FILLER, 1),
                Some(b'\\') => (b'\\', b'\\', 2),
                _ => (b'\\', FILLER, 1),
            },
            // A terminal's colour code.
            0x1b => {
                let mut end = at + 1;
                while end < at + 15 && matches!(bytes.get(end), Some(b'[' | b'0'..=b'9' | b';')) {
                    end += 1;
                }
                (FILLER, FILLER, if bytes.get(end) == Some(&b'm') { end + 1 - at } else { 0 })
            }
            // Every letter that folds starts with one of these. In the player, `chars` takes five times as long.
            lead @ (0xc2 | 0xc3 | 0xe2 | 0xe3 | 0xef) => {
                let (mut code, mut length) = (u32::from(lead & 0x1f), 1);
                while at + length < bytes.len() && bytes[at + length] >> 6 == 0b10 {
                    (code, length) = (code << 6 | u32::from(bytes[at + length] & 0x3f), length + 1);
                }
                let plain = plain(char::from_u32(code).unwrap_or_default());
                let second = match plain {
                    b'=' if lead != 0xef => b'>',
                    b'.' if lead != 0xef => b'.',
                    _ => FILLER,
                };
                (plain, second, if plain == 0 { 0 } else { length })
            }
            lead @ 0xc0.. => {
                at += if lead < 0xe0 { 2 } else { 3 };
                continue;
            }
            _ => {
                at += if is_plain(bytes, at) { 8 } else { 1 };
                continue;
            }
        };
        let (end, mut next) = (at + length, (first, second));
        while at < end && at < bytes.len() {
            bytes[at] = next.0;
            (at, next) = (at + 1, (next.1, FILLER));
        }
        at += usize::from(length == 0);
    }
    at
}

/// Whether the eight bytes at `at` are ASCII, with no backslash or escape among them.
#[inline(always)]
fn is_plain(bytes: &[u8], at: usize) -> bool {
    const EACH: u64 = 0x0101_0101_0101_0101;
    let Some(&chunk) = bytes[at..].first_chunk() else { return false };
    let chunk = u64::from_le_bytes(chunk);
    // Taking 1 from a byte that the XOR made 0 sets its top bit.
    let (backslashes, escapes) = (chunk ^ (EACH * 0x5c), chunk ^ (EACH * 0x1b));
    (chunk | backslashes.wrapping_sub(EACH) | escapes.wrapping_sub(EACH)) & (EACH * 0x80) == 0
}

#[inline(never)]
pub fn has_any(bytes: &[u8], set: &[u8]) -> bool {
    bytes.iter().any(|byte| set.contains(byte))
}

pub fn trim(mut bytes: &[u8]) -> &[u8] {
    while let [0..=b' ', rest @ ..] | [rest @ .., 0..=b' '] = bytes {
        bytes = rest;
    }
    bytes
}

/// Folded text without the spaces at its start.
pub fn trim_start(mut bytes: &[u8]) -> &[u8] {
    while let [b' ' | b'\t' | FILLER, rest @ ..] = bytes {
        bytes = rest;
    }
    bytes
}

/// A word as its writer saw it: escapes undone, nothing invisible, and Hangul in whole syllables.
/// `None` if it has an escape that we do not know.
pub fn spell(raw: &str) -> Option<String> {
    let mut out = String::new();
    let (mut letters, mut last) = (raw.chars(), 0);
    while let Some(mut letter) = letters.next() {
        if letter == '\\' {
            letter = unescape(&mut letters)?;
        }

        let code = u32::from(letter);
        let syllable = match (last, code) {
            (0x1100..=0x1112, 0x1161..=0x1175) => 0xac00 + ((last - 0x1100) * 21 + code - 0x1161) * 28,
            (0xac00..=0xd7a3, 0x11a8..=0x11c2) if (last - 0xac00).is_multiple_of(28) => last + code - 0x11a7,
            _ => 0,
        };
        if syllable > 0 {
            out.pop();
            letter = char::from_u32(syllable)?;
        }
        // Joiners are a real part of emoji and of some scripts.
        let joins = matches!(code, 0x200c | 0x200d) && matches!(last, 0x600..0xac00 | 0xd7a4..);
        if joins || !is_invisible(letter) {
            letter = if matches!(letter, '＊' | '∗') { '*' } else { letter };
            out.push(letter);
            last = letter.into();
        }
    }
    Some(out)
}

fn unescape(letters: &mut std::str::Chars) -> Option<char> {
    fn hex(letters: &mut std::str::Chars) -> Option<u32> {
        let mut code = 0;
        for _ in 0..4 {
            code = code * 16 + letters.next()?.to_digit(16)?;
        }
        Some(code)
    }
    match letters.next()? {
        'u' => match hex(letters)? {
            high @ 0xd800..0xdc00 => {
                letters.next();
                letters.next().filter(|&letter| letter == 'u')?;
                let low = hex(letters)?.checked_sub(0xdc00).filter(|&low| low < 0x400)?;
                char::from_u32(0x10000 + ((high - 0xd800) << 10) + low)
            }
            code => char::from_u32(code),
        },
        letter => (!letter.is_ascii_alphanumeric()).then_some(letter),
    }
}

/// The line and column of a byte, from 1.
pub fn place(text: &str, offset: usize) -> (usize, usize) {
    let (mut line, mut column, mut last) = (1, 1, 0);
    for &byte in text.as_bytes().get(..offset).unwrap_or(text.as_bytes()) {
        match byte {
            b'\n' if last == b'\r' => {}
            b'\n' | b'\r' => (line, column) = (line + 1, 1),
            0x80..0xc0 => {}
            _ => column += 1,
        }
        last = byte;
    }
    (line, column)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_letter_folds_as_the_table_says() {
        for letter in '\u{80}'..=char::MAX {
            let mut wanted = letter.to_string().into_bytes();
            if plain(letter) != 0 {
                wanted.fill(FILLER);
                wanted[0] = plain(letter);
            }
            match letter {
                '→' | '⇒' | '➡' | '➞' => wanted[1] = b'>',
                '…' | '⋯' => wanted[1] = b'.',
                _ => {}
            }
            assert_eq!(fold(&letter.to_string().repeat(2)), wanted.repeat(2), "{letter:?}");
        }
    }
}
