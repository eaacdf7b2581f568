//! Random inputs whose values crowd into a narrow band or two, since equal and neighbouring values find faults.

use super::build::{Choices, LengthOf, Purpose, Span, USUAL_ITEM_LENGTH, build, largest_size};
use crate::{
    contract::{Problem, plan::Magnitude},
    random::Random,
    value::Arg,
};

/// A small input's ceiling, where it is not as low as the other values let it be.
const SMALL_CEILING: i64 = 2000;

/// An input of about `size` items.
pub fn random(problem: &Problem, size: usize, magnitude: Magnitude, random: &mut Random) -> Vec<Arg> {
    if let Some(own) = problem.plan().random {
        return own(size, magnitude, random);
    }
    let largest_size = largest_size(problem.params) as i64;
    build(problem, &mut Crowded { size: size as i64, largest_size, magnitude, random })
}

struct Crowded<'a> {
    size: i64,
    largest_size: i64,
    magnitude: Magnitude,
    random: &'a mut Random,
}

impl Crowded<'_> {
    fn between(&mut self, least: i64, most: i64) -> i64 {
        least + self.random.between(0, (most - least).max(0) as u64) as i64
    }

    fn one_in(&mut self, count: usize) -> bool {
        self.random.index(count) == 0
    }

    /// Some bands straddle a power of ten, where sorting as text goes wrong, or the end of a shift, a float or an
    /// integer.
    fn bands(&self, span: Span) -> Vec<(i64, i64)> {
        let (from, size) = (span.simplest(), self.size);
        let around = |middle: i64| (middle - 3, middle + 3);
        let mut bands = vec![(from, from + 3)];
        if self.magnitude == Magnitude::Small {
            bands.extend([1, 5, 8, 19, 299, size / 2, size].map(|width| (from, from + width)));
            bands.extend([(7, 12), (30, 36), (62, 68), (95, 105), around(from), (from - 20, from + 20)]);
        } else {
            let Span { least, most } = span;
            bands.extend([
                (least, most),
                (least, most / 100),
                (most - 3, most),
                (most - 2 * size, most - size),
                (least, least + 3),
            ]);
            let edges =
                [most / 2, self.largest_size, 1 << 16, 1 << 24, 1_000_000_000, 1 << 31, 1 << 32, 1 << 33];
            bands.extend(edges.map(around));
        }
        bands.retain(|&(least, most)| span.holds(least) && span.holds(most));
        bands
    }

    fn band(&mut self, span: Span) -> (i64, i64) {
        let bands = self.bands(span);
        if bands.is_empty() { (span.least, span.most) } else { bands[self.random.index(bands.len())] }
    }

    fn items(&mut self, count: usize, span: Span) -> Vec<i64> {
        let first = self.band(span);
        let bands = [first, if self.one_in(3) { self.band(span) } else { first }];
        let item = |_| {
            let (least, most) = bands[self.random.index(2)];
            self.between(least, most)
        };
        let mut items: Vec<i64> = (0..count).map(item).collect();
        match self.random.index(10) {
            0 => items.sort_unstable(),
            1 => items.sort_unstable_by_key(|&item| -item),
            2 if count > 0 => items[self.random.index(count)] = span.simplest(),
            _ => {}
        }
        items
    }
}

impl Choices for Crowded<'_> {
    fn length(&mut self, _: Span, whose: LengthOf) -> i64 {
        match whose {
            LengthOf::FirstParam => self.size,
            LengthOf::LaterParam => self.between(1, self.size),
            LengthOf::Item => self.between(1, self.size.min(USUAL_ITEM_LENGTH as i64)),
        }
    }

    fn numbers(&mut self, count: usize, span: Span, purpose: Purpose) -> Vec<i64> {
        let single = match purpose {
            Purpose::Items | Purpose::Single => return self.items(count, span),
            Purpose::Count if self.one_in(2) => self.between(span.least, span.most),
            Purpose::Count => self.between(span.least, (span.most + 1) / 2),
            Purpose::Ceiling if self.one_in(2) => span.least,
            Purpose::Ceiling if self.magnitude == Magnitude::Small => span.clamp(SMALL_CEILING),
            Purpose::Ceiling => span.most,
        };
        vec![single; count]
    }
}
