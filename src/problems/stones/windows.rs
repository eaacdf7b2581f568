use std::rc::Rc;

use super::{
    input::Stones,
    window::{Focus, SINGLE_STONES, SlidingWindow},
};
use crate::contract::prelude::*;

events! {
    Window("Next window", "다음 구간"),
    Look("Read a stone", "디딤돌 확인"),
    Higher("New largest", "최댓값 갱신"),
    Best("Lower the answer", "답 줄이기"),
    Keep("Keep the answer", "답 유지"),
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
            "k가 크면 시간 초과입니다. 디딤돌 200,000개에 k = 100,000이면 100억 회를 읽습니다.",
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
            Start if window.k() == 1 => fill!(SINGLE_STONES),
            Start => say!(
                "A stone sinks after as many friends as its number, so find where {k} in a row sink first.",
                "디딤돌은 적힌 수만큼 밟으면 잠기니, 가장 먼저 잠길 연속 {k}을 찾습니다.",
                k = window.river.k_in_words()
            ),
            Window => window.opening(),
            Look | Higher => window.scanned(),
            Best | Keep => window.verdict(),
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
        let focus = match last {
            Start | Window => Focus::Window(None),
            Look | Higher => Focus::Scanning,
            Best | Keep => Focus::Sinking,
            Done => Focus::Answer,
        };
        let view = window.draw(scene, focus);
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
