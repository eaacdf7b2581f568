//! Links carry recipes, so a recipe must give the same input for ever. Add lines; never change one.

use std::fs;

use crate::{Problem, problems::PROBLEMS};

fn path(problem: &Problem) -> String {
    format!("{}/src/problems/{}/pinned/recipes.txt", env!("CARGO_MANIFEST_DIR"), problem.id)
}

/// Each line is the problem, a recipe and the FNV-1a hash of its arguments as JSON.
fn frozen(problem: &Problem) -> String {
    fs::read_to_string(path(problem)).unwrap_or_default()
}

fn fingerprint(problem: &'static Problem, recipe: &str) -> String {
    let json = serde_json::to_vec(&problem.from_recipe(recipe).unwrap().case.args()).unwrap();
    let step = |hash: u64, &byte: &u8| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
    format!("{} {recipe} {:016x}", problem.id, json.iter().fold(0xcbf2_9ce4_8422_2325, step))
}

#[test]
fn released_recipes_give_the_same_inputs() {
    for problem in PROBLEMS {
        for line in frozen(problem).lines() {
            assert_eq!(fingerprint(problem, line.split(' ').nth(1).unwrap()), line);
        }
    }
}

#[test]
fn every_generator_is_frozen() {
    for problem in PROBLEMS {
        let (frozen, mut missing) = (frozen(problem), Vec::new());
        for generator in problem.generators {
            for (size, seed) in [(1, 0), (7, 1), (generator.official_size, 2), (generator.max_size, u32::MAX)]
            {
                let recipe = format!("{}:{size}:{seed}", generator.id);
                if !frozen.contains(&format!("{} {recipe} ", problem.id)) {
                    missing.push(fingerprint(problem, &recipe));
                }
            }
        }
        assert!(missing.is_empty(), "Add these lines to {}:\n{}\n", path(problem), missing.join("\n"));
    }
}
