use std::rc::Rc;

use rustc_hash::FxHashMap;

use super::{
    input::Tuple,
    picture::{self, Chips, STRING},
};
use crate::{contract::prelude::*, scene::fold::follow};

events!(Read, Sort, Take, Known, New, Done);

approach! {
    id: "sort",
    name: Text("Sort by size", "크기순 정렬"),
    idea: Text(
        "Sorted by size, each set is the one before it and one more number. Those new numbers, in order, are the tuple.",
        "집합을 크기순으로 놓으면 각 집합은 앞 집합에 수 하나를 더한 것입니다. 그 새로운 수를 차례로 모으면 튜플입니다.",
    ),
    time: "O(|s|)",
    memory: "O(|s|)",
    limits: Text(
        "Holds at any official size. It goes wrong when a number is read digit by digit, or the sets are sorted as text.",
        "공식 제한 안에서는 충분히 빠릅니다. 수를 한 글자씩 읽거나 집합을 문자열 순서로 정렬하면 틀립니다.",
    ),
}

const TOP: f32 = 46.0;
const BOTTOM: f32 = 272.0;

/// The sets, smallest first. Each size occurs once, so a set's size is its place.
fn by_size(case: &Tuple) -> Vec<u32> {
    let mut order = vec![0; case.sets.len()];
    for (index, set) in case.sets.iter().enumerate() {
        order[set.len() - 1] = index as u32;
    }
    order
}

#[derive(Clone)]
struct State {
    case: Rc<Tuple>,
    order: Rc<Vec<u32>>,
    read: usize,
    is_sorted: bool,
    taken: usize,
    /// The members of this set that have been checked.
    checked: usize,
    answer: Vec<u32>,
}

impl State {
    fn set_in_row(&self, row: usize) -> usize {
        if self.is_sorted { self.order[row] as usize } else { row }
    }

    fn current_row(&self) -> usize {
        if self.is_sorted { self.taken } else { self.read }.saturating_sub(1)
    }

    fn current_set(&self) -> &[u32] {
        self.case.set(self.set_in_row(self.current_row()))
    }

    fn number(&self) -> u32 {
        self.current_set()[self.checked.saturating_sub(1)]
    }
}

impl Replay for State {
    type Case = Tuple;
    type Event = Event;

    fn run(case: &Tuple, tracer: &mut Tracer) -> Traced<Arg> {
        for _ in &case.sets {
            tracer.step(Read)?;
        }
        tracer.phase(Sort)?;
        let (mut seen, mut answer) = (FxHashMap::<u64, u64>::default(), Vec::new());
        for set in by_size(case) {
            tracer.round(Take)?;
            for &number in case.set(set as usize) {
                if seen.insert(number.into(), 1).is_some() {
                    tracer.step(Known)?;
                } else {
                    answer.push(number.into());
                    tracer.step(New)?;
                }
            }
        }
        tracer.phase(Done)?;
        Ok(Arg::Numbers(answer))
    }

    fn start(case: Rc<Tuple>) -> Self {
        Self {
            order: Rc::new(by_size(&case)),
            case,
            read: 0,
            is_sorted: false,
            taken: 0,
            checked: 0,
            answer: Vec::new(),
        }
    }

    fn apply(&mut self, event: Event) {
        match event {
            Start | Done => {}
            Read => self.read += 1,
            Sort => self.is_sorted = true,
            Take => (self.taken, self.checked) = (self.taken + 1, 0),
            Known => self.checked += 1,
            New => {
                self.checked += 1;
                self.answer.push(self.number());
            }
        }
    }

    fn weight(&self) -> usize {
        size_of::<Self>() + 4 * self.order.len()
    }

    fn caption(&self, last: Event) -> Message {
        let text = match last {
            Start => Text(
                "The string holds {4:set|sets}, in any order. First split it into them.",
                "문자열에 집합 {4}개가 정해진 순서 없이 들어 있습니다. 먼저 집합별로 나눕니다.",
            ),
            Read => Text("Read {0}, a set of {1:number|numbers}.", "원소가 {1}개인 집합을 읽습니다: {0}"),
            Sort => Text(
                "Sort the sets by size. Each now holds the one above it, and one more number.",
                "집합을 크기순으로 정렬합니다. 이제 각 집합은 바로 위 집합보다 수가 하나 더 많습니다.",
            ),
            Take => Text(
                "Take the set of size {1}. Exactly one of its numbers is new.",
                "크기가 {1}인 집합을 봅니다. 처음 보는 수가 딱 하나 있습니다.",
            ),
            Known if self.answer.len() == self.taken => Text(
                "{2} is in the tuple already. This set's new number was {3}.",
                "{2:은} 이미 튜플에 있습니다. 이 집합에서 새로 나온 수는 {3}입니다.",
            ),
            Known => {
                Text("{2} is in the tuple already, so pass it by.", "{2:은} 이미 튜플에 있으므로 넘어갑니다.")
            }
            New => Text(
                "{2} is new, so it takes place {1} in the tuple.",
                "{2:은} 처음 나왔으므로 튜플의 {1}번째 수입니다.",
            ),
            Done => return picture::outro(&self.answer),
        };
        let (set, newest) = (self.current_set(), self.answer.last().copied().unwrap_or(0));
        text.fill(&[&picture::written(set), &set.len(), &self.number(), &newest, &self.order.len()])
    }

    fn variables(&self) -> Vec<Variable> {
        let mut variables = vec![picture::answer_variable(&self.answer)];
        if self.checked > 0 {
            variables.insert(0, number("number", self.number()));
        }
        variables
    }

    fn draw(&self, last: Event, scene: &mut Scene) {
        let (case, count, now) = (&*self.case, self.order.len(), self.current_row());
        let written_at = picture::string(scene, case, self.read, last == Read);
        let (chips, rows) = (Chips::new(case, scene), follow(now, count, 8));
        let pitch = ((BOTTOM - TOP) / rows.len() as f32).min(50.0);
        let y = |row: usize| {
            (TOP + BOTTOM) / 2.0 + pitch * ((row - rows.start) as f32 + 0.5 - rows.len() as f32 / 2.0)
        };
        let (height, cursor) = ((pitch - 5.0).min(36.0), self.checked.saturating_sub(1));
        if self.taken > 0 && last != Done {
            scene.group("taken", 0, 0.0, y(now));
            scene
                .rect(
                    MARGIN - 4.0,
                    -pitch / 2.0,
                    scene.width - 2.0 * MARGIN + 8.0,
                    pitch,
                    10.0,
                    Role::LookSoft,
                )
                .alpha(0.45);
        }
        let mut origin = None;
        for row in rows.clone() {
            if row >= self.read {
                scene.group("waiting", row as u64, chips.left + 2.0, y(row));
                scene
                    .rect(
                        0.0,
                        -height / 2.0,
                        chips.pitch * count.min(chips.capacity) as f32 - 4.0,
                        height,
                        7.0,
                        Role::None,
                    )
                    .stroke(Role::Line, 1.2)
                    .dashed(true);
                continue;
            }
            let (set, is_current) = (self.set_in_row(row), row == now && self.taken > 0 && last != Done);
            let fresh = self
                .answer
                .get(row)
                .and_then(|fresh| case.set(set).iter().position(|member| member == fresh));
            let tone = |at: usize| match () {
                () if row >= self.taken || (is_current && at >= self.checked) => Tone::Plain,
                () if Some(at) == fresh => {
                    if is_current {
                        Tone::Chosen
                    } else {
                        Tone::Done
                    }
                }
                () if is_current && at == cursor => Tone::Look,
                () => Tone::Faint,
            };
            let first_group = scene.groups.len();
            let view = chips.set(
                scene,
                case,
                set,
                (y(row), height),
                if is_current { cursor } else { fresh.unwrap_or(0) },
                &tone,
            );
            if last == Read && row == now {
                scene.groups[first_group + 1..]
                    .iter_mut()
                    .for_each(|chip| chip.origin = Some((written_at, STRING)));
            }
            if last == New && is_current {
                origin = Some((chips.x(cursor - view.start), y(row)));
            }
        }
        chips.answer(scene, count, &self.answer, origin, last == Done);
        if rows.len() < count {
            scene.overview(
                count,
                &|row| case.sets[self.set_in_row(row)].len() as f32 / count as f32,
                (rows.start, rows.end),
                now,
            );
        }
    }

    fn locate(&self, share: f32) -> Position {
        let row = (share * self.order.len() as f32) as usize + 1;
        if self.is_sorted { Position::new(row, 0) } else { Position::new(0, row) }
    }
}
