//! What lies between tokens. It counts towards no limit, so a text may hold 64 MB of it.

use super::{MOST_MARKS, Scanner};
use crate::read::{BATCH, letters::FILLER, source::gap};

/// Counts among the marks that begin a line.
const IS_MARK: u8 = 0x40;
/// Means something else before certain bytes. A filler, which has no `gap` flag, is this alone.
const NEEDS_NEXT: u8 = 0x80;

/// Each separator's `gap` flag, and 0 for any other byte.
static FLAGS: [u8; 256] = {
    let mut flags = [0; 256];
    let mut byte = 0;
    while byte <= FILLER {
        flags[byte as usize] = match byte {
            b' ' | 0x0b | 0x0c | 0x1a => gap::SPACE as u8,
            b'`' => gap::SPACE as u8 | IS_MARK | NEEDS_NEXT,
            b'\n' => gap::LINE as u8,
            b'\r' => gap::LINE as u8 | NEEDS_NEXT,
            b',' => gap::COMMA as u8 | IS_MARK,
            b';' => gap::SEMICOLON as u8 | IS_MARK,
            b'|' => gap::PIPE as u8 | IS_MARK | NEEDS_NEXT,
            b'\t' => gap::TAB as u8,
            FILLER => NEEDS_NEXT,
            _ => 0,
        };
        byte += 1;
    }
    flags
};

pub fn is_separator(byte: u8) -> bool {
    FLAGS[byte as usize] != 0
}

impl Scanner<'_, '_> {
    /// Takes some of the separators from `start`, and returns where the lexer goes on.
    #[inline(never)]
    pub(super) fn separators(&mut self, start: usize) -> usize {
        let (bytes, mut at) = (self.bytes, start);
        let end = bytes.len().min(start + BATCH);
        let (mut seen, mut twice, mut marks) = (0, 0, self.marks);
        while at < end {
            let flags = u32::from(FLAGS[bytes[at] as usize]);
            if flags == 0 {
                break;
            }
            if flags > NEEDS_NEXT.into() && at + 1 < bytes.len() {
                let (byte, next) = (bytes[at], bytes[at + 1]);
                let after = if next == byte && at + 2 < bytes.len() { bytes[at + 2] } else { next };
                // The lexer has ruled out `|=`, `||=` and a code fence at `start` alone.
                let starts_fence = next == byte && after == b'`' && marks < MOST_MARKS;
                if at > start && (after == b'=' || starts_fence) && byte != b'\r' {
                    break;
                }
                at += usize::from(byte == b'\r' && next == b'\n');
            }
            (twice, seen) = (twice | seen & flags, seen | flags);
            marks = if flags & u32::from(gap::LINE) == 0 {
                marks + (flags / IS_MARK as u32 % 2) as usize
            } else {
                0
            };
            at += 1;
        }
        let seen = seen as u16 & u16::from(IS_MARK - 1);
        if seen & gap::LINE != 0 {
            self.start_line();
        }
        let twice = twice as u16 | self.gap & seen;
        let repeated = |flags, mark| if twice & flags != 0 { mark } else { 0 };
        self.gap |= seen
            | repeated(gap::LINE, gap::BLANK)
            | repeated(gap::TAB, gap::TABS)
            | repeated(gap::DELIMITER, gap::EMPTY_CELL);
        self.marks = marks;
        at
    }

    /// Passes over a mark, as if it were a space.
    pub(super) fn space(&mut self, next: usize) -> usize {
        self.gap |= gap::SPACE;
        next
    }
}
