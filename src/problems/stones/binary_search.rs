use std::{ops::Range, rc::Rc};

use super::{
    ending::{draw_ending, draw_opening},
    input::Stones,
    number_line::NumberLine,
    picture::{River, View},
    words::NOBODY_CROSSES,
};
use crate::contract::prelude::*;

events! {
    Guess("Try the middle", "가운데 인원 시험"),
    Dry("Dry stone", "잠기지 않은 디딤돌"),
    Wet("Sunk stone", "잠긴 디딤돌"),
    Pass("They can cross", "건널 수 있음"),
    Fail("They cannot cross", "건널 수 없음"),
    Done("Return the answer", "정답 반환"),
}

pub static APPROACH: Approach = Approach {
    id: "binary-search",
    name: Text("Binary search", "이분 탐색"),
    about: About {
        idea: Text(
            "Guess how many cross: one pass tests the guess and rules out half the range.",
            "인원을 정해 놓고 건널 수 있는지 훑어볼 때마다 답의 범위가 절반으로 줄어듭니다.",
        ),
        time: "O(n log max)",
        memory: "O(1)",
        limits: Text(
            "Holds: at most 28 passes at the judge's limits. The usual slip is being off by one in the comparison or the bounds.",
            "공식 제한에서 최대 28회만 훑으므로 충분히 빠릅니다. 부등호나 경계에서 1 차이로 틀리기 쉽습니다.",
        ),
    },
    listings: listings!("binary-search"),
    engine: Engine::of::<State>(),
};

/// Up to this many friends, the number line shows every count.
const SHORT_LINE: u32 = 10;

#[derive(Clone, Copy)]
struct TestedGuess {
    friends: u32,
    /// `None` until its pass has ended.
    can_cross: Option<bool>,
    /// The answer's bounds before it.
    bounds: (u32, u32),
    /// How many stones its pass has read.
    read: usize,
}

#[derive(Clone)]
pub struct State {
    pub river: River,
    pub low: u32,
    pub high: u32,
    trials: Vec<TestedGuess>,
    /// The sunken stones among the last that this pass has read.
    gap: usize,
}

impl State {
    pub fn mid(&self) -> u32 {
        self.trials.last().map_or(0, |trial| trial.friends)
    }

    fn read(&self) -> usize {
        self.trials.last().map_or(0, |trial| trial.read)
    }

    fn sunken(&self) -> Range<usize> {
        self.read() - self.gap..self.read()
    }

    /// The window that stops the friend after the answer. The last failed guess was that friend.
    fn weakest(&self) -> Range<usize> {
        let k = self.river.case.k;
        // If no guess failed, the answer sinks every stone, so the first window will do.
        let end =
            self.trials.iter().rfind(|trial| trial.can_cross == Some(false)).map_or(k, |trial| trial.read);
        end - k..end
    }

    /// A stone that this pass has read shows what the friends before the last have left of it.
    fn number(&self, index: usize) -> u32 {
        let steps = if index < self.read() { self.mid() - 1 } else { 0 };
        self.river.stone(index).saturating_sub(steps)
    }

    /// The river as the last friend of the guess finds it, as far as that is known.
    fn draw_trial(&self, scene: &mut Scene, last: Event) -> View<'_> {
        let (mid, gap) = (self.mid(), self.sunken());
        let cursor = gap.end.saturating_sub(1);
        let view = self.river.stage(scene, &[cursor, gap.start.saturating_sub(1)], true);
        let is_stuck = gap.len() == self.river.case.k;
        view.stones(scene, 0, &|index| {
            let tone = match last {
                _ if is_stuck && gap.contains(&index) => Tone::Reject,
                Dry | Wet if index == cursor => Tone::Look,
                _ if index < self.read() => Tone::Plain,
                _ => Tone::Faint,
            };
            (self.number(index), tone)
        });
        if last == Pass {
            view.friend(scene, mid.into(), view.on_bank(scene, true, 0));
        } else {
            let feet = view.before(scene, &gap, 0, &|index| self.number(index));
            view.traveller(scene, mid.into(), feet, &gap, 0);
        }
        if matches!(last, Dry | Wet) {
            view.measure(scene, &gap);
            scene.score(true, Text("Testing friend", "시험할 인원"), &say!("{mid}", "{mid}명", mid), false);
        }
        view
    }

    /// Only at the steps that are about the range.
    fn number_line(&self, last: Event) -> Option<NumberLine> {
        // A long line zooms in as the search narrows.
        let earlier = self.trials.len().checked_sub(3).filter(|_| self.river.tallest > SHORT_LINE);
        let marked = match last {
            Start => None,
            Guess => Some((self.mid(), Tone::Look)),
            Pass => Some((self.mid(), Tone::Done)),
            Fail => Some((self.mid(), Tone::Reject)),
            Dry | Wet | Done => return None,
        };
        let ends = earlier.map_or((0, self.river.tallest), |earlier| self.trials[earlier].bounds);
        Some(NumberLine { ends, bounds: (self.low, self.high), marked })
    }
}

impl Replay for State {
    type Case = Stones;
    type Event = Event;

    const WHY_SLOWER: Text = Text(
        "It walks the river again for every guess.",
        "인원을 바꿀 때마다 디딤돌을 처음부터 다시 훑기 때문입니다.",
    );

    fn run(Stones { stones, k }: &Stones, tracer: &mut Tracer) -> Traced<u64> {
        let (mut low, mut high) = (0, stones.iter().copied().max().unwrap_or(0));
        while low < high {
            let mid = high - (high - low) / 2;
            tracer.round(Guess)?;
            let mut gap = 0;
            for &stone in stones {
                if stone >= mid {
                    gap = 0;
                    tracer.step(Dry)?;
                } else {
                    gap += 1;
                    tracer.step(Wet)?;
                    if gap == *k {
                        break;
                    }
                }
            }
            if gap < *k {
                low = mid;
                tracer.step(Pass)?;
            } else {
                high = mid - 1;
                tracer.step(Fail)?;
            }
        }
        tracer.phase(Done)?;
        Ok(low.into())
    }

    fn start(case: Rc<Stones>) -> Self {
        let river = River::new(case);
        Self { high: river.tallest, river, low: 0, trials: Vec::new(), gap: 0 }
    }

    fn apply(&mut self, event: Event) {
        if event == Guess {
            let (friends, bounds) = (self.high - (self.high - self.low) / 2, (self.low, self.high));
            self.trials.push(TestedGuess { friends, can_cross: None, bounds, read: 0 });
        }
        let Some(trial) = self.trials.last_mut() else { return };
        match event {
            Start | Done => {}
            Guess => self.gap = 0,
            Dry => (trial.read, self.gap) = (trial.read + 1, 0),
            Wet => (trial.read, self.gap) = (trial.read + 1, self.gap + 1),
            Pass => (trial.can_cross, self.low) = (Some(true), trial.friends),
            Fail => (trial.can_cross, self.high) = (Some(false), trial.friends - 1),
        }
    }

    fn caption(&self, last: Event) -> Message {
        let k = self.river.case.k;
        let stone = self.river.stone(self.read().saturating_sub(1));
        let text = match last {
            Start => Text(
                "The answer is from {low} to {high}. Test whether the middle count can cross, and halve the range.",
                "답은 {low}~{high}명입니다. 가운데 인원이 건널 수 있는지 보며 범위를 반씩 줄입니다.",
            ),
            Guess if self.low + 1 == self.high => Text(
                "The answer is {low} or {high}, so test whether friend {guess} can cross to settle it.",
                "답은 {low}명 아니면 {high}명이니, {guess}번 친구가 건널 수 있는지만 보면 됩니다.",
            ),
            Guess => Text(
                "The answer is from {low} to {high}, so test the middle, {guess}: either result rules out about half.",
                "답은 {low}~{high}명 중 하나이니, 가운데인 {guess}명을 시험해 후보를 반으로 줄입니다.",
            ),
            Dry if self.mid() == 1 => Text(
                "Nobody has stepped on this stone yet, so the first friend can land on it.",
                "아직 아무도 밟지 않은 디딤돌이니, 첫 친구가 딛고 지나갑니다.",
            ),
            Dry => Text(
                "After {ahead:friend|friends} this stone is down from {stone} to {left}, so friend {guess} can still step on it.",
                "{stone}짜리 디딤돌은 {ahead}명이 밟아도 {left:이} 남으니, {guess}번 친구도 딛고 지나갑니다.",
            ),
            Wet if k == 1 && stone == 0 => Text(
                "This stone is 0 from the start, and a jump of 1 cannot clear it, so friend {guess} is stuck.",
                "처음부터 0인 디딤돌을 한 칸 점프로는 못 넘으니, {guess}번 친구는 막힙니다.",
            ),
            Wet if k == 1 => Text(
                "After {ahead:friend|friends} this {stone} is down to 0, and a jump of 1 cannot clear it: friend {guess} is stuck.",
                "{ahead}명이 건너면 이 {stone}짜리가 잠기니, 한 칸씩 뛰는 {guess}번 친구는 막힙니다.",
            ),
            Wet if stone == 0 && self.gap == k => Text(
                "This stone is 0 from the start, making {run} in a row, so friend {guess} is stuck.",
                "처음부터 0인 이 디딤돌까지 연속 {run}이 잠겼으니, {guess}번 친구는 넘지 못합니다.",
            ),
            Wet if stone == 0 => Text(
                "This stone is 0 from the start, but that is not yet {run} in a row, so it can be jumped.",
                "처음부터 0인 디딤돌이지만, 아직 연속 {run}은 아니어서 뛰어넘습니다.",
            ),
            Wet if self.gap == k => Text(
                "After {ahead:friend|friends} this {stone} is down to 0, making {run} in a row, so friend {guess} is stuck.",
                "{ahead}명이 건너면 이 {stone}짜리까지 연속 {run}이 잠기니, {guess}번 친구는 못 넘습니다.",
            ),
            Wet => Text(
                "After {ahead:friend|friends} this {stone} is down to 0, making only {gap} sunk in a row, so friend {guess} goes on.",
                "{ahead}명이 건너면 이 {stone}짜리는 잠기지만, 아직 {gap}칸이어서 {guess}번 친구는 막히지 않습니다.",
            ),
            Pass => Text(
                "Friend {guess} gets across, so the answer is at least {guess}: rule out every lower count.",
                "{guess}번 친구까지 건넜으므로 답은 {guess}명 이상입니다. 더 적은 쪽은 지웁니다.",
            ),
            Fail => Text(
                "Friend {guess} cannot jump {k:sunk stone|sunk stones}, so the answer is at most {high}.",
                "{guess}번 친구가 잠긴 디딤돌 {k}개를 넘지 못하니, 답은 {high}명 이하입니다.",
            ),
            Done if self.low == 0 => NOBODY_CROSSES,
            Done => Text(
                "{low:friend|friends} can cross but the next one is stuck, so the answer is {low}.",
                "{low}명은 건너고 그다음 친구는 막히므로, 정답은 {low}명입니다.",
            ),
        };
        let (guess, run) = (self.mid(), self.river.k_in_words());
        let (ahead, low, high) = (guess.saturating_sub(1), self.low, self.high);
        fill!(
            text,
            guess,
            ahead,
            low,
            high,
            stone,
            left = stone.saturating_sub(ahead),
            run,
            gap = self.gap,
            k
        )
    }

    fn locals(&self, last: Event, _: Language) -> Vec<Local> {
        let mut locals = vec![
            number("low", self.low),
            number("high", self.high),
            number("mid", self.mid()),
            number("gap", self.gap),
            number("i", self.read().saturating_sub(1)),
        ];
        // Each is set deeper in the loops than the one before.
        locals.truncate(match last {
            Start => 0,
            Done => 2,
            Guess => 3,
            Pass | Fail => 4,
            Dry | Wet => 5,
        });
        locals
    }

    fn draw(&self, last: Event, scene: &mut Scene) {
        let (view, span) = match last {
            Start => (draw_opening(&self.river, scene, true), 0..0),
            Done => {
                let view = draw_ending(&self.river, scene, self.low, self.weakest());
                view.measure(scene, &self.weakest());
                (view, self.weakest())
            }
            _ => (self.draw_trial(scene, last), 0..self.read()),
        };
        if let Some(line) = self.number_line(last) {
            line.draw(scene, &view);
        }
        view.overview(scene, span, &|index| self.trials.iter().filter(|trial| index < trial.read).count());
    }

    fn locate(&self, share: f32) -> Position {
        Position::new(self.trials.len().max(1), self.river.at(share) + 1)
    }
}
