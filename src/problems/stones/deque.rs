use std::{collections::VecDeque, rc::Rc};

use super::{
    input::Stones,
    picture::View,
    window::{Focus, SlidingWindow},
};
use crate::{contract::prelude::*, scene::kit::Cell};

events! {
    Enter("Next stone", "다음 디딤돌"),
    Pop("Drop from the back", "뒤에서 빼기"),
    Push("Add to the back", "뒤에 넣기"),
    Expire("Drop from the front", "앞에서 빼기"),
    Best("Lower the limit", "답 줄이기"),
    Keep("Keep the limit", "답 유지"),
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

    /// The number of the stone that is so many places from the deque's back.
    fn behind(&self, places: usize) -> u32 {
        self.deque.iter().nth_back(places).map_or(0, |&index| self.window.river.stone(index as usize))
    }

    /// The deque, with a stone that has just left it still in its place.
    fn draw_deque(&self, scene: &mut Scene, view: &View, last: Event) {
        let before = usize::from(last == Expire);
        let count = before + self.deque.len() + usize::from(last == Pop);
        // It holds a window's stones and the next one at most. The rails need room for their names.
        let longest = (self.window.k() + 1).max(4);
        let axis = view.note_room(scene, longest).fold(count, &[0, count.saturating_sub(1)]);
        let heading =
            Text("Deque (two-ended queue): candidates for largest", "덱(양 끝이 열린 줄): 최댓값 후보");
        let Some(row) = view.notes(scene, "deque", &axis, &heading) else { return };
        row.rails(scene, view.note_span(scene, longest).1, [Text("front", "앞"), Text("back", "뒤")]);
        row.draw(scene, &|at| {
            let held = at.checked_sub(before).and_then(|at| self.deque.get(at));
            let (index, is_new) = (held.map_or(self.dropped, |&index| index as usize), at + 1 == count);
            let tone = match last {
                _ if held.is_none() => Tone::Reject,
                Push if is_new => Tone::Look,
                Best | Keep if at == 0 => Tone::Chosen,
                _ if index < self.window.start() => Tone::Faint,
                _ => Tone::Plain,
            };
            let origin = view.note_origin(index).filter(|_| last == Push && is_new);
            Cell::item(view.river.stone(index), tone).keyed(index as u64).arriving(origin)
        });
    }
}

impl Replay for State {
    type Case = Stones;
    type Event = Event;

    const WHY_SLOWER: Text = Text(
        "It puts every stone in the deque and takes most out again, which pays off only when rereading costs more.",
        "디딤돌마다 덱에 넣고 빼야 하는데, 이 입력에서는 그냥 다시 읽는 편이 빠르기 때문입니다.",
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
        let (new, dropped) = (window.stone(), window.river.stone(self.dropped));
        let text = match last {
            Start => Text(
                "A deque, a queue open at both ends, tracks each window's largest stone: the last to sink.",
                "양 끝에서 넣고 빼는 줄인 덱으로, 구간마다 가장 늦게 잠길 디딤돌을 찾습니다.",
            ),
            Enter if self.deque.is_empty() => Text(
                "The first stone, {new}, enters the window, so the window lasts at least {new:friend|friends}.",
                "첫 디딤돌 {new:이} 들어오니, 이 구간은 적어도 {new}명을 버팁니다.",
            ),
            Enter => Text(
                "The {new} enters. Only the last stone to sink counts, so compare it with the deque's back, {back}.",
                "{new:이} 들어옵니다. 늦게 잠기는 쪽이 중요하니 덱 맨 뒤의 {back:과} 비교합니다.",
            ),
            Pop if dropped == new => Text(
                "The new {new} lasts as long as the old {new} and leaves the window later, so drop the old one.",
                "새로 온 {new:이} 똑같이 버티면서 구간에 더 오래 남으니, 앞의 {new:은} 버립니다.",
            ),
            Pop => Text(
                "The {dropped} sinks before the new {new}, so it no longer decides how long a window lasts: drop it.",
                "{dropped:은} 새로 온 {new}보다 먼저 잠겨 더는 최댓값이 될 수 없으니, 덱에서 버립니다.",
            ),
            Push if self.deque.len() == 1 => Text(
                "The {new} is now the largest, at the deque's front, so this window lasts at least {new:friend|friends}.",
                "{new:이} 덱의 맨 앞, 곧 최댓값이 되어 이 구간은 적어도 {new}명을 버팁니다.",
            ),
            Push => Text(
                "Once the {ahead} is left behind, the {new} may be the last to sink, so keep it in the deque.",
                "앞의 {ahead:이} 빠지면 {new:이} 가장 오래 버틸 수도 있으니, 덱 뒤에 넣어 둡니다.",
            ),
            Expire => Text(
                "The {dropped} has left the window, so the deque's next takes over: this window lasts {largest:friend|friends}.",
                "구간을 벗어난 {dropped:을} 덱에서 뺍니다. 이제 맨 앞이 {largest}이므로 {largest}명을 버팁니다.",
            ),
            Best | Keep => return window.verdict(last == Best),
            Done => return window.outro(),
        };
        fill!(text, new, dropped, back = self.behind(0), ahead = self.behind(1), largest = window.largest())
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
        let focus = match last {
            Start => Focus::Window,
            Enter | Pop | Push => Focus::Stone(window.index(), Tone::Look),
            Expire => Focus::Stone(self.dropped, Tone::Reject),
            Best | Keep => Focus::Sinking,
            Done => Focus::Answer,
        };
        let view = window.draw(scene, focus);
        match last {
            Done => window.draw_tops(scene, &view, focus),
            _ => self.draw_deque(scene, &view, last),
        }
        let reads = |index| usize::from(index < self.entered) + usize::from(is_forgotten(index));
        view.overview(scene, window.span(last == Done), &reads);
    }

    fn locate(&self, share: f32) -> Position {
        self.window.locate(share)
    }
}
