//! What a problem may add to the inputs and the shrinking that the checker derives from its limits.

pub mod shrinking;
mod trap;

use shrinking::Pass;
pub use trap::{Model, Prediction, Trap};

use super::{Approach, OfInput};
use crate::{
    random::Random,
    text::Text,
    value::{Arg, Args},
};

type RandomInput = fn(size: usize, Magnitude, &mut Random) -> Vec<Arg>;
type NamedInputs<Name> = fn() -> Vec<(Name, Vec<Arg>)>;

/// Any input that it makes may break the rules or the limits. It is then dropped.
pub struct Plan {
    /// Whether the judge has efficiency tests. Without them, code may take far longer.
    pub has_efficiency_tests: bool,
    pub size_words: SizeWords,
    /// Up to this size, with small values, even a brute force is instant.
    pub small_size: usize,
    /// Up to this size, a quadratic solution is still quick.
    pub medium_size: usize,
    /// Whether an input keeps a promise of the statement that is not worth a note.
    pub promised: Option<&'static dyn OfInput<bool>>,
    /// Makes a derived or shrunk input keep the rules, where a small change can.
    pub make_legal: fn(Vec<Arg>) -> Vec<Arg>,
    /// Every tiny input of some simple kinds, in place of the derived ones.
    pub tiny: Option<fn() -> Vec<Vec<Arg>>>,
    /// An input of about `size` items, in place of a derived one.
    pub random: Option<RandomInput>,
    /// Inputs with values at their limits, which any solution answers quickly. They come before the derived ones.
    pub edges: NamedInputs<Text>,
    /// Hard inputs of the largest official size. With none, they are derived.
    pub extremes: &'static [Extreme],
    /// The largest slow inputs for a test block. They are built from even steps, so they compress.
    pub timed: NamedInputs<&'static str>,
    /// More ways to make an input smaller. They come after cutting lists, and before lowering numbers.
    pub passes: Option<&'static dyn OfInput<Vec<Pass>>>,
    pub traps: &'static [Trap],
    pub likenesses: &'static [Likeness],
}

impl Plan {
    /// Adds nothing.
    pub const DERIVED: Self = Self {
        has_efficiency_tests: false,
        size_words: SizeWords {
            what: Text("the size", "입력 크기를"),
            at: Text("size {size}", "크기 {size}"),
        },
        small_size: 12,
        medium_size: 300,
        promised: None,
        make_legal: |args| args,
        tiny: None,
        random: None,
        edges: Vec::new,
        extremes: &[],
        timed: Vec::new,
        passes: None,
        traps: &[],
        likenesses: &[],
    };
}

/// What follows when a learner's work grows like an approach's.
pub struct Likeness {
    pub approach: &'static Approach,
    /// How many of the lesson's hints they no longer need.
    pub hints_past: usize,
    /// Whether their code looks like it. That decides between approaches whose work is nearly the same.
    pub sign: fn(code: &str) -> bool,
}

impl Likeness {
    pub const fn new(approach: &'static Approach, hints_past: usize) -> Self {
        Self { approach, hints_past, sign: |_| false }
    }
}

/// What a report calls the size of an input.
#[derive(Clone, Copy)]
pub struct SizeWords {
    /// As in "10 times the guests". The Korean ends in 을 or 를.
    pub what: Text,
    /// As in "at 200,000 guests".
    pub at: Text,
}

/// How large a random input's values are.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Magnitude {
    /// Small enough for code whose time or memory grows with them.
    Small,
    /// Anything up to the official limits.
    Any,
}

pub struct Extreme {
    pub name: Text,
    pub size: usize,
    /// It is also asked for smaller ones, to measure growth and to watch.
    pub make: fn(size: usize) -> Vec<Arg>,
}

/// Applies a problem's typed `edit` to the engine's values.
pub fn edit_typed<A: Args>(args: Vec<Arg>, edit: fn(A) -> A) -> Vec<Arg> {
    A::from_args(args).map_or_else(Vec::new, |args| edit(args).into_args())
}

/// Picks a number below the one given.
pub type Pick<'a> = &'a mut dyn FnMut(usize) -> usize;

/// What `build` makes from every sequence of picks that it can ask for.
pub fn every(build: impl Fn(Pick) -> Vec<Arg>) -> impl Iterator<Item = Vec<Arg>> {
    // Each pick of the next sequence, with its number of choices.
    let mut next: Option<Vec<(usize, usize)>> = Some(Vec::new());
    std::iter::from_fn(move || {
        let (mut picks, mut depth) = (next.take()?, 0);
        let built = build(&mut |choices| {
            if depth == picks.len() {
                picks.push((0, choices));
            }
            depth += 1;
            picks[depth - 1].0
        });
        while picks.pop_if(|(pick, choices)| *pick + 1 == *choices).is_some() {}
        if let Some((pick, _)) = picks.last_mut() {
            *pick += 1;
            next = Some(picks);
        }
        Some(built)
    })
}
