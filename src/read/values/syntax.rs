//! What may stand around a value and leave it as written, and what goes on computing with it.

use super::RawValue;
use crate::read::{
    Outline,
    fault::Fault,
    tokens::{
        Gap, Token,
        TokenKind::*,
        letters::{FILLER, trim_start},
    },
    vocabulary::{CASTS, CONVERSIONS, COUNTERS, OPERATORS, OWNING, TYPES_AFTER_AS},
};

/// Skips `new`, `&`, the `@` of a C# string, a cast such as `(long)`, and Go's `[]int`.
pub(super) fn after_prefixes(mut at: Token) -> Token {
    for _ in 0..4 {
        at = match at.kind() {
            Ampersand => at.next(),
            At if at.next().is_glued_as(Quoted) => at.next(),
            Word if matches!(at.next().near_kind(), Word | OpenSquare) && at.is_word("new mut") => at.next(),
            OpenRound if is_cast(at) => at.after(),
            OpenSquare if starts_array_type(at) => at.after(),
            _ => break,
        };
    }
    at
}

fn is_cast(open: Token) -> bool {
    open.next().is_word(CASTS)
        && !(open + 2).is(OpenRound)
        && open.after() < open + 8
        && matches!(open.after().near_kind(), Number | OpenCurly)
}

/// C#'s `new[] {` and Go's `[][]int{`.
fn starts_array_type(open: Token) -> bool {
    let mut at = open;
    while at.is(OpenSquare) && at.after() <= open + 6 {
        at = at.after();
    }
    let follows_new = at.is(OpenCurly) && open.prev().is_word("new");
    at > open && (follows_new || at.is_glued_as(Word) && at.next().near_kind() == OpenCurly)
}

/// The token after `<…>`, if those start at `start`.
pub(super) fn after_generics(start: Token) -> Token {
    let mut depth = 0;
    for at in start.to(start + 24) {
        match at.kind() {
            Less => depth += 1,
            Greater if depth == 1 => return at.next(),
            Greater if depth > 1 => depth -= 1,
            Word | Dot | OpenSquare | CloseSquare if depth > 0 => {}
            _ => break,
        }
    }
    start
}

/// C pads `int a[5] = {1}` with zeros, so any sizes that start at `bracket` must agree with the list.
pub fn with_sizes<'a>(list: RawValue<'a>, bracket: Token<'a>) -> RawValue<'a> {
    let (mut at, mut level) = (bracket, list.clone());
    while level.is_list() && at.is(OpenSquare) {
        if at.next().is(Number) && at.next().as_count() != Some(level.len()) {
            return RawValue::bad(Fault::Computed, at.next());
        }
        (at, level) = (at.after(), level.item(0));
    }
    list
}

/// The token after a suffix that changes only the type, such as `.to_vec()`, `[:]` or `as const`.
pub(super) fn after_conversion(at: Token) -> Option<Token> {
    match at.kind() {
        Dot => {
            // Past Rust's `::<Vec<_>>`.
            let (method, open) = (at.next(), if (at + 2).is(Dot) { after_generics(at + 3) } else { at + 2 });
            let end = open.after();
            let is_copy = end == open + 2 && method.is_word(CONVERSIONS);
            let only_owns = |token: Token| {
                matches!(token.kind(), Dot | OpenRound | CloseRound | Ampersand) || token.is_word(OWNING)
            };
            let makes_strings = end < at + 12
                && at.source.takes_words()
                && method.is_word("map")
                && (at + 3).to(end).all(only_owns);
            (open.is(OpenRound) && (is_copy || makes_strings)).then_some(end)
        }
        OpenSquare if at.is_glued() && at.next().is(Colon) && (at + 2).bytes() == b"]" => Some(at + 3),
        Word if at.gap() == Gap::SPACE && at.is_word("as") && at.next().is_word(TYPES_AFTER_AS) => {
            Some(at + 2)
        }
        _ => None,
    }
}

/// Whether the token at `at` goes on computing with the value before it.
pub fn continues(at: Token) -> bool {
    let (next, follows_number) = (at.next(), at.prev().is(Number));
    let in_same_cell = !at.follows(Gap::LINE | Gap::TAB);
    match at.kind() {
        _ if at.follows(Gap::DELIMITER) => false,
        Minus | Operator | Ampersand | Question | Greater | Update => in_same_cell,
        // A method may be chained on the next line, and a full stop may end a sentence.
        Dot => next.is_glued() && !next.is_close() && (in_same_cell || next.is(Word)),
        // `+---` on the next line is a table's border.
        Plus => in_same_cell || !matches!(next.kind(), Minus | Update),
        // Neither `*/` nor an HTML tag is an operator.
        Star => in_same_cell && !next.is_glued_as(Slash),
        Less => in_same_cell && !next.is_glued_as(Slash) && !next.is_word("br"),
        // `stones = […] / k = 2` parts two values.
        Slash => in_same_cell && !matches!((at + 2).kind(), Assign | Colon),
        OpenSquare => at.is_glued(),
        // A slip inside a number, as in `1!000`.
        Bang | StrayQuote => follows_number && at.is_glued() && next.is_glued() && !next.is(Assign),
        Word if follows_number && at.is_glued() => !at.is_word(COUNTERS),
        Word => {
            in_same_cell
                && (at.initial() == b'*'
                    || at.is_word(OPERATORS) && !next.is(Assign)
                    || follows_number && next.is(Number) && at.is_word("and"))
        }
        _ => false,
    }
}

/// The value, unless a `//` follows it that Python could read as a division: no sentence, and no parameter's name.
pub fn undivided<'a>(value: RawValue<'a>, end: Token<'a>) -> RawValue<'a> {
    let Some(rest) = trim_start(end.gap_bytes()).strip_prefix(b"//") else { return value };
    let line = rest.iter().take_while(|byte| !b"\r\n#".contains(byte)).filter(|&&byte| byte != FILLER);
    let line = line.take(200).map(|&byte| char::from(byte)).collect::<String>();
    let (line, is_letter) = (line.trim(), char::is_alphanumeric);
    let words: Vec<&str> = line.split_whitespace().collect();
    let has_phrase =
        words.array_windows().any(|[one, next]| one.ends_with(is_letter) && next.starts_with(is_letter));
    let is_prose = has_phrase && !words.contains(&"else") || words.contains(&"=") || line.contains(':');
    let is_name = end.source.problem.params.iter().any(|param| param.name.eq_ignore_ascii_case(line));
    let is_operand = line.is_ascii() && line.starts_with(|first| is_letter(first) || first == '(');
    let is_divided = value.fits(Outline::Number) && is_operand && !is_prose && !is_name;
    if is_divided { RawValue::bad(Fault::Slashes, value.at) } else { value }
}
