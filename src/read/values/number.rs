//! A number as any of the languages writes it, read exactly or not at all.

use crate::{
    read::{
        fault::Fault,
        tokens::letters::{FILLER, trim_start},
        vocabulary::NUMBER_SUFFIXES,
    },
    value::MAX_SAFE,
};

/// Far past any limit, yet one more digit cannot overflow.
const HUGE: u64 = 1 << 59;

/// Takes the digits at the start of `rest`. Returns `value` with them appended, up to [`HUGE`], and their count.
fn digits(rest: &mut &[u8], radix: u32, mut value: u64) -> (u64, u32) {
    let mut count = 0;
    while let [byte, tail @ ..] = *rest {
        match char::from(*byte).to_digit(radix) {
            Some(digit) => {
                value = (value * u64::from(radix) + u64::from(digit)).min(HUGE);
                count += 1;
            }
            None if *byte == FILLER || count > 0 && matches!(byte, b'_' | b'\'') => {}
            None => break,
        }
        *rest = tail;
    }
    (value, count)
}

pub fn parse(text: &[u8], is_signed: bool) -> Result<i64, Fault> {
    let mut rest = text.trim_ascii();
    let is_negative = rest.first() == Some(&b'-');
    if let [b'-' | b'+', tail @ ..] = rest {
        rest = tail;
    }
    let mut radix = 10;
    if let [b'0', b'x' | b'X', tail @ ..] = rest {
        (radix, rest) = (16, tail);
    }
    let starts_with_zero = rest.iter().find(|&&byte| byte != FILLER) == Some(&b'0');
    let (mut value, count) = digits(&mut rest, radix, 0);
    if count == 0 {
        return Err(Fault::NotAnItem);
    }
    if starts_with_zero && count > 1 && radix == 10 {
        return Err(Fault::LeadingZero);
    }
    if !rest.is_empty() {
        value = scale(value, rest)?;
    }
    match value {
        1.. if is_negative && !is_signed => Err(Fault::Negative),
        0..=MAX_SAFE => Ok(if is_negative { -(value as i64) } else { value as i64 }),
        _ => Err(Fault::TooBig),
    }
}

/// Reads `2.5`, `-1e-3` or Java's `2.5f`.
pub fn parse_double(text: &[u8]) -> Result<f64, Fault> {
    let written: String = text.iter().filter(|&&byte| byte != FILLER).map(|&byte| char::from(byte)).collect();
    let number = written.trim().trim_end_matches(['f', 'F', 'd', 'D']).parse::<f64>();
    number.ok().filter(|number| number.is_finite()).ok_or(Fault::NotAnItem)
}

/// Applies what follows the whole part: decimals, an exponent, a power or a type's suffix.
fn scale(mut value: u64, mut rest: &[u8]) -> Result<u64, Fault> {
    let (mut decimals, mut exponent, mut base) = (0, 0, 10);
    if let [b'.', tail @ ..] = rest {
        rest = tail;
        (value, decimals) = digits(&mut rest, 10, value);
    }
    match trim_start(rest) {
        [b'e' | b'E', b'-', ..] => return Err(Fault::Fraction),
        [b'e' | b'E', b'+', tail @ ..] | [b'e' | b'E', tail @ ..] if !tail.is_empty() => {
            rest = tail;
            exponent = digits(&mut rest, 10, 0).0;
        }
        [b'*', b'*', tail @ ..] if decimals == 0 => {
            rest = trim_start(tail);
            (base, value, exponent) = (value, 1, digits(&mut rest, 10, 0).0);
        }
        // In much of Europe, 1.000 is a thousand.
        _ if decimals == 3 => return Err(Fault::Fraction),
        _ => {}
    }
    if !rest.is_empty()
        && !NUMBER_SUFFIXES.split(' ').any(|suffix| rest.eq_ignore_ascii_case(suffix.as_bytes()))
    {
        return Err(Fault::NotAnItem);
    }
    if value >= HUGE {
        return Err(if decimals > 0 { Fault::Fraction } else { Fault::TooBig });
    }
    for _ in exponent..u64::from(decimals) {
        if !value.is_multiple_of(10) {
            return Err(Fault::Fraction);
        }
        value /= 10;
    }
    for _ in 0..exponent.saturating_sub(decimals.into()).min(64) {
        value = value.saturating_mul(base);
    }
    Ok(value)
}
