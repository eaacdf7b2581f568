//! Typographic characters to the plain ones that they stand for.

use std::borrow::Cow;

/// Pads a folded character to its old length, so that offsets hold in both texts. The lexer ignores it.
pub const FILLER: u8 = 0x7f;

/// The ASCII for a character that editors and keyboards put in its place. Invisible ones give nothing.
fn plain(letter: char) -> Option<&'static [u8]> {
    Some(match letter {
        '\u{a0}' | '\u{2000}'..='\u{200a}' | '\u{202f}' | '\u{205f}' | '\u{3000}' | '\u{3164}' => b" ",
        '\u{85}' | '\u{2028}' | '\u{2029}' => b"\n",
        '“' | '”' | '„' | '″' => b"\"",
        '‘' | '’' | '‚' | '′' => b"'",
        '\u{3009}' | '\u{232a}' | '⟩' | '›' => b":",
        '−' | '–' | '—' | '•' => b"-",
        '→' | '⇒' | '➡' | '➞' => b"=>",
        '…' | '⋯' => b"..",
        '×' | '∗' => b"*",
        '、' => b",",
        '│' => b"|",
        _ if is_invisible(letter) => b"",
        _ => return None,
    })
}

fn is_invisible(letter: char) -> bool {
    matches!(letter, '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{2069}' | '\u{feff}')
}

fn narrow(letter: char) -> Option<u8> {
    matches!(letter, '！'..='～').then(|| (letter as u32 - 0xfee0) as u8)
}

/// `text` with plain punctuation and without Markdown's escapes, byte for byte as long as before.
pub fn fold(text: &str) -> Cow<'_, [u8]> {
    let source = text.as_bytes();
    let mut bytes = Cow::Borrowed(source);
    let mut at = 0;
    while at < source.len() {
        if source[at] == b'\\' {
            match source.get(at + 1) {
                Some(b'[' | b']' | b'{' | b'}' | b'_' | b'*' | b'|' | b'\n' | b'\r') => {
                    bytes.to_mut()[at] = FILLER
                }
                Some(b'\\') => at += 1,
                _ => {}
            }
        } else if source[at] == 0x1b {
            // A terminal's colour code.
            let length = source[at..]
                .iter()
                .take(16)
                .position(|byte| !b"\x1b[0123456789;".contains(byte))
                .filter(|end| source[at + end] == b'm')
                .map_or(0, |end| end + 1);
            bytes.to_mut()[at..at + length].fill(FILLER);
        } else if source[at] >= 0xc0 {
            let letter = text[at..].chars().next().unwrap_or_default();
            let wide = narrow(letter).map(|byte| [byte]);
            if let Some(plain) = wide.as_ref().map(|byte| &byte[..]).or(plain(letter)) {
                for offset in 0..letter.len_utf8() {
                    bytes.to_mut()[at + offset] = plain.get(offset).copied().unwrap_or(FILLER);
                }
            }
        }
        at += 1;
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
    let mut letters = raw.chars();
    while let Some(mut letter) = letters.next() {
        if letter == '\\' {
            letter = unescape(&mut letters)?;
        }
        let last = out.chars().next_back().map_or(0, u32::from);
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
            out.push(if matches!(letter, '＊' | '∗') { '*' } else { letter });
        }
    }
    Some(out)
}

fn unescape(letters: &mut std::str::Chars) -> Option<char> {
    fn hex(letters: &mut std::str::Chars) -> Option<u32> {
        (0..4).try_fold(0, |code, _| Some(code * 16 + letters.next()?.to_digit(16)?))
    }
    match letters.next()? {
        'u' => match hex(letters)? {
            high @ 0xd800..0xdc00 => {
                letters.nth(1).filter(|&letter| letter == 'u')?;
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
    for &byte in &text.as_bytes()[..offset.min(text.len())] {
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
