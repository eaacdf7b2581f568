//! What a name says about its value, once the whole text has been seen.

use rustc_hash::FxHashSet;

use super::Found;
use crate::read::{
    fault::Fault,
    tokens::{Role, Source, Token, TokenKind::*},
    values::{RawValue, spelling},
    vocabulary::EXPECTATIONS,
};

pub fn settle<'a>(source: &'a Source<'a>, found: &mut [Found<'a>]) {
    let is_stated = |name: &Token| {
        found.binary_search_by_key(name, |found| found.start).is_ok_and(|at| found[at].value.is_sound())
    };
    let is_at_work =
        |name: &Token| name.is(Word) && !name.prev().is(Equal) && !name.next().is(Equal) && !is_stated(name);
    let working: FxHashSet<Vec<u8>> =
        source.first().to(source.end()).filter(is_at_work).map(spelling).collect();
    for Found { role, value, start, is_variable, .. } in found {
        // A variable is the script's own if more is done with it than to compare it, or if it starts at 0.
        // Only `result = 0` among nothing but values is stated, as the picture editor writes it.
        let starts_counting = value.at.bytes() == b"0" && (start.is_word("ans*") || !working.is_empty());
        let is_own = || starts_counting || working.contains(&spelling(*start));
        *role = match *role {
            Role::Like(param) if value.fits_param(param) => Role::Param(param),
            Role::Like(_) | Role::Input => Role::Other,
            Role::Expected
                if *is_variable && value.fits_answer() && !start.is_word(EXPECTATIONS) && is_own() =>
            {
                *value = RawValue::bad(Fault::Changed, *start);
                Role::Expected
            }
            role => role,
        };
    }
}
