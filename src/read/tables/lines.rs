//! Standard input: blocks of bare items, parted by titles. It reads the tokens of [`Source::items`].

use super::{Header, layout::read_case};
use crate::read::{
    MAX_CASES, Outline,
    fault::{Fault, Refused},
    tokens::{Gap, Role, Source, Token, TokenKind::*, letters::has_any},
    values::{Draft, RawValue, number},
    vocabulary::{RESULT_TITLES, TITLES},
};

/// How many of a line's items are looked at to tell a title from data.
const GLANCE: usize = 40;

pub fn read<'a>(items: &'a Source<'a>) -> Refused<Vec<Draft<'a>>> {
    let mut drafts: Vec<Draft> = Vec::new();
    let (mut start, mut is_result, mut has_header) = (items.first(), false, false);
    while !start.is(End) && drafts.len() <= MAX_CASES {
        let title = next_title(start);
        match drafts.last_mut() {
            _ if title == start => {}
            Some(last) if is_result => last.expected = Some(result(start, title)),
            _ => read_block(start, title, has_header, &mut drafts)?,
        }
        let end = title.next_line();
        let is_label = |word: &Token| word.role() == Role::Expected || word.is_word(RESULT_TITLES);
        let label = title.to(end).take(3).find(is_label);
        (is_result, has_header) = (label.is_some(), Header::at(title).is_some());
        // "Output: 3" has its value on the same line, and "Output 1" above it.
        if let (Some(label), Some(last)) = (label, drafts.last_mut())
            && label.next() < end
            && label.next().is(Number)
            && (label.bytes().ends_with(b":") || !end.is(Number))
        {
            let is_number = items.answer() == Outline::Number;
            last.expected = Some(result(label.next(), if is_number { label + 2 } else { end }));
            is_result = false;
        }
        start = end;
    }
    if drafts.is_empty() { Err(items.first().refuse(Fault::Nothing)) } else { Ok(drafts) }
}

fn result<'a>(start: Token<'a>, end: Token<'a>) -> RawValue<'a> {
    let is_number = start.source.answer() == Outline::Number && end == start.next();
    if is_number { RawValue::atom(start) } else { RawValue::flat(start, end) }
}

fn next_title(mut line: Token) -> Token {
    // Inside a column of numbers, a slip such as `2x` is reported and not passed over.
    let is_in_column = |at: Token| at.is(Number) && at.next().is(Number) && at.next().gap() == at.gap();
    let start = line;
    while !line.is(End) && (line > start && is_in_column(line) || !is_title(line)) {
        line = line.next_line();
    }
    line
}

fn is_title(line: Token) -> bool {
    if line.source.takes_words() { is_title_among_words(line) } else { is_title_among_numbers(line) }
}

/// A title is mostly words. A line of numbers with one slip is still data, so that the slip is reported.
fn is_title_among_numbers(line: Token) -> bool {
    let is_word = |item: &Token| item.is(Word) || number::parse(item.bytes(), false) == Err(Fault::NotAnItem);
    let end = line.next_line();
    let (words, all) = (line.to(end).take(GLANCE).filter(is_word).count(), line.count_to(end));
    let starts_like_title =
        line.index() == 0 || line.bytes().len() > 1 && !line.bytes().iter().any(u8::is_ascii_digit);
    words * 2 > all || words * 2 == all && starts_like_title
}

/// A title has punctuation, a number, capitals or Hangul. Stars show data: on their own line, and on the line
/// above if they are the last to have any.
fn is_title_among_words(line: Token) -> bool {
    let has = |line: Token, set: &[u8]| {
        line.to(line.next_line()).take(GLANCE).any(|item| has_any(item.bytes(), set))
    };
    let looks_written = |line: Token| {
        let is_written = |item: Token| item.bytes().iter().any(|byte| matches!(byte, b'A'..=b'Z' | 0x80..));
        line.to(line.next_line()).take(GLANCE).any(is_written)
    };
    let next = line.next_line();
    if has(line, b"*") {
        return false;
    }
    if has(line, b"#:[(") || Header::at(line).is_some() {
        return true;
    }
    if next.is(End) || has(next, b"*") && !has(next.next_line(), b"*") {
        return false;
    }
    let is_numbered = line.count_to(next) <= 4 && next.prev().is(Number);
    if line.is_word(TITLES) {
        is_numbered || looks_written(line)
    } else {
        looks_written(line) && !looks_written(next)
    }
}

/// Reads a block as one case or, failing that, as one for each paragraph.
fn read_block<'a>(
    start: Token<'a>,
    end: Token<'a>,
    has_header: bool,
    drafts: &mut Vec<Draft<'a>>,
) -> Refused<()> {
    let refusal = match read_case(start, end, has_header) {
        Ok(draft) => {
            drafts.push(draft);
            return Ok(());
        }
        Err(refusal) => refusal,
    };
    let mut paragraph = start;
    while paragraph < end && drafts.len() <= MAX_CASES {
        let next = paragraph.next().to(end).find(|item| item.follows(Gap::BLANK)).unwrap_or(end);
        if (paragraph, next) == (start, end) {
            return Err(refusal);
        }
        drafts.push(read_case(paragraph, next, has_header).or(Err(refusal))?);
        paragraph = next;
    }
    Ok(())
}
