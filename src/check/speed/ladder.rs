//! Inputs of one kind that grow, in length or in value, up to the official limit.

use std::rc::Rc;

use crate::{
    check::{
        inputs::{self, Family},
        probes::Probe,
    },
    contract::{Param, Problem, plan::SizeWords},
    text::{Message, Text},
    value::Arg,
};

/// A ladder this short has a rung for every size from half way up.
const SHORT: u64 = 64;
const LEAST_RUNG: u64 = 5;
/// The size, or the value, at which an input is small enough to watch.
const WATCHABLE: u64 = 12;

#[derive(Clone)]
pub struct Ladder {
    problem: &'static Problem,
    pub name: Message,
    /// The largest size, or value, that the judge could ask.
    pub top: u64,
    /// The parameter whose numbers grow. Without one, the input's length grows.
    by_value: Option<&'static Param>,
    make: Rc<dyn Fn(u64) -> Vec<Arg>>,
}

impl Ladder {
    pub fn by_size(problem: &'static Problem, Family { name, size, make }: Family) -> Self {
        Self {
            problem,
            name,
            top: size as u64,
            by_value: None,
            make: Rc::new(move |size| make(size as usize)),
        }
    }

    /// Leads up to `probe` through the same input with lower numbers, unless its numbers are small already.
    pub fn by_value(probe: &Probe) -> Option<Self> {
        let (problem, args) = (probe.input.problem, probe.input.case.args());
        let (param, number) = inputs::furthest_number(problem, &args)?;
        let make = move |most: u64| {
            (problem.plan().make_legal)(args.iter().map(|arg| capped(arg, most as i64)).collect())
        };
        probe.has_large_values().then(|| Self {
            problem,
            name: inputs::named_for(param, number),
            top: number.unsigned_abs(),
            by_value: Some(param),
            make: Rc::new(make),
        })
    }

    pub fn is_by_value(&self) -> bool {
        self.by_value.is_some()
    }

    /// The power of the size by which sound work grows: it reads each item, and does not count through a value.
    pub fn sound_power(&self) -> f64 {
        if self.is_by_value() { 0.0 } else { 1.0 }
    }

    /// Such as 20, 60, 200 … 200,000, so that every second rung is ten times as large.
    pub fn sizes(&self) -> Vec<u64> {
        if self.top < SHORT {
            return (self.top.div_ceil(2)..=self.top).collect();
        }
        let tenths = std::iter::successors(Some(self.top), |size| Some(size / 10));
        let falling = tenths.flat_map(|size| [size, size * 3 / 10]).take_while(|&size| size >= LEAST_RUNG);
        let mut sizes: Vec<u64> = falling.collect();
        sizes.reverse();
        sizes
    }

    pub fn probe(&self, size: u64) -> Option<Probe> {
        let name =
            self.by_value.map_or_else(|| self.name.clone(), |param| inputs::named_for(param, size as i64));
        Some(Probe::new(self.problem, (self.make)(size))?.named(name))
    }

    pub fn miniature(&self) -> Option<Probe> {
        self.probe(WATCHABLE).filter(|_| self.top > WATCHABLE)
    }

    fn words(&self) -> SizeWords {
        match self.by_value {
            None => self.problem.plan().size_words,
            Some(param) if param.kind.depth == 0 => SizeWords {
                what: Text("{param}", "{param} 값을"),
                at: Text("{param} = {size}", "{param} = {size}"),
            },
            Some(_) => SizeWords {
                what: Text("the values in {param}", "{param}의 값을"),
                at: Text("values of {size}", "값 {size}"),
            },
        }
    }

    fn param(&self) -> &'static str {
        self.by_value.map_or("", |param| param.name)
    }

    /// What grows, such as "the guests".
    pub fn what(&self) -> Message {
        fill!(self.words().what, param = self.param())
    }

    /// How short the inputs are, if it is their values that grow. Such as "3 stones".
    pub fn length(&self) -> Option<Message> {
        let probe = self.by_value.and_then(|_| self.probe(self.top))?;
        Some(fill!(self.problem.plan().size_words.at, size = probe.items()))
    }

    /// Such as "200,000 guests".
    pub fn at(&self, size: u64) -> Message {
        fill!(self.words().at, param = self.param(), size)
    }
}

fn capped(arg: &Arg, most: i64) -> Arg {
    match arg {
        Arg::Number(number) => Arg::Number(*number.clamp(&-most, &most)),
        Arg::Numbers(numbers) => {
            Arg::Numbers(numbers.iter().map(|&number| number.clamp(-most, most)).collect())
        }
        Arg::List(items) => Arg::List(items.iter().map(|item| capped(item, most)).collect()),
        other => other.clone(),
    }
}
