//! Loose values to cases: by name, else by a table's header, else by shape and order.

use super::{names, rows};
use crate::read::{
    fault::{Fault, Refused},
    statements::{Findings, Found},
    tokens::{Gap, Role, Source},
    values::Draft,
    vocabulary::LENGTHS,
};

/// The cases among the found values. If all of them make no sense, it tries without the sentences, and then
/// with only the table.
pub fn loose<'a>(source: &'a Source<'a>, findings: &Findings<'a>) -> Refused<Vec<Draft<'a>>> {
    let mut result = bind(findings, &findings.found, false);
    for part in [&findings.found, rows::under_header(findings)] {
        if result.as_ref().is_ok_and(|drafts| !drafts.is_empty()) {
            break;
        }
        let retried = bind(findings, part, true);
        if !retried.as_ref().is_ok_and(Vec::is_empty) {
            result = retried;
        }
    }
    if result.as_ref().is_ok_and(Vec::is_empty) { Err(source.first().refuse(Fault::Nothing)) } else { result }
}

/// The same with each row, record or set of names bound by itself, so that a fault stays in its own case.
pub fn one_by_one<'a>(findings: &Findings<'a>) -> Vec<Refused<Draft<'a>>> {
    let (mut drafts, mut rest) = (Vec::new(), &findings.found[..]);
    while !rest.is_empty() {
        let mut named = Vec::new();
        let starts_case = |(index, found): (usize, &Found)| {
            let param = found.role.param();
            let is_new = found.starts_record
                || param.is_some()
                    && (named.contains(&param) || found.start.follows(Gap::BLANK) && named.len() > 1)
                || found.role == Role::Unnamed && found.starts_row;
            named.extend(param.map(Some));
            index > 0 && is_new
        };
        let (case, tail) = rest.split_at(rest.iter().enumerate().position(starts_case).unwrap_or(rest.len()));
        match bind(findings, case, true) {
            Ok(bound) => drafts.extend(bound.into_iter().map(Ok)),
            Err(refusal) => drafts.push(Err(refusal)),
        }
        rest = tail;
    }
    drafts
}

/// With `skips_prose`, a sentence counts only if it holds a whole case.
fn bind<'a>(findings: &Findings<'a>, found: &[Found<'a>], skips_prose: bool) -> Refused<Vec<Draft<'a>>> {
    let mut kept = Vec::new();
    for row in found.chunk_by(|_, next| !next.starts_row) {
        let mut row = if skips_prose { rows::without_prose(findings, row) } else { row.to_vec() };
        rows::apply_header(findings, &mut row)?;
        kept.append(&mut row);
    }
    names::adopt_others(&mut kept)?;
    let count = names::take_count(&mut kept)?;
    let mut drafts = Vec::new();
    for found in kept.iter().filter(|found| found.role != Role::Other || found.starts_record) {
        take(&mut drafts, found)?;
    }
    if let (Some((param, count)), Some(draft)) = (count, drafts.first_mut()) {
        draft.slots[param].count = Some(count);
    }
    drafts.retain(|draft| draft.values().next().is_some());
    match drafts.iter().find(|draft| !draft.is_full()) {
        Some(draft) => Err(draft.missing()),
        None => Ok(drafts),
    }
}

/// Gives a value to the case that it belongs to, which may be a new one.
fn take<'a>(drafts: &mut Vec<Draft<'a>>, found: &Found<'a>) -> Refused<()> {
    let number =
        if found.role.is_known() && found.start != found.value.at { found.start.name_number() } else { None };
    let numbered = drafts.iter().rposition(|draft| number.is_some() && draft.number == number);
    let goes_on = drafts.last().is_some_and(|last| match found.role {
        _ if found.starts_record && last.is_full() => false,
        Role::Param(param) => {
            numbered.is_some() || !last.has(param) && (number.is_none() || last.number.is_none())
        }
        Role::Unnamed => {
            !last.is_full() || is_result(last, found) || !found.starts_row && last.slots.len() > 1
        }
        Role::Like(_) => !last.is_full(),
        _ => true,
    });
    if !goes_on {
        drafts.push(Draft::new(found.start));
    }
    let index = numbered.filter(|_| goes_on).unwrap_or(drafts.len() - 1);
    let (draft, value) = (&mut drafts[index], &found.value);
    match (found.role, value.fault()) {
        (Role::Other, _) => return Ok(()),
        (Role::Expected, fault) => {
            if fault.is_none() {
                draft.expected.get_or_insert(value.clone());
            }
            draft.is_row = false;
            return Ok(());
        }
        (Role::Param(param) | Role::Like(param), None) if !draft.has(param) => {
            draft.set(param, value.clone());
            draft.slots[param].alias =
                Some(found.start).filter(|name| [name.role(), found.role].contains(&Role::Like(param)));
            draft.is_row = false;
            draft.number = draft.number.take().or(number);
        }
        (role, Some(fault)) => {
            let param = role.param().filter(|&param| !draft.has(param)).or(draft.vacant());
            return Err(value.at.refuse(fault).of(param));
        }
        _ => take_by_shape(draft, found)?,
    }
    draft.at = found.start;
    check_lengths(draft)
}

/// Whether an unnamed value is the result that ends a row.
fn is_result(draft: &Draft, found: &Found) -> bool {
    let starts_sentence = found.starts_row && found.in_prose;
    draft.is_full()
        && draft.is_row
        && draft.expected.is_none()
        && found.value.fits_answer()
        && !starts_sentence
}

fn take_by_shape<'a>(draft: &mut Draft<'a>, found: &Found<'a>) -> Refused<()> {
    let (value, is_unnamed) = (&found.value, found.role == Role::Unnamed);
    if found.role.param().is_none()
        && let Some(param) = draft.place(value)
    {
        if !is_unnamed {
            (draft.slots[param].alias, draft.is_row) = (Some(found.start), false);
        }
        draft.comment = found.start.after().comment_before().filter(|_| draft.is_full() && draft.is_row);
        return Ok(());
    }
    if is_unnamed && is_result(draft, found) {
        // A result that is no number betrays a misread row.
        value.to_answer()?;
        draft.expected = Some(value.clone());
        return Ok(());
    }
    Err(match value.fits_any_param() {
        true if is_unnamed && found.starts_row => draft.missing(),
        fits if draft.is_full() || fits && !value.is_list() => found.start.refuse(Fault::Extra),
        _ => found.start.refuse(Fault::WrongShape).of(draft.vacant()),
    })
}

/// Refuses `n = 3` beside a list of three: it is more likely the length than the missing number.
fn check_lengths(draft: &Draft) -> Refused<()> {
    for (param, slot) in draft.slots.iter().enumerate() {
        if let Some(value) = &slot.value
            && (value.at - 2).is_word(LENGTHS)
            && draft.values().any(|list| value.is_length_of(list))
        {
            return Err(value.at.refuse(Fault::CountOrValue).of(Some(param)));
        }
    }
    Ok(())
}
