use std::rc::Rc;

use super::{
    input::Stones,
    window::{self, Focus, SINGLE_STONES, SlidingWindow},
};
use crate::contract::prelude::*;

events! {
    Window("Next window", "다음 구간"),
    Enter("Next stone", "다음 디딤돌"),
    Stay("Largest stays", "최댓값 유지"),
    Lost("Largest leaves", "최댓값 벗어남"),
    Look("Read a stone", "디딤돌 확인"),
    Higher("New largest", "최댓값 갱신"),
    Best("Lower the answer", "답 줄이기"),
    Keep("Keep the answer", "답 유지"),
    Done("Return the answer", "정답 반환"),
}

pub static APPROACH: Approach = Approach {
    id: "rescan",
    name: Text("Remember the max", "최댓값 기억하기"),
    about: About {
        idea: Text(
            "Find the first window to sink, rescanning only when its largest stone leaves.",
            "가장 먼저 끊길 구간을 찾되, 기억해 둔 최댓값이 빠질 때만 다시 훑습니다.",
        ),
        time: "O(n) ~ O(n·k)",
        memory: "O(1)",
        limits: Text(
            "Fast on random stones. On falling stones the largest leaves at every move, which is the likely reason that it fails efficiency test 13 alone.",
            "무작위 입력에서는 빠릅니다. 내림차순이면 옮길 때마다 최댓값이 빠져나가는데, 효율성 13번만 실패하는 유력한 원인입니다.",
        ),
    },
    listings: listings!("rescan"),
    engine: Engine::of::<State>(),
};

#[derive(Clone)]
pub struct State {
    pub window: SlidingWindow,
    scans: Rc<Vec<u32>>,
}

/// The windows that are scanned in full: the first, and each whose largest is smaller than the one before.
fn scans(case: &Stones, tops: &[u32]) -> Vec<u32> {
    let largest = |start: u32| case.stones[tops[start as usize] as usize];
    (0..tops.len() as u32).filter(|&start| start == 0 || largest(start) < largest(start - 1)).collect()
}

impl State {
    /// How many times a stone has been read, on entering a window or in a scan.
    fn reads(&self, index: usize, last: Event) -> usize {
        let window = &self.window;
        let scans_before =
            |start: usize| self.scans.partition_point(|&scan| (scan as usize) < start.min(window.judged));
        // A stone that enters a window which is then scanned is read by that scan alone.
        let has_entered = (index + 1)
            .checked_sub(window.k())
            .is_some_and(|start| start < window.judged && self.scans.binary_search(&(start as u32)).is_err());
        let is_in_scan = matches!(last, Look | Higher) && window.has_scanned(index);
        scans_before(index + 1) - scans_before((index + 1).saturating_sub(window.k()))
            + usize::from(has_entered)
            + usize::from(is_in_scan)
    }
}

impl Replay for State {
    type Case = Stones;
    type Event = Event;

    const WHY_SLOWER: Text = Text(
        "Whenever the largest stone leaves the window, it reads all k stones again.",
        "최댓값이 구간을 벗어날 때마다 k개를 전부 다시 읽기 때문입니다.",
    );

    fn run(Stones { stones, k }: &Stones, tracer: &mut Tracer) -> Traced<u64> {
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
            if u64::from(stones[top]) < best {
                best = stones[top].into();
                tracer.step(Best)?;
            } else {
                tracer.step(Keep)?;
            }
        }
        tracer.phase(Done)?;
        Ok(best)
    }

    fn count(case: &Stones) -> Option<f64> {
        let tops = window::tops(case);
        Some(3.0 * tops.len() as f64 + scans(case, &tops).len() as f64 * case.k as f64 + 1.0)
    }

    fn start(case: Rc<Stones>) -> Self {
        let window = SlidingWindow::new(case);
        Self { scans: Rc::new(scans(&window.river.case, &window.tops)), window }
    }

    fn apply(&mut self, event: Event) {
        let window = &mut self.window;
        match event {
            Start | Lost | Done => {}
            Window => window.opened += 1,
            Enter => (window.cursor, window.top) = (Some(window.last()), Some(window.last())),
            Stay => window.cursor = Some(window.last()),
            Look | Higher => window.scan(event == Higher),
            Best | Keep => window.judge(event == Best),
        }
    }

    fn caption(&self, last: Event) -> Message {
        let window = &self.window;
        let text = match last {
            Start if window.k() == 1 => SINGLE_STONES,
            Start => Text(
                "The tallest of {k} in a row sinks last, so remember it and reread only when it is passed.",
                "{k} 중 가장 높은 것이 끝까지 남으니, 기억해 두고 빠질 때만 다시 찾습니다.",
            ),
            Window => return window.opening(),
            Enter if window.stone() == 0 => return window.scanned(),
            Enter => Text(
                "No stone here outlasts the new {new}, so {these} will hold for {new:friend|friends}.",
                "새 {new}짜리 디딤돌이 끝까지 남으니, {these}은 {new}명이 지나갑니다.",
            ),
            Stay => Text(
                "The new {new} sinks before the {largest}, so {these} still hold until {largest:friend has|friends have} crossed.",
                "새 {new}짜리가 잠겨도 {largest}짜리 디딤돌이 남으니, {these}은 {largest}명이 지나갑니다.",
            ),
            Lost if window.top.is_none() => Text(
                "The way is open until the tallest stone here sinks, so read {these} to find it.",
                "하나라도 남으면 지나갈 수 있으니, {these}에서 가장 높은 디딤돌을 찾습니다.",
            ),
            Lost => Text(
                "The {largest} that kept the way open is left behind, so read {these} for the last to sink.",
                "가장 높던 {largest}짜리가 빠졌으니, {these}에서 끝까지 남을 디딤돌을 다시 찾습니다.",
            ),
            Look | Higher => return window.scanned(),
            Best | Keep => return window.verdict(),
            Done => return window.outro(),
        };
        let (river, largest) = (&window.river, window.largest());
        fill!(text, new = river.stone(window.last()), largest, k = river.k_in_words(), these = river.these())
    }

    fn locals(&self, last: Event, language: Language) -> Vec<Local> {
        let window = &self.window;
        // At `Lost` the picture still marks the stone that left, but the code has moved on.
        let top = if last == Lost { Some(window.start()) } else { window.top };
        let top = top.map_or_else(|| number("top", "-1"), |top| number("top", top));
        let (start, i) =
            (number("start", window.start()), number("i", window.cursor.unwrap_or(window.last())));
        match last {
            Start => Vec::new(),
            Window | Best | Keep => vec![start, top, window.best_variable(language)],
            Done => vec![top, window.best_variable(language)],
            _ => vec![start, i, top, window.best_variable(language)],
        }
    }

    fn draw(&self, last: Event, scene: &mut Scene) {
        let window = &self.window;
        let focus = match (last, window.top) {
            (Best | Keep, _) => Focus::Sinking,
            (Done, _) => Focus::Answer,
            (Look | Higher, _) => Focus::Scanning,
            (Enter | Stay, _) => Focus::Carrying(window.last()),
            (Lost, Some(top)) => Focus::Window(Some((top, Tone::Reject))),
            _ => Focus::Window(None),
        };
        let view = window.draw(scene, focus);
        view.overview(scene, window.span(last == Done), &|index| self.reads(index, last));
    }

    fn locate(&self, share: f32) -> Position {
        self.window.locate(share)
    }
}
