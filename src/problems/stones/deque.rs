use std::{collections::VecDeque, rc::Rc};

use super::{
    input::Stones,
    notes::StoneNote,
    picture::{View, place},
    window::{SlidingWindow, WindowMarks},
};
use crate::contract::prelude::*;

events! {
    Enter("Next stone", "다음 디딤돌"),
    Pop("Drop from the back", "뒤에서 빼기"),
    Push("Add to the back", "뒤에 넣기"),
    Expire("Drop from the front", "앞에서 빼기"),
    Best("Lower the limit", "인원 줄이기"),
    Keep("Keep the limit", "인원 유지"),
    Done("Return the answer", "정답 반환"),
}

pub static APPROACH: Approach = Approach {
    id: "deque",
    name: Text("Monotonic deque", "모노톤 덱"),
    about: About {
        idea: Text(
            "Find the first window to sink, with each one's largest at the front of a deque.",
            "구간의 최댓값을 덱 맨 앞에 유지하며, 가장 먼저 끊길 구간을 찾습니다.",
        ),
        time: "O(n)",
        memory: "O(k)",
        limits: Text(
            "Holds on any input, since each stone enters and leaves the deque once. Removing from the front of a plain list spoils that.",
            "디딤돌마다 덱에 한 번 들어가고 한 번 나오므로 어떤 입력에서도 빠릅니다. 덱 대신 일반 리스트의 맨 앞을 지우면 느려집니다.",
        ),
    },
    listings: listings!("deque"),
    engine: Engine::of::<State>(),
};

#[derive(Clone)]
pub struct State {
    pub window: SlidingWindow,
    pub deque: VecDeque<u32>,
    pub entered: usize,
    /// The stone that last left the deque.
    dropped: usize,
    /// How many have left it by the front.
    expired: usize,
}

impl State {
    fn holds(&self, index: usize) -> bool {
        self.deque.binary_search(&(index as u32)).is_ok()
    }

    fn sign(&self, last: Event) -> Message {
        let window = &self.window;
        let text = match last {
            Enter => Text("A new stone joins the window", "구간에 새 디딤돌이 들어옴"),
            Pop => {
                Text("The new stone is no lower, and leaves later", "새 디딤돌은 낮지도 않고 더 늦게 빠짐")
            }
            Push => Text("The new stone may yet be the largest", "새 디딤돌은 최댓값이 될 수 있음"),
            Expire => Text("The next in the deque takes over", "덱의 다음 값이 최댓값을 이어받음"),
            _ => return window.verdict_sign(),
        };
        text.into()
    }

    /// The new stone's height, carried back over the stone that it makes useless.
    fn draw_shadow(&self, scene: &mut Scene, view: &View) {
        let (from, y) = view.on_stone(self.window.index(), self.window.stone());
        let (to, top) = view.on_stone(self.dropped, self.window.river.stone(self.dropped));
        let to = to - view.row.pitch / 2.0;
        scene.layer("shadow");
        scene.rect(to, y, from - to, top - y, 0.0, Role::Look).alpha(0.18);
        scene.line(&[from, y, to, y], Role::Look, 2.0).dashed(true);
    }

    /// The deque, with a stone that has just left it still in its place.
    fn draw_deque(&self, scene: &mut Scene, view: &View, last: Event) {
        let heading =
            Text("Deque: stones that may yet be the largest", "덱: 최댓값이 될 수 있는 디딤돌 (큰 것부터)");
        let Some(y) = view.notes(scene, &heading) else { return };
        let (before, after) = (usize::from(last == Expire), usize::from(last == Pop));
        view.shelf(scene, y, before + self.deque.len() + after, 0, &|at| {
            let (stone, tone) = match at.checked_sub(before).and_then(|at| self.deque.get(at)) {
                None => (self.dropped, Tone::Reject),
                Some(&stone) if at == before => (stone as usize, Tone::Chosen),
                Some(&stone) if Some(stone as usize) == self.window.cursor => (stone as usize, Tone::Look),
                Some(&stone) => (stone as usize, Tone::Plain),
            };
            StoneNote { key: self.window.river.len() + stone, stone, label: place(stone), tone }
        });
    }
}

impl Replay for State {
    type Case = Stones;
    type Event = Event;

    const WHY_SLOWER: Text = Text(
        "It puts every stone in the deque and takes most out again, which pays off only when rereading costs more.",
        "디딤돌마다 덱에 넣고 빼는 비용이 드는데, 이 입력에서는 그만큼 아낄 것이 없기 때문입니다.",
    );

    fn run(Stones { stones, k }: &Stones, tracer: &mut Tracer) -> Traced<u64> {
        let mut best = u64::MAX;
        let mut window = VecDeque::<u32>::new();
        for (index, &stone) in stones.iter().enumerate() {
            if index == 0 || index >= *k {
                tracer.round(Enter)?
            } else {
                tracer.step(Enter)?
            }
            while window.back().is_some_and(|&back| stones[back as usize] <= stone) {
                window.pop_back();
                tracer.step(Pop)?;
            }
            window.push_back(index as u32);
            tracer.step(Push)?;
            if window[0] as usize + k <= index {
                window.pop_front();
                tracer.step(Expire)?;
            }
            if index + 1 >= *k {
                let top = stones[window[0] as usize];
                if u64::from(top) < best {
                    best = top.into();
                    tracer.step(Best)?;
                } else {
                    tracer.step(Keep)?;
                }
            }
        }
        tracer.phase(Done)?;
        Ok(best)
    }

    fn start(case: Rc<Stones>) -> Self {
        Self { window: SlidingWindow::new(case), deque: VecDeque::new(), entered: 0, dropped: 0, expired: 0 }
    }

    fn apply(&mut self, event: Event) {
        self.expired += usize::from(event == Expire);
        let window = &mut self.window;
        match event {
            Start | Done => {}
            Enter => {
                window.cursor = Some(self.entered);
                self.entered += 1;
                window.opened = self.entered.saturating_sub(window.river.case.k) + 1;
            }
            Pop => self.dropped = self.deque.pop_back().unwrap_or(0) as usize,
            Push => self.deque.push_back(self.entered as u32 - 1),
            Expire => self.dropped = self.deque.pop_front().unwrap_or(0) as usize,
            Best | Keep => window.judge(event == Best),
        }
        window.top = self.deque.front().map(|&front| front as usize);
    }

    fn weight(&self) -> usize {
        size_of::<Self>() + 4 * (self.window.river.case.k + 1)
    }

    fn caption(&self, last: Event) -> Message {
        let window = &self.window;
        let text = match last {
            Start => Text(
                "A window of {k} sinks with its largest stone. Find the first to sink, keeping only stones that may yet be the largest.",
                "{k}개짜리 구간은 최댓값이 잠길 때 끊깁니다. 최댓값이 될 수 있는 디딤돌만 덱에 남기며 가장 먼저 끊길 구간을 찾습니다.",
            ),
            Enter => Text(
                "Stone {place} joins, so update the deque. The first window to lose its largest stone stops everyone.",
                "{place} 디딤돌이 들어와 최댓값 후보를 다시 가립니다. 최댓값이 가장 먼저 잠기는 구간에서 모두 막힙니다.",
            ),
            Pop => Text(
                "Drop {dropped}: every later window with it has {place}, no lower. So it never decides when friends are stopped.",
                "앞으로 {dropped}이 든 구간에는 그 이상 버티는 {place}도 있습니다. {dropped}은 언제 막힐지를 정하지 못하니 버립니다.",
            ),
            Push if self.deque.len() == 1 => Text(
                "Alone in the deque, {place} is the largest: it lasts {stone:friend|friends}. The first window to sink stops everyone.",
                "덱에 혼자 남은 {place}이 최댓값이라 이 구간은 적어도 {stone}명을 버팁니다. 가장 먼저 끊기는 구간에서 모두 막힙니다.",
            ),
            Push => Text(
                "Keep {place}: once larger stones leave, it may decide when a window sinks and stops everyone.",
                "{place}을 덱 뒤에 둡니다. 앞의 큰 디딤돌이 빠지면, 구간이 끊겨 모두 막히는 때를 이 디딤돌이 정할 수 있습니다.",
            ),
            Expire => Text(
                "Stone {dropped} has left. The deque's next lasts {largest:friend|friends}, and then this window stops everyone.",
                "{dropped}이 구간을 벗어나 덱에서 뺍니다. 그다음 디딤돌이 최댓값이라, 이 구간은 {largest}명이 건너면 모두를 막습니다.",
            ),
            Best | Keep => return window.verdict(last == Best),
            Done => return window.outro(),
        };
        let dropped = place(self.dropped);
        fill!(
            text,
            place = place(window.index()),
            stone = window.stone(),
            dropped,
            largest = window.largest(),
            k = window.k()
        )
    }

    fn locals(&self, last: Event, language: Language) -> Vec<Local> {
        let deque = list_text(self.deque.len(), &|at| self.deque[at].into());
        // JavaScript has no deque, so its list keeps the stones that left by the front.
        let window = match language {
            Language::JavaScript => vec![number("front", self.expired), ("window.slice(front)", deque)],
            _ => vec![("window", deque)],
        };
        let best = vec![self.window.best_variable(language)];
        match last {
            Start => Vec::new(),
            Done => [window, best].concat(),
            _ => [vec![number("i", self.entered - 1)], window, best].concat(),
        }
    }

    fn draw(&self, last: Event, scene: &mut Scene) {
        let window = &self.window;
        let is_forgotten = |index| index + 1 < self.entered && !self.holds(index);
        let view = if last == Done {
            window.draw_end(scene)
        } else {
            let dropped = matches!(last, Pop | Expire).then_some(self.dropped);
            let view = window.draw(
                scene,
                &WindowMarks {
                    sign: self.sign(last),
                    reached: self.entered,
                    dropped,
                    is_forgotten: &is_forgotten,
                },
            );
            if last == Pop {
                self.draw_shadow(scene, &view);
            }
            self.draw_deque(scene, &view, last);
            view
        };
        let reads = |index| usize::from(index < self.entered) + usize::from(is_forgotten(index));
        view.overview(scene, window.span(last == Done), &reads);
    }

    fn locate(&self, share: f32) -> Position {
        self.window.locate(share)
    }
}
