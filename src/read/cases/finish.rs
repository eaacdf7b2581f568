//! Drafts to readings: one case to a draft, converted, with a note on all that was assumed.

use std::ops::Range;

use super::Cases;
use crate::{
    contract::Input,
    error::Result,
    read::{
        MAX_CASES, MAX_VALUES, Outline, Reading,
        fault::{Fault, Refused},
        tokens::{Gap, Role, Source, Token, TokenKind::*},
        values::{Draft, RawValue, Scope, ValueForm},
        vocabulary::RESULT_LEADS,
    },
    text::{Message, shorten},
    value::Arg,
};

/// Placing an error reads the text up to it, so a text with more faulty cases is refused as a whole.
const MOST_FAULTY: usize = 32;

pub fn all<'a>(source: &'a Source<'a>, found: Vec<Refused<Draft<'a>>>) -> Refused<Cases> {
    let mut drafts = Vec::new();
    for draft in found {
        match draft.and_then(split_columns) {
            _ if drafts.len() > MAX_CASES => break,
            Ok(cases) => drafts.extend(cases.into_iter().map(Ok)),
            Err(refusal) => drafts.push(Err(refusal)),
        }
    }
    // One long list in a variable may serve many calls.
    let values = drafts.iter().flatten().flat_map(|draft| draft.values().chain(&draft.expected));
    let total = values.map(weight).fold(0, usize::saturating_add);
    if let [_, .., Ok(last)] = &drafts[..]
        && (drafts.len() > MAX_CASES || total > MAX_VALUES)
    {
        return Err(last.at.refuse(Fault::TooMuch));
    }
    let (mut cases, mut faults) = (Vec::new(), 0);
    for draft in drafts {
        let case = draft.map_err(|refusal| refusal.explain(source.problem, source.text)).and_then(reading);
        faults += usize::from(case.is_err());
        cases.push(case);
        if faults > MOST_FAULTY {
            cases.retain(Result::is_err);
            cases.truncate(1);
            break;
        }
    }
    Ok(cases)
}

/// About how many numbers a value makes.
fn weight(value: &RawValue) -> usize {
    value.len().saturating_mul(value.item(0).len().max(1)).max(value.at.bytes().len() / 8)
}

/// The cases of a draft whose values are columns, with an item for each case. Any other draft is one case.
fn split_columns(mut draft: Draft) -> Refused<Vec<Draft>> {
    let count = draft.values().map(RawValue::len).next().unwrap_or(0);
    let is_table =
        draft.values().enumerate().all(|(param, list)| list.len() == count && list.item(0).fits_param(param));
    draft.slots.iter_mut().for_each(|slot| slot.is_column |= is_table);
    let mut columns = draft.slots.iter().filter(|slot| slot.is_column).filter_map(|slot| slot.value.as_ref());
    let Some(count) = columns.next().map(RawValue::len) else { return Ok(vec![draft]) };
    if let Some(other) = columns.find(|column| column.len() != count) {
        return Err(other.at.refuse(Fault::Uneven));
    }
    let case = |index| {
        let mut case = Draft::new(draft.at);
        for (param, value) in draft.values().enumerate() {
            case.set(param, if draft.slots[param].is_column { value.item(index) } else { value.clone() });
        }
        case.expected =
            draft.expected.as_ref().filter(|column| column.len() == count).map(|column| column.item(index));
        case
    };
    Ok((0..count.min(MAX_CASES + 1)).map(case).collect())
}

fn reading(mut draft: Draft) -> Result<Reading> {
    let source = draft.at.source;
    let input = swapped_input(&mut draft).map_or_else(|| draft.input(), Ok)?;
    let mut notes = assumptions(&draft);
    let expected = match &draft.expected {
        Some(value) => value.to_answer().ok(),
        None => draft.comment.clone().and_then(|comment| result_in_comment(source, comment)),
    };
    if draft.expected.is_some() && expected.is_none() {
        notes.push(say!(
            "The expected result could not be read, so it was left out.",
            "기댓값은 읽을 수 없어 제외했습니다."
        ));
    }
    if draft.values().any(may_hold_thousands) {
        notes.push(say!(
            "Every comma was taken as the end of a number. If some mark thousands, remove them.",
            "쉼표는 모두 값을 나누는 기호로 읽었습니다. 천 단위 쉼표가 있다면 지워 주세요."
        ));
    }
    notes.append(&mut input.notes());
    Ok(Reading { input, expected, notes })
}

/// Two values of one kind whose names tell nothing change places, if the problem recognises them that way round.
fn swapped_input(draft: &mut Draft) -> Option<Input> {
    let ([one, other], [first, second]) = (draft.at.source.problem.params, &draft.slots[..]) else {
        return None;
    };
    if one.kind != other.kind || first.alias.is_none() || second.alias.is_none() {
        return None;
    }
    let mut swapped = draft.clone();
    swapped.slots.reverse();
    let input = swapped.input().ok().filter(|input| input.case.shows_its_order())?;
    *draft = swapped;
    Some(input)
}

fn assumptions(draft: &Draft) -> Vec<Message> {
    let mut notes = Vec::new();
    for (slot, param) in draft.slots.iter().zip(draft.at.source.problem.params) {
        if let Some(count) = slot.count.and_then(Token::as_count) {
            notes.push(say!(
                "{count} was taken as the length of {param}.",
                "{count:은} {param}의 길이로 읽었습니다.",
                count,
                param = param.name
            ));
        }
        if let Some(alias) = slot.alias {
            let alias = shorten(alias.written(), 24);
            notes.push(say!(
                "“{alias}” was taken as {param}.",
                "“{alias}” 값을 {param} 자리에 넣어 읽었습니다.",
                alias,
                param = param.name
            ));
        }
    }
    if draft.at.source.is_from_comments {
        notes.push(say!("The values were read from comments.", "주석 안에 있는 값을 읽었습니다."));
    }
    notes
}

/// Whether a list is spaced like `[1,500, 2,300]`, or is `2,500` with no brackets.
fn may_hold_thousands(list: &RawValue) -> bool {
    let ValueForm::Flat { first, len } = list.form else { return false };
    let later = || first.next().to(first + len);
    let mut tight = later().filter(|item| item.gap() == Gap::COMMA).peekable();
    tight.peek().is_some()
        && tight.all(Token::is_thousands)
        && (matches!(list.at.initial(), b'0'..=b'9' | b'"')
            || later().any(|item| item.gap() - Gap::COMMA == Gap::SPACE))
}

/// The result that a comment states, as in `// 3` or `# expected: [1, 2]`.
fn result_in_comment(source: &Source, bytes: Range<usize>) -> Option<Arg> {
    let comment = Source::new(source.problem, source.text, source.bytes, bytes).ok()?;
    let leads_up = |token: &Token| match token.kind() {
        Arrow | Equal | Colon | Assign | Greater => true,
        Word => token.role() == Role::Expected || token.is_word(RESULT_LEADS),
        _ => false,
    };
    let at = comment.first().to(comment.end()).find(|token| !leads_up(token))?;
    let (value, end) = Scope::default().bare_value(Role::Expected, at, false);
    let value =
        if value.is_atom() && source.answer() == Outline::Numbers { RawValue::flat(at, end) } else { value };
    value.to_answer().ok().filter(|_| end.is(End))
}
