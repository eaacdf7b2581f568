mod picture;

use std::rc::Rc;

use rustc_hash::FxHashSet;

use super::{input::Tuple, string::written, table::list_variable};
use crate::contract::prelude::*;

events! {
    Read("Read a set", "집합 읽기"),
    Sort("Sort by size", "크기순 정렬"),
    Take("Next set", "다음 집합"),
    Known("Known number", "이미 나온 수"),
    New("New number", "처음 나온 수"),
    Done("Return the answer", "정답 반환"),
}

pub static APPROACH: Approach = Approach {
    id: "sort",
    name: Text("Sort by size", "크기순 정렬"),
    about: About {
        idea: Text(
            "Sorted by size, each set adds one number: the next in the tuple.",
            "집합을 크기순으로 놓으면, 새로 더해지는 수가 곧 튜플의 다음 수입니다.",
        ),
        time: "O(|s|)",
        memory: "O(|s|)",
        limits: Text(
            "Holds at any official size. It goes wrong when a number is read digit by digit, or the sets are sorted as text.",
            "공식 제한 안에서는 충분히 빠릅니다. 수를 한 글자씩 읽거나 집합을 문자열 순서로 정렬하면 틀립니다.",
        ),
    },
    listings: listings!("sort"),
    engine: Engine::of::<State>(),
};

/// The sets, smallest first. Each size occurs once, so a set's size is its place.
fn by_size(case: &Tuple) -> Vec<u32> {
    let mut order = vec![0; case.sets.len()];
    for (index, set) in case.sets.iter().enumerate() {
        order[set.len() - 1] = index as u32;
    }
    order
}

#[derive(Clone)]
pub struct State {
    pub case: Rc<Tuple>,
    order: Rc<Vec<u32>>,
    read: usize,
    is_sorted: bool,
    taken: usize,
    /// The members of this set that have been checked.
    checked: usize,
    pub answer: Vec<u32>,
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

    /// The current number's place in the tuple, once it has one.
    fn place(&self) -> usize {
        self.answer.iter().position(|&element| element == self.number()).unwrap_or(0)
    }
}

impl Replay for State {
    type Case = Tuple;
    type Event = Event;

    const WHY_SLOWER: Text =
        Text("It spends one more step, on sorting.", "정렬에 한 단계를 더 쓰기 때문입니다.");

    fn run(case: &Tuple, tracer: &mut Tracer) -> Traced<Vec<u64>> {
        for _ in &case.sets {
            tracer.step(Read)?;
        }
        tracer.phase(Sort)?;
        let (mut seen, mut answer) = (FxHashSet::default(), Vec::new());
        for set in by_size(case) {
            tracer.round(Take)?;
            for &number in case.set(set as usize) {
                if seen.contains(&number) {
                    tracer.step(Known)?;
                    continue;
                }
                seen.insert(number);
                answer.push(number.into());
                tracer.step(New)?;
            }
        }
        tracer.phase(Done)?;
        Ok(answer)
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
            Start if self.order.len() == 1 => Text(
                "We start with just one set, {set}, so reading it will fill the tuple's one empty place.",
                "집합이 {set} 하나뿐이니, 이것만 읽으면 튜플의 빈칸을 채울 수 있습니다.",
            ),
            Start => Text(
                "We will sort the {sets} sets by size, so that each adds one number to fill the empty tuple.",
                "집합 {sets}개를 크기순으로 놓고, 새로 나오는 수로 튜플의 빈칸을 채워 갑니다.",
            ),
            Read if self.current_set().len() == 1 => Text(
                "Read {set}: its size is 1, so it must hold the tuple's first number.",
                "읽은 집합 {set}의 크기가 1이니, 튜플의 첫 번째 수만 들어 있습니다.",
            ),
            Read => Text(
                "Read {set}: its size is {size}, so it holds the tuple's first {size} numbers, in some order.",
                "읽은 집합 {set}의 크기가 {size}이니, 튜플의 앞쪽 수 {size}개가 들어 있습니다.",
            ),
            Sort if self.read == 1 => Text(
                "There is only one set, so sorting by size moves nothing.",
                "집합이 하나뿐이라 크기순으로 정렬해도 그대로입니다.",
            ),
            Sort => Text(
                "With the {sets} sets sorted by size, each row's one new number comes next in the tuple.",
                "집합 {sets}개를 크기순으로 놓으면 줄마다 새로 나오는 수가 튜플의 다음 수입니다.",
            ),
            Take if self.taken == 1 => Text(
                "The tuple's 1st number is still unknown, so look for it in the smallest set, {set}.",
                "튜플의 첫 번째 수를 찾으려고 가장 작은 집합 {set}부터 봅니다.",
            ),
            New if self.taken == 1 => Text(
                "{number} is alone in the smallest set, so it is the tuple's 1st number.",
                "가장 작은 집합에는 {number} 하나뿐이니 {number:이} 튜플의 첫 번째 수입니다.",
            ),
            Take => Text(
                "{set} has one number that the set before lacks, so look for it: it comes {place}.",
                "{set}에서 앞 집합에 없던 수가 튜플의 {place} 수입니다.",
            ),
            Known => Text(
                "{number} is already {known_place} in the tuple, so it is not this set's new number.",
                "{number:은} 이미 튜플의 {known_place} 수이니 다시 넣지 않고 넘어갑니다.",
            ),
            New => Text(
                "No smaller set has {number}, so it is the tuple's {place} number.",
                "{number:은} 더 작은 집합에 없던 수이니 튜플의 {place} 수입니다.",
            ),
            Done => {
                return say!(
                    "The number that each set added, in order, gives the tuple {tuple}.",
                    "집합마다 새로 나온 수를 차례로 모으면 {tuple}입니다.",
                    tuple = brief_numbers(&self.answer)
                );
            }
        };
        let set = self.current_set();
        fill!(
            text,
            set = written(set),
            size = set.len(),
            sets = self.order.len(),
            number = self.number().to_string(),
            place = Ordinal(set.len() - 1),
            known_place = Ordinal(self.place())
        )
    }

    fn locals(&self, last: Event, _: Language) -> Vec<Local> {
        let (members, answer) =
            (list_variable("members", self.current_set()), list_variable("answer", &self.answer));
        match last {
            Start => Vec::new(),
            Read | Sort => vec![number("len(sets)", self.read)],
            Take => vec![members, answer],
            Known | New => vec![members, number("number", self.number()), answer],
            Done => vec![answer],
        }
    }

    fn draw(&self, last: Event, scene: &mut Scene) {
        self.draw_step(last, scene);
    }

    fn locate(&self, share: f32) -> Position {
        let row = (share * self.order.len() as f32) as usize + 1;
        if self.is_sorted { Position::new(row, 0) } else { Position::new(0, row) }
    }
}
