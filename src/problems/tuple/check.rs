//! What the checker asks of a tuple solution, and the mistakes that it knows.

use super::{generators::shuffled_string, input::write_sets};
use crate::{
    contract::plan::{
        Model, Plan, Prediction, Values,
        edits::{FEW, Pass, cuts, lower, pass},
        every, extreme,
    },
    random::Random,
    text::Text,
    value::Arg,
};

const LARGEST: u32 = 100_000;
const MOST: usize = 500;

type Sets = Vec<Vec<u32>>;

pub static PLAN: Plan = Plan {
    listings: [include_str!("listings/sort.js"), include_str!("listings/sort.py")],
    tiny,
    seeded,
    small_size: 12,
    medium_size: 110,
    limits: || {
        let name = Text("An element of 100,000", "값이 100,000인 원소");
        [&[LARGEST][..], &[LARGEST, 1], &[1, LARGEST], &[LARGEST - 1, LARGEST, 10_000]]
            .map(|elements| (name, write(&prefixes(elements))))
            .to_vec()
    },
    extremes: &[extreme(Text("The longest string", "가장 긴 문자열"), MOST, |size, _| longest(size))],
    timed: || vec![("500 elements", longest(MOST))],
    passes,
    promised: |_| true,
    efficiency_tests: false,
    models: &[
        Model { trap: "largest-set", predict: |args, _| first_seen(by_size(args).pop().unwrap_or_default()) },
        Model { trap: "first-seen", predict: |args, _| first_seen(sets(args).concat()) },
        Model { trap: "digits", predict: |args, _| first_seen(digits(&by_size(args))) },
        Model {
            trap: "digits",
            predict: |args, _| {
                let mut all = digits(&sets(args));
                let mut counts = [0; 10];
                all.iter().for_each(|&digit| counts[digit as usize] += 1);
                all.sort_by_key(|&digit| -counts[digit as usize]);
                first_seen(all)
            },
        },
    ],
};

fn write(sets: &[Vec<u32>]) -> Vec<Arg> {
    vec![Arg::Sets(write_sets(&mut sets.iter().map(Vec::as_slice)))]
}

fn sets(args: &[Arg]) -> Sets {
    let [Arg::Sets(text)] = args else { unreachable!("the input has passed its rules") };
    let members = |set: &str| set.split([',', '{', '}']).filter_map(|member| member.parse().ok()).collect();
    text.split("},{").map(members).collect()
}

fn by_size(args: &[Arg]) -> Sets {
    let mut sets = sets(args);
    sets.sort_by_key(Vec::len);
    sets
}

fn prefixes(elements: &[u32]) -> Sets {
    (1..=elements.len()).map(|size| elements[..size].to_vec()).collect()
}

fn longest(size: usize) -> Vec<Arg> {
    let mut sets = prefixes(&(0..size as u32).map(|index| LARGEST - index).collect::<Vec<_>>());
    sets.reverse();
    sets.iter_mut().for_each(|set| set.reverse());
    write(&sets)
}

/// Every order of the elements, of the sets and of their members. In some pools one number contains another.
fn tiny() -> Vec<Vec<Arg>> {
    fn arrange<T>(mut items: Vec<T>, count: usize, pick: &mut dyn FnMut(usize) -> usize) -> Vec<T> {
        (0..count).map(|_| items.remove(pick(items.len()))).collect()
    }
    every(|pick| {
        let pool = [[1, 2, 3], [1, 2, 10], [1, 11, 111], [9, 10, 100]][pick(4)];
        let size = 1 + pick(3);
        let elements = arrange(pool.to_vec(), size, pick);
        let sets = (1..=size).map(|size| arrange(elements[..size].to_vec(), size, pick)).collect();
        write(&arrange(sets, size, pick))
    })
}

fn seeded(size: usize, values: Values, random: &mut Random) -> Vec<Arg> {
    let highest = match values {
        Values::Small => [size as u64, 2 * size as u64 + 9, 130, 1000][random.index(4)],
        Values::Any => LARGEST.into(),
    };
    let mut elements = Vec::new();
    while elements.len() < size {
        // Dropping digits mixes long numbers with short ones.
        let shortened = if values == Values::Any { 10_u64.pow(random.index(5) as u32) } else { 1 };
        let element = random.between(1, highest).div_ceil(shortened) as u32;
        if !elements.contains(&element) {
            elements.push(element);
        }
    }
    vec![Arg::Sets(shuffled_string(&elements, random))]
}

fn on_sets<T: 'static>(
    choices: impl IntoIterator<Item = T>,
    edit: impl Fn(&mut Sets, &T) + Copy + 'static,
) -> Pass {
    pass(choices, move |args, choice| {
        let mut sets = sets(args);
        edit(&mut sets, choice);
        args.clone_from_slice(&write(&sets));
    })
}

fn passes(args: &[Arg]) -> Vec<Pass> {
    let elements = distinct(by_size(args).concat());
    let size = elements.len();
    let stretches = cuts(size).into_iter().map(|cut| (cut.clone(), elements[cut].to_vec()));
    let mut ranked = elements.clone();
    ranked.sort_unstable();
    let mut passes = vec![
        on_sets(stretches, |sets, (cut, gone)| {
            sets.retain(|set| !cut.contains(&(set.len() - 1)));
            sets.iter_mut().for_each(|set| set.retain(|member| !gone.contains(member)));
        }),
        on_sets([ranked], |sets, ranked| {
            sets.iter_mut()
                .flatten()
                .for_each(|member| *member = ranked.partition_point(|other| other <= member) as u32);
        }),
        on_sets([()], |sets, ()| sets.sort_by_key(Vec::len)),
        on_sets([()], |sets, ()| sets.iter_mut().for_each(|set| set.sort_unstable())),
    ];
    passes.extend(elements.into_iter().filter(|_| size <= FEW).map(|from| {
        on_sets(lower(from.into()), move |sets, &to| {
            sets.iter_mut()
                .flatten()
                .filter(|member| **member == from)
                .for_each(|member| *member = to as u32);
        })
    }));
    passes
}

fn distinct(numbers: Vec<u32>) -> Vec<u32> {
    let mut seen = rustc_hash::FxHashSet::default();
    numbers.into_iter().filter(|&number| seen.insert(number)).collect()
}

fn first_seen(numbers: Vec<u32>) -> Prediction {
    Prediction::Returns(Arg::numbers(&distinct(numbers)))
}

fn digits(sets: &Sets) -> Vec<u32> {
    let spell = |&member: &u32| member.to_string().into_bytes();
    sets.iter().flatten().flat_map(spell).map(|digit| u32::from(digit - b'0')).collect()
}
