//! Seeded inputs against the brute forces.

use crate::{
    Arg,
    problems::tuple::generators::shuffled_string,
    random::Random,
    tests::brute,
    value::{Args, Data},
};

use super::{assert_solves, both_ways};

fn seeds(count: u64) -> impl Iterator<Item = Random> {
    (0..count).map(Random::new)
}

fn pick<T: Copy>(random: &mut Random, choices: &[T]) -> T {
    choices[random.index(choices.len())]
}

#[test]
fn crane() {
    for mut random in seeds(2000) {
        let (side, moves) = (1 + random.index(7), random.index(60));
        let board: Vec<Vec<u64>> = (0..side).map(|_| random.list(side, 0, 3)).collect();
        let moves = random.list(moves, 1, side as u64);
        let expected = brute::crane(&board, &moves).into_arg();
        assert_solves("crane", (board, moves).into_args(), Some(expected));
    }
}

fn tuple_string(random: &mut Random, longest: usize) -> String {
    let highest = pick(random, &[9, 120, 100_000, 9_999_999, 99_999_999, u32::MAX.into()]);
    let mut elements = Vec::new();
    for _ in 0..=random.index(longest) {
        let element = random.between(0, highest) as u32;
        if !elements.contains(&element) {
            elements.push(element);
        }
    }
    shuffled_string(&elements, random)
}

#[test]
fn tuple_with_and_without_spaces() {
    for mut random in seeds(500) {
        let s = tuple_string(&mut random, 60);
        let expected = Some(brute::tuple(&s).unwrap().into_arg());
        assert_solves("tuple", (s.replace(',', " ,\n"),).into_args(), expected.clone());
        assert_solves("tuple", (s,).into_args(), expected);
    }
}

#[test]
fn tuple_with_a_typo() {
    let mut accepted = 0;
    for mut random in seeds(20_000) {
        let mut s = tuple_string(&mut random, 6);
        let at = random.index(s.len());
        let typo = pick(&mut random, &["", "0", "1", "7", ",", "{", "}", "-", "+", "\0", "é", "},{"]);
        s.replace_range(at..at + random.index(2), typo);
        let expected = brute::tuple(&s).map(Data::into_arg);
        accepted += usize::from(expected.is_some());
        assert_solves("tuple", (s,).into_args(), expected);
    }
    assert!((1000..10_000).contains(&accepted), "{accepted}");
}

#[test]
fn banned() {
    fn words(random: &mut Random, most: usize, letters: &[char]) -> Vec<String> {
        let count = 1 + random.index(most);
        let word = |_| (0..pick(random, &[2, 3, 3, 3])).map(|_| pick(random, letters)).collect();
        (0..count).map(word).collect()
    }
    for mut random in seeds(1000) {
        let mut ids = words(&mut random, 16, &['a', '.', '무']);
        ids.sort();
        ids.dedup();
        let patterns = words(&mut random, 5, &['*', '*', '*', '*', 'a', '.', '무']);
        let expected = brute::banned(&ids, &patterns).into_arg();
        assert_solves("banned", (ids, patterns).into_args(), Some(expected));
    }
}

#[test]
fn hotel() {
    for mut random in seeds(1000) {
        let k = pick(&mut random, &[1, 63, 64, 500, 5000, 1_000_000_000_000, (1 << 53) - 1]);
        let (crowds, guests) = (1 + random.index(4), random.index(500));
        let mut starts = random.list(crowds, 1, k);
        starts[0] = pick(&mut random, &[1, starts[0], k.saturating_sub(200).max(1)]);
        let spread = pick(&mut random, &[0, 10, 130, 1000, k]);
        let room = |_| k.min(pick(&mut random, &starts) + random.between(0, spread));
        let wanted: Vec<u64> = (0..guests).map(room).collect();
        assert_hotel(k, wanted);
    }
}

fn assert_hotel(k: u64, wanted: Vec<u64>) {
    let expected = brute::hotel(k, &wanted).map(Data::into_arg).map_err(|guest| ("no-room", guest));
    let args = (k, wanted).into_args();
    for answer in both_ways("hotel", &args) {
        assert_eq!(answer.map_err(|error| (error.code, error.path[0])), expected, "{args:?}");
    }
}

#[test]
fn hotel_where_a_crowd_reaches_a_lone_guest() {
    for mut random in seeds(500) {
        let mut wanted = random.list(200, 1, 1 << 40);
        let crowd = random.between(1, 1 << 40);
        wanted.extend(vec![crowd; random.index(150)]);
        let at = random.index(wanted.len());
        wanted[at] = crowd + random.between(0, 150);
        let shift = random.index(wanted.len());
        wanted.rotate_left(shift);
        assert_hotel(1 << 41, wanted);
    }
}

#[test]
fn hotel_with_one_guest_out_of_a_long_line() {
    for mut random in seeds(2000) {
        let (first, slope) = (random.between(60, 200), pick(&mut random, &[0, 1, 2]));
        let mut wanted: Vec<u64> = (0..300).map(|at| first + at * slope / 2).collect();
        let at = random.index(wanted.len());
        wanted[at] = pick(&mut random, &[1, first - 1, (wanted[at] + 1).min(first + 299), first + 290]);
        assert_hotel(first + random.between(299, 302), wanted);
    }
}

#[test]
fn stones() {
    for mut random in seeds(3000) {
        let longest = pick(&mut random, &[8, 100, 100, 2500]);
        let count = random.between(1, longest);
        let (slope, noise) = (pick(&mut random, &[0, 60]), pick(&mut random, &[0, 3, 60]));
        let mut stones: Vec<u64> =
            (0..count).map(|at| at * slope / count + random.between(0, noise)).collect();
        if random.index(2) == 0 {
            stones.reverse();
        }
        stones.rotate_left(random.index(count as usize));
        let widest = pick(&mut random, &[20, count]).min(count);
        let k = random.between(1, widest);
        let expected = brute::stones(&stones, k).into_arg();
        assert_solves("stones", (stones, k).into_args(), Some(expected));
    }
}

#[test]
fn an_opening_is_the_start_of_the_whole_literal() {
    for mut random in seeds(300) {
        let (length, limit) = (random.index(40), 1 + random.index(60));
        for arg in [random.list(length, 0, 20).into_arg(), Arg::String("{1},".repeat(length))] {
            let whole = arg.literal();
            let wanted = if whole.len() > limit { format!("{}…", &whole[..limit - 1]) } else { whole };
            assert_eq!(arg.opening(limit), wanted);
        }
    }
}
