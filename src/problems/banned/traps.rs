//! The mistakes that the checker knows.

use rustc_hash::FxHashSet;

use super::input::{Banned, fits};
use crate::{
    contract::{
        Typed,
        plan::{Prediction, Trap},
    },
    text::Text,
};

pub static TRAPS: &[Trap] = &[
    Trap {
        id: "product",
        name: Text("Multiplies the match counts", "맞는 아이디의 수를 곱함"),
        lesson: Text(
            "One user cannot stand for two patterns, and order does not matter.",
            "한 아이디를 두 패턴에 쓸 수 없고, 순서만 다른 목록은 같은 목록입니다.",
        ),
        input: r#"["a","b"], ["*","*"]"#,
        wrong: Some("4"),
        models: &[&Typed(|banned: &Banned| {
            Prediction::of(matches(banned, fits).iter().map(Vec::len).product::<usize>())
        })],
    },
    Trap {
        id: "assignments",
        name: Text("Counts assignments, not sets", "집합이 아니라 순열을 셈"),
        lesson: Text(
            "The same users in another order are the same list. Count it once.",
            "순서만 다르고 아이디가 같은 목록은 한 번만 세어야 합니다.",
        ),
        input: r#"["a","b"], ["*","*"]"#,
        wrong: Some("2"),
        models: &[&Typed(|banned: &Banned| Prediction::of(assignments(banned, fits).len()))],
    },
    Trap {
        id: "same-patterns",
        name: Text("Merges duplicates only for equal patterns", "같은 패턴끼리만 중복을 없앰"),
        lesson: Text(
            "Different patterns can also swap their users and give the same list.",
            "서로 다른 패턴끼리도 아이디를 맞바꿔 같은 목록을 만들 수 있습니다.",
        ),
        input: r#"["aa","ab"], ["**","a*"]"#,
        wrong: Some("2"),
        models: &[&Typed(merge_equal_patterns)],
    },
    Trap {
        id: "first-fit",
        name: Text("Takes the first fit and never goes back", "처음 맞는 아이디만 고름"),
        lesson: Text(
            "The first id that fits may be the only one that a later pattern can use.",
            "처음 맞는 아이디가 뒤의 패턴에 꼭 필요한 아이디일 수 있습니다.",
        ),
        input: r#"["aa","ab"], ["**","*a"]"#,
        wrong: Some("0"),
        models: &[&Typed(first_fit)],
    },
    Trap {
        id: "lengths",
        name: Text("Does not compare lengths", "길이를 비교하지 않음"),
        lesson: Text(
            "A star hides exactly one character, so the lengths must be equal.",
            "*는 정확히 한 글자를 가리므로 아이디와 패턴의 길이가 같아야 합니다.",
        ),
        input: r#"["a","aa"], ["*"]"#,
        wrong: Some("2"),
        // A longer id matches; then, a shorter one does too; then, a shorter one only under stars.
        models: &[
            &Typed(|banned: &Banned| {
                count_sets(banned, |pattern, id| id.len() >= pattern.len() && overlap(pattern, id))
            }),
            &Typed(|banned: &Banned| count_sets(banned, overlap)),
            &Typed(|banned: &Banned| {
                count_sets(banned, |pattern, id| {
                    overlap(pattern, id) && pattern.bytes().skip(id.len()).all(|letter| letter == b'*')
                })
            }),
        ],
    },
    Trap {
        id: "joined-ids",
        name: Text("Joins the ids with no separator", "아이디를 구분자 없이 이어 붙임"),
        lesson: Text(
            "a + ab and aa + b both make aab, so two lists count as one. Put a comma between the ids.",
            "a + ab와 aa + b는 둘 다 aab가 되어 다른 목록을 하나로 셉니다. 아이디 사이에 쉼표를 넣으세요.",
        ),
        input: r#"["a","b","aa","ab"], ["*","a*"]"#,
        wrong: Some("3"),
        // The ids are sorted; or they keep the order of the list; or all their letters are sorted.
        models: &[
            &Typed(|banned: &Banned| {
                count_keys(banned, |mut ids| {
                    ids.sort_unstable();
                    ids.concat().into_bytes()
                })
            }),
            &Typed(|banned: &Banned| count_keys(banned, |ids| ids.concat().into_bytes())),
            &Typed(|banned: &Banned| {
                count_keys(banned, |ids| {
                    let mut letters = ids.concat().into_bytes();
                    letters.sort_unstable();
                    letters
                })
            }),
        ],
    },
];

fn overlap(pattern: &str, id: &str) -> bool {
    pattern.bytes().zip(id.bytes()).all(|(wanted, letter)| wanted == b'*' || wanted == letter)
}

type Fits = fn(&str, &str) -> bool;

/// For each pattern, the ids that it fits.
fn matches(banned: &Banned, fits: Fits) -> Vec<Vec<usize>> {
    let Banned { ids, patterns } = banned;
    patterns.iter().map(|pattern| (0..ids.len()).filter(|&id| fits(pattern, &ids[id])).collect()).collect()
}

/// Every way to give each pattern its own id.
fn assignments(banned: &Banned, fits: Fits) -> Vec<Vec<usize>> {
    matches(banned, fits).iter().fold(vec![Vec::new()], |partial, choices| {
        let extend = |chosen: &Vec<usize>| -> Vec<Vec<usize>> {
            choices.iter().filter(|id| !chosen.contains(id)).map(|&id| [chosen, &[id][..]].concat()).collect()
        };
        partial.iter().flat_map(extend).collect()
    })
}

/// The distinct sets of ids that the assignments use, each as a bit mask.
fn sets(banned: &Banned, fits: Fits) -> FxHashSet<u32> {
    let mask = |chosen: &Vec<usize>| chosen.iter().map(|id| 1 << id).sum::<u32>();
    assignments(banned, fits).iter().map(mask).collect()
}

fn count_sets(banned: &Banned, fits: Fits) -> Prediction {
    Prediction::of(sets(banned, fits).len())
}

/// Counts the sets by a key, which is made from their ids in the order of the list.
fn count_keys(banned: &Banned, key: fn(Vec<&str>) -> Vec<u8>) -> Prediction {
    let ids = &banned.ids;
    let members =
        |set: u32| (0..ids.len()).filter(|id| set >> id & 1 == 1).map(|id| ids[id].as_str()).collect();
    Prediction::of(sets(banned, fits).into_iter().map(members).map(key).collect::<FxHashSet<_>>().len())
}

fn merge_equal_patterns(banned: &Banned) -> Prediction {
    let patterns = &banned.patterns;
    let in_order = |chosen: &&Vec<usize>| {
        (0..chosen.len()).all(|b| (0..b).all(|a| patterns[a] != patterns[b] || chosen[a] < chosen[b]))
    };
    Prediction::of(assignments(banned, fits).iter().filter(in_order).count())
}

fn first_fit(banned: &Banned) -> Prediction {
    let mut used = Vec::new();
    let take = |choices: &Vec<usize>| {
        choices.iter().find(|id| !used.contains(*id)).map(|&id| used.push(id)).is_some()
    };
    Prediction::of(u64::from(matches(banned, fits).iter().all(take)))
}
