//! An input within its parameters' limits, from choices of lengths and values.

use crate::{
    contract::{
        Problem,
        param::{Bound, Letters, Limit, Measure, Param, place_of},
    },
    value::{Arg, Scalar},
};

/// What stands in for a limit that was not declared.
const USUAL_LIMIT: Limit = Limit::new(1..=100);
const USUAL_LETTERS: &str = "abcdefghijklmnopqrstuvwxyz";
/// Long enough for a row or a string inside a list, where a longer one would only add bulk.
pub const USUAL_ITEM_LENGTH: usize = 12;
/// A double is a whole number of these parts, which every language adds up exactly.
const PARTS_OF_ONE: i64 = 4;

/// Whole numbers from `least` to `most`, both included.
#[derive(Clone, Copy, PartialEq)]
pub struct Span {
    pub least: i64,
    pub most: i64,
}

impl Span {
    pub fn clamp(self, number: i64) -> i64 {
        number.min(self.most).max(self.least)
    }

    pub fn holds(self, number: i64) -> bool {
        self.clamp(number) == number
    }

    /// The value nearest to 0.
    pub fn simplest(self) -> i64 {
        self.clamp(0)
    }
}

/// What some numbers are for.
#[derive(Clone, Copy, PartialEq)]
pub enum Purpose {
    /// The values of a list, or a string's letters by their places in the alphabet.
    Items,
    /// A parameter that is one value, with fixed limits.
    Single,
    /// One that bounds another parameter, as `k` does the hotel's rooms.
    Ceiling,
    /// One that is bounded by a list's length, as `k` is by the stones.
    Count,
}

/// Which list or string a length is for.
#[derive(Clone, Copy)]
pub enum LengthOf {
    /// The first parameter that has one. Its length is the input's size.
    FirstParam,
    LaterParam,
    /// A row or a string inside a list.
    Item,
}

pub trait Choices {
    fn length(&mut self, span: Span, whose: LengthOf) -> i64;
    fn numbers(&mut self, count: usize, span: Span, purpose: Purpose) -> Vec<i64>;
}

pub fn build(problem: &Problem, choices: &mut dyn Choices) -> Vec<Arg> {
    let mut builder = Builder { params: problem.params, lengths: vec![None; problem.params.len()], choices };
    make_legal(problem, (0..problem.params.len()).map(|place| builder.arg(place)).collect())
}

/// The longest that the first list or string may be, which is the largest size of an input.
pub fn largest_size(params: &[Param]) -> usize {
    let length_of = |param: &Param| match param.kind.depth {
        0 => (param.kind.scalar == Scalar::String).then_some(param.values),
        _ => Some(param.items),
    };
    params.iter().find_map(length_of).map_or(1, |limit| span(params, &[], limit).most as usize)
}

/// A limit as numbers. A bound that names a list takes its length from `lengths`, if that is chosen. Any other
/// takes the named parameter's own limit, and [`make_legal`] makes the two agree.
fn span(params: &[Param], lengths: &[Option<usize>], limit: Option<Limit>) -> Span {
    let resolve = |bound, end: fn(Span) -> i64| match bound {
        Bound::Fixed(number) => number,
        Bound::Param(name) => {
            let place = place_of(params, name);
            let own = if params[place].kind.depth > 0 { params[place].items } else { params[place].values };
            let chosen = lengths.get(place).copied().flatten();
            chosen.map_or_else(|| end(span(params, lengths, own)), |length| length as i64)
        }
    };
    let limit = limit.unwrap_or(USUAL_LIMIT);
    Span { least: resolve(limit.least, |span| span.least), most: resolve(limit.most, |span| span.most) }
}

struct Builder<'a> {
    params: &'a [Param],
    lengths: Vec<Option<usize>>,
    choices: &'a mut dyn Choices,
}

impl Builder<'_> {
    fn arg(&mut self, place: usize) -> Arg {
        let param = &self.params[place];
        if param.kind.depth == 0 {
            let single = self.scalars(param, 1, self.purpose(param)).remove(0);
            self.lengths[place] = single.length();
            return single;
        }
        let length = self.length(param.items, false);
        self.lengths[place] = Some(length);
        if param.kind.depth == 1 {
            return Arg::list(self.scalars(param, length, Purpose::Items));
        }
        let width = self.length(param.row_items, true);
        let mut cells = self.scalars(param, length * width, Purpose::Items).into_iter();
        Arg::list((0..length).map(|_| Arg::list(cells.by_ref().take(width).collect())).collect())
    }

    fn purpose(&self, single: &Param) -> Purpose {
        let mut limits = self.params.iter().flat_map(Param::limits);
        match single.values.map(|limit| limit.most) {
            Some(Bound::Param(_)) => Purpose::Count,
            _ if limits.any(|(_, limit)| limit.most == Bound::Param(single.name)) => Purpose::Ceiling,
            _ => Purpose::Single,
        }
    }

    fn length(&mut self, limit: Option<Limit>, is_inner: bool) -> usize {
        let whose = match self.lengths.iter().any(Option::is_some) {
            _ if is_inner => LengthOf::Item,
            true => LengthOf::LaterParam,
            false => LengthOf::FirstParam,
        };
        let span = span(self.params, &self.lengths, limit);
        span.clamp(self.choices.length(span, whose)) as usize
    }

    fn scalars(&mut self, param: &Param, count: usize, purpose: Purpose) -> Vec<Arg> {
        let values = span(self.params, &self.lengths, param.values);
        let mut numbers = |span| {
            let mut numbers = self.choices.numbers(count, span, purpose);
            if param.is_distinct {
                spread(&mut numbers, span);
            }
            numbers.into_iter()
        };
        match param.kind.scalar {
            Scalar::Int | Scalar::Long => numbers(values).map(Arg::Number).collect(),
            Scalar::Bool => numbers(Span { least: 0, most: 1 }).map(|bit| Arg::Bool(bit == 1)).collect(),
            Scalar::Double => {
                let parts = Span { least: values.least * PARTS_OF_ONE, most: values.most * PARTS_OF_ONE };
                numbers(parts).map(|parts| Arg::Double(parts as f64 / PARTS_OF_ONE as f64)).collect()
            }
            Scalar::String => self.strings(param, count),
        }
    }

    fn strings(&mut self, param: &Param, count: usize) -> Vec<Arg> {
        let letters = if let Letters::Among(letters, _) = param.letters { letters } else { USUAL_LETTERS };
        let letters: Vec<char> = letters.chars().collect();
        let string = |index: usize| {
            let length = self.length(param.values, param.kind.depth > 0);
            let places =
                self.choices.numbers(length, Span { least: 1, most: letters.len() as i64 }, Purpose::Items);
            let mut word: Vec<char> = places.into_iter().map(|place| letters[place as usize - 1]).collect();
            if param.is_distinct {
                end_with_index(&mut word, index, count, &letters);
            }
            Arg::String(word.into_iter().collect())
        };
        (0..count).map(string).collect()
    }
}

/// Writes `index` over the end of a word, with `letters` for digits. That sets `count` words apart, if each has
/// room for the digits. If not, the input is dropped.
fn end_with_index(word: &mut [char], mut index: usize, count: usize, letters: &[char]) {
    let mut highest = count - 1;
    for letter in word.iter_mut().rev() {
        if highest == 0 {
            return;
        }
        *letter = letters[index % letters.len()];
        (index, highest) = (index / letters.len(), highest / letters.len());
    }
}

/// Moves equal numbers apart, and keeps their order.
fn spread(numbers: &mut [i64], span: Span) {
    let mut order: Vec<usize> = (0..numbers.len()).collect();
    order.sort_by_key(|&index| numbers[index]);
    let mut least = span.least;
    for (rank, index) in order.into_iter().enumerate() {
        let room_above = (numbers.len() - 1 - rank) as i64;
        numbers[index] = numbers[index].min(span.most - room_above).max(least);
        least = numbers[index] + 1;
    }
}

/// Moves each single number so that the limits which name it, and its own, hold. The problem does the rest.
pub fn make_legal(problem: &Problem, mut args: Vec<Arg>) -> Vec<Arg> {
    let params = problem.params;
    for (place, single) in params.iter().enumerate() {
        let Some(mut number) = args[place].number() else { continue };
        for (param, arg) in params.iter().zip(&args) {
            let mut cover = |measure: Measure, bound, pick: fn(i64, i64) -> i64| {
                if bound == Bound::Param(single.name) {
                    measure.each(arg, &mut |size| number = pick(number, size as i64));
                }
            };
            for (measure, limit) in param.limits() {
                cover(measure, limit.most, i64::max);
                cover(measure, limit.least, i64::min);
            }
        }
        if let Some(limit) = single.values {
            number = Span { least: limit.least.on(params, &args), most: limit.most.on(params, &args) }
                .clamp(number);
        }
        args[place] = Arg::Number(number);
    }
    (problem.plan().make_legal)(args)
}
