//! Each problem's rules, acted out literally. No rule here comes from the crate.

use std::collections::BTreeSet;

use crate::{
    Arg, Input,
    value::{Args, Data},
};

pub fn answer(input: &Input) -> Arg {
    fn with<A: Args, R: Data>(input: &Input, act_out: fn(A) -> R) -> Arg {
        act_out(A::from_args(input.case.args()).unwrap()).into_arg()
    }
    match input.problem.id {
        "crane" => with(input, |(board, moves): (Vec<_>, Vec<_>)| crane(&board, &moves)),
        "tuple" => with(input, |(s,): (String,)| tuple(&s).unwrap()),
        "banned" => with(input, |(ids, patterns): (Vec<_>, Vec<_>)| banned(&ids, &patterns)),
        "hotel" => with(input, |(k, wanted): (_, Vec<_>)| hotel(k, &wanted).unwrap()),
        "stones" => with(input, |(river, k): (Vec<_>, _)| stones(&river, k)),
        id => panic!("{id} has no brute force yet"),
    }
}

pub fn crane(board: &[Vec<u64>], moves: &[u64]) -> u64 {
    let mut board = board.to_vec();
    let mut basket = Vec::new();
    let mut lifted = 0;
    for &column in moves {
        let mut cells = board.iter_mut().map(|row| &mut row[column as usize - 1]);
        if let Some(cell) = cells.find(|cell| **cell != 0) {
            basket.push(std::mem::take(cell));
            lifted += 1;
        }
        if matches!(basket[..], [.., below, top] if below == top) {
            basket.truncate(basket.len() - 2);
        }
    }
    lifted - basket.len() as u64
}

/// `None` unless `s` lists exactly the prefixes of a tuple. It must have no spaces.
pub fn tuple(s: &str) -> Option<Vec<u64>> {
    let number =
        |text: &str| text.parse::<u32>().ok().filter(|number| number.to_string() == text).map(u64::from);
    let inside = s.strip_prefix("{{")?.strip_suffix("}}")?;
    let sets: Vec<Vec<u64>> =
        inside.split("},{").map(|set| set.split(',').map(number).collect()).collect::<Option<_>>()?;
    let mut tuple = Vec::new();
    for size in 1..=sets.len() {
        let set = sets.iter().find(|set| set.len() == size)?;
        tuple.push(*set.iter().find(|member| !tuple.contains(*member))?);
        if !tuple.iter().all(|element| set.contains(element)) {
            return None;
        }
    }
    Some(tuple)
}

pub fn banned(ids: &[String], patterns: &[String]) -> u64 {
    let mut assignments: Vec<Vec<&String>> = vec![Vec::new()];
    for pattern in patterns {
        let hides = |id: &&String| {
            id.chars().count() == pattern.chars().count()
                && id.chars().zip(pattern.chars()).all(|(letter, shown)| shown == '*' || shown == letter)
        };
        let mut longer = Vec::new();
        for chosen in &assignments {
            for id in ids.iter().filter(hides).filter(|id| !chosen.contains(id)) {
                longer.push([&chosen[..], &[id]].concat());
            }
        }
        assignments = longer;
    }
    assignments.into_iter().map(BTreeSet::from_iter).collect::<BTreeSet<_>>().len() as u64
}

/// The rooms given, or the index of the first guest who finds none.
pub fn hotel(k: u64, wanted: &[u64]) -> Result<Vec<u64>, usize> {
    let mut taken = BTreeSet::new();
    let give = |(guest, &room)| (room..=k).find(|&room| taken.insert(room)).ok_or(guest);
    wanted.iter().enumerate().map(give).collect()
}

/// Sends friends one by one, so keep the stones low.
pub fn stones(stones: &[u64], k: u64) -> u64 {
    let mut stones = stones.to_vec();
    let mut crossed = 0;
    loop {
        let mut jump = 1;
        for stone in &mut stones {
            if *stone > 0 {
                *stone -= 1;
                jump = 1;
            } else {
                jump += 1;
            }
            if jump > k {
                return crossed;
            }
        }
        crossed += 1;
    }
}
