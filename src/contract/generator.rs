//! Seeded inputs. A recipe such as `falling:200000:1` names a generator, a size and a seed.

use super::{Input, Problem};
use crate::{
    error::{Error, Result, choose},
    random::Random,
    text::Text,
    value::Arg,
};

/// Links carry recipes, so a released generator's output must never change: add another instead.
pub struct Generator {
    pub id: &'static str,
    pub name: Text,
    /// The largest size that the judge could ask.
    pub official_size: usize,
    /// The largest size that we run.
    pub max_size: usize,
    pub make: fn(size: usize, random: &mut Random) -> Vec<Arg>,
}

impl Problem {
    pub(crate) fn generator(&self, id: &str) -> Result<&'static Generator> {
        let index = choose("recipe", id, self.generators.iter().map(|generator| generator.id))?;
        Ok(&self.generators[index])
    }

    pub(crate) fn generate(&'static self, generator: &Generator, size: usize, seed: u32) -> Result<Input> {
        if !(1..=generator.max_size).contains(&size) {
            let message = say!(
                "The size must be from 1 to {limit}.",
                "크기는 1 이상 {limit} 이하여야 합니다.",
                limit = generator.max_size
            );
            return Err(Error::new("out-of-range", message).at("recipe", &[]));
        }
        self.input((generator.make)(size, &mut Random::new(seed.into())))
    }

    pub(crate) fn parse_recipe(&self, recipe: &str) -> Result<(&'static Generator, usize, u32)> {
        let mut parts = recipe.split(':');
        let generator = self.generator(parts.next().unwrap_or(""))?;
        let mut numbers = parts.map(str::parse::<u32>);
        if let (Some(Ok(size)), Some(Ok(seed)), None) = (numbers.next(), numbers.next(), numbers.next()) {
            return Ok((generator, size as usize, seed));
        }
        let message = say!(
            "A recipe is a name, a size and a seed, such as {name}:8:1. This one may have been cut off.",
            "recipe는 {name}:8:1처럼 이름, 크기, 시드로 적습니다. 중간에 잘렸을 수 있습니다.",
            name = generator.id
        );
        Err(Error::new("bad-recipe", message).at("recipe", &[]))
    }

    pub fn from_recipe(&'static self, recipe: &str) -> Result<Input> {
        let (generator, size, seed) = self.parse_recipe(recipe)?;
        self.generate(generator, size, seed)
    }
}
