use std::rc::Rc;

use super::{input::Stones, window};
use crate::contract::prelude::*;

events!(Window, Enter, Stay, Lost, Look, Higher, Best, Keep, Done);

approach! {
    id: "rescan",
    name: Text("Remember the max", "최댓값 기억하기"),
    idea: Text(
        "Remember where the window's largest stone is, and scan the window again only when that stone leaves it.",
        "구간의 최댓값이 어디 있는지 기억해 두고, 그 디딤돌이 구간을 벗어날 때만 다시 훑습니다.",
    ),
    time: "O(n) ~ O(n·k)",
    memory: "O(1)",
    limits: Text(
        "Fast on random stones. On falling stones the largest leaves at every move, which is the likely reason that it fails efficiency test 13 alone.",
        "무작위 입력에서는 빠릅니다. 내림차순이면 옮길 때마다 최댓값이 빠져나가는데, 효율성 13번만 실패하는 유력한 원인입니다.",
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
        let (mut best, mut top) = (u64::MAX, 0);
        for start in 0..=stones.len() - k {
            tracer.round(Window)?;
            let entering = start + k - 1;
            if start > 0 && stones[entering] >= stones[top] {
                top = entering;
                tracer.step(Enter)?;
            } else if start > 0 && top >= start {
                tracer.step(Stay)?;
            } else {
                tracer.step(Lost)?;
                top = start;
                for index in start..start + k {
                    if stones[index] >= stones[top] {
                        top = index;
                        tracer.step(Higher)?;
                    } else {
                        tracer.step(Look)?;
                    }
                }
            }
            window::judge(tracer, &mut best, stones[top], [Best, Keep])?;
        }
        tracer.phase(Done)?;
        Ok(Arg::Number(best))
    }

    fn count(case: &Stones) -> Option<f64> {
        let tops = window::tops(case);
        // A window is scanned again exactly when its largest is smaller than the one before.
        let falls =
            |start: &usize| case.stones[tops[*start] as usize] < case.stones[tops[start - 1] as usize];
        let scans = 1 + (1..tops.len()).filter(falls).count();
        Some(3.0 * tops.len() as f64 + scans as f64 * case.k as f64 + 1.0)
    }

    fn start(case: Rc<Stones>) -> Self {
        Self { tops: Rc::new(window::tops(&case)), window: window::Window::new(case) }
    }

    #[inline(always)]
    fn apply(&mut self, event: Event) {
        let window = &mut self.window;
        match event {
            Start | Lost => {}
            Window => window.opened += 1,
            Enter => (window.cursor, window.top) = (Some(window.last()), Some(window.last())),
            Stay => window.cursor = Some(window.last()),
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
        let text = match last {
            Start => return window.intro(),
            Window => Text("The window covers stones {0} to {1}.", "이번 구간은 {0}번부터 {1}번까지입니다."),
            Enter => Text(
                "The new stone, {2}, is at least the old largest. It takes over, with no scan.",
                "새로 들어온 {2:이} 이전 최댓값 이상입니다. 훑지 않고 바로 최댓값으로 삼습니다.",
            ),
            Stay => Text(
                "The new stone, {2}, is smaller, and the largest, {3}, is still inside. No scan is needed.",
                "새로 들어온 {2:은} 더 작고, 최댓값 {3:은} 아직 구간 안에 있습니다. 다시 훑을 필요가 없습니다.",
            ),
            Lost if window.top.is_none() => Text(
                "No largest is known yet, so scan the whole window.",
                "아직 최댓값을 모르므로 구간 전체를 훑습니다.",
            ),
            Lost => Text(
                "The largest, {3}, has left the window. Scan all {4} again.",
                "최댓값 {3:이} 구간을 벗어났습니다. {4}개를 전부 다시 훑어야 합니다.",
            ),
            Look | Higher => return window.scanned(last == Higher),
            Best | Keep => return window.verdict(last == Best),
            Done => return window.outro(),
        };
        text.fill(&[
            &window.start(),
            &window.last(),
            &window.stone(),
            &window.largest(),
            &window.river.case.k,
        ])
    }

    fn variables(&self) -> Vec<Variable> {
        let top = self.window.top.map_or_else(|| number("top", "-1"), |top| number("top", top));
        self.window.variables(vec![number("start", self.window.start()), top])
    }

    fn draw(&self, last: Event, scene: &mut Scene) {
        let view = self.window.draw(scene, last == Done, self.window.top.filter(|_| last == Lost));
        self.window.draw_tops(scene, &view, &self.tops);
    }

    fn locate(&self, share: f32) -> Position {
        self.window.locate(share)
    }
}
