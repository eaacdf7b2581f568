//! What the checker asks of a banned-users solution. Patterns must fit ids, which the limits cannot say.

use super::{
    input::{Banned, OFFICIAL_IDS, OFFICIAL_LETTERS},
    traps::TRAPS,
};
use crate::{
    contract::{
        Case, Typed,
        plan::{
            Extreme, Magnitude, Plan, SizeWords, every,
            shrinking::{Pass, Passes},
        },
    },
    random::Random,
    text::Text,
    value::{Arg, Args},
};

pub static PLAN: Plan = Plan {
    size_words: SizeWords {
        what: Text("the ids", "아이디 수를"),
        at: Text("{size:id|ids}", "아이디 {size}개"),
    },
    small_size: 5,
    medium_size: OFFICIAL_IDS,
    // The statement says that each pattern stands for a different user, so some assignment exists.
    promised: Some(&Typed(|banned: &Banned| banned.solve() > 0)),
    tiny: Some(tiny),
    random: Some(random),
    edges: || {
        let odd = Text("Ids that look like numbers or keywords", "숫자나 예약어처럼 보이는 아이디");
        vec![
            (
                Text("Ids of 8 characters", "8글자 아이디"),
                lists(&["abcdefgh", "abcdefg9", "zbcdefgh"], &["*******h", "abcdefg*"]),
            ),
            (
                Text("Eight ids of 8 characters, all banned", "8글자 아이디 8개가 모두 제재 대상"),
                all_banned(),
            ),
            (odd, lists(&["0", "00", "1", "01"], &["*", "**"])),
            (odd, lists(&["1e1", "010", "10", "0xa"], &["***", "*0"])),
            (odd, lists(&["length", "null", "none", "push"], &["******", "****"])),
        ]
    },
    extremes: &[Extreme {
        name: Text("Half as many patterns, each fitting every id", "모든 아이디에 맞는 패턴이 아이디의 절반"),
        size: OFFICIAL_IDS,
        make: |size| all_fit(size, size.div_ceil(2)),
    }],
    timed: || {
        vec![
            ("8 ids, 4 patterns that fit all", all_fit(OFFICIAL_IDS, 4)),
            ("8 ids, 8 patterns that fit all", all_fit(OFFICIAL_IDS, OFFICIAL_IDS)),
        ]
    },
    passes: Some(&Typed(passes)),
    traps: TRAPS,
    ..Plan::DERIVED
};

fn lists(ids: &[&str], patterns: &[&str]) -> Vec<Arg> {
    let owned = |words: &[&str]| words.iter().map(|&word| String::from(word)).collect::<Vec<_>>();
    (owned(ids), owned(patterns)).into_args()
}

fn numbered(stem: &str) -> Vec<String> {
    (1..=OFFICIAL_IDS).map(|number| format!("{stem}{number}")).collect()
}

fn all_fit(ids: usize, patterns: usize) -> Vec<Arg> {
    (
        numbered("stepson").into_iter().take(ids).collect::<Vec<_>>(),
        vec!["*".repeat(OFFICIAL_LETTERS); patterns],
    )
        .into_args()
}

/// The most characters that one choice can hold, with only that one choice to find.
fn all_banned() -> Vec<Arg> {
    (numbered("stepson"), numbered("*tepson")).into_args()
}

fn tiny() -> Vec<Vec<Arg>> {
    every(|pick| {
        let mut ids: Vec<&str> =
            ["a", "b", "aa", "ab", "ba", "bb"].into_iter().filter(|_| pick(2) == 1).collect();
        ids.truncate(4);
        let count = 1 + pick(3);
        let patterns: Vec<&str> = (0..count).map(|_| ["*", "**", "a*", "*a", "*b"][pick(5)]).collect();
        lists(&ids, &patterns)
    })
    .collect()
}

fn random(size: usize, magnitude: Magnitude, random: &mut Random) -> Vec<Arg> {
    let letters: &[u8] = [&b"ab"[..], b"abc", b"01", b"a1", b"z90"][random.index(5)];
    let longest = if magnitude == Magnitude::Any { OFFICIAL_LETTERS } else { 3 + random.index(2) };
    let shortest = if random.index(2) == 0 { longest } else { 1 + random.index(longest) };
    let mut ids: Vec<String> = Vec::new();
    while ids.len() < size {
        let length = shortest + random.index(longest - shortest + 1);
        let id: String = (0..length).map(|_| char::from(letters[random.index(letters.len())])).collect();
        if !ids.contains(&id) {
            ids.push(id);
        }
    }
    // Large inputs get fewer stars: the timed stage asks the ones where everything fits.
    let stars_in_ten = if size > 5 { 5 } else { [4, 7, 9][random.index(3)] };
    let count = 1 + random.index(size).max(random.index(size));
    let hide = |id: &String| {
        let sure = random.index(id.len());
        let letters = id.chars().enumerate();
        letters
            .map(|(at, letter)| if at == sure || random.index(10) < stars_in_ten { '*' } else { letter })
            .collect()
    };
    let patterns: Vec<String> = ids[..count].iter().map(hide).collect();
    random.shuffle(&mut ids);
    (ids, patterns).into_args()
}

fn passes(banned: &Banned) -> Vec<Pass> {
    let Banned { ids, patterns } = banned;
    let mut passes = Passes::new(banned.args(), Args::into_args);
    let pairs = (0..ids.len()).flat_map(|id| (0..patterns.len()).map(move |pattern| (id, pattern)));
    passes.add(pairs, |(ids, patterns), (id, pattern)| {
        ids.remove(id);
        patterns.remove(pattern);
    });
    // One place goes from every word of at least some length.
    let places = (1..=OFFICIAL_LETTERS).flat_map(|length| (0..length).map(move |at| (length, at)));
    passes.add(places, |(ids, patterns), (length, at)| {
        for word in ids.iter_mut().chain(patterns).filter(|word| word.len() >= length) {
            word.remove(at);
        }
    });
    let letters =
        patterns.iter().enumerate().flat_map(|(index, word)| (0..word.len()).map(move |at| (index, at)));
    passes.add(letters, |(_, patterns), (index, at)| patterns[index].replace_range(at..=at, "*"));
    passes.all
}
