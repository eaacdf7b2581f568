use std::{ops::Range, rc::Rc};

use super::{
    ending::{draw_ending, draw_opening, draw_stuck, gap_sign},
    input::Stones,
    number_line::{self, TestedGuess},
    picture::{River, View},
};
use crate::contract::prelude::*;

events! {
    Guess("Guess", "인원 추측"),
    Dry("Dry stone", "남은 디딤돌"),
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
            "건널 인원을 추측해 한 번 훑어 보면, 답의 범위가 절반으로 줄어듭니다.",
        ),
        time: "O(n log max)",
        memory: "O(1)",
        limits: Text(
            "Holds: at most 28 passes at the judge's limits. The usual slip is being off by one in the comparison or the bounds.",
            "공식 제한에서 최대 28번만 훑으므로 충분히 빠릅니다. 부등호나 경계에서 1 차이로 틀리기 쉽습니다.",
        ),
    },
    listings: listings!("binary-search"),
    engine: Engine::of::<State>(),
};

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

    /// The river as the last friend of the guess finds it.
    fn draw_trial(&self, scene: &mut Scene, last: Event) -> View<'_> {
        let (k, mid, gap) = (self.river.case.k, self.mid(), self.sunken());
        let cursor = gap.end.saturating_sub(1);
        let footing = gap.start.checked_sub(1);
        let view = self.river.stage(scene, [cursor, footing.unwrap_or(0), cursor, cursor]);
        let flood = view.flood(mid - 1);
        let is_stuck = gap.len() == k;
        match last {
            Pass => view.sign(
                scene,
                &say!(
                    "Never {k} in a row: friend {mid} gets across",
                    "잠긴 돌 연속 {k}개 없음: {mid}명 건넘",
                    k,
                    mid
                ),
                Tone::Done,
            ),
            _ if is_stuck => view.mark(
                scene,
                &gap,
                &say!(
                    "{k} in a row: friend {mid} is stuck",
                    "연속 {k}개 잠김: {mid}번째 친구가 막힘",
                    k,
                    mid
                ),
                Tone::Reject,
            ),
            Wet => view.mark(scene, &gap, &gap_sign(gap.len(), k), Tone::Look),
            _ => view.sign(
                scene,
                &say!("The water when friend {mid} comes", "{mid}번째 친구가 올 때의 수위", mid),
                Tone::Plain,
            ),
        }
        view.stones(scene, flood, &|index| {
            let stone = self.river.stone(index);
            let tone = match stone >= mid {
                _ if index >= gap.end => Tone::Plain,
                true => Tone::Done,
                false if gap.contains(&index) && last != Pass => Tone::Reject,
                false => Tone::Faint,
            };
            (stone, tone)
        });
        let feet = match footing {
            Some(index) if last != Pass => view.on_stone(index, self.river.stone(index)),
            _ => view.on_bank(scene, last == Pass, flood),
        };
        if is_stuck {
            draw_stuck(scene, &view, feet, (view.x(cursor), flood));
        }
        view.friend(scene, mid.into(), feet);
        let (name, tone) = match last {
            Pass => (Text("Can cross", "건널 수 있음"), Tone::Done),
            Fail => (Text("Too many", "너무 많음"), Tone::Reject),
            _ => (Text("Guess", "추측 인원"), Tone::Look),
        };
        scene.badge(true, name, &mid, tone);
        view
    }
}

impl Replay for State {
    type Case = Stones;
    type Event = Event;

    const WHY_SLOWER: Text = Text(
        "It walks the river again for every guess.",
        "추측할 때마다 디딤돌을 처음부터 다시 훑기 때문입니다.",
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
        let text = match last {
            Start => Text(
                "If some number of friends can cross, so can fewer. So test the middle of {low} to {high}, and halve the range each time.",
                "어떤 인원이 건널 수 있으면 더 적은 인원도 건넙니다. {low}~{high}명의 가운데를 시험해 보며 범위를 절반씩 줄입니다.",
            ),
            Guess => Text(
                "Can {guess} cross? Stones below {guess} sink before friend {guess} comes. Either reply rules out half of the range left.",
                "{guess}명이 건널 수 있을까요? {guess}보다 작은 디딤돌은 그 전에 잠깁니다. 되든 안 되든 남은 범위의 절반이 지워집니다.",
            ),
            Dry => Text(
                "This stone lasts {stone:friend|friends}, so friend {guess} can still land on it. The guess holds so far.",
                "이 디딤돌은 {stone}명을 버티므로 추측한 인원의 마지막 친구도 밟을 수 있습니다. 아직은 추측한 만큼 건널 수 있습니다.",
            ),
            Wet if self.gap == k => Text(
                "This stone sank after {stone:friend|friends}. That makes {k:stone|stones} in a row, too wide to jump: the guess is too high.",
                "이 디딤돌은 {stone}명이 건넌 뒤 잠겼습니다. 연속 {k}개는 뛰어넘을 수 없으므로 {guess}명은 건널 수 없습니다.",
            ),
            Wet => Text(
                "This stone sank after {stone:friend|friends}, but can be jumped. Only {k} sunk stones in a row would rule the guess out.",
                "이 디딤돌은 {stone}명이 건넌 뒤 잠겼지만 뛰어넘을 수 있습니다. {k}개가 연달아 잠겨야 추측이 틀린 것입니다.",
            ),
            Pass => Text(
                "Every window of {k} has a stone of {guess} or more, so {guess} can cross. So can any fewer: the answer is at least {guess}.",
                "{k}개짜리 구간마다 {guess} 이상인 디딤돌이 있어 {guess}명은 건넙니다. 더 적은 인원은 볼 필요 없이 답은 {guess} 이상입니다.",
            ),
            Fail => Text(
                "Even this window's largest stone is below {guess}, so {guess} cannot cross. Nor can more: the answer is at most {high}.",
                "이 구간은 최댓값마저 {guess}보다 작아 {guess}명은 못 건넙니다. 더 많은 인원은 볼 필요 없이 답은 {high} 이하입니다.",
            ),
            Done => Text(
                "{low} can cross, but not one more: by then the marked window has sunk, as its largest stone is only {low}.",
                "{low}명은 건너고 한 명 더는 안 됩니다. 표시한 구간의 최댓값이 {low}밖에 안 되어 그때 모두 잠기기 때문입니다.",
            ),
        };
        let stone = self.river.stone(self.read().saturating_sub(1));
        fill!(text, guess = self.mid(), low = self.low, high = self.high, stone, k)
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
            Start => {
                scene.badge(true, Text("Can cross", "건널 인원"), &"?", Tone::Plain);
                (draw_opening(&self.river, scene), 0..0)
            }
            Done => (draw_ending(&self.river, scene, self.low, self.weakest()), self.weakest()),
            _ => (self.draw_trial(scene, last), 0..self.read()),
        };
        let heading = match self.low == self.high {
            true => Text("The last yes is the answer: {low}", "가능한 가장 큰 인원이 정답: {low}명"),
            false if view.is_folded() => Text("The answer is from {low} to {high}", "답은 {low}~{high}명"),
            false => Text(
                "Can this many cross? The answer is {low} to {high}",
                "이 인원이 건널 수 있나? 답은 {low}~{high}명",
            ),
        };
        if let Some(y) = view.notes(scene, &fill!(heading, low = self.low, high = self.high)) {
            number_line::draw(scene, y, &self.trials, (self.low, self.high), self.river.tallest);
        }
        view.overview(scene, span, &|index| self.trials.iter().filter(|trial| index < trial.read).count());
    }

    fn locate(&self, share: f32) -> Position {
        Position::new(self.trials.len().max(1), self.river.at(share) + 1)
    }
}
