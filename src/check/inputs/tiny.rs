//! Every input of up to six items, over the few simplest values.

use super::build::{Choices, LengthOf, Purpose, Span, build};
use crate::{
    contract::{
        Problem,
        plan::{Pick, every},
    },
    value::Arg,
};

/// For each size from 1, the most inputs to make. A size takes as many different values as this leaves room for.
const MOST_INPUTS: [usize; 6] = [150, 150, 150, 600, 1300, 400];
const MOST_VALUES: i64 = 4;
/// A ceiling is as low as the other values let it be, or else this, which leaves room.
const TINY_CEILING: i64 = 9;
/// A larger size spends its inputs on more values instead.
const LARGEST_SIZE_WITH_CEILING: usize = 4;

pub fn tiny(problem: &Problem) -> Vec<Vec<Arg>> {
    if let Some(own) = problem.plan().tiny {
        return own();
    }
    let of_size = |(size, most): (usize, usize)| {
        let over = |values| {
            let all = every(|pick| build(problem, &mut Tiny { size, values, pick }));
            all.take(most + 1).collect::<Vec<_>>()
        };
        (3..=MOST_VALUES).rev().map(over).find(|all| all.len() <= most).unwrap_or_else(|| over(2))
    };
    (1..).zip(MOST_INPUTS).flat_map(of_size).collect()
}

struct Tiny<'a> {
    size: usize,
    /// How many different values a list may hold.
    values: i64,
    pick: Pick<'a>,
}

impl Tiny<'_> {
    /// One of up to `count` numbers in a row, around the simplest.
    fn one_of(&mut self, count: i64, span: Span) -> i64 {
        let first = span.clamp(span.simplest() - (count - 1) / 2);
        first + (self.pick)(count.min(span.most - first + 1).max(1) as usize) as i64
    }
}

impl Choices for Tiny<'_> {
    fn length(&mut self, span: Span, whose: LengthOf) -> i64 {
        match whose {
            LengthOf::FirstParam => span.least.max(1) - 1 + self.size as i64,
            LengthOf::LaterParam | LengthOf::Item => self.one_of(2, span),
        }
    }

    fn numbers(&mut self, count: usize, span: Span, purpose: Purpose) -> Vec<i64> {
        let number = |_| match purpose {
            Purpose::Ceiling if self.size <= LARGEST_SIZE_WITH_CEILING && (self.pick)(2) == 1 => {
                span.clamp(TINY_CEILING)
            }
            Purpose::Ceiling => span.least,
            Purpose::Count => self.one_of(self.size as i64, span),
            Purpose::Items | Purpose::Single => self.one_of(self.values, span),
        };
        (0..count).map(number).collect()
    }
}
