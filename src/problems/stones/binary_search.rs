use std::rc::Rc;

use super::{
    input::Stones,
    picture::{NOTES, River, WATER},
};
use crate::{contract::prelude::*, scene::typeset};

events!(Guess, Dry, Wet, Pass, Fail, Done);

approach! {
    id: "binary-search",
    name: Text("Binary search", "이분 탐색"),
    idea: Text(
        "Guess a number of friends. Stones below the guess are gone before the last friend comes, so one pass tells whether the guess works, and half the guesses can go.",
        "건널 인원을 추측합니다. 그보다 작은 디딤돌은 마지막 친구가 오기 전에 0이 되므로, 한 번 훑으면 가능한지 알 수 있고 후보가 절반으로 줄어듭니다.",
    ),
    time: "O(n log max)",
    memory: "O(1)",
    limits: Text(
        "Holds: at most 28 passes at the judge's limits. The usual slip is being off by one in the comparison or the bounds.",
        "공식 제한에서 최대 28번만 훑으므로 충분히 빠릅니다. 부등호나 경계에서 1 차이로 틀리기 쉽습니다.",
    ),
}

#[derive(Clone)]
struct State {
    river: River,
    low: u32,
    high: u32,
    mid: u32,
    guesses: usize,
    passed: usize,
    gap: usize,
    /// Where the gap of the last failed guess ended. That guess is the answer plus one, in the end.
    blocked: usize,
}

impl State {
    /// The numbers of friends that can still be the answer.
    fn draw_range(&self, scene: &mut Scene, last: Event) {
        let width = scene.width - 2.0 * MARGIN;
        let x = |value: f32| MARGIN + width * value / (self.river.tallest as f32 + 1.0);
        let (left, right) = (x(self.low as f32), x(self.high as f32 + 1.0));
        scene.layer("range");
        scene.rect(MARGIN, NOTES - 11.0, width, 10.0, 5.0, Role::Panel).stroke(Role::Line, 1.0);
        scene.rect(
            left,
            NOTES - 11.0,
            (right - left).max(3.0),
            10.0,
            5.0,
            if last == Done { Role::Done } else { Role::Chosen },
        );
        let bounds = say!("low {0} – high {1}", "low {0} ~ high {1}", self.low, self.high);
        let edge = MARGIN + typeset::width(&bounds.ko, 11.5, false) / 2.0;
        scene.text(
            ((left + right) / 2.0).max(edge).min(scene.width - edge),
            NOTES + 11.0,
            &bounds,
            11.5,
            Role::Ink,
        );
        if !matches!(last, Start | Done) {
            scene.group("mid", 0, x(self.mid as f32 + 0.5), NOTES - 6.0);
            scene.circle(0.0, 0.0, 7.0, Role::LookSoft).stroke(Role::Look, 2.4);
        }
    }
}

impl Replay for State {
    type Case = Stones;
    type Event = Event;

    fn run(Stones { stones, k }: &Stones, tracer: &mut Tracer) -> Traced<Arg> {
        let (mut low, mut high) = (0, stones.iter().fold(0, |high, &stone| stone.max(high)));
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
        Ok(Arg::Number(low.into()))
    }

    fn start(case: Rc<Stones>) -> Self {
        let river = River::new(case);
        // If no guess fails, every stone sinks at once, and any window stops the next friend.
        Self {
            high: river.tallest,
            blocked: river.case.k,
            river,
            low: 0,
            mid: 0,
            guesses: 0,
            passed: 0,
            gap: 0,
        }
    }

    #[inline(always)]
    fn apply(&mut self, event: Event) {
        match event {
            Start => {}
            Guess => {
                self.mid = self.high - (self.high - self.low) / 2;
                (self.guesses, self.passed, self.gap) = (self.guesses + 1, 0, 0);
            }
            Dry => (self.passed, self.gap) = (self.passed + 1, 0),
            Wet => (self.passed, self.gap) = (self.passed + 1, self.gap + 1),
            Pass => self.low = self.mid,
            Fail => (self.high, self.blocked) = (self.mid - 1, self.passed),
            Done => (self.mid, self.passed, self.gap) = (self.low, 0, 0),
        }
    }

    fn caption(&self, last: Event) -> Message {
        let text = match last {
            Start => Text(
                "The answer lies from {1} to {2}. Guess the middle, and test the guess in one pass.",
                "답은 {1} 이상 {2} 이하입니다. 가운데 값을 추측하고, 한 번 훑어서 확인합니다.",
            ),
            Guess => Text(
                "Can {0:friend|friends} cross? Stones below {0} sink before the last one comes.",
                "{0}명이 건널 수 있을까요? {0}보다 작은 디딤돌은 마지막 친구가 오기 전에 가라앉습니다.",
            ),
            Dry => Text(
                "{3} is at least {0}, so this stone holds. The gap is back to 0.",
                "{3:은} {0} 이상이라 밟을 수 있습니다. 연속 개수를 0으로 되돌립니다.",
            ),
            Wet => Text(
                "{3} is below {0}, so this stone is under water: {4} in a row.",
                "{3:은} {0}보다 작아 잠겼습니다. 연속 {4}개째입니다.",
            ),
            Pass => Text(
                "No gap reached {5}, so {0:friend|friends} can cross. The answer is at least {0}.",
                "{5}개가 연속으로 잠긴 곳이 없어 {0}명은 건널 수 있습니다. 답은 {0} 이상입니다.",
            ),
            Fail => Text(
                "A gap of {5} is too wide, so {0:friend|friends} cannot cross. The answer is at most {2}.",
                "{5}개가 연속으로 잠겨 {0}명은 건널 수 없습니다. 답은 {2} 이하입니다.",
            ),
            Done => Text(
                "low and high meet at {1}, so {1:friend|friends} can cross. The marked stones stop the next.",
                "low와 high가 {1}에서 만났습니다. {1}명이 건너고, 그다음은 표시한 구간에서 막힙니다.",
            ),
        };
        let stone = self.river.stone(self.passed.saturating_sub(1));
        text.fill(&[&self.mid, &self.low, &self.high, &stone, &self.gap, &self.river.case.k])
    }

    fn variables(&self) -> Vec<Variable> {
        vec![
            number("low", self.low),
            number("high", self.high),
            number("mid", self.mid),
            number("i", self.passed.saturating_sub(1)),
            number("gap", self.gap),
        ]
    }

    fn draw(&self, last: Event, scene: &mut Scene) {
        let k = self.river.case.k;
        let gap =
            if last == Done { self.blocked - k..self.blocked } else { self.passed - self.gap..self.passed };
        let cursor = gap.end.saturating_sub(1);
        let view = self.river.view(scene, [cursor, gap.start.min(cursor), cursor, cursor]);
        if !gap.is_empty() && last != Pass {
            view.bracket(scene, gap.start, cursor, if gap.len() == k { Tone::Reject } else { Tone::Look });
        }
        let flood = match self.mid {
            0 => WATER,
            mid => ((view.level(mid) + view.level(mid - 1)) / 2.0).min(WATER),
        };
        view.stones(scene, flood, &|index| {
            let stone = self.river.stone(index);
            let tone = match stone >= self.mid {
                true if last == Done => Tone::Done,
                _ if index >= self.passed => Tone::Plain,
                true => Tone::Done,
                false => Tone::Reject,
            };
            (stone, tone)
        });
        if matches!(last, Dry | Wet) {
            view.point(scene, cursor);
        }
        view.notes(scene, Text("Where the answer can still be", "답이 있을 수 있는 범위"));
        self.draw_range(scene, last);
        if matches!(last, Start | Done) {
            scene.score(true, Text("At least", "최소"), &self.low, last == Done);
        } else {
            scene.badge(true, Text("Guess", "추측 인원"), &self.mid, Tone::Look);
        }
        view.finish(scene, (if last == Done { gap.start } else { 0 }, gap.end));
    }

    fn locate(&self, share: f32) -> Position {
        Position::new(self.guesses.max(1), self.river.at(share) + 1)
    }
}
