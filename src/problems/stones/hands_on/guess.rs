//! The guessing game. The stones' numbers are hidden, and the reader asks whether some number of friends can cross.

use super::{Stones, draw_knob, longest_gap, river};
use crate::{
    contract::hands_on::prelude::*,
    random::Random,
    scene::kit::{Cell, Room},
};

pub(super) const FIGURE: Figure = Figure {
    id: "guess",
    task: Text(
        "The numbers are hidden. Ask “Can this many cross?”, and find the answer in as few guesses as you can.",
        "디딤돌의 숫자를 가렸습니다. “이 인원은 건널 수 있나?”라고 물어 가며, 되도록 적은 횟수로 답을 찾아보세요.",
    ),
    height: LINE + 50.0,
    example: "[41, 88, 67, 23, 59, 95, 36, 74, 12, 81], 3",
    limits: Text(
        "Use at most 10 stones, with numbers up to 100.",
        "디딤돌은 10개 이하, 숫자는 100 이하로 적어 주세요.",
    ),
    open: &Typed(open),
};

const MOST: u32 = 100;
/// The most guesses that halving needs among that many answers.
const HALVINGS: u32 = MOST.ilog2() + 1;
const SKY: f32 = 42.0;
const WATER: f32 = 122.0;
const BED: f32 = 158.0;
/// The number line, and its ends.
const LINE: f32 = 214.0;
const LEFT: f32 = MARGIN + 12.0;
const RIGHT: f32 = WIDTH - LEFT;

fn open(case: &Stones) -> Option<Box<dyn Playable>> {
    let case = river(case, MOST)?.case;
    Some(Box::new(GuessingGame::new(case.stones.clone(), case.k)))
}

struct GuessingGame {
    stones: Vec<u32>,
    k: usize,
    /// The answer lies from `low` to `high`.
    low: u32,
    high: u32,
    /// The number under the knob.
    pick: u32,
    guesses: Vec<u32>,
}

fn x_of(number: f32) -> f32 {
    LEFT + (RIGHT - LEFT) * number / MOST as f32
}

impl GuessingGame {
    fn new(stones: Vec<u32>, k: usize) -> Self {
        // The knob starts well away from the middle, which is for the reader to think of.
        Self { stones, k, low: 0, high: MOST, pick: 10, guesses: Vec::new() }
    }

    /// The last of them crosses after all the others have.
    fn can_cross(&self, friends: u32) -> bool {
        longest_gap(&self.stones, friends - 1).len() < self.k
    }

    fn is_over(&self) -> bool {
        self.low == self.high
    }

    fn ask(&mut self) {
        if self.can_cross(self.pick) {
            self.low = self.pick;
        } else {
            self.high = self.pick - 1;
        }
        self.guesses.push(self.pick);
        self.pick = if self.is_over() { self.low } else { self.pick.clamp(self.low + 1, self.high) };
    }

    /// Another game, on stones that follow from these.
    fn next(&self) -> Self {
        let seed =
            self.stones.iter().fold(0_u64, |seed, &stone| seed.wrapping_mul(101).wrapping_add(stone.into()));
        let stones = Random::new(seed).list(self.stones.len(), 1, MOST.into());
        Self::new(stones.into_iter().map(|stone| stone as u32).collect(), self.k)
    }

    /// The river as the last friend of the last guess finds it, or at the end as the first who fails does.
    fn draw_river(&self, scene: &mut Scene) {
        let crossed =
            if self.is_over() { Some(self.low) } else { self.guesses.last().map(|guess| guess - 1) };
        let gap = crossed.map(|crossed| longest_gap(&self.stones, crossed)).filter(|gap| gap.len() >= self.k);
        let (width, count) = (WIDTH - 2.0 * MARGIN, self.stones.len());
        let row = Room::new(LEFT, RIGHT - LEFT, 1.0..=56.0).run(count, 0..count).row("stone", 0.0, 0.0);
        scene.layer("sky");
        scene.rect(MARGIN, SKY, width, BED - SKY, 12.0, Role::Sky);
        scene.rect(MARGIN, WATER, width, BED - WATER, 12.0, Role::Water).alpha(0.42);
        row.draw_with(scene, &mut |scene, index| {
            let stone = self.stones[index];
            let is_under = crossed.is_some_and(|crossed| stone <= crossed);
            let (top, half) = (if is_under { WATER + 8.0 } else { WATER - 30.0 }, row.axis.pitch * 0.43);
            let body =
                scene.rect(-half, top, 2.0 * half, BED - top, 9.0, Role::Stone).stroke(Role::StoneEdge, 1.2);
            if gap.as_ref().is_some_and(|gap| gap.contains(&index)) {
                Tone::Reject.outline(body).fill = Role::RejectSoft;
            } else if is_under {
                body.alpha = 0.3;
            }
            let number = if self.is_over() { stone.to_string() } else { "?".into() };
            scene.text(0.0, top + 14.0, &number, 14.0, Role::Ink).bold().fit(2.0 * half - 2.0);
        });
        let Some(crossed) = crossed else { return };
        let (sign, tone) = match gap {
            Some(_) => (Text("✕ Friend {friend} cannot cross", "✕ {friend}번 친구는 못 건넘"), Tone::Reject),
            None => (Text("✓ Friend {friend} crosses", "✓ {friend}번 친구도 건넘"), Tone::Done),
        };
        let (middle, tip) = gap.map_or((WIDTH / 2.0, SKY + 20.0), |gap| {
            ((row.x(gap.start) + row.x(gap.end - 1)) / 2.0, WATER - 6.0)
        });
        scene.callout((middle, SKY + 20.0), tip, &fill!(sign, friend = crossed + 1), tone);
    }

    fn draw_line(&self, scene: &mut Scene) {
        let (from, to) = (x_of(self.low as f32 - 0.5).max(LEFT), x_of(self.high as f32 + 0.5).min(RIGHT));
        scene.layer("line");
        scene.rect(LEFT, LINE - 6.0, from - LEFT, 12.0, 3.0, Role::DoneSoft);
        scene.rect(to, LINE - 6.0, RIGHT - to, 12.0, 3.0, Role::RejectSoft);
        scene.rect(from, LINE - 6.0, to - from, 12.0, 3.0, Role::ChosenSoft).stroke(Role::Chosen, 1.5);
        scene.text(LEFT - 6.0, LINE + 36.0, &"0", 11.0, Role::Muted).start();
        scene.text(RIGHT + 6.0, LINE + 36.0, &MOST, 11.0, Role::Muted).end();
        let left = say!(
            "{low} to {high}: {left} left",
            "남은 후보 {low}~{high} ({left}개)",
            low = self.low,
            high = self.high,
            left = self.high - self.low + 1
        );
        scene.text(WIDTH / 2.0, LINE + 36.0, &left, 12.0, Role::Ink).alpha(f32::from(!self.is_over()));
        for (turn, &guess) in self.guesses.iter().enumerate() {
            scene.group("guess", turn as u64, x_of(guess as f32), LINE + 20.0);
            if self.can_cross(guess) {
                scene.tick(0.0, 0.0, 4.0, Role::Done);
            } else {
                scene.cross(0.0, 0.0, 3.5, Role::Reject);
            }
        }
        let x = x_of(self.pick as f32);
        scene.group("pick", 0, x, LINE - 30.0);
        Cell::item(self.pick, if self.is_over() { Tone::Done } else { Tone::Look }).draw(scene, (38.0, 26.0));
        if self.is_over() {
            scene.pointer(0.0, 22.0, 7.0, Role::Done);
        } else {
            draw_knob(scene, (x, LINE), false);
        }
    }
}

impl Playable for GuessingGame {
    fn act(&mut self, action: FigureAction) {
        match action {
            FigureAction::Slide(pick) => self.pick = pick,
            _ if self.is_over() => *self = self.next(),
            _ => self.ask(),
        }
    }

    fn draw(&self, scene: &mut Scene, controls: &mut FigureControls) {
        scene.badge(false, Text("Max jump (k)", "최대 점프 k"), &self.k, Tone::Plain);
        scene.badge(true, Text("Guesses", "물어본 횟수"), &self.guesses.len(), Tone::Chosen);
        self.draw_river(scene);
        self.draw_line(scene);
        // That `low` can cross is known, so it is never worth asking.
        let range = (self.low + 1).min(self.high)..=self.high;
        let stops = range.clone().map(|number| x_of(number as f32)).collect();
        let spoken = say!("{guess:friend|friends}", "{guess}명", guess = self.pick).show(scene.lang);
        let slider = Slider::new(self.pick, range.clone(), spoken, Drag::Snap { stops, upright: false });
        let area = Area { x: 4.0, y: LINE - 46.0, width: WIDTH - 8.0, height: 92.0 };
        controls.slider(area, &say!("Your guess", "물어볼 인원"), slider).on_enter = Some("ask".into());
        controls.steps(self.pick, range, [say!("−1", "−1"), say!("+1", "+1")]);
        let label = if self.is_over() {
            say!("New river", "새 개울")
        } else {
            say!("Can {guess} cross?", "{guess}명 가능?", guess = self.pick)
        };
        controls.button("ask", &label, FigureAction::Press);
    }

    fn caption(&self) -> Message {
        let guess = self.guesses.last().copied();
        let text = match guess {
            None => Text(
                "The answer is somewhere from 0 to {high}. Drag the knob to a number, then ask.",
                "답은 0부터 {high} 사이에 있습니다. 손잡이를 끌어 인원을 정하고 물어보세요.",
            ),
            Some(_) if self.is_over() && self.guesses.len() as u32 <= HALVINGS => Text(
                "The answer is {low}, found in {guesses:guess|guesses}. Always asking the middle of what is left needs at most {enough}, on any river.",
                "답은 {low}명, {guesses}회 만에 찾았습니다. 늘 남은 후보의 한가운데를 물으면 어떤 개울이든 {enough}회면 충분합니다.",
            ),
            Some(_) if self.is_over() => Text(
                "The answer is {low}, found in {guesses} guesses. {enough} are always enough: which guess rules out the most, whatever the reply?",
                "답은 {low}명, {guesses}회 만에 찾았습니다. {enough}회면 언제나 충분합니다. 어디를 물어야 대답과 상관없이 후보가 가장 많이 줄까요?",
            ),
            Some(guess) if self.can_cross(guess) => Text(
                "Yes, {guess} can cross, and so can any fewer. The answer is now from {low} to {high}.",
                "{guess}명은 건널 수 있으니 그보다 적은 인원도 모두 건넙니다. 이제 답은 {low}부터 {high} 사이입니다.",
            ),
            Some(_) => Text(
                "No, friend {guess} meets a gap, and so would any later one. The answer is now from {low} to {high}.",
                "{guess}번 친구가 막히니 그 뒤의 친구도 모두 못 건넙니다. 이제 답은 {low}부터 {high} 사이입니다.",
            ),
        };
        fill!(
            text,
            guess = guess.unwrap_or(0),
            low = self.low,
            high = self.high,
            guesses = self.guesses.len(),
            enough = HALVINGS
        )
    }
}
