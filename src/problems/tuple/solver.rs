use super::input::Tuple;

/// The tuple's elements, in order.
pub fn solve(tuple: &Tuple) -> &[u32] {
    &tuple.elements
}
