//! The reader sends guests to rooms, with repointing on or off, and sees the hops counted.

use super::{
    input::Hotel,
    picture::{DOOR, FLOOR, draw_arc, draw_corridor, draw_door, draw_guest},
    solver::solve_hotel,
};
use crate::{contract::hands_on::prelude::*, scene::fold::Folded};

pub static FIGURES: &[Figure] = &[Figure {
    id: "hops",
    task: Text(
        "Press a door to send a guest there. Send many to room 1, then turn repointing on.",
        "문을 누르면 고객이 그 방을 찾아갑니다. 1번 방으로 여럿 보낸 뒤, 안내판 고치기를 켜 보세요.",
    ),
    height: BARS + 24.0,
    example: "10, [1, 1, 1]",
    limits: Text("Use at most 10 rooms.", "방은 10개 이하로 적어 주세요."),
    open: &Typed(open),
}];

/// The foot of the bars that count each guest's hops.
const BARS: f32 = 304.0;

fn open(case: &Hotel) -> Option<Box<dyn Playable>> {
    if case.k > 10 {
        return None;
    }
    Some(Box::new(HopCounter {
        k: case.k,
        wanted: case.wanted.clone(),
        repoints: false,
        hop: None,
        outcome: HopOutcome::Start,
    }))
}

/// The hotel after some guests.
struct Occupancy {
    /// The room that each room's sign points to, from room 0. A free room has none.
    signs: Vec<Option<u64>>,
    /// The rooms that each guest came to. The last is the one given.
    walks: Vec<Vec<u64>>,
}

impl Occupancy {
    /// Every guest must find a room.
    fn new(k: u64, wanted: &[u64], repoints: bool) -> Self {
        let mut occupancy = Self { signs: vec![None; k as usize + 1], walks: Vec::new() };
        for &want in wanted {
            let walk: Vec<u64> =
                std::iter::successors(Some(want), |&room| occupancy.signs[room as usize]).collect();
            let given = walk[walk.len() - 1];
            for &room in walk.iter().filter(|&&room| repoints || room == given) {
                occupancy.signs[room as usize] = Some(given + 1);
            }
            occupancy.walks.push(walk);
        }
        occupancy
    }

    fn hops(&self) -> usize {
        self.walks.iter().map(|walk| walk.len() - 1).sum()
    }
}

#[derive(Clone, Copy, PartialEq)]
enum HopOutcome {
    Start,
    Served,
    /// No room is free from this one up.
    Full(u64),
    Switched,
}

struct HopCounter {
    k: u64,
    wanted: Vec<u64>,
    repoints: bool,
    /// How many hops the last guest has made, while still on the way.
    hop: Option<usize>,
    outcome: HopOutcome,
}

impl HopCounter {
    fn occupancy(&self) -> Occupancy {
        Occupancy::new(self.k, &self.wanted, self.repoints)
    }

    /// The hops that the same guests take with repointing off.
    fn plain_hops(&self) -> usize {
        Occupancy::new(self.k, &self.wanted, false).hops()
    }

    /// A bar for each guest's hops. With repointing on, an outline shows what they would be with it off.
    fn draw_bars(&self, scene: &mut Scene, row: &Folded, hops: &[usize]) {
        let plain = Occupancy::new(self.k, &self.wanted, false);
        let (unit, width) = (5.5, row.pitch.min(40.0) - 10.0);
        scene.layer("chart");
        scene.heading(MARGIN, FLOOR + 40.0, &Text("Hops by each guest", "고객별 이동 횟수"));
        scene.line(&[MARGIN, BARS, WIDTH - MARGIN, BARS], Role::Line, 1.2);
        for (guest, &count) in hops.iter().enumerate() {
            let (height, without) = (count as f32 * unit, (plain.walks[guest].len() - 1) as f32 * unit);
            let is_last = guest + 1 == hops.len() && self.outcome == HopOutcome::Served;
            scene.group("bar", guest as u64, row.x(guest as u64), BARS);
            let outline = scene.rect(-width / 2.0, -without, width, without, 2.0, Role::None);
            outline
                .stroke(Role::StoneEdge, 1.0)
                .dashed(true)
                .alpha(f32::from(self.repoints && without > height));
            scene.rect(
                -width / 2.0,
                -height,
                width,
                height,
                2.0,
                if is_last { Role::Look } else { Role::Chosen },
            );
            scene.text(0.0, 11.0, &count, 12.0, Role::Ink).bold();
        }
    }
}

impl Playable for HopCounter {
    fn act(&mut self, action: FigureAction) {
        self.outcome = match action {
            FigureAction::Pick(index) => {
                let want = index as u64 + 1;
                self.wanted.push(want);
                if solve_hotel(self.k, &self.wanted).is_ok() {
                    self.hop = Some(0);
                    HopOutcome::Served
                } else {
                    self.wanted.pop();
                    HopOutcome::Full(want)
                }
            }
            FigureAction::Undo => {
                self.wanted.pop();
                HopOutcome::Start
            }
            _ => {
                self.repoints = !self.repoints;
                HopOutcome::Switched
            }
        };
    }

    fn advance(&mut self) -> bool {
        let Some(hop) = self.hop else { return false };
        self.hop = self.occupancy().walks.last().filter(|walk| hop + 1 < walk.len()).map(|_| hop + 1);
        true
    }

    fn draw(&self, scene: &mut Scene, controls: &mut FigureControls) {
        let occupancy = self.occupancy();
        // A guest who is on the way has changed no sign yet.
        let served = self.wanted.len() - usize::from(self.hop.is_some());
        let signs = Occupancy::new(self.k, &self.wanted[..served], self.repoints).signs;
        let last_walk = occupancy
            .walks
            .last()
            .filter(|_| self.outcome == HopOutcome::Served)
            .map_or(&[][..], Vec::as_slice);
        let walked = &last_walk[..self.hop.map_or(last_walk.len(), |hop| hop + 1)];
        let hops: Vec<usize> =
            occupancy.walks[..served].iter().map(|walk| walk.len() - 1).chain(self.hop).collect();
        scene.badge(false, Text("Guests", "고객"), &self.wanted.len(), Tone::Plain);
        scene.badge(true, Text("Hops in all", "총 이동 횟수"), &hops.iter().sum::<usize>(), Tone::Chosen);
        draw_corridor(scene);
        let row = Folded::new(self.k, &[0], 10).spread(MARGIN + 4.0, WIDTH - 2.0 * MARGIN - 8.0, 66.0);
        let door = (row.pitch - 5.0).min(42.0);
        for room in 1..=self.k {
            let (x, sign) = (row.x(room - 1), signs[room as usize]);
            let tone = match self.outcome {
                HopOutcome::Full(want) if room >= want => Tone::Reject,
                _ if walked.last() == Some(&room) && self.hop.is_none() => Tone::Chosen,
                _ if walked.contains(&room) => Tone::Look,
                _ => Tone::Plain,
            };
            scene.group("door", room, x, 0.0);
            draw_door(scene, room, (door, row.pitch), tone, sign.is_some());
            let label = match sign {
                Some(next) => {
                    scene.text(0.0, FLOOR + 12.0, &format!("→{next}"), 11.0, Role::Ink).bold().fit(row.pitch);
                    // After the walk, only the signs that it changed stand out.
                    let is_fresh = walked.contains(&room) && (self.repoints || walked.last() == Some(&room));
                    let role = match self.hop {
                        Some(hop) if walked[..hop].contains(&room) => Role::Look,
                        None if is_fresh => Role::Chosen,
                        _ => Role::StoneEdge,
                    };
                    draw_arc(scene, &row, (room, next), self.k, role);
                    say!(
                        "Room {room}: taken, its sign says {next}",
                        "{room}번 방: 찼음, 안내판은 {next}번",
                        room,
                        next
                    )
                }
                None => say!("Room {room}: free", "{room}번 방: 비어 있음", room),
            };
            let area = Area {
                x: x - row.pitch / 2.0,
                y: DOOR - 20.0,
                width: row.pitch,
                height: FLOOR + 44.0 - DOOR,
            };
            controls.spot(room as usize - 1, area, &label);
        }
        for (guest, walk) in occupancy.walks[..served].iter().enumerate() {
            draw_guest(
                scene,
                guest,
                (row.x(walk[walk.len() - 1] - 1), FLOOR - 22.0),
                (door / 33.0).min(0.95),
            );
        }
        if let Some(hop) = self.hop {
            draw_guest(scene, served, (row.x(last_walk[hop] - 1), FLOOR + 8.0), 1.0);
        }
        self.draw_bars(scene, &row, &hops);
        let label = if self.repoints {
            say!("Repointing: on", "안내판 고치기: 켬")
        } else {
            say!("Repointing: off", "안내판 고치기: 끔")
        };
        controls.button("repoint", &label, FigureAction::Press).pressed(self.repoints);
        controls.undo(!self.wanted.is_empty());
    }

    fn caption(&self) -> Message {
        let occupancy = self.occupancy();
        let walk = occupancy.walks.last().map_or(&[0][..], Vec::as_slice);
        let (hops, given) = (walk.len() - 1, walk[walk.len() - 1]);
        let want = if let HopOutcome::Full(want) = self.outcome { want } else { walk[0] };
        let text = match self.outcome {
            HopOutcome::Start => Text(
                "Each taken room has a sign, drawn as an arrow. A guest hops along the signs to a free room.",
                "찬 방마다 안내판이 있고, 그림에서는 화살표로 보입니다. 고객은 빈방이 나올 때까지 안내판을 따라갑니다.",
            ),
            HopOutcome::Full(_) => Text(
                "No room is free from {want} up. The judge never sends such a guest.",
                "{want}번부터 끝 방까지 모두 찼습니다. 채점 입력에는 이런 고객이 없습니다.",
            ),
            HopOutcome::Served if hops == 0 => Text(
                "Room {want} was free, so the guest takes it with no hop. Its new sign says {next}.",
                "{want}번 방이 비어 있어 이동 없이 들어갑니다. 문에는 {next}번으로 가라는 안내판이 붙습니다.",
            ),
            HopOutcome::Served if self.repoints => Text(
                "{hops:hop|hops} from room {want} to room {given}. Every sign on the way now says {next}, a short cut for the next guest.",
                "{want}번 방에서 {hops}회 이동해 {given}번 방에 들어갔습니다. 지나온 안내판을 모두 {next}번으로 고쳐, 다음 고객의 지름길이 됩니다.",
            ),
            HopOutcome::Served => Text(
                "{hops:hop|hops} from room {want} to room {given}. The old signs stay, so the next guest must walk all of that again.",
                "{want}번 방에서 {hops}회 이동해 {given}번 방에 들어갔습니다. 안내판이 그대로라 다음 고객도 이 길을 다 걸어야 합니다.",
            ),
            HopOutcome::Switched if !self.repoints => Text(
                "With repointing off, every sign points next door. The same guests take {total:hop|hops} in all.",
                "안내판 고치기를 끄면 안내판은 늘 바로 옆방을 가리킵니다. 같은 고객들이 모두 {total}회 이동합니다.",
            ),
            HopOutcome::Switched if occupancy.hops() < self.plain_hops() => Text(
                "With repointing, the same guests get the same rooms in {total:hop|hops}, not {plain}. The dashed bars show what it saved.",
                "안내판을 고치면 같은 고객들이 같은 방을 받는데도 이동이 {plain}회에서 {total}회로 줄어듭니다. 점선이 아낀 만큼입니다.",
            ),
            HopOutcome::Switched => Text(
                "Now each guest corrects the signs that they passed. It pays once several guests walk the same way.",
                "이제 고객이 지나온 안내판을 고쳐 씁니다. 같은 길을 걷는 고객이 여럿일 때 효과가 납니다.",
            ),
        };
        fill!(text, want, hops, given, next = given + 1, total = occupancy.hops(), plain = self.plain_hops())
    }
}
