use std::{collections::VecDeque, rc::Rc};

use super::{
    input::Stones,
    picture::NOTES,
    window::{Window, judge},
};
use crate::contract::prelude::*;

events!(Enter, Pop, Push, Expire, Best, Keep, Done);

approach! {
    id: "deque",
    name: Text("Monotonic deque", "모노톤 덱"),
    idea: Text(
        "A stone with a taller one after it can never be a window's largest again. Keep only the others, in a deque: they fall, so its front is the largest.",
        "뒤에 더 큰 디딤돌이 있으면 다시는 최댓값이 될 수 없습니다. 나머지만 덱에 남기면 내림차순이 되어 맨 앞이 구간의 최댓값입니다.",
    ),
    time: "O(n)",
    memory: "O(k)",
    limits: Text(
        "Holds on any input, since each stone enters and leaves the deque once. Removing from the front of a plain list spoils that.",
        "디딤돌마다 덱에 한 번 들어가고 한 번 나오므로 어떤 입력에서도 빠릅니다. 덱 대신 일반 리스트의 맨 앞을 지우면 느려집니다.",
    ),
}

#[derive(Clone)]
struct State {
    window: Window,
    deque: VecDeque<u32>,
    entered: usize,
    /// The stone that last left the deque.
    dropped: usize,
}

impl Replay for State {
    type Case = Stones;
    type Event = Event;

    fn run(Stones { stones, k }: &Stones, tracer: &mut Tracer) -> Traced<Arg> {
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
                judge(tracer, &mut best, stones[window[0] as usize], [Best, Keep])?;
            }
        }
        tracer.phase(Done)?;
        Ok(Arg::Number(best))
    }

    fn start(case: Rc<Stones>) -> Self {
        Self { window: Window::new(case), deque: VecDeque::new(), entered: 0, dropped: 0 }
    }

    fn apply(&mut self, event: Event) {
        let window = &mut self.window;
        match event {
            Start => {}
            Enter => {
                window.cursor = Some(self.entered);
                self.entered += 1;
                window.opened = self.entered.saturating_sub(window.river.case.k) + 1;
            }
            Pop => self.dropped = self.deque.pop_back().unwrap_or(0) as usize,
            Push => self.deque.push_back(self.entered as u32 - 1),
            Expire => self.dropped = self.deque.pop_front().unwrap_or(0) as usize,
            Best | Keep => window.judge(event == Best),
            Done => return window.finish(),
        }
        window.top = self.deque.front().map(|&front| front as usize);
    }

    fn weight(&self) -> usize {
        size_of::<Self>() + 4 * (self.window.river.case.k + 1)
    }

    fn caption(&self, last: Event) -> Message {
        let window = &self.window;
        let text = match last {
            Start => return window.intro(),
            Enter => Text(
                "stones[{0}], which is {1}, enters the window.",
                "구간에 stones[{0}] = {1:이} 들어옵니다.",
            ),
            Pop => Text(
                "{2} is no larger than the new {1} and leaves sooner, so it is no longer needed. Drop it from the back.",
                "{2:은} 새로 온 {1}보다 크지 않고 먼저 빠져나가므로 더는 필요 없습니다. 덱 뒤에서 뺍니다.",
            ),
            Push => Text(
                "Add {1} at the back. The deque still falls from front to back.",
                "{1:을} 덱 뒤에 넣습니다. 덱은 여전히 내림차순입니다.",
            ),
            Expire => Text(
                "The front, {2}, has left the window. Drop it; {3} is now the largest.",
                "맨 앞의 {2:이} 구간을 벗어나 덱에서 뺍니다. 이제 최댓값은 {3}입니다.",
            ),
            Best | Keep => return window.verdict(last == Best),
            Done => return window.outro(),
        };
        text.fill(&[&window.index(), &window.stone(), &window.river.stone(self.dropped), &window.largest()])
    }

    fn variables(&self) -> Vec<Variable> {
        self.window.variables(vec![("window", list_text(self.deque.len(), &|at| self.deque[at].into()))])
    }

    fn draw(&self, last: Event, scene: &mut Scene) {
        let dropped = matches!(last, Pop | Expire).then_some(self.dropped);
        let view = self.window.draw(scene, last == Done, dropped);
        if last == Done {
            return;
        }
        view.notes(
            scene,
            Text("Deque: stones that can still be the largest", "덱: 아직 최댓값이 될 수 있는 디딤돌"),
        );
        if let (Some(&front), Some(&back)) = (self.deque.front(), self.deque.back()) {
            let left = view.x(front as usize) - view.row.pitch / 2.0 - 1.0;
            let right = view.x(back as usize) + view.row.pitch / 2.0 + 1.0;
            scene.rect(left, NOTES - 16.0, right - left, 32.0, 10.0, Role::Panel).stroke(Role::Line, 1.0);
        }
        let before = |index: u64| self.deque.partition_point(|&held| u64::from(held) < index);
        for slot in &view.row.slots {
            let (index, held) = (slot.first as usize, before(slot.first + slot.count) - before(slot.first));
            if slot.count > 1 && held > 0 {
                scene.group("held", slot.first, view.x(index), NOTES);
                scene.dots(0.0, 0.0);
            } else if slot.count == 1 && (held == 1 || dropped == Some(index)) {
                let kept = if self.window.top == Some(index) { Tone::Chosen } else { Tone::Plain };
                let tone = if held == 0 { Tone::Reject } else { kept };
                view.note(scene, index, self.window.river.stone(index), tone, index);
            }
        }
    }

    fn locate(&self, share: f32) -> Position {
        self.window.locate(share)
    }
}
