//! What the checker asks of a hotel solution, and the mistakes that it knows.

use rustc_hash::FxHashMap;

use crate::{
    contract::plan::{
        Model, Plan, Prediction, Values,
        edits::{Pass, cuts, list, lower, lowerings, pass},
        every, extreme,
    },
    random::Random,
    text::Text,
    value::{Arg, MAX_SAFE},
};

const TOP: u64 = 1_000_000_000_000;
const MOST: usize = 200_000;

pub static PLAN: Plan = Plan {
    listings: [include_str!("listings/pointers.js"), include_str!("listings/pointers.py")],
    tiny,
    seeded,
    small_size: 12,
    medium_size: 300,
    limits,
    extremes: &[
        extreme(
            Text("Everyone wants one room near 10¹²", "모두가 10¹² 근처의 같은 방을 원함"),
            MOST,
            |size, _| hotel(TOP, vec![TOP + 1 - size as u64; size]),
        ),
        extreme(
            Text("Rooms filled downwards, then asked again", "내림차순으로 채운 방을 다시 원함"),
            MOST,
            |size, _| down_and_up(size as u64),
        ),
    ],
    timed: || {
        let guests = MOST as u64;
        vec![
            ("200000 guests, one room", hotel(guests, vec![1; MOST])),
            ("200000 guests, rooms asked again", down_and_up(guests)),
            ("200000 guests, scattered", hotel(TOP, (1..=guests).map(|guest| guest * 4_999_999).collect())),
        ]
    },
    passes,
    promised: |_| true,
    efficiency_tests: true,
    models: &[
        Model { trap: "one-hop", predict: |args, _| one_hop(parts(args).1, true, true) },
        Model { trap: "one-hop", predict: |args, _| one_hop(parts(args).1, true, false) },
        Model { trap: "one-hop", predict: |args, _| one_hop(parts(args).1, false, true) },
        Model { trap: "bits", predict: |args, _| in_one_word(parts(args).1) },
        Model {
            trap: "all-rooms",
            predict: |args, right| match parts(args).0 {
                ..=1_000_000 => Prediction::Returns(right.clone()),
                TOP => Prediction::Fails,
                _ => Prediction::Unknown,
            },
        },
    ],
};

fn hotel(k: u64, wanted: Vec<u64>) -> Vec<Arg> {
    vec![Arg::Number(k), Arg::Numbers(wanted)]
}

/// The room that each guest gets when there are rooms to spare.
fn assign(wanted: &[u64]) -> Vec<u64> {
    super::solver::assign(MAX_SAFE, wanted.to_vec()).unwrap_or_default()
}

/// The smallest hotel in which everyone fits.
fn tight(wanted: &[u64]) -> u64 {
    assign(wanted).into_iter().max().unwrap_or(1)
}

fn down_and_up(guests: u64) -> Vec<Arg> {
    let half = guests / 2;
    hotel(guests, (1..=half).rev().chain((1..=half).rev()).collect())
}

fn parts(args: &[Arg]) -> (u64, &[u64]) {
    let [Arg::Number(k), Arg::Numbers(wanted)] = args else { unreachable!("the input has passed its rules") };
    (*k, wanted)
}

fn tiny() -> Vec<Vec<Arg>> {
    every(|pick| {
        let (guests, rooms) = [(1, 4), (2, 4), (3, 4), (4, 4), (5, 4), (6, 2)][pick(6)];
        let wanted: Vec<u64> = (0..guests).map(|_| 1 + pick(rooms) as u64).collect();
        hotel(if guests < 5 && pick(2) == 1 { 9 } else { tight(&wanted) }, wanted)
    })
}

fn seeded(size: usize, values: Values, random: &mut Random) -> Vec<Arg> {
    let guests = size as u64;
    // Guests crowd round a few rooms: where a number gains a digit, or where 32 bits or a float run out.
    let (starts, top): (&[u64], u64) = match values {
        Values::Small => (&[1, 1, 1, 1, 1, 8, 30, 62, 98], 2000),
        Values::Any => (
            &[
                1,
                199_999,
                1 << 24,
                999_999_998,
                (1 << 31) - 2,
                (1 << 32) - 2,
                (1 << 32) + 1,
                (1 << 33) + 1,
                TOP - 2 * guests,
            ],
            TOP,
        ),
    };
    let crowds: Vec<u64> = (0..1 + random.index(2)).map(|_| starts[random.index(starts.len())]).collect();
    let spread = random.between(guests / 3, guests);
    let wanted: Vec<u64> =
        (0..size).map(|_| crowds[random.index(crowds.len())] + random.between(0, spread)).collect();
    hotel(if random.index(2) == 0 { top } else { tight(&wanted) }, wanted)
}

fn limits() -> Vec<(Text, Vec<Arg>)> {
    let high = Text("Room numbers near 10¹²", "10¹² 근처의 방 번호");
    let wide = Text("Room numbers past 32 bits", "32비트를 넘는 방 번호");
    vec![
        (Text("k = 10¹²", "k = 10¹²"), hotel(TOP, vec![1])),
        (high, hotel(TOP, vec![TOP])),
        (high, hotel(TOP, vec![TOP - 1, 1, TOP - 1])),
        (wide, hotel(TOP, vec![(1 << 31) - 1; 3])),
        (wide, hotel(TOP, vec![(1 << 32) - 1; 3])),
        (wide, hotel(TOP, vec![1, (1 << 32) + 1, 1])),
    ]
}

fn passes(args: &[Arg]) -> Vec<Pass> {
    let (k, wanted) = parts(args);
    let mut passes = vec![
        pass(cuts(wanted.len()), |args, cut| drop(list(&mut args[1]).drain(cut.clone()))),
        // A guest leaves, and the rooms above theirs close up.
        pass(cuts(wanted.len()).into_iter().filter(|cut| cut.len() == 1), |args, cut| {
            let rooms = list(&mut args[1]);
            let freed = assign(rooms)[cut.start];
            rooms.remove(cut.start);
            rooms.iter_mut().for_each(|room| *room -= u64::from(*room > freed));
        }),
        pass([tight(wanted)].into_iter().chain(lower(k)), |args, &k| args[0] = Arg::Number(k)),
    ];
    passes.extend(lowerings(1, wanted));
    passes
}

/// A taken room's pointer is trusted. Variants differ in which rooms then point past the one given.
fn one_hop(wanted: &[u64], repoints_asked: bool, points_given: bool) -> Prediction {
    let mut next: FxHashMap<u64, u64> = FxHashMap::default();
    let give = |&asked: &u64| {
        let room = next.get(&asked).copied().unwrap_or(asked);
        next.extend(repoints_asked.then_some((asked, room + 1)));
        next.extend(points_given.then_some((room, room + 1)));
        room
    };
    Prediction::Returns(Arg::Numbers(wanted.iter().map(give).collect()))
}

fn in_one_word(wanted: &[u64]) -> Prediction {
    let mut taken = 0_u32;
    let give = |&asked: &u64| {
        let room = (asked..asked + 32).find(|room| taken >> (room % 32) & 1 == 0)?;
        taken |= 1 << (room % 32);
        Some(room)
    };
    let given: Option<Vec<u64>> = wanted.iter().map(give).collect();
    given.map_or(Prediction::Fails, |given| Prediction::Returns(Arg::Numbers(given)))
}
