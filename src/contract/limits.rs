//! The checks from which each problem builds its rules.

use std::ops::RangeInclusive;

use crate::{
    error::{Error, Result},
    text::Message,
};

/// No parameter takes a longer string.
pub(crate) const LONGEST_STRING: usize = 20_000_000;

/// The error for arguments that are not of the kinds that the problem declares.
pub fn wrong_kinds() -> Error {
    Error::new("wrong-type", say!("The values do not fit this problem.", "이 문제에 맞지 않는 값입니다."))
}

/// Refuses a list with more than `limit` items.
pub fn check_count(field: &'static str, count: usize, limit: usize) -> Result<()> {
    if count <= limit {
        return Ok(());
    }
    let message = say!(
        "{0} has {1} items. Shorten it to {2} or fewer.",
        "{0}의 항목이 {1}개입니다. {2}개 이하로 줄여 주세요.",
        field,
        count,
        limit
    );
    Err(Error::new("too-large", message).at(field, &[]))
}

/// Refuses a list with no items.
pub fn check_not_empty(field: &'static str, count: usize) -> Result<()> {
    if count > 0 {
        return Ok(());
    }
    let message =
        say!("{0} is empty. Give it at least one item.", "{0}에 항목을 하나 이상 넣어 주세요.", field);
    Err(Error::new("empty", message).at(field, &[]))
}

/// Narrows a list to 32 bits, or refuses it. `row` is the list's place in a grid.
pub fn narrow(field: &'static str, row: Option<usize>, values: &[u64]) -> Result<Vec<u32>> {
    let Some(index) = values.iter().position(|&value| value > u32::MAX.into()) else {
        return Ok(values.iter().map(|&value| value as u32).collect());
    };
    let message = say!(
        "{0} holds {1}, which is too large. Use {2} or less.",
        "{0}의 {1:은} 너무 큽니다. {2} 이하로 적어 주세요.",
        field,
        values[index],
        u32::MAX
    );
    let path: Vec<usize> = row.into_iter().chain([index]).collect();
    Err(Error::new("out-of-range", message).at(field, &path))
}

/// Adds a note for the first of `values` that lies outside the official `limits` on `what`.
pub fn note_outside(
    notes: &mut Vec<Message>,
    what: crate::text::Text,
    limits: RangeInclusive<u64>,
    values: &mut dyn Iterator<Item = u64>,
) {
    for value in values {
        if !limits.contains(&value) {
            return notes.push(say!(
                "The judge keeps {0} from {1} to {2}; here it is {3}.",
                "공식 제한에서 {0} 범위는 {1}~{2}인데, 이 입력에서는 {3}입니다.",
                what,
                *limits.start(),
                *limits.end(),
                value
            ));
        }
    }
}
