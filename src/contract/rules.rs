//! The refusals from which each problem builds its rules.

use crate::error::{Error, Result};

/// No parameter takes a longer string.
pub const LONGEST_STRING: usize = 20_000_000;

/// The error for arguments that are not of the types that the problem declares.
pub fn wrong_types() -> Error {
    Error::new("wrong-type", say!("The values do not fit this problem.", "이 문제에 맞지 않는 값입니다."))
}

/// Refuses a list with more than `limit` items.
pub fn check_count(field: &'static str, count: usize, limit: usize) -> Result<()> {
    if count <= limit {
        return Ok(());
    }
    let message = say!(
        "{field} has {count} items. Shorten it to {limit} or fewer.",
        "{field}의 원소가 {count}개입니다. {limit}개 이하로 줄여 주세요.",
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
    let message = say!(
        "{field} is empty. Give it at least one item.",
        "{field}에 원소를 하나 이상 넣어 주세요.",
        field
    );
    Err(Error::new("empty", message).at(field, &[]))
}

/// Narrows a list to 32 bits, or refuses it. `row` is the list's place in a grid.
pub fn narrow(field: &'static str, row: Option<usize>, values: &[u64]) -> Result<Vec<u32>> {
    let Some(index) = values.iter().position(|&value| value > u32::MAX.into()) else {
        return Ok(values.iter().map(|&value| value as u32).collect());
    };
    let message = say!(
        "{field} holds {value}, which is too large. Use {limit} or less.",
        "{field}의 {value:은} 너무 큽니다. {limit} 이하로 적어 주세요.",
        field,
        value = values[index],
        limit = u32::MAX
    );
    let path: Vec<usize> = row.into_iter().chain([index]).collect();
    Err(Error::new("out-of-range", message).at(field, &path))
}

/// Undoes [`narrow`].
pub fn widen(values: &[u32]) -> Vec<u64> {
    values.iter().map(|&value| value.into()).collect()
}
