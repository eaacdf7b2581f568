//! Inputs at the limits: short ones with the largest values, and ones of the largest size.

use std::rc::Rc;

use super::build::{Choices, LONGEST_INNER, Owner, Purpose, Span, build, largest_size};
use crate::{
    contract::{Generator, Problem, plan::Extreme},
    random::Random,
    text::{Lang, Message, Text, Value},
    value::Arg,
};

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
    let derived = |&(values, items, lone): &(Text, ItemPattern, LonePattern)| {
        let make = move |size| build(problem, &mut Pattern { size, items, lone });
        let lone_numbers = lone_numbers(problem, &make(size));
        Family {
            name: say!("{values}{lone_numbers}", "{values}{lone_numbers}", values, lone_numbers),
            size,
            make: Rc::new(make),
        }
    };
    LONG.iter().map(derived).collect()
}

/// Short inputs with values at their limits. The largest lone numbers come first: code that allocates by value is
/// refused at once there, where a middling value would fill the memory.
pub fn edges(problem: &Problem) -> Vec<(Message, Vec<Arg>)> {
    let mut edges: Vec<_> =
        (problem.plan().edges)().into_iter().map(|(name, args)| (name.into(), args)).collect();
    for lone in [MOST, LEAST] {
        for &(size, items) in SHORT {
            let args = build(problem, &mut Pattern { size, items, lone });
            let name =
                largest_number(problem, &args).unwrap_or_else(|| say!("Values at their limits", "경곗값"));
            edges.push((name, args));
        }
    }
    edges
}

/// A list's item at an index. It is held within the span afterwards.
type ItemPattern = fn(index: usize, Span) -> i64;
type LonePattern = fn(Span) -> i64;

const LEAST: LonePattern = |span| span.least;
const MOST: LonePattern = |span| span.most;

const LONG: &[(Text, ItemPattern, LonePattern)] = &[
    (
        Text("Large values", "큰 값"),
        |index, span| scattered(index, span.clamp(span.most / 2), span.most),
        LEAST,
    ),
    (Text("Random values", "무작위 값"), |index, span| scattered(index, span.least, span.most), MOST),
    (Text("Falling values", "내림차순 값"), |index, span| span.most - index as i64, MOST),
    (Text("Equal values", "모두 같은 값"), |_, span| span.most, |span| span.most / 2),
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
];

fn scattered(index: usize, least: i64, most: i64) -> i64 {
    least + Random::new(index as u64).between(0, (most - least) as u64) as i64
}

struct Pattern {
    size: usize,
    items: ItemPattern,
    lone: LonePattern,
}

impl Choices for Pattern {
    fn length(&mut self, _: Span, owner: Owner) -> i64 {
        match owner {
            Owner::First | Owner::Later => self.size as i64,
            // Otherwise the input would grow with the square of its size.
            Owner::Inner => self.size.min(LONGEST_INNER) as i64,
        }
    }

    fn numbers(&mut self, count: usize, span: Span, purpose: Purpose) -> Vec<i64> {
        let is_lone = purpose != Purpose::Items;
        let number = |index| span.clamp(if is_lone { (self.lone)(span) } else { (self.items)(index, span) });
        (0..count).map(number).collect()
    }
}

/// Such as `, k = 1`.
fn lone_numbers(problem: &Problem, args: &[Arg]) -> String {
    let named = problem.params.iter().zip(args);
    named
        .filter_map(|(param, arg)| Some(format!(", {} = {}", param.name, arg.number()?.show(Lang::En))))
        .collect()
}

/// Names an input by the number in it that is furthest from 0, such as `k = 1,000,000,000,000`.
fn largest_number(problem: &Problem, args: &[Arg]) -> Option<Message> {
    let furthest = |arg: &Arg| arg.whole_numbers().into_iter().max_by_key(|number| number.abs());
    let numbers = problem.params.iter().zip(args).filter_map(|(param, arg)| Some((param, furthest(arg)?)));
    let (param, number) = numbers.min_by_key(|(_, number)| -number.abs())?;
    Some(match param.kind.depth {
        0 => say!("{param} = {number}", "{param} = {number}", param = param.name, number),
        _ => say!("{number} in {param}", "{param}에 {number} 포함", param = param.name, number),
    })
}
