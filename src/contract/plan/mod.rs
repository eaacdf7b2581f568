//! What a problem tells the checker.

pub mod edits;
mod model;

use edits::Pass;
pub use model::{Model, Prediction};

use crate::{contract::Generator, random::Random, text::Text, value::Arg};

pub struct Plan {
    /// The efficient listing, in JavaScript and Python.
    pub listings: [&'static str; 2],
    /// Every tiny input of some simple kinds. Those outside the official limits are dropped.
    pub tiny: fn() -> Vec<Vec<Arg>>,
    /// An input of about `size` items.
    pub seeded: fn(size: usize, values: Values, random: &mut Random) -> Vec<Arg>,
    /// Up to this size, with small values, even a brute force is instant.
    pub small_size: usize,
    /// Up to this size, a quadratic solution is still quick.
    pub medium_size: usize,
    /// Short inputs with values at their limits, each with its name. The largest values come first: code that
    /// allocates by value is refused at once there, where a middling value would fill the memory.
    pub limits: fn() -> Vec<(Text, Vec<Arg>)>,
    /// Inputs of the largest official size that the problem's generators do not make.
    pub extremes: &'static [Generator],
    /// The largest slow inputs for compiled languages. They are built from even steps, so they compress.
    pub timed: fn() -> Vec<(&'static str, Vec<Arg>)>,
    /// The ways to make an input smaller.
    pub passes: fn(&[Arg]) -> Vec<Pass>,
    /// What the official statement promises beyond its limits.
    pub promised: fn(answer: &Arg) -> bool,
    /// Whether the judge has efficiency tests. Without them, we wait longer before saying "slow".
    pub efficiency_tests: bool,
    pub models: &'static [Model],
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Values {
    /// Small enough for code whose time or memory grows with them.
    Small,
    /// Anything up to the official limits.
    Any,
}

/// One of [`Plan::extremes`].
pub const fn extreme(name: Text, size: usize, make: fn(usize, &mut Random) -> Vec<Arg>) -> Generator {
    Generator { id: "", name, official_size: size, max_size: size, make }
}

/// Picks a number below the one given.
pub type Pick<'a> = &'a mut dyn FnMut(usize) -> usize;

/// Calls `build` once for every sequence of picks that it can make.
pub fn every(build: impl Fn(Pick) -> Vec<Arg>) -> Vec<Vec<Arg>> {
    let mut built = Vec::new();
    let mut picks: Vec<(usize, usize)> = Vec::new();
    loop {
        let mut depth = 0;
        built.push(build(&mut |choices| {
            if depth == picks.len() {
                picks.push((0, choices));
            }
            depth += 1;
            picks[depth - 1].0
        }));
        while picks.pop_if(|(pick, choices)| *pick + 1 == *choices).is_some() {}
        let Some((pick, _)) = picks.last_mut() else { return built };
        *pick += 1;
    }
}
