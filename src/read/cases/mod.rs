//! The last pass: chooses among all that the earlier ones found, and makes the cases.
//!
//! Calls of a solution say most plainly what the input is. Then come other calls, a sheet's columns, loose values
//! (`bind`), and last bare lines.

mod bind;
mod finish;
mod names;
mod rows;

use super::{
    MAX_CASES, Reading,
    fault::{Fault, Refusal, Refused},
    statements::{self, Findings, Found},
    tables::{columns, lines},
    tokens::{Role, Source, TokenKind::*},
    values::Draft,
    vocabulary::EXPECTATIONS,
};
use crate::error::Result;

pub type Cases = Vec<Result<Reading>>;

pub type ReadAttempt = std::result::Result<Cases, FailedAttempt>;

pub struct FailedAttempt {
    pub refusal: Refusal,
    /// Whether the text has values that it is about. If not, its comments may have some.
    pub has_values: bool,
}

pub fn read<'a>(source: &'a Source<'a>) -> ReadAttempt {
    let findings = statements::walk(source);
    let by_rows = by_rows(source, &findings);
    let has_named_list =
        findings.found.iter().any(|found| found.role.param().is_some() && found.value.is_list());
    let sheet = if findings.calls.is_empty() && !has_named_list { columns::read(source) } else { None };
    let Some(sheet) = sheet else { return by_rows };
    let by_columns = finish(source, sheet.drafts);
    // Two short lines under a header may also be a list each. The reading that the judge could ask is meant, and
    // in doubt the columns must be the better one.
    let is_bracketed = |found: &Found| found.value.at.initial() == b'[' && found.value.fits_any_param();
    let is_doubtful = sheet.is_doubtful || findings.found.iter().any(is_bracketed);
    let are_rows_better = match (remarks(&by_rows), remarks(&by_columns)) {
        (Some(rows), Some(columns)) => rows < columns || rows == columns && is_doubtful,
        (_, columns) => columns.is_none() && is_doubtful,
    };
    if are_rows_better { by_rows } else { by_columns }
}

/// In how many ways some cases leave the official limits, if all of them are good.
fn remarks(cases: &ReadAttempt) -> Option<usize> {
    cases.as_ref().ok()?.iter().map(|case| Some(case.as_ref().ok()?.input.notes().len())).sum()
}

fn finish<'a>(source: &'a Source<'a>, drafts: Refused<Vec<Draft<'a>>>) -> ReadAttempt {
    let cases = drafts.and_then(|drafts| finish::all(source, drafts.into_iter().map(Ok).collect()));
    cases.map_err(|refusal| FailedAttempt { refusal, has_values: true })
}

fn by_rows<'a>(source: &'a Source<'a>, findings: &Findings<'a>) -> ReadAttempt {
    let found = || findings.found.iter();
    let has_calls = !findings.calls.is_empty() || !findings.failed_calls.is_empty();
    let has_values = has_calls || found().any(|found| is_structured(found) && !found.in_prose);
    let has_lists =
        found().any(|found| is_structured(found) || found.role == Role::Other && !found.value.is_atom());
    let has_data = has_values || found().any(is_data);
    let refusal = match drafts(source, findings) {
        Ok(drafts) if has_values || has_lists || findings.is_code => {
            return finish(source, Ok(drafts));
        }
        Err(refusal) if has_values || findings.is_code => {
            return rescue(source, findings).ok_or(FailedAttempt { refusal, has_values: has_data });
        }
        result => result.err().filter(|_| has_lists),
    };
    let items = source.items();
    match lines::read(&items) {
        Err(bare) => Err(FailedAttempt {
            refusal: refusal.unwrap_or(bare),
            has_values: has_data || bare.fault != Fault::Nothing,
        }),
        drafts => finish(&items, drafts),
    }
}

/// Whether a value has a name, brackets or a cell, which bare lines have not.
fn is_structured(found: &Found) -> bool {
    let (value, start) = (&found.value, found.start);
    match found.role {
        Role::Param(_) => true,
        Role::Unnamed if value.is_list() => {
            let fills_line = start.is(Number) && start.starts_line() && (start + value.len()).starts_line();
            !fills_line
        }
        Role::Unnamed => !start.is(Number) && (!value.is_atom() || value.is_text_argument()),
        _ => false,
    }
}

/// Whether a value is a list that fits, or one with a slip under some other name.
fn is_data(found: &Found) -> bool {
    found.value.has_items() && found.value.fits_any_param()
        || found.role == Role::Other && (found.start + 2).is(OpenSquare) && !found.value.is_sound()
}

fn drafts<'a>(source: &'a Source<'a>, findings: &Findings<'a>) -> Refused<Vec<Draft<'a>>> {
    if findings.is_overfull() {
        return Err(findings.found.last().map_or(source.first(), |found| found.start).refuse(Fault::TooMuch));
    }
    let has_solution = findings.calls.iter().any(|call| call.is_solution);
    match findings.failed_calls.first() {
        // A loop may feed the solution from a list of cases.
        Some(&(_, refusal)) if findings.has_records && !has_solution && refusal.fault != Fault::Changed => {
            bind::loose(source, findings).or(Err(refusal))
        }
        Some(&(_, refusal)) => Err(refusal),
        None if findings.calls.is_empty() => bind::loose(source, findings),
        None => Ok(called(findings, has_solution)),
    }
}

/// The cases in the calls of a solution, or in the other calls.
fn called<'a>(findings: &Findings<'a>, of_solution: bool) -> Vec<Draft<'a>> {
    let calls = findings.calls.iter().filter(|call| call.is_solution == of_solution);
    let mut drafts: Vec<Draft> = calls.map(|call| call.draft.clone()).collect();
    let is_single = drafts.len() == 1;
    for found in findings.found.iter().filter(|found| found.role == Role::Expected) {
        // A stated result belongs to the call above it, or to the only one.
        let call = drafts.iter().rposition(|draft| draft.at < found.start).unwrap_or(0);
        let Some(draft) = drafts.get_mut(call) else { break };
        let is_stated = if draft.slots.iter().any(|slot| slot.is_column) {
            found.value.item(0).fits_answer()
        } else {
            found.value.fits_answer()
                && (!found.is_variable || is_single && found.start.is_word(EXPECTATIONS))
        };
        if is_stated {
            draft.expected.get_or_insert(found.value.clone());
        }
    }
    drafts
}

/// Each case on its own, for a text that fails as a whole. `None` unless some are good and some faulty.
fn rescue<'a>(source: &'a Source<'a>, findings: &Findings<'a>) -> Option<Cases> {
    if findings.is_overfull() {
        return None;
    }
    let drafts = if findings.failed_calls.is_empty() {
        bind::one_by_one(findings)
    } else {
        let mut drafts: Vec<_> = called(findings, true).into_iter().map(Ok).collect();
        let starts: Vec<_> = drafts.iter().flatten().map(|draft| draft.at).collect();
        for &(name, refusal) in findings.failed_calls.iter().take(MAX_CASES + 1).rev() {
            drafts.insert(starts.partition_point(|&start| start < name), Err(refusal));
        }
        drafts
    };
    if !drafts.iter().any(|draft| draft.is_err()) {
        return None;
    }
    finish::all(source, drafts).ok().filter(|cases| cases.iter().any(|case| case.is_ok()))
}
