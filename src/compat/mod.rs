//! Released items that nothing of ours calls any more. Each is re-exported at its old path.

pub mod damage;

use crate::contract::{Events, Traced, Tracer};

#[deprecated = "use `to_string`"]
pub fn digits(number: u64) -> String {
    number.to_string()
}

#[deprecated = "use `write!`"]
pub fn push_digits(out: &mut String, number: u64) {
    *out += &number.to_string();
}

/// Appends a number with up to two decimals.
#[deprecated = "use `write!`"]
pub fn push_decimal(out: &mut String, number: f32) {
    *out += &((number * 100.0).round() / 100.0 + 0.0).to_string();
}

#[deprecated = "use `f32::clamp`"]
pub fn within(value: f32, low: f32, high: f32) -> f32 {
    value.max(low).min(high)
}

#[deprecated = "use a `HashMap`"]
pub type NumberMap = rustc_hash::FxHashMap<u64, u64>;

impl Tracer {
    /// Up to `count` steps. `step` gives each one's event and whether to break off there, which this returns.
    #[deprecated = "call `step` in a loop"]
    pub fn steps<E: Events>(
        &mut self,
        count: usize,
        mut step: impl FnMut(usize) -> (E, bool),
    ) -> Traced<bool> {
        for index in 0..count {
            let (event, breaks) = step(index);
            self.step(event)?;
            if breaks {
                return Ok(true);
            }
        }
        Ok(false)
    }
}
