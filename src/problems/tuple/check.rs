//! What the checker asks of a tuple solution. Its string has a grammar, which the limits cannot say.

use super::{
    generators::shuffled_string,
    input::{OFFICIAL_ELEMENTS, OFFICIAL_VALUE, Tuple, write_sets},
    traps::TRAPS,
};
use crate::{
    contract::{
        Typed,
        plan::{
            Extreme, Magnitude, Plan, SizeWords, every,
            shrinking::{FEW, Pass, Passes, cuts, lower},
        },
    },
    random::Random,
    text::Text,
    value::Arg,
};

pub type Sets = Vec<Vec<u32>>;

pub static PLAN: Plan = Plan {
    size_words: SizeWords {
        what: Text("the elements", "원소 수를"),
        at: Text("{size:element|elements}", "원소 {size}개"),
    },
    medium_size: 110,
    tiny: Some(tiny),
    random: Some(random),
    edges: || {
        let (name, top) = (Text("An element of 100,000", "값이 100,000인 원소"), OFFICIAL_VALUE);
        [&[top][..], &[top, 1], &[1, top], &[top - 1, top, 10_000]]
            .map(|elements| (name, write(&prefixes(elements))))
            .to_vec()
    },
    extremes: &[Extreme {
        name: Text("The longest string", "가장 긴 문자열"),
        size: OFFICIAL_ELEMENTS,
        make: longest,
    }],
    timed: || vec![("500 elements", longest(OFFICIAL_ELEMENTS))],
    passes: Some(&Typed(passes)),
    traps: TRAPS,
    ..Plan::DERIVED
};

fn write(sets: &[Vec<u32>]) -> Vec<Arg> {
    vec![Arg::String(write_sets(&mut sets.iter().map(Vec::as_slice)))]
}

pub fn sets(tuple: &Tuple) -> Sets {
    (0..tuple.sets.len()).map(|index| tuple.set(index).to_vec()).collect()
}

fn prefixes(elements: &[u32]) -> Sets {
    (1..=elements.len()).map(|size| elements[..size].to_vec()).collect()
}

fn longest(size: usize) -> Vec<Arg> {
    let mut sets = prefixes(&(0..size as u32).map(|index| OFFICIAL_VALUE - index).collect::<Vec<_>>());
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
    .collect()
}

fn random(size: usize, magnitude: Magnitude, random: &mut Random) -> Vec<Arg> {
    let highest = match magnitude {
        Magnitude::Small => [size as u64, 2 * size as u64 + 9, 130, 1000][random.index(4)],
        Magnitude::Any => OFFICIAL_VALUE.into(),
    };
    let mut elements = Vec::new();
    while elements.len() < size {
        // Dropping digits mixes long numbers with short ones.
        let shortened = if magnitude == Magnitude::Any { 10_u64.pow(random.index(5) as u32) } else { 1 };
        let element = random.between(1, highest).div_ceil(shortened) as u32;
        if !elements.contains(&element) {
            elements.push(element);
        }
    }
    vec![Arg::String(shuffled_string(&elements, random))]
}

fn passes(tuple: &Tuple) -> Vec<Pass> {
    let elements = &tuple.elements;
    let mut passes = Passes::new(sets(tuple), |sets| write(&sets));
    let stretches = cuts(elements.len()).into_iter().map(|cut| (cut.clone(), elements[cut].to_vec()));
    passes.add(stretches, |sets, (cut, gone)| {
        sets.retain(|set| !cut.contains(&(set.len() - 1)));
        sets.iter_mut().for_each(|set| set.retain(|member| !gone.contains(member)));
    });
    let mut ranked = elements.clone();
    ranked.sort_unstable();
    passes.add([ranked], |sets, ranked| {
        for member in sets.iter_mut().flatten() {
            *member = ranked.partition_point(|other| other <= member) as u32;
        }
    });
    passes.add([()], |sets, ()| sets.sort_by_key(Vec::len));
    passes.add([()], |sets, ()| sets.iter_mut().for_each(|set| set.sort_unstable()));
    for &from in elements.iter().filter(|_| elements.len() <= FEW) {
        passes.add(lower(from.into()), move |sets, to| {
            sets.iter_mut()
                .flatten()
                .filter(|member| **member == from)
                .for_each(|member| *member = to as u32);
        });
    }
    passes.all
}
