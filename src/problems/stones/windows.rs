use std::rc::Rc;

use super::{input::Stones, window};
use crate::contract::prelude::*;

events!(Window, Look, Higher, Best, Keep, Done);

approach! {
    id: "windows",
    name: Text("Every window", "구간마다 훑기"),
    idea: Text(
        "k stones in a row give way when their largest reaches 0. So find the largest of every window of k, and take the smallest of those.",
        "연속한 디딤돌 k개는 그중 최댓값이 0이 될 때 끊깁니다. 길이 k인 구간마다 최댓값을 구하고, 그중 최솟값을 고릅니다.",
    ),
    time: "O(n·k)",
    memory: "O(1)",
    limits: Text(
        "Too slow when k is large: 200,000 stones with k = 100,000 take ten billion looks.",
        "k가 크면 시간 초과입니다. 디딤돌 200,000개에 k = 100,000이면 100억 번을 읽습니다.",
    ),
}

#[derive(Clone)]
struct State {
    window: window::Window,
    tops: Rc<Vec<u32>>,
}

impl Replay for State {
    type Case = Stones;
    type Event = Event;

    fn run(Stones { stones, k }: &Stones, tracer: &mut Tracer) -> Traced<Arg> {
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
            window::judge(tracer, &mut best, top, [Best, Keep])?;
        }
        tracer.phase(Done)?;
        Ok(Arg::Number(best))
    }

    fn count(Stones { stones, k }: &Stones) -> Option<f64> {
        Some((stones.len() - k + 1) as f64 * (k + 2) as f64 + 1.0)
    }

    fn start(case: Rc<Stones>) -> Self {
        Self { tops: Rc::new(window::tops(&case)), window: window::Window::new(case) }
    }

    #[inline(always)]
    fn apply(&mut self, event: Event) {
        let window = &mut self.window;
        match event {
            Start => {}
            Window => (window.opened, window.top) = (window.opened + 1, None),
            Look => window.scan(),
            Higher => {
                window.scan();
                window.top = window.cursor;
            }
            Best | Keep => window.judge(event == Best),
            Done => window.finish(),
        }
    }

    fn caption(&self, last: Event) -> Message {
        let window = &self.window;
        match last {
            Start => window.intro(),
            Window => say!(
                "The window covers stones {0} to {1}. Scan all of it for its largest.",
                "이번 구간은 {0}번부터 {1}번까지입니다. 처음부터 훑어 최댓값을 찾습니다.",
                window.start(),
                window.last()
            ),
            Look | Higher => window.scanned(last == Higher),
            Best | Keep => window.verdict(last == Best),
            Done => window.outro(),
        }
    }

    fn variables(&self) -> Vec<Variable> {
        self.window
            .variables(vec![number("start", self.window.start()), number("top", self.window.largest())])
    }

    fn draw(&self, last: Event, scene: &mut Scene) {
        let view = self.window.draw(scene, last == Done, None);
        self.window.draw_tops(scene, &view, &self.tops);
    }

    fn locate(&self, share: f32) -> Position {
        self.window.locate(share)
    }
}
