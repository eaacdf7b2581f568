mod picture;

use std::{collections::VecDeque, rc::Rc};

use super::{
    input::Stones,
    window::{Focus, SINGLE_STONES, SlidingWindow},
};
use crate::contract::prelude::*;

events! {
    Enter("Next stone", "다음 디딤돌"),
    Pop("Drop from the back", "뒤에서 빼기"),
    Push("Add to the back", "뒤에 넣기"),
    Expire("Drop from the front", "앞에서 빼기"),
    Best("Lower the answer", "답 줄이기"),
    Keep("Keep the answer", "답 유지"),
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

    /// A stone that the window has passed may leave by the back, but is told and drawn as one that has expired.
    fn told(&self, last: Event) -> Event {
        if last == Pop && self.dropped < self.window.start() { Expire } else { last }
    }

    /// The stone before the deque's back, unless the window has passed it.
    fn ahead(&self) -> Option<u32> {
        let index = *self.deque.iter().nth_back(1)? as usize;
        (index >= self.window.start()).then(|| self.window.river.stone(index))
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
        let ahead = self.ahead();
        let text = match self.told(last) {
            Start if window.k() == 1 => SINGLE_STONES,
            Start => Text(
                "The tallest of {k} decides how many pass. A deque, a queue open at both ends, tracks it.",
                "{k} 중 가장 높은 것이 인원을 정하니, 양 끝으로 넣고 빼는 줄인 덱에 적어 둡니다.",
            ),
            Enter if window.k() == 1 => return window.opening(),
            Enter => return window.scanned(),
            Pop if dropped == new => Text(
                "Both sink together, so the later {new} is enough to tell how many get past: drop the other.",
                "{new}짜리 둘은 함께 잠기니, 뒤의 것만 남기고 앞의 것은 덱에서 뺍니다.",
            ),
            Pop => Text(
                "The {dropped} sinks before the new {new}, so from here on it is not needed: drop it from the deque.",
                "{dropped}짜리는 새 {new}짜리보다 먼저 잠겨 이제는 필요 없으니, 덱에서 뺍니다.",
            ),
            Push if new == 0 => Text(
                "This 0 carries nobody, but every new stone joins the deque until a later one replaces it.",
                "0은 밟을 수 없지만, 새 디딤돌은 일단 모두 덱에 넣습니다.",
            ),
            Push if ahead.is_some() => Text(
                "The {new} sinks before the {ahead} but lies further on, so it joins the deque as the next in line.",
                "{new}짜리는 {ahead}짜리보다 낮지만 더 뒤에 있으니, 다음 후보로 덱에 넣습니다.",
            ),
            Push if self.entered < window.k() => Text(
                "The {new} is the tallest so far and lets {new:friend|friends} past, so note it in the deque.",
                "지금까지는 {new}짜리 디딤돌이 가장 오래 길을 이어 주니, 덱에 넣습니다.",
            ),
            Push => Text(
                "The {new} sinks last here, so {new:friend gets|friends get} past {these}: note it in the deque.",
                "{new}짜리 디딤돌이 끝까지 남아 {these}을 {new}명이 지나가니, 덱에 넣습니다.",
            ),
            Expire => Text(
                "The {dropped} lies behind {these}, so it helps no friend get past here: drop it from the deque.",
                "{dropped}짜리는 {these} 밖이라 여기를 건너는 데 도움이 안 되니, 덱에서 뺍니다.",
            ),
            Best | Keep => return window.verdict(),
            Done => return window.outro(),
        };
        let (k, these) = (window.river.k_in_words(), window.river.these());
        fill!(text, new, dropped, ahead = ahead.unwrap_or(0), k, these)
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
        let view = match last {
            Start => window.draw(scene, Focus::Window(None)),
            Enter | Pop | Push | Expire => self.draw_river(scene, self.told(last)),
            Best | Keep if scene.is_compact() => window.draw(scene, Focus::Sinking),
            Best | Keep => window.draw_sinking(scene),
            Done => window.draw(scene, Focus::Answer),
        };
        if !matches!(last, Start | Done) {
            self.draw_deque(scene, &view, last);
        }
        let reads = |index| usize::from(index < self.entered) + usize::from(is_forgotten(index));
        view.overview(scene, window.span(last == Done), &reads);
    }

    fn locate(&self, share: f32) -> Position {
        self.window.locate(share)
    }
}
