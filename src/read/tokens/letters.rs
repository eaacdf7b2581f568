//! Typographic characters to the plain ones that they stand for.

use std::ops::Range;

/// Pads a folded character to its old length, so that offsets hold in both texts. The lexer ignores it.
pub const FILLER: u8 = 0x7f;
const ESCAPE: u8 = 0x1b;

/// The ASCII for a character that editors and keyboards put in its place.
fn plain(letter: char) -> Option<[u8; 2]> {
    let byte = match letter {
        '→' | '⇒' | '➡' | '➞' => return Some(*b"=>"),
        '…' | '⋯' => return Some(*b".."),
        '\u{a0}' | '\u{2000}'..='\u{200a}' | '\u{202f}' | '\u{205f}' | '\u{3000}' | '\u{3164}' => b' ',
        '\u{85}' | '\u{2028}' | '\u{2029}' => b'\n',
        '“' | '”' | '„' | '″' => b'"',
        '‘' | '’' | '‚' | '′' => b'\'',
        '\u{3009}' | '\u{232a}' | '⟩' | '›' => b':',
        '−' | '–' | '—' | '•' => b'-',
        '×' | '∗' => b'*',
        '、' => b',',
        '│' => b'|',
        '！'..='～' => (letter as u32 - '！' as u32) as u8 + b'!',
        _ if is_invisible(letter) => FILLER,
        _ => return None,
    };
    Some([byte, FILLER])
}

fn is_invisible(letter: char) -> bool {
    matches!(letter, '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{2069}' | '\u{feff}')
}

/// `text` with plain punctuation, and without Markdown's escapes or a terminal's colours. It keeps its length.
pub fn fold(text: &str) -> Vec<u8> {
    let bytes = text.as_bytes();
    let (mut folded, mut at) = (bytes.to_vec(), 0);
    while at < bytes.len() {
        at += match bytes[at] {
            b'\\' if bytes.get(at + 1) == Some(&b'\\') => 2,
            b'\\' if bytes.get(at + 1).is_some_and(|next| b"[]{}_*|\n\r".contains(next)) => {
                folded[at] = FILLER;
                1
            }
            ESCAPE if let Some(length) = colour_length(&bytes[at..]) => {
                folded[at..at + length].fill(FILLER);
                length
            }
            0x80.. if let Some(letter) = text[at..].chars().next() => {
                if let Some(plain) = plain(letter) {
                    folded[at..at + letter.len_utf8()].fill(FILLER);
                    folded[at..at + 2].copy_from_slice(&plain);
                }
                letter.len_utf8()
            }
            _ => 1,
        };
    }
    folded
}

/// The length of the colour code that starts `bytes`, such as `ESC[1;33m`.
fn colour_length(bytes: &[u8]) -> Option<usize> {
    let last =
        1 + bytes[1..].iter().take(14).take_while(|byte| matches!(byte, b'[' | b'0'..=b'9' | b';')).count();
    (bytes.get(last) == Some(&b'm')).then_some(last + 1)
}

pub fn has_any(bytes: &[u8], set: &[u8]) -> bool {
    bytes.iter().any(|byte| set.contains(byte))
}

/// Folded text without the spaces at its start.
pub fn trim_start(mut bytes: &[u8]) -> &[u8] {
    while let [b' ' | b'\t' | FILLER, rest @ ..] = bytes {
        bytes = rest;
    }
    bytes
}

/// The whole characters that a range of bytes touches.
pub fn characters(text: &str, bytes: Range<usize>) -> &str {
    text.get(text.floor_char_boundary(bytes.start)..text.ceil_char_boundary(bytes.end)).unwrap_or_default()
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
        // A vowel joins the consonant before it, and a final consonant joins an open syllable.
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
    fn folding_keeps_every_offset() {
        assert_eq!(
            fold("［１→값\\_\x1b[0m…"),
            b"[\x7f\x7f1\x7f\x7f=>\x7f\xea\xb0\x92\x7f_\x7f\x7f\x7f\x7f..\x7f"
        );
    }
}
