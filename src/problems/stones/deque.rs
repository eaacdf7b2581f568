mod picture;

use std::{collections::VecDeque, rc::Rc};

use super::{
    input::Stones,
    window::{Focus, SlidingWindow},
};
use crate::contract::prelude::*;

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

    /// A stone that the window has passed may leave by the back, but is told and drawn as one that has expired.
    fn told(&self, last: Event) -> Event {
        if last == Pop && self.dropped < self.window.start() { Expire } else { last }
    }

    /// The number of the stone that is so many places from the deque's back.
    fn behind(&self, places: usize) -> u32 {
        self.deque.iter().nth_back(places).map_or(0, |&index| self.window.river.stone(index as usize))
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
        let text = match self.told(last) {
            Start => Text(
                "A deque, a queue open at both ends, keeps the stones that may be the last to sink.",
                "양 끝에서 넣고 빼는 줄인 덱에, 끝까지 남을 만한 디딤돌만 담아 둡니다.",
            ),
            Enter if window.k() == 1 => return window.opening(),
            Enter if self.deque.is_empty() => return window.scanned(),
            Enter => Text(
                "It takes {k} sunk in a row to block the way, so see if the new {new} outlasts the {back} before it.",
                "연속 {k}이 다 잠겨야 막히니, 새 디딤돌 {new:이} 앞의 {back}보다 오래 남을지 봅니다.",
            ),
            Pop if dropped == new => Text(
                "Both sink together, so the later {new} is enough to tell when the way is blocked: drop the other.",
                "두 {new:은} 함께 잠기니, 길이 언제 막힐지는 뒤의 것만 보면 됩니다. 앞은 버립니다.",
            ),
            Pop => Text(
                "The {new} outlasts the {dropped}, so the {dropped} no longer decides when the way is blocked: drop it.",
                "{dropped:이} 잠겨도 {new:이} 남아 길은 막히지 않으니, {dropped:은} 후보에서 뺍니다.",
            ),
            Push if new == 0 => Text(
                "This 0 carries nobody, but every new stone joins the deque until a later one replaces it.",
                "0은 밟을 수 없지만, 새 디딤돌은 일단 모두 덱에 넣습니다.",
            ),
            Push if self.deque.len() == 1 && self.entered < window.k() => Text(
                "Of the stones read so far, the {new} keeps the way open longest, so keep it in the deque.",
                "지금까지 본 것 중에는 {new:이} 가장 오래 길을 이어 주니, 후보로 덱에 넣습니다.",
            ),
            Push if self.deque.len() == 1 => Text(
                "The {new} sinks last here, so it decides when the way is blocked: keep it in the deque.",
                "여기서는 {new:이} 끝까지 남아 길을 이어 주니, 후보로 덱에 넣습니다.",
            ),
            Push => Text(
                "Beyond the {ahead}, this {new} may be the last stone that keeps the way open, so keep it too.",
                "{ahead:을} 지난 뒤에는 {new:이} 끝까지 남아 길을 이어 줄 수도 있으니, 덱에 넣습니다.",
            ),
            Expire => Text(
                "The {dropped} lies behind {these}, so it cannot keep the way open here: drop it.",
                "{dropped:은} {these} 밖이라 여기가 잠기는 것을 막지 못하니, 후보에서 뺍니다.",
            ),
            Best | Keep => return window.verdict(),
            Done => return window.outro(),
        };
        let (k, these) = (window.river.k_in_words(), window.river.these());
        fill!(text, new, dropped, back = self.behind(0), ahead = self.behind(1), k, these)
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
            Best | Keep => window.draw(scene, Focus::Sinking),
            Done => window.draw(scene, Focus::Answer),
        };
        match last {
            Done => window.draw_tops(scene, &view, Focus::Answer),
            _ => self.draw_deque(scene, &view, last),
        }
        let reads = |index| usize::from(index < self.entered) + usize::from(is_forgotten(index));
        view.overview(scene, window.span(last == Done), &reads);
    }

    fn locate(&self, share: f32) -> Position {
        self.window.locate(share)
    }
}
