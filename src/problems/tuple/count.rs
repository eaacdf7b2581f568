mod picture;

use std::rc::Rc;

use rustc_hash::FxHashMap;

use super::input::Tuple;
use crate::contract::prelude::*;

events! {
    Open("Next set", "다음 집합"),
    Count("Count a number", "나온 횟수 세기"),
    Pick("Add to the tuple", "튜플에 넣기"),
    Done("Return the answer", "정답 반환"),
}

pub static APPROACH: Approach = Approach {
    id: "count",
    name: Text("Count each number", "개수 세기"),
    about: About {
        idea: Text(
            "The earlier a number is in the tuple, the more sets hold it: so sort by count.",
            "튜플의 앞에 있는 수일수록 더 많은 집합에 들어 있으니, 많이 나온 순으로 놓습니다.",
        ),
        time: "O(|s|)",
        memory: "O(n)",
        limits: Text(
            "Holds at any official size. Counting with a text search goes wrong, since it finds 1 inside 11.",
            "공식 제한 안에서는 충분히 빠릅니다. 문자열 검색으로 세면 11 안의 1까지 세어 틀립니다.",
        ),
    },
    listings: listings!("count"),
    engine: Engine::of::<State>(),
};

/// Each number has a column, in order of first appearance.
struct Columns {
    numbers: Vec<u32>,
    of_number: FxHashMap<u32, usize>,
}

impl Columns {
    fn new(case: &Tuple) -> Self {
        let (mut numbers, mut of_number) = (Vec::new(), FxHashMap::default());
        for &number in &case.members {
            of_number.entry(number).or_insert_with(|| {
                numbers.push(number);
                numbers.len() - 1
            });
        }
        Self { numbers, of_number }
    }
}

#[derive(Clone)]
pub struct State {
    pub case: Rc<Tuple>,
    columns: Rc<Columns>,
    pub opened: usize,
    /// The members of this set that have been counted.
    counted: usize,
    counts: Vec<u32>,
    /// The column that last grew or was picked.
    column: usize,
    answer: Vec<u32>,
}

impl State {
    fn set(&self) -> usize {
        self.opened.saturating_sub(1)
    }

    fn number(&self) -> u32 {
        self.columns.numbers[self.column]
    }

    fn counts_variable(&self, is_used: bool) -> Local {
        let entry = |column: usize| (self.columns.numbers[column].into(), self.counts[column]);
        let seen = (0..self.counts.len()).map(entry).filter(|&(_, count)| count > 0);
        ("counts", map_text(seen, is_used.then(|| entry(self.column))))
    }
}

impl Replay for State {
    type Case = Tuple;
    type Event = Event;

    fn run(case: &Tuple, tracer: &mut Tracer) -> Traced<Vec<u64>> {
        let mut counts = FxHashMap::<u32, u32>::default();
        for set in 0..case.sets.len() {
            tracer.round(Open)?;
            for &number in case.set(set) {
                *counts.entry(number).or_default() += 1;
                tracer.step(Count)?;
            }
        }
        // The counts are n, n - 1, … 1, so each count gives its number's place with no sort.
        let mut answer = vec![0; counts.len()];
        for (&number, &count) in &counts {
            answer[counts.len() - count as usize] = number.into();
            tracer.phase(Pick)?;
        }
        tracer.phase(Done)?;
        Ok(answer)
    }

    fn start(case: Rc<Tuple>) -> Self {
        Self {
            counts: vec![0; case.elements.len()],
            columns: Rc::new(Columns::new(&case)),
            case,
            opened: 0,
            counted: 0,
            column: 0,
            answer: Vec::new(),
        }
    }

    fn apply(&mut self, event: Event) {
        match event {
            Start | Done => {}
            Open => (self.opened, self.counted) = (self.opened + 1, 0),
            Count => {
                self.column = self.columns.of_number[&self.case.set(self.set())[self.counted]];
                self.counts[self.column] += 1;
                self.counted += 1;
            }
            Pick => {
                let highest = (self.counts.len() - self.answer.len()) as u32;
                self.column = self.counts.iter().position(|&count| count == highest).unwrap_or(0);
                self.answer.push(self.number());
            }
        }
    }

    fn weight(&self) -> usize {
        size_of::<Self>() + 8 * self.counts.len()
    }

    fn caption(&self, last: Event) -> Message {
        let (members, count, sets) =
            (self.case.set(self.set()), self.counts[self.column] as usize, self.counts.len());
        let text = match last {
            Start => Text(
                "The earlier a number is in the tuple, the more sets hold it, so count each number.",
                "튜플의 앞에 있는 수일수록 더 많은 집합에 들어 있으니, 나온 횟수를 셉니다.",
            ),
            Open if members.len() == 1 => Text(
                "Numbers in more sets come earlier in the tuple, so count this set's only number.",
                "많이 나온 수가 튜플의 앞에 오니, 이번 집합에 하나뿐인 수를 셀 차례입니다.",
            ),
            Open => Text(
                "Numbers in more sets come earlier in the tuple, so count this set's {size} numbers.",
                "많이 나온 수가 튜플의 앞에 오니, 이번 집합의 수 {size}개를 셀 차례입니다.",
            ),
            Count if count == sets => Text(
                "{number} turned up in every set, which no other number can, so it will come 1st in the tuple.",
                "{number:은} 모든 집합에 나온 유일한 수이니 튜플의 맨 앞에 옵니다.",
            ),
            Count if count == 1 => Text(
                "Numbers in more sets come earlier, so count this {number} too: it is in 1 set so far.",
                "많이 나온 수가 튜플의 앞에 오니, 처음 나온 {number:을} 1회부터 셉니다.",
            ),
            Count => Text(
                "Numbers in more sets come earlier, so count this {number} too: it is in {count} sets so far.",
                "많이 나온 수가 튜플의 앞에 오니, 또 나온 {number}의 횟수를 {count}회로 올립니다.",
            ),
            Pick if count == sets => Text(
                "Only {number} is in every set, so it is the tuple's 1st number.",
                "모든 집합에 나온 수는 {number}뿐이니 {number:이} 튜플의 첫 번째 수입니다.",
            ),
            Pick if count == 1 => Text(
                "{number} is in just one set, the fewest of all, so it is the tuple's last number.",
                "{number:은} 1회로 가장 적게 나왔으니 튜플의 마지막 수입니다.",
            ),
            Pick => Text(
                "The number {number} is in {count} sets, the most of those left, so it comes {place} in the tuple.",
                "남은 수 중 {number:이} {count}회로 가장 많이 나왔으니 튜플의 {place} 수입니다.",
            ),
            Done => {
                return say!(
                    "From the highest count to the lowest, the numbers give the tuple {tuple}.",
                    "많이 나온 수부터 차례로 놓으면 튜플은 {tuple}입니다.",
                    tuple = brief_numbers(&self.answer)
                );
            }
        };
        let (number, place) = (self.number().to_string(), Ordinal(sets - count));
        fill!(text, size = members.len(), number, count, place)
    }

    fn locals(&self, last: Event, language: Language) -> Vec<Local> {
        let (current, counts) =
            (number("number", self.number()), self.counts_variable(matches!(last, Count | Pick)));
        let answer =
            answer_text(self.answer.len(), self.counts.len(), &|at| self.answer[at].into(), language);
        match last {
            Start => Vec::new(),
            Open => vec![counts],
            Count => vec![current, counts],
            Pick => vec![current, counts, ("answer", answer)],
            Done => vec![("answer", answer)],
        }
    }

    fn draw(&self, last: Event, scene: &mut Scene) {
        self.draw_step(last, scene);
    }

    fn locate(&self, share: f32) -> Position {
        Position::new((share * self.counts.len() as f32) as usize + 1, 0)
    }
}
