use std::rc::Rc;

use super::{
    input::Stones,
    picture::places,
    window::{SlidingWindow, WindowMarks},
};
use crate::contract::prelude::*;

events! {
    Window("Next window", "다음 구간"),
    Look("Read a stone", "디딤돌 확인"),
    Higher("New largest", "최댓값 갱신"),
    Best("Lower the limit", "인원 줄이기"),
    Keep("Keep the limit", "인원 유지"),
    Done("Return the answer", "정답 반환"),
}

pub static APPROACH: Approach = Approach {
    id: "windows",
    name: Text("Every window", "구간마다 훑기"),
    about: About {
        idea: Text(
            "Any k stones in a row last as long as their largest; the weakest such run stops everyone.",
            "연속한 k개는 최댓값만큼 버티고, 가장 먼저 끊기는 구간이 답을 정합니다.",
        ),
        time: "O(n·k)",
        memory: "O(1)",
        limits: Text(
            "Too slow when k is large: 200,000 stones with k = 100,000 take ten billion looks.",
            "k가 크면 시간 초과입니다. 디딤돌 200,000개에 k = 100,000이면 100억 번을 읽습니다.",
        ),
    },
    listings: listings!("windows"),
    engine: Engine::of::<State>(),
};

#[derive(Clone)]
pub struct State {
    pub window: SlidingWindow,
}

impl Replay for State {
    type Case = Stones;
    type Event = Event;

    const WHY_SLOWER: Text = Text(
        "It reads all k stones of every window, though only one of them is new.",
        "이전 구간과 하나만 다른데도 구간마다 k개를 전부 다시 읽기 때문입니다.",
    );

    fn run(Stones { stones, k }: &Stones, tracer: &mut Tracer) -> Traced<u64> {
        let mut best = u64::MAX;
        for start in 0..=stones.len() - k {
            tracer.round(Window)?;
            let mut top = 0;
            for &stone in &stones[start..start + k] {
                if stone > top {
                    top = stone;
                    tracer.step(Higher)?;
                } else {
                    tracer.step(Look)?;
                }
            }
            if u64::from(top) < best {
                best = top.into();
                tracer.step(Best)?;
            } else {
                tracer.step(Keep)?;
            }
        }
        tracer.phase(Done)?;
        Ok(best)
    }

    fn count(Stones { stones, k }: &Stones) -> Option<f64> {
        Some((stones.len() - k + 1) as f64 * (k + 2) as f64 + 1.0)
    }

    fn start(case: Rc<Stones>) -> Self {
        Self { window: SlidingWindow::new(case) }
    }

    fn apply(&mut self, event: Event) {
        let window = &mut self.window;
        match event {
            Start | Done => {}
            Window => (window.opened, window.top) = (window.opened + 1, None),
            Look | Higher => window.scan(event == Higher),
            Best | Keep => window.judge(event == Best),
        }
    }

    fn caption(&self, last: Event) -> Message {
        let window = &self.window;
        match last {
            Start => say!(
                "Picture the water rising by 1 per friend. A window of {k} holds until its largest stone sinks. Find the first to go.",
                "한 명이 건널 때마다 물이 1씩 차오르는 셈입니다. {k}개짜리 구간은 최댓값이 잠길 때 끊기니, 가장 먼저 끊길 구간을 찾습니다.",
                k = window.k()
            ),
            Window => say!(
                "If stones {stones} all sink, nobody gets past. Scan this window for its largest stone, which sinks last.",
                "{stones}이 모두 잠기면 아무도 건널 수 없습니다. 가장 늦게 잠길 디딤돌, 곧 이 구간의 최댓값을 찾습니다.",
                stones = places(window.start(), window.last())
            ),
            Look | Higher => window.scanned(last == Higher),
            Best | Keep => window.verdict(last == Best),
            Done => window.outro(),
        }
    }

    fn locals(&self, last: Event, language: Language) -> Vec<Local> {
        let window = &self.window;
        let (start, top) = (number("start", window.start()), number("top", window.largest()));
        match last {
            Start => Vec::new(),
            Window | Best | Keep => vec![start, top, window.best_variable(language)],
            Look | Higher => vec![start, number("i", window.index()), top, window.best_variable(language)],
            Done => vec![window.best_variable(language)],
        }
    }

    fn draw(&self, last: Event, scene: &mut Scene) {
        let window = &self.window;
        let view = if last == Done {
            window.draw_end(scene)
        } else {
            let sign = match last {
                Look | Higher => window.scan_sign(),
                Best | Keep => window.verdict_sign(),
                _ => window.opening_sign(),
            };
            let view = window.draw(scene, &WindowMarks::of(sign));
            window.draw_progress(scene, &view);
            view
        };
        view.overview(scene, window.span(last == Done), &|index| {
            let windows_over =
                window.judged.min(index + 1).saturating_sub((index + 1).saturating_sub(window.k()));
            windows_over + usize::from(window.has_scanned(index))
        });
    }

    fn locate(&self, share: f32) -> Position {
        self.window.locate(share)
    }
}
