//! What the checker asks of a hotel solution, beyond what follows from the limits.

use super::{
    array_scan,
    generators::hotel,
    input::{Hotel, OFFICIAL_GUESTS, OFFICIAL_ROOMS},
    links, pointers,
    solver::assign,
    traps::TRAPS,
};
use crate::{
    contract::{
        Case, Typed,
        plan::{
            Extreme, Likeness, Plan, SizeWords, edit_typed,
            shrinking::{Pass, Passes, cuts},
        },
    },
    text::Text,
    value::{Arg, Args, MAX_SAFE},
};

pub static PLAN: Plan = Plan {
    size_words: SizeWords {
        what: Text("the guests", "고객 수를"),
        at: Text("{size:guest|guests}", "고객 {size}명"),
    },
    has_efficiency_tests: true,
    make_legal: |args| edit_typed(args, make_room),
    extremes: &[
        Extreme {
            name: Text("Everyone wants one room near 10¹²", "모두가 10¹² 근처의 같은 방을 원함"),
            size: OFFICIAL_GUESTS,
            make: |size| hotel(OFFICIAL_ROOMS, vec![OFFICIAL_ROOMS + 1 - size as u64; size]),
        },
        Extreme {
            name: Text("Rooms filled downwards, then asked again", "내림차순으로 채운 방을 다시 원함"),
            size: OFFICIAL_GUESTS,
            make: down_and_up,
        },
    ],
    timed: || {
        let guests = OFFICIAL_GUESTS as u64;
        let scattered = (1..=guests).map(|guest| guest * 4_999_999).collect();
        vec![
            ("200000 guests, one room", hotel(guests, vec![1; OFFICIAL_GUESTS])),
            ("200000 guests, rooms asked again", down_and_up(OFFICIAL_GUESTS)),
            ("200000 guests, scattered", hotel(OFFICIAL_ROOMS, scattered)),
        ]
    },
    passes: Some(&Typed(passes)),
    traps: TRAPS,
    likenesses: &[
        Likeness::new(&array_scan::APPROACH, 2),
        // Arrows that are never shortened take as many turns as a walk, so only the code tells them apart.
        Likeness { sign: follows_arrows, ..Likeness::new(&links::APPROACH, 3) },
        Likeness::new(&pointers::APPROACH, 3),
    ],
    ..Plan::DERIVED
};

/// Whether some variable is set to what a table holds for it, as in `room = next[room]` or `r = next.get(r)`.
fn follows_arrows(code: &str) -> bool {
    code.split(['\n', ';', '{', ':']).any(|statement| {
        let Some((before, value)) = statement.split_once('=') else { return false };
        let name = before.trim_end().rsplit([' ', '\t', ')']).next().unwrap_or_default();
        let value: String = value.split_whitespace().collect();
        [format!("[{name}]"), format!(".get({name})")].iter().any(|lookup| value.contains(lookup))
    })
}

/// Adds as many rooms as it takes for everyone to fit.
fn make_room((k, wanted): (u64, Vec<u64>)) -> (u64, Vec<u64>) {
    let given = assign(MAX_SAFE, wanted.clone()).unwrap_or_default();
    (given.into_iter().fold(k, u64::max), wanted)
}

fn down_and_up(guests: usize) -> Vec<Arg> {
    let half = guests as u64 / 2;
    hotel(guests as u64, (1..=half).rev().chain((1..=half).rev()).collect())
}

/// A guest leaves, and the rooms above theirs close up.
fn passes(hotel: &Hotel) -> Vec<Pass> {
    let mut passes = Passes::new(hotel.args(), Args::into_args);
    let singles = cuts(hotel.wanted.len()).into_iter().filter(|cut| cut.len() == 1);
    passes.add(singles.map(|cut| (cut.start, hotel.given[cut.start])), |(_, wanted), (guest, freed)| {
        wanted.remove(guest);
        wanted.iter_mut().for_each(|room| *room -= u64::from(*room > freed));
    });
    passes.all
}

#[test]
fn only_code_that_looks_its_next_room_up_follows_arrows() {
    use crate::contract::Language;
    for language in Language::ALL {
        assert!(follows_arrows(links::APPROACH.listing(language)));
        assert!(!follows_arrows(array_scan::APPROACH.listing(language)));
    }
    assert!(follows_arrows("while (next.has(r)) r=next.get( r );"));
    assert!(!follows_arrows("while (taken[room] == true) room += 1;"));
}
