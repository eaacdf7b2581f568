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
            Extreme, Plan, SizeWords, edit_typed,
            shrinking::{Pass, Passes, cuts},
        },
    },
    text::Text,
    value::{Arg, Args, MAX_SAFE},
};

pub static PLAN: Plan = Plan {
    size_words: SizeWords {
        what: Text("the guests", "손님 수를"),
        at: Text("{size:guest|guests}", "손님 {size}명"),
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
    hints_past: &[(&array_scan::APPROACH, 2), (&links::APPROACH, 3), (&pointers::APPROACH, 3)],
    ..Plan::DERIVED
};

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
