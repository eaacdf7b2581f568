//! Rows of found values: which are a table's, and what its header makes of them.

use crate::read::{
    fault::{Fault, Refused},
    statements::{Findings, Found},
    tokens::{Gap, Role, TokenKind::*},
    values::Draft,
};

/// The values from the first header to the first line of prose.
pub fn under_header<'f, 'a>(findings: &'f Findings<'a>) -> &'f [Found<'a>] {
    let rows = findings.table.map_or(&[][..], |first| &findings.found[first..]);
    let is_prose_between = |last: &Found, next: &Found| {
        let line = last.start.until(Gap::LINE);
        line <= next.start
            && line.is(Word)
            && !line.follows(Gap::CELL)
            && !line.next().follows(Gap::CELL | Gap::COMMA)
    };
    rows.chunk_by(|last, next| !is_prose_between(last, next)).next().unwrap_or_default()
}

/// A row without the values that stand in a sentence, unless it holds a whole case.
pub fn without_prose<'a>(findings: &Findings<'a>, row: &[Found<'a>]) -> Vec<Found<'a>> {
    let mut trial = Draft::new(row[0].start);
    for found in row.iter().filter(|found| found.role != Role::Other) {
        trial.place(&found.value);
    }
    let is_noise = |found: &Found| {
        found.in_prose
            && found.role == Role::Unnamed
            && found.value.fault() != Some(Fault::Unclosed)
            && !is_later_cell(findings, found)
    };
    row.iter().filter(|found| trial.is_full() || !is_noise(found)).cloned().collect()
}

/// Whether a value has a cell of a table before it, and so is in no sentence even if that cell is text.
fn is_later_cell(findings: &Findings, found: &Found) -> bool {
    let (first, start) = (findings.table.and_then(|first| findings.found.get(first)), found.start);
    first.is_some_and(|first| first.start <= start)
        && !start.starts_line()
        && (start.follows(Gap::CELL) || start.gap() == Gap::COMMA)
}

/// Names a row's values after the header's columns, if they fit them.
pub fn apply_header(findings: &Findings, row: &mut [Found]) -> Refused<()> {
    let header = &findings.header;
    if row.is_empty() || row.iter().any(|found| found.role != Role::Unnamed) {
        return Ok(());
    }
    let params = row[0].start.source.problem.params.len();
    let known = header.iter().filter(|&&role| role != Role::Other).count();
    let leading = header.iter().take_while(|&&role| role == Role::Other).count();
    if row.len() < if header.is_empty() { params + 1 } else { known } {
        check_short_row(findings, row, leading)?;
    }
    if let [_, before, last] = row
        && header.is_empty()
        && last.start.is_thousands()
        && before.start.gap() != Gap::COMMA
    {
        return Err(last.start.refuse(Fault::Thousands));
    }
    // A short row is taken to lack the unknown columns, but for leading ones that it has values to spare for.
    let spare = row.len().saturating_sub(known).min(leading);
    let is_present = |&(column, &role): &(usize, &Role)| {
        role != Role::Other || row.len() == header.len() || column < spare
    };
    let roles: Vec<Role> = header.iter().enumerate().filter(is_present).map(|(_, &role)| role).collect();
    let fits =
        |(found, role): &(&Found, &Role)| role.param().is_some_and(|param| found.value.fits_param(param));
    if row.len() <= header.len() && row.iter().zip(&roles).filter(fits).count() == params {
        row[0].starts_record = true;
        for (column, found) in row.iter_mut().enumerate() {
            found.role = roles.get(column).copied().unwrap_or(Role::Other);
        }
    }
    Ok(())
}

/// After an empty cell or one of text, such as "n/a", the result would slide into a parameter's place.
fn check_short_row(findings: &Findings, row: &[Found], leading: usize) -> Refused<()> {
    if leading == 0 && row[0].in_prose && is_later_cell(findings, &row[0]) {
        return Err(row[0].start.prev().refuse(Fault::NotAnItem));
    }
    // With no header, two tabs may only be alignment.
    let empty = if findings.header.is_empty() { Gap::EMPTY_CELL } else { Gap::EMPTY_CELL | Gap::TABS };
    for [before, found] in row.array_windows() {
        if found.start.follows(empty) {
            return Err(found.start.refuse(Fault::Separator));
        }
        let delimiter = found.start.gap() & (Gap::CELL | Gap::COMMA);
        let cell = before.start.until(delimiter | Gap::LINE);
        if !delimiter.is_empty() && before.value.is_sound() && cell < found.start && !cell.is(Number) {
            return Err(cell.refuse(Fault::NotAnItem));
        }
    }
    Ok(())
}
