//! The inputs that a check asks, all within the official limits.

use rustc_hash::FxHashSet;

use super::inputs::{self, Family};
use crate::{
    contract::{
        Input, Param, Problem,
        param::Letters,
        plan::{Magnitude, shrinking::FEW},
    },
    random::Random,
    read::read,
    text::{Message, Text},
    value::Arg,
};

const MAX_TINY: usize = 2000;
/// No judge has this many bytes.
pub const VAST: i64 = 1 << 36;
/// To count up to a number past this takes a noticeable time.
const LARGE: u64 = 1_000_000;

/// An input that the judge could really ask, and its answer.
#[derive(Clone)]
pub struct Probe {
    pub input: Input,
    /// The arguments as a JSON list.
    pub json: String,
    pub expected: Arg,
    /// What kind of input it is, where that says something.
    pub name: Option<Message>,
    /// Counted once, since shrinking ranks long inputs again and again.
    commas: usize,
}

impl Probe {
    pub fn new(problem: &'static Problem, args: Vec<Arg>) -> Option<Self> {
        let input = problem.input(args).ok().filter(|input| input.notes().is_empty())?;
        problem.plan().promised.is_none_or(|promised| promised.of(&input)).then(|| Self::of(input))
    }

    /// Of any input, even one that only a learner would ask.
    pub fn of(input: Input) -> Self {
        let literals: Vec<String> = input.case.args().iter().map(Arg::literal).collect();
        let json = format!("[{}]", literals.join(", "));
        let commas = json.bytes().filter(|&byte| byte == b',').count();
        Self { expected: input.case.solve(), input, json, name: None, commas }
    }

    pub fn from_text(problem: &'static Problem, text: &str) -> Option<Self> {
        Self::new(problem, read(problem, text).ok()?.first()?.input.case.args())
    }

    pub fn of_family(problem: &'static Problem, family: &Family, size: usize) -> Option<Self> {
        Some(Self::new(problem, (family.make)(size))?.named(family.name.clone()))
    }

    pub fn named(self, name: Message) -> Self {
        Self { name: Some(name), ..self }
    }

    /// Orders inputs: fewer items, then fewer digits, then lower ones.
    pub fn rank(&self) -> (usize, usize, &str) {
        (self.commas, self.json.len(), &self.json)
    }

    /// Whether it is short, but has a number so large that no judge has a byte for each value up to it.
    pub fn is_vast_by_value(&self) -> bool {
        let is_vast = |arg: &Arg| matches!(arg, Arg::Number(number) if *number > VAST);
        self.items() <= FEW && self.input.case.args().iter().any(is_vast)
    }

    /// Whether it is short, so that only its large numbers can make it costly.
    pub fn has_large_values(&self) -> bool {
        let is_large = |(_, number): (_, i64)| number.unsigned_abs() > LARGE;
        self.items() <= FEW
            && inputs::furthest_number(self.input.problem, &self.input.case.args()).is_some_and(is_large)
    }

    /// The length of its longest list.
    pub fn items(&self) -> usize {
        let count = |(param, arg): (&Param, Arg)| match arg {
            Arg::String(sets) if param.letters == Letters::Sets => sets.matches('{').count() - 1,
            // A board's side is no measure of the work.
            _ if param.row_items.is_some() => 1,
            arg => arg.length().unwrap_or(1),
        };
        self.input.problem.params.iter().zip(self.input.case.args()).map(count).max().unwrap_or(0)
    }
}

pub struct SearchStage {
    pub name: Text,
    /// Whether any solution that ends at all answers these at once. If so, a time-out means an endless loop.
    pub light: bool,
    pub probes: fn(&'static Problem) -> Vec<Probe>,
}

/// The stages of the search for a wrong answer, the official examples first.
pub fn stages() -> &'static [SearchStage] {
    &[
        SearchStage { name: Text("Official examples", "공식 예제"), light: true, probes: examples },
        SearchStage { name: Text("Tiny inputs", "아주 작은 입력"), light: true, probes: tiny },
        SearchStage {
            name: Text("Small random inputs", "작은 무작위 입력"), light: true, probes: small
        },
        SearchStage {
            name: Text("Longer random inputs", "더 긴 무작위 입력"), light: false, probes: medium
        },
        SearchStage { name: Text("Values at their limits", "경곗값"), light: false, probes: limits },
    ]
}

fn examples(problem: &'static Problem) -> Vec<Probe> {
    problem.examples.iter().filter_map(|text| Probe::from_text(problem, text)).collect()
}

fn tiny(problem: &'static Problem) -> Vec<Probe> {
    let mut probes = in_order(problem, inputs::tiny(problem));
    probes.truncate(MAX_TINY);
    probes
}

fn small(problem: &'static Problem) -> Vec<Probe> {
    seeded(problem, 800, 2..=problem.plan().small_size, Magnitude::Small)
}

fn medium(problem: &'static Problem) -> Vec<Probe> {
    seeded(problem, 120, problem.plan().small_size + 1..=problem.plan().medium_size, Magnitude::Small)
}

fn limits(problem: &'static Problem) -> Vec<Probe> {
    let named = inputs::edges(problem).into_iter();
    let mut probes = distinct(named.filter_map(|(name, args)| Some(Probe::new(problem, args)?.named(name))));
    probes.extend(seeded(problem, 400, 1..=problem.plan().small_size, Magnitude::Any));
    probes
}

/// Up to `count` inputs, spread evenly over `sizes`, the smallest first.
pub fn seeded(
    problem: &'static Problem,
    count: usize,
    sizes: std::ops::RangeInclusive<usize>,
    magnitude: Magnitude,
) -> Vec<Probe> {
    let mut random = Random::new(count as u64);
    let size = |index: usize| sizes.start() + index * (sizes.end() - sizes.start() + 1) / count;
    in_order(
        problem,
        (0..count).map(|index| inputs::random(problem, size(index), magnitude, &mut random)).collect(),
    )
}

fn in_order(problem: &'static Problem, inputs: Vec<Vec<Arg>>) -> Vec<Probe> {
    let mut probes = distinct(inputs.into_iter().filter_map(|args| Probe::new(problem, args)));
    probes.sort_by_cached_key(|probe| (probe.rank().0, probe.json.len()));
    probes
}

fn distinct(probes: impl Iterator<Item = Probe>) -> Vec<Probe> {
    let mut seen = FxHashSet::default();
    probes.filter(|probe| seen.insert(probe.json.clone())).collect()
}
