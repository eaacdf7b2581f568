//! The reader sends guests to rooms, with repointing on or off, and sees the hops counted.

use super::{
    corridor::{Arrow, Corridor, Door, FLOOR, FRONT},
    input::Hotel,
    solver::solve_hotel,
};
use crate::{contract::hands_on::prelude::*, scene::kit::Room};

pub static FIGURES: &[Figure] = &[Figure {
    id: "hops",
    task: Text(
        "Press a door to send a guest there. Send many to room 1, then turn repointing on.",
        "문을 누르면 고객이 그 방을 찾아갑니다. 1번 방으로 여럿 보낸 뒤, 화살표 고치기를 켜 보세요.",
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
    /// The room that each room's arrow points to, from room 0. A free room has none.
    targets: Vec<Option<u64>>,
    /// The rooms that each guest came to. The last is the one given.
    walks: Vec<Vec<u64>>,
}

impl Occupancy {
    /// Every guest must find a room.
    fn new(k: u64, wanted: &[u64], repoints: bool) -> Self {
        let mut occupancy = Self { targets: vec![None; k as usize + 1], walks: Vec::new() };
        for &want in wanted {
            let walk: Vec<u64> =
                std::iter::successors(Some(want), |&room| occupancy.targets[room as usize]).collect();
            let given = walk[walk.len() - 1];
            for &room in walk.iter().filter(|&&room| repoints || room == given) {
                occupancy.targets[room as usize] = Some(given + 1);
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
    fn draw_bars(&self, scene: &mut Scene, hops: &[usize]) {
        const UNIT: f32 = 5.5;
        let plain = Occupancy::new(self.k, &self.wanted, false);
        scene.layer("chart");
        scene.heading(MARGIN, FRONT + 18.0, &Text("Hops by each guest", "고객별 이동 횟수"));
        scene.line(&[MARGIN, BARS, WIDTH - MARGIN, BARS], Role::Line, 1.2);
        let axis = Room::new(MARGIN, WIDTH - 2.0 * MARGIN, 30.0..=31.0).packed().page(hops.len(), 0);
        axis.row("bar", BARS, 0.0).draw_with(scene, &mut |scene, guest| {
            let (height, without) = (hops[guest] as f32 * UNIT, (plain.walks[guest].len() - 1) as f32 * UNIT);
            let is_last = guest + 1 == hops.len() && self.outcome == HopOutcome::Served;
            let outline = scene.rect(-10.0, -without, 20.0, without, 2.0, Role::None);
            outline
                .stroke(Role::StoneEdge, 1.0)
                .dashed(true)
                .alpha(f32::from(self.repoints && without > height));
            scene.rect(-10.0, -height, 20.0, height, 2.0, if is_last { Role::Look } else { Role::Chosen });
            // With a unit, so that it is not taken for a room's number.
            scene.text(0.0, 11.0, &say!("{count}×", "{count}회", count = hops[guest]), 11.0, Role::Muted);
        });
    }

    /// Each room's arrow, and under its door where it leads. `walked` are the rooms of the latest guest's way.
    fn draw_arrows(&self, scene: &mut Scene, corridor: &Corridor, targets: &[Option<u64>], walked: &[u64]) {
        let is_last = |room: u64| walked.last() == Some(&room);
        let mut arrows = Vec::new();
        for from in corridor.rooms() {
            let Some(to) = targets[from as usize] else { continue };
            let ink = match self.hop {
                _ if !walked.contains(&from) => None,
                Some(_) if !is_last(from) => Some(Role::Look),
                None if self.repoints || is_last(from) => Some(Role::Chosen),
                _ => Some(Role::StoneEdge),
            };
            arrows.push((Arrow { from, to }, ink));
            if self.hop.is_none() || !is_last(from) {
                scene.group("target", from, corridor.x(from), FLOOR + 12.0);
                scene.text(0.0, 0.0, &format!("→{to}"), 10.5, Role::Muted);
            }
        }
        corridor.draw_arrows(scene, &arrows);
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
        // A guest who is on the way has changed no arrow yet.
        let served = self.wanted.len() - usize::from(self.hop.is_some());
        let targets = Occupancy::new(self.k, &self.wanted[..served], self.repoints).targets;
        let last_walk = occupancy
            .walks
            .last()
            .filter(|_| self.outcome == HopOutcome::Served)
            .map_or(&[][..], Vec::as_slice);
        let walked = &last_walk[..self.hop.map_or(last_walk.len(), |hop| hop + 1)];
        let hops: Vec<usize> =
            occupancy.walks[..served].iter().map(|walk| walk.len() - 1).chain(self.hop).collect();
        let guests = say!("{count}", "{count}명", count = self.wanted.len());
        let total = say!("{count}", "{count}회", count = hops.iter().sum::<usize>());
        scene.badge(false, Text("Guests", "고객"), &guests, Tone::Plain);
        scene.badge(true, Text("Hops in all", "총 이동"), &total, Tone::Chosen);
        let corridor = Corridor::around(WIDTH, self.k, &[1]);
        corridor.draw(scene, &|room| {
            let tone = match self.outcome {
                HopOutcome::Full(want) if room >= want => Tone::Reject,
                _ if walked.last() != Some(&room) => Tone::Plain,
                _ if self.hop.is_some() => Tone::Look,
                _ => Tone::Chosen,
            };
            Door { tone, is_taken: targets[room as usize].is_some(), alpha: 1.0 }
        });
        self.draw_arrows(scene, &corridor, &targets, walked);
        for room in corridor.rooms() {
            let label = match targets[room as usize] {
                Some(next) => say!(
                    "Room {room}: taken, its arrow leads to {next}",
                    "{room}번 방: 찬 방, 화살표는 {next}번 방으로",
                    room,
                    next
                ),
                None => say!("Room {room}: free", "{room}번 방: 빈방", room),
            };
            controls.spot(room as usize - 1, corridor.area(room), &label);
        }
        for (guest, walk) in occupancy.walks[..served].iter().enumerate() {
            corridor.lodge(scene, guest, walk[walk.len() - 1]);
        }
        if let Some(hop) = self.hop {
            corridor.stand(scene, served, last_walk[hop]);
        }
        self.draw_bars(scene, &hops);
        let label = if self.repoints {
            say!("Repointing: on", "화살표 고치기: 켬")
        } else {
            say!("Repointing: off", "화살표 고치기: 끔")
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
                "Each taken room has an arrow. A guest hops along the arrows to a free room.",
                "찬 방마다 화살표가 있습니다. 고객은 빈방이 나올 때까지 화살표를 따라갑니다.",
            ),
            HopOutcome::Full(_) => Text(
                "No room is free from {want} up. The judge never sends such a guest.",
                "{want}번 방부터 끝까지 모두 찼습니다. 채점 입력에는 이런 고객이 없습니다.",
            ),
            HopOutcome::Served if hops == 0 => Text(
                "Room {want} was free, so the guest takes it with no hop, and it gets an arrow.",
                "{want}번 방이 비어 있어 바로 들어갑니다. 이제 이 방에도 화살표가 생깁니다.",
            ),
            HopOutcome::Served if self.repoints => Text(
                "{hops:hop|hops} from room {want} to room {given}. Every arrow on the way now skips past room {given}.",
                "{want}번 방에서 {hops}회 이동해 {given}번 방에 들어가고, 지나온 화살표를 모두 그 너머로 고쳤습니다.",
            ),
            HopOutcome::Served => Text(
                "{hops:hop|hops} from room {want} to room {given}. The old arrows stay, so this way only gets longer.",
                "{want}번 방에서 {hops}회 이동해 {given}번 방에 들어갔습니다. 화살표가 그대로라 길은 길어지기만 합니다.",
            ),
            HopOutcome::Switched if !self.repoints => Text(
                "With repointing off, every arrow leads next door. The same guests take {total:hop|hops} in all.",
                "화살표를 고치지 않으면 늘 옆방만 가리킵니다. 같은 고객들이 모두 {total}회 이동합니다.",
            ),
            HopOutcome::Switched if occupancy.hops() < self.plain_hops() => Text(
                "With repointing, the same guests get the same rooms in {total:hop|hops}, not {plain}. The dashed bars show what it saved.",
                "화살표를 고치면 받는 방은 같은데 이동은 {plain}회에서 {total}회로 줄어듭니다. 점선이 아낀 만큼입니다.",
            ),
            HopOutcome::Switched => Text(
                "Now each guest repoints the arrows that they followed. It pays once several guests walk the same way.",
                "이제 고객이 지나온 화살표를 고칩니다. 같은 길을 걷는 고객이 여럿일 때 효과가 납니다.",
            ),
        };
        fill!(text, want, hops, given, total = occupancy.hops(), plain = self.plain_hops())
    }
}
