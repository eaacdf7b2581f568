//! Values whose names say too little: which of them are input, and which are counts or titles.

use crate::read::{
    fault::{Fault, Refused},
    statements::Found,
    tokens::{Role, Token, TokenKind::*},
};

/// Lets values under other names stand for the parameters that nothing else gives.
pub fn adopt_others(found: &mut [Found]) -> Refused<()> {
    let Some(first) = found.first() else { return Ok(()) };
    let params = 0..first.start.source.problem.params.len();
    let is_named = |param| found.iter().any(|found| found.role == Role::Param(param));
    if params.clone().all(is_named) {
        drop_strays(found);
        return Ok(());
    }
    let is_given =
        |param| is_named(param) || found.iter().any(|found| is_bare(found) && found.value.fits_param(param));
    let lacking: Vec<usize> = params.filter(|&param| !is_given(param)).collect();
    let has_bare = found.iter().any(is_bare);
    for found in found.iter_mut().filter(|found| found.role == Role::Other && !lacking.is_empty()) {
        // Above a bare list, "Level: 3" is a remark.
        let is_remark = has_bare && found.start.next().is(Colon) && found.starts_row;
        if !is_remark && let Some(&param) = lacking.iter().find(|&&param| found.value.fits_param(param)) {
            found.role = Role::Like(param);
        } else if let Some(fault) = found.value.fault() {
            // It was meant as data if it was changed, or starts as a literal.
            let first = found.start + 2;
            if fault == Fault::Changed || first.is_open() || first.is(Number) {
                return Err(found.value.at.refuse(fault));
            }
        }
    }
    Ok(())
}

fn is_bare(found: &Found) -> bool {
    found.role == Role::Unnamed && !found.in_prose
}

/// Stray numbers above a case that names all its values are a title or a listing's line numbers.
fn drop_strays(found: &mut [Found]) {
    let is_stray = |found: &Found| found.value.is_atom() && !found.value.is_text_argument();
    let count = found.iter().take_while(|found| found.role.param().is_none()).count();
    let above = &mut found[..count];
    if above.iter().all(|found| !is_bare(found) || is_stray(found)) {
        for found in above.iter_mut().filter(|found| found.role == Role::Unnamed && is_stray(found)) {
            found.role = Role::Other;
        }
    }
}

/// Sets aside a length on a line above a bracketed list, where there is a value to spare. Returns the list's
/// parameter and the length's token.
pub fn take_count<'a>(found: &mut [Found<'a>]) -> Refused<Option<(usize, Token<'a>)>> {
    let Some(index) = found.iter().position(|found| found.value.is_list()) else { return Ok(None) };
    let is_plain = found.iter().all(|found| found.role == Role::Unnamed)
        && found[index].starts_row
        && !found[index + 1..].iter().any(|found| found.value.is_list());
    let (list, total) = (found[index].value.clone(), found.len());
    let params = list.at.source.problem.params.len();
    let param = (0..params).find(|&param| is_plain && list.fits_param(param));
    match (param, found[..index].iter_mut().find(|found| found.value.is_length_of(&list))) {
        (Some(param), Some(count)) if total == params + 1 => {
            (count.role, count.starts_record) = (Role::Other, false);
            Ok(Some((param, count.value.at)))
        }
        (Some(param), Some(count)) if total == params && index > param => {
            Err(count.start.refuse(Fault::CountOrValue).of(Some(index)))
        }
        _ => Ok(None),
    }
}
