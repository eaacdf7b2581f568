//! Inputs at the limits: short ones with the largest values, and ones of the largest size.

use std::rc::Rc;

use super::build::{Choices, LengthOf, Purpose, Span, USUAL_ITEM_LENGTH, build, largest_size};
use crate::{
    contract::{Generator, Param, Problem, plan::Extreme},
    random::Random,
    text::{Lang, Message, SlotValue, Text},
    value::Arg,
};

/// The rows or strings of a list grow past their usual length only while the whole stays this large.
const MOST_CELLS: usize = 1_000_000;

/// Inputs of one kind, in any size.
#[derive(Clone)]
pub struct Family {
    pub name: Message,
    /// The largest size that the judge could ask.
    pub size: usize,
    pub make: Rc<dyn Fn(usize) -> Vec<Arg>>,
}

/// A family for each of the problem's generators.
pub fn generated(problem: &Problem) -> Vec<Family> {
    let family = |generator: &'static Generator| Family {
        name: generator.name.into(),
        size: generator.official_size,
        make: Rc::new(|size| (generator.make)(size, &mut Random::new(1))),
    };
    problem.generators.iter().map(family).collect()
}

/// The hard inputs that the problem's generators do not make.
pub fn extremes(problem: &'static Problem) -> Vec<Family> {
    let own = |extreme: &Extreme| Family {
        name: extreme.name.into(),
        size: extreme.size,
        make: Rc::new(extreme.make),
    };
    if !problem.plan().extremes.is_empty() {
        return problem.plan().extremes.iter().map(own).collect();
    }
    let size = largest_size(problem.params);
    let first_list = problem.params.iter().find(|param| param.kind.depth > 0);
    let called = first_list.map_or(Text("values", "값"), |list| list.items_called);
    let derived = |&(template, items, single): &(Text, ItemPattern, SinglePattern)| {
        let make = move |size| build(problem, &mut Pattern { size, items, single });
        let (list, singles) = (fill!(template, items = called), single_numbers(problem, &make(size)));
        Family { name: say!("{list}{singles}", "{list}{singles}", list, singles), size, make: Rc::new(make) }
    };
    LONG.iter().map(derived).collect()
}

/// Short inputs with values at their limits. The largest single numbers come first: code that allocates by value is
/// refused at once there, where a middling value would fill the memory.
pub fn edges(problem: &Problem) -> Vec<(Message, Vec<Arg>)> {
    let mut edges: Vec<_> =
        (problem.plan().edges)().into_iter().map(|(name, args)| (name.into(), args)).collect();
    for single in [MOST, LEAST] {
        for &(size, items) in SHORT {
            let args = build(problem, &mut Pattern { size, items, single });
            let furthest = furthest_number(problem, &args).map(|(param, number)| named_for(param, number));
            let name = furthest.unwrap_or_else(|| say!("Values at their limits", "경곗값"));
            edges.push((name, args));
        }
    }
    edges
}

/// A list's item at an index. It is held within the span afterwards.
type ItemPattern = fn(index: usize, Span) -> i64;
type SinglePattern = fn(Span) -> i64;

const LEAST: SinglePattern = |span| span.least;
const MOST: SinglePattern = |span| span.most;

const LONG: &[(Text, ItemPattern, SinglePattern)] = &[
    (
        Text("High {items}", "값이 큰 {items}"),
        |index, span| scattered(index, span.clamp(span.most / 2), span.most),
        LEAST,
    ),
    (Text("Random {items}", "무작위 {items}"), |index, span| scattered(index, span.least, span.most), MOST),
    (Text("Falling {items}", "내림차순 {items}"), |index, span| span.most - index as i64, MOST),
    (Text("Equal {items}", "모두 같은 {items}"), |_, span| span.most, |span| span.most / 2),
];

/// Each with its size.
const SHORT: &[(usize, ItemPattern)] = &[
    (1, |_, span| span.least),
    (1, |_, span| span.most),
    (1, |_, span| span.most - 1),
    (2, |index, span| [span.least, span.most][index % 2]),
    (2, |index, span| [span.most, span.least][index % 2]),
    (3, |index, span| [span.most - 1, span.least][index % 2]),
    (12, |_, span| span.most),
    (3, |_, _| i32::MAX.into()),
    (3, |_, _| u32::MAX.into()),
    // Equal in their low 32 bits.
    (3, |index, _| [1, (1 << 32) + 1][index % 2]),
    (3, |index, _| [(1 << 32) + 1, (1 << 32) + 1, 1][index % 3]),
    // Equal as floats.
    (3, |index, _| (1 << 24) + [1, 1, 0][index % 3]),
];

fn scattered(index: usize, least: i64, most: i64) -> i64 {
    least + Random::new(index as u64).between(0, (most - least) as u64) as i64
}

struct Pattern {
    size: usize,
    items: ItemPattern,
    single: SinglePattern,
}

impl Choices for Pattern {
    fn length(&mut self, _: Span, whose: LengthOf) -> i64 {
        match whose {
            LengthOf::FirstParam | LengthOf::LaterParam => self.size as i64,
            LengthOf::Item => self.size.min((MOST_CELLS / self.size).max(USUAL_ITEM_LENGTH)) as i64,
        }
    }

    fn numbers(&mut self, count: usize, span: Span, purpose: Purpose) -> Vec<i64> {
        let is_single = purpose != Purpose::Items;
        let number =
            |index| span.clamp(if is_single { (self.single)(span) } else { (self.items)(index, span) });
        (0..count).map(number).collect()
    }
}

/// Such as `, k = 1`.
fn single_numbers(problem: &Problem, args: &[Arg]) -> String {
    let named = problem.params.iter().zip(args);
    named
        .filter_map(|(param, arg)| Some(format!(", {} = {}", param.name, arg.number()?.show(Lang::En))))
        .collect()
}

/// The number that is furthest from 0. A list's comes before a single one, which the first edge has tried alone.
pub fn furthest_number(problem: &Problem, args: &[Arg]) -> Option<(&'static Param, i64)> {
    let furthest = |arg: &Arg| arg.whole_numbers().into_iter().max_by_key(|number| number.abs());
    let numbers = problem.params.iter().zip(args).filter_map(|(param, arg)| Some((param, furthest(arg)?)));
    numbers.max_by_key(|(param, number)| (number.abs() > 1, param.kind.depth > 0, number.abs()))
}

/// The name of an input that tries this number.
pub fn named_for(param: &Param, number: i64) -> Message {
    match param.kind.depth {
        0 => say!("{param} = {number}", "{param} = {number}", param = param.name, number),
        _ => say!("{items} of {number}", "값이 {number}인 {items}", items = param.items_called, number),
    }
}
