//! Decides, once for each line, whether its tabs end cells or only line things up.

use super::{Gap, Source, Token, TokenKind::*, letters::trim_start};
use crate::read::vocabulary::STATEMENTS;

/// Turns the tabs of every line that is no table's row into spaces.
pub fn settle(source: &mut Source) {
    let mut index = 0;
    while index < source.entries.len() {
        let start = source.first() + index;
        let end = start.next_line();
        let (inside, is_aligned) = (index + 1..end.index, !is_row(start, end));
        index = inside.end;
        if is_aligned {
            for entry in source.entries[inside].iter_mut().filter(|entry| entry.gap.contains(Gap::TAB)) {
                entry.gap = (entry.gap - Gap::TAB - Gap::TABS) | Gap::SPACE;
            }
        }
    }
}

/// A row has a tab that does more than follow a label's colon, and is no code.
fn is_row(start: Token, end: Token) -> bool {
    let ends_cell = |token: Token| token.follows(Gap::TAB) && !token.prev().is(Colon);
    start.next().to(end).any(ends_cell) && !is_code(start, end)
}

fn is_code(start: Token, end: Token) -> bool {
    let is_statement_sign = |token: Token| match token.kind() {
        Assign => true,
        Update => start.is(Word),
        Less | Greater => token.next().is_glued_as(token.kind()),
        _ => false,
    };
    start.is_word(STATEMENTS)
        || start.to(end).any(is_statement_sign)
        || end.prev().is(OpenCurly)
        || trim_start(end.gap_bytes()).starts_with(b";")
}
