//! Links carry recipes, so a recipe must give the same input for ever. Add lines; never change one.

use stepstones::{PROBLEMS, Problem};

/// Each line is a problem, a recipe and the FNV-1a hash of its arguments as JSON.
const FROZEN: &str = include_str!("recipes.txt");

fn fingerprint(problem: &'static Problem, recipe: &str) -> String {
    let json = serde_json::to_vec(&problem.from_recipe(recipe).unwrap().case.args()).unwrap();
    let step = |hash: u64, &byte: &u8| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
    format!("{} {recipe} {:016x}", problem.id, json.iter().fold(0xcbf2_9ce4_8422_2325, step))
}

#[test]
fn released_recipes_give_the_same_inputs() {
    for line in FROZEN.lines() {
        let words: Vec<&str> = line.split(' ').collect();
        assert_eq!(fingerprint(Problem::find(words[0]).unwrap(), words[1]), line);
    }
}

#[test]
fn every_generator_is_frozen() {
    let mut missing = Vec::new();
    for problem in PROBLEMS {
        for generator in problem.generators {
            for (size, seed) in [(1, 0), (7, 1), (generator.official_size, 2), (generator.max_size, u32::MAX)]
            {
                let recipe = format!("{}:{size}:{seed}", generator.id);
                if !FROZEN.contains(&format!("{} {recipe} ", problem.id)) {
                    missing.push(fingerprint(problem, &recipe));
                }
            }
        }
    }
    assert!(missing.is_empty(), "Add these lines to recipes.txt:\n{}\n", missing.join("\n"));
}
