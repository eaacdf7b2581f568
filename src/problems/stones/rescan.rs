use std::rc::Rc;

use super::{
    input::Stones,
    picture::places,
    window::{self, SlidingWindow, WindowMarks},
};
use crate::contract::prelude::*;

events! {
    Window("Next window", "다음 구간"),
    Enter("Next stone", "다음 디딤돌"),
    Stay("Largest stays", "최댓값 유지"),
    Lost("Largest leaves", "최댓값 벗어남"),
    Look("Read a stone", "디딤돌 확인"),
    Higher("New largest", "최댓값 갱신"),
    Best("Lower the limit", "인원 줄이기"),
    Keep("Keep the limit", "인원 유지"),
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
            Start => Text(
                "A window of {k} sinks with its largest stone. Find the first to sink, scanning again only when the largest leaves.",
                "{k}개짜리 구간은 최댓값이 잠길 때 끊깁니다. 가장 먼저 끊길 구간을 찾되, 최댓값이 빠져나갈 때만 다시 훑습니다.",
            ),
            Window if window.top.is_none() => Text(
                "If stones {places} all sink, nobody gets past. This window's largest stone sinks last, so it tells when.",
                "{places}이 모두 잠기면 아무도 건널 수 없습니다. 그 시점은 가장 늦게 잠기는 최댓값이 정합니다.",
            ),
            Window => Text(
                "Slide to {places}: if it sinks first, it stops everyone. Is the remembered stone still its largest?",
                "구간을 {places}으로 옮깁니다. 여기가 먼저 끊기면 모두 막힙니다. 기억해 둔 디딤돌이 아직 최댓값일까요?",
            ),
            Enter => Text(
                "The new stone is the largest, so this window lasts {stone:friend|friends}. The first window to sink stops everyone.",
                "새 디딤돌이 최댓값이라 이 구간은 {stone}명을 버팁니다. 가장 먼저 끊기는 구간에서 모두 막힙니다.",
            ),
            Stay => Text(
                "The largest is still inside, so this window lasts {largest:friend|friends}. The first window to sink stops everyone.",
                "새 디딤돌은 더 작고 최댓값은 남아 있어 이 구간은 {largest}명을 버팁니다. 가장 먼저 끊기는 구간에서 모두 막힙니다.",
            ),
            Lost if window.top.is_none() => Text(
                "No largest is remembered yet, so scan all {k} stones. This window may sink first and stop everyone.",
                "기억해 둔 최댓값이 없어 {k}개를 모두 훑습니다. 이 구간이 가장 먼저 끊겨 모두를 막을 수도 있습니다.",
            ),
            Lost => Text(
                "The largest has left, so scan all {k} stones again. This window may sink first and stop everyone.",
                "최댓값이 빠져나가 {k}개를 다시 훑습니다. 이 구간이 가장 먼저 끊겨 모두를 막을 수도 있습니다.",
            ),
            Look | Higher => return window.scanned(last == Higher),
            Best | Keep => return window.verdict(last == Best),
            Done => return window.outro(),
        };
        fill!(
            text,
            places = places(window.start(), window.last()),
            stone = window.stone(),
            largest = window.largest(),
            k = window.k()
        )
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
        let view = if last == Done {
            window.draw_end(scene)
        } else {
            let sign = match last {
                Enter | Stay => say!(
                    "No scan needed: lasts {largest:friend|friends}",
                    "훑을 필요 없음: {largest}명을 버팀",
                    largest = window.largest()
                ),
                Lost => {
                    say!("Largest unknown: scan all {k}", "최댓값을 모름: {k}개를 모두 훑기", k = window.k())
                }
                Look | Higher => window.scan_sign(),
                Best | Keep => window.verdict_sign(),
                _ => window.opening_sign(),
            };
            let view = window.draw(
                scene,
                &WindowMarks { dropped: window.top.filter(|_| last == Lost), ..WindowMarks::of(sign) },
            );
            window.draw_progress(scene, &view);
            view
        };
        view.overview(scene, window.span(last == Done), &|index| self.reads(index, last));
    }

    fn locate(&self, share: f32) -> Position {
        self.window.locate(share)
    }
}
